"""Heads the side pane of a game for one."""

from brickparty3d.play.stage.game_screen import PAUSE_BUTTON
from brickparty3d.play.widgets.side_pane import side_and_table
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.labels import Label, label_row


def titled_side_and_table(page: Page, title: str, note: str) -> tuple[Rect, Rect]:
    """Draw a side pane with a heading beside the pause button, and return the room below it."""
    side, table = side_and_table(page)
    head, body = vbox(side, PAUSE_BUTTON, FILL, gap=theme.SPACE)
    texts = Label(title, theme.LEAD, theme.CREAM), Label(note, theme.SMALL, theme.MIST)
    label_row(page, head.indented(PAUSE_BUTTON + theme.TIGHT), *texts)
    return body, table
