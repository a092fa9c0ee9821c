"""Finds the parts that a phrase may point to, and the cubes that it picks from them."""

from collections.abc import Iterator
from dataclasses import replace

from brickparty3d.bricks.cubes import extent
from brickparty3d.listener.laying.places import bounds_of
from brickparty3d.listener.parts.borrowing import labels_of
from brickparty3d.listener.parts.hosts import dearer, gaps, largest, spaces_between, whole, wholes
from brickparty3d.listener.parts.mentions import PLAIN_KINDS, SIDE_NAMES
from brickparty3d.listener.parts.naming import chosen, parts_named
from brickparty3d.listener.parts.picking import Sense, Target, picked
from brickparty3d.listener.parts.telling import Clue
from brickparty3d.listener.phrases import Noun
from brickparty3d.listener.scene import Part, Scene
from brickparty3d.listener.ways import (
    DOWN,
    UP,
    X,
    Y,
    Z,
    axis_of,
    centre,
    columns,
)

_MOST_SENSES = 4
_MARGIN = 0.9
_MOST_SITES = 9
_SIDES_NAMED = {"roof": UP, "back": UP, "head": UP, "foot": DOWN, "base": DOWN}
_GAPS = ("gap", "notch")


def clue_senses(clue: Clue, scene: Scene, hosts: list[Sense]) -> list[Sense]:
    """Return what a clue's target may mean, where its relation has a say in that."""
    says, target = clue.says, clue.target
    if says in ("around", "flanks"):
        target = Noun("each", spots=("side",), of=target, number=4 if says == "around" else 2)
    elif says == "along" and target and target.adjectives == ("both",) and not target.selects:
        target = replace(target, det="the" if target.names else "them")
    senses = senses_of(target, scene, hosts)
    if says == "between" or (says == "in" and target and target.is_pronoun):
        groups = ((each.cost, [site.cubes for site in each.sites]) for each in senses)
        spaces = [gap for cost, cubes in groups for gap in spaces_between(cubes, cost)]
        spaces += dearer(gaps(scene, senses), 0.1)
        return sorted(spaces, key=lambda sense: sense.cost)[:3] or dearer(senses, 1.0)
    if (
        says in ("in", "at")
        and target
        and "middle" in target.spots
        and not (target.of or target.kind in ("row", "layer"))
    ):
        return senses + dearer(gaps(scene, []), 0.1)[:1]
    return senses


def senses_of(noun: Noun | None, scene: Scene, hosts: list[Sense]) -> list[Sense]:
    """Return what a phrase may mean, the likeliest first. The `hosts` are what "it" may be."""
    cheapest: dict[object, Sense] = {}
    for sense in sorted(_senses(noun, scene, hosts), key=lambda sense: sense.cost):
        if 0 < len(sense.sites) <= _MOST_SITES and all(site.cubes for site in sense.sites):
            cheapest.setdefault(sense.sites, sense)
    found = list(cheapest.values())[:_MOST_SENSES]
    return [sense for sense in found if sense.cost <= found[0].cost + _MARGIN]


def _senses(noun: Noun | None, scene: Scene, hosts: list[Sense]) -> Iterator[Sense]:
    if noun is None or noun.det == "it" or (noun.det == "them" and not noun.selects):
        yield from hosts
    elif noun.adjectives in (("both",), ("all",)) and noun == Noun(
        "each", plural=noun.plural, adjectives=noun.adjectives
    ):
        yield from map(_one_by_one, hosts)
        yield from hosts
        yield from wholes(tuple(part.cubes for part in scene.parts[-2:]), 0.2, 0.2, None)
    elif noun.kind in _GAPS:
        yield from gaps(scene, hosts)
    elif noun.selects:
        yield from _selected(noun, scene, hosts)
    else:
        yield from () if noun.of else _columns(noun, scene)
        named = parts_named(noun, scene)
        yield from _all_of(noun, named) if named else _unnamed(noun, scene, hosts)


def _selected(noun: Noun, scene: Scene, hosts: list[Sense]) -> Iterator[Sense]:
    """Yield what a phrase with a side, a spot or an ordinal may mean."""
    labels = set(labels_of(noun))
    if len(noun.sides) == 1 and noun == Noun(noun.det, sides=noun.sides, of=noun.of):
        labels.add(SIDE_NAMES.get(noun.sides[0], ""))
    yield from (whole(part.cubes, -0.05, part) for part in scene.parts if labels & {*part.names})
    named = parts_named(noun, scene)
    yield from chosen(noun, scene, named)
    owners = senses_of(noun.of, scene, hosts) if noun.of else hosts
    is_a_level = noun.kind == "layer" or (noun.kind == "row" and scene.size[Z] == 1)
    if is_a_level and noun.ordinals and not noun.of:
        owners = [whole(scene.cubes, 0), *dearer(hosts, 0.3)]
    is_a_unit = not noun.names or noun.kind in ("row", "stack", "layer", "half", "wall")
    if named and (noun.colours or not is_a_unit):
        parts = (sense for cost, part in named for sense in wholes(part.groups, cost, 0.2, part))
        owners = [*dearer(owners, 0.5), *(() if noun.of else parts)]
    for owner in owners:
        for sense in picked(noun, owner, scene.cubes):
            is_askew = not (noun.of or owner.is_told) and _is_askew(sense, scene)
            yield sense._replace(cost=sense.cost + 0.6 * is_askew)


def _unnamed(noun: Noun, scene: Scene, hosts: list[Sense]) -> Iterator[Sense]:
    """Yield what a phrase that names no part may mean, such as "the roof" or "its foot"."""
    sides = tuple(_SIDES_NAMED[name] for name in noun.names if name in _SIDES_NAMED)
    owners = senses_of(noun.of, scene, hosts) if noun.of else hosts
    if noun.kind == "whole":
        yield whole(scene.cubes, 0)
    elif sides[:1] == (DOWN,) or (sides and noun.of):
        side = replace(noun, sides=sides[:1], names=(), kind="")
        yield from (sense for owner in owners for sense in picked(side, owner, scene.cubes))
    elif noun.det == "each":
        yield from map(_one_by_one, owners)
    elif noun.names and not noun.of:
        yield from (largest(scene, 0.1), whole(scene.cubes, 0.15), *dearer(hosts, 0.3))
    else:
        yield from dearer(owners, 0.1)


def _is_askew(sense: Sense, scene: Scene) -> bool:
    """Return whether "the left end" would be on the right of the whole, or the like."""
    low, high = bounds_of(scene.cubes)
    site = sense.sites[0] if sense.sites else None
    if site and site.unit == "cube" and site.ways == (UP,):
        return bounds_of(site.cubes)[1][Y] < high[Y]
    if site and site.unit == "cube" and not site.ways and 2 * extent(site.host)[X] < scene.size[X]:
        return extent(site.host)[X] > 1  # A number is mostly counted along the whole.
    return any(
        way[axis] * (2 * centre(site.cubes, axis) - low[axis] - high[axis]) <= 0
        for site in sense.sites
        for way in site.ways
        if (axis := axis_of(way)) != Y and scene.size[axis] > 2
    )


def _columns(noun: Noun, scene: Scene) -> Iterator[Sense]:
    """Yield the columns that "the five" or "the tallest" may mean, whatever part they are of."""
    stacks = columns(scene.cubes)
    height = max(map(len, stacks)) if "tall" in noun.adjectives else noun.amount or noun.number
    found = [stack for stack in stacks if len(stack) == height]
    if found and noun.kind in (*PLAIN_KINDS, "stack") and len(found) < len(stacks):
        yield from wholes(tuple(found), 0.35, -0.3 if noun.det == "each" else 0.2, None)


def _one_by_one(sense: Sense) -> Sense:
    """Return the things that "each" may mean: the sites of a sense, or the columns of its one."""
    if len(sense.sites) > 1:
        return sense
    site = sense.sites[0]
    each = tuple(Target(column, site.host) for column in columns(site.cubes))
    return Sense(sense.cost + (0.3 if len(each) > 1 else 0.9), each)


def _all_of(noun: Noun, named: list[tuple[float, Part]]) -> Iterator[Sense]:
    is_each, is_several = noun.det == "each", noun.det == "each" or noun.plural
    for cost, part in named:
        if is_each and len(part.groups) == 1:
            yield _one_by_one(whole(part.cubes, cost + 0.2, part))
        else:
            lone = 0.3 * (is_several and len(part.groups) == 1 and noun.kind != "cube")
            yield from wholes(part.groups, cost + lone, -0.6 if is_each else 0.1, part)
    best = [part for cost, part in named if cost < named[0][0] + 0.3]
    if len(best) > 1:
        groups = tuple(group for part in best[::-1] for group in part.groups)
        yield from wholes(groups, 0.05 if is_several else 0.4, -0.6 if is_each else 0.1, None)
