"""Finds bricks that give a structure three outlines, whichever shape that makes.

Every such shape lies within the outlines' hull. The search keeps a list of needs, each of which
is a set of cubes of which one must be filled: those behind a cell of an outline that is still
empty, or those that could carry a chosen brick. Sets of cubes and of spots are integers.
"""

from collections.abc import Collection, Iterator
from functools import reduce
from operator import or_
from typing import NamedTuple

from brickparty3d.bricks.brick import Shape, orientations
from brickparty3d.bricks.card import Step
from brickparty3d.bricks.cubes import Cube, Cubes, shifted
from brickparty3d.bricks.support import Support, above
from brickparty3d.cards.cover_problem import SIZE, members

_VIEWS = (0, 1), (2, 1), (0, 2)  # These are the two axes of each outline.


class _Spot(NamedTuple):
    step: Step
    cubes: int
    needs: tuple[int, ...]  # The brick is carried once each of these has a filled cube.


class OutlineSearch:
    """Searches one place of the hull on the table, in which the cubes `built` already lie."""

    def __init__(
        self, hull: Cubes, built: Collection[Cube], shapes: Collection[Shape], support: Support
    ) -> None:
        free = (cube for cube in hull if cube not in built and not above([cube], built))
        self._bits = {cube: 1 << n for n, cube in enumerate(free)}
        self._built, self._support = built, support
        self._cells = [self._behind_empty_cells(hull, view) for view in _VIEWS]
        largest_first = sorted(shapes, key=lambda shape: -SIZE[shape])
        self._spots = [spot for shape in largest_first for spot in self._spots_of(shape)]
        self._covering = [0] * len(self._bits)
        self._of_shape = dict.fromkeys(shapes, 0)
        for n, spot in enumerate(self._spots):
            self._of_shape[spot.step.brick] |= 1 << n
            for cube in members(spot.cubes):
                self._covering[cube] |= 1 << n
        self._touching: dict[int, int] = {}

    def finishes(self, most_bricks: int) -> Iterator[tuple[Step, ...] | None]:
        """Yield each way to finish in building order, and None at every step on the way."""
        needs = [need for cells in self._cells for need in cells]
        for chosen in self._search(needs, (1 << len(self._spots)) - 1, 0, most_bricks):
            yield None if chosen is None else _in_building_order(chosen)

    def _search(
        self, needs: list[int], spots: int, filled: int, bricks: int
    ) -> Iterator[tuple[Step, ...] | None]:
        needs = [need for need in needs if not need & filled]
        yield None if needs else ()
        # A brick fills at most four cells of an outline.
        empty = max(sum(not need & filled for need in cells) for cells in self._cells)
        if not needs or max(empty, 1) > 4 * bricks:
            return
        for n in members(min((spots & self._spots_in(need) for need in needs), key=int.bit_count)):
            spot = self._spots[n]
            spots &= ~(1 << n)  # Every way with this spot is tried now, and never again.
            left = spots & ~self._of_shape[spot.step.brick] & ~self._spots_in(spot.cubes)
            for rest in self._search([*needs, *spot.needs], left, filled | spot.cubes, bricks - 1):
                yield None if rest is None else (spot.step, *rest)

    def _spots_in(self, cubes: int) -> int:
        if cubes not in self._touching:
            self._touching[cubes] = reduce(or_, (self._covering[n] for n in members(cubes)), 0)
        return self._touching[cubes]

    def _behind_empty_cells(self, hull: Cubes, view: tuple[int, int]) -> list[int]:
        a, b = view
        behind = {(cube[a], cube[b]): 0 for cube in hull}
        for cube, bit in self._bits.items():
            behind[cube[a], cube[b]] |= bit
        shown = {(cube[a], cube[b]) for cube in self._built}
        return [cubes for cell, cubes in behind.items() if cell not in shown]

    def _spots_of(self, shape: Shape) -> Iterator[_Spot]:
        for pose in orientations(shape):
            a, b, c = pose[0]
            for x, y, z in self._bits:
                if all((i + x - a, j + y - b, k + z - c) in self._bits for i, j, k in pose):
                    cubes = shifted(pose, (x - a, y - b, z - c))
                    bits = sum(self._bits[cube] for cube in cubes)
                    yield _Spot(Step(shape, cubes), bits, self._carriers(cubes))

    def _carriers(self, cubes: Cubes) -> tuple[int, ...]:
        under = [(x, y - 1, z) for x, y, z in cubes if (x, y - 1, z) not in cubes]
        lacking = [self._bits.get(c, 0) for c in under if c[1] >= 0 and c not in self._built]
        if self._support is Support.BRIX:
            return tuple(lacking)
        return (sum(lacking),) if len(lacking) == len(under) else ()


def _in_building_order(steps: tuple[Step, ...]) -> tuple[Step, ...]:
    """Order bricks from the bottom up. `cards/search.py` explains why there always is an order."""
    waiting, order = sorted(steps, key=lambda step: min(y for _, y, _ in step.cubes)), []
    while waiting:
        first = next(s for s in waiting if not any(above(o.cubes, s.cubes) for o in waiting))
        waiting.remove(first)
        order.append(first)
    return tuple(order)
