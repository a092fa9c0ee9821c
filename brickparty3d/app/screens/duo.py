"""The two-player game: a pair at one machine against a computer team."""

from collections.abc import Hashable
from functools import partial

from brickparty3d.app.match import Match
from brickparty3d.app.page import Act, Page
from brickparty3d.app.pair_progress import PairProgress
from brickparty3d.app.screens.check import Check
from brickparty3d.app.screens.curtain import Curtain
from brickparty3d.app.screens.game import GameScreen
from brickparty3d.app.screens.scores import Scores, Standings
from brickparty3d.app.screens.split_view import SplitView
from brickparty3d.app.shell import Screen, Shell
from brickparty3d.cards.supply import Supply, load_supply
from brickparty3d.errors import PlainError
from brickparty3d.protocol.actions import GiveUp, NameArchitect, Proceed
from brickparty3d.protocol.record import PartyDeal, Record
from brickparty3d.protocol.setup import PartySetup
from brickparty3d.protocol.views import PartyView, Phase
from brickparty3d.referee.party import resume_party, start_party
from brickparty3d.scene.rect import Point

_IN_SPLIT_VIEW = (Phase.ROLES, Phase.BUILD, Phase.LAST_SECONDS)
_LONGEST_TEAM_NAME = 27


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
    def __init__(self, shell: Shell, setup: PartySetup, source: Supply | Record) -> None:
        """A new game is dealt from a supply, and a saved one goes on from its record."""
        start = (
            partial(resume_party, source, shell.seed())
            if isinstance(source, Record)
            else partial(start_party, setup, source, shell.seed())
        )
        super().__init__(shell, Match(shell.clock, start))
        self._setup, self._source = setup, source
        self._progress = PairProgress(shell.library, self.referee, setup)
        pair = " & ".join(self._progress.pair)
        self._teams = [pair if len(pair) <= _LONGEST_TEAM_NAME else "You two", "The rivals"]

    @classmethod
    def resumed(cls, shell: Shell, record: Record, notes: dict[str, str]) -> "Duo":
        assert isinstance(record.setup, PartyDeal)
        return cls(shell, record.setup.options, record)

    def summary(self) -> tuple[str, str]:
        view = self.view
        if view.phase is not Phase.OVER:
            return self._teams[0], f"Round {view.round + 1} of {view.rounds}"
        ours, theirs = view.totals[:2]
        word = "Won" if ours > theirs else "Lost" if ours < theirs else "Shared"
        return self._teams[0], f"{word} {ours} : {theirs}"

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
                return Standings(shell, view, self._teams, self._progress.note, self._again)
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

    def _again(self) -> None:
        shell = self.shell
        try:
            source = self._source
            if isinstance(source, Record):  # it holds the cards as dealt, and not their deck
                source = load_supply(shell.deck or shell.settings.deck)
            shell.show(Duo(shell, self._setup, source))
        except PlainError as error:
            shell.warn(str(error))

    def _start_round(self, architect: int) -> None:
        self.referee.act(0, Proceed())
        if architect != self.view.teams[0].architect:
            self.referee.act(0, NameArchitect(architect))
