"""Reads what is said of the whole shape: its box, its grid, and how it is going to be told."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from brickparty3d.bricks.cubes import GRID
from brickparty3d.listener.grids.picking import is_vacuous
from brickparty3d.listener.grids.placing import picks_of
from brickparty3d.listener.grids.sheet import Method, Result, Sheet, Spot, Statement, dearer
from brickparty3d.listener.grids.terms import Kind, Term
from brickparty3d.listener.ways import X, Y, Z

# Each of these words leaves a hint on the sheet.
_HINTS = {
    "upright": ("upright",), "wall": ("upright",), "thin": ("upright",), "plan": ("plan",),
    "abreast": ("plan",), "heights": ("heights",), "widths": ("widths",),
    "longer": ("widths",), "narrower": ("widths",), "stairs": ("stairs",),
    "gradually": ("stairs",), "upwards": ("upright", "upwards"),
    "downwards": ("upright", "widths"),
}  # fmt: skip
_BOXES = ("box", "wall", "square", "full", "base")
_NO_OUTLINE = (Kind.GAP, Kind.CHANGE, Kind.UNTIL, Kind.INSET, Kind.SHIFT, Kind.TIMES)
Size = dict[int, int]


def hinted(statement: Statement, sheet: Sheet) -> Sheet:
    """Note a statement's words about the whole, such as "from above" or "from the right"."""
    picks = statement.of(Kind.PICK)
    is_started = statement.says("start") and not statement.of(Kind.INSET)
    starts = {p.spots[0] for p in picks if p.spots and not p.n and (p.prep == "from" or is_started)}
    is_in_depth = statement.says("frontwards", "backwards") or not starts.isdisjoint(
        ("front", "back")
    )
    is_flat = statement.says("flat", "grounded") and statement.says("grid")
    implied = {
        "plan": not sheet.cubes and (is_flat or (is_in_depth and "upright" not in sheet.hints)),
        "outwards": statement.says("outwards")
        and bool(sheet.hub and sheet.width)
        and not statement.at("left", "right"),
        "spots": any(pick.noun in ("spot", "stack") and pick.indices for pick in picks),
        "slices": any(pick.noun == "slice" and pick.at("front", "back") for pick in picks),
        "stairs": bool(statement.of(Kind.CHANGE) and statement.of(Kind.UNTIL)),
        "upwards": any(p.prep == "from" and p.spots == ("bottom",) and not p.noun for p in picks),
    }
    said = [hint for word in statement.words for hint in _HINTS.get(word, ())]
    sheet = sheet.hinting(*said, *(hint for hint, is_so in implied.items() if is_so))
    if sheet.cubes and (not sheet.is_a_sketch or statement.says("remove", "hole", "keep")):
        return sheet
    if statement.says("leftwards") or "right" in starts:
        sheet = replace(sheet, run=-1)
    if statement.says("backwards") or "front" in starts:
        sheet = replace(sheet, step=-1)
    if statement.says("downwards") or "top" in starts:
        sheet = replace(sheet, rise=-1)
    return sheet


def sizes_of(statement: Statement, is_upright: bool) -> list[tuple[float, Size]]:
    """Return the likely sizes on each axis, or none if the statement's sizes clash."""
    named = {term.noun: term.n for term in statement.of(Kind.SIZE)}
    if len(named) < len(statement.of(Kind.SIZE)) or len(statement.of(Kind.DIMS)) > 1:
        return []
    size: Size = {}
    thickness = Z if "high" in named or is_upright else Y
    for name, axis in (("wide", X), ("high", Y), ("deep", Z), ("thick", thickness)):
        if name in named:
            size[Y if axis in size else axis] = named[name]
    if size.keys() == {X, Y} and named.get("long", 0) > size[X]:
        size[X], size[Z] = named["long"], size[X]  # A long box lies across.
    elif "long" in named:
        size[X if X not in size else Z if Z not in size else Y] = named["long"]
    if statement.says("thin") and Y in size:
        size.setdefault(Z, 1)
    dims = _unnamed_sizes(statement, named, size, is_upright)
    free = [axis for axis in (X, Z, Y) if axis not in size]
    lying = size | dict(zip(free, dims, strict=False))
    if not dims or len(dims) >= len(free) or Y in size or Z in size:
        return [(0, lying)]
    standing = size | dict(zip([axis for axis in free if axis != Z], dims, strict=False))
    is_flat = statement.says("flat", "grid", "plan", "grounded", "base", "heights")
    is_flat |= any(term.noun == "stack" for term in statement.terms)
    return [(0.0 if is_upright else 0.1 + 0.6 * is_flat, standing), (1.0 * is_upright, lying)]


def _unnamed_sizes(
    statement: Statement, named: dict[str, int], size: Size, is_upright: bool
) -> list[int]:
    if "each_way" in named:
        is_flat = statement.says("square", "cross", "ring", "grid") or size
        return [named["each_way"]] * (2 if is_flat else 3)
    dims = next((list(term.indices) for term in statement.of(Kind.DIMS)), [])
    if statement.says("square"):
        return dims or list(size.values()) * (len(size) == 1)
    # In "four by three, four across", the width only says which is which.
    depth = size.get(Z, 0) if "thick" not in named and not is_upright else 0
    for again in (size.get(X, 0), depth * (depth > 2)):
        if len(dims) == 2 and again in dims:
            dims.remove(again)
    return dims


def outlined(statement: Statement, sheet: Sheet, budget: float) -> Iterator[Result]:
    """Yield the sheet with a box or an empty grid, or with a rule for all its rows or stacks."""
    is_a_cut = statement.says("remove") and (
        sheet.cubes or statement.split("remove")[0].has_content
    )
    if (
        is_a_cut
        or statement.says("hole", "except", "same", "ontop", "mirror")
        or statement.of(*_NO_OUTLINE)
    ):
        return
    yield from _rules(statement, sheet)
    picks = [pick for pick in picks_of(statement) if pick.prep != "from"]
    is_a_part = any(pick.noun in ("row", "layer", "stack") or pick.indices for pick in picks)
    cost = 0.5 * len(picks)
    if (
        is_a_part
        or cost > budget
        or statement.says("cross", "ring")
        or (sheet.cubes and not sheet.is_a_sketch)
    ):
        return
    if any(term.noun in ("stack", "thing") for term in statement.terms):
        sheet = sheet.hinting("heights")
    if not statement.of(Kind.SIZE, Kind.DIMS):
        yield from dearer(cost, _counted(statement, sheet))
    elif statement.says(*_BOXES) or not statement.says("letter"):
        yield from dearer(cost, _sized(statement, sheet))


def _sized(statement: Statement, sheet: Sheet) -> Iterator[Result]:
    known = {axis: n for axis, n in enumerate((sheet.width, sheet.height, sheet.depth)) if n}
    if any(group.amount is not None for group in statement.of(Kind.GROUP)):
        return
    for cost, said in sizes_of(statement, "upright" in sheet.hints):
        more, size = _with_counts(said, statement)
        more += 1.0 * any(known.get(axis, n) != n for axis, n in size.items())
        size = known | size
        if size.keys() != {Y} or statement.says("total", *_BOXES):
            yield cost + more + 0.15 * (len(said) == 1), _boxed(size, statement, sheet)


def _with_counts(size: Size, statement: Statement) -> tuple[float, Size]:
    """Take the other numbers as sizes too, as in "five columns, all 4 high", or as totals."""
    cost, size = 0.0, dict(size)
    for term in statement.of(Kind.NUMBER, Kind.GROUP):
        area = size.get(X, 0) * size.get(Z, 1)
        if not term.n or (len(size) > 1 and term.n in (1, area, area * size.get(Y, 1))):
            continue
        is_flat = Y in size or statement.says("plan", "grid", "heights", "abreast")
        axis = {"stack": X, "layer": Y, "row": Z if is_flat else Y}.get(term.noun)
        if axis is None or axis in size or not (statement.says(*_BOXES, "grid") or len(size) > 1):
            cost += 1.0
        else:
            size[axis] = term.n
    return cost, size


def _boxed(size: Size, statement: Statement, sheet: Sheet) -> Sheet:
    width, height, depth = (min(GRID + 1, size.get(axis, 0)) for axis in (X, Y, Z))
    sheet = replace(sheet.unsketched(), width=width, height=height, depth=depth)
    if depth and any(pick.noun == "stack" and pick.at("each") for pick in statement.terms):
        sheet = replace(sheet, usual=height)
    if not width or not (height or (depth > 1 and not statement.says("grid", "heights"))):
        return sheet
    cubes = frozenset(product(range(width), range(height or 1), range(depth or 1)))
    return replace(sheet, cubes=cubes, block=cubes, is_a_sketch=True, levels=(max(0, height - 1),))


def _counted(statement: Statement, sheet: Sheet) -> Iterator[Result]:
    """Yield the grid of "seven stacks", "three rows of four piles" or "five rows"."""
    match [term for term in statement.of(Kind.GROUP, Kind.NUMBER) if term.n > 1]:
        case [Term(noun="stack" | "thing", n=n, amount=None)]:
            side = round(n**0.5)
            if statement.says("square") and side * side == n:
                yield 0, replace(sheet, width=side, depth=side)
            yield 0.1, replace(sheet, width=sheet.width or n)
        case [Term(noun="row" | "layer" as noun, n=n, amount=None)]:
            is_flat = statement.says("grid") or not sheet.hints.isdisjoint(("heights", "plan"))
            is_flat &= noun == "row"
            yield 0.1, replace(sheet, depth=n) if is_flat else sheet
            if noun == "layer" and statement.says("full"):
                yield 0.05, replace(sheet, height=n)
            if noun == "row" and "upright" not in sheet.hints:
                yield 0.2, replace(sheet, depth=n)
        case [Term(noun="row", n=n, amount=int(width))] | [Term(noun="row", n=n), Term(n=width)]:
            is_a_grid = "heights" in sheet.hints or statement.says("grid")
            yield (
                (0.05 if is_a_grid else 0.4 + statement.says("stacked")),
                replace(sheet, width=width, depth=n),
            )
        case [Term(noun="stack", n=n, amount=None), Term(noun="row", n=depth)]:
            yield 0.1, replace(sheet, width=n // depth, depth=depth)
        case [Term(kind=Kind.NUMBER, n=n)] if statement.says("inline"):
            yield 0.6, replace(sheet, width=n)


def _rules(statement: Statement, sheet: Sheet) -> Iterator[Result]:
    """Yield the sheet after "every row is centred" or "every stack is two high"."""
    picks = statement.of(Kind.PICK)
    is_general = statement.says("all", "each", "everything", "rows") or statement.at("each")
    is_general |= any(pick.plural and is_vacuous(pick) for pick in picks)
    is_general |= statement.at("other")
    anchors = tuple(pick for pick in picks if not is_vacuous(pick) and not pick.at("other"))
    counts = [t for t in statement.of(Kind.NUMBER, Kind.GROUP, Kind.SIZE, Kind.DIMS) if t.n]
    if is_general and anchors and not counts and all(map(is_an_alignment, anchors)):
        is_early = not sheet.cubes or sheet.is_a_sketch
        if is_early or any(pick.prep == "flush" for pick in anchors):
            yield 0.05, replace(sheet.hinting("widths"), align=anchors)
    if len(counts) != 1 or anchors or sheet.told:
        return
    count, stacks = counts[0], replace(sheet.hinting("heights"), method=Method.STACKS)
    is_a_height = count.kind is Kind.NUMBER and any(pick.noun == "stack" for pick in picks)
    if is_general and (is_a_height or count.noun == "high"):
        yield (0.3 if sheet.width and sheet.depth else 0.1), replace(stacks, usual=count.n)
    elif count.noun == "stack" and count.amount and statement.says("letter", "cross", "ring"):
        # "Eight stacks of three in a T" is followed by where they stand.
        yield 0, replace(stacks.hinting("plan"), usual=count.amount)
        if spots := _figure(statement, count.n):
            whole = stacks.hinting("plan").with_heights(
                dict.fromkeys(spots, min(GRID, count.amount))
            )
            yield -0.1, replace(whole, usual=count.amount, signs=sheet.signs + 1)


def _figure(statement: Statement, count: int) -> list[Spot]:
    """Return the places of an even cross or a square ring that has so many."""
    side = min(GRID, count // 2 + 1 if statement.says("cross") else count // 4 + 1)
    lines = {side // 2} if statement.says("cross") else {0, side - 1}
    spots = [(x, z) for x, z in product(range(side), repeat=2) if x in lines or z in lines]
    return spots if len(spots) == count and statement.says("cross", "ring") else []


def is_an_alignment(pick: Term) -> bool:
    is_plain = not pick.n and pick.noun in ("", "edge", "side") and pick.prep != "from"
    return is_plain and pick.at("left", "right", "middle", "back", "front")
