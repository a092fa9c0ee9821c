"""Describes where a brick goes, by reference to a brick that is already laid.

Gravity finds the height, so a place is fixed by how the two outlines lie, seen from above: once
from left to right and once from back to front. An axis on which they cover the same cells goes
without saying.
"""

from typing import NamedTuple

from brickparty3d.bricks.brick import Brick
from brickparty3d.bricks.cubes import FACES, GRID, Cubes, bounds, extent, heights, shifted
from brickparty3d.bricks.structure import Laid, Structure
from brickparty3d.bricks.support import above
from brickparty3d.protocol.speech import (
    Alignment,
    Beside,
    BrickName,
    BrickPlace,
    Centred,
    Contact,
    Diagonal,
    Edge,
    LinedUp,
    MatArea,
    OnMat,
    Overlapping,
    SetIn,
    StickingOut,
)

# The edges at the low and the high end of each horizontal axis.
_EDGES = {0: (Edge.LEFT, Edge.RIGHT), 2: (Edge.BACK, Edge.FRONT)}


class _AxisRelation(NamedTuple):
    """Says whether one outline overlaps another on one axis, or lies beyond one of its edges."""

    effort: float  # This ranks how hard the relation is to follow. Only the order matters.
    beyond: Edge | None = None
    gap: int = 0
    alignment: Alignment | None = None


def name_among(brick: Brick, structure: Structure) -> BrickName:
    """Name a brick, with its colour only if the shape alone could mean another brick."""
    twins = any(laid.brick.shape is brick.shape and laid.brick != brick for laid in structure)
    return BrickName(brick.shape, brick.colour if twins else None)


def describe_place(cubes: Cubes, among: Structure, in_sight: Structure) -> BrickPlace:
    """Describe a place by the easiest brick of `among`, with a name that is unique in sight."""
    if not among:
        return _on_the_mat(cubes)
    # Among equally easy references the latest brick wins, as the builder remembers it best.
    told = (_by_brick(cubes, laid, name_among(laid.brick, in_sight)) for laid in reversed(among))
    return min(told, key=lambda each: each[0])[1]


def _on_the_mat(cubes: Cubes) -> OnMat:
    """Give only a rough place, since the rest is built round wherever the first brick lands."""
    low, high = bounds(cubes)
    x, z = (int((low[axis] + high[axis] + 1) / 2 * 3 / GRID) for axis in _EDGES)
    return OnMat(list(MatArea)[3 * z + x])


def _by_brick(cubes: Cubes, laid: Laid, name: BrickName) -> tuple[float, BrickPlace]:
    """Return how hard a place is to follow when told by this brick, and its description."""
    across, deep = (_relation(cubes, laid.cubes, axis) for axis in _EDGES)
    touches = any(set(shifted(cubes, face)) & set(laid.cubes) for face in FACES)
    effort = across.effort + deep.effort + (0 if touches else 3)
    if across.beyond and deep.beyond:
        in_front, to_the_right = deep.beyond is Edge.FRONT, across.beyond is Edge.RIGHT
        return effort + 2, Diagonal(name, in_front, to_the_right, across.gap, deep.gap)
    alignments = tuple(each.alignment for each in (across, deep) if each.alignment)
    if edge := across.beyond or deep.beyond:
        # "Beside" describes a brick poorly if it also lies higher up.
        effort += 1.5 if bounds(cubes)[0][1] > bounds(laid.cubes)[0][1] else 0
        return effort, Beside(name, edge, across.gap or deep.gap, alignments)
    if above(laid.cubes, cubes):
        return effort, Overlapping(name, _contact_from_above(cubes, laid.cubes), alignments)
    # Their outlines overlap and neither is over the other, so one lies in the other's nook.
    width, _, depth = extent(laid.cubes)
    contact = Contact.TUCKED_INTO if len(heights(laid.cubes)) < width * depth else Contact.ROUND
    return effort + 1, Overlapping(name, contact, alignments)


def _contact_from_above(cubes: Cubes, lower: Cubes) -> Contact:
    rests = set(shifted(cubes, (0, -1, 0))) & set(lower)
    # What sticks out stands on something else, and must not sound like an overhang.
    if heights(cubes).keys() - heights(lower).keys():
        return Contact.PARTLY_ON if rests else Contact.PARTLY_ABOVE
    if not rests:
        return Contact.ABOVE
    return Contact.ON_TOP if bounds(cubes)[0][1] > bounds(lower)[1][1] else Contact.ON


def _relation(cubes: Cubes, others: Cubes, axis: int) -> _AxisRelation:
    edges = _EDGES[axis]
    low, high = (corner[axis] for corner in bounds(cubes))
    start, end = (corner[axis] for corner in bounds(others))
    for edge, gap in zip(edges, (start - high - 1, low - end - 1), strict=True):
        if gap >= 0:
            return _AxisRelation(0.5 + 2 * gap, edge, gap)
    out = (start - low, high - end)  # This is how far it sticks out at each end.
    if out == (0, 0):
        return _AxisRelation(0)
    if 0 in out:
        return _AxisRelation(1, alignment=LinedUp(edges[out.index(0)]))
    if out[0] == out[1]:
        return _AxisRelation(1.5, alignment=Centred(left_to_right=axis == 0))
    far = max(out)
    edge = edges[out.index(far)]
    alignment = StickingOut(edge, far) if far > 0 else SetIn(edge, -far)
    return _AxisRelation(1.5 + abs(far), alignment=alignment)
