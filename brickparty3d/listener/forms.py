"""Lists the forms that a new thing may have, each with a cost: flat or upright, across or deep."""

from collections.abc import Iterable, Iterator
from itertools import permutations, product
from typing import NamedTuple

from brickparty3d.bricks.cubes import GRID, Cube, at_origin, extent
from brickparty3d.listener.brick_parts import WRONG, poses
from brickparty3d.listener.letters import letter_forms
from brickparty3d.listener.phrases import LETTERS, Clause, Noun
from brickparty3d.listener.scene import AXES, Scene
from brickparty3d.listener.ways import (
    AROUND,
    DOWN,
    FORWARDS,
    UP,
    Group,
    Way,
    X,
    Y,
    Z,
    axis_of,
    columns,
    opposite,
    outermost,
)

_MARGIN = 2.6
_COUNTED = ("", "cube", "one", "piece", "part", "spot")
_TALL_THINGS = (
    "mast",
    "trunk",
    "chimney",
    "leg",
    "neck",
    "candle",
    "funnel",
    "flagpole",
    "antenna",
)
_SHEETS = ("slab", "layer", "square", "rectangle")


class TooBigError(Exception):
    """What was asked for would go past the mat."""


class Form(NamedTuple):
    cost: float
    cubes: Group
    size: Cube  # This is the box that holds it, with any gaps at its ends.
    way: Way | None = None


class Setting(NamedTuple):
    """Where a thing is to go: which way from which cubes, as far as that is known."""

    scene: Scene
    target: Group = frozenset()
    way: Way | None = None

    @property
    def footing(self) -> int:
        """Return how many columns it would stand on."""
        return len(columns(self.target)) if self.way == UP else 0


def form_of(cost: float, cubes: Iterable[Cube], way: Way | None = None) -> Form:
    cubes = at_origin(cubes)
    return Form(cost, frozenset(cubes), extent(cubes), way)


def box(size: Cube) -> Group:
    return frozenset(product(range(size[X]), range(size[Y]), range(size[Z])))


def forms_of(clause: Clause, thing: Noun, setting: Setting) -> list[Form]:
    """Return the likely forms. There are none if the thing has not been given a size."""
    if thing.brick:
        forms = [form_of(_brick_cost(c, g, setting), g) for c, g in poses(thing.brick, clause)]
    elif clause.series:
        forms = list(_profiles(clause, thing, setting))
    elif thing.kind in LETTERS or ("hollow" in thing.adjectives and thing.dims):
        flat = _flatness(clause, thing, setting)
        found = letter_forms(clause, thing, setting.target if setting.way == UP else None, flat)
        forms = [form_of(cost, cubes) for cost, cubes in found]
    else:
        forms = [*_boxes(clause, thing, setting), *_covers(clause, thing, setting)]
    best: dict[tuple[Group, Cube], Form] = {}
    for form in sorted(forms, key=lambda form: form.cost):
        best.setdefault((form.cubes, form.size), form)
    least = min((form.cost for form in forms), default=0)
    return [form for form in best.values() if form.cost <= least + _MARGIN]


def _brick_cost(cost: float, cubes: Group, setting: Setting) -> float:
    scene = setting.scene
    return cost + (0.15 if extent(cubes)[Z] > 1 and scene.size[Z] <= 1 else 0)


def _profiles(clause: Clause, thing: Noun, setting: Setting) -> Iterator[Form]:
    """Yield a list of heights as a line of columns, running each way."""
    assert clause.series
    series, scene = clause.series, setting.scene
    is_a_course = thing.kind in ("row", "layer") and not scene.from_above and setting.way == UP
    in_runs = series.runs and 0 in series.heights and (series.counts_cubes or is_a_course)
    heights = series.runs if in_runs else series.heights
    if max(len(heights), *heights) > GRID:
        raise TooBigError
    depth = (thing.sizes | clause.sizes).get("z", 1)
    for way in AROUND:
        line = heights if way[axis_of(way)] > 0 else heights[::-1]
        cubes = [(x, y, z) for x, h in enumerate(line) for y in range(h) for z in range(depth)]
        size = (len(line), max(line), depth)
        if axis_of(way) == Z:
            cubes, size = [(z, y, x) for x, y, z in cubes], size[::-1]
        if cubes and depth <= GRID:
            yield Form(_run_cost(way, clause, thing, setting), frozenset(cubes), size, way)


def _run_cost(way: Way, clause: Clause, thing: Noun, setting: Setting) -> float:
    if clause.run:
        return 0 if way == clause.run else WRONG
    run = setting.scene.run
    if setting.way is None or setting.way == UP:
        return 0 if way == run else 1.5
    is_broad = extent(setting.target)[Z if axis_of(setting.way) == X else X] > 1
    if axis_of(way) == axis_of(setting.way):
        away = way == setting.way
        is_a_row = thing.kind == "row" and axis_of(way) == Z
        return (0 if away else 1.2) + (0.8 if is_broad or is_a_row else 0)
    usual = way == run if axis_of(run) == axis_of(way) else way in FORWARDS
    return (0 if usual else 1.5) + (0 if is_broad else 0.7)


def _stances(clause: Clause, thing: Noun) -> set[str]:
    stances = {*clause.stances, *thing.stances}
    if stances & {"upright", "end", "facing", "edge"}:
        return stances - {"flat"} | {"upright"}
    if stances & {"flat", "lying", "line"}:
        return stances
    rises = clause.does("stand") or (clause.has("up") and thing.kind not in ("row", "layer"))
    if rises and not (clause.has("up") and clause.places and thing.kind in _SHEETS):
        return stances | {"upright"}
    return stances | ({"lying"} if clause.does("lay") else set())


def _flatness(clause: Clause, thing: Noun, setting: Setting) -> float:
    """Return how much likelier a sheet or a letter is to lie flat than to stand."""
    stances, scene = _stances(clause, thing), setting.scene
    if "upright" in stances or "y" in clause.sizes | thing.sizes or thing.kind == "wall":
        return -WRONG
    if scene.planar or clause.has("planar"):
        return -2
    if stances & {"flat", "lying"} or clause.has("plan"):
        return WRONG
    if "upright" in scene.mood and "ground" not in stances:
        return -1.5
    if (
        "ground" in stances
        or "ground" in scene.mood
        or scene.from_above
        or thing.kind in ("slab", "layer")
    ):
        return 1.5
    return -1 if scene.is_a_wall or thing.kind in ("arch", "stairs", "pyramid") else 0.5


def _boxes(clause: Clause, thing: Noun, setting: Setting) -> Iterator[Form]:
    sizes = thing.sizes | clause.sizes
    counts_cubes = thing.kind in _COUNTED and not (thing.names and thing.plural and sizes)
    counts_cubes |= thing.kind == "square" and thing.plural and not thing.dims
    amount, copies = thing.amount, thing.number or 1
    if counts_cubes and amount is None and not (sizes and thing.kind != "cube"):
        amount, copies = thing.number, 1
    elif thing.kind == "cube" and "y" in sizes and amount is None and len(sizes) > 1:
        copies = 1
    if len(thing.colours) > 1 and amount is None and not sizes and not thing.dims:
        amount = len(thing.colours)
    is_one = thing.kind in ("cube", "one") or (not thing.kind and thing.colours and not thing.names)
    if amount is None and is_one and not thing.plural:
        amount = None if sizes or thing.dims or clause.dims else 1
    if (amount is not None and amount > 0) or sizes or thing.dims or clause.dims:
        dims = thing.dims or clause.dims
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
        fixed[Z if Z not in fixed else Y] = sizes["thick"]
    known = 1
    for each in (*fixed.values(), *free):
        known *= each
    options = [(0.0, free)]
    if amount and not (fixed or free):
        is_a_sheet = thing.kind in (*_SHEETS, "wall", "lump")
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
                if not amount and (X not in size or thing.kind != "row"):
                    yield cost + turn + stretch, (full.get(X, 1), full.get(Y, 1), full.get(Z, 1))


def _stance_cost(size: Cube, clause: Clause, thing: Noun, setting: Setting) -> float:
    stances, scene = _stances(clause, thing), setting.scene
    long_axes = [axis for axis in (X, Y, Z) if size[axis] > 1]
    cost, tall = 0.0, size[Y] > 1
    if clause.run and size[axis_of(clause.run)] < max(size[X], size[Z]):
        cost += 2
    if "edge" in stances and size[X] > 1:
        cost += 2
    if {"parallel", "crosswise"} & stances and setting.target:
        other = extent(setting.target)
        cost += 2 * (((size[X] >= size[Z]) == (other[X] >= other[Z])) != ("parallel" in stances))
    for place in clause.places:
        if place.own and place.own.limb in ("short", "long"):
            cost += 2 * ((size[Y] == max(size)) != (place.own.limb == "short"))
    if len(long_axes) == 2:
        flat = _flatness(clause, thing, setting) if thing.kind != "stack" else -2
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
    if stances & {"flat", "lying", "line"} or thing.kind in ("row", "layer", "slab", "wall"):
        return cost + (WRONG - 1) * tall
    if "single" in thing.adjectives or (
        clause.run and clause.has("towards") and not _is_stacking(scene)
    ):
        return cost + 2 * tall
    return cost + _line_cost(long_axes[0], max(size), clause, thing, setting)


def _is_stacking(scene: Scene) -> bool:
    """Return whether the speaker has been giving columns by their heights."""
    return bool(scene.parts) and scene.parts[-1].kind in ("stack", "series")


def _line_cost(axis: int, count: int, clause: Clause, thing: Noun, setting: Setting) -> float:
    """Return the cost of taking a bare count of cubes as a line on this axis."""
    tall, way = axis == Y, setting.way
    if "long" in clause.sizes | thing.sizes or "x" in clause.sizes:
        return 1.5 * tall
    if any("tall" in name or name in _TALL_THINGS for name in (*thing.names, *clause.unread)):
        return 0 if tall else 0.8
    if clause.does("stack"):
        return 0 if tall else 0.6 if setting.footing >= count else 2
    if way in (UP, DOWN):
        if setting.footing <= 1:
            return 0 if tall else 1
        return (
            (0.8 if setting.footing >= count else 0.2) if tall else 0.4 * (setting.footing < count)
        )
    is_a_height = not thing.kind or thing.kind == "one"
    if _is_stacking(setting.scene) and (is_a_height or not thing.colours):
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
    along = clause.run or (setting.way if setting.way != UP else None)
    for axis in (X, Y, Z):
        if size[axis] == 1 and axis != Y:
            extra = 0.0 if axis == axis_of(along or setting.scene.run) else 0.4
            extra += 0.3 * (thing.kind == "row" and not setting.scene.from_above)
            extra += 2 * (thing.kind == "layer") + 2 * (
                "upright" in clause.stances and size[Y] == 1
            )
        elif axis == Y and size[Y] == 1 and not gap:
            beside = {"line", "flat", "ground"} & set(clause.stances) or setting.scene.from_above
            extra = 1.5 if beside or thing.kind not in ("row", *_SHEETS) else 0
        else:
            extra = 0.5 if gap and axis == X else 1.6
        pitch = size[axis] + gap
        if pitch * copies - gap <= GRID:
            steps = [tuple(n * pitch * (a == axis) for a in (X, Y, Z)) for n in range(copies)]
            cubes = [(x + a, y + b, z + c) for x, y, z in box(size) for a, b, c in steps]
            yield form_of(cost + extra, cubes)
    side = round(copies**0.5)
    if size[X] == size[Z] == 1 and side * side == copies:
        is_square = clause.likeness and clause.likeness.kind == "square"
        yield form_of(cost + (-0.5 if is_square else 1), box((side, size[Y], side)))


def _covers(clause: Clause, thing: Noun, setting: Setting) -> Iterator[Form]:
    """Yield a thing that takes its outline from what it is put on or against."""
    if setting.way is None or thing.kind == "stack":
        return
    sizes, way = thing.sizes | clause.sizes, setting.way
    if way == UP:
        face = frozenset((x, 0, z) for x, _, z in setting.target)
    else:
        face = outermost(setting.target, way)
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
        upright = "upright" in _stances(clause, thing) and deep == 1 and way == UP
        cost = 0.5 if not amount or way != UP else 0.1
        yield form_of(
            cost + 2 * upright + 2 * (thing.kind == "row" and bool(amount) and deep > 1), cubes
        )
