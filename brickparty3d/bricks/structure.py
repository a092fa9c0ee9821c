"""Defines the structure on one builder's grid, and finds where a brick lands on it."""

from enum import StrEnum

from msgspec import Struct

from brickparty3d.bricks.brick import Brick
from brickparty3d.bricks.cubes import Cube, Cubes, off_grid, shifted
from brickparty3d.bricks.support import Support, above, hovering, lowered


class Laid(Struct, frozen=True, cache_hash=True):
    brick: Brick
    cubes: Cubes


# A structure lists its bricks in laying order.
Structure = tuple[Laid, ...]


class Fault(StrEnum):
    OVERHANG = "overhang"
    OFF_GRID = "off-grid"
    TOO_HIGH = "too-high"


class Landing(Struct, frozen=True):
    """Holds the cubes where a lowered brick rests, and the fault if it may not stay there."""

    cubes: Cubes
    fault: Fault | None = None
    at_fault: Cubes = ()


def occupied(structure: Structure) -> frozenset[Cube]:
    return frozenset(cube for laid in structure for cube in laid.cubes)


def landing(structure: Structure, cubes: Cubes, support: Support) -> Landing:
    """Lower a brick over the columns of `cubes`."""
    filled = occupied(structure)
    rest = lowered(cubes, filled)
    if outside := off_grid(rest):
        beside = off_grid((x, 0, z) for x, _, z in outside)
        return Landing(rest, Fault.OFF_GRID if beside else Fault.TOO_HIGH, outside)
    if loose := hovering(rest, filled, support):
        return Landing(rest, Fault.OVERHANG, loose)
    return Landing(rest)


def carried_by(structure: Structure, laid: Laid) -> Structure:
    """Return the bricks that must go before this one can be lifted, in laying order."""
    load = [laid]
    for lower in load:
        load += [o for o in structure if o not in load and above(lower.cubes, o.cubes)]
    return tuple(other for other in structure if other in load[1:])


def slid(structure: Structure, by: Cube) -> Structure:
    return tuple(Laid(laid.brick, shifted(laid.cubes, by)) for laid in structure)
