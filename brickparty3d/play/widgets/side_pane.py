"""Lays out a screen for one builder, with a dark pane at the side of the table."""

from brickparty3d.scene.items import Box
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, hbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.surfaces import dusk

_SIDE_WIDTH, _DIVIDER_WIDTH = 366, 6


def side_and_table(page: Page) -> tuple[Rect, Rect]:
    """Draw the side pane's backdrop, and return the room inside it and the table's pane."""
    side, divider, table = hbox(page.rect, _SIDE_WIDTH, _DIVIDER_WIDTH, FILL, gap=0)
    dusk(page, side)
    page.add(Box(divider, theme.CREAM))
    return side.inset(theme.EDGE + 2, theme.MARGIN), table
