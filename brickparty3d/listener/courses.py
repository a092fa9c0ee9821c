"""Builds by rows and layers, and by lists of numbers."""

from collections.abc import Iterator
from dataclasses import replace

from brickparty3d.bricks.cubes import GRID
from brickparty3d.listener.adding import added
from brickparty3d.listener.anchors import place_towards
from brickparty3d.listener.phrases import LETTERS, Clause, Noun, Place, Relation
from brickparty3d.listener.references import resolve
from brickparty3d.listener.reshaping import repeated
from brickparty3d.listener.scene import Outcome, Part, Scene
from brickparty3d.listener.ways import (
    AROUND,
    BACK,
    DOWN,
    FRONT,
    UP,
    X,
    Y,
    Z,
    axis_of,
    joined,
    opposite,
    outermost,
)

COUNTED = ("", "cube", "one")


def dearer(extra: float, outcomes: Iterator[Outcome]) -> Iterator[Outcome]:
    return (Outcome(cost + extra, scene) for cost, scene in outcomes)


def is_a_table_row(clause: Clause, scene: Scene) -> bool:
    """Return whether a list of heights is the next row of a table that covers the mat."""
    subject = clause.subject or Noun()
    onward = (scene.heading,) if scene.row else ()
    if clause.alignments or any(place.ways != onward for place in clause.places):
        return False
    if subject.kind not in ("row", "one", "") or (subject.plural and not scene.row):
        return False
    is_an_edge = subject.sides in ((FRONT,), (BACK,))
    is_first = (
        subject.kind == "row"
        and subject.selects
        and not scene.parts
        and (scene.from_above or subject.ordinals == (1,))
    )
    return bool(
        scene.row
        or is_an_edge
        or (is_first and max(clause.series.heights if clause.series else (0,)) > 1)
    )


def from_a_list(clause: Clause, thing: Noun, scene: Scene) -> Iterator[Outcome]:
    """Yield a list of numbers as the heights of columns, or as the lengths of rows."""
    assert clause.series
    lengths = clause.series.heights
    in_rows = thing.kind in ("row", "layer") and thing.plural and all(lengths)
    in_rows |= (
        clause.has("up")
        and not clause.run
        and thing.kind not in ("stack", "stairs", "step")
        and "rows" in scene.mood
    )
    is_tapering = all(lengths) and list(lengths) == sorted(lengths, reverse=True)
    in_rows |= is_tapering and any(each.kind == "centred" for each in clause.alignments)
    if in_rows:
        first = replace(clause, series=None, thing=None)
        yield from _courses(
            [first] * len(lengths), [Noun(kind="row", amount=n) for n in lengths], scene
        )
    yield from dearer(1.0 * in_rows, added(clause, replace(thing, number=None), scene))


def _courses(clauses: list[Clause], things: list[Noun], scene: Scene) -> Iterator[Outcome]:
    """Yield the result of adding several things in turn, each in its best place."""
    total = 0.0
    for at, (clause, thing) in enumerate(zip(clauses, things[: GRID + 1], strict=False)):
        wish = replace(clause, places=(Place(Relation.ON), *_loose(clause))) if at else clause
        best = min(added(wish, thing, scene), key=lambda each: each.cost, default=None)
        if best is None:
            return
        total, scene = max(total, best.cost), best.scene
    yield Outcome(total, scene)


def _loose(clause: Clause) -> tuple[Place, ...]:
    return tuple(p for p in clause.places if p.loose or p.relation is Relation.AT)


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
    """Yield the results of "the back row is 3, 2, 1", "layers 2 and 3 are 4 long" and the like."""
    side = next(iter(subject.sides), None)
    has_heights = bool(
        clause.series and not clause.series.counts_cubes and max(clause.series.heights) > 1
    )
    is_flat = subject.kind != "layer" and (
        side in AROUND or (side is None and (scene.from_above or has_heights))
    )
    is_flat |= subject.kind == "row" and scene.from_above
    is_flat &= not (
        has_heights
        and clause.series is not None
        and 0 in clause.series.heights
        and side is None
        and not scene.from_above
    )
    count = len(subject.ordinals) if len(subject.ordinals) > 1 else subject.number or 1
    if (
        subject.plural
        and clause.series
        and all(clause.series.heights)
        and (not is_flat or (not scene.from_above and side is None))
    ):
        yield from from_a_list(clause, replace(thing, plural=True), scene)
        return
    kind = thing.kind if thing.kind not in (*COUNTED, "part") else "row"
    if (
        kind in ("layer", "slab")
        and thing.amount
        and not thing.dims
        and not clause.sizes
        and not scene.from_above
    ):
        kind = "row" if scene.size[Z] <= 1 else kind
    thing = replace(
        thing,
        amount=thing.amount or (thing.number if thing.kind in COUNTED else None),
        kind=kind,
        sides=(),
        spots=(),
        number=thing.number if clause.thing and clause.thing.kind not in COUNTED else None,
    )
    if "middle" in subject.spots:
        thing = replace(thing, names=(*thing.names, "middle"))
    onward = UP
    if is_flat:
        side = {UP: BACK, DOWN: FRONT}.get(side, side) if side else None
        is_across = scene.heading in AROUND and axis_of(scene.heading) != axis_of(scene.run)
        onward = (
            (opposite(side) if not scene.parts else side)
            if side
            else scene.heading
            if is_across and scene.heading
            else FRONT
        )
        if axis_of(onward) == X and not clause.run and not scene.parts:
            clause = replace(clause, run=FRONT)
        scene = replace(scene, from_above=True)
    elif (side == DOWN and scene.parts) or scene.heading == DOWN:
        onward = DOWN
    stretch = 0.0
    if scene.parts and not is_flat:
        level = subject.ordinals[0] if subject.ordinals and not subject.counted_from else 0
        stretch = 1.5 * (0 < level <= scene.size[Y] or (side == DOWN and scene.heading != DOWN))
    has_place = any(not p.loose and p.relation is not Relation.AT for p in clause.places)
    if scene.parts and not has_place:
        clause = replace(clause, places=(place_towards(onward), *clause.places))
    is_told = (
        thing.is_sized or clause.sizes or clause.dims or clause.series or thing.kind in LETTERS
    )
    if not is_told or (clause.change and not clause.series):
        copy = replace(clause, subject=None, thing=replace(thing, number=count, amount=None))
        outcomes = repeated(copy, scene)
    elif count > 1 and not is_flat:
        outcomes = _courses([clause] * count, [thing] * count, scene)
    else:
        outcomes = added(
            clause, replace(thing, number=thing.number or (count if count > 1 else None)), scene
        )
    for cost, after in outcomes:
        heading = onward if is_flat else DOWN if side == UP and not scene.parts else onward
        yield Outcome(
            cost + stretch,
            replace(after, heading=heading, unit="layer" if subject.kind == "layer" else "row"),
        )


def over_picks(clause: Clause, scene: Scene) -> Iterator[Outcome]:
    """Yield a layer that covers only the named parts of the one below, or all of the outline."""
    level = scene.floor + scene.size[Y]
    outline = frozenset((x, level - 1, z) for x, _, z in scene.cubes)
    width, depth = (min(GRID, scene.declared.get(axis, 1)) for axis in (X, Z))
    if width > scene.size[X] or not outline:
        outline = frozenset((x, level - 1, z) for x in range(width) for z in range(depth))
    if not outline:
        return
    top = outermost(scene.cubes, UP) if scene.parts else outline
    names = clause.thing.names if clause.thing else ()
    nouns = [one for noun in clause.picks for one in (replace(noun, also=()), *noun.also)]
    high = len(clause.subject.ordinals) if clause.subject and clause.subject.ordinals else 1
    for cost, below in ((0.0, outline), (0.2, top)):
        plan = Scene(scene.support, (Part((below,)),), from_above=True)
        picks = [resolve(noun, plan)[:1] for noun in nouns]
        if all(picks):
            cubes = joined(found.cubes for (found,) in picks) or below
            layer = Part(
                (frozenset((x, level + y, z) for x, _, z in cubes for y in range(high)),),
                "layer",
                names,
            )
            yield Outcome(cost, replace(scene.with_part(layer), heading=UP, unit="layer"))
