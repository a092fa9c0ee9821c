"""Reads a layer that is told by its size, as cubes and gaps, or by its places."""

from collections.abc import Iterator
from dataclasses import replace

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
from brickparty3d.listener.grids.sheet import Sheet, Statement, flattened, spots_of
from brickparty3d.listener.grids.terms import Kind, Term
from brickparty3d.listener.ways import X, Y, Z


def run_of(term: Term) -> list[int]:
    length = term.amount if term.kind is Kind.GROUP else term.n
    return [int(term.kind is not Kind.GAP)] * min(length or 0, GRID + 1) or [0] * (
        term.kind is Kind.NUMBER
    )


def pattern_of(statement: Statement, ground: Ground, sheet: Sheet) -> Iterator[tuple[float, Plan]]:
    """Yield a layer that is told by its size, by a pattern of cubes and gaps, or by places."""
    counts = [t for t in statement.of(*COUNTS) if t.kind is not Kind.GROUP or t.amount]
    picks = picks_of(statement)
    sizes = statement.of(Kind.SIZE)
    rows = next((t for t in counts if t.kind is Kind.GROUP and t.noun == "row" and t.n > 1), None)
    if (
        statement.of(Kind.DIMS)
        or len(sizes) > 1
        or (sizes and statement.says("square"))
        or rows
        or any(t.noun in ("deep", "each_way") for t in sizes)
    ):
        yield from _rectangles(statement, rows, ground, sheet)
        return
    if not counts:
        # "The three on the right" is a number and a place.
        those = next(
            (
                p
                for p in statement.of(Kind.PICK)
                if p.n and set(p.spots) <= {"them", "each"} and p.prep not in ("of", "at")
            ),
            None,
        )
        if those and (where := picks_of(statement.without(those))):
            yield from placed([[1] * min(those.n, GRID)], Statement(tuple(where)), ground, sheet)
            counted = [
                Term(Kind.NUMBER, n=t.n, link=t.link)
                if t.kind is Kind.PICK and t.n and set(t.spots) <= {"them", "each"}
                else t
                for t in statement.terms
            ]
            if len(pieces := pieces_of(Statement(tuple(counted)))) > 1:
                yield from ((c - 0.1, p) for c, p in _in_pieces(pieces, ground, sheet))
        elif ground:
            for cost, cubes in picked(picks, flattened(ground), sheet):
                is_loose = all(p.prep == "flush" for p in picks) or (
                    not sheet.is_deep and any(p.noun == "row" for p in picks)
                )
                yield cost + 0.05 + 1.0 * is_loose, dict.fromkeys(spots_of(cubes), 1)
        yield from _numbered(picks, sheet)
        return
    lengths = [t.amount or t.n for t in counts if t.kind is not Kind.GAP]
    if (
        sheet.is_deep
        and 1 < len(lengths) == len(counts) <= GRID
        and all(lengths)
        and len(picks) < 2
        and all(t.link in (",", "", "and", "then") for t in counts[1:])
    ):
        yield from _row_lengths(lengths, statement, ground, sheet)
    numbers = [t.n for t in counts if t.kind is Kind.NUMBER and not t.noun]
    if (
        len(numbers) == len(counts)
        and not picks
        and numbers == sorted(set(numbers))
        and numbers[0]
        and not sheet.is_deep
    ):
        is_by_number = "spots" in sheet.hints
        if (is_by_number or len(numbers) > 1) and numbers[-1] <= GRID:
            is_a_list = len(numbers) > 2 or any(t.link == "and" for t in counts[1:])
            yield (
                (0.3 if is_by_number or is_a_list else 0.6) - 0.2 * statement.says("only"),
                {(sheet.xs.start + n - 1, 0): 1 for n in numbers},
            )
    if (
        numbers
        and len(numbers) == len(counts)
        and picks
        and all(p.noun == "spot" and p.indices and not p.prep and p.link != "" for p in picks)
        and not sheet.is_deep
    ):
        yield (
            0.2,
            {
                (sheet.xs.start + n - 1, 0): 1
                for n in (*numbers, *(n for p in picks for n in p.indices))
                if n > 0
            },
        )
    if len(counts) == 1 and counts[0].kind is not Kind.GAP:
        run = run_of(counts[0])
        is_after = (bool(picks) and picks[0].link in ("and", "then")) or (
            counts[0].link == "and"
            and bool(picks)
            and statement.terms.index(counts[0]) > 0
            and any(
                t.kind is Kind.PICK for t in statement.terms[: statement.terms.index(counts[0])]
            )
        )
        yield from (
            (cost + 0.4 * is_after, plan) for cost, plan in placed([run], statement, ground, sheet)
        )
        yield from (
            (cost, plan)
            for cost, plan in _numbered(picks, sheet)
            if len(plan) == len(run) or len(run) == 1
        )
        if ground and len(run) == len(ground) and not picks and sheet.is_deep:
            yield 0, dict.fromkeys(ground, 1)
        side = round(len(run) ** 0.5) if counts[0].n < GRID else round(counts[0].n ** 0.5)
        if statement.says("square") and side * side == counts[0].n:
            yield from (
                (cost - 0.3, plan)
                for cost, plan in placed([[1] * side] * side, statement, ground, sheet)
            )
    pieces = pieces_of(statement)
    if len(pieces) > 1:
        yield from _in_pieces(pieces, ground, sheet)
        if (
            counts[0].kind is not Kind.GAP
            and not picks_of(pieces[0])
            and (picks or pieces[1].terms[0].link == ":")
            and not pieces[1].of(Kind.GAP)
        ):
            # In "five cubes: three at the left and two at the right", the five is the sum.
            yield from (
                (c - 0.1, p)
                for c, p in _in_pieces(pieces[1:], ground, sheet)
                if sum(p.values()) == counts[0].n
            )


def _row_lengths(
    lengths: list[int], where: Statement, ground: Ground, sheet: Sheet
) -> Iterator[tuple[float, Plan]]:
    """Yield a layer that is told as the lengths of its rows, one behind another."""
    step = -1 if where.says("backwards") else 1 if where.says("frontwards") else sheet.step
    start = (sheet.zs or range(1))[0 if step > 0 else -1]
    xs = {x for x, _ in ground} or set(range(min(max(lengths), GRID)))
    worst = 0.0
    plan: Plan = {}
    for at, length in enumerate(lengths):
        line = frozenset((x, start + at * step) for x in xs)
        options = placed([[1] * min(length, GRID + 1)], where, line, sheet)
        cost, row = min(options, key=lambda option: option[0], default=(9, {}))
        worst, plan = max(worst, cost), plan | row
    yield worst + (0.1 if any(t.noun == "row" and t.plural for t in where.terms) else 0.35), plan


def _in_pieces(
    pieces: list[Statement], ground: Ground, sheet: Sheet
) -> Iterator[tuple[float, Plan]]:
    runs = [[value for term in piece.of(*COUNTS) for value in run_of(term)] for piece in pieces]
    cost = 0.0
    for at in range(1, len(pieces)):
        if any(runs[at - 1]) and any(runs[at]) and not picks_of(pieces[at]):
            # Two lengths with no gap between them would have been said as one.
            cost += 0.0 if len(runs[at]) == len(runs[at - 1]) == 1 else 1.0
    yield from (
        (cost + more, plan)
        for more, plan in strung(list(zip(runs, pieces, strict=True)), ground, sheet)
    )


def _numbered(picks: list[Term], sheet: Sheet) -> Iterator[tuple[float, Plan]]:
    """Yield places by number, which may lie beyond all that is built so far."""
    indices = [index for pick in picks for index in pick.indices]
    if (
        picks
        and all(p.indices and not p.spots and p.origin != "right" and p.n < 2 for p in picks)
        and min(indices) > 0
    ) and max(indices) > len(sheet.xs):
        yield 0.2 * bool(sheet.cubes), {(sheet.xs.start + index - 1, 0): 1 for index in indices}


def _rectangles(
    statement: Statement, rows: Term | None, ground: Ground, sheet: Sheet
) -> Iterator[tuple[float, Plan]]:
    flat = Statement((*statement.terms, Term(Kind.WORD, "flat")))
    for cost, size in [(0.0, {X: rows.amount or 0, Z: rows.n})] if rows else sizes_of(flat, False):
        width, depth = size.get(X, 0), size.get(Z, 0)
        others = [
            t for t in statement.of(Kind.NUMBER, Kind.GROUP, Kind.GAP) if t is not rows and t.n
        ]
        if not width and len(others) == 1:
            width, others = others[0].amount or others[0].n, []
        if statement.says("letter") or Y in size or not 0 < width <= GRID or not 0 < depth <= GRID:
            continue
        cost += sum(
            0.0
            if (t.n in (1, width * depth) and t.link != "and") or statement.says("ring", "cross")
            else 0.9
            for t in others
        )
        own = [
            p
            for p in picks_of(statement)
            if p.prep not in ("at", "in", "on", "flush")
            and any(t.prep == "of" for t in statement.of(Kind.DIMS, Kind.SIZE))
        ]
        for more, plan in placed(
            [[1] * width] * depth,
            statement.without(*statement.of(Kind.PICK)) if own else statement,
            ground,
            sheet,
        ):
            if own:
                flat_sheet = replace(sheet, hints=sheet.hints | {"plan"})
                plan = {
                    spot: 1
                    for _, cubes in picked(own, flattened(plan), flat_sheet)[:1]
                    for spot in spots_of(cubes)
                }
            yield (
                cost + more + 0.6 * ("upright" in sheet.hints and depth > 1 and not sheet.is_deep),
                plan,
            )
