"""Scores each place for a new thing by how its edges were said to lie."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from brickparty3d.bricks.cubes import bounds
from brickparty3d.listener.brick_parts import WRONG
from brickparty3d.listener.candidates import Candidates, Costs
from brickparty3d.listener.phrases import Alignment, Place, Relation
from brickparty3d.listener.recency import Found
from brickparty3d.listener.references import resolve
from brickparty3d.listener.scene import Scene
from brickparty3d.listener.ways import (
    AROUND,
    DOWN,
    RIGHT,
    Group,
    Way,
    X,
    Y,
    Z,
    axis_of,
    centre,
    opposite,
)


class Anchor(NamedTuple):
    """The main place of a thing, with its target found."""

    place: Place
    found: Found


def least_of(options: Sequence[Costs]) -> Costs:
    return np.asarray(np.minimum.reduce(options))


class Aligner:
    """Scores places by how the thing's edges lie to those of what it is put by."""

    def __init__(self, every: Candidates, scene: Scene, anchor: Anchor) -> None:
        self._all, self._scene, self._anchor = every, scene, anchor

    def costs(self, alignment: Alignment) -> Costs:
        found = self._anchor.found
        if alignment.target:
            others = resolve(alignment.target, self._scene, DOWN in alignment.target.sides)
            options = [(other.cost, other.cubes) for other in others[:3]]
        else:
            options = [
                (0, found.cubes),
                (0.3, found.host),
                (0.7, self._scene.cubes),
            ]
        costs = [cost + self._aligned(alignment, other) for cost, other in dict.fromkeys(options)]
        return least_of([*costs, np.full(len(self._all.costs), WRONG - 1)])

    def _aligned(self, alignment: Alignment, other: Group) -> Costs:
        every, (low, high) = self._all, bounds(other)

        def out(way: Way) -> Costs:
            axis = axis_of(way)
            past = every.high[axis] - high[axis] if sum(way) > 0 else low[axis] - every.low[axis]
            return np.asarray(past, dtype=np.float64)

        side = self._anchor.place.ways[:1]
        axes = [axis for axis in (X, Z) if axis not in map(axis_of, side)]
        if alignment.kind == "centred":
            axes = [axis_of(way) for way in alignment.ways] or axes
            off = (every.low[a] + every.high[a] - low[a] - high[a] for a in axes)
            misses = [np.minimum(WRONG, 1.2 * np.abs(each)) for each in off]
            is_vague = self._anchor.place.relation in (Relation.AT, Relation.BESIDE, Relation.FROM)
            return np.asarray(
                np.minimum(sum(misses), least_of(misses) + (0.2 if is_vague else WRONG))
            )
        cells = alignment.cells

        def miss(way: Way) -> Costs:
            if alignment.kind == "flush":
                return np.where(out(way) == 0, 0, WRONG)
            by = {"in": -out(way), "out": out(way), "shift": -out(opposite(way))}[alignment.kind]
            if cells is None:
                return np.where(by > 0, 0.2 * (by - 1), WRONG)
            return np.where(by == cells, 0, WRONG)

        if alignment.ways:
            return np.asarray(sum(map(miss, alignment.ways)))
        if alignment.kind == "shift" and len(self._scene.parts) > 1:
            # "Shifted again" goes the way that the part before it went.
            before, last = (centre(part.cubes, X) for part in self._scene.parts[-2:])
            return miss(RIGHT if last >= before else opposite(RIGHT))
        ends = [[miss(way) for way in AROUND if axis_of(way) == axis] for axis in axes]
        either = [np.minimum(a + b, 0.3 + np.minimum(a, b)) for a, b in ends]
        if alignment.kind == "flush" and alignment.target:
            level = np.where(every.low[Y] == low[Y], 0.2, WRONG)
            return np.asarray(np.minimum(sum(either), np.minimum.reduce([*either, level]) + 0.5))
        return np.asarray(sum(either) if alignment.kind == "flush" else np.minimum.reduce(either))
