"""Chooses where the builder's camera looks, and how closely, from the bricks on the table."""

from itertools import product
from typing import NamedTuple

from brickparty3d.bricks.cubes import GRID, Cubes, bounds, heights
from brickparty3d.scene.camera import Camera, Vec3
from brickparty3d.scene.rect import Rect

_GROWN = 18  # By this many cubes, the camera is as close as it gets.
_GROWTH_BESIDE, _GROWTH_ABOVE = 4, 5  # A structure has this much more room at first.
_WORTH_MOVING = 1.12  # It moves in only if that makes the bricks this many times larger.


class Framing(NamedTuple):
    """Where a camera looks, and how many times closer it is than for the whole mat."""

    target: Vec3
    closeness: float


WHOLE_MAT = Framing((GRID / 2, 1.3, GRID / 2), 1)


class Room(NamedTuple):
    """How much room a view keeps for adding to a structure, and how close it may go."""

    beside: float  # cells
    above: float
    closest: float


def framed(built: Cubes, room: Room, usual: Camera, stage: Rect, before: Framing) -> Framing:
    """Return the framing for a structure. That is `before` for as long as it will do.

    `usual` is the camera from the wanted side, zoomed for the whole mat.
    """
    if not built:
        return WHOLE_MAT
    grown = min(1, len(built) / _GROWN)
    beside = room.beside + _GROWTH_BESIDE * (1 - grown)
    points = _with_room(built, beside, room.above + _GROWTH_ABOVE * (1 - grown))
    low, high = bounds(built)
    x, z = ((low[axis] + high[axis] + 1) / 2 for axis in (0, 2))
    # The target goes up the structure's middle until as much is seen above it as below.
    on_mat = Camera((x, 0, z), usual.yaw, usual.pitch)
    *seen, (_, rise) = on_mat.project([*points, (x, 1, z)])
    downs = [down for _, down in seen]
    y = min(max((min(downs) + max(downs)) / 2 / rise, 0), high[1] + 1)
    closest = 1 + (room.closest - 1) * grown
    best = Framing((x, y, z), min(closest, closest_that_shows(points, (x, y, z), usual, stage)))
    still_fits = before.closeness <= closest_that_shows(points, before.target, usual, stage)
    return before if still_fits and best.closeness < before.closeness * _WORTH_MOVING else best


def closest_that_shows(points: list[Vec3], target: Vec3, usual: Camera, stage: Rect) -> float:
    """Return the greatest closeness at which all these points are on the stage."""
    seen = Camera(target, usual.yaw, usual.pitch, usual.zoom).project(points)
    return 1 / max(max(abs(x) * 2 / stage.w, abs(y) * 2 / stage.h) for x, y in seen)


def _with_room(built: Cubes, beside: float, above: float) -> list[Vec3]:
    points: set[Vec3] = set()
    for (x, z), top in heights(built).items():
        points.add((x + 0.5, top + above, z + 0.5))
        for dx, dz in product((-beside - 0.5, beside + 0.5), repeat=2):
            points.add((min(max(x + 0.5 + dx, 0), GRID), 0, min(max(z + 0.5 + dz, 0), GRID)))
    return list(points)
