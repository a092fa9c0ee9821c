"""What the referee asks of a computer player, in any game."""

from typing import Protocol, TypeVar

from brickparty3d.protocol.seat import SeatHandle

View_contra = TypeVar("View_contra", contravariant=True)


class Computer(Protocol[View_contra]):
    @property
    def due(self) -> float | None:
        """The game time of its next move, or None while it waits for others."""

    def notice(self, seat: SeatHandle[View_contra]) -> None:
        """Look at the game, which has just changed."""

    def move(self, seat: SeatHandle[View_contra], *partners: SeatHandle[View_contra]) -> None:
        """Set `due` to a later time, and then act for its own seat or one that it plays for."""
