"""Runs the race that ends a world: a sprint for one traveller, a two-player game for a pair."""

from collections.abc import Callable

from brickparty3d.match.journey import LoneRaceMatch, PairRaceMatch
from brickparty3d.modes.journey.trip import Trip
from brickparty3d.play.results.finale import Ending, Finale
from brickparty3d.play.results.podium import Standing
from brickparty3d.play.sprinting.game import SprintScreen
from brickparty3d.play.teams.duo_screen import DuoScreen
from brickparty3d.protocol.plot import JOURNEY
from brickparty3d.protocol.rivals import rival_team
from brickparty3d.protocol.views import Phase
from brickparty3d.text.catalogue import tr
from brickparty3d.text.scores import winners_line
from brickparty3d.ui.page import Page
from brickparty3d.ui.screen import Screen
from brickparty3d.ui.widgets.buttons import Choice, main_button

Reopen = Callable[[Trip], Screen]


class LoneRaceScreen(SprintScreen):
    def __init__(self, trip: Trip, match: LoneRaceMatch, reopen: Reopen) -> None:
        super().__init__(trip.services, match, set_up=lambda _: reopen(trip))
        self._trip, self._reopen = trip, reopen

    def draw(self, page: Page) -> None:
        self._trip.lay_race_mat(page)
        super().draw(page)

    def new_stage(self) -> Screen:
        view = self.view
        if view.phase is not Phase.OVER:
            return super().new_stage()
        standings, won = self.standings(), 0 in view.winners
        ours, theirs = standings
        title = tr("{names} win!", names=theirs.name)
        if won:
            title = winners_line([each.name for each in standings if each.points == ours.points])
        line, onward, again = _parting(self._trip, won, self._reopen)
        return Finale(
            self.services, view, Ending(title, line, standings, won, onward, others=[again])
        )

    def standings(self) -> list[Standing]:
        """The rivals stand together as their team, with the better of their scores."""
        own, *rivals = super().standings()
        team = rival_team(self._trip.world.rival)
        assert team
        figures = [who for each in rivals for who in each.characters]
        return [own, Standing(tr(team.name), figures, max(each.points for each in rivals))]

    def pause_choices(self) -> list[Choice]:
        own = [choice for choice in super().pause_choices() if choice.id != "new-sprint"]
        return [*own, _way_back(self._trip)]

    def _same_cards(self) -> Screen:
        return self._reopen(self._trip)


class PairRaceScreen(DuoScreen):
    def __init__(self, trip: Trip, match: PairRaceMatch, reopen: Reopen) -> None:
        super().__init__(trip.services, match, trip.display)
        self._trip, self._reopen = trip, reopen

    def draw(self, page: Page) -> None:
        self._trip.lay_race_mat(page)
        super().draw(page)

    @property
    def builds_solids(self) -> bool:
        return not self._trip.world.is_of_walls

    @property
    def builds_walls(self) -> bool:
        return self._trip.world.is_of_walls

    def pause_choices(self) -> list[Choice]:
        return [_way_back(self._trip), *super().pause_choices()]

    @property
    def _deck(self) -> str:
        return JOURNEY

    def _ending(self) -> Ending:
        ending = super()._ending()
        line, onward, again = _parting(self._trip, ending.won, self._reopen)
        return ending._replace(line=line, again=onward, challenge=None, others=[again])


def _way_back(trip: Trip) -> Choice:
    return Choice("to-the-world", tr("Back to the world"), trip.show_world)


def _parting(trip: Trip, won: bool, reopen: Reopen) -> tuple[str, Choice, Choice]:
    """Return the line under a race's result, the way on, and the way to another race."""
    line = tr("The race is yours!") if won else tr("Win or lose, the Journey goes on")
    again = Choice("play-again", tr("Rematch"), lambda: trip.services.nav.show(reopen(trip)))
    return line, main_button(*_way_back(trip)[:3]), again
