"""Builds a bevelled mesh for any set of cubes, with a seam round the piece and none inside it."""

from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from brickparty3d.bricks.cubes import FACES, Cubes

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]

BEVEL = 0.07
GAP = 0.008  # This is half the seam between two bricks.
STUD_HEIGHT = 0.19
_STUD_RADIUS = 0.29
_STUD_SIDES = 16
_OCTANTS = np.array(list(product((-1, 1), repeat=3)))


def build_mesh(cubes: Cubes, studs: bool) -> tuple[bytes, bytes]:
    """Return vertices (position and normal) and triangle indices for cubes at the origin."""
    cells = np.array(cubes)
    filled = np.zeros(cells.max(axis=0) + 3, dtype=bool)
    filled[tuple((cells + 1).T)] = True
    parts = []
    for face in FACES:
        bare = cells[~filled[tuple((cells + 1 + face).T)]]
        points, triangles = _face(face)
        parts.append((_bevelled((bare[:, None] + points).reshape(-1, 3), filled), triangles, bare))
        if studs and face == (0, 1, 0):
            vertices, triangles = _stud()
            at = np.hstack([bare, np.zeros_like(bare)])
            parts.append(((at[:, None] + vertices).reshape(-1, 6), triangles, bare))
    indices, first = [], 0
    for vertices, triangles, copies in parts:
        starts = first + np.arange(len(copies)) * (len(vertices) // len(copies))
        indices.append((starts[:, None] + triangles).ravel())
        first += len(vertices)
    return (
        np.vstack([part[0] for part in parts]).astype("f4").tobytes(),
        np.concatenate(indices).astype("u4").tobytes(),
    )


def _bevelled(points: Floats, filled: NDArray[np.bool_]) -> Floats:
    """Pull edges and corners in. The offset depends on the point alone, so faces always meet."""
    around = np.floor(points[:, None] + _OCTANTS * BEVEL / 2).astype(int) + 1
    solid = filled[around[..., 0], around[..., 1], around[..., 2]].astype(int)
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
def _stud() -> tuple[Floats, Ints]:
    radius, top, rim = _STUD_RADIUS, 1 + STUD_HEIGHT, 0.04
    # Each ring has a radius, a height, and how far its normal points out and up.
    profile = [(radius, 0.98, 1, 0), (radius, top - rim, 1, 0.1), (radius - rim, top, 0, 1)]
    angles = np.linspace(0, 2 * np.pi, _STUD_SIDES + 1)
    vertices = [
        (0.5 + r * cos, y, 0.5 + r * sin, out * cos, up, out * sin)
        for r, y, out, up in profile
        for cos, sin in zip(np.cos(angles), np.sin(angles), strict=True)
    ]
    lid = 2 * len(angles)
    fan = [(lid, lid + i + 1, lid + i) for i in range(1, _STUD_SIDES - 1)]
    return np.array(vertices), np.concatenate([_grid(3, len(angles)), np.ravel(fan)])


def _grid(rows: int, columns: int) -> Ints:
    corners = [r * columns + c for r in range(rows - 1) for c in range(columns - 1)]
    return np.add.outer(corners, (0, columns, columns + 1, 0, columns + 1, 1)).ravel()
