"""What lies between the game's thread and the phones' lines."""

from collections import deque
from collections.abc import Callable, Mapping
from typing import NamedTuple

from brickparty3d.net import limits
from brickparty3d.net.messages import Play, Time
from brickparty3d.net.phone_pages import SeatPage
from brickparty3d.net.roster import Roster


class GameTime(NamedTuple):
    now: float
    running: bool
    read_at: float


class Hub:
    """Each field has one thread that writes it, and is replaced whole or is a deque."""

    def __init__(self, clock: limits.Clock, wake: Callable[[], None]) -> None:
        self.clock, self.wake = clock, wake
        self.roster = Roster(clock)
        # From the game.
        self.pages: Mapping[int, SeatPage] = {}
        self.game_time = GameTime(0, False, 0)
        # From the phones.
        self.plays: deque[tuple[str, Play]] = deque(maxlen=limits.MESSAGES.in_all)  # by token
        self.online: frozenset[int] = frozenset()
        self.visited = False

    def time(self) -> Time:
        """The game sleeps while nothing moves, so its last reading may be old."""
        now, running, read_at = self.game_time
        return Time(round(now + running * (self.clock() - read_at), 2), running)
