"""Builds a bevelled mesh for any set of cubes, with a seam round the piece and none inside it."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from brickparty3d.bricks.cubes import FACES, Cubes
from brickparty3d.render.lru_cache import LruCache

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]

BEVEL = 0.07
GAP = 0.008  # This is half the seam between two bricks.
STUD_HEIGHT = 0.19
_STUD_RADIUS = 0.29
_STUD_SIDES = 16
_OCTANTS = np.array(list(product((-1, 1), repeat=3)))


class Mesh(NamedTuple):
    vertices: NDArray[np.float32]  # Each row is a position and a normal.
    triangles: NDArray[np.int32]  # These are indices of vertices, three at a time.
    # Each row is one end of an edge that can be an outline: its position, the other end's, and
    # the normals of the two triangles that meet there.
    edges: NDArray[np.float32]


def skin(cubes: Cubes) -> Mesh:
    """Return the surface of cubes at the origin, without studs."""
    return _skins[cubes]


def _skin(cubes: Cubes) -> Mesh:
    filled, borders = _stretched_cells(cubes)
    cells = np.argwhere(filled) - 1
    points, triangles, first = [], [], 0
    for face in FACES:
        bare = cells[~filled[tuple((cells + 1 + face).T)]]
        corners, indices = _face(face)
        points.append((bare[:, None] + corners).reshape(-1, 3))
        triangles.append(np.add.outer(first + np.arange(len(bare)) * len(corners), indices).ravel())
        first += len(points[-1])
    vertices = _bevelled(np.vstack(points), filled)
    for axis, border in enumerate(borders):
        nearest = np.rint(vertices[:, axis]).astype(int)
        vertices[:, axis] += border[nearest] - nearest
    return _with_edges(vertices, np.concatenate(triangles))


# A card's skin is thirty times a brick's, so the budget is in bytes.
_skins = LruCache(_skin, 3_000_000, lambda mesh: sum(part.nbytes for part in mesh))


@lru_cache(maxsize=128)
def fronts(cubes: Cubes) -> Mesh:
    """Return only the fronts of cubes at the origin, with no bevel."""
    filled, borders = _stretched_cells(cubes)
    cells = np.argwhere(filled[:, :, :-1] & ~filled[:, :, 1:]) - 1
    front = np.array([(0, 0, 1), (0, 1, 1), (1, 0, 1), (1, 1, 1)])
    corners: Ints = (cells[:, None] + front).reshape(-1, 3)
    points = np.column_stack([border[corners[:, axis]] for axis, border in enumerate(borders)])
    vertices = np.hstack([points, np.broadcast_to((0.0, 0.0, 1.0), points.shape)])
    triangles = np.add.outer(4 * np.arange(len(cells)), _grid(2, 2)).ravel()
    return _with_edges(vertices, triangles)


def _stretched_cells(cubes: Cubes) -> tuple[NDArray[np.bool_], list[Ints]]:
    """Merge neighbouring layers that are alike, so that a long bar needs only six faces.

    Return which cells are filled, with an empty layer all round, and their borders on each axis.
    """
    filled = np.zeros(np.max(cubes, axis=0) + 3, dtype=bool)
    filled[tuple((np.array(cubes) + 1).T)] = True
    borders = []
    for axis in range(3):
        others = tuple(other for other in range(3) if other != axis)
        borders.append(np.flatnonzero(np.diff(filled, axis=axis).any(axis=others)))
        filled = filled.take([0, *(borders[-1] + 1)], axis)
    return filled, borders


def _with_edges(vertices: Floats, triangles: Ints) -> Mesh:
    """Find the edges at which a surface bends or ends."""
    following = triangles.reshape(-1, 3)[:, (1, 2, 0)].ravel()
    points = np.ascontiguousarray(vertices[:, :3])
    starts, ends = points.take(triangles, axis=0), points.take(following, axis=0)
    sides = ends - starts
    normals = np.cross(sides[0::3], sides[1::3])
    normals /= np.sqrt(np.einsum("ij,ij->i", normals, normals))[:, None]
    # The two triangles at an edge agree on its middle, which is packed into one number.
    middles = np.rint((starts + ends) * 1000).astype(np.int64) @ (1, 1 << 20, 1 << 40)
    order = np.argsort(middles)
    first = np.flatnonzero(np.diff(middles[order], prepend=-1))
    one, other = order[first], order[np.append(first[1:], len(order)) - 1]
    near, beyond = normals.take(one // 3, axis=0), normals.take(other // 3, axis=0)
    beyond[one == other] *= -1
    bends = np.einsum("ij,ij->i", near, beyond) < 0.999
    start, end, near, beyond = starts[one[bends]], ends[one[bends]], near[bends], beyond[bends]
    both_ends = np.hstack([start, end, near, beyond, end, start, near, beyond], dtype="f4")
    return Mesh(vertices.astype("f4"), triangles.astype("i4"), both_ends.reshape(-1, 12))


def _bevelled(points: Floats, filled: NDArray[np.bool_]) -> Floats:
    """Pull edges and corners in. The offset depends on the point alone, so faces always meet."""
    strides = filled.shape[1] * filled.shape[2], filled.shape[2], 1
    low, high = ((points + 1 + way * BEVEL / 2).astype(int) * strides for way in (-1, 1))
    around = low.sum(axis=1, keepdims=True) + (high - low).astype(float) @ (_OCTANTS.T > 0)
    solid = filled.ravel().take(around.astype(int)).astype(float)
    outward = np.sign(-solid @ _OCTANTS)
    length = np.maximum(np.linalg.norm(outward, axis=1, keepdims=True), 1)
    convex = solid.sum(axis=1, keepdims=True) < 4
    inset = GAP + convex * BEVEL * (1 - 1 / length)
    return np.hstack([points - outward * inset, outward / length])


@cache
def _face(normal: tuple[int, int, int]) -> tuple[Floats, Ints]:
    """Return the points and triangles of one face of the unit cube: a flat middle with a rim."""
    axis = int(np.abs(normal).argmax())
    steps = (0, BEVEL, 1 - BEVEL, 1)
    points = np.array([(max(normal[axis], 0), u, v) for u in steps for v in steps])
    triangles = _grid(4, 4)
    return np.roll(points, axis, axis=1), triangles if normal[axis] > 0 else triangles[::-1]


@cache
def stud() -> Mesh:
    """Return the stud on top of the cube at the origin."""
    radius, foot, top, rim = _STUD_RADIUS, 1 - GAP, 1 + STUD_HEIGHT, 0.04
    profile = [(radius, foot, 1, 0), (radius, top - rim, 1, 0.1), (radius - rim, top, 0, 1)]
    return _lathed(profile, _STUD_SIDES)


@cache
def plain_stud() -> Mesh:
    """Return a stud with a quarter of the triangles, for cubes that are drawn small."""
    profile = [(_STUD_RADIUS + 0.02, 1 - GAP, 1, -0.2), (_STUD_RADIUS, 1 + STUD_HEIGHT, 0.2, 1)]
    return _lathed(profile, 7)


@cache
def crisp_stud() -> Mesh:
    """Return a stud with a flat lid and no bevel, for cubes that are many but may be seen close."""
    radius, top, sides = _STUD_RADIUS, 1 + STUD_HEIGHT, 11
    wall = [(radius, 1 - GAP, 1, -0.5), (radius, top - 0.001, 1, 0.35)]
    stud = _lathed([*wall, (radius - 0.001, top, 0.18, 1)], sides)
    # The ring between the wall and the lid is too thin to see. It only parts their normals.
    return stud._replace(triangles=np.delete(stud.triangles, np.s_[6 * sides : 12 * sides]))


def _lathed(profile: Sequence[tuple[float, float, float, float]], sides: int) -> Mesh:
    """Join rings, each a radius, a height and its normal out and up, and put a lid on the last."""
    angles = np.linspace(0, 2 * np.pi, sides + 1)
    vertices = [
        (0.5 + r * cos, y, 0.5 + r * sin, out * cos, up, out * sin)
        for r, y, out, up in profile
        for cos, sin in zip(np.cos(angles), np.sin(angles), strict=True)
    ]
    lid = (len(profile) - 1) * len(angles)
    fan = [(lid, lid + i + 1, lid + i) for i in range(1, sides - 1)]
    wall = _grid(len(profile), len(angles))
    return _with_edges(np.array(vertices), np.concatenate([wall, np.ravel(fan)]))


def _grid(rows: int, columns: int) -> Ints:
    corners = [r * columns + c for r in range(rows - 1) for c in range(columns - 1)]
    return np.add.outer(corners, (0, columns, columns + 1, 0, columns + 1, 1)).ravel()
