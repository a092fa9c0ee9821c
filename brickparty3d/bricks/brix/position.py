"""Defines a Brix position and the rules for moving from it. The search must agree with these."""

from collections.abc import Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from brickparty3d.bricks.brix import wall as walls
from brickparty3d.bricks.brix.lines import Player, Variant, lines
from brickparty3d.bricks.brix.moves import FACES, FatalPull, Move, Placement, Relocation, read_move
from brickparty3d.bricks.brix.outcome import Ending, Outcome, by_lines
from brickparty3d.bricks.brix.wall import BRICKS, Illegal, Violation, Wall, WallBrick
from brickparty3d.bricks.cubes import Cube
from brickparty3d.errors import PlainError
from brickparty3d.text.catalogue import tr

DRAWN_AT = 3


class Snapshot(Struct, frozen=True):
    """Holds the parts of a position that must be equal for it to count as repeated."""

    bricks: frozenset[WallBrick]
    mover: Player
    protected: WallBrick | None


class Position(Struct, frozen=True):
    variant: Variant
    wall: Wall = ()  # After a fatal pull, this is the wall as it stood before it fell.
    moves: tuple[Move, ...] = ()
    # These run from the 22nd placement up to and including this position.
    seen: tuple[Snapshot, ...] = ()
    outcome: Outcome | None = None

    @property
    def mover(self) -> Player:
        return Player.SECOND if len(self.moves) % 2 else Player.FIRST

    @property
    def spare(self) -> int:
        """Return how many bricks are still to be placed. At 0, every move is a relocation."""
        return BRICKS - len(self.wall)

    @property
    def protected(self) -> WallBrick | None:
        return None if self.spare else self.wall[-1]

    @property
    def snapshot(self) -> Snapshot:
        return Snapshot(frozenset(self.wall), self.mover, self.protected)

    def legal_moves(self) -> tuple[Move, ...]:
        return () if self.outcome else tuple(self._moves())

    def after(self, move: Move | str) -> "Position | Illegal":
        """Play a move, given as a value or in notation."""
        read = read_move(move) if isinstance(move, str) else move
        if read is None:
            return Illegal(Violation.NOT_A_MOVE)
        if self.outcome:
            return Illegal(Violation.GAME_OVER)
        if isinstance(read, FatalPull):
            return self._after_pull(read)
        wall = self._wall_after(read)
        if isinstance(wall, Illegal):
            return wall
        return replace(self, wall=wall, moves=(*self.moves, read))._judged()

    def fault_in(self, move: Placement | Relocation) -> Illegal | None:
        """Return why a brick may not be laid like this. It is quicker than making the move."""
        wall = self._wall_after(move)
        return wall if isinstance(wall, Illegal) else None

    def take(self, cube: Cube) -> WallBrick | Illegal:
        """Return the brick that the mover would pull by this cube. It may still carry others."""
        if self.spare:
            return Illegal(Violation.STILL_PLACING)
        brick = walls.brick_at(self.wall, cube)
        if brick is None:
            return Illegal(Violation.NO_BRICK_THERE, (cube,))
        if brick == self.protected:
            return Illegal(Violation.PROTECTED, brick.cubes)
        return brick

    def _named(self, cube: Cube) -> WallBrick | Illegal:
        brick = self.take(cube)
        if isinstance(brick, WallBrick) and cube != brick.cubes[0]:
            return Illegal(Violation.NAMED_BY_WRONG_CUBE, brick.cubes)
        return brick

    def _wall_after(self, move: Placement | Relocation) -> Wall | Illegal:
        return self._placed(move) if isinstance(move, Placement) else self._relocated(move)

    def _placed(self, placement: Placement) -> Wall | Illegal:
        if not self.spare:
            return Illegal(Violation.NOTHING_TO_PLACE)
        brick = walls.landing(self.wall, placement)
        return walls.fault(self.wall, brick) or (*self.wall, brick)

    def _relocated(self, move: Relocation) -> Wall | Illegal:
        taken = self._named(move.taken)
        if isinstance(taken, Illegal):
            return taken
        if load := walls.load_on(self.wall, taken):
            return Illegal(Violation.CARRIES_ANOTHER, load)
        rest = walls.without(self.wall, taken)
        brick = walls.landing(rest, move.placement)
        if brick.cubes == taken.cubes:
            return Illegal(Violation.SAME_CELLS, brick.cubes)
        return walls.fault(rest, brick) or (*rest, brick)

    def _after_pull(self, pull: FatalPull) -> "Position | Illegal":
        taken = self._named(pull.taken)
        if isinstance(taken, Illegal):
            return taken
        if not walls.load_on(self.wall, taken):
            return Illegal(Violation.CARRIES_NOTHING, taken.cubes)
        outcome = Outcome(self.mover.other, Ending.FALL)
        return replace(self, moves=(*self.moves, pull), outcome=outcome)

    def _judged(self) -> "Position":
        moved = self.mover.other
        if found := lines(self.wall, self.variant):
            return replace(self, outcome=by_lines(found, moved))
        if self.spare:
            return self
        seen = (*self.seen, self.snapshot)
        if seen.count(seen[-1]) >= DRAWN_AT:
            return replace(self, seen=seen, outcome=Outcome(None, Ending.REPETITION))
        stuck = next(self._moves(), None) is None
        return replace(self, seen=seen, outcome=Outcome(moved, Ending.NO_MOVE) if stuck else None)

    def _moves(self) -> Iterator[Move]:
        if self.spare:
            yield from _placements(self.wall)
            return
        for brick in reversed(self.wall):
            if brick != self.protected and not walls.load_on(self.wall, brick):
                for placement in _placements(walls.without(self.wall, brick), brick):
                    yield Relocation(brick.cubes[0], placement)


def _placements(wall: Wall, taken: WallBrick | None = None) -> Iterator[Placement]:
    for column in walls.open_columns(wall):
        for upright in (False, True):
            brick = walls.landing(wall, Placement(column, upright, FACES[0]))
            if not (taken and taken.cubes == brick.cubes) and not walls.fault(wall, brick):
                yield from (Placement(column, upright, face) for face in FACES)


class IllegalMoveError(PlainError):
    """A list of moves cannot be played. The message gives the move's number and the reason."""


def positions(variant: Variant, moves: Iterable[Move | str]) -> Iterator[Position]:
    """Yield the empty position, and then the position after each move."""
    position = Position(variant)
    yield position
    for number, move in enumerate(moves, start=1):
        reached = position.after(move)
        if isinstance(reached, Illegal):
            raise IllegalMoveError(
                tr(
                    "Move {number} ({move}) is refused: {cause}.",
                    number=number,
                    move=ascii(str(move)[:30]),
                    cause=reached.reason,
                )
            )
        position = reached
        yield position


def played(variant: Variant, moves: Iterable[Move | str]) -> Position:
    *_, last = positions(variant, moves)
    return last
