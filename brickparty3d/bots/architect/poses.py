"""Describes how each of the nine shapes is turned, for a builder who sits at the front."""

from collections import Counter

from brickparty3d.bricks.brick import Shape
from brickparty3d.bricks.cubes import FACES, Cube, Cubes, extent
from brickparty3d.protocol.speech import Arms, BrickPose, Direction, ShiftedHalf, Stance, Stem

_DIRECTIONS = dict(zip(FACES, Direction, strict=True))


def describe_pose(shape: Shape, cubes: Cubes) -> BrickPose | None:
    """Describe how these cubes are turned. The single cube looks the same every way."""
    width, height, depth = extent(cubes)
    if shape is Shape.DOT:
        return None
    if shape in (Shape.TWO, Shape.THREE, Shape.FOUR):
        lying = Stance.LEFT_TO_RIGHT if width > depth else Stance.FRONT_TO_BACK
        return BrickPose(Stance.ON_END if height > 1 else lying)
    if shape is Shape.ZIGZAG:
        return _zigzag_pose(cubes)
    stance = Stance.FLAT if height == 1 else Stance.UPRIGHT
    if height > 1 and shape in (Shape.SQUARE, Shape.TEE):
        stance = Stance.FACING_YOU if depth == 1 else Stance.EDGE_ON
    if shape is Shape.SQUARE:
        return BrickPose(stance)
    arms = _arms(cubes)
    if shape is Shape.TEE:
        stem = next(arm for arm in arms if (-arm[0], -arm[1], -arm[2]) not in arms)
        return BrickPose(stance, Stem(_DIRECTIONS[stem]))
    first, second = (_DIRECTIONS[arm] for arm in arms)
    return BrickPose(stance, Arms(first, second, first_is_longer=shape is Shape.ELL))


def _arms(cubes: Cubes) -> list[Cube]:
    """Return the directions from the joint of a corner, T or L: longest first, then vertical."""

    def arms_from(joint: Cube) -> Counter[Cube]:
        x, y, z = joint
        return Counter(
            (dx, dy, dz)
            for dx, dy, dz in FACES
            for n in (1, 2)
            if (x + n * dx, y + n * dy, z + n * dz) in cubes
        )

    arms = max(map(arms_from, cubes), key=Counter.total)
    return sorted(arms, key=lambda arm: (-arms[arm], -abs(arm[1])))


def _zigzag_pose(cubes: Cubes) -> BrickPose:
    """Describe a zigzag as two halves, one of which is shifted from the other."""
    width, height, depth = extent(cubes)
    if height == 1:
        stance = Stance.FLAT_LEFT_TO_RIGHT if width > depth else Stance.FLAT_FRONT_TO_BACK
        levels = [(-z, x) for x, _, z in cubes]
    else:
        stance = Stance.ON_END if height > max(width, depth) else Stance.ON_ITS_SIDE
        levels = [(y, x if width > 1 else z) for x, y, z in cubes]
    ways = (
        (Direction.LEFT, Direction.RIGHT) if width > 1 else (Direction.AWAY, Direction.TOWARDS_YOU)
    )
    shift = max(levels)[1] - max(levels, key=lambda cube: (-cube[0], cube[1]))[1]
    return BrickPose(stance, ShiftedHalf(ways[shift > 0], top=height > 1))
