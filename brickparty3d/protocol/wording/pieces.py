"""Words numbers and bricks' names, and joins clauses and sentences."""

from brickparty3d.bricks.brick import Brick
from brickparty3d.protocol.speech import (
    BrickName,
)
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase

_NUMBERS = (
    Phrase("none", context="number"),
    Phrase("one", context="number"),
    Phrase("two", context="number"),
    Phrase("three", context="number"),
    Phrase("four", context="number"),
    Phrase("five", context="number"),
    Phrase("six", context="number"),
    Phrase("seven", context="number"),
    Phrase("eight", context="number"),
    Phrase("nine", context="number"),
    Phrase("ten", context="number"),
    Phrase("eleven", context="number"),
    Phrase("twelve", context="number"),
)


def brick_words(brick: BrickName) -> str:
    if brick.colour is None:
        return brick.shape.in_words
    return Brick(brick.shape, brick.colour).in_words


def number_words(number: int) -> str:
    return tr(_NUMBERS[number])


def clauses(first: str, *others: str) -> str:
    for clause in others:
        first = tr("{clause}, {next_clause}", clause=first, next_clause=clause)
    return first


def sentences(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
