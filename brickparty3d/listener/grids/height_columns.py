"""Adds stacks to a table of heights that is told in lines from back to front."""

from collections.abc import Iterator
from dataclasses import replace

from brickparty3d.listener.grids.height_lists import heights_of, raised
from brickparty3d.listener.grids.picking import is_vacuous, picked
from brickparty3d.listener.grids.placing import Plan, picks_of
from brickparty3d.listener.grids.sheet import (
    Result,
    Sheet,
    Statement,
    cheapest,
    flattened,
    spots_of,
)
from brickparty3d.listener.grids.terms import Kind, Term
from brickparty3d.listener.ways import Group, X, sliced


def in_column(statement: Statement, sheet: Sheet) -> Iterator[Result]:
    """Yield heights that run from back to front, as in "down the left side they are 3, 2, 1"."""
    is_usual = "columns" in sheet.hints
    picks = [
        pick
        for pick in picks_of(statement)
        if not (is_usual and _is_a_row(pick))
        and not pick.at("front", "back")
        and (pick.prep != "from" or pick.noun)
        and not pick.n
    ]
    if is_usual:
        yield from _beside_one(statement, sheet)
        yield from () if picks or statement.terms[0].link == "." else _carried_on(statement, sheet)
    named = [pick for pick in picks if not pick.at("next", "them")]
    pick = named[0] if named else Term(Kind.PICK, spots=("next",))
    step = _step(statement, pick) or sheet.step * is_usual
    is_a_side = pick.at("left", "right")
    is_a_line = is_a_side or (
        (pick.at("middle", "next") or pick.indices) and (pick.noun != "row" or is_usual)
    )
    is_unnamed = (
        not picks
        and not is_usual
        and (bool(sheet.cubes) or not statement.says("frontwards", "backwards"))
    )
    is_unnamed |= not picks and not is_usual and any(term.noun == "row" for term in statement.terms)
    if not step or not is_a_line or is_unnamed or len({each.spots for each in named}) > 1:
        return
    x, base = _column(pick, sheet)
    told = sorted(z for column, z in sheet.told if column == x)[::step]
    is_onward = bool(told) and statement.says("ahead", "behind")
    start = told[-1] + step if is_onward else (sheet.zs or range(1))[::step][0]
    base = replace(
        base.hinting("plan", *["columns"] * (not sheet.told)), step=step, first=sheet.first or (x,)
    )
    if not base.hub and (pick.at("middle") or not (named or sheet.told)):
        base = replace(base, hub=(x,))
    cost = 0.0 if is_usual or pick.noun else 0.6 if sheet.told else 0.05 if named else 0.2
    for more, plan in _plans(statement, x, start, base):
        is_alone = len(plan) == 1 and not (
            statement.at("back", "front") and (is_usual or not sheet.told)
        )
        if not is_alone:
            yield cost + more + 0.7 * (not sheet.told.isdisjoint(plan)), raised(base, plan, 2)


def _is_a_row(pick: Term) -> bool:
    return pick.noun == "row" and (bool(pick.indices) or pick.at("front", "back"))


def _carried_on(statement: Statement, sheet: Sheet) -> Iterator[Result]:
    for x, _, _ in sorted(sheet.focus)[:1]:
        start = sorted(z for column, z in sheet.told if column == x)[:: sheet.step][-1] + sheet.step
        for cost, plan in _plans(statement, x, start, sheet):
            yield cost - 0.05, raised(sheet, plan, 1)


def _step(statement: Statement, line: Term) -> int:
    """Return 1 if a statement goes towards the front, -1 if to the back, and else 0."""
    if statement.says("frontwards", "ahead"):
        return 1
    if statement.says("backwards", "behind"):
        return -1
    ends = [pick for pick in statement.of(Kind.PICK) if pick.at("back", "front")]
    is_in_a_line = line.noun in ("slice", "side", "edge") or (line.at("middle") and not line.prep)
    if len({end.spots for end in ends}) == 2 or (
        ends and is_in_a_line and ends[0].prep in ("at", "from")
    ):
        return 1 if ends[0].at("back") else -1
    return 0


def _column(pick: Term, sheet: Sheet) -> tuple[int, Sheet]:
    """Return the line that a pick names. While the width is unknown, it is the next."""
    xs = sheet.xs or range(1)
    if pick.indices:
        return xs.start + pick.indices[0] - 1, sheet
    if not sheet.told:
        return (xs[0 if pick.at("left") else -1 if pick.at("right") else len(xs) // 2]), replace(
            sheet, run=-1 if pick.at("right") else 1
        )
    if "columns" not in sheet.hints or (sheet.width and pick.at("right", "middle")):
        return xs[0 if pick.at("left") else -1 if pick.at("right") else len(xs) // 2], sheet
    run = -1 if pick.at("left") else 1 if pick.at("right") else sheet.run
    return xs[::run][-1] + run, replace(sheet, run=run)


def _plans(statement: Statement, x: int, start: int, sheet: Sheet) -> Iterator[tuple[float, Plan]]:
    change = (statement.first(Kind.CHANGE) or Term(Kind.CHANGE)).n
    is_a_copy = bool(change) or statement.says("same", "again")
    if (
        is_a_copy
        and not statement.of(Kind.NUMBER, Kind.SIZE)
        and not any(t.amount for t in statement.terms)
    ):
        model = {z: n for (column, z), n in sheet.heights.items() if column == x - sheet.run}
        yield from [(0.05, {(x, z): n + change for z, n in model.items()})] * bool(model)
        return
    rows = [pick for pick in picks_of(statement) if _is_a_row(pick) and sheet.told]
    _, named = cheapest(picked(rows, flattened(sheet.told), sheet) if rows else (), Group())
    zs = sorted({z for _, _, z in named})[:: sheet.step]
    for cost, heights in heights_of(statement, sheet):
        plan = {(x, (zs or [start])[0] + sheet.step * n): h for n, h in enumerate(heights)}
        if len(zs) > 1 and len(set(heights)) == 1:
            plan = {(x, z): heights[0] for z in zs}
        yield cost + 0.5 * statement.says("same"), plan


def _beside_one(statement: Statement, sheet: Sheet) -> Iterator[Result]:
    """Yield stacks that run sideways from a named one, as in "left of the five: a 3, then a 2"."""
    run = (
        statement.at("right")
        + statement.says("rightwards")
        - statement.at("left")
        - statement.says("leftwards")
    )
    hosts = [
        p
        for p in statement.of(Kind.PICK)
        if not p.at("left", "right") and (p.n or p.indices or p.at("back", "front"))
    ]
    if abs(run) != 1 or len(hosts) != 1:
        return
    host = hosts[0]
    host = host._replace(noun="stack", amount=host.n, n=0) if is_vacuous(host) else host
    latest = frozenset(c for c in sheet.cubes if c[X] == sheet.xs[::run][-1])
    for within in (latest, sliced(sheet.cubes, X, sheet.hub)):
        for more, cubes in picked([host], within, sheet)[:1] if within else ():
            for cost, heights in heights_of(statement, sheet):
                plan = {
                    (x + run * n, z): h
                    for x, z in spots_of(cubes)
                    for n, h in enumerate(heights, 1)
                }
                is_sure = host.prep == "of" or (host.prep == "from" and bool(host.noun))
                if sheet.told.isdisjoint(plan):
                    yield (
                        cost + more + 0.5 * (not is_sure),
                        raised(replace(sheet, run=run), plan, 1),
                    )
