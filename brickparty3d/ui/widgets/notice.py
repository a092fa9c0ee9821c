"""Draws a warning that stays until it is read."""

from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.layout import FILL, aligned, hbox
from brickparty3d.ui.page import Act, Page, Spot
from brickparty3d.ui.widgets.buttons import button
from brickparty3d.ui.widgets.surfaces import panel

_SIZE = 900, 112
_BUTTON_WIDTH = 132


def notice(page: Page, message: str, dismiss: Act) -> None:
    rect = aligned(page.rect.inset(theme.MARGIN), *_SIZE, down=0)
    panel(page, rect, lift=8)
    page.spots.append(Spot("notice", rect, dismiss))
    words, side = hbox(rect.inset(theme.WIDE, theme.GAP), FILL, _BUTTON_WIDTH, gap=theme.EDGE)
    page.text(message, words, theme.SMALL, align=0)
    place = aligned(side, height=theme.CONTROL + theme.TIGHT)
    button(page, "ok", tr("OK"), place, dismiss, Control.BACK, primary=True)
