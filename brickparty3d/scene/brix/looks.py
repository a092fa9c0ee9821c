"""Defines the colours of Brix bricks, and converts walls to pieces that can be drawn."""

from msgspec.structs import replace

from brickparty3d.bricks.brix.moves import FACES
from brickparty3d.bricks.brix.wall import Wall, WallBrick, filled
from brickparty3d.bricks.cubes import Cubes, ordered
from brickparty3d.scene.camera import Camera
from brickparty3d.scene.items import Material, Piece, Pose, Shot, Stamp
from brickparty3d.scene.paints import AT_REST, crossed, tint

# These must match the colours in shaders/brix.frag.
ORANGE, BLUE = tint(0xFF7512), tint(0x2F86F0)
X_INK, O_INK = tint(0xFFF8EA), tint(0x15142B)

FACE_MARKS = dict(
    zip(FACES, (Stamp.ORANGE_X, Stamp.ORANGE_O, Stamp.BLUE_X, Stamp.BLUE_O), strict=True)
)


def piece_of(brick: WallBrick, pose: Pose = AT_REST) -> Piece:
    return Piece(brick.cubes, (1, 1, 1, 1), Material.BRIX, FACE_MARKS[brick.face], pose)


def faulty(cubes: Cubes) -> tuple[Piece, ...]:
    """Return pieces that mark cubes as wrong. They are striped, since a cross would pass for X."""
    return tuple(replace(piece, finish=Material.STRIPED) for piece in crossed(cubes))


def wall_shot(wall: Wall, camera: Camera) -> Shot:
    return Shot(camera, tuple(map(piece_of, wall)), ordered(filled(wall)))


def portrait(wall: Wall, w: float, h: float, most: float) -> Shot:
    """Return a small picture of a wall, to go at the middle of a box."""
    return wall_shot(wall, Camera((0, 0, 0), 10, 14, distance=70).framing(filled(wall), w, h, most))
