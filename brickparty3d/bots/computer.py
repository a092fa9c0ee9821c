"""Defines the interface between the referee and a computer player, in any game."""

from typing import Any, Protocol, TypeVar, runtime_checkable

from brickparty3d.protocol.brix import BrixResult
from brickparty3d.protocol.headway import Headway
from brickparty3d.protocol.result import Result
from brickparty3d.protocol.seat import SeatHandle

View_co = TypeVar("View_co", covariant=True)
View_contra = TypeVar("View_contra", contravariant=True)


class ComputerSeat(SeatHandle[View_co], Protocol[View_co]):
    @property
    def only_a_brick_moved(self) -> bool:
        """Return whether the latest change was on a table, which may save making a view."""

    def result(self) -> Result | BrixResult:
        """Return the rounds that are over, which everyone has seen."""


class Computer(Protocol[View_contra]):
    @property
    def due(self) -> float | None:
        """Return the game time of the next move, or None while waiting for others."""

    def notice(self, seat: ComputerSeat[View_contra]) -> None:
        """Look at the game, which has just changed."""

    def move(self, seat: ComputerSeat[View_contra], *partners: ComputerSeat[View_contra]) -> None:
        """Act for this seat or for one of its partners, and leave `due` at a later time."""


@runtime_checkable
class Racer(Protocol):
    """Defines a computer that builds against people, who may see how near it is to done."""

    def headway(self, builder: SeatHandle[Any], /) -> Headway | None:
        """Return its progress on the table of this seat, or None unless it is building."""
