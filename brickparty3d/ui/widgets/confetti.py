"""Draws a burst of little bricks that celebrates a success."""

import math
from random import Random

from brickparty3d.scene.items import Box
from brickparty3d.scene.paints import PLASTICS, faded
from brickparty3d.scene.rect import Point, Rect
from brickparty3d.ui.page import Page

_SECONDS = 1.3


def confetti(page: Page, start: float, centre: Point, reach: float = 260) -> None:
    t = page.progress(start, _SECONDS)
    if t in (0, 1):
        return
    chance = Random(1)
    for tint in list(PLASTICS.values()) * 8:
        angle = chance.uniform(0, math.tau)
        far = reach * chance.uniform(0.45, 1) * (1 - (1 - t) ** 4)
        at = centre[0] + far * math.cos(angle), centre[1] + far * math.sin(angle) * 0.7 + 90 * t * t
        rect, spin = Rect.around(at, chance.choice((9, 17)), 9), chance.uniform(-500, 500)
        page.add(Box(rect, faded(tint, min(1, 4 * (1 - t))), 2, angle=spin * t))
