"""Completes a shape by its symmetry: in a mirror, or all round its middle."""

from collections.abc import Iterator
from dataclasses import replace

from brickparty3d.bricks.cubes import bounds
from brickparty3d.listener.phrases import Clause, Noun
from brickparty3d.listener.references import resolve
from brickparty3d.listener.scene import Outcome, Part, Scene
from brickparty3d.listener.ways import (
    AROUND,
    Group,
    X,
    Y,
    Z,
    axis_of,
    opposite,
    reflected,
)


def _nouns(clause: Clause) -> list[Noun]:
    nouns = [clause.subject, clause.model, *(place.target for place in clause.places)]
    return [each for noun in nouns if noun for each in (noun, noun.of) if each]


def says_other_side(clause: Clause) -> bool:
    nouns = _nouns(clause)
    return any(
        n.kind == "half" or "other" in n.spots or (n.det == "each" and "side" in n.spots)
        for n in nouns
    )


def mirrored(clause: Clause, scene: Scene) -> Iterator[Outcome]:
    """Yield the scene with its mirror image added, for each likely place of the mirror."""
    if not scene.parts:
        return
    ways = [clause.run, *(w for p in clause.places for w in p.ways[:1])]
    ways += [side for noun in _nouns(clause) for side in noun.sides]
    named = {axis_of(way) for way in ways if way and axis_of(way) != Y}
    for axis in sorted(named or {X, Z}):
        stretch = 0 if named or axis == X else 0.2 if scene.size[X] < scene.size[Z] else 1.0
        for cost, twice in _mirrors(clause, scene, axis):
            after = scene
            for part in scene.parts:
                image = [reflected(group, axis, twice) - scene.cubes for group in part.groups]
                if groups := tuple(group for group in image if group):
                    way = opposite(part.way) if axis_of(part.way) == axis else part.way
                    after = after.with_part(replace(part, groups=groups, brick=None, way=way))
            if after is not scene:
                yield Outcome(cost + stretch, replace(after, heading=None))
    if reflected(scene.cubes, X, sum(corner[X] for corner in bounds(scene.cubes))) == scene.cubes:
        is_an_order = clause.places or clause.run or scene.size[X] == 1 or "mirror" in clause.words
        yield Outcome(
            0.9 if is_an_order else -0.1, scene
        )  # It may only be a remark that the shape is symmetrical.


def says_all_round(clause: Clause) -> bool:
    """Return whether a copy goes on three or four sides, like the arms of a cross."""
    ways = {way for place in clause.places if place.ways != AROUND for way in place.ways}
    values = {token.value for token in clause.tokens}
    is_counted = "side" in values and bool(values & {"3", "4"})
    is_every = any(
        token.text in ("every", "all", "all round", "all around") for token in clause.tokens
    )
    return len(ways) > 2 or is_counted or (is_every and bool(values & {"side", "around"}))


def spun(clause: Clause, scene: Scene) -> Iterator[Outcome]:
    """Yield the scene with all its quarter turns about its middle part added."""
    hub = next((part for part in scene.parts if "middle" in part.names), scene.parts[0])
    low, high = bounds(hub.cubes)
    total, lean = low[X] + high[X] + low[Z] + high[Z], low[X] + high[X] - low[Z] - high[Z]
    after, cubes = scene, scene.cubes
    for _ in range(3):
        cubes = frozenset((total // 2 - z, y, x - lean // 2) for x, y, z in cubes)
        if new := cubes - after.cubes:
            after = after.with_part(Part((new,)))
    yield Outcome(0 if after is not scene else 0.5, after)


def _mirrors(clause: Clause, scene: Scene, axis: int) -> Iterator[tuple[float, int]]:
    """Yield each place of the mirror, as twice its coordinate, since it may lie between cubes."""
    low, high = (corner[axis] for corner in bounds(scene.cubes))

    def through(cubes: Group) -> int:
        return sum(corner[axis] for corner in bounds(cubes))

    def lopsided(cubes: Group) -> float:
        first, last = (corner[axis] for corner in bounds(cubes))
        return 0 if first == low or last == high else 0.6

    for noun in _nouns(clause):
        is_an_axis = (
            noun.kind != "half" and not noun.is_pronoun and not {"side", "end"} & set(noun.spots)
        )
        if is_an_axis and noun is not clause.subject and "middle" not in noun.spots:
            for found in resolve(noun, scene)[:2]:
                yield found.cost + lopsided(found.cubes) + 0.1, through(found.cubes)
    middles = [part for part in scene.parts if "middle" in part.names]
    for part in middles[::-1]:
        yield lopsided(part.cubes), through(part.cubes)
    first = scene.parts[0].cubes
    words = {token.text for token in clause.tokens}
    has_middle = any(token.value == "middle" for token in clause.tokens)
    is_shared = has_middle or bool(words & {"not", "do not", "without", "once", "shared", "except"})
    in_halves = "half" in scene.mood or not words.isdisjoint(("half", "end", "edge"))
    if len(scene.parts) > 1:
        earlier = scene.cubes - scene.parts[-1].cubes
        if reflected(earlier, axis, through(earlier)) == earlier and not in_halves:
            yield 0.25, through(earlier)
        yield 0.3 + lopsided(first) + 0.5 * (in_halves and not is_shared), through(first)
        if scene.focus:
            yield 0.7, through(scene.focus)
        yield 1.0, through(scene.parts[-1].cubes)
    rightwards = (scene.heading if scene.heading in AROUND else scene.run)[axis] >= 0
    if clause.places and clause.places[-1].ways:
        rightwards = clause.places[-1].ways[0][axis] >= 0
    for cost, edge, step in ((0.0, high, 1), (1.0, low, -1))[:: 1 if rightwards else -1]:
        cost = cost if rightwards else 1 - cost
        stated = scene.declared.get(axis)
        yield cost + (0.2 if is_shared else 0.8), 2 * edge
        yield (
            cost + (1.0 if is_shared else 0.2 if in_halves else 0.6),
            2 * edge + step * (1 + (clause.gap or scene.gap)),
        )
        if stated:
            yield cost + 0.5, 2 * (low if step > 0 else high) + step * (stated - 1)
