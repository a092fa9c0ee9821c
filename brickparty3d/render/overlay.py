"""Flattens the controls that lie over a moving table, so that a frame pastes a few pictures."""

from typing import NamedTuple

from brickparty3d.render.quads import QuadDrawer, Stroke
from brickparty3d.render.regions import merged
from brickparty3d.scene.rect import Rect

_WORTH_FLATTENING = 24  # Fewer strokes than this are as quick to draw one by one.


class _Part(NamedTuple):
    """Some strokes, and a stroke that pastes a picture of them."""

    strokes: list[Stroke]
    paste: Stroke


class _Kept(NamedTuple):
    over: list[Stroke]
    parts: list[_Part]
    loose: list[Stroke]  # These are in no part yet.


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
        was_over, parts, loose = self._before.get(region) or _Kept([], [], [])
        if over != was_over:
            # A change to one control leaves the pictures of the others as they are.
            parts = [part for part in parts if _meeting(part.paste.bounds, over) == part.strokes]
            pasted = [part.paste.bounds for part in parts]
            loose = [stroke for stroke in over if not any(map(stroke.bounds.meets, pasted))]
        elif len(loose) >= _WORTH_FLATTENING:
            rects = merged([stroke.bounds.within(region) for stroke in loose], reach=0)
            parts, loose = parts + [self._part(rect, loose) for rect in rects], []
        self._now[region] = _Kept(over, parts, loose)
        return under + loose + [part.paste for part in parts] if parts else strokes

    def _part(self, rect: Rect, strokes: list[Stroke]) -> _Part:
        inside = _meeting(rect, strokes)
        return _Part(inside, self._drawer.flattened(inside, rect))


def _meeting(rect: Rect, strokes: list[Stroke]) -> list[Stroke]:
    return [stroke for stroke in strokes if stroke.bounds.meets(rect)]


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
