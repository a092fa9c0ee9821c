"""Says how near a computer is to calling done."""

from msgspec import Struct


class Headway(Struct, frozen=True):
    """Holds a stretch of a computer's way to done, in shares of the whole way and in game time.

    It comes from the computer's own table and plan. It does not say whether the structure is right.
    """

    start: float
    end: float
    since: float
    until: float

    def at(self, now: float) -> float:
        """Return the share of the way that lies behind. It stops at `end` if the brick is late."""
        part = (now - self.since) / (self.until - self.since) if now < self.until else 1
        return self.start + (self.end - self.start) * max(0, part)
