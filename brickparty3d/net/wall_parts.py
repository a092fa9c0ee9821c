"""Defines what a browser is told of a Brix wall. It has every move, so the page needs no rules."""

from msgspec import Struct

from brickparty3d.bricks.cubes import Cubes


class WallPiece(Struct, frozen=True):
    cubes: Cubes
    face: int  # This is an index of FACES.
    refusal: str = ""  # This says why it may not be taken.
    pull: str = ""  # This is the move that takes it, if the wall would then fall.


class Spot(Struct, frozen=True):
    """Describes a place where a held brick comes to rest."""

    column: int
    upright: bool
    cubes: Cubes
    moves: tuple[str, ...]  # There is one for each face, or none if it may not stay there.
    fault: str = ""


class Grip(Struct, frozen=True):
    """Describes a brick that the mover may hold, and every place for it."""

    taken: int | None  # This is an index of the wall's bricks, or None for a new brick.
    spots: tuple[Spot, ...]


class WallPlayer(Struct, frozen=True):
    name: str
    goal: str
    marks: tuple[str, ...]
    lit: bool  # It is their move, or they have won.


class WallPage(Struct, frozen=True):
    """Says what assets/phone/brix/ shows."""

    number: int  # This many moves have been made.
    bricks: tuple[WallPiece, ...]  # The last is the one just laid.
    columns: tuple[int, int]  # These are the first open column, and the one after the last.
    letters: dict[int, str]  # These name every column that a brick could be held over.
    players: tuple[WallPlayer, ...]
    ways: tuple[str, ...]  # A screen reader says these: four flat bricks, and then four upright.
    grips: tuple[Grip, ...] = ()  # There are none unless it is this seat's move.
    locked: bool = False  # The last brick may not be moved.
    lines: tuple[Cubes, ...] = ()
    fallen: bool = False
