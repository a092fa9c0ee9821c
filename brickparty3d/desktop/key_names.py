"""Converts pyglet's key symbols to the names that bindings use and settings store."""

from pyglet.window import key

from brickparty3d.ui.bindings import CONTROLS
from brickparty3d.ui.events import Motion

MOTIONS = {
    key.MOTION_LEFT: Motion.LEFT,
    key.MOTION_RIGHT: Motion.RIGHT,
    key.MOTION_UP: Motion.UP,
    key.MOTION_DOWN: Motion.DOWN,
    key.MOTION_PREVIOUS_WORD: Motion.WORD_LEFT,
    key.MOTION_NEXT_WORD: Motion.WORD_RIGHT,
    key.MOTION_BEGINNING_OF_LINE: Motion.START,
    key.MOTION_BEGINNING_OF_FILE: Motion.START,
    key.MOTION_END_OF_LINE: Motion.END,
    key.MOTION_END_OF_FILE: Motion.END,
    key.MOTION_DELETE: Motion.DELETE,
}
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
# The number pad without NumLock, and the keys that it then stands for.
_PAD = {
    key.NUM_LEFT: key.LEFT, key.NUM_RIGHT: key.RIGHT, key.NUM_UP: key.UP, key.NUM_DOWN: key.DOWN,
    key.NUM_HOME: key.HOME, key.NUM_END: key.END, key.NUM_PAGE_UP: key.PAGEUP,
    key.NUM_PAGE_DOWN: key.PAGEDOWN, key.NUM_INSERT: key.INSERT, key.NUM_DELETE: key.DELETE,
}  # fmt: skip
# Shift is held to slide or to clear, and a Mac's pad always gives digits.
_SHIFTED_PAD = _PAD | {
    key.NUM_4: key.LEFT, key.NUM_6: key.RIGHT, key.NUM_8: key.UP, key.NUM_2: key.DOWN,
    key.NUM_DECIMAL: key.DELETE, key.NUM_SEPARATOR: key.DELETE,
}  # fmt: skip
# Greek, Hebrew and Bulgarian keyboards have these where Q and W are printed.
_PUNCTUATION = {"q": (key.SEMICOLON, key.SLASH, key.COMMA), "w": (key.APOSTROPHE,)}
_ALT_GR = key.MOD_CTRL | key.MOD_ALT  # as Windows reports it


def latin_symbol(symbol: int | None, letter: str | None) -> int | None:
    """Give a key of another script the Latin letter that is printed on it too.

    `symbol` is None for a key that pyglet cannot name, and `letter` is what an American keyboard
    has in its place. Windows does this by itself.
    """
    if letter and (symbol is None or symbol in _PUNCTUATION.get(letter, ())):
        return ord(letter)
    return symbol


def key_name(symbol: int, modifiers: int) -> str | None:
    """Return a name such as "Ctrl+Z", or None for a modifier alone and for a letter with AltGr."""
    if modifiers & _ALT_GR == _ALT_GR:
        return None
    name = _spelt(symbol, modifiers)
    twin = (_SHIFTED_PAD if modifiers & key.MOD_SHIFT else _PAD).get(symbol)
    # Settings may give a key of the number pad a control of its own.
    return _spelt(twin, modifiers) if twin and name not in CONTROLS else name


def _spelt(symbol: int, modifiers: int) -> str | None:
    name = _NAMES.get(symbol) or key.symbol_string(symbol).lstrip("_").title()
    if name.lower().endswith(_MODIFIERS):
        return None
    if place := symbol >> 32:
        name = f"Key {place}"
    if modifiers & key.MOD_SHIFT and name != "+":
        name = f"Shift+{name}"
    return f"Ctrl+{name}" if modifiers & (key.MOD_CTRL | key.MOD_COMMAND) else name
