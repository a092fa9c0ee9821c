"""Sets the heights of columns: by name or by number."""

from collections.abc import Iterator
from dataclasses import replace

from brickparty3d.bricks.cubes import GRID, Cube, bounds
from brickparty3d.bricks.support import Support
from brickparty3d.listener.form import TooBigError
from brickparty3d.listener.phrases import Cell, Clause, Noun, Relation
from brickparty3d.listener.references import resolve
from brickparty3d.listener.scene import Outcome, Part, Scene
from brickparty3d.listener.selection import selections
from brickparty3d.listener.ways import (
    RIGHT,
    Group,
    X,
    Y,
    Z,
    axis_of,
    columns,
    joined,
    outermost,
)

Spot = tuple[int, int]
_COUNTED = ("", "cube", "one", "stack")


def stated_height(clause: Clause, scene: Scene) -> int | None:
    """Return the height that a clause gives: "four high", "a stack of four", "like the first"."""
    thing = clause.thing or Noun(kind="none")
    sizes = (clause.subject.sizes if clause.subject else {}) | thing.sizes | clause.sizes
    if "y" in sizes:
        return sizes["y"]
    if thing.kind == "gap" or clause.gap:
        return 0
    if thing.brick == "dot" or "single" in thing.adjectives:
        return 1
    if thing.kind in _COUNTED and (thing.amount or thing.number) is not None and not thing.more:
        return thing.amount or thing.number
    if scene.parts and (clause.model or clause.has("same")) and not clause.thing:
        found = resolve(clause.model, scene, whole_first=True) if clause.model else []
        column = found[0].cubes if found else _latest_column(scene)
        return bounds(column)[1][Y] + 1 - scene.floor + (clause.change or 0)
    return None


def _latest_column(scene: Scene) -> Group:
    last = scene.parts[-1]
    return outermost(last.cubes, last.way if axis_of(last.way) != Y else scene.run)


def latest_height(scene: Scene) -> int:
    return bounds(_latest_column(scene))[1][Y] + 1 - scene.floor


def with_heights(scene: Scene, heights: dict[Spot, int], names: tuple[str, ...] = ()) -> Scene:
    """Return the scene with each of these columns cut down or built up to its height."""
    if max(heights.values()) > GRID:
        raise TooBigError
    floor = scene.floor
    over = frozenset(c for c in scene.cubes if c[Y] - floor >= heights.get((c[X], c[Z]), GRID + 1))
    wanted = frozenset((x, floor + y, z) for (x, z), high in heights.items() for y in range(high))
    tops = {(x, z): y for x, y, z in sorted(scene.cubes)}
    new = frozenset(c for c in wanted if c[Y] > tops.get((c[X], c[Z]), floor - 1))
    if scene.support is Support.BRIX:
        new = wanted - scene.cubes  # Nothing may hover, so a hole in the column is filled too.
    after = scene.without(over)
    if new:
        after = after.with_part(Part(tuple(columns(new)), "stack", names))
    return replace(after, focus=wanted & after.cubes, outline=False)


def _spots(cubes: Group) -> list[Spot]:
    return sorted({(x, z) for x, _, z in cubes})


def _named_columns(
    subject: Noun, scene: Scene, is_between: bool
) -> Iterator[tuple[float, list[Spot]]]:
    """Yield the columns that a noun may mean, among those built and those only announced."""
    low = bounds(scene.cubes)[0] if scene.parts else (0, 0, 0)
    width, depth = scene.declared.get(X), scene.declared.get(Z, 1)
    counts_on = subject.ordinals and min(subject.ordinals) > 0 and scene.run == RIGHT
    counts_on = counts_on and subject.counted_from in (None, (-1, 0, 0)) and scene.size[Z] <= 1
    if not subject.of and scene.size[X] <= (width or GRID) and (width or counts_on):
        start = 0 if width and low[X] >= 0 and low[X] + scene.size[X] <= width else low[X]
        plan = frozenset(
            (start + x, 0, low[Z] + z)
            for x in range(min(GRID, width or GRID))
            for z in range(min(GRID, depth))
        )
        nouns = [replace(subject, also=()), *subject.also]
        if {"other"} == set(subject.spots) and (subject.plural or not subject.kind):
            if rest := [spot for spot in _spots(plan) if spot not in _spots(scene.cubes)]:
                yield 0, rest
        elif subject.selects and "next" not in subject.spots:
            picks = [selections(replace(noun, kind="stack"), plan, scene)[:1] for noun in nouns]
            if all(picks):
                cubes = joined(group for (pick,) in picks for group in pick.groups)
                yield max(pick.cost for (pick,) in picks) - 0.2 * bool(width), _spots(cubes)
    is_the_rest = set(subject.spots) == {"other"} or (is_between and not subject.selects)
    if is_the_rest and scene.size[Z] == 1:
        line = [(low[X] + x, low[Z]) for x in range(scene.size[X])]
        if holes := [spot for spot in line if spot not in _spots(scene.cubes)]:
            yield -0.6 * is_between, holes
    if "next" not in subject.spots:
        noun = (
            replace(subject, kind="stack")
            if subject.selects and subject.kind in ("", "one")
            else subject
        )
        for found in resolve(replace(noun, sizes={}), scene, whole_first=True)[:3]:
            yield found.cost + 0.1, _spots(found.cubes)


def regraded(clause: Clause, scene: Scene) -> Iterator[Outcome]:
    """Yield the scene with the columns that a clause names at the height that it gives."""
    subject = clause.subject or Noun("it")
    height = stated_height(clause, scene)
    change = clause.change
    if height is None and change is None and clause.thing and clause.thing.more:
        change = clause.thing.number
    if (height is None and change is None and not clause.series) or clause.sizes.keys() - {"y"}:
        return
    tops = {(x, z): y + 1 - scene.floor for x, y, z in sorted(scene.cubes)}
    stated = {
        spot for p in scene.parts if p.kind in ("stack", "series") for spot in _spots(p.cubes)
    }
    insists = clause.does("make") or clause.has("fix", "total") or height is None or scene.corrected
    is_between = any(place.relation is Relation.BETWEEN for place in clause.places)
    for cost, spots in _named_columns(subject, scene, is_between):
        if clause.series:
            if len(spots) != len(clause.series.heights):
                continue
            heights = dict(zip(spots, clause.series.heights, strict=True))
        else:
            heights = {
                s: tops.get(s, 0) + (change or 0) if height is None else height for s in spots
            }
        differs = [spot for spot in spots if heights[spot] != tops.get(spot, 0)]
        overrules = any(spot in stated for spot in differs) and not insists
        idle = (
            not differs and -1 in subject.ordinals and not clause.has("fix") and not scene.corrected
        )
        names = (*subject.names, *(["middle"] if "middle" in subject.spots else []))
        after = with_heights(scene, heights, names)
        yield Outcome(cost + (1.3 if overrules or idle else 0), after)


def at_cells(clause: Clause, scene: Scene) -> Iterator[Outcome]:
    """Add, remove or set heights at places given by number."""
    after, height = scene, stated_height(clause, scene)
    corner = bounds(scene.cubes)[0] if scene.parts else (0, 0, 0)
    for cell in clause.cells:
        if cell.on_a_map and after.origin is None:
            # A first pair with nothing to build names the cube that is already there.
            x, _, z = min(scene.parts[-1].cubes) if scene.parts else (0, 0, 0)
            after = replace(after, origin=(x - cell.column, 0, z + (cell.row or 0)))
            if scene.parts:
                continue
        if cell.is_fixed:
            after = replace(after, origin=after.origin or corner)
        x, y, z = _located(cell, after, after.origin if cell.is_fixed and after.origin else corner)
        top = max((c[Y] + 1 for c in after.cubes if (c[X], c[Z]) == (x, z)), default=scene.floor)
        if max(abs(x), abs(y), abs(z)) > 2 * GRID:
            raise TooBigError
        if clause.does("remove", "take"):
            cube = (x, top - 1 if cell.level is None else y, z)
            if cube not in after.cubes:
                return
            after = after.without(frozenset([cube]))
        elif height is not None and cell.level is None and not clause.does("add", "stack"):
            after = with_heights(after, {(x, z): height})
        else:
            base = top if cell.level is None else y
            cubes = frozenset((x, base + n, z) for n in range(min(GRID + 1, height or 1)))
            colours = clause.thing.colours if clause.thing else ()
            after = after.with_part(Part((cubes,), "cube", colour=colours[0] if colours else ""))
    yield Outcome(0, after)


def _located(cell: Cell, scene: Scene, corner: Cube) -> Cube:
    if cell.on_a_map and scene.origin:
        return scene.origin[X] + cell.column, cell.level or 0, scene.origin[Z] - (cell.row or 0)
    row = 1 if cell.row is None else cell.row
    level = 1 if cell.level is None else cell.level
    return corner[X] + cell.column - 1, corner[Y] + level - 1, corner[Z] + row - 1
