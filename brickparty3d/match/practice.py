"""Runs practice on one card, or free building."""

from ast import literal_eval
from collections.abc import Iterator, Mapping
from functools import cache, partial
from typing import cast

from brickparty3d.bricks.cubes import Cubes, at_origin
from brickparty3d.match.events import Attempted, MatchEvent, Scored
from brickparty3d.match.match import Match
from brickparty3d.protocol.plot import PlotDeal
from brickparty3d.protocol.practice import PracticeDeal, as_practice
from brickparty3d.protocol.record import FORMAT, Entry, Record
from brickparty3d.protocol.summary import Summary
from brickparty3d.protocol.views import PracticeView
from brickparty3d.referee.clock import Clock
from brickparty3d.referee.practice import start_practice
from brickparty3d.storage.progress import Attempt, Best

_DESCRIBE = "describe "


class PracticeMatch(Match[PracticeView]):
    """Runs one seat with no waits, and announces the card when it is solved."""

    def __init__(self, clock: Clock, source: PracticeDeal | Record) -> None:
        """Start from a deal, or continue from a record."""
        record = source if isinstance(source, Record) else Record(FORMAT, source, ())
        super().__init__(clock, partial(start_practice, record))
        self.deal = as_practice(cast("PracticeDeal | PlotDeal", record.setup))

    def summary(self) -> Summary:
        solved, card = self.public.view.solved_at is not None, self.deal.card
        return Summary((self.deal.name,), finished=solved, card=card.name if card else None)

    def _progress(self, entry: Entry) -> Iterator[MatchEvent]:
        view, deal = self.public.view, self.deal
        if view.card and view.solved_at is not None and deal.described:
            # A best has the most points, and here fewer words are better.
            best = Best(-view.chat.words, view.solved_at, self.record())
            yield Scored(deal.name, describing_contest(view.card.cubes), best)
        elif view.card and view.solved_at is not None:
            bricks = len(view.table.structure)
            attempt = Attempt(
                view.card, self.mode, view.solved_at, True, view.hinted, bricks, deal.support
            )
            yield Attempted(deal.name, attempt)


def describing_contest(cubes: Cubes) -> str:
    """Name the games in which this shape was described."""
    return f"{_DESCRIBE}{at_origin(cubes)}"


def fewest_words(points: Mapping[str, int]) -> dict[Cubes, int]:
    """Return the shortest description of each shape, from a player's best points by contest."""
    return {_shape_of(name): -best for name, best in points.items() if name.startswith(_DESCRIBE)}


@cache
def _shape_of(contest: str) -> Cubes:
    return cast("Cubes", literal_eval(contest.removeprefix(_DESCRIBE)))
