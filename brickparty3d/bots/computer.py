"""What the referee asks of a computer player, in any game."""

from typing import NamedTuple, Protocol, TypeVar

from brickparty3d.protocol.actions import Action

View_contra = TypeVar("View_contra", contravariant=True)


class Move(NamedTuple):
    seat: int
    action: Action


class Computer(Protocol[View_contra]):
    @property
    def due(self) -> float | None:
        """The game time of its next move. None while it waits for others."""

    def notice(self, view: View_contra, now: float) -> None:
        """The game has changed, and this is what its seat sees."""

    def move(self, views: tuple[View_contra, ...], now: float) -> Move | None:
        """It is due, and must set `due` later. It sees its own seat, then any it plays for."""
