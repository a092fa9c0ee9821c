"""Moves, resizes or fills the hole that was cut last."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from brickparty3d.bricks.cubes import GRID, bounds
from brickparty3d.listener.grids.sheet import Result, Sheet, Statement
from brickparty3d.listener.grids.terms import Kind
from brickparty3d.listener.ways import UP, Group, X, Y, Z, moved

_GROWTHS = {"longer": (X, 1), "narrower": (X, -1), "taller": (Y, 1), "shorter": (Y, -1)}


def reopened(statement: Statement, sheet: Sheet, budget: float) -> Iterator[Result]:
    """Yield the sheet after "move the door down one", "make it wider" or "fill the hole in"."""
    hole = sheet.focus
    is_named = statement.says("hole") and not statement.says("remove", "same", "again")
    if not (is_named and hole and hole <= sheet.block - sheet.cubes):
        return
    is_filled = statement.says("full", "add") and not statement.has_content
    new = frozenset() if is_filled else _resized(hole, statement, sheet) or _moved(hole, statement)
    if new != hole and (is_filled or new & sheet.block):
        cubes = (sheet.cubes | hole) - new
        yield -0.1, replace(sheet, cubes=cubes, focus=new & sheet.block, signs=sheet.signs + 1)


def _moved(hole: Group, statement: Statement) -> Group:
    if shift := statement.first(Kind.SHIFT):
        return moved(hole, (shift.n, 0, 0))
    if any(pick.noun or pick.prep not in ("", "to") for pick in statement.of(Kind.PICK)):
        return hole
    by = next((term.n for term in statement.terms if term.n), 1)
    across = statement.at("right") - statement.at("left")
    up = statement.says("up", "rising") - statement.says("down", "falling")
    return moved(hole, (across * by, up * by, 0))


def _resized(hole: Group, statement: Statement, sheet: Sheet) -> Group | None:
    """Return a hole at a new size. It grows about its middle, and away from an open edge."""
    low, high = bounds(hole)
    old = [high[axis] - low[axis] + 1 for axis in range(3)]
    new = old.copy()
    for term in statement.terms:
        if term.noun in _GROWTHS:
            axis, sign = _GROWTHS[term.noun]
            new[axis] += term.n or sign * (
                2 if axis == X and old[X] % 2 == len(sheet.xs) % 2 else 1
            )
        elif term.kind is Kind.SIZE:
            new[X if term.noun in ("wide", "long") else Y] = term.n
    if new == old or statement.of(Kind.PICK) or not 0 < min(new) <= max(new) <= GRID:
        return None
    growth = new[Y] - old[Y]
    is_a_notch = moved(hole, UP).isdisjoint(sheet.cubes)
    drop = growth if is_a_notch else growth // 2 * (low[Y] > sheet.ys.start)
    starts = low[X] - (new[X] - old[X]) // 2, low[Y] - drop, low[Z]
    xs, ys, zs = (range(start, start + n) for start, n in zip(starts, new, strict=True))
    return frozenset(product(xs, ys, zs))
