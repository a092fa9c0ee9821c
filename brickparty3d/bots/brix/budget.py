"""Limits how long the computer may think."""

import time
from collections.abc import Callable

from brickparty3d.jobs.job import Stop

# A search calls this every so often. True means that nobody wants the answer any more.

_NODES_BETWEEN_LOOKS = 128


def never() -> bool:
    return False


class SpentError(Exception):
    """Unwinds a search whose budget has run out."""


class Budget:
    """Limits a search by nodes, which repeats exactly, or by seconds from now, or not at all."""

    def __init__(
        self,
        nodes: int | None = None,
        seconds: float | None = None,
        stop: Stop = never,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.nodes = 0  # This many have been searched so far.
        self._most_nodes = nodes
        self._deadline = None if seconds is None else clock() + seconds
        self._stop = stop
        self._clock = clock

    def spend(self) -> None:
        """Count one position looked at."""
        if self.nodes == self._most_nodes:
            raise SpentError
        if not self.nodes % _NODES_BETWEEN_LOOKS and (
            self._stop() or (self._deadline is not None and self._clock() >= self._deadline)
        ):
            raise SpentError
        self.nodes += 1
