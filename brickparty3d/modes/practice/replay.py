"""A moment of a practice game: the table, and the card if there is one."""

from brickparty3d.play.replay.scene import Reel
from brickparty3d.play.widgets.shape_card import shape_card
from brickparty3d.protocol.views import PracticeView, TableView
from brickparty3d.scene.rect import Rect
from brickparty3d.text.formats import minutes
from brickparty3d.ui import theme
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.surfaces import pill

_LONGEST_THOUGHT = 3.0  # seconds for which a table that nobody touches is shown


class PracticeReel(Reel[PracticeView]):
    def length(self, step: int, seconds: float) -> float:
        return min(seconds, _LONGEST_THOUGHT)

    def draw(self, page: Page, rect: Rect, step: int, seconds: float) -> None:
        view, stage = self.timeline.view(step, 0), rect.inset(16, 40)
        if view.card:
            stage = Rect(stage.x + 320, stage.y, stage.w - 320, stage.h)
        self.tables[0].draw(page, rect, stage, view.table, self.coming(step, self._table))
        if view.card:
            shape_card(page, view.card, Rect.around((rect.x + 176, rect.centre[1]), 300, 400))
        if view.solved_at is not None:
            words = f"Solved in {minutes(view.solved_at)}{', with a hint' * view.hinted}"
            pill(page, words, stage.band(stage.h - 16, 40), theme.GOLD, theme.INK, 0.5)

    def _table(self, step: int) -> TableView:
        return self.timeline.view(step, 0).table
