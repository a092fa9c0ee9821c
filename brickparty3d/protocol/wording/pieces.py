"""Words numbers and bricks' names, and joins clauses and sentences."""

from brickparty3d.protocol.speech import (
    BrickName,
)
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase

_NUMBERS = (
    Phrase("none"), Phrase("one"), Phrase("two"), Phrase("three"), Phrase("four"),
    Phrase("five"), Phrase("six"), Phrase("seven"), Phrase("eight"), Phrase("nine"),
    Phrase("ten"), Phrase("eleven"), Phrase("twelve"),
)  # fmt: skip


def brick_words(brick: BrickName) -> str:
    if brick.colour is None:
        return brick.shape.in_words
    return tr("{colour} {shape}", colour=brick.colour.in_words, shape=brick.shape.in_words)


def number_words(number: int) -> str:
    return tr(_NUMBERS[number])


def clauses(first: str, *others: str) -> str:
    for clause in others:
        first = tr("{clause}, {next_clause}", clause=first, next_clause=clause)
    return first


def sentences(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
