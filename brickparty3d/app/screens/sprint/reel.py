"""A moment of a recorded sprint: the card, the clock and every table."""

from brickparty3d.app import theme
from brickparty3d.app.page import Page
from brickparty3d.app.screens.reel import Reel
from brickparty3d.app.screens.sprint import times
from brickparty3d.app.widgets.shape_card import card_back, shape_card
from brickparty3d.app.widgets.small_table import small_table
from brickparty3d.app.widgets.surfaces import panel, pill
from brickparty3d.protocol.sprint import ROUNDS
from brickparty3d.protocol.sprint_view import SprintView
from brickparty3d.scene.rect import Rect


class SprintReel(Reel[SprintView]):
    def marks(self) -> list[int]:
        return self.changes(lambda view: view.round)

    def draw(self, page: Page, rect: Rect, step: int, seconds: float) -> None:
        view = self.timeline.view(step, 0)
        side = rect._replace(w=300)
        card = side.band(52, min(410, side.h - 104))
        words = f"Round {view.round + 1} of {ROUNDS}"
        pill(page, words, side.band(0, 40), theme.ARCHITECT, theme.CREAM, 0.5)
        if view.card and view.par and view.started_at is not None:
            shape_card(page, view.card, card)
            spent = seconds - view.started_at if view.building else view.legs[-1].seconds
            words = f"{times.clock(spent)} · par {times.target(view.par)}"
            pill(page, words, card.band(card.h + 12, 40), theme.CREAM, theme.INK, 0.5)
        else:
            card_back(page, card)
        room = Rect(side.right + 20, rect.y, rect.w - side.w - 20, rect.h)
        rows = room.rows(1 if len(view.tables) < 3 else 2, 12)
        cells = (cell for row in rows for cell in row.columns(min(2, len(view.tables)), 12))
        for seat, (table, cell) in enumerate(zip(view.tables, cells, strict=False)):
            done = view.done_at[seat]
            title = f"{view.setup.seats[seat].name}: {view.totals[seat]} points"
            title += "" if done is None else f", done in {times.exact(done)}"
            panel(page, cell, theme.NIGHT, 14)
            small_table(page, cell, title, table, urgent=done is not None)
