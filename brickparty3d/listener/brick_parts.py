"""Knows the bricks by name and by their parts, so that cubes can be put on one that is laid."""

from functools import lru_cache

from brickparty3d.bricks.brick import Shape
from brickparty3d.bricks.cubes import Cube
from brickparty3d.listener.phrases import Noun
from brickparty3d.listener.ways import (
    DOWN,
    UP,
    WAYS,
    Group,
    Way,
    X,
    Y,
    Z,
    axis_of,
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
