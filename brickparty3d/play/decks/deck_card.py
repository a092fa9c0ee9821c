"""Solves and grades a deck's cards, each only when somebody needs it."""

from functools import cache, partial

from msgspec.structs import replace

from brickparty3d.bricks.card import Card
from brickparty3d.bricks.cubes import extent
from brickparty3d.bricks.support import Support
from brickparty3d.cards.deck import DeckEntry
from brickparty3d.cards.solver import solved_card
from brickparty3d.errors import PlainError
from brickparty3d.jobs.job import Job
from brickparty3d.jobs.process import ProcessWorker
from brickparty3d.scene.motion import Moment
from brickparty3d.workshop import verdict


@cache
def card_worker() -> ProcessWorker:
    """Return the process that solves cards. It starts at the first call and ends with the game."""
    return ProcessWorker()


class DeckCard:
    """Holds one card of a deck. Until it is solved, its value is the stated one, if any."""

    def __init__(self, entry: DeckEntry, support: Support) -> None:
        self.name, self.cubes, self.value = entry.name, entry.cubes, entry.value
        self.support, self.look = support, entry.look
        self.is_wall = extent(entry.cubes)[2] == 1
        self.solved = False
        self.card: Card | None = None  # stays None if it cannot be built
        self._job: Job[Card | None] | None = None

    def solve(self) -> bool:
        """Solve it here and now. Like `poll`, return whether it is solved, which it then is."""
        if not self.solved:
            self._settle(solved_card(self.name, self.cubes, self.support))
        return self.solved

    def poll(self, moment: Moment) -> bool:
        """Have the worker process solve it, and return whether that is done."""
        if not self.solved:
            task = partial(verdict.solve, self.cubes, self.support)
            self._job = self._job or card_worker().start(task)
            if self._job.poll(moment):
                try:
                    self._settle(self._job.result())
                except PlainError:
                    self.solve()  # with no other process, late is better than never
        return self.solved

    def _settle(self, card: Card | None) -> None:
        self.solved = True
        self.card = card and replace(card, name=self.name, look=self.look)
        self.value = card.value if card else None
