"""Draws the room in which menus stand: a wall of toy bricks behind the table."""

import math
from random import Random

from brickparty3d.scene.items import Box, Tint
from brickparty3d.scene.paints import blend, faded, tint
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.page import Page, cached_drawing
from brickparty3d.ui.widgets.surfaces import bare_table

# Each is dark enough for cream and mist text.
TEAL, PLUM, CLAY = tint(0x17616B), tint(0x5E3274), tint(0x843828)

_COURSE, _STUD = 56, 46  # the height of a brick, and its length for each stud
_LENGTHS = 2, 3, 4, 4


def playroom(page: Page, horizon: float, wall: Tint = TEAL) -> None:
    """Fill the page with a table whose far edge is at this height, and the wall behind it."""
    horizon = round(horizon)
    brick_wall(page, page.rect.band(0, horizon), wall)
    table_from(page, horizon)


def table_from(page: Page, horizon: float) -> None:
    """Draw the table from this height down, with the shadow of whatever is behind it."""
    bare_table(page, page.rect.band(horizon, page.rect.h - horizon))
    shade = faded(theme.SHADE, 0.3)
    page.add(Box(page.rect.band(horizon, theme.AIRY), shade, fade_to=faded(shade, 0)))


@cached_drawing
def brick_wall(page: Page, rect: Rect, paint: Tint) -> None:
    """Lay courses of bricks up from the foot of a place that reaches the page's top and sides."""
    # Seams are lines on top, since a ground behind the bricks would double the pixels to fill.
    seam = faded(theme.SHADE, 0.3)
    for course in range(math.ceil(rect.h / _COURSE)):
        chance, top = Random(course), rect.bottom - (course + 1) * _COURSE
        x, dimmed = rect.x - _STUD * (course % 3), 0.3 * (1 - top / rect.h)
        while x < rect.right:
            brick = Rect(x, top, chance.choice(_LENGTHS) * _STUD, _COURSE)
            face = blend(paint, theme.SHADE, dimmed + chance.uniform(0, 0.12))
            page.add(Box(brick.inset(-1), face, fade_to=blend(face, theme.SHADE, 0.08)))
            page.add(Box(brick._replace(x=x - 1, w=2), seam))
            x = brick.right
        page.add(Box(Rect(rect.x, top + _COURSE - 1, rect.w, 2), seam))


@cached_drawing
def shelf(page: Page, rect: Rect) -> None:
    """Draw a wooden shelf on the wall. Things stand on its upper third."""
    page.add(Box(rect.moved(0, theme.GAP), faded(theme.SHADE, 0.4), theme.GAP, blur=theme.GAP))
    page.add(Box(rect, blend(theme.DARK_WOOD, theme.SHADE, 0.12), 6, fade_to=theme.WOOD))
    front = rect.band(rect.h / 3, rect.h * 2 / 3)
    page.add(Box(front, blend(theme.WOOD, theme.WHITE, 0.2), 6, fade_to=theme.WOOD))
