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
    "top", "bottom", "next", "last", "middle", "above", "under", "before", "previous", "them",
    "other", "between",
}  # fmt: skip


class Levels(NamedTuple):
    cost: float
    levels: tuple[int, ...]
    rest: Statement  # This is what is said of them.
    sheet: Sheet
    signs: float = 0


def may_be_a_level(pick: Term, sheet: Sheet) -> bool:
    if pick.kind is not Kind.PICK or not set(pick.spots) <= _LEVEL_SPOTS or pick.amount:
        return False
    if pick.noun == "layer":
        return True
    if "plan" in sheet.hints and not sheet.cubes and pick.at("top"):
        return False  # The top of a drawing is its back row.
    if pick.noun == "row":
        return not sheet.is_deep or (pick.at("top", "above") and len(sheet.zs) > 1)
    is_placed = bool(pick.indices or set(pick.spots) - {"middle", "them", "other"})
    return is_placed and not pick.noun and pick.origin not in ("left", "right")


def next_levels(count: int, sheet: Sheet) -> tuple[int, ...]:
    start = (sheet.ys.stop if sheet.rise > 0 else sheet.ys.start - 1) if sheet.cubes else 0
    return tuple(start + n * sheet.rise for n in range(min(count, GRID + 1)))


def levels_named(pick: Term, count: int, sheet: Sheet) -> tuple[int, ...]:
    """Return the levels that a label names, which are most often those still to be built."""
    count = min(GRID, pick.n or count)
    first = sheet.ys[0 if sheet.rise > 0 else -1] if sheet.cubes else 0
    if pick.indices and min(pick.indices) > 0:
        indices = range(1, count + 1) if pick.indices == (1,) else pick.indices
        return tuple(first + (index - 1) * sheet.rise for index in indices)
    if pick.at("top") and pick.at("bottom"):
        last = (sheet.height or max(3, len(sheet.ys) + 1)) - 1
        return first, first + last * sheet.rise
    if sheet.cubes and pick.at("bottom" if sheet.rise > 0 else "top"):
        return tuple(first + n * sheet.rise for n in range(count))
    empty = tuple(level for level in sheet.ys if not sheet.layer(level))
    if empty and (pick.at("middle", "between", "other") or not pick.spots):
        return empty
    if pick.at("other") and sheet.height > len(sheet.ys):
        count = sheet.height - len(sheet.ys)
    return next_levels(count, sheet)


def level_labels(statement: Statement, sheet: Sheet) -> Iterator[Levels]:
    """Yield the levels that a statement may be about. With no label, it is the next."""
    groups = _groups_of_levels(statement, sheet)
    if sum(group.n > 1 for group in groups) > 1 or sum(bool(g.amount) for g in groups) > 1:
        return
    count, rest = _counted(statement, groups, sheet)
    if count < 1:
        return
    label = _label_in(statement, rest, sheet)
    if label:
        named = _named(label, count, rest, sheet)
        yield named
        if label.noun and not any(map(sheet.layer, named.levels)):
            return
    is_on_top = statement.says("ontop", "above")
    if sheet.cubes and statement.says("behind", "ahead", "beside") and not is_on_top:
        return
    cost = 0.3 * bool(label) + 0.4 * (any(not g.n for g in groups) and count == 1)
    if sheet.cubes and not (is_on_top or groups or statement.says("stacked", "under")):
        cost += 0.45 if sheet.is_deep and len(sheet.ys) < 2 else 0.15
        cost += 0.5 * (statement.says("all") and statement.says("same"))
    if sheet.cubes:
        cost += 0.3 * any(size.noun == "high" for size in statement.of(Kind.SIZE))
        sheet = replace(sheet, rise=-1) if statement.says("under") else sheet
    signs = 0.5 * (bool(sheet.cubes) + (count > 1))
    yield Levels(cost, next_levels(count, sheet), rest, sheet, signs)


def _groups_of_levels(statement: Statement, sheet: Sheet) -> list[Term]:
    """Return terms such as "two rows of five", unless those rows lie side by side in a layer."""
    picks = statement.of(Kind.PICK)
    is_in_a_layer = any(p.noun == "layer" and not p.plural and not p.prep for p in picks)
    is_in_a_layer |= any(
        group.noun == "layer" and not group.amount for group in statement.of(Kind.GROUP)
    )
    are_stacked = statement.says("ontop") and any(group.more for group in statement.of(Kind.GROUP))
    are_stacked |= statement.says("stacked") or not (sheet.is_deep or is_in_a_layer)
    return [
        group
        for group in statement.of(Kind.GROUP)
        if group.noun in ("layer", "them")
        or (group.noun == "row" and (are_stacked or (group.n == 1 and not sheet.is_deep)))
    ]


def _counted(statement: Statement, groups: list[Term], sheet: Sheet) -> tuple[int, Statement]:
    """Return how many levels are alike, and what is said of each."""
    heights = ("high", "thick") if sheet.is_deep else ("high",)
    tall = next((size for size in statement.of(Kind.SIZE) if size.noun in heights), None)
    times, until = statement.first(Kind.TIMES), statement.first(Kind.UNTIL)
    rest = statement.without(tall, times, until, *(g for g in groups if g.amount is None))
    rest = rest.changed(
        lambda t: Term(Kind.NUMBER, "row", t.amount or 0, link=t.link) if t in groups else t
    )
    counts = [term.n for term in (times, tall) if term] + sorted(g.n for g in groups)[::-1]
    count = next((n for n in counts if n), 1)
    goal = until or (None if rest.of(*COUNTS) or picks_of(rest) else tall)
    if goal:
        count = goal.n - len(sheet.ys)
    elif len(sheet.ys) == 1 < count and _counts_the_first(statement, groups):
        count -= 1
    elif sheet.usual and not sheet.cubes:
        count = sheet.usual
    return count, rest.plus("repeated") if any(counts) or until else rest


def _counts_the_first(statement: Statement, groups: list[Term]) -> bool:
    """Return whether a statement is like "do two layers of that", which has one already."""
    is_a_copy = statement.says("same") or any(
        t.says("it") and t.prep == "of" for t in statement.terms
    )
    is_more = statement.says("ontop", "above", "add", "again") or any(t.more for t in groups)
    return (
        is_a_copy
        and not is_more
        and all(t in groups or t.kind is Kind.WORD for t in statement.terms)
        and bool(groups)
    )


def _label_in(statement: Statement, rest: Statement, sheet: Sheet) -> Term | None:
    """Return the pick that says which level is being told, and not which one it is like."""
    content = [term for term in rest.terms if term.kind is not Kind.WORD]
    for pick in content:
        if not may_be_a_level(pick, sheet) or pick.prep in ("as", "of", "flush", "from", "with"):
            continue
        before = statement.before(pick)
        if pick.noun and not pick.prep and before.says("same", "above", "ontop"):
            continue
        is_first = pick is content[0] and not before.has_content and not before.says("only")
        is_a_row = bool(pick.noun) and pick.prep != "on"
        if is_first or is_a_row or pick.prep in ("for", "in") or pick.at("top", "bottom"):
            return pick
    return None


def _named(label: Term, count: int, rest: Statement, sheet: Sheet) -> Levels:
    if not sheet.cubes and (label.at("top", "bottom") or label.origin == "top"):
        sheet = replace(sheet, rise=1 if label.at("bottom") else -1)
    if label.origin in ("front", "back"):
        sheet = replace(sheet.hinting("plan"), step=-1 if label.origin == "front" else 1)
    levels = levels_named(label, count, sheet)
    first, other, *_ = [term for term in rest.terms if term.kind is not Kind.WORD] + [label]
    is_another = other.link in ("and", ",") and (
        other.noun == label.noun or other.at("top", "bottom")
    )
    if first is label and other is not label and is_another and may_be_a_level(other, sheet):
        more, rest = levels_named(other, 1, sheet), rest.without(other)
        if other.indices:
            levels += more
        elif other.link == "and" or not set(more) <= set(levels):
            levels += (levels[-1] + sheet.rise,)
    if label.indices == (len(sheet.ys),) and "ground floor" in sheet.hints and not rest.says("fix"):
        levels = next_levels(1, sheet)
    if label.noun == "layer" and label.at("bottom") and not sheet.cubes:
        sheet = sheet.hinting("ground floor")  # The first floor may then be the one above it.
    is_built = any(map(sheet.layer, levels))
    is_ahead = next_levels(1, sheet)[0] not in levels and not set(levels) <= set(sheet.ys)
    cost = 0.7 * (not rest.says("fix")) if is_built else 0.3 * is_ahead
    is_plain = bool(label.noun) or sheet.method is Method.LAYERS
    cost += 0.15 * (not is_plain and not label.at("bottom", "top"))
    if label.noun == "layer" or label.at("bottom"):
        sheet = sheet.hinting("levels")
    elif "plan" in sheet.hints and "levels" not in sheet.hints and label.at("next"):
        cost += 0.4  # It is more likely the next row of the plan.
    signs = 1.5 if label.noun else 0.7 + 0.3 * is_plain
    return Levels(cost, levels, rest.without(label), sheet, signs)
