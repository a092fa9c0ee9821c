"""Orders the built-in cards into a graded path, from walls of three bricks to the hardest solids.

It goes up in stages: the starters, then for each value a few walls and a few solids, each stage
easiest first. A lap takes every sixth card, so further laps climb again through the rest.
"""

from collections.abc import Container, Iterator
from functools import cache

from brickparty3d.bricks.card import Card, Grade
from brickparty3d.bricks.cubes import Cubes
from brickparty3d.bricks.support import Support
from brickparty3d.cards.deck import Deck, DeckEntry
from brickparty3d.cards.reader import read_deck
from brickparty3d.cards.solver import solved_card
from brickparty3d.resources import ASSETS

_LAPS = 6

Stage = tuple[DeckEntry, ...]


@cache
def starters() -> Deck:
    return read_deck(str(ASSETS / "decks" / "starters.toml"))


def first_lap() -> list[Cubes]:
    return [entry.cubes for stage in _laps()[0] for entry in stage]


def next_card(solved: Container[Cubes], after: Cubes = ()) -> Card:
    """Return the first unsolved card after `after`, or from the start if it is not on the path."""
    return next(_onward(solved, after), None) or next(_onward((), after))


def _onward(solved: Container[Cubes], after: Cubes) -> Iterator[Card]:
    """Yield the unsolved cards in order. Grading is slow, so each stage is graded when reached."""
    stages = [stage for lap in _laps() for stage in lap]
    for number, stage in enumerate(stages):
        if any(entry.cubes == after for entry in stage):
            cards = _graded(stage)
            later = cards[[card.cubes for card in cards].index(after) + 1 :]
            yield from (card for card in later if card.cubes not in solved)
            stages = stages[number + 1 :] + stages[: number + 1]
            break
    for stage in stages:
        if any(entry.cubes not in solved for entry in stage):
            yield from (c for c in _graded(stage) if c.cubes not in solved and c.cubes != after)


@cache
def _laps() -> list[list[Stage]]:
    whole = _by_value(read_deck("walls"), read_deck("solids"))
    laps = [[stage[lap::_LAPS] for stage in whole] for lap in range(_LAPS)]
    return [_by_value(starters()) + laps[0], *laps[1:]]


def _by_value(*decks: Deck) -> list[Stage]:
    values = sorted({entry.value for deck in decks for entry in deck.entries if entry.value})
    return [tuple(e for e in deck.entries if e.value == n) for n in values for deck in decks]


@cache
def _graded(stage: Stage) -> list[Card]:
    cards = (solved_card(entry.name, entry.cubes, Support.BRIX, entry.look) for entry in stage)
    return sorted(filter(None, cards), key=lambda card: list(Grade).index(card.grade))
