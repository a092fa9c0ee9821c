"""Keeps a diorama alive for a while after it was last touched, and then brings it to rest."""

import math

from brickparty3d.scene.diorama.life import Life

_SLOWING_SECONDS = 2.5


class LifeClock:
    def __init__(self, awake_seconds: float) -> None:
        self._awake_seconds = awake_seconds
        self._travelled = 0.0  # This had passed when it was last touched.
        self._touched = self._woke = -math.inf

    def wake(self, now: float) -> None:
        if self._touched > -math.inf:
            self._travelled = self.life(now).travelled
        if now >= self._touched + self._awake_seconds:
            self._woke = now
        self._touched = now

    def life(self, now: float) -> Life:
        if self._touched == -math.inf:
            return Life(left=0)
        since = min(now - self._touched, self._awake_seconds)
        left = self._awake_seconds - since
        slowing = max(0, _SLOWING_SECONDS - left)
        travelled = self._travelled + since - slowing**2 / (2 * _SLOWING_SECONDS)
        return Life(travelled, self._touched + since - self._woke, left)
