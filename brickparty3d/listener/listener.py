"""Follows a description, one message at a time."""

import re

from brickparty3d.bricks.cubes import GRID, ordered
from brickparty3d.bricks.support import Support
from brickparty3d.listener.meant import MeantShape, Reply, ReplyKind
from brickparty3d.text.catalogue import tr

LONGEST_MESSAGE = 2000
_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve"


class Listener:
    """A builder's understanding. The same messages always lead to the same shape and replies."""

    def __init__(self, support: Support = Support.BRIX) -> None:
        self.support = support
        self.shape = MeantShape()
        self._heights: list[int] = []

    def hear(self, message: str) -> Reply:
        """Read the numbers of a message as the heights of columns, from left to right."""
        if "start again" in message.lower():
            self._heights, self.shape = [], MeantShape()
            return Reply(ReplyKind.OK, tr("Starting again."))
        names = _NUMBERS.split()
        words = re.findall(r"[a-z]+|[0-9]{1,3}", message[:LONGEST_MESSAGE].lower())
        new = [
            int(w) if w.isdigit() else names.index(w) for w in words if w.isdigit() or w in names
        ]
        if not new:
            return Reply(ReplyKind.CHAT, tr("Ready when you are."))
        if max(*new, len(self._heights) + len(new)) > GRID:
            return Reply(ReplyKind.LOST, tr("That goes past the mat."))
        self._heights += new
        left = min(2, GRID - len(self._heights))
        cubes = ((left + x, y, 5) for x, high in enumerate(self._heights) for y in range(high))
        self.shape = MeantShape(ordered(cubes))
        return Reply(ReplyKind.OK, tr("Columns of {heights}.", heights=", ".join(map(str, new))))
