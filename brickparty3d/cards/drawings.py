"""The three drawings of a deck file, as cubes."""

import re
import textwrap
from collections.abc import Iterator
from functools import cache

from brickparty3d.bricks.cubes import GRID, Cubes, ordered
from brickparty3d.cards.deck import DeckFault, quoted

# A cube, or a pile of them: x, z, the lowest y and the y just above the top.
Pile = tuple[int, int, int, int]

_CELL_BORDER = re.compile(r" *[\t,;] *| +")
_SEPARATOR = re.compile(r"\S\s+\S|[,;]")
_NOT_A_MARK = re.compile(r"[^#xX. ]")
_MARK = re.compile(r"[#xX]")
_EMPTY = frozenset(("", " ", "\t", ".", "0"))
# Word processors and web pages put these in for what was typed.
_AS_TYPED = str.maketrans({"\u00a0": " ", "\u202f": " ", "\u2026": "...", "\u200b": None})


def from_heights(drawing: str) -> Cubes:
    return _cubes(_height_piles(_rows(drawing)))


def from_front(drawing: str) -> Cubes:
    rows = _rows(drawing)
    return _cubes((x, 0, len(rows) - 1 - row, len(rows) - row) for x, row in _marks(rows, "front"))


def from_layers(drawings: list[str]) -> Cubes:
    # Where spaces stand for the gaps, one layer's own margin is part of the picture.
    margin = None if any("." in drawing for drawing in drawings) else _margin(drawings)
    return _cubes(
        (x, z, y, y + 1)
        for y, drawing in enumerate(drawings)
        for x, z in _marks(_rows(drawing, margin), f"layer {y + 1}")
    )


def _margin(drawings: list[str]) -> int:
    rows = [row for drawing in drawings for row in _rows(drawing, 0) if row]
    return min((len(row) - len(row.lstrip()) for row in rows), default=0)


def _rows(drawing: str, margin: int | None = None) -> list[str]:
    """Without the blank lines around it, and without its indentation unless a margin is given."""
    text = drawing if drawing.isascii() else drawing.translate(_AS_TYPED)
    if margin is None:
        text = textwrap.dedent(text)
    rows = "\n".join(row[margin:].rstrip() for row in text.splitlines())
    return rows.strip("\n").splitlines()


def _height_piles(rows: list[str]) -> Iterator[Pile]:
    separated = any(_SEPARATOR.search(row) for row in rows)
    # A spreadsheet leaves a tab for each empty cell, even at the start of a row.
    indentation = " " if any("\t" in row.lstrip() for row in rows) else " \t"
    for z, row in enumerate(rows):
        cells = _CELL_BORDER.split(row.lstrip(indentation)) if separated else row
        for x, cell in enumerate(cells):
            if cell not in _EMPTY and (height := _height(cell, z + 1)):
                yield x, z, 0, height


def _height(cell: str, row: int) -> int:
    if not cell.isdecimal():
        raise DeckFault(
            f"row {row} of heights has {quoted(cell)}, which is not a height. "
            f'Use a whole number up to {GRID}, or "." for an empty place.'
        )
    if len(cell) > 4 or int(cell) > GRID:
        raise DeckFault(
            f"row {row} of heights has {quoted(cell)}, which is too high: "
            f"the limit is {GRID} cubes in any direction. Make it lower."
        )
    return int(cell)


def _marks(rows: list[str], drawing: str) -> Iterator[tuple[int, int]]:
    """The column and the row of each cube."""
    pasted = any("\t" in row.lstrip() for row in rows)
    for number, row in enumerate(rows):
        marks = "".join(cell.strip() or " " for cell in row.split("\t")) if pasted else row
        if wrong := _NOT_A_MARK.search(marks):
            found = "a tab" if wrong[0] == "\t" else quoted(wrong[0])
            raise DeckFault(
                f'row {number + 1} of {drawing} has {found}. Use "#" for a cube and "." for a gap.'
            )
        for mark in _MARK.finditer(marks):
            yield mark.start(), number


def _cubes(drawn: Iterator[Pile]) -> Cubes:
    """Shifted so that the least x and z are 0. A shape drawn above the table stays there."""
    piles = []
    for pile in drawn:
        piles.append(pile)
        if len(piles) > GRID**3:
            break  # Too big in some direction already, so the rest of a huge drawing can wait.
    if not piles:
        raise DeckFault("the drawing has no cubes. Draw at least one.")
    xs, zs, _, tops = zip(*piles, strict=True)
    left, far = min(xs), min(zs)
    sizes = {"wide": max(xs) - left + 1, "deep": max(zs) - far + 1, "high": max(tops)}
    for direction, size in sizes.items():
        if size > GRID:
            raise DeckFault(
                f"the shape is too {direction}: the limit is {GRID} cubes in any direction. "
                "Make it smaller."
            )
    return ordered(cube for x, z, low, top in piles for cube in _column(x - left, z - far)[low:top])


@cache
def _column(x: int, z: int) -> Cubes:
    """Shared by all cards, which keeps a deck of 10,000 big shapes small in memory."""
    return tuple((x, y, z) for y in range(GRID))
