"""Runs the two-player game."""

from collections.abc import Hashable
from functools import partial

from msgspec.structs import replace

from brickparty3d.match.party import PartyMatch
from brickparty3d.match.party_progress import duo_contest, pair_of
from brickparty3d.play.results.finale import Challenge, Ending, Finale
from brickparty3d.play.rivals.remarks import next_remark
from brickparty3d.play.secrecy.card_display import CardDisplay
from brickparty3d.play.services import Services
from brickparty3d.play.teams.check import team_check, team_standings
from brickparty3d.play.teams.curtain import Curtain
from brickparty3d.play.teams.game_screen import TeamScreen
from brickparty3d.protocol.rivals import Occasion, RivalTeam, next_rival, rival_seats
from brickparty3d.protocol.secrecy import Secrecy
from brickparty3d.protocol.setup import DUO_TEAMS, Strength
from brickparty3d.protocol.views import AT_WORK, Phase
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.screen import Screen
from brickparty3d.ui.widgets.buttons import Choice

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
        roles = view.teams[0].architect, view.secrecy is Secrecy.PRINTED, self.places
        return view.round, roles if view.phase in AT_WORK else bool(view.verdicts) or view.phase

    def new_stage(self) -> Screen:
        services, view, team = self.services, self.view, self.view.teams[0]
        match view.phase:
            case Phase.RULE:
                assert team.architect is not None and team.builder is not None
                roles = team.architect, team.builder
                return Curtain(services, self.public, roles, self._start_round)
            case Phase.CHECK | Phase.SCORE:
                return team_check(services, self.public)
            case Phase.OVER:
                return Finale(services, view, self._ending())
        return self.work_stage()

    def _start_round(self, architect: int) -> None:
        self.proceed()
        self.name_architects([architect])

    def _ending(self) -> Ending:
        """Winners are led on to the next rivals, and losers to a rematch."""
        ours, theirs = team_standings(self.view)
        won = ours.points >= theirs.points
        title = tr("{team} win!", team=(ours if won else theirs).name)
        if ours.points == theirs.points:
            title = tr("A shared win!")
        rivals, key = next_rival(self.view.setup.rival_team), Control.DONE
        take_on = partial(self._take_on, rivals)
        accept = Choice("next-rivals", tr("Take them on"), take_on, key if won else None, won)
        again = Choice("play-again", tr("Rematch"), self.play_again, None if won else key, not won)
        dare = next_remark(self.services, rivals.id, Occasion.CHALLENGE)
        challenge = Challenge(rivals.characters, tr(rivals.name), dare, accept)
        said = Occasion.WE_LOSE if won else Occasion.WE_WIN
        last_word = next_remark(self.services, self.view.setup.rival_team, said)
        standings = [ours, theirs._replace(remark=last_word)]
        return Ending(title, self._best_line(), standings, won, again, challenge=challenge)

    def _take_on(self, rivals: RivalTeam) -> None:
        setup = self.view.setup
        first, second = rival_seats(rivals, setup.seats[1].computer or Strength.MATCHED)
        seats = setup.seats[0], first, setup.seats[2], second
        self.play_again(replace(setup, seats=seats, rival_team=rivals.id))

    def _best_line(self) -> str:
        view, old = self.view, self._old_best
        rivals = tr(_RIVALS[view.setup.seats[DUO_TEAMS[1][0]].computer or Strength.NORMAL])
        if not old:
            return tr("Your first score against {rivals}. Can you beat it?", rivals=rivals)
        points = old.points
        if view.totals[0] > points:
            line = Phrase("A new best in {rounds} rounds against {rivals}! It was {points}")
        else:
            line = Phrase("Your best in {rounds} rounds against {rivals} is {points}")
        return tr(line, rounds=view.rounds, rivals=rivals, points=points)
