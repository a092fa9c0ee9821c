"""Draws the characters and name plates of people and computers."""

from functools import lru_cache

from brickparty3d.scene.camera import Camera
from brickparty3d.scene.characters import Mood, character
from brickparty3d.scene.items import Box, Model, Shot, Tint
from brickparty3d.scene.paints import blend, faded
from brickparty3d.scene.rect import Point, Rect
from brickparty3d.ui import theme
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.surfaces import disc, panel

_STEPS_A_SECOND, _MOST_STEPS = 10, 8  # A moving character is a loop of a few kept pictures.
_STAGE = 12.0, 13.5  # Any character in any mood fits into this many cubes across and up.


def draw_character(
    page: Page,
    rect: Rect,
    id: str,
    mood: Mood = Mood.IDLE,
    since: float | None = None,
    yaw: float = 17,
    most_steps: int = _MOST_STEPS,
    opacity: float = 1,
) -> None:
    """Draw a character standing on the bottom of a box. It moves if its mood has a start."""
    seconds = 0.0
    if since is not None and not page.calm:
        steps = min(most_steps, round(mood.period * _STEPS_A_SECOND))
        step, part = divmod(max(0, page.now - since) * steps / mood.period, 1)
        seconds = step % steps * mood.period / steps
        page.wake_in((1 - part) * mood.period / steps)
    zoom = round(min(rect.w / _STAGE[0], rect.h / _STAGE[1]), 1)
    at = rect.centre[0], rect.y + rect.h - zoom * 5.6
    page.add(Model(_shot(id, mood, seconds, zoom, yaw), at, opacity=opacity))


@lru_cache(maxsize=256)
def _shot(id: str, mood: Mood, seconds: float, zoom: float, yaw: float) -> Shot:
    return Shot(Camera((0, 5, 0), yaw, 11, zoom, 60), character(id).pieces(mood, seconds))


def medallion(page: Page, centre: Point, size: float, id: str, mood: Mood = Mood.IDLE) -> None:
    """Draw a character on a disc of its own colour."""
    tint = character(id).tint
    disc(page, centre, size, tint)
    disc(page, centre, size * 0.92, blend(tint, theme.NIGHT, 0.72))
    draw_character(
        page, Rect.around((centre[0], centre[1] - size / 12), *[size * 1.04] * 2), id, mood
    )


def standing(
    page: Page,
    rect: Rect,
    id: str,
    mood: Mood = Mood.IDLE,
    since: float | None = None,
    most_steps: int = _MOST_STEPS,
    opacity: float = 1,
) -> None:
    """Draw a character with a soft shadow under its feet."""
    cube = min(rect.w / _STAGE[0], rect.h / _STAGE[1])
    patch = Rect.around((rect.centre[0], rect.bottom - 0.75 * cube), 7 * cube, 1.1 * cube)
    page.add(Box(patch, faded(theme.SHADE, 0.34), patch.h / 2, blur=0.45 * cube))
    draw_character(page, rect, id, mood, since, most_steps=most_steps, opacity=opacity)


def name_plate(page: Page, words: str, rect: Rect, tint: Tint, ink: Tint = theme.CREAM) -> None:
    """Draw a name on a plate of fixed width. A long name takes two lines."""
    panel(page, rect, tint, 12, lift=2)
    page.text(words, rect.inset(7, 1), theme.BODY, ink, bold=True)
