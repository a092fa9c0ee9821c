"""Finds the cubes that one pick names among others, as "the middle two" or "the corners"."""

from collections.abc import Iterator

from brickparty3d.bricks.cubes import GRID
from brickparty3d.listener.grids.sheet import Sheet, spots_of, standing_on
from brickparty3d.listener.grids.terms import Term
from brickparty3d.listener.ways import Group, X, Y, Z, columns, joined, sliced

Choice = tuple[float, Group]

# Each side has an axis, and is at its low end or at its high end.
SIDES = {
    "left": (X, 0),
    "right": (X, -1),
    "bottom": (Y, 0),
    "top": (Y, -1),
    "back": (Z, 0),
    "front": (Z, -1),
}
_STEPS = {"above": (Y, 1), "under": (Y, -1), "behind": (Z, -1), "ahead": (Z, 1)}
_AXES = {spot: axis for spot, (axis, _) in (SIDES | _STEPS).items()}


def main_axis(pick: Term, sheet: Sheet) -> int:
    """Return the axis along which a pick counts."""
    named = [_AXES[spot] for spot in (*pick.spots, pick.origin) if spot in _AXES]
    if pick.noun == "layer":
        return Y
    if pick.noun == "row":
        usual = Z if sheet.is_deep else Y
        return usual if usual in named or not named else max(named, key=(X, Y, Z).index)
    if pick.noun == "slice" and "slices" in sheet.hints and X not in named:
        return Z
    if pick.noun in ("stack", "slice") and (X in named or set(named) <= {Y}):
        return X
    if pick.origin:
        return SIDES[pick.origin][0]
    is_along = pick.indices or pick.at("middle", "end", "outer", "last", "alternate")
    return named[0] if named and not (is_along and X not in named) else X


def _extent(cubes: Group, axis: int) -> range:
    along = [cube[axis] for cube in cubes]
    return range(min(along), max(along) + 1)


def narrowed(pick: Term, cubes: Group, sheet: Sheet) -> Iterator[Choice]:
    if not cubes:
        return
    if (known := _known(pick, cubes, sheet)) is not None:
        yield 0, known
        return
    if pick.at("flanking"):
        middle = _centre(_extent(cubes, X), 0)
        yield 0, sliced(cubes, X, (middle.start - 1, middle.stop))
        return
    axis = main_axis(pick, sheet)
    sides = {SIDES[spot][0] for spot in pick.spots if spot in SIDES}
    counts_slices = pick.noun in ("row", "layer", "slice") or not pick.at("corner")
    for cost, count in _counts(pick, cubes, axis if counts_slices else None):
        group = cubes
        for each in sorted(
            sides, key=(Z, Y, X).index if pick.noun in ("row", "layer") else (Z, X, Y).index
        ):
            if group:
                group = _at_sides(pick, group, each, count if each == axis else 1)
        if group:
            for more, chosen in _along(pick, group, axis, sides, sheet):
                is_short = (
                    pick.n > 1 and count == 1 and pick.n not in (len(chosen), len(spots_of(chosen)))
                )
                yield (
                    cost + more + 0.8 * (is_short and axis in sides and not pick.at("end")),
                    chosen,
                )


def _counts(pick: Term, cubes: Group, axis: int | None) -> list[tuple[float, int]]:
    """Return how many slices a pick may take. "The three back cubes" may all be in one."""
    if axis is not None and pick.noun == "half":
        return [(0, max(1, len(_extent(cubes, axis)) // 2))]
    if axis is None or pick.n <= 1:
        return [(0, 1)]
    if pick.noun in ("row", "layer", "slice"):
        return [(0, pick.n)]
    is_paired = sum(SIDES.get(spot, (None,))[0] == axis for spot in pick.spots) > 1
    return [(0.1 if axis == Z or is_paired else 0, pick.n), (0.05 + 0.3 * (axis == Y), 1)]


def _at_sides(pick: Term, cubes: Group, axis: int, count: int) -> Group:
    ends = [SIDES[spot][1] for spot in pick.spots if SIDES.get(spot, (None,))[0] == axis]
    is_by_stack = (
        axis == Y
        and pick.noun not in ("row", "layer", "edge", "side")
        and (count > 1 or pick.noun == "cube")
    )
    found = []
    for group in columns(cubes) if is_by_stack else [cubes]:
        span = _extent(group, axis)
        found += [sliced(group, axis, span[-count:] if end else span[:count]) for end in ends]
    return joined(found)


def _known(pick: Term, cubes: Group, sheet: Sheet) -> Group | None:
    """Return what a pick names by pointing back, as "those" or "the rest", if it does."""
    spots = set(pick.spots) - {"each"}
    axis = main_axis(pick, sheet)
    focus = spots_of(sheet.focus)
    if pick.amount and pick.noun == "row":
        span = _extent(cubes, Z)
        return joined(
            row for z in span if len(spots_of(row := sliced(cubes, Z, [z]))) == pick.amount
        )
    if pick.amount or spots & {"tallest", "shortest"}:
        heights = {sheet.heights.get(spot, 0) for spot in spots_of(cubes)} - {0} or {0}
        wanted = pick.amount or (max(heights) if "tallest" in spots else min(heights))
        return frozenset(c for c in cubes if sheet.heights.get((c[X], c[Z])) == wanted)
    if spots == {"them"} and pick.noun in ("row", "layer"):
        return sliced(cubes, axis, {cube[axis] for cube in sheet.focus})
    if spots == {"them"}:
        # In another row, "those two" are the ones in line with them.
        return standing_on(focus, cubes) or sliced(cubes, X, {x for x, _ in focus})
    if spots == {"other"} and pick.noun not in ("end", "side"):
        return frozenset(c for c in cubes if (c[X], c[Z]) not in sheet.told)
    if spots & {"next", "previous", "before", *_STEPS} and axis != X:
        latest, step = (sheet.levels, sheet.rise) if axis == Y else (sheet.rows, sheet.step)
        step = (
            -1
            if axis == Y and sheet.block and latest and max(latest) >= _extent(sheet.cubes, Y)[-1]
            else step
        )
        step = next((_STEPS[spot][1] for spot in pick.spots if spot in _STEPS), step)
        start = (max if step > 0 else min)(latest, default=0)
        cubes = sliced(cubes, X, {x for x, _ in focus}) if "them" in spots else cubes
        return sliced(cubes, axis, [start + step * n for n in range(1, max(1, pick.n) + 1)])
    if spots & {"beside", "next", "between", "inside"} and focus:
        return _neighbours(pick, cubes, sheet)
    return None


def _neighbours(pick: Term, cubes: Group, sheet: Sheet) -> Group:
    """Return the stacks that are next to those in focus, or between them."""
    focus, told = {x for x, _, _ in sheet.focus}, {x for x, _ in sheet.told}
    left, right = min(focus), max(focus)
    inside = set(range(left, right + 1)) - focus
    near = {x + step for x in focus for step in (-1, 1)} - focus
    is_outward = pick.plural and pick.n in (0, 2) and left - sheet.xs[0] == sheet.xs[-1] - right
    if pick.at("between"):
        untold = set(range(min(told, default=0), max(told, default=0))) - told
        is_about_all = len(focus) == 1 or not sheet.block
        near = untold if untold and is_about_all else inside
    elif pick.at("inside"):
        near &= inside
    elif pick.at("left") != pick.at("right"):
        reach = range(1, GRID if pick.plural else 2)
        near = {left - n if pick.at("left") else right + n for n in reach}
    elif pick.at("next") and not inside and near.isdisjoint(told) and not is_outward:
        start, step = (left, -1) if right == sheet.xs[-1] else (right, 1)
        near = {start + step * n for n in range(1, min(GRID, max(1, pick.n)) + 1)}
    return sliced(cubes, X, near - told or near)


def _along(pick: Term, cubes: Group, axis: int, sides: set[int], sheet: Sheet) -> Iterator[Choice]:
    """Yield what is left after a pick's numbers, ends, corners, middle or edge."""
    span = _extent(cubes, axis)
    if axis == X and len(span) == 1 and X not in sides and len(_extent(cubes, Z)) > 1:
        axis, span = Z, _extent(cubes, Z)
    elif axis == X and len(span) == 1 and not sides and pick.noun == "cube" and sheet.block:
        axis, span = Y, _extent(cubes, Y)
    plane = [a for a in ((X, Z) if sheet.is_deep else (X, Y)) if a not in sides]
    is_a_rim = (pick.noun == "edge" and not sides) or (pick.at("outer") and pick.noun != "slice")
    if pick.at("corner"):
        is_one = not (pick.plural or pick.n)
        edges = [
            sliced(cubes, a, _extent(cubes, a)[:1]) if is_one else _ends(cubes, a, 1) for a in plane
        ]
        yield 0, cubes.intersection(*edges)
    elif pick.indices or pick.at("last"):
        yield from _numbered(pick, cubes, axis, sheet)
    elif pick.at("alternate", "even"):
        for cost, start in ((0.2 * pick.at("even"), 0), (0.1, 1)):
            yield cost, sliced(cubes, axis, span[start::2])
    elif pick.at("middle") and pick.noun in ("edge", "side") and not sides and sheet.is_deep:
        middles = joined(sliced(cubes, a, _centre(_extent(cubes, a), 0)) for a in (X, Z))
        yield 0, middles & _rim(cubes)
    elif pick.at("middle"):
        yield from _middles(pick, cubes, axis, sides, sheet)
    elif pick.at("inner"):
        between = cubes - _ends(cubes, axis, 1)
        yield 0.05 * (not sheet.is_deep), cubes - _rim(cubes) or between
        if not sheet.is_deep and not pick.noun and sheet.block:
            yield 0, between - _ends(cubes, Y, 1)
    elif is_a_rim and axis == X and min(len(_extent(cubes, a)) for a in (X, Z)) > 2:
        yield 0.2 * (pick.n == 2), _rim(cubes)
        yield 0.15, _ends(cubes, X, 1)
        yield 0.1, _ends(cubes, X, 1) ^ _ends(cubes, Z, 1)  # The corners may be told apart.
    elif axis not in sides and (
        pick.at("end", "outer") or (pick.noun in ("side", "edge") and not sides)
    ):
        each = pick.amount or (max(1, pick.n // 2) if pick.n else 1)
        if pick.n > 2 and len(spots_of(_ends(cubes, axis, 1))) == pick.n:
            each = 1
        yield 0.3 * (not pick.plural and not pick.n), _ends(cubes, axis, each)
        if pick.n > 1 and pick.at("each"):
            yield -0.1, _ends(cubes, axis, pick.n)
        if not pick.plural and not pick.at("outer"):
            yield 0.1, sliced(cubes, axis, span[-max(1, pick.n) :])
    else:
        yield 0, cubes


def _ends(cubes: Group, axis: int, count: int) -> Group:
    span = _extent(cubes, axis)
    return sliced(cubes, axis, {*span[:count], *span[-count:]})


def _rim(cubes: Group) -> Group:
    return _ends(cubes, X, 1) | _ends(cubes, Z, 1)


def _numbered(pick: Term, cubes: Group, axis: int, sheet: Sheet) -> Iterator[Choice]:
    span = _extent(cubes, axis)
    frame = (sheet.xs, _extent(sheet.block or cubes, Y), sheet.zs)[axis] or span
    is_reversed = (sheet.run < 0, False, sheet.step < 0)[axis]
    is_reversed = bool(SIDES[pick.origin][1]) if pick.origin else is_reversed
    indices = pick.indices or (-1,)
    if pick.n > 1 and indices in ((1,), (-1,), (1, -1)):
        indices = tuple(index * n for index in indices for n in range(1, pick.n + 1))
    if pick.at("onwards"):
        indices = tuple(range(indices[0], len(frame) + 1))
    options = [(0.0, frame, is_reversed), (0.3, span, is_reversed)]
    options = [(0.0, span, is_reversed)] if "relative" in sheet.hints else options
    if axis == Y and not pick.origin:
        # Someone who began with the top row counts down from there.
        options += [(-0.1 if sheet.rise < 0 else 0.5, frame, True)]
    seen = set()
    for cost, line, backwards in options:
        line = line[::-1] if backwards else line
        if all(abs(index) <= len(line) for index in indices):
            chosen = tuple(line[index - (index > 0)] for index in indices)
            if chosen not in seen:
                seen.add(chosen)
                yield cost, sliced(cubes, axis, chosen)


def _centre(span: range, count: int) -> range:
    count = count or 2 - len(span) % 2
    start = max(0, len(span) - count) // 2
    return span[start : start + count]


def _middles(
    pick: Term, cubes: Group, axis: int, sides: set[int], sheet: Sheet
) -> Iterator[Choice]:
    span, deep = _extent(cubes, axis), _extent(cubes, Z)
    is_odd = bool(pick.n) and (len(span) - pick.n) % 2 == 1
    band = sliced(cubes, axis, _centre(span, pick.n))
    if axis == X and X in sides:
        other = Z if sheet.is_deep else Y
        yield 0, sliced(cubes, other, _centre(_extent(cubes, other), pick.n))
    elif axis != X or len(deep) == 1 or pick.noun == "slice":
        yield 0.8 * is_odd + 1.0 * (pick.n > len(span)), band
        if pick.noun == "row" and axis == Z:
            yield 0.5, sliced(cubes, X, _centre(_extent(cubes, X), pick.n))
    else:
        for depth in range(2 - len(deep) % 2, len(deep) + 1, 2):
            width = pick.n // depth
            if not pick.n or (width * depth == pick.n and (len(span) - width) % 2 == 0):
                core = sliced(sliced(cubes, X, _centre(span, width)), Z, _centre(deep, depth))
                if width <= len(span):
                    yield 0.25 * (depth == len(deep) > 2) + 0.2 * (width == len(span)), core
        if pick.n:
            yield 0.15 + 0.8 * is_odd + 1.0 * (pick.n > len(span)), band
