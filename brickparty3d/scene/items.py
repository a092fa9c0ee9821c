"""Defines the items that a frame is made of.

A frame is a list of these, back to front. They are plain values, so the painter can compare two
frames and repaint only what differs.
"""

from enum import IntEnum, StrEnum, unique
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from brickparty3d.bricks.cubes import Cube, Cubes
from brickparty3d.scene.camera import Camera, Matrix, Vec3, rotation
from brickparty3d.scene.rect import Point, Rect

Tint = tuple[float, float, float, float]  # The parts are red, green, blue and opacity.


class Box(Struct, frozen=True, cache_hash=True):
    rect: Rect
    tint: Tint
    radius: float = 0
    fade_to: Tint | None = None  # This is the tint at the bottom.
    outline: float = 0  # If set, only a border this wide is drawn.
    blur: float = 0
    angle: float = 0  # The angle of every item is in degrees clockwise.


class Polyline(Struct, frozen=True, cache_hash=True):
    points: tuple[Point, ...]
    width: float
    tint: Tint


class Text(Struct, frozen=True, cache_hash=True):
    text: str
    at: Point  # This point is halfway up the capitals.
    size: float
    tint: Tint
    bold: bool = False
    align: float = 0.5  # This share of the text's width lies left of `at`.
    angle: float = 0


@unique
class Material(IntEnum):
    """Names the material of a piece. The numbers are those that the shaders use."""

    PLASTIC = 0  # Plastic is glossy and studded.
    PAPER = 1  # Paper is matt, with a line round every cube.
    GHOST = 2
    STRIPED = 3
    HOLLOW = 4
    CROSSED = 5
    BRIX = 6  # This is plastic in two colours, with X and O. The tint is the light on it.
    PRINT = 7  # Only the cubes' fronts are drawn, flat and matt, as on a character's face.
    FIGURE = 8  # This is plastic with plainer studs, for characters, whose cubes look small.
    GLASS = 9  # A brick that is in the way turns to this: pale and clear, with coloured edges.
    GUIDE = 10  # This is frosted: the table shows through it, but its own far faces do not.


class BrickFinish(StrEnum):
    """Says what the bricks seem to be made of. Each but plastic has a shader finish_NAME.frag."""

    PLASTIC = "plastic"
    PASTEL = "pastel"
    WOOD = "wood"
    METAL = "metal"
    CANDY = "candy"
    GLITTER = "glitter"


class Stamp(IntEnum):
    """Names the symbol stamped on studs, so that bricks are never told apart by colour alone."""

    NONE = 0
    RING = 1
    BAR = 2
    PLUS = 3
    DIAMOND = 4
    # With Material.BRIX, these give the front of the first cube, from which the rest follows.
    ORANGE_X = 5
    ORANGE_O = 6
    BLUE_X = 7
    BLUE_O = 8


class Pose(Struct, frozen=True, cache_hash=True):
    """Describes a piece's transform: it is scaled and turned about a pivot, and then shifted."""

    shift: Vec3 = (0, 0, 0)
    pivot: Vec3 = (0, 0, 0)
    axis: Vec3 = (0, 1, 0)
    degrees: float = 0
    scale: float = 1
    stretch: float = 1  # The piece is this many times as tall, and keeps its volume.
    then: "Pose | None" = None  # This follows, as a body carries an arm that swings.

    @property
    def matrix(self) -> Matrix:
        """Return the whole transform. It is shared, and cannot be written to."""
        return _matrix(self)


@lru_cache(maxsize=128)
def _matrix(pose: Pose) -> Matrix:
    (a, b, c), (d, e, f), (g, h, i) = rotation(pose.axis, pose.degrees)
    wide, tall = pose.scale * pose.stretch**-0.5, pose.scale * pose.stretch
    a, b, c, d, e, f = a * wide, b * wide, c * wide, d * tall, e * tall, f * tall
    g, h, i = g * wide, h * wide, i * wide
    (x, y, z), (dx, dy, dz) = pose.pivot, pose.shift
    dx += x - (x * a + y * d + z * g)
    dy += y - (x * b + y * e + z * h)
    dz += z - (x * c + y * f + z * i)
    matrix = np.array((a, b, c, 0, d, e, f, 0, g, h, i, 0, dx, dy, dz, 1), float).reshape(4, 4)
    if pose.then:
        matrix = matrix.dot(_matrix(pose.then))
    matrix.setflags(write=False)
    return matrix


class Piece(Struct, frozen=True, cache_hash=True):
    """Cubes moulded into one bevelled solid."""

    cubes: Cubes
    tint: Tint
    finish: Material = Material.PLASTIC
    mark: Stamp = Stamp.NONE
    pose: Pose = Pose()


class Shot(Struct, frozen=True, cache_hash=True):
    """Describes a picture of some pieces.

    It is rendered once, wherever on the page it then goes.
    """

    camera: Camera
    pieces: tuple[Piece, ...]
    shade: Cubes = ()  # These cubes cast shadows on the pieces.
    # These are not drawn, but they hide what they stand in front of.
    behind: tuple[Piece, ...] = ()
    x_ray: bool = False  # If set, what `behind` hides still shows faintly.
    finish: BrickFinish | None = None  # If None, bricks have the finish that the painter was given.


class Model(Struct, frozen=True, cache_hash=True):
    shot: Shot
    at: Point
    clip: Rect | None = None
    opacity: float = 1
    angle: float = 0


class Shadow(Struct, frozen=True):
    """Describes the shadow that some cubes cast on the table."""

    cubes: Cubes
    camera: Camera
    at: Point
    clip: Rect | None = None
    opacity: float = 1


class MatPrint(Struct, frozen=True):
    ground: Tint
    rim: Tint
    ink: Tint
    motif: int  # Each of its 64 bits is a dot, in rows of eight from the far left.

    @property
    def uniforms(self) -> dict[str, tuple[float, ...]]:
        """Return the values that tabletop_printed.frag takes."""
        near, far = divmod(self.motif, 1 << 32)
        paints = {"ground": self.ground[:3], "rim": self.rim[:3], "ink": self.ink[:3]}
        return {**paints, "motif": (far, near)}


class Tabletop(Struct, frozen=True):
    """Describes the wooden table, with a grid mat over the cells from (0, 0) to `mat`."""

    rect: Rect
    camera: Camera
    at: Point
    mat: tuple[float, float] | None = None
    printed: MatPrint | None = None  # If None, the mat is plain.


class Hourglass(Struct, frozen=True):
    rect: Rect
    left: float  # This share of the sand is in the upper bulb.
    # These seconds move the falling grains. None means that the sand is not running.
    flow: float | None = None
    angle: float = 0


class Beam(Struct, frozen=True):
    """Describes a spotlight's beam, which comes from above and ends in a pool of light."""

    pool: Rect
    tint: Tint  # Its opacity is the brightness.


class Theatre(Struct, frozen=True):
    """The backdrop of a show: a night sky over a town of bricks, and a floor under spotlights."""

    rect: Rect
    horizon: float  # The floor begins at this share of the height.
    beams: tuple[Beam, ...] = ()
    pan: float = 0  # The town has slid this many layout units to the left.


class Surface(IntEnum):
    """Says what the cubes of a diorama are made of."""

    STUDS = 0
    SMOOTH = 1
    WATER = 2
    GLOW = 3


class Paint(NamedTuple):
    tint: Tint
    surface: Surface = Surface.STUDS


class Sculpture(Struct, eq=False):
    """Painted cubes, perhaps thousands. It is equal only to itself, so it is quick to compare."""

    paints: dict[Cube, Paint]


class Placed(NamedTuple):
    sculpture: Sculpture
    pose: Pose = Pose()
    veil: Tint | None = None  # If set, it is a see-through ghost of this tint.


class Sky(Struct, frozen=True, cache_hash=True):
    top: Tint
    bottom: Tint
    sun: Tint  # This is the light that casts shadows.
    shade: Tint  # This is the light that reaches everywhere.
    disc: Tint  # This is the sun or the moon as it is seen.
    clouds: int = 0
    stars: int = 0
    disc_at: Point | None = None  # These are shares of the width and the height. None hides it.


class Land(Struct, frozen=True, cache_hash=True):
    """Holds the part of a diorama that stands still. Its light is worked out once."""

    sky: Sky
    ground: Sculpture
    scenery: tuple[Placed, ...] = ()
    standing: tuple[Placed, ...] = ()  # These are not drawn, but they cast shadows and glow.
    lamps: tuple[tuple[Vec3, Tint], ...] = ()


class SpriteShape(IntEnum):
    """Names the outline of a sprite. The numbers are those that the shaders use."""

    DISC = 0
    RING = 1
    TILE = 2
    STAR = 3
    HEART = 4
    NOTE = 5
    SHADOW = 6  # This and those after it have soft edges.
    GLOW = 7
    BEAM = 8


class Sprite(NamedTuple):
    """Describes a flat shape in space.

    It reaches from its centre by `across` and `up`, each both ways.
    """

    centre: Vec3
    across: Vec3
    up: Vec3
    tint: Tint
    shape: SpriteShape


class Diorama(Struct, frozen=True, cache_hash=True):
    """Describes a little world under its sky. It fills its rectangle."""

    rect: Rect
    camera: Camera
    at: Point
    land: Land
    things: tuple[Placed, ...] = ()
    sprites: tuple[Sprite, ...] = ()
    turning: bool = False  # The camera is moving, so a picture of the land is not worth keeping.


Item = Box | Polyline | Text | Model | Shadow | Tabletop | Hourglass | Theatre | Diorama
