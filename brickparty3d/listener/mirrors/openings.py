"""Yields the ways that a half may begin: at the middle or at an end, across or in depth."""

from collections.abc import Iterator
from dataclasses import replace

from brickparty3d.listener.mirrors.columns import Piece
from brickparty3d.listener.mirrors.fit import NOWHERE, SLICES, is_the_middle, step_of, unheeded
from brickparty3d.listener.mirrors.half import (
    AHEAD,
    BEHIND,
    IN,
    OUT,
    Half,
    Result,
    Run,
    Sign,
    Step,
)
from brickparty3d.listener.mirrors.layouts import spread
from brickparty3d.listener.mirrors.statement import SIDES, Statement

_MARGIN = 0.45  # No beginning is tried that stretches the words further than this.


def opened(said: Statement, half: Half, piece: Piece, budget: float) -> Iterator[Result]:
    """Yield the half with its first piece."""
    named = SIDES & (said.about | said.besides) or {half.side} - {""}
    is_middle = is_the_middle(said, said.about)
    is_an_end = bool(named or said.starts & {"outer", *SIDES}) or said.says("half", "quarter")
    is_an_end |= said.is_about("outer", "end", "ends", "half", "a") or half.has(Sign.HALF)
    is_an_end |= any(thing.ordinals == (1,) and "stack" in thing.words for thing in said.things)
    is_rightwards = named == {"right"} and said.is_about("row") and not said.orders
    is_a_slice = len(piece.columns) == 1
    for n, side in enumerate(sorted(named)[:1] or sorted(SIDES)):
        told = replace(half, side=side)
        for step in (IN, OUT, AHEAD, BEHIND):
            cost = 0.04 * n + unheeded(said, told, NOWHERE, step, piece)
            cost += 0.4 * bool(said.content and any(thing.heights for thing in said.things))
            cost += _unusual(said, half, piece, step, told)
            if cost > min(budget, _MARGIN):
                continue
            after = _begun(said, told, piece, step)
            is_even = bool(step[1]) or piece.columns == piece.columns[::-1]
            cost += 0.3 * (said.is_about("bottom") and said.is_about("row"))
            if step == OUT and "inner" in said.starts and is_a_slice and not n:
                yield cost + 0.05, replace(after, hub=after.xs, side=half.side)
            if step == OUT:
                is_told = half.heading == OUT or "inner" in said.starts or said.goes("outer")
                cost += 0 if is_told or is_middle or is_rightwards else 0.1 if named else 0.3
                is_shared = is_middle or (
                    is_told and not said.is_about("half") and not half.has(Sign.HALF)
                )
                if not is_a_slice or half.heading == OUT:
                    yield cost + 0.1 * is_middle, after.with_signs(*[Sign.SHARED] * is_shared)
                continue
            cost += 0.1 * (is_rightwards and step == IN)
            cost += 0.4 * (half.heading == OUT and not is_middle and step == IN)
            yield cost + (0.7 if is_middle else 0.15 * (is_even and not is_an_end)), after
            if is_even and not n:
                heading = step if step[1] else OUT
                hub = replace(after, hub=after.xs, onward=OUT, across=OUT, heading=heading)
                cost += 0 if is_middle else 0.7 if is_an_end else 0.05
                yield (
                    cost,
                    replace(hub, side=half.side).with_signs(*[Sign.UNNAMED] * (not is_middle)),
                )


def _unusual(said: Statement, half: Half, piece: Piece, step: Step, told: Half) -> float:
    """Return the cost of running across or in depth, where no word says which."""
    if any(step_of(word, told) for word in said.orders):
        return 0
    is_deep = said.is_about("line", "lines") or (
        said.is_about("back", "front") and len(piece.columns) == 1
    )
    is_deep |= half.has(Sign.BY_SLICES)
    is_deep &= not said.is_about("row") and not said.says("row") and not half.has(Sign.BY_ROWS)
    cost = 0.0 if is_deep == bool(step[1]) else 0.15 if said.is_about(*SLICES, "middle") else 0.3
    if step[1]:
        cost += 0.25 * (not is_deep and said.is_about("back", "front"))
        cost += 0.5 * ((step == BEHIND) != said.is_about("front")) + 0.5 * said.is_about("row")
    return cost


def _begun(said: Statement, half: Half, piece: Piece, step: Step) -> Half:
    laid = spread(piece, (0, 0), step, IN if step[1] else AHEAD)
    spots, across = tuple(laid), step if step[0] else IN
    is_from_the_front = said.is_about("front") or half.along == BEHIND
    return replace(
        half,
        columns=laid,
        runs=(Run(spots, said.names, piece.is_rough),),
        heading=step,
        onward=OUT if said.is_about("inner") else across,
        across=across,
        along=step if step[1] else BEHIND if is_from_the_front else AHEAD,
        line=spots,
    )
