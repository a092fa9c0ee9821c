"""Reads what is cut away from a block, what is kept of it, and what is put back."""

from collections.abc import Iterator
from dataclasses import replace

from brickparty3d.bricks.cubes import GRID
from brickparty3d.bricks.support import Support
from brickparty3d.listener.grids.bites import doomed_by
from brickparty3d.listener.grids.ellipsis import completed
from brickparty3d.listener.grids.narrowing import main_axis
from brickparty3d.listener.grids.picking import axes_of, picked
from brickparty3d.listener.grids.placing import picks_of
from brickparty3d.listener.grids.regions import AMOUNTS, CUTTING, SPARING
from brickparty3d.listener.grids.sheet import Method, Result, Sheet, Statement, spots_of
from brickparty3d.listener.grids.terms import Kind, Term
from brickparty3d.listener.ways import (
    Group,
    X,
    Y,
    Z,
    reflected,
)


def cut(statement: Statement, sheet: Sheet, budget: float) -> Iterator[Result]:
    """Yield the likely results of a statement that carves."""
    if not sheet.cubes:
        return
    if gap := statement.first(Kind.GAP):
        hole = [
            Term(Kind.WORD, "hole", link=gap.link),
            *[Term(Kind.SIZE, "wide", gap.n)] * (gap.n > 1),
        ]
        if (
            statement.says("remove")
            or statement.of(Kind.SIZE, Kind.DIMS)
            or (sheet.block and len(statement.of(Kind.GAP, Kind.NUMBER)) == 1)
        ):
            statement = Statement(
                tuple(new for t in statement.terms for new in (hole if t is gap else [t]))
            )
    if statement.says("thin") and statement.says("hole"):
        statement = Statement(
            tuple(Term(Kind.SIZE, "deep", 1) if t.says("thin") else t for t in statement.terms)
        )
    if (
        any(t.kind is Kind.GROUP and t.noun in ("layer", "row") for t in sheet.last)
        and statement.of(Kind.NUMBER)
        and not statement.says("remove")
    ):
        statement = Statement(
            tuple(
                t._replace(kind=Kind.GROUP, noun="layer")
                if t.kind is Kind.NUMBER and not t.noun
                else t
                for t in statement.terms
            )
        )
    if statement.says("add", "ontop") and not statement.says("remove"):
        yield from _added(statement, sheet)
        return
    if (
        sheet.method is Method.LAYERS
        and not sheet.block
        and statement.says("remove", "except")
        and not statement.split("remove", "except")[0].has_content
    ):
        # What is taken away with no row named comes out of the latest layer.
        picks = picks_of(statement)
        for cost, doomed in (
            picked(picks, sheet.focus, sheet)
            if picks
            and not statement.of(*AMOUNTS)
            and not any(Y in axes_of(p, sheet) for p in picks)
            else ()
        ):
            yield cost - 0.05, replace(sheet, cubes=sheet.cubes - doomed)
    is_said = statement.says(*CUTTING)
    if statement.says(*SPARING) and not is_said and sheet.block:
        yield from _kept(statement, sheet)
        return
    if is_said:
        cost = 0.0
    elif sheet.method is Method.CUTS and not statement.says("full"):
        cost = 0.1 + 0.5 * (
            statement.says("is")
            and not statement.says("same")
            and not statement.of(Kind.UNTIL, Kind.CHANGE)
        )
    elif sheet.block and (
        statement.of(Kind.UNTIL, Kind.CHANGE) or any(t.prep == "from" for t in statement.terms)
    ):
        cost = 0.4
    else:
        return
    cost += 0.3 * (len([t for t in statement.terms if t.says("remove")]) > 1)
    for more, whole in completed(statement, sheet, is_said):
        for extra, doomed in doomed_by(whole, sheet) if cost + more < budget else ():
            yield from (
                (cost + more + extra + c, after) for c, after in _without(doomed, whole, sheet)
            )
    if statement.says("same") and any(p.at("other", "opposite") for p in statement.of(Kind.PICK)):
        for more, axis, span in ((0.0, X, sheet.xs), (0.2, Z, sheet.zs)):
            doomed = reflected(sheet.focus, axis, span[0] + span[-1])
            yield from ((more + c - 0.1, after) for c, after in _without(doomed, statement, sheet))


def _without(doomed: Group, statement: Statement, sheet: Sheet) -> Iterator[Result]:
    doomed &= sheet.cubes
    if not doomed or doomed == sheet.cubes:
        return
    options = [(0.0, doomed)]
    if sheet.support is Support.BRIX:
        lowest = {(x, z): y for x, y, z in sorted(doomed, reverse=True)}
        over = frozenset(c for c in sheet.cubes if c[Y] >= lowest.get((c[X], c[Z]), GRID + 1))
        options += [(0.6, over)] * (over != doomed and over != sheet.cubes)
    levels = tuple(sorted({cube[Y] for cube in doomed}))
    is_by_rows = any(
        p.noun in ("row", "layer") and main_axis(p, sheet) == Y for p in statement.of(Kind.PICK)
    )
    is_from_top = (
        any(p.at("top") or p.origin == "top" for p in statement.of(Kind.PICK))
        and levels[0] > sheet.ys.start
    )
    rise = (
        -1
        if is_by_rows
        and is_from_top
        and sheet.method is not Method.CUTS
        and "upwards" not in sheet.hints
        else sheet.rise
    )
    is_tied = (
        sheet.method is Method.CUTS
        and any(t.link == "and" for t in statement.terms if t.kind is not Kind.WORD)
        and not any(p.at("them", "next") for p in picks_of(statement))
        and len(sheet.zs) > 1
    )
    rows = tuple(sorted({cube[Z] for cube in doomed}))
    step = (
        sheet.step
        if len(rows) == len(sheet.zs) or sheet.rows
        else -1
        if rows[-1] == sheet.zs[-1]
        else 1
    )
    for cost, cubes in options:
        yield (
            cost,
            replace(
                sheet,
                cubes=sheet.cubes - cubes,
                block=sheet.block or sheet.cubes,
                is_a_sketch=False,
                method=Method.CUTS if sheet.block else sheet.method,
                focus=cubes | sheet.focus if is_tied else cubes,
                levels=levels if sheet.block else sheet.levels,
                rise=rise if sheet.block else sheet.rise,
                rows=rows,
                step=step,
                told=sheet.told | spots_of(cubes),
                last=statement.terms,
                signs=sheet.signs + (2 if sheet.block else 0.5),
            ),
        )


def _kept(statement: Statement, sheet: Sheet) -> Iterator[Result]:
    """Yield "in the top row keep only the ends", and "the first column stays as it is"."""
    before, after = statement.split(*SPARING)
    amounts = [term for term in statement.of(*AMOUNTS) if term.n]
    if (
        len(amounts) == 1
        and picks_of(statement)
        and not any(main_axis(p, sheet) == Y for p in picks_of(statement))
    ):
        goal = Statement(
            (Term(Kind.WORD, "remove"), *picks_of(statement), Term(Kind.UNTIL, n=amounts[0].n))
        )
        for cost, doomed in doomed_by(goal, sheet):
            yield from (
                (cost + more + 0.1, result) for more, result in _without(doomed, goal, sheet)
            )
    picks = picks_of(statement)
    scopes = (
        picks_of(before)
        if picks_of(before) and (picks_of(after) or amounts)
        else [p for p in picks if p.prep in ("in", "of", "from", "on") and main_axis(p, sheet) != X]
    )
    others = [p for p in picks if p not in scopes]
    if amounts and others and not others[0].n:
        others[0] = others[0]._replace(
            n=amounts[0].n * (2 if others[0].plural and not others[0].at("middle") else 1)
        )
    if scopes and others and not statement.says("untouched"):
        for cost, scope in picked(scopes, sheet.cubes, sheet)[:2]:
            for more, kept in picked(others, scope, sheet)[:2]:
                goal = Statement((*scopes, Term(Kind.WORD, "remove")))
                yield from (
                    (cost + more + c, result) for c, result in _without(scope - kept, goal, sheet)
                )
    if not statement.says("only") or statement.says("untouched"):
        for cost, kept in picked(picks, sheet.cubes, sheet)[:1] if picks else [(0.0, frozenset())]:
            is_true = all(sheet.heights[s] == t.n for t in amounts for s in spots_of(kept))
            yield (
                cost + 0.1 + 0.9 * (not is_true),
                replace(sheet, told=sheet.told | spots_of(kept), focus=kept or sheet.focus),
            )


def _added(statement: Statement, sheet: Sheet) -> Iterator[Result]:
    """Yield cubes put on top of named stacks, as in "add one on each corner"."""
    amounts = statement.of(*AMOUNTS)
    picks = [p for p in picks_of(statement) if p.spots != ("top",)]
    if len(amounts) != 1 or not picks or sheet.method is Method.LAYERS:
        return
    amount = amounts[0]
    for cost, region in picked(picks, sheet.cubes, sheet)[:2]:
        spots, n = spots_of(region), amount.amount or amount.n
        is_spread = (
            n == len(spots)
            and amount.noun not in ("stack", "layer", "high")
            and not statement.says("each")
        )
        if amount.noun != "row" or is_spread:
            after = sheet.with_heights(
                {s: min(GRID + 1, sheet.heights[s] + (1 if is_spread else n)) for s in spots}
            )
            yield (
                cost + 0.2,
                replace(
                    after,
                    cubes=sheet.cubes
                    | {
                        c for c in after.cubes if c[Y] - sheet.ys.start >= sheet.heights[c[X], c[Z]]
                    },
                    is_a_sketch=False,
                ),
            )
