"""A whole sprint at a glance: a bar of bricks for each round, with par and the best across it."""

from collections.abc import Callable, Sequence
from functools import partial

from brickparty3d.bricks.brick import Colour
from brickparty3d.bricks.card import Card
from brickparty3d.modes.sprint.splits import chip
from brickparty3d.modes.sprint.track import diamond
from brickparty3d.play.widgets.shape_card import small_card
from brickparty3d.protocol.sprint_view import Leg
from brickparty3d.scene.items import Box, Tint
from brickparty3d.scene.motion import ease_out
from brickparty3d.scene.paints import PLASTICS, blend, faded
from brickparty3d.scene.rect import Rect
from brickparty3d.text import formats
from brickparty3d.ui import theme
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import spot
from brickparty3d.ui.widgets.sketch import Sketch
from brickparty3d.ui.widgets.surfaces import panel

_STAGGER, _GROW = 0.07, 0.45
_BRICK = 24


def chart(
    page: Page,
    rect: Rect,
    legs: Sequence[Leg],
    bests: Sequence[float | None],
    start: float,
    try_again: Callable[[Card], object],
) -> None:
    panel(page, rect)
    room = rect.inset(20, 14)
    _legend(page, room.band(0, 28))
    plot = room.band(44, room.h - 246)
    heights = (time for leg in legs for time in (leg.par, leg.finishes[0].time) if time)
    scale = plot.h / max(*heights, *(best or 0 for best in bests))
    page.add(Box(plot.band(plot.h, 3), theme.RULED, 1))
    for n, (leg, best, column) in enumerate(zip(legs, bests, plot.columns(len(legs)), strict=True)):
        grown = ease_out(page.progress(start + n * _STAGGER, _GROW))
        _bar(page, column, leg, best, scale, grown)
        _figures(page, column.band(column.h + 6, 80), leg)
        place = column.band(column.h + 92, 84).inset(3, 0)
        act = partial(try_again, leg.card)
        lit = spot(page, f"try-card-{n + 1}-again", place, act, radius=9)
        small_card(page, leg.card, place.moved(0, -3 * lit))
    words = "Choose a card to try it again, with no clock"
    page.text(words, room.band(room.h - 20, 22), theme.TINY, theme.SOFT_INK, bold=True)


def _legend(page: Page, rect: Rect) -> None:
    page.text("Your time on each card", rect, theme.BODY, theme.INK, True, 0)
    par, best = (
        Rect(rect.right - 250, rect.y, 80, rect.h),
        Rect(rect.right - 160, rect.y, 160, rect.h),
    )
    page.add(Box(Rect.around(par.at(0.15, 0.5), 24, 4), theme.INK, 2))
    page.text("Par", par.indented(32), theme.TINY, theme.SOFT_INK, True, 0)
    diamond(Sketch(page, best.at(0.08, 0.5), 18, theme.CREAM))
    page.text("Earlier best", best.indented(30), theme.TINY, theme.SOFT_INK, True, 0)


def _bar(
    page: Page, column: Rect, leg: Leg, best: float | None, scale: float, grown: float
) -> None:
    x, time = column.centre[0], leg.finishes[0].time
    par = Rect(x - 20, column.bottom - leg.par * scale, 40, leg.par * scale)
    page.add(Box(par, faded(theme.SAND, 0.8), 4))
    if time is not None:
        paint = PLASTICS[Colour.GREEN if time < leg.par else Colour.RED]
        _bricks(
            page,
            par._replace(y=column.bottom - time * scale * grown, h=time * scale * grown),
            paint,
        )
    elif not leg.finishes[0].card_points:
        icons.cross(Sketch(page, (x, column.bottom - 22), 36, theme.BAD))
    page.add(Box(Rect.around((x, par.y), 54, 4), theme.INK, 2))
    if best is not None:
        diamond(Sketch(page, (x, column.bottom - best * scale), 18, theme.CREAM))


def _bricks(page: Page, rect: Rect, paint: Tint) -> None:
    if rect.h < 2:
        return
    light = blend(paint, theme.WHITE, 0.22)
    for across in (0.27, 0.73):
        page.add(Box(Rect.around(rect.at(across, 0), 11, 8), light, 2))
    count = max(1, round(rect.h / _BRICK))
    page.add(Box(rect, blend(paint, theme.SHADE, 0.3), 4))
    page.add(*(Box(row, light, 4, fade_to=paint) for row in rect.rows(count, 1.5)))


def _figures(page: Page, rect: Rect, leg: Leg) -> None:
    finish, (time, split, points) = leg.finishes[0], rect.rows(3)
    if finish.time is None:
        page.text("–", time, theme.TINY, theme.SOFT_INK, bold=True)
    else:
        page.text(formats.tenths(finish.time), time, theme.TINY, bold=True)
        chip(page, split.inset(4, 0), finish.time - leg.par)
    won = f"{finish.card_points} + {finish.bonus_points}".removesuffix(" + 0")
    page.text(won, points.moved(0, 2), theme.SMALL, bold=True)
