"""Reads a slope over many stacks: a grid that falls from one corner, or cuts that deepen."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, product

from brickparty3d.listener.grids.height_lists import raised
from brickparty3d.listener.grids.sheet import Method, Result, Sheet, Statement, spots_of
from brickparty3d.listener.grids.terms import Kind
from brickparty3d.listener.ways import X, Y, Z


def sloped(statement: Statement, sheet: Sheet, budget: float) -> Iterator[Result]:
    """Yield the likely results of a statement that gives a rule in place of each height."""
    if sheet.method is Method.STACKS:
        yield from _graded(statement, sheet)
    elif sheet.block:
        yield from _stepped(statement, sheet)
        yield from () if sheet.is_deep else _wedged(statement, sheet)


def _is_a_rule(statement: Statement) -> bool:
    return statement.says("each", "gradually") or statement.at("each")


def _graded(statement: Statement, sheet: Sheet) -> Iterator[Result]:
    """Yield stacks that slope from those told, as in "each step towards you is one lower"."""
    ways = statement.at("left", "right") or statement.says("leftwards", "rightwards")
    ways &= statement.at("front", "back") or statement.says("ahead", "behind")
    falls = statement.says("falling", "down", "remove")
    changes = [-term.n if falls else term.n for term in statement.of(Kind.NUMBER)]
    step = next(iter([term.n for term in statement.of(Kind.CHANGE)] + changes * falls), -falls)
    is_ready = len(sheet.told) == 1 and sheet.depth and (ways or _is_a_rule(statement))
    is_to_the_middle = statement.at("middle", "end") or statement.says("inwards", "outwards")
    is_to_the_middle |= any(pick.noun == "side" and pick.plural for pick in statement.terms)
    is_ready = is_ready or (
        is_to_the_middle and len(set(sheet.heights.values())) == 1 and not sheet.is_deep
    )
    if is_ready and step and sheet.width > len(sheet.told) and (ways or not changes):
        plan = {}
        for x, z in product(sheet.xs, sheet.zs):
            far, near = min((abs(x - s[0]) + abs(z - s[1]), s) for s in sheet.told)
            plan[x, z] = sheet.heights.get(near, 0) + step * far
        if min(plan.values()) > 0:
            yield 0.2 * (not ways) - 0.1, raised(sheet, plan, 2)


def _stepped(statement: Statement, sheet: Sheet) -> Iterator[Result]:
    """Yield "each column loses one more than the last", and cuts that end in "and so on"."""
    changes = [
        t for t in statement.terms if t.kind is Kind.CHANGE or (t.more and t.kind is Kind.NUMBER)
    ]
    goes_on = statement.says("alternating") and sheet.method is Method.CUTS
    compares = any(term.prep == "as" or term.at("next") for term in statement.terms)
    is_a_rule = (
        bool(changes) and _is_a_rule(statement) and (compares or statement.says("gradually"))
    )
    is_stairs = statement.says("stairs") and statement.says("remove") and sheet.is_a_sketch
    if not (goes_on or is_a_rule or is_stairs) or any(t.noun == "layer" for t in statement.terms):
        return
    is_in_depth = statement.says("ahead", "behind", "frontwards", "backwards")
    axis = Z if sheet.is_deep and (is_in_depth or statement.at("front", "back")) else X
    span = sheet.zs if axis == Z else sheet.xs
    tops = {at: max((c[Y] + 1 for c in sheet.cubes if c[axis] == at), default=0) for at in span}
    told = {spot[axis // 2] for spot in sheet.told}
    if not told or len(told) == len(span):
        rises = statement.says("rising", "up")
        is_backward = statement.says("leftwards", "behind", "backwards")
        is_backward |= any(p.prep == "to" and p.at("left", "back") for p in statement.terms)
        told = {span[-1 if rises != is_backward else 0]}
    step = abs(changes[0].n) if changes else 1
    if goes_on and len(levels := sorted({tops[at] for at in told})) > 1:
        step = levels[1] - levels[0]
    nearest = {at: min(told, key=lambda other: abs(other - at)) for at in span}
    limits = {at: tops[near] - step * abs(near - at) for at, near in nearest.items()}
    cubes = frozenset(cube for cube in sheet.cubes if cube[Y] < max(1, limits[cube[axis]]))
    listed = [term for term in statement.of(Kind.NUMBER, Kind.SIZE) if term.n > 1]
    if cubes != sheet.cubes:
        after = replace(sheet, cubes=cubes, method=Method.CUTS, is_a_sketch=False)
        after = replace(after, told=spots_of(cubes), signs=sheet.signs + 2, last=())
        yield 0.2 * is_stairs + 0.5 * len(listed) - 0.1, after


def _wedged(statement: Statement, sheet: Sheet) -> Iterator[Result]:
    """Yield "five from the top row, four from the next, then three, all from the right"."""
    lengths = [term.n for term in statement.of(Kind.NUMBER)]
    picks = statement.of(Kind.PICK)
    sides = {spot for pick in picks for spot in pick.spots} & {"left", "right", "middle"}
    rows = [pick for pick in picks if pick.noun == "row" or pick.prep == "from"]
    is_a_wedge = len(lengths) > 1 and all(a > b for a, b in pairwise(lengths)) and len(sides) < 2
    is_a_wedge &= any(pick.noun == "row" and pick.at("top") for pick in rows)
    if not is_a_wedge or any(pick.indices or pick.n or pick.noun == "stack" for pick in picks):
        return
    cubes = sheet.cubes
    for level, length in zip(sheet.ys[::-1], lengths, strict=False):
        spare = max(0, len(sheet.xs) - length)
        start = 0 if "left" in sides else spare if "right" in sides else spare // 2
        cubes -= {(x, level, sheet.zs[0]) for x in sheet.xs[start:][:length]}
    if cubes:
        after = replace(sheet, cubes=cubes, method=Method.CUTS, is_a_sketch=False)
        yield 0.2 * (not sides) - 0.3, replace(after, signs=sheet.signs + 2, last=())
