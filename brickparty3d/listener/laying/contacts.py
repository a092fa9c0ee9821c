"""Measures how well a part of a brick is on, beside or in line with some cubes, at every place."""

import numpy as np

from brickparty3d.bricks.cubes import bounds
from brickparty3d.listener.laying.places import Costs, Numbers, Part, Places
from brickparty3d.listener.laying.poses import WRONG
from brickparty3d.listener.ways import (
    AROUND,
    DOWN,
    UP,
    Group,
    Way,
    X,
    Y,
    Z,
    axis_of,
    moved,
    outermost,
    scaled,
)


def past(part: Part, cubes: Group, way: Way) -> Numbers:
    """Return how far a part reaches beyond some cubes in a direction."""
    axis, (low, high) = axis_of(way), bounds(cubes)
    return np.asarray(part.high[axis] - high[axis] if way[axis] > 0 else low[axis] - part.low[axis])


def clearance(part: Part, cubes: Group, way: Way) -> Numbers:
    """Return the gap between some cubes and a part that lies that way from them."""
    axis, (low, high) = axis_of(way), bounds(cubes)
    return np.asarray(
        part.low[axis] - high[axis] - 1 if way[axis] > 0 else low[axis] - part.high[axis] - 1
    )


def footprint(cubes: Group) -> int:
    return len({(x, z) for x, _, z in cubes})


def on(places: Places, part: Part, cubes: Group, miss: float, apart: float = 1.3) -> Costs:
    """Cost resting on cubes: `miss` for each that is left bare, and `apart` for not touching."""
    touching = (places.inside(cubes, UP) & part.cubes).any(0)
    over = (places.over(cubes) & part.feet).sum(0)
    is_above = (over > 0) & (part.high[Y] > bounds(cubes)[0][Y])
    missed = np.minimum(part.footing, footprint(cubes)) - over
    return np.where(touching, 0, np.where(is_above, apart, WRONG)) + np.minimum(1.5, miss * missed)


def covering(places: Places, part: Part, cubes: Group) -> Costs:
    """Cost having the same footprint as some cubes, which whoever names them mostly means."""
    over = (places.over(cubes) & part.feet).sum(0)
    return np.asarray(np.minimum(1.2, 0.6 * (footprint(cubes) - over)))


def under(places: Places, part: Part, cubes: Group) -> Costs:
    touching = (places.inside(cubes, DOWN) & part.cubes).any(0)
    is_below = (places.over(cubes) & part.cubes).any(0) & (part.low[Y] < bounds(cubes)[1][Y])
    return np.where(touching, 0, np.where(is_below, 0.6, WRONG))


def beside(places: Places, part: Part, cubes: Group, way: Way, miss: float, gap: int = 0) -> Costs:
    """Cost lying a way from cubes, with `miss` for each of their rows that it does not face."""
    cross = Z if axis_of(way) == X else X
    low, high = bounds(cubes)
    clear = clearance(part, cubes, way)
    shared = np.minimum(part.high[cross], high[cross]) - np.maximum(part.low[cross], low[cross])
    touching = (places.inside(cubes, scaled(way, gap + 1)) & part.cubes).any(0)
    is_abreast = (shared >= 0) & (clear == gap)
    is_near = (places.over(cubes, scaled(way, gap + 1)) & part.cubes).any(0)
    far = np.where(clear >= 0, np.where(shared >= 0, 1.6, 1.8), np.where(is_near, 1.5, WRONG))
    costs = np.where(
        touching,
        np.where(clear == gap, 0, 0.35 if not gap else 0.8),
        np.where(is_abreast, 0.7, far),
    )
    most = np.minimum(part.high[cross] - part.low[cross], high[cross] - low[cross])
    is_flush = (part.low[cross] == low[cross]) | (part.high[cross] == high[cross])
    costs += np.minimum(1.0, miss * (most - shared)) + 0.1 * ~is_flush
    return np.asarray(costs + 0.25 * (part.low[Y] > low[Y]) + 0.1 * (part.low[Y] < low[Y]))


def meets(places: Places, part: Part, cubes: Group) -> Costs:
    """Cost touching cubes in any way, and best of all from a side."""
    sideways = frozenset().union(*(moved(cubes, way) for way in AROUND))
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
        after = (places.over(_shadow(one, way) & _shadow(other, scaled(way, -1))) & part.feet).sum(
            0
        )
        costs.append(np.where(after > 0, 0.2 * (part.footing - after), WRONG - 1))
    touches = np.minimum(0.5, meets(places, part, one)) + np.minimum(
        0.5, meets(places, part, other)
    )
    return np.asarray(np.minimum.reduce(costs) + touches)


def _shadow(cubes: Group, way: Way) -> Group:
    """Return the columns that lie a way from some cubes, as cells of level 0."""
    return frozenset(
        (x + way[X] * n, 0, z + way[Z] * n)
        for x, _, z in outermost(cubes, way) | cubes
        for n in range(1, 8)
    )


def grounded(places: Places, part: Part, is_a_part: bool) -> Costs:
    is_down = part.low[Y] == places.floor
    return np.where(is_down, 0.2 * is_a_part * (part.high[Y] > places.floor), WRONG)


def centred(part: Part, cubes: Group, axis: int) -> Costs:
    low, high = bounds(cubes)
    off = np.abs(part.low[axis] + part.high[axis] - low[axis] - high[axis])
    return np.asarray(np.minimum(WRONG, 0.8 * off))


def exactly(amounts: Numbers, wanted: int) -> Costs:
    return np.where(amounts == wanted, 0.0, WRONG)
