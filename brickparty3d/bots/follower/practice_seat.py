"""Seats the computer builder in a practice game."""

from brickparty3d.bots.computer import ComputerSeat
from brickparty3d.bots.follower.follower import Follower
from brickparty3d.protocol.views import PracticeView


class PracticeSeat:
    def __init__(self, view: PracticeView) -> None:
        self._follower = Follower(view.table, None)

    @property
    def due(self) -> float | None:
        return self._follower.due

    def notice(self, seat: ComputerSeat[PracticeView]) -> None:
        if seat.view.table.open:
            self._follower.notice(seat.view.table, seat.view.chat, seat.now)
        else:
            self._follower.due = None

    def move(self, seat: ComputerSeat[PracticeView], *partners: ComputerSeat[PracticeView]) -> None:
        if action := self._follower.move(seat.view.table, seat.view.chat, seat.now):
            seat.act(action)
