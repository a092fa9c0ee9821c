"""What the replay viewer needs from a mode."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Hashable
from itertools import groupby
from typing import Generic, TypeVar

from brickparty3d.bricks.structure import Laid
from brickparty3d.play.builder.spectator import WatchedTable
from brickparty3d.play.services import Services
from brickparty3d.protocol.views import TableView
from brickparty3d.referee.timeline import Timeline
from brickparty3d.scene.rect import Rect
from brickparty3d.ui.page import Page

View = TypeVar("View")
_LOOK_AHEAD = 40  # steps; the others' actions come between taking a brick and laying it


class Reel(ABC, Generic[View]):
    """Draws any moment of a recorded game. The viewer has the controls and the clock."""

    def __init__(self, services: Services, timeline: Timeline[View]) -> None:
        self.services, self.timeline = services, timeline
        # By team or seat. The viewer turns them all when the player looks round.
        self.tables: defaultdict[int, WatchedTable] = defaultdict(WatchedTable)

    def marks(self) -> list[int]:
        """The step at which each round starts."""
        return []

    def length(self, step: int, seconds: float) -> float:
        """How long to show a step that lasted this long, so that a replay can leave out waits."""
        return seconds

    @abstractmethod
    def draw(self, page: Page, rect: Rect, step: int, seconds: float) -> None:
        """The game after `step` actions, at this game time, on a bare table. Either may go back."""

    def orbit(self, yaw: float, pitch: float, dragged: bool = False) -> None:
        for table in self.tables.values():
            table.rig.orbit(yaw, pitch, dragged)

    def reset_view(self) -> None:
        for table in self.tables.values():
            table.rig.reset()

    def changes(self, what: Callable[[View], Hashable]) -> list[int]:
        """The first step, and each at which something in seat 0's view becomes different."""
        steps = enumerate(self.timeline.views(0))
        return [next(run)[0] for _, run in groupby(steps, lambda step: what(step[1]))]

    def coming(self, step: int, table_at: Callable[[int], TableView]) -> Laid | None:
        """Where the brick that is in the hand at this step will be laid, if it will."""
        held = table_at(step).held
        for later in range(step + 1, min(step + _LOOK_AHEAD, len(self.timeline.times))):
            if held is None or table_at(later).held != held:
                return next((n for n in table_at(later).structure if n.brick == held), None)
        return None
