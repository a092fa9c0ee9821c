"""Defines the camera and its rays. Only this module calls pyrr, which has no type hints.

What is asked many times in a frame is worked out in plain floats, since a call into NumPy or pyrr
costs more than the sums. The tests hold the results to pyrr's.
"""

import math
from collections.abc import Iterable
from functools import lru_cache
from itertools import product
from operator import itemgetter
from typing import NamedTuple

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from numpy.typing import NDArray
from pyrr import matrix44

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
        # pyrr's test raises on a grazing ray. NumPy's calls cost more than a few dozen cubes do.
        ox, oy, oz = self.origin
        sx, sy, sz = (1 / (d if abs(d) >= 1e-9 else 1e-9) for d in self.direction)
        # The ray is between two opposite faces from its distance at the nearer, for this long.
        lx, ly, lz = abs(sx), abs(sy), abs(sz)
        ox, oy, oz = ox - (sx < 0), oy - (sy < 0), oz - (sz < 0)
        hits = []
        for cube in cubes:
            x, y, z = (cube[0] - ox) * sx, (cube[1] - oy) * sy, (cube[2] - oz) * sz
            if x <= y + ly and y <= x + lx:
                enter, leave = max(x, y, z), min(x + lx, y + ly, z + lz)
                if enter <= leave and leave > 0:
                    hits.append((enter, cube))
        return [cube for _, cube in sorted(hits, key=itemgetter(0))]


class Standpoint(NamedTuple):
    """Says where a camera is, and which ways are to its right, above it and behind it."""

    eye: Vec3
    right: Vec3
    up: Vec3
    back: Vec3


class Camera(Struct, frozen=True, cache_hash=True):
    """Describes a perspective camera.

    Points on its picture are counted from where its target appears.
    """

    target: Vec3
    yaw: float  # This is in degrees round to the right of the front.
    pitch: float  # This is in degrees above the table, and is below 90.
    zoom: float = 1  # A cube at the target is this many layout units across.
    distance: float = 40

    @property
    def standpoint(self) -> Standpoint:
        return _standpoint(self)

    @property
    def eye(self) -> Vec3:
        return _standpoint(self).eye

    @property
    def view(self) -> Matrix:
        (x, y, z), *axes = _standpoint(self)
        return np.array(
            [*((a, b, c, -a * x - b * y - c * z) for a, b, c in axes), (0, 0, 0, 1)], dtype=float
        ).T

    def projection(self, window: Rect, depth: float = _DEPTH) -> Matrix:
        """Return the matrix from view space to clip space, for this part of the picture."""
        near, far = self.distance - depth, self.distance + depth
        x, y, w, h = window.scaled(near / (self.zoom * self.distance))
        return np.asarray(
            matrix44.create_perspective_projection_from_bounds(x, x + w, -y - h, -y, near, far)
        )

    def project(self, points: Iterable[Vec3], at: Point = (0, 0)) -> list[Point]:
        """Return where these points appear on the page when the target appears `at`."""
        (ex, ey, ez), (rx, _, rz), (ux, uy, uz), (bx, by, bz) = _standpoint(self)
        size, (across, down), seen = self.zoom * self.distance, at, []
        for x, y, z in points:
            x, y, z = x - ex, y - ey, z - ez
            by_depth = size / (x * bx + y * by + z * bz)
            seen.append(
                (
                    across - (x * rx + z * rz) * by_depth,
                    down + (x * ux + y * uy + z * uz) * by_depth,
                )
            )
        return seen

    def ray(self, point: Point, at: Point = (0, 0)) -> Ray:
        eye, (rx, _, rz), (ux, uy, uz), (bx, by, bz) = _standpoint(self)
        x, y, z = point[0] - at[0], at[1] - point[1], -self.zoom * self.distance
        length = math.hypot(x, y, z)
        x, y, z = x / length, y / length, z / length
        return Ray(eye, (x * rx + y * ux + z * bx, y * uy + z * by, x * rz + y * uz + z * bz))

    def framing(self, cubes: Iterable[Cube], w: float, h: float, most: float) -> "Camera":
        """Return this camera aimed at the middle of the cubes, and zoomed to fit them in a box."""
        return _framing(self, tuple(cubes), w, h, most)


def box_corners(cubes: Iterable[Cube], headroom: float = 0) -> list[Vec3]:
    """Return the eight corners of the box that holds these cubes."""
    (x0, y0, z0), (x1, y1, z1) = bounds(cubes)
    return list(product((x0, x1 + 1), (y0, y1 + 1 + headroom), (z0, z1 + 1)))


def rotation(axis: Vec3, degrees: float) -> tuple[Vec3, Vec3, Vec3]:
    """Return the rows of an anticlockwise turn, seen from the end that the axis points to."""
    if not degrees:
        return (1, 0, 0), (0, 1, 0), (0, 0, 1)
    length, angle = math.hypot(*axis), math.radians(degrees)
    x, y, z = axis[0] / length, axis[1] / length, axis[2] / length
    sin, cos = math.sin(angle), math.cos(angle)
    rest = 1 - cos
    return (
        (x * x * rest + cos, x * y * rest + z * sin, x * z * rest - y * sin),
        (y * x * rest - z * sin, y * y * rest + cos, y * z * rest + x * sin),
        (z * x * rest + y * sin, z * y * rest - x * sin, z * z * rest + cos),
    )


@lru_cache(maxsize=128)
def _framing(camera: Camera, cubes: tuple[Cube, ...], w: float, h: float, most: float) -> Camera:
    corners = box_corners(cubes)
    x, y, z = ((low + high) / 2 for low, high in zip(corners[0], corners[-1], strict=True))
    aimed = replace(camera, target=(x, y, z), zoom=1)
    across, down = np.abs(aimed.project(corners)).max(axis=0).tolist()
    return replace(aimed, zoom=min(most, w / 2 / across, h / 2 / down))


@lru_cache(maxsize=128)
def _standpoint(camera: Camera) -> Standpoint:
    yaw, pitch = math.radians(camera.yaw), math.radians(camera.pitch)
    sin, cos, rise, run = math.sin(yaw), math.cos(yaw), math.sin(pitch), math.cos(pitch)
    (x, y, z), out = camera.target, camera.distance * run
    eye = x + out * sin, y + camera.distance * rise, z + out * cos
    up, back = (-rise * sin, run, -rise * cos), (run * sin, rise, run * cos)
    return Standpoint(eye, (cos, 0, -sin), up, back)
