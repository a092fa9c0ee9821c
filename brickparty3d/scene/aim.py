"""Picks the column of the mat that the pointer aims at."""

import math
from collections.abc import Collection
from typing import NamedTuple

from brickparty3d.bricks.cubes import GRID, Column, Cube, bounds
from brickparty3d.scene.camera import Camera, Ray
from brickparty3d.scene.rect import Point

# The ghost stays while its column is within this many layout units, so it cannot flicker.
_STEADY = 3.5
_NEAR_MAT = 1.2  # Pointing this many cells beyond the mat's edge still picks the edge.
# A wall's row claims this many cells of the rows in front of it and behind it.
_ROW_PULL = 0.55
# Pointing this far above and beside a row still picks that row. A first brick may yet become a
# solid, so its reach is smaller, to keep the mat round it easy to point at.
_AIR_OF_A_WALL, _AIR_OF_ONE_BRICK = (2.5, 4), (0.8, 0)
_MOST_IN_A_BRICK = 4


class Sight(NamedTuple):
    """A camera, and where on the page its target appears."""

    camera: Camera
    at: Point

    def ray(self, pointer: Point) -> Ray:
        return self.camera.ray(pointer, self.at)


def aim(
    sight: Sight, pointer: Point, laid: Collection[Cube], current: Column | None = None
) -> Column | None:
    """Return the column that is pointed at, or None when the pointer is away from the mat."""
    x, y = pointer
    column = _column(sight.ray(pointer), laid)
    if current is not None and column != current:
        nearby = ((x - _STEADY, y), (x + _STEADY, y), (x, y - _STEADY), (x, y + _STEADY))
        if any(_column(sight.ray(point), laid) == current for point in nearby):
            return current
    return column


def _column(ray: Ray, laid: Collection[Cube]) -> Column | None:
    if cube := ray.first_of(laid):
        return cube[0], cube[2]
    ground = ray.crossing(1, 0)
    spot = ground and [ground[0], 0.0, ground[2]]
    if laid and (across := _row_axis(ray, laid)) is not None:
        if (in_wall := _in_wall(ray, laid, across)) is not None:
            spot = in_wall
        elif spot:
            spot[across] = _pulled(spot[across], next(iter(laid))[across] + 0.5)
    if not spot or not all(-_NEAR_MAT <= n <= GRID + _NEAR_MAT for n in spot):
        return None
    x, _, z = (min(max(math.floor(n), 0), GRID - 1) for n in spot)
    return x, z


def _row_axis(ray: Ray, laid: Collection[Cube]) -> int | None:
    """Return an axis on which the structure is one cube thick, preferring the one in view."""
    low, high = bounds(laid)
    flat = [axis for axis in (0, 2) if low[axis] == high[axis]]
    return max(flat, key=lambda axis: abs(ray.direction[axis]), default=None)


def _in_wall(ray: Ray, laid: Collection[Cube], across: int) -> list[float] | None:
    """Return the point in a wall's row that a ray picks by passing just above or beside it."""
    low, high = bounds(laid)
    along = 2 - across
    if abs(ray.direction[across]) < 0.5:
        return None  # Seen from its end or from above, the mat on both sides is in plain view.
    face = low[across] + (ray.direction[across] < 0)
    if (hit := ray.crossing(across, face)) is None:
        return None
    is_wall = len(laid) > _MOST_IN_A_BRICK and high[1] > 0
    above, beside = _AIR_OF_A_WALL if is_wall else _AIR_OF_ONE_BRICK
    if not low[along] - beside <= hit[along] < high[along] + 1 + beside:
        return None
    if not 0 <= hit[1] <= high[1] + 1 + above:
        return None
    spot = [hit[0], 0.0, hit[2]]
    spot[across] = low[across] + 0.5
    return spot


def _pulled(place: float, row: float) -> float:
    """Return a coordinate drawn towards a wall's row, which makes the row easier to point at.

    The next two rows on each side become narrower, but stay wide enough to point at.
    """
    away, edge = abs(place - row), 0.5 + _ROW_PULL
    if away < edge:
        return row
    if away < 2.5:
        away = 0.5 + 1e-9 + (away - edge) * 2 / (2.5 - edge)
    return row + math.copysign(away, place - row)
