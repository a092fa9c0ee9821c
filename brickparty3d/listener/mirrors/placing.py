"""Tries a piece in each likely place, and adds it to the half."""

from collections.abc import Iterator
from dataclasses import replace

from brickparty3d.listener.mirrors.anchors import anchors
from brickparty3d.listener.mirrors.columns import Piece
from brickparty3d.listener.mirrors.fit import is_the_middle, misplaced, unheeded, unusual
from brickparty3d.listener.mirrors.half import (
    AHEAD,
    BEHIND,
    IN,
    OUT,
    Half,
    Result,
    Run,
    Sign,
    foremost,
    stepped,
    xs_of,
)
from brickparty3d.listener.mirrors.layouts import Course, Laid, is_centred, layouts
from brickparty3d.listener.mirrors.statement import Statement

_MARGIN = 0.4  # No place is tried that costs this much more than the best.


def placed(said: Statement, half: Half, piece: Piece, budget: float) -> Iterator[Result]:
    """Yield the half with a piece in each place that costs less than a budget."""
    for side_cost, told in _sides(said, half):
        is_a_new_side = half.side not in ("", told.side)
        for course_cost, course in _courses(said, told, piece, budget - side_cost, is_a_new_side):
            for more, laid in layouts(told, course, piece):
                clash, laid = _settled(said, told, course, piece, laid)
                if is_a_new_side and all(told.columns.get(s) == c for s, c in laid.items()):
                    clash = -0.05
                cost = side_cost + course_cost + more + clash
                if cost < budget and (cost := cost + misplaced(said, told, course, laid)) < budget:
                    # The same stacks, told again for the other side, are a sign of a mirror.
                    signs = [Sign.PAIRED] * is_a_new_side
                    budget = min(budget, cost + _MARGIN)
                    yield cost, _with_run(said, told, course, piece, laid).with_signs(*signs)
    if half.hub and said.goes("between") and len(half.zs) == 1 and half.xs[0] < half.hub[0]:
        yield 0.15, _wedged(said, half, piece)


def _sides(said: Statement, half: Half) -> Iterator[Result]:
    """Yield the half with the side that is now being told."""
    if len(said.sides) == 1 and not half.side:
        yield 0, replace(half, side=min(said.sides))
        return
    yield 0, half
    if len(said.sides) == 1 and half.side not in said.sides and half.hub and said.content:
        yield 0.1, replace(half, side=min(said.sides))


def _courses(
    said: Statement, half: Half, piece: Piece, budget: float, is_a_new_side: bool
) -> Iterator[tuple[float, Course]]:
    is_long = len(piece.columns) > 1
    ways = [
        (cost, way, step)
        for way in (OUT, IN, AHEAD, BEHIND)
        for step in ((way, *((AHEAD, BEHIND) if way[0] else (IN, OUT))) if is_long else (way,))
        if piece.axis is None or step[piece.axis]
        if (cost := unheeded(said, half, way, step, piece)) < budget
    ]
    for more, anchor in anchors(said, half, piece, is_a_new_side=is_a_new_side) if ways else ():
        for cost, way, step in ways:
            if cost + more < budget:
                course = Course(anchor, foremost(anchor.spots, way), way, step)
                if (total := cost + more + unusual(said, half, course, piece)) < budget:
                    yield total, course


def _settled(
    said: Statement, half: Half, course: Course, piece: Piece, laid: Laid
) -> tuple[float, Laid]:
    """Return the cost of going where something is or past the middle, and where the cubes rest."""
    if "top" in course.anchor.mention.words and len(course.edge) == 1 and course.way[0]:
        # It hangs from the side of the top cube.
        lift = half.height(course.edge[0]) - 1 - max(max(c, default=0) for c in piece.columns)
        laid = {s: frozenset(y + max(0, lift) for y in column) for s, column in laid.items()}
    taken = [spot for spot in laid if half.columns.get(spot)]
    is_more = half.has(Sign.ON_TOP) or any(clue.word == "more" for clue in said.content)
    if len(taken) == len(laid) and is_more and not piece.is_an_arm:
        return 0.1 + 0.3 * (len(laid) > 1), {
            s: frozenset(y + half.height(s) for y in c) for s, c in laid.items()
        }
    if len(taken) == len(laid) and all(laid[spot] <= half.columns[spot] for spot in taken):
        return 0.35, laid
    cost = 1.2 * any(not piece.is_an_arm or laid[spot] & half.columns[spot] for spot in taken)
    is_past = half.hub and max(laid)[0] > half.hub[-1] and not is_centred(laid, half)
    return cost + 0.9 * bool(is_past), laid


def _with_run(said: Statement, half: Half, course: Course, piece: Piece, laid: Laid) -> Half:
    """Return a half with one more run, which lengthens the latest line if it goes on from it."""
    anchor, _, way, step = course
    spots, heading, is_a_row = tuple(laid), step, "row" in anchor.about
    if len(spots) == 1 and way[0] and "back" in anchor.about and not is_a_row:
        heading = AHEAD
    elif len(spots) == 1 and way[1] and is_a_row:
        heading = half.across
    goes_on = stepped(half.line[-1], step) == spots[0]
    goes_on &= step == half.heading or (len(half.line) == 1 and bool(step[1]))
    goes_on &= bool(step[1]) or half.line[-1][0] not in half.hub or len(half.zs) > 1
    is_the_hub = not half.hub and is_the_middle(said, anchor.about) and min(spots)[0] > half.xs[-1]
    # Behind the end of a whole row, the next place is further in.
    is_within = way[1] and len(half.hub) > 2 and len(spots) == 1 and spots[0][0] == half.hub[0]
    is_on_top = all(half.columns.get(spot) for spot in spots)
    return replace(
        half,
        columns={**half.columns, **{s: c | half.columns.get(s, c) for s, c in laid.items()}},
        runs=(*half.runs, Run(spots, said.names, piece.is_rough, said.clues[0].link == ".")),
        hub=xs_of(spots) if is_the_hub else half.hub,
        heading=heading,
        onward=way if way[0] else IN if is_within else half.onward,
        across=step if step[0] and (way == step or len(spots) > 1) else half.across,
        along=step if step[1] and len(half.zs) == 1 else half.along,
        anchor=anchor.spots,
        way=way,
        line=(*half.line, *spots) if goes_on else spots,
        signs=half.signs if is_on_top else half.signs - {Sign.ON_TOP},
    )


def _wedged(said: Statement, half: Half, piece: Piece) -> Half:
    """Return a line in which a piece has come between the middle and all that was outside it."""
    count, z = len(piece.columns), half.zs[0]
    spots = tuple((half.hub[0] - 1 - n, z) for n in range(count))
    columns = {(x - count * (x < half.hub[0]), z): c for (x, z), c in half.columns.items()}
    columns |= dict(zip(spots[:: -half.across[0]], piece.columns, strict=True))
    runs = (Run(half.middle), Run(spots, said.names))
    return replace(half, columns=columns, runs=runs, anchor=half.middle, line=spots)
