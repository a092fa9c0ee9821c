"""Keeps runs that were built in turns, so that they can be shown side by side as a race."""

from bisect import bisect_right

from msgspec import Struct

from brickparty3d.bricks.brick import Brick
from brickparty3d.bricks.structure import Structure


class Still(Struct, frozen=True):
    """Holds a snapshot of a table during a run, which holds until the next snapshot."""

    at: float  # This is in seconds from the start of the run.
    structure: Structure = ()
    held: Brick | None = None


class Run(Struct, frozen=True):
    stills: tuple[Still, ...] = (Still(0.0),)

    @property
    def seconds(self) -> float:
        """Return how long the run lasted, whether it ended by done, by giving up or by the sand."""
        return self.stills[-1].at

    def still_at(self, seconds: float) -> Still:
        return self.stills[max(1, bisect_right(self.stills, seconds, key=lambda s: s.at)) - 1]
