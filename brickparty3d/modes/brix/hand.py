"""What a player can do with a brick, whatever the device, and how each thing sounds."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from brickparty3d.bricks.brix import wall as walls
from brickparty3d.bricks.brix.moves import FatalPull, Move, Placement, Relocation
from brickparty3d.bricks.brix.position import Position
from brickparty3d.bricks.brix.wall import Illegal, Violation, Wall, WallBrick
from brickparty3d.bricks.cubes import Cube
from brickparty3d.play.services import Services
from brickparty3d.scene.brix.way import WAYS, Way
from brickparty3d.ui.sounds import Sound


class Aim(NamedTuple):
    """What letting go would do."""

    move: Placement | Relocation
    brick: WallBrick
    fault: Illegal | None


class Hand:
    """It belongs to one position. Nothing reaches the referee until a move is `offered`."""

    def __init__(
        self,
        services: Services,
        position: Position,
        offer: Callable[[Move], None],
        way: Way = WAYS[0],
    ) -> None:
        self._services, self.position, self._offer = services, position, offer
        self.way = way
        self.holding = False
        self.lifted: WallBrick | None = None
        self.column: int | None = None
        self.refusal: tuple[Illegal, float] | None = None  # and when

    @property
    def wall(self) -> Wall:
        return walls.without(self.position.wall, self.lifted) if self.lifted else self.position.wall

    @property
    def aim(self) -> Aim | None:
        if not self.holding or self.column is None:
            return None
        placement = self.way.over(self.column)
        if not self.wall:
            placement = Placement(0, placement.upright, placement.face)
        move = Relocation(self.lifted.cubes[0], placement) if self.lifted else placement
        return Aim(move, walls.landing(self.wall, placement), _fault(self.position, move))

    @property
    def waiting_column(self) -> int:
        """Where the brick is or, with no pointer to say, the most central place where it fits."""
        if self.column is not None:
            return self.column
        wall, columns = self.wall, walls.open_columns(self.wall)
        middle = (columns[0] + columns[-1]) / 2

        def unfitness(column: int) -> tuple[bool, float]:
            fault = walls.fault(wall, walls.landing(wall, self.way.over(column)))
            return fault is not None, abs(column - middle)

        return min(columns, key=unfitness)

    def choose(self, way: Way) -> None:
        """Take a new brick this way round, or turn the one in the hand so."""
        if not self.holding and not self.position.spare:
            self._refuse(Illegal(Violation.NOTHING_TAKEN))
            return
        self._answer(Sound.TURN if self.holding else Sound.PICK)
        self.way, self.holding = way, True

    def lift(self, cube: Cube) -> None:
        brick = self.position.take(cube)
        if isinstance(brick, Illegal):
            self._refuse(Illegal(brick.code))
        elif walls.load_on(self.wall, brick):
            self._offer(FatalPull(brick.cubes[0]))
        else:
            self.way = Way(brick.upright, brick.face, brick.cubes.index(cube))
            self.holding, self.lifted, self.column = True, brick, cube[0]
            self._answer(Sound.PICK)

    def roll(self, clockwise: bool) -> None:
        self.choose(self.way.rolled(clockwise))

    def spin(self) -> None:
        self.choose(self.way.spun())

    def next_way(self, step: int) -> None:
        self.choose(WAYS[(self.way.number + step) % len(WAYS)])

    def point(self, column: int | None) -> None:
        if column is not None:
            # One column too far on each side, so that the limit can be met and explained.
            allowed = walls.open_columns(self.wall)
            column = min(max(column, allowed.start - 1), allowed.stop)
            if column != self.column and self.wall:
                self._answer(Sound.STEP)
        self.column = column

    def drop(self) -> None:
        """A refused brick goes back where it came from, and keeps its turn."""
        aim, lifted = self.aim, self.lifted
        if aim is None or (lifted and aim.brick == lifted):
            self.put_back()
        elif aim.fault:
            self.holding, self.lifted = False, None
            self._refuse(aim.fault)
        else:
            self._offer(aim.move)

    def put_back(self) -> bool:
        """False if the hand was empty."""
        if held := self.holding:
            self.holding, self.lifted = False, None
            self._answer(Sound.RETURN)
        return held

    def _refuse(self, why: Illegal) -> None:
        self._answer(Sound.REFUSE)
        self.refusal = why, self._services.nav.now

    def _answer(self, sound: Sound) -> None:
        self.refusal = None
        self._services.speaker.play(sound)


@lru_cache(maxsize=1)
def _fault(position: Position, move: Move) -> Illegal | None:
    after = position.after(move)
    return after if isinstance(after, Illegal) else None
