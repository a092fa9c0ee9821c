"""Lists the forms that a new thing may have, each with a cost: flat or upright, across or deep."""

from collections.abc import Iterator

from brickparty3d.bricks.cubes import GRID, Cube, extent
from brickparty3d.listener.boxes import boxes_for, covers_for
from brickparty3d.listener.brick_parts import WRONG
from brickparty3d.listener.form import (
    Form,
    Setting,
    TooBigError,
    flatness_of,
    form_of,
)
from brickparty3d.listener.letters import letter_forms
from brickparty3d.listener.phrases import LETTERS, Clause, Noun
from brickparty3d.listener.ways import (
    AROUND,
    FORWARDS,
    UP,
    Group,
    Way,
    X,
    Z,
    axis_of,
)

_MARGIN = 2.6


def forms_of(clause: Clause, thing: Noun, setting: Setting) -> list[Form]:
    """Return the likely forms. There are none if the thing has not been given a size."""
    if clause.series:
        forms = list(_profiles(clause, thing, setting))
    elif (
        thing.kind in LETTERS
        or ("hollow" in thing.adjectives and (thing.dims or clause.dims))
        or ("ring" in thing.names and not thing.is_sized)
    ):
        flat = flatness_of(clause, thing, setting)
        found = letter_forms(clause, thing, setting.target if setting.way == UP else None, flat)
        forms = [form_of(cost, cubes) for cost, cubes in found]
    else:
        forms = [*boxes_for(clause, thing, setting), *covers_for(clause, thing, setting)]
    best: dict[tuple[Group, Cube], Form] = {}
    for form in sorted(forms, key=lambda form: form.cost):
        best.setdefault((form.cubes, form.size), form)
    least = min((form.cost for form in forms), default=0)
    return [form for form in best.values() if form.cost <= least + _MARGIN]


def _profiles(clause: Clause, thing: Noun, setting: Setting) -> Iterator[Form]:
    """Yield a list of heights as a line of columns, running each way."""
    assert clause.series
    series, scene = clause.series, setting.scene
    is_a_course = thing.kind in ("row", "layer") and not scene.from_above and setting.way == UP
    in_runs = series.runs and 0 in series.heights and (series.counts_cubes or is_a_course)
    heights = series.runs if in_runs else series.heights
    width = (
        (thing.sizes | clause.sizes).get("x", 1) if clause.has("each") else scene.usual.get("x", 1)
    )
    heights = tuple(height for height in heights for _ in range(min(GRID, max(1, width))))
    if max(len(heights), *heights) > GRID:
        raise TooBigError
    copies = thing.number if thing.kind in ("stairs", "wall") and clause.has("each") else None
    depth = (thing.sizes | clause.sizes).get("z", copies or 1)
    for way in AROUND:
        line = heights if way[axis_of(way)] > 0 else heights[::-1]
        cubes = [(x, y, z) for x, h in enumerate(line) for y in range(h) for z in range(depth)]
        size = (len(line), max(*line, 1), depth)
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
