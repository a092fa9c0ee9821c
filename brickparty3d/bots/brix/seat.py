"""A computer in a Brix seat that thinks in place, for games with no window."""

from brickparty3d.bots.brix.levels import repeatable_move
from brickparty3d.bots.computer import Move
from brickparty3d.protocol.actions import PlayMove
from brickparty3d.protocol.brix import BrixView

SECONDS_A_MOVE = 1.0  # of game time, so that the record replays at a pace one can follow


class InPlaceSeat:
    def __init__(self, level: int, seed: int) -> None:
        self._level = level
        self._seed = seed
        self.due: float | None = None

    def notice(self, view: BrixView, now: float) -> None:
        self.due = now + SECONDS_A_MOVE if view.to_move == view.seat else None

    def move(self, views: tuple[BrixView, ...], now: float) -> Move:
        self.due = None
        view = views[0]
        move = repeatable_move(view.position, self._level, self._seed)
        return Move(view.seat, PlayMove(str(move)))
