"""Makes the reports of `cards list` and `cards solve`, with the keys of their JSON."""

from typing import Any

from brickparty3d.cards.check import value_of
from brickparty3d.cards.cover_problem import CoverProblem
from brickparty3d.cards.deck import Deck, DeckEntry
from brickparty3d.cards.progress_bars import with_progress
from brickparty3d.cards.solver import count_ways, fewest_bricks
from brickparty3d.text.catalogue import tr

Report = dict[str, Any]


def listing(deck: Deck) -> Report:
    """Report every card with its computed value, never the one that the file states."""
    entries = with_progress(deck.entries, tr("Valuing"))
    return _report(deck, [_card(entry, value_of(entry.cubes, deck.support)) for entry in entries])


def solutions(deck: Deck, count: bool) -> Report:
    """Report every card with one solution and, if `count` is set, its number of solutions."""
    cards = []
    for entry in with_progress(deck.entries, tr("Solving")):
        problem = CoverProblem(entry.cubes, deck.support)
        plan = fewest_bricks(problem) or ()
        card = _card(entry, len(plan) or None)
        card["bricks"] = [{"brick": step.brick.value, "cubes": step.cubes} for step in plan]
        if count:
            card["ways"] = count_ways(problem)
        cards.append(card)
    return _report(deck, cards)


def _card(entry: DeckEntry, value: int | None) -> Report:
    return {"name": entry.name, "value": value, "cubes": entry.cubes}


def _report(deck: Deck, cards: list[Report]) -> Report:
    return {"name": deck.name, "support": deck.support.value, "cards": cards}
