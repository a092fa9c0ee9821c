"""Yields the readings of "flush", "level", "centred", "sticking out" and the like."""

from collections.abc import Iterator

import numpy as np

from brickparty3d.listener.laying import contacts
from brickparty3d.listener.laying.alignment_words import EDGE_UNITS
from brickparty3d.listener.laying.anatomy import ways_of
from brickparty3d.listener.laying.clues import Clue
from brickparty3d.listener.laying.places import WRONG, Costs, Part
from brickparty3d.listener.laying.site import Site
from brickparty3d.listener.laying.targets import hosts
from brickparty3d.listener.ways import AROUND, UP, Group, Way, X, Z, axis_of, opposite

_PAIRS = {X: AROUND[:2], Z: AROUND[2:]}


def aligned(clue: Clue, site: Site) -> Iterator[Costs]:
    thing, part = clue.thing, site.part(clue)
    edges = thing.pick.sides if thing.pick.unit in EDGE_UNITS else ()
    is_even = clue.value in ("flush", "level", "inline")
    sides = clue.sides or edges or (clue.own[-1].sides if clue.own and is_even else ())
    ways = [ways_of(side)[0][1] for side in sides]
    if clue.value in ("out", "shift") and clue.own and not thing.shapes:
        # A part may stick out from the rest of its own brick.
        if ways:
            yield 0.1 + site.points(clue.own, ways[0], "point")
        elif not clue.target:
            yield site.everywhere(0)
    if clue.value == "out" and clue.target and not edges:
        for target in site.targets(clue):
            yield target.cost + contacts.on(site.places, part, target.cubes, 0, 0.3)
    for cost, cubes in _others(clue, site, bool(edges) and len(thing.picks) == 1, bool(ways)):
        if clue.value == "centred":
            yield cost + _centred(site, part, cubes, ways)
        elif is_even:
            yield from (cost + each for each in _even(clue, site, cubes, ways))
        else:
            yield from (cost + _by_an_amount(clue, part, cubes, way) for way in ways or AROUND)


def _others(clue: Clue, site: Site, is_an_edge: bool, has_ways: bool) -> list[tuple[float, Group]]:
    """Return what the brick may be lined up with."""
    scene = site.scene
    if not clue.target and clue.value == "level" and not has_ways:
        return [(0.1, part.cubes) for part in scene.parts]
    if not clue.target and clue.focus and scene.parts:
        return [(0, hosts(clue.focus, None, scene)[0][1]), (0.9, scene.cubes)]
    found = ((each.cost, each.host if is_an_edge else each.cubes) for each in site.targets(clue))
    bases = [] if clue.target else [each for base in site.bases for each in site.targets(base)[:2]]
    return list(dict.fromkeys([*found, *((each.cost, each.host) for each in bases)]))


def _centred(site: Site, part: Part, cubes: Group, ways: list[Way]) -> Costs:
    is_clear = {
        axis: np.maximum(*(contacts.clearance(part, cubes, way) for way in pair)) >= 0
        for axis, pair in _PAIRS.items()
    }
    # A brick that is in front of another can only be centred on it from left to right.
    return site.total(
        contacts.centred(part, cubes, axis) * (~is_clear[axis] | is_clear[X + Z - axis])
        for axis in _PAIRS
        if not ways or axis in map(axis_of, ways)
    )


def _even(clue: Clue, site: Site, cubes: Group, ways: list[Way]) -> Iterator[Costs]:
    def flush(way: Way) -> Costs:
        return contacts.exactly(contacts.past(site.part(clue), cubes, way), 0)

    if ways:
        yield site.total(map(flush, ways))
        return
    is_level = clue.value == "level"
    yield flush(UP) + 0.5 * (not is_level)
    for axis, pair in _PAIRS.items():
        # The bricks of a wall are flush with its face by nature, so that is not what is meant.
        is_given = clue.value == "flush" and site.scene.size[axis] == 1
        one, other = map(flush, pair)
        yield (
            0.3 * is_level
            + 0.5 * is_given
            + np.minimum(
                one + other, (0.7 if clue.value == "inline" else 0.3) + np.minimum(one, other)
            )
        )


def _by_an_amount(clue: Clue, part: Part, cubes: Group, way: Way) -> Costs:
    by = contacts.past(part, cubes, opposite(way) if clue.value == "shift" else way)
    by = by if clue.value == "out" else -by
    if clue.count:
        return contacts.exactly(by, clue.count)
    is_both_ways = clue.value == "out" and contacts.past(part, cubes, opposite(way)) > 0
    return np.where(by > 0, 0.1 * (by - 1) + 0.5 * is_both_ways, WRONG)
