"""Plays one seat of a sprint."""

from random import Random

from msgspec.structs import replace

from brickparty3d.bots.builder import Builder
from brickparty3d.bots.pace import JITTER, READ_S, SPRINTER_PACES
from brickparty3d.bricks.card import Card
from brickparty3d.cards.cover_problem import CoverProblem
from brickparty3d.cards.solver import fewest_bricks
from brickparty3d.protocol.actions import Proceed
from brickparty3d.protocol.seat import SeatHandle
from brickparty3d.protocol.setup import Strength
from brickparty3d.protocol.sprint import GRADE_FACTORS
from brickparty3d.protocol.sprint_view import SprintView
from brickparty3d.protocol.views import Phase


class Sprinter:
    def __init__(self, strength: Strength, chance: Random, moves_on: bool) -> None:
        """Set up the seat. With `moves_on` it turns up each card, as no person is there to."""
        self.due: float | None = None
        self._pace = SPRINTER_PACES[strength]
        self._chance = chance
        self._moves_on = moves_on
        self._builder: Builder | None = None

    def notice(self, seat: SeatHandle[SprintView]) -> None:
        view, now = seat.view, seat.now
        if not view.tables[view.seat].open:
            self._builder = None
            waits = self._moves_on and view.phase in (Phase.RULE, Phase.ROLES, Phase.CHECK)
            self.due = now + READ_S if waits else None
        elif not self._builder:
            # A solo sprint has no call of done, so the computer cannot call it too soon.
            pace = self._pace._replace(blunder=0) if view.setup.solo else self._pace
            self._builder = Builder(_card_with_own_plan(view), None, pace, self._chance)
            self._wait(view, now, pace.study_s)

    def move(self, seat: SeatHandle[SprintView], *partners: SeatHandle[SprintView]) -> None:
        view, now = seat.view, seat.now
        if not self._builder:
            self.due = now + READ_S
            seat.act(Proceed())
            return
        # Taking a brick and laying it each use half of the time for one brick.
        self._wait(view, now, self._pace.brick_s / 2)
        if action := self._builder.move(view.tables[view.seat]):
            seat.act(action)

    def _wait(self, view: SprintView, now: float, seconds: float) -> None:
        assert view.card
        luck = self._chance.uniform(1 - JITTER, 1 + JITTER)
        self.due = now + seconds * GRADE_FACTORS[view.card.grade] * luck


def _card_with_own_plan(view: SprintView) -> Card:
    """Return the card with this seat's own plan.

    The plan depends only on the seat and the card, so a resumed game goes on with the same one.
    """
    assert view.card
    chance = Random(f"{view.seat} {view.card.cubes}")
    plan = fewest_bricks(CoverProblem(view.card.cubes, view.setup.support), chance)
    assert plan
    return replace(view.card, plan=plan)
