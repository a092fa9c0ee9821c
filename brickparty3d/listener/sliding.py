"""Slides a part to one end of the shape, or to one end of another part."""

from dataclasses import replace

from brickparty3d.bricks.cubes import bounds, heights
from brickparty3d.listener.phrases import Clause
from brickparty3d.listener.scene import Part, Scene
from brickparty3d.listener.ways import AROUND, UP, Group, Way, X, Y, Z, axis_of, moved, scaled


def part_called(name: str | None, scene: Scene) -> Part | None:
    """Return the latest part with a name, or the latest of all if no name is given."""
    return next((p for p in scene.parts[::-1] if name in (None, p.kind, *p.names)), None)


def side_named(clause: Clause) -> Way | None:
    """Return the side of "on the right" or "at the left end", if a clause names just one."""
    sides = {way for place in clause.places if place.loose for way in place.ways}
    sides |= {way for place in clause.places if place.target for way in place.target.sides}
    sides &= set(AROUND)
    return sides.pop() if len(sides) == 1 else None


def is_on_top(part: Part, scene: Scene) -> bool:
    return bounds(part.cubes)[0][Y] > scene.floor


def on_the_end(scene: Scene, part: Part, way: Way, host: Part | None = None) -> Scene | None:
    """Set a part on top of a host, or of the rest, as far one way as it is held up."""
    rest = scene.without(part.cubes)
    if not rest.parts or host is part:
        return None
    under, tops = host.cubes if host else rest.cubes, heights(rest.cubes)
    foot = bounds(part.cubes)[0][Y]
    for steps in range(_reach(under, way) - _reach(part.cubes, way), -max(scene.size), -1):
        cubes = moved(part.cubes, scaled(way, steps))
        level = max(tops.get((cube[X], cube[Z]), rest.floor) for cube in cubes)
        cubes = moved(cubes, scaled(UP, level - foot))
        after = rest.with_part(replace(part, groups=(cubes,)))
        if cubes & moved(under, UP) and after.hovering <= scene.hovering:
            return after
    return None


def past_the_end(scene: Scene, part: Part, way: Way) -> Scene | None:
    """Set a part that stands on the table beside the rest."""
    rest = scene.without(part.cubes)
    if not rest.parts:
        return None
    steps = _reach(rest.cubes, way) + _reach(part.cubes, scaled(way, -1)) + 1
    after = rest.with_part(replace(part, groups=(moved(part.cubes, scaled(way, steps)),)))
    return after if after.hovering <= scene.hovering else None


def _reach(cubes: Group, way: Way) -> int:
    return max(cube[axis_of(way)] * sum(way) for cube in cubes)
