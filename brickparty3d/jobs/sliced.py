"""Work that is too long for one frame, done a slice in each."""

import time
from collections.abc import Generator
from typing import Generic, TypeVar

from brickparty3d.scene.motion import Moment

T = TypeVar("T")

SLICE_SECONDS = 0.008


class Chore(Generic[T]):
    def __init__(self, steps: Generator[None, None, T]) -> None:
        self._steps: Generator[None, None, T] | None = steps
        self._outcome: T | None = None

    def work(self, moment: Moment) -> T | None:
        """Take a slice and ask for another frame, or give the outcome once there is one."""
        until = time.perf_counter() + SLICE_SECONDS
        while self._steps:
            try:
                next(self._steps)
            except StopIteration as end:
                self._steps, self._outcome = None, end.value
            if self._steps and time.perf_counter() >= until:
                moment.wake_in()
                break
        return self._outcome
