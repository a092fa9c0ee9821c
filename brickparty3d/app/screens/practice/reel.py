"""A moment of a practice game: the card, if there is one, and the table."""

from brickparty3d.app.page import Page
from brickparty3d.app.screens.reel import Reel
from brickparty3d.app.widgets.shape_card import shape_card
from brickparty3d.app.widgets.small_table import small_table
from brickparty3d.protocol.views import PracticeView
from brickparty3d.scene.rect import Rect


class PracticeReel(Reel[PracticeView]):
    def draw(self, page: Page, rect: Rect, step: int, seconds: float) -> None:
        view = self.timeline.view(step, 0)
        if view.card:
            shape_card(page, view.card, Rect.around((rect.x + 160, rect.centre[1]), 320, 420))
            rect = Rect(rect.x + 344, rect.y, rect.w - 344, rect.h)
        title = "Building" if view.solved_at is None else "Solved"
        small_table(page, rect, title + (", with a hint" if view.hinted else ""), view.table)
