"""Reads a layer that is told by its size, as cubes and gaps, or by its places."""

from collections.abc import Iterator
from itertools import cycle

from brickparty3d.bricks.cubes import GRID
from brickparty3d.listener.grids.outlines import sizes_of
from brickparty3d.listener.grids.picking import picked
from brickparty3d.listener.grids.placing import (
    COUNTS,
    Ground,
    Plan,
    picks_of,
    pieces_of,
    placed,
    strung,
)
from brickparty3d.listener.grids.sheet import (
    Sheet,
    Statement,
    cheapest,
    dearer,
    flattened,
    spots_of,
)
from brickparty3d.listener.grids.terms import Kind, Term
from brickparty3d.listener.ways import Group, X, Y, Z

Patterns = Iterator[tuple[float, Plan]]


def _run(term: Term) -> list[int]:
    """Return a 1 for each cube of a term, or a 0 for each empty place."""
    length = min(GRID + 1, (term.amount if term.kind is Kind.GROUP else term.n) or 0)
    if term.kind is Kind.GAP or (term.kind is Kind.NUMBER and not length):
        return [0] * max(1, length)
    return [1] * length


def pattern_of(statement: Statement, ground: Ground, sheet: Sheet) -> Patterns:
    """Yield a layer that is told by its size, by a pattern of cubes and gaps, or by places."""
    match picks_of(statement):
        case [Term(noun="side", plural=True), Term(spots=("middle",), prep="of")]:
            flanks = Term(Kind.PICK, spots=("flanking",), plural=True)
            statement = Statement((*statement.without(*statement.of(Kind.PICK)).terms, flanks))
    counts = [t for t in statement.of(*COUNTS) if t.kind is not Kind.GROUP or t.amount]
    sizes = statement.of(Kind.SIZE)
    rows = next((t for t in counts if t.kind is Kind.GROUP and t.noun == "row" and t.n > 1), None)
    has_depth = any(t.noun in ("deep", "each_way") or statement.says("square") for t in sizes)
    if rows or has_depth or len(sizes) > 1 or statement.of(Kind.DIMS):
        yield from _rectangles(statement, rows, ground, sheet)
    elif not counts:
        yield from _by_places(statement, ground, sheet)
    else:
        yield from _row_lengths(counts, statement, ground, sheet)
        yield from _bare_positions(counts, statement, sheet)
        if len(counts) == 1 and counts[0].kind is not Kind.GAP:
            yield from _one_run(counts[0], statement, ground, sheet)
        run = [value for term in counts for value in _run(term)]
        if 0 in run and any(run) and statement.says("through", "alternating"):
            # This is "cube, gap, and so on all the way along".
            run = run[:2] if run[::2] + run[1::2] == sorted(run, reverse=bool(run[0])) else run
            yield -0.05, dict(zip(sorted(ground), cycle(run)))
        pieces = pieces_of(statement)
        yield from _in_pieces(pieces, ground, sheet) if len(pieces) > 1 else ()
        yield from _summed(counts[0], pieces, ground, sheet)


def _is_those(term: Term) -> bool:
    """Return whether a pick is only a count, as in "the three on the right"."""
    is_a_count = term.kind is Kind.PICK and term.n > 0 and term.prep not in ("of", "at")
    return is_a_count and set(term.spots) <= {"them", "each"} and not (term.indices or term.amount)


def _by_places(statement: Statement, ground: Ground, sheet: Sheet) -> Patterns:
    if statement.says("backwards", "frontwards", "through"):
        statement = statement.changed(
            lambda t: t._replace(noun="slice") if t.at("middle") and t.noun == "stack" else t
        )
    picks = picks_of(statement)
    those = next(filter(_is_those, statement.terms), None)
    if those and (where := picks_of(statement.without(those))):
        yield from placed([[1] * min(those.n, GRID)], Statement(tuple(where)), ground, sheet)
        counted = statement.changed(
            lambda t: Term(Kind.NUMBER, n=t.n, link=t.link) if _is_those(t) else t
        )
        if len(pieces := pieces_of(counted)) > 1:
            yield from dearer(-0.1, _in_pieces(pieces, ground, sheet))
    elif ground:
        has_a_row = not sheet.is_deep and any(pick.noun == "row" for pick in picks)
        is_loose = has_a_row or all(pick.prep == "flush" for pick in picks)
        for cost, cubes in picked(picks, flattened(ground), sheet):
            spots = spots_of(cubes)
            if statement.says("beside") and len(spots) == 1:
                # This is "the corner and its neighbours".
                ((x, z),) = spots
                spots = frozenset(s for s in ground if abs(s[0] - x) + abs(s[1] - z) < 2)
            yield cost + 0.05 + 1.0 * is_loose, dict.fromkeys(spots, 1)
    yield from _beyond(picks, sheet)


def _numbered(indices: list[int], sheet: Sheet) -> Plan:
    return {(sheet.xs.start + index - 1, 0): 1 for index in indices if index > 0}


def _beyond(picks: list[Term], sheet: Sheet) -> Patterns:
    """Yield places by number, some of which lie beyond all that is built so far."""
    indices = [index for pick in picks for index in pick.indices]
    are_plain = all(p.indices and not p.spots and p.origin != "right" and p.n < 2 for p in picks)
    if picks and are_plain and min(indices) > 0 and max(indices) > len(sheet.xs):
        yield 0.2 * bool(sheet.cubes), _numbered(indices, sheet)


def _bare_positions(counts: list[Term], statement: Statement, sheet: Sheet) -> Patterns:
    """Yield "1, 3 and 4" or "2, and 4 to 7" as the places of a row's cubes."""
    numbers = [term.n for term in counts if term.kind is Kind.NUMBER and not term.noun]
    picks = picks_of(statement)
    if sheet.is_deep or len(numbers) < len(counts) or numbers != sorted(set(numbers) - {0}):
        return
    if picks and all(p.noun == "spot" and p.indices and not p.prep and p.link for p in picks):
        yield -0.1, _numbered(numbers + [n for pick in picks for n in pick.indices], sheet)
    elif not picks and ("spots" in sheet.hints or len(numbers) > 1):
        is_a_list = len(numbers) > 2 or any(term.link == "and" for term in counts[1:])
        cost = 0.3 if is_a_list or "spots" in sheet.hints else 0.6
        yield cost - 0.2 * statement.says("only"), _numbered(numbers, sheet)


def _one_run(count: Term, statement: Statement, ground: Ground, sheet: Sheet) -> Patterns:
    run, picks = _run(count), picks_of(statement)
    is_listed = bool(picks) and picks[0].link in ("and", "then")
    is_listed |= count.link == "and" and bool(picks_of(statement.before(count)))
    yield from dearer(0.4 * is_listed, placed([run], statement, ground, sheet))
    yield from (each for each in _beyond(picks, sheet) if len(run) in (1, len(each[1])))
    own = picks_of(statement.before(count))
    if count.prep == "of" and own and own[-1].noun != "row":
        # In "the two ends of a row of five", only the ends are laid.
        _, row = cheapest(placed([run], Statement(()), ground, sheet), Plan())
        for cost, cubes in picked(own, flattened(row), sheet.hinting("relative"))[:1]:
            yield cost - 0.05, dict.fromkeys(spots_of(cubes), 1)
    if sheet.is_deep and count.n == len(ground) and not picks:
        yield 0, dict.fromkeys(ground, 1)
    if sheet.depth > 1 and count.noun in ("long", "wide"):
        yield from dearer(-0.05, placed([run] * sheet.depth, statement, ground, sheet))
    side = round(count.n**0.5)
    is_said = statement.says("square")
    if (
        is_said or ("levels" in sheet.hints and not ground)
    ) and 0 < side * side == count.n <= GRID * GRID:
        yield from dearer(
            -0.3 if is_said else 0.35, placed([[1] * side] * side, statement, ground, sheet)
        )


def _summed(total: Term, pieces: list[Statement], ground: Ground, sheet: Sheet) -> Patterns:
    """Yield "five cubes: three at the left and two at the right", where the five is the sum."""
    if len(pieces) < 2 or total.kind is Kind.GAP or picks_of(pieces[0]) or pieces[1].of(Kind.GAP):
        return
    if pieces[1].terms[0].link == ":" or any(map(picks_of, pieces)):
        for cost, plan in _in_pieces(pieces[1:], ground, sheet):
            if sum(plan.values()) == total.n:
                yield cost - 0.1, plan


def _row_lengths(counts: list[Term], where: Statement, ground: Ground, sheet: Sheet) -> Patterns:
    """Yield a layer that is told as the lengths of its rows, one behind another."""
    runs = list(map(_run, counts))
    is_a_list = all(term.link in (",", "", "and", "then") for term in counts[1:])
    starts = [pick for pick in picks_of(where) if pick.prep == "from" and pick.at("front", "back")]
    where = where.without(*(t for t in where.of(Kind.PICK) if t.prep == "from" and starts))
    where = where.plus(*("frontwards" if pick.at("back") else "backwards" for pick in starts))
    if not (sheet.is_deep and is_a_list and 1 < len(runs) <= GRID) or len(picks_of(where)) > 1:
        return
    if not all(map(any, runs)):
        return
    step = -1 if where.says("backwards") else 1 if where.says("frontwards") else sheet.step
    start = (sheet.zs or range(1))[0 if step > 0 else -1]
    xs = {x for x, _ in ground} or set(range(max(map(len, runs))))
    worst, plan = 0.0, Plan()
    for at, run in enumerate(runs):
        line = frozenset((x, start + at * step) for x in xs)
        cost, row = cheapest(placed([run], where, line, sheet), Plan())
        worst, plan = max(worst, cost), plan | row
    yield worst + (0.1 if any(t.noun == "row" and t.plural for t in where.terms) else 0.35), plan


def _in_pieces(pieces: list[Statement], ground: Ground, sheet: Sheet) -> Patterns:
    runs = [[value for term in piece.of(*COUNTS) for value in _run(term)] for piece in pieces]
    cost = 0.0
    for last, run, piece in zip(runs, runs[1:], pieces[1:], strict=False):
        # Two lengths with no gap between them would have been said as one.
        cost += (
            any(last)
            and any(run)
            and (len(last + run) > 2 or piece.terms[0].link == "then")
            and not picks_of(piece)
        )
    yield from dearer(cost, strung(list(zip(runs, pieces, strict=True)), ground, sheet))


def _rectangles(statement: Statement, rows: Term | None, ground: Ground, sheet: Sheet) -> Patterns:
    others = [t for t in statement.of(Kind.NUMBER, Kind.GROUP, Kind.GAP) if t is not rows and t.n]
    # In "the corners of a 3 by 3", the picks are from the rectangle and do not place it.
    is_owner = any(term.prep == "of" for term in statement.of(Kind.DIMS, Kind.SIZE))
    own = [p for p in picks_of(statement) if is_owner and p.prep not in ("at", "in", "on", "flush")]
    where = statement.without(*statement.of(Kind.PICK)) if own else statement
    sizes = (
        [(0.0, {X: rows.amount or 0, Z: rows.n})]
        if rows
        else sizes_of(statement.plus("flat"), False)
    )
    for cost, size in sizes:
        width, depth, strays = size.get(X, 0), size.get(Z, 0), others
        if not width and len(others) == 1:
            width, strays = others[0].amount or others[0].n, []
        width = width or len(sheet.xs)
        if statement.says("letter") or Y in size or not (0 < width <= GRID and 0 < depth <= GRID):
            continue
        if not statement.says("ring", "cross"):
            cost += sum(0.9 for t in strays if t.n not in (1, width * depth) or t.link == "and")
        cost += 0.6 * ("upright" in sheet.hints and depth > 1 and not sheet.is_deep)
        for more, plan in placed([[1] * width] * depth, where, ground, sheet):
            if own:
                _, cubes = cheapest(picked(own, flattened(plan), sheet.hinting("plan")), Group())
                plan = dict.fromkeys(spots_of(cubes), 1)
            yield cost + more, plan
