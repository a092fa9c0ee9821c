"""Defines the colours of bricks, and converts structures to pieces that can be drawn."""

from functools import lru_cache

from brickparty3d.bricks.brick import Colour, Shape, orientations
from brickparty3d.bricks.cubes import Cubes, at_origin
from brickparty3d.bricks.structure import Structure, occupied
from brickparty3d.scene.camera import Camera
from brickparty3d.scene.items import Material, Piece, Pose, Shot, Stamp, Tint

AT_REST = Pose()


def tint(rgb: int, opacity: float = 1) -> Tint:
    return (rgb >> 16) / 255, (rgb >> 8 & 255) / 255, (rgb & 255) / 255, opacity


def faded(colour: Tint, opacity: float) -> Tint:
    return colour[0], colour[1], colour[2], colour[3] * opacity


def blend(a: Tint, b: Tint, share: float) -> Tint:
    red, green, blue, alpha = (x + (y - x) * share for x, y in zip(a, b, strict=True))
    return red, green, blue, alpha


PLASTICS = {
    Colour.RED: tint(0xE8432F),
    Colour.YELLOW: tint(0xFFC429),
    Colour.GREEN: tint(0x35AD5F),
    Colour.BLUE: tint(0x2F7DE6),
}
MARKS = {
    Colour.RED: Stamp.RING,
    Colour.YELLOW: Stamp.BAR,
    Colour.GREEN: Stamp.PLUS,
    Colour.BLUE: Stamp.DIAMOND,
}
# Each shape is this much lighter or darker, so that neighbours of one colour can be told apart.
_SHADES = dict(zip(Shape, (0.16, -0.18, 0.04, 0, 0.15, -0.14, -0.22, -0.02, 0.2), strict=True))
# Yellow that is mixed with black looks like mustard.
_DARKS = {Colour.YELLOW: tint(0xF03C00)}
# Yellow keeps this share of a shade, or it would pass for lemon and orange.
_SPREADS = {Colour.YELLOW: 0.45}
PAPER = tint(0xDCC69A)
MISSING = tint(0x2F5C9E)
REFUSED = tint(0x4A4656)
AT_FAULT = tint(0xC2185B)


@lru_cache(maxsize=512)
def shaded(colour: Colour, cubes: Cubes) -> Tint:
    """Return a colour in the shade of this brick's shape. Other cubes get the plain colour."""
    way = at_origin(cubes)
    shade = next((_SHADES[shape] for shape in Shape if way in orientations(shape)), 0)
    towards = (1, 1, 1, 1) if shade > 0 else _DARKS.get(colour, (0, 0, 0, 1))
    return blend(PLASTICS[colour], towards, abs(shade) * _SPREADS.get(colour, 1))


def plastic(colour: Colour, cubes: Cubes, pose: Pose = AT_REST, glow: float = 0) -> Piece:
    paint = blend(shaded(colour, cubes), (1, 1, 1, 1), glow)
    return Piece(cubes, paint, Material.PLASTIC, MARKS[colour], pose)


def glass(structure: Structure) -> tuple[Piece, ...]:
    return tuple(
        Piece(laid.cubes, PLASTICS[laid.brick.colour], Material.GLASS) for laid in structure
    )


def crossed(cubes: Cubes) -> tuple[Piece, ...]:
    """Return pieces that mark these cubes as wrong, and show even where a brick fills them."""
    return tuple(
        Piece(((x, y, z),), AT_FAULT, Material.CROSSED, pose=swollen(x, y, z)) for x, y, z in cubes
    )


def swollen(x: int, y: int, z: int) -> Pose:
    return Pose(pivot=(x + 0.5, y + 0.5, z + 0.5), scale=1.03)


@lru_cache(maxsize=64)
def pieces_of(structure: Structure, pose: Pose = AT_REST) -> tuple[Piece, ...]:
    return tuple(plastic(laid.brick.colour, laid.cubes, pose) for laid in structure)


@lru_cache(maxsize=64)
def cubes_of(structure: Structure) -> Cubes:
    return tuple(sorted(occupied(structure)))


def shot_of(structure: Structure, camera: Camera, pose: Pose = AT_REST) -> Shot:
    return Shot(camera, pieces_of(structure, pose), cubes_of(structure))
