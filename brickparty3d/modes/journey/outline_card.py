"""Draws a card that has only three outlines, with the outlines of what is built laid over them."""

from functools import lru_cache

from brickparty3d.bricks.card import Fit, best_fit
from brickparty3d.bricks.cubes import Cubes, Turn, extent, shifted, to_the_middle
from brickparty3d.bricks.outlines import Cells, Outlines
from brickparty3d.play.widgets.shape_card import blank_card
from brickparty3d.scene.items import Box, Tint
from brickparty3d.scene.paints import blend
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr, trc
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, Fill, aligned, hbox, vbox
from brickparty3d.ui.page import Page, cached_drawing
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.sketch import Sketch

_LARGEST_CELL, _LEAST_COLUMN = 30, 116
_TO_FILL, _FILLED = blend(theme.INK, theme.CREAM, 0.2), blend(theme.GOOD, theme.WHITE, 0.2)


@cached_drawing
def outline_card(
    page: Page, outlines: Outlines, rect: Rect, built: Cubes = (), held: Cubes = ()
) -> None:
    """Draw the front, the side and the top. `held` is where the brick in the hand would land."""
    fit = _onto(outlines.hull, built)
    own, coming = _views(fit.onto_card(built)), _views(fit.onto_card(held))
    wide, high, deep = extent(outlines.hull)
    face = blank_card(page, rect).inset(theme.GAP)
    # Each outline has room for half a cell too many on every side.
    fitting = face.w / (wide + deep + 3), (face.h - 2 * theme.WIDE) / (high + max(deep, 3) + 2)
    beside_the_key = (face.w - _LEAST_COLUMN - theme.GAP) / (wide + 1)
    size = int(min(_LARGEST_CELL, beside_the_key, *fitting))
    columns = Fill(wide + 1), Fill(deep + 1, least=_LEAST_COLUMN)
    upper, lower = vbox(face, size * (high + 1) + theme.WIDE, FILL, gap=0)
    *places, key = *hbox(upper, *columns), *hbox(lower, *columns)
    titles = trc("side", "Front"), tr("From the left"), tr("From above")
    for n, wanted in enumerate(_views(outlines.hull)):
        title, picture = vbox(places[n], theme.WIDE, FILL, gap=0)
        fits = set(wanted) == set(own[n])
        page.text(titles[n], title, theme.SMALL, theme.GOOD if fits else theme.INK, bold=True)
        _draw_outline(page, picture, size, wanted, own[n], coming[n])
    _draw_key(page, key)


@lru_cache(maxsize=8)
def _onto(hull: Cubes, built: Cubes) -> Fit:
    """Place a structure in the outlines: as it stands in the middle of the mat, or else at best."""
    x, _, z = to_the_middle(hull)
    as_it_stands, best = Fit(Turn(1, 0), (-x, 0, -z), (), ()), best_fit(built, hull)
    outside = set(shifted(built, as_it_stands.shift)) - set(hull) if built else set()
    return as_it_stands if len(outside) <= len(best.extra) else best


def _views(cubes: Cubes) -> tuple[Cells, Cells, Cells]:
    """Return the cells of the front, the side and the top, counted across and down the page."""
    views = ((x, -y) for x, y, _ in cubes), ((z, -y) for _, y, z in cubes), (c[::2] for c in cubes)
    front, side, top = (tuple(sorted(set(cells))) for cells in views)
    return front, side, top


def _draw_outline(
    page: Page, room: Rect, size: int, wanted: Cells, own: Cells, held: Cells
) -> None:
    across, down = zip(*wanted, strict=True)
    middle = (min(across) + max(across)) / 2, (min(down) + max(down)) / 2
    for cell in sorted({*wanted, *own, *held}):
        place = Rect.around(room.centre, size - 2, size - 2)
        place = place.moved((cell[0] - middle[0]) * size, (cell[1] - middle[1]) * size)
        if not room.inset(-theme.TIGHT).has(place.centre):
            continue
        if cell in wanted or cell in own:
            _draw_cell(page, place, cell in wanted, cell in own)
        if cell in held:
            ring: Tint = theme.GOLD if cell in wanted else theme.BAD
            page.add(Box(place, ring, 3, outline=3))


def _draw_cell(page: Page, rect: Rect, is_wanted: bool, is_built: bool) -> None:
    page.add(Box(rect, theme.BAD if not is_wanted else _FILLED if is_built else _TO_FILL, 3))
    if is_built:
        sign = icons.tick if is_wanted else icons.cross
        sign(Sketch(page, rect.centre, rect.w * 0.9, theme.CREAM))


def _draw_key(page: Page, room: Rect) -> None:
    meanings = (
        (tr("To fill"), True, False),
        (tr("Filled"), True, True),
        (tr("Too much"), False, True),
    )
    rows = aligned(room, height=3 * theme.WIDE).rows(len(meanings))
    for (words, is_wanted, is_built), row in zip(meanings, rows, strict=True):
        sign, text = hbox(row, theme.MARGIN, FILL)
        _draw_cell(page, aligned(sign, height=sign.w), is_wanted, is_built)
        page.text(words, text, theme.TINY, theme.SOFT_INK, bold=True, align=0)
