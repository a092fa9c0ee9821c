"""Exact cover of a puzzle by bricks that can be lowered into place in some order."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations

from brickparty3d.bricks.brick import Shape
from brickparty3d.cards.puzzle import SIZE, Puzzle, Spot, members

Shapes = tuple[Shape, ...]
# Bricks are chosen in any order, so three or more could each lie on the next in a ring, which no
# hand can lay. A link (before, after) is what the chosen bricks demand of the open cubes: all of
# `before` must be filled before any of `after`.
Links = frozenset[tuple[int, int]]
_NO_LINKS: Links = frozenset()


@cache
def _selections(shapes: Shapes, volume: int) -> list[Shapes]:
    """Every choice of shapes with this many cubes in all, the fewest bricks first."""
    return [
        chosen
        for count in range(len(shapes) + 1)
        for chosen in combinations(shapes, count)
        if sum(SIZE[shape] for shape in chosen) == volume
    ]


def _linked(links: Links, spot: Spot, rest: int) -> Links | None:
    """The links once `spot` is chosen and `rest` is open. None if it closes a ring."""
    first, then = spot.under, spot.over
    kept = []
    for before, after in links:
        if after & spot.cubes:
            if before & spot.cubes:
                return None
            first |= before
        elif before & spot.cubes:
            then |= after
        if before & rest and after & rest:
            kept.append((before & rest, after & rest))
    if first & rest and then & rest:
        kept.append((first & rest, then & rest))
    return frozenset(kept)


class Search:
    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._ways: dict[tuple[int, Shapes, Links], int] = {}

    def fewest(self) -> list[Spot] | None:
        """One cover with the fewest bricks, in no useful order."""
        for shapes, spots in self._starts():
            found = self._first(self._puzzle.all_cubes, shapes, _NO_LINKS, spots)
            if found is not None:
                return found
        return None

    def count(self, limit: float) -> int:
        """The number of covers, or any number from `limit` up once that many are found."""
        total = 0
        for shapes, spots in self._starts():
            total += self._count(self._puzzle.all_cubes, shapes, _NO_LINKS, spots, limit - total)
            if total >= limit:
                break
        return total

    def _starts(self) -> Iterator[tuple[Shapes, int]]:
        # Fixing the shapes first means that each must be used, which prunes far more.
        puzzle = self._puzzle
        if not puzzle.hopeless:
            for shapes in _selections(puzzle.shapes, len(puzzle.open)):
                yield shapes, sum(puzzle.of_shape[shape] for shape in shapes)

    def _first(self, cubes: int, shapes: Shapes, links: Links, spots: int) -> list[Spot] | None:
        if not cubes:
            return []
        if self._ways.get((cubes, shapes, links)) != 0:
            for spot, rest in self._choices(cubes, shapes, links, spots):
                if (found := self._first(*rest)) is not None:
                    return [spot, *found]
            self._ways[cubes, shapes, links] = 0
        return None

    def _count(self, cubes: int, shapes: Shapes, links: Links, spots: int, limit: float) -> int:
        if not cubes:
            return 1
        total = self._ways.get((cubes, shapes, links))
        if total is None:
            total = 0
            for _, rest in self._choices(cubes, shapes, links, spots):
                total += self._count(*rest, limit - total)
                if total >= limit:
                    return total
            self._ways[cubes, shapes, links] = total
        return total

    def _choices(
        self, cubes: int, shapes: Shapes, links: Links, spots: int
    ) -> Iterator[tuple[Spot, tuple[int, Shapes, Links, int]]]:
        """Each way to settle the cube or the shape with the fewest options, and what it leaves."""
        puzzle = self._puzzle
        options = [spots & puzzle.of_shape[shape] for shape in shapes]
        if not all(options):
            return
        options += [
            spots & covering for i, covering in enumerate(puzzle.covering) if cubes >> i & 1
        ]
        for i in members(min(options, key=int.bit_count)):
            spot = puzzle.spots[i]
            rest = cubes ^ spot.cubes
            if (now := _linked(links, spot, rest)) is not None:
                at = shapes.index(spot.shape)
                left = shapes[:at] + shapes[at + 1 :]
                yield spot, (rest, left, now, spots & ~puzzle.rivals(spot))
