"""Tests whether two shapes are nearly the same, however shifted, turned or mirrored."""

from collections import Counter
from functools import cached_property
from itertools import permutations, product

from brickparty3d.bricks.cubes import GRID, Cubes

# Two cards must have at least this many cubes that are in only one of them.
LEAST_DIFFERENCE = 3

# The stride is wide enough that no shift carries a cube into the next row.
_STRIDE = 2 * GRID
_POSES = [
    (a * i, b * j, c * k)
    for a, b, c in permutations((1, _STRIDE, _STRIDE**2))
    for i, j, k in product((1, -1), repeat=3)
]


class ShapeSignature:
    """Holds a shape made ready for many comparisons.

    Number the cubes in reading order. If two shapes differ in under three cubes, the first cube
    that they share is among the first three of each, so only those shifts need to be tried.
    """

    def __init__(self, cubes: Cubes) -> None:
        self._cubes = cubes

    def resembles(self, other: "ShapeSignature") -> bool:
        if abs(len(self._cubes) - len(other._cubes)) >= LEAST_DIFFERENCE:
            return False
        # A cube that only one of them has changes one slice on each of the three axes by one.
        if (self._slices ^ other._slices).bit_count() > 3 * (LEAST_DIFFERENCE - 1):
            return False
        return any(
            skipped + other_skipped + (tail ^ other_tail).bit_count() < LEAST_DIFFERENCE
            for other_skipped, other_tail in enumerate(other._tails[0])
            for tails in self._tails
            for skipped, tail in enumerate(tails[: LEAST_DIFFERENCE - other_skipped])
        )

    @cached_property
    def _slices(self) -> int:
        """Return the sizes of the slices along all axes, largest first, each as a run of bits."""
        sizes = Counter((axis, cube[axis]) for cube in self._cubes for axis in range(3)).values()
        ranked = enumerate(sorted(sizes, reverse=True))
        return sum(((1 << size) - 1) << (rank * GRID**2) for rank, size in ranked)

    @cached_property
    def _tails(self) -> list[tuple[int, ...]]:
        """Return, for each pose, the cubes as bit sets that start at its first three cubes."""
        poses = []
        for a, b, c in _POSES:
            codes = sorted(a * x + b * y + c * z for x, y, z in self._cubes)
            bits = sum(1 << (code - codes[0]) for code in codes)
            poses.append(tuple(bits >> (code - codes[0]) for code in codes[:LEAST_DIFFERENCE]))
        return list(dict.fromkeys(poses))
