"""Starts a practice game, which involves no chance and no computer player."""

from random import Random

from brickparty3d.protocol.record import Record
from brickparty3d.protocol.views import PracticeView
from brickparty3d.referee.clock import Clock
from brickparty3d.referee.referee import Referee
from brickparty3d.referee.replay import replay_practice


def start_practice(so_far: Record, clock: Clock) -> Referee[PracticeView]:
    """Resume practice from a record's last action. For a new game, pass a record with none."""
    return Referee(replay_practice(so_far), so_far, clock, Random(0), {})
