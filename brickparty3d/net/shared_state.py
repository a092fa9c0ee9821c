"""Holds the state that the game's thread and the server's thread share."""

from collections import deque
from collections.abc import Callable, Mapping
from typing import NamedTuple

from brickparty3d.net import limits
from brickparty3d.net.building_messages import Build, Hover
from brickparty3d.net.messages import Decor, Message, Play, Time
from brickparty3d.net.page_parts import SeatPage
from brickparty3d.net.roster import Roster


class GameTime(NamedTuple):
    """Holds a reading of the game's clock, and the server's time when it was taken."""

    now: float
    running: bool
    read_at: float


class SharedState:
    """Holds what both threads use.

    It needs no lock, as each field is a deque or is replaced by one writer.
    """

    def __init__(self, clock: limits.Clock, wake: Callable[[], None]) -> None:
        self.clock, self.wake = clock, wake
        self.roster = Roster(clock)
        # The game's thread writes these.
        self.pages: Mapping[int, SeatPage] = {}
        self.tables: Mapping[int, tuple[Message, ...]] = {}
        self.decor = Decor()
        self.game_time = GameTime(0, False, 0)
        # The server's thread writes these.
        # Each play comes with a token.
        self.plays: deque[tuple[str, Play]] = deque(maxlen=limits.MESSAGES.in_all)
        self.builds: deque[tuple[str, Build | Hover]] = deque(maxlen=limits.MESSAGES.in_all)
        self.presses: deque[tuple[str, str]] = deque(maxlen=limits.MESSAGES.in_all)
        self.connected: frozenset[str] = frozenset()  # These are tokens too.
        self.visited = False

    @property
    def online(self) -> frozenset[int]:
        """Return the numbers of the connected phones, which change the moment they are reseated."""
        numbers = map(self.roster.number_of, self.connected)
        return frozenset(number for number in numbers if number is not None)

    def time(self) -> Time:
        """Return the game time now. The game sleeps when idle, so its last reading may be old."""
        now, running, read_at = self.game_time
        return Time(round(now + running * (self.clock() - read_at), 2), running)
