"""Handles the quirks of pyglet on macOS.

They are read from its source, and have not been run on a Mac.

- F11 shows the desktop, so Cmd+F fills the screen. Cmd works wherever Ctrl does.
- Ctrl+click arrives as a left click, and is made a right one.
- A key that pyglet cannot name is named by its place, and Fn, which arrives as F21, is dropped.
- The wheel is reversed, and a notch is a fraction.
- pyglet reports pixels but takes points, so size and place are kept in points.
- Closing a full-screen window leaves its monitor captured.
- An M1's loop runs every 0.1 ms, yet input from phones and gamepads does not wake it.
- Cmd+Q and logging out exit without returning to Python, so an observer saves.
"""

import signal
from functools import partial
from typing import Any

import pyglet
from pyglet.libs.darwin import cocoapy, quartzkey
from pyglet.window import key, mouse

from brickparty3d.desktop.ending import Ending
from brickparty3d.desktop.key_names import latin_symbol
from brickparty3d.desktop.quirks.base import Quirks

_objc: Any = cocoapy  # it has no type hints
_LETTERS = {getattr(quartzkey, f"QZ_{letter}"): letter for letter in "abcdefghijklmnopqrstuvwxyz"}
_OWN_FULL_SCREEN = 1 << 14  # the style of a window after a click on its green button
_LONGEST_SLEEP = 1.0  # seconds


class MacQuirks(Quirks):
    def prepare(self) -> None:
        if type(pyglet.app.event_loop).__name__ == "CocoaAlternateEventLoop":
            _let_sleep(pyglet.app.platform_event_loop)

    def adopt(self, window: Any) -> None:
        _Input(window)
        # pyglet measures from the top of whichever monitor the window is on at the time.
        window.get_location = partial(_location, window)
        window.set_location = partial(_move, window)
        window._center_window = partial(_centre, window)
        close = window.close

        def release_and_close() -> None:
            if window.fullscreen:  # pyglet would leave that monitor black
                window.screen.release_display()
            close()

        window.close = release_and_close

    def size_of(self, window: Any) -> tuple[int, int]:
        """Return points. pyglet reports pixels, though it takes points."""
        size = _content(window).size
        return round(size.width), round(size.height)

    def is_maximised(self, window: Any) -> bool:
        return bool(window._nswindow.isZoomed() or window._nswindow.styleMask() & _OWN_FULL_SCREEN)

    def wake_loop(self) -> None:
        pyglet.app.platform_event_loop.notify()

    def guard(self, window: Any, ending: Ending) -> None:
        """Save before `terminate:` exits, as it does for Cmd+Q, the Dock and logging out."""

        def terminating_(_observer: object, _notification: object) -> None:
            ending.save()

        self._observer_class = _objc.ObjCSubclass("NSObject", "BrickPartyObserver")
        self._observer_class.method("v@")(terminating_)
        self._observer = _objc.ObjCClass("BrickPartyObserver").alloc().init()
        _objc.ObjCClass("NSNotificationCenter").defaultCenter().addObserver_selector_name_object_(
            self._observer,
            _objc.get_selector("terminating:"),
            _objc.get_NSString("NSApplicationWillTerminateNotification"),
            None,
        )
        # pyglet's own handlers would terminate in the middle of a frame.
        ending.ask_on(signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


class _Input:
    """Rewrites one window's events to be as other systems send them."""

    def __init__(self, window: Any) -> None:
        self._dispatch, window.dispatch_event = window.dispatch_event, self._rewrite
        self._left_acts_as = mouse.LEFT

    def _rewrite(self, name: str, *values: Any) -> Any:
        event: tuple[Any, ...] = name, *values
        match event:
            case "on_key_press" | "on_key_release", key.FUNCTION, _:
                return None  # Fn has the number of F21
            case "on_key_press" | "on_key_release", symbol, modifiers:
                place = _current_event().keyCode()
                symbol = latin_symbol(symbol, _LETTERS.get(place)) or key.user_key(place)
                values = symbol, modifiers
            case "on_mouse_scroll", x, y, sideways, towards if towards:
                # A wheel's notch is a tenth or more, by its speed. Only a trackpad is precise.
                is_swipe = _current_event().hasPreciseScrollingDeltas()
                values = x, y, sideways, -towards if is_swipe else -towards / abs(towards)
            case "on_mouse_press", x, y, mouse.LEFT, modifiers:
                self._left_acts_as = mouse.RIGHT if modifiers & key.MOD_CTRL else mouse.LEFT
                values = x, y, self._left_acts_as, modifiers
            case "on_mouse_release", x, y, mouse.LEFT, modifiers:
                values = x, y, self._left_acts_as, modifiers
        handled = self._dispatch(name, *values)
        # The handler may have scheduled something, and the loop of an M1 sleeps through events.
        if timer := getattr(pyglet.app.platform_event_loop, "_timer", None):
            _ring_in(timer, 0)
        return handled


def _let_sleep(loop: Any) -> None:
    """Make the timer that drives an M1's loop ring when something is due, not every 0.1 ms."""
    step, notify, is_stepping = loop.nsapp_step, loop.notify, False

    def step_and_sleep() -> None:
        nonlocal is_stepping
        if is_stepping or not loop._timer:  # closing a window runs AppKit's loop inside a step
            return
        is_stepping = True
        try:
            step()
        finally:
            is_stepping = False
        if loop._timer:
            seconds = pyglet.clock.get_sleep_time(True)
            _ring_in(loop._timer, _LONGEST_SLEEP if seconds is None else seconds)

    def notify_and_step() -> None:
        notify()
        with _objc.AutoReleasePool():  # any thread may call this, but only one may touch the timer
            loop.appdelegate.performSelectorOnMainThread_withObject_waitUntilDone_(
                _objc.get_selector("updatePyglet:"), None, False
            )

    loop.nsapp_step, loop.notify = step_and_sleep, notify_and_step


def _ring_in(timer: Any, seconds: float) -> None:
    with _objc.AutoReleasePool():
        timer.setFireDate_(_objc.ObjCClass("NSDate").dateWithTimeIntervalSinceNow_(seconds))


def _current_event() -> Any:
    return _objc.ObjCClass("NSApplication").sharedApplication().currentEvent()


def _content(window: Any) -> Any:
    return window._nswindow.contentRectForFrameRect_(window._nswindow.frame())


def _upside_down(window: Any, y: float) -> float:
    """Convert between the content's top as monitors are listed, and its foot as AppKit has it."""
    main = _objc.quartz.CGDisplayBounds(_objc.quartz.CGMainDisplayID())
    return float(main.size.height - y - _content(window).size.height)


def _location(window: Any) -> tuple[int, int]:
    origin = _content(window).origin
    return round(origin.x), round(_upside_down(window, origin.y))


def _move(window: Any, x: int, y: int) -> None:
    window._nswindow.setFrameOrigin_(_objc.NSPoint(x, _upside_down(window, y)))


def _centre(window: Any) -> None:
    screen, size = window.screen, _content(window).size
    spare = screen.width - size.width, screen.height - size.height
    _move(window, screen.x + spare[0] // 2, screen.y + spare[1] // 2)
