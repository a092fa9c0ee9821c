"""Defines points and rectangles on the page, in layout units, with y growing downwards."""

from typing import NamedTuple, Self

Point = tuple[float, float]


class Rect(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, centre: Point, w: float, h: float) -> Self:
        return cls(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @classmethod
    def holding(cls, points: list[Point]) -> Self:
        xs, ys = zip(*points, strict=True)
        x, y = min(xs), min(ys)
        return cls(x, y, max(xs) - x, max(ys) - y)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    @property
    def corners(self) -> list[Point]:
        return [(x, y) for x in (self.x, self.right) for y in (self.y, self.bottom)]

    def at(self, across: float, down: float) -> Point:
        """Return the point at these shares of the width and the height."""
        return self.x + self.w * across, self.y + self.h * down

    def has(self, point: Point) -> bool:
        return self.x <= point[0] < self.x + self.w and self.y <= point[1] < self.y + self.h

    def meets(self, other: "Rect") -> bool:
        x, y, w, h = other
        return self.x < x + w and x < self.x + self.w and self.y < y + h and y < self.y + self.h

    def within(self, other: "Rect") -> "Rect":
        # The painter calls this many times in a frame, and `min` and `max` take twice as long.
        x, y, right, bottom = self.x, self.y, self.x + self.w, self.y + self.h
        x, y = other.x if other.x > x else x, other.y if other.y > y else y
        w = (edge if (edge := other.x + other.w) < right else right) - x
        h = (edge if (edge := other.y + other.h) < bottom else bottom) - y
        return Rect(x, y, w if w > 0 else 0, h if h > 0 else 0)

    def moved(self, dx: float, dy: float) -> "Rect":
        return Rect(self.x + dx, self.y + dy, self.w, self.h)

    def scaled(self, by: float) -> "Rect":
        return Rect(self.x * by, self.y * by, self.w * by, self.h * by)

    def inset(self, dx: float, dy: float | None = None) -> "Rect":
        dy = dx if dy is None else dy
        return Rect(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def indented(self, dx: float) -> "Rect":
        return Rect(self.x + dx, self.y, self.w - dx, self.h)

    def towards(self, other: "Rect", share: float) -> "Rect":
        """Return the rectangle that lies this share of the way to another."""
        return Rect(*(a + (b - a) * share for a, b in zip(self, other, strict=True)))

    def band(self, down: float, h: float) -> "Rect":
        """Return a full-width strip that starts this far below the top."""
        return Rect(self.x, self.y + down, self.w, h)

    def columns(self, count: int, gap: float = 0) -> list["Rect"]:
        w = (self.w - gap * (count - 1)) / count
        return [Rect(self.x + i * (w + gap), self.y, w, self.h) for i in range(count)]

    def rows(self, count: int, gap: float = 0) -> list["Rect"]:
        h = (self.h - gap * (count - 1)) / count
        return [self.band(i * (h + gap), h) for i in range(count)]
