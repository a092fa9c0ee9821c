"""Runs the game's clock forward, ever faster, while people only watch the computers finish."""

from typing import NamedTuple

from brickparty3d.referee.clock import Clock

ANNOUNCEMENT_SECONDS = 1.4


class Rush(NamedTuple):
    hold: float  # The game's clock first stands still for this long, so that news can be read.
    gain: float  # It then gains this times the square of the seconds.


FALSE_ALARM = Rush(ANNOUNCEMENT_SECONDS, 14)  # Three minutes pass in under four seconds.
CHASE = Rush(0, 0.7)  # The last 30 seconds pass in six.


class FastForward:
    """Says how far the game's clock should jump. Its own clock runs while the game's is held."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._rush: Rush | None = None
        self._rush_from = self._gained = 0.0

    @property
    def running(self) -> bool:
        return self._rush is not None

    @property
    def holds(self) -> bool:
        """Say whether the game's clock must still wait for the news to be read."""
        return self.running and self._clock() < self._rush_from

    def follow(self, rush: Rush | None) -> None:
        if rush != self._rush:
            self._rush, self._gained = rush, 0.0
            self._rush_from = self._clock() + (rush.hold if rush else 0)

    def stop_holding(self) -> None:
        if self.holds:
            self._rush_from = self._clock()

    def jump(self) -> float:
        """Return the seconds of game time to skip since the last call."""
        if self._rush is None or self.holds:
            return 0.0
        before = self._gained
        self._gained = self._rush.gain * (self._clock() - self._rush_from) ** 2
        return self._gained - before
