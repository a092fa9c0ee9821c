"""Handles the quirks of pyglet on X11, which also serves Wayland desktops.

x11_keys.py has the keyboard.

- pyglet raises at a fractional `Xft.dpi`, so the game reads it.
- A window would come back a title bar lower, so it is placed with static gravity. Only Openbox has
  been tried.
- The full screen makes the window anew, without its icon, held keys or maximised state.
- The full screen would confine the pointer to one monitor. That is read from pyglet's source.
- SIGTERM, SIGHUP and the X server's end would skip the last saves.
- pyglet turns input methods off, so Chinese, Japanese and Korean cannot be typed.
"""

import re
import signal
from ctypes import CFUNCTYPE, POINTER, c_int, c_void_p, cast
from functools import partial
from typing import Any

import pyglet.display.xlib
from pyglet.libs.x11 import xlib

from brickparty3d.desktop.ending import Ending
from brickparty3d.desktop.quirks.base import Quirks
from brickparty3d.desktop.quirks.x11_keys import Keyboard, use_utf8

_USUAL_DPI = 96
_ATOM = 4  # X11's number for this type of property


class X11Quirks(Quirks):
    def prepare(self) -> None:
        screen: Any = pyglet.display.xlib.XlibScreen
        screen.get_dpi = lambda self: dpi_in(xlib.XResourceManagerString(self.display._display))
        use_utf8()

    def adopt(self, window: Any) -> None:
        Keyboard(window)
        _patch_drags(window)
        window.set_location = partial(_move, window)
        # pyglet would keep the pointer inside a full screen, away from the other monitor.
        window._update_exclusivity = lambda: None

    def scale_of(self, screen: Any) -> float:
        return float(screen.get_scale())

    def is_maximised(self, window: Any) -> bool:
        def atom(name: str) -> int:
            return int(xlib.XInternAtom(window._x_display, name.encode(), False))

        data, count, _ = window.get_single_property(window._window, atom("_NET_WM_STATE"), _ATOM)
        states = cast(data, POINTER(xlib.Atom))[:count]
        xlib.XFree(data)
        return all(atom(f"_NET_WM_STATE_MAXIMIZED_{way}") in states for way in ("HORZ", "VERT"))

    def guard(self, window: Any, ending: Ending) -> None:
        def display_lost(_display: int) -> int:
            ending.save()
            return 0

        ending.ask_on(signal.SIGTERM, signal.SIGHUP)
        # Logging out ends the X server. Xlib then calls this, and exits without telling Python.
        self._on_display_lost = CFUNCTYPE(c_int, c_void_p)(display_lost)
        xlib.XSetIOErrorHandler(cast(self._on_display_lost, xlib.XIOErrorHandler))


def dpi_in(resources: bytes | None) -> int:
    """Read Xft.dpi from the X server's resources. pyglet raises unless it is a whole number."""
    found = re.search(rb"^Xft\.dpi:\s*(\d+)", resources or b"", re.MULTILINE)
    return (int(found[1]) if found else 0) or _USUAL_DPI


def _move(window: Any, x: int, y: int) -> None:
    """Put the window's content at a place, whatever frame the window manager adds to it."""
    flags = xlib.USPosition | xlib.PWinGravity
    hints = xlib.XSizeHints(flags=flags, x=x, y=y, win_gravity=xlib.StaticGravity)
    xlib.XSetWMNormalHints(window._x_display, window._window, hints)
    xlib.XMoveWindow(window._x_display, window._window, x, y)


def _patch_drags(window: Any) -> None:
    """Stop pyglet from raising when a drag offers three types or fewer."""
    enter = window._event_drag_enter

    def drag_enter(event: Any) -> None:
        source, flags, *types = event.xclient.data.l
        if flags & 1:  # the types are listed elsewhere, and pyglet reads that list
            enter(event)
            return
        files = window._xdnd_atoms["text/uri-list"]
        window._xdnd_source, window._xdnd_version = source, flags >> 24
        window._xdnd_format = files if files in types else None

    window._event_drag_enter = drag_enter
