"""Reads the starters, which are the smallest cards, and suggests a card to practise on."""

from collections.abc import Callable
from functools import cache

from brickparty3d.bricks.card import Card
from brickparty3d.bricks.cubes import Cubes
from brickparty3d.bricks.support import Support
from brickparty3d.cards.deck import Deck, DeckEntry
from brickparty3d.cards.reader import MIXED, read_deck
from brickparty3d.cards.supply import Supply
from brickparty3d.resources import ASSETS


@cache
def starters() -> Deck:
    return read_deck(str(ASSETS / "decks" / "starters.toml"))


def next_card(is_done: Callable[[Cubes], bool] = lambda _: False, after: Cubes = ()) -> Card:
    """Return the first starter, wall or solid after `after` that is not done, by rising value."""
    entries = _by_value()
    start = next((n for n, entry in enumerate(entries, 1) if entry.cubes == after), 0)
    onward = entries[start:] + entries[:start]
    waiting = (entry for entry in onward if entry.cubes != after and not is_done(entry.cubes))
    return Supply((), Support.BRIX).card(next(waiting, onward[0]))


@cache
def _by_value() -> list[DeckEntry]:
    return sorted((*starters().entries, *read_deck(MIXED).entries), key=lambda e: e.value or 0)
