"""Puts a window in its place, follows it, and takes it to the full screen and back."""

from functools import cache
from typing import Any

import pyglet
from msgspec.structs import replace

from brickparty3d.desktop.monitors import Monitor, monitor_of
from brickparty3d.desktop.quirks.current import system_quirks
from brickparty3d.resources import ASSETS
from brickparty3d.storage.window_place import Place

# Seconds. A window's new size and the news that it is maximised arrive one after the other.
_SETTLES_IN = 0.3


def screens() -> dict[Monitor, Any]:
    """Return pyglet's screens as they are connected now, with the main one first."""
    quirks, display = system_quirks(), pyglet.display.get_display()
    every = display.get_default_screen(), *display.get_screens()
    return {Monitor(s.x, s.y, s.width, s.height, quirks.scale_of(s)): s for s in every}


def show_icon(window: Any) -> None:
    window.set_icon(_icon())


@cache
def _icon() -> Any:
    return pyglet.image.load(str(ASSETS / "icon.png"))


def put(window: Any, place: Place) -> None:
    window.set_location(place.x, place.y)
    # Second, because Windows resizes a window that comes to a monitor of another scale.
    window.set_size(place.width, place.height)


def fill_screen(window: Any, place: Place) -> None:
    """Fill the monitor that has this place. pyglet would fill the one that it opened on."""
    every = screens()
    monitor = monitor_of(place, list(every)) or next(iter(every))
    window.set_fullscreen(True, every[monitor])


class Placement:
    """Knows a window's ordinary `place`, also while it is maximised, minimised or full screen."""

    def __init__(self, window: Any, opened_at: Place | None = None) -> None:
        self._window, self._hidden = window, False
        self.place = opened_at or self._measure()
        window.push_handlers(self)

    def switch_full_screen(self) -> None:
        self.note()
        place = self.place = replace(self.place, fullscreen=not self._window.fullscreen)
        if place.fullscreen:
            fill_screen(self._window, place)
        else:
            # The size that pyglet remembers is that of a maximised window, and on a Mac in pixels.
            self._window.set_fullscreen(False, width=place.width, height=place.height)
            put(self._window, place)
            if place.maximised:
                self._window.maximize()
        self._hidden = False
        show_icon(self._window)  # X11 and macOS have made the window anew

    def note(self, _: float = 0) -> None:
        """Bring `place` up to date."""
        if self._hidden or self._window.fullscreen or not self._window.context:
            return
        now = self._measure()
        if not system_quirks().is_maximised(self._window):
            self.place = now
            return
        # Keys or a drag can take a window to another monitor and leave it maximised.
        monitors = list(screens())
        if (here := monitor_of(now, monitors)) and here != monitor_of(self.place, monitors):
            self.place = here.centred(self.place.width, self.place.height)
        self.place = replace(self.place, maximised=True)

    def _measure(self) -> Place:
        x, y = self._window.get_location() or (0, 0)  # a window with no display has none
        return Place(x, y, *system_quirks().size_of(self._window))

    def on_move(self, *_: float) -> None:
        pyglet.clock.unschedule(self.note)
        pyglet.clock.schedule_once(self.note, _SETTLES_IN)

    on_resize = on_move

    def on_hide(self) -> None:
        self._hidden = True  # Windows parks a minimised window at -32000

    def on_show(self) -> None:
        self._hidden = False
