"""Turns plates into triangles, laid out as shaders/plate.vert reads them."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from brickparty3d.render.diorama.lightmap import TEXELS
from brickparty3d.render.diorama.plates import Floats, Plates
from brickparty3d.render.mesh import crisp_stud
from brickparty3d.scene.items import Surface

VERTEX = (
    "3f 3f 3f 3f 4f 2f 4f",
    *("in_position", "in_normal", "in_across", "in_up", "in_place", "in_texel", "in_paint"),
)
_CORNERS = np.array([(0, 0), (1, 0), (0, 1), (1, 1)])
_OVERLAP = 0.004  # Plates overlap by this much, or the sky would sparkle between them.
_NO_RIM = 50.5, 50.5, 101, 101  # This is the middle of a cube, far from the rim of its plate.


class Triangles(NamedTuple):
    vertices: Floats
    indices: NDArray[np.int64]

    def plus(self, other: "Triangles") -> "Triangles":
        indices = np.concatenate([self.indices, other.indices + len(self.vertices)])
        return Triangles(np.vstack([self.vertices, other.vertices]), indices)


def faces(plates: Plates, texels: Floats) -> Triangles:
    """Return two triangles for each plate. `texels` says where its light is in the lightmap."""
    local = _CORNERS * plates.size[:, None]
    spread = local + (2 * _CORNERS - 1) * _OVERLAP
    block = np.empty((len(local), 4, 22))
    block[..., 0:3] = plates.corner[:, None] + spread[..., :1] * plates.across[:, None]
    block[..., 0:3] += spread[..., 1:] * plates.up[:, None]
    block[..., 3:12] = np.hstack([plates.normal, plates.across, plates.up])[:, None]
    block[..., 12:14], block[..., 14:16] = local, plates.size[:, None]
    block[..., 16:18] = texels[:, None] + 0.5 + local * TEXELS
    block[..., 18:22] = _paints(plates)[:, None]
    anticlockwise = (np.cross(plates.across, plates.up) * plates.normal).sum(axis=1) > 0
    # The picture is drawn top row first, which mirrors it, so fronts wind clockwise.
    order = np.where(anticlockwise[:, None], (0, 2, 1, 1, 2, 3), (0, 1, 2, 1, 3, 2))
    return Triangles(block.reshape(-1, 22), (order + 4 * np.arange(len(local))[:, None]).ravel())


def studs(plates: Plates, texels: Floats) -> Triangles:
    """Return a stud of real triangles for each cube of the plates that have studs."""
    stud = crisp_stud()
    cells = [
        (index, u + 0.5, v + 0.5)
        for index in np.flatnonzero(plates.surface == Surface.STUDS).tolist()
        for u, v in np.ndindex(*plates.size[index].astype(int))
    ]
    table = np.array(cells).reshape(-1, 3)
    owner, local = table[:, 0].astype(int), table[:, 1:]
    across, up = plates.across[owner], plates.up[owner]
    rise = plates.normal[owner] * np.linalg.norm(across, axis=1, keepdims=True)
    axes = np.stack([across, rise, up], axis=1)
    middles = plates.corner[owner] + local[:, :1] * across + local[:, 1:] * up
    block = np.empty((len(owner), len(stud.vertices), 22))
    block[..., 0:3] = middles[:, None] + (stud.vertices[:, :3] - (0.5, 1, 0.5)) @ axes
    block[..., 3:6] = stud.vertices[:, 3:] @ axes
    block[..., 6:12] = np.hstack([across, up])[:, None]
    block[..., 12:16] = _NO_RIM
    block[..., 16:18] = (texels[owner] + 0.5 + local * TEXELS)[:, None]
    block[..., 18:22] = _paints(plates)[owner, None]
    block[..., 21] = Surface.SMOOTH
    starts = np.arange(len(owner)) * len(stud.vertices)
    return Triangles(block.reshape(-1, 22), np.add.outer(starts, stud.triangles[::-1]).ravel())


def _paints(plates: Plates) -> Floats:
    """Return each plate's colour and surface. No two plates are quite the same shade."""
    chance = np.sin(plates.corner @ (12.9, 78.2, 37.7)) * 437.5 % 1 - 0.5
    shade = 1 + 0.05 * chance * (plates.surface != Surface.WATER)
    return np.column_stack([plates.colour * shade[:, None], plates.surface])
