"""Yields the readings of "on", "at", "in" and the like.

"At the left end" may be on top of that end, on the table beyond it, or only level with it.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from brickparty3d.bricks.cubes import bounds, extent
from brickparty3d.listener.laying import contacts
from brickparty3d.listener.laying.anatomy import ways_of
from brickparty3d.listener.laying.clues import LEVEL_WAYS, Clue
from brickparty3d.listener.laying.places import WRONG, Costs
from brickparty3d.listener.laying.site import Site
from brickparty3d.listener.laying.targets import Target, targets
from brickparty3d.listener.laying.things import Pick
from brickparty3d.listener.scene import Scene
from brickparty3d.listener.ways import AROUND, UP, WAYS, Group, X, Y, Z, axis_of, outermost

RESTING = ("on", "top", "over", "across", "partly")


class _Senses(NamedTuple):
    """The cost of each sense of a place."""

    on_top: float
    beyond: float = WRONG
    at_the_edge: float = WRONG


def _senses(clue: Clue) -> _Senses:
    relation, pick = clue.value, clue.thing.pick
    is_owned = clue.thing.is_owned or clue.thing.det == "that"
    is_loose = bool(pick.sides) and not is_owned
    if relation in ("top", "over", "partly") or (
        relation == "across" and not _is_a_level_side(pick)
    ):
        return _Senses(0, at_the_edge=0.8 if is_loose else WRONG)
    if relation == "on" and pick.is_a_side and len(pick.sides) == 1:
        is_beside = pick.sides[0] in ("left", "right") and (clue.thing.owner or not pick.unit)
        owned = _Senses(0.2, 0, 1.0) if is_beside else _Senses(0, 0.3, 1.0)
        return owned if is_owned else _Senses(0.3, 0.1, 0)
    if relation == "on":
        return _Senses(0, 1.3 if pick.unit == "end" else WRONG, WRONG if is_owned else 0.7)
    if relation == "to" and pick.is_a_side:
        return _Senses(1.0, 0, 1.0 if is_owned else 0.3)
    if relation == "from" and pick.unit == "end":
        return _Senses(0.5, 0, 0.6)
    if relation in ("to", "from"):
        return _Senses(0.3 if pick != Pick() or relation == "from" else 0.8, 0.25, 0.25)
    if relation == "at":
        beyond = 0.1 if pick.unit in ("", "side", "end") else 0.6
        return _Senses(0.3, 0, 0.5) if is_owned else _Senses(0.3, beyond, 0)
    if relation == "in":
        return _Senses(0.2, 0.8 if pick.sides else WRONG, 0.3 * is_owned)
    return _Senses(0.1, 0.15, 0.5) if is_owned else _Senses(0.3, 0.3, 0)


def _is_a_level_side(pick: Pick) -> bool:
    return pick.unit in ("", "side", "row") and bool({*pick.sides} - {"up", "down"})


def located(clue: Clue, site: Site) -> Iterator[Costs]:
    senses, pick, part = _senses(clue), clue.thing.pick, site.part(clue)
    if "other" in pick.spots and pick.unit == "end" and _is_raised(site.scene):
        senses = _Senses(0, 0.6, 0.8)  # It goes as the last brick did.
    extra = _doubt(clue, site) + lengthwise(clue, site)
    is_a_spot = bool(pick.sides or pick.spots or pick.ordinals) or pick.unit == "end"
    for target in site.targets(clue):
        yield extra + target.cost + senses.on_top + _resting(clue, site, target)
        if clue.value == "along":
            yield from (extra + target.cost + each for each in _alongside(clue, site, target.cubes))
        if not is_a_spot and senses.beyond < WRONG:
            yield target.cost + senses.beyond + contacts.meets(site.places, part, target.cubes)
        if pick.ordinals and senses.at_the_edge < WRONG:
            yield (
                target.cost + senses.at_the_edge + contacts.in_line(site.places, part, target.cubes)
            )
    for cost, host in _owners(clue, site) if is_a_spot else ():
        if senses.beyond < WRONG:
            yield from (extra + cost + senses.beyond + each for each in _beyond(clue, site, host))
        if (
            senses.at_the_edge < WRONG
            and (pick.sides or "middle" in pick.spots)
            and not pick.ordinals
        ):
            yield extra + cost + senses.at_the_edge + _at_the_edge(clue, site, host)


def _is_raised(scene: Scene) -> bool:
    return bounds(scene.parts[-1].cubes)[0][Y] > scene.floor


def _doubt(clue: Clue, site: Site) -> Costs:
    """Return a cost since "its toe at the left" is mostly of the brick, not of what is built."""
    thing, pick = clue.thing, clue.thing.pick
    doubt = np.zeros((len(site.part(clue).costs), 1))
    is_bare = not (thing.shapes or thing.name or pick.limb) and thing.det != "that"
    is_a_limb = bool(clue.own and (clue.own[-1].limb or clue.own[-1].sides))
    if is_a_limb and is_bare and pick.sides and pick.unit in ("", "side", "end"):
        doubt[:-1], doubt[-1] = 1.3 if clue.value == "to" else 0.7, 0.3
    return doubt


def lengthwise(clue: Clue, site: Site) -> Costs:
    """Cost running along a side, if the clue is one like "down the left"."""
    pick = clue.thing.pick
    is_a_side = len(pick.sides) == 1 and pick.unit in ("", "side", "row", "column")
    if clue.value in ("along", "across") and is_a_side and not (pick.count or pick.limb):
        way = ways_of(pick.sides[0])[0][1]
        if not way[Y]:
            return np.minimum(1.5, site.runs(clue.own, Z if way[X] else X))
    return site.everywhere(0)


def _owners(clue: Clue, site: Site) -> list[tuple[float, Group]]:
    """Return what the clue's side or end may be a side or end of."""
    thing, found = clue.thing, site.hosts(clue)
    if thing.is_owned:
        owner = replace(thing, picks=thing.picks[:-1])
        found = [(each.cost, each.cubes) for each in targets(owner, clue.focus, site.scene)]
    # A brick that is one cube wide has no left or right end.
    sides = thing.pick.sides if thing.pick.unit == "end" and not thing.shapes else ()
    axes = [axis_of(WAYS[side]) for side in sides if side in LEVEL_WAYS]
    return [(cost + 0.8 * any(extent(host)[a] == 1 for a in axes), host) for cost, host in found]


def _alongside(clue: Clue, site: Site, cubes: Group) -> Iterator[Costs]:
    width, _, depth = extent(cubes)
    axis = X if width >= depth else Z
    for way in AROUND if width * depth > 1 else ():
        if axis_of(way) != axis:
            runs = np.minimum(1.5, site.runs(clue.own, axis))
            yield 0.3 + runs + site.beside(site.part(clue), cubes, way, 0.5)


def _beyond(clue: Clue, site: Site, host: Group) -> Iterator[Costs]:
    pick, part = clue.thing.pick, site.part(clue)
    sides = [ways_of(side) for side in pick.sides if side not in ("up", "down")]
    for ways in sides or ([contacts.NEXT] if pick.unit == "end" else []):
        edges = site.total(contacts.at_edge(part, host, other) for other in sides if other != ways)
        yield from (cost + edges + site.beside(part, host, way) for cost, way in ways)


def _at_the_edge(clue: Clue, site: Site, host: Group) -> Costs:
    pick, part = clue.thing.pick, site.part(clue)
    costs = site.total(contacts.at_edge(part, host, ways_of(side)) for side in pick.sides)
    across = {"row": Z, "column": X}.get(pick.unit)
    if "middle" in pick.spots:
        free = sorted({X, Z} - {axis_of(ways_of(side)[0][1]) for side in pick.sides})
        main = max(free, key=extent(host).__getitem__, default=X) if across is None else across
        for axis in free:
            costs = costs + contacts.centred(part, host, axis) * (1 if axis == main else 0.2)
    if across is not None and clue.own and not pick.count and not clue.is_partial:
        costs = costs + 0.8 * (part.high[across] > part.low[across])
    return costs


def _resting(clue: Clue, site: Site, target: Target) -> Costs:
    places, part, pick, cubes = site.places, site.part(clue), clue.thing.pick, target.cubes
    is_picked, is_partial = cubes != target.host, clue.is_partial or clue.value == "partly"
    miss = 0.1 if is_partial else 0.6 if is_picked or clue.own else 0.35
    apart = 0.3 if clue.value == "over" else 1.3 if clue.value in RESTING else 0.6
    costs = contacts.on(places, part, cubes, miss, apart)
    if is_picked and (
        pick.count or len(pick.ordinals) > 1 or pick.limb in ("short", "stem", "stalk")
    ):
        costs = costs + contacts.covering(places, part, cubes) * (0.3 if pick.limb else 1)
    if clue.value == "top" or (clue.value == "on" and not is_picked):
        below_the_top = 0.05 if clue.value == "on" else 0.5 if clue.target else 0.7
        is_on_top = (places.inside(outermost(cubes, UP), UP) & part.cubes).any(0)
        costs = costs + below_the_top * ~is_on_top
    if clue.value in ("on", "top") and not is_partial:
        costs = costs + 0.4 * contacts.is_hooked(places, part, cubes)
    if clue.value in ("across", "along"):
        costs = costs + 1.0 * ((part.footing == 1) & (part.size > 1))
    return costs
