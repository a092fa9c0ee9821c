"""The few questions that every game answers, and the rulings about time that they share."""

from collections.abc import Callable
from typing import Any, Protocol, Self, TypeVar

from brickparty3d.protocol.actions import Action
from brickparty3d.protocol.brix import BrixResult
from brickparty3d.protocol.record import Entry, SandOut
from brickparty3d.protocol.refusal import Reason, Refusal
from brickparty3d.protocol.result import Result
from brickparty3d.protocol.views import Sandtimer

View_co = TypeVar("View_co", covariant=True)
# Given how many there are to choose from, chance answers with an index.
Chance = Callable[[int], int]


class Game(Protocol[View_co]):
    """One immutable moment of a game."""

    @property
    def seats(self) -> int: ...

    @property
    def sand(self) -> Sandtimer | None:
        """The sandtimer, while it runs."""

    def after_action(self, seat: int, action: Action, at: float) -> Self | Refusal: ...

    def sand_out(self, chance: Chance) -> SandOut:
        """What to log when the sand runs out, with whatever chance must then decide."""

    def after_sand(self, out: SandOut, at: float) -> Self | Refusal: ...

    def view(self, seat: int) -> View_co: ...

    def public_view(self) -> Any:
        """What a shared screen may show. It holds no seat's secret."""

    def crew(self, seat: int) -> tuple[int, ...]:
        """The seats that a computer in this seat sees and moves for, its own first."""

    def result(self) -> Result | BrixResult: ...


def after(game: Game[View_co], entry: Entry) -> Game[View_co] | Refusal:
    """The one way from moment to moment, in play and in replay alike."""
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
