"""What the replay viewer needs from a mode."""

from collections.abc import Callable, Hashable
from itertools import groupby
from typing import Generic, TypeVar

from brickparty3d.app.page import Page
from brickparty3d.app.shell import Shell
from brickparty3d.referee.timeline import Timeline
from brickparty3d.scene.rect import Rect

View = TypeVar("View")


class Reel(Generic[View]):
    """Draws any moment of a recorded game. The viewer has the controls and the clock."""

    def __init__(self, shell: Shell, timeline: Timeline[View]) -> None:
        self.shell, self.timeline = shell, timeline

    def marks(self) -> list[int]:
        """The step at which each round starts."""
        return []

    def draw(self, page: Page, rect: Rect, step: int, seconds: float) -> None:
        """The game after `step` actions, at this game time, on a bare table. Either may go back."""
        raise NotImplementedError

    def changes(self, what: Callable[[View], Hashable]) -> list[int]:
        """The first step, and each at which something in seat 0's view becomes different."""
        steps = enumerate(self.timeline.views(0))
        return [next(run)[0] for _, run in groupby(steps, lambda step: what(step[1]))]
