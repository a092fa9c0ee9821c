"""Plays a Brix seat by thinking on the caller's thread, for games with no window."""

from brickparty3d.bots.brix.levels import repeatable_move
from brickparty3d.protocol.actions import PlayMove
from brickparty3d.protocol.brix import BrixView
from brickparty3d.protocol.seat import SeatHandle

SECONDS_A_MOVE = 1.0  # This is game time, so that the record replays at a pace that one can follow.


class InPlaceSeat:
    def __init__(self, level: int, seed: int) -> None:
        self._level = level
        self._seed = seed
        self.due: float | None = None

    def notice(self, seat: SeatHandle[BrixView]) -> None:
        view, now = seat.view, seat.now
        self.due = now + SECONDS_A_MOVE if view.to_move == view.seat else None

    def move(self, seat: SeatHandle[BrixView], *partners: SeatHandle[BrixView]) -> None:
        self.due = None
        move = repeatable_move(seat.view.position, self._level, self._seed)
        seat.act(PlayMove(str(move)))
