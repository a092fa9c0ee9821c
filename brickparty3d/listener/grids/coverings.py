"""Finds the places that a layer covers: like the one below, all but some, or as it is told."""

from collections.abc import Iterator
from itertools import product

from brickparty3d.bricks.cubes import GRID
from brickparty3d.listener.grids.levels import levels_named, may_be_a_level
from brickparty3d.listener.grids.patterns import pattern_of
from brickparty3d.listener.grids.picking import is_vacuous
from brickparty3d.listener.grids.placing import COUNTS, Ground, picks_of, placed
from brickparty3d.listener.grids.sheet import (
    Sheet,
    Statement,
    cheapest,
    dearer,
    flattened,
    spots_of,
)
from brickparty3d.listener.grids.terms import Kind, Term
from brickparty3d.listener.ways import islands

Option = tuple[float, Ground]
COPIES = ("same", "again", "double")


def layer_plans(statement: Statement, levels: tuple[int, ...], sheet: Sheet) -> Iterator[Option]:
    """Yield the places that a whole layer may cover."""
    models = [pick for pick in statement.of(Kind.PICK) if _is_a_model(pick, statement, sheet)]
    named = [levels_named(p, 1, sheet)[0] for p in models if p.indices or p.at("bottom")]
    model = sheet.layer(named[-1]) if named else frozenset()
    below = model or sheet.layer(levels[0] - sheet.rise) or sheet.layer(sheet.ys.stop - 1)
    grounds = [(0.0, model)] if model else _grounds(statement, bool(models), below, sheet)
    if any(t.prep == "of" and (t.says("it", "them") or t in models) for t in statement.terms):
        sheet = sheet.hinting("relative")
    is_compared = statement.says(*COPIES, "above", "ontop")
    stray = sum(0.9 for pick in models if not pick.prep and not is_compared)
    yield from dearer(stray, contents(statement.without(*models), grounds, below, sheet))


def _is_a_model(pick: Term, statement: Statement, sheet: Sheet) -> bool:
    """Return whether a pick names another layer, which this one is like or is set against."""
    if pick.amount and pick.prep == "of" and sheet.levels:
        return pick.amount == len(sheet.layer(sheet.levels[-1]))  # This is "of the threes".
    is_copied = statement.says("same") and not pick.prep and not statement.says("except", "only")
    is_named = bool(pick.noun) or pick.prep == "as" or pick.at("top", "bottom", "under", "previous")
    return may_be_a_level(pick, sheet) and (is_named or is_copied)


def _grounds(statement: Statement, has_a_model: bool, below: Ground, sheet: Sheet) -> list[Option]:
    """Return what "the left end" may be the end of: the whole shape, or the layer below."""
    frame = frozenset(product(sheet.xs, sheet.zs or [0]))
    outline = spots_of(sheet.cubes) if sheet.is_deep and sheet.cubes else frame
    is_again = statement.says("again")
    is_relative = (
        has_a_model
        or statement.says("same", "it", "them")
        or statement.at("them")
        or bool(statement.of(Kind.SHIFT, Kind.CHANGE))
        or any(pick.n == len(below) and is_vacuous(pick) for pick in statement.of(Kind.PICK))
        or any(inset.n < 0 or is_again for inset in statement.of(Kind.INSET))
    )
    is_relative &= not (is_again and any(t.n == len(outline) for t in statement.of(*COUNTS)))
    grounds = [(0.0, outline)]
    if below and below != outline:
        grounds = [(0.2 * is_relative, outline), (0.12 * (not is_relative), below)]
    return grounds + [(0.25, frame)] * (frame != outline)


def contents(
    statement: Statement, grounds: list[Option], below: Ground, sheet: Sheet
) -> Iterator[Option]:
    """Yield what a statement covers, less what it then leaves out."""
    statement, excepted = _split_at_exception(statement)
    are_numbered = all(p.indices for p in picks_of(statement)) and not statement.of(Kind.NUMBER)
    if picks_of(statement) and (statement.says("between") or are_numbered):
        statement = statement.without(*statement.of(Kind.GAP))
    if not (statement.of(*COUNTS) or picks_of(statement) or statement.says(*COPIES)):
        statement = statement.changed(_as_a_number)
        if excepted.has_content and not excepted.says("remove", "again"):
            statement = statement.plus("full")
    if len(counts := statement.of(*COUNTS)) == 1 and picks_of(excepted) and not picks_of(statement):
        # In "six, missing the two on the left", the six is what remains.
        rest = Statement((*statement.without(*counts).terms, *excepted.terms))
        options = contents(rest, grounds, below, sheet) if counts[0].kind is not Kind.GROUP else ()
        yield from ((cost - 0.1, spots) for cost, spots in options if len(spots) == counts[0].n)
    for cost, spots in _covered(statement, grounds, below, sheet):
        if not excepted.has_content:
            yield cost, spots
        elif spots:
            own = sheet.hinting("plan") if len({z for _, z in spots}) > 1 else sheet
            areas = [(0.0, spots), (0.05, _box_round(spots))]
            if excepted.says("again"):
                areas = [(0.0, grounds[0][1])]  # "The middle row too" is still that of the whole.
            gaps = list(_covered(excepted, areas, frozenset(), own))
            for more, gap in gaps or [(1.0 * (len(picks_of(excepted)) != 1), frozenset())]:
                yield cost + more + 0.1 * gap.isdisjoint(spots), spots - gap


def _as_a_number(term: Term) -> Term:
    is_a_count = term.kind is Kind.PICK and term.n and term.noun in ("spot", "cube")
    return Term(Kind.NUMBER, n=term.n) if is_a_count else term


def _split_at_exception(statement: Statement) -> tuple[Statement, Statement]:
    """Split off "except the ends", "all but 3 and 5" or "but with a gap of two in the middle"."""
    head, excepted = statement.split("except", "remove", "missing")
    gap, numbers = head.first(Kind.GAP), excepted.of(Kind.NUMBER)
    if gap and not excepted.terms and head.says("same", "full") and picks_of(head):
        head = statement.before(gap)
        return head, Statement(
            (gap._replace(kind=Kind.NUMBER), *statement.terms[len(head.terms) + 1 :])
        )
    if numbers and not picks_of(excepted) and all(term.n and not term.noun for term in numbers):
        return head, Statement((Term(Kind.PICK, "spot", indices=tuple(t.n for t in numbers)),))
    return head, excepted


def _box_round(spots: Ground) -> Ground:
    xs, zs = ([spot[n] for spot in spots] for n in (0, 1))
    return frozenset(product(range(min(xs), max(xs) + 1), range(min(zs), max(zs) + 1)))


def _covered(
    statement: Statement, grounds: list[Option], below: Ground, sheet: Sheet
) -> Iterator[Option]:
    if statement.says("thin") and sheet.is_deep and not statement.of(*COUNTS):
        statement = Statement((*statement.terms, Term(Kind.SIZE, "deep", 1)))
    counts, picks = statement.of(*COUNTS), picks_of(statement)
    is_a_copy = bool(below) and statement.says(*COPIES)
    added = Statement(statement.split("add")[1].terms[1:])
    differs = statement.of(Kind.CHANGE, Kind.INSET, Kind.SHIFT)
    if is_a_copy and added.has_content:
        yield from ((cost, below | more) for cost, more in _covered(added, grounds, below, sheet))
    elif differs and not counts:
        yield from resized(statement, below, sheet)
    elif not counts and not picks:
        those = next((pick.n for pick in statement.of(Kind.PICK) if pick.n), 0)
        is_full = statement.says("full", "through", "ring", "cross") and not statement.says("same")
        yield (
            0.8 * (those not in (0, len(below))),
            _shaped(statement, grounds[0][1] if is_full else below),
        )
    else:
        if len(counts) == 1 and below and not differs and all(p.at("them") for p in picks):
            is_another = counts[0].more and counts[0].n == 1 and not counts[0].noun and not picks
            is_as_many = counts[0].n == len(below) and counts[0].kind is Kind.NUMBER
            if is_another or (is_as_many and (is_a_copy or statement.says("ontop", "them"))):
                yield -0.1, below
        if statement.says("ring", "cross") and picks and not counts and not picks[0].prep:
            # In "a cross: the middle and its neighbours", the places only spell it out.
            yield 0, _shaped(statement, grounds[0][1])
        yield from _on_each_run(statement, below, sheet)
        for cost, ground in grounds:
            yield from dearer(cost, _told(statement, ground, sheet))


def _on_each_run(statement: Statement, below: Ground, sheet: Sheet) -> Iterator[Option]:
    """Yield "one on the left end of each pair" on every separate run of the layer below."""
    owners = [term for term in statement.terms if term.prep == "of"]
    if not any(term.says("each") or term.at("each") for term in owners):
        return
    own, sheet = statement.before(owners[0]), sheet.hinting("relative")
    runs = [cheapest(_told(own, spots_of(run), sheet), below) for run in islands(flattened(below))]
    if len(runs) > 1:
        yield max(cost for cost, _ in runs) - 0.2, frozenset().union(*(run for _, run in runs))


def _told(statement: Statement, ground: Ground, sheet: Sheet) -> Iterator[Option]:
    counts = statement.of(*COUNTS)
    for cost, plan in pattern_of(statement, ground, sheet):
        spots = frozenset(spot for spot, value in plan.items() if value)
        yield cost, _shaped(statement, spots) if counts else spots
    if statement.says("ring", "cross") and len(counts) == 1:
        # In "a cross of five", the number only checks the shape.
        side = min(
            GRID, (counts[0].n + 1) // 2 if statement.says("cross") else counts[0].n // 4 + 1
        )
        own = (
            [frozenset(plan) for _, plan in placed([[1] * side] * side, statement, ground, sheet)]
            if side
            else []
        )
        for area in [ground, *own[:1]]:
            if len(shape := _shaped(statement, area)) == counts[0].n:
                yield -0.2, shape


def _shaped(statement: Statement, spots: Ground) -> Ground:
    """Return the ring or the cross in some places, if the statement asks for one."""
    shapes = [
        t.noun for t in statement.terms if t.says("ring", "cross") and t.prep not in ("of", "on")
    ]
    if not spots or not shapes:
        return spots
    xs, zs = (sorted({spot[n] for spot in spots}) for n in (0, 1))
    if shapes[0] == "ring":
        edges = {"left": (0, xs[0]), "right": (0, xs[-1]), "back": (1, zs[0]), "front": (1, zs[-1])}
        closed = [edge for side, edge in edges.items() if not statement.says("open_" + side)]
        return frozenset(spot for spot in spots if any(spot[n] == at for n, at in closed))
    return frozenset((x, z) for x, z in spots if x == xs[len(xs) // 2] or z == zs[len(zs) // 2])


def resized(statement: Statement, below: Ground, sheet: Sheet) -> Iterator[Option]:
    """Yield the layer below again, but shifted, shorter, or set in from its ends."""
    change, inset, shift = map(statement.first, (Kind.CHANGE, Kind.INSET, Kind.SHIFT))
    if not below:
        return
    if shift and not change:
        yield 0, frozenset((x + shift.n, z) for x, z in below)
        return
    picks = picks_of(statement)
    xs, zs = (sorted({spot[n] for spot in below}) for n in (0, 1))
    by = max(-GRID, min(GRID, change.n if change else -inset.n if inset else 0))
    sides = {side for side in ("left", "right") if statement.at(side)}
    end = next((pick for pick in picks if pick.at("front", "back")), None)
    if end and not sides and len(zs) > 1 and by < 0:
        kept = zs[:by] if end.at("front") != (end.prep == "flush") else zs[-by:]
        yield 0, frozenset(spot for spot in below if spot[1] in kept)
        return
    is_both = any(pick.plural for pick in picks) or len(sides) == 2 or not (change or sides)
    if is_both or (sides and not (change and any(pick.prep == "flush" for pick in picks))):
        left, right = (by * (is_both or side in sides) for side in ("left", "right"))
        is_all_round = is_both and 0 < -2 * by < len(zs) and not statement.at("end")
        across = range(xs[0] - left, xs[-1] + right + 1)
        yield 0, frozenset(product(across, zs[-by:by] if is_all_round else zs))
    if change and not is_both and 0 < len(xs) + by <= GRID:
        for cost, plan in placed([[1] * (len(xs) + by)] * len(zs), statement, below, sheet):
            yield cost + 0.1, frozenset(plan)
