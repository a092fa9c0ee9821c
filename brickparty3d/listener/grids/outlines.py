"""Reads what is said of the whole shape: its box, its grid, and how it is going to be told."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from brickparty3d.bricks.cubes import GRID
from brickparty3d.listener.grids.picking import is_vacuous
from brickparty3d.listener.grids.sheet import Method, Result, Sheet, Statement
from brickparty3d.listener.grids.terms import Kind, Term
from brickparty3d.listener.ways import X, Y, Z

_HINTS = {
    "upright": "upright", "wall": "upright", "thin": "upright", "plan": "plan", "abreast": "plan",
    "heights": "heights", "widths": "widths", "stairs": "stairs", "inline": "inline",
    "upwards": "upright", "downwards": "upright",
}  # fmt: skip
_BOXES = ("box", "wall", "square", "full", "base")


def hinted(statement: Statement, sheet: Sheet) -> Sheet:
    """Note a statement's words about the whole, such as "from above" or "from the right"."""
    hints = {_HINTS[word] for word in statement.words if word in _HINTS}
    if statement.says("flat", "grounded") and statement.says("grid") and not sheet.cubes:
        hints.add("plan")
    if any(pick.noun in ("spot", "stack") and pick.indices for pick in statement.terms):
        hints.add("spots")
    if any(pick.noun == "slice" and pick.at("front", "back") for pick in statement.terms):
        hints.add("slices")
    if statement.says("gradually"):
        hints.add("stairs")
    if not hints <= sheet.hints:
        sheet = replace(sheet, hints=sheet.hints | hints)
    if statement.says("upwards") or any(
        p.prep == "from" and p.spots == ("bottom",) and not p.noun for p in statement.terms
    ):
        sheet = replace(sheet, hints=sheet.hints | {"upwards"})
    if sheet.cubes and (not sheet.is_a_sketch or statement.says("remove", "hole", "keep")):
        return sheet
    if (
        statement.says("frontwards", "backwards")
        and "upright" not in sheet.hints
        and not sheet.cubes
    ):
        sheet = replace(sheet, hints=sheet.hints | {"plan"})
    starts = {
        p.spots[0] for p in statement.of(Kind.PICK) if p.prep == "from" and p.spots and not p.n
    }
    if statement.says("start") and not statement.of(Kind.INSET):
        starts |= {p.spots[0] for p in statement.of(Kind.PICK) if p.spots and not p.n}
    if not sheet.cubes and "upright" not in sheet.hints and starts & {"front", "back"}:
        sheet = sheet.hinting("plan")
    if statement.says("leftwards") or "right" in starts:
        sheet = replace(sheet, run=-1)
    if statement.says("backwards") or "front" in starts:
        sheet = replace(sheet, step=-1)
    if statement.says("downwards") or "top" in starts:
        sheet = replace(sheet, rise=-1)
    return sheet


def sizes_of(statement: Statement, is_upright: bool) -> list[tuple[float, dict[int, int]]]:
    """Return the likely sizes on each axis, or none if the statement's sizes clash."""
    size: dict[int, int] = {}
    named = {term.noun: term.n for term in statement.of(Kind.SIZE)}
    if len(named) < len(statement.of(Kind.SIZE)) or len(statement.of(Kind.DIMS)) > 1:
        return []
    thickness = Y if "high" not in named and not is_upright else Z
    for name, axis in (("wide", X), ("high", Y), ("deep", Z), ("thick", thickness)):
        if name in named:
            size[Y if axis in size else axis] = named[name]
    if "long" in named:
        size[X if X not in size else Z if Z not in size else Y] = named["long"]
    if statement.says("thin") and Y in size:
        size.setdefault(Z, 1)
    dims = next((term.indices for term in statement.of(Kind.DIMS)), ())
    if "each_way" in named:
        dims = (named["each_way"],) * (
            2 if statement.says("square", "cross", "ring", "grid") or size else 3
        )
    if statement.says("square") and len(size) == 1 and not dims:
        dims = tuple(size.values())
    for axis in (X, Z):
        if (
            size.get(axis) in dims
            and len(dims) == 2
            and "each_way" not in named
            and not statement.says("square")
            and (axis == X or (not is_upright and "thick" not in named and size[axis] > 2))
        ):
            dims = (dims[1 - dims.index(size[axis])],)
    if not dims:
        return [(0, size)]
    free = [axis for axis in (X, Z, Y) if axis not in size]
    if len(dims) < len(free) > 1 and Y in free and Z in free:
        standing = size | dict(zip([a for a in free if a != Z], dims, strict=False))
        lying = size | dict(zip(free, dims, strict=False))
        is_flat = statement.says("flat", "grid", "plan", "grounded", "base", "heights") or any(
            t.noun == "stack" for t in statement.terms
        )
        return [
            (0.6 * (is_flat and not is_upright) + 0.1 * (not is_upright), standing),
            (1.0 * is_upright, lying),
        ]
    return [(0, size | dict(zip(free, dims, strict=False)))]


def outlined(statement: Statement, sheet: Sheet, budget: float) -> Iterator[Result]:
    """Yield the sheet with a box or an empty grid, or with a rule for all its rows or stacks."""
    if (
        statement.says("hole", "except", "same", "ontop")
        or (statement.says("remove") and (sheet.cubes or statement.split("remove")[0].has_content))
        or statement.of(Kind.GAP, Kind.CHANGE, Kind.UNTIL, Kind.INSET, Kind.SHIFT, Kind.TIMES)
    ):
        return
    yield from _rules(statement, sheet)
    if statement.says("cross", "ring"):
        return
    if sheet.cubes and not sheet.is_a_sketch:
        return
    picks = [
        pick for pick in statement.of(Kind.PICK) if not is_vacuous(pick) and pick.prep != "from"
    ]
    if any(pick.noun in ("row", "layer", "stack") or pick.indices for pick in picks):
        return
    if (cost := 0.5 * len(picks)) > budget:
        return
    yield from ((cost + more, after) for more, after in _counted(statement, sheet))
    if not statement.of(Kind.SIZE, Kind.DIMS) or (
        statement.says("letter", "cross", "ring") and not statement.says(*_BOXES)
    ):
        return
    is_upright = "upright" in sheet.hints
    for more, size in sizes_of(statement, is_upright):
        for extra, whole in _with_counts(size, statement):
            known = {X: sheet.width, Y: sheet.height, Z: sheet.depth}
            if any(known[axis] and known[axis] != n for axis, n in whole.items()):
                extra += 1
            whole = {axis: n for axis, n in known.items() if n} | whole
            if X in whole or statement.says("total", *_BOXES) or len(whole) > 1 or Z in whole:
                yield cost + more + extra + 0.15 * (len(size) == 1), _boxed(whole, statement, sheet)


def _with_counts(
    size: dict[int, int], statement: Statement
) -> Iterator[tuple[float, dict[int, int]]]:
    """Take the other numbers as sizes too, as in "five columns, all 4 high", or as totals."""
    cost, size = 0.0, dict(size)
    for term in statement.of(Kind.NUMBER, Kind.GROUP):
        area = size.get(X, 0) * size.get(Z, 1)
        axis = {"stack": X, "layer": Y, "row": Z if Y in size else Y}.get(term.noun)
        if term.amount is not None:
            return
        if not term.n or (len(size) > 1 and term.n in (1, area, area * size.get(Y, 1))):
            continue
        if (
            term.noun == "row"
            and Y not in size
            and statement.says("plan", "grid", "heights", "abreast")
        ):
            axis = Z
        if axis is None or axis in size or not (statement.says(*_BOXES, "grid") or len(size) > 1):
            cost += 1.0
        else:
            size[axis] = term.n
    yield cost, size


def _boxed(size: dict[int, int], statement: Statement, sheet: Sheet) -> Sheet:
    width, height, depth = (min(GRID + 1, size.get(axis, 0)) for axis in (X, Y, Z))
    sheet = replace(sheet.unsketched(), width=width, height=height, depth=depth)
    if any(term.noun == "stack" for term in statement.terms):
        sheet = replace(sheet, hints=sheet.hints | {"heights"})
    if not width or not (height or depth > 1) or (statement.says("grid", "heights") and not height):
        return sheet
    cubes = frozenset(product(range(width), range(height or 1), range(depth or 1)))
    return replace(sheet, cubes=cubes, block=cubes, is_a_sketch=True, levels=(max(0, height - 1),))


def _counted(statement: Statement, sheet: Sheet) -> Iterator[Result]:
    """Yield the grid of "seven stacks", "three rows of four piles" or "five rows"."""
    counts = [t for t in statement.of(Kind.GROUP, Kind.NUMBER) if t.n > 1]
    if not counts or len(counts) > 2 or statement.of(Kind.SIZE, Kind.DIMS):
        return
    first, *others = counts
    hints = (
        sheet.hints | {"heights"}
        if any(t.noun == "stack" for t in statement.of(Kind.GROUP))
        else sheet.hints
    )
    if first.noun in ("stack", "thing") and first.amount is None and not others:
        yield 0.1, replace(sheet, width=sheet.width or first.n, hints=hints)
    elif first.noun in ("row", "layer") and first.amount is None and not others:
        is_flat = first.noun == "row" and not hints.isdisjoint(("heights", "plan"))
        yield 0.1, replace(sheet, depth=first.n if is_flat else sheet.depth, hints=hints)
        if first.noun == "row" and "upright" not in hints:
            yield 0.2, replace(sheet, depth=first.n, hints=hints)
    elif first.noun == "row" and (width := first.amount or others[0].n):
        is_a_grid = "heights" in hints or statement.says("grid")
        yield (0.05 if is_a_grid else 0.5), replace(sheet, width=width, depth=first.n, hints=hints)
    elif first.noun == "stack" and others and others[0].noun == "row" and first.amount is None:
        yield 0.1, replace(sheet, width=first.n // others[0].n, depth=others[0].n, hints=hints)
    elif first.kind is Kind.NUMBER and not others and statement.says("inline"):
        yield 0.6, replace(sheet, width=first.n)


def _rules(statement: Statement, sheet: Sheet) -> Iterator[Result]:
    """Yield the sheet after "every row is centred" or "every stack is two high"."""
    picks = statement.of(Kind.PICK)
    is_general = statement.says("all", "each", "everything", "rows") or any(
        pick.at("each") or (pick.plural and is_vacuous(pick)) for pick in picks
    )
    alike = [group for group in statement.of(Kind.GROUP) if group.noun == "stack" and group.amount]
    is_a_figure = statement.says("letter", "cross", "ring") and not sheet.cubes
    if len(alike) == 1 and is_a_figure and not statement.without(*alike).has_content:
        # "Eight stacks of three in a T" is followed by where they stand.
        yield (
            0,
            replace(
                sheet.hinting("heights", "plan"),
                usual=alike[0].amount or 0,
                method=Method.STACKS,
            ),
        )
    if not is_general:
        return
    anchors = [pick for pick in picks if not is_vacuous(pick)]
    counts = [t for t in statement.of(Kind.NUMBER, Kind.GROUP, Kind.SIZE, Kind.DIMS) if t.n]
    if anchors and not counts and all(is_an_alignment(pick) for pick in anchors):
        if not sheet.cubes or sheet.is_a_sketch:
            yield 0.05, replace(sheet, align=tuple(anchors))
    elif (
        len(counts) == 1
        and (
            counts[0].noun == "high"
            or (counts[0].kind is Kind.NUMBER and any(t.noun == "stack" for t in statement.terms))
        )
        and not anchors
        and not sheet.told
    ):
        yield (
            0.1,
            replace(
                sheet, usual=counts[0].n, method=Method.STACKS, hints=sheet.hints | {"heights"}
            ),
        )


def is_an_alignment(pick: Term) -> bool:
    is_plain = not pick.n and pick.noun in ("", "edge", "side") and pick.prep != "from"
    return is_plain and pick.at("left", "right", "middle", "back", "front")
