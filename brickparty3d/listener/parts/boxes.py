"""Reads a part's counts and sizes as lines, sheets and blocks, on each axis that they may mean."""

from collections.abc import Iterator
from itertools import permutations, product
from math import isqrt, prod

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
_SAME = {"same width": X, "same height": Y, "same depth": Z}


def boxes(told: Telling, scene: Scene, models: Models) -> Iterator[Form]:
    for cost, sizes, share in _numbers(told):
        for axes in permutations(range(3), len(sizes)):
            given = {axis: size for axis, (_, size) in zip(axes, sizes, strict=True)}
            fit = cost + sum(
                _cost(told, role, axis) for axis, (role, _) in zip(axes, sizes, strict=True)
            )
            if fit > 2.5:
                continue
            for more, size in _completed(told, given, scene, models):
                family = (size[Y], *sorted((size[X], size[Z])), share)
                yield Form(fit + more + _pose(told, size), (box(size),), family, share)


def _numbers(told: Telling) -> Iterator[tuple[float, list[tuple[str, int]], int]]:
    """Yield the sizes that a box may have been given, by role, with its share of a total."""
    sizes = [(role, size) for role, size in told.sizes.items() if role in _AXES]
    sizes = [*zip(("first", "second", "third"), told.dims, strict=False), *sizes]
    amount, is_square = told.amount, told.kind == "square" or told.has("in a square")
    if told.kind == "layer" and told.count:
        sizes.append(("y", told.count))
    if is_square and not told.dims and (sizes or amount):
        side = sizes[0][1] if sizes else isqrt(amount) if isqrt(amount) ** 2 == amount else amount
        rest = [("first", side), ("second", side)] if len(sizes) < 2 else sizes
        yield 0, rest[:3], 0
        return
    if amount and len(sizes) < 3:
        role = _LINES.get(told.kind, "cube" if told.kind in PLAIN_KINDS else "row")
        role = (
            next((hint for hint in ("tall", "low") if told.hints(hint) or told.has(hint)), role)
            if role == "cube"
            else role
        )
        role = "row" if told.has("line") and role == "cube" else role
        yield 0.4 * (len(sizes) == 2 or bool(sizes and role == "cube")), [(role, amount), *sizes], 0
        for share in (2, 3, 4) if told.kind == "cube" and not sizes else ():
            if amount % share == 0:
                is_one = told.has("shared") and amount == share
                yield -0.5 if is_one else 0.5, [("cube", amount // share)], share
        for side in (2, 3) if amount > 3 and not sizes and told.kind != "stack" else ():
            if amount % side == 0 and amount > side:
                is_on_each = any(target.det == "them" for target in told.targets)
                yield 0.3 if is_on_each else 0.7, [("first", amount // side), ("second", side)], 0
    if sizes or not amount:
        numbers = [size for _, size in sizes]
        is_dropped = (
            amount > 1 and amount != prod(numbers) and (told.has("run") or amount not in numbers)
        )
        yield 0.6 * is_dropped, sizes[:3], 0


def _cost(told: Telling, role: str, axis: int) -> float:
    cost = _AXES[role][axis]
    runs = {Y} if told.rises else {axis_of(way) for way in told.runs}
    runs = runs or {
        axis_of(way) for clue in told.clues if clue.says == "out" for way in clue.ways or [RIGHT]
    }
    is_a_length = role in ("long", "row", "cube", "tall", "low")
    if is_a_length and runs:
        return 0 if axis in runs else cost + 0.9
    if is_a_length and axis == Y and told.has("run") and told.says("from", "of"):
        return cost + 0.6
    if is_a_length and axis == Y and told.says("along", "centred"):
        return cost + (0.6 if told.says("along") else 0.2)
    if role == "x" and axis == Z and told.sizes.get("long", 0) > told.sizes["x"] > 1:
        return 0.1
    if role == "x" and runs == {Z} and "long" not in told.sizes and "z" not in told.sizes:
        return min(cost, 0.2)
    return cost


def _completed(
    told: Telling, given: dict[int, int], scene: Scene, models: Models
) -> Iterator[tuple[float, Cube]]:
    """Yield a box's sizes. One that was not given is 1, or else is that of another part."""
    options = []
    is_a_line = bool(told.amount) and told.kind != "wall"
    is_open = not (told.amount or given.keys() - {Y}) and told.kind != "stack"
    spreads = told.kind in ("wall", "row", "layer", "slab", "bar", "step") or told.says(
        "along", "between"
    )
    spreads |= not told.is_sized and told.has("cover", "fill", "colour")
    for axis in range(3):
        if axis in given:
            options.append({given[axis]: 0.0})
            continue
        is_same = any(told.has(mark) for mark, each in _SAME.items() if each == axis)
        is_same |= axis == Y and "taller" in told.sizes
        sizes = {1: 1.0 * is_same + 0.3 * (is_open and spreads and axis == X)}
        if axis == Y and told.sizes.get("taller", 0) > 0:
            sizes[told.sizes["taller"]] = (
                0.1 if told.says("top", "on", "has", "in", "along") else 0.4
            )
        if axis == X and told.reach and not is_a_line:
            sizes |= {extent(model)[X] + told.reach: cost / 2 for cost, model in models[::-1]}
        if (usual := scene.usual.get("xyz"[axis])) and axis != X:
            sizes[usual] = (
                0.3 if told.kind == "cube" and told.amount == 1 and not told.runs else -0.4
            )
        if is_same or (axis != Y and not is_a_line) or (axis == Y and told.kind == "wall"):
            base = 0 if is_same or (is_open and spreads) else 0.25 if is_open else 0.7
            is_across = (
                axis == X
                and "z" in told.sizes
                and (told.says("front", "back") or bool({FRONT, BACK} & {*told.runs}))
            )
            base = 0.1 if axis == Y or is_across else base
            for cost, model in models[:4]:
                size = extent(model)[axis] + told.sizes.get("taller", 0) * (axis == Y)
                sizes[size] = min(sizes.get(size, 9), base + cost / 2)
        options.append(sizes)
    for (x, a), (y, b), (z, c) in product(*(each.items() for each in options)):
        if min(x, y, z) > 0:
            yield a + b + c, (x, y, z)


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
