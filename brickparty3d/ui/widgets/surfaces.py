"""Draws backdrops, panels and small labels."""

from brickparty3d.scene.camera import Camera
from brickparty3d.scene.items import Box, Tabletop, Tint
from brickparty3d.scene.paints import faded
from brickparty3d.scene.rect import Point, Rect
from brickparty3d.ui import theme
from brickparty3d.ui.layout import aligned, vbox
from brickparty3d.ui.page import Page, cached_drawing

_HEADING_INSET = 190, 22  # which leaves the corners to buttons
_TITLE_HEIGHT, _LINE_HEIGHT, _TAIL = 48, 26, 12


def ink_on(tint: Tint) -> Tint:
    """Return dark ink for a light colour, and light ink for a dark one."""
    return theme.INK if tint[0] + 2 * tint[1] > 1.9 else theme.CREAM


def dusk(page: Page, rect: Rect) -> None:
    """Draw the blue backdrop of the settings and of side panes."""
    page.add(Box(rect, theme.DUSK, fade_to=theme.NIGHT))


def bare_table(page: Page, rect: Rect | None = None) -> None:
    rect = rect or page.rect
    page.add(Tabletop(rect, Camera((0, 0, 0), 0, 60, 44), rect.centre))


@cached_drawing
def panel(
    page: Page, rect: Rect, tint: Tint = theme.CREAM, radius: float = theme.RADIUS, lift: float = 4
) -> None:
    """Draw a surface that lies a little above what is behind it."""
    shadow = Box(rect.moved(0, lift), faded(theme.SHADE, 0.3), radius, blur=lift * 2)
    page.add(shadow, Box(rect, tint, radius))


def faint_panel(page: Page, rect: Rect, radius: float = theme.RADIUS) -> None:
    """Draw a see-through surface that groups things on a dark backdrop."""
    page.add(Box(rect, faded(theme.WHITE, 0.11), radius))


def progress_bar(
    page: Page, track: Rect, share: float | None, ground: Tint, fill: Tint = theme.GOLD
) -> None:
    """Draw a rounded track that is filled up to a share. Only None leaves it quite empty."""
    page.add(Box(track, ground, track.h / 2))
    if share is not None:
        page.add(Box(track._replace(w=max(track.h, track.w * share)), fill, track.h / 2))


def disc(page: Page, centre: Point, size: float, tint: Tint) -> None:
    page.add(Box(Rect.around(centre, size, size), tint, size))


@cached_drawing
def badge(page: Page, text: str, centre: Point, size: float, tint: Tint, ink: Tint) -> None:
    """Draw a value in a disc."""
    disc(page, centre, size, tint)
    letters = size * (0.52 if len(text) == 1 else 0.42)
    page.text(text, Rect.around(centre, size * 0.8, size / 2), letters, ink, bold=True)


@cached_drawing
def pill(
    page: Page,
    text: str,
    room: Rect,
    tint: Tint,
    ink: Tint,
    align: float = 0,
    size: float = theme.BODY,
) -> Rect:
    """Draw a rounded label as wide as its text, within its room, and return its place."""
    width = page.measure(text, size, True) + room.h + 2
    rect = aligned(room, width, across=align)
    panel(page, rect, tint, room.h / 2, lift=2)
    page.text(text, rect.inset(room.h / 2 - 2, 2), size, ink, bold=True)
    return rect


def heading(page: Page, title: str, line: str = "", ink: Tint = theme.CREAM) -> None:
    """Write a screen's title at the top of the page, with a line of explanation under it."""
    upper, lower = vbox(page.rect.inset(*_HEADING_INSET), _TITLE_HEIGHT, _LINE_HEIGHT, gap=2)
    page.text(title, upper, theme.TITLE, ink, bold=True)
    if line:
        page.text(line, lower, theme.BODY, faded(ink, 0.88))


def banner(page: Page, text: str, room: Rect) -> None:
    """Draw a message at the top of its room, on one line or two."""
    width = page.measure(text, theme.BODY, True) + theme.CONTROL
    rect = aligned(room, width, theme.CONTROL if width <= room.w else room.h, down=0)
    panel(page, rect, theme.NIGHT, theme.CONTROL / 2, lift=3)
    page.text(text, rect.inset(theme.EDGE, theme.TIGHT), theme.BODY, theme.CREAM, bold=True)


@cached_drawing
def speech_bubble(page: Page, words: str, room: Rect, speaker: Rect, size: float) -> None:
    """Draw a remark as near to its speaker as its room allows, with a tail towards them."""
    above, padding = room.x < speaker.centre[0] < room.right, 0.8 * size
    width = min(room.w, page.measure(words, size, True) + 2 * padding + 2)
    height = min(room.h, page.text_height(words, width - padding, size, True) + padding)
    x = min(max(speaker.centre[0] - width / 2, room.x), room.right - width)
    rect = aligned(Rect(x, room.y, width, room.h), height=height, down=1 if above else 0.4)
    if above:
        inside = rect.inset(theme.MARGIN, 2)
        tip = min(max(speaker.centre[0], inside.x), inside.right), inside.bottom
    else:
        tip = rect.x + 2 if room.x > speaker.x else rect.right - 2, rect.centre[1]
    page.add(Box(Rect.around(tip, _TAIL, _TAIL), theme.CREAM, 2, angle=45))
    page.add(Box(rect, theme.CREAM, 12))
    page.text(words, rect.inset(padding / 2, 1), size, theme.INK, bold=True)
