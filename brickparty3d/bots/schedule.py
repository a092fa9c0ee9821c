"""Spreads a computer's bricks over the time that it has for a round."""

from itertools import pairwise
from typing import NamedTuple

from brickparty3d.bots.styles import Manner
from brickparty3d.protocol.headway import Headway

_SHORTEST_LOOK_S, _LONGEST_LOOK_S = 0.5, 15
_DONE_STEP = 0.4  # On the way to done, calling it counts as this much of a brick.


class Schedule(NamedTuple):
    """Holds the times of a round. They count from its start, so a continued game keeps to them."""

    started_at: float
    seconds: float
    manner: Manner

    def time_of(self, step: int, bricks: int) -> float:
        """Return when a brick is due. Step 0 is the start, and the step after the last is done."""
        if step > bricks:
            return self.started_at + self.seconds
        look = min(max(self.seconds * self.manner.last_look, _SHORTEST_LOOK_S), _LONGEST_LOOK_S)
        quarter = min(3, 4 * step // bricks)
        early, late = list(pairwise((0, *self.manner.quarters, 1)))[quarter]
        share = early + (late - early) * (4 * step / bricks - quarter)
        return self.started_at + share * (self.seconds - look)

    def headway(self, laid: int, bricks: int) -> Headway:
        start, end = (min(1, step / (bricks + _DONE_STEP)) for step in (laid, laid + 1))
        # Nobody is under way while their table is still empty.
        return Headway(
            start, end if laid else 0, self.time_of(laid, bricks), self.time_of(laid + 1, bricks)
        )
