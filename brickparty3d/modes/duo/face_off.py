"""Draws two teams of characters who face each other across the table, each on a plate of bricks."""

from collections.abc import Sequence

from brickparty3d.play.art.brick_illustration import toy
from brickparty3d.play.art.plinth import plinth
from brickparty3d.play.art.portraits import draw_character
from brickparty3d.scene.characters import Mood, character
from brickparty3d.scene.items import Box
from brickparty3d.scene.paints import blend, faded
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.layout import aligned
from brickparty3d.ui.page import Page

_VERSUS = "r...r.yyy r...r.y.. rr.rr.yyy .rrr....y ..r...yyy"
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
        glow = Rect.around(figure.at(0.5, 0.52), 8 * cube, 8 * cube)
        page.add(Box(glow, faded(theme.MIST, 0.3), 4 * cube, blur=2.5 * cube))
        plinth(page, feet, cube, blend(character(id).tint, theme.WHITE, 0.55), -facing * _YAW)
        mood = Mood.IDLE if since is None else Mood.CHEER
        draw_character(page, figure, id, mood, since, yaw=-facing * _YAW)
