"""Input, as screens get it: in layout units, with nothing of the window system left in it."""

from enum import Enum, auto

from msgspec import Struct

from brickparty3d.scene.rect import Point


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
    name: str  # as the player reads it: "Space", "A", "Shift+Left"


class Typed(Struct, frozen=True):
    text: str  # "\b" rubs out


class Away(Struct, frozen=True):
    """The window lost the focus or was minimised, or the machine slept."""


Event = Press | Release | Move | Scroll | Key | Typed | Away
