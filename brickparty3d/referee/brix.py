"""Starts, continues and simulates games of Brix."""

from random import Random

from brickparty3d.bots.brix.seat import InPlaceSeat
from brickparty3d.errors import PlainError
from brickparty3d.protocol.brix import BrixSetup, BrixView
from brickparty3d.protocol.record import FORMAT, Record
from brickparty3d.referee.clock import Clock, HandClock
from brickparty3d.referee.referee import Referee, play_out
from brickparty3d.referee.replay import replay_brix
from brickparty3d.rules.brix import new_brix
from brickparty3d.rules.game import Game
from brickparty3d.text.catalogue import tr


def start_brix(setup: BrixSetup, clock: Clock) -> Referee[BrixView]:
    """Start a game whose computer seats are played from outside, as a person's are."""
    return Referee(_opened(setup), Record(FORMAT, setup, ()), clock, Random(0), {})


def resume_brix(record: Record, clock: Clock) -> Referee[BrixView]:
    return Referee(replay_brix(record), record, clock, Random(0), {})


def simulate_brix(setup: BrixSetup, seed: int) -> Referee[BrixView]:
    """Let the computers play until the game is over or needs a person. A seed gives one game."""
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
