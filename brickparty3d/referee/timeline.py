"""Keeps every state of a recorded game, so that a replay can go back and forth in it."""

from collections.abc import Iterator
from functools import cache
from typing import Any, Generic, TypeVar

from msgspec.structs import replace

from brickparty3d.protocol.record import Record
from brickparty3d.referee.replay import moments, replay
from brickparty3d.rules.game import Game

View = TypeVar("View")


class Timeline(Generic[View]):
    """Holds the states of a recorded game.

    Making one raises `ImpossibleRecordError` for a bad record.
    """

    def __init__(self, record: Record) -> None:
        self.record = record
        opening: Game[Any] = replay(replace(record, actions=()))
        self._games: list[Game[View]] = [opening, *moments(opening, record.actions)]
        self.times = [0.0, *(entry.at for entry in record.actions)]
        self.mode = opening.result().mode
        self.view = cache(self._view)
        self.public_view = cache(self._public_view)

    def views(self, seat: int) -> Iterator[View]:
        """Yield what a seat saw at each step."""
        return (self.view(step, seat) for step in range(len(self._games)))

    def _view(self, step: int, seat: int) -> View:
        """Return what a seat saw after this many actions."""
        return self._games[step].view(seat)

    def _public_view(self, step: int) -> Any:
        """Return what a shared screen could show after this many actions."""
        return self._games[step].public_view()
