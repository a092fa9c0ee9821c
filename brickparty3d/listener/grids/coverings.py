"""Finds the places that a layer covers: like the one below, all but some, or as it is told."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from brickparty3d.bricks.cubes import GRID
from brickparty3d.listener.grids.levels import levels_named, may_be_a_level
from brickparty3d.listener.grids.patterns import pattern_of
from brickparty3d.listener.grids.picking import is_vacuous
from brickparty3d.listener.grids.placing import (
    COUNTS,
    Ground,
    picks_of,
    placed,
)
from brickparty3d.listener.grids.sheet import Sheet, Statement, spots_of
from brickparty3d.listener.grids.terms import Kind, Term

Option = tuple[float, Ground]
COPIES = ("same", "again", "double")


def layer_plans(statement: Statement, levels: tuple[int, ...], sheet: Sheet) -> Iterator[Option]:
    """Yield the places that a whole layer may cover."""
    below = sheet.layer(levels[0] - sheet.rise) or sheet.layer(sheet.ys.stop - 1)
    models = [
        p
        for p in statement.of(Kind.PICK)
        if may_be_a_level(p, sheet)
        and (
            p.noun
            or p.prep == "as"
            or p.at("top", "bottom", "under", "previous")
            or (statement.says("same") and not p.prep and not statement.says("except", "only"))
        )
    ]
    grounds: list[Option] = []
    for model in models:
        if (model.indices or model.at("bottom")) and (
            layer := sheet.layer(levels_named(model, 1, sheet)[0])
        ):
            below = layer
            grounds = [(0.0, layer)]
    if not grounds:
        footprint = spots_of(sheet.cubes)
        frame = frozenset((x, z) for x in sheet.xs for z in sheet.zs or [0])
        outline = footprint if sheet.is_deep and footprint else frame
        is_relative = (
            bool(models or statement.of(Kind.SHIFT, Kind.CHANGE))
            or statement.says("same", "it", "them")
            or any(p.at("them") for p in statement.of(Kind.PICK))
        )
        is_relative |= any(p.n == len(below) and is_vacuous(p) for p in statement.of(Kind.PICK))
        is_relative |= any(t.n < 0 or statement.says("again") for t in statement.of(Kind.INSET))
        grounds = [(0.2 * is_relative, outline)] + [(0.12 * (not is_relative), below)] * (
            bool(below) and below != outline
        )
        grounds = [(0.0, outline)] if len(grounds) == 1 else grounds
        grounds += [(0.25, frame)] * (frame != outline)
        if statement.says("again") and any(t.n == len(outline) for t in statement.of(*COUNTS)):
            grounds[0] = (0.0, outline)
            grounds[1:] = [(cost + 0.1, ground) for cost, ground in grounds[1:]]
    if any(
        t.prep == "of" and (t.says("it", "them") or any(t is p for p in models))
        for t in statement.terms
    ):
        sheet = replace(sheet, hints=sheet.hints | {"relative"})
    stray = sum(0.9 for p in models if not p.prep and not statement.says(*COPIES, "above", "ontop"))
    for cost, spots in contents(statement.without(*models), grounds, below, sheet):
        yield cost + stray, spots


def contents(
    statement: Statement, grounds: list[Option], below: Ground, sheet: Sheet
) -> Iterator[Option]:
    """Yield what a statement covers, less what it then leaves out."""
    statement, excepted = statement.split("except", "remove", "missing")
    if (
        not excepted.terms
        and statement.says("same", "full")
        and statement.of(Kind.GAP)
        and picks_of(statement)
    ):
        gap = statement.of(Kind.GAP)[0]
        at = statement.terms.index(gap)
        statement, excepted = (
            Statement(statement.terms[:at]),
            Statement((gap._replace(kind=Kind.NUMBER), *statement.terms[at + 1 :])),
        )
    if statement.says("between") and picks_of(statement):
        statement = statement.without(*statement.of(Kind.GAP))
    if excepted.has_content and not statement.has_content and not statement.says(*COPIES):
        statement = Statement((*statement.terms, Term(Kind.WORD, "full")))
    if not statement.of(*COUNTS) and not picks_of(statement) and not statement.says(*COPIES):
        statement = Statement(
            tuple(
                Term(Kind.NUMBER, n=t.n)
                if t.kind is Kind.PICK and t.n and t.noun in ("spot", "cube")
                else t
                for t in statement.terms
            )
        )
    for cost, spots in _covered(statement, grounds, below, sheet):
        if not excepted.has_content:
            yield cost, spots
        elif spots:
            own = (
                replace(sheet, hints=sheet.hints | {"plan"})
                if len({z for _, z in spots}) > 1
                else sheet
            )
            holes = list(
                _covered(excepted, [(0, spots), (0.05, _box_round(spots))], frozenset(), own)
            )
            for more, hole in holes or [(0.0 if len(picks_of(excepted)) == 1 else 1, frozenset())]:
                yield cost + more + 0.1 * hole.isdisjoint(spots), spots - hole


def _box_round(spots: Ground) -> Ground:
    xs, zs = ([spot[n] for spot in spots] for n in (0, 1))
    return frozenset(product(range(min(xs), max(xs) + 1), range(min(zs), max(zs) + 1)))


def _covered(
    statement: Statement, grounds: list[Option], below: Ground, sheet: Sheet
) -> Iterator[Option]:
    counts, picks = statement.of(*COUNTS), picks_of(statement)
    change, inset = statement.first(Kind.CHANGE), statement.first(Kind.INSET)
    if statement.says(*COPIES) and below:
        if statement.says("add") and statement.split("add")[1].has_content:
            yield from (
                (c, below | s)
                for c, s in _covered(
                    Statement(statement.split("add")[1].terms[1:]), grounds, below, sheet
                )
            )
            return
        if (
            len(counts) == 1
            and counts[0].n == len(below)
            and not (picks or inset or statement.of(Kind.SHIFT))
        ):
            yield -0.1, below
    if len(counts) == 1 and counts[0].more and not counts[0].noun and not picks and below:
        yield (-0.1 if counts[0].n == 1 else 9), below
    if not counts and (change or inset or statement.of(Kind.SHIFT)):
        yield from resized(statement, below, sheet)
        return
    if not counts and not picks:
        those = next((p.n for p in statement.of(Kind.PICK) if p.n), 0)
        is_full = statement.says("full", "through", "ring", "cross") and not statement.says("same")
        ground = grounds[0][1] if is_full else below
        yield 0.8 * (those not in (0, len(below))), _shaped(statement, ground)
        return
    for cost, ground in grounds:
        for more, plan in pattern_of(statement, ground, sheet):
            spots = frozenset(spot for spot, value in plan.items() if value)
            yield cost + more, spots if picks and not counts else _shaped(statement, spots)
        if statement.says("ring", "cross") and len(counts) == 1 and ground:
            shape = _shaped(statement, ground)
            if len(shape) == counts[0].n:
                yield cost - 0.2, shape


def _shaped(statement: Statement, spots: Ground) -> Ground:
    """Return the ring or the cross in some places, if the statement asks for one."""
    if not spots or not any(
        t.says("ring", "cross") and t.prep not in ("of", "on") for t in statement.terms
    ):
        return spots
    xs, zs = (sorted({spot[n] for spot in spots}) for n in (0, 1))
    if statement.says("ring"):
        return frozenset((x, z) for x, z in spots if x in (xs[0], xs[-1]) or z in (zs[0], zs[-1]))
    return frozenset((x, z) for x, z in spots if x == xs[len(xs) // 2] or z == zs[len(zs) // 2])


def resized(statement: Statement, below: Ground, sheet: Sheet) -> Iterator[Option]:
    """Yield the row below again, but shifted, shorter, or set in from its ends."""
    if not below:
        return
    if (shift := statement.first(Kind.SHIFT)) and not statement.of(Kind.CHANGE):
        yield 0, frozenset((x + shift.n, z) for x, z in below)
        return
    change, inset = statement.first(Kind.CHANGE), statement.first(Kind.INSET)
    picks = picks_of(statement)
    xs, zs = (sorted({spot[n] for spot in below}) for n in (0, 1))
    by = change.n if change else -inset.n if inset else 0
    sides = {spot for pick in picks for spot in pick.spots if spot in ("left", "right")}
    if ends := [
        p
        for p in picks
        if p.at("front", "back") and not p.at("left", "right") and len(zs) > 1 and by < 0
    ]:
        is_front = ends[0].at("front") != (ends[0].prep == "flush")
        yield 0, frozenset((x, z) for x, z in below if z in (zs[:by] if is_front else zs[-by:]))
        return
    is_both = any(pick.plural for pick in picks) or len(sides) == 2 or (not change and not sides)
    if is_both or (sides and (not change or all(p.prep != "flush" for p in picks))):
        left, right = (by * (is_both or side in sides) for side in ("left", "right"))
        inner = (
            zs[-by : len(zs) + by]
            if by < 0 and len(zs) > -2 * by and not any(p.at("end") for p in picks) and is_both
            else zs
        )
        yield (
            0,
            frozenset(
                (x, z) for x in range(xs[0] - left, min(xs[-1] + right, GRID) + 1) for z in inner
            ),
        )
    if change and not is_both and 0 < len(xs) + by <= GRID:
        rows = [[1] * (len(xs) + by)] * len(zs)
        yield from (
            (cost + 0.1, frozenset(plan)) for cost, plan in placed(rows, statement, below, sheet)
        )
