"""Keeps track of who is looking at a face-down card, and of the countdown before each look."""

import math
from collections.abc import Callable

from brickparty3d.protocol.record import stamp
from brickparty3d.protocol.views import PeekWarning
from brickparty3d.referee.clock import Clock

COUNT_FROM, BEAT_SECONDS = 3, 0.6
WARNING_SECONDS = stamp(COUNT_FROM * BEAT_SECONDS)


class Peeks:
    """Turns each architect's wish to look into a warning, and the warning into a look."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._asked_at: dict[int, float] = {}
        self._counts: dict[int, int] = {}  # as they were last shown; 0 once a card is uncovered

    @property
    def looking(self) -> set[int]:
        """Return the seats whose card is uncovered, or is about to be."""
        return set(self._counts)

    @property
    def uncovered(self) -> tuple[int, ...]:
        return tuple(sorted(seat for seat, count in self._counts.items() if not count))

    @property
    def warnings(self) -> tuple[PeekWarning, ...]:
        return tuple(PeekWarning(*each) for each in sorted(self._counts.items()) if each[1])

    def ask(self, seat: int) -> None:
        if seat not in self._counts:
            self._asked_at[seat], self._counts[seat] = self._clock(), COUNT_FROM

    def cover(self, which: Callable[[int], bool]) -> None:
        self._counts = {seat: count for seat, count in self._counts.items() if not which(seat)}

    def count_down(self) -> bool:
        """Bring the countdowns up to date, and say whether any has stepped."""
        before = self._counts
        self._counts = {seat: max(0, COUNT_FROM - self._beats(seat)) for seat in before}
        return self._counts != before

    def next_count(self) -> float:
        """Return the seconds until a countdown steps."""
        due = (
            self._asked_at[each.seat] + (COUNT_FROM + 1 - each.count) * BEAT_SECONDS
            for each in self.warnings
        )
        return min(due, default=math.inf) - self._clock()

    def _beats(self, seat: int) -> int:
        return int(stamp((self._clock() - self._asked_at[seat]) / BEAT_SECONDS))
