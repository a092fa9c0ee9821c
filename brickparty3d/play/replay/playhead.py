"""Keeps the place that a replay has reached."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from itertools import accumulate

SPEEDS = (0.5, 1, 2, 4, 8, 16)


class Playhead:
    """Works out its place from when it was set going, so it needs no ticks."""

    def __init__(self, clock: Callable[[], float], lengths: Sequence[float]) -> None:
        """Start playing. `lengths` are the seconds for which each step is shown."""
        *self.starts, self.length = accumulate(lengths, initial=0.0)
        self.speed: float = 2
        self._clock = clock
        self._running = True
        self._place, self._since = 0.0, clock()

    @property
    def place(self) -> float:
        run = (self._clock() - self._since) * self.speed if self._running else 0
        return min(self.length, self._place + run)

    @property
    def playing(self) -> bool:
        return self._running and self.place < self.length

    def step(self) -> tuple[int, float]:
        """Return the step that is shown, and how many of its seconds have passed."""
        place = self.place
        step = bisect_right(self.starts, place) - 1
        return step, place - self.starts[step]

    def seek(self, place: float) -> None:
        self._running = self.playing
        self._place, self._since = min(max(place, 0), self.length), self._clock()

    def pause(self) -> None:
        self.seek(self.place)
        self._running = False

    def play(self) -> None:
        """Go on playing, or start again if the end has been reached."""
        self.seek(0 if self.place == self.length else self.place)
        self._running = True

    def set_speed(self, speed: float) -> None:
        self.seek(self.place)
        self.speed = speed
