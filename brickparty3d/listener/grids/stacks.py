"""Reads the heights of stacks: in one line, as the rows of a table, or by naming the stacks."""

from collections.abc import Iterator
from dataclasses import replace

from brickparty3d.listener.grids.height_line import in_line
from brickparty3d.listener.grids.height_lists import (
    VALUES,
    copied_heights,
    heights_of,
    raised,
    subject_and_model,
)
from brickparty3d.listener.grids.height_table import in_table
from brickparty3d.listener.grids.picking import picked
from brickparty3d.listener.grids.placing import (
    RING,
    picks_of,
)
from brickparty3d.listener.grids.sheet import Method, Result, Sheet, Statement, spots_of
from brickparty3d.listener.grids.terms import Kind, Term


def stacked(statement: Statement, sheet: Sheet, budget: float) -> Iterator[Result]:
    """Yield the likely results of a statement about heights."""
    if statement.says(
        "remove", "hole", "ontop", "stacked", "keep", "under", "cross"
    ) or statement.of(Kind.DIMS):
        return
    if any(
        t.noun == "layer" or (t.kind is Kind.PICK and t.at("top", "bottom") and t.noun != "row")
        for t in statement.terms
    ):
        return
    is_about_stacks = "heights" in sheet.hints or any(
        term.noun in ("stack", "high") for term in statement.terms
    )
    if sheet.block and any(
        t.prep == "from" and (t.indices or t.noun or t.at("next", "middle"))
        for t in statement.of(Kind.PICK)
    ):
        return
    cost = {
        Method.STACKS: 0.0,
        Method.NONE: 0.0
        if is_about_stacks
        else 0.15 + 0.6 * (not sheet.hints.isdisjoint(("widths", "upwards"))),
        Method.LAYERS: 0.6 if is_about_stacks else 1.2,
        Method.CUTS: 0.7,
    }[sheet.method]
    if cost > budget:
        return
    if sheet.is_a_sketch:
        yield from ((cost + more + 0.1, after) for more, after in _named(statement, sheet))
        cost, sheet = cost + 0.1, replace(sheet.unsketched(), usual=sheet.usual)
    else:
        yield from ((cost + more, after) for more, after in _named(statement, sheet))
    if not sheet.is_deep or not sheet.told:
        yield from (
            (cost + more + 0.6 * sheet.is_deep, after) for more, after in in_line(statement, sheet)
        )
    yield from ((cost + more, after) for more, after in in_table(statement, sheet))


def _named(statement: Statement, sheet: Sheet) -> Iterator[Result]:
    """Yield the sheet with the stacks that are named, such as "the corners", at one height."""
    statement, excepted = statement.split("except")
    subject, model = subject_and_model(statement)
    subject = [
        pick for pick in picks_of(statement.without(*model)) if pick.prep != "from" or pick.noun
    ]
    subject += [RING] * statement.says("ring")
    if statement.says("between", "beside"):
        spot = "between" if statement.says("between") else "beside"
        is_free = any(not (p.at("them") or p.noun == "side") for p in subject)
        subject = [Term(Kind.PICK, spots=(spot,))] if not is_free else subject
    is_everything = statement.says("all", "each", "everything") or any(
        p.at("each") for p in statement.of(Kind.PICK)
    )
    if not sheet.xs or not (subject or is_everything) or statement.says("behind", "ahead"):
        return
    grid = frozenset((x, 0, z) for x in sheet.xs for z in sheet.zs or [0])
    is_known = bool(sheet.width) and (bool(sheet.depth) or not sheet.is_deep)
    change = statement.first(Kind.CHANGE)
    counted = statement.without(*(t for t in statement.of(Kind.GROUP) if t.amount is None))
    options = (
        list(copied_heights(statement, model, sheet, 0, 0))
        if model
        else list(heights_of(counted, replace(sheet, usual=0)))
    )
    for cost, cubes in picked(subject, grid, sheet) if subject else [(0.1, grid)]:
        for _, spared in picked(picks_of(excepted), grid, sheet)[:1] if picks_of(excepted) else ():
            cubes -= spared
        spots = sorted(spots_of(cubes), key=lambda spot: spot[::-1])
        if change and not model and all(spot in sheet.heights for spot in spots):
            yield cost + 0.4, raised(sheet, {s: sheet.heights[s] + change.n for s in spots}, 0.5)
        for more, heights in options:
            if len(set(heights)) == 1 and len(heights) in (1, len(spots)):
                heights = heights[:1] * len(spots)
            if len(heights) == len(spots) > 0:
                retold = sum(spot in sheet.told for spot in spots)
                is_an_exception = (
                    len(sheet.told) == len(grid) and len(set(sheet.heights.values())) < 3
                )
                more += (
                    0.0 if statement.says("fix") or not retold else 0.2 if is_an_exception else 0.9
                )
                more += 0.0 if is_known or statement.says("fix") or not retold else 0.3
                more += 0.4 * bool(model and sheet.is_deep)
                more += 0.3 * (
                    sheet.is_deep
                    and len(sheet.rows) == 1
                    and [p.spots for p in subject if not p.noun] == [("middle",)]
                )
                plan = dict(zip(spots, heights, strict=True))
                if excepted.of(*VALUES):
                    other = next((h[0] for _, h in heights_of(excepted, sheet)), 0)
                    plan = dict.fromkeys(spots_of(grid - cubes), other) | plan
                rows = tuple({z for _, z in plan})
                yield (
                    cost + more + 0.05,
                    replace(raised(sheet, plan, 1), rows=rows if len(rows) == 1 else sheet.rows),
                )
