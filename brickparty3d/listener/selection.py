"""Picks cubes out of a set by words such as "top left", "middle three", "second" and "each end"."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations, product
from typing import NamedTuple

from brickparty3d.bricks.cubes import extent
from brickparty3d.listener.phrases import Noun
from brickparty3d.listener.scene import AXES, Scene
from brickparty3d.listener.ways import (
    BACK,
    DOWN,
    FORWARDS,
    FRONT,
    UP,
    Group,
    Way,
    X,
    Y,
    Z,
    axis_of,
    centre,
    columns,
    islands,
    joined,
    levels,
    opposite,
    outermost,
    sliced,
)

_COLUMN_KINDS = ("stack", "step", "spot")
_LEVEL_KINDS = ("row", "layer", "wall")


class Choice(NamedTuple):
    cost: float
    groups: tuple[Group, ...]


def picks_cubes(noun: Noun) -> bool:
    return noun.selects or any(each in noun.adjectives for each in ("tall", "short"))


def selections(noun: Noun, cubes: Group, scene: Scene, way: Way | None = None) -> list[Choice]:
    """Return the ways to pick what a noun names. `way` leads from the first cube to the last."""
    found = []
    for variant in _variants(noun) if cubes else ():
        for cost, groups in _picked(variant, cubes, scene, way):
            if groups := tuple(group for group in groups if group):
                found.append(Choice(cost + _miscount(noun, groups), _split(noun, groups)))
    return sorted(found, key=lambda choice: choice.cost)[:4]


def _variants(noun: Noun) -> Iterator[Noun]:
    yield noun
    if "corner" in noun.spots and len(noun.sides) > 1 and {UP, DOWN} & set(noun.sides):
        on_a_map = tuple({UP: BACK, DOWN: FRONT}.get(side, side) for side in noun.sides)
        yield replace(noun, sides=on_a_map, adjectives=("on a map",))


def _picked(noun: Noun, cubes: Group, scene: Scene, way: Way | None) -> Iterator[Choice]:
    pair = next(((a, b) for a, b in permutations(noun.sides, 2) if a == opposite(b)), None)
    if pair:
        number = None if noun.number == 2 and noun.det != "each" else noun.number
        halves = [
            _picked(
                replace(noun, sides=_others(noun.sides, side), number=number), cubes, scene, way
            )
            for side in pair
        ]
        for one, other in zip(*halves, strict=False):
            yield Choice(one.cost, other.groups + one.groups)
        return
    # The count goes with one of the selectors, and each in turn is tried.
    selectors = len(noun.sides) + 1
    for counted in range(selectors) if noun.number or noun.kind == "half" else (None,):
        cost = 0.1 * (counted or 0)
        if "on a map" in noun.adjectives:
            cost += -0.2 if extent(cubes)[Y] == 1 else 1
        for group in filter(None, _by_sides(noun, cubes, counted)):
            number = noun.number if counted == len(noun.sides) else None
            for more, groups in _by_order(noun, group, scene, way, number):
                yield Choice(cost + more, groups)


def _others(sides: tuple[Way, ...], dropped: Way) -> tuple[Way, ...]:
    return tuple(side for side in sides if side != dropped)


def _by_sides(noun: Noun, cubes: Group, counted: int | None) -> Iterator[Group]:
    sides = noun.sides
    if len(sides) > 1 and "side" in noun.spots and noun.plural:
        yield joined(outermost(cubes, side) for side in sides)
        return
    for at, side in enumerate(sides):
        axis = axis_of(side)
        count = _size_on(noun, axis) or (noun.number if at == counted else None) or 1
        if noun.kind == "half":
            count = max(1, extent(cubes)[axis] // 2)
        if side == UP and noun.plural and noun.kind in ("cube", "one") and not noun.number:
            yield outermost(cubes, side)
            cubes = joined(outermost(column, UP) for column in columns(cubes))
        else:
            cubes = outermost(cubes, side, count)
    yield cubes


def _size_on(noun: Noun, axis: int) -> int | None:
    return next((size for name, size in noun.sizes.items() if AXES.get(name) == axis), None)


def _axes(noun: Noun, cubes: Group, scene: Scene, way: Way | None) -> list[tuple[float, Way]]:
    """Return the directions in which a noun's units may be counted, each with its cost."""
    size = extent(cubes)
    if noun.counted_from:
        return [(0, opposite(noun.counted_from))]
    if noun.kind == "layer":
        return [(0, UP)]
    if noun.kind in _LEVEL_KINDS:
        deep = scene.heading if scene.heading in (FRONT, BACK) else FRONT
        options = [(0.4 * scene.from_above, UP), (0.2, deep), (1.0, FORWARDS[X])]
    else:
        longest = max(size[X], size[Z])
        upwards = 0.5 if noun.kind not in _COLUMN_KINDS else 3
        options = [
            (0.3 * (size[X] < longest), FORWARDS[X]),
            (0.1 + 0.3 * (size[Z] < longest), FRONT),
        ]
        options = [*options, (upwards, UP)]
    options = [(c, way if way and axis_of(way) == axis_of(w) else w) for c, w in options]
    options = [(cost, each) for cost, each in options if size[axis_of(each)] > 1]
    least = min((cost for cost, _ in options), default=0)
    return [(cost - min(least, 0.5), each) for cost, each in options] or [(0.5, FORWARDS[X])]


def _by_order(
    noun: Noun, cubes: Group, scene: Scene, way: Way | None, number: int | None
) -> Iterator[Choice]:
    spots = noun.spots
    if spots == ("inner",) and sorted(extent(cubes))[1] > 2 and not noun.kind:
        axes = (X, Z) if min(extent(cubes)[::2]) > 2 else (X if extent(cubes)[X] > 2 else Z, Y)
        yield Choice(0, (cubes - _rim(cubes, axes),))
    elif "middle" in spots:
        yield from _middles(noun, cubes, scene, number)
    elif "corner" in spots and len(noun.sides) < 2:
        yield from _corners(noun, cubes)
    elif noun.ordinals or {"alternate", "previous"} & set(spots):
        for cost, along in _axes(noun, cubes, scene, way):
            yield Choice(cost, _counted(noun, cubes, along, number))
    elif {"end", "side", "inner", "other"} & set(spots) and (not noun.sides or noun.plural):
        yield from _ends(noun, cubes, scene, way, number)
    elif wanted := {"tall", "short"} & set(noun.adjectives):
        tops = {column: max(y for _, y, _ in column) for column in columns(cubes)}
        best = (max if "tall" in wanted else min)(tops.values())
        groups = tuple(column for column, top in tops.items() if top == best)
        if noun.plural or noun.det == "each":
            yield Choice(0, groups)
        else:
            yield from (Choice(0.1 * at, (group,)) for at, group in enumerate(groups[::-1]))
    else:
        yield Choice(0, (cubes,))


def _counted(noun: Noun, cubes: Group, along: Way, number: int | None) -> tuple[Group, ...]:
    order, axis = levels(cubes, along), axis_of(along)
    order = list(range(order[0], order[-1] + along[axis], along[axis]))
    if "alternate" in noun.spots:
        return tuple(sliced(cubes, axis, [at]) for at in order["even" in noun.spots :: 2])
    ordinals = noun.ordinals or (-1,)
    if any(not 0 < abs(ordinal) <= len(order) for ordinal in ordinals):
        return ()
    if number and ordinals in ((1,), (-1,)):
        return (sliced(cubes, axis, order[:number] if ordinals == (1,) else order[-number:]),)
    return tuple(sliced(cubes, axis, [order[n - (n > 0)]]) for n in ordinals)


def _middle(cubes: Group, axis: int, count: int | None) -> Group:
    order = levels(cubes, FORWARDS[axis])
    span = order[-1] - order[0] + 1
    count = min(span, count or 2 - span % 2)
    first = order[0] + (span - count) // 2
    return sliced(cubes, axis, range(first, first + count))


def _middles(noun: Noun, cubes: Group, scene: Scene, number: int | None) -> Iterator[Choice]:
    size = extent(cubes)
    named = {axis_of(side) for side in noun.sides}
    flat = [axis for axis in (X, Z) if size[axis] > 2 and axis not in named]
    if noun.kind in _LEVEL_KINDS:
        for cost, way in _axes(noun, cubes, scene, None):
            yield Choice(cost, (_middle(cubes, axis_of(way), number),))
        return
    if "side" in noun.spots or (noun.of and "side" in noun.of.spots and len(flat) == 2):
        yield Choice(0.1, (_middle(outermost(cubes, FRONT), X, number),))
    tall = size[Y] > 2 and Y not in named and noun.kind not in _COLUMN_KINDS
    options = [(0.0, flat), *((0.7, [axis]) for axis in flat if len(flat) == 2)] if flat else []
    if tall:
        options.append((0.5 if flat else 0, [*flat, Y]))
    for cost, axes in options or [(0.5, [])]:
        sides = [number] if len(axes) < 2 or not number else [None, 2, 3, number]
        for counts in product(sides, repeat=len(axes)):
            group = cubes
            for axis, count in zip(axes, counts, strict=True):
                group = group and _middle(group, axis, _size_on(noun, axis) or count)
            yield Choice(cost, (group,))


def _corners(noun: Noun, cubes: Group) -> Iterator[Choice]:
    size = extent(cubes)
    axes = [axis for axis in (X, Z, Y) if size[axis] > 1][:2]
    is_on_a_plan = noun.kind in _COLUMN_KINDS or {FRONT, BACK} & set(noun.sides)
    if size[Y] > 1 and Y in axes and is_on_a_plan:
        axes.remove(Y)
    groups = []
    for ends in product((0, -1), repeat=len(axes)):
        group = cubes
        for axis, end in zip(axes, ends, strict=True):
            group = sliced(group, axis, [levels(cubes, FORWARDS[axis])[end]])
        groups += [group] if group else []
    if noun.plural or noun.det == "each":
        yield Choice(0, tuple(groups))
        if noun.number == 2 and len(groups) == 4 and "other" not in noun.spots:
            yield Choice(0, (groups[1], groups[3]))
        if noun.number == 2 and len(groups) == 4:
            yield Choice(0, (groups[0], groups[3 if "other" in noun.spots else 2]))
    else:
        # The corner of an L is where its arms meet, which is nearest its centre.
        groups.sort(key=lambda g: sum(abs(centre(g, a) - centre(cubes, a)) for a in axes))
        yield from (Choice(0.1 * at, (group,)) for at, group in enumerate(groups))


def _rim(cubes: Group, axes: tuple[int, int]) -> Group:
    ways = [way for axis in axes for way in (FORWARDS[axis], opposite(FORWARDS[axis]))]
    return joined(outermost(cubes, way) for way in ways)


def _ends(
    noun: Noun, cubes: Group, scene: Scene, way: Way | None, number: int | None
) -> Iterator[Choice]:
    both = noun.plural or noun.det == "each" or number == 2
    size = extent(cubes)
    is_the_outside = noun.spots == ("end",) and not noun.kind and noun.det == "the" and not noun.of
    if (both or is_the_outside) and min(size[X], size[Z]) > 2 and noun.kind not in _LEVEL_KINDS:
        yield Choice(-0.1 if is_the_outside else 0.3, (_rim(cubes, (X, Z)),))
    for cost, along in _axes(noun, cubes, scene, way):
        is_two_each = noun.det == "each" and "both" in noun.adjectives
        count = number if number and (number != 2 or is_two_each) else 1
        last, first = outermost(cubes, along, count), outermost(cubes, opposite(along), count)
        if both and "inner" in noun.spots:
            yield Choice(cost, (cubes - last - first,))
        elif both and "other" in noun.spots and not {"end", "side"} & set(noun.spots):
            yield Choice(cost, (cubes - scene.focus,))
        elif both:
            yield Choice(cost, (first, last))
            if number == 2:
                yield Choice(cost + 0.5, (outermost(cubes, along, 2),))
        else:
            is_inward = (
                noun.of and scene.parts and _remoteness(last, scene) < _remoteness(first, scene)
            )
            is_inward = is_inward and len(scene.parts) > 1 and "inner" not in noun.spots
            for at, end in enumerate((first, last) if is_inward else (last, first)):
                yield Choice(cost + _end_cost(noun, end, at, scene), (end,))


def _remoteness(cubes: Group, scene: Scene) -> float:
    """Return how far cubes are from the part that building began with."""
    return sum(abs(centre(cubes, axis) - centre(scene.parts[0].cubes, axis)) for axis in (X, Z))


def _end_cost(noun: Noun, end: Group, at: int, scene: Scene) -> float:
    if "other" in noun.spots:
        latest = scene.focus | (scene.parts[-1].cubes if len(scene.parts) > 1 else frozenset())
        return 2 if end & latest else 0.1 * (1 - at)
    if "inner" in noun.spots and scene.parts:
        return 0.3 * _remoteness(end, scene) + 2 * (end <= scene.parts[0].cubes) - 0.3
    return 0.3 * at


def _miscount(noun: Noun, groups: tuple[Group, ...]) -> float:
    """Return a cost for picking more or fewer than the noun counts."""
    cubes = joined(groups)
    if noun.kind in _LEVEL_KINDS or noun.kind == "half":
        return 0
    counts = {len(columns(cubes))} if noun.kind in _COLUMN_KINDS else {len(cubes)}
    if noun.number and noun.kind != "cube":
        counts |= {len(columns(cubes)), len(groups)}
    if noun.number:
        counts |= {len(groups[0])} if len(groups) > 1 else set()
        return 0 if noun.number in counts else 0.7 if noun.number == len(columns(cubes)) else 2
    if noun.kind in ("cube", "one", *_COLUMN_KINDS) and noun.det != "each":
        if noun.plural:
            return 0.6 * (counts == {1})
        return 0 if counts == {1} else 0.3 if len(columns(cubes)) == 1 else 0.8
    return 0


def _split(noun: Noun, groups: tuple[Group, ...]) -> tuple[Group, ...]:
    """Split what was picked into one group for each thing that a plural names."""
    if len(groups) > 1 or not (noun.plural or noun.det == "each" or (noun.number or 0) > 1):
        return groups
    cubes, size = groups[0], extent(groups[0])
    if noun.kind in _LEVEL_KINDS:
        named = [axis_of(side) for side in noun.sides]
        axis = named[0] if named else Y if size[Y] > 1 else Z
        return tuple(sliced(cubes, axis, [at]) for at in levels(cubes, FORWARDS[axis]))
    return tuple(columns(cubes) if noun.kind or noun.number or not noun.selects else islands(cubes))
