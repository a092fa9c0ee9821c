"""Draws the stars that speed earns. One that was not won is a small outline, not only duller."""

import math

from brickparty3d.protocol.sprint import MOST_STARS
from brickparty3d.scene.items import Tint
from brickparty3d.scene.motion import ease_out
from brickparty3d.scene.paints import blend
from brickparty3d.scene.rect import Point, Rect
from brickparty3d.ui import theme
from brickparty3d.ui.page import Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.sketch import Sketch, sketched

_STAR_SECONDS, _POP_SECONDS = 0.26, 0.34  # between two stars, and for one to land
_RIM, _SHINE = blend(theme.DEEP_GOLD, theme.SHADE, 0.42), blend(theme.GOLD, theme.WHITE, 0.65)
_HOLLOW = blend(theme.SILVER, theme.NIGHT, 0.3)  # It shows on cream and on dusk.


def draw_stars(page: Page, rect: Rect, won: int, since: float | None = None) -> None:
    """Draw a row of three stars. From `since` they land one by one, each a note higher."""
    size = min(rect.h, rect.w / MOST_STARS)
    for n in range(MOST_STARS):
        centre = rect.centre[0] + (n - (MOST_STARS - 1) / 2) * size, rect.centre[1]
        if n >= won or since is None:
            draw_star(page, centre, size, n < won)
            continue
        landed = page.progress(since + n * _STAR_SECONDS, _POP_SECONDS)
        if not landed:
            draw_star(page, centre, size, won=False)
            continue
        page.cue(("star", rect.centre, n), Sound.STAR, step=n)
        to_go = 1 - ease_out(landed)
        draw_star(page, centre, size * (1 + 0.9 * to_go), angle=-50 * to_go)


def draw_star(page: Page, centre: Point, size: float, won: bool = True, angle: float = 0) -> None:
    drawing, ink = (_gold_star, theme.GOLD) if won else (_hollow_star, _HOLLOW)
    if angle:
        drawing(Sketch(page, centre, size, ink, angle))
    else:
        page.add(*sketched(drawing, centre, size, ink))


def star_count(page: Page, rect: Rect, text: str, size: float, ink: Tint) -> None:
    """Write a number of stars after one star, at the right end of a row."""
    width = min(page.measure(text, size, True) + 1, rect.w - size * 1.3)
    page.text(text, rect.indented(rect.w - width), size, ink, bold=True, align=1)
    draw_star(page, (rect.right - width - size * 0.75, rect.centre[1]), size * 1.25)


def price_tag(page: Page, rect: Rect, stars: int) -> None:
    """Show, in the middle of a row, how many stars open something."""
    width = page.measure(str(stars), theme.BODY, True) + 1.5 * theme.BODY
    star_count(page, Rect.around(rect.centre, width, rect.h), str(stars), theme.BODY, theme.CREAM)


def _outline(scale: float) -> list[Point]:
    corners = ((n * math.pi / 5, scale * (20 if n % 2 else 39)) for n in range(11))
    return [(reach * math.sin(turn), 3 - reach * math.cos(turn)) for turn, reach in corners]


def _gold_star(pen: Sketch) -> None:
    pen.with_ink(_RIM).line(*_outline(1), width=19)
    pen.line(*_outline(0.97), *_outline(0.7), width=12)
    pen.dot(0, 3, 42)
    pen.with_ink(_SHINE).line((-25, -7), (-9, -10), (-2, -25), width=5)


def _hollow_star(pen: Sketch) -> None:
    pen.line(*_outline(0.85), width=7)
