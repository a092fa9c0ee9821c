"""Solves a `CoverProblem` with bricks that all have different shapes.

The search ignores the order of building, because every cover has one. Only a ring of bricks, each
lying over the next, could have none. Going round a ring loses a layer from each brick to the next,
and the one brick that can win a layer back is the zigzag, whose end columns share no layer. There
is only one zigzag, so no ring closes. A second one, or a new shape, would need this rethought.
"""

from collections.abc import Collection, Iterator
from functools import cache
from itertools import combinations
from random import Random

from brickparty3d.bricks.brick import Shape
from brickparty3d.cards.cover_problem import SIZE, CoverProblem, Spot, members

Shapes = tuple[Shape, ...]


@cache
def _selections(shapes: Shapes, volume: int) -> list[Shapes]:
    """Return every choice of shapes with this many cubes in all, the fewest bricks first."""
    return [
        chosen
        for count in range(len(shapes) + 1)
        for chosen in combinations(shapes, count)
        if sum(SIZE[shape] for shape in chosen) == volume
    ]


class Search:
    """Searches, and remembers each state: the open cubes, the shapes left and the free spots."""

    def __init__(self, problem: CoverProblem, chance: Random | None = None) -> None:
        """Set up the search.

        With `chance` it tries options at random, so its first cover varies.
        """
        self._problem = problem
        self._chance = chance
        self._ways: dict[tuple[int, Shapes], int] = {}

    def fewest(self) -> list[Spot] | None:
        """Return one cover with the fewest bricks, in no particular order, or None."""
        return next((found for found in self.finishes(()) if found is not None), None)

    def finishes(self, laid: Collection[Spot]) -> Iterator[list[Spot] | None]:
        """Yield a cover of the rest, or None, for each set of unused shapes, fewest first."""
        for start in self._starts(laid):
            yield self._first(*start)

    def count(self, limit: float) -> int:
        """Count the covers. Once `limit` is reached, return any number from `limit` up."""
        total = 0
        for start in self._starts():
            total += self._count(*start, limit - total)
            if total >= limit:
                break
        return total

    def _starts(self, laid: Collection[Spot] = ()) -> Iterator[tuple[int, Shapes, int]]:
        # Fixing the shapes first means that each must be used, which prunes far more.
        problem = self._problem
        if problem.hopeless:
            return
        cubes, free = problem.all_cubes, problem.all_spots
        for spot in laid:
            cubes ^= spot.cubes
            free &= ~problem.rivals(spot)
        left = tuple(shape for shape in problem.shapes if all(s.shape != shape for s in laid))
        selections = _selections(left, cubes.bit_count())
        if self._chance:
            selections = sorted(self._chance.sample(selections, len(selections)), key=len)
        for shapes in selections:
            yield cubes, shapes, free & sum(problem.of_shape[shape] for shape in shapes)

    def _first(self, cubes: int, shapes: Shapes, spots: int) -> list[Spot] | None:
        if not cubes:
            return []
        if self._ways.get((cubes, shapes)) != 0:
            for spot, rest in self._choices(cubes, shapes, spots):
                if (found := self._first(*rest)) is not None:
                    return [spot, *found]
            self._ways[cubes, shapes] = 0
        return None

    def _count(self, cubes: int, shapes: Shapes, spots: int, limit: float) -> int:
        if not cubes:
            return 1
        total = self._ways.get((cubes, shapes))
        if total is None:
            total = 0
            for _, rest in self._choices(cubes, shapes, spots):
                total += self._count(*rest, limit - total)
                if total >= limit:
                    return total
            self._ways[cubes, shapes] = total
        return total

    def _choices(
        self, cubes: int, shapes: Shapes, spots: int
    ) -> Iterator[tuple[Spot, tuple[int, Shapes, int]]]:
        """Yield each option for the most constrained cube or shape, with the state that follows."""
        problem = self._problem
        options = [spots & problem.of_shape[shape] for shape in shapes]
        if not all(options):
            return
        options += [spots & over for i, over in enumerate(problem.covering) if cubes >> i & 1]
        fewest = list(members(min(options, key=int.bit_count)))
        if self._chance:
            self._chance.shuffle(fewest)
        for i in fewest:
            spot = problem.spots[i]
            at = shapes.index(spot.shape)
            left = shapes[:at] + shapes[at + 1 :]
            yield spot, (cubes ^ spot.cubes, left, spots & ~problem.rivals(spot))
