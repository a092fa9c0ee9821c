"""The clock over the table: the time so far, running along a track towards par."""

from brickparty3d.scene.items import Box
from brickparty3d.scene.paints import faded
from brickparty3d.scene.rect import Rect
from brickparty3d.text import formats
from brickparty3d.ui import theme
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.sketch import Sketch

TICK = 0.25  # seconds between repaints of a running clock


def track(
    page: Page, rect: Rect, seconds: float, par: float, sand: float, best: float | None
) -> None:
    late, shown = seconds >= par, seconds // TICK * TICK
    face = Rect(rect.x + 4, rect.y + 12, 124, rect.h - 22)
    page.text(formats.whole_seconds(seconds), face, theme.TITLE + 10, theme.CREAM, True, 0)
    lane = Rect(face.right + 8, rect.y + 46, rect.right - face.right - 16, 14)

    def x_of(time: float) -> float:
        return lane.x + lane.w * min(1, time / (par + sand))

    page.add(Box(lane, faded(theme.SHADE, 0.4), 7))
    page.add(Box(lane._replace(w=x_of(par) - lane.x), faded(theme.WHITE, 0.24), 7))
    run = lane._replace(w=max(lane.h, x_of(shown) - lane.x))
    page.add(Box(run, theme.BUILDER if late else theme.GOLD, 7))
    flag(Sketch(page, (x_of(par) + 9, lane.y - 8), 44, theme.CREAM))
    label = Rect(x_of(par) - 168, lane.y - 34, 160, 28)
    page.text(f"Par {formats.round_tenths(par)}", label, theme.BODY, theme.CREAM, True, 1)
    if best is not None:
        diamond(Sketch(page, (x_of(best), lane.centre[1]), 22, theme.CREAM))
        words = Rect(min(max(x_of(best) - 55, lane.x), lane.right - 110), lane.bottom + 3, 110, 20)
        page.text(f"Best {formats.tenths(best)}", words, theme.TINY, theme.MIST, bold=True)


def flag(pen: Sketch) -> None:
    pen.line((-20, -44), (-20, 52), width=7)
    for x in range(3):
        for y in range(2):
            ink = pen.ink if (x + y) % 2 == 0 else theme.INK
            pen.with_ink(ink).box(-8 + 18 * x, -36 + 18 * y, 18, 18)


def diamond(pen: Sketch) -> None:
    """Marks a personal best."""
    pen.with_ink(theme.INK).part(0, 0, angle=45).box(0, 0, 74, 74, 12)
    pen.part(0, 0, angle=45).box(0, 0, 54, 54, 6)
