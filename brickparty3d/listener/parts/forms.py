"""Lists the forms that a part may have, each with a cost: flat or upright, across or deep."""

from collections.abc import Iterator
from itertools import pairwise, permutations, product
from math import isqrt, prod
from typing import NamedTuple

from brickparty3d.bricks.cubes import GRID, Cube, at_origin, bounds, extent
from brickparty3d.listener.figures import in_rows
from brickparty3d.listener.letters import drawn
from brickparty3d.listener.parts.mentions import PLAIN_KINDS
from brickparty3d.listener.parts.telling import Telling
from brickparty3d.listener.phrases import LETTERS
from brickparty3d.listener.scene import Scene
from brickparty3d.listener.ways import (
    AROUND,
    DOWN,
    FRONT,
    RIGHT,
    UP,
    Group,
    Way,
    X,
    Y,
    Z,
    axis_of,
    centre,
    moved,
    scaled,
)

_MOST_FORMS = 14
_MOST_CUBES = 64
_MARGIN = 1.5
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


Models = list[tuple[float, Group]]  # A part may be like these cubes, at these costs.


class Form(NamedTuple):
    cost: float
    groups: tuple[Group, ...]  # It has one for each copy in a line, and lies at the origin.
    family: object  # Copies in several places may be turned, but must be of one family.
    share: int = 0  # Its cubes were told as a total, for this many places.
    slope: Way | None = None  # Its columns get taller this way.


def forms_of(told: Telling, scene: Scene, models: Models) -> list[Form]:
    """Return the likeliest forms. What was not told is taken from the `models`."""
    if told.is_a_copy:
        singles = list(_copies(told, scene, models))
    elif is_a_slope(told):
        singles = [*_slopes(told, models), *_tiers(told)]
    elif kind := figure_of(told):
        singles = list(_figures(told, kind))
    else:
        singles = list(_boxes(told, scene, models))
    cheapest: dict[object, Form] = {}
    for form in sorted([*singles, *_in_lines(told, singles)], key=lambda form: form.cost):
        cubes = frozenset().union(*form.groups)
        if cubes and len(cubes) <= _MOST_CUBES and max(extent(cubes)) <= GRID:
            cheapest.setdefault((form.groups, form.share), form)
    forms = list(cheapest.values())[:_MOST_FORMS]
    return [form for form in forms if form.cost <= forms[0].cost + _MARGIN]


def is_a_slope(told: Telling) -> bool:
    is_stepped = told.kind == "step" and told.has("plural") and told.has("rising", "falling")
    return bool(told.series) or told.kind == "stairs" or is_stepped


def _is_each_a_slope(told: Telling) -> bool:
    return told.count != len(told.series) > 0 and told.kind != "step"


def copies_told(told: Telling) -> int:
    """Return how many copies were asked for, or 0 if the count was of columns or of layers."""
    is_within = told.kind == "layer" or (is_a_slope(told) and not _is_each_a_slope(told))
    return 0 if is_within or told.count < 2 else told.count - told.has("of them")


def box(size: Cube) -> Group:
    width, height, depth = (min(side, GRID + 1) for side in size)
    return frozenset(product(range(width), range(height), range(depth)))


def _boxes(told: Telling, scene: Scene, models: Models) -> Iterator[Form]:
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
    if is_a_length and axis == Y and told.says("along", "centred"):
        return cost + (0.6 if told.says("along") else 0.2)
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
            sizes[told.sizes["taller"]] = 0.1
        if (usual := scene.usual.get("xyz"[axis])) and axis != X:
            sizes[usual] = 0.3 if told.kind == "cube" and told.amount == 1 else -0.4
        if is_same or (axis != Y and not is_a_line) or (axis == Y and told.kind == "wall"):
            base = 0 if is_same or (is_open and spreads) else 0.25 if is_open else 0.7
            base = 0.1 if axis == Y else base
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


def figure_of(told: Telling) -> str:
    """Return the letter or sign that a part is shaped like, if any."""
    kinds = (kind for kind in LETTERS if told.kind == kind or told.has(f"in a {kind}"))
    is_all_round = told.says("around") and (told.amount >= 8 or bool(told.dims))
    kind = next(kinds, "ring" if told.has("hollow") or is_all_round else "")
    is_a_rim = kind == "ring" and told.sizes.keys() == {"y"} and not (told.dims or told.amount)
    return "" if is_a_rim else kind


def _figures(told: Telling, kind: str) -> Iterator[Form]:
    sides = [size for role, size in told.sizes.items() if role not in ("y", "thick")]
    sides, high = [*told.dims, *sides], told.sizes.get("y", 0)
    is_flat = told.has("flat", "lying", "lay") or told.says("ground") or (len(sides) > 1 and high)
    if not sides and told.amount:
        by_count = {"plus": (told.amount + 1) // 2, "ring": told.amount // 4 + 1}
        sides = [by_count.get(kind, told.amount) if told.amount > 4 else told.amount]
    sides = sides or [high or 3]
    wide, other = (
        sides[0],
        sides[1] if len(sides) > 1 else sides[0] if is_flat else high or sides[0],
    )
    if max(wide, other, high) > GRID:
        return
    cells = drawn(kind, wide, other)
    is_upright = (
        told.has("upright", "stand") or told.rises or (high and len(sides) < 2 and not is_flat)
    )
    layers = range(high if high and (len(sides) > 1 or is_flat) else 1)
    for flip in (1, -1):
        stood = frozenset(at_origin([(flip * x, y, 0) for x, y in cells]))
        yield Form(
            (0 if is_upright else 1.0 if is_flat else 0.3) + 0.2 * (flip < 0), (stood,), "stood"
        )
        lain = frozenset(at_origin([(flip * x, y, -z) for x, z in cells for y in layers]))
        yield Form(1.0 * bool(is_upright) + 0.2 * (flip < 0), (lain,), "lain")


def _tiers(told: Telling) -> Iterator[Form]:
    """Yield a list of numbers as rows, each centred on the one below."""
    lengths, is_rows = told.series, told.kind in ("row", "layer", "pyramid") and told.has("plural")
    is_even = len({length % 2 for length in lengths}) == 1
    is_narrowing = all(below > above for below, above in pairwise(lengths))
    is_rows |= is_narrowing and (told.says("centred") or told.hints("low"))
    if is_even and is_rows and 0 < min(lengths) <= max(lengths) <= GRID:
        yield Form(-0.3, (in_rows(lengths, centred=True),), "tiers")


def _steps(told: Telling, models: Models) -> tuple[int, ...]:
    """Return the heights of stairs that were told by their ends, or by how many steps they have."""
    rise = abs(told.sizes.get("taller", 1))
    count = told.count if told.count > 1 else 0
    top = told.sizes.get("y") or (told.amount if told.amount > 1 else 0)
    if not top and told.has("falling") and count and models:
        top = bounds(models[0][1])[1][Y] + 1 - rise
    top = min(GRID, top or count * rise or max(told.sizes.values(), default=0))
    end = told.sizes.get("until", 1)
    if end > top:
        return tuple(range(top, min(end, GRID) + 1, rise))
    heights = tuple(range(top, end - 1, -rise))[: count or None]
    return heights if told.has("falling") else heights[::-1]


def _slopes(told: Telling, models: Models) -> Iterator[Form]:
    """Yield a line of columns, going each way."""
    heights = told.series or _steps(told, models)
    if not heights or max(heights) > GRID:
        return
    is_rising = heights[-1] > heights[0]
    is_monotonic = sorted(heights, reverse=not is_rising) == list(heights)
    deep = told.sizes.get("z", 1)
    wide = told.sizes.get("x", 1) if told.has("each") and not _is_each_a_slope(told) else 1
    gap = [0] * (
        0
        if told.has("roomy") or _is_each_a_slope(told)
        else min(told.gap or 0, GRID) * told.has("parted")
    )
    line = [each for height in heights for each in [*gap, *[height] * min(wide, GRID)]]
    runs = [way for way in told.runs if way in AROUND]
    for way, cost in zip(AROUND, (0, 0.2, 0.35, 0.4), strict=True):
        cubes = [
            (way[X] * at + way[Z] * side, y, way[Z] * at + way[X] * side)
            for at, height in enumerate(line)
            for y in range(height)
            for side in range(min(deep, GRID))
        ]
        slope = way if is_rising else (-way[X], 0, -way[Z])
        if runs and is_monotonic and told.has("rising") != told.has("falling"):
            cost = 1.2 * ((slope in runs) != told.has("rising") or axis_of(way) != axis_of(runs[0]))
        elif runs:
            cost = 0.8 * (way not in runs)
        if cubes:
            is_sloped = heights[0] != heights[-1] and not runs
            yield Form(
                cost, (frozenset(at_origin(cubes)),), "slope", slope=slope if is_sloped else None
            )


def _copies(told: Telling, scene: Scene, models: Models) -> Iterator[Form]:
    """Yield each model as it is, in a mirror and turned. What faced the rest will face it again."""
    for cost, model in (each for each in models if each[1]):
        rest = scene.cubes - model
        side = 0 if not rest or told.has("of them") else centre(rest, X) - centre(model, X)
        faces = 1 if side > 0.5 else -1 if side < -0.5 else 0
        cubes = _raised(model, told.sizes.get("taller", 0))
        for way, more in zip(
            AROUND, (0, 0.05 if told.has("mirror") else 0.1, 0.3, 0.3), strict=True
        ):
            turned = [
                (x * way[X] + z * way[Z], y, x * way[Z] + z * abs(way[X])) for x, y, z in cubes
            ]
            if turned and (runs := [way for way in told.runs if way in AROUND]):
                size = extent(turned)
                more += (
                    0.8
                    * (size[axis_of(runs[0])] < max(size[X], size[Z]))
                    * (not told.has("of them"))
                )
            more += 0.3 * (told.has("mirror") and way == RIGHT)
            if turned:
                slope = scaled(way, faces) if faces else None
                yield Form(cost + more, (frozenset(at_origin(turned)),), model, slope=slope)


def _raised(cubes: Group, by: int) -> Group:
    """Return some cubes with each column taller or shorter."""
    for _ in range(min(abs(by), GRID)):
        cubes = cubes | moved(cubes, UP) if by > 0 else cubes & moved(cubes, DOWN)
    return cubes


def _in_lines(told: Telling, singles: list[Form]) -> Iterator[Form]:
    """Yield several copies of a form in a line, with the same gap between each and the next."""
    count = told.count - told.has("of them")
    if (
        told.kind == "cube"
        and (told.gap or told.has("spaced"))
        and not (told.count or told.has("plural"))
    ):
        count, singles = told.amount, [Form(0, (box((1, 1, 1)),), "cube")]
    count = count or 2 * (told.has("plural") and told.gap is not None)
    if (
        not 1 < count <= GRID
        or told.kind == "layer"
        or (is_a_slope(told) and not _is_each_a_slope(told))
    ):
        return
    gaps = {0: 0.0, 1: 0.3, 2: 0.4, 3: 0.4}
    if told.gap is not None:
        gaps = {told.gap: -0.1}
    elif told.has("spaced"):
        gaps = {1: 0, 2: 0, 3: 0}
    elif told.has("line", "beside"):
        gaps = {0: 0}
    for form in sorted(singles, key=lambda form: form.cost)[:3]:
        size = extent(form.groups[0])
        ways = {RIGHT: 0.3 * (size[X] > 1 and size[Y] == 1 and not told.gap), FRONT: 0.3}
        if (
            runs := {axis_of(way) for way in told.runs} - {Y}
            if max(size[X], size[Z]) == 1
            else None
        ):
            ways = {way: 0.0 if axis_of(way) in runs else 0.8 for way in ways}
        ways |= {UP: 0 if told.has("piled") else 0.4} if size[Y] == 1 and not told.gap else {}
        for (gap, cost), (way, more) in product(gaps.items(), ways.items()):
            step = size[axis_of(way)] + gap
            steps = (
                (way[X] * step * n, way[Y] * step * n, way[Z] * step * n) for n in range(count)
            )
            groups = tuple(moved(form.groups[0], by) for by in steps)
            yield Form(form.cost + cost + more, groups, (form.family, gap, way))
