"""Runs a plot for one traveller who has its card: to build from, or to describe."""

from collections.abc import Hashable

from msgspec.structs import replace

from brickparty3d.journey.deals import deal_plot
from brickparty3d.match.journey import LonePlotMatch, journey_match
from brickparty3d.modes.journey.building import PlotSurround
from brickparty3d.modes.journey.describing import DescribingPlot
from brickparty3d.modes.journey.tutorial import TutorialSurround
from brickparty3d.modes.journey.tutorial_steps import LESSONS, WALL_COURSES, course_due
from brickparty3d.modes.journey.visit import Visit
from brickparty3d.play.describing.conversation import typing_keys
from brickparty3d.play.practising.surround import CARD_KEYS
from brickparty3d.play.stage.game_screen import GameScreen
from brickparty3d.play.stage.legend import KeyGroup, builder_keys
from brickparty3d.protocol.actions import AskHint
from brickparty3d.protocol.plot import Twist
from brickparty3d.protocol.views import PracticeView
from brickparty3d.scene.motion import Moment
from brickparty3d.text.catalogue import is_english, tr
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui.page import Page
from brickparty3d.ui.screen import Screen
from brickparty3d.ui.sounds import Music
from brickparty3d.ui.widgets.buttons import Choice


class LonePlotScreen(GameScreen[PracticeView]):
    """Shows the building, with the tutorial where one is due, and then the moment of solving."""

    pause_line = Phrase("Your bricks stay as they are")
    match: LonePlotMatch

    def __init__(self, visit: Visit, match: LonePlotMatch) -> None:
        super().__init__(visit.trip.services, match)
        self._visit, self._course = visit, course_due(visit.trip, visit.plot)
        # A plot that was only looked at is no game to continue.
        self.saves_before_first_action = bool(match.record().actions)

    def update(self, moment: Moment) -> None:
        self._visit.follow(moment, self.view.plot)
        if self._visit.is_over and self._course is WALL_COURSES[-1]:
            self._end_tutorial()
        super().update(moment)

    def draw(self, page: Page) -> None:
        self._visit.trip.lay_mat(page)
        super().draw(page)

    def stage_key(self) -> Hashable:
        return self._visit.is_over or self._course

    def new_stage(self) -> Screen:
        visit, seat, advise = self._visit, self.match.seat(0), self.match.advise
        if visit.is_over and self.view.plot:
            return visit.solved(self.view.plot, self.view.table.structure)
        if self.match.deal.described:
            return DescribingPlot(visit, seat, self._take_over)
        if self._course and self._course in LESSONS:
            return TutorialSurround(visit, seat, advise, self._course, self._end_tutorial).stage
        return PlotSurround(visit, seat, advise, self._course).stage

    def pause_choices(self) -> list[Choice]:
        stage = self.stage
        if isinstance(stage, DescribingPlot):
            return [*stage.pause_choices(), *self._visit.exits()]
        skip = Choice("skip-the-tutorial", tr("Skip the tutorial"), self._end_tutorial)
        return [*self._visit.exits(), *[skip] * (self._course in LESSONS and not stage.is_menu)]

    def legend(self) -> list[KeyGroup]:
        if self.match.deal.described:
            return [typing_keys(calls_done=False)]
        return [KeyGroup(tr("Journey"), CARD_KEYS), *builder_keys()]

    def music(self) -> Music:
        return self._visit.trip.music

    def _end_tutorial(self) -> None:
        self._course = None
        self.services.remember(tutored=True)

    def _take_over(self) -> None:
        """Build a plot that the computer would not. In English, that counts as a hint."""
        visit, trip = self._visit, self._visit.trip
        deal = deal_plot(trip.world, replace(visit.plot, twist=Twist.NONE), trip.seats)
        match = journey_match(self.nav.clock, deal)
        assert isinstance(match, LonePlotMatch)
        if is_english():
            match.seat(0).act(AskHint())
        self.nav.leave_game()
        self.nav.show(LonePlotScreen(visit.redealt(deal), match))
