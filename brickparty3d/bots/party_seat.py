"""Plays one seat of a party, either talking a person through a card or building it itself."""

import logging
from enum import Enum, auto
from random import Random

from brickparty3d.bots.architect.architect import Architect
from brickparty3d.bots.builder import Builder
from brickparty3d.bots.pace import CHOOSE_S, GRIP_SHARE, JITTER, PACES, READ_S, drag
from brickparty3d.protocol import actions
from brickparty3d.protocol.seat import SeatHandle
from brickparty3d.protocol.setup import Strength
from brickparty3d.protocol.views import PartyView, Phase

_log = logging.getLogger(__name__)


class _Task(Enum):
    PROCEED = auto()
    PICK_PARTNER = auto()
    NAME_ARCHITECT = auto()
    PICK_CARD = auto()
    READY = auto()
    BUILD = auto()
    DESCRIBE = auto()


class PartySeat:
    def __init__(self, strength: Strength, chance: Random, unattended: bool) -> None:
        """Set up the seat. If `unattended`, no person is seated, so computers move the game on."""
        self.due: float | None = None
        self._pace = PACES[strength]
        self._chance = chance
        self._unattended = unattended
        self._task: _Task | None = None
        self._builder: Builder | None = None
        self._architect: Architect | None = None
        self._saved_s = 0.0

    def notice(self, seat: SeatHandle[PartyView]) -> None:
        view, now = seat.view, seat.now
        if (task := self._task_in(view)) is not self._task:
            self._begin(task, view, now)
        if self._architect:
            self._architect.notice(view, now)
            self.due = self._architect.due
        elif task is _Task.BUILD:
            self._move_before_slip(view)

    def _begin(self, task: _Task | None, view: PartyView, now: float) -> None:
        self._task, self._builder, self._architect, self._saved_s = task, None, None, 0.0
        if task is None:
            self.due = None
        elif task is _Task.DESCRIBE:
            self._architect = Architect(view, now)
        elif task is _Task.BUILD:
            self._wait(view, now, self._pace.study_s + self._pace.brick_s / 2)
        else:
            self._wait(view, now, READ_S if task is _Task.PROCEED else CHOOSE_S)

    def move(self, seat: SeatHandle[PartyView], *partners: SeatHandle[PartyView]) -> None:
        own, now = seat.view, seat.now
        action: actions.Action | None
        if self._architect:
            action = self._architect.move(own, now)
            self.due = self._architect.due
        elif self._task is not _Task.BUILD:
            self._wait(own, now, READ_S)
            action = self._choose(own)
        else:
            # Taking a brick and laying it each use half of the time for one brick.
            self._wait(own, now + self._saved_s, self._pace.brick_s / 2)
            self._saved_s = 0.0
            action = self._build(own, partners[0].view)
        if action:
            (partners[0] if isinstance(action, actions.TableAction) else seat).act(action)

    def _move_before_slip(self, view: PartyView) -> None:
        """Move soon enough that the held brick does not slip, and spend the time saved later."""
        assert self.due is not None
        if grip := view.own_team.grip:
            latest = grip.turned_at + grip.seconds * GRIP_SHARE
            self._saved_s += max(0.0, self.due - latest)
            self.due = min(self.due, latest)

    def _wait(self, view: PartyView, now: float, seconds: float) -> None:
        if self._task is _Task.BUILD and view.card:
            seconds *= drag(view.card, view.rule)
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
            return None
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
                weights = [self._pace.ambition**card.value for card in view.hand]
                return actions.PickCard(self._chance.choices(range(len(weights)), weights)[0])
            case _Task.READY:
                return actions.Ready()
        return actions.Proceed()

    def _build(self, architect: PartyView, builder: PartyView) -> actions.Action | None:
        # The builder's view has the table even when the architect's back is turned.
        assert architect.card
        table = builder.own_team.table
        assert table
        try:
            if self._builder is None:
                self._builder = Builder(architect.card, architect.rule, self._pace, self._chance)
            return self._builder.move(table)
        except Exception:
            # Giving up one round is better than letting an error end the people's game.
            _log.exception("The computer team lost its way and gave up the round")
            return actions.GiveUp()
