"""Runs a game of Brix or a puzzle, with its computers' moves, its hints and its review."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from enum import IntEnum
from functools import cached_property, partial

from brickparty3d.bots.brix.hints import MoveHint, best_move, solving_move
from brickparty3d.bots.brix.levels import timed_move
from brickparty3d.bots.brix.puzzles import Puzzle, can_win, toughest_defence
from brickparty3d.bots.brix.review import TurningPoint, turning_points
from brickparty3d.bricks.brix.lines import Player
from brickparty3d.bricks.brix.moves import Move
from brickparty3d.bricks.brix.position import Position
from brickparty3d.jobs.job import Job, Task
from brickparty3d.jobs.process import ProcessWorker
from brickparty3d.match.events import MatchEvent, Scored
from brickparty3d.match.match import Match
from brickparty3d.protocol.actions import Action, PlayMove
from brickparty3d.protocol.brix import LEVELS, BrixSeat, BrixSetup, BrixView
from brickparty3d.protocol.record import Entry, Record
from brickparty3d.protocol.refusal import Reason
from brickparty3d.protocol.seat import SeatHandle
from brickparty3d.protocol.summary import Summary
from brickparty3d.referee.brix import resume_brix, start_brix
from brickparty3d.referee.clock import Clock
from brickparty3d.storage.progress import Best
from brickparty3d.text.catalogue import tr

POLL_SECONDS = 0.05
# An answer in the very next frame would land before the player has seen their own brick fall.
LEAST_SECONDS = 0.6


class Solved(IntEnum):
    """Names the mark that a puzzle earns. It is stored as the points of a best."""

    NOT_YET = 0
    WITH_A_HINT = 1
    UNAIDED = 2


class Opponent:
    """Plays a computer's seat as a person would. `think` starts a search in another process."""

    def __init__(self, seat: SeatHandle[BrixView], think: Callable[[Position], Job[Move]]) -> None:
        self._seat, self._think = seat, think
        self._search: Job[Move] | None = None
        self._due = 0.0

    @property
    def thinking(self) -> bool:
        """Say whether it is this seat's move. While it is, keep polling."""
        return self._seat.view.to_move == self._seat.view.seat

    def poll(self) -> None:
        """Start to think, or make the move that is ready. This never waits."""
        seat = self._seat
        if not self.thinking or seat.paused:
            return
        if self._search is None:
            self._search = self._think(seat.view.position)
            self._due = seat.now + LEAST_SECONDS
        elif self._search.done and seat.now >= self._due:
            search, self._search = self._search, None
            refusal = seat.act(PlayMove(str(search.result())))
            assert refusal is None, refusal

    def stop(self) -> None:
        """Drop the search, because the position has changed."""
        if self._search:
            self._search.cancel()
            self._search = None


class BrixMatch(Match[BrixView]):
    """Runs Brix, with a worker process in which moves, hints and the review are searched for."""

    def __init__(self, clock: Clock, source: BrixSetup | Record, seed: int = 0) -> None:
        """Start from a set-up, or continue from a record. The seed varies the computers' play."""
        if isinstance(source, Record):
            super().__init__(clock, partial(resume_brix, source))
        else:
            super().__init__(clock, partial(start_brix, source))
        self.hint: Job[MoveHint] | None = None  # for the present position, once it is asked for
        self._seed, self._on_close = seed, ExitStack()
        self._opponents = [
            Opponent(self.seat(number), partial(self._think, seat.level))
            for number, seat in enumerate(self.public.view.setup.seats)
            if seat.level
        ]
        self._changed()

    @property
    def is_over(self) -> bool:
        return self._position.outcome is not None

    @property
    def person_won(self) -> bool:
        summary = self.summary()
        return any(seat in summary.people for seat in summary.winners)

    def summary(self) -> Summary:
        setup, position = self.public.view.setup, self._position
        winner = position.outcome and position.outcome.winner
        return Summary(
            names=tuple(seat.name for seat in setup.seats),
            people=tuple(n for n, seat in enumerate(setup.seats) if not seat.level),
            finished=self.is_over,
            step=len(position.moves) + 1,
            winners=(setup.seat_of(winner),) if winner else (),
        )

    def tick(self) -> float:
        for opponent in self._opponents_at_play():
            _ = self._worker  # it starts while a person still thinks about the first move
            opponent.poll()
        thinking = any(opponent.thinking for opponent in self._opponents_at_play())
        wait = super().tick()
        return min(wait, POLL_SECONDS) if thinking else wait

    def ask_for_hint(self) -> None:
        self.hint = self.hint or self._worker.start(self._hint_task())

    def drop_hint(self) -> None:
        if self.hint:
            self.hint.cancel()
            self.hint = None

    def review(self) -> Job[tuple[TurningPoint, ...]]:
        """Start to look for the moves at which the finished game turned."""
        setup = self.public.view.setup
        people = [player for player in Player if not setup.seats[setup.seat_of(player)].level]
        return self._worker.start(partial(turning_points, self._position, people))

    def close(self) -> None:
        """End the worker's process, if one was started."""
        self._on_close.close()

    @cached_property
    def _worker(self) -> ProcessWorker:
        """Two people who ask for no advice never start this process."""
        worker = ProcessWorker()
        self._on_close.callback(worker.close)
        return worker

    @property
    def _position(self) -> Position:
        return self.public.view.position

    def _opponents_at_play(self) -> list[Opponent]:
        return [] if self.is_over or self.public.paused else self._opponents

    def _think(self, level: int, position: Position) -> Job[Move]:
        return self._worker.start(partial(timed_move, position, level, self._seed))

    def _hint_task(self) -> Task[MoveHint]:
        return partial(best_move, self._position)

    def _changed(self) -> None:
        super()._changed()
        self.drop_hint()
        for opponent in self._opponents:
            opponent.stop()
        # The list of past games draws the wall from these.
        position = self._position
        self.notes |= {"variant": position.variant, "moves": " ".join(map(str, position.moves))}


class PuzzleMatch(BrixMatch):
    """One player must win within a few moves, against the toughest defence."""

    def __init__(self, clock: Clock, puzzle: Puzzle, player: str, hinted: bool = False) -> None:
        """`hinted` says that the player had a hint before they restarted the puzzle."""
        self.puzzle, self._player, self.hinted = puzzle, player, hinted
        self.has_slipped = False  # The computer has answered, and left no win in time.
        seats = BrixSeat(player), BrixSeat(tr("Computer"), LEVELS[-1])
        starter = len(puzzle.opening) % 2
        super().__init__(clock, BrixSetup(seats, puzzle.variant, starter, puzzle.opening))

    @property
    def moves_left(self) -> int:
        return self.puzzle.moves_left(self._position)

    @property
    def is_over(self) -> bool:
        return super().is_over or self.moves_left < 1 or self.has_slipped

    def ask_for_hint(self) -> None:
        if self.public.view.to_move == 0 and not self.is_over:
            self.hinted = True
            super().ask_for_hint()

    def _changed(self) -> None:
        super()._changed()
        position, left = self._position, self.moves_left
        has_answer = self.public.view.to_move == 0 and 0 < left < self.puzzle.within
        self.has_slipped = has_answer and not can_win(position, left)

    def _think(self, level: int, position: Position) -> Job[Move]:
        return self._worker.start(partial(toughest_defence, position))

    def _hint_task(self) -> Task[MoveHint]:
        return partial(solving_move, self._position, self.moves_left)

    def _objection(self, seat: int, action: Action) -> Reason | None:
        return Reason.NOT_NOW if self.is_over and isinstance(action, PlayMove) else None

    def _progress(self, entry: Entry) -> Iterator[MatchEvent]:
        if self.person_won:
            mark = Solved.WITH_A_HINT if self.hinted else Solved.UNAIDED
            best = Best(int(mark), entry.at, self.record())
            yield Scored(self._player, puzzle_contest(self.puzzle), best)


def puzzle_contest(puzzle: Puzzle) -> str:
    """Name a puzzle by its position, so that its marks outlive a renumbering."""
    return f"brix puzzle {puzzle.variant} {puzzle.moves}"
