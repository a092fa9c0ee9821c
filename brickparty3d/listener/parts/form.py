"""Defines a form that a part may have."""

from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

from brickparty3d.bricks.cubes import GRID, Cube, at_origin
from brickparty3d.listener.ways import (
    Group,
    Way,
    X,
    Z,
)

Models = list[tuple[float, Group]]  # A part may be like these cubes, at these costs.


class Form(NamedTuple):
    cost: float
    groups: tuple[Group, ...]  # It has one for each copy in a line, and lies at the origin.
    family: object  # Copies in several places may be turned, but must be of one family.
    share: int = 0  # Its cubes were told as a total, for this many places.
    slope: Way | None = None  # Its columns get taller this way.


def box(size: Cube) -> Group:
    width, height, depth = (min(side, GRID + 1) for side in size)
    return frozenset(product(range(width), range(height), range(depth)))


def form_of(cubes: Iterable[Cube]) -> tuple[Group, ...]:
    """Return some cubes as the one group of a form."""
    return (frozenset(at_origin(list(cubes))),)


def heading(cubes: Iterable[Cube], way: Way) -> list[Cube]:
    """Return cubes that ran to the right, mirrored or turned so that they run another way."""
    return [(x * way[X] + z * way[Z], y, x * way[Z] + z * abs(way[X])) for x, y, z in cubes]
