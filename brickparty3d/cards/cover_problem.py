"""States the unbuilt part of a card as an exact cover problem, in bit sets for a fast search.

Two kinds of set are plain integers:

    cubes   bit i stands for the i-th open cube, the lowest layer first
    spots   bit i stands for CoverProblem.spots[i], one place where one brick could lie

This is the support rule in a tuned form. A property test holds it to bricks/support.py.
"""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from brickparty3d.bricks.brick import Shape, orientations, upright
from brickparty3d.bricks.card import Step
from brickparty3d.bricks.cubes import Cube, ordered
from brickparty3d.bricks.support import Support, above, hovering

NINE = tuple(Shape)
SIZE = {shape: len(upright(shape)) for shape in Shape}
MOST_CUBES = sum(SIZE.values())


def _code(cube: Cube) -> int:
    """Encode a cube as a number, such that adding the numbers adds the cubes."""
    x, y, z = cube
    return (y << 16) + (z << 8) + x


# Each orientation is stored as the offsets from its first cube to all of its cubes.
_REACHES = {
    shape: [[_code(cube) - _code(cubes[0]) for cube in cubes] for cubes in orientations(shape)]
    for shape in Shape
}


class Spot(NamedTuple):
    shape: Shape
    indices: tuple[int, ...]
    cubes: int
    under: int  # This holds the next open cube below the brick in each of its columns.


def members(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


class CoverProblem:
    """States the task of building a card's cubes, less those `filled`, from the `shapes` left."""

    def __init__(
        self,
        card: Collection[Cube],
        support: Support,
        filled: Collection[Cube] = (),
        shapes: Collection[Shape] = NINE,
    ) -> None:
        whole, built = set(card), set(filled)
        self.shapes = tuple(shape for shape in NINE if shape in shapes)
        self.open = sorted(whole - built, key=_code)
        self.hopeless = bool(
            len(self.open) > sum(SIZE[shape] for shape in self.shapes)
            or not built <= whole
            or any(above([cube], built) for cube in self.open)
            or hovering(self.open, whole, support)
        )
        self.spots: list[Spot] = []
        self.covering = [0] * len(self.open)
        self.of_shape = dict.fromkeys(NINE, 0)
        if not self.hopeless:
            self._find_spots(whole)
        self.all_cubes = (1 << len(self.open)) - 1
        self.all_spots = (1 << len(self.spots)) - 1

    def _find_spots(self, whole: set[Cube]) -> None:
        index = {_code(cube): i for i, cube in enumerate(self.open)}
        under = self._next_down()
        # Each cube is carried by the table or a filled cube (-1), an open cube, or nothing (0).
        carrier = [
            0 if y and (x, y - 1, z) not in whole else under[i] or -1
            for i, (x, y, z) in enumerate(self.open)
        ]
        for shape in self.shapes:
            for reach in _REACHES[shape]:
                starts = list(index)
                for step in reach[1:]:
                    starts = [start for start in starts if start + step in index]
                for start in starts:
                    indices = tuple([index[start + step] for step in reach])
                    cubes = down = carried = 0
                    for i in indices:
                        cubes |= 1 << i
                        down |= under[i]
                        carried |= carrier[i]
                    if carried & ~cubes:
                        self._add(Spot(shape, indices, cubes, down & ~cubes))

    def _next_down(self) -> list[int]:
        """Return, for each open cube, the next open cube below it as a set of one or none."""
        under = []
        last: dict[tuple[int, int], int] = {}
        for i, (x, _, z) in enumerate(self.open):
            under.append(last.get((x, z), 0))
            last[x, z] = 1 << i
        return under

    def _add(self, spot: Spot) -> None:
        bit = 1 << len(self.spots)
        self.spots.append(spot)
        self.of_shape[spot.shape] |= bit
        for i in spot.indices:
            self.covering[i] |= bit

    def rivals(self, spot: Spot) -> int:
        """Return the spots that need the same brick as this one, or one of the same cubes."""
        found = self.of_shape[spot.shape]
        for i in spot.indices:
            found |= self.covering[i]
        return found

    def step(self, spot: Spot) -> Step:
        return Step(spot.shape, ordered(self.open[i] for i in spot.indices))
