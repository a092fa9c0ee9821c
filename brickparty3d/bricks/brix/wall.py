"""The Brix wall: one cube thick, at z = 0, and not bound by the builder's grid."""

from collections.abc import Iterable

from msgspec import Struct

from brickparty3d.bricks.brix.moves import Face, Placement
from brickparty3d.bricks.cubes import Cube, Cubes, ordered
from brickparty3d.bricks.support import Support, above, hovering, lowered

BRICKS = 22
WIDEST = 8


class WallBrick(Struct, frozen=True):
    cubes: Cubes  # the left or bottom one first
    face: Face  # of the first cube

    @property
    def upright(self) -> bool:
        return self.cubes[0][0] == self.cubes[1][0]

    @property
    def faces(self) -> dict[Cube, Face]:
        return {self.cubes[0]: self.face, self.cubes[1]: self.face.opposite}


class Illegal(Struct, frozen=True):
    """Why a move is refused."""

    reason: str  # a few words that a player can be shown as they are
    cubes: Cubes = ()  # the cubes at fault


# In laying order, so the last brick is the one just laid.
Wall = tuple[WallBrick, ...]


def faces(wall: Wall) -> dict[Cube, Face]:
    return {cube: face for brick in wall for cube, face in brick.faces.items()}


def filled(wall: Wall) -> set[Cube]:
    return {cube for brick in wall for cube in brick.cubes}


def brick_at(wall: Wall, cube: Cube) -> WallBrick | None:
    return next((brick for brick in wall if cube in brick.cubes), None)


def without(wall: Wall, brick: WallBrick) -> Wall:
    return tuple(other for other in wall if other != brick)


def load_on(wall: Wall, brick: WallBrick) -> Cubes:
    """The cubes that fall if this brick is pulled out."""
    return above(brick.cubes, filled(wall))


def landing(wall: Wall, placement: Placement) -> WallBrick:
    """Where the brick comes to rest, whether or not it may stay there."""
    return WallBrick(lowered(placement.cubes, filled(wall)), placement.face)


def open_columns(wall: Wall) -> range:
    """The columns that a wall with these bricks can still come to cover."""
    columns = _columns(filled(wall)) or {0}
    return range(max(columns) - WIDEST + 1, min(columns) + WIDEST)


def fault(wall: Wall, brick: WallBrick) -> Illegal | None:
    """Why a lowered brick may not join the wall."""
    if not wall:
        at_start = brick.cubes[0][0] == 0
        return None if at_start else Illegal("The first brick goes at column 0", brick.cubes)
    cubes = filled(wall)
    if loose := hovering(brick.cubes, cubes, Support.BRIX):
        return Illegal("Every cube needs something under it", loose)
    if not _in_one_piece(cubes | set(brick.cubes)):
        if _in_one_piece(cubes):
            return Illegal("The brick must touch the wall", brick.cubes)
        return Illegal("The wall would be in two pieces", brick.cubes)
    allowed = open_columns(wall)
    if outside := ordered(cube for cube in brick.cubes if cube[0] not in allowed):
        return Illegal(f"The wall may be only {WIDEST} wide", outside)
    return None


def _columns(cubes: Iterable[Cube]) -> set[int]:
    return {x for x, _, _ in cubes}


def _in_one_piece(cubes: Iterable[Cube]) -> bool:
    # No cube hovers, so neighbouring columns always touch at the table.
    columns = _columns(cubes)
    return max(columns) - min(columns) + 1 == len(columns)
