"""Lays out rows, columns and grids. Each cuts a rectangle into the places of its children.

A child's size is a number, usually measured from its text or taken from the theme, or a `Fill`
that takes a share of what is left. Children that are too large for their box all shrink alike.
"""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme


class Fill(NamedTuple):
    """Describes a share of the room that the other children leave.

    Where limits clash, `least` wins.
    """

    weight: float = 1
    least: float = 0
    most: float = math.inf


FILL = Fill()
Size = float | Fill


def hbox(room: Rect, *widths: Size, gap: float = theme.GAP, align: float = 0.5) -> list[Rect]:
    """Place children from left to right. `align` puts a short row left (0) or right (1)."""
    return list(_row(room, widths, gap, align))


def vbox(room: Rect, *heights: Size, gap: float = theme.GAP, align: float = 0) -> list[Rect]:
    """Place children from top to bottom. `align` puts a short column high (0) or low (1)."""
    return list(_column(room, heights, gap, align))


def grid(
    room: Rect, across: int, down: int, gap: float = theme.GAP, centred: int | None = None
) -> list[Rect]:
    """Return equal cells row by row. With `centred`, return only that many, in the middle."""
    rows = room.rows(down, gap)
    if centred is None:
        return [cell for row in rows for cell in row.columns(across, gap)]
    _, _, width, height = rows[0].columns(across, gap)[0]
    counts = [min(across, centred - first) for first in range(0, centred, across)][:down]
    used = vbox(room, *[height] * len(counts), gap=gap, align=0.5)
    return [
        cell
        for row, count in zip(used, counts, strict=True)
        for cell in hbox(row, *[width] * count, gap=gap)
    ]


@lru_cache(maxsize=256)
def aligned(
    room: Rect,
    width: float = math.inf,
    height: float = math.inf,
    across: float = 0.5,
    down: float = 0.5,
) -> Rect:
    """Place one child in a room: 0 is its left or top, and 1 its right or bottom."""
    width, height = min(width, room.w), min(height, room.h)
    return Rect(
        room.x + (room.w - width) * across, room.y + (room.h - height) * down, width, height
    )


def span(*sizes: Size, gap: float = theme.GAP) -> float:
    """Return the least width or height of a box that holds these children."""
    return sum(map(_least, sizes)) + gap * max(0, len(sizes) - 1)


def _least(size: Size) -> float:
    return size.least if isinstance(size, Fill) else size


@lru_cache(maxsize=256)
def _row(room: Rect, widths: tuple[Size, ...], gap: float, align: float) -> Sequence[Rect]:
    return [Rect(room.x + x, room.y, w, room.h) for x, w in _cut(room.w, widths, gap, align)]


@lru_cache(maxsize=256)
def _column(room: Rect, heights: tuple[Size, ...], gap: float, align: float) -> Sequence[Rect]:
    return [Rect(room.x, room.y + y, room.w, h) for y, h in _cut(room.h, heights, gap, align)]


@lru_cache(maxsize=256)
def _cut(
    room: float, sizes: tuple[Size, ...], gap: float, align: float
) -> Sequence[tuple[float, float]]:
    """Return each child's offset and length."""
    free = max(0, room - gap * (len(sizes) - 1))
    lengths = _lengths(free, sizes)
    offset, places = (free - sum(lengths)) * align, []
    for length in lengths:
        places.append((offset, length))
        offset += length + gap
    return places


def _lengths(room: float, sizes: Sequence[Size]) -> list[float]:
    lengths = [_least(size) for size in sizes]
    if (needed := sum(lengths)) >= room:
        return [length * room / needed if needed else 0 for length in lengths]
    fills = {n: size for n, size in enumerate(sizes) if isinstance(size, Fill)}
    while fills:
        left = room - sum(length for n, length in enumerate(lengths) if n not in fills)
        unit = left / sum(fill.weight for fill in fills.values())
        excess = {}
        for n, fill in fills.items():
            lengths[n] = max(fill.least, min(unit * fill.weight, fill.most))
            excess[n] = lengths[n] - unit * fill.weight
        # As in CSS flexbox: settle the children on the side that is most out of bounds.
        if abs(total := sum(excess.values())) < 1e-9:
            break
        fills = {n: fill for n, fill in fills.items() if excess[n] * total <= 0}
    return lengths
