"""Plays one seat of a party, describing to a person, building for one, or doing both itself."""

import logging
from collections.abc import Sequence
from enum import Enum, auto
from random import Random
from statistics import fmean

from brickparty3d.bots import matched
from brickparty3d.bots.architect.architect import Architect
from brickparty3d.bots.builder import Builder
from brickparty3d.bots.computer import ComputerSeat
from brickparty3d.bots.follower.follower import Follower
from brickparty3d.bots.pace import CHOOSE_S, FIRST_MOVE_S, GRIP_SHARE, JITTER, PACES, READ_S, drag
from brickparty3d.bots.schedule import Schedule
from brickparty3d.bots.styles import manner_of
from brickparty3d.protocol import actions
from brickparty3d.protocol.chat import Chat
from brickparty3d.protocol.headway import Headway
from brickparty3d.protocol.result import Result
from brickparty3d.protocol.seat import SeatHandle
from brickparty3d.protocol.setup import Seat, Strength
from brickparty3d.protocol.views import PartyView, Phase, TableView

_log = logging.getLogger(__name__)


class _Task(Enum):
    PROCEED = auto()
    PICK_PARTNER = auto()
    NAME_ARCHITECT = auto()
    PICK_CARD = auto()
    READY = auto()
    BUILD = auto()
    DESCRIBE = auto()
    FOLLOW = auto()


class PartySeat:
    def __init__(
        self, seat: Seat, chance: Random, unattended: bool, form: Sequence[matched.Timing]
    ) -> None:
        """Set up the seat. If `unattended`, no person is seated, so computers move the game on.

        `form` holds the people's times from before this game.
        """
        assert seat.computer
        self.due: float | None = None
        self._strength, self._manner = seat.computer, manner_of(seat)
        self._pace = PACES[seat.computer]
        self._chance, self._unattended, self._form = chance, unattended, form
        self._has_looked = False
        self._task: _Task | None = None
        self._builder: Builder | None = None
        self._architect: Architect | None = None
        self._follower: Follower | None = None

    def headway(self, builder: SeatHandle[PartyView]) -> Headway | None:
        return self._builder.headway(_table_of(builder)) if self._builder else None

    def notice(self, seat: ComputerSeat[PartyView]) -> None:
        if self._has_looked and seat.only_a_brick_moved and not (self._architect or self._follower):
            return
        self._has_looked = True
        view, now = seat.view, seat.now
        if (task := self._task_in(view)) is not self._task:
            self._begin(task, seat)
        if self._architect:
            self._architect.notice(view, now)
            self.due = self._architect.due
        elif self._follower:
            self._follower.notice(_table_of(seat), _chat_of(seat), now)
            self.due = self._follower.due
        elif task is _Task.BUILD:
            self._move_before_slip(view, now)

    def _begin(self, task: _Task | None, seat: ComputerSeat[PartyView]) -> None:
        self._task, self._builder, self._architect = task, None, None
        self._follower = Follower(_table_of(seat), seat.view.rule) if task is _Task.FOLLOW else None
        if task in (None, _Task.FOLLOW):
            self.due = None
        elif task is _Task.DESCRIBE:
            self._architect = Architect(seat.view, seat.now)
        elif task is _Task.BUILD:
            self._builder = self._new_builder(seat)
            self._wait(seat.now, FIRST_MOVE_S)
        else:
            self._wait(seat.now, READ_S if task is _Task.PROCEED else CHOOSE_S)

    def move(self, seat: SeatHandle[PartyView], *partners: SeatHandle[PartyView]) -> None:
        own, now = seat.view, seat.now
        if self._builder:
            self._build(self._builder, seat, partners[0])
        elif self._architect:
            action = self._architect.move(own, now)
            self.due = self._architect.due
            if action:
                (partners[0] if isinstance(action, actions.TableAction) else seat).act(action)
        elif self._follower:
            step = self._follower.move(_table_of(seat), _chat_of(seat), now)
            self.due = self._follower.due
            if step:
                seat.act(step)
        else:
            self._wait(now, READ_S)
            seat.act(self._choose(own))

    def _move_before_slip(self, view: PartyView, now: float) -> None:
        assert self.due is not None
        grip = view.own_team.grip
        if grip and (latest := grip.turned_at + grip.seconds * GRIP_SHARE) > now:
            self.due = min(self.due, latest)

    def _wait(self, now: float, seconds: float) -> None:
        self.due = now + seconds * self._chance.uniform(1 - JITTER, 1 + JITTER)

    def _task_in(self, view: PartyView) -> _Task | None:
        if view.phase in (Phase.RULE, Phase.CHECK, Phase.SCORE):
            return _Task.PROCEED if self._unattended and view.seat == view.leader else None
        if view.phase is Phase.TEAMS:
            return _Task.PICK_PARTNER if view.seat == view.picker else None
        if view.phase is Phase.OVER or view.team is None:
            return None
        team = view.own_team
        if not team.playing:
            return None
        if team.architect is None and view.seat == team.members[0]:
            return _Task.NAME_ARCHITECT
        if view.seat != team.architect:
            return _Task.FOLLOW if view.is_typed(team) and team.table and team.table.open else None
        with_person = team.builder not in view.computers
        if view.phase is Phase.ROLES:
            if team.ready or with_person:
                return None
            return _Task.READY if view.card else _Task.PICK_CARD
        if team.done_at is not None or team.gave_up:
            return None
        return _Task.DESCRIBE if with_person else _Task.BUILD

    def _choose(self, view: PartyView) -> actions.Action:
        match self._task:
            case _Task.PICK_PARTNER:
                busy = {view.seat, *(seat for team in view.teams for seat in team.members)}
                if len(view.names) % 2:
                    busy.add(view.leader)
                free = [seat for seat in range(len(view.names)) if seat not in busy]
                return actions.PickPartner(self._chance.choice(free))
            case _Task.NAME_ARCHITECT:
                return actions.NameArchitect(self._chance.choice(view.own_team.members))
            case _Task.PICK_CARD:
                ambition = self._pace.ambition * self._manner.ambition
                weights = [ambition**card.value for card in view.hand]
                return actions.PickCard(self._chance.choices(range(len(weights)), weights)[0])
            case _Task.READY:
                return actions.Ready()
        return actions.Proceed()

    def _new_builder(self, seat: ComputerSeat[PartyView]) -> Builder:
        view, card = seat.view, seat.view.card
        assert card and view.build_started is not None
        # This depends only on the team's own cards, so a continued game has the same time and luck.
        fate = Random(f"{view.seat} {view.round} {card.cubes} {[c.name for c in view.hand]}")
        if self._strength is Strength.MATCHED:
            rivals = [team.members for team in view.teams if not view.has_people(team)]
            place = (rivals.index(view.own_team.members) + view.round) % len(rivals)
            seconds = matched.rival_seconds(self._peoples_seconds(seat), place, fate)
        else:
            slowed = drag(card.is_wall, view.rule, _anyone_types(view))
            seconds = self._pace.seconds(card.value, fate) * slowed
            seconds *= self._manner.slowness
        blunders = fate.random() < self._pace.blunder * self._manner.blunders
        schedule = Schedule(view.build_started, seconds, self._manner)
        return Builder(card, view.rule, schedule, blunders, self._chance)

    def _peoples_seconds(self, seat: ComputerSeat[PartyView]) -> float:
        """Predict the people's time. Its own hand stands for theirs, as one deck dealt both."""
        view, result = seat.view, seat.result()
        assert view.card and isinstance(result, Result)
        timings = [*self._form, *matched.party_timings(result, view.setup.people)]
        usual = max(matched.brick_seconds(timings, self._pace.brick_s), matched.QUICKEST_TEAM_S)
        typed = _anyone_types(view)
        slowed = fmean(drag(card.is_wall, view.rule, typed) for card in (view.card, *view.hand))
        return usual * matched.likely_value(timings) * slowed

    def _build(
        self, builder: Builder, architect: SeatHandle[PartyView], partner: SeatHandle[PartyView]
    ) -> None:
        now = architect.now
        try:
            action = builder.move(_table_of(partner), now)
        except Exception:
            # Giving up one round is better than letting an error end the people's game.
            _log.exception("The computer team lost its way and gave up the round")
            action = actions.GiveUp()
        if action:
            (partner if isinstance(action, actions.TableAction) else architect).act(action)
        if builder is self._builder:
            self.due = builder.next_move_at(_table_of(partner), now)
            self._move_before_slip(architect.view, now)


def _anyone_types(view: PartyView) -> bool:
    return any(map(view.is_typed, view.teams))


def _chat_of(builder: SeatHandle[PartyView]) -> Chat:
    return builder.view.own_team.chat or Chat()


def _table_of(builder: SeatHandle[PartyView]) -> TableView:
    """Return the table, which a builder's view has even when the architect's back is turned."""
    table = builder.view.own_team.table
    assert table
    return table
