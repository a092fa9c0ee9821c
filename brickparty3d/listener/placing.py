"""Scores each place for a new thing by what was said of it, and by what would stand up."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from brickparty3d.bricks.cubes import GRID, bounds, extent
from brickparty3d.bricks.support import Support
from brickparty3d.listener.aligning import Aligner, Anchor, least_of
from brickparty3d.listener.anchors import is_raised
from brickparty3d.listener.brick_parts import WRONG
from brickparty3d.listener.candidates import Candidates, Costs, Flags
from brickparty3d.listener.form import Form
from brickparty3d.listener.phrases import Clause, Place, Relation
from brickparty3d.listener.recency import Found
from brickparty3d.listener.references import resolve
from brickparty3d.listener.scene import Scene
from brickparty3d.listener.ways import (
    AROUND,
    DOWN,
    RIGHT,
    UP,
    WAYS,
    Group,
    Way,
    X,
    Y,
    Z,
    axis_of,
    centre,
    columns,
    joined,
    moved,
    opposite,
    outermost,
)

_MOST = 3
_MARGIN = 1.5


class Placement(NamedTuple):
    cost: float
    cubes: Group
    form: Form


class Placer:
    """Finds the best places for one thing. The clause's own places are secondary to the anchor."""

    def __init__(self, scene: Scene, clause: Clause, forms: Sequence[Form], anchor: Anchor) -> None:
        self._scene, self._clause, self._anchor = scene, clause, anchor
        self._flags: dict[tuple[bool, int], Flags] = {}
        target = anchor.found.cubes
        low, high = bounds(target)
        levels = {scene.floor, low[Y], high[Y]}
        if anchor.place.relation in (Relation.ON, Relation.OVER):
            levels = {high[Y] + 1, *([scene.floor] if clause.has("total") else [])}
        elif anchor.place.relation is Relation.UNDER:
            levels = {low[Y] - form.size[Y] for form in forms}
        levels |= _levels_named(clause, forms, scene, target)
        reach = min(12, anchor.place.gap or 0) + 2 * any(p.ways for p in clause.places)
        reach = min(12, max([reach, *clause.gaps.values(), *(p.gap or 0 for p in clause.places)]))
        self._all = Candidates(forms, scene, target, reach, levels)

    def best(self) -> list[Placement]:
        every, anchor = self._all, self._anchor
        every.costs += self._place_costs(anchor.place, anchor.found)
        every.keep(every.costs <= every.costs.min() + WRONG - 0.1)
        for place in self._clause.places:
            every.costs += self._secondary_costs(place)
        aligner = Aligner(every, self._scene, anchor)
        for alignment in self._clause.alignments:
            every.costs += aligner.costs(alignment)
        is_free = not (self._clause.alignments or anchor.place.target or self._clause.places)
        if self._scene.aligned and is_free and anchor.place.relation is Relation.ON:
            every.costs += np.minimum(0.6, aligner.costs(self._scene.aligned))
        every.costs += self._physical_costs()
        found: list[Placement] = []
        for index in np.argsort(every.costs.round(6), kind="stable")[: 2 * _MOST]:
            cost, cubes = float(every.costs[index]), every.placed(index) - self._scene.cubes
            if found and cost > found[0].cost + _MARGIN:
                break
            if cubes and all(cubes != other.cubes for other in found):
                found.append(Placement(cost, cubes, every.forms[every.form[index]]))
        return found[:_MOST]

    def _cubes(self, lowest: bool = False) -> Flags:
        """Flag the cubes of the new thing, or only the lowest in each of its columns."""
        key = lowest, len(self._all.costs)
        if key not in self._flags:
            parts = [form.cubes for form in self._all.forms]
            self._flags[key] = self._all.among(
                [p - moved(p, UP) for p in parts] if lowest else parts
            )
        return self._flags[key]

    def _secondary_costs(self, place: Place) -> Costs:
        every = self._all
        if place.target and place.target.kind == "ground":
            return np.zeros(len(every.costs))
        options = resolve(place.target, self._scene)[:3] if place.target else [self._anchor.found]
        costs = [found.cost + self._place_costs(place, found) for found in options]
        return least_of([*costs, np.full(len(every.costs), 1.6)])

    def _place_costs(self, place: Place, found: Found) -> Costs:
        target, relation = found.cubes, place.relation
        if target.isdisjoint(self._scene.cubes):
            return self._in(target)
        if relation in (Relation.ON, Relation.OVER):
            return self._on(place, found)
        if relation is Relation.UNDER:
            touches = (self._all.beyond(target, DOWN) & self._cubes()).any(0)
            return np.where(touches, 0, WRONG) + self._untidiness(target, (X, Z))
        if relation is Relation.BETWEEN:
            return self._between(found)
        if relation is Relation.NOOK:
            low, high = bounds(target)
            meets = [(self._all.low[a] <= high[a]) & (self._all.high[a] >= low[a]) for a in (X, Z)]
            clear = meets[0] & meets[1] & ~self._all.over(target).any(0)
            return np.where(clear, 0, WRONG) + self._untidiness(target, (X, Z))
        costs = [cost + self._side(way, place, found) for cost, way in self._ways(place, found)]
        if relation in (Relation.AT, Relation.FROM) or place.loose:
            on_top = (
                found._replace(groups=(outermost(target, place.ways[0]),)) if place.ways else found
            )
            stretch = (
                -0.3 if self._clause.has("up") else 0.9 if place.loose or self._clause.run else 0.2
            )
            costs.append(stretch + self._on(place, on_top))
        return least_of(costs)

    def _ways(self, place: Place, found: Found) -> list[tuple[float, Way]]:
        """Return the sides of the target that a place may be on, each with a cost."""
        if place.ways:
            return [(0, way) for way in place.ways]
        scene, clause, target = self._scene, self._clause, found.cubes
        if clause.run and (clause.has("towards") or place.relation is not Relation.AT):
            return [(0 if way == clause.run else 2, way) for way in AROUND]
        outward = [
            way
            for way in AROUND
            if (centre(target, axis_of(way)) - centre(found.host, axis_of(way))) * sum(way) > 0.4
        ]
        heading = scene.heading if scene.heading in AROUND else scene.last_way(X, Z) or RIGHT
        likely = outward or [heading]
        if place.relation is Relation.BESIDE and scene.size[X] == 1 and scene.size[Z] > 2:
            likely = [RIGHT, opposite(RIGHT)]
        base = 0.0
        is_a_row = (clause.thing and clause.thing.kind == "row") or "alongside" in clause.said
        if place.relation is Relation.AT:
            is_stacking = scene.parts[-1].kind in ("stack", "series")
            is_stacking |= extent(target)[Y] > 1 and bool(
                clause.thing and clause.thing.kind == "stack"
            )
            base = 1.0 if not outward else 0.1 if is_stacking else 0.5
        elif is_a_row and not scene.is_a_wall and not outward:
            width, height, depth = extent(target)
            likely = [AROUND[2 if width > depth else 0]] if height == 1 < width * depth else likely
        other = 2.0 if place.relation is Relation.AFTER else 0.3
        return [(base + (0 if w in likely else other + 0.05 * n), w) for n, w in enumerate(AROUND)]

    def _on(self, place: Place, found: Found) -> Costs:
        every, target = self._all, found.cubes
        feet = self._cubes(lowest=True)
        touching = (every.beyond(target, UP) & feet).any(0)
        over = (every.over(target) & feet).sum(0)
        above = (over > 0) & (every.high[Y] > bounds(target)[0][Y])
        apart = 0.1 if place.relation is Relation.OVER or self._clause.has("total") else 1.0
        costs = np.where(touching, 0, np.where(above, apart, WRONG + 1))
        reaches_out = any(each.kind != "centred" for each in self._clause.alignments)
        if not reaches_out and not any("partly" in t.text for t in self._clause.tokens):
            missed = np.minimum(feet.sum(0), len(columns(target))) - over
            costs = costs + np.minimum(2, missed * 0.5)
        return costs + self._untidiness(target, (X, Z)) + self._overreach(found.host, (X, Z))

    def _side(self, way: Way, place: Place, found: Found) -> Costs:
        every, target = self._all, found.cubes
        axis, cross = axis_of(way), Z if axis_of(way) == X else X
        low, high = bounds(target)
        gap = every.low[axis] - high[axis] - 1 if sum(way) > 0 else low[axis] - every.high[axis] - 1
        abreast = (every.low[cross] <= high[cross]) & (every.high[cross] >= low[cross])
        others = (self._anchor.place, *self._clause.places)
        is_diagonal = "diagonal" in self._clause.stances
        is_crossed = any(axis_of(w) == cross for p in others if not p.loose for w in p.ways)
        if is_diagonal and not is_crossed:
            abreast = (every.low[cross] == high[cross] + 1) | (every.high[cross] == low[cross] - 1)
        elif is_crossed:
            abreast = np.ones_like(abreast)
        touches = (every.beyond(target, way) & self._cubes()).any(0)
        wanted = self._clause.gaps.get(axis, place.gap)
        if wanted:
            costs = np.where(abreast & (gap == wanted), 0, WRONG + 1)
        else:
            near = np.where(
                abreast & (gap == 0), 0.5, np.where(abreast & (gap > 0), 2.5, WRONG + 1)
            )
            costs = np.where(touches, np.where(gap == 0, 0, 0.4), near)
        aloft = 0.6 * (every.low[Y] > low[Y]) * (not is_raised(self._clause))
        aloft += 0.3 * (every.low[Y] < low[Y]) * (place.target is None and not place.loose)
        level = np.where(every.low[Y] == low[Y], 0, np.where(every.at_rest, 0.2, 0.4)) + aloft
        return np.asarray(
            costs
            + level
            + self._untidiness(target, (cross,))
            + self._overreach(found.host, (cross,))
        )

    def _between(self, found: Found) -> Costs:
        low, high = bounds(found.cubes)
        taken = {(x, z) for x, _, z in found.cubes}
        if len(found.groups) == 2:
            ends = sorted(bounds(group) for group in found.groups)
            if ends[0][1][X] < ends[1][0][X]:
                low, high = (ends[0][1][X], 0, low[Z]), (ends[1][0][X], 0, high[Z])
        spots = ((x, z) for x in range(low[X], high[X] + 1) for z in range(low[Z], high[Z] + 1))
        space = frozenset((x, 0, z) for x, z in spots if (x, z) not in taken)
        feet = self._cubes(lowest=True)
        within = (self._all.over(space) & feet).sum(0)
        missed = np.minimum(feet.sum(0), len(space)) - within
        costs = np.where(within > 0, missed + 0.2 * np.abs(feet.sum(0) - len(space)), WRONG)
        sunk = 0.4 * (self._all.low[Y] != bounds(found.cubes)[0][Y]) * (not is_raised(self._clause))
        return np.asarray(costs + sunk + self._untidiness(found.cubes, (X, Z)))

    def _in(self, hole: Group) -> Costs:
        cubes = self._cubes()
        within = (self._all.inside(hole) & cubes).sum(0)
        missed = np.minimum(cubes.sum(0), len(hole)) - within
        return np.where(within > 0, np.minimum(2, 0.4 * missed), WRONG)

    def _untidiness(self, target: Group, axes: Sequence[int]) -> Costs:
        """Prefer a thing to be level with both ends of its target, then centred, then with one."""
        every, (low, high) = self._all, bounds(target)
        costs = np.zeros(len(every.costs))
        is_series = self._clause.series is not None
        for axis in axes:
            before, after = every.low[axis] - low[axis], high[axis] - every.high[axis]
            if is_series and (self._clause.run or self._scene.run)[axis] < 0:
                before, after = after, before
            # A thing as long as its target is level with it, unless something else is said.
            costs += np.where((before != 0) & (before == -after), 0.8 * self._freedom(axis), 0)
            centred = 0.3 if is_series else 0.1
            flush = np.where(before == 0, 0.15, np.where(after == 0, 0.25 + 0.3 * is_series, 0.6))
            costs += np.where(
                before == after, np.where(before == 0, 0, centred), flush
            ) * self._freedom(axis)
        return costs

    def _freedom(self, axis: int) -> float:
        """Return the weight of habit on an axis, which is small if the clause speaks of it."""
        said = (a for a in self._clause.alignments if a.kind in ("shift", "out", "in") or a.ways)
        is_said = any(axis in (map(axis_of, a.ways) if a.ways else (X,)) for a in said)
        is_diagonal = any(axis in map(axis_of, p.ways) for p in self._clause.places if p.listed)
        is_diagonal |= (
            axis in map(axis_of, self._anchor.place.ways) or "diagonal" in self._clause.stances
        )
        return 0.1 if is_said or is_diagonal else 1

    def _overreach(self, host: Group, axes: Sequence[int]) -> Costs:
        every, (low, high) = self._all, bounds(host)
        costs = np.zeros(len(every.costs))
        for axis in axes:
            past = np.maximum(0, low[axis] - every.low[axis])
            past += np.maximum(0, every.high[axis] - high[axis])
            needed = np.maximum(0, every.high[axis] - every.low[axis] - (high[axis] - low[axis]))
            costs += np.where(past > needed, 0.4 * self._freedom(axis), 0)
        return costs

    def _physical_costs(self) -> Costs:
        every, scene, stances = self._all, self._scene, self._clause.stances
        cubes, feet = self._cubes(), self._cubes(lowest=True)
        shared = (every.inside(scene.cubes) & cubes).sum(0)
        costs = np.where(shared > 0, 0 if self._clause.has("total") else 1.6 + 0.4 * shared, 0.0)
        grounded = every.low[Y] <= scene.floor
        lowest = every.among([outermost(form.cubes, DOWN) for form in every.forms])
        unheld = (feet & ~every.beyond(scene.cubes, UP) & ~(lowest & grounded)).sum(0)
        if scene.support is Support.BRIX:
            costs += np.where(unheld > 0, 0.3 + 0.15 * unheld, 0)
        else:
            costs += 0.02 * unheld + 0.2 * (unheld == feet.sum(0))
        halo = joined(moved(scene.cubes, way) for way in WAYS.values())
        if not self._anchor.place.gap:
            costs += np.where(every.inside(halo).any(0), 0, 0.5)
        if "ground" in stances or "floating" in stances:
            costs += np.where(grounded == ("ground" in stances), 0, 2.5)
        low, high = bounds(scene.cubes)
        thin = Z if extent(scene.cubes)[Z] == 1 else X
        if scene.is_a_wall or scene.size[Z] == 1:
            leaves = (every.low[thin] < low[thin]) | (every.high[thin] > high[thin])
            costs += leaves * (1.5 if scene.planar else 0.25 if scene.is_a_wall else 0.05)
        first_low, first_high = bounds(scene.parts[0].cubes)
        for edge in scene.edges:
            axis = axis_of(edge)
            past = (
                every.high[axis] > first_high[axis]
                if sum(edge) > 0
                else every.low[axis] < first_low[axis]
            )
            costs += 0.45 * past
        return costs


def _levels_named(clause: Clause, forms: Sequence[Form], scene: Scene, target: Group) -> set[int]:
    """Return the heights at which a thing's foot may be, by what is said of its level."""
    low, high = (corner[Y] for corner in bounds(target))
    levels: set[int] = set()
    for each in clause.alignments:
        if each.kind == "shift" and UP in each.ways:
            levels.add(low + min(GRID, each.cells or 1))
        elif each.kind == "centred" and UP in each.ways:
            levels |= {(low + high - form.size[Y] + 1) // 2 for form in forms}
        elif each.kind == "flush" and scene.support is Support.STUDS:
            levels |= {high - form.size[Y] + 1 for form in forms}
    return levels
