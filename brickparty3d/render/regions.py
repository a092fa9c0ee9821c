"""Works out which parts of the canvas a new frame must repaint, and with which strokes."""

from brickparty3d.render.quads import Stroke
from brickparty3d.scene.rect import Rect

_MOST_REGIONS = 12


def changed_strokes(before: list[list[Stroke]], now: list[list[Stroke]]) -> list[Stroke]:
    """Return the strokes that were added, removed or reordered. Kept items keep their lists."""
    old, new = (dict(zip(map(id, items), items, strict=True)) for items in (before, now))
    changed = [(old if key in old else new).pop(key) for key in old.keys() ^ new.keys()]
    if list(old) != list(new):
        changed += [new[key] for was, key in zip(old, new, strict=True) if was != key]
    return [stroke for item in changed for stroke in item]


def showing_in(region: Rect, strokes: list[Stroke]) -> list[Stroke]:
    """Return the strokes that touch a region, from the last one that hides all before it."""
    left, top, right, bottom = region.x, region.y, region.right, region.bottom
    showing = []
    for stroke in reversed(strokes):
        x, y, w, h = stroke.bounds
        if x < right and left < x + w and y < bottom and top < y + h:
            showing.append(stroke)
            if stroke.opaque and region.within(stroke.bounds) == region:
                break
    return showing[::-1]


def merged(rects: list[Rect], reach: int = 16) -> list[Rect]:
    """Merge rectangles into a few regions that cover them all and are `reach` or more apart."""
    regions: list[Rect] = []
    for rect in sorted((rect for rect in rects if rect.w and rect.h), key=_largest_first):
        x, y, w, h = rect
        if any(a <= x and b <= y and x + w <= a + c and y + h <= b + d for a, b, c, d in regions):
            continue  # Most are small strokes on a brick that is repainted anyway.
        while touching := [region for region in regions if region.meets(rect.inset(-reach))]:
            regions = [region for region in regions if region not in touching]
            rect = Rect.holding([corner for r in (rect, *touching) for corner in r.corners])
        regions.append(rect)
    if len(regions) > _MOST_REGIONS:
        return [Rect.holding([corner for region in regions for corner in region.corners])]
    return regions


def _largest_first(rect: Rect) -> tuple[float, Rect]:
    return -rect.w * rect.h, rect
