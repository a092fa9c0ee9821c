"""The stages after the last move: the result, and the review of where the game turned."""

from collections.abc import Callable

from brickparty3d.bots.brix.coach import TurningPoint
from brickparty3d.bricks.brix.lines import Player
from brickparty3d.bricks.brix.position import Position, played
from brickparty3d.modes.brix.controls import BrixControls
from brickparty3d.modes.brix.marks import WallMarks
from brickparty3d.modes.brix.table import BrixTable
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.protocol.brix import BrixView
from brickparty3d.scene.brix.wall_animation import pulled_from
from brickparty3d.scene.motion import Moment
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.events import Event
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.widgets.buttons import Choice
from brickparty3d.ui.widgets.confetti import confetti
from brickparty3d.ui.widgets.surfaces import pill

_MISSED_WIN = Phrase("The game turned at move {n}: {name} missed a move that wins.")
_MISSED_DEFENCE = Phrase(
    "The game turned at move {n}: {name} missed a move that keeps the game going."
)


def explanation(view: BrixView) -> str:
    """Say in a sentence how the game ended. One that goes on gives no text."""
    outcome = view.position.outcome
    return outcome.in_words(*map(view.setup.name_of, Player)) if outcome else ""


class OutcomeStage(AppScreen):
    """Announces the result over the final wall, whose moves can still be looked through."""

    def __init__(
        self, services: Services, table: BrixTable, headline: str, words: str, *choices: Choice
    ) -> None:
        super().__init__(services)
        self._table, self._headline, self._words, self._choices = table, headline, words, choices
        self._controls = BrixControls(table, self.nav.clock)

    def handle(self, event: Event) -> bool:
        return self._table.handle(event) or self._controls.handle(event, None)

    def draw(self, page: Page) -> None:
        table = self._table
        table.draw_wall(page, table.shown)
        if table.past:
            table.draw_prompt(page, tr("Looking back at move {n}", n=len(table.past.moves)))
        else:
            pill(page, self._headline, table.layout.prompt, theme.GOLD, theme.INK, 0.5, theme.LEAD)
        table.draw_sheet(page, self._words, *self._choices)
        table.draw_side(page)
        if table.match.person_won and not pulled_from(table.position):
            confetti(page, self.opened + 0.2, table.layout.stage.at(0.5, 0.4), 340)


class TurningPointStage(AppScreen):
    """Shows the move at which the game turned, and a better one."""

    def __init__(
        self, services: Services, table: BrixTable, retry: Callable[[Position], object], back: Act
    ) -> None:
        super().__init__(services)
        self._table, self._retry, self._back = table, retry, back
        self.search = table.match.review()
        self._point: TurningPoint | None = None
        self._shown, self._searching, self._better = table.position, True, False

    def update(self, moment: Moment) -> None:
        if self._searching and self.search.poll(moment):
            self._searching, self._point = False, self.search.result()
            if self._point:
                self._shown = played(self._shown.variant, self._shown.moves[: self._point.index])

    def draw(self, page: Page) -> None:
        table, marks = self._table, self._table.draw_wall(page, self._shown)
        back = Choice("back", tr("Back"), self._leave, Control.BACK)
        if self._point:
            self._draw_point(page, marks, self._point, back)
        elif self._searching:
            table.draw_sheet(page, tr("The coach is going through the game…"), back)
        else:
            table.draw_sheet(
                page, tr("The coach finds no single move that turned this game."), back
            )
        table.draw_side(page, self._shown)

    def _draw_point(self, page: Page, marks: WallMarks, point: TurningPoint, back: Choice) -> None:
        table, number = self._table, point.index + 1
        if self._better:
            marks.move(self._shown.wall, point.better, theme.GOLD)
            label, other = tr("Better at move {n}", n=number), tr("Show the move played")
        else:
            marks.move(self._shown.wall, point.played, theme.BAD)
            label, other = tr("Played at move {n}", n=number), tr("Show a better move")
        table.draw_prompt(page, label)
        missed = _MISSED_WIN if point.missed_win else _MISSED_DEFENCE
        words = tr(missed, n=number, name=table.setup.name_of(point.player))
        retry = Choice("retry-from-here", tr("Retry from here"), lambda: self._retry(self._shown))
        table.draw_sheet(page, words, retry, Choice("other-move", other, self._switch), back)

    def _switch(self) -> None:
        self._better = not self._better
        self.nav.focus("other-move")

    def _leave(self) -> None:
        self.search.cancel()
        self._back()
