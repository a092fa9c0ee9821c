"""Knows the bricks by their everyday names, their parts, and the ways that they can be turned."""

from collections.abc import Iterator
from functools import lru_cache

from brickparty3d.bricks.brick import Shape, orientations
from brickparty3d.bricks.cubes import Cube, extent
from brickparty3d.listener.phrases import Clause, Noun, Pointing
from brickparty3d.listener.ways import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    WAYS,
    Group,
    Way,
    X,
    Y,
    Z,
    axis_of,
    centre,
    opposite,
    outermost,
    scaled,
)

WRONG = 4.0  # This is the cost of going against what was plainly said.
_BARS = {1: Shape.DOT, 2: Shape.TWO, 3: Shape.THREE, 4: Shape.FOUR}
_BY_KIND = {"L": Shape.ELL, "T": Shape.TEE, "square": Shape.SQUARE}


def brick_named(noun: Noun) -> Shape | None:
    """Return the brick that a noun would be, if it is a brick at all."""
    if noun.brick or noun.plural:
        return noun.brick
    said = set(noun.adjectives)
    length = noun.amount or noun.sizes.get("long") or noun.number
    if noun.dims:
        sides = sorted(side for side in noun.dims if side > 1)
        return (
            Shape.SQUARE
            if sides == [2, 2]
            else _BARS.get(max(noun.dims))
            if len(sides) < 2
            else None
        )
    if noun.kind == "L" and (length == 3 or said & {"small", "short"}):
        return Shape.CORNER
    if noun.kind in _BY_KIND:
        return _BY_KIND[noun.kind] if length in (None, 4) and not noun.sizes else None
    if noun.spots == ("corner",) and noun.kind in ("", "one", "piece") and not noun.sides:
        return None if noun.of else Shape.CORNER
    if noun.kind not in ("", "one", "piece", "bar", "row", "cube") or noun.selects or noun.limb:
        return None
    if length:
        return _BARS.get(length)
    if "box" in noun.names and not noun.colours:
        return Shape.SQUARE
    if noun.kind == "cube" and not said & {"long", "big"}:
        return Shape.DOT
    if said & {"long", "big", "tall"}:
        return Shape.FOUR
    if "short" in said or ("small" in said and noun.kind == "bar"):
        return Shape.TWO
    return Shape.DOT if said & {"single", "small"} else Shape.FOUR if noun.kind == "bar" else None


@lru_cache(maxsize=1024)
def _arms(cubes: Group) -> tuple[Cube, dict[Way, list[Cube]]]:
    """Return the joint of a corner, T or L, and the cubes that lie each way from it."""

    def arms_from(joint: Cube) -> dict[Way, list[Cube]]:
        arms: dict[Way, list[Cube]] = {}
        for way in WAYS.values():
            for dx, dy, dz in (way, scaled(way, 2)):
                if (cube := (joint[X] + dx, joint[Y] + dy, joint[Z] + dz)) in cubes:
                    arms.setdefault(way, []).append(cube)
        return arms

    reach = {cube: arms_from(cube) for cube in sorted(cubes)}
    joint = max(reach, key=lambda cube: (sum(map(len, reach[cube].values())), len(reach[cube])))
    return joint, reach[joint]


def _limb_ways(limb: str, cubes: Group) -> list[Way]:
    """Return the directions from a brick's joint in which the limb may lie."""
    _, arms = _arms(cubes)
    lone = [way for way in arms if opposite(way) not in arms]
    if len(arms) == 3:
        return [way for way in arms if (way in lone) != (limb in ("long", "arm", "head"))]
    if len(cubes) == 3 and limb in ("long", "short", "stem") and (UP in arms or DOWN in arms):
        return [way for way in arms if (axis_of(way) == Y) == (limb == "long")]
    lengths = {"long": (2,), "leg": (2,), "arm": (1, 2), "tip": (1, 2)}.get(limb, (1,))
    return [way for way in arms if len(arms[way]) in lengths or len(cubes) == 3]


@lru_cache(maxsize=1024)
def limb_of(limb: str, cubes: Group) -> Group:
    """Return the cubes of a brick's stem, foot, long arm, heel or the like."""
    joint, arms = _arms(cubes)
    is_jointed = sum(map(len, arms.values())) == len(cubes) - 1 and len({*map(axis_of, arms)}) == 2
    if not is_jointed:
        ends = {"head": UP, "tip": UP, "tail": DOWN, "short": DOWN, "leg": DOWN}
        return outermost(cubes, ends[limb]) if limb in ends else cubes
    if limb == "heel":
        return frozenset([joint])
    limbs = [cube for way in _limb_ways(limb, cubes) for cube in arms[way]]
    return frozenset([*limbs, joint] if limb in ("long", "head") else limbs)


def poses(brick: Shape, clause: Clause) -> Iterator[tuple[float, Group]]:
    """Yield each way to turn a brick, with a cost for how badly it suits what was said."""
    stances = set(clause.stances)
    stances |= {"upright"} if clause.does("stand", "stack") or clause.has("up") else set()
    stances |= {"lying"} if clause.does("lay") and not stances & {"upright", "end"} else set()
    letters = {token.text[0] for token in clause.tokens if token.value == "zigzag"}
    for turned in orientations(brick):
        cubes = frozenset(turned)
        cost = sum(_stance_cost(stance, brick, cubes) for stance in sorted(stances))
        cost += sum(_pointing_cost(pointing, brick, cubes) for pointing in clause.pointings)
        cost += _letter_cost(brick, cubes, clause, letters)
        if clause.run and (size := extent(cubes))[axis_of(clause.run)] < max(size[X], size[Z]):
            cost += 2
        yield cost, cubes


def _stance_cost(stance: str, brick: Shape, cubes: Group) -> float:
    width, height, depth = size = extent(cubes)
    on_end = height == max(size)
    broad_base = len(outermost(cubes, DOWN)) >= len(outermost(cubes, UP))
    match stance:
        case "upright":
            return WRONG if height == 1 else 0 if on_end or brick is not Shape.ELL else 0.2
        case "end":
            return 0 if on_end else WRONG
        case "flat":
            return 0 if height == 1 else WRONG if on_end else 1.5
        case "lying":
            return 0 if height == 1 else WRONG if height == 3 or width * depth == 1 else 0.4
        case "side" if brick is Shape.TEE:
            return 0 if on_end else 1
        case "side":
            return 0 if height == 2 and width * depth > 1 else 1 if height == 1 else 2
        case "facing":
            return 0 if depth == 1 else WRONG
        case "edge":
            return 0 if width == 1 and height > 1 else WRONG
        case "inverted" if brick is Shape.TEE:
            return 0 if height == 2 and broad_base else 1 if height == 1 else WRONG
        case "inverted":
            return WRONG if broad_base else 0 if on_end else 0.7
        case "normal" if brick is Shape.TEE:
            return 0 if height == 2 and not broad_base else 2
        case "normal" | "reversed" if brick in (Shape.ELL, Shape.CORNER):
            faces = (RIGHT if stance == "normal" else LEFT) in _arms(cubes)[1]
            return (0 if on_end and broad_base else 2) + (0 if faces else 0.7)
    return 0


def _pointing_cost(pointing: Pointing, brick: Shape, cubes: Group) -> float:
    own, way = pointing
    axis, size = axis_of(way), extent(cubes)
    if own and "span" in own.spots:
        part = limb_of(own.limb, cubes) if own.limb else cubes
        return 0 if part and extent(part)[axis] > 1 else WRONG
    if own is None or own.limb == "tip":
        if brick in (Shape.TEE, Shape.ELL, Shape.CORNER):
            is_long = way in _arms(cubes)[1]
            return 0 if way in _limb_ways("stem", cubes) else 0.8 if is_long else WRONG
        return 0 if size[axis] == max(size) else WRONG
    if own.limb and brick in (Shape.TEE, Shape.ELL, Shape.CORNER):
        ways = _limb_ways(own.limb, cubes)
        if way in ways and not (own.limb == "long" and len(ways) == 2):
            return 0
        # "Long side down" and "foot at the top" tell where a limb is, and not where it points.
        limb = limb_of(own.limb, cubes)
        is_there = limb <= outermost(cubes, way) and size[axis] > 1
        return (0 if len(ways) == 2 or own.limb == "heel" else 0.6) if is_there else WRONG
    part = limb_of(own.limb, cubes) if own.limb else cubes
    for side in own.sides:
        part = outermost(part, side)
    rest = cubes - part
    return 0 if rest and (centre(part, axis) - centre(rest, axis)) * way[axis] > 0 else WRONG


def _letter_cost(brick: Shape, cubes: Group, clause: Clause, letters: set[str]) -> float:
    """Prefer a brick as its letter is written, more so if it was said to be like the letter."""
    width, height, depth = extent(cubes)
    cost = 0.05 * (depth > width) + 0.1 * (height == 3 and width * depth > 1)
    if brick is Shape.ZIGZAG and width == 3 and len(letters & {"s", "z"}) > 0:
        top = outermost(cubes, UP if height > 1 else WAYS["back"])
        said = [
            t.text[0] for t in clause.tokens if t.value == "zigzag" and t.text[1:2] in ("", " ")
        ]
        if said and (centre(top, X) > centre(cubes, X)) != (said[-1] == "s"):
            cost += 1.5 if clause.likeness else 0.3
    if brick is Shape.ZIGZAG and clause.likeness and clause.likeness.brick and height == 3:
        cost += 1
    if brick in (Shape.ELL, Shape.CORNER) and clause.likeness and clause.likeness.kind == "L":
        reverse = "reversed" in clause.likeness.stances or "backwards" in clause.words
        if "inverted" not in clause.likeness.stances:
            cost += _stance_cost("reversed" if reverse else "normal", brick, cubes)
    return cost
