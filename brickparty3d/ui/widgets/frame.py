"""Draws the frame that menus share: a heading, a body and a row of buttons at the foot."""

import math
from typing import NamedTuple

from brickparty3d.scene.items import Tint
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, Fill, aligned, hbox, vbox
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.widgets.buttons import Choice, back_button, button_width, choice_button
from brickparty3d.ui.widgets.playroom import TEAL, playroom
from brickparty3d.ui.widgets.surfaces import heading

_HEADING = 108
_WIDEST_PRIMARY, _WIDEST_OTHER = 320, 256  # buttons


class Frame(NamedTuple):
    """Holds the places of a menu's body and of its row of buttons."""

    body: Rect
    foot: Rect


def frame(
    page: Page, width: float = math.inf, height: float = math.inf, foot: bool = True
) -> Frame:
    """Place a body of at most this size under the heading, with the foot right below it."""
    _, room = vbox(page.rect.inset(theme.WIDE, 0), _HEADING, FILL, gap=0)
    room = aligned(room, width, room.h - theme.MARGIN, down=0)
    if not foot:
        return Frame(aligned(room, height=height), aligned(room, height=0, down=1))
    return Frame(*vbox(room, Fill(most=height), theme.LARGE_CONTROL, gap=theme.EDGE, align=0.5))


def menu(
    page: Page,
    title: str,
    line: str = "",
    width: float = math.inf,
    height: float = math.inf,
    *buttons: Choice,
    back: Act | None = None,
    horizon: float | None = None,
    wall: Tint = TEAL,
) -> Rect:
    """Draw a menu's backdrop, heading and buttons, and return the room for its body."""
    body, foot = frame(page, width, height, foot=bool(buttons))
    playroom(page, horizon_under(body) if horizon is None else horizon, wall)
    heading(page, title, line)
    foot_buttons(page, foot, *buttons)
    if back:
        back_button(page, back)
    return body


def horizon_under(body: Rect) -> float:
    """Return the height of the table's far edge at which a menu's body stands on the table."""
    return body.bottom - theme.SPACE


def foot_buttons(page: Page, foot: Rect, *buttons: Choice) -> None:
    """Draw a row of buttons in which those that are not primary are a little smaller."""
    heights = [foot.h if each.primary else foot.h - theme.SPACE for each in buttons]
    widths = (
        Fill(1, button_width(page, each, high), _WIDEST_PRIMARY if each.primary else _WIDEST_OTHER)
        for each, high in zip(buttons, heights, strict=True)
    )
    cells = hbox(foot, *widths, gap=theme.MARGIN)
    for choice, cell, high in zip(buttons, cells, heights, strict=True):
        choice_button(page, choice, aligned(cell, height=high))
