"""Plays one seat of a sprint."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from brickparty3d.bots.builder import Builder
from brickparty3d.bots.matched import Timing, brick_seconds, rival_seconds, sprint_timings
from brickparty3d.bots.pace import FIRST_MOVE_S, JITTER, READ_S, SPRINTER_PACES
from brickparty3d.bots.schedule import Schedule
from brickparty3d.bots.styles import manner_of
from brickparty3d.cards.cover_problem import CoverProblem
from brickparty3d.cards.solver import fewest_bricks
from brickparty3d.protocol.actions import Proceed
from brickparty3d.protocol.headway import Headway
from brickparty3d.protocol.seat import SeatHandle
from brickparty3d.protocol.setup import Seat, Strength
from brickparty3d.protocol.sprint import GRADE_FACTORS, difficulty
from brickparty3d.protocol.sprint_view import SprintView
from brickparty3d.protocol.views import Phase


class Sprinter:
    def __init__(self, seat: Seat, chance: Random, moves_on: bool, form: Sequence[Timing]) -> None:
        """Set up the seat. With `moves_on` it turns up each card, as no person is there to.

        `form` holds the people's times from before this sprint.
        """
        assert seat.computer
        self.due: float | None = None
        self._strength, self._manner = seat.computer, manner_of(seat)
        self._chance, self._moves_on, self._form = chance, moves_on, form
        self._builder: Builder | None = None

    def headway(self, seat: SeatHandle[SprintView]) -> Headway | None:
        view = seat.view
        return self._builder.headway(view.tables[view.seat]) if self._builder else None

    def notice(self, seat: SeatHandle[SprintView]) -> None:
        view, now = seat.view, seat.now
        if not view.tables[view.seat].open:
            self._builder = None
            waits = self._moves_on and view.phase in (Phase.RULE, Phase.ROLES, Phase.CHECK)
            self.due = now + READ_S if waits else None
        elif not self._builder:
            self._builder = self._new_builder(view)
            self.due = now + FIRST_MOVE_S * self._chance.uniform(1 - JITTER, 1 + JITTER)

    def move(self, seat: SeatHandle[SprintView], *partners: SeatHandle[SprintView]) -> None:
        number, now, builder = seat.view.seat, seat.now, self._builder
        if not builder:
            self.due = now + READ_S
            seat.act(Proceed())
            return
        if action := builder.move(seat.view.tables[number], now):
            seat.act(action)
        if builder is self._builder:
            self.due = builder.next_move_at(seat.view.tables[number], now)

    def _new_builder(self, view: SprintView) -> Builder:
        card, pace = view.card, SPRINTER_PACES[self._strength]
        assert card and view.started_at is not None
        # This depends only on the seat and the card, so a continued game keeps its plan and time.
        fate = Random(f"{view.seat} {card.cubes}")
        plan = fewest_bricks(CoverProblem(card.cubes, view.setup.support), fate)
        assert plan
        if self._strength is Strength.MATCHED:
            usual = brick_seconds([*self._form, *sprint_timings(view)], pace.brick_s)
            rivals = [n for n, seat in enumerate(view.setup.seats) if seat.computer]
            Random(f"{card.value} {view.round} {view.bonus}").shuffle(rivals)
            seconds = rival_seconds(usual * difficulty(card), rivals.index(view.seat), fate)
        else:
            seconds = pace.seconds(card.value, fate) * GRADE_FACTORS[card.grade]
            seconds *= self._manner.slowness
        # A solo sprint has no call of done, so the computer cannot call it too soon.
        blunders = not view.setup.solo and fate.random() < pace.blunder * self._manner.blunders
        schedule = Schedule(view.started_at, seconds, self._manner)
        return Builder(replace(card, plan=plan), None, schedule, blunders, self._chance)
