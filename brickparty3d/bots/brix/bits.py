"""Represents sets of cells as the bits of an integer, and finds lines and moves in them."""

# One bit a cell, twelve to a row, with as many rows as the wall needs. The wall is kept shifted so
# that its left column is bit 2 of each row:
#
#            margin |        the wall, at most 8 wide        | margin
#   row 2    24  25 |  26   27   28   29   30   31   32   33 | 34  35
#   row 1    12  13 |  14   15   16   17   18   19   20   21 | 22  23
#   row 0     0   1 |   2    3    4    5    6    7    8    9 | 10  11
#
# Right is << 1, up is << 12, and the diagonals are << 11 and << 13. The margins take a brick that
# is laid beside the wall, and keep a line from running off one row into the next.

from collections.abc import Iterator
from functools import cache, lru_cache

from brickparty3d.bricks.brix.wall import BRICKS, WIDEST

MARGIN = 2
UP = WIDEST + 2 * MARGIN
GROUND = (1 << UP) - 1
# Multiplying a row, or a cell, by these repeats it up the board, or makes a brick of it.
EVERY_ROW = sum(1 << UP * row for row in range(2 * BRICKS + 2))
FLAT = 0b11
UPRIGHT = 1 | 1 << UP
# `completing` returns this when there is a line already. As a set, it is every cell.
LINE = -1
_DIRECTIONS = tuple((step, 2 * step, 3 * step) for step in (1, UP - 1, UP, UP + 1))


def each(cells: int) -> Iterator[int]:
    while cells:
        cell = cells & -cells
        yield cell
        cells ^= cell


@lru_cache(maxsize=1 << 16)
def completing(marked: int) -> int:
    """Return the cells, filled or not, where one more cube of this mark would make a line."""
    cells = 0
    for one, two, three in _DIRECTIONS:
        behind, ahead = marked << one, marked >> one
        cells |= behind & marked << two & (marked << three | ahead)
        cells |= ahead & marked >> two & (marked >> three | behind)
    return LINE if cells & marked else cells


def promising(marked: int, free: int) -> int:
    """Count the rows of four that hold at least two of this mark, and otherwise free cells."""
    usable = marked | free
    count = 0
    for one, two, _ in _DIRECTIONS:
        rows = usable & usable >> one
        rows &= rows >> two
        both, either = marked & marked >> one, marked | marked >> one
        count += (rows & (both | both >> two | either & either >> two)).bit_count()
    return count


@cache
def columns(ground: int) -> tuple[int, int, int]:
    """Return three sets of columns for a wall with this bottom row.

    They are where an upright brick may stand, where a flat one may start, and all that the wall can
    grow to cover.
    """
    if not ground:
        return 1 << MARGIN, 1 << MARGIN, GROUND * EVERY_ROW

    def fits(row: int) -> bool:
        row //= row & -row
        return row & row + 1 == 0 and row.bit_length() <= WIDEST

    upright = sum(1 << x for x in range(UP) if fits(ground | 1 << x))
    flat = sum(1 << x for x in range(UP - 1) if fits(ground | FLAT << x))
    covered = upright | flat | flat << 1
    return upright * EVERY_ROW, flat * EVERY_ROW, covered * EVERY_ROW


def spots(filled: int) -> tuple[int, int]:
    """Return the cells where the first cube of an upright brick, and of a flat one, may land."""
    upright, flat, _ = columns(filled & GROUND)
    tops = (filled << UP | GROUND) ^ filled
    return tops & upright, tops & tops >> 1 & flat


def movable(filled: int, uprights: int, flats: int) -> int:
    """Return the first cubes of the bricks that carry nothing and have somewhere else to go."""
    # A brick on the table between two others cannot move: it must refill the gap that it leaves.
    ground, covered = filled & GROUND, filled >> UP
    uprights &= ~(covered >> UP | ground << 1 & ground >> 1)
    flats &= ~(covered | covered >> 1 | ground << 1 & ground >> 2)
    return uprights | flats
