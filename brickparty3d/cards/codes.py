"""Encodes one card's shape as a short code, such as BP1-5K2M-0QX7-3A, to paste into a chat.

After "BP" and the format comes one number. From its least digit up, each in its own base, it holds
the support, whether the shape is plain columns, the width, height and depth, and then either the
height of each column or a bit for each cell. tests/samples/card-codes-1.toml pins it.

The last three characters make the number a multiple of the prime 32,749.
"""

import re
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple, Self

from brickparty3d.bricks.cubes import GRID, Cubes, bounds, heights, ordered, shifted
from brickparty3d.bricks.support import Support
from brickparty3d.cards.check_codes import CheckedEncoding, grouped, tidied
from brickparty3d.errors import PlainError
from brickparty3d.text.catalogue import tr

FORMAT = 1
LONGEST_TEXT = 2000

_PREFIX = "BP"
_ENCODING = CheckedEncoding(3, 32749)
_SUPPORTS = (Support.BRIX, Support.STUDS)
_IN_A_MESSAGE = re.compile(r"(?<![^\W_])BP[^\W_](?:[-\u2010-\u2015][^\W_]+)+", re.IGNORECASE)


class CardCode(NamedTuple):
    cubes: Cubes  # There is at least one, and all are on the grid.
    support: Support

    @classmethod
    def read(cls, text: str) -> Self:
        """Parse a code, however it is spaced, either alone or inside a chat message."""
        if len(text) > LONGEST_TEXT:
            raise PlainError(
                tr("That is over {most:,} characters. Copy only the code.", most=LONGEST_TEXT)
            )
        tries = [tidied(each) for each in (*_IN_A_MESSAGE.findall(text), text)]
        tries = [
            characters.removeprefix(_PREFIX)
            for characters in tries
            if characters.startswith(_PREFIX)
        ]
        if not tries:
            raise PlainError(
                tr(
                    "That is not a card's code, which starts with {prefix}.",
                    prefix=f"{_PREFIX}{FORMAT}",
                )
            )
        for characters in tries:
            if (number := _ENCODING.decode(characters[1:])) is None:
                continue
            if characters[0] == str(FORMAT):
                code = cls(*_unpacked(number))
                if code.cubes and code._number() == number:
                    return code
            elif characters[0] in "23456789":
                raise PlainError(
                    tr(
                        "That code has format {found}, which is newer than this game's format "
                        "{known}. Check its third character, or update the game.",
                        found=characters[0],
                        known=FORMAT,
                    )
                )
        raise PlainError(
            tr("That code has a typing mistake. Check each character, or copy it again.")
        )

    def __str__(self) -> str:
        return f"{_PREFIX}{FORMAT}-{grouped(_ENCODING.encode(self._number()))}"

    def _number(self) -> int:
        number = 0
        for digit, base in reversed(list(self._digits())):
            number = number * base + digit
        return number

    def _digits(self) -> Iterator[tuple[int, int]]:
        (left, _, far), _ = bounds(self.cubes)
        cubes = set(shifted(self.cubes, (-left, 0, -far)))
        wide, high, deep = (most + 1 for most in bounds(cubes)[1])
        tops = heights(cubes)
        columns = sum(tops.values()) == len(cubes)
        yield _SUPPORTS.index(self.support), len(_SUPPORTS)
        yield columns, 2
        yield from ((size - 1, GRID) for size in (wide, high, deep))
        for x, z in product(range(wide), range(deep)):
            if columns:
                yield tops.get((x, z), 0), high + 1
            else:
                yield from (((x, y, z) in cubes, 2) for y in range(high))


def _unpacked(number: int) -> tuple[Cubes, Support]:
    def digit(base: int) -> int:
        nonlocal number
        number, found = divmod(number, base)
        return found

    support, columns = _SUPPORTS[digit(len(_SUPPORTS))], digit(2)
    wide, high, deep = (digit(GRID) + 1 for _ in range(3))
    cubes = [
        (x, y, z)
        for x, z in product(range(wide), range(deep))
        for y in (range(digit(high + 1)) if columns else [y for y in range(high) if digit(2)])
    ]
    return ordered(cubes), support
