"""Timestamps, judges and logs every action, in any game. Nothing else may change a game."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any, Generic, TypeVar, cast

from brickparty3d.bots.computer import Computer, Racer
from brickparty3d.protocol.actions import Action, TableAction, TakeSeat
from brickparty3d.protocol.brix import BrixResult
from brickparty3d.protocol.headway import Headway
from brickparty3d.protocol.record import FORMAT, Entry, Record, stamp
from brickparty3d.protocol.refusal import Reason, Refusal
from brickparty3d.protocol.requests import Request
from brickparty3d.protocol.result import Result
from brickparty3d.referee.clock import Clock, GameClock, HandClock
from brickparty3d.rules.game import Game, after

View = TypeVar("View")


class Referee(Generic[View]):
    def __init__(
        self,
        game: Game[View],
        so_far: Record,
        clock: Clock,
        chance: Random,
        computers: Mapping[int, Computer[View]],
    ) -> None:
        """Continue from `game`, which must be the state at the end of the record `so_far`."""
        self._game = game
        self._deal = so_far.setup
        self._log = list(so_far.actions)
        start = self._log[-1].at if self._log else 0.0
        self._clock = GameClock(clock, start)
        self._chance = chance
        self._computers = dict(computers)
        self._views: dict[int | None, Any] = {}
        self._subscribers: list[Callable[[Entry], None]] = []
        self._tell_computers(start)

    @property
    def now(self) -> float:
        """Return the game time in seconds. It stands still in a pause and never runs backwards."""
        return self._clock.now

    @property
    def paused(self) -> bool:
        return self._clock.paused

    def pause(self, why: str) -> None:
        """Stop game time until `resume` is called for every reason. Actions are still accepted."""
        self._clock.pause(why)

    def resume(self, why: str) -> None:
        self._clock.resume(why)

    def act(self, seat: int, action: Action) -> Refusal | None:
        now = self.now
        self._catch_up(now)
        return self._enter(Entry(now, seat, action))

    def advance(self) -> None:
        """Apply every timer and computer move that is due by now.

        Each is applied at its own time, so the frame rate does not affect the game.
        """
        self._catch_up(self.now)

    def next_due(self) -> float | None:
        """Return the game time at which `advance` next has work, or None if it waits for people."""
        due = self._next()
        return due[0] if due else None

    def view(self, seat: int) -> View:
        """Return what a seat may know. It is the same object until the game changes."""
        if seat not in self._views:
            self._views[seat] = self._game.view(seat)
        return cast(View, self._views[seat])

    def public_view(self) -> Any:
        """Return what a shared screen may show. Its type depends on the game."""
        if None not in self._views:
            self._views[None] = self._game.public_view()
        return self._views[None]

    def record(self) -> Record:
        return Record(FORMAT, self._deal, tuple(self._log))

    def result(self) -> Result | BrixResult:
        return self._game.result()

    def is_computer(self, seat: int) -> bool:
        return seat in self._computers

    def headway(self, seat: int | None) -> Headway | None:
        """Return how near the computer in this seat is to done, if it is building."""
        if seat is None or not isinstance(computer := self._computers.get(seat), Racer):
            return None
        return computer.headway(_ComputerSeat(self, self._game.crew(seat)[-1], self.now))

    def subscribe(self, callback: Callable[[Entry], None]) -> None:
        """Have a callback called with each new log entry.

        It may read the game, but must not act.
        """
        self._subscribers.append(callback)

    def _next(self) -> tuple[float, int | None] | None:
        """Return the time and the seat of the next event. A timer has no seat, and wins a tie."""
        sand = self._game.sand
        waiting: list[tuple[float, int | None]] = [(sand.ends_at, None)] if sand else []
        waiting += [(stamp(c.due), n) for n, c in self._computers.items() if c.due is not None]
        return min(waiting, key=lambda due: due[0], default=None)

    def _catch_up(self, now: float) -> None:
        while (due := self._next()) and due[0] <= now:
            at, seat = due
            if seat is None:
                refusal = self._enter(Entry(at, None, self._game.sand_out(self._chance.randrange)))
                assert refusal is None, refusal
            else:
                self._computers[seat].move(
                    *(_ComputerSeat(self, n, at) for n in self._game.crew(seat))
                )

    def _enter(self, entry: Entry) -> Refusal | None:
        game = after(self._game, entry)
        if isinstance(game, Refusal):
            return game
        self._game = game
        self._log.append(entry)
        self._views.clear()
        if isinstance(entry.action, TakeSeat) and entry.seat is not None:
            del self._computers[entry.seat]
        self._tell_computers(entry.at)
        for callback in self._subscribers:
            callback(entry)
        return None

    def _tell_computers(self, at: float) -> None:
        for seat, computer in self._computers.items():
            computer.notice(_ComputerSeat(self, seat, at))


class _ComputerSeat(Generic[View]):
    """Implements a computer's seat handle.

    Its time is when the move was due, which may be before now.
    """

    paused = False

    def __init__(self, referee: Referee[View], seat: int, now: float) -> None:
        self._referee, self._seat, self.now = referee, seat, now

    @property
    def view(self) -> View:
        return self._referee.view(self._seat)

    @property
    def only_a_brick_moved(self) -> bool:
        log = self._referee._log
        return bool(log) and isinstance(log[-1].action, TableAction)

    def result(self) -> Result | BrixResult:
        return self._referee.result()

    def act(self, action: Action | Request) -> Refusal | None:
        if isinstance(action, Request):
            return Refusal(Reason.NOT_NOW)
        return self._referee._enter(Entry(self.now, self._seat, action))


def play_out(referee: Referee[View], clock: HandClock) -> None:
    """Run a game with no waiting, until it is over or needs a person."""
    while not referee.paused and (due := referee.next_due()) is not None:
        clock.seconds += max(0.0, due - referee.now)
        referee.advance()
