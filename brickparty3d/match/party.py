"""Runs the two-player game and the party: hand-overs, peeks and the computers' waits."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Self, cast

from msgspec.structs import replace

from brickparty3d.bricks.card import Card
from brickparty3d.cards.supply import Supply
from brickparty3d.match.events import Attempted, MatchEvent, Scored
from brickparty3d.match.match import Match
from brickparty3d.protocol import actions, requests
from brickparty3d.protocol.actions import Action
from brickparty3d.protocol.record import Entry, PartyDeal, Record
from brickparty3d.protocol.refusal import Reason
from brickparty3d.protocol.requests import Request
from brickparty3d.protocol.seat import SeatHandle
from brickparty3d.protocol.secrecy import Secrecy
from brickparty3d.protocol.setup import DUO_TEAMS, FEWEST_SEATS, PartySetup
from brickparty3d.protocol.summary import Summary
from brickparty3d.protocol.views import (
    AT_WORK,
    BUILDING,
    PartyView,
    Phase,
    PublicView,
    TeamView,
    Wait,
)
from brickparty3d.referee.clock import Clock
from brickparty3d.referee.party import resume_party, start_party, start_warm_up
from brickparty3d.referee.referee import Referee
from brickparty3d.storage.progress import Attempt, Best

# The notes of a saved game.
_SECRET, _DECK, _HAND_OVER = "secret", "deck", "hand-over"


class PartyMatch(Match[PublicView]):
    """Keeps cards face down on a shared screen, and stops the clocks while people get ready."""

    def __init__(
        self, clock: Clock, start: Callable[[Clock], Referee[PartyView]], notes: Mapping[str, str]
    ) -> None:
        super().__init__(clock, start, notes)
        self._own_screens: set[int] = set()
        self._uncovered: set[int] = set()
        self._phase = self._game.phase
        # The round in which each wait last ended. Devices are not saved, so those are asked again.
        self._waited: dict[Wait, int] = {}
        if self._phase not in (Phase.RULE, Phase.TEAMS):
            self._waited[Wait.TEAMS] = self._game.round

    @classmethod
    def start(
        cls, clock: Clock, setup: PartySetup, supply: Supply, seed: int, secrecy: Secrecy
    ) -> Self:
        notes = {_SECRET: secrecy.value, _DECK: supply.deck}
        return cls(clock, partial(start_party, setup, supply, seed), notes)

    @classmethod
    def warm_up(cls, clock: Clock, card: Card) -> Self:
        return cls(clock, partial(start_warm_up, card), {_SECRET: Secrecy.DIVIDER})

    @classmethod
    def resumed(
        cls,
        clock: Clock,
        record: Record,
        notes: Mapping[str, str],
        seed: int,
        usual: Secrecy | None,
    ) -> Self:
        """Continue a game. `usual` only helps to tell how one was played that has no note of it."""
        if notes.get(_SECRET) not in list(Secrecy):
            notes = {**notes, _SECRET: _secrecy_of(record, usual).value}
        return cls(clock, partial(resume_party, record, seed), notes)

    @property
    def deck(self) -> str | None:
        """The deck that was dealt from. The first release did not note a party's."""
        return self.notes.get(_DECK)

    def seat(self, number: int) -> SeatHandle[PartyView]:
        return cast("SeatHandle[PartyView]", super().seat(number))

    def pause(self, why: str) -> None:
        super().pause(why)
        self._uncovered.clear()
        self._changed()

    def summary(self) -> Summary:
        view = self._game
        step, over = view.round + 1, view.phase is Phase.OVER
        return Summary(
            view.names, view.setup.people, over, step, view.rounds, view.totals, view.winners
        )

    @property
    def _secrecy(self) -> Secrecy:
        return Secrecy(self.notes[_SECRET])

    @property
    def _turn(self) -> str:
        """The round and the teams that are up, as the note of a finished hand-over names them."""
        return f"{self._game.round} {[team.members for team in self._game.teams_up]}"

    def _wait(self) -> Wait | None:
        """Return what the game must wait for before its clocks run, if anything."""
        if self.mode != "party":
            return None
        view, due = self._game, []
        if view.phase is Phase.ROLES and len(view.names) > FEWEST_SEATS:
            due.append(Wait.TEAMS)
        if view.phase in AT_WORK and len(view.teams_up) > 1:
            due.append(Wait.DEVICES)
        if view.phase is Phase.CHECK and len(view.runs) > 1:
            due.append(Wait.RACE)
        if wait := next((each for each in due if self._waited.get(each) != view.round), None):
            return wait
        # One who plays alone hands nothing over, and has seen the rule card at the table.
        alone = len(view.setup.people) == 1 and len(view.computers) > 1
        one_team = view.phase is Phase.ROLES and len(view.teams_up) == 1 and not alone
        return Wait.HAND_OVER if one_team and self.notes.get(_HAND_OVER) != self._turn else None

    def _is_face_down(self, seat: int) -> bool:
        is_shared = self._secrecy.shares_screen and seat not in self._own_screens
        return is_shared and seat in self._game.setup.people

    def _may_peek(self, seat: int) -> bool:
        view = self._game
        describes = view.phase in AT_WORK and any(t.architect == seat for t in view.teams_up)
        on_paper = self._secrecy.is_on_paper(view.setup.duo)
        return describes and self._is_face_down(seat) and not on_paper and not self._wait()

    @property
    def _hands_rest(self) -> bool:
        """Every builder can see every card, so one architect's peek stops them all."""
        return bool(self._uncovered) and self._game.phase in BUILDING

    def _changed(self) -> None:
        self._uncovered = set(filter(self._may_peek, self._uncovered))
        super()._changed()

    def _make_view(self, seat: int | None) -> PublicView:
        view: PublicView = super()._make_view(seat)
        view = replace(
            view,
            waits_for=self._wait(),
            secrecy=self._secrecy,
            own_screens=tuple(sorted(self._own_screens)),
            peeking=tuple(sorted(self._uncovered)),
            teams=tuple(map(_resting, view.teams)) if self._hands_rest else view.teams,
        )
        if not isinstance(view, PartyView):
            return view
        if self._is_face_down(view.seat) and view.seat not in self._uncovered:
            return replace(view, hand=(), card=None, covered=True)
        return replace(view, hand=()) if view.waits_for else view  # it is seen only on the sand

    def _host(self) -> int:
        """Return the leader, or the next person clockwise from a computer that leads."""
        view = self._game
        seats = view.setup.people or (view.leader,)
        return min(seats, key=lambda seat: (seat - view.leader) % len(view.names))

    def _objection(self, seat: int, action: Action) -> Reason | None:
        if isinstance(action, actions.PutBack | actions.NameArchitect):
            return None
        if self._wait():
            return Reason.CLOCKS_STOPPED
        if self._hands_rest and isinstance(action, actions.TableAction | actions.Done):
            many = len(self._game.teams_up) > 1
            return Reason.CARDS_UNCOVERED if many else Reason.CARD_UNCOVERED
        covered = isinstance(action, actions.PickCard) and self.seat(seat).view.covered
        return Reason.CARD_COVERED if covered else None

    def _grant(self, seat: int, request: Request) -> bool:
        match request:
            case requests.GoOn():
                return self._end_wait(seat)
            case requests.Peek(uncover) if self._may_peek(seat):
                (self._uncovered.add if uncover else self._uncovered.discard)(seat)
            case requests.UseOwnScreen(own) if self._secrecy.brings_screens:
                (self._own_screens.add if own else self._own_screens.discard)(seat)
            case requests.ChangeSecrecy(secrecy) if seat == self._host():
                self.notes[_SECRET] = secrecy.value
                if not secrecy.brings_screens:
                    self._own_screens.clear()
            case requests.ChangeDevices() if seat == self._host():
                self._waited.pop(Wait.DEVICES, None)
            case _:
                return False
        return True

    def _end_wait(self, seat: int) -> bool:
        view, wait = self._game, self._wait()
        is_up = any(seat in team.members for team in view.teams_up)
        if wait is None or not (is_up or seat == self._host()):
            return False
        needs_roles = wait in (Wait.HAND_OVER, Wait.DEVICES)
        if needs_roles and any(team.architect is None for team in view.teams_up):
            return False
        if wait is Wait.HAND_OVER:
            self.notes[_HAND_OVER] = self._turn
        else:
            self._waited[wait] = view.round
        return True

    def _clocks_stop(self) -> bool:
        view = self._game
        # The sand waits for a printed card, since one that chance picked would be in no hand.
        choosing = view.phase is Phase.ROLES and not all(team.ready for team in view.teams_up)
        typing = choosing and self._secrecy.is_on_paper(view.setup.duo)
        return typing or self._hands_rest or self._wait() is not None

    def _only_computers_play(self) -> bool:
        view = self._game
        if view.phase is Phase.ROLES:
            return all(team.ready for team in view.teams_up)
        if view.phase in BUILDING:
            return all(team.is_finished for team in view.teams_up)
        return view.picker in view.computers

    def _skips_unasked(self) -> bool:
        """People watch computers pick partners, and one rival finish, but nothing else."""
        view = self._game
        if view.phase not in AT_WORK or not self._only_computers_play():
            return False
        if not view.teams_up:
            return view.in_turns
        return view.phase is Phase.ROLES or len(view.teams_up) > 1

    def _move_on(self) -> None:
        view = self._game
        if self.mode == "party" and view.phase is Phase.RULE and len(view.names) == FEWEST_SEATS:
            self._referee.act(self._host(), actions.Proceed())  # there is nobody to pick

    def _progress(self, entry: Entry) -> Iterator[MatchEvent]:
        view, before = self._game, self._phase
        self._phase = view.phase
        if view.phase is before or self.mode == "warm-up":
            return
        if view.phase is Phase.CHECK:
            for index, team in enumerate(view.teams):
                if people := [view.names[n] for n in team.members if n in view.setup.people]:
                    yield Attempted(people, self._attempt(index, entry.at))
        if view.phase is Phase.OVER and view.setup.duo:
            best = Best(view.totals[0], entry.at, self.record())
            yield Scored(pair_of(view.setup), duo_contest(view.setup), best)

    def _attempt(self, team: int, now: float) -> Attempt:
        view = self._game
        verdict = view.verdicts[team]
        ended = view.runs[team].seconds if view.runs else now - (view.build_started or 0)
        seconds = ended if verdict.done_at is None else verdict.done_at
        bricks, support = len(verdict.structure), view.setup.support
        return Attempt(
            verdict.card, self.mode, seconds, verdict.matches, bricks=bricks, support=support
        )


def pair_of(setup: PartySetup) -> tuple[str, ...]:
    """Return the names of the two players of the two-player game."""
    return tuple(setup.seats[seat].name for seat in DUO_TEAMS[0])


def duo_contest(setup: PartySetup) -> str:
    """Name the games whose scores can be compared with this one's."""
    return f"duo {setup.rounds} {setup.seats[DUO_TEAMS[1][0]].computer}"


def _resting(team: TeamView) -> TeamView:
    table = team.table and replace(team.table, open=False, can_undo=False, can_redo=False)
    return replace(team, table=table)


def _secrecy_of(record: Record, usual: Secrecy | None) -> Secrecy:
    """Choose among the ways that fit the set-up: the usual one, or else the plainest."""
    assert isinstance(record.setup, PartyDeal)
    setup = record.setup.options
    fitting = [
        way
        for way in Secrecy
        if way.shares_screen == setup.shared_screen
        and (setup.duo or way.brings_screens == setup.own_screens)
    ]
    if any(isinstance(entry.action, actions.PlayPrinted) for entry in record.actions):
        return Secrecy.PRINTED
    return usual if usual in fitting else next(iter(fitting), Secrecy.PHONE)
