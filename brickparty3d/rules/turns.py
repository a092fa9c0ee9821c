"""Lets teams build one after another, each from time zero and with the full supply of bricks.

`Turns` has nearly the same interface as `Race`. A game also calls `started` to begin each run, and
`timed_out` when `timer` ends.
"""

from msgspec import Struct
from msgspec.structs import replace

from brickparty3d.protocol.actions import NotDone, RaceAction
from brickparty3d.protocol.record import DoneStands, stamp
from brickparty3d.protocol.refusal import Reason, Refusal
from brickparty3d.protocol.runs import Run, Still
from brickparty3d.protocol.views import Sandtimer
from brickparty3d.rules.race import Lane, Race
from brickparty3d.rules.table import Kit, Table

MOST_STILLS = 1000  # After this many, the replay of a run jumps to its end.


class _Turn(Struct, frozen=True):
    race: Race  # This race has only one lane.
    run: Run


class Turns(Struct, frozen=True):
    kits: tuple[Kit, ...]  # There is one for each lane.
    order: tuple[int, ...]  # These are the indices of the lanes, in running order.
    sand_seconds: float
    begun: tuple[_Turn, ...] = ()

    @property
    def running(self) -> bool:
        return bool(self.begun) and not self.begun[-1].race.over

    @property
    def up(self) -> int | None:
        """Return the lane that is running or, between runs, the next one."""
        return next(iter(self._unfinished), None)

    @property
    def waiting(self) -> tuple[int, ...]:
        """Return the lanes that come after the current one."""
        return self._unfinished[1:]

    @property
    def over(self) -> bool:
        return self.up is None

    @property
    def lanes(self) -> tuple[Lane, ...]:
        """Return every lane. Each is open only during its own run."""
        turns = self._by_lane
        return tuple(
            turns[index].race.lanes[0] if index in turns else Lane(Table(kit), open=False)
            for index, kit in enumerate(self.kits)
        )

    @property
    def runs(self) -> tuple[Run, ...]:
        """Return the runs that have begun, ordered by lane."""
        return tuple(turn.run for _, turn in sorted(self._by_lane.items()))

    @property
    def started_at(self) -> float | None:
        return self.begun[-1].race.started_at if self.running else None

    @property
    def fastest(self) -> int | None:
        """Return the lane that has called done soonest so far. The earlier run wins a tie."""
        times = self._done_times
        return min(times, key=times.__getitem__, default=None)

    @property
    def time_to_beat(self) -> float | None:
        return min(self._done_times.values(), default=None)

    @property
    def sand(self) -> Sandtimer | None:
        return self.begun[-1].race.sand if self.running else None

    @property
    def timer(self) -> Sandtimer | None:
        """Return the timer that is running: first the time to beat, and after that the sand."""
        if self.started_at is None or self.time_to_beat is None:
            return None
        return self.sand or Sandtimer(self.started_at, self.time_to_beat)

    @property
    def grace(self) -> tuple[Sandtimer, DoneStands] | None:
        if self.up is None or not self.running or not (grace := self.begun[-1].race.grace):
            return None
        return grace[0], DoneStands(team=self.up)

    @property
    def reprieved(self) -> tuple[int, ...]:
        """Return no lane: computers run first, so no person's call can cut them off."""
        return ()

    def started(self, at: float) -> "Turns":
        assert self.up is not None and not self.running
        race = Race((Lane(Table(self.kits[self.up])),), at, self.sand_seconds)
        return replace(self, begun=(*self.begun, _Turn(race, Run())))

    def after(self, index: int, action: RaceAction, at: float) -> "Turns | Refusal":
        if not self.running or index != self.up:
            return Refusal(Reason.NOT_YOUR_TURN)
        race = self.begun[-1].race.after(0, action, at)
        if isinstance(race, Refusal):
            return race
        turns = self._with(race, at)
        beat = turns.timer
        if isinstance(action, NotDone) and not race.sand and beat and beat.ends_at <= at:
            # The time to beat went by while the call stood, so the sand has run since then.
            return self._with(replace(race, sand=Sandtimer(beat.ends_at, self.sand_seconds)), at)
        return turns

    def done_stands(self, index: int) -> "Turns":
        """End the run, which lasted only until its call of done."""
        turn = self.begun[-1]
        return replace(self, begun=(*self.begun[:-1], _Turn(turn.race.done_stands(0), turn.run)))

    def timed_out(self, at: float) -> "Turns":
        """Turn the sand if the time to beat has passed, or end the run if the sand has run out."""
        race = self.begun[-1].race
        if race.sand:
            return self._with(race.stopped(), at)
        return self._with(replace(race, sand=Sandtimer(at, self.sand_seconds)), at)

    @property
    def _unfinished(self) -> tuple[int, ...]:
        return self.order[len(self.begun) - self.running :]

    @property
    def _by_lane(self) -> dict[int, _Turn]:
        return dict(zip(self.order, self.begun, strict=False))

    @property
    def _done_times(self) -> dict[int, float]:
        times = {index: turn.race.lanes[0].done_at for index, turn in self._by_lane.items()}
        return {index: time for index, time in times.items() if time is not None}

    def _with(self, race: Race, at: float) -> "Turns":
        table = race.lanes[0].table
        still = Still(stamp(at - race.started_at), table.structure, table.held)
        run = Run((*self.begun[-1].run.stills[: MOST_STILLS - 1], still))
        return replace(self, begun=(*self.begun[:-1], _Turn(race, run)))
