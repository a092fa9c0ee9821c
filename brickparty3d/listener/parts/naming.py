"""Finds the parts that a phrase may name: by its words, its kind, its size or its place."""

from collections.abc import Callable, Iterator

from brickparty3d.bricks.cubes import extent
from brickparty3d.listener.laying.places import bounds_of
from brickparty3d.listener.parts.mentions import PLAIN_KINDS
from brickparty3d.listener.parts.picking import Sense, Target
from brickparty3d.listener.phrases import Noun
from brickparty3d.listener.scene import Part, Scene
from brickparty3d.listener.ways import Group, X, Y, Z, axis_of, centre

Named = list[tuple[float, Part]]  # The cheapest comes first.

_MEASURES: dict[str, Callable[[Group], int]] = {
    "tall": lambda cubes: bounds_of(cubes)[1][Y],
    "short": lambda cubes: -bounds_of(cubes)[1][Y],
    "long": lambda cubes: max(extent(cubes)),
    "big": len,
    "small": lambda cubes: -len(cubes),
    "single": lambda cubes: -len(cubes),
}


def parts_named(noun: Noun, scene: Scene) -> Named:
    costs = ((_cost(noun, part), age, part) for age, part in enumerate(reversed(scene.parts)))
    found = [(cost + 0.08 * min(age, 4), part) for cost, age, part in costs if cost is not None]
    for measure in filter(None, map(_MEASURES.get, noun.adjectives)):
        most = max((measure(part.groups[0]) for _, part in found), default=0)
        found = [(cost + 0.6 * (measure(part.groups[0]) < most), part) for cost, part in found]
    return sorted(found, key=lambda each: each[0])


def _cost(noun: Noun, part: Part) -> float | None:
    words, first = {*noun.names, *noun.colours}, part.groups[0]
    is_a_count = noun.selects or (noun.plural and noun.names)
    number = noun.amount or (0 if is_a_count else noun.number)
    is_a_cube = noun.kind == "cube" and len(first) == 1 and not noun.selects
    if shared := sum(_is_named(word, part) for word in words):
        cost = 0.3 * (len(words) - shared) + 0.5 * bool(set(noun.colours) - set(part.names))
    elif noun.kind not in PLAIN_KINDS and _is_like(noun.kind, part):
        cost = 0.35
    elif not words and (number or is_a_cube or _MEASURES.keys() & noun.adjectives):
        cost = 0.1
    else:
        return None
    return cost + 0.7 * bool(
        number and number not in (*extent(first), len(part.cubes), len(part.groups))
    )


def _is_named(word: str, part: Part) -> bool:
    """Return whether a part has a name, as the flagpole is also "the pole"."""
    return any(name == word or (len(word) > 2 and name.endswith(word)) for name in part.names)


def _is_like(kind: str, part: Part) -> bool:
    size = width, height, depth = extent(part.groups[0])
    likenesses = {
        "stack": height >= max(width, depth, 2),
        "row": height == 1 < max(size),
        "bar": height <= 2 < max(size),
        "wall": height > 1 and min(width, depth) == 1 < max(width, depth),
        "slab": sorted(size)[1] > 1,
    }
    return part.kind == kind or likenesses.get(kind, False)


def chosen(noun: Noun, scene: Scene, named: Named) -> Iterator[Sense]:
    """Yield the parts that "the left tower" or "the second one" may choose from among several."""
    is_a_spot = {"side", "edge"} & set(noun.spots) or (noun.spots and not (noun.names or noun.kind))
    if noun.of or is_a_spot or not (named or noun.kind in ("one", "cube", "part")):
        return
    cost = named[0][0] if named else 0.15
    likely = [part for each, part in named if each < cost + 0.5]
    groups = [group for part in scene.parts if part in likely or not named for group in part.groups]
    cost += 0.5 * (noun.kind == "cube" and any(len(group) > 1 for group in groups))
    is_a_unit = noun.kind in (*PLAIN_KINDS[1:], "row", "stack", "layer") or bool(noun.colours)
    cost += 0.6 * (len(groups) == 1 and is_a_unit)
    if noun.ordinals and not noun.counted_from:
        cost += 0.2 * (len(groups) < 3 and not named)
        groups = [groups[at - (at > 0)] for at in noun.ordinals if abs(at) <= len(groups)]
    elif noun.sides:
        for way in noun.sides:
            reach = [centre(group, axis_of(way)) * sum(way) for group in groups]
            groups = [
                group for group, each in zip(groups, reach, strict=True) if each == max(reach)
            ]
        groups = groups[-1:]
    elif "middle" in noun.spots:
        groups = [min(groups, key=lambda group: _distance(group, scene.cubes))]
    else:
        cost, groups = (
            cost + 0.2,
            groups[-1:] * bool(named and not noun.plural and noun.det != "each"),
        )
    yield Sense(cost, tuple(Target(group, group) for group in groups))


def _distance(cubes: Group, others: Group) -> float:
    return sum(abs(centre(cubes, axis) - centre(others, axis)) for axis in (X, Z))
