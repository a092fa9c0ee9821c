"""The 36 bricks: nine shapes in four colours."""

from enum import StrEnum
from functools import cache

from msgspec import Struct

from brickparty3d.bricks.cubes import Cubes, Turn, at_origin, ordered, turned


class Colour(StrEnum):
    RED = "red"
    YELLOW = "yellow"
    GREEN = "green"
    BLUE = "blue"


class Shape(StrEnum):
    DOT = "dot"
    TWO = "two"
    THREE = "three"
    CORNER = "corner"
    FOUR = "four"
    SQUARE = "square"
    TEE = "tee"
    ELL = "ell"
    ZIGZAG = "zigzag"

    @property
    def in_words(self) -> str:
        """What players are told. "Take back the two" would sound like two bricks."""
        return _NAMES[self]


_NAMES = {
    Shape.DOT: "single cube",
    Shape.TWO: "short bar",
    Shape.THREE: "medium bar",
    Shape.FOUR: "long bar",
    Shape.CORNER: "small corner",
    Shape.SQUARE: "square",
    Shape.TEE: "T",
    Shape.ELL: "big L",
    Shape.ZIGZAG: "zigzag",
}


class Brick(Struct, frozen=True, order=True):
    shape: Shape
    colour: Colour


ALL_BRICKS = tuple(Brick(shape, colour) for shape in Shape for colour in Colour)

_FRONTS = {
    Shape.DOT: ["#"],
    Shape.TWO: ["##"],
    Shape.THREE: ["###"],
    Shape.CORNER: ["#.", "##"],
    Shape.FOUR: ["####"],
    Shape.SQUARE: ["##", "##"],
    Shape.TEE: [".#.", "###"],
    Shape.ELL: ["#..", "###"],
    Shape.ZIGZAG: [".##", "##."],
}


@cache
def upright(shape: Shape) -> Cubes:
    """The shape standing and facing the viewer, as it comes into the hand."""
    rows = reversed(_FRONTS[shape])
    return ordered(
        (x, y, 0) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"
    )


@cache
def orientations(shape: Shape) -> tuple[Cubes, ...]:
    """Every different way the shape can be turned, each at the origin. Upright comes first."""
    found = [upright(shape)]
    for cubes in found:
        for axis in (2, 1, 0):
            if (other := at_origin(turned(cubes, Turn(axis)))) not in found:
                found.append(other)
    return tuple(found)
