"""Moves, turns and measures sets of cubes. x is to the right, y up and z towards the viewer."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

Cube = tuple[int, int, int]
# Cubes are always sorted, so that equal sets of cubes are equal values.
Cubes = tuple[Cube, ...]
Column = tuple[int, int]

GRID = 12
FACES: tuple[Cube, ...] = ((1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1))


class Turn(NamedTuple):
    """Quarter turns about an axis (0, 1, 2 for x, y, z), anticlockwise seen from its plus end."""

    axis: int
    quarters: int = 1

    def of(self, cube: Cube) -> Cube:
        at = list(cube)
        a, b = (self.axis + 1) % 3, (self.axis + 2) % 3
        for _ in range(self.quarters % 4):
            at[a], at[b] = -at[b], at[a]
        return at[0], at[1], at[2]


def ordered(cubes: Iterable[Cube]) -> Cubes:
    return tuple(sorted(cubes))


def shifted(cubes: Iterable[Cube], by: Cube) -> Cubes:
    return ordered((x + by[0], y + by[1], z + by[2]) for x, y, z in cubes)


def turned(cubes: Iterable[Cube], turn: Turn) -> Cubes:
    return ordered(map(turn.of, cubes))


def bounds(cubes: Iterable[Cube]) -> tuple[Cube, Cube]:
    """Return the least and the greatest coordinate on each axis."""
    xs, ys, zs = zip(*cubes, strict=True)
    return (min(xs), min(ys), min(zs)), (max(xs), max(ys), max(zs))


def extent(cubes: Iterable[Cube]) -> Cube:
    """Return the width, height and depth, in cubes."""
    low, high = bounds(cubes)
    return high[0] - low[0] + 1, high[1] - low[1] + 1, high[2] - low[2] + 1


def at_origin(cubes: Iterable[Cube]) -> Cubes:
    """Shift the cubes so that the least x, y and z are 0."""
    cubes = tuple(cubes)
    (x, y, z), _ = bounds(cubes)
    return shifted(cubes, (-x, -y, -z))


def at_the_corner(cubes: Collection[Cube]) -> Cubes:
    """Shift the least x and z to 0, as in a deck. A shape above the table stays there."""
    if not cubes:
        return ()
    (x, _, z), _ = bounds(cubes)
    return shifted(cubes, (-x, 0, -z))


def to_the_middle(cubes: Cubes) -> Cube:
    """Return the shift that brings these cubes to the middle of the grid."""
    wide, _, deep = extent(cubes)
    (x, _, z), _ = bounds(cubes)
    return (GRID - wide) // 2 - x, 0, (GRID - deep + 1) // 2 - z


def onto_mat(cubes: Cubes) -> Cube:
    """Return the shortest slide that brings all these cubes over the mat."""
    low, high = bounds(cubes)
    x, z = (max(0, -low[axis]) - max(0, high[axis] - GRID + 1) for axis in (0, 2))
    return x, 0, z


def shift_between(cubes: Cubes, to: Cubes) -> Cube:
    """Return the horizontal shift from the first cube of `cubes` to the first cube of `to`."""
    return to[0][0] - cubes[0][0], 0, to[0][2] - cubes[0][2]


def heights(cubes: Iterable[Cube]) -> dict[Column, int]:
    """Return the height of the top of each (x, z) column."""
    tops: dict[Column, int] = {}
    for x, y, z in cubes:
        tops[x, z] = max(tops.get((x, z), 0), y + 1)
    return tops


def off_grid(cubes: Iterable[Cube]) -> Cubes:
    return ordered(
        [(x, y, z) for x, y, z in cubes if not (0 <= x < GRID and 0 <= y < GRID and 0 <= z < GRID)]
    )
