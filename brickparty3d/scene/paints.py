"""Defines the colours of bricks, and converts structures to pieces that can be drawn."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec.structs import replace

from brickparty3d.bricks.brick import Brick, Colour, Shape, orientations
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
# One person's set has a colour for each shape, so no two neighbours can be alike. Hues that are
# near each other differ in their stamps. None is yellow, which would pass for a hint's golden mark.
_BY_SHAPE = {
    Shape.DOT: (tint(0xFF8A1E), Stamp.BAR),
    Shape.TWO: (tint(0x8A5632), Stamp.DIAMOND),
    Shape.THREE: (tint(0xA9D92F), Stamp.RING),
    Shape.CORNER: (tint(0xFF94C6), Stamp.PLUS),
    Shape.FOUR: (tint(0x5FD4F2), Stamp.BAR),
    Shape.SQUARE: (tint(0xE03A2A), Stamp.RING),
    Shape.TEE: (tint(0x9A52D8), Stamp.BAR),
    Shape.ELL: (tint(0x2465D6), Stamp.DIAMOND),
    Shape.ZIGZAG: (tint(0x219A55), Stamp.PLUS),
}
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


def plastic(colour: Colour, cubes: Cubes, pose: Pose = AT_REST) -> Piece:
    return Piece(cubes, shaded(colour, cubes), Material.PLASTIC, MARKS[colour], pose)


def paint_of(brick: Brick, colourful: bool) -> Tint:
    """Return a brick's plain colour. In a `colourful` set, that goes by its shape alone."""
    return _BY_SHAPE[brick.shape][0] if colourful else PLASTICS[brick.colour]


def is_one_set(bricks: Iterable[Brick]) -> bool:
    """Say whether bricks are of one colour, as those are that a lone builder sees in nine."""
    return len({brick.colour for brick in bricks}) == 1


def brick_piece(brick: Brick, cubes: Cubes, colourful: bool, pose: Pose = AT_REST) -> Piece:
    if not colourful:
        return plastic(brick.colour, cubes, pose)
    paint, stamp = _BY_SHAPE[brick.shape]
    return Piece(cubes, paint, Material.PLASTIC, stamp, pose)


def glowing(piece: Piece, glow: float) -> Piece:
    return replace(piece, tint=blend(piece.tint, (1, 1, 1, 1), glow))


def glass(structure: Structure, colourful: bool) -> tuple[Piece, ...]:
    return tuple(
        Piece(laid.cubes, paint_of(laid.brick, colourful), Material.GLASS) for laid in structure
    )


def crossed(cubes: Cubes) -> tuple[Piece, ...]:
    """Return pieces that mark these cubes as wrong, and show even where a brick fills them."""
    return tuple(
        Piece(((x, y, z),), AT_FAULT, Material.CROSSED, pose=swollen(x, y, z)) for x, y, z in cubes
    )


def swollen(x: int, y: int, z: int) -> Pose:
    return Pose(pivot=(x + 0.5, y + 0.5, z + 0.5), scale=1.03)


@lru_cache(maxsize=64)
def pieces_of(
    structure: Structure, pose: Pose = AT_REST, colourful: bool = False
) -> tuple[Piece, ...]:
    return tuple(brick_piece(laid.brick, laid.cubes, colourful, pose) for laid in structure)


@lru_cache(maxsize=64)
def cubes_of(structure: Structure) -> Cubes:
    return tuple(sorted(occupied(structure)))


def shot_of(
    structure: Structure, camera: Camera, pose: Pose = AT_REST, colourful: bool = False
) -> Shot:
    return Shot(camera, pieces_of(structure, pose, colourful), cubes_of(structure))
