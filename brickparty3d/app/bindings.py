"""Which key does what. The architect has the left of the keyboard, the builder the right."""

from enum import Enum


class Control(Enum):
    """The value lists the keys, and the first is the one shown on screen."""

    BACK = ("Esc",)
    FULL_SCREEN = ("F11",)

    DONE = ("Space",)
    PEEK = ("Tab",)
    SEAMS = ("S",)
    CARD_LEFT = ("A",)
    CARD_RIGHT = ("D",)
    POINT_LEFT = ("Q",)
    POINT_RIGHT = ("E",)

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

    @property
    def key(self) -> str:
        return str(self.value[0])


def key_names(*controls: Control) -> str:
    """Several controls as one hint."""
    return " / ".join(control.key for control in controls)


CONTROLS = {key: control for control in Control for key in control.value}
