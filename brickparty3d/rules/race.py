"""Runs a race in which all build at once, and the first to call done starts the sandtimer."""

from collections.abc import Collection

from msgspec import Struct
from msgspec.structs import replace

from brickparty3d.bricks.brick import Brick
from brickparty3d.protocol.actions import Done, GiveUp, NotDone, RaceAction
from brickparty3d.protocol.record import DoneStands, stamp
from brickparty3d.protocol.refusal import Reason, Refusal
from brickparty3d.protocol.setup import GRACE_SECONDS
from brickparty3d.protocol.views import Sandtimer
from brickparty3d.rules.table import Table, build


class Lane(Struct, frozen=True):
    """One team's or one sprinter's table in a race, and whether they are still building."""

    table: Table
    open: bool = True
    done_at: float | None = None  # This is in seconds from the start of the building.
    gave_up: bool = False
    grace: Sandtimer | None = None  # While this runs, the call of done can be taken back.
    before_done: Table | None = None  # This is kept for as long as the grace runs.
    took_back: bool = False
    gave_up_at: float | None = None


class Race(Struct, frozen=True):
    lanes: tuple[Lane, ...]
    started_at: float
    sand_seconds: float
    sand: Sandtimer | None = None  # The first to call done turns this.
    fastest: int | None = None
    calls: tuple[int, ...] = ()  # These lanes have called done, in this order.
    reprieved: tuple[int, ...] = ()  # These lanes stayed open when the sand ran out.

    @property
    def over(self) -> bool:
        return not any(lane.open or lane.grace for lane in self.lanes)

    @property
    def grace(self) -> tuple[Sandtimer, DoneStands] | None:
        """Return the grace that ends next, with the event for its end, unless the sand is first."""
        for index in self.calls:
            grace = self.lanes[index].grace
            if grace and self.sand and grace.ends_at < self.sand.ends_at:
                return grace, DoneStands(team=index)
        return None

    @property
    def taken(self) -> frozenset[Brick]:
        return frozenset().union(*(lane.table.bricks for lane in self.lanes))

    def seconds(self, at: float) -> float:
        """Return how long a race has lasted by now, leaving out the time after a false alarm."""
        if self.reprieved:
            return stamp((self.lanes[self.calls[0]].done_at or 0) + self.sand_seconds)
        return stamp(at - self.started_at)

    def after(self, index: int, action: RaceAction, at: float) -> "Race | Refusal":
        lane = self.lanes[index]
        if isinstance(action, NotDone):
            return self._not_done(index)
        if not lane.open:
            return Refusal(Reason.GAVE_UP if lane.gave_up else Reason.CALLED_DONE)
        if isinstance(action, Done):
            return self._done(index, at, action.revocable and not lane.took_back)
        if isinstance(action, GiveUp):
            empty = Lane(Table(lane.table.kit), open=False, gave_up=True)
            return self._with(index, replace(empty, gave_up_at=self.seconds(at)))
        table = build(lane.table, action, self.taken - lane.table.bricks)
        return (
            table if isinstance(table, Refusal) else self._with(index, replace(lane, table=table))
        )

    def done_stands(self, index: int) -> "Race":
        return self._with(index, _closed(self.lanes[index]))

    def stopped(self, spared: Collection[int] = ()) -> "Race":
        """Close every lane and empty every hand, as the sand has run out.

        After a false alarm, the `spared` lanes that are still building go on with no timer.
        """
        going_on = tuple(n for n, lane in enumerate(self.lanes) if lane.open and n in spared)
        lanes = tuple(lane if n in going_on else _closed(lane) for n, lane in enumerate(self.lanes))
        return replace(self, lanes=lanes, reprieved=going_on, sand=None if going_on else self.sand)

    def _done(self, index: int, at: float, revocable: bool) -> "Race | Refusal":
        lane = self.lanes[index]
        called = replace(_closed(lane), done_at=stamp(at - self.started_at))
        if not called.table.structure:
            return Refusal(Reason.NOTHING_BUILT)
        if revocable:
            called = replace(called, grace=Sandtimer(at, GRACE_SECONDS), before_done=lane.table)
        race = replace(self._with(index, called), calls=(*self.calls, index))
        if self.sand or self.reprieved:
            return race
        return replace(race, sand=Sandtimer(at, self.sand_seconds), fastest=index)

    def _not_done(self, index: int) -> "Race | Refusal":
        lane = self.lanes[index]
        if not lane.before_done:
            return Refusal(Reason.DONE_STANDS)
        # A brick that was in the hand goes back to its place, unless another team has taken it.
        table = replace(lane.before_done, held=None)
        if table.bricks & (self.taken - lane.table.bricks):
            table = lane.table
        calls = tuple(n for n in self.calls if n != index)
        race = replace(self._with(index, Lane(table, took_back=True)), calls=calls)
        if self.fastest != index:
            return race
        if not calls:
            return replace(race, sand=None, fastest=None)
        turned_at = stamp(self.started_at + (self.lanes[calls[0]].done_at or 0))
        return replace(race, sand=Sandtimer(turned_at, self.sand_seconds), fastest=calls[0])

    def _with(self, index: int, lane: Lane) -> "Race":
        return replace(self, lanes=(*self.lanes[:index], lane, *self.lanes[index + 1 :]))


def _closed(lane: Lane) -> Lane:
    return replace(lane, table=lane.table.let_go(), open=False, grace=None, before_done=None)
