"""Runs one game with no screen. Each kind of game adds its own waits and progress.

The rules decide phases, turns, points, the sand and what each seat is shown. The match decides
pauses, waits, who may uncover a card and which seat moves the game on. Those stay out of the rules
on purpose: a record replays through the rules alone, and older ones had no such limits.

A game keeps its own set-up, and never reads the settings for it. Whatever its record lacks goes
into `notes`, which is saved beside it.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic, TypeVar, cast

from brickparty3d.match.events import MatchEvent, Played
from brickparty3d.match.fast_forward import CHASE, FALSE_ALARM, FastForward
from brickparty3d.protocol import actions, requests
from brickparty3d.protocol.actions import Action
from brickparty3d.protocol.brix import BrixResult
from brickparty3d.protocol.record import Entry, Record
from brickparty3d.protocol.refusal import Reason, Refusal
from brickparty3d.protocol.requests import Request
from brickparty3d.protocol.result import Result
from brickparty3d.protocol.seat import SeatHandle
from brickparty3d.protocol.summary import Summary
from brickparty3d.referee.clock import Clock, GameClock
from brickparty3d.referee.referee import Referee

View = TypeVar("View")
View_co = TypeVar("View_co", covariant=True)

# What concerns everyone, so that a shared screen may ask for it.
_FOR_THE_TABLE = (
    actions.Proceed, actions.CallFoul, requests.GoOn, requests.SkipWait, requests.ChangeSecrecy,
    requests.ChangeDevices,
)  # fmt: skip
# Putting things away gains nobody anything, so no pause refuses it.
_IN_A_PAUSE = actions.PutBack | requests.UseOwnScreen | requests.ChangeSecrecy
_WAITING = "waiting"
# Done and Not done share a button, so the second half of a double press must not undo the first.
_DOUBLE_PRESS_SECONDS = 0.5
_RUSH_STEP = 1 / 30  # seconds between two ticks of a fast-forward


class Match(ABC, Generic[View]):
    """Owns a referee, and decides who may act now. `View` is what a shared screen may show."""

    def __init__(
        self, clock: Clock, start: Callable[[Clock], Referee[Any]], notes: Mapping[str, str] = {}
    ) -> None:
        # These are saved with the game: whatever continuing needs that the record does not hold.
        self.notes = dict(notes)
        self._skipped = 0.0
        self._referee = start(lambda: clock() + self._skipped)
        self._pauses: set[str] = set()
        # This stops in a pause, but runs while the game's clock waits and is never run forward.
        self._room_clock = GameClock(clock)
        self._fast_forward = FastForward(lambda: self._room_clock.now)
        self._last_calls: dict[int, tuple[Action, float]] = {}  # of done or not done, by seat
        self._views: dict[int | None, Any] = {}
        self._subscribers: list[Callable[[MatchEvent], object]] = []
        self.public: SeatHandle[View] = _Seat(self, None)
        self.mode = self.result().mode  # under which it is saved
        self._referee.subscribe(self._on_entry)

    def seat(self, number: int) -> SeatHandle[View]:
        return _Seat(self, number)

    def subscribe(self, callback: Callable[[MatchEvent], object]) -> None:
        """Hear of each event as it happens. A callback may look, but must not act."""
        self._subscribers.append(callback)

    def record(self) -> Record:
        return self._referee.record()

    def result(self) -> Result | BrixResult:
        return self._referee.result()

    @abstractmethod
    def summary(self) -> Summary:
        """Say who plays and how the game stands, for the list of saved games."""

    @property
    def false_alarm(self) -> bool:
        """Say whether computers are finishing, because people turned the sand and were wrong."""
        return False

    @property
    def chase(self) -> bool:
        """Say whether people have turned the sand, and only computers are left to race it."""
        return False

    def tick(self) -> float:
        """Do all that is due, and return the seconds until there is more to do."""
        self._keep_time()
        self._skipped += self._fast_forward.jump()
        self._referee.advance()
        self._settle()
        if self._pauses:
            return math.inf
        if self._fast_forward.running:
            return _RUSH_STEP
        due = None if self._referee.paused else self._next_due()
        return min(self._next_count(), math.inf if due is None else due - self._referee.now)

    def pause(self, why: str) -> None:
        """Stop the clocks and refuse all play, until every reason has been resumed."""
        self._pauses.add(why)
        self._referee.pause(why)
        self._room_clock.pause(why)

    def resume(self, why: str) -> None:
        self._pauses.discard(why)
        self._referee.resume(why)
        self._room_clock.resume(why)

    def continue_at(self, seconds: float) -> None:
        """Set a continued game's clock to where it stopped, and empty every person's hand."""
        self._referee.resume(_WAITING)  # a clock that stands still cannot be set
        self._skipped += max(0.0, seconds - self._referee.now)
        self._referee.advance()
        self._keep_time()
        for seat in self.summary().people:
            self._referee.act(seat, actions.PutBack())  # refused, so not logged, for an empty hand

    def skip_while(self, waiting: Callable[[], bool]) -> None:
        """Run the clock forward from one due move to the next, until a person is needed."""
        referee = self._referee
        while waiting() and not referee.paused and (due := referee.next_due()) is not None:
            self._skipped += max(0.0, due - referee.now) + 0.001
            referee.advance()

    def close(self) -> None:
        """Let go of whatever the computers use."""

    # Each kind of game overrides some of these.

    def _host(self) -> int:
        """Return the seat that moves the game on, and for which a shared screen acts."""
        return next(iter(self.summary().people), 0)

    def _make_view(self, seat: int | None) -> Any:
        return self._referee.public_view() if seat is None else self._referee.view(seat)

    def _objection(self, seat: int, action: Action) -> Reason | None:
        """Say why an action is refused that the rules alone would accept."""
        return None

    def _grant(self, seat: int, request: Request) -> bool | Reason:
        """Carry out a request if it can be met now. Say whether it was, or else why not."""
        return False

    def _clocks_stop(self) -> bool:
        """Say whether the game waits for its people in a way that must cost them no time."""
        return False

    def _only_computers_play(self) -> bool:
        """Say whether people have nothing to do, and so may skip the wait."""
        return False

    def _skips_unasked(self) -> bool:
        return self._only_computers_play()

    def _move_on(self) -> None:
        """Take any step that needs nobody's word, such as the end of a countdown."""

    def _next_due(self) -> float | None:
        return self._referee.next_due()

    def _next_count(self) -> float:
        """Return the seconds until a countdown steps that does not run on the game's clock."""
        return math.inf

    def _progress(self, entry: Entry) -> Iterable[MatchEvent]:
        """Return what the latest entry means for the players' marks and bests."""
        return ()

    @property
    def _game(self) -> View:
        """Return the referee's public view, without what the match adds to it."""
        return cast(View, self._referee.public_view())

    def _view(self, seat: int | None) -> Any:
        if seat not in self._views:
            self._views[seat] = self._make_view(seat)
        return self._views[seat]

    def _act(self, seat: int | None, action: Action | Request) -> Refusal | None:
        self._referee.advance()
        if seat is None and not isinstance(action, _FOR_THE_TABLE):
            return Refusal(Reason.NO_SUCH_SEAT)
        seat = self._host() if seat is None else seat
        if self._pauses and not isinstance(action, _IN_A_PAUSE):
            return Refusal(Reason.PAUSED)
        if isinstance(action, actions.Proceed) and seat != self._host():
            return Refusal(Reason.NOT_THE_HOST)
        if isinstance(action, requests.SkipWait) and self._only_computers_play():
            self._fast_forward.stop_holding()
            self._keep_time()
            self.skip_while(self._only_computers_play)
        elif isinstance(action, Request):
            if (granted := self._grant(seat, action)) is not True:
                return Refusal(granted or Reason.NOT_NOW)
            self._changed()
        elif reason := self._objection(seat, action):
            return Refusal(reason)
        elif refusal := self._play(seat, action):
            return refusal
        self._settle()
        return None

    def _play(self, seat: int, action: Action) -> Refusal | None:
        """Pass a person's action to the referee. Their call of done can be taken back."""
        if not isinstance(action, actions.Done | actions.NotDone):
            return self._referee.act(seat, action)
        if isinstance(action, actions.Done):
            action = actions.Done(revocable=True)
        now = self._room_clock.now
        last, at = self._last_calls.get(seat, (action, now))
        if last != action and now - at < _DOUBLE_PRESS_SECONDS:
            return Refusal(Reason.DOUBLE_PRESS)
        if not (refusal := self._referee.act(seat, action)):
            self._last_calls[seat] = action, now
        return refusal

    def _settle(self) -> None:
        """Take the steps that follow by themselves from whatever has just happened."""
        self._keep_time()
        if not self._referee.paused:
            self._move_on()
        self.skip_while(lambda: not self.false_alarm and self._skips_unasked())

    def _changed(self) -> None:
        """Drop what was derived from the game, which has changed."""
        self._views.clear()
        self._keep_time()

    def _keep_time(self) -> None:
        rush = FALSE_ALARM if self.false_alarm else CHASE if self.chase else None
        self._fast_forward.follow(rush)
        if self._clocks_stop() or self._fast_forward.holds:
            self._referee.pause(_WAITING)
        else:
            self._referee.resume(_WAITING)

    def _on_entry(self, entry: Entry) -> None:
        self._changed()
        for event in (*self._progress(entry), Played(entry)):
            for callback in self._subscribers:
                callback(event)


class _Seat(Generic[View_co]):
    """Implements `SeatHandle` for a person's seat, or with no number for a shared screen."""

    def __init__(self, match: Match[Any], number: int | None) -> None:
        self._match, self._number = match, number

    @property
    def view(self) -> View_co:
        return cast(View_co, self._match._view(self._number))

    @property
    def now(self) -> float:
        return self._match._referee.now

    @property
    def paused(self) -> bool:
        return self._match._referee.paused

    def act(self, action: Action | Request) -> Refusal | None:
        return self._match._act(self._number, action)
