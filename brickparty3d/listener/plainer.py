"""Rewords what a clause says of a new thing, wherever it can mean only one thing."""

from dataclasses import replace

from brickparty3d.listener.phrases import LETTERS, Clause, Noun, Place, Relation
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
    opposite,
)

UPWARD = (Relation.ON, Relation.OVER)


def plainer(clause: Clause, thing: Noun, scene: Scene) -> tuple[Clause, Noun]:
    """Return a clause and its thing with what can mean only one thing put plainly."""
    places = [_on_the_other_side(_on_top(place), scene) for place in clause.places]
    clause = replace(clause, places=tuple(places))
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
    if "other edge" in clause.words and scene.parts and scene.parts[-1].way in AROUND:
        way = FRONT if axis_of(scene.parts[-1].way) == X else RIGHT
        start = Place(Relation.SIDE, Noun("the", "cube", ordinals=(1,)), (way,))
        clause = replace(clause, places=(start,), run=way)
    if thing.kind == "step" and thing.amount:
        thing = replace(thing, kind="stack")
    return _along_the_mat(clause, scene), thing


def _on_the_other_side(place: Place, scene: Scene) -> Place:
    target, went = place.target, scene.last_way(X, Z)
    if target and went and target.spots == ("other", "side"):
        return Place(Relation.SIDE, target.of or Noun("the", "whole"), (opposite(went),))
    return place


def _on_top(place: Place) -> Place:
    """Take "along the top of it" as "on it"."""
    target = place.target
    is_the_top = target is not None and target == Noun(target.det, sides=(UP,), of=target.of)
    if target and is_the_top and place.relation is Relation.AT:
        return replace(place, relation=Relation.ON, target=target.of)
    return place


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
