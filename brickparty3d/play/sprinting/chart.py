"""Draws the chart of a sprint: a bar of bricks for each round, with par and the best."""

from collections.abc import Callable, Sequence
from functools import partial

from brickparty3d.bricks.brick import Colour
from brickparty3d.bricks.card import Card
from brickparty3d.play.sprinting.splits import split_chip
from brickparty3d.play.sprinting.star_clock import diamond
from brickparty3d.play.sprinting.times import fate
from brickparty3d.play.widgets.shape_card import small_card
from brickparty3d.play.widgets.stars import draw_stars
from brickparty3d.protocol.sprint_view import Leg
from brickparty3d.scene.items import Box, Tint
from brickparty3d.scene.motion import ease_out
from brickparty3d.scene.paints import PLASTICS, blend, faded
from brickparty3d.scene.rect import Rect
from brickparty3d.text import formats
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, aligned, hbox, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import spot
from brickparty3d.ui.widgets.sketch import Sketch
from brickparty3d.ui.widgets.surfaces import panel

_STAGGER, _GROW = 0.07, 0.45  # seconds between two bars, and for one to grow
_BRICK, _CARD_HEIGHT, _FIGURES_HEIGHT, _STARS_HEIGHT = 24, 84, 50, 40
_WIDEST_CARD = 104


def draw_chart(
    page: Page,
    rect: Rect,
    legs: Sequence[Leg],
    bests: Sequence[float | None],
    start: float,
    try_again: Callable[[Card], object],
) -> None:
    """Draw bars that grow from the time `start`, over cards that can be chosen to try again."""
    panel(page, rect)
    line = page.line_height(theme.TINY)
    rows = theme.SMALL_CONTROL, FILL, _STARS_HEIGHT, _FIGURES_HEIGHT, _CARD_HEIGHT, line
    legend, plot, *below, foot = vbox(rect.inset(theme.EDGE, theme.SPACE), *rows)
    _draw_legend(page, legend)
    heights = (time for leg in legs for time in (leg.par, leg.finishes[0].seconds))
    scale = plot.h / max(*heights, *(best or 0 for best in bests))
    page.add(Box(plot._replace(y=plot.bottom, h=3), theme.RULED, 1))
    for n, (leg, best) in enumerate(zip(legs, bests, strict=True)):
        column, stars, numbers, card = (row.columns(len(legs))[n] for row in (plot, *below))
        grown = ease_out(page.progress(start + n * _STAGGER, _GROW))
        _draw_bar(page, column, leg, best, scale, grown)
        draw_stars(page, stars.inset(theme.TIGHT, 0), leg.finishes[0].stars if grown > 0.9 else 0)
        _draw_figures(page, numbers, leg)
        place = aligned(card.inset(theme.TIGHT, 0), _WIDEST_CARD)
        lit = spot(page, f"try-card-{n + 1}-again", place, partial(try_again, leg.card), radius=9)
        small_card(page, leg.card, place.moved(0, -3 if lit else 0), bool(leg.finishes[0].points))
    words = tr("Choose a card to try it again, with no clock")
    page.text(words, foot, theme.TINY, theme.SOFT_INK, bold=True)


def _draw_legend(page: Page, rect: Rect) -> None:
    names = tr("Par"), tr("Earlier best")
    par, best = (page.measure(name, theme.TINY, True) + theme.WIDE for name in names)
    title, line, par_name, mark, best_name = hbox(rect, FILL, theme.WIDE, par, theme.WIDE, best)
    page.text(tr("Your time on each card"), title, bold=True, align=0)
    page.add(Box(aligned(line, height=4), theme.INK, 2))
    diamond(Sketch(page, mark.centre, 18, theme.CREAM))
    for name, place in zip(names, (par_name, best_name), strict=True):
        page.text(name, place, theme.TINY, theme.SOFT_INK, bold=True, align=0)


def _draw_bar(
    page: Page, column: Rect, leg: Leg, best: float | None, scale: float, grown: float
) -> None:
    x, _ = column.centre
    finish, width = leg.finishes[0], round(column.w * 0.5)
    par = Rect(x - width / 2, column.bottom - leg.par * scale, width, leg.par * scale)
    page.add(Box(par, faded(theme.SAND, 0.8), 4))
    if finish.card_points:
        paint = PLASTICS[Colour.GREEN if finish.seconds < leg.par else Colour.RED]
        height = finish.seconds * scale * grown
        _draw_bricks(page, par._replace(y=column.bottom - height, h=height), paint)
    else:
        icons.cross(Sketch(page, (x, column.bottom - 22), 36, theme.BAD))
    page.add(Box(Rect.around((x, par.y), width + 14, 4), theme.INK, 2))
    if best is not None:
        diamond(Sketch(page, (x, column.bottom - best * scale), 18, theme.CREAM))


def _draw_bricks(page: Page, rect: Rect, paint: Tint) -> None:
    if rect.h < 2:
        return
    light = blend(paint, theme.WHITE, 0.22)
    for across in (0.27, 0.73):
        page.add(Box(Rect.around(rect.at(across, 0), rect.w * 0.27, 8), light, 2))
    count = max(1, round(rect.h / _BRICK))
    page.add(Box(rect, blend(paint, theme.SHADE, 0.3), 4))
    page.add(*(Box(row, light, 4, fade_to=paint) for row in rect.rows(count, 1.5)))


def _draw_figures(page: Page, rect: Rect, leg: Leg) -> None:
    finish = leg.finishes[0]
    time, split = rect.rows(2)
    page.text(formats.tenths(finish.seconds), time, theme.TINY, bold=True)
    if finish.card_points:
        split_chip(page, aligned(split.inset(theme.TIGHT, 0), 80), finish.seconds - leg.par)
    else:
        page.text(fate(finish), split.inset(2, 0), theme.TINY, theme.BAD, bold=True)
