"""Works out the light on every plate of a land once, so that a pixel needs one look-up."""

import math
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from brickparty3d.render.diorama.plates import Floats, Plates
from brickparty3d.render.light import blurred
from brickparty3d.scene.items import Land, Placed, Surface

Volume = NDArray[np.float32]

TEXELS = 3  # There are this many along a cube's edge, in the map and in the volume.
BRIGHTEST = 1.5  # A full texel stands for this much light, as in shaders/plate.vert.
_SLANT = 0.8, 0.3  # Sunlight goes this far right and back as it falls by one.
SUN = tuple(part / math.hypot(*_SLANT, 1) for part in (-_SLANT[0], 1, _SLANT[1]))
_WIDTH = 512
_MARGIN = 2
_LAMP_POWER = 90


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
    points = plates.corner[owner] + 0.3 * plates.normal[owner]
    points += (column[:, None] * plates.across[owner] + row[:, None] * plates.up[owner]) / TEXELS

    things = (*land.scenery, *land.standing)
    solid, origin = _solid(land, things)
    points -= origin
    sun = _sampled(_sunlight(solid), points * TEXELS)
    crowding = np.maximum(_sampled(blurred(solid, 3), points * TEXELS) - 0.27, 0)
    # Water is paler by the shore, where anything else is darker in a corner.
    openness = 1 + crowding * np.where(plates.surface[owner] == Surface.WATER, 1.1, -1.15)
    light = openness[:, None] * land.sky.shade[:3]
    if lamps := _lamps(land, things):
        darkness = max(0.15, 1.25 - sum(land.sky.shade[:3]) / 2)
        light += darkness * 1.5 * _lamplight(lamps, origin, solid.shape, points)

    texels = np.zeros((height, _WIDTH, 4), np.uint8)
    values = np.column_stack([light / BRIGHTEST, sun]).clip(0, 1) * 255
    texels[corners[owner, 1] + row, corners[owner, 0] + column] = values
    return Lightmap(texels, corners.astype(float))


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
    inside = np.vstack([ground[:1], *map(_points_inside, things)])
    low = np.floor(np.minimum(ground.min(axis=0), inside.min(axis=0))) - _MARGIN
    high = np.ceil(np.maximum(ground.max(axis=0) + 1, inside.max(axis=0))) + _MARGIN
    coarse = np.zeros((high - low).astype(int), np.float32)
    coarse[tuple((ground - low).astype(int).T)] = 1
    solid = coarse.repeat(TEXELS, 0).repeat(TEXELS, 1).repeat(TEXELS, 2)
    solid[tuple(((inside - low) * TEXELS).astype(int).T)] = 1
    return solid, low


def _points_inside(thing: Placed) -> Floats:
    matrix = thing.pose.matrix
    count = math.ceil(TEXELS * float(np.linalg.norm(matrix[0, :3]))) + 1
    offsets = (np.indices((count,) * 3).reshape(3, -1).T + 0.5) / count
    points = (np.array(list(thing.sculpture.paints))[:, None] + offsets).reshape(-1, 3)
    return np.asarray(points @ matrix[:3, :3] + matrix[3, :3])


def _sunlight(solid: Volume) -> Volume:
    """Sweep the light down. Mixing neighbours both slants it and softens a long shadow."""
    sun, layer = np.empty_like(solid), np.ones_like(solid[:, 0])
    for y in reversed(range(solid.shape[1])):
        layer[1:] += _SLANT[0] * (layer[:-1] - layer[1:])
        layer[:, :-1] += _SLANT[1] * (layer[:, 1:] - layer[:, :-1])
        sun[:, y] = layer
        layer *= 1 - solid[:, y]
    return sun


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
    lamps: list[tuple[float, ...]], origin: Floats, shape: tuple[int, ...], points: Floats
) -> Floats:
    table, size = np.array(lamps), np.array(shape) // TEXELS
    cells = tuple((table[:, :3] - origin).astype(int).clip(1, size - 2).T)
    channels = []
    for strengths in table[:, 3:].T:
        volume = np.zeros(size, np.float32)
        np.add.at(volume, cells, strengths)
        channels.append(_sampled(blurred(volume, 5), points))
    light = np.column_stack(channels) * _LAMP_POWER
    # Many lamps together are no brighter than a few, and keep their colour.
    return np.asarray(light / (1 + light.max(axis=1, keepdims=True)))


def _sampled(volume: Volume, points: Floats) -> Floats:
    """Blend the eight samples round each point."""
    places = (points - 0.5).clip(0, np.array(volume.shape) - 1.001).astype(np.float32)
    first = places.astype(int)
    shares = (places - first).T
    strides = np.array((volume.shape[1] * volume.shape[2], volume.shape[2], 1))
    flat, starts = np.ascontiguousarray(volume).ravel(), first @ strides
    values = [flat[starts + step @ strides] for step in product((0, 1), repeat=3)]
    for share in shares[::-1]:
        values = [a + (b - a) * share for a, b in zip(values[::2], values[1::2], strict=True)]
    return np.asarray(values[0], float)
