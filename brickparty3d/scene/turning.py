"""Converts the viewer's turns to the table's axes, whichever side the camera is on."""

from enum import StrEnum
from functools import cache

from brickparty3d.bricks.brick import Shape, orientations
from brickparty3d.bricks.cubes import Cube, Cubes, Turn, at_origin, bounds, extent, shifted, turned


class Twist(StrEnum):
    ROLL = "roll"  # The brick turns clockwise, like a steering wheel.
    SPIN = "spin"  # The brick turns like a turntable, with its front going left.
    TIP = "tip"  # The top of the brick tips away from the viewer.


_VIEW_AXES = {Twist.ROLL: (0, 0, 1), Twist.SPIN: (0, 1, 0), Twist.TIP: (1, 0, 0)}


def facing(yaw: float) -> Turn:
    """Return the turn from the viewer's axes to the table's."""
    return Turn(1, round(yaw / 90) % 4)


@cache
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


def own_twist(cubes: Cubes, view: Turn) -> Twist:
    """Return the twist that turns a brick within its own plane, such as a spin if it lies flat."""
    size = extent(cubes)
    return next(twist for twist in Twist if size[turn_for(twist, 1, view).axis] == 1)


def wheel_twist(cubes: Cubes, view: Turn) -> Twist:
    """Return what the wheel does for a solid: it spins a brick, which changes nothing under it."""
    wide, _, deep = extent(cubes)
    return own_twist(cubes, view) if wide == deep else Twist.SPIN


def wheel_turns(cubes: Cubes, view: Turn, notch: int, way: int) -> tuple[Turn, ...]:
    """Return the turns for a step of the wheel in a wall, `notch` steps from where it began.

    A brick that has come full circle is flipped, so that the wheel reaches its mirror image too.
    """
    twist = own_twist(cubes, view)
    turn = turn_for(twist, way, view)
    flip = turn_for(Twist.ROLL if twist is Twist.SPIN else Twist.SPIN, 1, view)
    poses = {at_origin(turned(cubes, Turn(turn.axis, quarters))) for quarters in range(4)}
    is_symmetric = at_origin(turned(cubes, Turn(flip.axis, 2))) in poses
    laps, laps_after = abs(notch) // len(poses), abs(notch + way) // len(poses)
    if is_symmetric or laps == laps_after:
        return (turn,)
    return (turn, flip, flip) if laps_after > laps else (flip, flip, turn)


def is_flat(cubes: Cubes) -> bool:
    return extent(cubes)[1] == 1


@cache
def sorted_orientations(shape: Shape, view: Turn) -> tuple[Cubes, ...]:
    """Return each different orientation at the origin: facing the viewer, flat, then side on."""
    back = Turn(1, -view.quarters)

    def order(way: Cubes) -> tuple[int, int, Cubes]:
        plane = list(Twist).index(own_twist(way, view))
        return plane, extent(way)[1], at_origin(turned(way, back))

    return tuple(sorted(orientations(shape), key=order))


def middle_cube(cubes: Cubes) -> Cube:
    return middle_first(cubes)[0]


def middle_first(cubes: Cubes) -> list[Cube]:
    """Sort a brick's cubes by their distance from all the others."""
    return sorted(
        cubes, key=lambda c: sum(abs(a - b) for o in cubes for a, b in zip(c, o, strict=True))
    )
