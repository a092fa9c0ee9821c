"""Defines the moves of Brix and their notation, such as `0hoX`, `1,1:-2voX` and `0,0:fall`."""

import re

from msgspec import Struct

from brickparty3d.bricks.cubes import Cube, Cubes

# The first brick is at H, so the 15 columns that it leaves open start at A. O and X are left out,
# since they would pass for the symbols.
_LETTERS, _COLUMN_A = "ABCDEFGHIJKLMNPQRSTUVWYZ", -7


def column_letter(column: int) -> str:
    """Name a column for a player. The letters come round again for a wall that wanders far."""
    return _LETTERS[(column - _COLUMN_A) % len(_LETTERS)]


class Face(Struct, frozen=True):
    """Holds the colour and the symbol that one cube shows: orange or blue, and X or O."""

    orange: bool
    cross: bool

    @property
    def opposite(self) -> "Face":
        """Return the face of the brick's other cube."""
        return Face(not self.orange, not self.cross)

    def __str__(self) -> str:
        return ("o" if self.orange else "b") + ("X" if self.cross else "O")


FACES = tuple(Face(orange, cross) for orange in (True, False) for cross in (True, False))


class Placement(Struct, frozen=True, tag=True):
    """Describes a move that lays a brick.

    The column and the face are those of its left or bottom cube.
    """

    column: int
    upright: bool
    face: Face

    @property
    def cubes(self) -> Cubes:
        """Return the cubes that the brick would fill on an empty table."""
        x = self.column
        return (x, 0, 0), (x, 1, 0) if self.upright else (x + 1, 0, 0)

    def __str__(self) -> str:
        return f"{self.column}{'v' if self.upright else 'h'}{self.face}"


class Relocation(Struct, frozen=True, tag=True):
    taken: Cube  # This is the brick's left or bottom cube.
    placement: Placement

    def __str__(self) -> str:
        return f"{self.taken[0]},{self.taken[1]}:{self.placement}"


class FatalPull(Struct, frozen=True, tag=True):
    """Describes a move that pulls a brick from under another.

    It loses, and is never listed as legal.
    """

    taken: Cube

    def __str__(self) -> str:
        return f"{self.taken[0]},{self.taken[1]}:fall"


Move = Placement | Relocation | FatalPull

_NUMBER = r"(0|-?[1-9][0-9]{0,8})"
_PLACEMENT = re.compile(rf"{_NUMBER}([hv])([ob])([XO])")
_TAKING = re.compile(rf"{_NUMBER},{_NUMBER}:(.+)")


def read_move(text: str) -> Move | None:
    """Parse the notation that `str(move)` writes. Return None if the text is not a move."""
    taking = _TAKING.fullmatch(text)
    if not taking:
        return _read_placement(text)
    taken = int(taking[1]), int(taking[2]), 0
    if taking[3] == "fall":
        return FatalPull(taken)
    placement = _read_placement(taking[3])
    return Relocation(taken, placement) if placement else None


def _read_placement(text: str) -> Placement | None:
    if match := _PLACEMENT.fullmatch(text):
        return Placement(int(match[1]), match[2] == "v", Face(match[3] == "o", match[4] == "X"))
    return None
