"""Defines the camera and its rays. Only this module calls pyrr, which has no type hints."""

import math
from collections.abc import Iterable
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from numpy.typing import NDArray
from pyrr import matrix44, vector

from brickparty3d.bricks.cubes import Cube, bounds
from brickparty3d.scene.rect import Point, Rect

Vec3 = tuple[float, float, float]
Matrix = NDArray[np.float64]  # Vectors are rows, as in point @ model @ view @ projection.

_DEPTH = 30  # Nothing is drawn further than this in front of or behind the target.


class Ray(NamedTuple):
    origin: Vec3
    direction: Vec3

    @classmethod
    def between(cls, origin: Vec3, point: Vec3) -> "Ray":
        x, y, z = ((b - a) / math.dist(origin, point) for a, b in zip(origin, point, strict=True))
        return cls(origin, (x, y, z))

    def crossing(self, axis: int, level: float) -> Vec3 | None:
        """Return where the ray meets the plane on which this coordinate is `level`, if it does."""
        slope = self.direction[axis]
        if abs(slope) < 1e-6 or (far := (level - self.origin[axis]) / slope) < 0:
            return None
        x, y, z = (o + far * d for o, d in zip(self.origin, self.direction, strict=True))
        return x, y, z

    def first_of(self, cubes: Iterable[Cube]) -> Cube | None:
        """Return the nearest cube that the ray passes through, or None."""
        return next(iter(self.all_of(cubes)), None)

    def all_of(self, cubes: Iterable[Cube]) -> list[Cube]:
        """Return the cubes that the ray passes through, nearest first."""
        # NumPy tests all cubes at once. pyrr's test takes one box a call and raises on a grazing
        # ray.
        if not (cubes := list(cubes)):
            return []
        direction = np.where(np.abs(self.direction) < 1e-9, 1e-9, self.direction)
        low = (np.array(cubes) - self.origin) / direction
        high = low + 1 / direction
        enter, leave = np.minimum(low, high).max(axis=1), np.maximum(low, high).min(axis=1)
        [hit] = np.nonzero((enter <= leave) & (leave > 0))
        return [cubes[index] for index in hit[enter[hit].argsort(kind="stable")]]


class Camera(Struct, frozen=True, cache_hash=True):
    """A perspective camera. Points on its picture are counted from where its target appears."""

    target: Vec3
    yaw: float  # This is in degrees round to the right of the front.
    pitch: float  # This is in degrees above the table, and is below 90.
    zoom: float = 1  # A cube at the target is this many layout units across.
    distance: float = 40

    @property
    def eye(self) -> Vec3:
        yaw, pitch = math.radians(self.yaw), math.radians(self.pitch)
        x, y, z = self.target
        out = self.distance * math.cos(pitch)
        return x + out * math.sin(yaw), y + self.distance * math.sin(pitch), z + out * math.cos(yaw)

    @property
    def view(self) -> Matrix:
        return _look_at(self.eye, self.target)

    def projection(self, window: Rect) -> Matrix:
        """Return the matrix from view space to clip space, for this part of the picture."""
        near, far = self.distance - _DEPTH, self.distance + _DEPTH
        x, y, w, h = window.scaled(near / (self.zoom * self.distance))
        return np.asarray(
            matrix44.create_perspective_projection_from_bounds(x, x + w, -y - h, -y, near, far)
        )

    def project(self, points: Iterable[Vec3], at: Point = (0, 0)) -> list[Point]:
        """Return where these points appear on the page when the target appears `at`."""
        view = self.view
        seen = np.array(list(points), dtype=float) @ view[:3, :3] + view[3, :3]
        size = self.zoom * self.distance
        return [(at[0] - size * x / z, at[1] + size * y / z) for x, y, z in seen.tolist()]

    def ray(self, point: Point, at: Point = (0, 0)) -> Ray:
        seen = (point[0] - at[0], at[1] - point[1], -self.zoom * self.distance)
        x, y, z = vector.normalise(self.view[:3, :3] @ seen).tolist()
        return Ray(self.eye, (x, y, z))

    def framing(self, cubes: Iterable[Cube], w: float, h: float, most: float) -> "Camera":
        """Return this camera aimed at the middle of the cubes, and zoomed to fit them in a box."""
        return _framing(self, tuple(cubes), w, h, most)


def box_corners(cubes: Iterable[Cube], headroom: float = 0) -> list[Vec3]:
    """Return the eight corners of the box that holds these cubes."""
    (x0, y0, z0), (x1, y1, z1) = bounds(cubes)
    return list(product((x0, x1 + 1), (y0, y1 + 1 + headroom), (z0, z1 + 1)))


def rotation(axis: Vec3, degrees: float) -> Matrix:
    """Return the matrix of an anticlockwise turn, seen from the end that the axis points to."""
    unit = np.array(axis, dtype=float)
    return np.asarray(matrix44.create_from_axis_rotation(unit, math.radians(degrees)))


@lru_cache(maxsize=128)
def _framing(camera: Camera, cubes: tuple[Cube, ...], w: float, h: float, most: float) -> Camera:
    corners = box_corners(cubes)
    x, y, z = ((low + high) / 2 for low, high in zip(corners[0], corners[-1], strict=True))
    aimed = replace(camera, target=(x, y, z), zoom=1)
    across, down = np.abs(aimed.project(corners)).max(axis=0).tolist()
    return replace(aimed, zoom=min(most, w / 2 / across, h / 2 / down))


@lru_cache(maxsize=128)
def _look_at(eye: Vec3, target: Vec3) -> Matrix:
    return np.asarray(matrix44.create_look_at(eye, target, (0.0, 1.0, 0.0), dtype=float))
