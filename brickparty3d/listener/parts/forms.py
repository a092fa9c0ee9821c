"""Lists the forms that a part may have, each with a cost: flat or upright, across or deep."""

from collections.abc import Iterator
from itertools import product

from brickparty3d.bricks.cubes import GRID, Cube, extent
from brickparty3d.listener.parts.boxes import boxes
from brickparty3d.listener.parts.figures import (
    figure_of,
    figures,
    is_a_slope,
    is_each_a_slope,
    slopes,
    tiers,
)
from brickparty3d.listener.parts.form import Form, Models, box, form_of, heading
from brickparty3d.listener.parts.telling import Telling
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
    opposite,
    scaled,
)

_MOST_FORMS = 14
_MOST_CUBES = 64
_MARGIN = 1.5


def forms_of(told: Telling, scene: Scene, models: Models) -> list[Form]:
    """Return the likeliest forms. What was not told is taken from the `models`."""
    if told.is_a_copy:
        singles = list(_copies(told, scene, models))
    elif is_a_slope(told):
        singles = [*slopes(told, scene, models), *tiers(told)]
    elif kind := figure_of(told):
        singles = list(figures(told, kind))
    else:
        singles = list(boxes(told, scene, models))
    cheapest: dict[object, Form] = {}
    for form in sorted([*singles, *_in_lines(told, singles)], key=lambda form: form.cost):
        cubes = frozenset().union(*form.groups)
        if cubes and len(cubes) <= _MOST_CUBES and max(extent(cubes)) <= GRID:
            cheapest.setdefault((form.groups, form.share), form)
    forms = list(cheapest.values())[:_MOST_FORMS]
    return [form for form in forms if form.cost <= forms[0].cost + _MARGIN]


def copies_told(told: Telling) -> int:
    """Return how many copies were asked for, or 0 if the count was of columns or of layers."""
    is_within = told.kind == "layer" or (is_a_slope(told) and not is_each_a_slope(told))
    return 0 if is_within or told.count < 2 else told.count - told.has("of them")


def _copies(told: Telling, scene: Scene, models: Models) -> Iterator[Form]:
    """Yield each model as it is, in a mirror and turned. What faced the rest will face it again."""
    costs = (0.3, 0.05, 0.3, 0.3) if told.has("mirror") else (0, 0.1, 0.3, 0.3)
    is_in_a_line = told.has("of them")
    runs = [axis_of(way) for way in told.runs if way in AROUND and not is_in_a_line]
    for cost, model in models:
        if not (cubes := _raised(model, told.sizes.get("taller", 0))):
            continue
        rest = scene.cubes - model
        side = centre(rest, X) - centre(model, X) if rest and not is_in_a_line else 0
        for way, more in zip(AROUND, costs, strict=True):
            size = extent(turned := heading(cubes, way))
            is_crosswise = bool(runs) and size[runs[0]] < max(size[X], size[Z])
            slope = way if side > 0.5 else opposite(way) if side < -0.5 else None
            yield Form(cost + more + 0.8 * is_crosswise, form_of(turned), model, slope=slope)


def _raised(cubes: Group, by: int) -> Group:
    """Return some cubes with each column taller or shorter."""
    for _ in range(min(abs(by), GRID)):
        cubes = cubes | moved(cubes, UP) if by > 0 else cubes & moved(cubes, DOWN)
    return cubes


def _in_lines(told: Telling, singles: list[Form]) -> Iterator[Form]:
    """Yield several copies of a form in a line, with the same gap between each and the next."""
    count = copies_told(told)
    if not told.count and told.has("plural"):
        count = 2 * (told.gap is not None and told.kind != "layer" and not is_a_slope(told))
    elif not told.count and told.kind == "cube" and (told.gap or told.has("spaced")):
        count, singles = told.amount, [Form(0, (box((1, 1, 1)),), "cube")]
    for form in sorted(singles, key=lambda form: form.cost)[:3] if 1 < count <= GRID else ():
        (cubes,), size = form.groups, extent(form.groups[0])
        for (gap, cost), (way, more) in product(_gaps(told).items(), _lines(told, size).items()):
            step = size[axis_of(way)] + gap
            groups = tuple(moved(cubes, scaled(way, step * n)) for n in range(count))
            yield Form(form.cost + cost + more, groups, (form.family, gap, way))


def _gaps(told: Telling) -> dict[int, float]:
    if told.gap is not None:
        return {told.gap: -0.1}
    if told.has("spaced"):
        return {1: 0, 2: 0, 3: 0}
    return {0: 0} if told.has("line") else {0: 0, 1: 0.3, 2: 0.4, 3: 0.4}


def _lines(told: Telling, size: Cube) -> dict[Way, float]:
    """Cost the ways in which copies of some size may follow each other."""
    is_flat, runs = size[Y] == 1 and not told.gap, set(map(axis_of, told.runs)) - {Y}
    ways = {RIGHT: 0.3 * (is_flat and size[X] > 1), FRONT: 0.3}
    if runs and size[X] == size[Z] == 1:
        ways = {way: 0.8 * (axis_of(way) not in runs) for way in ways}
    return ways | {UP: 0 if told.has("piled") else 0.4} if is_flat else ways
