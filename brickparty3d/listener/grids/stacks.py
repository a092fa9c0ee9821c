"""Reads the heights of stacks: in one line, as the rows of a table, or by naming the stacks."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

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
from brickparty3d.listener.grids.placing import RING, picks_of
from brickparty3d.listener.grids.sheet import (
    Method,
    Result,
    Sheet,
    Statement,
    cheapest,
    dearer,
    flattened,
    spots_of,
)
from brickparty3d.listener.grids.terms import Kind, Term
from brickparty3d.listener.ways import Group

_OTHER_TALK = ("mirror", "above", "remove", "hole", "ontop", "stacked", "keep", "under", "cross")


def stacked(statement: Statement, sheet: Sheet, budget: float) -> Iterator[Result]:
    """Yield the likely results of a statement about heights."""
    is_added = statement.says("same", "again", "ontop") or any(
        term.more for term in statement.terms
    )
    if "heights" in sheet.hints and sheet.method is not Method.LAYERS and not is_added:
        statement = statement.changed(_as_a_height)
    cost = _cost_of_heights(statement, sheet) + 0.1 * sheet.is_a_sketch
    if cost > budget:
        return
    yield from dearer(cost, _named(statement, sheet))
    sheet = sheet.unsketched()
    if not sheet.is_deep or not sheet.told:
        yield from dearer(cost + 0.6 * sheet.is_deep, in_line(statement, sheet))
    yield from dearer(cost, in_table(statement, sheet))


def _as_a_height(term: Term) -> Term:
    """Take "five storeys", said of a stack, as its height."""
    is_a_height = term.kind is Kind.GROUP and term.noun == "layer" and term.n and not term.amount
    return term._replace(kind=Kind.SIZE, noun="high") if is_a_height else term


def _cost_of_heights(statement: Statement, sheet: Sheet) -> float:
    picks = statement.of(Kind.PICK)
    is_a_layer = any(term.noun == "layer" for term in statement.terms)
    is_a_layer |= any(pick.at("top", "bottom") and pick.noun != "row" for pick in picks)
    is_a_cut = any(
        p.prep == "from" and (p.indices or p.noun or p.at("next", "middle")) for p in picks
    )
    if (
        is_a_layer
        or (is_a_cut and sheet.block)
        or statement.says(*_OTHER_TALK)
        or statement.of(Kind.DIMS)
    ):
        return float("inf")
    is_said = "heights" in sheet.hints or any(t.noun in ("stack", "high") for t in statement.terms)
    if not sheet.is_deep and not is_said and any(p.noun == "row" and p.at("each") for p in picks):
        return 0.7
    match sheet.method:
        case Method.STACKS:
            return 0
        case Method.NONE:
            return (
                0 if is_said else 0.15 + 0.6 * (not sheet.hints.isdisjoint(("widths", "upwards")))
            )
        case Method.LAYERS:
            return (0.2 if len(sheet.ys) == 1 and sheet.is_deep else 0.6) if is_said else 1.2
        case Method.CUTS:
            return 0.7


def _subject(statement: Statement, model: list[Term]) -> list[Term]:
    picks = [p for p in picks_of(statement.without(*model)) if p.prep != "from" or p.noun]
    if statement.says("between", "beside") and all(p.at("them") or p.noun == "side" for p in picks):
        return [Term(Kind.PICK, spots=("between" if statement.says("between") else "beside",))]
    if statement.at("inner") and statement.says("them"):
        return [Term(Kind.PICK, spots=("inside",))]
    return picks + [RING] * statement.says("ring")


def _named(statement: Statement, sheet: Sheet) -> Iterator[Result]:
    """Yield the sheet with the stacks that are named, such as "the corners", at one height."""
    statement, excepted = statement.split("except")
    if not statement.terms and excepted.of(*VALUES):
        statement, excepted = Statement(excepted.terms[1:]), statement
    _, model = subject_and_model(statement)
    subject = _subject(statement, model)
    is_everything = statement.says("all", "each", "everything") or statement.at("each")
    if not sheet.xs or not (subject or is_everything) or statement.says("behind", "ahead"):
        return
    grid = flattened(product(sheet.xs, sheet.zs or [0]))
    is_a_plan = sheet.method is Method.LAYERS
    spared = cheapest(
        picked(picks_of(excepted), grid, sheet) if picks_of(excepted) else (), Group()
    )[1]
    others = dict.fromkeys(spots_of(spared), cheapest(heights_of(excepted, sheet), [0])[1][0])
    change = statement.first(Kind.CHANGE)
    uncounted = statement.without(*(t for t in statement.of(Kind.GROUP) if t.amount is None))
    listed = heights_of(uncounted, replace(sheet, usual=0))
    options = list(copied_heights(statement, model, sheet, 0, 0) if model else listed)
    if statement.says("halved", "double") and not model and not statement.of(Kind.NUMBER):
        latest = max((sheet.heights.get(spot, 0) for spot in spots_of(sheet.focus)), default=0)
        options = [(-0.1, [latest * 2 if statement.says("double") else latest // 2])]
    # In a table, "the middle" and "the same as" are more often said of a row.
    is_the_middle = [pick.spots for pick in subject if not pick.noun] == [("middle",)]
    extra = sheet.is_deep * (0.4 * bool(model) + 0.3 * (is_the_middle and len(sheet.rows) == 1))
    for cost, cubes in (
        picked(subject, grid, sheet)
        if subject
        else [(0.1, flattened(sheet.heights) if is_a_plan else grid)]
    ):
        spots = sorted(spots_of(cubes - spared), key=lambda spot: spot[::-1])
        if statement.at("other"):
            spots = [spot for spot in spots if spot not in sheet.told] or spots
        if change and not model and all(spot in sheet.heights for spot in spots):
            yield cost + 0.4, raised(sheet, {s: sheet.heights[s] + change.n for s in spots}, 0.5)
        if not statement.says("fix") and not sheet.told.isdisjoint(spots):
            cost += _cost_of_retelling(sheet)
        rows = tuple({z for _, z in spots})
        for more, heights in options:
            if len(set(heights)) == 1 and len(heights) in (1, len(spots)):
                heights = heights[:1] * len(spots)
            if len(heights) == len(spots) > 0:
                plan = dict(zip(spots, heights, strict=True))
                after = raised(sheet, plan | others if excepted.of(*VALUES) else plan, 1)
                yield (
                    cost + more + extra + 0.05,
                    replace(after, rows=rows) if len(rows) == 1 else after,
                )


def _cost_of_retelling(sheet: Sheet) -> float:
    """Return a cost for a second height, which is small after "they are all two high"."""
    is_known = bool(sheet.width) and (bool(sheet.depth) or not sheet.is_deep)
    is_level = (
        len(sheet.told) == len(sheet.xs) * len(sheet.zs) and len(set(sheet.heights.values())) < 3
    )
    return (0.2 if is_level and (is_known or sheet.is_deep) else 0.9) + 0.3 * (not is_known)
