"""Reads the keyboard on X11 in pyglet's place, so that every layout can type and play."""

import locale
import unicodedata
from contextlib import suppress
from ctypes import byref, c_int, create_string_buffer
from typing import Any

import pyglet.window.xlib
from pyglet.libs.x11 import xlib
from pyglet.window import key

from brickparty3d.desktop.key_names import latin_symbol

_LETTERS = {
    first + i: letter
    for first, row in ((24, "qwertyuiop"), (38, "asdfghjkl"), (52, "zxcvbnm"))
    for i, letter in enumerate(row)
}
# pyglet has no names for AltGr and for Tab under Shift.
_ALIASES = {0xFE03: key.MODESWITCH, 0xFE20: key.TAB}
_MOST_BYTES = 256  # of the text of one key press


def use_utf8() -> None:
    """Choose a locale that has the table of dead keys, if the player's own has not."""
    if locale.nl_langinfo(locale.CODESET) != "UTF-8" or not xlib.XSupportsLocale():
        with suppress(locale.Error):
            locale.setlocale(locale.LC_CTYPE, "C.UTF-8")
    is_utf8 = locale.nl_langinfo(locale.CODESET) == "UTF-8"
    pyglet.window.xlib._have_utf8 = is_utf8 and bool(xlib.XSupportsLocale())


class Keyboard:
    """Takes over the reading of one window's keys.

    pyglet swallows the press of a symbol whose release it never saw. It misses a release that goes
    to another window, one that has another symbol because Shift came up first, and one that comes
    while the window is made anew for the full screen. So this keeps track of what is held.
    """

    def __init__(self, window: Any) -> None:
        self._window, self._make_anew = window, window._recreate
        self._held: dict[int, int] = {}  # by place on the keyboard, the symbol that went down
        window._event_text_symbol, window._recreate = self._read, self._recreate
        window.push_handlers(on_deactivate=self._let_go)

    def _read(self, event: Any) -> tuple[str | None, int | None]:
        place, is_press = event.xkey.keycode, event.type == xlib.KeyPress
        symbol = None
        if place:  # the result of a dead key comes as a press of no key
            remember = self._held.setdefault if is_press else self._held.pop
            symbol = remember(place, _symbol(event.xkey))
        # Keys go to the inner window while the pointer is on it, but accents listen to the outer.
        event.xkey.window = self._window._window
        is_composing = xlib.XFilterEvent(event, 0)
        return (self._text(event.xkey) if is_press and not is_composing else None), symbol

    def _text(self, press: Any) -> str | None:
        buffer = create_string_buffer(_MOST_BYTES + 1)
        if context := self._window._x_ic:
            xlib.Xutf8LookupString(context, press, buffer, _MOST_BYTES, None, byref(c_int()))
            text = buffer.value.decode(errors="ignore")
        else:
            xlib.XLookupString(press, buffer, _MOST_BYTES, None, None)
            text = buffer.value.decode("latin-1")
        # One key may give several characters, which pyglet's own reader raises at.
        return "".join(c for c in text if c == "\r" or unicodedata.category(c) != "Cc")

    def _recreate(self, changes: list[str]) -> None:
        if self._window._x_ic:  # it listens to the window that is about to go
            xlib.XDestroyIC(self._window._x_ic)
            self._window._x_ic = None
        self._make_anew(changes)
        # Not at once: pyglet notes the key that asked for this only after its handler returns.
        pyglet.clock.schedule_once(self._let_go, 0)

    def _let_go(self, _: float = 0) -> None:
        self._held.clear()
        getattr(self._window, "pressed_keys", set()).clear()


def _symbol(press: Any) -> int:
    found = xlib.KeySym()
    xlib.XLookupString(press, None, 0, byref(found), None)
    symbol = _ALIASES.get(found.value, found.value)
    if ord("A") <= symbol <= ord("Z"):
        symbol = ord(chr(symbol).lower())
    known = symbol if symbol in key._key_names else None
    return latin_symbol(known, _LETTERS.get(press.keycode)) or key.user_key(press.keycode)
