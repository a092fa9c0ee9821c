"""Shows the moves at which a finished game turned, each with a better one and its reason."""

from collections.abc import Callable

from brickparty3d.bots.brix.review import TurningPoint
from brickparty3d.bricks.brix.position import Position, played
from brickparty3d.modes.brix.advice import mark_hint, reason_for
from brickparty3d.modes.brix.table import BrixTable
from brickparty3d.modes.brix.wall_view import WallMarks
from brickparty3d.play.services import AppScreen
from brickparty3d.scene.motion import Moment
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.widgets.buttons import Choice

_SEARCHING = Phrase("The coach is going through the game…")
_NOTHING_FOUND = Phrase("The coach finds no single move that turned this game.")
_MISSED = {
    0: Phrase("The game turned at move {n}: {name} missed a move that keeps the game going."),
    1: Phrase("At move {n}, {name} could have won at once."),
}
_MISSED_FORCED_WIN = Phrase("At move {n}, {name} could have forced a win in {moves} moves.")


class TurningPointStage(AppScreen):
    """Shows one turning point at a time, on the wall as it was before that move."""

    def __init__(self, table: BrixTable, retry: Callable[[Position], object], back: Act) -> None:
        super().__init__(table.services)
        self._table, self._retry, self._back = table, retry, back
        self.search = table.match.review()
        self._points: tuple[TurningPoint, ...] = ()
        self._at = 0
        self._shown = table.position
        self._searching = True
        self._shows_better = False

    def update(self, moment: Moment) -> None:
        if self._searching and self.search.poll(moment):
            self._searching, self._points = False, self.search.result()
            if self._points:
                self._turn_to(0)

    def draw(self, page: Page) -> None:
        table, named = self._table, len(self._shown.moves) + bool(self._points)
        marks = table.draw_wall(page, self._shown, marks_last=not self._points)
        back = Choice("back", tr("Back"), self._leave, Control.BACK)
        if self._points:
            self._draw_point(page, marks, self._points[self._at], back)
        else:
            table.draw_sheet(page, tr(_SEARCHING if self._searching else _NOTHING_FOUND), back)
        table.draw_side(page, self._shown, named)

    def _draw_point(self, page: Page, marks: WallMarks, point: TurningPoint, back: Choice) -> None:
        table, number = self._table, point.index_of_move + 1
        if self._shows_better:
            mark_hint(marks, self._shown.wall, point.better)
            label, other = tr("Better at move {n}", n=number), tr("The move played")
            words = reason_for(point.better, table.setup.name_of(point.player.other))
        else:
            marks.move(self._shown.wall, point.played, theme.BAD)
            label, other = tr("Played at move {n}", n=number), tr("A better move")
            missed = _MISSED.get(point.wins_in, _MISSED_FORCED_WIN)
            name = table.setup.name_of(point.player)
            words = tr(missed, n=number, name=name, moves=point.wins_in)
        table.draw_prompt(page, label)
        choices = [
            Choice("retry-from-here", tr("Retry from here"), lambda: self._retry(self._shown)),
            Choice("other-move", other, self._switch),
        ]
        if len(self._points) > 1:
            label = tr("Next ({n} of {total})", n=self._at + 1, total=len(self._points))
            choices.append(Choice("next-point", label, lambda: self._turn_to(self._at + 1)))
        table.draw_sheet(page, words, *choices, back)

    def _turn_to(self, at: int) -> None:
        self._at, self._shows_better = at % len(self._points), False
        game = self._table.position
        self._shown = played(game.variant, game.moves[: self._points[self._at].index_of_move])

    def _switch(self) -> None:
        self._shows_better = not self._shows_better
        self.nav.focus("other-move")

    def _leave(self) -> None:
        self.search.cancel()
        self._back()
