"""Adds stacks to a table of heights, which covers the mat row by row."""

from collections.abc import Iterator
from dataclasses import replace

from brickparty3d.listener.grids.height_lists import VALUES, heights_of, raised, subject_and_model
from brickparty3d.listener.grids.picking import is_vacuous, picked
from brickparty3d.listener.grids.placing import (
    Ground,
    Plan,
    picks_of,
    pieces_of,
    placed,
    strung,
)
from brickparty3d.listener.grids.rows import row_labels
from brickparty3d.listener.grids.sheet import Result, Sheet, Statement, flattened, spots_of
from brickparty3d.listener.grids.terms import Kind, Term


def in_table(statement: Statement, sheet: Sheet) -> Iterator[Result]:
    """Yield the sheet with one more row of its table of heights, or with several that are alike."""
    for cost, rows, rest, base in row_labels(statement, sheet):
        before = {x for x, z in sheet.told if z in sheet.rows[-1:] and (x, z) in sheet.heights}
        line = frozenset((x, rows[0]) for x in (rest.of(Kind.SHIFT) and before) or base.xs)
        for more, plan in _row_of_heights(rest, line, base):
            spread = {(x, z): height for (x, _), height in plan.items() for z in rows}
            is_retold = any(
                sheet.heights.get(spot, height) != height for spot, height in spread.items()
            )
            is_wider = bool(sheet.width) and len({x for x, _ in plan} | set(sheet.xs)) > sheet.width
            after = raised(base, spread, 1 + 0.3 * len(plan))
            is_stray = any(
                p.at("front", "back")
                or (p.noun == "row" and p.prep not in ("as", "of") and not rest.says("same"))
                for p in picks_of(rest)
                if p.prep != "as" and not rest.says("same")
            )
            yield (
                cost + more + 0.7 * (is_retold + is_stray) + 0.8 * is_wider,
                replace(after, rows=rows),
            )
    yield from _in_column(statement, sheet)
    yield from _spurs(statement, sheet)
    is_a_row = statement.says("ahead", "behind") or any(t.noun == "row" for t in statement.terms)
    if sheet.rows and sheet.is_deep and not picks_of(statement) and not is_a_row:
        yield from _row_carried_on(statement, sheet)


def _in_column(statement: Statement, sheet: Sheet) -> Iterator[Result]:
    """Yield heights that run from back to front, as in "down the left side they are 3, 2, 1"."""
    forward, backward = statement.says("frontwards", "ahead"), statement.says("backwards", "behind")
    picks = [
        p
        for p in picks_of(statement)
        if not p.at("front", "back") and (p.prep != "from" or p.noun) and not p.n
    ]
    is_usual = "columns" in sheet.hints
    if (
        len(picks) != 1
        or not (forward or backward or is_usual)
        or (not picks[0].at("left", "right", "middle", "next") and not picks[0].indices)
    ):
        return
    pick = picks[0]
    if pick.noun == "row" and not pick.at("left", "right"):
        return
    step = -1 if backward else 1 if forward else sheet.step
    xs = sheet.xs or range(1)
    x = xs[0] if pick.at("left") else xs[-1] if pick.at("right") else xs[len(xs) // 2]
    if is_usual and not (sheet.width and pick.at("right", "middle")):
        x = max(x for x, _ in sheet.told) + 1
    x = xs.start + pick.indices[0] - 1 if pick.indices else x
    told = [z for column, z in sheet.told if column == x]
    zs = sheet.zs or range(1)
    is_onward = told and statement.says("ahead", "behind")
    start = (max if step > 0 else min)(told) + step if is_onward else zs[0 if step > 0 else -1]
    for cost, heights in heights_of(statement, sheet):
        if len(heights) > 1:
            after = raised(sheet, {(x, start + step * n): h for n, h in enumerate(heights)}, 2)
            hints = after.hints | {"plan"} | (set() if sheet.told else {"columns"})
            is_a_side = pick.noun in ("side", "edge", "stack", "row", "slice") or is_usual
            yield cost + (0.0 if is_a_side else 0.6), replace(after, hints=hints, step=step)


def _spurs(statement: Statement, sheet: Sheet) -> Iterator[Result]:
    """Yield stacks that run out from a named one, as in "forward from the five: 4, then 3"."""
    step = 1 if statement.says("ahead") else -1 if statement.says("behind") else 0
    hosts = [p for p in statement.of(Kind.PICK) if p.prep in ("from", "of")]
    if not step or not hosts or not sheet.told:
        return
    front = dict(sorted(sheet.heights, reverse=step < 0))
    row = frozenset((x, 0, z) for x, z in front.items() if z == sheet.zs[-1 if step > 0 else 0])
    hosts = [
        p._replace(noun="stack", amount=p.n, n=0) if p.n and is_vacuous(p) else p for p in hosts
    ]
    for more, cubes in (
        picked(hosts, row, sheet)[:1] if row and any(not is_vacuous(p) for p in hosts) else ()
    ):
        for cost, heights in heights_of(statement, sheet):
            plan = {
                (x, z + step * n): h for x, _, z in cubes for n, h in enumerate(heights, start=1)
            }
            is_a_run = (
                len(heights) == 1
                or hosts[0].prep == "from"
                or (len(cubes) == 1 and len(heights) % 2 == 0)
            )
            after = replace(
                raised(sheet, plan, 1),
                hints=sheet.hints | {"plan"},
                step=step,
                rows=(max(plan, key=lambda spot: spot[1] * step)[1],),
            )
            yield cost + more + (-0.05 if is_a_run else 0.5), after


def _row_carried_on(statement: Statement, sheet: Sheet) -> Iterator[Result]:
    """Yield the sheet with a list of heights that goes on along the latest row."""
    z = sheet.rows[-1]
    start = max((x + 1 for x, row in sheet.told if row == z), default=0)
    room = sheet.xs.stop - start
    for cost, heights in heights_of(statement, sheet, sheet.heights.get((start - 1, z), 0), room):
        is_open = len(sheet.zs) == 1 or {row for _, row in sheet.told} == set(sheet.rows)
        if len(heights) <= room or (is_open and not sheet.width):
            plan = {(start + n, row): h for n, h in enumerate(heights) for row in sheet.rows}
            yield cost + 0.25 + 0.2 * (len(heights) != room), raised(sheet, plan, 0.5)


def _row_of_heights(
    statement: Statement, line: Ground, sheet: Sheet
) -> Iterator[tuple[float, Plan]]:
    z = min(line)[1] if line else 0
    statement, excepted = statement.split("except")
    subject, model = subject_and_model(statement)
    change = statement.first(Kind.CHANGE)
    if excepted.terms and not (statement.has_content or statement.says("same")):
        return
    options: list[tuple[float, Plan]] = []
    if (statement.says("same", "again", "reversed", "double") or change or model) and (
        not statement.of(Kind.NUMBER, Kind.SIZE, Kind.UNTIL)
        and not any(t.amount for t in statement.terms)
        and not subject
    ):
        options += _row_copied(statement, model, z, sheet)
    latest = max((sheet.heights.get(spot, 0) for spot in spots_of(sheet.focus)), default=0)
    hosts = [p for p in subject if p.prep == "of" and (p.amount or p.at("them"))]
    is_each = any(p.prep == "of" and p.at("each") and is_vacuous(p) for p in statement.terms)
    if (
        sheet.rows
        and statement.says("ahead", "behind")
        and (hosts or is_each or (statement.says("them") and statement.says("each")))
    ):
        # In "in front of each of the fives", the row before gives the places.
        before = frozenset(c for c in sheet.cubes if c[2] == sheet.rows[-1])
        for _, cubes in picked(hosts, before, sheet)[:1] if hosts else [(0, before)]:
            options += [
                (cost - 0.2, {(x, z): h[0] for x, _, _ in cubes})
                for cost, h in heights_of(statement, sheet)
                if len(set(h)) == 1
            ]
    if not model and not (change and options):
        for cost, heights in heights_of(statement, sheet, latest, len(line)):
            heights = heights[
                :: -1
                if statement.says("leftwards")
                or any(p.prep == "from" and p.at("right") for p in subject)
                else sheet.run
            ]
            where = statement.without(
                *(
                    p
                    for p in subject
                    if p.prep == "from"
                    and len(heights) >= len(line)
                    and not statement.of(Kind.INSET)
                )
            )
            is_mixed = len(subject) > 1 and len(statement.of(*VALUES)) > 1 and len(set(heights)) > 1
            options += [
                (cost + more + 0.6 * is_mixed, plan)
                for more, plan in placed([heights], where, line, sheet)
            ]
            if len(heights) == 1 < len(line) and not subject and not statement.of(Kind.GROUP):
                options.append((cost + 0.3, dict.fromkeys(line, heights[0])))
        pieces = pieces_of(statement)
        if len(pieces) > 1 and subject:
            each = [min(heights_of(p, sheet, latest), default=(0.3, [])) for p in pieces]
            strings = [(heights, piece) for (_, heights), piece in zip(each, pieces, strict=True)]
            if all(heights for heights, _ in strings):
                options += [
                    (cost + sum(c for c, _ in each), plan)
                    for cost, plan in strung(strings, line, sheet)
                ]
        if subject and all(
            p.indices and min(p.indices) > 0 and not p.spots and p.n < 2 for p in subject
        ):
            xs = [sheet.xs.start + n - 1 for p in subject for n in p.indices]
            unsaid = (0.1 if sheet.usual else 0.7, [sheet.usual or 1])
            cost, heights = min(heights_of(statement, sheet), default=unsaid)
            if len(heights) in (1, len(xs)):
                pairs = zip(xs, heights * len(xs), strict=False)
                options.append((cost + 0.05, {(x, z): height for x, height in pairs}))
        elif subject and not statement.of(*VALUES):
            options += [
                (cost + 0.3 + 0.3 * (not sheet.usual), plan)
                for cost, plan in strung([([], statement)], line, sheet, sheet.usual or 1)
            ]
    for cost, plan in options:
        if not excepted.has_content:
            yield cost, plan
            continue
        yield cost + 0.4, plan
        height = next((h[0] for _, h in heights_of(excepted, sheet)), 0)
        for more, cubes in picked(picks_of(excepted), flattened(plan), sheet)[:1]:
            yield cost + more, plan | dict.fromkeys(spots_of(cubes), height)


def _row_copied(
    statement: Statement, model: list[Term], z: int, sheet: Sheet
) -> Iterator[tuple[float, Plan]]:
    rows = [
        pick._replace(noun="row")
        for pick in model
        if not pick.at("last", "previous", "before", "them")
    ]
    found = picked(rows, flattened((0, row) for row in {*sheet.zs, z}), sheet)[:1] if rows else []
    source = min(found[0][1])[2] if found else sheet.rows[-1] if sheet.rows else None
    change = (statement.first(Kind.CHANGE) or Term(Kind.CHANGE)).n
    spots = sorted(spot for spot in sheet.told if spot[1] == source)
    heights = [sheet.heights.get(spot, 0) for spot in spots][
        :: -1 if statement.says("reversed") else 1
    ]
    scale = 2 if statement.says("double") else 1
    if spots and source != z:
        yield (
            0,
            {(x, z): h and h * scale + change for (x, _), h in zip(spots, heights, strict=True)},
        )
