"""Implements gravity and overhang for every mode, the brick preview and the solver."""

from collections.abc import Collection, Iterable
from enum import StrEnum

from brickparty3d.bricks.cubes import Cube, Cubes, heights, ordered, shifted
from brickparty3d.text.catalogue import tr


class Support(StrEnum):
    BRIX = "brix"  # Every cube needs something under it.
    STUDS = "studs"  # One supported cube is enough to hold a brick.

    @property
    def in_words(self) -> str:
        return tr("Overhangs allowed") if self is Support.STUDS else tr("No overhangs")


def lowered(cubes: Collection[Cube], occupied: Iterable[Cube]) -> Cubes:
    """Return where a brick rests when lowered straight down, whatever height it starts at."""
    tops = heights(occupied)
    rise = max(tops.get((x, z), 0) - y for x, y, z in cubes)
    return shifted(cubes, (0, rise, 0))


def hovering(cubes: Collection[Cube], occupied: Collection[Cube], support: Support) -> Cubes:
    """Return the cubes of a lowered brick that break the support rule, if there are any."""
    if support is Support.STUDS:
        # Lowering stops at the first touch, and that cube holds the rest.
        return ()
    return ordered(
        (x, y, z)
        for x, y, z in cubes
        if y > 0 and (x, y - 1, z) not in occupied and (x, y - 1, z) not in cubes
    )


def overhangs(shape: Collection[Cube]) -> bool:
    """Return whether a whole shape has a cube with nothing under it."""
    return bool(hovering(shape, (), Support.BRIX))


def above(cubes: Iterable[Cube], others: Iterable[Cube]) -> Cubes:
    """Return those of the other cubes that keep a brick from being lifted."""
    tops = heights(cubes)
    return ordered((x, y, z) for x, y, z in others if (x, z) in tops and y >= tops[x, z])
