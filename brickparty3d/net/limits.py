"""Limits what anyone on the network may ask of the game. The limits suit a room of friends.

Too many or too large messages close the connection, which never loses its seat. Connections beyond
their limits are dropped. After too many wrong codes, every code is refused until the minute is
over.
"""

from collections import deque
from collections.abc import Callable, Hashable
from typing import NamedTuple

Clock = Callable[[], float]


class Rate(NamedTuple):
    """Holds the most events that are allowed within some seconds."""

    each: int  # This is the limit for one address or seat.
    in_all: int
    seconds: float


MESSAGE_BYTES = 1024
MESSAGES = Rate(each=30, in_all=400, seconds=1)
TYPED = Rate(each=5, in_all=20, seconds=5)
WRONG_CODES = Rate(each=5, in_all=20, seconds=60)
NEW_CONNECTIONS = Rate(each=300, in_all=900, seconds=10)
CONNECTIONS, CONNECTIONS_PER_ADDRESS = 96, 32
CODE_SECONDS = 300
GUESTS = 24  # These are the phones that have a token but no seat.
# This long is allowed for a file to be fetched, a phone to say who it is, or a message to leave.
PATIENCE_SECONDS = 10
BEAT_SECONDS = 2.0
UNANSWERED_BEATS = 4
AWAY_SECONDS = 4  # A browser that has no connection keeps the brick in its hand for this long.


class RateLimiter:
    """Counts recent events against a rate. It never remembers more than the rate allows."""

    def __init__(self, rate: Rate, clock: Clock) -> None:
        self._rate, self._clock = rate, clock
        self._spent: deque[tuple[float, Hashable]] = deque()

    def has_room(self, who: Hashable) -> bool:
        """Return whether one more event from this sender would be within the rate."""
        while self._spent and self._spent[0][0] <= self._clock() - self._rate.seconds:
            self._spent.popleft()
        own = sum(spender == who for _, spender in self._spent)
        return own < self._rate.each and len(self._spent) < self._rate.in_all

    def spend(self, who: Hashable) -> bool:
        """Count one event if it is within the rate, and return whether it was."""
        if allowed := self.has_room(who):
            self._spent.append((self._clock(), who))
        return allowed
