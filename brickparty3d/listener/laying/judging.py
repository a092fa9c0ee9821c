"""Costs each place of a brick by how badly it suits the likeliest reading of a clue."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

import numpy as np

from brickparty3d.bricks.brick import Shape
from brickparty3d.bricks.cubes import bounds, extent
from brickparty3d.listener.laying import contacts
from brickparty3d.listener.laying.anatomy import ways_of
from brickparty3d.listener.laying.clues import Clue
from brickparty3d.listener.laying.contacts import footprint
from brickparty3d.listener.laying.places import Costs, Part, Places
from brickparty3d.listener.laying.poses import WRONG, pose_table
from brickparty3d.listener.laying.targets import Target, gaps, hosts, targets
from brickparty3d.listener.laying.things import Pick, Thing
from brickparty3d.listener.scene import AXES, Scene
from brickparty3d.listener.ways import (
    AROUND,
    BACK,
    FRONT,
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
    outermost,
)

_SIDES = ("left", "right", "front", "back")
_NEXT = ((0.0, RIGHT), (0.25, LEFT), (0.3, FRONT), (0.35, BACK))
_NAMES = {way: name for name, way in WAYS.items()}
_RESTING = ("on", "top", "over", "across", "partly")


def pose_costs(clue: Clue, shape: Shape) -> Costs | None:
    """Return a clue's cost for each meaning and pose, if it is about nothing but the pose."""
    is_a_pose = clue.kind in ("stance", "like", "path") or (
        clue.kind == "axis" and clue.value in AXES
    )
    if not (is_a_pose or (clue.kind == "point" and clue.own and clue.value in WAYS)):
        return None
    value = " ".join(clue.sides) if clue.kind == "path" else clue.value
    return pose_table(clue.kind, value, clue.verb, clue.own, shape)


class Judge:
    """Weighs the clues of one brick against what one reading has built."""

    def __init__(self, shape: Shape, scene: Scene, places: Places, gaps: list[Clue]) -> None:
        self._shape, self._scene, self._places, self._gaps = shape, scene, places, gaps
        self._gap = max((gap.count for gap in gaps), default=0)

    def costs(self, clue: Clue) -> Costs:
        """Return a clue's cost for each meaning of its subject and each place."""
        if clue.others and clue.value != "between":
            each = (
                replace(clue, target=t, others=(), verb="listed")
                for t in (clue.target, *clue.others)
            )
            return np.asarray(sum(map(self.costs, each)))
        part = self._places.part(clue.own)
        best = np.full(part.costs.shape, WRONG)
        readings = list(self._readings(clue, part))
        for costs in readings:
            best = np.minimum(best, costs)
        if (
            clue.target
            and clue.target.name
            and all(clue.target.name not in p.names for p in self._scene.parts)
        ):
            best = np.minimum(best, 1.0)  # Nothing has been called that, so it may be anything.
        return best if readings else np.zeros(best.shape)

    def _points(self, way: Way, own: tuple[Pick, ...], verb: str = "") -> Costs:
        return pose_table("point", _NAMES[way], verb, own, self._shape)[:, self._places.pose]

    def _runs(self, axis: int, own: tuple[Pick, ...]) -> Costs:
        return pose_table("axis", "xyz"[axis], "", own, self._shape)[:, self._places.pose]

    def _hosts(self, clue: Clue) -> list[tuple[float, Group]]:
        return hosts(clue.target, clue.focus, self._scene) if self._scene.parts else []

    def _targets(self, clue: Clue) -> list[Target]:
        return targets(clue.target, clue.focus, self._scene) if self._scene.parts else []

    def _readings(self, clue: Clue, part: Part) -> Iterator[Costs]:
        if clue.kind == "relation":
            yield from self._related(clue, part)
        elif clue.kind == "align":
            yield from self._aligned(clue, part)
        elif clue.kind == "point":
            yield from self._headed(clue, part)
        elif clue.kind == "axis":
            for cost, host in self._hosts(clue):
                is_deep = (extent(host)[Z] > extent(host)[X]) == (clue.value == "parallel")
                yield cost + self._runs(Z if is_deep else X, clue.own)
        elif clue.kind == "diagonal":
            yield from self._diagonal(clue, part)
        elif clue.kind == "size":
            yield from self._sized(clue, part)
        elif clue.kind == "gap" and clue.value not in ("x", "z"):
            for cost, host in self._hosts(clue):
                for way in AROUND:
                    yield cost + contacts.beside(self._places, part, host, way, 0, clue.count)

    def _diagonal(self, clue: Clue, part: Part) -> Iterator[Costs]:
        ways = [WAYS[side] for side in clue.sides] or AROUND
        gaps = {AXES.get(each.value): each.count for each in self._gaps}
        for cost, host in self._hosts(clue):
            for one, other in combinations(ways, 2):
                if axis_of(one) != axis_of(other):
                    yield cost + sum(
                        contacts.exactly(
                            contacts.clearance(part, host, way), gaps.get(axis_of(way), 0)
                        )
                        for way in (one, other)
                    )

    def _headed(self, clue: Clue, part: Part) -> Iterator[Costs]:
        """Yield the readings of "going left", which may be its pose or the way to its place."""
        if clue.value not in WAYS:
            return
        way = WAYS[clue.value]
        points = self._points(way, (), clue.verb)
        if way[Y] or not self._scene.parts:
            yield points
            return
        host = self._hosts(clue)[0][1]
        is_beyond = contacts.past(part, host, way)[0] > 0
        yield points + 0.3 * (clue.verb != "point") * ~is_beyond
        if clue.verb != "point":
            yield (
                0.3
                + 0.7 * (axis_of(way) == Z)
                + contacts.beside(self._places, part, host, way, 0.2)
            )
        if not clue.verb:
            yield 0.3 + contacts.exactly(contacts.past(part, host, way), 0)

    def _sized(self, clue: Clue, part: Part) -> Iterator[Costs]:
        brick = self._places.part()
        for axis in [AXES[clue.value]] if clue.value in AXES else (X, Z):
            yield contacts.exactly(part.high[axis] - part.low[axis] + 1, clue.count)
            if self._scene.parts:
                low, high = bounds(self._scene.cubes)
                size = np.maximum(brick.high[axis], high[axis]) - np.minimum(
                    brick.low[axis], low[axis]
                )
                yield contacts.exactly(size[0] + 1, clue.count)
                if axis == Y:
                    yield contacts.exactly(brick.high[Y][0] + 1 - self._scene.floor, clue.count)

    def _related(self, clue: Clue, part: Part) -> Iterator[Costs]:
        thing, relation = clue.target or Thing(), clue.value
        if thing.owner == "table":
            is_bare = not thing.picks and relation != "over"
            if is_bare:
                yield contacts.grounded(self._places, part, bool(clue.own))
                return
            thing = replace(thing, owner="")
        yield from self._on_itself(clue, thing)
        if thing.pick.unit == "layer" and thing.pick.ordinals:
            level = self._scene.floor + thing.pick.ordinals[0] - 1
            yield contacts.exactly(part.low[Y], level)
            yield 0.8 + contacts.exactly(part.low[Y], level + 1)
            return
        if relation in ("along", "across") and not (thing.shapes or thing.owner):
            if not clue.target:
                yield self._runs(X, clue.own)
                return
            if not self._scene.parts and thing.pick.sides:
                yield self._lengthwise(clue.own, thing.pick)
        if not self._scene.parts or thing.owner == "own":
            return
        if any(pick.unit == "gap" for pick in thing.picks) or (
            relation == "in" and not thing.picks and not thing.name
        ):
            yield from self._in_a_gap(clue, part, thing)
        elif relation == "from" and clue.sides:
            yield from self._setting_out(clue, part, WAYS[clue.sides[0]])
        elif relation == "between":
            yield from self._between(clue, part)
        elif relation in _SIDES:
            miss = 0.5 if thing.picks else 0.2
            for target in self._targets(clue):
                yield target.cost + self._beside(part, target.cubes, WAYS[relation], miss)
        elif relation == "under":
            yield from (
                t.cost + contacts.under(self._places, part, t.cubes) for t in self._targets(clue)
            )
        elif relation in ("beside", "touch", "after", "meets", "around"):
            yield from self._next_to(clue, part, thing)
        else:
            yield from self._located(clue, part, thing)
            if relation == "in" and thing.pick.unit == "corner":
                cost = 0.3 * ("other" not in thing.pick.spots and bool(thing.pick.sides))
                yield from (cost + each for each in self._in_a_gap(clue, part, thing))

    def _setting_out(self, clue: Clue, part: Part, way: Way) -> Iterator[Costs]:
        """Yield the readings of "going left from the L", which begins beside it or on it."""
        for target in self._targets(clue):
            starts = contacts.exactly(contacts.past(part, target.cubes, opposite(way)), 0)
            yield target.cost + self._beside(part, target.cubes, way, 0.3)
            yield target.cost + 0.4 + starts + contacts.on(self._places, part, target.cubes, 0)
            yield target.cost + 0.4 + starts + contacts.meets(self._places, part, target.cubes)

    def _on_itself(self, clue: Clue, thing: Thing) -> Iterator[Costs]:
        """Yield the readings in which a place is the brick's own, as in "its foot at the top"."""
        if (
            thing.shapes
            or thing.owner not in ("", "its", "own", "it")
            or clue.value in ("under", "between")
        ):
            return
        pick = thing.pick
        if clue.own and clue.value in ("top", "over", *_SIDES) and not thing.picks:
            cost = 0 if clue.value in ("top", "over") and not clue.target else 0.4
            yield cost + self._points(WAYS.get(clue.value, UP), clue.own)
        elif (
            clue.own
            and pick.sides
            and not pick.limb
            and pick.unit not in ("gap", "column")
            and thing.det != "that"
        ):
            cost = 0 if pick.unit in ("", "side", "end") or thing.owner == "own" else 0.5
            cost += 0.5 * (clue.value == "on" and pick.unit == "end" and not thing.owner)
            sides = (
                np.minimum.reduce(
                    [c + self._at_own(way, clue.own, pick) for c, way in ways_of(side)]
                )
                for side in pick.sides
            )
            costs = cost + sum(sides)
            yield np.vstack([costs[:-1], np.full(len(self._places), WRONG)])
        elif not clue.own and clue.value == "to" and pick.is_a_side and not thing.owner:
            is_pointing = clue.verb in ("point", "run")
            yield (0 if is_pointing else 0.8) + self._points(
                ways_of(pick.sides[0])[0][1], (), clue.verb
            )
            yield np.full(len(self._places), WRONG if self._scene.parts or is_pointing else 0)
        elif (
            clue.value == "on"
            and thing.owner in ("its", "own")
            and (pick.limb or thing.owner == "own")
        ):
            # It stands on its own foot.
            costs = self._points(WAYS["down"], thing.picks) + self._places.part(thing.picks).costs
            yield 0.2 + costs[:-1].min(0, initial=WRONG)
        if not self._scene.parts and clue.value not in ("along", "across"):
            yield np.full(len(self._places), 1.0 if clue.own else 0.0)

    def _at_own(self, way: Way, own: tuple[Pick, ...], where: Pick) -> Costs:
        """Cost a part being on one side of its brick. An end is a side of its length."""
        costs = self._points(way, own)
        if where.unit == "end" and not way[Y]:
            return costs + np.minimum(1.0, self._runs(axis_of(way), ()))
        return costs

    def _lengthwise(self, own: tuple[Pick, ...], pick: Pick) -> Costs:
        """Cost running along a side, as "down the left" does."""
        way = ways_of(pick.sides[0])[0][1]
        if way[Y] or len(pick.sides) > 1:
            return np.zeros(len(self._places))
        return np.minimum(1.5, self._runs(Z if way[X] else X, own))

    def _beside(self, part: Part, cubes: Group, way: Way, miss: float) -> Costs:
        costs = contacts.beside(self._places, part, cubes, way, miss)
        if self._gap:
            return np.minimum(
                costs + 0.3, contacts.beside(self._places, part, cubes, way, miss, self._gap)
            )
        return costs

    def _in_a_gap(self, clue: Clue, part: Part, thing: Thing) -> Iterator[Costs]:
        for gap in gaps(thing, clue.focus, self._scene):
            if clue.value in ("over", "across", "top"):
                yield gap.cost + contacts.on(self._places, part, gap.cubes, 0.5, 0)
            elif clue.value in _SIDES:
                yield gap.cost + self._beside(part, gap.cubes, WAYS[clue.value], 0.3)
            else:
                yield gap.cost + contacts.within(self._places, part, gap.cubes)
        yield np.full(len(self._places), 1.5)

    def _between(self, clue: Clue, part: Part) -> Iterator[Costs]:
        if not clue.others:
            if self._gap:
                yield np.zeros(len(self._places))
            sides = clue.target.pick.sides if clue.target else ()
            edges = sum(self._at_edge(part, self._scene.cubes, ways_of(side)[:1]) for side in sides)
            yield from (edges + each for each in self._in_a_gap(clue, part, Thing()))
            return
        for one in self._targets(clue)[:2]:
            for other in targets(clue.others[0], clue.focus, self._scene)[:2]:
                yield (
                    one.cost
                    + other.cost
                    + contacts.between(self._places, part, one.cubes, other.cubes)
                )

    def _next_to(self, clue: Clue, part: Part, thing: Thing) -> Iterator[Costs]:
        sides = [ways_of(side)[0][1] for side in thing.pick.sides if side not in ("up", "down")]
        for target in self._targets(clue):
            if clue.value in ("touch", "meets", "around"):
                costs = contacts.meets(self._places, part, target.cubes)
                yield target.cost + (
                    np.where(costs < 1, 0, costs)
                    if clue.value == "meets"
                    else costs + 0.6 * bool(sides)
                )
                if not sides:
                    continue
            ways = _NEXT
            if clue.value == "after":
                is_deep = extent(target.host)[Z] > extent(target.host)[X]
                ways = (
                    ((0.0, FRONT), (0.1, BACK), (0.4, RIGHT))
                    if is_deep
                    else ((0.0, RIGHT), (0.5, LEFT), (0.9, FRONT), (0.9, BACK))
                )
            if sides:
                ways = tuple(
                    (
                        0.0
                        if way in sides
                        else 0.3
                        if clue.value == "beside" and thing.pick.unit != "side"
                        else 1.0,
                        way,
                    )
                    for way in AROUND
                )
            for cost, way in ways:
                yield target.cost + cost + self._beside(part, target.cubes, way, 0.2)

    def _located(self, clue: Clue, part: Part, thing: Thing) -> Iterator[Costs]:
        """Yield the readings of "on", "at", "in" and the like: on top, beyond a side, or at it."""
        pick = thing.pick
        is_bare = not (thing.shapes or thing.name or pick.limb) and pick.unit in ("", "side", "end")
        if (
            clue.own
            and (clue.own[-1].limb or clue.own[-1].sides)
            and is_bare
            and pick.sides
            and thing.det != "that"
        ):
            # "Its toe at the left" is far more often of the brick than of what is built.
            doubt = np.append(
                np.full(len(part.costs) - 1, 1.3 if clue.value == "to" else 0.7), 0.3
            )[:, None]
        else:
            doubt = np.zeros((1, 1))
        yield from (doubt + each for each in self._placed(clue, part, thing))

    def _placed(self, clue: Clue, part: Part, thing: Thing) -> Iterator[Costs]:
        on_top, beyond, at_edge = _likelihoods(clue, thing)
        pick, places = thing.pick, self._places
        along = (
            self._lengthwise(clue.own, pick)
            if clue.value in ("along", "across")
            and pick.sides
            and not (pick.count or pick.limb)
            and pick.unit in ("", "side", "row", "column")
            else 0
        )
        if on_top < WRONG:
            for target in self._targets(clue):
                yield on_top + target.cost + self._resting(clue, part, target) + along
                if clue.value == "along" and footprint(target.cubes) > 1:
                    size = extent(target.cubes)
                    axis = X if size[X] >= size[Z] else Z
                    runs = np.minimum(1.5, self._runs(axis, clue.own))
                    ways = (way for way in AROUND if axis_of(way) != axis)
                    yield from (
                        0.3 + target.cost + runs + self._beside(part, target.cubes, way, 0.5)
                        for way in ways
                    )
        if not pick.sides and pick.unit != "end" and not (pick.spots or pick.ordinals):
            if beyond < WRONG:
                yield from (
                    beyond + t.cost + contacts.meets(places, part, t.cubes)
                    for t in self._targets(clue)
                )
            return
        outer = replace(thing, picks=thing.picks[:-1])
        if thing.picks[:-1] or thing.shapes or thing.owner or thing.name:
            around = [(t.cost, t.cubes) for t in targets(outer, clue.focus, self._scene)]
        else:
            around = self._hosts(clue)
        level = [ways_of(side) for side in pick.sides if side not in ("up", "down")]
        if not level and pick.unit == "end":
            level = [_NEXT]
        for cost, host in around:
            if beyond < WRONG and level:
                for more, way in (each for ways in level for each in ways):
                    others = [
                        self._at_edge(part, host, ways) for ways in level if (more, way) not in ways
                    ]
                    yield (
                        beyond
                        + cost
                        + more
                        + self._beside(part, host, way, 0.2)
                        + sum(others)
                        + along
                    )
            if at_edge < WRONG and (pick.sides or "middle" in pick.spots) and not pick.ordinals:
                costs = sum(self._at_edge(part, host, ways_of(side)) for side in pick.sides)
                if "middle" in pick.spots:
                    free = {X, Z} - {axis_of(ways[0][1]) for ways in level}
                    widest = max(free, key=lambda axis: extent(host)[axis], default=X)
                    widest = {"row": Z, "column": X}.get(pick.unit, widest)
                    costs += sum(
                        contacts.centred(part, host, axis) * (1 if axis == widest else 0.2)
                        for axis in free
                    )
                if (
                    pick.unit in ("row", "column")
                    and clue.own
                    and not pick.count
                    and clue.verb != "listed"
                ):
                    axis = Z if pick.unit == "row" else X
                    costs = costs + 0.8 * (part.high[axis] > part.low[axis])
                yield at_edge + cost + costs + along
        if pick.ordinals and at_edge < WRONG:
            for target in self._targets(clue):
                yield (
                    at_edge
                    + target.cost
                    + contacts.covering(places, part, target.cubes)
                    + 1.0 * ~(places.over(target.cubes) & part.cubes).any(0)
                )

    def _at_edge(self, part: Part, host: Group, ways: tuple[tuple[float, Way], ...]) -> Costs:
        """Cost reaching an edge of some cubes, or lying wholly beyond it."""
        costs = []
        for cost, way in ways:
            reach, clear = contacts.past(part, host, way), contacts.clearance(part, host, way)
            if way[Y]:
                costs.append(np.where(reach >= 0, 0.0, 2.0))
                continue
            is_thin = extent(host)[axis_of(way)] == 1
            beyond = np.where(clear == 0, 0.15 * (not is_thin), np.where(clear > 0, 0.6, 0.4))
            costs.append(
                cost
                + np.where(
                    reach == 0,
                    0.3 * is_thin,
                    np.where(reach > 0, beyond, np.where(reach == -1, 1.8, WRONG)),
                )
            )
        return np.asarray(np.minimum.reduce(costs))

    def _resting(self, clue: Clue, part: Part, target: Target) -> Costs:
        is_picked = target.cubes != target.host
        is_partial = clue.value == "partly" or clue.verb in ("listed", "reaching")
        miss = 0.0 if is_partial else 0.6 if is_picked or clue.own else 0.35
        apart = 0.3 if clue.value == "over" else 0.6 if clue.value not in _RESTING else 1.3
        costs = contacts.on(self._places, part, target.cubes, miss, apart)
        pick = clue.target.pick if clue.target else Pick()
        if is_picked and (pick.count or len(pick.ordinals) > 1 or pick.limb in ("short", "stem")):
            costs = costs + contacts.covering(self._places, part, target.cubes) * (
                1 if not pick.limb else 0.3
            )
        if clue.value == "top" or (clue.value == "on" and not is_picked):
            highest = outermost(target.cubes, UP)
            if highest != target.cubes:
                costs = costs + (
                    (0.3 if clue.target else 0.7) if clue.value == "top" else 0.05
                ) * ~(self._places.inside(highest, UP) & part.cubes).any(0)
        if clue.value in ("on", "top") and not is_partial:
            brick = self._places.part()
            lowest = self._places.levels() == brick.low[Y]
            is_hooked = ~(self._places.inside(target.cubes, UP) & lowest[:, None]).any(0)
            costs = costs + 0.4 * is_hooked * (part.count == brick.count)
        if clue.value in ("across", "along"):
            costs = costs + 1.0 * (part.footing == 1) * (part.count > 1)
        return costs

    def _aligned(self, clue: Clue, part: Part) -> Iterator[Costs]:
        thing = clue.target or Thing()
        own = clue.own[-1] if clue.own else Pick()
        edges = thing.pick.sides if thing.pick.unit in ("", "side", "end", "ends", "corner") else ()
        sides = clue.sides or edges or (own.sides if clue.value == "flush" else ())
        ways = [ways_of(side)[0][1] for side in sides]
        if clue.value in ("out", "shift") and clue.own and not thing.shapes:
            if ways:
                yield 0.1 + self._points(ways[0], clue.own, "point")
            elif not clue.target:
                yield np.zeros(len(self._places))
        if not self._scene.parts:
            return
        if clue.value == "out" and clue.target and not edges:
            for target in self._targets(clue):
                yield target.cost + contacts.on(self._places, part, target.cubes, 0, 0.3)
        others = [
            (t.cost, t.host if edges and len(thing.picks) == 1 else t.cubes)
            for t in self._targets(clue)
        ]
        if not clue.target and clue.focus and clue.value != "level":
            others = [(0, hosts(clue.focus, None, self._scene)[0][1]), (0.9, self._scene.cubes)]
        if clue.value == "level" and not clue.target:
            others = [(0.1, each.cubes) for each in self._scene.parts]
        for cost, cubes in dict.fromkeys(others):
            for costs in self._alignments(clue, part, cubes, ways):
                yield cost + costs

    def _alignments(self, clue: Clue, part: Part, cubes: Group, ways: list[Way]) -> Iterator[Costs]:
        def flush(way: Way) -> Costs:
            return contacts.exactly(contacts.past(part, cubes, way), 0)

        if clue.value == "centred":
            axes = {axis_of(way) for way in ways} or {X, Z}
            is_clear = {
                axis: np.maximum(
                    *(contacts.clearance(part, cubes, w) for w in AROUND if axis_of(w) == axis)
                )
                >= 0
                for axis in (X, Z)
            }
            yield sum(
                contacts.centred(part, cubes, axis) * ~(is_clear[axis] & ~is_clear[X + Z - axis])
                for axis in axes & {X, Z}
            ) + np.zeros(part.costs.shape)
        elif clue.value in ("flush", "level") and ways:
            yield np.asarray(sum(map(flush, ways)))
        elif clue.value in ("flush", "level"):
            yield flush(UP) + (0 if clue.value == "level" else 0.5)
            for one, other in ((LEFT, RIGHT), (BACK, FRONT)):
                # Bricks of one wall are in line by nature, so that is not what is being said.
                is_given = clue.text.startswith("flush") and self._scene.size[axis_of(one)] == 1
                ends = flush(one), flush(other)
                yield (
                    (0.3 if clue.value == "level" else 0)
                    + 0.6 * is_given
                    + np.minimum(ends[0] + ends[1], 0.3 + np.minimum(*ends))
                )
        else:
            for way in ways or AROUND:
                by = {"in": -1, "out": 1, "shift": -1}[clue.value] * contacts.past(
                    part, cubes, opposite(way) if clue.value == "shift" else way
                )
                yield (
                    contacts.exactly(by, clue.count)
                    if clue.count
                    else np.where(by > 0, 0.15 * (by - 1), WRONG)
                )


def _likelihoods(clue: Clue, thing: Thing) -> tuple[float, float, float]:
    """Return the costs of a place meaning on top of some cubes, beyond their side, and at it."""
    relation, pick = clue.value, thing.pick
    is_owned = bool(thing.shapes or thing.owner or thing.name or thing.picks[:-1])
    is_owned |= thing.det == "that"
    if relation in ("top", "over", "partly") or (
        relation == "across" and (is_owned or not pick.sides)
    ):
        return 0, WRONG, WRONG if is_owned or not pick.sides else 0.8
    if relation == "to":
        return (1.0, 0, 1.0 if is_owned else 0.3) if pick.is_a_side else (0.5, 0.3, 0.3)
    if relation == "from":
        return 0.3, 0.2, 0.2
    if relation == "on":
        if pick.is_a_side and is_owned:
            is_level = pick.sides[0] in ("left", "right")
            return (0.2, 0, 1.0) if is_level and (thing.owner or not pick.unit) else (0, 0.3, 1.0)
        if pick.is_a_side:
            return 0.3, 0.1, 0
        return 0, 1.3 if pick.unit == "end" else WRONG, WRONG if is_owned else 0.7
    if relation == "at":
        if is_owned:
            return 0.3, 0, 0.5
        return 0.3, 0.1 if pick.unit in ("", "side", "end") else 0.6, 0
    if relation == "in":
        return 0.2, 0.8 if pick.sides else WRONG, 0.3 * is_owned
    return (0.1, 0.15, 0.5) if is_owned else (0.3, 0.3, 0)
