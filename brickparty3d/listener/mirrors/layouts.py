"""Lays a piece out by its anchor, from each place where it might start."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from brickparty3d.listener.mirrors.anchors import Anchor
from brickparty3d.listener.mirrors.columns import Piece
from brickparty3d.listener.mirrors.half import (
    AHEAD,
    IN,
    STEPS,
    Column,
    Half,
    Sign,
    Spot,
    Spots,
    Step,
    foremost,
    reverse,
    stepped,
    xs_of,
)

Laid = Mapping[Spot, Column]
_PLACING = frozenset((*STEPS, "middle", "row", "end", "left", "right"))


class Course(NamedTuple):
    """How a piece lies. It leads away from its anchor if its step is its way, or else along it."""

    anchor: Anchor
    edge: Spots  # These places of the anchor face the piece.
    way: Step  # The piece lies this way from them.
    step: Step  # Its columns follow one another this way.


def layouts(half: Half, course: Course, piece: Piece) -> Iterator[tuple[float, Laid]]:
    """Yield a piece in each place that a course allows, with the cost of starting there."""
    anchor, edge, way, step = course
    order = step if step != way else half.along if way[0] else half.across
    first = stepped(foremost(edge, reverse(order))[0], way)
    fans_out = step == way and len(edge) > 1
    yield 0.3 * (anchor.is_each and fans_out), spread(piece, first, step, order)
    if fans_out:
        laid = {stepped(s, way, n): c for s in edge for n, c in enumerate(piece.columns, 1)}
        yield 0 if anchor.is_each else 0.45, laid
    starts = (
        tuple((first[0], z) for z in half.zs) if way[0] else tuple((x, first[1]) for x in half.xs)
    )
    for start in starts:
        is_whole = step != way and start == foremost(starts, reverse(order))[0]
        is_told = not anchor.about.isdisjoint(_PLACING)
        if start != first and (is_whole or is_told):
            yield 0.05 if is_whole else 0.1, spread(piece, start, step, order)
    yield from _centred(half, course, piece)
    if len(set(piece.columns)) == 1:
        for cost, spots in _scattered(half, course, first, len(piece.columns)):
            yield cost, dict.fromkeys(spots, piece.columns[0])


def _centred(half: Half, course: Course, piece: Piece) -> Iterator[tuple[float, Laid]]:
    """Yield a row that is centred on the mirror, or a slice that is centred on its anchor."""
    _, edge, way, step = course
    x, z = stepped(edge[0], way)
    if way[1] and half.hub and (width := piece.wide or len(piece.columns) * bool(step[0])) > 1:
        start = (half.hub[0] + half.hub[-1] + 1 - width) // 2, z
        laid = spread(piece, start, step if step[1] else IN, IN)
        yield from [(0.15 if half.has_a_side else -0.1, laid)] * is_centred(laid, half)
    spare = (piece.deep or len(piece.columns) * bool(step[1])) - len(edge)
    if way[0] and spare > 0 and spare % 2 == 0 and piece.columns == piece.columns[::-1]:
        start = x, min(z for _, z in edge) - spare // 2
        yield (
            0.2 - 0.4 * ("middle" in course.anchor.about),
            spread(piece, start, AHEAD if step[1] else step, AHEAD),
        )


def _scattered(
    half: Half, course: Course, first: Spot, count: int
) -> Iterator[tuple[float, Spots]]:
    """Yield places for like stacks that do not touch their anchor: in named rows, or at corners."""
    anchor, _, way, _ = course
    if len(anchor.rows) > 1 and way[0] and count in (1, len(anchor.rows)):
        rows = half.zs[:: half.along[1]]
        yield 0, tuple((first[0], rows[0] + (n - 1) * half.along[1]) for n in anchor.rows)
    if count > 1:
        return
    far = half.zs[-1] if way == AHEAD else half.zs[0]
    if (far - first[1]) * way[1] > 0 and ("front" if way == AHEAD else "back") in anchor.about:
        yield 0.1, ((first[0], far),)
    if half.has(Sign.ALL_ROUND) and "middle" in anchor.about and way == AHEAD:
        yield -0.5, (((half.xs[0] + half.xs[-1]) // 2, half.zs[0] + len(half.xs) // 2),)
    if anchor.about & {"corner", "corners"} and way == half.onward and len(half.runs[0].spots) == 1:
        middle = half.runs[0].spots
        back, front = min(z for _, z in middle) - 1, max(z for _, z in middle) + 1
        has_a_back = half.has(Sign.ARM_BEHIND) or half.zs[0] <= back
        x = min(middle)[0] + (-1 if half.xs[0] < min(middle)[0] else 1)
        yield -0.5, ((x, front), (x, back))[: 1 + has_a_back]


def is_centred(laid: Laid, half: Half) -> bool:
    twice = half.hub[0] + half.hub[-1]
    return len(xs_of(laid)) > 1 and all(laid.get((twice - x, z)) == c for (x, z), c in laid.items())


def spread(piece: Piece, start: Spot, step: Step, order: Step) -> Laid:
    """Return a line of columns, or a block of them if it has a width or a depth."""
    laid = {stepped(start, step, n): column for n, column in enumerate(piece.columns)}
    across = step if step[0] else order if order[0] else IN
    along = step if step[1] else order if order[1] else AHEAD
    for size, way in ((piece.wide, across), (piece.deep, along)):
        if size and (way != step or len(piece.columns) == 1):
            laid = {stepped(s, way, n): column for n in range(size) for s, column in laid.items()}
    return laid
