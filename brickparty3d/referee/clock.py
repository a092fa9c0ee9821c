"""Keeps game time, which is the seconds since the game began, not counting pauses."""

from collections.abc import Callable

from brickparty3d.protocol.record import stamp

Clock = Callable[[], float]


class GameClock:
    def __init__(self, clock: Clock, start: float = 0.0) -> None:
        self._clock = clock
        self._reasons: set[str] = set()
        self._reading = clock()
        self._elapsed = start
        # Measuring from one origin, not adding up frames, gives the same time at any frame rate.
        self._origin = self._reading - start

    @property
    def now(self) -> float:
        self._read()
        return stamp(self._elapsed)

    @property
    def paused(self) -> bool:
        return bool(self._reasons)

    def pause(self, why: str) -> None:
        self._read()
        self._reasons.add(why)

    def resume(self, why: str) -> None:
        self._read()
        self._reasons.discard(why)

    def _read(self) -> None:
        reading = self._clock()
        if self.paused or reading < self._reading:
            self._origin = reading - self._elapsed
        else:
            self._elapsed = max(self._elapsed, reading - self._origin)
        self._reading = reading


class HandClock:
    """Moves only when it is set, for games that are played with no waiting."""

    def __init__(self) -> None:
        self.seconds = 0.0

    def __call__(self) -> float:
        return self.seconds
