"""Finds out in the worker process whether a shape can be built, in how many ways, or why not."""

from functools import partial

from brickparty3d.bricks.card import Card
from brickparty3d.bricks.cubes import Cubes, at_the_corner
from brickparty3d.bricks.support import Support
from brickparty3d.errors import PlainError
from brickparty3d.jobs.job import Job
from brickparty3d.play.decks.deck_card import card_worker
from brickparty3d.scene.motion import Moment
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase
from brickparty3d.workshop import verdict

NO_PROCESS = Phrase("Cards cannot be checked: no process will start. Close some other programs.")


class CardChecker:
    """Checks one shape. Its public fields are filled in as the answers arrive."""

    def __init__(self, cubes: Cubes, support: Support) -> None:
        self.cubes, self.support = cubes, support
        self.card: Card | None = None
        self.ways: verdict.SolutionCount | None = None
        self.obstacle = ""
        self.repair: verdict.Repair | None = None
        self._shape = at_the_corner(cubes)
        solve = partial(verdict.solve, self._shape, support)
        self._solving = card_worker().start(solve) if cubes else None
        self._counting: Job[verdict.SolutionCount] | None = None
        self._repairing: Job[verdict.Repair] | None = None

    def cancel(self) -> None:
        for job in (self._solving, self._counting, self._repairing):
            if job:
                job.cancel()

    def update(self, moment: Moment) -> None:
        try:
            if self._solving and self._solving.poll(moment):
                self.card, self._solving = self._solving.result(), None
                self._count_or_repair()
            if self._counting and self._counting.poll(moment):
                self.ways = self._counting.result()
            if self._repairing and self._repairing.poll(moment):
                self.repair = self._repairing.result()
        except PlainError:
            self.obstacle = tr(NO_PROCESS)

    def _count_or_repair(self) -> None:
        worker, support = card_worker(), self.support
        if self.card:
            self._counting = worker.start(partial(verdict.count, self._shape, support))
        else:
            self.obstacle = verdict.obstacle(self._shape, support)
            self._repairing = worker.start(partial(verdict.suggest_repair, self.cubes, support))
