"""Joins pieces of one material into one mesh, so that a whole structure takes one draw call."""

from typing import NamedTuple

import numpy as np
from msgspec import Struct

from brickparty3d.bricks.cubes import Cube, Cubes, at_origin, bounds
from brickparty3d.render.mesh import Mesh, fronts, plain_stud, skin, stud
from brickparty3d.scene.items import Material, Stamp, Tint

VERTEX = "3f 3f 4f 3f 1f", "in_position", "in_normal", "in_tint", "in_corner", "in_mark"
EDGE = "3f 3f 3f 3f", "in_position", "in_other_end", "in_normal", "in_other_normal"
_STUDS = {Material.PLASTIC: stud, Material.BRIX: stud, Material.FIGURE: plain_stud}


class Part(NamedTuple):
    """What the mesh holds of a piece. Its pose is left out, so that it can move for free."""

    cubes: Cubes
    tint: Tint
    mark: Stamp


class Batch(Struct, frozen=True, cache_hash=True):
    parts: tuple[Part, ...]
    finish: Material

    def triangles(self) -> tuple[bytes, bytes]:
        """Return the vertices, laid out as VERTEX says, and the indices of the triangles."""
        blocks, indices, first = [], [], 0
        for part, mesh, places in self._placed():
            block = np.empty((len(places), len(mesh.vertices), 14), "f4")
            block[..., :6] = mesh.vertices
            block[..., :3] += np.array(places)[:, None]
            block[..., 6:] = *part.tint, *bounds(part.cubes)[0], part.mark
            starts = first + np.arange(len(places)) * len(mesh.vertices)
            blocks.append(block.tobytes())
            indices.append(np.add.outer(starts, mesh.triangles).astype("u4").tobytes())
            first += len(places) * len(mesh.vertices)
        return b"".join(blocks), b"".join(indices)

    def edges(self) -> bytes:
        """Return both ends of every edge that can be an outline, laid out as EDGE says."""
        blocks = []
        for _, mesh, places in self._placed():
            shifts = np.array([(*place, *place, 0, 0, 0, 0, 0, 0) for place in places])
            blocks.append((shifts[:, None] + mesh.edges).astype("f4").tobytes())
        return b"".join(blocks)

    def _placed(self) -> list[tuple[Part, Mesh, list[Cube]]]:
        """Return each mesh with the places where it goes. Covered studs are left out."""
        filled = {cube for part in self.parts for cube in part.cubes}
        placed = []
        for part in self.parts:
            bare = [(x, y, z) for x, y, z in part.cubes if (x, y + 1, z) not in filled]
            if bare and self.finish in _STUDS:
                placed.append((part, _STUDS[self.finish](), bare))
            surface = fronts if self.finish is Material.PRINT else skin
            placed.append((part, surface(at_origin(part.cubes)), [bounds(part.cubes)[0]]))
        return placed
