"""Knows the bricks by name and by their parts, so that cubes can be put on one that is laid."""

from brickparty3d.bricks.brick import Shape
from brickparty3d.listener.limbs import limbs_of
from brickparty3d.listener.phrases import Noun
from brickparty3d.listener.ways import (
    Group,
    joined,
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


def limb_of(limb: str, cubes: Group) -> Group:
    """Return the cubes of a brick's stem, foot or the like, or of both if it has two."""
    choices = [(cost, part) for cost, part in limbs_of(limb, cubes) if part]
    least = min((cost for cost, _ in choices), default=0)
    return (
        joined(part for cost, part in choices if cost == least)
        if least < 0.4 and choices
        else cubes
    )
