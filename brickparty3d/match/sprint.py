"""Runs a sprint: the countdown, devices, turns, and the times that count as progress."""

from collections.abc import Iterator, Mapping
from datetime import date
from functools import partial
from hashlib import sha256
from typing import cast

import msgspec
from msgspec.structs import replace

from brickparty3d.cards.sprint_code import SprintCode
from brickparty3d.errors import PlainError
from brickparty3d.match.events import Attempted, MatchEvent, Scored
from brickparty3d.match.match import Match
from brickparty3d.match.own_screens import OwnScreens
from brickparty3d.match.recent_form import form_in
from brickparty3d.protocol import actions, requests
from brickparty3d.protocol.actions import Action
from brickparty3d.protocol.record import Entry, Record
from brickparty3d.protocol.refusal import Reason
from brickparty3d.protocol.requests import Request
from brickparty3d.protocol.sprint import SprintDeal, SprintSetup
from brickparty3d.protocol.sprint_view import SprintView
from brickparty3d.protocol.summary import Summary
from brickparty3d.protocol.views import Phase, Wait
from brickparty3d.referee.clock import Clock
from brickparty3d.referee.sprint import resume_sprint, start_sprint
from brickparty3d.storage.progress import Attempt, Best

COUNTDOWN_SECONDS = 1.8


class SprintMatch(Match[SprintView]):
    """The clocks stop while friends take their devices, and while turns are shown as a race."""

    def __init__(
        self, clock: Clock, source: SprintDeal | Record, seed: int, notes: Mapping[str, str] = {}
    ) -> None:
        """Start a new sprint from a deal, or continue one from its record and notes."""
        form = form_in(notes)
        if isinstance(source, Record):
            super().__init__(clock, partial(resume_sprint, source, seed, form=form), notes)
        else:
            super().__init__(clock, partial(start_sprint, source, seed, form=form), notes)
        self.deal = cast(SprintDeal, self.record().setup)
        self._has_devices = False  # who has which is not saved, so a continued game asks again
        self._own_screens = OwnScreens(self.notes)
        self._raced = -1  # the last round whose runs have been shown
        self._legs = len(self._game.legs)  # those whose attempts have been announced

    def summary(self) -> Summary:
        view = self._game
        step, over = view.round + 1, view.phase is Phase.OVER
        setup, seconds, missed = view.setup, view.seconds(0), len(view.missed(0))
        summary = Summary(view.names, setup.people, over, step, setup.rounds, view.totals)
        return replace(summary, winners=view.winners, seconds=seconds, missed=missed)

    @property
    def false_alarm(self) -> bool:
        return bool(self._game.false_alarm)

    def _wait(self) -> Wait | None:
        view = self._game
        at_once = len(view.setup.people) > 1 and not view.setup.in_turns
        if at_once and not self._has_devices and view.phase is not Phase.OVER:
            return Wait.DEVICES
        unshown = view.phase is Phase.CHECK and view.legs[-1].runs and self._raced != view.round
        return Wait.RACE if unshown else None

    def _make_view(self, seat: int | None) -> SprintView:
        view: SprintView = super()._make_view(seat)
        headways = tuple(map(self._referee.headway, range(len(view.tables))))
        view = replace(view, waits_for=self._wait(), headways=headways)
        screens = self._own_screens
        return replace(view, own_screens=screens.seats, browser_builders=screens.builders)

    def _host(self) -> int:
        """In turns, a sprinter starts their own clock."""
        up = self._game.up
        return up if up is not None and up in self._game.setup.people else super()._host()

    def _objection(self, seat: int, action: Action) -> Reason | None:
        waiting = self._wait() and not isinstance(action, actions.PutBack)
        return Reason.CLOCKS_STOPPED if waiting else None

    def _grant(self, seat: int, request: Request) -> bool:
        match request, self._wait():
            case requests.GoOn(), Wait.DEVICES:
                self._has_devices = True
            case requests.GoOn(), Wait.RACE:
                self._raced = self._game.round
            case requests.ChangeDevices(), _:
                self._has_devices = False
            case requests.UseOwnScreen(own), _:
                self._own_screens.use(seat, own)
            case requests.BuildOnOwnScreen(own), _:
                self._own_screens.build_on(seat, own)
                self._referee.act(seat, actions.PutBack())  # refused for an empty hand
            case _:
                return False
        return True

    def _clocks_stop(self) -> bool:
        return self._wait() is not None

    def _only_computers_play(self) -> bool:
        view, people = self._game, self._game.setup.people
        at_work = any(view.tables[n].open or view.graces[n] for n in people)
        return view.building and bool(people) and not at_work

    def _next_due(self) -> float | None:
        return COUNTDOWN_SECONDS if self._game.phase is Phase.RULE else super()._next_due()

    def _move_on(self) -> None:
        counted = self._game.setup.in_turns or self._referee.now >= COUNTDOWN_SECONDS
        if self._game.phase is Phase.RULE and counted:
            self._referee.act(self._host(), actions.Proceed())

    def _progress(self, entry: Entry) -> Iterator[MatchEvent]:
        view, setup = self._game, self._game.setup
        if len(view.legs) == self._legs:
            return
        self._legs = len(view.legs)
        leg = view.legs[-1]
        for seat in setup.people:
            finish = leg.finishes[seat]
            seconds = finish.seconds
            solved, bricks = bool(finish.card_points), len(finish.structure)
            attempt = Attempt(
                finish.card, timed_as(setup), seconds, solved, bricks=bricks,
                support=setup.support, cut_off=finish.done_at is None and not finish.gave_up,
            )  # fmt: skip
            yield Attempted(view.names[seat], attempt)
        if self._legs == setup.rounds and setup.solo and setup.people:
            run = Best(view.totals[0], view.ranked_seconds(0), self.record())
            yield Scored(view.names[0], deal_contest(self.deal), run)
            if day := day_of(self.deal):
                # The day counts at any pace and length, so it has no score and no ghost.
                stamp = Best(0, 0, replace(run.record, actions=()))
                yield Scored(view.names[0], daily_contest(day), stamp)


def timed_as(setup: SprintSetup) -> str:
    """Name the kind of a card's best time. With seams in view a card is no puzzle."""
    return "sprint with seams" if setup.shows_seams else "sprint"


def sprint_contest(setup: SprintSetup, cards: str) -> str:
    """Name the runs that can be compared: those on the same cards against the same clock."""
    seams = " seams" if setup.shows_seams else ""
    return f"sprint {cards} {setup.pace} {setup.timer_scale:g}x{seams}"


def deal_contest(deal: SprintDeal) -> str:
    cards = deal.code or sha256(msgspec.json.encode(deal.cards)).hexdigest()
    return sprint_contest(deal.options, cards)


def daily_contest(day: date) -> str:
    return f"sprint daily {day.isoformat()}"


def day_of(deal: SprintDeal) -> date | None:
    """Return the day whose daily sprint this is, if it is one."""
    try:
        return SprintCode.read(deal.code).day if deal.code else None
    except PlainError:
        return None  # a later version's code
