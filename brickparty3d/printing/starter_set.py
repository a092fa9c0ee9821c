"""Chooses the few cards of a deck that are enough for a first game on paper."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain, zip_longest

from brickparty3d.cards.deck import DeckEntry

CARDS = 18  # These fill two sheets. Two players need 16.


def starter_set(entries: Sequence[DeckEntry]) -> set[DeckEntry]:
    """Take the values in turn, and each value's cards from all through the deck."""
    piles = defaultdict(list)
    for entry in entries:
        piles[entry.value or 0].append(entry)
    share = -(-CARDS // max(len(piles), 1))
    spread = (_spread(piles[value], share) for value in sorted(piles))
    in_turn = filter(None, chain.from_iterable(zip_longest(*spread)))
    return set(list(in_turn)[:CARDS])


def _spread(pile: list[DeckEntry], share: int) -> list[DeckEntry]:
    return list(dict.fromkeys([*pile[:: max(1, len(pile) // share)], *pile]))
