"""Turns scrolling into steps: one for each notch of a wheel, or each swipe on a trackpad."""

import math

_SILENCE = 0.25  # seconds that end a swipe and its momentum
_TOO_FAST_FOR_NOTCHES = 0.03


class Wheel:
    """Tells notches from swipes by the size and the timing of the scroll events."""

    def __init__(self) -> None:
        self._last_at = -math.inf
        self._last = self._peak = self._trough = 0.0
        self._swiping = False

    def coasting(self, now: float) -> bool:
        """Say whether this event belongs to a swipe that has already been counted."""
        coasting = self._swiping and now - self._last_at < _SILENCE
        if coasting:
            self._last_at = now
        return coasting

    def step(self, now: float, amount: float) -> int:
        """Return 1 or -1 for a new notch or swipe, and 0 while the same swipe goes on."""
        if not amount:
            return 0
        gap, last = now - self._last_at, self._last
        self._last_at, self._last = now, amount
        # A finger that lands again makes the dying momentum jump.
        size = abs(amount)
        again = self._trough < self._peak / 8 and size > max(4 * self._trough, self._peak / 4)
        if gap > _SILENCE or amount * last < 0 or again:
            self._swiping, self._peak, self._trough = amount % 1 != 0, size, size
        else:
            self._swiping |= amount % 1 != 0 or gap < _TOO_FAST_FOR_NOTCHES
            self._trough = size if size >= self._peak else min(self._trough, size)
            self._peak = max(self._peak, size)
            if self._swiping:
                return 0
        return 1 if amount > 0 else -1
