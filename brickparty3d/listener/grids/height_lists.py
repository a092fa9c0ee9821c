"""Reads the heights in a statement: as a list, as a slope, or as a copy of others."""

from collections.abc import Iterator
from dataclasses import replace

from brickparty3d.bricks.cubes import GRID
from brickparty3d.listener.grids.picking import is_vacuous, picked
from brickparty3d.listener.grids.placing import (
    Plan,
)
from brickparty3d.listener.grids.sheet import Method, Sheet, Statement, flattened, spots_of
from brickparty3d.listener.grids.terms import Kind, Term

Heights = tuple[float, list[int]]
VALUES = (Kind.NUMBER, Kind.GROUP, Kind.SIZE, Kind.GAP, Kind.UNTIL, Kind.CHANGE)


def raised(sheet: Sheet, plan: Plan, signs: float) -> Sheet:
    capped = {spot: max(0, min(height, GRID + 1)) for spot, height in plan.items()}
    after = sheet.with_heights(capped)
    return replace(after, method=Method.STACKS, is_a_sketch=False, signs=sheet.signs + signs)


def heights_of(
    statement: Statement, sheet: Sheet, latest: int = 0, room: int = 0
) -> Iterator[Heights]:
    """Yield the heights that a statement lists, after one of `latest` and with `room` for more."""
    terms = [
        t
        for t in statement.of(*VALUES, Kind.TIMES)
        if t.kind is not Kind.GROUP or t.n or t.amount is not None
    ]
    if not terms or any(
        t.kind is Kind.SIZE and t.noun in ("deep", "thick", "each_way") for t in terms
    ):
        return
    for at in range(len(terms) - 1, 0, -1):
        group, size = terms[at - 1 : at + 1]
        if (
            group.noun == "stack"
            and group.amount is None
            and size.noun == "high"
            and not size.link
            and (len(terms) > 2 or group.n == 1)
            and (at + 1 == len(terms) or terms[at + 1].link)
        ):
            terms[at - 1 : at + 1] = (
                [group._replace(amount=size.n)]
                if latest or group.n != len(terms) - at
                else [group, size]
            )
    counts = [t for t in terms if _is_a_count(t)]
    if statement.of(Kind.CHANGE, Kind.UNTIL) or statement.says("gradually"):
        yield from _slopes(statement, terms, sheet, latest, room)
        return
    values = [t for t in terms if not _is_a_count(t)]
    count = next((abs(t.n) for t in counts if t.n > 1), 0)
    if len([t for t in counts if t.n > 1]) > 1:
        return
    heights = [height for term in values for height in _listed(term, sheet, room)]
    cost = sum(
        0.5 for t in values if t.kind is Kind.GROUP and t.noun == "row" and not sheet.is_deep
    )
    cost += sum(0.8 for t in counts[1:] if t.n == 1 and len(values) < len(counts))
    if not heights and counts:
        is_like = any(t.more for t in counts) or statement.says("same", "again")
        height = sheet.usual or (latest if is_like else 0)
        if height:
            yield 0.1, [height] * (count or 1)
        elif sheet.is_deep:
            yield 0.7, [1] * (count or 1)
    elif count and counts[0].kind is Kind.TIMES:
        yield cost, heights * count
    elif count and len(heights) == 1:
        yield cost + 0.5 * (counts[0].noun in ("wide", "long") and not sheet.told), heights * count
    elif len(heights) < (count or room) and statement.says("alternating") and len(heights) > 1:
        yield cost - 0.1, (heights * GRID)[: count or room]
    elif count:
        yield cost + (-0.1 if len(heights) == count else 0.9), heights
    elif heights:
        is_one = len(values) == 1 and values[0].kind is Kind.NUMBER
        if (
            is_one
            and (sheet.usual or values[0].noun == "cube" or statement.says("inline"))
            and sheet.is_deep
        ):
            yield (0.0 if sheet.usual else 0.2), [sheet.usual or 1] * heights[0]
            cost += 0.5 * bool(sheet.usual)
        if (
            sheet.usual
            and len(heights) > 1
            and all(t.kind in (Kind.NUMBER, Kind.GAP) for t in values)
            and statement.of(Kind.GAP)
        ):
            yield (
                -0.1,
                [
                    h
                    for t in values
                    for h in [sheet.usual * (t.kind is Kind.NUMBER)] * min(t.n, GRID)
                ],
            )
        if (
            len(heights) == 1
            and room > 1
            and not sheet.usual
            and statement.says("all", "each", "through", "full")
        ):
            yield -0.1, heights * room
        if len(values) == 2 and values[0].kind is Kind.NUMBER and values[1].noun == "high":
            yield 0.0, [values[1].n] * values[0].n
            cost += 0.2
        if (
            len(values) == 2
            and values[1].kind is Kind.NUMBER
            and values[1].prep in ("of", "at")
            and values[0].kind is Kind.NUMBER
        ):
            yield 0.0, [values[1].n] * values[0].n
            cost += 0.5
        yield cost, heights


def _is_a_count(term: Term) -> bool:
    """Return whether a term says how many stacks there are, and not how high."""
    if term.kind is Kind.GROUP:
        return term.amount is None
    return term.kind is Kind.TIMES or (term.kind is Kind.SIZE and term.noun != "high")


def _listed(term: Term, sheet: Sheet, room: int) -> list[int]:
    if term.kind is Kind.GAP:
        return [0] * min(term.n, GRID)
    if term.kind is Kind.GROUP and term.noun == "row":
        return [sheet.usual or 1] * min(term.amount or 0, GRID + 1)
    if term.kind is Kind.GROUP:
        return [term.amount or 0] * min(term.n or max(1, room), GRID + 1)
    return [term.n]


def _slopes(
    statement: Statement, terms: list[Term], sheet: Sheet, latest: int, room: int
) -> Iterator[Heights]:
    """Yield "one shorter", "down to two" and "each one taller than the last, up to six"."""
    change, until = statement.first(Kind.CHANGE), statement.first(Kind.UNTIL)
    if len(statement.of(Kind.CHANGE)) > 1:
        return
    count = next((abs(t.n) for t in terms if _is_a_count(t) and t.n > 1), 0)
    is_gradual = statement.says("gradually", "each") or any(
        p.at("each") for p in statement.of(Kind.PICK)
    )
    is_gradual |= bool(change and until)
    heights: list[int] = []
    cost = 0.0
    for term in terms:
        start = heights[-1] if heights else latest
        if term.kind is Kind.UNTIL:
            way = 1 if term.n > start else -1
            slope = list(range(start, term.n + way, way * abs(change.n or 1 if change else 1)))[1:]
            is_a_slope = start and (
                is_gradual or ("stairs" in sheet.hints and not statement.says("through"))
            )
            heights += slope[: GRID + 1] if is_a_slope else [term.n] * (count or 1)
            if not is_a_slope and len(terms) == 1 and start and len(slope) == room > 1:
                yield 0.1, slope
        elif term.kind is Kind.CHANGE and not until:
            if not start:
                return
            steps = count or (
                room or (start - 1) // max(1, -term.n) * (term.n < 0) if is_gradual else 1
            )
            steps -= bool(count and heights)
            heights += [
                start + term.n * (n + 1 if is_gradual else 1) for n in range(min(steps, GRID))
            ]
        elif term.kind is not Kind.CHANGE and not _is_a_count(term):
            heights += _listed(term, sheet, 0)
    if not change and not until and heights:
        step = -1 if statement.says("falling", "down", "shorter") else 1
        heights += [heights[-1] + step * n for n in range(1, min(GRID, count or room))]
    if heights and min(heights) >= 0:
        yield cost + 0.5 * bool(count and is_gradual and count != len(heights)), heights


def subject_and_model(statement: Statement) -> tuple[list[Term], list[Term]]:
    """Split picks into those that are told, and those that they are the same as or taller than."""
    subject: list[Term] = []
    model: list[Term] = []
    compares = False
    for term in statement.terms:
        compares |= term.says("same") and bool(subject or not statement.of(*VALUES))
        if term.kind is Kind.PICK and (not is_vacuous(term) or term.n):
            is_a_model = (
                term.prep == "as" or (compares and not term.prep) or (model and term.prep == "of")
            )
            (model if is_a_model else subject).append(term)
    return subject, model


def copied_heights(
    statement: Statement, model: list[Term], sheet: Sheet, latest: int, room: int
) -> Iterator[Heights]:
    """Yield heights that are the same as others, or are told by the difference from them."""
    if (
        statement.of(Kind.NUMBER, Kind.UNTIL)
        or statement.says("gradually")
        or any(t.amount for t in statement.terms)
    ):
        return
    is_previous = all(p.at("last", "previous", "before", "them") and p.n < 2 for p in model)
    change = (statement.first(Kind.CHANGE) or Term(Kind.CHANGE)).n
    if is_previous and (change or not latest):
        return
    times = statement.first(Kind.TIMES)
    count = next((t.n for t in statement.of(Kind.GROUP) if t.amount is None), 1) or 1
    sources = (
        [(0.0, flattened(sheet.phrase) or sheet.focus)]
        if is_previous
        else picked(model, sheet.cubes, sheet)[:1]
    )
    sources += [(0.1, sheet.cubes)] if not model and sheet.focus != sheet.cubes else []
    for cost, cubes in sources:
        heights = [
            sheet.heights.get(spot, 0) for spot in sorted(spots_of(cubes), reverse=sheet.run < 0)
        ]
        if is_previous and (room == 1 or count > 1 or statement.of(Kind.GROUP)):
            heights = [latest]
        scale = 2 if statement.says("double") else 0.5 if statement.says("halved") else 1
        heights = [int(height * scale) + change for height in heights]
        repeats = (
            (times.n - (not times.more and not statement.says("again", "same"))) if times else count
        )
        yield cost, (heights[::-1] if statement.says("reversed") else heights) * min(repeats, GRID)
