"""Finds the thing of a diorama that a point on the page is over."""

import math
from collections.abc import Mapping

import numpy as np

from brickparty3d.scene.aim import Sight
from brickparty3d.scene.camera import Ray, box_corners
from brickparty3d.scene.diorama.resident import posed
from brickparty3d.scene.items import Placed
from brickparty3d.scene.rect import Point, Rect


def outline_of(thing: Placed, sight: Sight) -> Rect:
    corners = (posed(corner, thing.pose) for corner in box_corners(thing.sculpture.paints))
    return Rect.holding(sight.camera.project(corners, sight.at))


def thing_at(point: Point, things: Mapping[str, Placed], sight: Sight) -> str | None:
    """Return the nearest thing whose cubes are under the point, or else one that is round it."""
    ray, found = sight.camera.ray(point, sight.at), []
    for name, thing in things.items():
        if not (outline := outline_of(thing, sight)).has(point):
            continue
        inward = np.linalg.inv(thing.pose.matrix)
        x, y, z, _ = ((*ray.origin, 1) @ inward).tolist()
        dx, dy, dz, _ = ((*ray.direction, 0) @ inward).tolist()
        if cube := Ray((x, y, z), (dx, dy, dz)).first_of(thing.sculpture.paints):
            found.append((0, math.dist(posed(cube, thing.pose), ray.origin), name))
        else:
            found.append((1, math.dist(point, outline.centre), name))
    return min(found)[-1] if found else None
