"""Lays a row or a rectangle on a plan, by words such as "centred", "at each end" and "one in"."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product

from brickparty3d.listener.effort import spend
from brickparty3d.listener.grids.narrowing import SIDES
from brickparty3d.listener.grids.picking import is_vacuous, picked
from brickparty3d.listener.grids.sheet import Sheet, Spot, Statement, cheapest, flattened, spots_of
from brickparty3d.listener.grids.terms import Kind, Term
from brickparty3d.listener.ways import X, Z

Plan = dict[Spot, int]  # This has a height for each place, or 1 and 0 for a cube and a gap.
Ground = frozenset[Spot]

Piece = tuple[list[int], Statement]  # These are some values, and the words that place them.

_LEFT = Term(Kind.PICK, spots=("left",))
RING = Term(Kind.PICK, "edge", plural=True)
COUNTS = (Kind.NUMBER, Kind.GROUP, Kind.SIZE, Kind.GAP, Kind.DIMS)


def picks_of(statement: Statement) -> list[Term]:
    """Return a statement's picks, each with the strongest break since the one before."""
    return list(_picks_among(statement.terms))


@lru_cache(maxsize=256)
def _picks_among(terms: tuple[Term, ...]) -> list[Term]:
    picks: list[Term] = []
    link = ""
    for term in terms:
        link = term.link if term.link in ("and", "then") or not link else link
        link = "and" if term.says("add") and picks else link
        if term.kind is Kind.PICK and not is_vacuous(term):
            picks.append(term._replace(link=link))
            link = ""
    return picks


def pieces_of(statement: Statement) -> list[Statement]:
    """Split "two at the left, a gap and both ends" into one piece for each thing."""
    pieces: list[list[Term]] = [[]]
    for term in statement.terms:
        if _begins_a_piece(term, Statement(tuple(pieces[-1]))):
            pieces.append([])
        pieces[-1].append(term)
    return [Statement(tuple(piece)) for piece in pieces]


def _begins_a_piece(term: Term, piece: Statement) -> bool:
    is_counted, is_placed = bool(piece.of(*COUNTS)), bool(piece.of(Kind.PICK))
    is_listed = term.link in ("and", "then") and term.prep != "flush"
    if term.kind is Kind.PICK:
        return is_listed and is_counted and (is_placed or not term.prep)
    awaits_a_height = any(t.amount is None for t in piece.of(Kind.GROUP)) and not piece.of(
        Kind.SIZE
    )
    if term.kind not in COUNTS or (term.noun == "high" and awaits_a_height and not is_listed):
        return False
    return is_counted or (
        is_placed and (is_listed or (term.link == "," and not piece.terms[0].prep))
    )


def _line(ground: Ground, axis: int) -> range:
    along = [spot[axis // 2] for spot in ground]
    return range(min(along), max(along) + 1)


def _starts(length: int, line: range, words: set[str], axis: int, inset: int) -> list[int] | None:
    """Return where a length starts on a line. "At each end" gives two places, and silence none."""
    ends = {SIDES[word][1] for word in words if SIDES.get(word, (None,))[0] == axis}
    if axis == X and not ends and not words.isdisjoint(("end", "outer", "side", "corner", "edge")):
        is_in_depth = words & {"side", "edge"} and words & {"front", "back"}
        one = 0 if "corner" in words else -1
        ends = set() if is_in_depth else {0, -1} if "plural" in words else {one}
    if axis == Z and not ends and "corner" in words:
        ends = {0, -1}
    if inset and len(ends) == 2 and length > len(line) // 2 - inset:
        ends = {0}
    if not ends and inset and axis == X and "middle" not in words:
        ends = {0}
    if ends:
        return [line.stop - length - inset if end else line.start + inset for end in sorted(ends)]
    return [line.start + (len(line) - length) // 2] if "middle" in words else None


def placed(
    rows: Sequence[Sequence[int]], where: Statement, ground: Ground, sheet: Sheet
) -> Iterator[tuple[float, Plan]]:
    """Yield the likely places of a small table of values, on the ground that is given."""
    spend(0.06)
    width, depth = len(rows[0]), len(rows)
    picks = picks_of(where)
    values = [value for row in rows for value in row]
    if not width or not ground:
        yield 0, _at(rows, [0], [0])
        return
    inset = where.first(Kind.INSET)
    if picks and not inset:
        yield from _on_picks(values, depth, picks, ground, sheet)
    anchors = [pick for pick in picks if _is_an_anchor(pick)]
    regions = [pick for pick in picks if not _is_an_anchor(pick)]
    choices = picked(regions, flattened(ground), sheet)[:1] if regions else [(0, flattened(ground))]
    for cost, region in choices:
        area = spots_of(region)
        words = {
            word for pick in anchors for word in (*pick.spots, pick.noun, "plural" * pick.plural)
        }
        if any(pick.indices for pick in regions) and not anchors and len(area) < len(values):
            is_a_start = where.says("start") or regions[0].indices == (1,)
            words = {"left"} if is_a_start or width % 2 == 0 else {"middle"}
            cost += 0.0 if is_a_start else 0.4
        turns = [(0.0, rows)]
        if depth == 1 and sheet.is_deep and len(_line(area, Z)) >= width > 1:
            is_along = (
                where.says("backwards", "frontwards", "behind", "ahead") or len(_line(area, X)) == 1
            )
            is_along |= any(pick.noun == "slice" for pick in picks)
            turns.append((-0.2 if is_along else 0.5, [[value] for value in values]))
        for more, table in turns:
            for extra, plan in _aligned(table, words, where, area, sheet):
                yield cost + more + extra + 0.05, plan


def _is_an_anchor(pick: Term) -> bool:
    """Return whether a pick only says which way to push, as "left" does."""
    is_plain = (
        not pick.indices
        and not pick.n
        and not pick.amount
        and not pick.at("them", "last", "alternate", "flanking")
    )
    return is_plain and pick.noun not in ("row", "layer", "half")


def _on_picks(
    values: list[int], depth: int, picks: list[Term], ground: Ground, sheet: Sheet
) -> Iterator[tuple[float, Plan]]:
    """Yield the values set on the very places that are picked, if there are as many."""
    for cost, cubes in picked(picks, flattened(ground), sheet):
        spots = sorted(spots_of(cubes), key=lambda spot: spot[::-1])
        if len(spots) == len(values) and depth == 1:
            yield (
                cost
                + 0.4
                * (
                    len(spots) > 1
                    and any(p.at("each") and (p.at("end") or p.noun == "side") for p in picks)
                ),
                dict(zip(spots, values, strict=True)),
            )
        elif len(values) == 1:
            is_each = any(pick.plural or len(pick.indices) > 1 or pick.n > 1 for pick in picks)
            yield (
                cost + (0.0 if is_each or len(picks) > 1 else 0.3),
                dict.fromkeys(spots, values[0]),
            )


def _aligned(
    rows: Sequence[Sequence[int]], words: set[str], where: Statement, area: Ground, sheet: Sheet
) -> Iterator[tuple[float, Plan]]:
    width, depth = len(rows[0]), len(rows)
    across, deep = _line(area, X), _line(area, Z)
    inset = (where.first(Kind.INSET) or Term(Kind.INSET)).n
    is_forward = not words.isdisjoint(("front", "back")) and words.isdisjoint(
        ("left", "right", "end")
    )
    xs = _starts(width, across, words, X, 0 if is_forward else inset)
    zs = _starts(depth, deep, words, Z, inset if is_forward else 0)
    if shift := where.first(Kind.SHIFT):
        xs = [across.start + shift.n]
    if xs is None and sheet.align:
        usual = {word for pick in sheet.align for word in pick.spots}
        xs, zs = _starts(width, across, usual, X, 0), zs or _starts(depth, deep, usual, Z, 0)
    spare = len(across) - width
    cost = 0.5 * ("middle" in words and spare % 2 == 1 and words.isdisjoint(("left", "right")))
    depths = [(0.0, zs or [deep.start])]
    if zs is None and len(deep) > depth:
        # Whichever of these has something to stand on will win.
        room = len(deep) - depth
        depths = [(0.3 + 0.05 * n, [deep.start + z]) for n, z in enumerate((room // 2, 0, room))]
    elif zs is None:
        cost += 0.3 * (len(deep) != depth)
    widths = [(0.0, xs or [across.start])]
    if xs is None and spare:
        is_spelt_out = 0 in rows[0]
        widths = [
            (0.45 + 0.1 * is_spelt_out + 0.6 * (spare % 2), [across.start + spare // 2]),
            (0.5 - 0.2 * is_spelt_out, [across.start]),
        ]
    for (more, lefts), (extra, backs) in product(widths, depths):
        yield cost + more + extra, _at(rows, lefts, backs)


def _at(rows: Sequence[Sequence[int]], xs: list[int], zs: list[int]) -> Plan:
    return {
        (left + x, back + z): value
        for left in xs
        for back in zs
        for z, row in enumerate(rows)
        for x, value in enumerate(row)
    }


def strung(
    pieces: Sequence[Piece], ground: Ground, sheet: Sheet, fill: int = 1
) -> Iterator[tuple[float, Plan]]:
    """Yield a row that is told in pieces. One with no place of its own follows the one before."""
    merged = _merged(pieces)
    if len(merged) == 1 and merged[0][0]:
        yield from placed([merged[0][0]], merged[0][1], ground, sheet)
        return
    cost, plan = 0.0, Plan()
    for at, (values, where) in enumerate(merged):
        if not values:
            choices = picked(picks_of(where), flattened(ground), sheet)
            options = [(more, dict.fromkeys(spots_of(cubes), fill)) for more, cubes in choices]
        elif not at and not picks_of(where):
            options = list(placed([values], Statement((_LEFT,)), ground, sheet))
        else:
            options = list(placed([values], where, ground, sheet))
        more, part = cheapest(options, Plan())
        cost += more + 0.9 * any(plan.get(spot) for spot in part)
        plan |= part
    if plan:
        yield cost, plan


def _merged(pieces: Sequence[Piece]) -> list[Piece]:
    merged: list[Piece] = []
    for values, where in pieces:
        is_placed = bool(picks_of(where) or where.of(Kind.INSET, Kind.SHIFT))
        if merged and values and not is_placed:
            merged[-1] = merged[-1][0] + values, merged[-1][1]
        elif values or is_placed:
            merged.append((values, where))
    match merged:
        case [(first, start), (last, end)] if 0 in first and not picks_of(start):
            # A place that comes last, after a pause, is the place of the whole pattern.
            return [(first + last, end)] if any(t.link == "," for t in end.terms[1:]) else merged
    return merged
