"""Converts pyglet's key symbols to the names that bindings use and settings store."""

import sys

from pyglet.window import key

_NAMES = {
    key.ESCAPE: "Esc",
    key.ENTER: "Enter",
    key.NUM_ENTER: "Enter",
    key.DELETE: "Del",
    key.PAGEUP: "PageUp",
    key.PAGEDOWN: "PageDown",
    key.PLUS: "+",
    key.NUM_ADD: "+",
    key.EQUAL: "=",
    key.MINUS: "-",
    key.NUM_SUBTRACT: "-",
}
_MODIFIERS = ("shift", "ctrl", "alt", "meta", "command", "option", "windows", "lock", "switch")
# X11 gives a Cyrillic or Greek letter only as a place on the keyboard. Such keys also carry the
# Latin letter of that place, and Windows and macOS report that letter themselves.
_X11_PLACES = {
    first + i: letter
    for first, row in ((23, ["Tab"]), (24, "QWERTYUIOP"), (38, "ASDFGHJKL"), (52, "ZXCVBNM"))
    for i, letter in enumerate(row)
}


def key_name(symbol: int, modifiers: int) -> str | None:
    """Return a name such as "Ctrl+Z", or None for a modifier key, which does nothing alone."""
    name = _NAMES.get(symbol) or key.symbol_string(symbol).lstrip("_").title()
    if name.lower().endswith(_MODIFIERS):
        return None
    if place := symbol >> 32:
        letter = _X11_PLACES.get(place) if sys.platform == "linux" else None
        name = letter or f"Key {place}"
    if modifiers & key.MOD_SHIFT and name != "+":
        name = f"Shift+{name}"
    return f"Ctrl+{name}" if modifiers & (key.MOD_CTRL | key.MOD_COMMAND) else name
