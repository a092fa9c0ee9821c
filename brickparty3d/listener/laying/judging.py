"""Costs each place of a brick by how badly it suits the likeliest reading of a clue."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import combinations

import numpy as np

from brickparty3d.bricks.cubes import bounds, extent
from brickparty3d.listener.effort import spend
from brickparty3d.listener.laying import contacts
from brickparty3d.listener.laying.alignments import aligned
from brickparty3d.listener.laying.clues import Clue, Says
from brickparty3d.listener.laying.places import WRONG, Costs
from brickparty3d.listener.laying.poses import Piece, pose_table
from brickparty3d.listener.laying.relations import related
from brickparty3d.listener.laying.site import Site
from brickparty3d.listener.scene import AXES
from brickparty3d.listener.ways import AROUND, DOWN, WAYS, X, Y, Z, axis_of, outermost

_STEP = 0.1  # This is the effort of one reading of a clue, over a few places.


def pose_costs(clue: Clue, piece: Piece) -> Costs | None:
    """Return a clue's cost for each meaning and pose, if it is about nothing but the pose."""
    is_a_pose = clue.kind in (Says.STANCE, Says.LIKE, Says.PATH)
    is_a_pose |= clue.kind is Says.AXIS and clue.value in AXES
    is_a_pose |= clue.kind is Says.POINT and bool(clue.own)
    value = " ".join(clue.sides) if clue.kind is Says.PATH else clue.value
    return pose_table(clue.kind, value, clue.verb, clue.own, piece) if is_a_pose else None


def place_costs(clue: Clue, site: Site) -> Costs:
    """Return a clue's cost for each meaning of its subject and each place."""
    if clue.others and clue.value != "between":
        listed = (clue.target, *clue.others)
        each = (replace(clue, target=target, others=(), is_partial=True) for target in listed)
        return site.total(place_costs(one, site) for one in each)
    name = clue.thing.name
    # A word that nothing has been called may mean anything, so it rules out little.
    worst = 1.0 if name and all(name not in part.names for part in site.scene.parts) else WRONG
    readings = list(_READINGS[clue.kind](clue, site))
    best = np.full(site.part(clue).costs.shape, worst if readings else 0.0)
    for costs in readings:
        spend(_STEP * (1 + best.size / 1500))
        np.minimum(best, costs, out=best)
    return best


def _headed(clue: Clue, site: Site) -> Iterator[Costs]:
    """Yield the readings of "going left", which may be its pose or the way to its place."""
    way, part = WAYS[clue.value], site.part(clue)
    points = site.points((), way, clue.verb)
    if way[Y] or not site.scene.parts or clue.verb == "point":
        yield np.minimum(points, 0.3 if clue.verb == "way" and not way[Y] else WRONG)
        return
    host = site.hosts(clue)[0][1]
    reach = contacts.past(part, host, way)
    yield points + 0.3 * (reach <= 0)
    yield 0.3 + 0.7 * (axis_of(way) == Z) + site.beside(part, host, way)
    if clue.verb == "way":
        yield 0.1 + contacts.exactly(reach, 0)


def _parallel(clue: Clue, site: Site) -> Iterator[Costs]:
    for cost, host in site.hosts(clue)[: None if clue.target else 1]:
        width, height, depth = extent(host)
        if clue.value == "parallel" and height > max(width, depth):
            stands = pose_table(Says.STANCE, "end", "", clue.own, site.piece)
            yield cost + stands[:, site.places.pose]
            continue
        yield cost + site.runs(clue.own, Z if (depth > width) == (clue.value == "parallel") else X)


def _diagonal(clue: Clue, site: Site) -> Iterator[Costs]:
    part, gaps = site.part(clue), {AXES.get(gap.value): gap.count for gap in site.gaps}
    for cost, host in site.hosts(clue):
        for ways in combinations([WAYS[side] for side in clue.sides] or AROUND, 2):
            if axis_of(ways[0]) != axis_of(ways[1]):
                yield cost + site.total(
                    contacts.exactly(contacts.clearance(part, host, way), gaps.get(axis_of(way), 0))
                    for way in ways
                )


def _apart(clue: Clue, site: Site) -> Iterator[Costs]:
    # A gap on a given axis belongs to a diagonal, and is judged with it.
    for cost, host in [] if clue.value in ("x", "z") else site.hosts(clue):
        for more, way in contacts.NEXT:
            apart = contacts.beside(site.places, site.part(clue), host, way, 0, clue.count)
            yield cost + more / 2 + apart
            # The gap may be only between what stands on the table.
            part = site.part(clue)
            base = part._replace(low=part.base_low, high=part.base_high)
            clear = contacts.clearance(base, outermost(host, DOWN), way)
            touches = contacts.meets(site.places, part, host)
            yield cost + more / 2 + 0.6 + contacts.exactly(clear, clue.count) + touches


def _sized(clue: Clue, site: Site) -> Iterator[Costs]:
    """Yield the readings of "five wide", which may be of the brick or of all that is built."""
    part, brick = site.part(clue), site.places.part()
    for axis in [AXES[clue.value]] if clue.value in AXES else (X, Z):
        yield contacts.exactly(part.high[axis] - part.low[axis] + 1, clue.count)
        if site.scene.parts:
            low, high = (corner[axis] for corner in bounds(site.scene.cubes))
            size = np.maximum(brick.high[axis], high) - np.minimum(brick.low[axis], low) + 1
            yield contacts.exactly(size, clue.count)
            if axis == Y:
                yield contacts.exactly(brick.high[Y] - low + 1, clue.count)


_READINGS: dict[Says, Callable[[Clue, Site], Iterator[Costs]]] = {
    Says.RELATION: related,
    Says.ALIGN: aligned,
    Says.POINT: _headed,
    Says.AXIS: _parallel,
    Says.DIAGONAL: _diagonal,
    Says.GAP: _apart,
    Says.SIZE: _sized,
}
