"""A party: which stage is shown when, and the hand-overs between teams."""

from collections import Counter
from collections.abc import Hashable
from functools import partial

from brickparty3d.cards.supply import Supply
from brickparty3d.modes.party.picking import Picking
from brickparty3d.modes.party.score_piles import ScorePiles
from brickparty3d.modes.party.stages import playing_stage
from brickparty3d.modes.party.taking_places import TakingPlaces
from brickparty3d.play.architect.computer_architect import QUESTION_KEYS
from brickparty3d.play.replay.race_replay import RaceReplay, team_runners
from brickparty3d.play.results.public_seat import PublicSeat
from brickparty3d.play.results.standings import final_count, seat_standings, winners_line
from brickparty3d.play.services import Services
from brickparty3d.play.stage.device_assignment import Seating
from brickparty3d.play.stage.game_screen import Keys
from brickparty3d.play.teams.all_at_once import AllAtOnce
from brickparty3d.play.teams.check import team_check
from brickparty3d.play.teams.curtain import Curtain
from brickparty3d.play.teams.game_screen import TeamGame
from brickparty3d.play.widgets.bubbles import question_words
from brickparty3d.protocol.actions import NameArchitect
from brickparty3d.protocol.record import Record
from brickparty3d.protocol.result import Result
from brickparty3d.protocol.setup import FEWEST_SEATS, PartySetup
from brickparty3d.protocol.views import AT_WORK, Phase, TeamView
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.rect import Point
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.screen import Screen

_HAND_OVER = "hand-over"  # a reason to pause, and the note of the last one that was made


class Party(TeamGame):
    def __init__(self, services: Services, setup: PartySetup, source: Supply | Record) -> None:
        super().__init__(services, setup, source)
        # The rounds whose teams, and whose race, everyone has had a look at.
        self._introduced = self._raced = -1
        # Who has which device is not saved, so a game that is continued asks again.
        self._seating, self._seated = Seating(services.nav.devices), -1
        if self.view.phase not in (Phase.RULE, Phase.TEAMS):
            self._introduced = self.view.round
        self.referee.subscribe(lambda _: self._keep_time())

    def summary(self) -> tuple[str, str]:
        view = self.view
        people = [name for seat, name in enumerate(view.names) if seat not in view.computers]
        names = ", ".join(people or view.names)
        players = names if len(names) <= 24 else f"{len(view.names)} players"
        if view.phase is Phase.OVER:
            return players, winners_line(view)
        return players, f"Round {view.round + 1} of {view.rounds}"

    def update(self, moment: Moment) -> None:
        if self.view.phase is Phase.RULE and len(self.view.names) == FEWEST_SEATS:
            self._introduced = self.view.round  # there is nobody to pick
            self._proceed()
        self.match.skip_while(self._computers_run_unseen)
        self._keep_time()
        super().update(moment)

    def stage_key(self) -> Hashable:
        view = self.view
        if self._at_the_table:
            return view.round
        if view.phase in AT_WORK:
            return self._turn, self._handing_over, tuple(team.architect for team in view.teams_up)
        return view.round, view.phase, self._raced

    def new_stage(self) -> Screen:
        services, view = self.services, self.view
        if self._at_the_table:
            return Picking(services, self.match, self._leave_the_table)
        if self._handing_over and self._at_once:
            roles = [self._roles_offered(team) for team in view.teams_up]
            return TakingPlaces(services, view, self._seating, roles, self._take_places)
        if self._handing_over:
            team = next((t for t in view.teams_up if t.architect is None), view.teams_up[0])
            return Curtain(services, view, self._roles_offered(team), self._take_over)
        match view.phase:
            case Phase.CHECK if len(view.runs) > 1 and self._raced != view.round:
                return RaceReplay(services, team_runners(view), view.runs, self._end_the_race)
            case Phase.CHECK:
                return team_check(services, PublicSeat(self.match))
            case Phase.SCORE:
                return ScorePiles(services, view, self._proceed)
            case Phase.OVER:
                return final_count(services, seat_standings(view), self._again)
        return playing_stage(services, self.match, self._seating)

    def pause_button_at(self, page: Page) -> Point:
        if isinstance(stage := self.stage, AllAtOnce):
            return stage.pause_button_at(page.rect)
        return super().pause_button_at(page)

    def pause_choices(self) -> dict[str, Act]:
        choices, voice = super().pause_choices(), self.services.settings.voice
        if self._at_once:
            choices["Change devices"] = partial(setattr, self, "_seated", -1)
        if self._setup.mixed:
            label = f"Turn the voice {'off' if voice else 'on'}"
            choices[label] = partial(self.services.remember, voice=not voice)
        return choices

    def pause_keys(self) -> Keys | None:
        if self.has_secrets:
            return None
        # Questions share keys, so only those that the rule card allows are listed.
        people = (seat for seat in range(len(self.view.names)) if seat not in self.view.computers)
        allowed = [question for seat in people for question in self.referee.view(seat).questions]
        asked = [(QUESTION_KEYS[question].key, question_words(question)) for question in allowed]
        return ("Asking the computer", asked) if asked else ("Party", [(Control.DONE.key, "Go on")])

    @property
    def _at_the_table(self) -> bool:
        view = self.view
        just_paired = view.phase is Phase.ROLES and self._introduced != view.round
        return just_paired or view.phase in (Phase.RULE, Phase.TEAMS)

    @property
    def _at_once(self) -> bool:
        """Several teams of people share the screen."""
        return self.view.phase in AT_WORK and len(self.view.teams_up) > 1

    @property
    def _turn(self) -> str:
        return f"{self.view.round} {[team.members for team in self.view.teams_up]}"

    @property
    def _handing_over(self) -> bool:
        view = self.view
        if self._at_once:
            return self._seated != view.round
        # One who plays alone hands nothing over, and has seen the rule card at the table.
        alone = len(view.names) - 1 == len(view.computers) > 1
        waiting = view.phase is Phase.ROLES and bool(view.teams_up) and not alone
        return waiting and self.match.notes.get(_HAND_OVER) != self._turn

    def _keep_time(self) -> None:
        """No sand runs while people look at the teams or change places."""
        stopped = self._handing_over or (self.view.phase is Phase.ROLES and self._at_the_table)
        (self.referee.pause if stopped else self.referee.resume)(_HAND_OVER)

    def _computers_run_unseen(self) -> bool:
        view = self.view
        return view.in_turns and view.phase in AT_WORK and not view.teams_up

    def _leave_the_table(self) -> None:
        self._introduced = self.view.round
        self._keep_time()
        self.match.skip_while(self._computers_run_unseen)

    def _roles_offered(self, team: TeamView) -> tuple[int, int]:
        """The architect, then the builder. Whoever has described less is offered the card."""
        if team.architect is not None and team.builder is not None:
            return team.architect, team.builder
        result = self.referee.result()
        assert isinstance(result, Result)
        described = Counter(t.architect for played in result.rounds for t in played.teams)
        architect, builder = sorted(team.members, key=described.__getitem__)
        return architect, builder

    def _take_over(self, architect: int) -> None:
        self.referee.act(architect, NameArchitect(architect))
        if all(team.architect is not None for team in self.view.teams_up):
            self.match.notes[_HAND_OVER] = self._turn
        self._keep_time()

    def _take_places(self, architects: list[int]) -> None:
        for architect in architects:
            self.referee.act(architect, NameArchitect(architect))
        self._seated = self.view.round
        self._keep_time()

    def _end_the_race(self) -> None:
        self._raced = self.view.round
