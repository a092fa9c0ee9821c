"""Converts the viewer's turns to the table's axes, whichever side the camera is on."""

from enum import StrEnum
from functools import cache

from brickparty3d.bricks.cubes import Cube, Cubes, Turn, at_origin, bounds, extent, shifted, turned


class Twist(StrEnum):
    ROLL = "roll"  # The brick turns clockwise, like a steering wheel.
    SPIN = "spin"  # The brick turns like a turntable, with its front going left.
    TIP = "tip"  # The top of the brick tips away from the viewer.


_VIEW_AXES = {Twist.ROLL: (0, 0, 1), Twist.SPIN: (0, 1, 0), Twist.TIP: (1, 0, 0)}


def facing(yaw: float) -> Turn:
    """Return the turn from the viewer's axes to the table's."""
    return Turn(1, round(yaw / 90) % 4)


def turn_for(twist: Twist, way: int, view: Turn) -> Turn:
    """Return the table's turn for a twist. `way` is 1 as the twist describes, or -1 to reverse."""
    axis = view.of(_VIEW_AXES[twist])
    index = next(i for i, n in enumerate(axis) if n)
    return Turn(index, -way * axis[index])


def grounded(cubes: Cubes) -> Cubes:
    """Shift cubes vertically so that the lowest is at height 0."""
    return shifted(cubes, (0, -bounds(cubes)[0][1], 0))


@cache
def ways_to_hold(cubes: Cubes, view: Turn) -> tuple[Cubes, ...]:
    """Return every orientation of the cubes about the origin, those facing the viewer first."""
    found = {cubes}
    for _ in range(4):
        found |= {turned(way, Turn(axis, n)) for way in found for axis in range(3) for n in (1, -1)}
    depth = 0 if view.quarters % 2 else 2
    different = {grounded(way): way for way in sorted(found)}
    return tuple(sorted(different.values(), key=lambda way: (extent(way)[depth], grounded(way))))


def twists_between(cubes: Cubes, goal: Cubes) -> tuple[Twist, ...]:
    """Return the fewest rolls and spins, which the mouse can make, between two orientations."""
    ways: list[tuple[Cubes, tuple[Twist, ...]]] = [(cubes, ())]
    for way, twists in ways:
        if at_origin(way) == at_origin(goal):
            return twists
        for twist in (Twist.ROLL, Twist.SPIN):
            if (other := turned(way, turn_for(twist, 1, facing(0)))) not in dict(ways):
                ways.append((other, (*twists, twist)))
    raise ValueError("These are different shapes")


def middle_cube(cubes: Cubes) -> Cube:
    return min(
        cubes, key=lambda c: sum(abs(a - b) for o in cubes for a, b in zip(c, o, strict=True))
    )
