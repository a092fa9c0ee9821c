"""Reads the keys and gamepad buttons that a person typed into the settings file."""

import difflib
import re
from collections.abc import Iterable
from functools import cache

from brickparty3d.storage.setting_values import WrongEntry, spelling
from brickparty3d.text.catalogue import tr
from brickparty3d.ui.bindings import FREE_BUTTONS, PAD_JOBS, Control

_EXAMPLES = '"K", "Space", "F5", "Shift+Left"'  # The file has these names in every language.
_BUTTON_EXAMPLES = '"X", "RB", "L3", "R-Up", "LT+Y"'
_MODIFIER = re.compile(r"(ctrl|control|cmd|shift)\s*\+\s*(?=.)", re.IGNORECASE)
# The game stores a key that has no name by its number, and "None" for a control that has no key.
_UNNAMED = re.compile(r"(Key )?\d+|None|\S")


def read_key(control: str, key: str) -> tuple[str, str]:
    """Spell a control and its key as the game does: `Undo = "ctrl + z"` is `undo = "Ctrl+Z"`."""
    name = _control_name(control, Control)
    held = {word.lower() for word in _MODIFIER.findall(key)}
    alone = _MODIFIER.sub("", key).strip()
    spelt = alone.title() if len(alone.title()) == len(alone) else alone
    if not _UNNAMED.fullmatch(spelt) and not (spelt := _named_keys().get(_squeezed(alone), "")):
        raise WrongEntry(tr("It may be a key such as {examples}.", examples=_EXAMPLES))
    return name, "Ctrl+" * bool(held - {"shift"}) + "Shift+" * ("shift" in held) + spelt


def read_button(control: str, button: str) -> tuple[str, str]:
    """Spell a control and its button as the game does: `Redo = "lt + y"` is `redo = "LT+Y"`."""
    for first, (_, *others) in PAD_JOBS.items():
        if spelling(control) in (other.name.lower() for other in others):
            raise WrongEntry(tr('It shares the button of "{name}".', name=first.name.lower()))
    name = _control_name(control, PAD_JOBS)
    if spelt := next((each for each in FREE_BUTTONS if _squeezed(each) == _squeezed(button)), ""):
        return name, spelt
    raise WrongEntry(
        tr(
            "It may be a button such as {examples}. B, Start and the left stick cannot change.",
            examples=_BUTTON_EXAMPLES,
        )
    )


def _control_name(typed: str, controls: Iterable[Control]) -> str:
    names, name = [each.name.lower() for each in controls], spelling(typed)
    if name not in names:
        closest = max(names, key=lambda each: difflib.SequenceMatcher(None, name, each).ratio())
        raise WrongEntry(tr('There is no such control. Did you mean "{name}"?', name=closest))
    return name


@cache
def _named_keys() -> dict[str, str]:
    """Return the game's name of each key, by that name and by pyglet's."""
    from pyglet.window import key  # This has to wait until the window has chosen its kind.

    from brickparty3d.desktop.key_names import key_name

    symbols = {word: symbol for word, symbol in vars(key).items() if isinstance(symbol, int)}
    return {
        _squeezed(spelt): name
        for word, symbol in symbols.items()
        if not word.startswith(("MOD_", "MOTION_")) and (name := key_name(symbol, 0))
        for spelt in (word, name)
    }


def _squeezed(name: str) -> str:
    return spelling(name).replace("_", "")


ENTRY_READERS = {"keys": read_key, "buttons": read_button}
