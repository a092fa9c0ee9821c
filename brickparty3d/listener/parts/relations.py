"""Costs every spot by one clue, in each sense that the clue may have."""

from collections.abc import Iterator

import numpy as np

from brickparty3d.bricks.cubes import extent
from brickparty3d.listener.laying.contacts import NEXT, clearance, exactly, least, past
from brickparty3d.listener.laying.places import WRONG, Costs, bounds_of
from brickparty3d.listener.parts.picking import Sense, Target, outwards_of
from brickparty3d.listener.parts.spots import Spots
from brickparty3d.listener.parts.spreading import Costed
from brickparty3d.listener.parts.telling import CONTACTS, Clue, Telling
from brickparty3d.listener.scene import Scene
from brickparty3d.listener.ways import (
    AROUND,
    DOWN,
    LEFT,
    RIGHT,
    UP,
    WAYS,
    Group,
    Way,
    X,
    Y,
    Z,
    axis_of,
    opposite,
)

# By a relation and its target's unit, these are the costs of being on top and of being beside.
_TOP_OR_SIDE = {
    ("on", "side"): (0.45, 0),
    ("on", "end"): (0, 0.5),
    ("on", "level"): (0.3, 0.2),
    ("at", "side"): (0.25, 0.05),
    ("at", "end"): (0.1, 0.1),
    ("at", "far end"): (0.35, 0),
    ("from", "far end"): (0.2, 0),
    ("at", "level"): (1.0, 0),
    ("at", ""): (0.1, 0.3),
    ("at", "cube"): (0, 0.4),
    ("at", "middle"): (0, 0.6),
    ("along", "side"): (0.1, 0.15),
    ("along", ""): (0, 0.4),
    ("along", "cube"): (0, 0.4),
    ("to", "side"): (0.9, 0),
    ("to", "end"): (0.3, 0),
    ("to", ""): (0.3, 0.1),
    ("from", "side"): (0.6, 0),
    ("from", "end"): (0.2, 0.1),
    ("from", "cube"): (0.2, 0.1),
    ("from", "middle"): (0.1, 0.2),
    ("from", "level"): (1.0, 0),
    ("from", ""): (0.2, 0.1),
    ("has", ""): (0.1, 0.25),
}
_LIKE = {"in": "at", "of": "from", "nook": "at"}


class Judge:
    """The spots of one part, ready to be costed against any target."""

    def __init__(self, told: Telling, spots: Spots, scene: Scene) -> None:
        self._told, self._spots, self._scene = told, spots, scene
        self._is_offset = any(clue.is_an_offset for clue in told.clues)
        # A part of one sure size is no likelier on a small thing than on a large one.
        self._is_loose = (
            len({tuple(size) for size in spots.size.T[np.unique(spots.form, return_index=True)[1]]})
            > 1
        )
        self._has_a_level = any(
            target.kind == "layer" and target.selects for target in told.targets
        )
        self._has_a_level |= any(UP in clue.ways or clue.says == "level" for clue in told.clues)
        self._fits: dict[object, Costs] = {}

    def outwards(self, target: Target) -> Way:
        heading = target.heading
        return heading if heading and heading in AROUND else outwards_of(target, self._scene.cubes)

    def costed(self, clue: Clue, senses: list[Sense]) -> list[Costed]:
        return [
            Costed(sense, [clue.weight * (sense.cost + self._costs(clue, s)) for s in sense.sites])
            for sense in senses
        ]

    def _costs(self, clue: Clue, target: Target) -> Costs:
        if clue.is_an_offset:
            return self._offset(clue, target)
        key = (clue.says, target)
        if key not in self._fits:
            self._fits[key] = least(list(self._related(clue.says, target)))
        return self._fits[key]

    def _related(self, says: str, target: Target) -> Iterator[Costs]:
        if target.is_empty:
            yield self._within(target) if says not in ("over", "top") else self._across(target)
        elif says in ("top", "over"):
            yield self._on(target)
        elif says == "under":
            yield self._under(target)
        elif says in WAYS:
            yield self._beside(target, WAYS[says])
        elif says == "after":
            yield self._beside(target, self.outwards(target))
            yield 0.7 + self._next_to(target)
        elif says == "nook" and not target.unit:
            parts = (Target(part.cubes, part.cubes) for part in self._scene.parts[-2:])
            yield sum(np.minimum(self._on(each), self._next_to(each)) for each in parts) / 2
        elif says == "round":
            reaches = (past(self._spots, target.cubes, way) for way in AROUND)
            yield sum(exactly(reach, 1) for reach in reaches) / 2 + self._abreast(target)
        elif says == "next":
            heading = target.heading
            top = 0.45 * (heading not in (UP, None)) + 0.25 * self._told.hints("side")
            side = 0.3 * (heading not in AROUND) + 0.25 * self._told.hints("top")
            yield top + self._on(target)
            yield side + self._beside(target, self.outwards(target))
            yield 0.5 + self._next_to(target)
        elif says in ("beside", "around", "between", "flanks"):
            yield self._next_to(target)
            yield 0.8 + self._on(target)
            if target.ways and len(self._told.clues) > 1:
                yield 0.2 + self._in_line(target)
        else:
            yield from self._loosely(_LIKE.get(says, says), target)

    def _loosely(self, says: str, target: Target) -> Iterator[Costs]:
        """Yield the senses of "on" or "at": on top, beside, or only in line."""
        top, side = _TOP_OR_SIDE.get((says, target.unit), (0, 0.9))
        if UP in target.ways and not target.side:
            top, side = (0, 0.9) if target.unit != "level" and says != "from" else (top, side)
        elif DOWN in target.ways:
            top, side = 1.0, 0
        if (
            (self._told.rises or self._told.has("stack"))
            and (target.unit != "side" or says != "on")
            and (target.unit, says) != ("side", "to")
        ):
            top, side = 0, side + 0.3
        elif says != "on" and set(self._told.runs) & set(AROUND) and not self._told.has("counted"):
            top, side = top + 0.3, 0
        top += 0.8 * self._told.has("side")
        top += 0.2 * self._told.hints("side") + 0.6 * (
            self._told.has("inline") and _is_flat(target.host)
        )
        side += 0.2 * self._told.hints("top")
        yield top + self._on(target)
        if says == "along":
            axis = X if extent(target.cubes)[X] >= extent(target.cubes)[Z] else Z
            side += 0.6 * (self._fit(target, axis) > 2)
        yield side + self._next_to(target)
        if target.unit or says == "has":
            others = [clue for clue in self._told.clues if clue.says in (*CONTACTS, "out")]
            is_placed = bool(others) or (says == "has" and len(self._told.clues) > 1)
            is_placed |= (
                sum(clue.says in ("on", "along", "at", "from", "in") for clue in self._told.clues)
                > 1
            )
            yield (0.15 if is_placed else 0.6) + self._in_line(target)

    def _in_line(self, target: Target) -> Costs:
        """Cost being level with a target on each axis on which it was picked."""
        costs, spots = self._spots.everywhere(0), self._spots
        (low, high), (first, last) = bounds_of(target.cubes), bounds_of(target.host)
        for axis in range(3):
            way = next((way for way in target.ways if axis_of(way) == axis), None)
            if way == UP:
                costs = costs + np.where(past(spots, target.cubes, UP) >= 0, 0, 1.5)
            elif way:
                reach = past(spots, target.cubes, way)
                costs = costs + np.where(reach == 0, 0, np.where(reach > 0, 0.4, 2.0))
                costs = costs + 0.3 * (spots.size[axis] > 1) * (
                    self._told.kind == "cube" and bool(self._told.amount)
                )
            elif (low[axis], high[axis]) != (first[axis], last[axis]):
                costs = costs + self._fit(target, axis)
        return costs

    def _fit(self, target: Target, axis: int) -> Costs:
        """Cost how a spot lies against a target on an axis where it is meant to overlap it."""
        (low, high), spots = (each[axis] for each in bounds_of(target.cubes)), self._spots
        edge = next((way[axis] for way in target.ways if way[axis]), 0)
        edge = edge or next((-way[axis] for way in self._told.runs if way[axis]), 0)
        is_picked = bool(target.unit) or target.is_empty
        key = (low, high, axis, edge, is_picked, target.is_empty)
        if key not in self._fits:
            before, after = low - spots.low[axis], spots.high[axis] - high
            span, size = high - low + 1, spots.size[axis]
            shared = span + np.minimum(0, before) + np.minimum(0, after)
            if edge:
                reach = after if edge > 0 else before
                lie = np.where(reach == 0, 0, np.where(before == after, 0.5, 0.6))
            else:
                is_flush = (before == 0) | (after == 0)
                lie = np.where(
                    before == after, 0, np.where(is_flush, 0.25, 0.45) + 0.02 * (before != 0)
                )
            lie = lie + np.minimum(1.2, 0.5 * (np.minimum(size, span) - shared))
            spill = 0.3 + 0.3 * (axis == Y) if is_picked and self._told.kind == "cube" else 0.15
            bare = (0.3 if is_picked and not edge else 0.08 if is_picked else 0.15) * (
                1 + target.is_empty
            )
            costs = lie * (0.15 if self._is_offset else 1) + spill * (size > span) * (
                not self._is_offset
            )
            if self._is_loose or is_picked:
                costs += bare * (shared < span) * (2 - shared / span)
            self._fits[key] = np.where(shared > 0, costs, WRONG - 0.6)
        return self._fits[key]

    def _on(self, target: Target) -> Costs:
        low, high = (each[Y] for each in bounds_of(target.cubes))
        level = self._spots.low[Y]
        costs = np.where(
            level == high + 1, 0, np.where(level > high, 0.6, np.where(level > low, 0.35, WRONG))
        )
        return np.minimum(WRONG, costs + self._fit(target, X) + self._fit(target, Z))

    def _under(self, target: Target) -> Costs:
        costs = exactly(clearance(self._spots, target.cubes, DOWN), 0)
        return np.minimum(WRONG, costs + self._fit(target, X) + self._fit(target, Z))

    def _within(self, target: Target) -> Costs:
        costs = 0.3 * (self._spots.low[Y] != bounds_of(target.cubes)[0][Y])
        costs += 0.5 * (clearance(self._spots, target.cubes, UP) >= 0)
        return np.minimum(WRONG, costs + self._fit(target, X) + self._fit(target, Z))

    def _across(self, target: Target) -> Costs:
        costs = 1.0 * (self._spots.low[Y] == bounds_of(target.cubes)[0][Y])
        return np.minimum(WRONG, costs + self._fit(target, X) + self._fit(target, Z))

    def _beside(self, target: Target, way: Way) -> Costs:
        if way[Y]:
            return self._on(target) if way == UP else self._under(target)
        spots, cubes = self._spots, target.cubes
        clear = clearance(spots, cubes, way)
        costs = np.where(clear == 0, 0, np.where(clear > 0, 1.1 + 0.1 * clear, WRONG))
        if self._told.gap:
            is_own = np.array([len(form.groups) > 1 for form in spots.forms])[spots.form]
            costs = np.where(is_own, costs, np.where(clear == self._told.gap, 0, costs + 1.0))
        is_in_a_nook = (
            (clear < 0) & (past(spots, cubes, way) >= 0) & (spots.low[Y] <= bounds_of(cubes)[1][Y])
        )
        costs = np.where(is_in_a_nook, 1.0, costs)
        return np.minimum(
            WRONG, costs + self._fit(target, X + Z - axis_of(way)) + self._abreast(target)
        )

    def _abreast(self, target: Target) -> Costs:
        """Cost the level of a spot that is beside a target."""
        spots, (low, high) = self._spots, (each[Y] for each in bounds_of(target.cubes))
        is_a_level = target.unit == "level" or UP in target.ways
        if self._has_a_level and not is_a_level:
            return spots.everywhere(0)
        key = (low, high, is_a_level)
        if key not in self._fits:
            is_down = spots.low[Y] == self._scene.floor
            is_abreast = (spots.low[Y] <= high) & (spots.high[Y] >= low)
            costs = np.where(is_down, 0.15, np.where(spots.high[Y] == high, 0.25, 0.35))
            costs = np.where(spots.low[Y] == low, 0, costs)
            if is_a_level:
                costs += 0.3 * (spots.size[Y] < high - low + 1) + 0.3 * (
                    spots.size[Y] > high - low + 1
                )
            far = 2.0 if is_a_level else np.where(is_down, 0.45, 1.2)
            self._fits[key] = np.where(is_abreast, costs, far)
        return self._fits[key]

    def _next_to(self, target: Target) -> Costs:
        """Cost being beside a target: the way that was told, or at its own edge, or any way."""
        runs = [way for way in self._told.runs if way in AROUND and not self._told.has("counted")]
        edges = [way for way in target.ways if way in AROUND]
        ways = {way: 0.8 * bool(edges) + 0.4 * bool(runs) + cost / 2 for cost, way in NEXT}
        if not edges and not runs:
            ways |= {self.outwards(target): 0, opposite(self.outwards(target)): 0.06}
        if edges and target.unit == "side":
            ways, edges = {}, [target.side] if target.side else edges
        ways |= dict.fromkeys(edges, 0.3 * bool(runs)) | dict.fromkeys(runs, 0.0)
        return least([cost + self._beside(target, way) for way, cost in ways.items()])

    def _offset(self, clue: Clue, target: Target) -> Costs:
        spots, cubes = self._spots, target.cubes
        if clue.says == "centred" and clue.ways == (UP,):
            low, high = (each[Y] for each in bounds_of(cubes))
            return np.minimum(2.0, 0.8 * np.abs(spots.low[Y] + spots.high[Y] - low - high))
        if clue.says == "centred":
            return self._centred(cubes)
        outwards = self.outwards(target)
        says, ways = clue.says, clue.ways or target.ways
        if says in ("inward", "outward"):
            says, ways = "out", (outwards if says == "outward" else opposite(outwards),)
        if says == "level":
            if target.unit or ways:
                return self._in_line(target) if target.unit else self._flush(cubes, ways)
            starts = [opposite(way) for way in self._told.runs] or [DOWN]
            return least(
                [self._flush(cubes, (UP,)), *(0.2 + self._flush(cubes, (way,)) for way in starts)]
            )
        if says == "flush" and ways:
            return self._flush(cubes, ways)
        if says == "flush":
            sides = [self._flush(cubes, (way,)) for way in (LEFT, RIGHT)]
            return np.asarray(np.minimum(sides[0] + sides[1], 0.3 + least(sides)))
        if not ways:
            both = self._by(says, clue.count, cubes, LEFT) + self._by(
                says, clue.count, cubes, RIGHT
            )
            each = [0.2 + cost + self._by(says, clue.count, cubes, way) for cost, way in NEXT]
            return least([both, *each])
        costs = sum((self._by(says, clue.count, cubes, way) for way in ways), spots.everywhere(0))
        if says == "out" and len(ways) == 1:
            costs = costs + 0.6 * (past(spots, cubes, opposite(ways[0])) > 0)
            if not ways[0][Y]:
                is_overhang = self._told.says("top", "on", "over")
                costs = costs + np.minimum(
                    0.1 if is_overhang else 0.6, self._beside(target, ways[0])
                )
        return np.minimum(WRONG, costs)

    def _flush(self, cubes: Group, ways: tuple[Way, ...]) -> Costs:
        misses = sum(past(self._spots, cubes, way) != 0 for way in ways)
        return np.asarray(2.0 * np.minimum(1, misses))

    def _by(self, says: str, count: int, cubes: Group, way: Way) -> Costs:
        """Cost sticking out, being set in or being shifted, by a count or by any amount."""
        reach = past(self._spots, cubes, opposite(way) if says == "shift" else way)
        reach = reach if says == "out" else -reach
        if says == "shift":
            ahead = past(self._spots, cubes, way)
            is_even = self._spots.size[axis_of(way)] % 2 == 0
            return np.where(
                reach == (count or 1), 0, np.where(ahead == (count or 1), 0.3 + 0 * is_even, 2.0)
            )
        return np.where(reach == count, 0, 2.0) if count else np.where(reach > 0, 0.03 * reach, 2.0)

    def _centred(self, cubes: Group) -> Costs:
        spots, (low, high) = self._spots, bounds_of(cubes)
        is_over = [(spots.low[a] <= high[a]) & (spots.high[a] >= low[a]) for a in range(3)]
        off = [np.abs(spots.low[a] + spots.high[a] - low[a] - high[a]) for a in range(3)]
        # What is in front of something can only be centred on it from left to right.
        across = np.minimum(2.0, 0.8 * off[X]) * (is_over[X] | ~is_over[Z])
        deep = np.minimum(0.6, 0.3 * off[Z]) * is_over[Z]
        return np.asarray(
            across + deep + 0.8 * (~is_over[X] & (spots.size[Z] == 1) & (low[Z] == high[Z]))
        )


def _is_flat(cubes: Group) -> bool:
    return extent(cubes)[Y] == 1
