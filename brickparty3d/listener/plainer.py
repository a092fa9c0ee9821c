"""Rewords what a clause says of a new thing, wherever it can mean only one thing."""

from dataclasses import replace

from brickparty3d.bricks.cubes import bounds
from brickparty3d.listener.phrases import LETTERS, Alignment, Clause, Noun, Place, Relation
from brickparty3d.listener.references import resolve
from brickparty3d.listener.scene import Scene
from brickparty3d.listener.ways import (
    AROUND,
    DOWN,
    FRONT,
    LEFT,
    RIGHT,
    UP,
    X,
    Z,
    axis_of,
    islands,
    opposite,
)

UPWARD = (Relation.ON, Relation.OVER)


def plainer(clause: Clause, thing: Noun, scene: Scene) -> tuple[Clause, Noun]:
    """Return a clause and its thing with what can mean only one thing put plainly."""
    clause = _setting_off(_level_with_the_top(clause))
    places = [_on_the_other_side(_on_top(place), scene) for place in clause.places]
    clause = _starting_there(_overhanging_evenly(replace(clause, places=_known(places, scene))))
    sizes = thing.sizes | clause.sizes
    aims = [way for way in clause.pointings if way in AROUND]
    if aims and not clause.run and thing.kind not in LETTERS:
        clause = replace(clause, run=aims[0], marks=clause.marks | {"towards"})
    all_round = [p for p in clause.places if p.ways == AROUND and not p.target]
    side = thing.amount or sizes.get("long")
    if (
        all_round
        and side
        and thing.kind in ("square", "ring", "U", "L")
        and not (thing.dims or clause.dims)
    ):
        rest = tuple(p for p in clause.places if p not in all_round)
        clause = replace(clause, places=rest, sizes={k: n for k, n in sizes.items() if k == "y"})
        thing = replace(thing, amount=None, sizes={}, dims=(side, side))
    if thing.kind == "stairs" or (clause.series and clause.has("rising")):
        clause = replace(clause, marks=clause.marks - {"up"})
    is_a_fence = thing.kind == "wall" and not {"round", "around"}.isdisjoint(clause.said)
    if is_a_fence and (thing.dims or clause.dims):
        thing = replace(thing, kind="ring")
    if "across" in clause.said:
        clause = replace(clause, places=tuple(map(_laid_across, clause.places)))
    clause = _filling(clause, thing, scene)
    if "other edge" in clause.words and scene.parts and scene.parts[-1].way in AROUND:
        way = FRONT if axis_of(scene.parts[-1].way) == X else RIGHT
        start = Place(Relation.SIDE, Noun("the", "cube", ordinals=(1,)), (way,))
        clause = replace(clause, places=(start,), run=way)
    if thing.kind == "step" and thing.amount:
        thing = replace(thing, kind="stack")
    if not any(place.relation in UPWARD for place in clause.places) and not clause.series:
        clause = _as_usual(clause, thing, scene)
    return _along_the_mat(clause, scene), thing


def _as_usual(clause: Clause, thing: Noun, scene: Scene) -> Clause:
    """Give a thing the sizes that were said to hold for every part."""
    has_height = thing.kind == "cube" or (thing.kind == "stack" and thing.amount)
    said = thing.sizes | clause.sizes
    usual = {name: n for name, n in scene.usual.items() if name not in said}
    if has_height or "y" in said:
        usual.pop("y", None)
    return replace(clause, sizes=usual | clause.sizes)


def _known(places: list[Place], scene: Scene) -> tuple[Place, ...]:
    """Drop a place by something that was never built, as "on the lawn", if there is another."""

    def is_known(noun: Noun | None) -> bool:
        is_a_name = noun and noun.names and not (noun.kind or noun.selects or noun.limb)
        return not (noun and is_a_name) or any(f.cost < 1 for f in resolve(noun, scene))

    known = tuple(place for place in places if is_known(place.target))
    is_enough = any(place.target or place.ways for place in known)
    return known if is_enough or not scene.parts else tuple(places)


def _on_the_other_side(place: Place, scene: Scene) -> Place:
    target, went = place.target, scene.last_way(X, Z)
    if target and went and target.spots == ("other", "side"):
        return Place(Relation.SIDE, target.of or Noun("the", "whole"), (opposite(went),))
    return place


def _starting_there(clause: Clause) -> Clause:
    """Take "starting at the fourth cube" as where a thing's left end goes."""
    start = next((p for p in clause.places if p.target and p.target.ordinals and not p.ways), None)
    if not start or not {"starting", "starts", "beginning"} & clause.said:
        return clause
    if start.target and start.target.kind in ("layer", "row"):
        return clause
    edge = Alignment("flush", (opposite(clause.run or RIGHT),), None, start.target)
    rest = tuple(place for place in clause.places if place is not start)
    return replace(
        clause, places=rest or (Place(Relation.ON),), alignments=(*clause.alignments, edge)
    )


def _level_with_the_top(clause: Clause) -> Clause:
    """Take "at the top", of a thing that goes on one side, as level with the top."""
    tops = [
        p
        for p in clause.places
        if p.relation is Relation.AT and p.target == Noun("the", sides=(UP,))
    ]
    sides = [p.ways for p in clause.places if p.relation is Relation.SIDE]
    sides += [each.ways for each in clause.alignments if each.kind == "out"]
    if not tops or "at the top" not in clause.words or not any(len(ways) == 1 for ways in sides):
        return clause
    rest = tuple(place for place in clause.places if place not in tops)
    return replace(clause, places=rest, alignments=(*clause.alignments, Alignment("flush", (UP,))))


def _setting_off(clause: Clause) -> Clause:
    """Take "it starts behind the post and goes right" as having its left end there."""
    ways = [place.ways[0] for place in clause.places if len(place.ways) == 1 and place.target]
    aims = [p for p in clause.places if len(p.ways) == 1 and not (p.target or p.loose)]
    run = clause.run or (aims[0].ways[0] if aims else None)
    if not (ways and run) or axis_of(ways[0]) == axis_of(run) or clause.alignments:
        return clause
    if clause.said.isdisjoint(("starts", "starting", "begins", "beginning")):
        return clause
    places = tuple(place for place in clause.places if place not in aims)
    return replace(
        clause, places=places, run=run, alignments=(Alignment("flush", (opposite(run),)),)
    )


def _on_top(place: Place) -> Place:
    """Take "along the top of it" as "on it"."""
    target = place.target
    is_the_top = target is not None and target == Noun(target.det, sides=(UP,), of=target.of)
    if target and is_the_top and place.relation is Relation.AT:
        return replace(place, relation=Relation.ON, target=target.of)
    return place


def _filling(clause: Clause, thing: Noun, scene: Scene) -> Clause:
    """Give a thing with only a height the width and depth of the gap that it goes in."""
    is_in_a_gap = any(
        place.relation is Relation.BETWEEN or (place.target and place.target.kind == "gap")
        for place in clause.places
    )
    is_told = thing.number or thing.amount or thing.dims or clause.dims or clause.series
    if not is_in_a_gap or is_told or (thing.sizes | clause.sizes).keys() - {"y"} or clause.gap:
        return clause
    if len(apart := islands(scene.cubes)) != 2 or (
        thing.kind in ("stack", "cube") and not thing.plural
    ):
        return clause
    width = bounds(apart[1])[0][X] - bounds(apart[0])[1][X] - 1
    return replace(clause, sizes=clause.sizes | {"x": width}) if width > 0 else clause


def _laid_across(place: Place) -> Place:
    is_whole = place.target and not place.target.selects and place.relation is Relation.AT
    return replace(place, relation=Relation.ON) if is_whole else place


def _overhanging_evenly(clause: Clause) -> Clause:
    """Take "sticking out the same on both sides" as centred."""
    outs = [each for each in clause.alignments if each.kind == "out" and each.cells is None]
    pairs = [place for place in clause.places if len(place.ways) > 1 and not place.target]
    is_even = outs and (pairs or len(outs[0].ways) > 1)
    if not is_even or not any(place.relation in UPWARD for place in clause.places):
        return clause
    return replace(
        clause,
        places=tuple(place for place in clause.places if place not in pairs),
        alignments=(*(a for a in clause.alignments if a not in outs), Alignment("centred")),
    )


def _along_the_mat(clause: Clause, scene: Scene) -> Clause:
    """Take "along the north edge", of a shape begun in a corner, as away from that corner."""
    for place in clause.places:
        target = place.target
        is_an_edge = target and target.spots == ("side",) and not target.of and not target.kind
        if (
            target
            and is_an_edge
            and len(scene.edges) == 2
            and target.sides[:1]
            in (
                scene.edges[:1],
                scene.edges[1:],
            )
        ):
            (other,) = [edge for edge in scene.edges if edge != target.sides[0]] or [LEFT]
            corner = Noun("the", "cube", sides=(*scene.edges, DOWN))
            start = Place(Relation.SIDE, corner, (opposite(other),))
            return replace(clause, places=(start,), run=opposite(other))
    return clause
