"""What the two-player game and the party share."""

from collections.abc import Hashable
from functools import partial
from typing import Self

from brickparty3d.cards.supply import Supply, load_supply
from brickparty3d.errors import PlainError
from brickparty3d.match.match import Match
from brickparty3d.play.services import Services
from brickparty3d.play.stage.game_screen import GameScreen, NoWayBack
from brickparty3d.play.teams.build_view import BuildView
from brickparty3d.protocol.actions import GiveUp, Proceed
from brickparty3d.protocol.record import PartyDeal, Record
from brickparty3d.protocol.setup import PartySetup
from brickparty3d.protocol.views import AT_WORK, PartyView
from brickparty3d.referee.party import resume_party, start_party
from brickparty3d.scene.rect import Point
from brickparty3d.ui.page import Act, Page


class PairScreen(GameScreen[PartyView]):
    """A game in which an architect and a builder share the screen."""

    @property
    def view(self) -> PartyView:
        return self.referee.view(0)

    def stage_key(self) -> Hashable:
        view = self.view  # a phone can swap the roles while the card is being chosen
        return view.round, view.phase in AT_WORK or view.phase, view.teams[0].architect

    def pause_button_at(self, page: Page) -> Point:
        x, y = super().pause_button_at(page)
        stage = self.stage
        return (x + stage.panes(page.rect)[1].x, y) if isinstance(stage, BuildView) else (x, y)


class TeamGame(PairScreen):
    def __init__(self, services: Services, setup: PartySetup, source: Supply | Record) -> None:
        """A new game is dealt from a supply, and a saved one goes on from its record."""
        start = (
            partial(resume_party, source, services.seed())
            if isinstance(source, Record)
            else partial(start_party, setup, source, services.seed())
        )
        super().__init__(services, Match(services.nav.clock, start))
        self._setup, self._source = setup, source
        # Only a person describes to a person, so one who plays alone has nothing to hide.
        self.has_secrets = sum(not seat.computer for seat in setup.seats) > 1

    @classmethod
    def resumed(cls, services: Services, record: Record, notes: dict[str, str]) -> Self:
        assert isinstance(record.setup, PartyDeal)
        game = cls(services, record.setup.options, record)
        game.match.notes.update(notes)
        return game

    def pause_choices(self) -> dict[str, Act]:
        services, settings, view = self.services, self.services.settings, self.view
        choices: dict[str, Act] = {
            "Swap sides": partial(services.remember, swap_sides=not settings.swap_sides)
        }
        building = [
            team.builder
            for team in view.teams
            if team.builder is not None
            and team.builder not in view.computers
            and self.referee.view(team.builder).questions
        ]
        for seat in building:
            label = "Give up this round" if len(building) == 1 else f"{view.names[seat]} gives up"
            choices[label] = NoWayBack(partial(self.referee.act, seat, GiveUp()))
        return choices

    def _proceed(self) -> None:
        self.referee.act(0, Proceed())

    def _again(self) -> None:
        services = self.services
        try:
            source = self._source
            if isinstance(source, Record):  # it holds the cards as dealt, and not their deck
                source = load_supply(services.deck or services.settings.deck)
            services.nav.show(type(self)(services, self._setup, source))
        except PlainError as error:
            services.nav.warn(str(error))
