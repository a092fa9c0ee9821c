"""Connects a pyglet window to the navigator: it passes on input, draws frames and sleeps."""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import pyglet
from pyglet.window import BaseWindow, key, mouse

from brickparty3d.desktop.documents import open_document
from brickparty3d.desktop.draft_quality import STILL_SECONDS, DraftPolicy
from brickparty3d.desktop.ending import Ending
from brickparty3d.desktop.facilities import Desktop
from brickparty3d.desktop.gamepads import Gamepads
from brickparty3d.desktop.jukebox import Jukebox
from brickparty3d.desktop.key_names import MOTIONS, key_name
from brickparty3d.desktop.partial_flip import partial_flip
from brickparty3d.desktop.placement import Placement, show_icon
from brickparty3d.desktop.quirks.current import system_quirks
from brickparty3d.desktop.side_window import SideWindow
from brickparty3d.desktop.sound import sound_driver
from brickparty3d.desktop.speech import Voice, system_voice
from brickparty3d.desktop.steady_clock import SteadyClock
from brickparty3d.scene.motion import FRAME
from brickparty3d.scene.rect import Point, Rect
from brickparty3d.ui import events
from brickparty3d.ui.bindings import CONTROLS, Control
from brickparty3d.ui.navigator import Navigator

# Seconds. Well under the gap that the steady clock takes for sleep, and what a crash may lose.
_HEARTBEAT = 0.5
_FOCUS_MOVES_IN = 0.3  # seconds for the focus to pass from one of our windows to the other
_IDLE_GAP = 0.0001  # seconds; with none, pyglet would not look for input between two steps
_BUTTONS = {
    mouse.LEFT: events.Button.LEFT,
    mouse.RIGHT: events.Button.RIGHT,
    mouse.MIDDLE: events.Button.MIDDLE,
}


class WindowHooks(NamedTuple):
    """Says what the window needs from the rest of the game."""

    quality: Callable[[], str]  # the setting for pictures that move
    on_error: Callable[[Exception], None]
    on_close: Callable[[], None]  # saves; the display may be gone by then
    on_idle: Callable[[], bool]  # does a little work, and returns whether there is more
    jukebox: Jukebox


class Window:
    """Runs the main window.

    pyglet calls its `on_` methods, and frames are drawn only when needed.
    """

    def __init__(
        self,
        window: BaseWindow,
        nav: Navigator,
        desktop: Desktop,
        clock: SteadyClock,
        hooks: WindowHooks,
        placement: Placement,
    ) -> None:
        self._window, self._nav, self._desktop = window, nav, desktop
        self._clock, self._hooks, self._placement = clock, hooks, placement
        self._ending = Ending(hooks.on_close)
        self._loaded: object = None  # the screen that has had its first frame
        self._size, self._scale = (0, 0), 1.0
        self._moved_to: Point | None = None
        self._hidden = False
        self._stale = True  # the window needs the canvas again, changed or not
        self._last_frame = self._next_frame = -math.inf
        self._alarm = math.inf  # when pyglet's clock will next call, which may be too early
        # With a GPU a whole flip costs nothing, and waits for the screen's refresh.
        self._flip_part = partial_flip(window) if desktop.painter.is_software else None
        self._draft_policy = DraftPolicy(desktop.painter.is_software)
        self._idle_work_planned = False
        self._active, self._key_is_down = True, False
        self._side: SideWindow | None = None
        desktop.open_side_window = self._open_side_window
        self.gamepads = Gamepads(self._from_pad, nav.warn, pyglet.clock.get_default())
        desktop.clipboard, desktop.open_document = window, open_document
        self._fit()
        window.register_event_type("on_news")
        window.push_handlers(self)
        desktop.wake = lambda: pyglet.app.platform_event_loop.post_event(window, "on_news")

    def run(self) -> None:
        system_quirks().guard(self._window, self._ending)
        pyglet.clock.schedule_interval(self._heartbeat, _HEARTBEAT)
        self.frame()
        pyglet.clock.schedule_once(self._get_ready, 1)
        self._desktop.voice = Voice(system_voice())
        try:
            pyglet.app.run(None)
            self._placement.note()
        finally:
            self._hooks.jukebox.close()
            self._desktop.voice.close()
            self._nav.leave_game()
            self._ending.save()

    def frame(self) -> bool:
        """Bring the window up to date, and return whether that changed it."""
        self._last_frame, self._next_frame = time.perf_counter(), math.inf
        self._plan_idle_work()
        with self._guarded():
            return self._draw()
        return False

    def _draw(self) -> bool:
        self._catch_up()
        if not self._nav.running:
            pyglet.app.exit()
        if self._hidden:
            if any(listener.is_remote for listener in self._nav.listeners):
                self._wake(max(self._nav.lay_out().next_frame_in, STILL_SECONDS))
            return False
        self._window.switch_to()
        self._fit()
        page = self._nav.lay_out()
        draft = self._draft_policy.wants_draft(self._hooks.quality(), page.now)
        changed = self._desktop.painter.paint(page.items, draft)
        if drawn := bool(changed) or self._stale:
            self._show(changed)
            self._draft_policy.drew(self._nav.now, time.perf_counter() - self._last_frame)
        if self._nav.screen is not self._loaded:
            self._loaded = self._nav.screen
            self._clock.forgive()
        self._wake(page.next_frame_in)
        if draft:
            self._wake(STILL_SECONDS)
        return drawn

    def _show(self, changed: list[Rect]) -> None:
        if self._flip_part and not self._stale:
            for part in changed:
                self._desktop.painter.present(part)
                self._flip_part(part, self._size[1])
        else:
            self._stale = False
            self.on_draw()
            self._window.flip()

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self._moved_to = None
            self._hooks.on_error(error)
            self._wake()

    def _wake(self, seconds: float = FRAME) -> None:
        """Schedule a frame this long after the last one, unless one comes sooner."""
        self._next_frame = min(self._next_frame, self._last_frame + seconds)
        self._set_alarm()

    def _set_alarm(self) -> None:
        # An alarm that is too early is left to ring, as pyglet is slow to take one off its clock.
        if self._next_frame < self._alarm:
            self._alarm = self._next_frame
            pyglet.clock.unschedule(self._on_alarm)
            # A delay counts from the clock's last tick, which was a whole frame ago unless renewed.
            pyglet.clock.get_default().update_time()
            pyglet.clock.schedule_once(self._on_alarm, max(0, self._alarm - time.perf_counter()))
            system_quirks().wake_loop()

    def _on_alarm(self, _: float) -> None:
        is_due, self._alarm = self._next_frame <= max(self._alarm, time.perf_counter()), math.inf
        if is_due:
            self.frame()
        else:
            self._set_alarm()

    def _get_ready(self, _: float) -> None:
        """Do the slow one-time set-up at the title, so that it cannot delay the first brick."""
        show_icon(self._window)
        if sound_driver():
            self._hooks.jukebox.give_way_to(lambda: self._desktop.voice.speaking)
            self._hooks.jukebox.start()
        self.gamepads.start()
        self._desktop.painter.warm_up()
        self._clock.forgive()
        self.on_expose()

    def _plan_idle_work(self) -> None:
        if not self._idle_work_planned:
            self._idle_work_planned = True
            pyglet.clock.schedule_once(self._use_idle_time, _IDLE_GAP)

    def _use_idle_time(self, _: float) -> None:
        """Work ahead, a step at a time, for as long as no frame is about to be due."""
        self._idle_work_planned = False
        has_time = self._next_frame > max(self._last_frame + 1.5 * FRAME, time.perf_counter())
        if has_time and not self._hidden and self._hooks.on_idle():
            self._plan_idle_work()

    def _heartbeat(self, _: float) -> None:
        if self._ending.asked:
            self.on_close()
        self._hooks.jukebox.set_presence(self._in_front, self._hidden)
        if self._clock.was_interrupted():
            self.send(events.Away(stops=True))
        with self._guarded():
            if self._nav.heartbeat():
                self._wake()

    def _fit(self) -> None:
        width, height = self._window.get_framebuffer_size()
        # Windows reports no size at all for a minimised window.
        if (size := (max(width, 1), max(height, 1))) != self._size:
            self._size, self._scale = size, self._nav.resize(*size)

    def _catch_up(self) -> None:
        # A mouse can report a thousand moves a second. Only the last before a frame matters.
        if self._moved_to:
            self._nav.handle(events.Move(self._moved_to))
            self._moved_to = None

    def send(self, event: events.Event) -> None:
        with self._guarded():
            self._catch_up()
            self._nav.handle(event)
        self._wake()

    def check_focus_soon(self) -> None:
        """Check the focus after a delay, so that switching between our windows does not pause."""
        pyglet.clock.unschedule(self._check_focus)
        pyglet.clock.schedule_once(self._check_focus, _FOCUS_MOVES_IN)

    def _check_focus(self, _: float = 0) -> None:
        if not self._in_front:
            self.send(events.Away())

    @property
    def _in_front(self) -> bool:
        return self._active or bool(self._side and self._side.active)

    def _open_side_window(self) -> SideWindow:
        self._side = SideWindow(self, self._window, self._desktop.painter.twin())
        self._clock.forgive()
        return self._side

    def _from_pad(self, event: events.Event) -> None:
        # Unlike a keyboard, a gamepad reports to every program, also to one in the background.
        if self._in_front or isinstance(event, events.Plug):
            self.send(event)

    def _point(self, x: float, y: float) -> Point:
        return (x + 0.5) / self._scale, (self._size[1] - y - 0.5) / self._scale

    def on_draw(self) -> None:
        self._desktop.painter.present()

    def on_mouse_motion(self, x: float, y: float, *_: float) -> None:
        self._moved_to = self._point(x, y)
        self._wake()

    on_mouse_drag = on_mouse_motion

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        if button in _BUTTONS:
            self.send(events.Press(self._point(x, y), _BUTTONS[button]))

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        if button in _BUTTONS:
            self.send(events.Release(self._point(x, y), _BUTTONS[button]))

    def on_mouse_scroll(self, x: float, y: float, sideways: float, amount: float) -> None:
        self.send(events.Scroll(self._point(x, y), amount))

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        name = key_name(symbol, modifiers) or ""
        self._key_is_down = bool(name)
        if CONTROLS.get(name) is Control.FULL_SCREEN and not self._nav.keeps_key(name):
            self._placement.switch_full_screen()
            self._clock.forgive()
        elif name:
            self.send(events.Key(name))
        return pyglet.event.EVENT_HANDLED  # or Esc would close the window

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._key_is_down = False

    def on_text(self, text: str) -> None:
        self.send(events.Typed(text, self._key_is_down))

    def on_text_motion(self, motion: int) -> None:
        if motion == key.MOTION_BACKSPACE:
            self.on_text("\b")
        elif motion in MOTIONS and self._nav.screen.stage.is_typing:
            self.send(events.Caret(MOTIONS[motion]))

    def on_text_motion_select(self, motion: int) -> None:
        if motion in MOTIONS and self._nav.screen.stage.is_typing:
            self.send(events.Caret(MOTIONS[motion], selects=True))
        else:
            self.on_text_motion(motion)  # Shift is often still down for a Backspace.

    def on_file_drop(self, x: float, y: float, paths: list[str]) -> None:
        self.send(events.Dropped(tuple(map(Path, paths))))

    def on_activate(self) -> None:
        self._active = True

    def on_deactivate(self) -> None:
        self._active = False
        if self._side and not self._side.closed:
            self.check_focus_soon()
        else:
            self._check_focus()

    def on_hide(self) -> None:
        self._hidden = True
        self.send(events.Away())

    def on_show(self) -> None:
        self._hidden = False
        self.on_expose()

    def on_expose(self) -> None:
        self._stale = True
        self._wake()

    def on_news(self) -> None:
        """Another thread has something for the game. Only what that changes is shown again."""
        self._wake()

    def on_resize(self, width: int, height: int) -> None:
        self.on_expose()

    def on_close(self) -> bool:
        self._nav.quit()
        self.send(events.Away(stops=True))
        return pyglet.event.EVENT_HANDLED  # the context must outlive the last frame
