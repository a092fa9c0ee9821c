"""Yields the readings of a relation, such as "behind" or "in the gap", as costs for each place."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from brickparty3d.bricks.cubes import extent
from brickparty3d.listener.laying import contacts
from brickparty3d.listener.laying.anatomy import ways_of
from brickparty3d.listener.laying.clues import LEVEL_WAYS, Clue
from brickparty3d.listener.laying.locations import lengthwise, located
from brickparty3d.listener.laying.places import WRONG, Costs, Part, Places
from brickparty3d.listener.laying.site import Site
from brickparty3d.listener.laying.targets import Target, gaps, targets
from brickparty3d.listener.laying.things import Pick, Thing
from brickparty3d.listener.limbs import leaning
from brickparty3d.listener.ways import (
    AROUND,
    BACK,
    DOWN,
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
    sliced,
)

_Ways = tuple[tuple[float, Way], ...]
_ONWARDS_ACROSS: _Ways = ((0.0, RIGHT), (0.5, LEFT), (0.9, FRONT), (0.9, BACK))
_ONWARDS_IN_DEPTH: _Ways = ((0.0, FRONT), (0.1, BACK), (0.4, RIGHT))


def related(clue: Clue, site: Site) -> Iterator[Costs]:
    thing, part, floor = clue.thing, site.part(clue), site.scene.floor
    if thing.owner == "table" and not thing.picks:
        if clue.value != "over":
            own = clue.own[-1] if clue.own else Pick()
            stacked = 0 if not clue.own else 1.0 if own.count and not own.sides else 0.3
            costs = contacts.grounded(site.places, part, stacked)
            yield np.vstack([costs[:-1], contacts.grounded(site.places, site.places.part(), 0)])
        return
    if thing.owner == "table":
        clue = replace(clue, target=replace(thing, owner=""))
    if thing.pick.unit == "layer" and thing.pick.ordinals:
        yield contacts.exactly(part.low[Y] - floor + 1, thing.pick.ordinals[0])
        yield 0.8 + contacts.exactly(part.low[Y] - floor, thing.pick.ordinals[0])
    elif clue.value in ("along", "across") and not clue.target:
        yield site.runs(clue.own, X)
    else:
        yield from _on_itself(clue, site)
        if site.scene.parts and thing.owner != "own":
            yield from _to_what_is_built(clue, site)
        elif clue.value in ("along", "across") and not (clue.own and thing.pick.sides):
            yield lengthwise(clue, site)
        elif not site.scene.parts:
            yield site.everywhere(1.0 if clue.own else 0)


def _to_what_is_built(clue: Clue, site: Site) -> Iterator[Costs]:
    thing, part, places = clue.thing, site.part(clue), site.places
    is_in_it = clue.value == "in" and not thing.picks and not thing.name
    if is_in_it or any(pick.unit == "gap" for pick in thing.picks):
        yield from _by_a_gap(clue, site, thing)
    elif clue.value == "skyline":
        yield contacts.on_the_skyline(places, part, site.scene.cubes)
    elif clue.value == "between":
        yield from _between(clue, site)
    elif clue.value in ("beside", "touch", "after", "meets", "around"):
        for target in site.targets(clue):
            yield from (target.cost + each for each in _next_to(clue, site, target))
    elif clue.value == "from" and clue.sides:
        for target in site.targets(clue):
            yield from (target.cost + each for each in _setting_out(clue, site, target))
    elif clue.value in LEVEL_WAYS:
        way, miss = WAYS[clue.value], 0.5 if thing.picks else 0.2
        for target in site.targets(clue):
            yield target.cost + site.beside(part, target.cubes, way, miss)
            if thing.pick.spots and (face := _face(target, way)) != target.cubes:
                yield target.cost + 0.1 + site.beside(part, face, way, miss)
    elif onwards := _next_row(clue, site):
        yield site.beside(part, site.scene.cubes, onwards)
        yield from (1.5 + each for each in located(clue, site))
    elif measure := _MEASURES.get(clue.value):
        yield from (t.cost + measure(places, part, t.cubes) for t in site.targets(clue))
    else:
        yield from located(clue, site)
        if clue.value == "in" and thing.pick.unit == "corner":
            cost = 0.3 * ("other" not in thing.pick.spots and bool(thing.pick.sides))
            yield from (cost + each for each in _by_a_gap(clue, site, thing))


_MEASURES: dict[str, Callable[[Places, Part, Group], Costs]] = {
    "under": contacts.under,
    "away": contacts.away,
    "bare": contacts.leaving_bare,
    "near": contacts.near,
    "outward": partial(contacts.facing, sign=1),
    "inward": partial(contacts.facing, sign=-1),
}


def _face(target: Target, way: Way) -> Group:
    """Return where a host's outside is in line with a target, as for "in front of the middle"."""
    cross = X + Z - axis_of(way)
    return outermost(sliced(target.host, cross, {cube[cross] for cube in target.cubes}), way)


def _next_row(clue: Clue, site: Site) -> Way | None:
    """Return the way to "the middle row", when all so far is in the back row or the front one."""
    edges = [edge for edge in site.scene.edges if edge[Z]]
    is_next = clue.thing.is_the_next_row and not clue.own and site.scene.size[Z] == 1
    return opposite(edges[0]) if edges and is_next else None


def _on_itself(clue: Clue, site: Site) -> Iterator[Costs]:
    """Yield the readings in which a place is the brick's own, as in "its foot at the top"."""
    thing, pick = clue.thing, clue.thing.pick
    if thing.shapes or thing.det == "that" or thing.owner not in ("", "its", "own", "it"):
        return
    if clue.own and clue.value in ("top", "over", *LEVEL_WAYS) and not thing.picks:
        cost = 0 if clue.value in ("top", "over") and not clue.target else 0.4
        yield cost + site.points(clue.own, WAYS.get(clue.value, UP))
    elif (
        clue.own
        and pick.sides
        and not (pick.limb or pick.ordinals)
        and pick.unit not in ("gap", "column")
    ):
        if clue.value not in ("under", "between", "away", "bare"):
            cost = 0 if pick.unit in ("", "side", "end") or thing.owner == "own" else 0.5
            cost += 0.5 * (clue.value == "on" and pick.unit == "end" and not thing.owner)
            costs = cost + site.total(
                _at_its_own(side, clue.own, pick, site) for side in pick.sides
            )
            yield np.vstack([(costs + lengthwise(clue, site))[:-1], site.everywhere(WRONG)])
    elif not clue.own and clue.value == "to" and thing.is_a_bare_side:
        yield 0.8 + site.points((), ways_of(pick.sides[0])[0][1])
    elif clue.value == "on" and (thing.owner == "own" or (thing.owner == "its" and pick.limb)):
        # It stands on its own foot.
        costs = site.points(thing.picks, DOWN) + site.places.part(thing.picks).costs
        yield 0.2 + costs[:-1].min(0, initial=WRONG)


def _at_its_own(side: str, own: tuple[Pick, ...], where: Pick, site: Site) -> Costs:
    """Cost a part being on one side of its brick. An end is a side of its length."""
    options = []
    for cost, way in ways_of(side):
        costs = cost + site.points(own, way)
        if where.unit == "end" and not way[Y]:
            costs = costs + np.minimum(1.0, site.runs((), axis_of(way)))
        options.append(costs)
    return contacts.least(options)


def _setting_out(clue: Clue, site: Site, target: Target) -> Iterator[Costs]:
    """Yield the readings of "going left from the L", which begins beside it or on it."""
    way, part = WAYS[clue.sides[0]], site.part(clue)
    starts = 0.4 + contacts.exactly(contacts.past(part, target.cubes, opposite(way)), 0)
    yield site.beside(part, target.cubes, way, 0.3)
    yield starts + contacts.on(site.places, part, target.cubes, 0)
    yield starts + contacts.meets(site.places, part, target.cubes)


def _by_a_gap(clue: Clue, site: Site, gap: Thing) -> Iterator[Costs]:
    part = site.part(clue)
    for cost, cells, _ in gaps(gap, clue.focus, site.scene):
        if clue.value in ("over", "across", "top"):
            yield cost + contacts.on(site.places, part, cells, 0.5, 0)
        elif clue.value in LEVEL_WAYS:
            yield cost + site.beside(part, cells, WAYS[clue.value], 0.3)
        else:
            yield cost + contacts.within(site.places, part, cells)
    yield site.everywhere(1.5)


def _between(clue: Clue, site: Site) -> Iterator[Costs]:
    part = site.part(clue)
    if clue.others:
        for one in site.targets(clue)[:2]:
            for other in targets(clue.others[0], clue.focus, site.scene)[:2]:
                costs = contacts.between(site.places, part, one.cubes, other.cubes)
                yield one.cost + other.cost + costs
    elif not site.gaps:  # Otherwise it is the gap that is between them.
        sides = (ways_of(side)[:1] for side in clue.thing.pick.sides)
        edges = site.total(contacts.at_edge(part, site.scene.cubes, ways) for ways in sides)
        yield from (edges + each for each in _by_a_gap(clue, site, Thing()))


def _next_to(clue: Clue, site: Site, target: Target) -> Iterator[Costs]:
    part, pick = site.part(clue), clue.thing.pick
    named = () if pick.ordinals or pick.count or pick.limb else pick.sides
    sides = [ways_of(side)[0][1] for side in clue.sides or named if side not in ("up", "down")]
    is_a_face = bool(clue.sides) or pick.unit in ("", "side")
    if clue.value in ("touch", "meets", "around"):
        costs = contacts.meets(site.places, part, target.cubes)
        if clue.value == "meets":
            costs = np.where(costs < 1, 0, costs)
        yield costs + (0 if not sides else 1.0 if is_a_face else 0.15)
        if not sides:
            return
    ways: _Ways = contacts.NEXT
    if sides:
        other = 0.3 if clue.value == "beside" and not is_a_face else 1.0
        ways = tuple((other * (way not in sides), way) for way in AROUND)
    elif clue.value == "after" and target.cubes != target.host and pick.limb != "long":
        ways = tuple(
            (0.7 * (leaning(target.cubes, target.host, w) <= 0) + c / 3, w)
            for c, w in contacts.NEXT
        )
    elif clue.value == "after":
        size = extent(target.host)
        ways = _ONWARDS_IN_DEPTH if size[Z] > size[X] else _ONWARDS_ACROSS
    miss = 0.6 if pick.count else 0.2
    for cost, way in ways:
        turned = 0.15 * site.runs(clue.own, axis_of(way)) * (clue.value == "after" and bool(way[Z]))
        yield cost + turned + site.beside(part, target.cubes, way, miss)
