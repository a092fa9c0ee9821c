"""Builds the columns of a symmetrical wall that are told two at a time."""

from collections.abc import Iterator
from dataclasses import replace

from brickparty3d.listener.adding import added
from brickparty3d.listener.courses import (
    dearer,
)
from brickparty3d.listener.phrases import Clause, Noun, Place, Relation
from brickparty3d.listener.scene import Outcome, Scene
from brickparty3d.listener.ways import (
    LEFT,
    RIGHT,
    X,
    Z,
    is_symmetric,
)


def in_pairs(subject: Noun, clause: Clause, stack: Noun, scene: Scene) -> Iterator[Outcome]:
    """Yield columns that are told from the ends in, or from the middle out, two at a time."""
    is_a_pair = (subject.plural or subject.det == "each") and subject.number in (None, 2)
    is_outward = any(
        place.relation in (Relation.BESIDE, Relation.AFTER) or _is_at_the_ends(place)
        for place in clause.places
    )
    if (clause.places and not is_outward) or subject.sides or subject.ordinals:
        return
    if is_a_pair and not scene.parts and "end" in subject.spots:
        yield from dearer(-0.1, added(clause, replace(stack, number=2, plural=True), scene))
    elif scene.parts and is_symmetric(scene.cubes, X) and scene.size[Z] == 1:
        is_outward |= bool({"next", "end"} & set(subject.spots))
        if is_a_pair and is_outward and "middle" in scene.mood:
            sides = Place(Relation.SIDE, Noun("the", "whole"), (LEFT, RIGHT))
            wish = replace(clause, places=(sides,))
            yield from dearer(-0.1, added(wish, replace(stack, number=None), scene))
        elif {"middle", "inner", "other"} & set(subject.spots) and scene.size[X] % 2 == 0:
            wish = replace(clause, places=(Place(Relation.BETWEEN),))
            yield from dearer(0.2, added(wish, replace(stack, plural=True), scene))


def _is_at_the_ends(place: Place) -> bool:
    return bool(place.target and place.target.spots == ("end",) and place.target.plural)
