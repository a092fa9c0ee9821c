"""Picks cubes from a part by words such as "each end", "the middle three" and "the second"."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from brickparty3d.bricks.cubes import extent
from brickparty3d.listener.laying.places import bounds_of
from brickparty3d.listener.phrases import Noun
from brickparty3d.listener.ways import (
    AROUND,
    BACK,
    DOWN,
    FORWARDS,
    FRONT,
    LEFT,
    RIGHT,
    UP,
    Group,
    Way,
    X,
    Y,
    Z,
    axis_of,
    columns,
    levels,
    opposite,
    outermost,
    sliced,
)


class Target(NamedTuple):
    cubes: Group
    host: Group  # They were picked from these.
    ways: tuple[Way, ...] = ()  # They are at these edges of the host.
    unit: str = ""  # This is "side", "end", "middle", "level" or "cube", if they were picked.
    heading: Way | None = None  # The host lies this way from what it was put by.
    side: Way | None = None  # They are this side of what they were last picked from.
    is_empty: bool = False  # They are only the corners of a gap.


class Sense(NamedTuple):
    """One thing that a phrase may mean. It has several sites for words such as "each end"."""

    cost: float
    sites: tuple[Target, ...]
    is_told: bool = False  # Other words have made it plain that this is what is spoken of.


Picks = Iterator[tuple[float, list[Target]]]
_PAIRS = {X: (LEFT, RIGHT), Y: (DOWN, UP), Z: (BACK, FRONT)}


def picked(noun: Noun, owner: Sense, whole: Group) -> Iterator[Sense]:
    """Yield what a phrase may pick, in the same way from each of its owner's sites."""
    choices = [list(_picks(noun, site, outwards_of(site, whole))) for site in owner.sites]
    for each in zip(*choices, strict=False):
        sites = tuple(dict.fromkeys(site for _, sites in each for site in sites))
        is_lone = len(sites) == 1 and (noun.det == "each" or (noun.plural and not noun.number))
        yield Sense(owner.cost + each[0][0] + 0.7 * is_lone, sites)


def outwards_of(site: Target, whole: Group) -> Way:
    """Return the way that leads from the middle of the whole shape past some of its cubes."""
    (low, high), (first, last) = bounds_of(site.cubes), bounds_of(whole)
    off = [low[axis] + high[axis] - first[axis] - last[axis] for axis in range(3)]
    axis = Z if off[Z] and (not off[X] or high[X] - low[X] > high[Z] - low[Z]) else X
    return (
        _PAIRS[axis][off[axis] > 0]
        if off[axis]
        else site.heading
        if site.heading in AROUND
        else RIGHT
    )


def _picks(noun: Noun, site: Target, outwards: Way) -> Picks:
    spots, sides = set(noun.spots), noun.sides
    is_all = noun.det == "each" or noun.plural
    if "inner" in spots or (spots & {"outer", "outside"} and not is_all and not noun.number):
        sides = (*sides, opposite(outwards) if "inner" in spots else outwards)
        spots = spots - {"inner", "outer", "outside"} or {"side"}
    pairs = [pair for pair in _PAIRS.values() if set(pair) <= set(sides)]
    if set(AROUND) <= set(sides):
        yield 0, [_at(site, (way,), "side") for way in AROUND]
        return
    lone = tuple(way for way in sides if not any(way in pair for pair in pairs))
    unit = _unit(noun, spots)
    count = (
        noun.number
        if noun.number and noun.kind != "corner" and not spots and len(sides) == 1
        else 1
    )
    if noun.kind == "half" and sides:
        count = max(1, extent(site.cubes)[axis_of(sides[0])] // 2)
    sites = [_at(site, (*lone, *ways), unit, count) for ways in product(*pairs)]
    if noun.ordinals in ((1,), (-1,)) and noun.number:
        numbers = tuple(sorted(noun.ordinals[0] * n for n in range(1, noun.number + 1)))
        yield from _numbered(replace(noun, ordinals=numbers), sites[0])
    elif noun.ordinals:
        yield from _numbered(noun, sites[0])
    elif "middle" in spots:
        yield from _middles(noun, sites[0])
    elif "corner" in spots:
        yield from _corners(
            sites, is_all, 2 if "both" in noun.adjectives else noun.number or 0, outwards
        )
    elif spots & {"end", "outer", "outside", "side", "edge", "other"} and not set(sides) & set(
        AROUND
    ):
        if sides and not is_all:
            yield 0, sites
        else:
            yield from _ends(noun, sites[0], unit, is_all)
    elif "alternate" in spots:
        yield from _numbered(
            Noun(
                ordinals=tuple(
                    range(1 + ("second" in noun.adjectives and noun.counted_from != RIGHT), 11, 2)
                ),
                counted_from=noun.counted_from,
            ),
            site,
            is_open=True,
        )
    else:
        # The left end of something that runs front to back is no end.
        size = extent(site.cubes)
        is_thin = unit != "side" and any(size[axis_of(way)] == 1 for way in sides if way in AROUND)
        if is_thin and "end" in spots:
            # "The far end" of a row from left to right is where it was going.
            yield from (
                (cost + 0.3, ends)
                for cost, ends in _ends(replace(noun, sides=()), site, "end", False)
            )
        if noun.det == "each" and count > 1:
            sites = [site._replace(cubes=each, unit="cube") for each in columns(sites[0].cubes)]
        yield 0.4 * is_thin + 0.5 * (not sides), sites


def _unit(noun: Noun, spots: set[str]) -> str:
    if noun.kind in ("row", "layer") and not set(noun.sides) & set(AROUND):
        return "level"
    if (
        noun.kind
        or noun.names
        or noun.colours
        or (noun.number and not spots)
        or spots & {"corner", "edge"}
    ):
        return "side" if "side" in spots else "cube"
    if spots & {"end", "outer"} and "side" not in spots and not {"end", "outer"} <= spots:
        return "end"
    return (
        "side"
        if len(noun.sides) < 2 or spots or noun.sides[0] == opposite(noun.sides[1])
        else "cube"
    )


def _at(site: Target, ways: tuple[Way, ...], unit: str, count: int = 1) -> Target:
    cubes = site.cubes
    for way in sorted(ways, key=lambda way: abs(way[Y])):
        cubes = outermost(cubes, way, count)
    sides = [way for way in ways if way in AROUND]
    side = sides[0] if len(sides) == 1 else None if sides else site.side
    return site._replace(cubes=cubes, ways=(*site.ways, *ways), unit=unit, side=side)


def _lengthwise(cubes: Group) -> list[tuple[float, int]]:
    """Return the axes along which some cubes may be counted, with their costs."""
    size = extent(cubes)
    found = [(0.3 * (size[X] < size[Z]), X), (0.3 * (size[Z] <= size[X]), Z), (0.5, Y)]
    found = [(cost, axis) for cost, axis in found if size[axis] > 1]
    least = min((cost for cost, _ in found), default=0)
    return [(cost - least, axis) for cost, axis in found] or [(0.6, X)]


def _numbered(noun: Noun, site: Target, is_open: bool = False) -> Picks:
    ways = [(cost, FORWARDS[axis]) for cost, axis in _lengthwise(site.cubes)]
    if noun.counted_from:
        ways = [(0, opposite(noun.counted_from))]
    elif noun.kind == "layer" or (noun.kind == "row" and extent(site.cubes)[Z] == 1):
        ways = [(0, UP)]
    elif site.heading and extent(site.cubes)[axis_of(site.heading)] > 1 and site.heading != UP:
        ways = [(0, site.heading), *((cost + 0.2, way) for cost, way in ways)]
    for cost, way in ways:
        line = levels(site.cubes, way)
        numbers = [n for n in noun.ordinals if 0 < abs(n) <= len(line)]
        if numbers and (is_open or len(numbers) == len(noun.ordinals)):
            unit = "level" if way[Y] else "cube"
            slices = [sliced(site.cubes, axis_of(way), [line[n - (n > 0)]]) for n in numbers]
            cost += 0.3 * (len(line) < 3) + 0.15 * (numbers == [len(line)])
            yield cost, [site._replace(cubes=each, unit=unit) for each in slices]
            if len(numbers) > 1 and numbers == list(range(numbers[0], numbers[-1] + 1)):
                yield cost - 0.05, [site._replace(cubes=frozenset().union(*slices), unit=unit)]


def _middles(noun: Noun, site: Target) -> Picks:
    def middle(cubes: Group, axis: int, count: int) -> Group:
        line = levels(cubes, FORWARDS[axis])
        margin = max(0, (len(line) - count) // 2)
        return sliced(cubes, axis, line[margin : len(line) - margin])

    cubes, size = site.cubes, extent(site.cubes)
    if noun.kind in ("row", "layer") and size[Z] > 2:
        yield 0, [site._replace(cubes=middle(cubes, Z, 1), unit="cube")]
        return
    if size[Y] > 2 and (size[X] == size[Z] == 1 or noun.kind in ("row", "layer")):
        cost = 0.2 * (not noun.kind)
        yield cost, [site._replace(cubes=middle(cubes, Y, noun.number or 1), unit="level")]
        if noun.kind in ("row", "layer"):
            return
    axis = X if size[X] >= size[Z] else Z
    cubes = middle(cubes, axis, noun.number or 1)
    if noun.det == "each" or (noun.plural and noun.kind == "one" and not noun.number):
        yield 0.05, [site._replace(cubes=each, unit="cube") for each in columns(cubes)]
    is_short = size[axis] < 3 or size[axis] < (noun.number or 0)
    yield 0.4 * is_short, [site._replace(cubes=middle(cubes, X + Z - axis, 1), unit="middle")]


def _corners(sites: list[Target], is_all: bool, count: int, outwards: Way) -> Picks:
    site = sites[0]
    told = {axis_of(way) for way in site.ways}
    free = [_PAIRS[axis] for axis in (X, Z) if axis not in told and extent(site.cubes)[axis] > 1]
    corners = [_at(each, ways, "cube") for each in sites for ways in product(*free)]
    if is_all or not free:
        yield 0.6 * (count == 2 < len(corners)), corners
        for way in (FRONT, BACK) if len(corners) == 4 else ():
            yield 0.4 * (count != 2), [each for each in corners if way in each.ways]
    else:
        yield from ((0.1 * (outwards not in each.ways), [each]) for each in corners)


def _ends(noun: Noun, site: Target, unit: str, is_all: bool) -> Picks:
    def at(*ways: Way) -> list[Target]:
        return [_at(site, (way,), unit) for way in ways]

    size = extent(site.cubes)
    if (unit == "side" and "end" not in noun.spots) or "edge" in noun.spots:
        is_four = noun.number == 4 or "all" in noun.adjectives
        is_two = noun.number == 2 or bool({"both", "either"} & set(noun.adjectives))
        if is_all:
            yield 1.5 * is_four, at(LEFT, RIGHT)
            yield 0 if is_four else 1.5 if is_two else 0.35, at(*AROUND)
            yield 1.5 * is_four + 0.5, at(BACK, FRONT)
        else:
            yield from ((0.1 * rank, at(way)) for rank, way in enumerate(AROUND))
        return
    for cost, axis in _lengthwise(site.cubes):
        if not is_all and noun.number != 2 and not noun.of:
            unit = "far end"
        if is_all or noun.number == 2:
            yield cost + 0.6 * (axis == Y), at(*_PAIRS[axis])
        else:
            for way in _PAIRS[axis][::-1]:
                is_onward = way == site.heading or (
                    way == FORWARDS[axis] and site.heading != opposite(way)
                )
                yield cost + 0.3 * (not is_onward), at(way)
    if size[X] == size[Z] == 1 and is_all:
        yield 0.2, at(LEFT, RIGHT)
