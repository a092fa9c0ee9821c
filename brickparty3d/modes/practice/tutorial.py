"""The tutorial: seven things to do, which together build one small card."""

from collections.abc import Callable
from functools import partial
from typing import Any

from brickparty3d.bricks.brick import Brick, Colour, Shape
from brickparty3d.bricks.card import best_fit
from brickparty3d.match.practice import PracticeMatch
from brickparty3d.modes.practice.building import say, side_title
from brickparty3d.modes.practice.hints import place_mark
from brickparty3d.modes.practice.lessons import CARD, DONE, LESSONS, TAKE_BACK, start_of
from brickparty3d.modes.practice.outline import Guide
from brickparty3d.play.builder.pane import BuilderPane
from brickparty3d.play.results.verdict_pane import shape_reason
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.play.stage.game_screen import GameScreen
from brickparty3d.play.widgets.shape_card import shape_card
from brickparty3d.play.widgets.side_pane import side_and_table
from brickparty3d.protocol.actions import Lay, Take
from brickparty3d.protocol.practice import PracticeDeal
from brickparty3d.protocol.record import FORMAT, Record
from brickparty3d.protocol.refusal import Reason, Refusal
from brickparty3d.protocol.views import PracticeView
from brickparty3d.referee.referee import Referee
from brickparty3d.scene.items import Box, Piece
from brickparty3d.scene.paints import faded
from brickparty3d.scene.rect import Rect
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.events import Event, Key
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.screen import Screen
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import button
from brickparty3d.ui.widgets.confetti import confetti
from brickparty3d.ui.widgets.sketch import Sketch
from brickparty3d.ui.widgets.surfaces import badge, disc

_COLOUR = Colour.BLUE


class Tutorial(GameScreen[PracticeView]):
    pause_line = Phrase("Your bricks stay as they are")

    def __init__(self, services: Services, then: Callable[[Services], Screen]) -> None:
        # The referee is told of no card, so that it is the player who calls done.
        record = Record(FORMAT, PracticeDeal(services.player, None, colour=_COLOUR), ())
        super().__init__(services, PracticeMatch(services.nav.clock, record), saved=False)
        self._then = then

    def new_stage(self) -> Screen:
        return _Lessons(self.services, self.referee, self._finish)

    def pause_choices(self) -> dict[str, Act]:
        return {"Skip the tutorial": self._finish}

    def pause_keys(self) -> Any:
        return "Tutorial", [(Control.DONE.key, "Call done, in the last lesson")]

    def _finish(self) -> None:
        self.services.remember(tutored=True)
        self.nav.show(self._then(self.services))


class _Lessons(AppScreen):
    def __init__(self, services: Services, referee: Referee[PracticeView], finish: Act) -> None:
        super().__init__(services)
        self._referee, self._finish = referee, finish
        self.builder = BuilderPane(services, lambda: referee.view(0).table, partial(referee.act, 0))
        self._guide = Guide(CARD.cubes)
        self._guide.on = True
        self._number, self._start = 0, start_of(self.builder.controller)
        self._done_at: float | None = None

    @property
    def is_menu(self) -> bool:
        return self._done_at is not None

    def draw(self, page: Page) -> None:
        side, table = side_and_table(page)
        self._keep_up()
        lesson, controller = LESSONS[self._number], self.builder.controller
        side_title(page, side, "Tutorial", f"{self._number + 1} of {len(LESSONS)}")
        shape_card(page, CARD, side.band(54, 250), seams=True)
        self._draw_steps(page, side.band(324, 66))
        foot = side.band(side.h - 62, 62)
        if self._done_at is not None:
            self.builder.draw_table(page, table)
            say(page, table, "That is all there is to it")
            confetti(page, self._done_at, table.at(0.5, 0.4), table.w / 2.4)
            button(page, "start-building", "Start building", foot, self._finish, Control.DONE, True)
            return
        self.builder.marks = self._marks()
        self.builder.draw(page, table, None if controller.table.held else lesson.brick)
        say(page, table, lesson.task)
        ways = ((icons.mouse, lesson.by_mouse), (icons.keyboard, lesson.by_keys))
        for (icon, words), row in zip(ways, side.band(408, 190).rows(2, 10), strict=True):
            page.add(Box(row, faded(theme.WHITE, 0.11), 14))
            icon(Sketch(page, (row.x + 40, row.centre[1]), 52, theme.MIST))
            words_at = Rect(row.x + 80, row.y + 6, row.w - 90, row.h - 12)
            page.text(words, words_at, theme.SMALL + 1, theme.CREAM, True, 0)
        if lesson is DONE:
            button(page, "done", "Done!", foot, self._call_done, Control.DONE, True)
        else:
            button(page, "skip-the-tutorial", "Skip the tutorial", foot.band(18, 44), self._finish)

    def handle(self, event: Event) -> bool:
        return not (self.is_menu and isinstance(event, Key)) and self.builder.handle(event)

    def _keep_up(self) -> None:
        controller = self.builder.controller
        if controller.table.held:
            return
        self._guide.follow(controller.table.structure)
        self._guide.fit()
        if LESSONS[self._number].learnt(controller, self._start):
            self._number += 1
            self.services.speaker.play(Sound.DEAL)
            if LESSONS[self._number] is TAKE_BACK:
                self._drop_stray()
            self._start = start_of(controller)

    def _drop_stray(self) -> None:
        """Where the player has used the dot already, that one is there to take back."""
        x, _, z = self._guide.outline[0]
        if self._referee.act(0, Take(Brick(Shape.DOT, _COLOUR))) is None:
            self._referee.act(0, Lay(((x, 0, z),)))
            self.builder.controller.hand.cancel()  # in case it could not be laid there

    def _marks(self) -> tuple[Piece, ...]:
        lesson, built = LESSONS[self._number], self.builder.controller.built
        if lesson is DONE:
            return self._guide.marks(built)
        fit = best_fit(CARD.cubes, self._guide.outline)
        places = (fit.onto_card(step.cubes) for step in CARD.plan if step.brick is lesson.brick)
        return tuple(place_mark(cubes) for cubes in places if set(cubes).isdisjoint(built))

    def _draw_steps(self, page: Page, rect: Rect) -> None:
        number = self._number + self.is_menu
        for i, cell in enumerate(rect.band(0, 36).columns(len(LESSONS))):
            if i < number:
                disc(page, cell.centre, 32, theme.GOOD)
                icons.tick(Sketch(page, cell.centre, 28, theme.CREAM))
            elif i == number:
                badge(page, str(i + 1), cell.centre, 38, theme.GOLD, theme.INK)
            else:
                badge(page, str(i + 1), cell.centre, 32, theme.NIGHT, theme.MIST)
        if not self.is_menu:
            page.text(LESSONS[number].title, rect.band(44, 32), theme.LEAD, theme.CREAM, True)

    def _call_done(self) -> None:
        self.builder.put_down()
        reason = shape_reason(CARD, self.builder.controller.table.structure)
        if reason.good:
            self._done_at = self.nav.now
            self.services.remember(tutored=True)
            self.services.speaker.play(Sound.RIGHT)
        else:
            self.builder.controller.refuse(Refusal(Reason.NOT_THE_SHAPE_YET, cause=reason.words))
