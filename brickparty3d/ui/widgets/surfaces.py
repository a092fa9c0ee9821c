"""Backdrops, panels and small labels."""

from brickparty3d.scene.camera import Camera
from brickparty3d.scene.items import Box, Tabletop, Tint
from brickparty3d.scene.paints import faded
from brickparty3d.scene.rect import Point, Rect
from brickparty3d.ui import theme
from brickparty3d.ui.page import Page


def ink_on(tint: Tint) -> Tint:
    """Dark on a light colour, and light on a dark one."""
    return theme.INK if tint[0] + 2 * tint[1] > 1.9 else theme.CREAM


def dusk(page: Page, rect: Rect) -> None:
    page.add(Box(rect, theme.DUSK, fade_to=theme.NIGHT))


def bare_table(page: Page, rect: Rect | None = None) -> None:
    rect = rect or page.rect
    page.add(Tabletop(rect, Camera((0, 0, 0), 0, 60, 44), rect.centre))


def panel(
    page: Page, rect: Rect, tint: Tint = theme.CREAM, radius: float = theme.RADIUS, lift: float = 4
) -> None:
    """A surface that lies a little above what is behind it."""
    shadow = Box(rect.moved(0, lift), faded(theme.SHADE, 0.3), radius, blur=lift * 2)
    page.add(shadow, Box(rect, tint, radius))


def disc(page: Page, centre: Point, size: float, tint: Tint) -> None:
    page.add(Box(Rect.around(centre, size, size), tint, size))


def badge(page: Page, text: str, centre: Point, size: float, tint: Tint, ink: Tint) -> None:
    """A value in a disc."""
    disc(page, centre, size, tint)
    letters = size * (0.52 if len(text) == 1 else 0.42)
    page.text(text, Rect.around(centre, size * 0.8, size / 2), letters, ink, bold=True)


def pill(
    page: Page,
    text: str,
    room: Rect,
    tint: Tint,
    ink: Tint,
    align: float = 0,
    size: float = theme.BODY,
) -> Rect:
    """A rounded label, as wide as its text and no wider than its room."""
    width = min(room.w, page.measure(text, size, True) + room.h + 2)
    rect = Rect(room.x + (room.w - width) * align, room.y, width, room.h)
    panel(page, rect, tint, room.h / 2, lift=2)
    page.text(text, rect.inset(room.h / 2 - 2, 2), size, ink, bold=True)
    return rect


def heading(page: Page, title: str, line: str = "", ink: Tint = theme.CREAM) -> None:
    room = page.rect.inset(190, 0)
    page.text(title, room.band(22, 48), theme.TITLE, ink, bold=True)
    if line:
        page.text(line, room.band(72, 26), theme.BODY, faded(ink, 0.88))


def banner(page: Page, text: str, room: Rect, tint: Tint = theme.NIGHT) -> None:
    """A message at the top of its room, on one line or two."""
    width = page.measure(text, theme.BODY, True) + 44
    rect = Rect.around(room.centre, min(width, room.w), room.h).band(
        0, 44 if width <= room.w else room.h
    )
    panel(page, rect, tint, 22, lift=3)
    page.text(text, rect.inset(20, 4), theme.BODY, theme.CREAM, bold=True)
