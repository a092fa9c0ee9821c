"""Starting a game of Brix, and running its computers in place or in the thinker."""

from collections.abc import Callable
from functools import partial
from random import Random

from brickparty3d.bots.brix.budget import Stop
from brickparty3d.bots.brix.levels import timed_move
from brickparty3d.bots.brix.seat import InPlaceSeat
from brickparty3d.bricks.brix.moves import Move
from brickparty3d.bricks.brix.position import Position
from brickparty3d.errors import PlainError
from brickparty3d.jobs.job import Job
from brickparty3d.jobs.process import ProcessWorker
from brickparty3d.protocol.actions import PlayMove
from brickparty3d.protocol.brix import BrixSetup, BrixView
from brickparty3d.protocol.record import FORMAT, Record
from brickparty3d.referee.clock import Clock, HandClock
from brickparty3d.referee.referee import Referee, play_out
from brickparty3d.referee.replay import replay_brix
from brickparty3d.rules.brix import new_brix
from brickparty3d.rules.game import Game
from brickparty3d.text.catalogue import tr

# An answer in the very next frame would land before the player has seen their own brick fall.
LEAST_SECONDS = 0.6


def start_brix(setup: BrixSetup, clock: Clock) -> Referee[BrixView]:
    """A game for the window. Its computer seats move only through an `Opponent`."""
    return Referee(_opened(setup), Record(FORMAT, setup, ()), clock, Random(0), {})


def resume_brix(record: Record, clock: Clock) -> Referee[BrixView]:
    return Referee(replay_brix(record), record, clock, Random(0), {})


def simulate_brix(setup: BrixSetup, seed: int) -> Referee[BrixView]:
    """The computers play until the game is over or needs a person. A seed gives one game."""
    computers = {
        n: InPlaceSeat(seat.level, seed) for n, seat in enumerate(setup.seats) if seat.level
    }
    clock = HandClock()
    referee = Referee(_opened(setup), Record(FORMAT, setup, ()), clock, Random(0), computers)
    play_out(referee, clock)
    return referee


def _opened(setup: BrixSetup) -> Game[BrixView]:
    game = new_brix(setup)
    if isinstance(game, str):
        raise PlainError(tr("This game cannot start: {game}. Change the set-up.", game=game))
    return game


class Opponent:
    """Plays a game's computer seats from the thinker, through `act` like anyone else."""

    def __init__(
        self,
        referee: Referee[BrixView],
        thinker: ProcessWorker,
        seed: int,
        strategy: Callable[[Position, Stop], Move] | None = None,
    ) -> None:
        """A `strategy`, such as a puzzle's toughest defence, plays in place of the seat's level."""
        self._referee = referee
        self._thinker = thinker
        self._seed = seed
        self._strategy = strategy
        self._thought: Job[Move] | None = None
        self._due = 0.0
        referee.subscribe(lambda _: self.stop())

    @property
    def thinking(self) -> bool:
        """Whether it is a computer's move. While it is, keep polling."""
        view = self._referee.view(0)
        return view.to_move is not None and view.setup.seats[view.to_move].level is not None

    def poll(self) -> None:
        """Call every frame. It never waits, and makes no move during a pause."""
        referee = self._referee
        view = referee.view(0)
        seat = view.to_move
        if seat is None or (level := view.setup.seats[seat].level) is None:
            return
        if self._thought is None:
            job = (
                partial(self._strategy, view.position)
                if self._strategy
                else partial(timed_move, view.position, level, self._seed)
            )
            self._thought, self._due = self._thinker.start(job), referee.now + LEAST_SECONDS
        elif self._thought.done and not referee.paused and referee.now >= self._due:
            thought, self._thought = self._thought, None
            refusal = referee.act(seat, PlayMove(str(thought.result())))
            assert refusal is None, refusal

    def stop(self) -> None:
        """Drop the move being thought of. Any action does this, a take-back included."""
        if self._thought:
            self._thought.cancel()
            self._thought = None
