"""Moves two things apart, to make room for what is later said to go between them."""

from collections.abc import Iterator
from dataclasses import replace

from brickparty3d.bricks.cubes import GRID, bounds
from brickparty3d.listener.phrases import Clause, Noun, Relation
from brickparty3d.listener.scene import Scene
from brickparty3d.listener.ways import RIGHT, Group, X, Y, is_symmetric, moved, outermost, scaled


def parted(clause: Clause, thing: Noun, scene: Scene) -> Iterator[tuple[float, Scene]]:
    """Yield the scene with its last two things, which touch, set apart to fit a new one."""
    if not any(place.relation is Relation.BETWEEN for place in clause.places):
        return
    if not scene.parts:
        return
    pair = [group for part in scene.parts for group in part.groups][-2:]
    if scene.size[X] % 2 == 0 and is_symmetric(scene.cubes, X):
        half = outermost(scene.cubes, RIGHT, scene.size[X] // 2)
        pair = [scene.cubes - half, half] if half != scene.cubes else pair
    if len(pair) < 2:
        return
    (_, left), (right, _) = sorted(map(bounds, pair))
    if right[X] != left[X] + 1 or right[Y] > left[Y]:
        return
    for cost, width in _widths(clause, thing):
        if scene.size[X] + width <= GRID:

            def slid(cubes: Group, width: int = width) -> Group:
                past = frozenset(cube for cube in cubes if cube[X] >= right[X])
                return (cubes - past) | moved(past, scaled(RIGHT, width))

            parts = tuple(replace(p, groups=tuple(map(slid, p.groups))) for p in scene.parts)
            yield cost, replace(scene, parts=parts, focus=slid(scene.focus))


def _widths(clause: Clause, thing: Noun) -> list[tuple[float, int]]:
    sizes, dims = thing.sizes | clause.sizes, thing.dims or clause.dims
    if clause.series:
        return [(0, len(clause.series.heights))]
    if width := sizes.get("x") or sizes.get("long") or (dims and dims[0]):
        return [(0, width)]
    if thing.kind == "stack" or "y" in sizes:
        return [(0, thing.number or 1)]
    count = thing.amount or thing.number or 1
    return [(0, count), (0.5, 1)] if thing.kind != "row" and count > 1 else [(0, count)]
