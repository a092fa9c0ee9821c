"""Holds every spot where a part's forms might go, as arrays, with what habit makes of each."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from brickparty3d.bricks.cubes import GRID
from brickparty3d.bricks.support import Support
from brickparty3d.listener.laying.places import Costs, Numbers, bounds_of
from brickparty3d.listener.parts.form import Form
from brickparty3d.listener.parts.telling import Telling
from brickparty3d.listener.scene import Scene
from brickparty3d.listener.ways import DOWN, UP, WAYS, Group, X, Y, Z, joined, moved

# A cube is one number, which indexes a grid. Far cubes wrap round, and no shape is that wide.
_SIDE = 32
_STRIDES = np.array([_SIDE, _SIDE * _SIDE, 1])
_CELLS = _SIDE**3
_NEIGHBOURS = np.array(list(WAYS.values())) @ _STRIDES


@lru_cache(maxsize=256)
def _measured(cubes: Group) -> tuple[Numbers, Numbers, Numbers]:
    """Return the codes of a form's cubes, of its lowest in each column, and its far corner."""
    every, feet = (np.array(sorted(each)) for each in (cubes, cubes - moved(cubes, UP)))
    return every @ _STRIDES, feet @ _STRIDES, every.max(0)


class Spots:
    """Each form wherever it touches what is built, or stands near it. The last axis is the spot."""

    def __init__(self, forms: Sequence[Form], scene: Scene, told: Telling) -> None:
        self.forms = forms
        built = np.array(sorted(scene.cubes)) @ _STRIDES
        self._taken, self._near = np.zeros((2, _CELLS), dtype=np.int8)
        self._taken[built % _CELLS] = 1
        self._near[(built[:, None] + _NEIGHBOURS) % _CELLS] = 1
        found = [self._of(form, scene, told) for form in forms]
        self.form: Numbers = np.repeat(np.arange(len(forms)), [each.shape[1] for each in found])
        rows = np.hstack(found)
        self.low: Numbers = rows[:3]
        self.high: Numbers = rows[3:6]
        self.size: Numbers = self.high - self.low + 1
        # These count its cubes that are taken, that touch something and that have nothing below.
        self.merged, self.touching, self.hovering = rows[6:]

    def _of(self, form: Form, scene: Scene, told: Telling) -> Numbers:
        reach = min(told.gap or 0, GRID)
        may_sink = told.says("under") or DOWN in told.runs
        may_hover = scene.support is Support.STUDS or _sounds_aloft(told)
        cubes, feet, far = _measured(joined(form.groups))
        low, high = bounds_of(scene.cubes)
        xs, zs = (np.arange(low[a] - far[a] - 1 - reach, high[a] + reach + 2) for a in (X, Z))
        ys = np.arange(low[Y] - (far[Y] + 1) * may_sink, high[Y] + 2)
        shape = (len(xs), len(ys), len(zs))
        codes = (xs[:, None, None] * _STRIDES[X] + ys[:, None] * _STRIDES[Y] + zs).ravel()
        is_down = np.broadcast_to(ys[:, None] <= low[Y], shape).ravel()
        held = self._taken.take(feet[:, None] + codes - _STRIDES[Y], mode="wrap").sum(0)
        hovering = (len(feet) - held) * ~is_down
        kept = np.flatnonzero(hovering <= len(feet) * may_hover)
        cells = (cubes[:, None] + codes[kept]) & (_CELLS - 1)
        merged, touching = self._taken.take(cells).sum(0), self._near.take(cells).sum(0)
        may_merge = (is_down[kept] & told.has("total")) | told.is_a_crossbar
        is_fit = ((merged < len(cubes)) & may_merge) | (merged == 0)
        is_fit &= (touching > 0) | is_down[kept]
        is_fit = merged == len(cubes) if told.is_a_hole else is_fit
        kept = kept[is_fit]
        corners = np.array(np.unravel_index(kept, shape)) + np.array([[xs[0]], [ys[0]], [zs[0]]])
        counts = (merged[is_fit], touching[is_fit], hovering[kept])
        return np.vstack([corners, corners + far[:, None], *counts])

    def __len__(self) -> int:
        return len(self.form)

    def everywhere(self, cost: float) -> Costs:
        return np.full(len(self), cost, dtype=np.float64)

    def by_form(self, values: Sequence[float]) -> Costs:
        return np.array(values, dtype=np.float64)[self.form]

    def groups(self, index: int) -> tuple[Group, ...]:
        x, y, z = map(int, self.low[:, index])
        return tuple(moved(group, (x, y, z)) for group in self.forms[self.form[index]].groups)


def _sounds_aloft(told: Telling) -> bool:
    """Return whether the words may put a part in the air, where nothing could hold it."""
    nouns = [noun for target in told.targets for noun in (target, target.of) if noun]
    is_by_a_level = any(
        UP in noun.sides or (noun.kind == "cube" and noun.selects) for noun in nouns
    )
    return told.has("floating") or (told.has("colour") and (is_by_a_level or told.says("along")))
