"""Adds a part that is named by its level, or told as a list of numbers."""

from collections.abc import Iterator
from dataclasses import replace

from brickparty3d.bricks.cubes import GRID
from brickparty3d.listener.adding import added
from brickparty3d.listener.anchors import place_towards
from brickparty3d.listener.phrases import LETTERS, Clause, Noun, Place, Relation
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


def from_a_list(clause: Clause, thing: Noun, scene: Scene) -> Iterator[Outcome]:
    """Yield a list of numbers as columns, or as rows that taper, as in "5, 3, 1, centred"."""
    lengths = list(clause.series.heights if clause.series else ())
    in_rows = thing.kind in ("row", "layer") and thing.plural
    in_rows |= lengths == sorted(lengths, reverse=True) and any(
        each.kind == "centred" for each in clause.alignments
    )
    if in_rows and all(lengths):
        rows = [Noun(kind="row", amount=n) for n in lengths]
        yield from _piled(replace(clause, series=None, thing=None), rows, scene)
    yield from dearer(1.0 * in_rows, added(clause, replace(thing, number=None), scene))


def _piled(clause: Clause, things: list[Noun], scene: Scene) -> Iterator[Outcome]:
    """Yield the result of adding several things, each on the one before."""
    total = 0.0
    for thing in things[: GRID + 1]:
        best = min(added(clause, thing, scene), key=lambda each: each.cost, default=None)
        if best is None:
            return
        total, scene = max(total, best.cost), best.scene
        loose = (place for place in clause.places if place.loose or place.relation is Relation.AT)
        clause = replace(clause, places=(Place(Relation.ON), *loose))
    yield Outcome(total, scene)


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
        outcomes = (
            _piled(clause, [thing] * count, scene) if count > 1 else added(clause, thing, scene)
        )
    else:
        copy = replace(clause, subject=None, thing=replace(thing, number=count, amount=None))
        outcomes = repeated(copy, scene)
    for cost, after in outcomes:
        yield Outcome(cost + 1.5 * (onward == DOWN), replace(after, heading=onward))
