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


class Label(NamedTuple):
    cost: float
    rows: tuple[int, ...]
    rest: Statement  # This is what is said of them.
    sheet: Sheet


def row_labels(statement: Statement, sheet: Sheet) -> Iterator[Label]:
    """Yield the rows that a statement may be about. With no label, it is the next."""
    return (label for label in _labels(statement, sheet) if label.rows)


def _labels(statement: Statement, sheet: Sheet) -> Iterator[Label]:
    flat = replace(sheet, hints=sheet.hints | {"plan"})
    group = next((t for t in statement.of(Kind.GROUP) if t.noun == "row" and t.n), None)
    count = group.n if group else 1
    if deep := next((t for t in statement.of(Kind.SIZE) if t.noun in ("deep", "thick")), None):
        count, statement = (
            deep.n - bool(sheet.rows and not statement.of(Kind.GROUP, Kind.NUMBER)),
            statement.without(deep),
        )
        statement = (
            statement
            if statement.has_content
            else Statement((*statement.terms, Term(Kind.WORD, "same")))
        )
    if group:
        width = () if group.amount is None else (group._replace(n=1),)
        if width and any(t.noun in ("stack", "high") for t in statement.terms):
            width = (group._replace(noun="stack", n=group.amount or 0, amount=None),)
        statement = Statement(
            tuple(n for t in statement.terms for n in (width if t is group else (t,)))
        )
    picks = [
        t
        for t in statement.of(Kind.PICK)
        if t.prep != "as" and not (t.prep == "from" and not t.noun)
    ]
    labels = [pick for pick in picks if _may_be_a_row(pick, statement)]
    labels = labels[:1] + [
        p for p in labels[1:2] if p.link in ("and", ",") and _adjoin(labels[0], p, statement)
    ]
    toward = -1 if statement.says("behind") else 1 if statement.says("ahead") else 0
    is_upright = "upright" in sheet.hints and not sheet.is_deep
    if labels and not (toward and labels[0].prep == "of"):
        rows: tuple[int, ...] = ()
        after = flat
        for label in labels:
            more, after = _rows_named(label, count, after)
            rows += more
            after = replace(
                after, rows=sheet.rows if label.at("behind", "ahead") else more or after.rows
            )
        after = replace(after, rows=sheet.rows)
        is_sure = any(label.at("front", "back", "behind", "ahead") for label in labels)
        cost = (
            0.0
            if is_sure or sheet.is_deep
            else 0.3 + 0.5 * is_upright + 0.5 * labels[0].at("top", "bottom")
        )
        is_bare = not labels[0].noun and not is_sure
        if rows:
            yield Label(
                cost + 0.1 * is_bare, tuple(dict.fromkeys(rows)), statement.without(*labels), after
            )
        if not is_bare:
            return
    if toward and sheet.cubes:
        statement = statement.without(*(p for p in labels if p.prep == "of" and p.noun == "row"))
        flat = replace(
            flat, step=toward, rows=(toward == sheet.step and sheet.rows) or tuple(sheet.zs)
        )
        lengths = [
            t
            for t in statement.terms
            if t.kind is Kind.NUMBER or t.noun == "long" or (t.kind is Kind.GROUP and t.amount)
        ]
        length = lengths[0] if len(lengths) == 1 else None
        is_a_spur = length and (
            statement.says("inline")
            or length.noun == "long"
            or any(p.prep == "from" for p in statement.of(Kind.PICK))
            or (
                any(p.at("middle") and p.prep == "of" for p in statement.of(Kind.PICK))
                and length.noun == "row"
            )
        )
        if length and is_a_spur:
            # It runs away from the row, as in "two more coming forward from its middle".
            is_stacks = length.noun == "stack"
            unit = length._replace(n=1) if is_stacks else Term(Kind.NUMBER, "cube", 1)
            spur = Statement(
                tuple(
                    unit if t is length else t._replace(prep="at")
                    for t in statement.terms
                    if t is length or t.kind is not Kind.GROUP
                )
            )
            yield Label(
                0.3 * (is_stacks and statement.says("inline")),
                _next_rows(length.n if is_stacks else length.amount or length.n, flat),
                spur,
                flat,
            )
        yield Label(0.3 * bool(is_a_spur), _next_rows(count, flat), statement, flat)
    elif (
        sheet.is_deep
        or group
        or deep
        or (sheet.rows and sheet.width and len(sheet.told) >= sheet.width)
    ):
        rows = _next_rows(count, flat)
        is_past = (sheet.depth and not set(rows) <= set(sheet.zs)) or (
            sheet.is_closed and sheet.is_deep
        )
        if rows:
            yield Label(
                0.1 + 0.5 * (not sheet.is_deep and not deep) + 0.8 * bool(is_past),
                rows,
                statement,
                flat,
            )


def _may_be_a_row(pick: Term, statement: Statement) -> bool:
    if not set(pick.spots) <= _ROW_SPOTS or pick.amount:
        return False
    if pick.noun == "row":
        return True
    is_first = not any(
        t.kind is not Kind.WORD for t in statement.terms[: statement.terms.index(pick)]
    )
    if pick.at("front", "back"):
        return (
            not pick.at("middle", "outer")
            and pick.noun in ("", "wall", "side", "edge", "stack", "half")
            and not pick.indices
        )
    return (
        is_first
        and not pick.noun
        and bool(pick.indices or pick.at("next", "last", "middle", "behind", "ahead", "top"))
    )


def _adjoin(one: Term, other: Term, statement: Statement) -> bool:
    return statement.terms.index(other) == statement.terms.index(one) + 1


def _next_rows(count: int, sheet: Sheet) -> tuple[int, ...]:
    if sheet.rows:
        start = (max if sheet.step > 0 else min)(sheet.rows) + sheet.step
    else:
        start = sheet.zs[0 if sheet.step > 0 else -1] if sheet.zs else 0
    return tuple(start + n * sheet.step for n in range(min(count, GRID + 1)))


def _rows_named(label: Term, count: int, sheet: Sheet) -> tuple[tuple[int, ...], Sheet]:
    count = min(GRID, label.n or count)
    ends = {
        end for end, words in ((1, ("back", "top")), (-1, ("front", "bottom"))) if label.at(*words)
    }
    is_new = not sheet.rows and (not sheet.cubes or len(sheet.zs) < 2)
    if len(ends) == 1 and (is_new or not sheet.rows):
        sheet = replace(sheet, step=min(ends))
    if label.origin in ("front", "back") and is_new:
        sheet = replace(sheet, step=1 if label.origin == "back" else -1)
    zs = sheet.zs or range(1)
    is_whole = bool(sheet.depth) or sheet.is_closed or (len(sheet.ys) > 1 and bool(sheet.levels))
    if label.at("behind", "ahead"):
        sheet = replace(sheet, step=-1 if label.at("behind") else 1)
        return _next_rows(count, sheet), sheet
    if label.indices:
        step = {"back": 1, "front": -1}.get(label.origin, sheet.step)
        indices = range(1, count + 1) if label.indices == (1,) else label.indices
        first, last = (zs[0], zs[-1])[::step]
        return tuple(
            first + (n - 1) * step if n > 0 else last + (n + 1) * step for n in indices
        ), sheet
    if len(ends) == 2 or label.at("outer"):
        depth = max(len(zs), 3 if not sheet.depth else 0)
        return (zs[0], zs[0] + depth - 1), replace(sheet, depth=depth if zs[0] == 0 else 0)
    if label.at("each") or (label.plural and not label.spots and not label.n):
        return (tuple(zs) if len(zs) > 1 else tuple(range(max(2, count)))), sheet
    if label.at("middle") and is_whole and len(zs) > 2:
        count = label.n or 2 - len(zs) % 2
        return tuple(zs[(len(zs) - count) // 2 :][:count]), sheet
    if label.at("other") and is_whole:
        return tuple(z for z in zs if all(z != row for _, row in sheet.told)), sheet
    end = min(ends) if ends else -sheet.step if label.at("last") else 0
    if end and "outwards" in sheet.hints and not sheet.depth:
        return _next_rows(count, replace(sheet, step=-end, rows=tuple(zs))), sheet
    if label.at("middle") and not sheet.cubes:
        sheet = replace(sheet, hints=sheet.hints | {"outwards"})
    if end and (is_whole or (end == sheet.step and sheet.rows)):
        return tuple(zs[::end][:count]), sheet
    return _next_rows(count, sheet), replace(sheet, is_closed=end == -sheet.step)
