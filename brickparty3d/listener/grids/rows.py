"""Finds which rows, from back to front, a statement is about."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from brickparty3d.bricks.cubes import GRID
from brickparty3d.listener.grids.sheet import Sheet, Statement
from brickparty3d.listener.grids.terms import Kind, Term

_ROW_SPOTS = {
    "front", "back", "middle", "next", "last", "behind", "ahead", "before", "other", "each", "them",
    "top", "bottom", "outer",
}  # fmt: skip
_STARTS = {"back": 1, "top": 1, "front": -1, "bottom": -1}  # Rows go this way from each side.
Rows = tuple[int, ...]


class Label(NamedTuple):
    cost: float
    rows: Rows
    rest: Statement  # This is what is said of them.
    sheet: Sheet


def row_labels(statement: Statement, sheet: Sheet) -> Iterator[Label]:
    """Yield the rows that a statement may be about. With no label, it is the next."""
    return (label for label in _labels(statement, sheet) if label.rows)


def _labels(statement: Statement, sheet: Sheet) -> Iterator[Label]:
    is_counted = any(group.noun == "row" and group.n for group in statement.of(Kind.GROUP))
    has_depth = any(size.noun in ("deep", "thick") for size in statement.of(Kind.SIZE))
    count, statement = _counted(statement, sheet)
    labels = [pick for pick in statement.of(Kind.PICK) if _may_be_a_row(pick, statement)][:2]
    if is_counted and not sheet.cubes and labels and not (labels[0].plural or labels[0].prep):
        # In "three rows, the back one is...", the three is the depth of the whole.
        count, sheet = 1, replace(sheet, depth=count)
    if labels[1:] and (
        labels[1].link not in ("and", ",") or statement.before(labels[1]).terms[-1] is not labels[0]
    ):
        labels.pop()
    step = -1 if statement.says("behind") else int(statement.says("ahead"))
    if labels and not (step and labels[0].prep == "of"):
        yield _named(labels, count, statement, sheet)
        if labels[0].noun or any(label.at("front", "back", "behind", "ahead") for label in labels):
            return
    if step and sheet.cubes:
        rest = statement.without(*(p for p in labels if p.prep == "of" and p.noun == "row"))
        rows = (step == sheet.step and sheet.rows) or tuple(sheet.zs)
        yield from _beyond(count, rest, replace(sheet.hinting("plan"), step=step, rows=rows))
    elif (
        sheet.is_deep
        or is_counted
        or has_depth
        or (sheet.rows and 0 < sheet.width <= len(sheet.told))
    ):
        rows = _next_rows(count, sheet)
        is_past = (sheet.depth > 0 and not set(rows) <= set(sheet.zs)) or (
            sheet.is_closed and sheet.is_deep
        )
        cost = 0.1 + 0.5 * (not sheet.is_deep and not has_depth) + 0.8 * is_past + 0.5 * bool(step)
        yield Label(cost, rows, statement, sheet.hinting("plan"))


def _counted(statement: Statement, sheet: Sheet) -> tuple[int, Statement]:
    """Return how many rows are alike, as in "two rows" or "two deep", and what is said of each."""
    group = next((t for t in statement.of(Kind.GROUP) if t.noun == "row" and t.n), None)
    count = group.n if group else 1
    if depth := next((t for t in statement.of(Kind.SIZE) if t.noun in ("deep", "thick")), None):
        count = depth.n - bool(sheet.rows and not statement.of(Kind.GROUP, Kind.NUMBER))
        statement = statement.without(depth)
        statement = statement if statement.has_content else statement.plus("same")
    dims = statement.first(Kind.DIMS)
    if dims and len(dims.indices) == 2 and statement.says("ahead", "behind"):
        width = Term(Kind.SIZE, "wide", dims.indices[0])
        rest = (width if t is dims else t for t in statement.terms if not t.says("square"))
        return dims.indices[1], Statement(tuple(rest))
    if not group or group.amount in (None, len(statement.of(Kind.NUMBER)) or None):
        return count, statement.without(group)
    one = group._replace(n=1)
    if any(term.noun in ("stack", "high") for term in statement.terms):
        one = group._replace(noun="stack", n=group.amount, amount=None)
    return count, statement.changed(lambda term: one if term is group else term)


def _may_be_a_row(pick: Term, statement: Statement) -> bool:
    is_a_start = pick.prep == "from" and not pick.noun
    if not set(pick.spots) <= _ROW_SPOTS or pick.amount or pick.prep == "as" or is_a_start:
        return False
    if pick.noun == "row":
        return True
    if pick.at("front", "back"):
        is_whole = pick.noun in ("", "wall", "side", "edge", "stack", "half")
        return is_whole and not pick.at("middle", "outer") and not pick.indices
    is_placed = bool(pick.indices) or pick.at("next", "last", "middle", "behind", "ahead", "top")
    is_placed |= pick.at("other") and pick.n > 0
    return is_placed and not pick.noun and not statement.before(pick).has_content


def _named(labels: list[Term], count: int, statement: Statement, sheet: Sheet) -> Label:
    rows: Rows = ()
    after = sheet.hinting("plan")
    for label in labels:
        more, after = _rows_named(label, count, after)
        rows += more
        if more and not label.at("behind", "ahead"):
            after = replace(after, rows=more)
    cost = 0.0
    if not any(label.at("front", "back", "behind", "ahead") for label in labels):
        doubts = ("upright" in sheet.hints) + labels[0].at("top", "bottom")
        cost = 0.1 * (not labels[0].noun) + (0.3 + 0.5 * doubts) * (not sheet.is_deep)
    rest = statement.without(*labels)
    return Label(cost, tuple(dict.fromkeys(rows)), rest, replace(after, rows=sheet.rows))


def _beyond(count: int, statement: Statement, sheet: Sheet) -> Iterator[Label]:
    """Yield what lies in front or behind as a row, and as a line that runs away from the rest."""
    lengths = [
        term
        for term in statement.terms
        if term.kind is Kind.NUMBER
        or term.noun == "long"
        or (term.kind is Kind.GROUP and term.amount)
    ]
    picks, is_a_spur = statement.of(Kind.PICK), False
    if len(lengths) == 1:
        length = lengths[0]
        is_a_spur = (
            statement.says("inline")
            or length.noun == "long"
            or any(p.prep == "from" for p in picks)
        )
        is_a_spur |= length.noun == "row" and any(p.at("middle") and p.prep == "of" for p in picks)
    if is_a_spur:
        are_stacks = length.noun == "stack"
        one = length._replace(n=1) if are_stacks else Term(Kind.NUMBER, "cube", 1)
        spur = statement.without(*(t for t in statement.of(Kind.GROUP) if t is not length))
        spur = spur.changed(lambda term: one if term is length else term._replace(prep="at"))
        count_along = length.n if are_stacks else length.amount or length.n
        rows = _next_rows(count_along - statement.says("shared"), sheet)
        yield Label(0.35 * (are_stacks and statement.says("inline")), rows, spur, sheet)
    yield Label(0.3 * is_a_spur, _next_rows(count, sheet), statement, sheet)


def _next_rows(count: int, sheet: Sheet) -> Rows:
    if sheet.rows:
        start = (max if sheet.step > 0 else min)(sheet.rows) + sheet.step
    else:
        start = (sheet.zs or range(1))[:: sheet.step][0]
    return tuple(start + n * sheet.step for n in range(min(count, GRID + 1)))


def _rows_named(label: Term, count: int, sheet: Sheet) -> tuple[Rows, Sheet]:
    """Return the rows of one label. Until the depth is known, "the front row" is just the next."""
    count = min(GRID, label.n or count)
    ends = {_STARTS[spot] for spot in label.spots if spot in _STARTS}
    if label.at("behind", "ahead"):
        sheet = replace(sheet, step=-1 if label.at("behind") else 1)
        return _next_rows(count, sheet), sheet
    if not sheet.rows and (len(ends) == 1 or label.origin in ("front", "back")):
        sheet = replace(sheet, step=min(ends) if ends else _STARTS[label.origin])
    zs = sheet.zs or range(1)
    is_whole = bool(sheet.depth) or sheet.is_closed or (len(sheet.ys) > 1 and bool(sheet.levels))
    if label.indices:
        step = _STARTS[label.origin] if label.origin in ("front", "back") else sheet.step
        indices = range(1, count + 1) if label.indices == (1,) else label.indices
        first, last = (zs[0], zs[-1])[::step]
        return tuple(
            first + (n - 1) * step if n > 0 else last + (n + 1) * step for n in indices
        ), sheet
    if len(ends) == 2 or label.at("outer"):
        depth = sheet.depth or max(len(zs), 3)
        return (zs[0], zs[0] + depth - 1), replace(sheet, depth=depth * (zs[0] == 0))
    if label.at("each") or (label.plural and not label.spots and not label.n):
        return tuple(zs if len(zs) > 1 else range(max(2, count))), sheet
    if label.at("middle") and is_whole and len(zs) > 2:
        count = label.n or 2 - len(zs) % 2
        return tuple(zs[(len(zs) - count) // 2 :][:count]), sheet
    if label.at("other") and is_whole:
        return tuple(z for z in zs if all(z != row for _, row in sheet.told)), sheet
    end = min(ends) if ends else -sheet.step * label.at("last")
    if end and "outwards" in sheet.hints and not sheet.depth:
        return _next_rows(count, replace(sheet, step=-end, rows=tuple(zs))), sheet
    if end and (is_whole or (end == sheet.step and sheet.rows)):
        return tuple(zs[::end][:count]), sheet
    if label.at("middle") and not sheet.cubes:
        sheet = sheet.hinting("outwards")
    return _next_rows(count, sheet), replace(sheet, is_closed=end == -sheet.step)
