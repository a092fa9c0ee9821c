"""Runs a plot that one of a pair describes to the other, or the guide to one traveller."""

from collections.abc import Callable, Hashable
from typing import cast

from msgspec.structs import replace

from brickparty3d.match.journey import TeamPlotMatch, journey_match
from brickparty3d.modes.journey.goals import GOALS_HEIGHT, draw_goals
from brickparty3d.modes.journey.team_building import PlotArchitect, TeamPlotSurround
from brickparty3d.modes.journey.tutorial_steps import course_due
from brickparty3d.modes.journey.twists import TITLES, rule_of
from brickparty3d.modes.journey.visit import Visit
from brickparty3d.play.architect.person import PersonArchitect
from brickparty3d.play.art.portraits import standing
from brickparty3d.play.teams.curtain import Curtain
from brickparty3d.play.teams.game_screen import TeamScreen
from brickparty3d.play.teams.station import TeamStation
from brickparty3d.play.widgets.shape_card import blank_card
from brickparty3d.protocol.plot import Star
from brickparty3d.protocol.seat import SeatHandle
from brickparty3d.protocol.views import PublicView, TeamView
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import joined, tr
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui import theme
from brickparty3d.ui.layout import Fill, aligned, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.screen import Screen
from brickparty3d.ui.sounds import Music
from brickparty3d.ui.widgets.buttons import Choice
from brickparty3d.ui.widgets.labels import Label, labels
from brickparty3d.ui.widgets.surfaces import pill

_FIGURE = 104


class TeamPlotScreen(TeamScreen):
    """A pair first take their places at a curtain, so that no card appears before they ask."""

    pause_line = Phrase("Your bricks stay as they are")
    match: TeamPlotMatch

    def __init__(self, visit: Visit, match: TeamPlotMatch, is_seated: bool = False) -> None:
        super().__init__(visit.trip.services, match, visit.trip.display)
        self._visit, self._is_seated = visit, is_seated or not visit.trip.is_pair
        self._course = course_due(visit.trip, visit.plot)
        self.saves_before_first_action = bool(match.record().actions)

    def update(self, moment: Moment) -> None:
        self._visit.follow(moment, self.view.plot)
        super().update(moment)

    def draw(self, page: Page) -> None:
        self._visit.trip.lay_mat(page)
        super().draw(page)

    def stage_key(self) -> Hashable:
        return self._visit.is_over or (self._is_seated, self.places)

    def new_stage(self) -> Screen:
        visit, view = self._visit, self.view
        if visit.is_over and view.plot:
            return visit.solved(view.plot, view.past_rounds[0][0].structure)
        if not self._is_seated:
            curtain = PlotCurtain(visit, self.public, self._start)
            curtain.may_swap = not self.match.record().actions  # Swapping would start afresh.
            return curtain
        stage = self.build_stage(view.teams, TeamPlotSurround)
        cast(TeamPlotSurround, stage.surround).begin(visit, self.match.advise, self._course)
        return stage

    def pause_choices(self) -> list[Choice]:
        return [*self._visit.exits(), *super().pause_choices()]

    def confirmed_choices(self) -> list[Choice]:
        return []

    def music(self) -> Music:
        return self._visit.trip.music

    @property
    def builds_solids(self) -> bool:
        return not self.builds_walls

    @property
    def builds_walls(self) -> bool:
        return self._visit.is_known_wall

    @property
    def places(self) -> Hashable:
        return self.view.browser_builders

    def _station(self, team: TeamView) -> TeamStation:
        station = super()._station(team)
        if type(station.describer) is PersonArchitect:  # One who types to a friend goes on so.
            architect = self.match.seat(self._visit.deal.architect)
            station.describer = PlotArchitect(self._visit, architect)
        return station

    def _start(self, architect: int) -> None:
        """Begin the building. If the pair have swapped their roles, it is dealt again."""
        self._is_seated = True
        if architect != self._visit.deal.architect:
            deal = replace(self._visit.deal, architect=architect)
            match = journey_match(self.nav.clock, deal, secrecy=self.view.secrecy)
            game = TeamPlotScreen(self._visit.redealt(deal), cast(TeamPlotMatch, match), True)
            self.nav.show(game)


class PlotCurtain(Curtain):
    """Has the guide between the two, with the plot's line, its twist and its stars."""

    architects_job = Phrase("You see the card. Say what it shows.")

    def __init__(
        self, visit: Visit, public: SeatHandle[PublicView], start: Callable[[int], object]
    ) -> None:
        architect = visit.deal.architect
        super().__init__(visit.trip.services, public, (architect, 1 - architect), start)
        self._visit = visit

    def _draw_board(self, page: Page, board: Rect) -> None:
        title = joined(" · ", self._visit.trip.heading(self._visit.plot))
        place = aligned(board, height=theme.CONTROL + theme.GAP, down=0)
        pill(page, title, place, theme.CREAM, theme.INK, align=0.5, size=theme.LEAD)

    def _draw_card(self, page: Page, rect: Rect) -> None:
        visit, deal = self._visit, replace(self._visit.deal, architect=self._roles[0])
        face = blank_card(page, rect).inset(theme.SPACE)
        figure, words, goals = vbox(face, Fill(most=_FIGURE), Fill(2), GOALS_HEIGHT)
        standing(page, figure, visit.trip.world.guide.character)
        title = Label(tr(TITLES[deal.twist]), theme.LEAD, theme.BUILDER)
        rule = Label(rule_of(deal), theme.SMALL, theme.ARCHITECT)
        labels(page, words, Label(visit.line, theme.SMALL + 1), title, rule)
        draw_goals(page, goals, deal, list(Star), theme.INK)
