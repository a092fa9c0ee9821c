"""Draws a small picture of one brick in one orientation, for the ring and the toolbar."""

from functools import lru_cache

from brickparty3d.bricks.brick import Brick
from brickparty3d.bricks.cubes import Cubes, at_origin
from brickparty3d.scene.camera import Camera
from brickparty3d.scene.items import Model, Piece, Shot
from brickparty3d.scene.orbit_camera import View
from brickparty3d.scene.paints import brick_piece
from brickparty3d.scene.rect import Rect

_PITCH = 32  # From here a flat brick and a standing one look clearly different.


@lru_cache(maxsize=64)
def brick_thumbnail(
    brick: Brick,
    cubes: Cubes,
    colourful: bool,
    angles: tuple[float, float],
    room: Rect,
    opacity: float = 1,
) -> Model:
    """Return a brick as seen from the side of the table that a camera with these angles is on."""
    yaw = View.SOLID.yaw + 90 * round((angles[0] - View.WALL.yaw) / 90)
    piece = brick_piece(brick, at_origin(cubes), colourful)
    shot = _shot(piece, yaw % 360, round(room.w), round(room.h))
    return Model(shot, room.centre, opacity=opacity)


@lru_cache(maxsize=128)
def _shot(piece: Piece, yaw: float, w: float, h: float) -> Shot:
    camera = Camera((0, 0, 0), yaw, _PITCH).framing(piece.cubes, w, h, most=min(w, h) / 2.4)
    return Shot(camera, (piece,))
