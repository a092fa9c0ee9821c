"""What the workshop says about a shape. These are jobs for another process: each takes `stop`."""

import time
from collections.abc import Callable, Iterator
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
from brickparty3d.cards.cover_problem import MOST_CUBES, Puzzle
from brickparty3d.cards.search import Search
from brickparty3d.cards.solver import solved_card

Stop = Callable[[], bool]

COUNTING_SECONDS = 1.0
MENDING_SECONDS = 2.0


class Ways(NamedTuple):
    number: int
    exact: bool  # otherwise there are at least so many


class Mend(NamedTuple):
    add: Cubes
    remove: Cubes

    def __str__(self) -> str:
        steps = [
            f"{verb} {len(cubes)} {'cube' if len(cubes) == 1 else 'cubes'}"
            for verb, cubes in (("add", self.add), ("remove", self.remove))
            if cubes
        ]
        return ", ".join(steps).capitalize()

    def of(self, cubes: Cubes) -> Cubes:
        return ordered({*cubes, *self.add} - {*self.remove})


def solve(shape: Cubes, support: Support, stop: Stop) -> Card | None:
    """A card that is yet to be named. None if the shape cannot be built."""
    return solved_card("", shape, support)


def count(shape: Cubes, support: Support, stop: Stop, seconds: float = COUNTING_SECONDS) -> Ways:
    # The search remembers what it has counted, so each higher limit goes on from the last.
    search, until, limit = Search(Puzzle(shape, support)), time.monotonic() + seconds, 1
    while (found := search.count(limit)) >= limit:
        if stop() or time.monotonic() >= until:
            return Ways(found, exact=False)
        limit = found + 1 + found // 8
    return Ways(found, exact=True)


def obstacle(shape: Cubes, support: Support) -> str:
    """Why a shape that cannot be built cannot."""
    if len(shape) > MOST_CUBES:
        return f"It has {len(shape)} cubes, and the nine bricks have only {MOST_CUBES}."
    if all(y > 0 for _, y, _ in shape):
        return "It floats above the table."
    if hovering(shape, (), support):
        return "A cube has nothing under it, and overhangs are off."
    return "The nine bricks do not fit into it, each used once."


def mend(cubes: Cubes, support: Support, stop: Stop, seconds: float = MENDING_SECONDS) -> Mend:
    """A small change that makes these cubes buildable, on the grid where they stand."""
    until, shape = time.monotonic() + seconds, set(cubes)
    repairs = sorted(_repairs(cubes, support), key=lambda other: len(other ^ shape))
    likely = takewhile(lambda _: time.monotonic() < until and not stop(), _near(shape, repairs))
    tries = chain(likely, _peeled(repairs[0]))
    found = next(each for each in tries if value_of(ordered(each), support))
    return Mend(ordered(found - shape), ordered(shape - found))


def _repairs(cubes: Cubes, support: Support) -> list[set[Cube]]:
    """The shape without its plain faults: on the table, carried, and small enough."""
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
    """Ever less of it, down to one cube on the table, which can always be built."""
    rising = sorted(shape, key=_height)
    return (set(rising[:size]) for size in range(len(rising), 0, -1))


def _height(cube: Cube) -> tuple[int, Cube]:
    return cube[1], cube
