"""Numbers each printed card, as in 65-05, with its place in its deck and two check digits.

The game shows nothing of a card that is typed in, so nobody could see that it took the wrong one.
The check digits come from the place and the shape. They catch a slip of the finger, a card from
another deck, and a deck that has changed since it was printed. Paper lasts, so they never change.
"""

from collections.abc import Iterable, Sequence
from hashlib import sha256

from brickparty3d.bricks.card import Card
from brickparty3d.bricks.cubes import extent
from brickparty3d.cards.deck import DeckEntry
from brickparty3d.cards.deck_text import MOST_CARDS
from brickparty3d.cards.solver import solved_card
from brickparty3d.cards.supply import read_decks

MOST_DIGITS = len(str(MOST_CARDS)) + 2


def numbered(entries: Iterable[DeckEntry]) -> dict[str, DeckEntry]:
    return {_number(place, entry): entry for place, entry in enumerate(entries, 1)}


def printed_card(deck: str, digits: str) -> Card | None:
    """Return the card whose number has these digits, or None if there is no such buildable card."""
    for each in read_decks(deck):
        if entry := entry_numbered(each.entries, digits):
            return solved_card(entry.name, entry.cubes, each.support, entry.look)
    return None


def entry_numbered(entries: Sequence[DeckEntry], digits: str) -> DeckEntry | None:
    """Return the entry of a deck whose number has these digits, if there is one."""
    place = int(digits[:-2]) if digits.isdecimal() and 2 < len(digits) <= MOST_DIGITS else 0
    if 0 < place <= len(entries) and _number(place, entries[place - 1]).endswith(digits[-2:]):
        return entries[place - 1]
    return None


def _number(place: int, entry: DeckEntry) -> str:
    shape = " ".join(f"{x},{y},{z}" for x, y, z in entry.cubes)
    mixed = int.from_bytes(sha256(f"card {place} {shape}".encode()).digest(), "big")
    # The check is odd for a wall and even for a solid, so those two decks can be played together.
    check = mixed % 50 * 2 + (extent(entry.cubes)[2] == 1)
    return f"{place}-{check:02}"
