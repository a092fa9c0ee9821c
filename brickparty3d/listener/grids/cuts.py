"""Reads what is cut away from a block, what is kept of it, and what is put back."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from brickparty3d.bricks.cubes import GRID
from brickparty3d.bricks.support import Support
from brickparty3d.listener.grids.bites import doomed_by
from brickparty3d.listener.grids.ellipsis import REMOVE, completed, with_nouns
from brickparty3d.listener.grids.narrowing import main_axis
from brickparty3d.listener.grids.picking import axes_of, is_a_level, picked
from brickparty3d.listener.grids.placing import picks_of
from brickparty3d.listener.grids.regions import AMOUNTS, CUTTING, SPARING
from brickparty3d.listener.grids.sheet import (
    Method,
    Result,
    Sheet,
    Statement,
    cheapest,
    dearer,
    spots_of,
    standing_on,
)
from brickparty3d.listener.grids.terms import Kind, Term
from brickparty3d.listener.ways import Group, X, Y, Z, reflected, sliced


def cut(statement: Statement, sheet: Sheet, budget: float) -> Iterator[Result]:
    """Yield the likely results of a statement that carves."""
    if not sheet.cubes or statement.says("mirror"):
        return
    statement = _as_a_cut(statement, sheet)
    if not statement.terms:
        return
    is_said = statement.says(*CUTTING)
    is_added = any(t.more for t in statement.of(Kind.NUMBER)) and sheet.method is Method.STACKS
    is_added &= any(pick.prep == "on" for pick in statement.of(Kind.PICK))
    if (is_added or statement.says("add", "ontop")) and not statement.says("remove"):
        yield from _added(statement, sheet)
        return
    if sheet.method is Method.LAYERS and not is_said:
        yield from _added(statement, sheet)
    if statement.says(*SPARING) and not is_said and sheet.block:
        yield from _kept(statement, sheet)
        return
    if sheet.method is Method.LAYERS and not sheet.block:
        yield from _out_of_the_layer(statement, sheet)
    if is_said and _only_announces(statement, sheet):
        yield -0.05, sheet
    is_retold = statement.says("fix") or (statement.says("only") and statement.of(Kind.NUMBER))
    if (
        is_retold
        and sheet.method is Method.CUTS
        and is_said
        and _names_cut_stacks(statement, sheet)
    ):
        # A cut that is told again replaces what was cut from those stacks.
        _, named = cheapest(picked(picks_of(statement), sheet.block, sheet), Group())
        sheet = replace(sheet, cubes=sheet.cubes | standing_on(spots_of(named), sheet.block))
    cost = 0.0 if is_said else _cost_of_no_verb(statement, sheet)
    # It is more often a wall that is carved than a flat sheet.
    is_by_levels = statement.at("top", "bottom") or any(
        t.indices and t.noun == "row" for t in statement.terms
    )
    cost += 0.3 * (len(sheet.ys) == 1 and sheet.is_a_sketch and is_by_levels)
    cost += 0.3 * (sum(term.says("remove") for term in statement.terms) > 1)
    for more, whole in completed(statement, sheet, is_said) if cost < budget else ():
        for extra, doomed in doomed_by(whole, sheet) if cost + more < budget else ():
            yield from dearer(cost + more + extra, _without(doomed, whole, sheet))
    if sheet.method is Method.CUTS and statement.says("same") and statement.at("other", "opposite"):
        for more, axis, span in ((-0.1, X, sheet.xs), (0.1, Z, sheet.zs)):
            doomed = reflected(sheet.focus, axis, span[0] + span[-1])
            yield from dearer(more, _without(doomed, statement, sheet))


def _only_announces(statement: Statement, sheet: Sheet) -> bool:
    """Return whether a statement says where the cuts will be, as "we carve the top" does."""
    places = [term for term in statement.terms if term.kind is not Kind.WORD]
    are_vague = all(
        not (term.n or term.indices) and (term.spots == ("top",) or not set(term.spots) - {"each"})
        for term in places
    )
    is_an_object = any(t.noun and t.kind is Kind.PICK and not (t.prep and t.plural) for t in places)
    return sheet.is_a_sketch and are_vague and not is_an_object and not statement.says("except")


def _names_cut_stacks(statement: Statement, sheet: Sheet) -> bool:
    picks = picks_of(statement)
    return statement.says("fix") or (len(picks) == 1 and picks[0].noun == "stack")


def _as_a_cut(statement: Statement, sheet: Sheet) -> Statement:
    """Give a statement's words the meanings that they have in carving."""
    gap, numbers = statement.first(Kind.GAP), statement.of(Kind.NUMBER)
    if len(numbers) > 1:
        statement = statement.changed(lambda t: Term(Kind.NUMBER) if t.kind is Kind.GAP else t)
    elif gap and (
        statement.says("remove")
        or statement.of(Kind.SIZE, Kind.DIMS)
        or (sheet.block and not numbers)
    ):
        wide = Term(Kind.SIZE, "wide", gap.n) if gap.n > 1 else Term(Kind.WORD, "hole")
        statement = statement.changed(lambda term: wide if term is gap else term).plus("hole")
    if statement.says("remove") and not statement.at("top"):
        statement = statement.changed(
            lambda t: Term(Kind.PICK, spots=("top",)) if t.says("ontop") else t
        )
    kept = Statement(sheet.last).says("keep") and not statement.says(*CUTTING, *SPARING)
    if kept and len(picks := with_nouns(statement, sheet).of(Kind.PICK)) > 1:
        statement = Statement(
            (picks[0], Term(Kind.WORD, "keep"), Term(Kind.WORD, "only"), *picks[1:])
        )
    are_rows = all(pick.noun == "row" for pick in picks_of(statement))
    if sheet.align and numbers and are_rows and not sheet.is_deep:
        statement = Statement((*statement.terms, *sheet.align))
    if inset := statement.first(Kind.INSET):
        statement = statement.without(inset).changed(lambda term: _set_in(term, inset.n))
    if statement.says("hole"):
        statement = statement.changed(lambda t: Term(Kind.SIZE, "deep", 1) if t.says("thin") else t)
    if sheet.block and not statement.says("remove"):
        if not statement.split("except")[0].has_content and statement.says("except"):
            # "A wall with no corners" has them cut off.
            statement = statement.changed(lambda term: REMOVE if term.says("except") else term)
        elif any(term.kind is Kind.GROUP and term.noun in ("layer", "row") for term in sheet.last):
            statement = statement.changed(_as_layers)
    return statement


def _set_in(pick: Term, inset: int) -> Term:
    """Take "one in from each end" as the second and the second last."""
    if pick.prep != "from" or not (
        pick.at("left", "right", "end", "corner") or pick.noun == "side"
    ):
        return pick
    sides = [sign for sign, side in ((1, "left"), (-1, "right")) if pick.at(side)] or [1, -1]
    return Term(
        Kind.PICK, "stack", indices=tuple(sign * (inset + 1) for sign in sides), prep="from"
    )


def _as_layers(term: Term) -> Term:
    is_bare = term.kind is Kind.NUMBER and not term.noun
    return term._replace(kind=Kind.GROUP, noun="layer") if is_bare else term


def _cost_of_no_verb(statement: Statement, sheet: Sheet) -> float:
    is_lowered = bool(statement.of(Kind.UNTIL, Kind.CHANGE))
    if statement.terms[-1].says("is"):
        return float("inf")  # It names a part, as "the sides become the banisters" does.
    if sheet.method is Method.CUTS and not statement.says("full"):
        return 0.1 + 0.5 * (statement.says("is") and not statement.says("same") and not is_lowered)
    if sheet.block and (is_lowered or any(term.prep == "from" for term in statement.terms)):
        return 0.4
    return float("inf")


def _out_of_the_layer(statement: Statement, sheet: Sheet) -> Iterator[Result]:
    """Yield "take out the middle one", just after a layer, as a gap in that layer."""
    head, tail = statement.split("remove", "except")
    picks = picks_of(tail)
    if head.has_content or tail.of(*AMOUNTS) or any(Y in axes_of(pick, sheet) for pick in picks):
        return
    frame = frozenset(product(sheet.xs, sheet.levels, sheet.zs))
    for cost, named in picked(picks, frame, sheet)[:1] if picks else ():
        if named.isdisjoint(sheet.cubes):
            yield cost - 0.1, sheet  # "And skip the last" tells of a gap that is there already.
    for cost, doomed in picked(picks, sheet.focus, sheet) if picks else ():
        yield cost - 0.05, replace(sheet, cubes=sheet.cubes - doomed)


def _without(doomed: Group, statement: Statement, sheet: Sheet) -> Iterator[Result]:
    doomed &= sheet.cubes
    if not doomed or doomed == sheet.cubes:
        return
    yield 0, _carved(doomed, statement, sheet)
    floor = sliced(doomed, Y, sheet.ys[:1])
    spared = doomed - standing_on(spots_of(floor), doomed)
    if floor and spared and statement.at("top") and not statement.says("through") and sheet.is_deep:
        # A stack that is cut down to one cube has no top left to lose.
        yield -0.05, _carved(spared, statement, sheet)
    if sheet.support is Support.BRIX:
        # What stood on a hole may have been meant to go as well.
        lowest = {(x, z): y for x, y, z in sorted(doomed, reverse=True)}
        over = frozenset(c for c in sheet.cubes if c[Y] >= lowest.get((c[X], c[Z]), c[Y] + 1))
        if over not in (doomed, sheet.cubes):
            yield 0.6, _carved(over, statement, sheet)


def _carved(doomed: Group, statement: Statement, sheet: Sheet) -> Sheet:
    """Return the sheet without some cubes, and with what "the next row" and "those" now mean."""
    levels, rows = (tuple(sorted({cube[axis] for cube in doomed})) for axis in (Y, Z))
    picks, rise, step, focus = picks_of(statement), sheet.rise, sheet.step, doomed
    is_from_top = any(is_a_level(p, sheet) and (p.at("top") or p.origin == "top") for p in picks)
    if sheet.method is not Method.CUTS and is_from_top and levels[0] > sheet.ys.start:
        rise = rise if "upwards" in sheet.hints else -1
    if not sheet.rows and len(rows) < len(sheet.zs):
        step = -1 if rows[-1] == sheet.zs[-1] else 1
    is_tied = any(term.link == "and" for term in statement.terms if term.kind is not Kind.WORD)
    if (
        sheet.method is Method.CUTS
        and sheet.is_deep
        and is_tied
        and not statement.at("them", "next")
    ):
        focus |= sheet.focus
    if sheet.block:
        sheet = replace(
            sheet, method=Method.CUTS, levels=levels, rise=rise, signs=sheet.signs + 1.5
        )
    return replace(
        sheet,
        cubes=sheet.cubes - doomed,
        block=sheet.block or sheet.cubes,
        is_a_sketch=False,
        focus=focus,
        rows=rows,
        step=step,
        told=sheet.told | spots_of(doomed),
        last=statement.terms,
        signs=sheet.signs + 0.5,
    )


def _kept(statement: Statement, sheet: Sheet) -> Iterator[Result]:
    """Yield "leave two in the middle column", and "the first column stays as it is"."""
    amounts = [term for term in statement.of(*AMOUNTS) if term.n]
    picks = picks_of(statement)
    if len(amounts) == 1 and picks and not any(main_axis(pick, sheet) == Y for pick in picks):
        goal = Statement((REMOVE, *picks, Term(Kind.UNTIL, n=amounts[0].n)))
        for cost, doomed in doomed_by(goal, sheet):
            yield from dearer(cost + 0.1, _without(doomed, goal, sheet))
    if not statement.says("untouched"):
        yield from _kept_alone(statement, amounts, sheet)
    if statement.says("untouched") or not statement.says("only"):
        for cost, kept in picked(picks, sheet.cubes, sheet)[:1] if picks else [(0.0, Group())]:
            spots = spots_of(kept)
            is_false = any(sheet.heights[spot] != term.n for term in amounts for spot in spots)
            is_whole = not amounts and all(main_axis(pick, sheet) == X for pick in picks)
            is_false |= is_whole and not spots.isdisjoint(spots_of(sheet.block - sheet.cubes))
            after = replace(sheet, told=sheet.told | spots, focus=kept or sheet.focus)
            yield cost + 0.1 + 0.9 * is_false, after


def _kept_alone(statement: Statement, amounts: list[Term], sheet: Sheet) -> Iterator[Result]:
    """Yield "in the top row keep only the ends", which takes the rest of that row away."""
    before, after = map(picks_of, statement.split(*SPARING))
    picks = picks_of(statement)
    scopes = [p for p in picks if p.prep in ("in", "of", "from", "on") and main_axis(p, sheet) != X]
    scopes = before if before and (after or amounts) else scopes
    scopes = scopes or [pick for pick in picks[:1] if pick.prep == "in" and len(picks) > 1]
    others = [pick for pick in picks if pick not in scopes]
    if not others or not (scopes or statement.says("only")):
        return
    if amounts and not others[0].n:
        is_paired = others[0].plural and not others[0].at("middle")
        others[0] = others[0]._replace(n=amounts[0].n * (1 + is_paired))
    for cost, scope in picked(scopes, sheet.cubes, sheet)[:2] if scopes else [(0.2, sheet.cubes)]:
        for more, kept in picked(others, scope, sheet)[:2]:
            yield from dearer(
                cost + more, _without(scope - kept, Statement(tuple(scopes)).plus("keep"), sheet)
            )


def _added(statement: Statement, sheet: Sheet) -> Iterator[Result]:
    """Yield cubes put on top of named stacks, as in "add one on each corner"."""
    amounts = statement.of(*AMOUNTS)
    picks = [pick for pick in picks_of(statement) if pick.spots != ("top",)]
    if len(amounts) != 1 or not picks or not (amounts[0].amount or amounts[0].n):
        return
    n, noun = amounts[0].amount or amounts[0].n, amounts[0].noun
    for cost, region in picked(picks, sheet.cubes, sheet)[:2]:
        spots = spots_of(region)
        if sheet.method is Method.LAYERS:
            # Among layers, several cubes that go on one place are a stack.
            is_a_stack = len(spots) == 1 < n and noun in ("", "cube", "stack")
            is_a_stack &= not statement.says("start")
            is_a_stack &= statement.says("stacked") or not (statement.at("middle") and n % 2)
            is_told = noun == "stack" and statement.says("add")
            if not is_told and (
                not is_a_stack
                or any(pick.noun in ("row", "layer") or pick.at("left", "right") for pick in picks)
            ):
                continue
            cost += 0.25 * (not is_told and not statement.says("stacked"))
        is_spread = (
            n == len(spots)
            and noun not in ("stack", "layer", "high")
            and not statement.says("each")
        )
        if is_spread or noun != "row":
            more = range(sheet.ys.start, sheet.ys.start + (1 if is_spread else min(n, GRID)))
            new = frozenset((x, sheet.heights[x, z] + y, z) for x, z in spots for y in more)
            yield (
                cost + 0.2 * (not amounts[0].more),
                replace(sheet, cubes=sheet.cubes | new, focus=new, is_a_sketch=False),
            )
