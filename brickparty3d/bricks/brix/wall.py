"""Defines the Brix wall, and the reasons for which a move in it is refused.

The wall is one cube thick, stands at z = 0, and is not bound by the builder's grid.
"""

from collections.abc import Iterable
from enum import Enum, auto

from msgspec import Struct

from brickparty3d.bricks.brix.moves import Face, Placement
from brickparty3d.bricks.cubes import Cube, Cubes, ordered
from brickparty3d.bricks.support import Support, above, hovering, lowered
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase

BRICKS = 22
WIDEST = 8


class WallBrick(Struct, frozen=True):
    cubes: Cubes  # The left or bottom cube comes first.
    face: Face  # This is the face of the first cube.

    @property
    def upright(self) -> bool:
        return self.cubes[0][0] == self.cubes[1][0]

    @property
    def faces(self) -> dict[Cube, Face]:
        return {self.cubes[0]: self.face, self.cubes[1]: self.face.opposite}


class Violation(Enum):
    """Names the rule that a move breaks."""

    NOT_A_MOVE = auto()
    GAME_OVER = auto()
    STILL_PLACING = auto()
    NOTHING_TO_PLACE = auto()
    NOTHING_TAKEN = auto()
    NO_BRICK_THERE = auto()
    PROTECTED = auto()
    NAMED_BY_WRONG_CUBE = auto()
    CARRIES_ANOTHER = auto()
    CARRIES_NOTHING = auto()
    SAME_CELLS = auto()
    NOT_AT_COLUMN_ZERO = auto()
    UNSUPPORTED = auto()
    DETACHED = auto()
    SPLITS_WALL = auto()
    TOO_WIDE = auto()


_REASONS = {
    Violation.NOT_A_MOVE: Phrase("That is not a move. Write one like 0hoX, -1vbO or 2,3:0voX"),
    Violation.GAME_OVER: Phrase("The game is over"),
    Violation.STILL_PLACING: Phrase("No brick may be moved while bricks are still to be placed"),
    Violation.NOTHING_TO_PLACE: Phrase("No brick is left to place, so move one from the wall"),
    Violation.NOTHING_TAKEN: Phrase("First take a brick from the wall"),
    Violation.NO_BRICK_THERE: Phrase("There is no brick there"),
    Violation.PROTECTED: Phrase("The brick that was just laid is protected"),
    Violation.CARRIES_ANOTHER: Phrase("That brick carries another, so the wall would fall"),
    Violation.CARRIES_NOTHING: Phrase("That brick carries nothing, so the wall would not fall"),
    Violation.SAME_CELLS: Phrase("The brick must end on a different pair of cells"),
    Violation.NOT_AT_COLUMN_ZERO: Phrase("The first brick goes at column 0"),
    Violation.UNSUPPORTED: Phrase("Every cube needs something under it"),
    Violation.DETACHED: Phrase("The brick must touch the wall"),
    Violation.SPLITS_WALL: Phrase("The wall would be in two pieces"),
}


class Illegal(Struct, frozen=True):
    """Describes a refused move: the rule that it breaks, and the cubes at fault."""

    code: Violation
    cubes: Cubes = ()

    @property
    def reason(self) -> str:
        """Return a few words for the player, with no full stop."""
        if self.code is Violation.TOO_WIDE:
            return tr("The wall may be only {width} wide", width=WIDEST)
        if self.code is Violation.NAMED_BY_WRONG_CUBE:
            x, y, _ = self.cubes[0]
            return tr("Name that brick by its left or bottom cube, {x},{y}", x=x, y=y)
        return tr(_REASONS[self.code])


# A wall is in laying order, so its last brick is the one just laid.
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
    """Return the cubes that would fall if this brick were pulled out."""
    return above(brick.cubes, filled(wall))


def landing(wall: Wall, placement: Placement) -> WallBrick:
    """Return the brick where it comes to rest, whether or not it may stay there."""
    return WallBrick(lowered(placement.cubes, filled(wall)), placement.face)


def open_columns(wall: Wall) -> range:
    """Return the columns that the wall may still grow to cover."""
    columns = _columns(filled(wall)) or {0}
    return range(max(columns) - WIDEST + 1, min(columns) + WIDEST)


def fault(wall: Wall, brick: WallBrick) -> Illegal | None:
    """Return why a lowered brick may not join the wall, or None if it may."""
    if not wall:
        at_start = brick.cubes[0][0] == 0
        return None if at_start else Illegal(Violation.NOT_AT_COLUMN_ZERO, brick.cubes)
    cubes = filled(wall)
    if loose := hovering(brick.cubes, cubes, Support.BRIX):
        return Illegal(Violation.UNSUPPORTED, loose)
    if not _in_one_piece(cubes | set(brick.cubes)):
        if _in_one_piece(cubes):
            return Illegal(Violation.DETACHED, brick.cubes)
        return Illegal(Violation.SPLITS_WALL, brick.cubes)
    allowed = open_columns(wall)
    if outside := ordered(cube for cube in brick.cubes if cube[0] not in allowed):
        return Illegal(Violation.TOO_WIDE, outside)
    return None


def _columns(cubes: Iterable[Cube]) -> set[int]:
    return {x for x, _, _ in cubes}


def _in_one_piece(cubes: Iterable[Cube]) -> bool:
    # No cube hovers, so neighbouring columns always touch at the table.
    columns = _columns(cubes)
    return max(columns) - min(columns) + 1 == len(columns)
