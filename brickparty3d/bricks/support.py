"""Gravity and overhang. Every mode, the ghost and the solver ask this code."""

from collections.abc import Collection, Iterable
from enum import StrEnum

from brickparty3d.bricks.cubes import Cube, Cubes, heights, ordered, shifted


class Support(StrEnum):
    BRIX = "brix"  # no cube may hover
    STUDS = "studs"  # one carried cube holds the brick

    @property
    def in_words(self) -> str:
        return "Overhangs allowed" if self is Support.STUDS else "No overhangs"


def lowered(cubes: Collection[Cube], occupied: Iterable[Cube]) -> Cubes:
    """Where a brick comes to rest when lowered straight down. Its own height is ignored."""
    tops = heights(occupied)
    rise = max(tops.get((x, z), 0) - y for x, y, z in cubes)
    return shifted(cubes, (0, rise, 0))


def hovering(cubes: Collection[Cube], occupied: Collection[Cube], support: Support) -> Cubes:
    """The cubes of a lowered brick that the support rule objects to. None means it may rest."""
    if support is Support.STUDS:
        # Lowering stops at the first touch, and that cube holds the rest.
        return ()
    return ordered(
        (x, y, z)
        for x, y, z in cubes
        if y > 0 and (x, y - 1, z) not in occupied and (x, y - 1, z) not in cubes
    )


def overhangs(shape: Collection[Cube]) -> bool:
    """Whether a whole shape has a cube with nothing under it."""
    return bool(hovering(shape, (), Support.BRIX))


def above(cubes: Iterable[Cube], others: Iterable[Cube]) -> Cubes:
    """The other cubes that keep a brick from being lifted."""
    tops = heights(cubes)
    return ordered((x, y, z) for x, y, z in others if (x, z) in tops and y >= tops[x, z])
