"""Reads motifs, the named designs that cards are generated from, each in a range of proportions.

    "Valley, Glen" = "a+2 a+1 a*n a+1 a+2 | a=1-2 n=1-3"

Before the bar is a `heights` drawing with "/" between its rows. A height is a sum such as a+2b+1,
and *n repeats it n times. After the bar are the ranges of the letters.
"""

import re
import tomllib
from collections.abc import Iterator
from enum import StrEnum
from itertools import product

from msgspec import Struct

from brickparty3d.bricks.cubes import Cubes, at_origin, extent, heights
from brickparty3d.cards.cover_problem import MOST_CUBES
from brickparty3d.resources import ASSETS


class Kind(StrEnum):
    WALLS = "walls"
    SOLIDS = "solids"


# These widths, heights and depths read well on a card. A flat solid would be a wall lying down.
_SIZES = {
    Kind.WALLS: (range(2, 10), range(2, 9), range(1, 2)),
    Kind.SOLIDS: (range(2, 6), range(2, 6), range(2, 6)),
}


class Motif(Struct, frozen=True):
    family: str
    names: tuple[str, ...]  # There is one for each card that a deck may take from this motif.
    shapes: tuple[Cubes, ...]


def motifs(kind: Kind) -> list[Motif]:
    text = (ASSETS / "decks" / "motifs" / f"{kind}.toml").read_text(encoding="utf-8")
    return [
        Motif(
            family,
            tuple(names.split(", ")),
            tuple(dict.fromkeys(cubes for cubes in _shapes(recipe) if _fits(cubes, kind))),
        )
        for family, recipes in tomllib.loads(text).items()
        for names, recipe in recipes.items()
    ]


def _fits(cubes: Cubes, kind: Kind) -> bool:
    within = all(size in sizes for size, sizes in zip(extent(cubes), _SIZES[kind], strict=True))
    return within and len(cubes) <= MOST_CUBES and _in_plain_view(cubes)


def _in_plain_view(cubes: Cubes) -> bool:
    """Return whether no column stands more than one cube higher than the one behind it."""
    tops = heights(cubes)
    return all(top <= tops.get((x, z - 1), top) + 1 for (x, z), top in tops.items())


def _shapes(recipe: str) -> Iterator[Cubes]:
    drawing, letters = recipe.split("|")
    ranges = {
        letter: range(int(least), int(most) + 1)
        for letter, least, most in re.findall(r"([a-z])=(\d)-(\d)", letters)
    }
    for choice in product(*ranges.values()):
        numbers = dict(zip(ranges, choice, strict=True))
        yield at_origin(
            (x, y, z)
            for z, row in enumerate(drawing.split("/"))
            for x, height in enumerate(_heights(row, numbers))
            for y in range(height)
        )


def _heights(row: str, numbers: dict[str, int]) -> Iterator[int]:
    for cell in row.split():
        height, _, times = cell.partition("*")
        yield from [_sum(height, numbers)] * _sum(times or "1", numbers)


def _sum(terms: str, numbers: dict[str, int]) -> int:
    return sum(
        int(term) if term.isdigit() else int(term[:-1] or 1) * numbers[term[-1]]
        for term in terms.split("+")
    )
