"""A moment of a recorded sprint: the card, the clock and every table."""

from functools import partial

from brickparty3d.play.replay.scene import Reel
from brickparty3d.play.widgets.shape_card import card_back, shape_card
from brickparty3d.protocol.sprint import ROUNDS
from brickparty3d.protocol.sprint_view import SprintView
from brickparty3d.protocol.views import Phase, TableView
from brickparty3d.scene.items import Box
from brickparty3d.scene.rect import Rect
from brickparty3d.text import formats
from brickparty3d.ui import theme
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.surfaces import dusk, pill

_SIDE = 320
_BETWEEN_ROUNDS = 4.0  # seconds, however long the sprinter rested


class SprintReel(Reel[SprintView]):
    def marks(self) -> list[int]:
        return self.changes(lambda view: view.round)

    def length(self, step: int, seconds: float) -> float:
        view = self.timeline.view(step, 0)
        return seconds if view.building or view.phase is Phase.RULE else _BETWEEN_ROUNDS

    def draw(self, page: Page, rect: Rect, step: int, seconds: float) -> None:
        view = self.timeline.view(step, 0)
        room = Rect(rect.x + _SIDE, rect.y, rect.w - _SIDE, rect.h)
        rows = room.rows(1 if len(view.tables) < 3 else 2)
        cells = [cell for row in rows for cell in row.columns(min(2, len(view.tables)))]
        for seat, cell in enumerate(cells[: len(view.tables)]):
            table_at = partial(self._table, seat)
            stage = cell.inset(4, 0).band(cell.h * 0.16, cell.h * 0.8)
            self.tables[seat].draw(page, cell, stage, table_at(step), self.coming(step, table_at))
            _draw_labels(page, cell.inset(12), view, seat)
            if not view.setup.solo:
                page.add(Box(cell, theme.CREAM, outline=1.5))
        self._draw_card(page, rect._replace(w=_SIDE), view, seconds)

    def _table(self, seat: int, step: int) -> TableView:
        return self.timeline.view(step, 0).tables[seat]

    def _draw_card(self, page: Page, rect: Rect, view: SprintView, seconds: float) -> None:
        dusk(page, rect)
        room = rect.inset(16, 12)
        words = f"Round {view.round + 1} of {ROUNDS}"
        page.text(words, room.band(0, 36), theme.BODY, theme.CREAM, bold=True)
        card = room.band(44, min(410, room.h - 100))
        if not (view.card and view.par and view.started_at is not None):
            card_back(page, card)
            return
        shape_card(page, view.card, card)
        spent = seconds - view.started_at if view.building else view.legs[-1].seconds
        words = f"{formats.whole_seconds(spent)} · Par {formats.round_tenths(view.par)}"
        page.text(words, card.band(card.h + 14, 40), theme.LEAD, theme.CREAM, bold=True)


def _draw_labels(page: Page, room: Rect, view: SprintView, seat: int) -> None:
    words = f"{view.setup.seats[seat].name}: {view.totals[seat]} points"
    pill(page, words, room.band(0, 32), theme.CREAM, theme.INK, size=theme.SMALL)
    done = view.done_at[seat]
    news = [] if done is None else [f"Done in {formats.tenths(done)}"]
    if len(view.legs) > view.round:
        news.append(f"+{view.legs[-1].finishes[seat].points}")
    if news:
        foot = room.band(room.h - 32, 32)
        pill(page, " · ".join(news), foot, theme.GOLD, theme.INK, 0.5, theme.SMALL)
