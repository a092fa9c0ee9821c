"""Costs every spot by how its edges were said to lie: centred, flush, sticking out or set in."""

import numpy as np

from brickparty3d.listener.laying.contacts import NEXT, centred, least, past
from brickparty3d.listener.laying.places import WRONG, Costs, bounds_of
from brickparty3d.listener.parts.fitting import Fitter
from brickparty3d.listener.parts.picking import Target
from brickparty3d.listener.parts.spots import Spots
from brickparty3d.listener.parts.telling import Clue
from brickparty3d.listener.ways import DOWN, LEFT, RIGHT, UP, Group, Way, X, Y, Z, opposite

_MISSED = 2.0


def aligned(clue: Clue, target: Target, fit: Fitter) -> Costs:
    spots, cubes, ways = fit.spots, target.cubes, clue.ways or target.ways
    if clue.says == "centred":
        return centred(spots, cubes, Y) if clue.ways == (UP,) else centred_on(spots, cubes)
    if clue.says == "level" and target.unit == "level" and fit.told.has("run"):
        return _flush(spots, cubes, DOWN)  # This is "starting level with the middle row".
    if clue.says == "level" and target.unit:
        return fit.in_line(target)
    if clue.says in ("level", "flush") and ways:
        return _flush(spots, cubes, *ways)
    if clue.says == "level":
        starts = [opposite(way) for way in fit.told.runs] or [DOWN]
        return least([_flush(spots, cubes, UP), 0.2 + _flush(spots, cubes, starts[0])])
    if clue.says == "flush":
        left, right = (_flush(spots, cubes, way) for way in (LEFT, RIGHT))
        return least([left + right, 0.3 + left, 0.3 + right])
    if clue.says in ("inward", "outward"):
        way = fit.outwards(target)
        clue = Clue(
            "out", count=clue.count, ways=(way if clue.says == "outward" else opposite(way),)
        )
    return _offset(clue, target, fit)


def _offset(clue: Clue, target: Target, fit: Fitter) -> Costs:
    def by(*ways: Way) -> Costs:
        return sum((_by(clue, fit.spots, target.cubes, w) for w in ways), fit.spots.everywhere(0))

    if not (ways := clue.ways or target.ways):
        return least([by(LEFT, RIGHT), *(0.2 + cost + by(way) for cost, way in NEXT)])
    costs = by(*ways)
    if clue.says == "out" and len(ways) == 1:
        costs += 0.6 * (past(fit.spots, target.cubes, opposite(ways[0])) > 0)
        # What sticks out may begin at the edge, or be an overhang.
        overhang = 0.1 if fit.told.says("top", "on", "over") or ways[0][Y] else 0.6
        costs += np.minimum(overhang, fit.beside(target, ways[0]))
    return np.minimum(WRONG, costs)


def _by(clue: Clue, spots: Spots, cubes: Group, way: Way) -> Costs:
    """Cost sticking out, being set in or being shifted, by a count or by any amount."""
    ahead = past(spots, cubes, way)
    if clue.says == "shift":
        count, behind = clue.count or 1, -past(spots, cubes, opposite(way))
        return np.where(behind == count, 0, np.where(ahead == count, 0.3, _MISSED))
    reach = ahead if clue.says == "out" else -ahead
    if clue.count:
        return np.where(reach == clue.count, 0, _MISSED)
    return np.where(reach > 0, 0.03 * reach, _MISSED)


def _flush(spots: Spots, cubes: Group, *ways: Way) -> Costs:
    return np.where(np.any([past(spots, cubes, way) for way in ways], axis=0), _MISSED, 0)


def centred_on(spots: Spots, cubes: Group) -> Costs:
    """Cost being off centre. What is in front of a thing is only centred from left to right."""
    low, high = bounds_of(cubes)
    in_x, in_z = ((spots.low[a] <= high[a]) & (spots.high[a] >= low[a]) for a in (X, Z))
    across = np.minimum(_MISSED, centred(spots, cubes, X)) * (in_x | ~in_z)
    deep = np.minimum(0.6, 0.4 * centred(spots, cubes, Z)) * in_z
    is_idle = ~in_x & (spots.size[Z] == 1) & (low[Z] == high[Z])
    return np.asarray(across + deep + 0.8 * is_idle)
