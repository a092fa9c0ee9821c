"""Flattens the controls that lie over a moving table, so that a frame pastes a few pictures."""

from typing import NamedTuple

from brickparty3d.render.quads import QuadDrawer, Stroke
from brickparty3d.render.regions import merged
from brickparty3d.scene.rect import Rect

_WORTH_FLATTENING = 24  # Fewer strokes than this are as quick to draw one by one.

_Parts = dict[Rect, tuple[list[Stroke], Stroke]]  # Each has its strokes, and their picture.


class _Kept(NamedTuple):
    over: list[Stroke]
    parts: _Parts


class Overlays:
    """Keeps pictures of unchanged strokes for regions that are repainted frame after frame.

    Blending twice rounds differently from blending once, so this is only for drafts.
    """

    def __init__(self, drawer: QuadDrawer) -> None:
        self._drawer = drawer
        self._before: dict[Rect, _Kept] = {}
        self._now: dict[Rect, _Kept] = {}

    def next_frame(self) -> None:
        """Forget the regions that the last frame did not repaint."""
        self._before, self._now = self._now, {}

    def simplified(self, region: Rect, strokes: list[Stroke], changed: set[int]) -> list[Stroke]:
        """Return strokes that look the same. `changed` has the ids of those that are new."""
        if len(strokes) < _WORTH_FLATTENING:
            return strokes
        under, over = _split(strokes, changed)
        was_over, parts = self._before.get(region) or _Kept([], {})
        is_same = over == was_over
        if len(over) < _WORTH_FLATTENING or not (is_same or parts):
            self._now[region] = _Kept(over, {})
            return strokes
        if not (is_same and parts):
            parts = self._flattened(region, over, parts)
        self._now[region] = _Kept(over, parts)
        return under + [picture for _, picture in parts.values()] if parts else strokes

    def _flattened(self, region: Rect, over: list[Stroke], old: _Parts) -> _Parts:
        """Use the old pictures that still hold. If none does, flattening no longer pays."""
        rects = merged([stroke.bounds.within(region) for stroke in over], reach=0)
        inside = {part: [stroke for stroke in over if stroke.bounds.meets(part)] for part in rects}
        same = {part: kept for part, kept in old.items() if inside.get(part) == kept[0]}
        if old and not same:
            return {}
        return {
            part: same.get(part) or (strokes, self._drawer.flattened(strokes, part))
            for part, strokes in inside.items()
        }


def _split(strokes: list[Stroke], changed: set[int]) -> tuple[list[Stroke], list[Stroke]]:
    """Separate the unchanged strokes that can be drawn last from the rest, which come first."""
    under: list[Stroke] = []
    over: list[Stroke] = []
    covering: list[Rect] = []
    for stroke in reversed(strokes):
        is_covered = covering and any(map(stroke.bounds.meets, covering))
        if is_covered or stroke.opaque or id(stroke) in changed:
            under.append(stroke)
            covering.append(stroke.bounds)
        else:
            over.append(stroke)
    return under[::-1], over[::-1]
