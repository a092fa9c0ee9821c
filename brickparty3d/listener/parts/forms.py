"""Lists the forms that a part may have, each with a cost: flat or upright, across or deep."""

from collections.abc import Iterator
from itertools import product

from brickparty3d.bricks.cubes import GRID, at_origin, extent
from brickparty3d.listener.parts.boxes import boxes
from brickparty3d.listener.parts.figures import (
    figure_of,
    figures,
    is_a_slope,
    is_each_a_slope,
    slopes,
    tiers,
)
from brickparty3d.listener.parts.form import Form, Models, box
from brickparty3d.listener.parts.telling import Telling
from brickparty3d.listener.scene import Scene
from brickparty3d.listener.ways import (
    AROUND,
    DOWN,
    FRONT,
    RIGHT,
    UP,
    Group,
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
        or (is_a_slope(told) and not is_each_a_slope(told))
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
