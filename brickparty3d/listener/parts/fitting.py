"""Measures how well every spot is on, beside or in line with a target."""

import numpy as np

from brickparty3d.listener.laying.contacts import NEXT, clearance, exactly, least, past
from brickparty3d.listener.laying.places import WRONG, Costs, bounds_of
from brickparty3d.listener.parts.picking import Target, outwards_of
from brickparty3d.listener.parts.spots import Spots
from brickparty3d.listener.parts.telling import Telling
from brickparty3d.listener.phrases import Noun
from brickparty3d.listener.scene import Scene
from brickparty3d.listener.ways import AROUND, DOWN, UP, Way, X, Y, Z, axis_of, opposite

_CLEAR = WRONG - 0.6  # This is the cost of missing a target altogether on one axis.


class Fitter:
    def __init__(self, told: Telling, spots: Spots, scene: Scene) -> None:
        self.told, self.spots, self.scene = told, spots, scene
        self._is_offset = any(clue.is_an_offset for clue in told.clues)
        self._picks = sum(target.selects for target in told.targets)
        self._is_picked = self._picks > 0 or told.has("then")
        self._has_a_level = any(map(_is_a_level, told.targets))
        self._has_a_level |= any(UP in clue.ways or clue.says == "level" for clue in told.clues)
        self._is_bare = told.kind == "cube" and told.amount > 0 and not told.has("line")
        # A part of one sure size is no likelier on a small thing than on a large one.
        self._is_loose = bool((spots.size != spots.size[:, :1]).any())
        # A part that starts somewhere and sticks out one way has its other edge there.
        outs = [clue.ways for clue in told.clues if clue.says == "out" and len(clue.ways) == 1]
        self._starts = [opposite(ways[0]) for ways in outs if told.has("run")]
        self._known: dict[object, Costs] = {}

    def outwards(self, target: Target) -> Way:
        heading = target.heading
        return heading if heading and heading in AROUND else outwards_of(target, self.scene.cubes)

    def overlapping(self, target: Target, axis: int) -> Costs:
        """Cost how a spot lies against a target on an axis where it is meant to overlap it."""
        low, high = (each[axis] for each in bounds_of(target.cubes))
        ways = [*self._starts, *target.ways, *map(opposite, self.told.runs)]
        edges = [way[axis] for way in ways]
        key = (low, high, axis, next(filter(None, edges), 0), target.unit, target.is_empty)
        if key not in self._known:
            self._known[key] = self._overlapping(*key)
        return self._known[key]

    def _overlapping(
        self, low: int, high: int, axis: int, edge: int, unit: str, is_empty: bool
    ) -> Costs:
        """Favour lying centred, or flush with the `edge` that was named, and covering it all."""
        before, after = low - self.spots.low[axis], self.spots.high[axis] - high
        span, size, is_exact = high - low + 1, self.spots.size[axis], bool(unit) or is_empty
        shared = span + np.minimum(0, before) + np.minimum(0, after)
        if edge:
            lie = np.where((after if edge > 0 else before) == 0, 0, 0.6 - 0.1 * (before == after))
        else:
            off_centre = np.where(before == 0, 0.25, np.where(after == 0, 0.27, 0.47))
            lie = np.where(before == after, 0, off_centre) * (
                0.3 if self._is_picked > is_exact else 1
            )
        costs = lie + np.minimum(1.2, 0.5 * (np.minimum(size, span) - shared))
        spill = 0.3 + 0.3 * (axis == Y) if is_exact and self._is_bare else 0.15
        costs = 0.15 * costs if self._is_offset else costs + spill * (size > span)
        bare = 0.15 * self._is_loose
        if is_exact:
            is_whole = (not edge or unit == "cube") and self._picks < 2
            bare = 0.6 if is_empty else 0.3 if is_whole else 0.08
        return np.where(shared > 0, costs + bare * (shared < span) * (2 - shared / span), _CLEAR)

    def _over(self, target: Target, by_level: Costs) -> Costs:
        across = self.overlapping(target, X) + self.overlapping(target, Z)
        return np.minimum(WRONG, by_level + across)

    def on(self, target: Target) -> Costs:
        (_, low, _), (_, high, _), level = *bounds_of(target.cubes), self.spots.low[Y]
        lower = np.where(level > low, 0.35, WRONG)
        return self._over(target, np.where(level > high, 0.6 * (level > high + 1), lower))

    def under(self, target: Target) -> Costs:
        return self._over(target, exactly(clearance(self.spots, target.cubes, DOWN), 0))

    def within(self, gap: Target) -> Costs:
        is_raised = self.spots.low[Y] != bounds_of(gap.cubes)[0][Y]
        is_above = clearance(self.spots, gap.cubes, UP) >= 0
        return self._over(gap, 0.3 * is_raised * (not self._has_a_level) + 0.5 * is_above)

    def across(self, gap: Target) -> Costs:
        return self._over(gap, 1.0 * (self.spots.low[Y] == bounds_of(gap.cubes)[0][Y]))

    def beside(self, target: Target, way: Way) -> Costs:
        if way[Y]:
            return self.on(target) if way == UP else self.under(target)
        spots, cubes = self.spots, target.cubes
        clear = clearance(spots, cubes, way)
        costs = np.where(clear == 0, 0, np.where(clear > 0, 1.1 + 0.1 * clear, WRONG))
        if self.told.gap:
            has_its_own = spots.by_form([len(form.groups) > 1 for form in spots.forms])
            costs = np.where(has_its_own, costs, np.where(clear == self.told.gap, 0, costs + 1.0))
        is_in_a_nook = (past(spots, cubes, way) >= 0) & (clearance(spots, cubes, UP) < 0)
        costs = np.where(is_in_a_nook & (clear < 0), 1.0, costs)
        costs += self.overlapping(target, X + Z - axis_of(way)) + self.abreast(target)
        return np.minimum(WRONG, costs)

    def abreast(self, target: Target) -> Costs:
        """Cost the level of a spot that is beside a target."""
        spots, (low, high) = self.spots, (each[Y] for each in bounds_of(target.cubes))
        is_a_level = target.unit == "level" or UP in target.ways
        if self._has_a_level and not is_a_level:
            return spots.everywhere(0)
        if (key := (low, high, is_a_level)) not in self._known:
            is_down = spots.low[Y] == self.scene.floor
            costs = np.where(is_down, 0.15, np.where(spots.high[Y] == high, 0.25, 0.35))
            costs = costs * (spots.low[Y] != low)
            costs += 0.3 * is_a_level * (spots.size[Y] != high - low + 1)
            far = 2.0 if is_a_level else np.where(is_down, 0.45, 1.2)
            self._known[key] = np.where((spots.low[Y] <= high) & (spots.high[Y] >= low), costs, far)
        return self._known[key]

    def next_to(self, target: Target) -> Costs:
        """Cost being beside a target: the way that was told, or at its own edge, or any way."""
        runs, edges = self.told.headings, [way for way in target.ways if way in AROUND]
        ways = {way: 0.8 * bool(edges) + 0.4 * bool(runs) + cost / 2 for cost, way in NEXT}
        if not edges and not runs:
            ways |= {self.outwards(target): 0, opposite(self.outwards(target)): 0.06}
        if edges and target.unit in ("side", "middle"):
            ways, edges = {}, [target.side] if target.side else edges
        ways |= dict.fromkeys(edges, 0.3 * bool(runs)) | dict.fromkeys(runs, 0.0)
        return least([cost + self.beside(target, way) for way, cost in ways.items()])

    def in_line(self, target: Target) -> Costs:
        """Cost being level with a target on each axis on which it was picked."""
        costs, spots = self.spots.everywhere(0), self.spots
        (low, high), (first, last) = bounds_of(target.cubes), bounds_of(target.host)
        for axis in range(3):
            way = next((way for way in target.ways if axis_of(way) == axis), None)
            if way == UP:
                costs += 1.5 * (past(spots, target.cubes, UP) < 0)
            elif way:
                reach = past(spots, target.cubes, way)
                costs += np.where(reach == 0, 0, np.where(reach > 0, 0.4, 2.0))
                costs += 0.3 * (spots.size[axis] > 1) * self._is_bare
            elif (low[axis], high[axis]) != (first[axis], last[axis]):
                costs += self.overlapping(target, axis)
        return costs


def _is_a_level(noun: Noun) -> bool:
    is_upright = noun.sides in ((UP,), (DOWN,)) and not noun.spots
    return (
        (noun.kind in ("layer", "row") and bool(noun.ordinals))
        or is_upright
        or (noun.kind == "layer" and noun.selects)
    )
