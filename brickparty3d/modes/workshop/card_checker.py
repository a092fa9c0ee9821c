"""Solving for the workshop, which is all done in another process."""

from functools import cache, partial

from brickparty3d.bricks.card import Card
from brickparty3d.bricks.cubes import Cubes
from brickparty3d.bricks.support import Support
from brickparty3d.errors import PlainError
from brickparty3d.jobs.job import Job
from brickparty3d.jobs.process import ProcessWorker
from brickparty3d.scene.motion import Moment
from brickparty3d.workshop import verdict
from brickparty3d.workshop.draft import as_drawn

NO_PROCESS = "Cards cannot be checked: no process will start. Close some other programs."


@cache
def thinker() -> ProcessWorker:
    """It starts with the first visit to the workshop, and ends with the game."""
    return ProcessWorker()


class Judge:
    """The verdict on one shape. Its parts fill in as they are found."""

    def __init__(self, cubes: Cubes, support: Support) -> None:
        self.cubes, self.support = cubes, support
        self.card: Card | None = None
        self.ways: verdict.SolutionCount | None = None
        self.obstacle = ""
        self.mend: verdict.Repair | None = None
        self._shape = as_drawn(cubes)
        self._solving = self._ask_solve() if cubes else None
        self._counting: Job[verdict.SolutionCount] | None = None
        self._mending: Job[verdict.Repair] | None = None

    def cancel(self) -> None:
        for thought in (self._solving, self._counting, self._mending):
            if thought:
                thought.cancel()

    def collect(self, moment: Moment) -> None:
        try:
            if self._solving and self._solving.poll(moment):
                self.card, self._solving = self._solving.result(), None
                self._look_closer()
            if self._counting and self._counting.poll(moment):
                self.ways = self._counting.result()
            if self._mending and self._mending.poll(moment):
                self.mend = self._mending.result()
        except PlainError:
            self.obstacle = NO_PROCESS

    def _ask_solve(self) -> Job[Card | None]:
        return thinker().start(partial(verdict.solve, self._shape, self.support))

    def _look_closer(self) -> None:
        if self.card:
            self._counting = thinker().start(partial(verdict.count, self._shape, self.support))
        else:
            self.obstacle = verdict.obstacle(self._shape, self.support)
            self._mending = thinker().start(
                partial(verdict.suggest_repair, self.cubes, self.support)
            )
