"""Computes soft shadows once for a set of cubes, so that a pixel needs only one look-up.

A shadow map with enough taps to look soft costs more than the rest of a frame without a GPU.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from brickparty3d.bricks.cubes import Cube, Cubes, bounds

_FINE = 4  # There are this many samples along a cube's edge.
_MARGIN = 2


class Light(NamedTuple):
    """The lighting in a box around some cubes. Arrays are indexed by z, y and x."""

    origin: Cube
    size: Cube
    sun: NDArray[np.float32]  # This is how much of the lamp's light reaches each place.
    crowding: NDArray[np.float32]  # This is how much of the space near each place is solid.

    def volume(self) -> NDArray[np.uint8]:
        """Return samples by y, z and x. Each holds the sun and the crowding, and those above it.

        Without a GPU, blending the four samples of one such layer is quicker than eight of two.
        """
        layers = (np.stack([self.sun, self.crowding], -1) * 255).astype(np.uint8).swapaxes(0, 1)
        return np.concatenate([layers, np.vstack([layers[1:], layers[-1:]])], axis=-1)

    @property
    def placing(self) -> dict[str, object]:
        """The uniforms that turn a place on the grid into a place in the volume."""
        (x, y, z), (w, _, d) = self.origin, self.size
        return {"light_origin": (x, y + 0.5 / _FINE, z), "light_scale": (1 / w, _FINE, 1 / d)}

    def floor(self) -> NDArray[np.uint8]:
        """Return how dark each place on the table is, from 0 to 255."""
        dark = 0.36 * blurred(1 - self.sun[:, 0], 1) + 0.5 * self.crowding[:, 0]
        return (np.minimum(dark, 1) * 255).astype(np.uint8)


def reach(cubes: Cubes) -> tuple[Cube, Cube]:
    """Return the origin and size of the box that holds these cubes and their shadows."""
    (x0, _, z0), (x1, y1, z1) = bounds(cubes)
    spread = (y1 + 2) // 2 + 2 * _MARGIN
    size = (x1 + 1 - x0 + spread, y1 + 2, z1 + 1 - z0 + spread)
    return (x0 - _MARGIN, 0, z1 + 1 + _MARGIN - size[2]), size


@lru_cache(maxsize=2)
def light_around(cubes: Cubes) -> Light:
    origin, size = reach(cubes)
    coarse = np.zeros(size[::-1], dtype=np.float32)
    coarse[tuple((np.array(cubes) - origin).T[::-1])] = 1
    solid = coarse.repeat(_FINE, 0).repeat(_FINE, 1).repeat(_FINE, 2)
    # The lamp is above the front left corner (SUN in shaders/light.glsl). Each layer down moves
    # the light half a sample right and back, and the averaging softens a shadow as it lengthens.
    sun = np.empty_like(solid)
    layer = np.ones_like(solid[:, 0])
    for y in reversed(range(solid.shape[1])):
        layer[:, 1:] = (layer[:, 1:] + layer[:, :-1]) / 2
        layer[:-1] = (layer[:-1] + layer[1:]) / 2
        layer *= 1 - solid[:, y]
        sun[:, y] = layer
    return Light(origin, size, sun, blurred(solid, 3))


def blurred(values: NDArray[np.float32], passes: int) -> NDArray[np.float32]:
    for axis in range(values.ndim):
        values = values.swapaxes(0, axis).copy()
        for _ in range(passes):
            values[1:-1] = (values[:-2] + values[1:-1] + values[2:]) / 3
        values = values.swapaxes(0, axis)
    return values
