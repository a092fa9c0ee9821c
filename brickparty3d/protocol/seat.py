"""Defines the only interface that a pane, a phone or a computer player has to a game."""

from typing import Protocol, TypeVar

from brickparty3d.protocol.actions import Action
from brickparty3d.protocol.refusal import Refusal
from brickparty3d.protocol.requests import Request

View_co = TypeVar("View_co", covariant=True)


class SeatHandle(Protocol[View_co]):
    """Declares one seat's view, actions and clock.

    A shared screen gets one with the public view.
    """

    @property
    def view(self) -> View_co:
        """Return what the seat may know. It is the same object until the game changes."""

    @property
    def now(self) -> float:
        """Return the game time in seconds. It stands still in a pause."""

    @property
    def paused(self) -> bool: ...

    def act(self, action: Action | Request) -> Refusal | None:
        """Take an action or make a request. If it is refused, change nothing and return why."""
