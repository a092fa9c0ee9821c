"""A computer in one seat of a party: it talks a person through a card, or builds it itself."""

import logging
from enum import Enum, auto
from random import Random

from brickparty3d.bots.architect.architect import Architect
from brickparty3d.bots.builder import Builder
from brickparty3d.bots.computer import Move
from brickparty3d.bots.pace import CHOOSE_S, GRIP_SHARE, JITTER, PACES, READ_S, drag
from brickparty3d.protocol import actions
from brickparty3d.protocol.setup import Strength
from brickparty3d.protocol.views import PartyView, Phase

_log = logging.getLogger(__name__)


class _Chore(Enum):
    PROCEED = auto()
    PICK_PARTNER = auto()
    NAME_ARCHITECT = auto()
    PICK_CARD = auto()
    READY = auto()
    BUILD = auto()
    DESCRIBE = auto()


class PartySeat:
    def __init__(self, strength: Strength, chance: Random, unattended: bool) -> None:
        """`unattended` says that no person is seated, so nobody else would move the game on."""
        self.due: float | None = None
        self._pace = PACES[strength]
        self._chance = chance
        self._unattended = unattended
        self._chore: _Chore | None = None
        self._builder: Builder | None = None
        self._architect: Architect | None = None
        self._saved_s = 0.0

    def notice(self, view: PartyView, now: float) -> None:
        if (chore := self._chore_in(view)) is not self._chore:
            self._begin(chore, view, now)
        if self._architect:
            self._architect.notice(view, now)
            self.due = self._architect.due
        elif chore is _Chore.BUILD:
            self._mind_the_grip(view)

    def _begin(self, chore: _Chore | None, view: PartyView, now: float) -> None:
        self._chore, self._builder, self._architect, self._saved_s = chore, None, None, 0.0
        if chore is None:
            self.due = None
        elif chore is _Chore.DESCRIBE:
            self._architect = Architect(view, now)
        elif chore is _Chore.BUILD:
            self._wait(view, now, self._pace.study_s + self._pace.brick_s / 2)
        else:
            self._wait(view, now, READ_S if chore is _Chore.PROCEED else CHOOSE_S)

    def move(self, views: tuple[PartyView, ...], now: float) -> Move | None:
        own = views[0]
        if self._architect:
            action = self._architect.move(own, now)
            self.due = self._architect.due
            return Move(own.seat, action) if action else None
        if self._chore is not _Chore.BUILD:
            self._wait(own, now, READ_S)
            return Move(own.seat, self._choose(own))
        # Taking a brick and laying it are half of its time each.
        self._wait(own, now + self._saved_s, self._pace.brick_s / 2)
        self._saved_s = 0.0
        try:
            return self._build(*views)
        except Exception:
            # The people's game is worth more than this round of the rival's.
            _log.exception("The computer team lost its way and gave up the round")
            return Move(own.seat, actions.GiveUp())

    def _mind_the_grip(self, view: PartyView) -> None:
        """Lay a brick before it slips, and spend the time saved on the next."""
        assert self.due is not None
        if grip := view.own_team.grip:
            latest = grip.turned_at + grip.seconds * GRIP_SHARE
            self._saved_s += max(0.0, self.due - latest)
            self.due = min(self.due, latest)

    def _wait(self, view: PartyView, now: float, seconds: float) -> None:
        if self._chore is _Chore.BUILD and view.card:
            seconds *= drag(view.card, view.rule)
        self.due = now + seconds * self._chance.uniform(1 - JITTER, 1 + JITTER)

    def _chore_in(self, view: PartyView) -> _Chore | None:
        if view.phase in (Phase.RULE, Phase.CHECK, Phase.SCORE):
            return _Chore.PROCEED if self._unattended and view.seat == view.leader else None
        if view.phase is Phase.TEAMS:
            return _Chore.PICK_PARTNER if view.seat == view.picker else None
        if view.phase is Phase.OVER or view.team is None:
            return None
        team = view.own_team
        if not team.playing:
            return None
        if team.architect is None and view.seat == team.members[0]:
            return _Chore.NAME_ARCHITECT
        if view.seat != team.architect:
            return None
        with_person = team.builder not in view.computers
        if view.phase is Phase.ROLES:
            if team.ready or with_person:
                return None
            return _Chore.READY if view.card else _Chore.PICK_CARD
        if team.done_at is not None or team.gave_up:
            return None
        return _Chore.DESCRIBE if with_person else _Chore.BUILD

    def _choose(self, view: PartyView) -> actions.Action:
        match self._chore:
            case _Chore.PICK_PARTNER:
                busy = {view.seat, *(seat for team in view.teams for seat in team.members)}
                if len(view.names) % 2:
                    busy.add(view.leader)
                free = [seat for seat in range(len(view.names)) if seat not in busy]
                return actions.PickPartner(self._chance.choice(free))
            case _Chore.NAME_ARCHITECT:
                return actions.NameArchitect(self._chance.choice(view.own_team.members))
            case _Chore.PICK_CARD:
                weights = [self._pace.ambition**card.value for card in view.hand]
                return actions.PickCard(self._chance.choices(range(len(weights)), weights)[0])
            case _Chore.READY:
                return actions.Ready()
        return actions.Proceed()

    def _build(self, architect: PartyView, builder: PartyView) -> Move | None:
        # The builder's view has the table even when the architect's back is turned.
        assert architect.card
        table = builder.own_team.table
        assert table
        if self._builder is None:
            self._builder = Builder(architect.card, architect.rule, self._pace, self._chance)
        if (action := self._builder.move(table)) is None:
            return None
        speaks = isinstance(action, actions.Done | actions.GiveUp)
        return Move(architect.seat if speaks else builder.seat, action)
