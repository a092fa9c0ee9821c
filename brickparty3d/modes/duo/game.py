"""The two-player game: a pair at one machine against a computer team."""

from collections.abc import Hashable

from brickparty3d.cards.supply import Supply
from brickparty3d.match.pair_progress import PairProgress
from brickparty3d.modes.duo.scores import final_scores, round_scores
from brickparty3d.play.results.public_seat import PublicSeat
from brickparty3d.play.services import Services
from brickparty3d.play.teams.check import team_check
from brickparty3d.play.teams.curtain import Curtain
from brickparty3d.play.teams.game_screen import TeamGame
from brickparty3d.play.teams.printed_view import PrintedView
from brickparty3d.play.teams.split_view import SplitView
from brickparty3d.protocol.actions import NameArchitect
from brickparty3d.protocol.record import Record
from brickparty3d.protocol.setup import PartySetup
from brickparty3d.protocol.views import AT_WORK, Phase
from brickparty3d.ui.screen import Screen

_LONGEST_TEAM_NAME = 27


class Duo(TeamGame):
    """Seat 0 is one of the pair."""

    def __init__(self, services: Services, setup: PartySetup, source: Supply | Record) -> None:
        super().__init__(services, setup, source)
        if isinstance(source, Supply):
            self.match.notes["deck"] = source.deck  # where printed cards are looked up
        self._progress = PairProgress(services.library, self.referee, setup)
        pair = " & ".join(self._progress.pair)
        self._teams = [pair if len(pair) <= _LONGEST_TEAM_NAME else "You two", "The rivals"]

    def summary(self) -> tuple[str, str]:
        view = self.view
        if view.phase is not Phase.OVER:
            return self._teams[0], f"Round {view.round + 1} of {view.rounds}"
        ours, theirs = view.totals[:2]
        word = "Won" if ours > theirs else "Lost" if ours < theirs else "Shared"
        return self._teams[0], f"{word} {ours} : {theirs}"

    @property
    def _on_paper(self) -> bool:
        return self.services.settings.secret == "printed" and self.view.phase in AT_WORK

    def stage_key(self) -> Hashable:
        return super().stage_key(), self._on_paper

    def new_stage(self) -> Screen:
        services, view = self.services, self.view
        match view.phase:
            case Phase.RULE:
                architect, builder = view.teams[0].architect, view.teams[0].builder
                assert architect is not None and builder is not None
                return Curtain(services, view, (architect, builder), self._start_round)
            case Phase.CHECK:
                return team_check(services, PublicSeat(self.match), self._teams)
            case Phase.SCORE:
                return round_scores(services, view, self._teams, self._proceed)
            case Phase.OVER:
                return final_scores(services, view, self._teams, self._progress.note, self._again)
        if self._on_paper:
            deck = self.match.notes.get("deck", services.settings.deck)
            return PrintedView(services, self.match, view.teams[0], deck)
        return SplitView(services, self.match, view.teams[0])

    def _start_round(self, architect: int) -> None:
        self._proceed()
        if architect != self.view.teams[0].architect:
            self.referee.act(0, NameArchitect(architect))
