"""Reads a wall row by row from the table up, and a solid layer by layer."""

from collections.abc import Iterator
from dataclasses import replace

from brickparty3d.bricks.cubes import GRID
from brickparty3d.bricks.support import Support
from brickparty3d.listener.grids.coverings import COPIES, contents, layer_plans, resized
from brickparty3d.listener.grids.levels import Levels, level_labels, next_levels
from brickparty3d.listener.grids.placing import COUNTS, Ground, Plan, picks_of, placed
from brickparty3d.listener.grids.rows import row_labels
from brickparty3d.listener.grids.sheet import (
    Method,
    Result,
    Sheet,
    Spot,
    Statement,
    cheapest,
    dearer,
)
from brickparty3d.listener.grids.terms import Kind, Term
from brickparty3d.listener.ways import Y, sliced

# It costs this much to turn to layers from each way of telling.
_CHANGING = {Method.LAYERS: 0.0, Method.NONE: 0.1, Method.STACKS: 0.9, Method.CUTS: 0.4}
_FILLING = (*COPIES, "full", "ring", "cross", "repeated", "everything", "through", "ontop")


def layered(statement: Statement, sheet: Sheet, budget: float) -> Iterator[Result]:
    """Yield the likely results of a statement about a layer, or about one row of a layer."""
    if sheet.usual and not sheet.cubes:
        # When every stack has one height, a number of stacks is a length.
        statement = statement.changed(_as_a_length)
    if statement.says("keep") and statement.at("each") and len(counts := statement.of(*COUNTS)) > 1:
        # In "four on top, leaving one at each end", the one is what shows of the row below.
        statement = statement.changed(lambda t: Term(Kind.INSET, n=t.n) if t is counts[-1] else t)
    cost = _cost_of_layers(statement, sheet)
    if cost > budget:
        return
    starts = [(cost, sheet)]
    if sheet.is_a_sketch:
        base = replace(sheet, is_a_sketch=False)
        starts = [(cost + 0.4 * (len(sheet.ys) > 1), base), (cost + 0.2, sheet.unsketched())]
    for extra, start in starts:
        for label in level_labels(statement, start):
            if extra + label.cost < budget:
                yield from dearer(extra + label.cost, _filled(label))
        if _may_carry_on_a_layer(statement, start):
            levels = start.levels or tuple(range(start.usual or 1))
            yield from dearer(extra + 0.1, _by_rows(Levels(0, levels, statement, start)))
    yield from dearer(cost, _tapered(statement, starts[0][1]))
    yield from dearer(cost, _widths(statement, starts[-1][1]))


def _as_a_length(term: Term) -> Term:
    is_a_count = term.kind is Kind.GROUP and term.noun == "stack" and term.n and not term.amount
    return term._replace(kind=Kind.NUMBER, noun="cube") if is_a_count else term


def _cost_of_layers(statement: Statement, sheet: Sheet) -> float:
    head = statement.split("except", "remove")[0]
    has_stacks = any(group.noun == "stack" and group.n for group in head.of(Kind.GROUP))
    is_a_cut = statement.says("remove") and not (head.of(*COUNTS) or head.says(*COPIES, "full"))
    is_a_cut &= not (
        sheet.method is Method.LAYERS
        and any(
            p.noun in ("row", "layer")
            or (not p.noun and (p.at("next") or len(sheet.ys) + 1 in p.indices))
            for p in head.of(Kind.PICK)
        )
    )
    is_a_cut |= (
        statement.says("keep")
        and bool(sheet.block)
        and (len(sheet.ys) > 1 or statement.terms[0].says("keep"))
    )
    is_a_cut |= any(term.says("remove") and term.link == "." for term in statement.terms[1:])
    if has_stacks or is_a_cut or not head.terms or statement.says("stays", "untouched", "mirror"):
        return float("inf")
    if sheet.method is Method.STACKS and (len(sheet.ys) == 1 or not sheet.told):
        return 0.15
    cost = _CHANGING[sheet.method]
    is_on_top = statement.says("ontop", "above") and statement.terms[0].link != "and"
    cost += 0.5 * (sheet.method is Method.CUTS and not (is_on_top or statement.says("add")))
    return cost + 0.25 * ("heights" in sheet.hints and sheet.method is Method.NONE)


def _may_carry_on_a_layer(statement: Statement, sheet: Sheet) -> bool:
    if statement.says("ontop", "above", "stacked") or any(
        t.noun == "layer" for t in statement.terms
    ):
        return False
    is_in_depth = statement.says("behind", "ahead", "abreast")
    return sheet.is_deep or is_in_depth or statement.at("front", "back", "behind", "ahead")


def _laid(label: Levels, spots: Ground, *, replaces: bool) -> Sheet:
    sheet = label.sheet
    new = frozenset((x, y, z) for x, z in spots for y in label.levels)
    old = sliced(sheet.cubes, Y, label.levels if replaces else ())
    return replace(
        sheet,
        cubes=(sheet.cubes - old) | new,
        levels=label.levels,
        focus=new,
        method=Method.LAYERS,
        rows=tuple(sorted({z for _, z in spots})) if replaces else sheet.rows,
        signs=sheet.signs + label.signs,
        block=frozenset(),
        align=sheet.align
        or tuple(p for p in picks_of(label.rest) if p.prep == "flush" and sheet.is_deep),
    )


def _filled(label: Levels) -> Iterator[Result]:
    """Yield the sheet with new levels, which are told whole or begun with their first row."""
    sheet, rest = label.sheet, label.rest
    if not rest.has_content and not (rest.says(*_FILLING, "thin") and sheet.xs):
        if label.signs > 1:
            yield 0.3, replace(sheet, levels=label.levels, rows=(), method=Method.LAYERS)
        return
    is_in_depth = rest.at("front", "back")
    if is_in_depth and not sheet.cubes:
        flat = replace(sheet.hinting("plan"), step=-1 if rest.at("front") else 1)
        label = label._replace(sheet=flat)
    extra = _cost_of_a_whole_layer(label)
    for cost, spots in layer_plans(rest, label.levels, sheet):
        if spots:
            is_wider = 0 < sheet.width < len({x for x, _ in spots}.union(sheet.xs))
            yield cost + extra + 0.8 * is_wider, _laid(label, spots, replaces=True)
        held = spots & sheet.layer(label.levels[0] - 1)
        if held and held != spots and sheet.support is Support.BRIX and not rest.of(*COUNTS):
            # "All but the left" can only be all of what has something to stand on.
            yield cost + extra + 0.3, _laid(label, held, replaces=True)
    is_by_rows = sheet.is_deep or is_in_depth or rest.says("abreast", "frontwards", "backwards")
    if is_by_rows and not any(map(sheet.layer, label.levels)):
        yield from dearer(0.1, _by_rows(label._replace(sheet=replace(sheet, rows=()))))


def _cost_of_a_whole_layer(label: Levels) -> float:
    """Return a cost for words that say too little of a layer, or are likelier a box or a row."""
    rest = label.rest
    cost = 0.6 * (rest.words <= {"ontop", "it", "them"} and not rest.has_content)
    cost += 0.7 * (rest.says("ahead", "behind") and bool(rest.of(*COUNTS)))
    is_only_a_place = rest.has_content and all(
        term.prep for term in rest.terms if term.kind is not Kind.WORD
    )
    is_only_a_place &= not rest.of(*COUNTS) and not rest.says("only", *COPIES, "ontop")
    is_only_a_place |= bool(rest.terms) and rest.terms[0].prep == "in" and not rest.of(*COUNTS)
    cost += 0.4 * (is_only_a_place and label.signs < 0.6)
    if label.sheet.cubes:
        return cost
    cost += 0.5 * rest.says("again", "ontop") * (len(label.levels) == 1)
    is_shaped = rest.of(Kind.NUMBER) or rest.says("except", "ring", "cross")
    is_a_box = label.signs < 0.6 and not is_shaped and (len(label.levels) > 1 or not picks_of(rest))
    return cost + 0.4 * is_a_box + 0.5 * rest.says("remove")


def _by_rows(label: Levels) -> Iterator[Result]:
    """Yield a layer with one more row, or with more cubes in named places."""
    sheet = label.sheet
    layer = sheet.layer(label.levels[0])
    for cost, rows, rest, base in row_labels(label.rest, sheet):
        if not rest.has_content and not rest.says("full", *COPIES):
            continue
        line = frozenset((x, rows[0]) for x in base.xs)
        latest = frozenset((x, rows[0]) for x, z in layer if z in sheet.rows[-1:]) or line
        grounds = [(0.0, line)] + [(0.1, latest)] * (latest != line)
        cost += 0.6 * any(z in rows for _, z in layer)
        upright = replace(base, hints=base.hints - {"plan"})
        for more, spots in contents(rest, grounds, latest, upright):
            if spread := frozenset((x, z) for x, _ in spots for z in rows):
                row = label._replace(sheet=replace(base, rows=rows), signs=label.signs + 0.7)
                yield cost + more, _laid(row, spread, replaces=False)
    if sheet.cubes and sheet.levels == label.levels and picks_of(label.rest):
        for cost, spots in layer_plans(label.rest, label.levels, sheet):
            if spots - layer:
                yield cost + 0.25, _laid(label, spots, replaces=False)
            elif len(spots) == 1 and label.rest.of(Kind.NUMBER):
                # One more "at the right end" of what is full there can only stick out.
                ((x, z),) = spots
                at = label.rest.at
                beyond = {(x + at("right") - at("left"), z), (x, z + at("front") - at("back"))}
                if len(beyond := beyond - layer) == 1:
                    yield cost + 0.3, _laid(label, frozenset(beyond), replaces=False)


def _tapered(statement: Statement, sheet: Sheet) -> Iterator[Result]:
    """Yield rows that each differ from the last, as in "each two shorter, down to one"."""
    picks = statement.of(Kind.PICK)
    rows = [t for t in statement.of(Kind.GROUP, Kind.PICK) if t.noun in ("row", "layer", "")]
    is_each = statement.says("each", "gradually") or any(
        t.at("each") and not t.at("end") for t in rows
    )
    differs = statement.of(Kind.CHANGE, Kind.INSET, Kind.SHIFT)
    if not (sheet.cubes and is_each and differs) or statement.of(
        Kind.DIMS, Kind.GAP, Kind.SIZE, Kind.NUMBER
    ):
        return
    counts = [term.n for term in (*statement.of(Kind.TIMES), *rows) if term.n > 1]
    goal = (statement.first(Kind.UNTIL) or Term(Kind.UNTIL)).n
    levels = [p for p in picks if p.noun in ("row", "layer") or p.prep == "as" or p.at("next")]
    worst = 0.0 if counts or goal else 0.2
    for _ in range(min(GRID, counts[0] if counts else (sheet.height or GRID + 1) - len(sheet.ys))):
        label = Levels(0, next_levels(1, sheet), statement, sheet, 1)
        below = sheet.layer(label.levels[0] - sheet.rise)
        cost, spots = cheapest(resized(statement.without(*levels), below, sheet), frozenset[Spot]())
        sizes = [len({spot[n] for spot in below}) for n in range(1 + sheet.is_deep)]
        if not spots or goal in sizes:
            break
        worst, sheet = max(worst, cost), _laid(label, spots, replaces=True)
    yield worst - 0.1, sheet


def _lengths(term: Term, statement: Statement) -> list[int]:
    if term.kind in (Kind.NUMBER, Kind.SIZE):
        return [term.n] * (term.noun != "high")
    if term.noun not in ("row", "layer") or not term.amount:
        return []
    is_listed = bool(statement.before(term).of(Kind.NUMBER))
    return [term.amount] * (min(term.n, GRID) if is_listed else term.n != 1)


def _widths(statement: Statement, sheet: Sheet) -> Iterator[Result]:
    """Yield a list of numbers as the lengths of rows, one on another."""
    rows = [t for t in statement.of(Kind.GROUP, Kind.PICK) if t.noun in ("row", "layer")]
    lengths = [n for term in statement.terms for n in _lengths(term, statement)]
    if not 1 < len(lengths) <= GRID or 0 in lengths or statement.of(Kind.GAP, Kind.DIMS):
        return
    if statement.of(Kind.INSET):
        if not statement.says("each"):
            return
        statement = Statement((*rows, Term(Kind.PICK, spots=("middle",))))
    depth = 1 if sheet.width else sheet.depth or 1  # "Two deep" may have been said of them all.
    several = [row for row in rows if row.plural]
    where = tuple(
        p
        for p in picks_of(statement)
        if p.prep != "from"
        and p.noun not in ("row", "layer")
        and not p.at("under", "last", "previous")
    )
    if len(where) > 2:
        return
    is_said = several or "widths" in sheet.hints or statement.says("upwards", "downwards")
    cost = 0.0 if is_said else 0.3 if sheet.method is Method.LAYERS else 0.7
    is_miscounted = any(
        max(row.n, len(row.indices)) not in (0, len(lengths))
        for row in several[:1]
        if not statement.before(row).of(Kind.NUMBER)
    )
    is_one_row = any(
        r.kind is Kind.PICK and not r.plural and not r.at("bottom", "under") for r in rows
    )
    cost += 0.8 * (
        is_miscounted
        + (is_one_row or len(sheet.zs) > depth or "plan" in sheet.hints)
        + (len(where) > 1)
    )
    worst = 0.0
    for length in lengths:
        label = Levels(0, next_levels(1, sheet), statement, sheet, 0.7)
        below = frozenset() if sheet.align else sheet.layer(label.levels[0] - sheet.rise)
        ground = below or frozenset((x, 0) for x in sheet.xs)
        row = [1] * min(length, GRID + 1)
        more, plan = cheapest(placed([row] * depth, Statement(where), ground, sheet), Plan())
        worst, sheet = max(worst, more), _laid(label, frozenset(plan), replaces=True)
    yield cost + worst, replace(sheet.hinting("widths"), align=sheet.align or where)
