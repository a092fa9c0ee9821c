"""Draws icons and small pictures, on a square from -50 to 50 with y growing downwards."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache

from brickparty3d.scene.items import Box, Item, Polyline, Text, Tint
from brickparty3d.scene.rect import Point, Rect
from brickparty3d.scene.transform2d import Transform2D
from brickparty3d.text.catalogue import current_language
from brickparty3d.ui.page import Page


@dataclass(frozen=True)
class Sketch:
    """Implements a pen that draws in one ink, and maps its own square to a place on the page."""

    page: "Page | _Sheet"
    centre: Point
    size: float
    ink: Tint
    angle: float = 0
    flip: int = 1  # -1 mirrors left and right

    def with_ink(self, ink: Tint) -> "Sketch":
        return replace(self, ink=ink)

    def part(
        self, x: float, y: float, share: float = 1, angle: float = 0, flip: int = 1
    ) -> "Sketch":
        """Return a pen for a smaller or turned square that is centred on this point."""
        centre, angle = self._at(x, y), self.angle + angle * self.flip
        return Sketch(self.page, centre, self.size * share, self.ink, angle, self.flip * flip)

    def line(self, *points: Point, width: float = 9) -> None:
        placed = tuple(self._at(x, y) for x, y in points)
        self.page.add(Polyline(placed, width * self.size / 100, self.ink))

    def box(
        self, x: float, y: float, w: float, h: float, radius: float = 0, outline: float = 0
    ) -> None:
        """Draw a box that is centred on x and y."""
        unit = self.size / 100
        rect = Rect.around(self._at(x, y), w * unit, h * unit)
        self.page.add(Box(rect, self.ink, radius * unit, outline=outline * unit, angle=self.angle))

    def dot(self, x: float, y: float, across: float, outline: float = 0) -> None:
        self.box(x, y, across, across, across, outline)

    def word(self, text: str, x: float, y: float, size: float) -> None:
        at, size = self._at(x, y), size * self.size / 100
        self.page.add(Text(text, at, size, self.ink, bold=True, angle=self.angle))

    def arrow(self, *points: Point, width: float = 9, head: float = 17) -> None:
        (x0, y0), (x1, y1) = points[max(-3, -len(points))], points[-1]
        back = math.atan2(y0 - y1, x0 - x1)
        left, right = (
            (x1 + head * math.cos(back + side), y1 + head * math.sin(back + side))
            for side in (-0.75, 0.75)
        )
        self.line(*points, width=width)
        self.line(left, (x1, y1), right, width=width)

    def _at(self, x: float, y: float) -> Point:
        placing = Transform2D((0, 0), self.centre, self.angle, self.size / 100)
        return placing.point((x * self.flip, y))


Drawing = Callable[[Sketch], None]


class _Sheet(list[Item]):
    """Collects the items of a drawing in the place of a page, so that they can be cached."""

    def add(self, *items: Item) -> None:
        self.extend(items)


def sketched(drawing: Drawing, centre: Point, size: float, ink: Tint) -> tuple[Item, ...]:
    """Return a drawing's items. They are cached for each language, since some hold words."""
    return _sketched(drawing, centre, size, ink, current_language())


@lru_cache(maxsize=256)
def _sketched(
    drawing: Drawing, centre: Point, size: float, ink: Tint, _language: object
) -> tuple[Item, ...]:
    sheet = _Sheet()
    drawing(Sketch(sheet, centre, size, ink))
    return tuple(sheet)


def arc(x: float, y: float, across: float, down: float, start: float, end: float) -> list[Point]:
    """Return points on an ellipse with these radii. Angles are degrees clockwise from the right."""
    steps = max(2, round(abs(end - start) / 22))
    angles = (math.radians(start + (end - start) * i / steps) for i in range(steps + 1))
    return [(x + across * math.cos(angle), y + down * math.sin(angle)) for angle in angles]
