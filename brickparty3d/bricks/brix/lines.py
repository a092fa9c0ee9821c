"""Finds lines of four or more cubes, and says which player owns them in each variant."""

from collections.abc import Iterator
from enum import StrEnum
from itertools import product

from msgspec import Struct

from brickparty3d.bricks.brix.moves import Face
from brickparty3d.bricks.brix.wall import Wall, faces, open_columns
from brickparty3d.bricks.cubes import Cube, Cubes
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase

IN_A_ROW = 4
_DIRECTIONS = ((1, 0), (0, 1), (1, 1), (1, -1))


class Player(StrEnum):
    FIRST = "first"
    SECOND = "second"

    @property
    def other(self) -> "Player":
        return Player.SECOND if self is Player.FIRST else Player.FIRST


class Variant(StrEnum):
    SYMBOLS = "symbols"
    COLORS = "colors"
    VERSUS = "versus"

    @property
    def in_words(self) -> str:
        """Return the variant as a label, such as "Symbols"."""
        return tr(_VARIANT_NAMES[self])


_VARIANT_NAMES = {
    Variant.SYMBOLS: Phrase("Symbols"),
    Variant.COLORS: Phrase("Colours"),
    Variant.VERSUS: Phrase("Versus"),
}


class Mark(StrEnum):
    """Names a colour or a symbol that all the cubes of a line share."""

    X = "X"
    O = "O"  # noqa: E741 (the game's own name for it)
    ORANGE = "orange"
    BLUE = "blue"

    @property
    def in_words(self) -> str:
        """Return the name of a colour, or the symbol itself, which no language changes."""
        return tr(_COLOUR_NAMES[self]) if self in _COLOUR_NAMES else self.value


_COLOUR_NAMES = {Mark.ORANGE: Phrase("orange"), Mark.BLUE: Phrase("blue")}


MARKS: dict[Variant, dict[Player, tuple[Mark, ...]]] = {
    Variant.SYMBOLS: {Player.FIRST: (Mark.X,), Player.SECOND: (Mark.O,)},
    Variant.COLORS: {Player.FIRST: (Mark.ORANGE,), Player.SECOND: (Mark.BLUE,)},
    Variant.VERSUS: {Player.FIRST: (Mark.ORANGE, Mark.BLUE), Player.SECOND: (Mark.X, Mark.O)},
}


class Line(Struct, frozen=True):
    owner: Player
    mark: Mark
    cubes: Cubes  # These run in order from one end to the other.


def line_in_words(variant: Variant, player: Player) -> str:
    first, *others = (mark.in_words for mark in MARKS[variant][player])
    return tr("{first} or {second}", first=first, second=others[0]) if others else first


def marks_on(face: Face) -> tuple[Mark, Mark]:
    return Mark.ORANGE if face.orange else Mark.BLUE, Mark.X if face.cross else Mark.O


def lines(wall: Wall, variant: Variant) -> tuple[Line, ...]:
    showing: dict[Mark, set[Cube]] = {mark: set() for mark in Mark}
    for cube, face in faces(wall).items():
        for mark in marks_on(face):
            showing[mark].add(cube)
    return tuple(
        Line(owner, mark, run)
        for owner, marks in MARKS[variant].items()
        for mark in marks
        for run in sorted(_runs(showing[mark]))
    )


def fullest_row(wall: Wall, variant: Variant, player: Player, cell: Cube, laid: bool) -> Cubes:
    """Return the four cells through this one that are nearest to a line, if two are the player's.

    Unless it is already `laid`, the cell counts as the player's whatever it shows.
    """
    shown = {cube: marks_on(face) for cube, face in faces(wall).items() if laid or cube != cell}
    columns, (x, y, z) = open_columns(wall), cell
    most, best = 1, tuple[Cube, ...]()
    for mark, (dx, dy), start in product(MARKS[variant][player], _DIRECTIONS, range(IN_A_ROW)):
        row = tuple((x + n * dx, y + n * dy, z) for n in range(-start, IN_A_ROW - start))
        own = [mark in shown[cube] for cube in row if cube in shown]
        fits = all(c == cell or (c[0] in columns and c[1] >= 0) for c in row)
        if fits and all(own) and len(own) > most:
            most, best = len(own), row
    return best


def _runs(cubes: set[Cube]) -> Iterator[Cubes]:
    for x, y, z in cubes:
        for dx, dy in _DIRECTIONS:
            if (x - dx, y - dy, z) in cubes:
                continue
            length = 1
            while (x + length * dx, y + length * dy, z) in cubes:
                length += 1
            if length >= IN_A_ROW:
                yield tuple((x + n * dx, y + n * dy, z) for n in range(length))
