"""Defines input as screens get it: in layout units, with nothing of the window system in it."""

from enum import Enum, auto
from pathlib import Path

from msgspec import Struct

from brickparty3d.scene.rect import Point
from brickparty3d.ui.devices import KEYBOARD, MOUSE, Device


class Button(Enum):
    LEFT = auto()
    RIGHT = auto()
    MIDDLE = auto()


class Press(Struct, frozen=True):
    at: Point
    button: Button = Button.LEFT


class Release(Struct, frozen=True):
    at: Point
    button: Button = Button.LEFT


class Move(Struct, frozen=True):
    at: Point


class Scroll(Struct, frozen=True):
    at: Point
    amount: float  # notches away from the player


class Key(Struct, frozen=True):
    name: str  # as bindings and settings spell it: "Space", "A", "Shift+Left"
    device: Device = KEYBOARD  # a gamepad's press reaches a screen as a key: see bindings.py


class PadPress(Struct, frozen=True):
    button: str  # "A", "Left", "R-Up" for the right stick, "LT+X" with the left trigger held
    device: Device


class Plug(Struct, frozen=True):
    device: Device
    connected: bool


class Typed(Struct, frozen=True):
    text: str  # "\b" deletes the last character
    by_key: bool = False  # If set, it comes from the last `Key`, which is still down.


class Motion(Enum):
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    WORD_LEFT = auto()
    WORD_RIGHT = auto()
    START = auto()
    END = auto()
    DELETE = auto()


class Caret(Struct, frozen=True):
    """Describes an editing key, as the system repeats it.

    Only a screen that `is_typing` gets it.
    """

    motion: Motion
    selects: bool = False


class Away(Struct, frozen=True):
    """The window lost the focus or was minimised, or the machine slept."""

    stops: bool = False  # If set, even a game that is played from phones must pause.


class Dropped(Struct, frozen=True):
    paths: tuple[Path, ...]  # of the files that were dragged onto the window


Event = Press | Release | Move | Scroll | Key | Typed | Caret | Away | PadPress | Plug | Dropped


def device_of(event: Event) -> Device | None:
    """Return the device that an event came from, or None if no player caused it."""
    if isinstance(event, Key | PadPress):
        return event.device
    if isinstance(event, Away | Plug | Dropped):
        return None
    return KEYBOARD if isinstance(event, Typed | Caret) else MOUSE
