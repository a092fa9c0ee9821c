"""Lets a player take, turn, aim and drop a Brix brick, whatever the device."""

from collections.abc import Callable
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from brickparty3d.bricks.brix import wall as walls
from brickparty3d.bricks.brix.moves import FatalPull, Move, Placement, Relocation
from brickparty3d.bricks.brix.position import Position
from brickparty3d.bricks.brix.wall import Illegal, Violation, Wall, WallBrick
from brickparty3d.bricks.cubes import Cube
from brickparty3d.scene.brix.orientation import ORIENTATIONS, Orientation


class HandEvent(Enum):
    """Something that the hand has done, which a screen may make a sound for."""

    TOOK = auto()
    TURNED = auto()
    MOVED = auto()
    PUT_BACK = auto()
    REFUSED = auto()


class AimedMove(NamedTuple):
    """Holds the move that letting go would make, where its brick would land, and any fault."""

    move: Placement | Relocation
    brick: WallBrick
    fault: Illegal | None


class BrixHand:
    """Holds a brick over one position. The game learns nothing until a move is offered."""

    def __init__(
        self, position: Position, offer: Callable[[Move], None], notify: Callable[[HandEvent], None]
    ) -> None:
        self._offer, self._notify = offer, notify
        self.orientation = ORIENTATIONS[0]
        self.reset(position)

    def reset(self, position: Position) -> None:
        """Empty the hand for a new position. The next brick keeps the last one's orientation."""
        self.position, self.holding = position, False
        self.lifted: WallBrick | None = None
        self.column: int | None = None
        self.refusal: Illegal | None = None

    @property
    def wall(self) -> Wall:
        return walls.without(self.position.wall, self.lifted) if self.lifted else self.position.wall

    @property
    def aim(self) -> AimedMove | None:
        if not self.holding or self.column is None:
            return None
        placement = self.orientation.over(self.column)
        if not self.wall:
            placement = Placement(0, placement.upright, placement.face)
        move = Relocation(self.lifted.cubes[0], placement) if self.lifted else placement
        brick = walls.landing(self.wall, placement)
        # To lay a lifted brick where it was is to put it back, which is no fault.
        return AimedMove(move, brick, None if brick == self.lifted else _fault(self.position, move))

    @property
    def waiting_column(self) -> int:
        """Return the brick's column or, if it has none, the most central one where it fits."""
        if self.column is not None:
            return self.column
        wall, columns = self.wall, walls.open_columns(self.wall)
        middle = (columns[0] + columns[-1]) / 2

        def unfitness(column: int) -> tuple[bool, float]:
            fault = walls.fault(wall, walls.landing(wall, self.orientation.over(column)))
            return fault is not None, abs(column - middle)

        return min(columns, key=unfitness)

    def choose(self, orientation: Orientation) -> None:
        """Take a new brick in this orientation, or turn the held one to it."""
        if not self.holding and not self.position.spare:
            self._report(HandEvent.REFUSED, Illegal(Violation.NOTHING_TAKEN))
            return
        self._report(HandEvent.TURNED if self.holding else HandEvent.TOOK)
        self.orientation, self.holding = orientation, True

    def lift(self, cube: Cube) -> None:
        brick = self.position.take(cube)
        if isinstance(brick, Illegal):
            self._report(HandEvent.REFUSED, Illegal(brick.code))
        elif walls.load_on(self.wall, brick):
            self._offer(FatalPull(brick.cubes[0]))
        else:
            self.orientation = Orientation(brick.upright, brick.face, brick.cubes.index(cube))
            self.holding, self.lifted, self.column = True, brick, cube[0]
            self._report(HandEvent.TOOK)

    def take_for(self, move: Placement | Relocation) -> None:
        """Take the brick of a move, and hold it where letting go would make that move."""
        if isinstance(move, Relocation):
            self.lift(move.taken)
            move = move.placement
        self.choose(Orientation(move.upright, move.face))
        self.column = move.column

    def roll(self, clockwise: bool) -> None:
        self.choose(self.orientation.rolled(clockwise))

    def spin(self) -> None:
        if self.holding:
            self.choose(self.orientation.spun())

    def next_orientation(self, step: int) -> None:
        self.choose(ORIENTATIONS[(self.orientation.number + step) % len(ORIENTATIONS)])

    def point(self, column: int | None) -> None:
        if column is not None:
            # The brick may go one column too far on each side, so the player is told of the limit.
            allowed = walls.open_columns(self.wall)
            column = min(max(column, allowed.start - 1), allowed.stop)
            if column != self.column and self.wall:
                self._report(HandEvent.MOVED)
        self.column = column

    def drop(self) -> None:
        """Offer the move that is aimed at. A refused brick goes back where it came from."""
        if (aim := self.aim) is None or aim.brick == self.lifted:
            self.put_back()
        elif aim.fault:
            self.holding, self.lifted = False, None
            self._report(HandEvent.REFUSED, aim.fault)
        else:
            self._offer(aim.move)

    def put_back(self) -> bool:
        """Empty the hand, and return whether it held a brick."""
        if held := self.holding:
            self.holding, self.lifted = False, None
            self._report(HandEvent.PUT_BACK)
        return held

    def _report(self, event: HandEvent, refusal: Illegal | None = None) -> None:
        self.refusal = refusal
        self._notify(event)


@lru_cache(maxsize=1)
def _fault(position: Position, move: Move) -> Illegal | None:
    after = position.after(move)
    return after if isinstance(after, Illegal) else None
