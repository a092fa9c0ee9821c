"""Holds every place where a brick might go, as arrays, and measures them against sets of cubes."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from brickparty3d.bricks.cubes import Cube, bounds
from brickparty3d.listener.laying.anatomy import picked
from brickparty3d.listener.laying.things import Pick
from brickparty3d.listener.limbs import Choice
from brickparty3d.listener.ways import DOWN, UP, Group, Way, X, Y, Z, joined, moved, outermost

Costs = NDArray[np.float64]
Flags = NDArray[np.bool_]
Numbers = NDArray[np.int64]

# A cube is one number, which indexes a grid. Far cubes wrap round, and no shape is that wide.
_SIDE = 32
_STRIDES = np.array([_SIDE, _SIDE * _SIDE, 1])
_COLUMNS, _CELLS = _SIDE**2, _SIDE**3
_NEVER = 99.0
WRONG = 3.0  # This is the cost of going against what was plainly said.


def _code(cube: Cube) -> int:
    return (cube[Y] * _SIDE + cube[X]) * _SIDE + cube[Z]


@lru_cache(maxsize=256)
def _grid(cubes: Group, size: int) -> Flags:
    grid = np.zeros(size, dtype=np.bool_)
    grid[[_code(cube) % size for cube in cubes]] = True
    return grid


@lru_cache(maxsize=1024)
def bounds_of(cubes: Group) -> tuple[Cube, Cube]:
    """Return the bounds of a target, which is measured against again and again."""
    return bounds(cubes)


class Part(NamedTuple):
    """What words may mean of a brick. The last two axes of each array are meaning and place."""

    costs: Costs
    cubes: Flags  # The first axis is the brick's cubes.
    feet: Flags  # These are its lowest cubes in each column.
    size: Numbers
    footing: Numbers  # This is how many feet it has.
    low: Numbers  # The first axis is x, y and z.
    high: Numbers
    base_low: Numbers  # These bound its lowest level.
    base_high: Numbers


@lru_cache(maxsize=512)
def meanings(picks: tuple[Pick, ...], poses: tuple[Group, ...]) -> list[list[Choice]]:
    """Return what some picks may mean in each pose. The lists are as long, and end in the whole."""
    choices = [list(picked(picks, pose)) if picks else [] for pose in poses]
    most = max(map(len, choices))
    return [
        [*each, *[(_NEVER, pose)] * (most - len(each)), (0.0, pose)]
        for each, pose in zip(choices, poses, strict=True)
    ]


@lru_cache(maxsize=512)
def parts_by_pose(picks: tuple[Pick, ...], poses: tuple[Group, ...]) -> Part:
    padded = meanings(picks, poses)

    def flags(pose: Group, part: Group) -> list[bool]:
        return [cube in part for cube in sorted(pose)]

    rows = list(zip(poses, padded, strict=True))
    cubes = np.array([[flags(pose, part) for _, part in each] for pose, each in rows]).T
    feet = np.array(
        [[flags(pose, part - moved(part, UP)) for _, part in each] for pose, each in rows]
    ).T
    low, high = np.array([[bounds(part) for _, part in each] for each in padded]).transpose(
        2, 3, 1, 0
    )
    bases = [[bounds(outermost(part, DOWN)) for _, part in each] for each in padded]
    costs = np.array([[cost for cost, _ in each] for each in padded]).T
    return Part(
        costs,
        cubes,
        feet,
        cubes.sum(0),
        feet.sum(0),
        low,
        high,
        *np.array(bases).transpose(2, 3, 1, 0),
    )


@lru_cache(maxsize=64)
def _cubes_by_pose(poses: tuple[Group, ...]) -> Numbers:
    return np.array([sorted(pose) for pose in poses])


class Places:
    """Each pose of a brick wherever it has something to stand on. The last axis is the place."""

    def __init__(
        self,
        poses: tuple[Group, ...],
        wanted: Sequence[int],
        built: Group,
        floor: int,
        reach: int,
        holds: Sequence[Way],
    ) -> None:
        """List the places of the `wanted` poses, at most `reach` cubes clear of what is built."""
        self.poses, self.floor = poses, floor
        shapes = _cubes_by_pose(poses)
        which = np.array(wanted)
        if built:
            self.pose, self.corner = _standing(shapes, which, built, floor, reach, holds)
        else:
            self.pose, self.corner = which, np.zeros((3, len(which)), dtype=np.int64)
        self.codes: Numbers = (shapes @ _STRIDES).T[:, self.pose] + _STRIDES @ self.corner
        self._parts: dict[object, Part] = {}
        self.keep(~np.asarray(self.inside(built)[:, 0].any(0)))

    def __len__(self) -> int:
        return len(self.pose)

    def keep(self, wanted: Flags) -> None:
        self.pose, self.corner = self.pose[wanted], self.corner[:, wanted]
        self.codes = self.codes[:, wanted]
        self._parts.clear()

    def part(self, picks: tuple[Pick, ...] = ()) -> Part:
        if picks not in self._parts:
            arrays = [each.take(self.pose, -1) for each in parts_by_pose(picks, self.poses)]
            corners = (each + self.corner[:, None] for each in arrays[-4:])
            self._parts[picks] = Part._make([*arrays[:-4], *corners])
        return self._parts[picks]

    def inside(self, cubes: Group, beyond: Way = (0, 0, 0)) -> Flags:
        """Flag the brick's cubes that are among some cubes, or a step beyond one of them."""
        return _grid(cubes, _CELLS).take((self.codes - _code(beyond)) & (_CELLS - 1))[:, None]

    def over(self, cubes: Group, beyond: Way = (0, 0, 0)) -> Flags:
        """Flag the brick's cubes that share a column with some cubes, or are a step beyond one."""
        return _grid(cubes, _COLUMNS).take((self.codes - _code(beyond)) & (_COLUMNS - 1))[:, None]

    def levels(self) -> Numbers:
        """Return the level of each of the brick's cubes."""
        return np.asarray(_cubes_by_pose(self.poses)[:, :, Y].T[:, self.pose] + self.corner[Y])

    def cubes(self, index: int) -> Group:
        x, y, z = map(int, self.corner[:, index])
        return moved(self.poses[self.pose[index]], (x, y, z))


def _standing(
    shapes: Numbers, which: Numbers, built: Group, floor: int, reach: int, holds: Sequence[Way]
) -> tuple[Numbers, Numbers]:
    """Return each pose and lowest corner with which a brick is on the table or on another."""
    low, high = bounds(built)
    sizes = shapes.max(1) + 1
    xs, zs = (
        np.arange(low[a] - sizes[which, a].max() - reach, high[a] + reach + 2) for a in (X, Z)
    )
    pose, x, z = (each.ravel() for each in np.meshgrid(which, xs, zs))
    is_near = (x + sizes[pose, X] + reach >= low[X]) & (z + sizes[pose, Z] + reach >= low[Z])
    grounded = np.stack([pose, x, np.full_like(x, floor), z])[:, is_near]
    seats = np.array(sorted(joined(moved(built, way) for way in holds) - built))
    corners = (seats[:, None, None] - shapes[which]).reshape(-1, 3).T
    poses = np.tile(np.repeat(which, shapes.shape[1]), len(seats))
    _, firsts = np.unique((_STRIDES @ corners) * _SIDE + poses, return_index=True)
    raised = np.vstack([poses, corners])[:, firsts[corners[Y, firsts] > floor]]
    every = np.hstack([grounded, raised])
    return every[0], every[1:]
