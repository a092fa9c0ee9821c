"""The two-player game: a pair at one machine against a computer team."""

from collections.abc import Hashable
from functools import partial

from brickparty3d.app.match import Match
from brickparty3d.app.page import Act, Page
from brickparty3d.app.screens.check import Check
from brickparty3d.app.screens.curtain import Curtain
from brickparty3d.app.screens.game import GameScreen
from brickparty3d.app.screens.scores import Scores, Standings
from brickparty3d.app.screens.split_view import SplitView
from brickparty3d.app.shell import Screen, Shell
from brickparty3d.cards.supply import Supply
from brickparty3d.protocol.actions import GiveUp, NameArchitect, Proceed
from brickparty3d.protocol.setup import DUO_TEAMS, PartySetup
from brickparty3d.protocol.views import PartyView, Phase
from brickparty3d.referee.party import start_party
from brickparty3d.scene.rect import Point

_IN_SPLIT_VIEW = (Phase.ROLES, Phase.BUILD, Phase.LAST_SECONDS)


class PairScreen(GameScreen[PartyView]):
    """A game whose building happens in the split view. Seat 0 is one of the pair."""

    @property
    def view(self) -> PartyView:
        return self.referee.view(0)

    def stage_key(self) -> Hashable:
        return self.view.round, self.view.phase in _IN_SPLIT_VIEW or self.view.phase

    def pause_button_at(self, page: Page) -> Point:
        x, y = super().pause_button_at(page)
        stage = self.stage
        return (x + stage.panes(page.rect)[1].x, y) if isinstance(stage, SplitView) else (x, y)


class Duo(PairScreen):
    def __init__(self, shell: Shell, setup: PartySetup, supply: Supply) -> None:
        super().__init__(
            shell, Match(shell.clock, partial(start_party, setup, supply, shell.seed()))
        )
        self._again = partial(Duo, shell, setup, supply)
        first, second = (setup.seats[seat].name for seat in DUO_TEAMS[0])
        self._teams = [f"{first} & {second}", "The rivals"]

    def new_stage(self) -> Screen:
        shell, view = self.shell, self.view
        match view.phase:
            case Phase.RULE:
                return Curtain(shell, view, view.teams[0], self._start_round)
            case Phase.CHECK:
                return Check(shell, self.referee, self._teams)
            case Phase.SCORE:
                return Scores(shell, view, self._teams, partial(self.referee.act, 0, Proceed()))
            case Phase.OVER:
                return Standings(shell, view, self._teams, "", lambda: shell.show(self._again()))
        return SplitView(shell, self.match, view.teams[0])

    def pause_choices(self) -> dict[str, Act]:
        shell, settings = self.shell, self.shell.settings
        other = "divider" if settings.secret == "peek" else "peek"
        choices: dict[str, Act] = {
            f"Switch to {other.title()}": partial(shell.remember, secret=other),
            "Swap sides": partial(shell.remember, swap_sides=not settings.swap_sides),
        }
        if self.view.phase in (Phase.BUILD, Phase.LAST_SECONDS):
            team = self.view.teams[0]
            if team.done_at is None and not team.gave_up:
                choices["Give up this round"] = partial(self.referee.act, 0, GiveUp())
        return choices

    def _start_round(self, architect: int) -> None:
        self.referee.act(0, Proceed())
        if architect != self.view.teams[0].architect:
            self.referee.act(0, NameArchitect(architect))
