"""Covers a sculpture with few rectangles, which the shaders paint as bevelled, studded plates."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from brickparty3d.bricks.cubes import Cube
from brickparty3d.scene.camera import Matrix
from brickparty3d.scene.items import Paint, Sculpture, Surface

Floats = NDArray[np.float64]

# For each way that a face looks: its normal, and the axes that run across it and up it.
_SIDES = (
    ((0, 1, 0), 0, 2),
    ((0, 0, 1), 0, 1),
    ((0, 0, -1), 0, 1),
    ((1, 0, 0), 2, 1),
    ((-1, 0, 0), 2, 1),
    ((0, -1, 0), 0, 2),
)
_LARGEST, _LARGEST_WATER = (10, 6), (64, 64)
_AXES = (1, 0, 0), (0, 1, 0), (0, 0, 1)


class Plates(NamedTuple):
    """Rectangles, with a row of each array for each."""

    corner: Floats
    across: Floats  # This and `up` are one cube long.
    up: Floats
    normal: Floats
    size: Floats  # This is in cubes, across and up.
    colour: Floats
    surface: Floats  # Only a top can have `Surface.STUDS`.
    rims: Floats  # These say whether it has a sharp edge at its left, right, bottom and top.

    def moved(self, matrix: Matrix) -> "Plates":
        turn = matrix[:3, :3]
        return self._replace(
            corner=self.corner @ turn + matrix[3, :3],
            across=self.across @ turn,
            up=self.up @ turn,
            normal=self.normal @ turn / np.linalg.norm(turn[0]),
        )

    def only(self, chosen: NDArray[np.bool_]) -> "Plates":
        return Plates(*(column[chosen] for column in self))

    def edges(self, shortest: float = 0) -> bytes:
        """Return both ends of each sharp edge that is long enough, in the layout `batch.EDGE`."""
        wide, tall = self.across * self.size[:, :1], self.up * self.size[:, 1:]
        sides = (
            (self.corner, tall, -self.across),
            (self.corner + wide, tall, self.across),
            (self.corner, wide, -self.up),
            (self.corner + tall, wide, self.up),
        )
        rows = []
        for rim, (start, run, outward) in zip(self.rims.T, sides, strict=True):
            # Two plates meet at each edge. A top keeps it, or else the one on its left.
            turning = np.cross(self.normal, outward)[:, 1]
            ours = (rim > 0) & ((self.normal[:, 1] > 0.5) | (turning > 0.01) | (outward[:, 1] < 0))
            ours &= np.linalg.norm(run, axis=1) >= shortest
            normals = self.normal, outward
            rows.append(
                np.hstack([start, start + run, *normals, start + run, start, *normals])[ours]
            )
        return np.vstack(rows).astype("f4").tobytes()


def joined(all_plates: list[Plates]) -> Plates:
    return Plates(*map(np.concatenate, zip(*all_plates, strict=True)))


def plates_of(sculpture: Sculpture, underside: bool) -> Plates:
    """Return the plates of every face that is bare. What never tilts needs no underside."""
    paints, rows = sculpture.paints, []
    for normal, across, up in _SIDES if underside else _SIDES[:-1]:
        (dx, dy, dz), out = normal, 3 - across - up
        layers: dict[int, dict[tuple[int, int], Paint]] = defaultdict(dict)
        for cube, paint in paints.items():
            if (cube[0] + dx, cube[1] + dy, cube[2] + dz) not in paints:
                layers[cube[out]][cube[across], cube[up]] = paint
        for level, faces in layers.items():
            for u, v, w, h, (tint, surface) in _rectangles(faces):
                corner = list(_cube(across, u, up, v, level))
                corner[out] += normal[out] > 0
                beside = (u - 1, v), (u + w, v), (u, v - 1), (u, v + h)
                rims = (_cube(across, a, up, b, level) not in paints for a, b in beside)
                shown = Surface.SMOOTH if surface is Surface.STUDS and dy != 1 else surface
                rows.append(
                    (*corner, *_AXES[across], *_AXES[up], *normal, w, h, *tint[:3], shown, *rims)
                )
    plates = Plates(*np.hsplit(np.array(rows, float), (3, 6, 9, 12, 14, 17, 18)))
    return plates._replace(surface=plates.surface[:, 0])


def _cube(across: int, u: int, up: int, v: int, level: int) -> Cube:
    place = [level] * 3
    place[across], place[up] = u, v
    return place[0], place[1], place[2]


def _rectangles(faces: dict[tuple[int, int], Paint]) -> Iterator[tuple[int, int, int, int, Paint]]:
    """Take the faces away in rectangles of one paint, as wide and then as tall as can be."""
    for v, u in sorted((v, u) for u, v in faces):
        if (paint := faces.get((u, v))) is None:
            continue
        widest, tallest = _LARGEST_WATER if paint.surface is Surface.WATER else _LARGEST
        w = h = 1
        while w < widest and faces.get((u + w, v)) == paint:
            w += 1
        while h < tallest and all(faces.get((u + n, v + h)) == paint for n in range(w)):
            h += 1
        for n in range(w * h):
            del faces[u + n % w, v + n // w]
        yield u, v, w, h, paint
