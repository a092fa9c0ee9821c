"""Defines the 36 bricks, which are nine shapes in four colours."""

from enum import StrEnum
from functools import cache

from msgspec import Struct

from brickparty3d.bricks.cubes import Cubes, Turn, at_origin, ordered, turned
from brickparty3d.text.catalogue import tr, trc
from brickparty3d.text.phrase import Phrase


class Colour(StrEnum):
    RED = "red"
    YELLOW = "yellow"
    GREEN = "green"
    BLUE = "blue"

    @property
    def in_words(self) -> str:
        """Return the colour's name in lower case, for use inside a sentence."""
        return tr(_COLOUR_NAMES[self])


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
        """Return the name that players read.

        It is not the value, because "Take back the two" would sound like two bricks.
        """
        return tr(_SHAPE_NAMES[self])


_COLOUR_NAMES = {
    Colour.RED: Phrase("red"),
    Colour.YELLOW: Phrase("yellow"),
    Colour.GREEN: Phrase("green"),
    Colour.BLUE: Phrase("blue"),
}
_SHAPE_NAMES = {
    Shape.DOT: Phrase("single cube"),
    Shape.TWO: Phrase("short bar"),
    Shape.THREE: Phrase("medium bar"),
    Shape.FOUR: Phrase("long bar"),
    Shape.CORNER: Phrase("small corner"),
    Shape.SQUARE: Phrase("square"),
    Shape.TEE: Phrase("T"),
    Shape.ELL: Phrase("big L"),
    Shape.ZIGZAG: Phrase("zigzag"),
}


class Brick(Struct, frozen=True, order=True):
    shape: Shape
    colour: Colour

    @property
    def in_words(self) -> str:
        return trc(
            "brick", "{colour} {shape}", colour=self.colour.in_words, shape=self.shape.in_words
        )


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
    """Return the cubes of a shape that stands facing the viewer, as it comes into the hand."""
    rows = reversed(_FRONTS[shape])
    return ordered(
        (x, y, 0) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"
    )


@cache
def orientations(shape: Shape) -> tuple[Cubes, ...]:
    """Return every distinct orientation of a shape, each at the origin, with upright first."""
    found = [upright(shape)]
    for cubes in found:
        for axis in (2, 1, 0):
            if (other := at_origin(turned(cubes, Turn(axis)))) not in found:
                found.append(other)
    return tuple(found)
