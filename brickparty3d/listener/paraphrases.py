"""Rewords a clause that adds something, so that its place and its length are plain."""

from collections.abc import Iterator
from dataclasses import replace

from brickparty3d.bricks.cubes import bounds, extent
from brickparty3d.listener.phrases import LETTERS, Alignment, Clause, Noun, Place, Relation
from brickparty3d.listener.references import resolve
from brickparty3d.listener.scene import Scene
from brickparty3d.listener.ways import (
    AROUND,
    BACK,
    DOWN,
    FRONT,
    LEFT,
    RIGHT,
    UP,
    X,
    Y,
    Z,
    axis_of,
    islands,
    opposite,
)

_UPWARD = (Relation.ON, Relation.OVER)
_VAGUE = (Relation.AT, Relation.FROM)


def paraphrases(clause: Clause, thing: Noun, scene: Scene) -> Iterator[tuple[float, Clause, Noun]]:
    """Yield each likely wording, with its cost."""
    if thing.brick:
        yield 0, clause, thing
        return
    for cost, placed in _with_topics(clause):
        for more, sized in _with_sizes_inherited(placed, thing, scene):
            for most, wish, what in _reworded(sized, thing, scene):
                yield cost + more + most, wish, what


def _with_topics(clause: Clause) -> Iterator[tuple[float, Clause]]:
    """Yield a clause alone, and with the place that its sentence opened with."""
    if not clause.topic:
        yield 0, clause
        return
    is_vague = all(
        place.loose or (place.relation in (*_VAGUE, Relation.BESIDE) and not _is_owned(place))
        for place in clause.places
    )
    is_carried = is_vague and bool(clause.places or clause.alignments)
    yield 0.25 * is_carried, clause
    if is_vague:
        yield 0.4 * (not is_carried), replace(clause, places=clause.topic + clause.places)


def _is_owned(place: Place) -> bool:
    return bool(place.target and (place.target.of or place.target.is_pronoun))


def _with_sizes_inherited(
    clause: Clause, thing: Noun, scene: Scene
) -> Iterator[tuple[float, Clause]]:
    """Yield a clause alone, and with a size that it leaves out taken from the part before."""
    sizes, (width, height, depth) = thing.sizes | clause.sizes, extent(scene.parts[-1].groups[0])
    is_another = thing.det == "another" or "other" in clause.words.split()
    is_lying = {"flat", "lying", "ground"} & set(clause.stances) or thing.kind in ("row", "cube")
    has_length = bool(sizes.keys() - {"y"} or thing.dims or clause.dims)
    if thing.kind == "wall" and "y" not in sizes and height > 1 and not is_lying:
        yield 0, replace(clause, sizes=clause.sizes | {"y": height})
        yield 0.5, clause
    elif thing.kind == "stack" and thing.number and not (thing.amount or sizes) and height > 1:
        yield 0.5, replace(clause, sizes={"y": height})
    elif is_another and sizes.keys() == {"y"} and not (has_length or thing.kind == "stack"):
        yield 0, replace(clause, sizes=clause.sizes | {"long": max(width, depth)})
        yield 0.3, clause
    else:
        yield 0, clause


def _reworded(clause: Clause, thing: Noun, scene: Scene) -> Iterator[tuple[float, Clause, Noun]]:
    clause = _with_levels(_lying_along(clause, thing), scene)
    out = next((each for each in clause.alignments if each.kind == "out"), None)
    rests = any(p.relation in (*_UPWARD, Relation.UNDER) and not p.ways for p in clause.places)
    rests |= thing.kind in ("row", "layer") and not clause.places
    length = (thing.sizes | clause.sizes).get("x") or thing.amount
    rests |= bool(out and out.cells and length and length > out.cells)
    if out and not rests:
        yield (0, *_reaching(clause, thing, out))
    elif not rests and "out" in clause.words.split() and "line" not in clause.stances:
        clause = replace(clause, stances=(*clause.stances, "outward"))
    yield 0.3 * bool(out and not rests), clause, thing
    yield from ((cost, wish, thing) for cost, wish in _beside_an_edge(clause, scene))
    if (name := _place_as_a_name(clause, thing, scene)) is not None:
        cost = -0.1 if scene.mood & {"half", "mirror"} else 0.35
        yield cost, name, replace(thing, names=(*thing.names, "middle"))


def plainer(clause: Clause, thing: Noun, scene: Scene) -> tuple[Clause, Noun]:
    """Return a clause and its thing with what can mean only one thing put plainly."""
    if thing.brick:
        return clause, thing
    clause = _level_with_the_top(clause)
    places = [_on_the_other_side(_on_top(place), scene) for place in clause.places]
    clause = _starting_there(_overhanging_evenly(replace(clause, places=_known(places, scene))))
    sizes = thing.sizes | clause.sizes
    aims = [way for own, way in clause.pointings if own is None and way in AROUND]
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
    is_a_fence = thing.kind == "wall" and not {"round", "around"}.isdisjoint(clause.words.split())
    if is_a_fence and (thing.dims or clause.dims):
        thing = replace(thing, kind="ring")
    if "across" in clause.words.split():
        clause = replace(clause, places=tuple(map(_laid_across, clause.places)))
    clause = _filling(clause, thing, scene)
    if "other edge" in clause.words and scene.parts and scene.parts[-1].way in AROUND:
        way = FRONT if axis_of(scene.parts[-1].way) == X else RIGHT
        start = Place(Relation.SIDE, Noun("the", "cube", ordinals=(1,)), (way,))
        clause = replace(clause, places=(start,), run=way)
    if thing.kind == "step" and thing.amount:
        thing = replace(thing, kind="stack")
    if not any(place.relation in _UPWARD for place in clause.places) and not clause.series:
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
    if not start or not {"starting", "starts", "beginning"} & set(clause.words.split()):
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


def _on_top(place: Place) -> Place:
    """Take "along the top of it" as "on it"."""
    target = place.target
    is_the_top = target is not None and target == Noun(target.det, sides=(UP,), of=target.of)
    if target and is_the_top and place.relation is Relation.AT and not place.own:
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
    if not is_even or not any(place.relation in _UPWARD for place in clause.places):
        return clause
    return replace(
        clause,
        places=tuple(place for place in clause.places if place not in pairs),
        alignments=(*(a for a in clause.alignments if a not in outs), Alignment("centred")),
    )


def _beside_an_edge(clause: Clause, scene: Scene) -> Iterator[tuple[float, Clause]]:
    """Yield "along the front" as in front of it, where it might have been on top."""
    for place in clause.places:
        edge = place.target
        if not edge or place.relation is not Relation.AT or edge.kind or len(edge.sides) != 1:
            continue
        if edge.sides[0] in AROUND and set(edge.spots) <= {"side"} and "along" in clause.words:
            side = Place(Relation.SIDE, edge.of, edge.sides)
            places = tuple(side if each is place else each for each in clause.places)
            is_outside = scene.size[Y] > 1 and (edge.sides != (BACK,) or "side" in edge.spots)
            if not any(each.relation in _UPWARD for each in places):
                stances = (*clause.stances, "abreast")
                yield -0.1 if is_outside else 0.5, replace(clause, places=places, stances=stances)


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


def _lying_along(clause: Clause, thing: Noun) -> Clause:
    """Make a line of a bare count that goes "along" or "across" something."""
    is_along = any(token.value == "along" and token.text != "down" for token in clause.tokens)
    is_along |= any(token.text == "across" for token in clause.tokens)
    if is_along and thing.kind in ("", "cube") and not (clause.stances or clause.sizes):
        return replace(clause, stances=("line",))
    return clause


def _with_levels(clause: Clause, scene: Scene) -> Clause:
    """Take "at the fourth level" and "starting one higher" as the height of a thing's foot."""
    for place in clause.places:
        target = place.target
        if target and target.kind == "layer" and target.ordinals and not target.of:
            is_within = 0 < min(target.ordinals) <= scene.size[Y] or len(clause.places) > 1
            if is_within and place.relation in (*_VAGUE, Relation.ON):
                level = Alignment("level", cells=min(target.ordinals) - 1)
                rest = tuple(each for each in clause.places if each is not place)
                levels = tuple(n - min(target.ordinals) for n in target.ordinals)
                alignments = (*clause.alignments, level)
                return replace(clause, places=rest, alignments=alignments, levels=levels)
    if clause.change and any(token.text.startswith(("start", "begin")) for token in clause.tokens):
        raised = Alignment("shift", (UP,), clause.change)
        return replace(clause, change=None, alignments=(*clause.alignments, raised))
    return clause


def _reaching(clause: Clause, thing: Noun, out: Alignment) -> tuple[Clause, Noun]:
    """Reword "it sticks out two to the left" as two cubes that run on from the left side."""
    source = next((p for p in clause.places if p.relation is Relation.FROM and p.target), None)
    target = source.target if source else out.target
    ways = out.ways or next((p.ways for p in clause.places if p.ways), ())
    places = tuple(p for p in clause.places if p is not source and not (p.ways and p.ways == ways))
    target = target or next((p.target for p in clause.places if p.ways and p.target), None)
    sizes = clause.sizes
    if out.cells and not (thing.amount or sizes.keys() - {"y"}):
        sizes = sizes | {"long": out.cells}
    side = Place(Relation.SIDE if ways else Relation.BESIDE, target, ways)
    wish = replace(
        clause,
        places=(side, *places),
        alignments=tuple(each for each in clause.alignments if each is not out),
        sizes=sizes,
        stances=(*clause.stances, "outward"),
    )
    return wish, replace(thing, kind="") if thing.kind == "slab" else thing


def _place_as_a_name(clause: Clause, thing: Noun, scene: Scene) -> Clause | None:
    """Drop "in the middle" from a stack that comes next in a line, and is the middle to be."""
    is_stacking = scene.parts[-1].kind in ("stack", "series") and thing.kind in ("stack", "")
    if len(clause.places) != 1 or not is_stacking or thing.more or thing.colours:
        return None
    place = clause.places[0]
    is_the_middle = place.target == Noun("the", spots=("middle",)) and place.relation is Relation.AT
    return replace(clause, places=()) if is_the_middle else None
