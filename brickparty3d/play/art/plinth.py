"""Draws a plate of bricks on which a figure or an exhibit stands."""

from functools import lru_cache

from brickparty3d.bricks.cubes import ordered
from brickparty3d.scene.camera import Camera
from brickparty3d.scene.items import Box, Material, Model, Piece, Shot, Tint
from brickparty3d.scene.paints import faded
from brickparty3d.scene.rect import Point, Rect
from brickparty3d.ui import theme
from brickparty3d.ui.page import Page

_CUBES = ordered((x, -1, z) for x in range(-5, 5) for z in range(-3, 3))


def plinth(page: Page, top: Point, cube: float, tint: Tint, yaw: float) -> None:
    """Draw a plate ten cubes wide, with the middle of its upper face at `top`."""
    shade = Rect.around((top[0], top[1] + 1.3 * cube), 11.6 * cube, 1.6 * cube)
    page.add(Box(shade, faded(theme.SHADE, 0.4), cube, blur=0.6 * cube))
    page.add(Model(_shot(tint, yaw, cube), top))


@lru_cache(maxsize=16)
def _shot(tint: Tint, yaw: float, zoom: float) -> Shot:
    return Shot(Camera((0, 0, 0), yaw, 15, zoom, 60), (Piece(_CUBES, tint, Material.FIGURE),))
