"""Adds a part that is named by its level, such as "the bottom"."""

from collections.abc import Iterator
from dataclasses import replace

from brickparty3d.listener.adding import added
from brickparty3d.listener.anchors import place_towards
from brickparty3d.listener.phrases import LETTERS, Clause, Noun, Relation
from brickparty3d.listener.reshaping import repeated
from brickparty3d.listener.scene import Outcome, Scene
from brickparty3d.listener.ways import (
    AROUND,
    BACK,
    DOWN,
    FRONT,
    UP,
    Z,
)

COUNTED = ("", "cube", "one")


def dearer(extra: float, outcomes: Iterator[Outcome]) -> Iterator[Outcome]:
    return (Outcome(cost + extra, scene) for cost, scene in outcomes)


def names_a_course(subject: Noun, clause: Clause) -> bool:
    """Return whether a subject names a row or a layer by its place in the order of building."""
    is_placed = any(place.target is None or place.target.is_pronoun for place in clause.places)
    if subject.kind in ("row", "layer") and (subject.selects or clause.series or is_placed):
        return True
    if subject.kind == "slab" and "base" in subject.names and not subject.of:
        return True
    is_level = subject.sides in ((UP,), (DOWN,)) or (
        subject.sides in ((FRONT,), (BACK,)) and bool(clause.series)
    )
    return subject.kind in ("", "one", "part") and is_level and not subject.of and not subject.spots


def course_built(subject: Noun, thing: Noun, clause: Clause, scene: Scene) -> Iterator[Outcome]:
    """Yield a part that is named by its level, as in "the bottom is a red row of five"."""
    kind = thing.kind if thing.kind not in (*COUNTED, "part") else "row"
    is_a_line = thing.amount and not (thing.dims or clause.sizes) and scene.size[Z] <= 1
    thing = replace(
        thing,
        amount=thing.amount or (thing.number if thing.kind in COUNTED else None),
        kind="row" if is_a_line and kind in ("layer", "slab") else kind,
        sides=(),
        spots=(),
        number=thing.number if clause.thing and clause.thing.kind not in COUNTED else None,
    )
    side = next(iter(subject.sides), UP)
    onward = side if side in AROUND or scene.parts else UP
    if scene.parts and all(p.loose or p.relation is Relation.AT for p in clause.places):
        clause = replace(clause, places=(place_towards(onward), *clause.places))
    count = len(subject.ordinals) or subject.number or 1
    is_told = thing.is_sized or clause.sizes or clause.dims or clause.series
    if (is_told or thing.kind in LETTERS) and not clause.change:
        outcomes = added(clause, thing, scene)
    else:
        copy = replace(clause, subject=None, thing=replace(thing, number=count, amount=None))
        outcomes = repeated(copy, scene)
    for cost, after in outcomes:
        yield Outcome(cost + 1.5 * (onward == DOWN), replace(after, heading=onward))
