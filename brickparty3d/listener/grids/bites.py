"""Finds the cubes that a cut takes: a whole region, an amount off it, or all but some."""

from collections.abc import Iterator

from brickparty3d.listener.grids.narrowing import Choice
from brickparty3d.listener.grids.picking import axes_of, is_a_level, is_vacuous, picked
from brickparty3d.listener.grids.placing import picks_of
from brickparty3d.listener.grids.regions import AMOUNTS, SPARING, holes, regions_of
from brickparty3d.listener.grids.sheet import (
    Sheet,
    Statement,
    dearer,
    spots_of,
    standing_on,
)
from brickparty3d.listener.grids.terms import Kind, Term
from brickparty3d.listener.ways import DOWN, UP, Group, X, Y, Z, columns, joined, outermost, sliced


def doomed_by(statement: Statement, sheet: Sheet) -> Iterator[Choice]:
    """Yield the cubes that a statement may mean to take away."""
    statement, excepted = statement.split("except")
    head, tail = statement.split("remove")
    if not excepted.terms and tail.says(*SPARING):
        tail, excepted = tail.split(*SPARING)
        statement = Statement(head.terms + tail.terms)
    owners = [pick for pick in excepted.of(Kind.PICK)[1:] if pick.prep in ("of", "in", "from")]
    if owners and not statement.has_content:
        # In "all but the ends of the top row", the row is where the cut is made.
        statement, excepted = Statement((*statement.terms, *owners)), excepted.without(*owners)
    for cost, doomed in _taken(statement, sheet):
        for more, kept in _spared(excepted, statement, doomed, sheet) if doomed else ():
            yield cost + more, doomed - kept


def _spared(excepted: Statement, cut: Statement, doomed: Group, sheet: Sheet) -> Iterator[Choice]:
    picks = [p._replace(plural=True) if p.spots == ("corner",) else p for p in picks_of(excepted)]
    if cut.terms and cut.terms[-1].noun in ("row", "layer") and cut.terms[-1].at("each"):
        picks = [pick._replace(noun=pick.noun or cut.terms[-1].noun) for pick in picks]
    if cut.of(Kind.TIMES) and cut.says("hole"):
        yield 0, Group()  # What is left between evenly spaced holes goes without saying.
    elif not picks:
        numbers = [term.n for term in excepted.of(Kind.NUMBER)]
        if numbers and any(is_a_level(pick, sheet) for pick in picks_of(cut)):
            yield 0, sliced(doomed, X, [sheet.xs.start + n - 1 for n in numbers])
        else:
            yield 0, sliced(doomed, Y, sheet.ys[: numbers[0] if numbers else 0])
    elif excepted.of(Kind.DIMS, Kind.SIZE):
        yield from (
            (cost, standing_on(spots_of(box), doomed)) for cost, box in holes(excepted, sheet)
        )
    elif cut.at("alternate"):
        # What is spared only tells which of every two goes.
        ends = [p._replace(spots=("end",), plural=True) if p.at("corner") else p for p in picks]
        yield from (
            (1.0 * bool(kept & doomed), kept) for _, kept in picked(ends, sheet.cubes, sheet)[:1]
        )
    else:
        anywhere = picked(picks, sheet.cubes, sheet)[:2]
        is_outside = bool(anywhere) and anywhere[0][1].isdisjoint(doomed)
        yield from dearer(0.4 * is_outside, picked(picks, doomed, sheet)[:2])
        yield from dearer(0.05, anywhere)


def _amounts(statement: Statement) -> list[Term]:
    """Return the terms that say how much goes. In "the five along the top", a pick does."""
    amounts = [t for t in statement.of(*AMOUNTS) if t.kind is not Kind.GROUP or t.n or t.amount]
    picks = [p for p in statement.of(Kind.PICK) if p.noun in ("", "cube") and not p.at("each")]
    amounts = [t for t in amounts if not any(t.amount and p.n == t.n * t.amount for p in picks)]
    return amounts or [Term(Kind.NUMBER, "those", p.n) for p in picks if p.n and is_vacuous(p)][:1]


def _taken(statement: Statement, sheet: Sheet) -> Iterator[Choice]:
    amounts, picks = _amounts(statement), picks_of(statement)
    levels = [pick for pick in picks if is_a_level(pick, sheet)]
    if picks[:1] == levels[:1] and any(pick.link not in ("and", ",") for pick in levels[1:]):
        return
    if statement.says("backwards", "frontwards") and sheet.is_deep:
        statement = statement.changed(lambda term: _as_a_slice(term, sheet))
    sizes = [term.noun for term in amounts if term.kind in (Kind.SIZE, Kind.DIMS)]
    if sizes and (sizes != ["high"] or statement.says("hole")):
        yield from holes(statement, sheet)
        return
    regions = regions_of(statement, sheet.cubes, sheet)
    if sheet.is_deep and picks and (cut := spots_of(sheet.block - sheet.cubes)):
        # "One more" comes off what has been cut already.
        extra = 0.1 if any(term.more for term in amounts) else 0.4
        regions += dearer(extra, regions_of(statement, standing_on(cut, sheet.cubes), sheet)[:1])
    for cost, region in regions:
        yield from dearer(cost, _from_region(region, amounts, statement, sheet))
    if len(amounts) == 1 and amounts[0].kind is Kind.NUMBER:
        yield from _counted_along(amounts[0], statement, sheet)
    elif len(amounts) > 1:
        yield from _listed(amounts, statement, sheet)


def _as_a_slice(term: Term, sheet: Sheet) -> Term:
    """Take "the middle" of a cut that runs from front to back as the whole middle slice."""
    if term.at("middle") and term.noun != "layer":
        return term._replace(noun="slice", n=0 if term.n == len(sheet.zs) else term.n)
    return term


def _tops(cubes: Group, count: int = 1) -> Group:
    return joined(outermost(stack, UP, count) for stack in columns(cubes))


def _from_region(
    region: Group, amounts: list[Term], statement: Statement, sheet: Sheet
) -> Iterator[Choice]:
    picks = picks_of(statement)
    stacks = standing_on(spots_of(region), sheet.cubes)
    are_numbers = all(term.kind is Kind.NUMBER for term in amounts)
    is_through = statement.says("through", "grounded", "total")
    if are_numbers and (is_through or (statement.says("downwards", "upwards") and not amounts)):
        is_across = statement.says("backwards", "frontwards", "rightwards")
        is_across |= any(pick.noun in ("row", "layer") and pick.at("top") for pick in picks)
        is_across |= statement.says("hole") and statement.at("top")
        yield 0.5 * (is_across or bool(amounts)) - 0.1, stacks
    if statement.says("halved"):
        yield 0, joined(outermost(stack, UP, len(stack) // 2) for stack in columns(region))
    elif not amounts:
        yield from _whole(region, statement.of(Kind.PICK), sheet)
    elif len(amounts) == 1:
        yield from _bitten(amounts[0], region, statement, sheet)
    elif are_numbers and len(parts := _parts(stacks, len(amounts))) == len(amounts):
        is_mixed = picks_of(statement.before(amounts[0])) != picks_of(statement.before(amounts[-1]))
        is_mixed |= statement.says("beside") or any(is_a_level(pick, sheet) for pick in picks)
        yield 1.0 * is_mixed - 0.3, _each_bitten(parts, amounts)
    elif len(amounts) == 2:
        # In "two off each end, four in all", one of the numbers is the sum.
        for amount, total in (amounts, amounts[::-1]):
            for cost, cubes in _bitten(amount, region, statement, sheet):
                if len(cubes) == total.n * (total.amount or 1):
                    yield cost + 0.1, cubes


def _parts(cubes: Group, count: int, axis: int = X) -> list[Group]:
    """Split cubes into their stacks if that gives the count, or else into slices."""
    if len(stacks := columns(cubes)) == count and axis == X:
        return stacks
    return [sliced(cubes, axis, [at]) for at in sorted({cube[axis] for cube in cubes})]


def _each_bitten(parts: list[Group], amounts: list[Term]) -> Group:
    return joined(outermost(part, UP, each.n) for part, each in zip(parts, amounts, strict=False))


def _listed(amounts: list[Term], statement: Statement, sheet: Sheet) -> Iterator[Choice]:
    """Yield a list of numbers as the places in a row, or as what each stack or row loses."""
    picks = picks_of(statement)
    numbers = [term.n for term in amounts if term.kind is Kind.NUMBER and not term.noun]
    are_rows = bool(picks) and all(pick.noun in ("row", "layer") for pick in picks)
    if are_rows and len(numbers) == len(amounts) and numbers == sorted(set(numbers)):
        spots = Term(Kind.PICK, "spot", indices=tuple(numbers))
        numbered = Statement((*picks, Term(Kind.WORD, "remove"), spots))
        yield from dearer(0.1, regions_of(numbered, sheet.cubes, sheet))
    are_sides = not any(
        p.n or p.indices or p.noun == "row" or p.prep not in ("from", "of") for p in picks
    )
    if len(amounts) > 2 and are_sides and not statement.at("middle", "last", "next"):
        is_in_depth = statement.at("front", "back") or statement.says("frontwards", "backwards")
        parts = _parts(sheet.cubes, len(amounts), Z if is_in_depth else X)
        if statement.says("leftwards", "backwards") or statement.at("right", "front"):
            parts.reverse()
        cost = 0.3 * (len(parts) != len(amounts)) + 1.0 * (len(parts) < len(amounts))
        yield cost, _each_bitten(parts, amounts)


def _whole(region: Group, picks: list[Term], sheet: Sheet) -> Iterator[Choice]:
    """Yield a region as it is, and only its top if single cubes were named."""
    tops = _tops(region)
    are_cubes = any(p.noun == "cube" or (p.at("corner") and not p.noun) for p in picks)
    are_cubes &= not any(pick.noun == "stack" and is_vacuous(pick) for pick in picks)
    if tops == region or not are_cubes or any(Y in axes_of(pick, sheet) for pick in picks):
        yield 0, region
        return
    count = next((pick.n for pick in picks if pick.noun == "cube"), 0)
    is_top = count == len(tops) or not (count or any(pick.plural for pick in picks))
    yield 0.3 * (not is_top), tops
    yield 0.3 * is_top, region


def _bitten(amount: Term, region: Group, statement: Statement, sheet: Sheet) -> Iterator[Choice]:
    """Yield an amount taken from a region, or the region cut down to a size."""
    stacks = standing_on(spots_of(region), sheet.cubes)
    n, picks = abs(amount.n), picks_of(statement)
    are_rows = bool(picks) and not sheet.is_deep and all(pick.noun == "row" for pick in picks)
    spare = max(0, len(sheet.xs) - n)
    middle = sliced(region, X, sheet.xs[spare // 2 :][:n])
    lowered = stacks - sliced(stacks, Y, sheet.ys[:n])
    if amount.kind is Kind.UNTIL:
        yield (0.3 * (spare % 2), region - middle) if are_rows else (0, lowered)
    elif amount.kind is Kind.GROUP and amount.noun in ("stack", "thing") and not amount.amount:
        yield 0.6 * (len(columns(stacks)) != n), region
    elif amount.kind is Kind.GROUP and amount.noun == "row" and amount.amount:
        yield 0.8 * (len(region) != n * amount.amount), region
    else:
        if amount.kind is Kind.SIZE:
            yield 0.2, lowered
        if amount.kind is Kind.NUMBER and len(region) == n:
            yield (0.3 if n > 1 and any(pick.plural for pick in picks) else -0.05), region
        if amount.kind is Kind.NUMBER and are_rows and spare % 2 == 0:
            yield 0.3, middle
        yield from _off_each(amount, region, columns(stacks), statement, sheet)


def _off_each(
    amount: Term, region: Group, stacks: list[Group], statement: Statement, sheet: Sheet
) -> Iterator[Choice]:
    """Yield an amount taken from each stack, and shared out among them."""
    n, picks = amount.amount or abs(amount.n), statement.of(Kind.PICK)
    has_a_level = any(is_a_level(pick, sheet) and not is_vacuous(pick) for pick in picks)
    way = DOWN if any(p.at("bottom") and p.noun not in ("row", "layer") for p in picks) else UP
    is_each = statement.says("each") or any(
        p.plural or len(p.indices) > 1 or p.link == "and" for p in picks
    )
    may_be_a_sum = amount.kind is Kind.NUMBER and n > 1
    shortest = min(map(len, stacks), default=0)
    cost = 0.2 * (may_be_a_sum and len(stacks) > 1 and not is_each and amount.prep != "by")
    cost += 0.7 * (has_a_level and may_be_a_sum) + 0.6 * (shortest < n) + 0.2 * (shortest == n)
    cost += 0.5 * (amount.noun == "those") + 0.3 * (amount.kind is Kind.SIZE)
    yield cost, region if has_a_level and n == 1 else joined(outermost(s, way, n) for s in stacks)
    if may_be_a_sum and len(stacks) > 1 and n % len(stacks) == 0:
        shared = joined(outermost(stack, way, n // len(stacks)) for stack in stacks)
        yield 0.1 + 0.3 * (is_each or not amount.noun), shared


def _counted_along(amount: Term, statement: Statement, sheet: Sheet) -> Iterator[Choice]:
    """Yield "three from the left of the top row" as "the left three of the top row"."""
    levels = [pick for pick in picks_of(statement) if Y in axes_of(pick, sheet)]
    is_a_row = any(pick.noun in ("row", "layer", "edge") or pick.prep == "of" for pick in levels)
    extra = 0.0 if is_a_row else 0.25 if levels or amount.noun == "those" else 0.5
    for at, pick in enumerate(terms := statement.terms):
        is_loose = not pick.n and not pick.indices and pick.noun in ("", "side", "edge", "cube")
        if not is_loose or not (pick.at("left", "right", "middle", "end") or pick.noun == "side"):
            continue
        spots = tuple(spot for spot in pick.spots if spot != "each")
        counted = pick._replace(n=amount.n, spots=spots, noun="")
        if (pick.plural and not pick.at("middle")) or {"left", "right"} <= set(spots) or not spots:
            counted = counted._replace(n=2 * amount.n, spots=("end",), plural=True)
        whole = Statement((*terms[:at], counted, *terms[at + 1 :]))
        for cost, region in regions_of(whole, sheet.cubes, sheet)[:2]:
            yield cost + extra, region if levels else _tops(region)
