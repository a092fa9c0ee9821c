"""Opens a second pyglet window, for the architect's card.

It is painted in the main window's context and only copied in its own, so shaders, meshes and glyphs
are not loaded twice.
"""

from typing import Protocol

import pyglet
from pyglet.window import BaseWindow, mouse

from brickparty3d.desktop.key_names import key_name
from brickparty3d.desktop.opengl import CAPTION, new_window
from brickparty3d.desktop.placement import Placement, screens, show_icon
from brickparty3d.render.painter import Painter
from brickparty3d.scene.items import Item
from brickparty3d.scene.rect import Point, Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import events
from brickparty3d.ui.bindings import CONTROLS, Control

_USUAL = 480, 720  # on a screen that is set to 100%
_LEAST = 420, 720  # layout units across and down


class MainWindow(Protocol):
    """Declares the window to which this one passes its input."""

    def send(self, event: events.Event) -> None: ...

    def check_focus_soon(self) -> None: ...

    def on_expose(self) -> None: ...

    def on_key_press(self, symbol: int, modifiers: int) -> bool: ...


class SideWindow:
    """Shows the items that it is given, and passes its input to the main window."""

    # To the navigator, this window is a part of the page that lies this far to the right.
    OFFSET = 1_000_000

    def __init__(self, main: MainWindow, native_main: BaseWindow, painter: Painter) -> None:
        self._main, self._native_main, self._painter = main, native_main, painter
        zoom = next(iter(screens())).zoom
        size = round(_USUAL[0] * zoom), round(_USUAL[1] * zoom)
        # With vsync on both, each window would wait for the other's refresh too.
        self._native = new_window(size, tr("{game}: the architect", game=CAPTION), vsync=False)
        show_icon(self._native)
        self._native.set_visible(True)
        self._native.activate()
        self._placement = Placement(self._native)
        self._native.push_handlers(self)
        native_main.switch_to()
        self.active = self.closed = False
        self._stale = True

    @property
    def rect(self) -> Rect:
        return Rect(0, 0, *self._size).scaled(1 / self._scale)

    def show(self, items: list[Item]) -> None:
        self._native_main.switch_to()
        self._painter.resize(self._size, self._scale)
        if self._painter.paint(items) or self._stale:
            self._stale = False
            self._painter.finish()
            self._native.draw(0)
            self._native_main.switch_to()

    def close(self) -> None:
        if self.closed:
            return
        self.active, self.closed = False, True
        self._native.close()
        self._native_main.switch_to()
        self._main.check_focus_soon()

    @property
    def _size(self) -> tuple[int, int]:
        width, height = self._native.get_framebuffer_size()
        return max(width, 1), max(height, 1)

    @property
    def _scale(self) -> float:
        return min(side / least for side, least in zip(self._size, _LEAST, strict=True))

    def _point(self, x: float, y: float) -> Point:
        return self.OFFSET + x / self._scale, (self._size[1] - y) / self._scale

    def _close_and_tell(self, _: float) -> None:
        self.close()
        self._main.on_expose()

    def on_draw(self) -> None:
        self._painter.present_shared()

    def on_mouse_motion(self, x: float, y: float, *_: float) -> None:
        self._main.send(events.Move(self._point(x, y)))

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        if button == mouse.LEFT:
            self._main.send(events.Press(self._point(x, y)))

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        if button == mouse.LEFT:
            self._main.send(events.Release(self._point(x, y)))

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        if CONTROLS.get(key_name(symbol, modifiers) or "") is not Control.FULL_SCREEN:
            return self._main.on_key_press(symbol, modifiers)
        self._placement.switch_full_screen()
        return pyglet.event.EVENT_HANDLED

    def on_activate(self) -> None:
        self.active = True

    def on_deactivate(self) -> None:
        self.active = False
        self._main.check_focus_soon()

    def on_hide(self) -> None:
        self._main.send(events.Away())

    def on_expose(self) -> None:
        self._stale = True
        self._main.on_expose()

    def on_resize(self, width: int, height: int) -> None:
        self.on_expose()

    def on_close(self) -> bool:
        # Not here and now: pyglet is still going through this window's events.
        pyglet.clock.schedule_once(self._close_and_tell, 0)
        return pyglet.event.EVENT_HANDLED
