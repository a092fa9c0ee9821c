"""Costs a place for a piece: by the words that it goes against, and by habit where none speak."""

from brickparty3d.listener.mirrors.clues import Kind, Mention
from brickparty3d.listener.mirrors.columns import Piece
from brickparty3d.listener.mirrors.half import (
    AHEAD,
    BEHIND,
    IN,
    OUT,
    STEPS,
    Half,
    Sign,
    Step,
    reverse,
    sideways,
    xs_of,
)
from brickparty3d.listener.mirrors.layouts import Course, Laid, is_centred
from brickparty3d.listener.mirrors.statement import SIDES, Statement

NOWHERE = (0, 0)  # This is the way of the first piece, which has no anchor.
SLICES = ("line", "lines", "side", "edge", "wall")
_SLICE_PLACES = ("outer", "inner", "middle", "end", "next", *SIDES)


def step_of(direction: str, half: Half) -> Step | None:
    if direction in SIDES:
        return sideways(direction, half)
    return OUT if direction == "each" else STEPS.get(direction)


def unheeded(said: Statement, half: Half, way: Step, step: Step, piece: Piece) -> float:
    """Return the cost of the directions that a piece would go against."""
    cost, is_long = 0.0, len(piece.columns) > 1 or way == NOWHERE
    for clue in said.ways:
        meant = step_of(clue.word, half)
        if clue.kind is Kind.FROM and clue.word == "bottom":
            cost += 0.3 * (len(said.numbers) > 1)  # Such a list is of rows, and not of stacks.
        elif clue.kind is Kind.FROM:
            cost += 0.8 * bool(meant and reverse(meant) != step and (is_long or way == meant))
        elif clue.word == "on" and piece.is_an_arm and clue.mention.ordinals:
            continue
        elif clue.word == "on":
            is_an_end = clue.mention.words & {"end", "outer"} and not way[1]
            cost += (0 if way == NOWHERE else 0.2) if is_an_end else 0.9
        elif clue.word in ("top", "about"):
            cost += 0.9
        elif clue.word in ("beside", "between"):
            cost += 0.4 * bool(way[1] and not said.goes("front", "back"))
        elif meant is None or (meant == way and (meant == step or clue.kind is Kind.BESIDE)):
            continue
        elif clue.kind is Kind.GOING:
            cost += 0.1 * (way != NOWHERE) if meant == step else 0.3 if meant == way else 0.9
        elif way == NOWHERE:
            cost += 0.1 if meant == OUT else 0.3 if meant == step else 0.8
        elif clue.mention != Mention():
            cost += 1.0
        elif meant == OUT and half.has_a_side:
            cost += 0.35  # It may only name the side that is being told.
        else:
            cost += 0.4 if meant == step and is_long else 1.0
    return cost


def unusual(said: Statement, half: Half, course: Course, piece: Piece) -> float:
    """Return the cost of the choices that no word asked for."""
    anchor, edge, way, step = course
    orders = {step_of(clue.word, half) for clue in said.of(Kind.GOING)}
    orders |= {reverse(start) for word in said.starts if (start := step_of(word, half))}
    ways = {step_of(word, half) for word in said.directions}
    ways = {half.way} if anchor.is_the_subject and not ways else ways
    is_a_row = "row" in anchor.about and not (
        anchor.rows and anchor.spots == half.middle != edge[:1]
    )
    is_a_row |= not said.directions and (said.says("row") or _starts_a_row(said, half, piece))
    is_a_slice = not anchor.about.isdisjoint(SLICES) or bool(
        orders & {AHEAD, BEHIND} and way not in ways
    )
    cost = _odd_anchor(said, half, course, piece)
    if way not in ways:
        cost += _odd_way(said, half, course, is_a_row=is_a_row, is_a_slice=is_a_slice)
    if len(piece.columns) == 1:
        return cost + 0.08 * (len(edge) > 1 and bool(way[1]) and not anchor.is_each)
    if piece.axis is not None:
        return (
            cost
            + 0.3 * (way == step and way not in ways)
            + 0.4 * (step not in (half.across, half.along, *orders))
        )
    if step not in orders:
        cost += _odd_step(half, course, piece)
    is_a_row |= said.says("centred") and bool(way[1])
    return cost + 0.4 * (is_a_row and bool(step[1])) + 0.15 * (is_a_slice and bool(step[0]))


def _starts_a_row(said: Statement, half: Half, piece: Piece) -> bool:
    return half.has(Sign.BY_ROWS) and said.clues[0].link == "." and len(piece.columns) > 1


def _odd_anchor(said: Statement, half: Half, course: Course, piece: Piece) -> float:
    anchor, _, way, _ = course
    cost = 0.0
    if anchor.mention.is_bare and anchor.spots == half.line[-1:] != half.line:
        # "Beside it" means the whole of a line, and not only the end of it.
        is_sideways = bool(way[0]) == (half.line[0][0] == half.line[-1][0])
        is_long = bool(way[0]) or len(piece.columns) > 1
        cost += is_sideways * (0.05 if "that" in anchor.mention.words else 0.25 * is_long)
    if not half.hub and way == OUT and half.onward == IN:
        cost += 0.3 * (len(half.runs) == 1 or said.goes("each"))  # What came first is the middle.
    return cost


def _odd_way(
    said: Statement, half: Half, course: Course, *, is_a_row: bool, is_a_slice: bool
) -> float:
    """Return the cost of going on in the same line, or of starting a new slice or a new row."""
    anchor, edge, way, step = course
    is_a_slice |= said.goes("beside", "between") or not anchor.about.isdisjoint(_SLICE_PLACES)
    is_a_slice |= "back" in anchor.about and half.heading == AHEAD
    cost = 0.5 * (is_a_row and bool(way[0]))
    if way == half.heading and (way[0] or way != step or edge == half.line[-1:]):
        return cost + 0.3 * (is_a_slice and bool(way[1]) and not is_a_row)
    if way == half.onward:
        return cost + (0.03 if is_a_slice else 0.4)
    if way == half.along:
        is_a_row |= ("front" if way == AHEAD else "back") in anchor.about
        return 0.05 if is_a_row else 0.6
    return cost + (0.2 if any(STEPS.get(word) == way for word in anchor.about) else 0.9)


def _odd_step(half: Half, course: Course, piece: Piece) -> float:
    anchor, edge, way, step = course
    if step == way:
        is_a_block = piece.deep or piece.wide or piece.is_an_arm
        return 0.3 * (len(edge) > 1 and not is_a_block and not anchor.is_each)
    cost = 0.02 if len(piece.columns) == len(edge) else 0.2 if len(edge) > 1 else 0.5
    if step in (half.across, half.along):
        return cost
    return cost + (0.01 if piece.columns == piece.columns[::-1] else 0.4)


def misplaced(said: Statement, half: Half, course: Course, laid: Laid) -> float:
    """Return the cost of the words for its own place, such as "at the back", that do not hold."""
    about, step = course.anchor.about, course.step
    zs, is_a_row = sorted(z for _, z in laid), "row" in about
    cost = 0.2 * (said.says("rising") and any(clue.word == "more" for clue in said.content))
    cost += 0.5 * bool(about & {"other", "opposite"}) + 0.3 * (
        is_a_row and bool(about & {"bottom", "top"})
    )
    cost += 0.4 * bool(
        about & {"top", "corner", "corners"}
        and not about & {"inner"}
        and not half.has(Sign.ALL_ROUND)
    )
    cost += 0.3 * bool(
        course.anchor.mention.words & {"top"} and (course.way[1] or len(course.edge) > 1)
    )
    if "back" in about:
        is_the_last_again = is_a_row and half.along == BEHIND and zs[0] == half.zs[0]
        cost += 0.6 * (zs[0] > half.zs[0]) + 0.3 * is_the_last_again
    if "front" in about and not (half.along == BEHIND and zs[-1] == half.zs[-1] and not is_a_row):
        cost += 0.6 * (zs[-1] < half.zs[-1] or zs[-1] == half.zs[0])
    if any({"middle", "row"} <= thing.words for thing in said.things) and len(half.zs) > 2:
        cost += 0.6 * (half.zs[len(half.zs) // 2] not in zs)
    cost += 0.15 * ("back" in said.starts and step == AHEAD and zs[0] > half.zs[0])
    if course.anchor.rows:
        cost += 0.7 * (abs(zs[0] - half.zs[:: half.along[1]][0]) + 1 not in course.anchor.rows)
    cost += 0.3 * bool(about & SIDES and half.side and half.side not in about and not is_a_row)
    return cost + _out_of_slice(said, half, course, laid)


def _out_of_slice(said: Statement, half: Half, course: Course, laid: Laid) -> float:
    about, xs = course.anchor.about, xs_of(laid)
    if is_the_middle(said, about):
        if not half.hub:
            is_even = len(set(laid.values())) == 1 or len(xs) == 1
            return 0.8 * (xs[0] <= half.xs[-1]) + 0.5 * (not is_even)
        twice = half.hub[0] + half.hub[-1]
        is_on_it = abs(2 * xs[-1] - twice) <= 1 and (len(xs) == 1 or course.step == OUT)
        return 0 if is_on_it or is_centred(laid, half) else 0.7
    if not about.isdisjoint(("outer", "end")):
        return 0.6 * (xs[0] > half.xs[0])
    if "inner" in about and about.isdisjoint(("corner", "corners")):
        return 0.5 * (xs[-1] != half.hub[0] - 1 if half.hub else xs[-1] < half.xs[-1])
    return 0


def is_the_middle(said: Statement, about: frozenset[str]) -> bool:
    """Return whether a piece is said to be on the mirror, which "the middle row" is not."""
    is_said = any("middle" in thing.words and "row" not in thing.words for thing in said.things)
    return ("middle" in about and is_said and not said.says("flush")) or said.goes("between")
