"""Follows a solid that is told in slices, each a line of stacks from back to front."""

from collections.abc import Iterator
from dataclasses import replace

from brickparty3d.bricks.cubes import GRID, bounds
from brickparty3d.listener.heights import stated_height
from brickparty3d.listener.phrases import Clause, Noun, Relation
from brickparty3d.listener.scene import Outcome, Part, Scene
from brickparty3d.listener.vocabulary import Tag
from brickparty3d.listener.ways import (
    BACK,
    FRONT,
    LEFT,
    RIGHT,
    Group,
    Way,
    X,
    Z,
    axis_of,
    moved,
    opposite,
    outermost,
)

_SLICES = ("", "one", "row", "stack", "part", "wall")


def next_slice(clause: Clause, scene: Scene) -> Iterator[Outcome]:
    """Yield the start of a slice beside the others: "the middle line has a 3 at the back"."""
    if not scene.parts or scene.size[Z] < 2 or not (side := _side(clause, scene)):
        return
    edge = outermost(scene.cubes, side)
    start = _start(clause, scene)
    heights = clause.series.heights if clause.series else None
    height = stated_height(clause, scene) if clause.thing or clause.sizes else None
    if not heights and height is not None and _named_ends(clause):
        heights = (height,)
    if heights and max(heights) <= GRID:
        x, z = min(edge)[X], bounds(scene.cubes)[start == FRONT][Z]
        cubes = frozenset(
            (x + side[X], scene.floor + y, z - n * start[Z])
            for n, high in enumerate(heights)
            for y in range(high)
        )
        fits = clause.series is None or len(heights) == scene.size[Z] or bool(clause.run)
        cost = -0.35 if fits else 0.2
    elif clause.change and not clause.thing:
        tops = {(x + side[X], z): y for x, y, z in sorted(edge)}
        highs = {
            spot: range(scene.floor, y + 1 + min(GRID, clause.change)) for spot, y in tops.items()
        }
        cubes, cost = frozenset((x, y, z) for (x, z), ys in highs.items() for y in ys), -0.2
    elif clause.has("same", "again") and not clause.thing and not clause.does("mirror", "flip"):
        cubes, cost = moved(edge, side), 0.3 * bool(clause.subject and clause.subject.sides) - 0.2
    else:
        return
    yield Outcome(cost, _with_slice(cubes, clause, side, start, scene))


def _with_slice(cubes: Group, clause: Clause, side: Way, start: Way, scene: Scene) -> Scene:
    subject = clause.subject or Noun()
    names = (*subject.names, *{"middle"}.intersection(subject.spots))
    onward = opposite(start)
    if not cubes:
        return replace(scene, heading=onward)
    kind = "series" if clause.series else "stack"
    part = Part((cubes,), kind, names, way=onward, went=side)
    return replace(scene.with_part(part), heading=onward, run=onward, focus=frozenset())


def _named_ends(clause: Clause) -> list[Way]:
    return [w for p in clause.places if p.loose and not p.target for w in p.ways if axis_of(w) == Z]


def _start(clause: Clause, scene: Scene) -> Way:
    if (ends := _named_ends(clause)) and not clause.run:
        tags = [token.tag for token in clause.tokens if token.tag in (Tag.NUMBER, Tag.SIDE)]
        is_the_finish = clause.series and tags[-1:] == [Tag.SIDE]
        return opposite(ends[0]) if is_the_finish else ends[0]
    run = clause.run or scene.run
    return FRONT if run == BACK else BACK


def _side(clause: Clause, scene: Scene) -> Way | None:
    """Return the side on which a clause begins a slice, if it does."""
    subject = clause.subject or Noun("it")
    said = [w for p in clause.places if not p.loose for w in p.ways if axis_of(w) == X]
    is_picked = any(p.target and (p.target.selects or p.target.number) for p in clause.places)
    if subject.is_pronoun:
        is_beside = any(place.relation is Relation.BESIDE for place in clause.places)
        said += [_onward(scene)] * (is_beside and clause.run in (FRONT, BACK))
        return said[0] if said and clause.series and not is_picked else None
    if "side" in subject.spots and clause.has("same") and not clause.change:
        return None
    if subject.kind not in _SLICES or subject.of or is_picked or clause.does("make"):
        return None
    said += [side for side in subject.sides if axis_of(side) == X]
    is_next = {"middle", "next"} & set(subject.spots) or any(
        place.relation in (Relation.BESIDE, Relation.AFTER) for place in clause.places
    )
    if said or not is_next or subject.sides:
        return said[0] if said else None
    return _onward(scene)


def _onward(scene: Scene) -> Way:
    return scene.last_way(X) or (LEFT if "right" in scene.parts[0].names else RIGHT)
