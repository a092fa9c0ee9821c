"""Draws what lies over a world's diorama: its heading, its row of plots, labels and the guide."""

from collections.abc import Callable
from functools import partial

from brickparty3d.journey.progress import Progress
from brickparty3d.journey.world import Plot, World
from brickparty3d.play.art.portraits import draw_character
from brickparty3d.play.diorama.plots import PlotState, Standing
from brickparty3d.play.widgets.stars import draw_star, star_count
from brickparty3d.protocol.plot import Star, Twist
from brickparty3d.scene.characters import Mood
from brickparty3d.scene.items import Box, Tint
from brickparty3d.scene.paints import faded
from brickparty3d.scene.rect import Point, Rect
from brickparty3d.text.catalogue import tr, tr_name
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, aligned, hbox
from brickparty3d.ui.page import Act, Page, cached_drawing
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import icon_button, spot
from brickparty3d.ui.widgets.sketch import Sketch, sketched
from brickparty3d.ui.widgets.surfaces import panel, pill, speech_bubble

_COUNT_WIDTH, _STARS_WIDTH = 96, 70
_LABEL, _SMALL_STAR = 34, 12
_SECRET_NAMES = {
    Twist.MEMORY: Phrase("From memory"),
    Twist.BY_EAR: Phrase("By ear"),
    Twist.OUTLINES: Phrase("From its outlines"),
}
_PIP_TINTS = {
    Standing.BUILT: theme.NIGHT,
    Standing.NEXT: theme.GOLD,
    Standing.OPEN: theme.WHITE,
    Standing.CLOSED: faded(theme.RULED, 0.5),
}


def world_heading(
    page: Page,
    rect: Rect,
    world: World,
    built: int,
    stars: int,
    steps: tuple[Act | None, Act | None],
) -> None:
    """Draw a world's name and counts, between buttons that step to the one before and after."""
    panel(page, rect, lift=2)
    before, name, count, total, after = hbox(
        rect.inset(theme.GAP), 40, FILL, _COUNT_WIDTH, _STARS_WIDTH, 40, gap=theme.SPACE
    )
    icon_button(page, "earlier-world", icons.turned(icons.chevron, flip=-1), before, steps[0])
    page.text(tr(world.name), name, theme.LEAD, bold=True, align=0)
    words = tr("{done} of {total}", done=built, total=len(world.plots))
    page.text(words, count, theme.BODY, theme.SOFT_INK, bold=True)
    star_count(page, total, str(stars), theme.BODY, theme.INK)
    icon_button(page, "later-world", icons.chevron, after, steps[1])


def plot_row(
    page: Page,
    rect: Rect,
    world: World,
    progress: Progress,
    states: dict[str, PlotState],
    choose: Callable[[str], object],
    race: Act,
) -> str | None:
    """Draw a button for each plot and for the race. Return the card that is singled out, if any."""
    panel(page, rect, lift=2)
    *cells, flag = rect.inset(theme.GAP).columns(len(world.plots) + 1, theme.TIGHT)
    singled_out = None
    for number, (plot, cell) in enumerate(zip(world.plots, cells, strict=True), 1):
        name = plot.entry.name
        if spot(page, f"plot-{number}", cell, partial(choose, name), radius=9):
            singled_out = name
        _pip(page, cell, number, states[name].standing, len(progress.stars(plot)))
    spot(page, "race-flag", flag, race, radius=9)
    waiting = Standing.OPEN if progress.is_race_open(world) else Standing.CLOSED
    standing = Standing.BUILT if progress.has_raced(world) else waiting
    ink = theme.GOLD if progress.has_won(world) else _ink(standing)
    page.add(Box(flag, _PIP_TINTS[standing], 9), *sketched(_flag, flag.centre, 30, ink))
    return singled_out


@cached_drawing
def _pip(page: Page, cell: Rect, number: int, standing: Standing, stars: int) -> None:
    page.add(Box(cell, _PIP_TINTS[standing], 9))
    if standing in (Standing.NEXT, Standing.OPEN):
        page.add(Box(cell, theme.INK, 9, outline=3 if standing is Standing.NEXT else 1.5))
    digits = cell.band(2, cell.h * 0.55) if stars else cell
    page.text(str(number), digits, theme.SMALL, _ink(standing), bold=True)
    for n in range(stars):
        x, y = cell.at(0.5, 0.73)
        draw_star(page, (x + (n - (stars - 1) / 2) * _SMALL_STAR, y), _SMALL_STAR)


def _ink(standing: Standing) -> Tint:
    inks = {Standing.BUILT: theme.CREAM, Standing.CLOSED: theme.SOFT_INK}
    return inks.get(standing, theme.INK)


def _flag(pen: Sketch) -> None:
    pen.line((-32, -36), (-32, 40), width=7)
    pen.box(2, -14, 66, 48, 2, outline=4)
    for x, y in ((-20, -30), (24, -30), (2, -14), (-20, 2), (24, 2)):
        pen.box(x, y, 22, 16, 0)


def plot_name(plot: Plot, state: PlotState) -> str:
    """Return the name of a plot's card, or words that give nothing away if it is a secret."""
    if not state.secret:
        return tr_name(plot.entry.name)
    return tr(_SECRET_NAMES[plot.twist]) if plot.twist in _SECRET_NAMES else tr("A surprise")


def plot_label(
    page: Page, over: Rect, words: str, stars: int | None, tint: Tint, left: float
) -> Rect:
    """Draw a label that points down at a thing, with its stars if it is built.

    No part of it is further left than `left`.
    """
    tip, y = max(round(over.centre[0]), left + theme.MARGIN), round(over.y) - theme.TIGHT
    x = max(tip, left + (page.measure(words, theme.BODY, True) + _LABEL) / 2)
    page.add(Box(Rect.around((tip, y - 8), 14, 14), tint, 2, angle=45))
    label = pill(page, words, Rect(x - 200, y - 7 - _LABEL, 400, _LABEL), tint, theme.INK, 0.5)
    if stars is not None:
        _draw_stars(page, (x, label.y - 10), -4, stars)
    return label


def label_under(page: Page, foot: Point, words: str, stars: int) -> Rect:
    """Draw a label that points up at the foot of a built card, with its stars below."""
    x, y = map(round, foot)
    page.add(Box(Rect.around((x, y + 8), 14, 14), theme.CREAM, 2, angle=45))
    label = pill(page, words, Rect(x - 200, y + 7, 400, _LABEL), theme.CREAM, theme.INK, 0.5)
    _draw_stars(page, (x, label.bottom + 10), 4, stars)
    return label


def _draw_stars(page: Page, at: Point, bow: float, won: int) -> None:
    for n in range(len(Star)):
        draw_star(page, (at[0] + (n - 1) * 24, at[1] + bow * (n == 1)), 24, n < won)


def guide_corner(
    page: Page, figure: Rect, bubble: Rect, world: World, line: str, cheers_from: float | None
) -> None:
    """Draw a world's guide, who says a line if there is one."""
    mood = Mood.IDLE if cheers_from is None else Mood.CHEER
    draw_character(page, figure, world.guide.character, mood, cheers_from)
    name = aligned(figure.inset(-theme.SPACE, -theme.GAP), height=24, down=1)
    pill(page, tr(world.guide.name), name, theme.NIGHT, theme.CREAM, 0.5, theme.TINY)
    if line:
        speech_bubble(page, line, bubble, figure, theme.SMALL + 1)
