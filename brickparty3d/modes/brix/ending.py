"""After the last move: the result, and the review of where the game turned."""

from collections.abc import Callable
from functools import partial

from brickparty3d.bots.brix.coach import TurningPoint, turning_point
from brickparty3d.bricks.brix.position import Position, played
from brickparty3d.modes.brix import marks
from brickparty3d.modes.brix.context import POLL_SECONDS, Layout, Sitting
from brickparty3d.modes.brix.controls import Controls
from brickparty3d.modes.brix.prompt_bar import Choice, sheet
from brickparty3d.play.services import AppScreen
from brickparty3d.scene.brix.settling import pulled_from
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.events import Event
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.widgets.confetti import confetti
from brickparty3d.ui.widgets.surfaces import pill


class Ending(AppScreen):
    def __init__(
        self, sitting: Sitting, headline: str, words: str, cheer: bool, *choices: Choice
    ) -> None:
        super().__init__(sitting.services)
        self._sitting, self._choices = sitting, choices
        self._headline, self._words, self._cheer = headline, words, cheer
        self._controls = Controls(sitting, lambda: None)

    def handle(self, event: Event) -> bool:
        return self._sitting.handle(event) or self._controls.handle(event)

    def draw(self, page: Page) -> None:
        sitting, layout = self._sitting, Layout.of(page.rect)
        sight = sitting.table.draw(page, layout.table, layout.stage, sitting.shown)
        self._controls.seen = layout, sight
        if sitting.past:
            words = f"Looking back at move {len(sitting.past.moves)}"
            pill(page, words, layout.prompt, theme.NIGHT, theme.CREAM, 0.5)
        else:
            pill(page, self._headline, layout.prompt, theme.GOLD, theme.INK, 0.5, theme.LEAD)
        sheet(page, layout, self._words, *self._choices)
        sitting.draw_side(page, layout)
        if self._cheer and not pulled_from(sitting.position):
            confetti(page, self.opened + 0.2, layout.stage.at(0.5, 0.4), 340)


class Review(AppScreen):
    def __init__(self, sitting: Sitting, retry: Callable[[Position], object], back: Act) -> None:
        super().__init__(sitting.services)
        self._sitting, self._retry, self._back = sitting, retry, back
        self.thought = sitting.thinker.start(partial(turning_point, sitting.position))
        self._before: Position | None = None
        self._better = False

    def draw(self, page: Page) -> None:
        sitting, layout, done = self._sitting, Layout.of(page.rect), self.thought.done
        point, end = self.thought.result() if done else None, sitting.position
        if point and not self._before:
            self._before = played(end.variant, end.moves[: point.index])
        shown = self._before or end
        sight = sitting.table.draw(page, layout.table, layout.stage, shown)
        back = Choice("Back", self._leave, Control.BACK)
        if point:
            move, tint = (point.better, theme.GOLD) if self._better else (point.played, theme.BAD)
            marks.show_move(page, sight, layout.table, shown.wall, move, tint)
            label = f"{'Better' if self._better else 'Played'} at move {point.index + 1}"
            pill(page, label, layout.prompt, theme.NIGHT, theme.CREAM, 0.5)
            retry = Choice("Retry from here", partial(self._retry, shown))
            other = Choice(
                "Show the move played" if self._better else "Show a better move", self._switch
            )
            sheet(page, layout, self._in_words(point), retry, other, back)
        elif done:
            sheet(page, layout, "The coach finds no single move that turned this game.", back)
        else:
            page.wake_in(POLL_SECONDS)
            sheet(page, layout, "The coach is going through the game…", back)
        sitting.draw_side(page, layout, shown)

    def _in_words(self, point: TurningPoint) -> str:
        name = self._sitting.setup.name_of(point.player)
        missed = "a move that wins" if point.missed_win else "a move that keeps the game going"
        return f"The game turned at move {point.index + 1}: {name} missed {missed}."

    def _switch(self) -> None:
        self._better = not self._better
        self.nav.focus("Show the move played" if self._better else "Show a better move")

    def _leave(self) -> None:
        self.thought.cancel()
        self._back()
