"""Plays a computer's seat at Brix. It thinks in another process, so no frame waits for it."""

from collections.abc import Callable

from brickparty3d.bricks.brix.moves import Move
from brickparty3d.bricks.brix.position import Position
from brickparty3d.jobs.job import Job
from brickparty3d.protocol.actions import PlayMove
from brickparty3d.protocol.brix import BrixView
from brickparty3d.protocol.seat import SeatHandle

# An answer in the very next frame would land before the player has seen their own brick fall.
LEAST_SECONDS = 0.6


class Opponent:
    """Moves through its seat, as a person does. `think` starts the search for a move."""

    def __init__(self, seat: SeatHandle[BrixView], think: Callable[[Position], Job[Move]]) -> None:
        self._seat, self._think = seat, think
        self._search: Job[Move] | None = None
        self._due = 0.0

    @property
    def thinking(self) -> bool:
        """Whether it is this seat's move. While it is, keep polling."""
        return self._seat.view.to_move == self._seat.view.seat

    def poll(self) -> None:
        """Start to think, or make the move that is ready. This never waits."""
        seat = self._seat
        if not self.thinking or seat.paused:
            return
        if self._search is None:
            self._search, self._due = self._think(seat.view.position), seat.now + LEAST_SECONDS
        elif self._search.done and seat.now >= self._due:
            search, self._search = self._search, None
            refusal = seat.act(PlayMove(str(search.result())))
            assert refusal is None, refusal

    def stop(self) -> None:
        """Drop the search, because the position has changed."""
        if self._search:
            self._search.cancel()
            self._search = None
