"""A warning that stays until it is read."""

from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.page import Act, Page, Spot
from brickparty3d.ui.widgets.buttons import button
from brickparty3d.ui.widgets.surfaces import panel


def notice(page: Page, message: str, dismiss: Act) -> None:
    rect = Rect.around((page.rect.centre[0], 72), 900, 112)
    panel(page, rect, lift=8)
    page.spots.append(Spot("notice", rect, dismiss))
    words = Rect(rect.x + 24, rect.y + 8, rect.w - 200, rect.h - 16)
    page.text(message, words, theme.SMALL, align=0)
    place = Rect(rect.right - 156, rect.y + 32, 132, 48)
    button(page, "ok", "OK", place, dismiss, Control.BACK, primary=True)
