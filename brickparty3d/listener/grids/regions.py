"""Finds where a cut is made, and the box of cubes that a hole takes there."""

from collections.abc import Iterator
from dataclasses import replace

from brickparty3d.bricks.cubes import bounds
from brickparty3d.bricks.support import Support
from brickparty3d.listener.grids.narrowing import Choice, main_axis
from brickparty3d.listener.grids.outlines import sizes_of
from brickparty3d.listener.grids.picking import axes_of, is_vacuous, picked
from brickparty3d.listener.grids.placing import RING, picks_of
from brickparty3d.listener.grids.sheet import Sheet, Statement
from brickparty3d.listener.grids.terms import Kind, Term
from brickparty3d.listener.ways import (
    UP,
    Group,
    X,
    Y,
    Z,
    islands,
    joined,
    outermost,
    sliced,
)

AMOUNTS = (Kind.NUMBER, Kind.GROUP, Kind.SIZE, Kind.DIMS, Kind.UNTIL, Kind.CHANGE)
CUTTING = ("remove", "hole", "missing", "halved")
SPARING = ("keep", "stays", "untouched")


def regions_of(statement: Statement, cubes: Group, sheet: Sheet) -> list[Choice]:
    """Return what a statement's picks name. Those before its verb set the scope for the rest."""
    before, after = statement.split(*CUTTING, *SPARING)
    if before.says("each") and before.says("them") and picks_of(after):
        # In "from each of those take the middle", those are the parts that stand highest.
        each = [picked(picks_of(after), part, sheet) for part in islands(outermost(cubes, UP))]
        if len(each) > 1 and all(each):
            return [(0, joined(choices[0][1] for choices in each))]
    if picks_of(after):
        # In "from the back, remove the second", the back is only where the count starts.
        starts = [
            p
            for p in before.of(Kind.PICK)
            if p.prep == "from"
            and not (p.noun or p.n)
            and any(q.indices for q in picks_of(after))
            and not p.at("top")
        ]
        before, statement = before.without(*starts), statement.without(*starts)
        sheet = (
            replace(sheet, step=-1)
            if any(p.at("front") for p in starts)
            else replace(sheet, run=-1)
            if any(p.at("right") for p in starts)
            else sheet
        )
    if not picks_of(before) or not picks_of(after):
        return (
            picked(_pointing(statement), cubes, sheet)
            if picks_of(statement) or statement.says("between", "beside", "it", "them")
            else [(0.4, cubes)]
        )
    if all(main_axis(p, sheet) == X for p in picks_of(before)) and any(
        main_axis(p, sheet) == Z or p.noun in ("row", "layer") for p in picks_of(after)
    ):
        before, after = after, before
    scopes = picked(_pointing(before), cubes, sheet)[:2]
    found = [
        (cost + more, group)
        for cost, scope in scopes
        for more, group in picked(_pointing(after), scope, sheet)
    ]
    return sorted(found, key=lambda choice: choice[0])[:4]


def _pointing(statement: Statement) -> list[Term]:
    """Return a statement's picks, with one for "either side of that" or "the ones between"."""
    picks = picks_of(statement) + [RING] * statement.says("ring")
    refers = statement.says("it", "them") or any(p.at("them") for p in picks)
    flanks = [
        p
        for p in picks
        if (p.noun == "side" and not p.at("front", "back", "top"))
        or p.at("inner")
        or (p.prep == "to" and p.at("left", "right"))
    ]
    for at, pick in enumerate(picks[:-1]):
        if pick in flanks and picks[at + 1].prep == "of" and picks[at + 1].at("middle"):
            return [*picks[:at], Term(Kind.PICK, spots=("flanking",)), *picks[at + 2 :]]
    refers |= any(p.noun == "stack" and is_vacuous(p) for p in statement.of(Kind.PICK)) and any(
        p.at("each") for p in flanks
    )
    if statement.says("between", "beside") or (refers and flanks):
        spot = (
            "between"
            if statement.says("between")
            else "inside"
            if any(p.at("inner") for p in flanks)
            else "beside"
        )
        sides = tuple(s for p in flanks for s in p.spots if s in ("left", "right"))
        others = [
            p
            for p in picks
            if p not in flanks
            and not p.at("them", "hole")
            and (p.at("top", "bottom", "front", "back") or p.noun in ("row", "layer"))
        ]
        return [*others, Term(Kind.PICK, spots=(spot, *sides))]
    if not picks and statement.says("it", "them"):
        return [Term(Kind.PICK, spots=("them",))] if statement.says("them") else []
    return picks


def holes(statement: Statement, sheet: Sheet) -> Iterator[Choice]:
    """Yield a box of cubes that starts from the named place, and grows into the block."""
    is_a_wall = not sheet.is_deep
    if is_a_wall or (statement.says("hole") and not any(t.noun == "high" for t in statement.terms)):
        downward = Statement(
            tuple(t._replace(noun="high") if t.noun == "deep" else t for t in statement.terms)
        )
        options = sizes_of(downward, is_a_wall) + [
            (c + 0.15, s) for c, s in sizes_of(statement, is_a_wall) if not is_a_wall
        ]
    else:
        options = sizes_of(statement, is_a_wall)
    extra = 0.8 * len([t for t in statement.of(Kind.NUMBER, Kind.GROUP, Kind.UNTIL) if t.n > 1])
    picks = picks_of(statement)
    first, last = bounds(sheet.cubes)
    for cost, region in regions_of(statement, sheet.cubes, sheet)[:2]:
        for more, size in options:
            if any(n > last[axis] - first[axis] + 1 for axis, n in size.items()):
                continue
            has_a_level = any(Y in axes_of(p, sheet) for p in picks)
            is_a_door = statement.says("grounded") and is_a_wall
            is_a_window = (
                is_a_wall
                and not has_a_level
                and sheet.support is not Support.BRIX
                and any(p.at("middle") for p in picks)
            )
            parts = [region] if any(p.at("middle") for p in picks) else islands(region)
            holes = [
                _hole(size, part, sheet, 0 if is_a_door else 0.5 if is_a_window else None)
                for part in parts
            ]
            yield cost + more + extra, joined(holes)


def _hole(size: dict[int, int], region: Group, sheet: Sheet, lift: float | None) -> Group:
    (low, high), (first, last) = bounds(region), bounds(sheet.cubes)
    cubes = sheet.cubes
    for axis in (X, Y, Z):
        span = high[axis] - low[axis] + 1
        length = size.get(axis, span)
        if (
            axis == Z
            and Z not in size
            and span < len(sheet.zs)
            and first[Z] < low[Z]
            and high[Z] < last[Z]
            and Y in size
        ):
            continue
        at_first, at_last = low[axis] == first[axis], high[axis] == last[axis]
        if axis == Y and lift is not None:
            start = low[Y] + int((span - length) * lift)
        elif (at_last and not at_first) or (axis == Y and (at_last or not at_first or span > 1)):
            start = high[axis] - length + 1
        elif at_first and not at_last:
            start = low[axis]
        else:
            start = low[axis] + (span - length) // 2
        cubes = sliced(cubes, axis, range(start, start + length))
    return cubes
