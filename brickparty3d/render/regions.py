"""Works out which parts of the canvas a new frame must repaint, and with which strokes."""

from collections.abc import Collection
from itertools import filterfalse

from msgspec import Struct

from brickparty3d.render.quads import Stroke
from brickparty3d.scene.items import Item
from brickparty3d.scene.rect import Rect

_MOST_REGIONS = 12


class Drawn(Struct, eq=False):
    """An item with its strokes, and the edges of the pixels that they can touch.

    It is equal only to itself, so that frames of hundreds of items are quick to compare.
    """

    item: Item
    strokes: list[Stroke]
    left: float = 0
    top: float = 0
    right: float = 0
    bottom: float = 0

    def __post_init__(self) -> None:
        if self.strokes:
            first, *others = (stroke.bounds for stroke in self.strokes)
            x, y, w, h = _holding([first, *others]) if others else first
            self.left, self.top, self.right, self.bottom = x, y, x + w, y + h


def changed_between(before: dict[Drawn, None], now: dict[Drawn, None]) -> set[Drawn]:
    """Return what was added, removed or reordered. The dictionaries are ordered sets."""
    changed = before.keys() ^ now.keys()
    old, new = (list(filterfalse(changed.__contains__, frame)) for frame in (before, now))
    if old != new:
        changed.update(drawn for was, drawn in zip(old, new, strict=True) if was is not drawn)
    return changed


def showing_in(region: Rect, frame: Collection[Drawn]) -> list[Stroke]:
    """Return the strokes that touch a region, from the last one that hides all before it."""
    left, top, right, bottom = region.x, region.y, region.right, region.bottom
    showing: list[Stroke] = []
    for drawn in frame:
        if drawn.top < bottom and top < drawn.bottom and drawn.left < right and left < drawn.right:
            for stroke in drawn.strokes:
                if stroke.opaque and region.within(stroke.bounds) == region:
                    showing.clear()
                showing.append(stroke)
    return showing


def merged(rects: list[Rect], reach: int = 16) -> list[Rect]:
    """Merge rectangles into a few regions that cover them all and are `reach` or more apart."""
    regions: list[Rect] = []
    for rect in sorted((rect for rect in rects if rect.w and rect.h), key=_largest_first):
        x, y, w, h = rect
        if any(a <= x and b <= y and x + w <= a + c and y + h <= b + d for a, b, c, d in regions):
            continue  # Most are small strokes on a brick that is repainted anyway.
        while touching := list(filter(rect.inset(-reach).meets, regions)):
            regions = [region for region in regions if region not in touching]
            rect = _holding([rect, *touching])
        regions.append(rect)
    return [_holding(regions)] if len(regions) > _MOST_REGIONS else regions


def _holding(rects: list[Rect]) -> Rect:
    return Rect.holding([corner for x, y, w, h in rects for corner in ((x, y), (x + w, y + h))])


def _largest_first(rect: Rect) -> tuple[float, Rect]:
    return -rect.w * rect.h, rect
