"""Finds the cubes that a cut takes: a whole region, an amount off it, or all but some."""

from collections.abc import Iterator

from brickparty3d.listener.grids.narrowing import Choice, main_axis
from brickparty3d.listener.grids.picking import axes_of, is_vacuous, picked
from brickparty3d.listener.grids.placing import picks_of
from brickparty3d.listener.grids.regions import AMOUNTS, SPARING, holes, regions_of
from brickparty3d.listener.grids.sheet import Sheet, Statement, spots_of
from brickparty3d.listener.grids.terms import Kind, Term
from brickparty3d.listener.ways import (
    UP,
    Group,
    X,
    Y,
    Z,
    columns,
    joined,
    outermost,
    sliced,
)


def doomed_by(statement: Statement, sheet: Sheet) -> Iterator[Choice]:
    statement, excepted = statement.split("except")
    head, tail = statement.split("remove")
    if not excepted.terms and tail.says(*SPARING):
        tail, excepted = tail.split(*SPARING)
        statement = Statement(head.terms + tail.terms)
    for cost, doomed in _taken(statement, sheet):
        if not doomed:
            continue
        if not picks_of(excepted):
            if number := excepted.first(Kind.NUMBER):
                doomed = frozenset(c for c in doomed if c[Y] >= sheet.ys.start + number.n)
            yield cost, doomed
            continue
        if excepted.of(Kind.DIMS, Kind.SIZE):
            for more, kept in holes(excepted, sheet):
                yield (
                    cost + more,
                    frozenset(c for c in doomed if (c[X], c[Z]) not in spots_of(kept)),
                )
            continue
        spared = [
            p._replace(plural=True) if p.spots == ("corner",) else p for p in picks_of(excepted)
        ]
        if (
            statement.terms
            and (final := statement.terms[-1]).noun in ("row", "layer")
            and final.at("each")
        ):
            spared = [p._replace(noun=p.noun or final.noun) for p in spared]
        if any(p.at("alternate") for p in picks_of(statement)):
            spared = [
                p._replace(spots=("end",), plural=True) if p.at("corner") else p for p in spared
            ]
            for _, kept in picked(spared, sheet.cubes, sheet)[:1]:
                yield cost + 1.0 * (not kept.isdisjoint(doomed)), doomed - kept
            continue
        for extra, within in ((0.0, doomed), (0.05, sheet.cubes)):
            for more, kept in picked(spared, within, sheet)[:2]:
                yield (
                    cost
                    + extra
                    + more
                    + 0.4 * (within is doomed and _names_the_whole(spared, doomed, sheet)),
                    doomed - kept,
                )


def _names_the_whole(spared: list[Term], doomed: Group, sheet: Sheet) -> bool:
    """Return whether what is spared lies outside the cut, as in "but leave the bottom row"."""
    found = picked(spared, sheet.cubes, sheet)
    return bool(found) and found[0][1].isdisjoint(doomed)


def _taken(statement: Statement, sheet: Sheet) -> Iterator[Choice]:
    amounts = [t for t in statement.of(*AMOUNTS) if t.kind is not Kind.GROUP or t.n or t.amount]
    those = [
        p
        for p in statement.of(Kind.PICK)
        if p.n and is_vacuous(p) and p.noun in ("", "cube") and not p.at("each")
    ]
    amounts += [Term(Kind.NUMBER, "those", p.n) for p in those if not amounts]
    picks = picks_of(statement)
    if sum(
        p.noun in ("row", "layer") and p.link not in ("and", ",") and main_axis(p, sheet) == Y
        for p in picks[1:]
    ) and any(p.noun in ("row", "layer") and main_axis(p, sheet) == Y for p in picks[:1]):
        return
    if statement.says("backwards", "frontwards") and sheet.is_deep:
        statement = Statement(
            tuple(
                t._replace(noun="slice")
                if t.kind is Kind.PICK and t.at("middle") and t.noun != "layer" and not t.at("top")
                else t
                for t in statement.terms
            )
        )
        statement = Statement(
            tuple(
                t._replace(n=0) if t.noun == "slice" and t.n == len(sheet.zs) else t
                for t in statement.terms
            )
        )
    sized = [t for t in amounts if t.kind in (Kind.SIZE, Kind.DIMS)]
    is_a_goal = len(sized) == 1 and sized[0].noun == "high" and not statement.says("hole")
    if sized and not is_a_goal:
        yield from holes(statement, sheet)
        return
    regions = regions_of(statement, sheet.cubes, sheet)
    if any(t.more for t in amounts) and sheet.is_deep and picks:
        # "One more" comes off what has been cut already.
        cut_before = frozenset(c for c in sheet.cubes if (c[X], c[Z]) in sheet.told)
        regions += [
            (cost + 0.1, region) for cost, region in regions_of(statement, cut_before, sheet)[:1]
        ]
    for cost, region in regions:
        if (
            statement.says("through", "grounded", "total")
            or (statement.says("downwards", "upwards") and not amounts)
        ) and not any(t.kind is not Kind.NUMBER for t in amounts):
            spots = spots_of(region)
            is_across = statement.says("backwards", "frontwards", "rightwards") or any(
                p.noun in ("row", "layer") and p.at("top") for p in picks
            )
            yield (
                cost + 0.5 * (is_across or bool(amounts)) - 0.1,
                frozenset(c for c in sheet.cubes if (c[X], c[Z]) in spots),
            )
        if statement.says("halved"):
            yield cost, joined(outermost(stack, UP, len(stack) // 2) for stack in columns(region))
        elif not amounts:
            yield from ((cost + more, group) for more, group in _whole(region, picks, sheet))
        elif len(amounts) == 1:
            yield from (
                (cost + more, group)
                for more, group in _bitten(amounts[0], region, statement, sheet)
            )
        elif all(t.kind is Kind.NUMBER for t in amounts) and len(
            stacks := _stacks(region, sheet, len(amounts))
        ) == len(amounts):
            is_mixed = (
                any(
                    t.kind is Kind.PICK and not is_vacuous(t)
                    for t in statement.terms[
                        statement.terms.index(amounts[0]) : statement.terms.index(amounts[-1])
                    ]
                )
                if amounts[0] in statement.terms
                else True
            )
            is_mixed |= any(p.noun in ("row", "layer") and main_axis(p, sheet) == Y for p in picks)
            yield (
                cost - 0.3 + 1.0 * is_mixed,
                joined(outermost(stack, UP, t.n) for stack, t in zip(stacks, amounts, strict=True)),
            )
        elif len(amounts) == 2:
            for amount, total in (amounts, amounts[::-1]):
                for more, group in _bitten(amount, region, statement, sheet):
                    if total.kind is Kind.NUMBER and len(group) == total.n:
                        yield cost + more + 0.1, group
    numbers = [t.n for t in amounts if t.kind is Kind.NUMBER and not t.noun]
    if (
        len(numbers) == len(amounts) > 1
        and numbers == sorted(set(numbers))
        and picks
        and all(p.noun in ("row", "layer") for p in picks)
    ):
        numbered = Statement(
            (*picks, Term(Kind.WORD, "remove"), Term(Kind.PICK, "spot", indices=tuple(numbers)))
        )
        yield from (
            (cost + 0.1, region) for cost, region in regions_of(numbered, sheet.cubes, sheet)
        )
    if len(amounts) == 1 and amounts[0].kind is Kind.NUMBER:
        yield from _counted_along(amounts[0], statement, sheet)
    if (
        len(amounts) > 2
        and all(t.kind is Kind.NUMBER for t in amounts)
        and all(
            p.prep in ("from", "of")
            and not (p.n or p.indices or p.noun == "row" or p.at("middle", "last", "next"))
            for p in picks
        )
    ):
        stacks = _stacks(sheet.cubes, sheet, len(amounts))[
            :: -1 if statement.says("leftwards") or any(p.at("right") for p in picks) else 1
        ]
        yield (
            0.3 * (len(stacks) != len(amounts)) + 1.0 * (len(stacks) < len(amounts)),
            joined(outermost(s, UP, t.n) for s, t in zip(stacks, amounts, strict=False)),
        )


def _stacks(region: Group, sheet: Sheet, count: int) -> list[Group]:
    """Split a region into its stacks, or into its slices if that gives the count."""
    spots = spots_of(region)
    stacks = columns(c for c in sheet.cubes if (c[X], c[Z]) in spots)
    xs = sorted({x for x, _ in spots})
    return stacks if len(stacks) == count else [sliced(joined(stacks), X, [x]) for x in xs]


def _whole(region: Group, picks: list[Term], sheet: Sheet) -> Iterator[Choice]:
    """Yield a region as it is, and only its top if single cubes were named."""
    tops = joined(outermost(stack, UP) for stack in columns(region))
    is_cubes = any(p.noun == "cube" or (p.at("corner") and not p.noun) for p in picks) and not any(
        Y in axes_of(p, sheet) for p in picks
    )
    if tops != region and is_cubes:
        count = next((p.n for p in picks if p.noun == "cube"), 0)
        is_top = count == len(tops) or (not count and not any(p.plural for p in picks))
        yield 0.0 if is_top else 0.3, tops
        yield 0.3 if is_top else 0.0, region
    else:
        yield 0, region


def _bitten(amount: Term, region: Group, statement: Statement, sheet: Sheet) -> Iterator[Choice]:
    """Yield an amount taken from the top of a region, or the region cut down to a height."""
    spots = spots_of(region)
    stacks = columns(c for c in sheet.cubes if (c[X], c[Z]) in spots)
    n = abs(amount.n)
    picks = picks_of(statement)
    if (
        amount.kind is Kind.UNTIL
        and picks
        and not sheet.is_deep
        and all(p.noun == "row" for p in picks)
    ):
        spare = max(0, len(sheet.xs) - n)
        yield 0.3 * (spare % 2), region - sliced(region, X, sheet.xs[spare // 2 :][:n])
        return
    if amount.kind is Kind.UNTIL or amount.kind is Kind.SIZE:
        yield (
            0.2 * (amount.kind is Kind.SIZE),
            frozenset(c for c in joined(stacks) if c[Y] >= sheet.ys.start + n),
        )
        if amount.kind is Kind.UNTIL:
            return
    if amount.kind is Kind.GROUP and amount.noun in ("stack", "thing") and amount.amount is None:
        yield 0.6 * (len(stacks) != n), region
        return
    if amount.kind is Kind.GROUP and amount.amount and amount.noun == "row":
        yield 0.8 * (len(region) != n * amount.amount), region
        return
    n = amount.amount or n
    is_a_level = any(p.noun in ("row", "layer") and main_axis(p, sheet) == Y for p in picks)
    is_counted = amount.kind is Kind.NUMBER
    if is_counted and len(region) == n:
        yield (0.3 if n > 1 and any(p.at("each") or p.plural for p in picks) else -0.05), region
    if (
        is_counted
        and picks
        and all(p.noun == "row" for p in picks)
        and not sheet.is_deep
        and (len(sheet.xs) - n) % 2 == 0
    ):
        yield 0.3, sliced(region, X, sheet.xs[max(0, len(sheet.xs) - n) // 2 :][:n])
    from_below = any(p.at("bottom") and p.noun not in ("row", "layer") for p in picks)
    way = (0, -1, 0) if from_below else UP
    is_each = statement.says("each") or any(
        p.plural or len(p.indices) > 1 or p.link == "and" for p in statement.of(Kind.PICK)
    )
    cost = (
        0.0
        if not is_counted or is_each or len(stacks) == 1 or n == 1 or amount.prep == "by"
        else 0.2
    )
    cost += (
        0.7 * (is_a_level and is_counted and n > 1)
        + 0.6 * any(len(stack) < n for stack in stacks)
        + 0.2 * any(len(stack) == n for stack in stacks)
    )
    cost += 0.5 * (amount.noun == "those") + 0.3 * (amount.kind is Kind.SIZE)
    yield (
        cost,
        region if is_a_level and n == 1 else joined(outermost(stack, way, n) for stack in stacks),
    )
    if is_counted and len(stacks) > 1 and n % len(stacks) == 0:
        yield (
            0.1 + 0.3 * (is_each or not amount.noun),
            joined(outermost(stack, way, n // len(stacks)) for stack in stacks),
        )


def _counted_along(amount: Term, statement: Statement, sheet: Sheet) -> Iterator[Choice]:
    """Yield "three from the left of the top row" as "the left three of the top row"."""
    for pick in statement.of(Kind.PICK):
        is_loose = not pick.n and not pick.indices and pick.noun in ("", "side", "edge", "cube")
        if (is_loose and pick.at("left", "right", "middle", "end")) or (
            is_loose and pick.noun == "side"
        ):
            is_paired = pick.plural and not pick.at("middle")
            counted = pick._replace(
                n=amount.n * (1 + is_paired),
                spots=tuple(s for s in pick.spots if s != "each") or ("end",),
                noun="",
            )
            if pick.at("left") and pick.at("right"):
                counted = counted._replace(n=amount.n * 2, spots=("end",), plural=True)
            whole = Statement(tuple(counted if t is pick else t for t in statement.terms))
            has_a_level = any(Y in axes_of(p, sheet) for p in picks_of(statement))
            is_a_row = any(
                p.noun in ("row", "layer", "edge") and Y in axes_of(p, sheet)
                for p in picks_of(statement)
            )
            for cost, region in regions_of(whole, sheet.cubes, sheet)[:2]:
                tops = (
                    region
                    if has_a_level
                    else joined(outermost(stack, UP) for stack in columns(region))
                )
                yield (
                    cost
                    + (0.0 if is_a_row else 0.25 if has_a_level or amount.noun == "those" else 0.5),
                    tops,
                )
