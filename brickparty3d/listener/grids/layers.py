"""Reads a wall row by row from the table up, and a solid layer by layer."""

from collections.abc import Iterator
from dataclasses import replace

from brickparty3d.bricks.cubes import GRID
from brickparty3d.listener.grids.coverings import COPIES, contents, layer_plans, resized
from brickparty3d.listener.grids.levels import Levels, level_labels, next_levels
from brickparty3d.listener.grids.patterns import run_of
from brickparty3d.listener.grids.picking import is_vacuous
from brickparty3d.listener.grids.placing import (
    COUNTS,
    Ground,
    picks_of,
    placed,
)
from brickparty3d.listener.grids.rows import row_labels
from brickparty3d.listener.grids.sheet import Method, Result, Sheet, Statement
from brickparty3d.listener.grids.terms import Kind
from brickparty3d.listener.ways import Y


def layered(statement: Statement, sheet: Sheet, budget: float) -> Iterator[Result]:
    """Yield the likely results of a statement about a layer, or about one row of a layer."""
    head = statement.split("except", "remove")[0]
    if any(t.noun == "stack" and t.kind is Kind.GROUP and t.n for t in head.terms) or (
        statement.says("remove") and not head.of(*COUNTS) and not head.says(*COPIES, "full")
    ):
        return
    if statement.says("stays", "untouched") or not head.terms:
        return
    cost = {Method.LAYERS: 0.0, Method.NONE: 0.1, Method.STACKS: 0.9, Method.CUTS: 0.4}[
        sheet.method
    ]
    cost += 0.5 * (sheet.method is Method.CUTS and not statement.says("ontop", "add", "above"))
    cost += 0.25 * ("heights" in sheet.hints and sheet.method is Method.NONE)
    if sheet.method is Method.STACKS and len(sheet.ys) == 1:
        cost = 0.15
    if cost > budget:
        return
    starts = [(0.0, sheet)]
    if sheet.is_a_sketch:
        starts = [
            (0.4 * (len(sheet.ys) > 1), replace(sheet, is_a_sketch=False)),
            (0.2, sheet.unsketched()),
        ]
    for extra, start in starts:
        for label in level_labels(statement, start):
            for more, after in _filled(label) if cost + extra + label.cost < budget else ():
                yield cost + extra + label.cost + more, after
        if (
            (
                start.is_deep
                or statement.says("behind", "ahead", "abreast")
                or any(p.at("front", "back", "behind", "ahead") for p in statement.of(Kind.PICK))
            )
            and not any(t.noun == "layer" for t in statement.terms)
            and not statement.says("ontop", "above", "stacked")
        ):
            same = Levels(0, start.levels or (0,), statement, start)
            yield from ((cost + extra + more + 0.1, after) for more, after in _by_rows(same))
    yield from (
        (cost + more, after)
        for more, after in _tapered(statement, replace(sheet, is_a_sketch=False))
    )
    yield from ((cost + more, after) for more, after in _widths(statement, sheet.unsketched()))


def _laid(label: Levels, spots: Ground, *, replaces: bool) -> Sheet:
    sheet = label.sheet
    new = frozenset((x, y, z) for x, z in spots for y in label.levels)
    kept = (
        frozenset(c for c in sheet.cubes if c[Y] not in label.levels) if replaces else sheet.cubes
    )
    return replace(
        sheet,
        cubes=kept | new,
        levels=label.levels,
        focus=new,
        method=Method.LAYERS,
        rows=tuple(sorted({z for _, z in spots})) if replaces else sheet.rows,
        signs=sheet.signs + label.signs,
        block=frozenset(),
    )


def _filled(label: Levels) -> Iterator[Result]:
    sheet, rest = label.sheet, label.rest
    is_a_copy = rest.says(
        *COPIES, "full", "ring", "cross", "repeated", "everything", "through", "ontop"
    )
    if not rest.has_content and not (is_a_copy and sheet.xs):
        if label.signs > 1:
            yield 0.3, replace(sheet, levels=label.levels, rows=(), method=Method.LAYERS)
        return
    for cost, spots in layer_plans(rest, label.levels, sheet):
        cost += 0.6 * (rest.words <= {"ontop", "it", "them"} and not rest.has_content)
        cost += 0.7 * (rest.says("ahead", "behind") and bool(rest.of(*COUNTS)))
        if spots:
            is_wider = (
                bool(sheet.width) and len({x for x, _ in spots} | set(sheet.xs)) > sheet.width
            )
            after = _laid(label, spots, replaces=True)
            if any(p.at("front", "back") for p in rest.of(Kind.PICK)) and not sheet.cubes:
                after = replace(
                    after,
                    hints=after.hints | {"plan"},
                    step=-1 if any(p.at("front") for p in rest.of(Kind.PICK)) else 1,
                )
            is_a_box = (
                not sheet.cubes
                and label.signs < 0.6
                and not rest.of(Kind.NUMBER)
                and not rest.says("except", "ring", "cross")
                and (len(label.levels) > 1 or not picks_of(rest))
            )
            is_carved = rest.says("remove") and not sheet.cubes
            yield cost + 0.8 * is_wider + 0.4 * is_a_box + 0.5 * is_carved, after
    is_by_rows = (
        sheet.is_deep
        or rest.says("abreast", "frontwards", "backwards")
        or any(p.at("front", "back") for p in rest.of(Kind.PICK))
    )
    if is_by_rows and not any(sheet.layer(level) for level in label.levels):
        fresh = label._replace(sheet=replace(sheet, rows=()))
        yield from ((cost + 0.1, after) for cost, after in _by_rows(fresh))


def _by_rows(label: Levels) -> Iterator[Result]:
    """Yield a layer with one more row, or with more cubes in named places."""
    sheet = label.sheet
    for cost, rows, rest, base in row_labels(label.rest, sheet):
        if not rest.has_content and not rest.says("full", *COPIES):
            continue
        line = frozenset((x, rows[0]) for x in base.xs)
        latest = frozenset(
            (x, rows[0]) for x, z in sheet.layer(label.levels[0]) if z in sheet.rows[-1:]
        )
        is_retold = any(z in rows for _, z in sheet.layer(label.levels[0]))
        grounds = [(0.0, line)] + [(0.1, latest)] * (bool(latest) and latest != line)
        for more, spots in contents(
            rest, grounds, latest or line, replace(base, hints=base.hints - {"plan"})
        ):
            spread = frozenset((x, z) for x, _ in spots for z in rows)
            after = _laid(label._replace(sheet=base), spread, replaces=False)
            if spread:
                yield (
                    cost + more + 0.6 * is_retold,
                    replace(after, rows=rows, signs=after.signs + 0.7),
                )
    if sheet.cubes and sheet.levels == label.levels and picks_of(label.rest):
        for cost, spots in layer_plans(label.rest, label.levels, sheet):
            if spots - sheet.layer(label.levels[0]):
                yield cost + 0.25, _laid(label, spots, replaces=False)


def _tapered(statement: Statement, sheet: Sheet) -> Iterator[Result]:
    """Yield rows that each differ from the last, as in "each two shorter, down to one"."""
    is_each = statement.says("each", "gradually") or any(
        p.at("each") and p.noun in ("row", "layer", "") and not p.at("end")
        for p in statement.of(Kind.PICK)
    )
    if (
        not sheet.cubes
        or not is_each
        or not statement.of(Kind.CHANGE, Kind.INSET, Kind.SHIFT)
        or statement.of(Kind.DIMS, Kind.GAP)
    ):
        return
    counts = [
        t.n
        for t in statement.terms
        if t.kind is Kind.TIMES
        or (t.kind in (Kind.GROUP, Kind.PICK) and t.noun in ("row", "layer", "") and t.n > 1)
    ]
    until = statement.first(Kind.UNTIL)
    change = statement.without(
        *(
            p
            for p in statement.of(Kind.PICK)
            if p.noun in ("row", "layer") or p.prep == "as" or p.at("next")
        )
    )
    worst = 0.0 if counts or until else 0.2
    for _ in range(min(GRID, counts[0] if counts else (sheet.height or GRID + 1) - len(sheet.ys))):
        levels = next_levels(1, sheet)
        below = sheet.layer(levels[0] - sheet.rise)
        cost, spots = min(
            resized(change, below, sheet), key=lambda option: option[0], default=(0, frozenset())
        )
        if not spots or (
            until
            and until.n
            in (len({x for x, _ in below}), len({z for _, z in below}) if sheet.is_deep else 0)
        ):
            break
        worst, sheet = (
            max(worst, cost),
            _laid(Levels(0, levels, statement, sheet, 1), spots, replaces=True),
        )
    yield worst - 0.1, sheet


def _widths(statement: Statement, sheet: Sheet) -> Iterator[Result]:
    """Yield a list of numbers as the lengths of rows, one on another."""
    numbers = [t for t in statement.of(Kind.NUMBER, Kind.SIZE) if t.noun != "high"]
    groups = [t for t in statement.of(Kind.GROUP) if t.noun in ("row", "layer")]
    numbers = [t._replace(n=t.amount) for t in groups if t.amount and t.n != 1] + numbers
    if (
        not 1 < len(numbers) <= GRID
        or statement.of(Kind.GAP, Kind.DIMS, Kind.INSET)
        or not all(t.n for t in numbers)
    ):
        return
    rows = [
        t for t in statement.of(Kind.GROUP, Kind.PICK) if t.noun in ("row", "layer") and t.plural
    ]
    is_said = bool(rows) or "widths" in sheet.hints or statement.says("upwards", "downwards")
    where = Statement(
        tuple(
            p
            for p in statement.of(Kind.PICK)
            if p.prep != "from" and p.noun not in ("row", "layer") and not is_vacuous(p)
        )
    )
    cost = 0.0 if is_said else 0.3 if sheet.method is Method.LAYERS else 0.7
    cost += 0.8 * any(max(t.n, len(t.indices)) not in (0, len(numbers)) for t in rows)
    cost += 0.8 * (
        sheet.is_deep
        or any(
            t.noun == "row" and not t.plural and t.kind is Kind.PICK and not t.at("each", "bottom")
            for t in statement.terms
        )
    )
    cost += 0.8 * (len(where.terms) > 1)
    worst = 0.0
    for number in numbers:
        label = Levels(0, next_levels(1, sheet), statement, sheet, 0.7)
        ground = frozenset((x, 0) for x in sheet.xs)
        options = placed([run_of(number._replace(kind=Kind.NUMBER))], where, ground, sheet)
        more, plan = min(options, key=lambda option: option[0], default=(9, {}))
        worst, sheet = max(worst, more), _laid(label, frozenset(plan), replaces=True)
    yield (
        cost + worst,
        replace(sheet, align=sheet.align or where.terms, hints=sheet.hints | {"widths"}),
    )
