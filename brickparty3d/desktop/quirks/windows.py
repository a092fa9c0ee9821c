"""Handles the quirks of pyglet on Windows.

They are read from its source. A few were tried under Wine, and none on Windows.

- Input from phones and gamepads waits for the loop's next timeout, unless the loop is woken.
- Sizes are physical pixels, so they are multiplied by the monitor's scale.
- Closing the console or logging out would skip the last saves.
- AltGr arrives as Ctrl+Alt, so that is never a shortcut.
- An emoji arrives in two halves.
- The sound driver can freeze the game, which xaudio2.py prevents.
"""

import ctypes
from typing import Any

import pyglet
from pyglet.libs import win32
from pyglet.libs.win32 import constants

from brickparty3d.desktop.ending import Ending
from brickparty3d.desktop.quirks.base import Quirks

_CTRL_C = 0  # of the console's events. The others are Ctrl+Break, closing, logging out and off.
_PATIENCE = 4.5  # seconds; Windows ends the program 5 s after its console is closed


class WindowsQuirks(Quirks):
    def adopt(self, window: Any) -> None:
        dispatch, first_half = window.dispatch_event, ""

        def dispatch_event(name: str, *values: Any) -> Any:
            """Join the two halves in which an emoji or a rare Chinese character arrives."""
            nonlocal first_half
            if name != "on_text":
                return dispatch(name, *values)
            text, first_half = first_half + values[0], ""
            if "\ud800" <= text[-1] < "\udc00":
                first_half = text[-1]
                return None
            whole = text.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
            return dispatch(name, whole) if whole else None

        window.dispatch_event = dispatch_event

    def scale_of(self, screen: Any) -> float:
        return float(screen.get_scale())

    def is_maximised(self, window: Any) -> bool:
        style = win32._user32.GetWindowLongW(window._hwnd, constants.GWL_STYLE)
        return bool(style & constants.WS_MAXIMIZE)

    def wake_loop(self) -> None:
        # The loop decides how long to sleep before it hands out what other threads have posted.
        pyglet.app.platform_event_loop.notify()

    def guard(self, window: Any, ending: Ending) -> None:
        def on_console(event: int) -> bool:
            """Hold the end back until all is saved. Windows calls this on a thread of its own."""
            if event == _CTRL_C:
                return False  # Python raises KeyboardInterrupt, which saves
            ending.ask()
            ending.saved.wait(_PATIENCE)
            return True

        def on_end_session(_message: int, is_ending: int, _reason: int) -> int:
            if is_ending:  # the program may be ended as soon as this returns
                ending.ask()
                ending.save()
            return 0

        window._event_handlers[constants.WM_ENDSESSION] = on_end_session
        callback = getattr(ctypes, "WINFUNCTYPE", ctypes.CFUNCTYPE)
        self._on_console = callback(ctypes.c_int, ctypes.c_uint)(on_console)
        win32._kernel32.SetConsoleCtrlHandler(self._on_console, True)
