"""Adds stacks to a table of heights, which covers the mat row by row."""

from collections.abc import Iterator
from dataclasses import replace

from brickparty3d.bricks.cubes import GRID
from brickparty3d.listener.grids.height_columns import in_column
from brickparty3d.listener.grids.height_lists import (
    VALUES,
    heights_of,
    raised,
    subject_and_model,
)
from brickparty3d.listener.grids.picking import is_vacuous, picked
from brickparty3d.listener.grids.placing import Ground, Plan, picks_of, pieces_of, placed, strung
from brickparty3d.listener.grids.rows import row_labels
from brickparty3d.listener.grids.sheet import (
    Result,
    Sheet,
    Statement,
    cheapest,
    dearer,
    flattened,
    spots_of,
)
from brickparty3d.listener.grids.terms import Kind, Term
from brickparty3d.listener.ways import X, Z, sliced

Plans = Iterator[tuple[float, Plan]]


def in_table(statement: Statement, sheet: Sheet) -> Iterator[Result]:
    """Yield the sheet with one more row of its table of heights, or with several that are alike."""
    latest = {x for x, z in sheet.heights if z in sheet.rows[-1:]}
    for cost, rows, rest, base in row_labels(statement, sheet):
        is_in_line = (
            len(latest) == 1 == len(rest.of(*VALUES)) and rest.says("it") and not picks_of(rest)
        )
        is_in_line = is_in_line and not rest.of(Kind.GROUP)
        xs = latest if latest and (is_in_line or rest.of(Kind.SHIFT)) else base.xs
        line = frozenset((x, rows[0]) for x in xs)
        strays = [p for p in picks_of(rest) if p.prep != "as" and not rest.says("same")]
        cost += 0.7 * any(
            p.at("front", "back") or (p.noun == "row" and p.prep != "of") for p in strays
        )
        cost += 0.5 * ("columns" in sheet.hints)
        cost += 0.5 * any(term in strays and term.link == "and" for term in statement.terms[1:2])
        is_a_grid = sheet.width > 2 and sheet.depth > 2 and rest.terms == statement.terms
        cost += 0.3 * (is_a_grid and bool(strays))  # "The corners" are then the whole grid's.
        is_a_lone_stack = len(latest) == 1 and len(rest.of(*VALUES)) == 1 and len(sheet.zs) == 1
        cost += 0.3 * (
            is_a_lone_stack and rest.terms == statement.terms and not rest.says("ahead", "behind")
        )
        cost += 0.5 * (statement.at("each") and not sheet.is_deep and "heights" not in sheet.hints)
        cost += 0.5 * (sheet.usual > 0 and len(rest.of(Kind.NUMBER)) > 2 and not rest.of(Kind.GAP))
        is_short = 0 < len(latest) < len(sheet.xs) and rest.terms == statement.terms
        cost += 0.25 * (is_short and statement.terms[0].link != "." and not sheet.usual)
        again = rest.split("again")
        cost += 0.4 * all(len(side.of(Kind.NUMBER)) > 1 for side in again)
        for more, plan in _row_with_exceptions(rest, line, base):
            spread = {(x, z): height for (x, _), height in plan.items() for z in rows}
            is_retold = any(sheet.heights.get(s, height) != height for s, height in spread.items())
            is_wider = 0 < sheet.width < len({x for x, _ in plan}.union(sheet.xs))
            after = replace(raised(base, spread, 1 + 0.3 * len(plan)), rows=rows)
            yield cost + more + 0.7 * is_retold + 0.8 * is_wider, after
    yield from in_column(statement, sheet)
    yield from dearer(0.5 * ("columns" in sheet.hints), _spurs(statement, sheet))
    yield from _terraced(statement, sheet)
    yield from _widened(statement, sheet)
    yield from _row_lengths(statement, sheet)
    yield from _one_height_a_row(statement, sheet)
    is_a_row = statement.says("ahead", "behind") or any(t.noun == "row" for t in statement.terms)
    if sheet.is_deep and not is_a_row and all(p.prep == "from" for p in picks_of(statement)):
        yield from _carried_on(statement, sheet)


def _spurs(statement: Statement, sheet: Sheet) -> Iterator[Result]:
    """Yield stacks that run out from named ones, as in "forward from the five: 4, then 3"."""
    step = statement.says("ahead") - statement.says("behind")
    hosts = [
        p._replace(noun="stack", amount=p.n, n=0) if p.n and is_vacuous(p) else p
        for p in statement.of(Kind.PICK)
        if p.prep in ("from", "of")
    ]
    is_each = statement.at("each") or (statement.says("each") and statement.says("them"))
    is_from = any(host.prep == "from" for host in hosts)
    is_from_it = any(term.says("it") and term.prep == "from" for term in statement.terms)
    goes_on = "spur" in sheet.hints and statement.terms[0].link != "." and not picks_of(statement)
    step = step or sheet.step * goes_on
    is_hosted = is_each or is_from_it or goes_on or not all(map(is_vacuous, hosts))
    if not step or not sheet.heights or not is_hosted:
        return
    edge = sheet.zs[::step][-1]
    row = flattened(spot for spot in sheet.heights if spot[1] == edge)
    if is_from_it and not hosts and len(sheet.first) == 1:
        row = sliced(row, X, sheet.first)
    is_from |= goes_on or (is_from_it and len(row) == 1)
    for more, cubes in picked(hosts, row, sheet)[:1]:
        for cost, heights in heights_of(statement, sheet):
            plan = {(x, edge + step * n): h for x, _, _ in cubes for n, h in enumerate(heights, 1)}
            is_a_run = is_from or len(heights) == 1 or (len(cubes) == 1 and len(heights) % 2 == 0)
            is_a_run &= (
                len(heights) != len(sheet.xs)
                or any(h.noun or h.at("end") or h.amount or h.at("middle") for h in hosts)
                or not hosts
            )
            after = sheet.hinting("plan", *["spur"] * (len(cubes) == 1))
            after = replace(after, step=step, rows=(edge + step * len(heights),))
            yield cost + more + (-0.1 if is_a_run else 0.5), raised(after, plan, 1)


def _terraced(statement: Statement, sheet: Sheet) -> Iterator[Result]:
    """Yield the rows of "each row towards you is one lower"."""
    change = statement.first(Kind.CHANGE)
    are_rows = any(pick.noun == "row" and pick.at("each") for pick in statement.terms)
    if not (change and are_rows and sheet.rows) or statement.of(Kind.NUMBER):
        return
    step = -1 if statement.says("behind") or statement.at("behind") else sheet.step
    first = {x: height for (x, z), height in sheet.heights.items() if z == sheet.rows[-1]}
    goal = (statement.first(Kind.UNTIL) or Term(Kind.UNTIL, n=1)).n
    count = (sheet.depth or 1 + abs(max(first.values(), default=0) - goal)) - 1
    plan = {
        (x, sheet.rows[-1] + step * n): height + change.n * n
        for x, height in first.items()
        for n in range(1, min(count, GRID) + 1)
    }
    yield -0.1, raised(sheet.hinting("plan"), plan, 2)


def _widened(statement: Statement, sheet: Sheet) -> Iterator[Result]:
    """Yield "make them two wide", which makes one line of stacks into steps that lead away."""
    match [term for term in statement.terms if term.kind is not Kind.WORD and term.n]:
        case [Term(kind=Kind.SIZE, noun="wide", n=n)] if 1 < n < len(sheet.xs) and sheet.told:
            plan = {(x, -at): h for (at, _), h in sheet.heights.items() for x in range(n)}
            if len(sheet.zs) == 1 and statement.terms[0].link == ".":
                yield 0.2, raised(Sheet(sheet.support, signs=sheet.signs), plan, 2)


def _row_lengths(statement: Statement, sheet: Sheet) -> Iterator[Result]:
    """Yield "the rows have 1, 5 and 3 stacks, all centred", when every stack is one height."""
    lengths = [t.n for t in statement.of(Kind.NUMBER, Kind.GROUP) if t.noun != "row"]
    are_rows = any(term.noun == "row" and term.plural for term in statement.terms)
    if not (sheet.usual and are_rows and 1 < len(lengths) <= GRID) or max(lengths) > GRID:
        return
    where = Statement(tuple(p for p in picks_of(statement) if p.prep != "from"))
    worst, plan = 0.0, Plan()
    for at, length in enumerate(lengths):
        line = frozenset((x, at * sheet.step) for x in range(max(lengths)))
        cost, row = cheapest(placed([[sheet.usual] * length], where, line, sheet), Plan())
        worst, plan = max(worst, cost), plan | row
    yield worst + 0.9 * bool(sheet.told) - 0.1, raised(sheet.hinting("plan"), plan, 2)


def _one_height_a_row(statement: Statement, sheet: Sheet) -> Iterator[Result]:
    """Yield "from the back, the rows are 4, 3 and 2 high", when the width is known."""
    are_rows = statement.says("pairs") or any(t.noun == "row" and t.plural for t in statement.terms)
    if not are_rows or not sheet.width or sheet.told:
        return
    z = (sheet.zs or range(1))[:: sheet.step][0]
    for cost, heights in heights_of(statement.without(*statement.of(Kind.GROUP)), sheet):
        plan = {(x, z + sheet.step * n): h for x in sheet.xs for n, h in enumerate(heights)}
        is_sure = len(heights) > 1 and any(term.noun == "high" for term in statement.terms)
        yield cost + (-0.1 if is_sure else 0.6), raised(sheet.hinting("plan"), plan, 2)


def _carried_on(statement: Statement, sheet: Sheet) -> Iterator[Result]:
    """Yield a list that goes on along the latest row, or fills a whole grid of a known width."""
    z = sheet.rows[-1] if sheet.rows else (sheet.zs or range(1))[:: sheet.step][0]
    start = max((x + 1 for x, row in sheet.told if row == z), default=0)
    room, width = sheet.xs.stop - start, sheet.width
    is_open = not width and {row for _, row in sheet.told} == set(sheet.rows)
    for cost, heights in heights_of(statement, sheet, sheet.heights.get((start - 1, z), 0), room):
        if sheet.rows and (len(heights) <= room or is_open):
            plan = {(start + n, row): h for n, h in enumerate(heights) for row in sheet.rows}
            is_a_pair = (
                start == 1 == len(heights) and not sheet.usual and statement.terms[0].link != "."
            )
            yield (
                cost + (0.1 if is_a_pair else 0.25 + 0.2 * (len(heights) != room)),
                raised(sheet, plan, 0.5),
            )
        elif not sheet.told and 0 < width < len(heights) and len(heights) % width == 0:
            plan = {(n % width, z + sheet.step * (n // width)): h for n, h in enumerate(heights)}
            yield cost, raised(sheet, plan, 3)


def _row_with_exceptions(statement: Statement, line: Ground, sheet: Sheet) -> Plans:
    statement, excepted = statement.split("except")
    if excepted.terms and not (statement.has_content or statement.says("same")):
        return
    height = cheapest(heights_of(excepted, sheet), [0])[1][0]
    for cost, plan in _row(statement, line, sheet):
        yield cost + 0.4 * excepted.has_content, plan
        if excepted.has_content:
            for more, cubes in picked(picks_of(excepted), flattened(plan), sheet)[:1]:
                yield cost + more, plan | dict.fromkeys(spots_of(cubes), height)


def _row(statement: Statement, line: Ground, sheet: Sheet) -> Plans:
    subject, model = subject_and_model(statement)
    change = statement.first(Kind.CHANGE)
    is_told = statement.of(Kind.NUMBER, Kind.SIZE, Kind.UNTIL) or any(
        t.amount for t in statement.terms
    )
    is_a_copy = change or model or statement.says("same", "again", "reversed", "double")
    copies = (
        list(_copied(statement, model, line, sheet))
        if is_a_copy and not (is_told or subject)
        else []
    )
    yield from copies
    if statement.says("same") and not picks_of(statement) and len(statement.of(*VALUES)) == 1:
        # "Twos in the same places" copies where the stacks are, and not how high.
        places = [x for x, z in sheet.heights if z in sheet.rows[-1:]]
        for cost, heights in heights_of(statement, sheet) if is_told and places else ():
            yield cost + 0.4 * (len(heights) > 1) - 0.1, {(x, 0): heights[0] for x in places}
    if not model and not (change and copies):
        yield from _listed(statement, subject, line, sheet)
        yield from _by_places(statement, subject, line, sheet) if subject else ()


def _listed(statement: Statement, picks: list[Term], line: Ground, sheet: Sheet) -> Plans:
    """Yield a row that is one list of heights, wherever it is set."""
    latest = max((sheet.heights.get(spot, 0) for spot in spots_of(sheet.focus)), default=0)
    starts = [pick for pick in picks if pick.prep == "from"]
    is_leftwards = statement.says("leftwards") or any(pick.at("right") for pick in starts)
    # "Twos" fill the row, unless they are given places.
    room = 1 if len(picks) > 1 or any(pick.plural for pick in picks) else len(line)
    for cost, heights in heights_of(statement, sheet, latest, room):
        is_full = len(heights) >= len(line) and not statement.of(Kind.INSET)
        where = statement.without(*starts) if is_full else statement
        is_mixed = len(picks) > 1 and len(statement.of(*VALUES)) > 1 and len(set(heights)) > 1
        row = heights[:: -1 if is_leftwards else sheet.run]
        yield from dearer(cost + 0.6 * is_mixed, placed([row], where, line, sheet))
        if len(heights) == 1 < len(line) and not picks and not statement.of(Kind.GROUP):
            yield cost + 0.3, dict.fromkeys(line, heights[0])


def _by_places(statement: Statement, picks: list[Term], line: Ground, sheet: Sheet) -> Plans:
    """Yield a row whose stacks are each given a place, with a height or with the usual one."""
    inner = Term(Kind.PICK, spots=("inner",))
    pieces = pieces_of(statement.changed(lambda term: inner if term.says("between") else term))
    each = [cheapest(heights_of(piece, sheet), list[int]()) for piece in pieces]
    if len(pieces) > 1 and all(heights for _, heights in each):
        strings = [(heights, piece) for (_, heights), piece in zip(each, pieces, strict=True)]
        yield from dearer(sum(cost for cost, _ in each), strung(strings, line, sheet))
    unsaid = 0.1 if sheet.usual else 0.6
    if all(p.indices and min(p.indices) > 0 and not p.spots and p.n < 2 for p in picks):
        xs = [sheet.xs.start + n - 1 for pick in picks for n in pick.indices]
        cost, heights = min(heights_of(statement, sheet), default=(unsaid, [sheet.usual or 1]))
        if len(heights) in (1, len(xs)):
            yield cost + 0.05, {(x, 0): h for x, h in zip(xs, heights * len(xs), strict=False)}
    elif not statement.of(*VALUES):
        yield from dearer(unsaid, strung([([], statement)], line, sheet, sheet.usual or 1))


def _copied(statement: Statement, model: list[Term], line: Ground, sheet: Sheet) -> Plans:
    z = min(line)[1] if line else 0
    rows = [p._replace(noun="row") for p in model if not p.at("last", "previous", "before", "them")]
    found = picked(rows, flattened((0, row) for row in {*sheet.zs, z}), sheet) if rows else []
    source = min(found[0][1])[Z] if found else sheet.rows[-1] if sheet.rows else z
    xs = sorted(x for x, row in sheet.told if row == source)
    heights = [sheet.heights.get((x, source), 0) for x in xs][
        :: -1 if statement.says("reversed") else 1
    ]
    scale = 2 if statement.says("double") else 1
    change, shift = ((statement.first(kind) or Term(kind)).n for kind in (Kind.CHANGE, Kind.SHIFT))
    if xs and source != z:
        yield (
            0,
            {(x + shift, z): h and h * scale + change for x, h in zip(xs, heights, strict=True)},
        )
