"""Draws the party's table from above, with its seats clockwise from the near side."""

import math
from functools import lru_cache
from itertools import cycle, pairwise
from random import Random

from brickparty3d.play.art.portraits import name_plate, standing
from brickparty3d.scene.characters import Mood, character
from brickparty3d.scene.items import Box, Polyline
from brickparty3d.scene.paints import PLASTICS, blend, faded
from brickparty3d.scene.rect import Point, Rect
from brickparty3d.ui import theme
from brickparty3d.ui.layout import aligned
from brickparty3d.ui.page import Page, cached_drawing
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.playroom import PLUM, TEAL, brick_wall
from brickparty3d.ui.widgets.sketch import Sketch
from brickparty3d.ui.widgets.surfaces import badge, disc, panel

_FIGURE = 100
_VEINS = 44
_BUNTING_TOP, _SAG, _SWAG_WIDTH, _FLAGS = 76, 34, 300, 8


def party_room(page: Page, horizon: float) -> None:
    """Fill the page with a wall that is hung with bunting, and a carpet from this height down."""
    brick_wall(page, page.rect.band(0, horizon), PLUM)
    floor = page.rect.band(horizon, page.rect.h - horizon)
    page.add(Box(floor, blend(TEAL, theme.SHADE, 0.45), fade_to=TEAL))
    page.add(Box(floor.band(-theme.SPACE, theme.MARGIN), theme.WOOD, fade_to=theme.DARK_WOOD))
    _bunting(page, page.rect.band(_BUNTING_TOP, _SAG))


@cached_drawing
def _bunting(page: Page, rect: Rect) -> None:
    """Hang a string of flags at each end, clear of whoever sits at the far side."""
    for swag in (aligned(rect, _SWAG_WIDTH, across=end) for end in (0, 1)):
        shares = [n / _FLAGS for n in range(_FLAGS + 1)]
        line = tuple(swag.at(share, 4 * share * (1 - share)) for share in shares)
        page.add(Polyline(line, 2, theme.SAND))
        for nail in (line[0], line[-1]):
            disc(page, nail, theme.SPACE, theme.GOLD)
        for ((x, y), (to_x, to_y)), paint in zip(pairwise(line), cycle(PLASTICS.values())):
            flag = Rect.around(((x + to_x) / 2, (y + to_y) / 2 + 13), 20, 26)
            slope = math.degrees(math.atan2(to_y - y, to_x - x))
            page.add(Box(flag, paint, 4, blend(paint, theme.SHADE, 0.2), angle=slope))


def round_table(page: Page, rect: Rect, seats: int) -> list[Point]:
    """Draw the table, which is at least as wide as it is deep, and return where each seat is."""
    radius = rect.h / 2
    panel(page, rect.moved(0, 14), blend(theme.DARK_WOOD, theme.SHADE, 0.35), radius, lift=10)
    page.add(Box(rect, blend(theme.DARK_WOOD, theme.WHITE, 0.2), radius, theme.DARK_WOOD))
    page.add(Box(rect.inset(1), faded(theme.WHITE, 0.3), radius, outline=2))
    top = rect.inset(12)
    page.add(Box(top.inset(-2), faded(theme.SHADE, 0.25), radius))
    page.add(Box(top, theme.WOOD, radius, blend(theme.WOOD, theme.DARK_WOOD, 0.5)), *_grain(top))
    page.add(Box(top.inset(top.h / 4), faded(theme.WHITE, 0.16), top.h / 4, blur=top.h / 8))
    return [_on_the_rim(rect, seat / seats) for seat in range(seats)]


@lru_cache(maxsize=4)
def _grain(top: Rect) -> list[Polyline]:
    """Return veins that wander together along the table, and stop at its rounded ends."""
    chance, veins = Random(0), []
    (x, y), radius = top.centre, top.h / 2
    for vein in range(1, _VEINS):
        down = (vein + chance.uniform(-0.4, 0.4)) / _VEINS * top.h - radius
        half = top.w / 2 - radius + math.sqrt(max(0, (radius - 8) ** 2 - down**2))
        sway = 7 * (1 - abs(down) / radius)
        along = (half * step / 6 for step in range(-6, 7))
        points = tuple(
            (x + far, y + down + sway * math.sin(far / 110 + down / 45)) for far in along
        )
        # Opaque, or the joints of the line would show as dots.
        tint = blend(theme.WOOD, theme.DARK_WOOD, vein / _VEINS / 2 + chance.uniform(0.08, 0.26))
        veins.append(Polyline(points, chance.uniform(1, 4), tint))
    return veins


def seat_room(at: Point) -> Rect:
    return Rect.around((at[0], at[1] + 8), 140, 108)


def draw_seat(
    page: Page,
    at: Point,
    name: str,
    id: str,
    leads: bool,
    computer: bool,
    lit: bool = False,
    mood: Mood = Mood.IDLE,
) -> None:
    """Draw a seat's character behind its name, with a crown if it leads."""
    x, y = at
    if lit:
        disc(page, (x, y - 8), _FIGURE - 6, theme.GOLD)
        disc(page, (x, y - 8), _FIGURE - 16, blend(theme.GOLD, theme.WHITE, 0.6))
    standing(page, Rect.around((x, y - 17), _FIGURE, _FIGURE), id, mood)
    plate = seat_room(at).band(72, 36)
    name_plate(page, name, plate, character(id).deep_tint)
    if computer:
        corner = plate.right - 14, plate.y - 12
        disc(page, corner, 26, theme.CREAM)
        icons.chip(Sketch(page, corner, 22, theme.INK))
    if leads:
        crown(Sketch(page, (x - 32, y - 48), 42, theme.GOLD, -32))


def score_pile(page: Page, at: Point, top: int | None) -> None:
    """Draw the top card of a seat's pile."""
    if top is None:
        return
    rect = Rect.around(at, 42, 56)
    for under in (6, 3):
        panel(page, rect.moved(under, under), theme.SAND, 6, lift=1)
    panel(page, rect, radius=6, lift=1)
    # Shape cards are worth 5 or more, and rule cards less.
    inks = (theme.ARCHITECT, theme.CREAM) if top >= 5 else (theme.GOLD, theme.INK)
    badge(page, str(top), rect.centre, 32, *inks)


def crown(pen: Sketch) -> None:
    for ink, swell in ((theme.INK, 9), (theme.GOLD, 0)):
        pen = pen.with_ink(ink)
        points = (-30, 20), (-38, -16), (-16, 6), (0, -26), (16, 6), (38, -16), (30, 20), (-30, 20)
        pen.line(*points, width=13 + swell)
    pen.box(0, 9, 60, 22)
    pen.box(0, -4, 16, 22)


def _on_the_rim(rect: Rect, share: float) -> Point:
    """Return the point that lies this share of the way round the table."""
    if share > 0.5:
        x, y = _on_the_rim(rect, 1 - share)
        return 2 * rect.centre[0] - x, y
    radius, straight = rect.h / 2, (rect.w - rect.h) / 2
    far = share * 2 * (2 * straight + math.pi * radius)
    bend = min(max(far - straight, 0) / radius, math.pi)
    left = min(far, straight) - max(0, far - straight - math.pi * radius)
    x, y = rect.centre
    return x - left - radius * math.sin(bend), y + radius * math.cos(bend)
