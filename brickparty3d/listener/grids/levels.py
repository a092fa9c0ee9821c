"""Finds which levels, from the table up, a statement is about."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from brickparty3d.bricks.cubes import GRID
from brickparty3d.listener.grids.placing import (
    COUNTS,
    picks_of,
)
from brickparty3d.listener.grids.sheet import Method, Sheet, Statement
from brickparty3d.listener.grids.terms import Kind, Term

_LEVEL_SPOTS = {
    "top",
    "bottom",
    "next",
    "last",
    "middle",
    "above",
    "under",
    "before",
    "previous",
    "them",
    "other",
}


class Levels(NamedTuple):
    cost: float
    levels: tuple[int, ...]
    rest: Statement
    sheet: Sheet
    signs: float = 0


def may_be_a_level(pick: Term, sheet: Sheet) -> bool:
    if pick.kind is not Kind.PICK or not set(pick.spots) <= _LEVEL_SPOTS or pick.amount:
        return False
    if "plan" in sheet.hints and not sheet.cubes and pick.noun != "layer" and pick.at("top"):
        return False
    if pick.noun == "row":
        return not sheet.is_deep or (pick.at("top", "above") and len(sheet.zs) > 1)
    return pick.noun == "layer" or (
        not pick.noun
        and pick.origin not in ("left", "right")
        and bool(pick.indices or set(pick.spots) - {"middle", "them", "other"})
    )


def next_levels(count: int, sheet: Sheet) -> tuple[int, ...]:
    start = (sheet.ys.stop if sheet.rise > 0 else sheet.ys.start - 1) if sheet.cubes else 0
    return tuple(start + n * sheet.rise for n in range(min(count, GRID + 1)))


def levels_named(pick: Term, count: int, sheet: Sheet) -> tuple[int, ...]:
    """Return the levels that a label names, which are most often those still to be built."""
    count = min(GRID, pick.n or count)
    first = (sheet.ys.start if sheet.rise > 0 else sheet.ys.stop - 1) if sheet.cubes else 0
    if pick.indices and min(pick.indices) > 0:
        indices = range(1, count + 1) if pick.indices == (1,) else pick.indices
        return tuple(first + (index - 1) * sheet.rise for index in indices)
    is_the_start = pick.at("bottom" if sheet.rise > 0 else "top")
    if is_the_start and sheet.cubes:
        rest = next_levels(count, sheet) if pick.at("top") and pick.at("bottom") else ()
        return tuple(first + n * sheet.rise for n in range(count)) + rest
    if pick.at("other") and sheet.height > len(sheet.ys):
        count = sheet.height - len(sheet.ys)
    return next_levels(count, sheet)


def level_labels(statement: Statement, sheet: Sheet) -> Iterator[Levels]:
    """Yield the levels that a statement may be about. With no label, it is the next."""
    is_in_a_layer = any(
        p.noun == "layer" and not p.plural and not p.prep for p in statement.of(Kind.PICK)
    )
    are_levels = statement.says("stacked") or not (sheet.is_deep or is_in_a_layer)
    groups = [
        t
        for t in statement.of(Kind.GROUP)
        if t.noun in ("layer", "them")
        or (t.noun == "row" and (are_levels or (t.n == 1 and not sheet.is_deep)))
    ]
    group = next((t for t in groups if t.n > 1), next(iter(groups), None))
    tall = next(
        (
            t
            for t in statement.of(Kind.SIZE)
            if t.noun == "high" or (t.noun == "thick" and sheet.is_deep)
        ),
        None,
    )
    times, until = statement.first(Kind.TIMES), statement.first(Kind.UNTIL)
    if len([t for t in groups if t.n > 1]) > 1 or len([t for t in groups if t.amount]) > 1:
        return
    count = (times and times.n) or (tall and tall.n) or (group and group.n) or 1
    rest = statement.without(tall, times, until, *(t for t in groups if t.amount is None))
    rest = Statement(
        tuple(
            Term(Kind.NUMBER, "row", t.amount or 0, link=t.link)
            if any(t is g for g in groups)
            else t
            for t in rest.terms
        )
    )
    is_a_copy = not rest.of(*COUNTS) and not picks_of(rest)
    if until or (tall and is_a_copy):
        count = (until or tall or Term(Kind.SIZE)).n - len(sheet.ys)
    if (group and group.n) or times or tall or until:
        rest = Statement((*rest.terms, Term(Kind.WORD, "repeated")))
    if count < 1:
        return
    lead = [t for t in rest.terms if t.kind is not Kind.WORD]
    candidates = [
        t
        for t in lead
        if may_be_a_level(t, sheet) and t.prep not in ("as", "of", "flush", "from", "with")
    ]
    label = next(
        (
            t
            for t in candidates
            if t is lead[0]
            or t.prep in ("for", "in")
            or (t.noun and t.prep != "on")
            or t.at("top", "bottom")
        ),
        None,
    )
    if (
        label
        and label is lead[0]
        and rest.terms[0].says("same", "above", "ontop")
        and not label.prep
        and label.noun
    ):
        label = next((t for t in candidates[1:] if t.prep in ("for", "in", "on")), None)
    if label:
        if not sheet.cubes:
            sheet = replace(
                sheet,
                rise=-1
                if (label.at("top") and not label.at("bottom")) or label.origin == "top"
                else 1
                if label.at("bottom")
                else sheet.rise,
            )
        if label.origin in ("front", "back"):
            sheet = replace(
                sheet, hints=sheet.hints | {"plan"}, step=-1 if label.origin == "front" else 1
            )
        others = [
            t
            for t in lead[1:]
            if label is lead[0]
            and t is lead[1]
            and t.link in ("and", ",")
            and may_be_a_level(t, sheet)
            and (t.noun == label.noun or t.at("top", "bottom"))
            and t.noun != "spot"
        ]
        levels = levels_named(label, count, sheet)
        for other in others:
            more = levels_named(other, 1, sheet)
            levels += (
                more
                if other.indices
                else ()
                if set(more) <= set(levels) and other.link == ","
                else (levels[-1] + sheet.rise,)
            )
        is_skipping = min(abs(level - next_levels(1, sheet)[0]) for level in levels) > 0
        is_built = any(sheet.layer(level) for level in levels)
        cost = 0.7 * (is_built and not statement.says("fix")) + 0.3 * (is_skipping and not is_built)
        cost += 0.15 * (
            not label.noun and sheet.method is not Method.LAYERS and not label.at("bottom", "top")
        )
        yield Levels(
            cost,
            levels,
            rest.without(label, *others),
            sheet,
            1.5 if label.noun or sheet.method is Method.LAYERS else 0.7,
        )
        if label.noun and not is_built:
            return
    is_upward = statement.says("ontop", "above", "stacked", "under") or group
    cost = (
        0.0
        if is_upward or not sheet.cubes
        else 0.45
        if sheet.is_deep and len(sheet.ys) < 2
        else 0.15
    )
    cost += 0.4 * bool(group and not group.n and not times and not tall)
    if statement.says("under") and sheet.cubes:
        sheet = replace(sheet, rise=-1)
    if (
        not statement.says("behind", "ahead", "beside")
        or statement.says("ontop", "above")
        or not sheet.cubes
    ):
        yield Levels(
            cost + 0.3 * bool(label) + 0.3 * bool(tall and sheet.cubes),
            next_levels(count, sheet),
            rest,
            sheet,
            0.5 if sheet.cubes else 0.5 * (count > 1),
        )
