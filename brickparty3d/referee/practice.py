"""Starts a practice game, which involves no chance."""

from random import Random

from brickparty3d.bots.follower.practice_seat import PracticeSeat
from brickparty3d.protocol.record import Record
from brickparty3d.protocol.views import PracticeView
from brickparty3d.referee.clock import Clock
from brickparty3d.referee.referee import Referee
from brickparty3d.referee.replay import replay_practice
from brickparty3d.rules.practice import BUILDERS_SEAT


def start_practice(so_far: Record, clock: Clock) -> Referee[PracticeView]:
    """Resume practice from a record's last action. For a new game, pass a record with none."""
    game = replay_practice(so_far)
    computers = {n: PracticeSeat(game.view(n)) for n in range(BUILDERS_SEAT, game.seats)}
    return Referee(game, so_far, clock, Random(0), computers)
