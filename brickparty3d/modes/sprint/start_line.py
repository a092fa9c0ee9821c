"""Draws the pictures of the set-up: the line at which the sprinters start, and a week of days."""

from collections.abc import Sequence
from datetime import date
from functools import lru_cache

from brickparty3d.bricks.brick import Colour, Shape, upright
from brickparty3d.bricks.cubes import ordered
from brickparty3d.scene.camera import Camera
from brickparty3d.scene.items import Box, Material, Model, Piece, Shot
from brickparty3d.scene.paints import PAPER, blend, plastic
from brickparty3d.scene.rect import Rect
from brickparty3d.text import formats
from brickparty3d.ui import theme
from brickparty3d.ui.layout import aligned
from brickparty3d.ui.page import Page

_COLOURS = list(Colour)
_WEEK_CAMERA = Camera((0.5, 0, 0.5), 18, 22, 28, 60)
_LINE_CUBES, _LINE_DEPTH = 16, 4
_CHECKS = theme.CREAM, blend(theme.INK, theme.WHITE, 0.1)


def draw_start_line(page: Page, rect: Rect) -> None:
    """Draw a chequered plate of bricks as wide as a box, with the middle of its top at the foot."""
    page.add(Model(_start_line(round(rect.w / (_LINE_CUBES + 0.8), 1)), rect.at(0.5, 1)))


@lru_cache(maxsize=4)
def _start_line(zoom: float) -> Shot:
    cubes = [(x, -1, z) for x in range(_LINE_CUBES) for z in range(_LINE_DEPTH)]
    pieces = (
        Piece(ordered(cube for cube in cubes if sum(cube) % 2 == n), tint, Material.FIGURE)
        for n, tint in enumerate(_CHECKS)
    )
    return Shot(Camera((_LINE_CUBES / 2, 0, _LINE_DEPTH / 2), 0, 22, zoom, 60), tuple(pieces))


def draw_week(page: Page, rect: Rect, days: Sequence[tuple[date, bool]]) -> None:
    """Draw a brick for each day up to today, which is coloured if that day's sprint was run."""
    for n, ((day, ran), cell) in enumerate(zip(days, rect.columns(len(days)), strict=True)):
        today = n == len(days) - 1
        cubes = ((0, 0, 0), (0, 1, 0)) if ran or today else upright(Shape.DOT)
        piece = plastic(_COLOURS[day.toordinal() % len(_COLOURS)], cubes)
        if today and not ran:
            piece = Piece(cubes, piece.tint, Material.GHOST)
        elif not ran:
            piece = Piece(cubes, PAPER, Material.PAPER)
        foot = cell.centre[0], cell.bottom - 40
        page.add(Model(Shot(_WEEK_CAMERA, (piece,)), foot, opacity=1 if ran or today else 0.5))
        label = aligned(cell, height=theme.WIDE, down=1)
        if today:
            page.add(Box(label.inset(2, 0), theme.ARCHITECT, 9))
        ink = theme.CREAM if today else theme.SOFT_INK
        page.text(formats.weekday(day, short=True), label, theme.TINY, ink, bold=True)
