"""Defines what the ways of guiding a builder have in common. The rule card decides on one."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from brickparty3d.bots.pace import WORD_S
from brickparty3d.protocol.actions import Action, Ask, Say, ShowBrick
from brickparty3d.protocol.views import TableView


class News(NamedTuple):
    """Says what the builder has asked and shown since the last reply."""

    asked: list[tuple[Ask, TableView | None]]  # Each question has the table as it was then.
    shown: list[ShowBrick]


class Guide(ABC):
    """Implements one way of guiding a builder."""

    opening: Say | None = None  # This is said before the first step.
    goes_on_at: float | None = None  # At this time it has more to say, even if nothing happens.

    def head_start(self, table: TableView | None) -> Action | None:
        """Return what lets a brisk builder begin before the opening is over, if anything."""
        return None

    @abstractmethod
    def reply(self, table: TableView | None, news: News, now: float) -> list[Action]:
        """Return what to do, often nothing, after the table changes or the builder speaks."""


def seconds_to_hear(said: Say) -> float:
    """Return the pause after a saying. It counts the English, so that games do not differ."""
    return WORD_S * len(said.text.split())
