"""Encodes a sprint's cards in a few characters, which deal alike on any machine and later release.

Ten cards have a code of eight characters. A quick sprint's has nine, of which the first is Q.
Nothing here uses `random` or the order of a deck: a pile is shuffled by sorting it by SHA-256.
tests/cards/test_sprint_code.py pins the deals and the decks that they are drawn from.

A ten-card code is 40 bits in Crockford's base 32: a number of 28 bits, 2 for the deck or the daily,
and 10 that make the whole a multiple of 1021. A deal depends on which shapes are in `walls` and
`solids`, and on their grades. To change either deck, keep its present cards for these codes, and
give the new deck codes of another length.
"""

from collections.abc import Callable, Iterable
from datetime import date
from hashlib import sha256
from typing import NamedTuple, Self, TypeVar

from brickparty3d.bricks.card import Card
from brickparty3d.bricks.support import Support
from brickparty3d.cards.check_codes import CheckedEncoding, tidied
from brickparty3d.cards.deck import DeckEntry
from brickparty3d.cards.reader import read_deck
from brickparty3d.cards.supply import MIXED, Supply
from brickparty3d.errors import PlainError
from brickparty3d.text.catalogue import tr

T = TypeVar("T")

CODED_DECKS = (MIXED, "walls", "solids")
LENGTH, QUICK_LENGTH = 8, 9
QUICK_LETTER = "Q"
_DAILY = "daily"
_KINDS = (*CODED_DECKS, _DAILY)
_NUMBERS = 2**28
_QUICK = 23 << 30  # This is the Q. The checksum covers it, so leaving it out is noticed.
_ENCODING = CheckedEncoding(2, 1021)


class SprintCode(NamedTuple):
    kind: str  # This is a deck's name, or "daily".
    number: int
    quick: bool = False

    @classmethod
    def seeded(cls, deck: str, seed: int, quick: bool = False) -> Self:
        return cls(deck, int.from_bytes(_digest(f"seed {seed}"), "big") % _NUMBERS, quick)

    @classmethod
    def daily(cls, day: date, quick: bool = False) -> Self:
        return cls(_DAILY, day.toordinal(), quick)

    @classmethod
    def read(cls, text: str) -> Self:
        characters = tidied(text)
        if len(characters) not in (LENGTH, QUICK_LENGTH):
            raise PlainError(
                tr(
                    "A code has {short} or {long} letters and digits, and this has {found}.",
                    short=LENGTH,
                    long=QUICK_LENGTH,
                    found=len(characters),
                )
            )
        quick = len(characters) == QUICK_LENGTH
        whole = _ENCODING.decode(characters, LENGTH)
        if whole is not None and (not quick or characters.startswith(QUICK_LETTER)):
            number, kind = divmod(whole - _QUICK * quick, len(_KINDS))
            if _KINDS[kind] != _DAILY or 1 <= number <= date.max.toordinal():
                return cls(_KINDS[kind], number, quick)
        raise PlainError(tr("That code has a typing mistake. Check each character."))

    def __str__(self) -> str:
        whole = _QUICK * self.quick + self.number * len(_KINDS) + _KINDS.index(self.kind)
        return with_dash(_ENCODING.encode(whole, LENGTH))

    @property
    def day(self) -> date | None:
        return date.fromordinal(self.number) if self.kind == _DAILY else None

    def cards(self, values: Iterable[int]) -> list[Card]:
        """Deal a different card for each of these values, in shuffled order."""
        decks = ("walls", "solids") if self.kind in (MIXED, _DAILY) else (self.kind,)
        pile = self._sorted("draw", (e for deck in decks for e in read_deck(deck).entries), _shape)
        drawn: list[DeckEntry] = []
        for value in values:
            drawn.append(next(e for e in pile if e.value == value and e not in drawn))
        return list(map(Supply(drawn, Support.BRIX).card, self._sorted("deal", drawn, _shape)))

    def shuffled(self, values: Iterable[int]) -> list[int]:
        return [value for _, value in self._sorted("score", enumerate(values), lambda v: v[0])]

    def _sorted(self, purpose: str, pile: Iterable[T], name: Callable[[T], object]) -> list[T]:
        return sorted(pile, key=lambda each: _digest(f"{self} {purpose} {name(each)}"))


def with_dash(characters: str) -> str:
    """Write a code, or the start of one, as it is shown."""
    return f"{characters[:4]}-{characters[4:]}".removesuffix("-")


def _shape(entry: DeckEntry) -> str:
    return " ".join(f"{x},{y},{z}" for x, y, z in sorted(entry.cubes))


def _digest(text: str) -> bytes:
    return sha256(text.encode()).digest()
