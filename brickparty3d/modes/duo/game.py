"""Runs the two-player game."""

from collections.abc import Hashable

from brickparty3d.match.party import PartyMatch, duo_contest, pair_of
from brickparty3d.play.results.buttons import next_round
from brickparty3d.play.results.standings import Standings, StandingsScreen, final_count
from brickparty3d.play.secrecy.card_display import CardDisplay
from brickparty3d.play.services import Services
from brickparty3d.play.teams.check import team_check
from brickparty3d.play.teams.curtain import Curtain
from brickparty3d.play.teams.game_screen import TeamScreen
from brickparty3d.play.widgets.towers import Tower
from brickparty3d.protocol.secrecy import Secrecy
from brickparty3d.protocol.setup import DUO_TEAMS, Strength
from brickparty3d.protocol.views import AT_WORK, Phase, PublicView
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase
from brickparty3d.text.scores import pair_name
from brickparty3d.ui import theme
from brickparty3d.ui.screen import Screen

_MOST_A_ROUND = 11  # points
_RIVALS = {
    Strength.MATCHED: Phrase("matched rivals"),
    Strength.EASY: Phrase("easy rivals"),
    Strength.NORMAL: Phrase("normal rivals"),
    Strength.HARD: Phrase("hard rivals"),
}


class DuoScreen(TeamScreen):
    """Chooses the stage for each phase of a round. The pair are team 0, and the rivals team 1."""

    def __init__(
        self, services: Services, match: PartyMatch, display: CardDisplay | None = None
    ) -> None:
        super().__init__(services, match, display)
        setup = self.view.setup
        self._old_best = services.library.best(pair_of(setup), duo_contest(setup))

    def stage_key(self) -> Hashable:
        view = self.view
        # A phone can swap the roles while the card is being chosen.
        roles = view.teams[0].architect, view.secrecy is Secrecy.PRINTED
        return view.round, roles if view.phase in AT_WORK else view.phase

    def new_stage(self) -> Screen:
        services, view, team = self.services, self.view, self.view.teams[0]
        names = pair_name(pair_of(view.setup)), tr("The rivals")
        match view.phase:
            case Phase.RULE:
                assert team.architect is not None and team.builder is not None
                roles = team.architect, team.builder
                return Curtain(services, self.public, roles, self._start_round)
            case Phase.CHECK:
                return team_check(services, self.public, names)
            case Phase.SCORE:
                standings = _round_standings(view, *names)
                return StandingsScreen(services, standings, next_round(view, self.proceed))
            case Phase.OVER:
                standings = _final_standings(view, *names, self._best_line())
                return final_count(services, standings, self.play_again)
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


def _round_standings(view: PublicView, pair: str, rivals: str) -> Standings:
    won, top = view.open_scores[0], view.top_cards[1]
    gain = tr("{points} this round", points=won[-1])
    hint = tr("No card won yet") if top is None else tr("Their top card is a {value}", value=top)
    return Standings(
        tr("After round {round} of {rounds}", round=view.round + 1, rounds=view.rounds),
        tr("The rivals' total stays secret until the end"),
        [Tower(pair, theme.TEAMS[0], sum(won), gain), Tower(rivals, theme.INK, None, hint)],
        _MOST_A_ROUND * view.rounds,
        count_from=sum(won[:-1]),
    )


def _final_standings(view: PublicView, pair: str, rivals: str, line: str) -> Standings:
    ours, theirs = view.totals[:2]
    towers = [
        Tower(pair, theme.TEAMS[0], ours, " + ".join(map(str, view.open_scores[0]))),
        Tower(rivals, theme.INK, theirs, tr("The computer")),
    ]
    winner = tr("{team} win!", team=pair) if ours > theirs else tr("The rivals win")
    title = tr("A shared win!") if ours == theirs else winner
    return Standings(title, line, towers, _MOST_A_ROUND * view.rounds, won=ours >= theirs)
