"""Measures how well a part of a brick is on, beside or in line with some cubes, at every place."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Protocol

import numpy as np

from brickparty3d.bricks.cubes import Cube
from brickparty3d.listener.laying.places import (
    WRONG,
    Costs,
    Flags,
    Numbers,
    Part,
    Places,
    bounds_of,
)
from brickparty3d.listener.ways import (
    AROUND,
    BACK,
    DOWN,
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
    joined,
    moved,
    outermost,
    scaled,
)

# These are the costs of each side, when none is told.
NEXT = ((0.0, RIGHT), (0.25, LEFT), (0.3, FRONT), (0.35, BACK))


class Bounded(Protocol):
    """The corners of a thing at every place. The first axis is x, y and z."""

    @property
    def low(self) -> Numbers: ...

    @property
    def high(self) -> Numbers: ...


def least(options: Sequence[Costs]) -> Costs:
    return np.asarray(np.minimum.reduce(options))


def past(part: Bounded, cubes: Group, way: Way) -> Numbers:
    """Return how far a part reaches beyond some cubes in a direction."""
    axis, (low, high) = axis_of(way), bounds_of(cubes)
    return np.asarray(part.high[axis] - high[axis] if way[axis] > 0 else low[axis] - part.low[axis])


def clearance(part: Bounded, cubes: Group, way: Way) -> Numbers:
    """Return the gap between some cubes and a part that lies that way from them."""
    axis, (low, high) = axis_of(way), bounds_of(cubes)
    return np.asarray(
        part.low[axis] - high[axis] - 1 if way[axis] > 0 else low[axis] - part.high[axis] - 1
    )


def footprint(cubes: Group) -> int:
    return len({(x, z) for x, _, z in cubes})


def on(places: Places, part: Part, cubes: Group, miss: float, apart: float = 1.3) -> Costs:
    """Cost resting on cubes: `miss` for each that is left bare, and `apart` for not touching."""
    touching = (places.inside(cubes, UP) & part.cubes).any(0)
    over = (places.over(cubes) & part.feet).sum(0)
    is_above = (over > 0) & (part.high[Y] > bounds_of(cubes)[0][Y])
    missed = np.minimum(part.footing, footprint(cubes)) - over
    costs = np.where(touching, 0, np.where(is_above, apart, WRONG))
    return np.asarray(costs + np.minimum(1.5, miss * missed))


def covering(places: Places, part: Part, cubes: Group) -> Costs:
    """Cost having the same footprint as some cubes, which whoever names them mostly means."""
    over = (places.over(cubes) & part.feet).sum(0)
    return np.asarray(np.minimum(1.2, 0.6 * (footprint(cubes) - over)))


def under(places: Places, part: Part, cubes: Group) -> Costs:
    touching = (places.inside(cubes, DOWN) & part.cubes).any(0)
    is_below = (places.over(cubes) & part.cubes).any(0) & (part.low[Y] < bounds_of(cubes)[1][Y])
    return np.where(touching, 0, np.where(is_below, 0.6, WRONG))


def beside(
    places: Places,
    part: Part,
    cubes: Group,
    way: Way,
    miss: float,
    gap: int = 0,
    nook: float = 0.35,
) -> Costs:
    """Cost lying a way from cubes, with `miss` for each of their rows that it does not face."""
    cross = Z if axis_of(way) == X else X
    low, high = bounds_of(cubes)
    clear = clearance(part, cubes, way)
    shared = np.minimum(part.high[cross], high[cross]) - np.maximum(part.low[cross], low[cross])
    touching = (places.inside(cubes, scaled(way, gap + 1)) & part.cubes).any(0)
    for nearer in range(1, gap + 1):
        touching = touching & ~(places.inside(cubes, scaled(way, nearer)) & part.cubes).any(0)
    is_abreast = (shared >= 0) & (clear == gap)
    is_near = (places.over(cubes, scaled(way, gap + 1)) & part.cubes).any(0)
    far = np.where(clear >= 0, np.where(shared >= 0, 1.8, 2.0), np.where(is_near, 1.5, WRONG))
    # A part that touches but is not clear of the outline is in a nook.
    costs = np.where(touching, nook * (clear != gap), np.where(is_abreast, 0.7, far))
    most = np.minimum(part.high[cross] - part.low[cross], high[cross] - low[cross])
    is_flush = (part.low[cross] == low[cross]) | (part.high[cross] == high[cross])
    costs += np.minimum(1.0, miss * (most - shared)) + 0.1 * ~is_flush
    # What stands in front of a brick is in front of its base, more than of an overhang.
    base_low, base_high = _base_of(cubes)
    costs += 0.3 * (
        (part.base_high[cross] < base_low[cross]) | (part.base_low[cross] > base_high[cross])
    )
    return np.asarray(costs + 0.25 * (part.low[Y] > low[Y]) + 0.1 * (part.low[Y] < low[Y]))


@lru_cache(maxsize=256)
def _base_of(cubes: Group) -> tuple[Cube, Cube]:
    return bounds_of(outermost(cubes, DOWN))


def meets(places: Places, part: Part, cubes: Group) -> Costs:
    """Cost touching cubes in any way, and best of all from a side."""
    sideways = joined(moved(cubes, way) for way in AROUND)
    is_beside = (places.inside(sideways) & part.cubes).any(0)
    is_stacked = ((places.inside(cubes, UP) | places.inside(cubes, DOWN)) & part.cubes).any(0)
    return np.where(is_beside, 0, np.where(is_stacked, 0.5, WRONG - 0.5))


def within(places: Places, part: Part, cells: Group) -> Costs:
    inside = (places.inside(cells) & part.cubes).sum(0)
    missed = np.minimum(part.footing, len(cells)) - inside
    return np.where(
        inside > 0,
        np.minimum(1.2, 0.5 * np.maximum(0, missed)) + 0.1 * np.minimum(3, len(cells) - inside),
        WRONG,
    )


def between(places: Places, part: Part, one: Group, other: Group) -> Costs:
    costs = []
    for way in AROUND:
        space = _shadow(one, way) & _shadow(other, scaled(way, -1))
        inside = (places.over(space) & part.feet).sum(0)
        costs.append(np.where(inside > 0, 0.2 * (part.footing - inside), WRONG - 1))
    loose = [np.minimum(0.5, meets(places, part, cubes)) for cubes in (one, other)]
    return np.asarray(least(costs) + loose[0] + loose[1])


def _shadow(cubes: Group, way: Way) -> Group:
    """Return the columns that lie a way from some cubes, as cells of level 0."""
    spots = {(x, z) for x, _, z in cubes}
    return frozenset((x + way[X] * n, 0, z + way[Z] * n) for x, z in spots for n in range(1, 8))


def _is_further(places: Places, part: Part, cubes: Group) -> Flags:
    brick = places.part()
    further = [
        clearance(part, cubes, way) > np.maximum(0, clearance(brick, cubes, way)) for way in AROUND
    ]
    return np.asarray(np.logical_or.reduce(further))


def away(places: Places, part: Part, cubes: Group) -> Costs:
    """Cost being the further part of its brick from some cubes, or a whole brick clear of them."""
    is_clear = (part.size == places.part().size) & (meets(places, part, cubes) > 1)
    return np.where(_is_further(places, part, cubes), 0, np.where(is_clear, 0.5, 1.5))


def near(places: Places, part: Part, cubes: Group) -> Costs:
    """Cost being by some cubes, and the part of its brick that is nearest to them."""
    apart = np.minimum(1.0, meets(places, part, cubes))
    return np.asarray(apart + 1.5 * _is_further(places, part, cubes))


def facing(places: Places, part: Part, cubes: Group, sign: int) -> Costs:
    """Cost being on its brick's side away from the middle of some cubes, or at -1 towards it."""
    brick, (low, high) = places.part(), bounds_of(cubes)
    outwards = np.zeros(part.size.shape, dtype=np.int64)
    for axis in (X, Z):
        centre = brick.low[axis] + brick.high[axis]
        outwards += (part.low[axis] + part.high[axis] - centre) * (centre - low[axis] - high[axis])
    return np.where(sign * outwards > 0, 0, 1.5)


def on_the_skyline(places: Places, part: Part, cubes: Group) -> Costs:
    """Cost carrying on the top line of some cubes."""
    top = outermost(cubes, UP)
    return np.asarray(exactly(past(part, top, UP), 0) + meets(places, part, top))


def leaving_bare(places: Places, part: Part, cubes: Group) -> Costs:
    """Cost coming up to some cubes without covering them."""
    covers = (places.over(cubes) & part.cubes).any(0)
    is_next = (places.over(joined(moved(cubes, way) for way in AROUND)) & part.cubes).any(0)
    return np.where(covers, WRONG, np.where(is_next, 0, 1.0))


def in_line(places: Places, part: Part, cubes: Group) -> Costs:
    """Cost being in the same columns as some cubes, at any height."""
    is_there = (places.over(cubes) & part.cubes).any(0)
    return np.asarray(covering(places, part, cubes) + 1.0 * ~is_there)


def is_hooked(places: Places, part: Part, cubes: Group) -> Flags:
    """Flag a whole brick whose lowest cubes are not the ones that rest on some cubes."""
    brick = places.part()
    lowest = (places.levels() == brick.low[Y])[:, None]
    return np.asarray(~(places.inside(cubes, UP) & lowest).any(0) & (part.size == brick.size))


def at_edge(part: Part, cubes: Group, ways: Sequence[tuple[float, Way]]) -> Costs:
    """Cost reaching an edge of some cubes, or lying beyond it."""
    low, high = bounds_of(cubes)
    options = []
    for cost, way in ways:
        reach, clear = past(part, cubes, way), clearance(part, cubes, way)
        is_thin = low[axis_of(way)] == high[axis_of(way)]
        beyond = np.where(clear == 0, 0.15 * (not is_thin), np.where(clear > 0, 0.6, 0.4))
        within = np.where(reach == 0, 0.3 * is_thin, np.where(reach == -1, 1.8, WRONG))
        costs = np.where(reach >= 0, 0, 2.0) if way[Y] else np.where(reach > 0, beyond, within)
        options.append(cost + costs)
    return least(options)


def grounded(places: Places, part: Part, stacked: float) -> Costs:
    """Cost being on the table, with `stacked` for each level that it has above."""
    is_down = part.low[Y] == places.floor
    return np.where(is_down, stacked * (part.high[Y] - places.floor), WRONG)


def centred(part: Bounded, cubes: Group, axis: int) -> Costs:
    low, high = bounds_of(cubes)
    off = np.abs(part.low[axis] + part.high[axis] - low[axis] - high[axis])
    return np.asarray(np.minimum(WRONG, 0.8 * off))


def exactly(amounts: Numbers, wanted: int) -> Costs:
    return np.where(amounts == wanted, 0.0, WRONG)
