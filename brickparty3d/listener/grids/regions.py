"""Finds where a cut is made, and the box of cubes that a hole takes there."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from brickparty3d.bricks.cubes import bounds, extent
from brickparty3d.bricks.support import Support
from brickparty3d.listener.grids.narrowing import Choice, main_axis
from brickparty3d.listener.grids.outlines import sizes_of
from brickparty3d.listener.grids.picking import axes_of, is_vacuous, picked
from brickparty3d.listener.grids.placing import RING, picks_of
from brickparty3d.listener.grids.sheet import Sheet, Statement, cheapest, dearer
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
    if statement.says("each") and statement.says("them") and picks_of(after):
        # In "from each of those take the middle", those are the parts that stand highest.
        each = [picked(picks_of(after), part, sheet) for part in islands(outermost(cubes, UP))]
        if len(each) > 1 and all(each):
            return [(0, joined(choices[0][1] for choices in each))]
    if any(pick.indices for pick in picks_of(after)):
        # In "from the back, remove the second", the back is only where the count starts.
        starts = [
            p
            for p in before.of(Kind.PICK)
            if p.prep == "from" and not (p.noun or p.n or p.at("top"))
        ]
        before, statement = before.without(*starts), statement.without(*starts)
        sheet = replace(sheet, step=-1) if any(p.at("front") for p in starts) else sheet
        sheet = replace(sheet, run=-1) if any(p.at("right") for p in starts) else sheet
    if hosts := picks_of(statement.split("beside")[1])[:1]:
        # In "next to the middle", the middle is not itself cut.
        _, host = cheapest(picked(hosts, sheet.block or cubes, sheet), sheet.focus)
        sheet = replace(sheet, focus=host if not hosts[0].at("top", "them") else sheet.focus)
    if not picks_of(statement) and not statement.says("between", "beside", "it", "them", "ring"):
        return [(0.4, cubes)]
    if not picks_of(before) or not picks_of(after):
        return picked(_pointing(statement, sheet), cubes, sheet)
    has_rows = any(main_axis(p, sheet) == Z or p.noun in ("row", "layer") for p in picks_of(after))
    if has_rows and all(main_axis(pick, sheet) == X for pick in picks_of(before)):
        before, after = after, before
    found = [
        (cost + more, group)
        for cost, scope in picked(_pointing(before, sheet), cubes, sheet)[:2]
        for more, group in picked(_pointing(after, sheet), scope, sheet)
    ]
    return sorted(found, key=lambda choice: choice[0])[:4]


def _is_a_flank(pick: Term) -> bool:
    is_a_side = pick.noun == "side" and not pick.at("front", "back", "top")
    return is_a_side or pick.at("inner") or (pick.prep == "to" and pick.at("left", "right"))


def _pointing(statement: Statement, sheet: Sheet) -> list[Term]:
    """Return a statement's picks, with one for "either side of that" or "the ones between"."""
    picks = picks_of(statement) + [RING] * statement.says("ring")
    steps = [word for word in ("above", "under", "behind", "ahead") if statement.says(word)]
    if steps and sheet.focus and not any(pick.noun in ("row", "layer") for pick in picks):
        # "Just above" and "behind those" are said of the latest cut.
        return [
            *picks,
            Term(Kind.PICK, "row", spots=(steps[0], *["them"] * statement.says("them"))),
        ]
    flanks = list(filter(_is_a_flank, picks))
    for at, (pick, following) in enumerate(pairwise(picks)):
        if pick in flanks and following.prep == "of" and following.at("middle"):
            return [*picks[:at], Term(Kind.PICK, spots=("flanking",)), *picks[at + 2 :]]
    stacks = [pick for pick in statement.of(Kind.PICK) if pick.noun == "stack" and is_vacuous(pick)]
    is_of_a_hole = any(t.prep == "of" and t.noun in ("hole", "spot") for t in statement.terms)
    refers = statement.says("it", "them") or statement.at("them") or is_of_a_hole
    refers |= bool(stacks and sheet.focus) and any(pick.at("each") for pick in flanks)
    if not (statement.says("between", "beside") or (refers and flanks)):
        return picks or [Term(Kind.PICK, spots=("them",))] * statement.says("them")
    spot = (
        "between" if statement.says("between") else "inside" if statement.at("inner") else "beside"
    )
    sides = [side for side in ("left", "right") if any(pick.at(side) for pick in flanks)]
    others = [
        pick
        for pick in picks
        if pick not in flanks
        and not pick.at("them")
        and (pick.at("top", "bottom", "front", "back") or pick.noun in ("row", "layer"))
    ]
    return [*others, Term(Kind.PICK, spots=(spot, *sides), plural=any(p.plural for p in stacks))]


def holes(statement: Statement, sheet: Sheet) -> Iterator[Choice]:
    """Yield a box of cubes that starts from the named place, and grows into the block."""
    is_a_wall = not sheet.is_deep
    sizes = [] if is_a_wall else sizes_of(statement, False)
    is_dug = statement.says("hole") or statement.at("top", "inner")
    if is_a_wall or (is_dug and not any(t.noun == "high" for t in statement.terms)):
        # A notch that is "two deep" goes down.
        down = statement.changed(lambda t: t._replace(noun="high") if t.noun == "deep" else t)
        is_in_a_face = statement.at("front", "back") and not is_a_wall
        is_in_a_face &= not (statement.at("top") and statement.says("hole"))
        sizes = [*dearer(0.3 * is_in_a_face, sizes_of(down, is_a_wall)), *dearer(0.15, sizes)]
    strays = sum(0.8 for t in statement.of(Kind.NUMBER, Kind.GROUP, Kind.UNTIL) if t.n > 1)
    has_a_level = any(Y in axes_of(pick, sheet) for pick in picks_of(statement))
    is_a_window = not has_a_level and sheet.support is not Support.BRIX and statement.at("middle")
    is_a_door = statement.says("door") and not has_a_level
    is_a_door |= is_a_wall and statement.says("grounded")
    lift = 0 if is_a_door else 0.5 if is_a_wall and is_a_window else None
    is_listed = any(len(pick.indices) > 1 for pick in picks_of(statement))
    room = len(sheet.xs), len(sheet.ys), len(sheet.zs)
    for cost, region in regions_of(statement, sheet.cubes, sheet)[:2]:
        for more, size in sizes:
            size = {Z: extent(region)[Z]} | size if statement.at("inner") else size
            parts = [region] if statement.at("middle") and not is_listed else islands(region)
            parts = _spaced(statement, size.get(X, 1), region, sheet) or parts
            if all(n <= room[axis] for axis, n in size.items()):
                yield cost + more + strays, joined(_hole(size, part, sheet, lift) for part in parts)


def _spaced(statement: Statement, width: int, region: Group, sheet: Sheet) -> list[Group]:
    """Return the places of "three arches", if they can be evenly spaced."""
    count = next((t.n for t in statement.of(Kind.TIMES) if 1 < t.n <= len(sheet.xs)), 0)
    pier, odd = divmod(len(sheet.xs) - count * width, count + 1)
    if odd or pier < 1 or any(t.indices for t in statement.of(Kind.PICK)):
        return []
    spans = (sheet.xs[pier + n * (width + pier) :][:width] for n in range(count))
    return [part for span in spans if (part := sliced(region, X, span))]


def _hole(size: dict[int, int], region: Group, sheet: Sheet, lift: float | None) -> Group:
    """Return a hole in a region. A `lift` sets it from 0 at the table to 0.5 halfway up."""
    (low, high), (first, last) = bounds(region), bounds(sheet.cubes)
    cubes = sheet.cubes
    for axis in (X, Y, Z):
        span = high[axis] - low[axis] + 1
        length = size.get(axis, span)
        at_first, at_last = low[axis] == first[axis], high[axis] == last[axis]
        if axis == Z and size.keys() & {Y, Z} == {Y} and not (at_first or at_last):
            continue  # A groove runs right through.
        if axis == Y and lift is not None:
            start = low[Y] + int((span - length) * lift)
        elif (at_last and not at_first) or (axis == Y and (at_last or not at_first or span > 1)):
            start = high[axis] - length + 1
        else:
            start = low[axis] + (0 if at_first and not at_last else (span - length) // 2)
        cubes = sliced(cubes, axis, range(start, start + length))
    return cubes
