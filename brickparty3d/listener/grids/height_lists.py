"""Reads the heights in a statement: as a list, as a slope, or as a copy of others."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import filterfalse, pairwise

from brickparty3d.bricks.cubes import GRID
from brickparty3d.listener.grids.picking import is_vacuous, picked
from brickparty3d.listener.grids.placing import Plan
from brickparty3d.listener.grids.sheet import Method, Sheet, Statement, dearer, flattened, spots_of
from brickparty3d.listener.grids.terms import Kind, Term

Heights = tuple[float, list[int]]
VALUES = (Kind.NUMBER, Kind.GROUP, Kind.SIZE, Kind.GAP, Kind.UNTIL, Kind.CHANGE)


def raised(sheet: Sheet, plan: Plan, signs: float) -> Sheet:
    """Return the sheet with each of these stacks at its height."""
    after = sheet.with_heights({spot: max(0, min(n, GRID + 1)) for spot, n in plan.items()})
    return replace(after, method=Method.STACKS, is_a_sketch=False, signs=sheet.signs + signs)


def heights_of(
    statement: Statement, sheet: Sheet, latest: int = 0, room: int = 0
) -> Iterator[Heights]:
    """Yield the heights that a statement lists, after one of `latest` and with `room` for more."""
    if statement.says("alternating"):
        statement = _from_its_start(statement)
    terms = _grouped(statement, latest)
    counts = [term for term in terms if _is_a_count(term)]
    values = [term for term in terms if not _is_a_count(term)]
    if not terms or any(term.noun in ("deep", "thick", "each_way") for term in counts):
        return
    if statement.of(Kind.CHANGE, Kind.UNTIL) or statement.says("gradually"):
        yield from _slopes(statement, terms, sheet, latest, room)
        return
    count, *others = [term.n for term in counts if term.n > 1] or [0]
    heights = [height for term in values for height in _listed(term, sheet, room)]
    cost = sum(0.5 for term in values if term.noun == "row" and not sheet.is_deep)
    cost += sum(0.8 for term in counts[1:] if term.n == 1 and len(values) < len(counts))
    count = min(count, GRID * GRID)
    if others:
        return
    if not values:
        is_like = any(term.more for term in counts) or statement.says("same", "again")
        height = sheet.usual or latest * is_like
        if height or sheet.is_deep:
            yield (0.1 if height else 0.7), [height or 1] * (count or 1)
    elif count and (counts[0].kind is Kind.TIMES or len(heights) == 1):
        yield cost + 0.5 * (counts[0].noun in ("wide", "long") and not sheet.told), heights * count
    elif statement.says("alternating") and 1 < len(heights) < (count or room):
        yield cost - 0.1, (heights * GRID)[: count or room]
    elif count:
        yield cost + (-0.1 if len(heights) == count else 0.9), heights
    elif heights:
        yield from dearer(cost, _uncounted(heights, values, statement, sheet, room))


def _from_its_start(statement: Statement) -> Statement:
    """Put the heights of "alternating three and four, starting with four" in their order."""
    head, tail = statement.split("start", "finish")
    pair, ends = head.of(Kind.NUMBER, Kind.SIZE), tail.of(*VALUES)
    if len(pair) < 2 or not ends:
        return statement
    if len(pair) == 2 and tail.says("start") and (ends[0].amount or ends[0].n) == pair[1].n:
        return Statement((*head.without(pair[0]).terms, pair[0]))
    return head


def _grouped(statement: Statement, latest: int) -> list[Term]:
    """Return the terms with numbers, with "three stacks, two high" in a longer list made one."""
    terms = [
        t
        for t in statement.of(*VALUES, Kind.TIMES)
        if t.kind is not Kind.GROUP or t.n or t.amount is not None
    ]
    for at in range(len(terms) - 1, 0, -1):
        group, size, *rest = terms[at - 1 :]
        is_a_pair = group.noun == "stack" and group.amount is None and size.noun == "high"
        is_apart = not size.link and not (rest and not rest[0].link)
        # "Three stacks: 2 high, 4 high and 1 high" only counts the list.
        is_a_sum = not latest and group.n == 1 + len(rest)
        if is_a_pair and is_apart and (len(terms) > 2 or group.n == 1) and not is_a_sum:
            terms[at - 1 : at + 1] = [group._replace(amount=size.n)]
    return terms


def _uncounted(
    heights: list[int], values: list[Term], statement: Statement, sheet: Sheet, room: int
) -> Iterator[Heights]:
    """Yield a list as it stands, and with its numbers taken as counts of stacks."""
    first, *rest = values
    cost, usual, n = 0.0, sheet.usual, min(first.n, GRID + 1)
    is_a_line = bool(usual) or first.noun == "cube" or statement.says("inline")
    is_lying = statement.says("inline") and statement.says("grounded", "flat") and bool(sheet.told)
    if first.kind is Kind.NUMBER and not rest and is_lying:
        yield -0.1, [1] * n
    if first.kind is Kind.NUMBER and not rest and sheet.is_deep and is_a_line:
        yield 0.2 * (not usual), [usual or 1] * n
        cost = 0.5 * bool(usual)
    if usual and {term.kind for term in values} == {Kind.NUMBER, Kind.GAP}:
        yield -0.1, [h for t in values for h in [usual * (t.kind is Kind.NUMBER)] * min(t.n, GRID)]
    if len(heights) == 1 < room and not usual and statement.says("all", "each", "through", "full"):
        yield -0.1, heights * room
    if first.kind is Kind.NUMBER and len(rest) == 1:
        is_of = rest[0].kind is Kind.NUMBER and rest[0].prep in ("of", "at")
        if is_of or rest[0].noun == "high":
            yield 0, [rest[0].n] * n
            cost = 0.5 if is_of else 0.2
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
    changes, has_a_goal = statement.of(Kind.CHANGE), bool(statement.of(Kind.UNTIL))
    if len({change.n for change in changes}) > 1 or (len(changes) > 1 and not has_a_goal):
        return
    step = changes[0].n if changes else -1 if statement.says("falling", "down", "shorter") else 1
    count = min(GRID, next((t.n for t in terms if _is_a_count(t) and t.n > 1), 0))
    is_gradual = (
        statement.says("gradually", "each")
        or statement.at("each")
        or (bool(changes) and has_a_goal)
    )
    spelt_out = [term.n for term in terms[1:] if term.kind is Kind.NUMBER]
    if (
        terms[0] in changes
        and len(spelt_out) > 1
        and all(abs(b - a) == abs(step) for a, b in pairwise(spelt_out))
    ):
        yield -0.1, spelt_out[spelt_out[0] == latest :]
    if not latest and next(filterfalse(_is_a_count, terms), None) in changes:
        # The first height may be told last, as in "each one taller, starting from two".
        terms = sorted(terms, key=lambda term: term.kind is Kind.CHANGE)
    heights: list[int] = []
    for term in terms:
        start = heights[-1] if heights else latest
        if term.kind is Kind.UNTIL:
            way = 1 if term.n > start else -1
            slope = list(range(start, term.n + way, way * (abs(step) or 1)))[1 : GRID + 2]
            is_a_slope = is_gradual or ("stairs" in sheet.hints and not statement.says("through"))
            is_a_slope |= bool(heights) and len(heights + slope) in (count, room)
            heights += slope if start and is_a_slope else [term.n] * (1 if heights else count or 1)
            if start and not is_a_slope and len(terms) == 1 and len(slope) == room > 1:
                yield 0.1, slope
        elif term.kind is Kind.CHANGE and not has_a_goal:
            if not start:
                return
            to_the_table = (start - 1) // -step if step < 0 else 0
            steps = count - bool(heights) if count else room or to_the_table if is_gradual else 1
            heights += [
                start + step * (n + 1 if is_gradual else 1) for n in range(min(steps, GRID))
            ]
        elif term.kind is not Kind.CHANGE and not _is_a_count(term):
            heights += _listed(term, sheet, 0)
    if heights and not changes and not has_a_goal:
        heights += [heights[-1] + step * n for n in range(1, min(GRID, count or room))]
    if heights and min(heights) >= 0:
        yield 0.5 * (is_gradual and count not in (0, len(heights))), heights


def subject_and_model(statement: Statement) -> tuple[list[Term], list[Term]]:
    """Split picks into those that are told, and those that they are the same as or taller than."""
    subject: list[Term] = []
    model: list[Term] = []
    compares = False
    for term in statement.terms:
        compares |= term.says("same") and bool(subject or not statement.of(*VALUES))
        if term.kind is Kind.PICK and (not is_vacuous(term) or term.n):
            is_a_model = term.prep == "as" or (compares and not term.prep)
            (model if is_a_model or (model and term.prep == "of") else subject).append(term)
    return subject, model


def copied_heights(
    statement: Statement, model: list[Term], sheet: Sheet, latest: int, room: int
) -> Iterator[Heights]:
    """Yield heights that are the same as others, or are told by the difference from them."""
    is_told = statement.of(Kind.NUMBER, Kind.UNTIL) or any(term.amount for term in statement.terms)
    is_previous = all(p.at("last", "previous", "before", "them") and p.n < 2 for p in model)
    change = (statement.first(Kind.CHANGE) or Term(Kind.CHANGE)).n
    if is_told or statement.says("gradually") or (is_previous and (change or not latest)):
        return
    count = next((group.n for group in statement.of(Kind.GROUP)), 1) or 1
    if times := statement.first(Kind.TIMES):
        count = times.n - (not times.more and not statement.says("again", "same"))
    scale = 2 if statement.says("double") else 0.5 if statement.says("halved") else 1
    if is_previous and (room == 1 or statement.of(Kind.GROUP)):
        yield 0, [int(latest * scale)] * min(count, GRID)
        return
    sources = [(0.0, flattened(sheet.phrase) or sheet.focus)] + [(0.1, sheet.cubes)] * (not model)
    for cost, cubes in sources if is_previous else picked(model, sheet.cubes, sheet)[:1]:
        spots = sorted(spots_of(cubes), reverse=(sheet.run < 0) != statement.says("reversed"))
        yield (
            cost,
            [int(sheet.heights.get(s, 0) * scale) + change for s in spots] * min(count, GRID),
        )
