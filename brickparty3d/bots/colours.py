"""Chooses the colours of bricks from a pool that other teams draw from too."""

from collections.abc import Collection, Iterable, Sequence

from brickparty3d.bricks.brick import Brick, Colour, Shape
from brickparty3d.protocol.rule_cards import Rule, effects_of


def can_keep_rule(
    rule: Rule | None, used: Iterable[Brick], shapes: Iterable[Shape], pool: Collection[Brick]
) -> bool:
    """Return whether the pool has a brick of each shape, in colours that satisfy the rule card."""
    palettes = {frozenset(brick.colour for brick in used)}
    for shape in shapes:
        colours = [brick.colour for brick in pool if brick.shape == shape]
        palettes = {palette | {colour} for palette in palettes for colour in colours}
    return any(effects_of(rule).allows_colours(palette) for palette in palettes)


def fair_choices(
    rule: Rule | None, used: Sequence[Brick], shapes: Sequence[Shape], pool: Collection[Brick]
) -> list[Brick]:
    """Return the allowed bricks for the first of `shapes`, in the colours least used so far."""
    shape, *later = shapes
    allowed = [
        brick
        for brick in pool
        if brick.shape == shape and can_keep_rule(rule, (*used, brick), later, pool)
    ]

    def owned(colour: Colour) -> int:
        return sum(brick.colour == colour for brick in used)

    fewest = min(owned(brick.colour) for brick in allowed)
    return [brick for brick in allowed if owned(brick.colour) == fewest]
