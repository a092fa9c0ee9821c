"""Solves a shape in the workshop, counts its solutions and suggests a repair.

The slow functions run in another process, so each takes a `stop` callback that ends it early.
"""

import time
from collections.abc import Iterator
from itertools import chain, takewhile
from typing import NamedTuple

from brickparty3d.bricks.card import Card
from brickparty3d.bricks.cubes import (
    FACES,
    Cube,
    Cubes,
    bounds,
    heights,
    off_grid,
    ordered,
    shifted,
)
from brickparty3d.bricks.support import Support, hovering
from brickparty3d.cards.check import value_of
from brickparty3d.cards.cover_problem import MOST_CUBES, CoverProblem
from brickparty3d.cards.search import Search
from brickparty3d.cards.solver import solved_card
from brickparty3d.jobs.job import Stop
from brickparty3d.text.catalogue import tr, trn

COUNTING_SECONDS = 1.0
REPAIR_SECONDS = 2.0


class SolutionCount(NamedTuple):
    number: int
    exact: bool  # If this is False, `number` is a lower bound.


class Repair(NamedTuple):
    """Holds the cubes to add and to remove so that a shape can be built."""

    add: Cubes
    remove: Cubes

    @property
    def in_words(self) -> str:
        """Describe the change in lower case, to follow a colon."""
        add = trn("add {n} cube", "add {n} cubes", len(self.add))
        remove = trn("remove {n} cube", "remove {n} cubes", len(self.remove))
        if self.add and self.remove:
            return tr("{add}, {remove}", add=add, remove=remove)
        return add if self.add else remove if self.remove else ""

    def of(self, cubes: Cubes) -> Cubes:
        return ordered({*cubes, *self.add} - {*self.remove})


def solve(shape: Cubes, support: Support, stop: Stop) -> Card | None:
    """Return the shape as an unnamed card, or None if it cannot be built."""
    return solved_card("", shape, support)


def count(
    shape: Cubes, support: Support, stop: Stop, seconds: float = COUNTING_SECONDS
) -> SolutionCount:
    """Count the solutions of a shape, giving a lower bound if time runs out."""
    # The search remembers what it has counted, so each higher limit goes on from the last.
    search, until, limit = Search(CoverProblem(shape, support)), time.monotonic() + seconds, 1
    while (found := search.count(limit)) >= limit:
        if stop() or time.monotonic() >= until:
            return SolutionCount(found, exact=False)
        limit = found + 1 + found // 8
    return SolutionCount(found, exact=True)


def obstacle(shape: Cubes, support: Support) -> str:
    """Explain in one sentence why a shape cannot be built."""
    if len(shape) > MOST_CUBES:
        return trn(
            "It has {n} cube, and the nine bricks have only {most}.",
            "It has {n} cubes, and the nine bricks have only {most}.",
            len(shape),
            most=MOST_CUBES,
        )
    if all(y > 0 for _, y, _ in shape):
        return tr("It floats above the table.")
    if hovering(shape, (), support):
        return tr("A cube has nothing under it, and overhangs are off.")
    return tr("The nine bricks do not fit into it, each used once.")


def suggest_repair(
    cubes: Cubes, support: Support, stop: Stop, seconds: float = REPAIR_SECONDS
) -> Repair:
    """Find a small change that makes the cubes buildable where they stand on the grid."""
    until, shape = time.monotonic() + seconds, set(cubes)
    repairs = sorted(_repairs(cubes, support), key=lambda other: len(other ^ shape))
    likely = takewhile(lambda _: time.monotonic() < until and not stop(), _near(shape, repairs))
    tries = chain(likely, _peeled(repairs[0]))
    found = next(each for each in tries if value_of(ordered(each), support))
    return Repair(ordered(found - shape), ordered(shape - found))


def _repairs(cubes: Cubes, support: Support) -> list[set[Cube]]:
    """Return variants of the shape that stand on the table, are supported and are small enough."""
    shape, lowest = set(cubes), bounds(cubes)[0][1]
    lowered = set(shifted(cubes, (0, -lowest, 0)))
    propped = {(x, y, z) for (x, z), top in heights(cubes).items() for y in range(top)}
    standing = {(x, y, z) for x, y, z in cubes if all((x, n, z) in shape for n in range(y))}
    sound = (s for s in (propped, standing, lowered) if s and not hovering(s, (), support))
    return [set(sorted(each, key=_height)[:MOST_CUBES]) for each in sound]


def _near(shape: set[Cube], repairs: list[set[Cube]]) -> Iterator[set[Cube]]:
    if len(shape) <= MOST_CUBES + 1:
        yield from _one_cube_off(shape)
    for repair in repairs:
        yield repair
        yield from _one_cube_off(repair)


def _one_cube_off(shape: set[Cube]) -> Iterator[set[Cube]]:
    beside = {cube for face in FACES for cube in shifted(shape, face)} - shape
    # Adding keeps all that the player made, and a cube in line with the others keeps a wall flat.
    rows, columns = {z for _, _, z in shape}, {x for x, _, _ in shape}
    beside -= set(off_grid(beside))
    in_line = {(x, y, z) for x, y, z in beside if z in rows and x in columns}
    yield from (shape | {cube} for cube in sorted(in_line, key=_height))
    yield from (shape - {cube} for cube in sorted(shape, key=_height, reverse=True))
    yield from (shape | {cube} for cube in sorted(beside - in_line, key=_height))


def _peeled(shape: set[Cube]) -> Iterator[set[Cube]]:
    """Yield ever smaller parts of the shape, down to one cube, which can always be built."""
    rising = sorted(shape, key=_height)
    return (set(rising[:size]) for size in range(len(rising), 0, -1))


def _height(cube: Cube) -> tuple[int, Cube]:
    return cube[1], cube
