"""Reads a part's counts and sizes as lines, sheets and blocks, on each axis that they may mean."""

from collections.abc import Iterator
from itertools import permutations, product
from math import inf, isqrt, prod

from brickparty3d.bricks.cubes import Cube, extent
from brickparty3d.listener.parts.form import Form, Models, box
from brickparty3d.listener.parts.mentions import PLAIN_KINDS
from brickparty3d.listener.parts.telling import Telling
from brickparty3d.listener.scene import Scene
from brickparty3d.listener.ways import (
    BACK,
    FRONT,
    RIGHT,
    X,
    Y,
    Z,
    axis_of,
)

# These are the costs of taking a size as each axis, in the order x, y and z.
_AXES = {
    "x": (0, 3, 0.6),
    "y": (3, 0, 1.8),
    "z": (1.2, 1.8, 0),
    "long": (0, 0.8, 0.15),
    "thick": (0.3, 0.1, 0),
    "stack": (1.5, 0, 1.6),
    "row": (0, 1.0, 0.15),
    "cube": (0.1, 0.15, 0.25),
    "tall": (0.4, 0, 0.5),
    "low": (0, 0.4, 0.15),
    "first": (0, 0.4, 0.3),
    "second": (0.2, 0.1, 0.1),
    "third": (0.4, 0, 0.2),
}
_LINES = {"stack": "stack", "step": "tall", "row": "row", "bar": "row", "wall": "row"}
_LENGTHS = ("long", "row", "cube", "tall", "low")
_SAME = ("same width", "same height", "same depth")
_SPREADING = ("wall", "row", "layer", "slab", "bar", "step")  # These go all along what they are by.
_FAR_FETCHED = 2.5

# This is a cost, each size with its role, and how many places share the cubes, if any do.
_Numbers = tuple[float, list[tuple[str, int]], int]


def boxes(told: Telling, scene: Scene, models: Models) -> Iterator[Form]:
    for cost, sizes, share in _numbers(told):
        for axes in permutations(range(3), len(sizes)):
            taken = list(zip(axes, sizes, strict=True))
            fit = cost + sum(_cost(told, role, axis) for axis, (role, _) in taken)
            given = {axis: size for axis, (_, size) in taken}
            for more, size in _completed(told, given, scene, models) if fit <= _FAR_FETCHED else ():
                family = (size[Y], *sorted((size[X], size[Z])), share)
                yield Form(fit + more + _pose(told, size), (box(size),), family, share)


def _numbers(told: Telling) -> Iterator[_Numbers]:
    """Yield the sizes that a box may have been given."""
    sizes = [*zip(("first", "second", "third"), told.dims, strict=False)]
    sizes += [(role, size) for role, size in told.sizes.items() if role in _AXES]
    sizes += [("y", told.count)] * (told.kind == "layer" and told.count > 0)
    amount, is_square = told.amount, told.kind == "square" or told.has("in a square")
    if is_square and len(sizes) < 2 and (sizes or amount):
        side = sizes[0][1] if sizes else isqrt(amount) if isqrt(amount) ** 2 == amount else amount
        yield 0, [("first", side), ("second", side)], 0
        return
    if amount and len(sizes) < 3 and not is_square:
        role = _role_of_the_amount(told)
        yield 0.4 * (len(sizes) == 2 or bool(sizes and role == "cube")), [(role, amount), *sizes], 0
        yield from () if sizes else _totals(told)
    if sizes or not amount:
        numbers = [size for _, size in sizes]
        is_explained = amount in (0, 1, prod(numbers)) or (
            amount in numbers and not told.has("run")
        )
        yield 0.6 * (not is_explained), sizes[:3], 0


def _role_of_the_amount(told: Telling) -> str:
    role = _LINES.get(told.kind, "cube" if told.kind in PLAIN_KINDS else "row")
    hints = [hint for hint in ("tall", "low") if told.hints(hint) or told.has(hint)]
    return role if role != "cube" else hints[0] if hints else "row" if told.has("line") else role


def _totals(told: Telling) -> Iterator[_Numbers]:
    """Yield a number of cubes as the total for several places, or for a sheet."""
    amount, is_on_them = told.amount, any(target.det == "them" for target in told.targets)
    for count in (count for count in (2, 3, 4) if amount % count == 0):
        if told.kind == "cube":
            is_one_each = told.has("shared") and amount == count
            yield -0.5 if is_one_each else 0.5, [("cube", amount // count)], count
        if told.kind != "stack" and count < 4 <= amount:
            yield 0.3 if is_on_them else 0.7, [("first", amount // count), ("second", count)], 0


def _cost(told: Telling, role: str, axis: int) -> float:
    cost = _AXES[role][axis]
    outs = [way for clue in told.clues if clue.says == "out" for way in clue.ways or [RIGHT]]
    runs = {Y} if told.rises else set(map(axis_of, told.runs or outs))
    if role in _LENGTHS and runs:
        return 0 if axis in runs else cost + 0.9
    if role in _LENGTHS and axis == Y:
        is_level = told.says("along") or (told.has("run") and told.says("from", "of"))
        return cost + (0.6 if is_level else 0.2 * told.says("centred"))
    if role == "x" and axis == Z and told.sizes.get("long", 0) > told.sizes["x"] > 1:
        return 0.1
    if role == "x" and runs == {Z} and told.sizes.keys().isdisjoint(("long", "z")):
        return min(cost, 0.2)
    return cost


def _completed(
    told: Telling, given: dict[int, int], scene: Scene, models: Models
) -> Iterator[tuple[float, Cube]]:
    is_open = not (told.amount or given.keys() - {Y}) and told.kind != "stack"
    options = (
        {given[axis]: 0.0} if axis in given else _unsaid(told, axis, is_open, scene, models)
        for axis in range(3)
    )
    for (x, a), (y, b), (z, c) in product(*(each.items() for each in options)):
        if min(x, y, z) > 0:
            yield a + b + c, (x, y, z)


def _unsaid(
    told: Telling, axis: int, is_open: bool, scene: Scene, models: Models
) -> dict[int, float]:
    """Cost the sizes for an axis that was given none. It `is_open` if there is no length yet."""
    taller = told.sizes.get("taller", 0) * (axis == Y)
    is_same = told.has(_SAME[axis]) or taller != 0
    spreads = told.kind in _SPREADING or told.says("along", "between")
    spreads = is_open and (spreads or (not told.is_sized and told.has("cover", "fill", "colour")))
    sizes = {1: 1.0 * is_same + 0.3 * (spreads and axis == X)}
    if taller > 0:
        sizes[taller] = 0.1 if told.says("top", "on", "has", "in", "along") else 0.4
    if axis == X and told.reach and not told.amount:
        sizes |= {extent(model)[X] + told.reach: cost / 2 for cost, model in models[::-1]}
    if axis != X and (usual := scene.usual.get("xyz"[axis])):
        sizes[usual] = 0.3 if told.kind == "cube" and told.amount == 1 and not told.runs else -0.4
    if is_same or told.kind == "wall" or (axis != Y and not told.amount):
        goes_deep = told.says("front", "back") or not {FRONT, BACK}.isdisjoint(told.runs)
        is_likely = axis == Y or (axis == X and "z" in told.sizes and goes_deep)
        base = 0.1 if is_likely else 0 if is_same or spreads else 0.25 if is_open else 0.7
        for cost, model in models[:4]:
            size = extent(model)[axis] + taller
            sizes[size] = min(sizes.get(size, inf), base + cost / 2)
    return sizes


def _pose(told: Telling, size: Cube) -> float:
    """Cost a box for going against how it was said to lie."""
    if "y" in told.sizes or max(size) == 1 or min(size) > 1:
        return 0
    if_flat, if_tall = _stance(told, sorted(size)[1] == 1)
    return if_tall if size[Y] > 1 else if_flat


def _stance(told: Telling, is_a_line: bool) -> tuple[float, float]:
    """Return the costs of lying flat and of standing up."""
    if told.kind == "stack" and not told.dims:
        return 0, 0
    is_a_row = told.kind in ("row", "slab") and is_a_line
    if told.has("upright") or (told.has("piled") and not is_a_row):
        return 1.0, 0
    if told.has("piled", "stack", "stand", "in a stack") or told.rises:
        return 0 if told.kind == "row" else 1.0 if is_a_line else 0.2, 0
    if told.has("flat", "lying", "line") or told.kind in ("layer", "ground"):
        return 0, 1.0
    if told.kind in ("wall", "stack"):
        return 0.8 * (bool(told.dims) or not is_a_line), 0
    is_down = told.says("ground") and not told.hints("tall")
    if is_down or told.has("lay") or told.kind == "slab" or (told.kind == "row" and told.dims):
        return 0, 0.5
    return 0, 0.25 * (told.has("colour", "in a square") and not is_a_line and not told.says("top"))
