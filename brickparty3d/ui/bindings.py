"""Binds keys to controls. The architect has the left of the keyboard, the builder the right."""

import re
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from enum import Enum
from functools import cached_property, lru_cache
from itertools import chain
from typing import NamedTuple

from brickparty3d.text.catalogue import current_language, tr, trc
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui.events import Event, Key

KEY_SEPARATOR = " / "  # between the keys of one hint
# A Mac has Cmd where others have Ctrl, and keeps F11 for showing the desktop.
_ON_MAC = sys.platform == "darwin"


class Control(Enum):
    """Something that a key does. Each has a title and its usual keys, and hints show the first."""

    BACK = Phrase("Back"), "Esc"
    FULL_SCREEN = Phrase("Full screen"), *(("Ctrl+F", "F11") if _ON_MAC else ("F11", "Ctrl+F"))
    RESTART = Phrase("Restart"), "R"
    MUTE = Phrase("Sound off, on"), "F8", "Ctrl+M"

    DONE = Phrase("Call done, go on"), "Space"
    PEEK = Phrase("Peek at the card"), "Tab"
    SEAMS = Phrase("Show the seams"), "S"
    CARD_LEFT = Phrase("Turn card left"), "A"
    CARD_RIGHT = Phrase("Turn card right"), "D"
    POINT_LEFT = Phrase("Point left"), "Q"
    POINT_RIGHT = Phrase("Point right"), "E"
    TALK = Phrase("Speak"), "F2"

    HINT = Phrase("Hint"), "C"
    GUIDE = Phrase("Guide"), "G"
    SHOW_ME = Phrase("Show me"), "W"

    LEFT = Phrase("Move left"), "Left"
    RIGHT = Phrase("Move right"), "Right"
    UP = Phrase("Move away"), "Up"
    DOWN = Phrase("Move nearer"), "Down"
    GRAB = Phrase("Take, lay"), "Enter"
    ROLL = Phrase("Roll"), "O"
    ROLL_BACK = Phrase("Roll back"), "U"
    SPIN = Phrase("Spin"), "J"
    SPIN_BACK = Phrase("Spin back"), "L"
    TIP = Phrase("Tip"), "I"
    TIP_BACK = Phrase("Tip back"), "K"
    FLAT = Phrase("Lay flat, stand up"), "F"
    NEXT_LAID = Phrase("Next laid brick"), "B"
    FIT = Phrase("Next way that fits"), "P"
    TO_TRAY = Phrase("Back to the tray"), "Del"
    UNDO = Phrase("Undo"), "Backspace", "Ctrl+Z"
    REDO = Phrase("Redo"), "Shift+Backspace", "Ctrl+Y", "Ctrl+Shift+Z"
    CLEAR = Phrase("Clear"), "Shift+Del", "Ctrl+Backspace"
    SLIDE_LEFT = Phrase("Slide left"), "Shift+Left"
    SLIDE_RIGHT = Phrase("Slide right"), "Shift+Right"
    SLIDE_AWAY = Phrase("Slide away"), "Shift+Up"
    SLIDE_NEAR = Phrase("Slide nearer"), "Shift+Down"
    ORBIT_LEFT = Phrase("Look from left"), "N"
    ORBIT_RIGHT = Phrase("Look from right"), "M"
    ORBIT_UP = Phrase("Look higher"), "PageUp"
    ORBIT_DOWN = Phrase("Look lower"), "PageDown"
    ZOOM_IN = Phrase("Zoom in"), "+", "=", "Shift+="
    ZOOM_OUT = Phrase("Zoom out"), "-"
    VIEW = Phrase("Wall or 3D view"), "V"
    TOP_VIEW = Phrase("View from the top"), "T"
    RESET_VIEW = Phrase("Reset view"), "Home", "H"
    EXPORT = SAVE = Phrase("Save, export"), "Ctrl+S"
    PASTE = Phrase("Paste"), "Ctrl+V"

    def __init__(self, title: Phrase, *usual_keys: str) -> None:
        self._title, self.usual_keys = title, usual_keys

    @property
    def bound_key(self) -> str:
        """Name its key as events and settings spell it, or "None" if it has lost its key."""
        return _BOUND.get(self, "None")

    @property
    def bound_button(self) -> str:
        """Return the name of its gamepad button as events and settings spell it, if it has one."""
        return _PAD_BUTTONS.get(self, "")

    @property
    def key(self) -> str:
        """The key to show; or, while the hints are for a gamepad, its button if there is one."""
        return key_label(self.bound_button if _FOR_PAD.get() else self.bound_key)

    @cached_property
    def id(self) -> str:
        """Return the id of a button that does what this control does."""
        return self.name.lower().replace("_", "-")

    @property
    def pad_key(self) -> str:
        """Return the name under which a gamepad's press reaches a screen.

        No remapping changes it.
        """
        return f"Pad {self.name}"

    @property
    def title(self) -> str:
        return tr(self._title)


def key_label(name: str) -> str:
    """Translate the name of a key or button, such as "Shift+Left". Letters and F-keys stay."""
    return _key_label(name, current_language())


@lru_cache(maxsize=256)
def _key_label(name: str, _language: object) -> str:
    words = {
        "Esc": trc("key", "Esc"), "Enter": trc("key", "Enter"), "Space": trc("key", "Space"),
        "Tab": trc("key", "Tab"), "Del": trc("key", "Del"), "Backspace": trc("key", "Backspace"),
        "Insert": trc("key", "Insert"), "Home": trc("key", "Home"), "End": trc("key", "End"),
        "PageUp": trc("key", "PageUp"), "PageDown": trc("key", "PageDown"),
        "Left": trc("key", "Left"), "Right": trc("key", "Right"), "Up": trc("key", "Up"),
        "Down": trc("key", "Down"), "Shift": trc("key", "Shift"), "Ctrl": trc("key", "Ctrl"),
        "Start": trc("key", "Start"), "Select": trc("key", "Select"), "None": trc("key", "None"),
        "LB": trc("key", "LB"), "RB": trc("key", "RB"), "LT": trc("key", "LT"),
        "RT": trc("key", "RT"),
    }  # fmt: skip
    if _ON_MAC:
        words["Ctrl"] = trc("key", "Cmd")
    return re.sub(r"\w+", lambda word: words.get(word[0], word[0]), name)


def key_names(*controls: Control) -> str:
    """Name the keys of several controls, for a sentence or for a row of key caps."""
    return KEY_SEPARATOR.join(control.key for control in controls)


def arrows() -> str:
    """Name what moves in four directions on the device that the hints are for."""
    if _FOR_PAD.get():
        return tr("Stick")
    return _usual_or_each(tr("Arrows"), Control.LEFT, Control.RIGHT, Control.UP, Control.DOWN)


def slide_keys() -> str:
    """Name what slides a structure on the device that the hints are for."""
    if _FOR_PAD.get():
        return tr("LT+Stick")
    slides = Control.SLIDE_LEFT, Control.SLIDE_RIGHT, Control.SLIDE_AWAY, Control.SLIDE_NEAR
    return _usual_or_each(tr("Shift+Arrows"), *slides)


def right_stick() -> str:
    """Name what spins and tips on a gamepad, which is the right stick until it is remapped."""
    turns = Control.SPIN, Control.SPIN_BACK, Control.TIP, Control.TIP_BACK
    on_the_stick = all(control.bound_button.startswith("R-") for control in turns)
    return tr("Right stick") if on_the_stick else key_names(*turns)


def _usual_or_each(usual: str, *controls: Control) -> str:
    """Return the one name of these controls' usual keys, or list them if any has been changed."""
    unchanged = all(control.bound_key == control.usual_keys[0] for control in controls)
    return usual if unchanged else key_names(*controls)


# A control, the fixed name of a gesture, or a function such as `arrows`.
KeyName = Control | Phrase | Callable[[], str]


class KeyHint(NamedTuple):
    """Describes a hint for a table or a constant.

    Its keys and words are looked up when it is shown.
    """

    keys: tuple[KeyName, ...]
    meaning: Phrase

    def shown(self) -> tuple[str, str]:
        return KEY_SEPARATOR.join(map(_name_of, self.keys)), tr(self.meaning)


def _name_of(key: KeyName) -> str:
    if isinstance(key, Control):
        return key.key
    return tr(key) if isinstance(key, Phrase) else key()


@contextmanager
def hints_for(pad: bool) -> Iterator[None]:
    """Inside the block, controls name a gamepad's buttons, or else the keyboard's keys."""
    token = _FOR_PAD.set(pad)
    try:
        yield
    finally:
        _FOR_PAD.reset(token)


def control_of(event: Event) -> Control | None:
    """Return the control that an event triggers, or None if it is not a bound key."""
    return CONTROLS.get(event.name) if isinstance(event, Key) else None


def rebind(keys: Mapping[str, str]) -> None:
    """Put the player's own keys, by control name, in the place of the usual ones."""
    own = {c: keys[c.name.lower()] for c in Control if c.name.lower() in keys and c not in FIXED}
    CONTROLS.clear()
    CONTROLS.update({key: c for c in Control if c not in own for key in c.usual_keys})
    CONTROLS.update({key: c for c, key in own.items() if CONTROLS.get(key) not in FIXED})
    _BOUND.clear()
    _BOUND.update({control: key for key, control in reversed(CONTROLS.items())})
    CONTROLS.update({control.pad_key: control for control in Control})


def rebind_pad(buttons: Mapping[str, str]) -> None:
    """Put the player's own buttons, by the name of their first control, in place of the usual ones.

    Controls whose button has been taken get one that was given up, so none is out of reach.
    """
    wished = {c: buttons[c.name.lower()] for c in PAD_JOBS if c.name.lower() in buttons}
    usual = {job[0]: button for button, job in _USUAL_PAD.items() if job[0] in PAD_JOBS}
    PAD.clear()
    PAD.update({button: job for button, job in _USUAL_PAD.items() if button in FIXED_BUTTONS})
    spare = ((control, button) for control in PAD_JOBS for button in usual.values())
    for control, button in chain(wished.items(), usual.items(), spare):
        if button not in PAD and PAD_JOBS[control] not in PAD.values():
            PAD[button] = PAD_JOBS[control]
    _PAD_BUTTONS.update({control: button for button, job in PAD.items() for control in job})


def moved_buttons(changes: Mapping[Control, str]) -> dict[str, str]:
    """Return the setting that keeps the present buttons, but for these changes."""
    buttons = {control: control.bound_button for control in PAD_JOBS} | dict(changes)
    return {
        control.name.lower(): button
        for control, button in buttons.items()
        if _USUAL_PAD.get(button) != PAD_JOBS[control]
    }


# Esc always leads out, however the other keys have been muddled.
FIXED = (Control.BACK,)
# There is one keyboard, so these are for the whole program. Only `rebind` changes them.
CONTROLS: dict[str, Control] = {}
_BOUND: dict[Control, str] = {}
_FOR_PAD = ContextVar("for_pad", default=False)
# A gamepad has few buttons, so each does the first of its controls that applies.
_USUAL_PAD: dict[str, tuple[Control, ...]] = {
    "Left": (Control.LEFT, Control.POINT_LEFT),
    "Right": (Control.RIGHT, Control.POINT_RIGHT),
    "Up": (Control.UP,),
    "Down": (Control.DOWN,),
    "A": (Control.GRAB,),
    "B": (Control.BACK,),
    "X": (Control.FIT, Control.UNDO, Control.SEAMS),
    "Y": (Control.DONE,),
    "LB": (Control.ROLL_BACK, Control.CARD_LEFT),
    "RB": (Control.ROLL, Control.CARD_RIGHT),
    "RT": (Control.TO_TRAY, Control.NEXT_LAID),
    "R-Left": (Control.SPIN, Control.ORBIT_LEFT),
    "R-Right": (Control.SPIN_BACK, Control.ORBIT_RIGHT),
    "R-Up": (Control.TIP, Control.ORBIT_UP),
    "R-Down": (Control.TIP_BACK, Control.ORBIT_DOWN),
    "L3": (Control.FLAT, Control.VIEW),
    "R3": (Control.RESET_VIEW,),
    "Select": (Control.PEEK, Control.HINT, Control.EXPORT),
    "LT+Left": (Control.SLIDE_LEFT,),
    "LT+Right": (Control.SLIDE_RIGHT,),
    "LT+Up": (Control.SLIDE_AWAY,),
    "LT+Down": (Control.SLIDE_NEAR,),
    "LT+A": (Control.GUIDE,),
    "LT+B": (Control.CLEAR,),
    "LT+X": (Control.REDO,),
    "LT+Y": (Control.SHOW_ME,),
    "LT+LB": (Control.ZOOM_OUT,),
    "LT+RB": (Control.ZOOM_IN,),
    "LT+R3": (Control.TOP_VIEW,),
    "LT+Select": (Control.RESTART,),
}
_DIRECTIONS = "Left", "Right", "Up", "Down"
# With these a pad can always steer, choose and go back, and so reach the usual buttons again.
FIXED_BUTTONS = ("B", "Start", *_DIRECTIONS, *(f"LT+{way}" for way in _DIRECTIONS))
_UNSHIFTED = "A", "B", "X", "Y", "LB", "RB", "RT", "L3", "R3", "Select", "Start"
FREE_BUTTONS = tuple(
    shift + button
    for shift in ("", "LT+")
    for button in (*_UNSHIFTED, *(f"R-{way}" for way in _DIRECTIONS))
    if shift + button not in FIXED_BUTTONS
)
# The controls that share a button move together. Each such job goes by its first control.
PAD_JOBS = {job[0]: job for button, job in _USUAL_PAD.items() if button not in FIXED_BUTTONS}
# All gamepads are mapped alike. Only `rebind_pad` changes these.
PAD: dict[str, tuple[Control, ...]] = {}
_PAD_BUTTONS: dict[Control, str] = {}
rebind({})
rebind_pad({})
