"""Tracks the builder's unfinished move: how a held brick is turned, and where it hovers.

The rules know only that a brick is held, and they take precedence: when they say that the hand is
empty, it is, whatever the mouse was doing.
"""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

from brickparty3d.bricks.brick import Brick, Shape, upright
from brickparty3d.bricks.cubes import GRID, Column, Cube, Cubes, Turn, at_origin, shifted, turned
from brickparty3d.bricks.structure import Laid, Landing, Structure, carried_by, landing
from brickparty3d.bricks.support import Support
from brickparty3d.protocol.actions import (
    Lay,
    Lift,
    PutBack,
    Return,
    TableAction,
    Take,
    Unload,
)
from brickparty3d.protocol.refusal import Refusal
from brickparty3d.protocol.views import TableView
from brickparty3d.scene.turning import (
    Twist,
    grounded,
    is_flat,
    middle_cube,
    middle_first,
    sorted_orientations,
    turn_for,
    ways_to_hold,
)

MIDDLE = GRID // 2 - 1, GRID // 2


class Grip(NamedTuple):
    brick: Brick
    cubes: Cubes  # The grabbed cube is at the origin.
    turn: Turn | None = None  # This is the quarter turn that led to this orientation.


class Row(NamedTuple):
    """A row of the mat, which is one cube thick on an axis."""

    axis: int
    at: int | None  # With None, any row that runs this way will do.

    def holds(self, cubes: Cubes) -> bool:
        """Say whether cubes are thin enough for the row."""
        return len({cube[self.axis] for cube in cubes}) == 1


def turned_in(row: Row | None, cubes: Cubes, turn: Turn) -> Cubes:
    """Turn a brick. Where that would take it out of its row, it is flipped over."""
    once = turned(cubes, turn)
    return once if row is None or row.holds(once) else turned(once, turn)


class Hand:
    def __init__(
        self, table: Callable[[], TableView], act: Callable[[TableAction], Refusal | None]
    ) -> None:
        self.table, self.act = table, act
        self.row: Row | None = None  # If set, no brick is moved or turned out of this row.
        self._column: Column | None = None
        self._grip: Grip | None = None
        self._kept_turns: dict[Shape, Cubes] = {}

    @property
    def column(self) -> Column | None:
        """The grabbed cube is over this column, or off the mat if None."""
        return self._column

    @column.setter
    def column(self, column: Column | None) -> None:
        if column and self.row and (at := self.row.at) is not None:
            column = (column[0], at) if self.row.axis else (at, column[1])
        self._column = column

    @property
    def grip(self) -> Grip | None:
        if self._grip and self._grip.brick != self.table().held:
            self._grip = self.column = None
        return self._grip

    @property
    def landing(self) -> Landing | None:
        """Return where the held brick would come to rest. The ghost and the drop both use this."""
        return self._landing(grip.cubes) if (grip := self.grip) else None

    def in_tray(self, shape: Shape, view: Turn) -> Cubes:
        """Return a shape's cubes in the tray: as last turned, or upright and facing the viewer."""
        kept = self._kept_turns.get(shape)
        return kept if kept and self._may_be(kept) else _facing(shape, view)

    def take(self, brick: Brick, view: Turn, by: Cube | None = None) -> Refusal | None:
        return self._grab(Take(brick), self.in_tray(brick.shape, view), by)

    def lift(self, laid: Laid, by: Cube | None = None) -> Refusal | None:
        by = by or middle_cube(laid.cubes)
        if (refusal := self._grab(Lift(laid.brick), laid.cubes, by)) is None:
            self.column = by[0], by[2]
        return refusal

    def unload(self, laid: Laid) -> Refusal | None:
        """Send the bricks that rest on this one back to the pool, each keeping its orientation."""
        for other in carried_by(self.table().structure, laid):
            self._kept_turns[other.brick.shape] = at_origin(other.cubes)
        return self.act(Unload(laid.brick))

    def keep_turn(self, shape: Shape, cubes: Cubes) -> None:
        """Have a shape lie in the tray as these cubes do."""
        self._kept_turns[shape] = at_origin(cubes)

    def forget_turn(self, shape: Shape) -> None:
        self._kept_turns.pop(shape, None)

    def turn(self, turn: Turn) -> None:
        if grip := self.grip:
            self._hold(Grip(grip.brick, turned_in(self.row, grip.cubes, turn), turn))

    def hold_over(self, place: Cubes) -> None:
        """Turn and move the held brick so that it is right over a place of its own shape."""
        x, y, z = min(middle_first(place), key=lambda cube: cube[::2] != self.column)
        self.hold_as(shifted(place, (-x, -y, -z)))
        self.column = x, z

    def fit(self, view: Turn) -> bool:
        """Step to the next orientation that can rest here, if there is one."""
        if not (grip := self.grip):
            return False
        ways = tuple(filter(self._may_be, ways_to_hold(grip.cubes, view)))
        now = [grounded(way) for way in ways].index(grounded(grip.cubes))
        here = self._landing(grip.cubes)
        # If the brick is refused as it is, start at the front of the list, to keep a wall flat.
        for way in ways if here and here.fault else ways[now + 1 :] + ways[:now]:
            if (rest := self._landing(way)) and not rest.fault:
                self._hold(Grip(grip.brick, way))
                return True
        return False

    def fits(self, column: Column) -> bool:
        """Say whether the held brick, as it is turned now, may be laid with the hand there."""
        return bool(self.grip and self._fits(self.grip.cubes, column))

    def rest_at(self, column: Column) -> Cubes:
        """Return where the held brick would rest with the hand there, even if it is refused."""
        return self._landing_at(self.grip.cubes, column).cubes if self.grip else ()

    def rests_within(self, column: Column, outline: Cubes) -> Cubes:
        """Return the cubes that the held brick would fill there, if all are in the outline."""
        rest = self._landing_at(self.grip.cubes, column) if self.grip else None
        return rest.cubes if rest and not rest.fault and set(rest.cubes) <= set(outline) else ()

    def ways(self, view: Turn) -> dict[Cubes, bool]:
        """Return one grip for each orientation of the held brick, and whether it fits here."""
        if not (grip := self.grip):
            return {}
        found = {}
        for way in filter(self._may_be, sorted_orientations(grip.brick.shape, view)):
            holds = [shifted(way, (-x, -y, -z)) for x, y, z in middle_first(way)]
            holds.sort(key=lambda hold: hold != grip.cubes)
            fitting = next((hold for hold in holds if self._fits(hold, self.column or MIDDLE)), ())
            found[fitting or holds[0]] = bool(fitting)
        return found

    def hold_as(self, cubes: Cubes) -> None:
        """Give the held brick one of its `ways`."""
        if (grip := self.grip) and cubes != grip.cubes:
            self._hold(Grip(grip.brick, cubes))

    def flat_or_upright(self, view: Turn) -> Turn | None:
        """Return the turn that lays the held brick flat or stands it up, best one that fits."""
        if not (grip := self.grip):
            return None
        turns = (turn_for(twist, way, view) for twist in (Twist.TIP, Twist.ROLL) for way in (1, -1))
        useful = [t for t in turns if is_flat(turned(grip.cubes, t)) != is_flat(grip.cubes)]
        useful = [t for t in useful if self._may_be(turned(grip.cubes, t))]
        useful.sort(key=lambda t: not self._fits(turned(grip.cubes, t), self.column or MIDDLE))
        return next(iter(useful), None)

    def step(self, by: Cube) -> None:
        x, z = self.column or MIDDLE
        self.column = min(max(x + by[0], 0), GRID - 1), min(max(z + by[2], 0), GRID - 1)

    def drop(self) -> Refusal | None:
        """Lay the brick on its ghost. Away from the mat it goes to the pool."""
        if not (grip := self.grip):
            return None
        if (rest := self.landing) is None:
            return self.act(Return())
        if refusal := self.act(Lay(rest.cubes)):
            self.cancel()
        else:
            self.forget_turn(grip.brick.shape)
        return refusal

    def cancel(self) -> None:
        if self.table().held:
            self.act(PutBack())

    def _grab(self, action: Take | Lift, cubes: Cubes, by: Cube | None) -> Refusal | None:
        if (refusal := self.act(action)) is None:
            x, y, z = by or middle_cube(cubes)
            self._grip, self.column = Grip(action.brick, shifted(cubes, (-x, -y, -z))), None
        return refusal

    def _hold(self, grip: Grip) -> None:
        self._grip = grip
        self._kept_turns[grip.brick.shape] = at_origin(grip.cubes)

    def _may_be(self, cubes: Cubes) -> bool:
        return self.row is None or self.row.holds(cubes)

    def _fits(self, cubes: Cubes, column: Column) -> bool:
        return not self._landing_at(cubes, column).fault

    def _landing(self, cubes: Cubes) -> Landing | None:
        return None if self.column is None else self._landing_at(cubes, self.column)

    def _landing_at(self, cubes: Cubes, column: Column) -> Landing:
        table = self.table()
        return _landing_over(table.structure, cubes, column, table.support)


@cache
def _facing(shape: Shape, view: Turn) -> Cubes:
    return at_origin(turned(upright(shape), view))


@lru_cache(maxsize=256)  # Aiming and drawing ask about the same few places in every frame.
def _landing_over(structure: Structure, cubes: Cubes, column: Column, support: Support) -> Landing:
    return landing(structure, shifted(cubes, (column[0], 0, column[1])), support)
