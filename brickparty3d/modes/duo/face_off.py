"""Draws two teams of characters who face each other across the table, each on a plate of bricks."""

from collections.abc import Sequence
from functools import lru_cache

from brickparty3d.bricks.cubes import ordered
from brickparty3d.play.art.brick_illustration import toy
from brickparty3d.play.art.portraits import draw_character
from brickparty3d.scene.camera import Camera
from brickparty3d.scene.characters import Mood, character
from brickparty3d.scene.items import Box, Material, Model, Piece, Shot, Tint
from brickparty3d.scene.paints import blend, faded
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.layout import aligned
from brickparty3d.ui.page import Page

_VERSUS = "r...r.yyy r...r.y.. rr.rr.yyy .rrr....y ..r...yyy"
_PLATE = ordered((x, -1, z) for x in range(-5, 5) for z in range(-3, 3))
_CUBES_HIGH, _YAW = 15, 19


def draw_versus(page: Page, rect: Rect) -> None:
    toy(page, _VERSUS, rect, 13)


def draw_team(
    page: Page,
    places: Sequence[Rect],
    characters: Sequence[str],
    facing: int,
    cheering: Sequence[float | None],
) -> None:
    """Draw a team that looks right for 1 and left for -1. Each may cheer since some time."""
    for place, id, since in zip(places, characters, cheering, strict=True):
        cube = round(place.h / _CUBES_HIGH, 1)
        figure = aligned(place, 12 * cube, 13.5 * cube, down=0)
        feet = figure.centre[0], figure.bottom - 0.7 * cube
        shade = Rect.around((feet[0], feet[1] + 1.3 * cube), 11.6 * cube, 1.6 * cube)
        glow = Rect.around(figure.at(0.5, 0.52), 8 * cube, 8 * cube)
        page.add(Box(glow, faded(theme.MIST, 0.3), 4 * cube, blur=2.5 * cube))
        page.add(Box(shade, faded(theme.SHADE, 0.4), cube, blur=0.6 * cube))
        page.add(Model(_plate(blend(character(id).tint, theme.WHITE, 0.55), facing, cube), feet))
        mood = Mood.IDLE if since is None else Mood.CHEER
        draw_character(page, figure, id, mood, since, yaw=-facing * _YAW)


@lru_cache(maxsize=16)
def _plate(tint: Tint, facing: int, zoom: float) -> Shot:
    camera = Camera((0, 0, 0), -facing * _YAW, 15, zoom, 60)
    return Shot(camera, (Piece(_PLATE, tint, Material.FIGURE),))
