"""Which key does what. The architect has the left of the keyboard, the builder the right."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from enum import Enum

from brickparty3d.ui.events import Event, Key


class Control(Enum):
    """The value lists the usual keys. The first is the one shown on screen."""

    BACK = ("Esc",)
    FULL_SCREEN = ("F11",)
    RESTART = ("R",)
    MUTE = ("F8", "Ctrl+M")

    DONE = ("Space",)
    PEEK = ("Tab",)
    SEAMS = ("S",)
    CARD_LEFT = ("A",)
    CARD_RIGHT = ("D",)
    POINT_LEFT = ("Q",)
    POINT_RIGHT = ("E",)

    HINT = ("C",)
    GUIDE = ("G",)
    SHOW_ME = ("W",)

    LEFT = ("Left",)
    RIGHT = ("Right",)
    UP = ("Up",)
    DOWN = ("Down",)
    GRAB = ("Enter",)
    ROLL = ("O",)
    ROLL_BACK = ("U",)
    SPIN = ("J",)
    SPIN_BACK = ("L",)
    TIP = ("I",)
    TIP_BACK = ("K",)
    NEXT_LAID = ("B",)
    FIT = ("P",)
    TO_TRAY = ("Del",)
    UNDO = ("Backspace", "Ctrl+Z")
    REDO = ("Shift+Backspace", "Ctrl+Y", "Ctrl+Shift+Z")
    CLEAR = ("Shift+Del", "Ctrl+Backspace")
    SLIDE_LEFT = ("Shift+Left",)
    SLIDE_RIGHT = ("Shift+Right",)
    SLIDE_AWAY = ("Shift+Up",)
    SLIDE_NEAR = ("Shift+Down",)
    ORBIT_LEFT = ("N",)
    ORBIT_RIGHT = ("M",)
    ORBIT_UP = ("PageUp",)
    ORBIT_DOWN = ("PageDown",)
    ZOOM_IN = ("+", "=", "Shift+=")
    ZOOM_OUT = ("-",)
    RESET_VIEW = ("Home", "H")
    EXPORT = SAVE = ("Ctrl+S",)
    PASTE = ("Ctrl+V",)

    @property
    def key(self) -> str:
        """The key to show; or, while the hints are for a gamepad, its button if there is one."""
        return _PAD_SHOWN.get(self, "") if _FOR_PAD.get() else _SHOWN.get(self, "None")

    @property
    def id(self) -> str:
        """The id of a button that does what this control does."""
        return self.name.lower().replace("_", "-")

    @property
    def pad_key(self) -> str:
        """The name under which a gamepad's press reaches a screen. No remapping changes it."""
        return f"Pad {self.name}"

    @property
    def title(self) -> str:
        return _TITLES.get(self) or self.name.replace("_", " ").capitalize()


def key_names(*controls: Control) -> str:
    """Several controls as one hint."""
    return " / ".join(control.key for control in controls)


def arrows() -> str:
    return "Stick" if _FOR_PAD.get() else "Arrows"


@contextmanager
def hints_for(pad: bool) -> Iterator[None]:
    token = _FOR_PAD.set(pad)
    try:
        yield
    finally:
        _FOR_PAD.reset(token)


def control_of(event: Event) -> Control | None:
    return CONTROLS.get(event.name) if isinstance(event, Key) else None


def rebind(keys: Mapping[str, str]) -> None:
    """Put the player's own keys, by control name, in the place of the usual ones."""
    own = {c: keys[c.name.lower()] for c in Control if c.name.lower() in keys and c not in FIXED}
    CONTROLS.clear()
    CONTROLS.update({key: c for c in Control if c not in own for key in c.value})
    CONTROLS.update({key: c for c, key in own.items() if CONTROLS.get(key) not in FIXED})
    _SHOWN.clear()
    _SHOWN.update({control: key for key, control in reversed(CONTROLS.items())})
    CONTROLS.update({control.pad_key: control for control in Control})


# Esc always leads out, however the other keys have been muddled.
FIXED = (Control.BACK,)
# There is one keyboard, so these are for the whole program. Only `rebind` changes them.
CONTROLS: dict[str, Control] = {}
_SHOWN: dict[Control, str] = {}
_FOR_PAD = ContextVar("for_pad", default=False)
# A gamepad has few buttons, so each does the first of its controls that applies.
PAD: dict[str, tuple[Control, ...]] = {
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
    "LT+Select": (Control.RESTART,),
}
_PAD_SHOWN = {control: button for button, controls in PAD.items() for control in controls}
_TITLES = {
    Control.MUTE: "Sound off, on",
    Control.SAVE: "Save, export",
    Control.DONE: "Call done, go on",
    Control.PEEK: "Peek at the card",
    Control.SEAMS: "Show the seams",
    Control.CARD_LEFT: "Turn card left",
    Control.CARD_RIGHT: "Turn card right",
    Control.LEFT: "Move left",
    Control.RIGHT: "Move right",
    Control.UP: "Move away",
    Control.DOWN: "Move nearer",
    Control.GRAB: "Take, lay",
    Control.NEXT_LAID: "Next laid brick",
    Control.FIT: "Next way that fits",
    Control.TO_TRAY: "Back to the tray",
    Control.SLIDE_NEAR: "Slide nearer",
    Control.ORBIT_LEFT: "Look from left",
    Control.ORBIT_RIGHT: "Look from right",
    Control.ORBIT_UP: "Look higher",
    Control.ORBIT_DOWN: "Look lower",
}
rebind({})
