"""Reads counts and sizes as lines, sheets and blocks."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations, product

from brickparty3d.bricks.cubes import GRID, Cube, extent
from brickparty3d.listener.brick_parts import WRONG
from brickparty3d.listener.form import (
    SHEETS,
    Form,
    Setting,
    TooBigError,
    box,
    flatness_of,
    form_of,
    stances_of,
)
from brickparty3d.listener.phrases import Clause, Noun, Relation
from brickparty3d.listener.scene import AXES, Scene
from brickparty3d.listener.ways import (
    AROUND,
    DOWN,
    UP,
    X,
    Y,
    Z,
    axis_of,
    columns,
    opposite,
    outermost,
)

_COUNTED = ("", "cube", "one", "piece", "part", "spot")

_LYING = ("row", "layer", "slab", "wall")
_LONG_THINGS = (
    "deck", "brim", "road", "path", "bench", "hull", "roof", "jetty", "bridge", "crossbar", "arm",
    "shelf", "canopy", "pier", "runway", "rung", "branch", "trailer", "mattress", "seat",
)  # fmt: skip
_TALL_THINGS = (
    "mast", "trunk", "chimney", "leg", "neck", "candle", "funnel", "flagpole", "antenna", "post",
    "tower", "steeple", "buttress", "aerial", "stem", "stalk", "lighthouse", "periscope", "ear",
    "horn", "minaret", "smokestack", "prong", "fin",
)  # fmt: skip


def boxes_for(clause: Clause, thing: Noun, setting: Setting) -> Iterator[Form]:
    sizes = thing.sizes | clause.sizes
    if thing.kind == "stack" and thing.amount and sizes and "y" not in sizes:
        sizes, thing = sizes | {"y": thing.amount}, replace(thing, amount=None)
    counts_cubes = thing.kind in _COUNTED and not (thing.names and thing.plural and sizes)
    counts_cubes |= thing.kind == "square" and thing.plural and not thing.dims
    counts_cubes &= not (thing.plural and len(sizes) > 1 and clause.has("each"))
    amount, copies = thing.amount, thing.number or 1
    if counts_cubes and amount is None and not (sizes and thing.kind != "cube"):
        amount, copies = thing.number, 1
    elif thing.kind == "cube" and "y" in sizes and len(sizes) > 1 and not clause.has("each"):
        copies = copies if amount else 1
    is_between = any(place.relation is Relation.BETWEEN for place in clause.places)
    is_parted = is_between or "apart" in clause.words or not setting.scene.parts
    is_spaced = "spaced" in clause.stances or (bool(clause.gap) and is_parted)
    if is_spaced and counts_cubes and amount and not (thing.number and thing.amount):
        amount, copies = 1, amount
    if clause.change and thing.kind == "stack" and amount is None and not sizes and setting.target:
        amount = extent(setting.target)[Y] + clause.change
    if len(thing.colours) > 1 and amount is None and not sizes and not thing.dims:
        amount = len(thing.colours)
    is_one = thing.kind in ("cube", "one") or (not thing.kind and thing.colours and not thing.names)
    if (
        amount is None
        and (is_one or "single" in thing.adjectives)
        and (not thing.plural or setting.footing == 1)
    ):
        amount = None if sizes or thing.dims or clause.dims else 1
    is_a_trinket = thing.det == "a" and thing.names and not thing.kind and setting.footing == 1
    if amount is None and is_a_trinket and not (sizes or thing.dims or clause.dims):
        yield Form(0.5, box((1, 1, 1)), (1, 1, 1))
    if (amount is not None and amount > 0) or sizes or thing.dims or clause.dims:
        dims = thing.dims or clause.dims
        for said in sizes.values() if len(dims) + len(sizes) > 2 else ():
            # In "3 by 2, 3 wide", the width is said twice.
            if said in dims and (thing.kind == "wall" or len(dims) + len(sizes) > 3):
                dims = dims[: dims.index(said)] + dims[dims.index(said) + 1 :]
        if "cube" in thing.names and len(dims) == 2 and dims[0] == dims[1] and not sizes:
            dims += dims[:1]
        sizings = list(_sizings(sizes, dims, amount, thing, setting))
        if (sizings and all(max(size) > GRID for _, size in sizings)) or copies > GRID:
            raise TooBigError
        for cost, size in sizings:
            if 0 < min(size) <= max(size) <= GRID:
                cost += _stance_cost(size, clause, thing, setting)
                yield from _copies(cost, size, copies, clause, thing, setting)


def _sizings(
    sizes: dict[str, int], dims: tuple[int, ...], amount: int | None, thing: Noun, setting: Setting
) -> Iterator[tuple[float, Cube]]:
    """Yield each way to put the stated numbers on the three axes."""
    fixed = {AXES[name]: size for name, size in sizes.items() if name in AXES}
    free = [*dims, *([sizes["long"]] if "long" in sizes and not dims else [])]
    if "thick" in sizes and len(fixed) + len(free) < 3 and sizes["thick"] > 1:
        is_flat = Z in fixed or (Y not in fixed and thing.kind in ("slab", "layer"))
        is_flat |= Y not in fixed and setting.scene.size[Z] == 1 and len(dims) < 2
        fixed[Y if is_flat else Z] = sizes["thick"]
    known = 1
    for each in (*fixed.values(), *free):
        known *= each
    options = [(0.0, free)]
    if amount and not (fixed or free):
        is_a_sheet = thing.kind in (*SHEETS, "wall", "lump")
        options = [(0.7 if is_a_sheet else 0, [amount])]
        if thing.kind == "square" and amount < 4:
            options.append((0, [amount, amount]))
        pairs = [[amount // n, n] for n in range(2, 7) if amount % n == 0 and n * n <= amount]
        if is_a_sheet or amount > GRID:
            options += [
                (0.1 * (a - b) * (3 if thing.kind == "square" else 1), [a, b]) for a, b in pairs
            ]
    elif amount and known and amount > known and amount % known == 0 and len(fixed) + len(free) < 3:
        options = [(0, [*free, amount // known])]
    elif amount and known != amount and len(fixed) + len(free) == 1:
        options = [(0, [*free, amount])]
    elif amount and fixed.keys() == {Y} and not free and thing.kind != "stack":
        options.append((-0.1 if thing.kind in ("wall", "row") else 0.4, [amount]))
    elif thing.kind == "square" and len(fixed) + len(free) == 1:
        options = [(0, [*free, known])]
    swapped = {Z if axis == X else X if axis == Z else Y: n for axis, n in fixed.items()}
    for (cost, numbers), (turn, given) in product(options, ((0.0, fixed), (1.3, swapped))):
        for axes in permutations([a for a in (X, Z, Y) if a not in given], len(numbers)):
            size = given | dict(zip(axes, numbers, strict=True))
            order = [(X, Z, Y).index(axis) for axis in axes]
            disorder = 0.3 * (order != sorted(order))
            yield cost + turn + disorder, (size.get(X, 1), size.get(Y, 1), size.get(Z, 1))
            if setting.way and thing.kind not in ("stack", "cube") and len(size) < 3:
                # A wall "two high along the back" is as long as what it stands on.
                along = extent(setting.target)
                spread = {axis: along[axis] for axis in (X, Z) if axis not in size}
                spread.pop(axis_of(setting.way), None)
                full = size | spread
                stretch = -0.1 if thing.kind in ("wall", "layer") and len(size) == 1 else 0.4
                stretch -= 0.7 * setting.is_spanned
                if not amount and (X not in size or thing.kind != "row"):
                    yield cost + turn + stretch, (full.get(X, 1), full.get(Y, 1), full.get(Z, 1))


def _stance_cost(size: Cube, clause: Clause, thing: Noun, setting: Setting) -> float:
    stances, scene = stances_of(clause, thing), setting.scene
    long_axes = [axis for axis in (X, Y, Z) if size[axis] > 1]
    cost, tall = 0.0, size[Y] > 1
    if clause.run and size[axis_of(clause.run)] < max(size[X], size[Z]):
        cost += 2
    if "outward" in stances and setting.way in AROUND and not clause.run:
        is_wide = "x" in clause.sizes | thing.sizes
        cost += 1.5 * (size[axis_of(setting.way)] < max(size[X], size[Z]) and not is_wide)
        cost += 1.0 * (long_axes == [Y] and thing.kind != "stack" and "y" not in clause.sizes)
    if "edge" in stances and size[X] > 1:
        cost += 2
    if {"parallel", "crosswise"} & stances and setting.target:
        other = extent(setting.target)
        cost += 2 * (((size[X] >= size[Z]) == (other[X] >= other[Z])) != ("parallel" in stances))
    if len(long_axes) == 2:
        flat = flatness_of(clause, thing, setting) if thing.kind != "stack" else -2
        return cost + max(0, flat if tall else -flat) + 0.2 * (size[X] == 1)
    if len(long_axes) != 1:
        return cost
    cost += 0.15 * (size[Z] > 1)
    if "y" in clause.sizes | thing.sizes:
        return cost
    if "upright" in stances:
        # On a flat mat, some call a row that runs away from them "vertical".
        return cost + (0 if tall else 2.5 if size[Z] > 1 else WRONG)
    if thing.kind == "stack":
        lies = stances & {"flat", "lying"} and not (thing.number or 0) > 1
        return cost + (2 * tall if lies else 0 if tall else 2.5)
    is_a_bar = thing.kind == "bar" and not thing.plural
    if stances & {"flat", "lying", "line"} or is_a_bar or thing.kind in _LYING:
        is_level = setting.way in AROUND and setting.target and not tall and not clause.run
        is_abreast = is_level and setting.way and long_axes[0] != axis_of(setting.way)
        fits = is_abreast and extent(setting.target)[long_axes[0]] == max(size)
        is_centred = any(each.kind == "centred" for each in clause.alignments)
        cost += 0.3 * bool(is_abreast and not is_centred and len(columns(setting.target)) == 1)
        return cost + (WRONG - 1) * tall - 0.35 * bool(fits)
    if "single" in thing.adjectives or (
        clause.run and clause.has("towards") and not is_stacking(scene)
    ):
        is_abreast = setting.way in AROUND and setting.way and long_axes[0] != axis_of(setting.way)
        return cost + 2 * tall + 0.3 * bool(is_abreast and len(columns(setting.target)) == 1)
    return cost + _line_cost(long_axes[0], max(size), clause, thing, setting)


def is_stacking(scene: Scene) -> bool:
    """Return whether the speaker has been giving columns by their heights."""
    parts = [part for part in scene.parts if part.kind != "cube" or part.colour or part.went == UP]
    return bool(parts) and parts[-1].kind in ("stack", "series")


def _line_cost(axis: int, count: int, clause: Clause, thing: Noun, setting: Setting) -> float:
    """Return the cost of taking a bare count of cubes as a line on this axis."""
    tall, way = axis == Y, setting.way
    if "long" in clause.sizes | thing.sizes or "x" in clause.sizes:
        return 1.5 * tall
    if any(
        name in _TALL_THINGS or name.endswith("post") for name in (*thing.names, *clause.unread)
    ):
        return 0 if tall else 0.8
    if any(name in _LONG_THINGS for name in thing.names):
        return 0.8 if tall else 0
    if thing.names and thing.amount and thing.det in ("a", "another") and way != UP:
        return 0 if tall else 0.3
    if clause.does("stack"):
        return 0 if tall else 0.6 if setting.footing >= count else 2
    is_at_an_end = any(p.target and "end" in p.target.spots for p in clause.places)
    if is_at_an_end and not (setting.scene.parts or thing.kind):
        return 0 if tall else 0.6
    if way in (UP, DOWN):
        if setting.footing <= 1:
            return 0 if tall else 1
        return (
            (0.8 if setting.footing >= count else 0.2) if tall else 0.4 * (setting.footing < count)
        )
    if "tall" in thing.adjectives or any("tall" in word for word in clause.said):
        return 0 if tall else 1.5
    is_a_height = not thing.kind or thing.kind == "one"
    first = setting.scene.parts[0] if setting.scene.parts else None
    if first and set(thing.names) & set(first.names) and first.kind == "stack":
        return 0 if tall else 1
    if is_stacking(setting.scene) and (is_a_height or not thing.colours):
        return 0 if tall else 0.9 if is_a_height else 0.3
    if tall:
        return 1.2 if {"ground", "inline"} & set(clause.stances) else 0.7
    if way is None or axis == axis_of(way):
        return 0
    return -0.3 if extent(setting.target)[axis] == count else 0.4


def _copies(
    cost: float, size: Cube, copies: int, clause: Clause, thing: Noun, setting: Setting
) -> Iterator[Form]:
    """Yield a box, or several of them set side by side or one on another."""
    if copies == 1:
        yield Form(cost, box(size), size)
        return
    gap = clause.gap or 0
    if "spaced" in clause.stances and setting.target and not gap:
        room = max(extent(setting.target)[::2]) - copies * size[X]
        gap = max(1, room // (copies - 1))
    along = clause.run or (setting.way if setting.way != UP else None)
    for axis in (X, Y, Z):
        if size[axis] == 1 and axis != Y:
            extra = 0.0 if axis == axis_of(along or setting.scene.run) else 0.4
            is_abreast = setting.way in AROUND and extent(setting.target)[axis] == copies
            extra = -0.1 if is_abreast and not clause.run else extra
            extra += 0.3 * (thing.kind == "row" and not setting.scene.from_above)
            extra += 2 * (thing.kind == "layer") + 2 * ("piled" in clause.stances and size[Y] == 1)
        elif axis == Y and size[Y] == 1 and not gap:
            beside = {"line", "flat", "ground"} & set(clause.stances) or setting.scene.from_above
            extra = 1.5 if beside or thing.kind not in ("row", *SHEETS) else 0
            extra -= 1.5 * ("piled" in clause.stances)
        else:
            is_end_on = size[Y] == 1 and (thing.kind == "row" or "parallel" in clause.stances)
            extra = 1.6 if axis != X or is_end_on else 0.1 if gap or size[Y] > 1 else 0.5
        pitch = size[axis] + gap
        if pitch * copies - gap <= GRID:
            steps = [tuple(n * pitch * (a == axis) for a in (X, Y, Z)) for n in range(copies)]
            cubes = [(x + a, y + b, z + c) for x, y, z in box(size) for a, b, c in steps]
            yield form_of(cost + extra, cubes)
    side = round(copies**0.5)
    if size[X] == size[Z] == 1 and side * side == copies:
        is_square = clause.likeness and clause.likeness.kind == "square"
        yield form_of(cost + (-0.5 if is_square else 1), box((side, size[Y], side)))


def covers_for(clause: Clause, thing: Noun, setting: Setting) -> Iterator[Form]:
    """Yield a thing that takes its outline from what it is put on or against."""
    if setting.way is None or thing.kind == "stack":
        return
    sizes, way = thing.sizes | clause.sizes, setting.way
    if way == UP:
        face = frozenset((x, 0, z) for x, _, z in setting.target)
    else:
        face = outermost(setting.target, way)
    if way == UP and thing.kind == "slab" and not (sizes or thing.is_sized or clause.dims):
        width, _, depth = extent(setting.target)
        yield form_of(0.2, box((width, 1, depth)))
    counted = thing.kind in _COUNTED
    amount = thing.amount or (thing.number if counted else None)
    if (
        thing.dims
        or clause.dims
        or sizes.keys() - {"y"}
        or not (amount or not counted or thing.plural)
    ):
        return
    if amount and (amount % len(face) or len(face) == 1):
        return
    if (not amount and thing.kind not in ("row", "layer", "wall", "cube", "")) or (
        not amount and not thing.kind and not thing.colours
    ):
        return
    deep = amount // len(face) if amount else sizes.get("y") or thing.number or 1
    if deep <= GRID and (way == UP or not amount or deep == 1):
        dx, dy, dz = opposite(way) if min(way) < 0 else way
        cubes = [(x + n * dx, y + n * dy, z + n * dz) for x, y, z in face for n in range(deep)]
        upright = "upright" in stances_of(clause, thing) and deep == 1 and way == UP
        cost = 0.5 if not amount or way != UP else 0.1
        yield form_of(
            cost + 2 * upright + 2 * (thing.kind == "row" and bool(amount) and deep > 1), cubes
        )
