"""Keeps time, leaving out that in which the machine slept or the game was frozen."""

import time
from collections.abc import Callable

LONGEST_GAP = 1.5  # seconds; the window reads the clock more often than this


class SteadyClock:
    """Call it for the seconds since it was made, without any gap longer than `LONGEST_GAP`."""

    def __init__(
        self,
        counter: Callable[[], float] = time.perf_counter,
        wall: Callable[[], float] = time.time,
    ) -> None:
        self._counter, self._wall = counter, wall
        self._last, self._last_wall = counter(), wall()
        self._now = 0.0
        self._interrupted = False

    def __call__(self) -> float:
        reading, wall = self._counter(), self._wall()
        gap = reading - self._last
        # On Linux and macOS the counter stops during sleep, and only the wall clock shows it.
        if max(gap, wall - self._last_wall) > LONGEST_GAP:
            self._interrupted = True
        else:
            self._now += gap
        self._last, self._last_wall = reading, wall
        return self._now

    def forgive(self) -> None:
        """Take the time left out so far for the game's own loading, and not for an interruption."""
        self.was_interrupted()

    def was_interrupted(self) -> bool:
        """Return whether time was left out since this was last asked."""
        self()
        interrupted, self._interrupted = self._interrupted, False
        return interrupted
