"""Defines the base of the screens of the two-player game and of the party."""

from collections.abc import Callable, Hashable, Iterable
from functools import partial
from typing import Self

from msgspec.structs import replace

from brickparty3d.cards.checked_decks import is_slow_to_load
from brickparty3d.cards.supply import MIXED, Supply
from brickparty3d.errors import PlainError
from brickparty3d.match.party import PartyMatch
from brickparty3d.match.recent_form import party_form
from brickparty3d.play.architect.computer_architect import ComputerArchitect
from brickparty3d.play.architect.person import PersonArchitect
from brickparty3d.play.architect.printed_card import PrintedArchitect
from brickparty3d.play.decks.checking import CheckDeck
from brickparty3d.play.describing.to_a_friend import WritingArchitect
from brickparty3d.play.replay.arena import Arena
from brickparty3d.play.results.entry import RevealEntry
from brickparty3d.play.results.podium import Standing
from brickparty3d.play.rivals.board import RivalsBoard
from brickparty3d.play.secrecy.card_display import PHONES_NOTE, CardDisplay
from brickparty3d.play.secrecy.methods import METHODS, open_display
from brickparty3d.play.secrecy.picker import SecrecyPicker
from brickparty3d.play.services import Services
from brickparty3d.play.stage.build_stage import BuildStage
from brickparty3d.play.stage.computers_finish import Chase, Side, team_sides
from brickparty3d.play.stage.device_assignment import Seating
from brickparty3d.play.stage.game_screen import GameScreen
from brickparty3d.play.stage.legend import KeyGroup
from brickparty3d.play.stage.race_music import race_music
from brickparty3d.play.step_by_step import (
    STEP_BY_STEP,
    games_finished,
    supply_for,
    wants_gentle_rules,
)
from brickparty3d.play.teams.arena import team_arena
from brickparty3d.play.teams.check import team_entries, team_standings
from brickparty3d.play.teams.many_teams import ManyTeamsSurround
from brickparty3d.play.teams.one_team import OneTeamSurround
from brickparty3d.play.teams.pause import give_up_choices, team_legend
from brickparty3d.play.teams.rivals import computer_teams
from brickparty3d.play.teams.station import TeamStation
from brickparty3d.play.teams.surround import TeamSurround
from brickparty3d.play.teams.typed_station import TypedStation
from brickparty3d.play.teams.watched_station import WatchedStation
from brickparty3d.protocol import requests
from brickparty3d.protocol.actions import NameArchitect, TakeSeat
from brickparty3d.protocol.record import Record
from brickparty3d.protocol.secrecy import Secrecy
from brickparty3d.protocol.setup import PartySetup
from brickparty3d.protocol.views import Phase, PublicView, TeamView, Wait
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.orbit_camera import View
from brickparty3d.storage.games import SavedGame
from brickparty3d.text.catalogue import tr
from brickparty3d.ui.devices import MOUSE
from brickparty3d.ui.page import Page
from brickparty3d.ui.screen import Screen
from brickparty3d.ui.sounds import Music
from brickparty3d.ui.widgets.buttons import Choice


class TeamScreen(GameScreen[PublicView]):
    """Runs a game of teams: it keeps the cards secret, and makes the stage on which they build."""

    match: PartyMatch
    set_up: Callable[[], Screen] | None = None  # the one that this game came from

    def __init__(
        self,
        services: Services,
        match: PartyMatch,
        display: CardDisplay | None = None,
        saved: bool = True,
    ) -> None:
        """A `display` is taken over from the game before, so that phones stay in their seats."""
        super().__init__(services, match, saved)
        self.seats = {number: match.seat(number) for number in self.view.setup.people}
        self.seating = Seating(self.nav.devices)
        self.display = display or CardDisplay(services)

    @classmethod
    def start(
        cls, services: Services, setup: PartySetup, deck: str | Supply, way: Secrecy | None = None
    ) -> Self:
        """Deal a new game, which keeps its secret in this way, or else as the settings say."""
        return cls(services, _new_match(services, setup, deck, way or services.secrecy))

    @classmethod
    def resumed(cls, services: Services, record: Record, notes: dict[str, str]) -> Self:
        clock, usual = services.nav.clock, services.settings.secret
        return cls(services, PartyMatch.resumed(clock, record, notes, services.seed(), usual))

    @property
    def has_secrets(self) -> bool:
        """Only a person describes to a person, so one who plays alone has nothing to hide."""
        return len(self.seats) > 1

    @property
    def builds_solids(self) -> bool:
        """Everyone knows the deck, so this gives no card away."""
        return self.match.deck == "solids"

    @property
    def builds_walls(self) -> bool:
        return self.match.deck == "walls"

    @property
    def teams_here(self) -> list[TeamView]:
        """Return the teams that are up, and that have someone who plays in this window."""
        view = self.view
        teams = view.teams_up
        if len(teams) == 1 and view.is_typed(teams[0]):
            return teams  # The computer's thought is worth the whole window.
        return [
            team for team in teams if not all(_plays_elsewhere(view, team, n) for n in team.members)
        ]

    @property
    def places(self) -> Hashable:
        """Return something that changes when anyone moves between a browser and this window."""
        return tuple(
            (team.members, team.builder in self.view.browser_builders) for team in self.teams_here
        )

    def work_stage(self) -> Screen:
        """Make the stage on which the teams that are up choose and build, or else are watched."""
        if teams := self.teams_here:
            return self.build_stage(teams)
        return Arena(self.services, self.public, lambda: team_arena(self.public, self.display))

    def update(self, moment: Moment) -> None:
        self._open_display()
        self.display.follow(self)
        moment.wake_in(self.display.due_in)
        if self.nav.screen is self:
            self._note_the_mouse()
            super().update(moment)

    def draw(self, page: Page) -> None:
        super().draw(page)
        self.display.draw_over(page)

    def carry_on(self, game: SavedGame) -> None:
        if PHONES_NOTE in self.notes and self.view.secrecy.brings_screens:
            self._open_display()  # The phones return during the pause, and one of them can end it.
            self.display.adopt(self)
        super().carry_on(game)

    def _open_display(self) -> None:
        if self.has_secrets and self.display.secrecy is not self.view.secrecy:
            self.display.close()
            self.display = open_display(self.services, self.view.secrecy, self.notes)
        self.display.printed_deck = self._printed_deck

    @property
    def needs_focus(self) -> bool:
        """A game goes on out of focus if everyone who may hold a card has it on a phone."""
        view = self.view
        teams = (t.members if t.architect is None else [t.architect] for t in view.teams_up)
        holders = {seat for team in teams for seat in team if seat in self.seats}
        if view.secrecy is Secrecy.FRIEND:
            return False  # The call to the friend is in another window.
        return not view.own_screens or not holders <= set(view.own_screens)

    def take_seat(self, seat: int, action: TakeSeat) -> bool:
        """Seat a latecomer in a computer's place, and return whether the rules let them."""
        handle = self.match.seat(seat)
        if taken := not handle.act(action):
            self.seats[seat] = handle
        return taken

    def entries(self) -> list[RevealEntry]:
        return team_entries(self.view)

    def standings(self) -> list[Standing]:
        return team_standings(self.view)

    def false_alarm_sides(self) -> list[Side]:
        return team_sides(self.view)

    def cast(self) -> list[str]:
        setup = self.view.setup
        return [setup.characters[seat] for seat in setup.people]

    def music(self) -> Music:
        view = self.view
        if view.waits_for:
            return Music.RACE if view.waits_for is Wait.RACE else Music.CALM
        if len(view.teams) == 1 and not view.sand and view.phase is not Phase.OVER:
            return Music.CALM  # there is nobody to race
        return race_music(view.phase, view.sand, self.public.now)

    def build_stage(
        self, teams: Iterable[TeamView], surround: type[TeamSurround] = OneTeamSurround
    ) -> BuildStage:
        """Make the stage for some teams, once their architects are named."""
        # A third table is the widest, and so the best for a computer's words.
        teams = sorted(teams, key=lambda team: team.architect in self.view.computers)
        stations = list(map(self._station, teams))
        surround = ManyTeamsSurround if len(teams) > 1 else surround
        around = surround(self.services, self.public, stations, lambda: self.display, self.seating)
        return BuildStage(self.services, stations, around, self.seating)

    def chase(self) -> Chase:
        board = RivalsBoard(self.services, self.public, computer_teams)
        skip = partial(self.public.act, requests.SkipWait())
        return Chase(self.services, self.public, board, skip)

    def name_architects(self, architects: Iterable[int]) -> None:
        for seat in architects:
            [team] = (team for team in self.view.teams if seat in team.members)
            # A computer is named by its partner.
            people = [member for member in (seat, *team.members) if member in self.seats]
            if people and seat != team.architect:
                self.seats[people[0]].act(NameArchitect(seat))

    def pause_choices(self) -> list[Choice]:
        swap = partial(self.services.remember, swap_sides=not self.services.settings.swap_sides)
        choices = []
        if self.has_secrets:
            secret = tr("Secret: {way}", way=tr(METHODS[self.view.secrecy].title))
            choices = [Choice("secret", secret, self.choose_secrecy), *self.display.pause_choices()]
        if self.set_up and not self.match.record().actions:
            back = partial(self._leave_for, self.set_up)
            choices.insert(0, Choice("set-up", tr("Players and options"), back))
        if self.view.setup.mixed:
            voice = self.services.settings.voice
            label = tr("Turn the voice off") if voice else tr("Turn the voice on")
            choices.append(Choice("voice", label, partial(self.services.remember, voice=not voice)))
        return [*choices, Choice("swap-sides", tr("Swap sides"), swap)]

    def confirmed_choices(self) -> list[Choice]:
        return give_up_choices(self.view, self.seats)

    def legend(self) -> list[KeyGroup]:
        return team_legend(self.view, self.seats) or super().legend()

    def _leave_for(self, screen: Callable[[], Screen]) -> None:
        self.nav.leave_game()
        self.nav.show(screen())

    def choose_secrecy(self) -> None:
        def choose(secrecy: Secrecy) -> None:
            self.public.act(requests.ChangeSecrecy(secrecy))
            self.resume()

        self.step_aside(
            lambda resume: SecrecyPicker(self.services, self.view.secrecy, choose, resume)
        )

    def play_again(self, setup: PartySetup | None = None) -> None:
        services, view = self.services, self.view
        setup = setup or view.setup
        finished = games_finished(services, setup.seats)
        setup = replace(setup, gentle_rules=wants_gentle_rules(services.settings, finished))
        deck = STEP_BY_STEP if STEP_BY_STEP in self.match.notes else self._deck
        if is_slow_to_load(deck):  # The game was continued from an earlier run.
            again = partial(self.play_again, setup)
            self.nav.show(CheckDeck(services, deck, lambda ready: again() if ready else None))
            return
        try:
            match = _new_match(services, setup, deck, view.secrecy)
        except PlainError as error:
            self.nav.warn(str(error))
        else:
            if setup.duo and setup.rival_team:
                services.remember(rival_team=setup.rival_team)
            game = type(self)(services, match, self.display)
            game.set_up = self.set_up
            self.nav.show(game)

    @property
    def _deck(self) -> str:
        return self.match.deck or self.services.deck or self.services.settings.deck

    @property
    def _printed_deck(self) -> str:
        """Step by step may deal only walls, but a hand on paper can hold solids too."""
        return MIXED if STEP_BY_STEP in self.match.notes else self._deck

    def _note_the_mouse(self) -> None:
        """Tell the match which architects hold the mouse, since no other may uncover with it."""
        teams = self.view.teams_up
        architects = [team.architect for team in teams] if len(teams) > 1 else []
        for number, seat in self.seats.items():
            own = number in architects and self.seating[number] == MOUSE
            if own != (number in self.view.mouse_users):
                seat.act(requests.UseMouse(own))

    def _station(self, team: TeamView) -> TeamStation:
        assert team.architect is not None and team.builder is not None
        if self.view.is_typed(team):
            architect = self.seats[team.architect]
            return TypedStation(self.services, self.public, architect, lambda: self.display)
        services, builder = self.services, self.match.seat(team.builder)
        kind = WatchedStation if team.builder in self.view.browser_builders else TeamStation
        station = kind(services, self.public, builder, lambda: self.display)
        station.builder.controller.builds_a_wall = self.builds_walls
        if self.builds_solids:
            station.builder.controller.camera.choose(View.SOLID)
        if team.architect in self.view.computers and team.builder in self.seats:
            station.describer = ComputerArchitect(builder, station.builder.controller, services)
            station.builder.names_the_sides = len(self.view.teams_up) == 1
            return station
        architect = self.match.seat(team.architect)
        if self.view.is_on_paper:
            deck = self._printed_deck
            station.describer = PrintedArchitect(architect, self.nav, services.speaker, deck)
        elif self.view.types_to_a_friend and team.builder in self.view.browser_builders:
            station.describer = WritingArchitect(services, architect)
        else:
            station.describer = PersonArchitect(architect, self.nav, services.speaker)
        return station


def _plays_elsewhere(view: PublicView, team: TeamView, seat: int) -> bool:
    """Say whether a member of a team does their part without the game's window."""
    elsewhere = view.own_screens if seat == team.architect else view.browser_builders
    return seat in elsewhere or seat in view.computers


def _new_match(
    services: Services, setup: PartySetup, deck: str | Supply, way: Secrecy
) -> PartyMatch:
    supply = supply_for(services, setup, deck, way) if isinstance(deck, str) else deck
    form = party_form(services.library, setup)
    match = PartyMatch.start(services.nav.clock, setup, supply, services.seed(), way, form)
    if deck == STEP_BY_STEP:
        match.notes[STEP_BY_STEP] = "yes"  # The game after this one takes the next step.
    return match
