"""Loads the vocabulary of brick-by-brick talk, and defines a tagged word."""

from enum import StrEnum, auto
from functools import cache
from typing import NamedTuple

from brickparty3d.listener.phrase_book import PhraseBook, tables_in


class Kind(StrEnum):
    """The kinds of word. All but the last two are tables of the vocabulary file."""

    BRICK = auto()
    MAYBE = auto()
    LIMB = auto()
    UNIT = auto()
    OWNER = auto()
    DET = auto()
    SIDE = auto()
    SPOT = auto()
    ORDINAL = auto()
    RELATION = auto()
    WAY = auto()
    AXIS = auto()
    STANCE = auto()
    ALIGN = auto()
    DIMENSION = auto()
    VERB = auto()
    LINK = auto()
    NUMBER = auto()
    UNKNOWN = auto()


class Word(NamedTuple):
    kind: Kind
    value: str
    text: str = ""
    at: int = 0  # It begins at this character of the message.

    def means(self, kind: Kind, *values: str) -> bool:
        return self.kind is kind and (not values or self.value in values)

    @property
    def governs(self) -> bool:
        """Return whether a noun phrase after it is its target, and so not a subject."""
        is_an_axis = self.means(Kind.AXIS, "parallel", "crossing")
        return self.kind in (Kind.RELATION, Kind.ALIGN) or is_an_axis


STOP = Word(Kind.LINK, "stop", ".")
HEADS = (Kind.LIMB, Kind.UNIT)
PICKERS = (Kind.SIDE, Kind.SPOT, Kind.ORDINAL, Kind.NUMBER)


@cache
def lexicon() -> PhraseBook[tuple[Kind, str]]:
    tables = tables_in("bricks")
    book: PhraseBook[tuple[Kind, str]] = PhraseBook(tables.pop("lists"))
    for kind, table in tables.items():
        for value, patterns in table.items():
            book.add(patterns, (Kind(kind), value))
    return book


def kind_of(texts: list[str]) -> Kind:
    """Return the kind of the longest phrase that some words begin with, whatever is around it."""
    meanings = (each for _, found in lexicon().matches(texts) for each in found)
    is_a_break = not texts or texts[0] == ","
    unlisted = Kind.LINK if is_a_break else Kind.NUMBER if texts[0].isdigit() else Kind.UNKNOWN
    return next((kind for kind, _ in meanings if kind is not Kind.MAYBE), unlisted)
