"""Defines the interface between the referee and a computer player, in any game."""

from typing import Protocol, TypeVar

from brickparty3d.protocol.seat import SeatHandle

View_contra = TypeVar("View_contra", contravariant=True)


class Computer(Protocol[View_contra]):
    @property
    def due(self) -> float | None:
        """Return the game time of the next move, or None while waiting for others."""

    def notice(self, seat: SeatHandle[View_contra]) -> None:
        """Look at the game, which has just changed."""

    def move(self, seat: SeatHandle[View_contra], *partners: SeatHandle[View_contra]) -> None:
        """Set `due` to a later time, and then act for this seat or for one of its partners."""
