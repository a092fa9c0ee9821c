"""Joins pieces of one material into one mesh, so that a whole structure takes one draw call."""

from functools import lru_cache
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
        for part, mesh, places in _placed(self):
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
        for _, mesh, places in _placed(self):
            shifts = np.array([(*place, *place, 0, 0, 0, 0, 0, 0) for place in places])
            blocks.append((shifts.astype("f4")[:, None] + mesh.edges).tobytes())
        return b"".join(blocks)


@lru_cache(maxsize=16)  # A batch's edges are wanted soon after its triangles.
def _placed(batch: Batch) -> list[tuple[Part, Mesh, list[Cube]]]:
    """Return each mesh with the places where it goes. Covered studs are left out."""
    filled = {cube for part in batch.parts for cube in part.cubes}
    surface, placed = fronts if batch.finish is Material.PRINT else skin, []
    for part in batch.parts:
        bare = [(x, y, z) for x, y, z in part.cubes if (x, y + 1, z) not in filled]
        if bare and batch.finish in _STUDS:
            placed.append((part, _STUDS[batch.finish](), bare))
        placed.append((part, surface(at_origin(part.cubes)), [bounds(part.cubes)[0]]))
    return placed
