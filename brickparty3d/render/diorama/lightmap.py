"""Works out the light on every plate of a land once, so that a pixel needs one look-up."""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from brickparty3d.render.diorama.plates import Floats, Plates
from brickparty3d.render.light import blurred
from brickparty3d.scene.items import Land, Placed, Surface

Singles = NDArray[np.float32]
Volume = NDArray[np.uint8]  # It has a million samples or more, so each is small.

TEXELS = 3  # There are this many along a cube's edge, in the map and in the volume.
BRIGHTEST = 1.5  # A full texel stands for this much light, as in shaders/plate.vert.
_SLANT = 0.8, 0.3  # Sunlight goes this far right and back as it falls by one.
SUN = tuple(part / math.hypot(*_SLANT, 1) for part in (-_SLANT[0], 1, _SLANT[1]))
_WIDTH = 512
_MARGIN = 2
_LAMP_POWER = 90
_BLURS = 3
_NEAREST = 27**_BLURS  # This is the nearness deep inside something.


class Lightmap(NamedTuple):
    # Red, green and blue are the light of the sky and of lamps. Alpha is the share of the sun.
    texels: NDArray[np.uint8]
    corners: Floats  # The texels of each plate start at this column and row.


def lightmap(land: Land, plates: Plates) -> Lightmap:
    counts = (plates.size * TEXELS + 1).astype(int)
    corners, height = _shelved(counts)
    areas = counts.prod(axis=1)
    owner = np.repeat(np.arange(len(areas)), areas)
    row, column = np.divmod(
        np.arange(len(owner)) - (areas.cumsum() - areas)[owner], counts[owner, 0]
    )
    things = (*land.scenery, *land.standing)
    solid, origin = _solid(land, things)
    start = plates.corner + 0.3 * plates.normal - origin
    points = _by_axis(start, owner)
    points += _by_axis(plates.across / TEXELS, owner) * column.astype(np.float32)
    points += _by_axis(plates.up / TEXELS, owner) * row.astype(np.float32)

    sampler = _Sampler(points * TEXELS, solid.shape)
    sun = sampler.blend(_sunlight(solid))
    crowding = np.maximum(sampler.blend(_nearness(solid)) / _NEAREST - 0.27, 0)
    # Water is paler by the shore, where anything else is darker in a corner.
    paling = np.where(plates.surface == Surface.WATER, 1.1, -1.15).astype(np.float32)
    light = np.outer(np.array(land.sky.shade[:3], np.float32), 1 + crowding * paling[owner])
    if lamps := _lamps(land, things):
        darkness = max(0.15, 1.25 - sum(land.sky.shade[:3]) / 2)
        light += darkness * 1.5 * _lamplight(lamps, origin, solid.shape, points)

    texels = np.zeros((height * _WIDTH, 4), np.uint8)
    places = (corners @ (1, _WIDTH))[owner] + row * _WIDTH + column
    for channel, values in enumerate((*(light * (255 / BRIGHTEST)), sun)):
        texels[places, channel] = values.clip(0, 255)
    return Lightmap(texels.reshape(height, _WIDTH, 4), corners.astype(float))


def _by_axis(vectors: Floats, owner: NDArray[np.int64]) -> Singles:
    """Return the vector of each texel's plate, with a row for each axis."""
    return vectors.T.astype(np.float32).take(owner, axis=1)


def _shelved(sizes: NDArray[np.int64]) -> tuple[NDArray[np.int64], int]:
    """Pack rectangles in rows, tallest first. Return their corners, and the height of them all."""
    corners, x, y, bottom = np.zeros_like(sizes), 0, 0, 0
    order = np.argsort(-sizes[:, 1], kind="stable")
    for index, (w, h) in zip(order.tolist(), sizes[order].tolist(), strict=True):
        if x + w > _WIDTH:
            x, y = 0, bottom
        corners[index] = x, y
        x, bottom = x + w, max(bottom, y + h)
    return corners, bottom


def _solid(land: Land, things: tuple[Placed, ...]) -> tuple[Volume, Floats]:
    """Return which samples, by x, y and z, are inside something, and where the first one is."""
    ground = np.array(list(land.ground.paints))
    inside = list(map(_points_inside, things))
    low = np.floor(np.min([each.min(axis=0) for each in (ground, *inside)], axis=0)) - _MARGIN
    high = np.ceil(np.max([each.max(axis=0) for each in (ground + 1, *inside)], axis=0)) + _MARGIN
    coarse = np.zeros((high - low).astype(int), np.uint8)
    coarse[tuple((ground - low).astype(int).T)] = 1
    solid = coarse.repeat(TEXELS, 2).repeat(TEXELS, 1).repeat(TEXELS, 0)
    for points in inside:
        solid[tuple(((points - low) * TEXELS).astype(int).T)] = 1
    return solid, low


def _points_inside(thing: Placed) -> Floats:
    matrix = thing.pose.matrix
    count = math.ceil(TEXELS * float(np.linalg.norm(matrix[0, :3]))) + 1
    offsets = (np.indices((count,) * 3).reshape(3, -1).T + 0.5) / count
    corners = np.array(list(thing.sculpture.paints)) @ matrix[:3, :3] + matrix[3, :3]
    # NumPy is many times quicker along long rows, so each axis gets one.
    by_axis = corners.T[:, :, None] + (offsets @ matrix[:3, :3]).T[:, None]
    return np.ascontiguousarray(by_axis.reshape(3, -1)).T


def _sunlight(solid: Volume) -> Volume:
    """Sweep the light down. Mixing neighbours both slants it and softens a long shadow."""
    sun, layer = np.empty_like(solid), np.full(solid[:, 0].shape, 255.5, np.float32)
    for y in reversed(range(solid.shape[1])):
        layer[1:] += _SLANT[0] * (layer[:-1] - layer[1:])
        layer[:, :-1] += _SLANT[1] * (layer[:, 1:] - layer[:, :-1])
        sun[:, y] = layer
        layer *= 1 - solid[:, y]
    return sun


def _nearness(solid: Volume) -> NDArray[np.uint16]:
    """Blur the solid by sums of whole numbers. Its empty margin keeps the rows apart."""
    near, before = solid.ravel().astype(np.uint16), np.empty(solid.size, np.uint16)
    for stride in _strides(solid.shape) * _BLURS:
        before[:] = near
        near[stride:] += before[:-stride]
        near[:-stride] += before[stride:]
    return near


def _strides(shape: tuple[int, ...]) -> tuple[int, int, int]:
    return shape[1] * shape[2], shape[2], 1


def _lamps(land: Land, things: tuple[Placed, ...]) -> list[tuple[float, ...]]:
    """Return the place and the colour of all that shines."""
    lamps: list[tuple[float, ...]] = [(*at, *tint[:3]) for at, tint in land.lamps]
    for sculpture, pose, _ in (Placed(land.ground), *things):
        for (x, y, z), paint in sculpture.paints.items():
            if paint.surface is Surface.GLOW:
                at = np.array((x + 0.5, y + 0.5, z + 0.5, 1)) @ pose.matrix
                lamps.append((*at[:3], *paint.tint[:3]))
    return lamps


def _lamplight(
    lamps: list[tuple[float, ...]], origin: Floats, shape: tuple[int, ...], points: Singles
) -> Singles:
    table, size = np.array(lamps), np.array(shape) // TEXELS
    cells = tuple((table[:, :3] - origin).astype(int).clip(1, size - 2).T)
    sampler, channels = _Sampler(points, tuple(size.tolist())), []
    for strengths in table[:, 3:].T:
        volume = np.zeros(size, np.float32)
        np.add.at(volume, cells, strengths)
        channels.append(sampler.blend(blurred(volume, 5)))
    light = np.array(channels) * _LAMP_POWER
    # Many lamps together are no brighter than a few, and keep their colour.
    return np.asarray(light / (1 + light.max(axis=0)))


class _Sampler:
    """Reads volumes of one shape at some points, which have a row for each axis."""

    def __init__(self, points: Singles, shape: tuple[int, ...]) -> None:
        places = (points - 0.5).clip(0, np.array(shape, np.float32)[:, None] - 1.001)
        first, self._strides = np.floor(places), _strides(shape)
        self._shares = places - first
        self._starts = np.ravel_multi_index(tuple(first.astype(np.int32)), shape)

    def blend(self, volume: NDArray[Any]) -> Singles:
        """Blend the eight samples round each point."""
        return self._blended(volume.ravel(), 0)

    def _blended(self, samples: NDArray[Any], axis: int) -> Singles:
        if axis == len(self._strides):
            return np.asarray(samples.take(self._starts), np.float32)
        low = self._blended(samples, axis + 1)
        high = self._blended(samples[self._strides[axis] :], axis + 1)
        return np.asarray(low + (high - low) * self._shares[axis])
