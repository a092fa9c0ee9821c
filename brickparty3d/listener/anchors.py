"""Settles which of a clause's places is the main one, and supplies one if none was said."""

from collections.abc import Iterator
from dataclasses import replace

from brickparty3d.bricks.cubes import GRID, bounds
from brickparty3d.bricks.support import Support
from brickparty3d.listener.phrases import Alignment, Clause, Noun, Place, Relation
from brickparty3d.listener.recency import Found, latest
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
    Way,
    X,
    Y,
    Z,
    axis_of,
    columns,
    islands,
    moved,
    opposite,
    outermost,
)

_VAGUE = (Relation.AT, Relation.FROM)
_UNDIRECTED = (Relation.BESIDE, Relation.AFTER, Relation.FROM, Relation.AT)
_ROUND = (Relation.BESIDE, Relation.AROUND)
_UPWARD = (Relation.ON, Relation.OVER)
_COURSES = ("row", "layer", "slab", "square", "rectangle", "plus", "ring", "L", "U", "T", "pyramid")


def main_places(clause: Clause, thing: Noun, scene: Scene) -> Iterator[tuple[float, Place, Clause]]:
    """Yield each likely main place, with the clause that keeps only the other places."""
    places = [p for p in clause.places if not (p.target and p.target.kind == "ground")]
    if not places:
        for cost, place in _unsaid(clause, thing, scene):
            yield cost, replace(place, gap=_gap(clause, scene, place)), clause
        return
    is_a_list = len(places) > 2 and places[-1].listed and places[0].relation in _ROUND
    if is_a_list and all(p.listed for p in places[2:]):
        # In "three next to it: on top, behind and on the left", the list says it all.
        target = places[0].target
        places = [replace(p, target=p.target or target, loose=False) for p in places[1:]]
        clause = replace(clause, places=tuple(places))
    main = min(places, key=_vagueness)
    is_at_an_end = main.relation is Relation.ON and main.target and "end" in main.target.spots
    is_outside = "top" not in clause.said and any(
        w in clause.words for w in ("outer end", "outside")
    )
    ends = main.target if is_outside and _is_bare(main) and len(places) == 1 else None
    if ends and set(ends.spots) == {"end"} and ends.det == "each":
        sides = Place(Relation.SIDE, Noun("the", "whole"), (LEFT, RIGHT))
        yield -0.1, sides, replace(clause, places=())
    if is_at_an_end and thing.kind == scene.parts[-1].kind == "stack" and "top" not in clause.words:
        yield -0.3, replace(main, relation=Relation.AT), replace(clause, places=())
    if _is_bare(main) and thing.kind in _COURSES and not clause.series:
        # "A row of three at the left" most often goes on top of the row before.
        for cost, place in _unsaid(clause, thing, scene)[:1]:
            yield (cost + 0.1, *_with_others(place, clause, scene))
    rest = replace(clause, places=tuple(p for p in clause.places if p is not main))
    yield from _narrowed(main, rest, scene)
    yield (0, *_with_others(main, rest, scene))


def _narrowed(main: Place, rest: Clause, scene: Scene) -> Iterator[tuple[float, Place, Clause]]:
    """Yield the main place as set by only those cubes of its target that the others pick."""
    if main.loose and not main.target:
        return
    is_a_list = any(place.listed for place in rest.places) and not main.listed
    places = [replace(p, loose=True) if is_a_list and not p.target else p for p in rest.places]
    rest = replace(rest, places=tuple(places))
    picks = [(place, _picked_by(place, main)) for place in places]
    picks = [(place, noun) for place, noun in picks if noun]
    is_one_bare = len(picks) == 1 and _is_bare(picks[0][0]) and len(picks[0][0].ways) < 2
    if not picks or is_one_bare or _is_bare(main):
        return
    first, *others = (noun for _, noun in picks if noun)
    if others and not all(place.listed for place, _ in picks[1:]):
        return
    is_its_own = first.of is None or first.of.is_pronoun
    owner = main.target if is_its_own and main.target else first.of
    also = (*first.also, *others)
    is_named = not first.selects and is_its_own
    target = replace(first, of=None if is_named else owner, also=also)
    used = [place for place, _ in picks]
    rest = replace(rest, places=tuple(p for p in rest.places if p not in used))
    yield (-0.15, *_with_others(replace(main, target=target), rest, scene))


def _picked_by(place: Place, main: Place) -> Noun | None:
    """Return the noun by which a lesser place picks from the main one's target, if it does."""
    is_across = place.ways and not set(map(axis_of, place.ways)) & set(map(axis_of, main.ways))
    is_across = is_across or (place.ways == AROUND and main.ways in ((FRONT,), (BACK,)))
    if is_across and not place.target and (place.loose or len(place.ways) > 1):
        if place.ways == AROUND:
            return Noun("each", spots=("end",))
        return Noun("the", sides=place.ways, spots=("end",))
    is_directed = main.ways or main.relation in (*_UPWARD, *_VAGUE, Relation.UNDER)
    is_vague = place.relation in _UNDIRECTED or (place.relation is Relation.ON and _is_bare(place))
    if is_directed and is_vague and place.target and place.target.kind != "gap":
        is_a_pick = place.target.selects and place.target.sides not in ((UP,), (DOWN,))
        return place.target if is_a_pick else None
    return None


def _vagueness(place: Place) -> tuple[bool, bool, bool]:
    is_vague = place.relation in _VAGUE or place.loose
    return is_vague, place.target is None, place.relation in _UNDIRECTED


def _is_bare(place: Place) -> bool:
    """Return whether a place is only "on the left" or "in the middle", of nothing in particular."""
    target = place.target
    if place.loose:
        return target is None
    if place.relation not in (Relation.AT, Relation.ON) or not target or not target.selects:
        return False
    return not (target.of or target.colours or target.brick or target.names or target.kind == "gap")


def _gap(clause: Clause, scene: Scene, place: Place) -> int | None:
    spaces_copies = clause.thing and clause.thing.plural and clause.thing.kind != "cube"
    if place.relation in _UPWARD or (spaces_copies and not scene.gap):
        return None
    return clause.gap or scene.gap or None


def _with_others(main: Place, clause: Clause, scene: Scene) -> tuple[Place, Clause]:
    """Fold into the main place those others that only say more about it."""
    places, alignments = [], list(clause.alignments)
    for place in clause.places:
        target = place.target
        if place.listed and place.relation is main.relation and not place.loose:
            places.append(place)
        elif place.relation is Relation.SIDE and not target and main.relation in _UNDIRECTED:
            main = replace(main, relation=Relation.SIDE, ways=place.ways)
        elif place.relation in _UNDIRECTED and main.ways and not _is_bare(place):
            if main.target is None:
                main = replace(main, target=target, loose=main.loose and place.relation in _VAGUE)
            elif target:
                places.append(place)
        elif place.loose and len(place.ways) > 1:
            ends = Noun("each", spots=("end",), of=target or main.target)
            main = replace(main, target=ends) if main.relation in _UPWARD else main
        elif place.relation is Relation.SIDE and (place.loose or not (target or place.listed)):
            if place.ways != main.ways and (place.loose or main.relation in _UPWARD):
                alignments.append(Alignment("flush", place.ways, None, target))
        elif target and _is_bare(place) and not (place.relation is main.relation and place.listed):
            if target.spots == ("middle",) and not (target.sides or target.kind or target.also):
                alignments.append(Alignment("centred"))
            else:
                main = replace(main, target=replace(target, of=main.target))
        elif place.relation is Relation.AT and main.target is None and main.relation in _UPWARD:
            main = replace(main, target=target)
        elif target or place.ways:
            places.append(
                place if target or main.target is None else replace(place, target=main.target)
            )
    gap = _gap(clause, scene, main)
    if gap and not main.ways and main.relation in _VAGUE:
        main = replace(main, relation=Relation.BESIDE)
    if gap:
        places = [p for p in places if p.relation is not Relation.BETWEEN]
    rest = replace(clause, places=tuple(places), alignments=tuple(alignments))
    return replace(main, gap=main.gap or gap), rest


def _unsaid(clause: Clause, thing: Noun, scene: Scene) -> list[tuple[float, Place]]:
    """Return where a thing goes if nobody says: on along the line, or up to the next layer."""
    last = scene.parts[-1]
    onward = scene.heading if scene.heading in AROUND else scene.last_way(X, Z) or scene.run
    sizes = thing.sizes | clause.sizes
    is_lying = {"ground", "inline"} & set(clause.stances) and not scene.from_above
    if "crosswise" in clause.stances and not clause.run and last.way in AROUND:
        end = Noun("the", "cube", ordinals=(-1,))
        return [(0, place_towards(FRONT if axis_of(last.way) == X else RIGHT, end))]
    costs: dict[Way, float]
    if clause.series and clause.run and clause.has("towards") and not scene.from_above:
        costs = {clause.run: 0, UP: 1.5}
    elif clause.series and (scene.from_above or thing.kind == "row") and scene.heading in AROUND:
        is_full = scene.heading != scene.run and last.kind == "series"
        costs = {scene.heading: 0, scene.run: 1.0 if is_full else 0.3, UP: 1.5}
    elif clause.series:
        is_a_pattern = clause.series.counts_cubes or (
            0 in clause.series.heights and last.kind == "row"
        )
        costs = (
            {UP: 0, onward: 1.5} if is_a_pattern or thing.kind == "row" else {onward: 0, UP: 1.5}
        )
    elif clause.run and (clause.has("towards") or thing.kind == "stack"):
        costs = {clause.run: 0, UP: 1.2}
    elif any(each.kind == "centred" for each in clause.alignments) and not scene.from_above:
        costs = {UP: 0, onward: 0.8}
    elif clause.gap or scene.gap or thing.kind == "stack" or is_lying or is_raised(clause):
        costs = {onward: 0, UP: 1.5}
    elif sizes.get("y", 0) > 1 and thing.kind not in _COURSES and scene.size[Y] > 1:
        costs = {onward: 0, UP: 0.5}
    elif "inline" in clause.stances and thing.kind != "row":
        costs = {onward: 0, UP: 0.4}
    elif thing.kind in _COURSES:
        beside = scene.from_above and thing.kind == "row"
        ahead = scene.heading if scene.heading and axis_of(scene.heading) == Z else AROUND[2]
        costs = {UP: 0.8 * bool(beside), ahead: 0 if beside else 0.9, onward: 1.2}
    elif clause.has("up") or clause.does("stack") or scene.heading == UP:
        costs = {UP: 0, onward: 0.9}
    elif (
        last.kind in ("stack", "series")
        and not thing.colours
        and not (thing.more and scene.heading is None)
    ):
        costs = {onward: 0, UP: 0.9}
    elif last.way == UP:
        costs = {UP: 0, onward: 0.7}
    else:
        costs = {scene.heading or last.way: 0, UP: 0.5}
    ranked = sorted(costs.items(), key=lambda each: each[1])
    return [(cost, place_towards(way)) for way, cost in ranked]


def is_raised(clause: Clause) -> bool:
    return any(UP in each.ways for each in clause.alignments)


def place_towards(way: Way, target: Noun | None = None) -> Place:
    if way in (UP, DOWN):
        return Place(Relation.ON if way == UP else Relation.UNDER, target)
    return Place(Relation.SIDE, target, (way,))


def _is_aloft(scene: Scene) -> bool:
    """Return whether the latest part is off the table, so that nothing could rest beside it."""
    return scene.support is Support.BRIX and bounds(scene.parts[-1].cubes)[0][Y] > scene.floor


def _exposed(found: Found, place: Place, scene: Scene) -> Found:
    """Return the outside of the shape, if what a thing goes in front of is buried in it."""
    if len(place.ways) != 1 or place.loose:
        return found
    cubes, way = found.cubes, place.ways[0]
    if len(found.groups) > 1:
        free = tuple(g for g in found.groups if not moved(outermost(g, way), way) & scene.cubes)
        free = tuple(g for g in free if not g.isdisjoint(outermost(cubes, way))) or free
        is_corners = place.target and "corner" in place.target.spots
        return found._replace(groups=free) if free and is_corners else found
    if scene.support is Support.BRIX and way in AROUND:
        spots = {(x, z) for x, _, z in cubes}
        cubes = frozenset(cube for cube in scene.cubes if (cube[X], cube[Z]) in spots) or cubes
    steps = 0
    while steps < GRID and (beyond := moved(outermost(cubes, way), way) & scene.cubes):
        cubes, steps = cubes | beyond, steps + 1
    is_buried = steps and place.target and "middle" in place.target.spots
    return found._replace(cost=found.cost + 0.2, groups=(cubes,)) if is_buried else found


def targets_of(place: Place, clause: Clause, thing: Noun, scene: Scene) -> list[Found]:
    """Return what a place may be measured from, even if that was not said."""
    if place.target and not place.target.is_pronoun:
        # A thing on the table goes by the whole shape sooner than by a part up on top of it.
        is_low = bool(place.ways) and not place.loose and _is_aloft(scene)
        found = resolve(place.target, scene, whole_first=is_low)
        return [_exposed(each, place, scene) for each in found]
    found = latest(scene, plural=bool(place.target and place.target.det == "them"))
    whole = scene.cubes
    turns = scene.heading is not None and place.ways not in ((), (scene.heading,))
    is_listing = scene.parts[-1].message == scene.message and not clause.has("then")
    is_unnamed = place.target is None or place.relation is Relation.FROM
    if (
        scene.focus
        and is_listing
        and is_unnamed
        and (turns or (place.relation is Relation.FROM and clause.run != scene.heading))
    ):
        # In "one on the left of it and one behind", both go by the same thing.
        found = [
            Found(0, (scene.focus,), scene.focus),
            *(f._replace(cost=f.cost + 0.3) for f in found),
        ]
    first, last = scene.parts[0], scene.parts[-1]
    is_own_sentence = place.target and place.target.is_pronoun and last.message == scene.message
    if is_own_sentence and turns and scene.focus and clause.has("and") and " it" in clause.words:
        found.append(Found(0.1, (scene.focus,), scene.focus))
    is_out = clause.run and (place.relation is Relation.FROM or place.ways == (clause.run,))
    if is_out and clause.run and {"corner", "middle"} & set(first.names):
        is_a_turn = axis_of(clause.run) != axis_of(scene.heading or clause.run)
        is_a_turn |= scene.heading is None or clause.run == opposite(scene.heading)
        found.append(Found(-0.15 if is_a_turn else 0.4, (first.cubes,), first.cubes))
    if scene.focus and is_listing and " its " in f" {clause.words} " and clause.has("and"):
        found.append(Found(-0.1 if turns else 0.1, (scene.focus,), scene.focus))
    if place.relation is Relation.BETWEEN and len(apart := tuple(islands(whole))) == 2:
        return [
            Found(0, apart, whole),
            Found(0.3 + is_raised(clause), (outermost(whole, UP),), whole),
        ]
    if place.relation is Relation.BETWEEN and len(scene.parts) > 1:
        pair = scene.parts[-2].cubes, scene.parts[-1].cubes
        tops = tuple(columns(outermost(whole, UP)))
        is_pair = len(scene.parts[-1].groups) > 1
        return [
            Found(0, scene.parts[-1].groups if is_pair else pair, whole),
            Found(0.3 + is_raised(clause), tops, whole),
        ]
    if place.target is None and place.relation in _UPWARD and thing.kind in _COURSES:
        top = outermost(whole, UP)
        found.append(Found(0.05, (top,), top))
    is_aloft = _is_aloft(scene)
    if place.ways and not place.target and (is_aloft or axis_of(place.ways[0]) == X):
        found.append(Found(-0.1 if is_aloft else 0.2, (whole,), whole))
    if place.relation is Relation.AFTER and not place.target:
        found.append(Found(0.1, (whole,), whole))
    if place.ways and (clause.series or (thing.kind == "row" and axis_of(place.ways[0]) == Z)):
        edge = outermost(whole, place.ways[0])
        found.append(Found(-0.05 if clause.series else 0.05, (edge,), whole))
    best: dict[object, Found] = {}
    for each in sorted(found, key=lambda each: each.cost):
        best.setdefault(each.groups, each)
    return list(best.values())
