"""Fits a whole diorama, or one of its residents, into a part of the page."""

from functools import lru_cache

import numpy as np
from msgspec.structs import replace

from brickparty3d.scene.camera import Camera, Matrix, Vec3
from brickparty3d.scene.diorama.reader import Layout
from brickparty3d.scene.diorama.resident import Resident
from brickparty3d.scene.rect import Rect

YAW, PITCH = 14.0, 31.0
_DISTANCE = 120
_WAYS = np.array([(np.cos(turn), np.sin(turn)) for turn in np.linspace(0, 2 * np.pi, 32)])


@lru_cache(maxsize=2)
def whole_view(layout: Layout, w: float, h: float) -> Camera:
    """Return the camera that shows all of a diorama from the front, in a box round its target."""
    points = _outermost(layout)
    x, y, z = (np.min(points, axis=0) + np.max(points, axis=0)).tolist()
    camera = Camera((x / 2, y / 2, z / 2), YAW, PITCH, 1, _DISTANCE)
    seen = Rect.holding(camera.project(points))
    # Only the target's height is moved, so that the diorama still turns about its middle.
    camera = replace(
        camera, target=(x / 2, y / 2 - seen.centre[1] / camera.standpoint.up[1], z / 2)
    )
    across, down = np.abs(camera.project(points)).max(axis=0).tolist()
    return replace(camera, zoom=min(w / 2 / across, h / 2 / down))


def close_view(whole: Camera, resident: Resident, seconds: float, h: float) -> Camera:
    """Return a camera that looks closely at a resident, with room for its trick."""
    x, y, z = resident.place(seconds)
    tall, size = resident.top * resident.scale, max(resident.size) * resident.scale
    zoom = min(max(h / (size + 8), 1.4 * whole.zoom), 3.2 * whole.zoom)
    return replace(whole, target=(x, y + tall / 2 + 0.5, z), zoom=zoom)


def _outermost(layout: Layout) -> list[Vec3]:
    """Return points on the rim of the ground, and on top of all that stands on it."""
    cells: Matrix = np.array(list(layout.levels), float)
    rim = cells[(cells @ _WAYS.T).argmax(axis=0)] + 0.5 + 0.7 * _WAYS
    bottom = min(y for _, y, _ in layout.ground.paints)
    points: list[Vec3] = [(x, bottom, z) for x, z in rim.tolist()]
    points += ((x + 0.5, level, z + 0.5) for (x, z), level in layout.levels.items())
    for each in (*layout.scenery, *layout.cards.values()):
        x, y, z = each.home
        points.append((x, y + each.top * each.scale + 0.5, z))
    return points
