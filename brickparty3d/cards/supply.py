"""Supplies the cards that a game deals from."""

import random
from collections import defaultdict
from collections.abc import Iterable

from brickparty3d.bricks.card import Card, Grade, dealt_as
from brickparty3d.bricks.cubes import Cubes
from brickparty3d.bricks.support import Support
from brickparty3d.cards.checked_decks import checked_deck
from brickparty3d.cards.deck import Deck, DeckEntry
from brickparty3d.cards.reader import MIXED as MIXED
from brickparty3d.cards.reader import MIXED_DECKS, read_deck
from brickparty3d.cards.solver import solved_card
from brickparty3d.errors import PlainError
from brickparty3d.text.catalogue import tr, tr_name, trn


class Supply:
    """Deals from a pool of cards with known values.

    Each is solved and graded only when it is drawn.
    """

    def __init__(self, entries: Iterable[DeckEntry], support: Support, deck: str = MIXED) -> None:
        self.support = support
        self.deck = deck  # This is the name or path that it was loaded from.
        self._entries = tuple(entries)

    def draw(self, value: int, count: int, rng: random.Random) -> list[Card]:
        """Draw different cards that are dealt as one value.

        Built-in cards of the same support fill a shortfall.
        """
        drawn: dict[Cubes, DeckEntry] = {}
        _top_up(drawn, self._entries, value, count, rng)
        if len(drawn) < count:
            _top_up(drawn, self._spare(), value, count, rng)
        if len(drawn) < count:
            raise PlainError(
                trn(
                    "The game needs {n} card of value {value} and there are only {found}. "
                    "Choose a deck with more of them.",
                    "The game needs {n} cards of value {value} and there are only {found}. "
                    "Choose a deck with more of them.",
                    count,
                    value=value,
                    found=len(drawn),
                )
            )
        return [self.card(entry) for entry in rng.sample(list(drawn.values()), count)]

    def draw_alike(self, value: int, sets: int, size: int, rng: random.Random) -> list[list[Card]]:
        """Draw sets of different cards, where the cards of a set share a value and a grade."""
        drawn: dict[Cubes, DeckEntry] = {}
        for entries in (self._entries, self._spare()):
            _top_up(drawn, entries, value, len(drawn) + len(entries), rng)
        found: list[list[Card]] = []
        piles: defaultdict[tuple[int, Grade], list[Card]] = defaultdict(list)
        for card in map(self.card, drawn.values()):
            kind = card.value, card.grade
            piles[kind].append(card)
            if len(piles[kind]) == size:
                found.append(piles.pop(kind))
            if len(found) == sets:
                return found
        raise PlainError(
            tr("There are too few cards of value {value} to build in turns.", value=value)
        )

    def card(self, entry: DeckEntry) -> Card:
        card = solved_card(entry.name, entry.cubes, self.support, entry.look)
        if card is None:
            raise PlainError(
                tr(
                    "The built-in card {name} is damaged. Install the game again.",
                    name=tr_name(entry.name),
                )
            )
        return card

    def _spare(self) -> tuple[DeckEntry, ...]:
        return read_deck(MIXED if self.support is Support.BRIX else "figures").entries


def read_decks(name_or_path: str) -> list[Deck]:
    """Read both decks of `mixed`, or else the one that is named, without checking their cards."""
    names = MIXED_DECKS if name_or_path == MIXED else (name_or_path,)
    return [read_deck(name) for name in names]


def load_supply(name_or_path: str) -> Supply:
    """Load `mixed`, a built-in deck or a file. A file is checked now, never in mid-game."""
    deck = checked_deck(name_or_path)
    return Supply(deck.entries, deck.support, name_or_path)


def mostly_walls() -> Supply:
    """Return `mixed` with only every third solid, so that a hand holds about two of them."""
    walls, solids = read_decks(MIXED)
    return Supply(walls.entries + solids.entries[::3], Support.BRIX)


def _top_up(
    drawn: dict[Cubes, DeckEntry],
    entries: Iterable[DeckEntry],
    value: int,
    count: int,
    rng: random.Random,
) -> None:
    fresh = {
        e.cubes: e for e in entries if dealt_as(e.value or 0) == value and e.cubes not in drawn
    }
    for entry in rng.sample(list(fresh.values()), min(len(fresh), count - len(drawn))):
        drawn[entry.cubes] = entry
