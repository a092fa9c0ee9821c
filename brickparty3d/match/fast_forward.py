"""Paces the end of a round after a false alarm: a moment to read the news, then a rush."""

from brickparty3d.referee.clock import Clock

ANNOUNCEMENT_SECONDS = 1.4
# The game gains this times the square of the seconds, so three minutes pass in under four seconds.
_RUSH = 14


class FastForward:
    """Says how far the game's clock should jump. Its own clock runs while the game's is held."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._rush_from: float | None = None
        self._gained = 0.0

    @property
    def running(self) -> bool:
        return self._rush_from is not None

    @property
    def holds(self) -> bool:
        """Whether the game's clock must still wait for the news to be read."""
        return self._rush_from is not None and self._clock() < self._rush_from

    def follow(self, wanted: bool) -> None:
        if wanted != self.running:
            self._rush_from = self._clock() + ANNOUNCEMENT_SECONDS if wanted else None
            self._gained = 0.0

    def stop_holding(self) -> None:
        if self.holds:
            self._rush_from = self._clock()

    def jump(self) -> float:
        """Return the seconds of game time to skip since the last call."""
        if self._rush_from is None or self.holds:
            return 0.0
        before, self._gained = self._gained, _RUSH * (self._clock() - self._rush_from) ** 2
        return self._gained - before
