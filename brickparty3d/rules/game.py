"""Defines the interface of every game, and applies the rules about time that they all share."""

from collections.abc import Callable
from typing import Any, Protocol, Self, TypeVar

from brickparty3d.protocol.actions import Action
from brickparty3d.protocol.brix import BrixResult
from brickparty3d.protocol.record import Entry, SandOut
from brickparty3d.protocol.refusal import Reason, Refusal
from brickparty3d.protocol.result import Result
from brickparty3d.protocol.views import Sandtimer

View_co = TypeVar("View_co", covariant=True)
# A source of chance takes the number of options and returns the index of one of them.
Chance = Callable[[int], int]


class Game(Protocol[View_co]):
    """Defines the immutable state of a game at one moment. Actions and timers produce a new one."""

    @property
    def seats(self) -> int: ...

    @property
    def sand(self) -> Sandtimer | None:
        """Return the timer that ends next, or None if none is running."""

    def after_action(self, seat: int, action: Action, at: float) -> Self | Refusal: ...

    def sand_out(self, chance: Chance) -> SandOut:
        """Return the event to log when the timer ends, with any choices that chance then makes."""

    def after_sand(self, out: SandOut, at: float) -> Self | Refusal: ...

    def view(self, seat: int) -> View_co: ...

    def public_view(self) -> Any:
        """Return what a shared screen may show, which includes no seat's secrets."""

    def crew(self, seat: int) -> tuple[int, ...]:
        """Return the seats that a computer in this seat sees and moves for, its own first."""

    def result(self) -> Result | BrixResult: ...


def after(game: Game[View_co], entry: Entry) -> Game[View_co] | Refusal:
    """Return the game after a log entry, or a refusal. Play and replay both go through here."""
    sand = game.sand
    if isinstance(entry.action, SandOut):
        if entry.seat is not None or sand is None or entry.at != sand.ends_at:
            return Refusal(Reason.WRONG_SAND_TIME)
        return game.after_sand(entry.action, entry.at)
    if entry.seat is None or not 0 <= entry.seat < game.seats:
        return Refusal(Reason.NO_SUCH_SEAT)
    if sand and entry.at >= sand.ends_at:
        return Refusal(Reason.SAND_RAN_OUT)
    return game.after_action(entry.seat, entry.action, entry.at)
