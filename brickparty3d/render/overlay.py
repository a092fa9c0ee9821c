"""Flattens the controls that lie over a moving table, so that a frame pastes a few pictures."""

from brickparty3d.render.quads import QuadDrawer, Stroke
from brickparty3d.render.regions import merged
from brickparty3d.scene.rect import Rect

_WORTH_FLATTENING = 24  # Fewer strokes than this are as quick to draw one by one.


class Overlays:
    """Keeps pictures of unchanged strokes for regions that are repainted frame after frame.

    Blending twice rounds differently from blending once, so this is only for drafts.
    """

    def __init__(self, drawer: QuadDrawer) -> None:
        self._drawer = drawer
        self._before: dict[Rect, tuple[list[Stroke], list[Stroke]]] = {}
        self._now: dict[Rect, tuple[list[Stroke], list[Stroke]]] = {}

    def next_frame(self) -> None:
        """Forget the regions that the last frame did not repaint."""
        self._before, self._now = self._now, {}

    def simplified(self, region: Rect, strokes: list[Stroke], changed: set[int]) -> list[Stroke]:
        """Return strokes that look the same. `changed` has the ids of those that are new."""
        if len(strokes) < _WORTH_FLATTENING:
            return strokes
        under, over = _split(strokes, changed)
        was_over, pictures = self._before.get(region, ([], []))
        if over != was_over or len(over) < _WORTH_FLATTENING:
            self._now[region] = over, []
            return strokes
        pictures = pictures or [
            self._drawer.flattened([stroke for stroke in over if stroke.bounds.meets(part)], part)
            for part in merged([stroke.bounds.within(region) for stroke in over], reach=0)
        ]
        self._now[region] = over, pictures
        return under + pictures


def _split(strokes: list[Stroke], changed: set[int]) -> tuple[list[Stroke], list[Stroke]]:
    """Separate the unchanged strokes that can be drawn last from the rest, which come first."""
    under: list[Stroke] = []
    over: list[Stroke] = []
    covering: list[Rect] = []
    for stroke in reversed(strokes):
        if stroke.opaque or id(stroke) in changed or any(map(stroke.bounds.meets, covering)):
            under.append(stroke)
            covering.append(stroke.bounds)
        else:
            over.append(stroke)
    return under[::-1], over[::-1]
