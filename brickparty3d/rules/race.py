"""Runs a race in which all build at once, and the first to call done starts the sandtimer."""

from msgspec import Struct
from msgspec.structs import replace

from brickparty3d.bricks.brick import Brick
from brickparty3d.protocol.actions import Done, GiveUp, TableAction
from brickparty3d.protocol.record import stamp
from brickparty3d.protocol.refusal import Reason, Refusal
from brickparty3d.protocol.views import Sandtimer
from brickparty3d.rules.table import Table, build


class Lane(Struct, frozen=True):
    """One team's or one sprinter's table in a race, and whether they are still building."""

    table: Table
    open: bool = True
    done_at: float | None = None  # This is in seconds from the start of the building.
    gave_up: bool = False
    gave_up_at: float | None = None


class Race(Struct, frozen=True):
    lanes: tuple[Lane, ...]
    started_at: float
    sand_seconds: float
    sand: Sandtimer | None = None  # The first to call done turns this.
    fastest: int | None = None

    @property
    def over(self) -> bool:
        return not any(lane.open for lane in self.lanes)

    @property
    def taken(self) -> frozenset[Brick]:
        return frozenset().union(*(lane.table.bricks for lane in self.lanes))

    def after(self, index: int, action: TableAction | Done | GiveUp, at: float) -> "Race | Refusal":
        lane = self.lanes[index]
        if not lane.open:
            return Refusal(Reason.GAVE_UP if lane.gave_up else Reason.CALLED_DONE)
        if isinstance(action, Done):
            return self._done(index, at)
        if isinstance(action, GiveUp):
            empty, spent = Table(lane.table.kit), stamp(at - self.started_at)
            return self._with(index, Lane(empty, open=False, gave_up=True, gave_up_at=spent))
        table = build(lane.table, action, self.taken - lane.table.bricks)
        return table if isinstance(table, Refusal) else self._with(index, Lane(table))

    def stopped(self) -> "Race":
        """Return the race with every lane closed and every hand empty, as the sand has run out."""
        lanes = (replace(lane, table=lane.table.let_go(), open=False) for lane in self.lanes)
        return replace(self, lanes=tuple(lanes))

    def _done(self, index: int, at: float) -> "Race | Refusal":
        table = self.lanes[index].table.let_go()
        if not table.structure:
            return Refusal(Reason.NOTHING_BUILT)
        race = self._with(index, Lane(table, open=False, done_at=stamp(at - self.started_at)))
        if self.sand:
            return race
        return replace(race, sand=Sandtimer(at, self.sand_seconds), fastest=index)

    def _with(self, index: int, lane: Lane) -> "Race":
        return replace(self, lanes=(*self.lanes[:index], lane, *self.lanes[index + 1 :]))
