"""Draws the dots that stand for colours: in the tray, and on the sign that counts them."""

from brickparty3d.bricks.brick import Colour
from brickparty3d.protocol.colour_count import ColourCount
from brickparty3d.scene.items import Box
from brickparty3d.scene.paints import MARKS, PLASTICS, faded
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, aligned, hbox
from brickparty3d.ui.page import Page, cached_drawing
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.sketch import Sketch
from brickparty3d.ui.widgets.surfaces import panel

_PIPS_WIDTH = 92


def draw_pip(page: Page, colour: Colour, cell: Rect, filled: bool, opacity: float = 1) -> None:
    size = cell.w - 2
    rect, paint = Rect.around(cell.centre, size, size), faded(PLASTICS[colour], opacity)
    page.add(Box(rect, paint, size, outline=0 if filled else 1.3))
    if filled:
        ink = theme.INK if colour is Colour.YELLOW and opacity == 1 else theme.CREAM
        icons.mark(Sketch(page, cell.centre, size * 0.92, ink), MARKS[colour])


@cached_drawing
def colour_sign(page: Page, count: ColourCount, room: Rect, align: float, worded: bool) -> None:
    """Show the colours in use. The sign turns red when there is one too many."""
    is_broken = not (count.is_kept or count.needs_all)
    tint = theme.BAD if is_broken else theme.GOLD if count.forbidden else theme.CREAM
    length = page.measure(count.in_words, theme.SMALL, True) + theme.WIDE if worded else 0
    sign = aligned(room, _PIPS_WIDTH + 2 * theme.TIGHT + length, across=align)
    panel(page, sign, tint, sign.h / 2, lift=2)
    pips, words = hbox(sign.inset(2), _PIPS_WIDTH + theme.TIGHT, FILL, gap=0)
    page.add(Box(pips, theme.CREAM, pips.h / 2))
    cells = pips.inset(theme.TIGHT, 0).columns(len(Colour), 0)
    for colour, cell in zip(Colour, cells, strict=True):
        draw_pip(page, colour, cell, colour in count.used)
        if colour is count.forbidden:
            icons.cross(Sketch(page, cell.centre, cell.w, PLASTICS[colour]))
    if worded:
        ink = theme.CREAM if is_broken else theme.INK
        page.text(count.in_words, words.inset(theme.GAP, 2), theme.SMALL, ink, bold=True)
