"""Gives a colour to every cube of a card, and a motion to the card, by its family's scheme."""

import zlib
from collections.abc import Callable
from functools import cache

from msgspec import Struct

from brickparty3d.bricks.card import Look
from brickparty3d.bricks.cubes import Cube, Cubes, extent, heights
from brickparty3d.cards.motions import Motion, motions
from brickparty3d.cards.palette import paint_table, palette


class Scheme(Struct, frozen=True, forbid_unknown_fields=True):
    motion: str
    coats: dict[str, str]  # Each is the name of a region and its letters, in painting order.


class Outline:
    """Holds the measurements of a shape that its regions go by."""

    def __init__(self, cubes: Cubes) -> None:
        self.filled, self.tops = set(cubes), heights(cubes)
        self.width, self.height, self.depth = extent(cubes)
        self.levels = sorted(set(self.tops.values()))

    def is_roof(self, x: int, y: int, z: int) -> bool:
        return (x, y + 1, z) not in self.filled

    def is_window(self, x: int, y: int, z: int) -> bool:
        """Return whether a cube is one of a spaced, symmetrical set in the faces of the shape."""
        inset = min(x, self.width - 1 - x)
        spaced = inset % 2 == (self.width - 1) // 2 % 2 or self.is_slim(x, y, z)
        return y % 2 == 1 and spaced and not self.is_roof(x, y, z)

    def is_slim(self, x: int, y: int, z: int) -> bool:
        return (x - 1, y, z) not in self.filled and (x + 1, y, z) not in self.filled

    def is_door(self, x: int, y: int, z: int) -> bool:
        in_front = (x, y, z + 1) not in self.filled
        return y == 0 and abs(2 * x + 1 - self.width) < 2 < self.width and in_front

    def ring(self, x: int, z: int) -> int:
        """Return how many columns lie between this one and the edge."""
        across = min(x, self.width - 1 - x)
        return across if self.depth == 1 else min(across, z, self.depth - 1 - z)


# A region gives each of its cubes a number, which picks one of the coat's `n` letters in rotation.
Region = Callable[[Outline, int, int, int, int], int | None]
REGIONS: dict[str, Region] = {
    "layers": lambda shape, x, y, z, n: y,
    "fade": lambda shape, x, y, z, n: (2 * y + 1) * n // (2 * shape.height),
    "columns": lambda shape, x, y, z, n: x,
    "rings": lambda shape, x, y, z, n: shape.ring(x, z),
    "heights": lambda shape, x, y, z, n: shape.levels.index(shape.tops[x, z]),
    "strata": lambda shape, x, y, z, n: min(shape.tops[x, z] - 1 - y, n - 1),
    "base": lambda shape, x, y, z, n: x + z if y == 0 else None,
    "roof": lambda shape, x, y, z, n: y if y and shape.is_roof(x, y, z) else None,
    "floor": lambda shape, x, y, z, n: x + z if shape.tops[x, z] == 1 else None,
    "crown": lambda shape, x, y, z, n: x + z if y == shape.height - 1 else None,
    "windows": lambda shape, x, y, z, n: x + y if shape.is_window(x, y, z) else None,
    "door": lambda shape, x, y, z, n: 0 if shape.is_door(x, y, z) else None,
    "wheels": lambda shape, x, y, z, n: 0 if y == 0 and x in (1, shape.width - 2) else None,
}


@cache
def schemes() -> dict[str, list[Scheme]]:
    return paint_table("schemes", dict[str, list[Scheme]])


def scheme_of(cubes: Cubes, look: Look) -> Scheme:
    """Choose among the family's schemes by the shape, so that a card always looks the same."""
    choices = schemes().get(look.family.lower()) or schemes()["default"]
    return choices[zlib.crc32(repr(cubes).encode()) % len(choices)]


def motion_of(cubes: Cubes, look: Look) -> Motion:
    return motions().get(look.motion) or motions()[scheme_of(cubes, look).motion]


def letters_of(cubes: Cubes, look: Look) -> dict[Cube, str]:
    """Return the colour letter of every cube: its own paint, or else the scheme's."""
    shape, letters = Outline(cubes), dict.fromkeys(cubes, "w")
    for region, coat in scheme_of(cubes, look).coats.items():
        for cube in cubes:
            if (number := REGIONS[region](shape, *cube, len(coat))) is not None:
                letters[cube] = coat[number % len(coat)]
    own = look.letters(cubes)
    return letters | {cube: letter for cube, letter in own.items() if letter in palette()}
