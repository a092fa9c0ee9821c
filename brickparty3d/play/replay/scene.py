"""Defines what the replay viewer needs from a mode."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from itertools import groupby
from typing import Any, Generic, TypeVar

from brickparty3d.play.replay.lanes import Lanes, WatchedLane
from brickparty3d.protocol.views import TableView
from brickparty3d.referee.timeline import Timeline
from brickparty3d.scene.rect import Rect
from brickparty3d.ui.gestures import Orbiting
from brickparty3d.ui.page import Page

View = TypeVar("View")
_LOOK_AHEAD = 40  # steps; the others' actions come between taking a brick and laying it


class ReplayScene(ABC, Generic[View]):
    """Draws any moment of a recorded game. The viewer has the controls and the clock."""

    def __init__(self, timeline: Timeline[Any]) -> None:
        self.timeline = timeline
        self.lanes = Lanes()
        self.camera: Orbiting = self.lanes  # what turns when the player looks round
        self.view: Callable[[int], View] = timeline.public_view

    def marks(self) -> list[int]:
        """Return the step at which each round starts."""
        return []

    @abstractmethod
    def length(self, step: int, seconds: float) -> float:
        """Say how long to show a step that lasted this long, so that waits can be left out."""

    @abstractmethod
    def draw(self, page: Page, rect: Rect, step: int, seconds: float) -> None:
        """Draw the game after `step` actions and at this game time. Both may go backwards."""

    def changes(self, what: Callable[[View], Hashable]) -> list[int]:
        """Return the first step, and each at which something in the view becomes different."""
        steps = range(len(self.timeline.times))
        return [next(run) for _, run in groupby(steps, lambda step: what(self.view(step)))]

    def lane(self, step: int, table_at: Callable[[int], TableView]) -> WatchedLane:
        """Return a table at this step, with the place where its held brick will be laid."""
        table = table_at(step)
        end = min(step + _LOOK_AHEAD, len(self.timeline.times))
        for later in map(table_at, range(step + 1, end)):
            if table.held is None or later.held != table.held:
                coming = next((laid for laid in later.structure if laid.brick == table.held), None)
                return WatchedLane(table, coming=coming)
        return WatchedLane(table)
