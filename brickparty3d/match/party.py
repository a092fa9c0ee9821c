"""Runs the two-player game and the party: hand-overs, peeks and the computers' waits."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Self, cast

from msgspec.structs import replace

from brickparty3d.bricks.card import Card
from brickparty3d.cards.supply import Supply
from brickparty3d.match.events import Attempted, MatchEvent, Scored
from brickparty3d.match.match import Match
from brickparty3d.match.own_screens import OwnScreens
from brickparty3d.match.party_progress import attempt_of, duo_contest, pair_of
from brickparty3d.match.peeks import Peeks
from brickparty3d.match.recent_form import form_in
from brickparty3d.match.secrecy_note import noted_secrecy, resumed_secrecy, secrecy_note
from brickparty3d.match.sidelines import unplayed, waits_for_a_role
from brickparty3d.match.team_views import as_seen, resting
from brickparty3d.match.waits import Waits
from brickparty3d.protocol import actions, requests
from brickparty3d.protocol.actions import Action
from brickparty3d.protocol.record import Entry, PartyDeal, Record
from brickparty3d.protocol.refusal import Reason, Refusal
from brickparty3d.protocol.requests import Request
from brickparty3d.protocol.result import Result
from brickparty3d.protocol.seat import SeatHandle
from brickparty3d.protocol.secrecy import Secrecy
from brickparty3d.protocol.setup import FEWEST_SEATS, HOST_SEAT, PartySetup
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
from brickparty3d.storage.progress import Best

# The notes of a saved game.
_DECK, _LOOKED = "deck", "looked"


class PartyMatch(Match[PublicView]):
    """Keeps cards face down on a shared screen, and stops the clocks while people get ready."""

    def __init__(
        self, clock: Clock, start: Callable[[Clock], Referee[PartyView]], notes: Mapping[str, str]
    ) -> None:
        super().__init__(clock, start, notes)
        self._own_screens = OwnScreens(self.notes, self._game.setup.browsers)
        self._logged_browsers: tuple[int, ...] = ()
        for entry in self.record().actions:
            if isinstance(entry.action, actions.BringBrowsers):
                self._logged_browsers = entry.action.seats
        self._mouse_users: set[int] = set()
        self._peeks = Peeks(lambda: self._room_clock.now)
        self._seen_hands: set[tuple[int, int]] = set()  # as a round and a seat
        self._phase = self._game.phase
        self._waits = Waits(self.notes, self._game)

    @classmethod
    def start(
        cls,
        clock: Clock,
        setup: PartySetup,
        supply: Supply,
        seed: int,
        secrecy: Secrecy,
        form: Mapping[str, str] = {},
    ) -> Self:
        """Deal a game. `form` is the note that `party_form` makes."""
        notes = {**secrecy_note(secrecy), _DECK: supply.deck, **form}
        return cls(clock, partial(start_party, setup, supply, seed, form=form_in(notes)), notes)

    @classmethod
    def warm_up(cls, clock: Clock, card: Card) -> Self:
        return cls(clock, partial(start_warm_up, card), secrecy_note(Secrecy.DIVIDER))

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
        notes = {**notes, **secrecy_note(resumed_secrecy(record, notes, usual))}
        return cls(clock, partial(resume_party, record, seed, form=form_in(notes)), notes)

    @property
    def deck(self) -> str | None:
        """Return the deck that was dealt from. The first release did not note a party's."""
        return self.notes.get(_DECK)

    @property
    def false_alarm(self) -> bool:
        return bool(self._game.false_alarm)

    def seat(self, number: int) -> SeatHandle[PartyView]:
        return cast("SeatHandle[PartyView]", super().seat(number))

    def tick(self) -> float:
        if self._peeks.count_down():
            self._seen_hands.update((self._game.round, seat) for seat in self._peeks.uncovered)
            self._changed()
        return super().tick()

    def pause(self, why: str) -> None:
        super().pause(why)
        self._peeks.cover(lambda seat: True)
        self._changed()

    def summary(self) -> Summary:
        view = self._game
        step, over = view.round + 1, view.phase is Phase.OVER
        return Summary(
            view.names, view.setup.people, over, step, view.rounds, view.totals, view.winners
        )

    @property
    def _secrecy(self) -> Secrecy:
        way, view = noted_secrecy(self.notes), self._game
        assert way is not None
        if way is Secrecy.PRINTED and view.setup.world:
            return Secrecy.PEEK  # A world's race deals its own hands, which are not on paper.
        is_a_pair = view.setup.duo or view.plot
        return Secrecy.PHONE if way is Secrecy.FRIEND and not is_a_pair else way

    def _wait(self) -> Wait | None:
        """Return what the game must wait for before its clocks run, if anything."""
        return self._waits.due(self._game) if self.mode == "party" else None

    def _is_face_down(self, seat: int) -> bool:
        if self._secrecy is Secrecy.FRIEND and seat == HOST_SEAT:
            return False
        is_shared = self._secrecy.shares_screen and seat not in self._own_screens.seats
        # A computer builder cannot look at the screen.
        types = any(
            team.architect == seat and self._game.is_typed(team) for team in self._game.teams
        )
        return is_shared and seat in self._game.setup.people and not types

    def _may_peek(self, seat: int) -> bool:
        view = self._game
        at_work = (team for team in view.teams_up if not team.is_finished)
        describes = view.phase in AT_WORK and any(team.architect == seat for team in at_work)
        on_paper = self._secrecy.is_on_paper and not view.plot
        halted = self._wait() or view.false_alarm
        return describes and self._is_face_down(seat) and not on_paper and not halted

    def _look_of(self, seat: int) -> str:
        """Name a seat's first look at this round's card, for the note of those that are over."""
        return f"{self._game.round}:{seat}"

    def _pays(self, seat: int) -> bool:
        """Say whether the clocks go on while this architect looks."""
        had_a_look = self._look_of(seat) in self.notes.get(_LOOKED, "").split()
        return had_a_look and not self._game.setup.free_peeks

    @property
    def _look_stops_clocks(self) -> bool:
        return self._game.phase in BUILDING and not all(map(self._pays, self._peeks.looking))

    def _rests(self, team: TeamView) -> bool:
        """Say whether a team's builder must wait. With the clocks stopped, every builder must."""
        looks = team.architect in self._peeks.looking and self._game.phase in BUILDING
        return looks or self._look_stops_clocks

    def _choice_stops_clocks(self, team: TeamView) -> bool:
        view, seat = self._game, team.architect
        if view.phase is not Phase.ROLES or team.ready or seat is None:
            return False
        # The sand waits for a printed card, since one that chance picked would be in no hand.
        if self._secrecy.is_on_paper and not any(n in view.computers for n in team.members):
            return True
        unseen = (view.round, seat) not in self._seen_hands
        return self._may_peek(seat) and (unseen or seat in self._peeks.looking)

    def _cover(self, seat: int) -> None:
        if seat in self._peeks.uncovered and self._game.phase in BUILDING and not self._pays(seat):
            looks = {*self.notes.get(_LOOKED, "").split(), self._look_of(seat)}
            self.notes[_LOOKED] = " ".join(sorted(looks))
        self._peeks.cover(lambda other: other == seat)

    def _changed(self) -> None:
        self._peeks.cover(lambda seat: not self._may_peek(seat))
        super()._changed()

    def _next_count(self) -> float:
        return self._peeks.next_count()

    def _make_view(self, seat: int | None) -> PublicView:
        view: PublicView = super()._make_view(seat)
        view = replace(view, teams=tuple(map(self._with_headway, view.teams)))
        view = replace(
            view,
            waits_for=self._wait(),
            secrecy=self._secrecy,
            own_screens=self._own_screens.seats,
            browser_builders=self._own_screens.builders,
            mouse_users=tuple(sorted(self._mouse_users)),
            peeking=self._peeks.uncovered,
            warnings=self._peeks.warnings,
            paying=tuple(filter(self._pays, view.setup.people)),
            teams=tuple(resting(team) if self._rests(team) else team for team in view.teams),
        )
        if any(map(view.is_concealed, view.teams)):
            view = replace(view, teams=tuple(as_seen(view, team, seat) for team in view.teams))
        if not isinstance(view, PartyView):
            return view
        if view.seat in view.own_screens:
            view = self._with_sidelines(view)
        feels = view.effects.blinds_builder and seat in view.browser_builders
        if feels and view.team is not None and seat == view.own_team.builder:
            team = self._game.teams[view.team]
            view = replace(view, felt=(resting(team) if self._rests(team) else team).table)
        if self._is_face_down(view.seat) and view.seat not in view.peeking:
            return replace(view, hand=(), card=None, covered=True)
        return replace(view, hand=()) if view.waits_for else view  # it is seen only on the sand

    def _with_sidelines(self, view: PartyView) -> PartyView:
        """Add the cards that a seat may see while it does not play: its own, or as the judge."""
        if view.seat == view.judge and view.phase in BUILDING:
            seats = (team.architect if team.playing else None for team in view.teams)
            cards = (None if seat is None else self._referee.view(seat).card for seat in seats)
            return replace(view, judged=tuple(cards))
        if not waits_for_a_role(view):
            return view
        deal, result = cast(PartyDeal, self.record().setup), cast(Result, self.result())
        return replace(view, kept=unplayed(deal, result, view.seat))

    def _with_headway(self, team: TeamView) -> TeamView:
        return replace(team, headway=self._referee.headway(team.architect))

    def _host(self) -> int:
        """Return the leader, or the next person clockwise from a computer that leads."""
        view = self._game
        seats = view.setup.people or (view.leader,)
        return min(seats, key=lambda seat: (seat - view.leader) % len(view.names))

    def _objection(self, seat: int, action: Action) -> Reason | None:
        if isinstance(action, actions.PutBack | actions.NameArchitect):
            return None
        if isinstance(action, actions.CallFoul) and self._game.judge not in (None, seat):
            return Reason.ONLY_JUDGE_CALLS
        if self._wait():
            return Reason.CLOCKS_STOPPED
        rests = any(self._rests(team) for team in self._game.teams if seat in team.members)
        if rests and isinstance(action, actions.TableAction | actions.Done):
            many = len(self._game.teams_up) > 1
            return Reason.CARDS_UNCOVERED if many else Reason.CARD_UNCOVERED
        covered = isinstance(action, actions.PickCard) and self.seat(seat).view.covered
        return Reason.CARD_COVERED if covered else None

    def _play(self, seat: int, action: Action) -> Refusal | None:
        if isinstance(action, actions.BringBrowsers):
            return Refusal(Reason.NOT_NOW)
        if isinstance(action, actions.Proceed | actions.PickPartner):
            self._log_browsers()
        return super()._play(seat, action)

    def _log_browsers(self) -> None:
        """Tell the rules who needs no device, before they decide whether teams take turns."""
        seats = self._own_screens.builders
        if self._game.setup.devices is None or seats == self._logged_browsers:
            return
        if not self._referee.act(self._host(), actions.BringBrowsers(seats)):
            self._logged_browsers = seats

    def _grant(self, seat: int, request: Request) -> bool | Reason:
        match request:
            case requests.GoOn():
                return self._end_wait(seat)
            case requests.Peek(True, by_mouse) if self._may_peek(seat):
                if by_mouse and not (seat in self._mouse_users and len(self._game.teams_up) > 1):
                    return Reason.BUILDERS_MOUSE
                self._peeks.ask(seat)
            case requests.Peek(False) if self._may_peek(seat):
                self._cover(seat)
            case requests.UseMouse(own):
                (self._mouse_users.add if own else self._mouse_users.discard)(seat)
            case requests.UseOwnScreen(own) if self._secrecy.brings_screens:
                self._own_screens.use(seat, own)
            case requests.BuildOnOwnScreen(own) if own or self._secrecy is not Secrecy.FRIEND:
                self._own_screens.build_on(seat, own)
                self._referee.act(seat, actions.PutBack())  # refused for an empty hand
            case requests.ChangeSecrecy(secrecy) if seat == self._host():
                before = self._secrecy
                self.notes.update(secrecy_note(secrecy))
                if self._secrecy is not before:
                    self._own_screens.clear()
            case requests.ChangeDevices() if seat == self._host():
                self._waits.ask_for_devices_again()
            case _:
                return False
        return True

    def _end_wait(self, seat: int) -> bool:
        view, wait = self._game, self._wait()
        is_up = any(seat in team.members for team in view.teams_up)
        return wait is not None and (is_up or seat == self._host()) and self._waits.end(wait, view)

    def _clocks_stop(self) -> bool:
        choosing = any(map(self._choice_stops_clocks, self._game.teams_up))
        return choosing or self._look_stops_clocks or self._wait() is not None

    def _only_computers_play(self) -> bool:
        view = self._game
        if view.phase is Phase.ROLES:
            return all(team.ready for team in view.teams_up)
        if view.phase in BUILDING:
            finished = (team.is_finished and not team.grace for team in view.teams_up)
            return bool(view.false_alarm) or all(finished)
        return view.picker in view.computers

    @property
    def chase(self) -> bool:
        view = self._game
        if view.phase is not Phase.LAST_SECONDS or view.in_turns or view.false_alarm:
            return False
        return view.teams_up == [view.teams[view.fastest or 0]] and self._only_computers_play()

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
            self._play(self._host(), actions.Proceed())  # there is nobody to pick

    def _progress(self, entry: Entry) -> Iterator[MatchEvent]:
        view, before = self._game, self._phase
        self._phase = view.phase
        if view.phase is before or self.mode == "warm-up":
            return
        if view.phase is Phase.CHECK:
            for index, team in enumerate(view.teams):
                if people := [view.names[n] for n in team.members if n in view.setup.people]:
                    yield Attempted(people, attempt_of(view, index, self.mode, entry.at))
        if view.phase is Phase.OVER and view.setup.duo:
            best = Best(view.totals[0], entry.at, self.record())
            yield Scored(pair_of(view.setup), duo_contest(view.setup), best)
