"""The two-player game: which stage is shown when."""

from collections.abc import Hashable

from brickparty3d.match.party import PartyMatch, duo_contest, pair_of
from brickparty3d.modes.duo.scores import final_scores, round_scores
from brickparty3d.play.secrecy.card_display import CardDisplay
from brickparty3d.play.services import Services
from brickparty3d.play.teams.check import team_check
from brickparty3d.play.teams.curtain import Curtain
from brickparty3d.play.teams.game_screen import TeamScreen
from brickparty3d.protocol.secrecy import Secrecy
from brickparty3d.protocol.setup import DUO_TEAMS, Strength
from brickparty3d.protocol.views import AT_WORK, Phase
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase
from brickparty3d.text.scores import pair_name
from brickparty3d.ui.screen import Screen

_RIVALS = {
    Strength.EASY: Phrase("easy rivals"),
    Strength.NORMAL: Phrase("normal rivals"),
    Strength.HARD: Phrase("hard rivals"),
}


class DuoScreen(TeamScreen):
    """The pair are team 0."""

    def __init__(
        self, services: Services, match: PartyMatch, display: CardDisplay | None = None
    ) -> None:
        super().__init__(services, match, display)
        setup = self.view.setup
        self._old_best = services.library.best(pair_of(setup), duo_contest(setup))

    def stage_key(self) -> Hashable:
        view, working = self.view, self.view.phase in AT_WORK
        # A phone can swap the roles while the card is being chosen.
        roles = view.teams[0].architect, view.secrecy is Secrecy.PRINTED
        return view.round, roles if working else view.phase

    def new_stage(self) -> Screen:
        services, view, team = self.services, self.view, self.view.teams[0]
        names = [pair_name(pair_of(view.setup)), tr("The rivals")]
        match view.phase:
            case Phase.RULE:
                assert team.architect is not None and team.builder is not None
                return Curtain(
                    services, self.public, (team.architect, team.builder), self._start_round
                )
            case Phase.CHECK:
                return team_check(services, self.public, names)
            case Phase.SCORE:
                return round_scores(services, view, names, self.proceed)
            case Phase.OVER:
                return final_scores(services, view, names, self._best_line(), self.play_again)
        return self.build_stage([team])

    def _start_round(self, architect: int) -> None:
        self.proceed()
        if architect != self.view.teams[0].architect:
            self.name_architects([architect])

    def _best_line(self) -> str:
        view, old = self.view, self._old_best
        rivals = view.setup.seats[DUO_TEAMS[1][0]].computer or Strength.NORMAL
        points = old.points if old else view.totals[0]
        if view.totals[0] > points:
            line = Phrase("A new best in {rounds} rounds against {rivals}! It was {points}")
        else:
            line = Phrase("Your best in {rounds} rounds against {rivals} is {points}")
        return tr(line, rounds=view.rounds, rivals=tr(_RIVALS[rivals]), points=points)
