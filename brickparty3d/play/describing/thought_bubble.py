"""Draws the shape that the computer builder has in mind, in a cloud."""

from functools import lru_cache

from brickparty3d.bricks.cubes import extent, ordered
from brickparty3d.protocol.chat import Thought
from brickparty3d.scene.camera import Camera
from brickparty3d.scene.items import Box, Material, Model, Piece, Shot
from brickparty3d.scene.paints import PAPER, PLASTICS, faded, tint
from brickparty3d.scene.rect import Point, Rect
from brickparty3d.ui import theme
from brickparty3d.ui.page import Page, cached_drawing
from brickparty3d.ui.widgets.surfaces import disc

# Each puff has its centre as shares of the cloud's width and height, and its size as one of that.
_PUFFS = (
    (0.2, 0.3, 0.46), (0.42, 0.23, 0.46), (0.64, 0.22, 0.42), (0.81, 0.34, 0.44),
    (0.83, 0.64, 0.42), (0.66, 0.77, 0.46), (0.42, 0.79, 0.42), (0.19, 0.66, 0.46),
)  # fmt: skip
_TRAIL = (0.42, 0.11), (0.8, 0.07)  # Each has its share of the way to the thinker, and its size.
_LABELS = {colour.value: paint for colour, paint in PLASTICS.items()} | {
    "orange": tint(0xF28A24),
    "purple": tint(0x9259C8),
    "pink": tint(0xF08CB4),
}


@cached_drawing
def cloud(page: Page, rect: Rect, thinker: Point) -> Rect:
    """Draw a cloud with a trail towards its thinker, and return the room inside it."""
    (x, y), (to_x, to_y) = rect.at(0.42, 0.98), thinker
    puffs = [(rect.at(across, down), size * rect.h) for across, down, size in _PUFFS]
    puffs += [((x + (to_x - x) * t, y + (to_y - y) * t), size * rect.h) for t, size in _TRAIL]
    for centre, size in puffs:
        shadow = Rect.around(centre, size, size).moved(0, 4)
        page.add(Box(shadow, faded(theme.SHADE, 0.18), size, blur=6))
    page.add(Box(rect.inset(rect.w * 0.08, rect.h * 0.2), theme.WHITE, rect.h / 8))
    for centre, size in puffs:
        disc(page, centre, size, theme.WHITE)
    return rect.inset(rect.w * 0.14, rect.h * 0.15)


def draw_thought(page: Page, room: Rect, thought: Thought, yaw: float) -> None:
    page.add(Model(_shot(thought, room.w, room.h, yaw), room.centre))


def angles(thought: Thought) -> tuple[float, float]:
    """Return the yaw and the pitch for a shape: a wall from the front, a solid from a corner."""
    return (26, 32) if thought.cubes and extent(thought.cubes)[2] > 1 else (10, 20)


@lru_cache(maxsize=16)
def _shot(thought: Thought, w: float, h: float, turned_by: float) -> Shot:
    yaw, pitch = angles(thought)
    camera = Camera((0, 0, 0), yaw + turned_by, pitch).framing(thought.cubes, w, h, most=h / 3)
    paints = {cube: _LABELS.get(word, PAPER) for word, cubes in thought.labels for cube in cubes}
    pieces = (
        Piece(
            ordered(c for c in thought.cubes if paints.get(c, PAPER) == paint),
            paint,
            Material.PAPER,
        )
        for paint in sorted({paints.get(cube, PAPER) for cube in thought.cubes})
    )
    return Shot(camera, tuple(pieces), thought.cubes)
