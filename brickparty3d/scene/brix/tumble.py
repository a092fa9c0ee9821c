"""Animates a falling wall: each brick is thrown to its own place, and ends on its back."""

import math
from random import Random

from brickparty3d.bricks.brix.wall import Wall, WallBrick, open_columns
from brickparty3d.scene.camera import Vec3
from brickparty3d.scene.items import Pose
from brickparty3d.scene.motion import ease_out

SECONDS = 1.6
_ACROSS = 6
_APART = 2.35  # This exceeds a brick's diagonal, so that none ends inside another.
_NEAREST = 3.6
_FLIGHT, _LANDS_AT = 0.62, 0.7  # These are shares of the whole tumble and of one brick's flight.


def tumbled(wall: Wall, pulled: WallBrick, share: float) -> list[Pose]:
    """Return each brick's pose at this share of the tumble. The pulled brick moves first."""
    columns, chance = open_columns(wall), Random(0)
    left = (columns.start + columns.stop - (_ACROSS - 1) * _APART) / 2
    by_height = sorted(wall, key=lambda brick: -brick.cubes[0][1])
    poses = {}
    for row in range(0, len(wall), _ACROSS):
        bricks = sorted(by_height[row : row + _ACROSS], key=lambda brick: brick.cubes[0])
        for place, brick in enumerate(bricks):
            x = left + (place + (_ACROSS - len(bricks)) / 2) * _APART + chance.uniform(-0.05, 0.05)
            rest = x, 0.5, _NEAREST - row / _ACROSS * _APART
            delay = min(math.dist(brick.cubes[0], pulled.cubes[0]) / 9, 1) * (1 - _FLIGHT)
            flown = min(max((share - delay) / _FLIGHT, 0), 1)
            poses[brick] = _thrown(brick, rest, chance.uniform(-80, 80), flown)
    return [poses[brick] for brick in wall]


def _thrown(brick: WallBrick, rest: Vec3, heading: float, flown: float) -> Pose:
    x, y, z = ((a + b + 1) / 2 for a, b in zip(*brick.cubes, strict=True))
    falling, bounce = min(flown / _LANDS_AT, 1), max(flown - _LANDS_AT, 0) / (1 - _LANDS_AT)
    hop = 2.4 * falling * (1 - falling) + 1.6 * bounce * (1 - bounce)
    out = ease_out(flown)
    shift = (rest[0] - x) * out, (rest[1] - y) * falling**2 + hop, (rest[2] - z) * out
    # A quarter turn backwards and then the heading are combined into one turn about one axis.
    cos, sin = math.cos(math.radians(heading / 2)), math.sin(math.radians(heading / 2))
    degrees = 2 * math.degrees(math.acos(cos * math.sqrt(0.5)))
    length = math.hypot(cos, sin, sin)
    axis = -cos / length, sin / length, sin / length
    return Pose(shift, (x, y, z), axis, degrees * falling)
