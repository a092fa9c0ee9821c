"""Rewords a clause that adds something, so that its place and its length are plain."""

from collections.abc import Iterator
from dataclasses import replace

from brickparty3d.bricks.cubes import extent
from brickparty3d.listener.phrases import Alignment, Clause, Noun, Place, Relation
from brickparty3d.listener.plainer import UPWARD
from brickparty3d.listener.scene import Scene
from brickparty3d.listener.ways import (
    AROUND,
    BACK,
    UP,
    Y,
)

_VAGUE = (Relation.AT, Relation.FROM)


def paraphrases(clause: Clause, thing: Noun, scene: Scene) -> Iterator[tuple[float, Clause, Noun]]:
    """Yield each likely wording, with its cost."""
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
    is_another = thing.det == "another" or "other" in clause.said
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
    rests = any(p.relation in (*UPWARD, Relation.UNDER) and not p.ways for p in clause.places)
    rests |= thing.kind in ("row", "layer") and not clause.places
    length = (thing.sizes | clause.sizes).get("x") or thing.amount
    rests |= bool(out and out.cells and length and length > out.cells)
    if out and not rests:
        yield (0, *_reaching(clause, thing, out))
    elif not rests and "out" in clause.said and "line" not in clause.stances:
        clause = replace(clause, stances=(*clause.stances, "outward"))
    yield 0.3 * bool(out and not rests), clause, thing
    yield from ((cost, wish, thing) for cost, wish in _beside_an_edge(clause, scene))
    if (name := _place_as_a_name(clause, thing, scene)) is not None:
        cost = -0.1 if scene.mood & {"half", "mirror"} else 0.35
        yield cost, name, replace(thing, names=(*thing.names, "middle"))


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
            if not any(each.relation in UPWARD for each in places):
                stances = (*clause.stances, "abreast")
                yield -0.1 if is_outside else 0.5, replace(clause, places=places, stances=stances)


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
