"""Reads the places of a new thing as one anchor or as several, each with a copy of it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from brickparty3d.listener.aligning import Anchor
from brickparty3d.listener.anchors import main_places, place_towards, targets_of
from brickparty3d.listener.phrases import Clause, Noun, Place, Relation
from brickparty3d.listener.recency import Found
from brickparty3d.listener.scene import Scene
from brickparty3d.listener.ways import (
    AROUND,
    BACK,
    FORWARDS,
    FRONT,
    LEFT,
    RIGHT,
    Group,
    Way,
    X,
    Y,
    Z,
    centre,
    columns,
    islands,
    opposite,
)


class Spread(NamedTuple):
    """The places of a thing, which has a copy at each."""

    cost: float
    anchors: tuple[Anchor, ...]
    clause: Clause
    thing: Noun


def spreads_of(clause: Clause, thing: Noun, scene: Scene) -> Iterator[Spread]:
    is_a_seed = len(scene.cubes) == 1 and thing.kind == "stack" and clause.does("make")
    if is_a_seed and not clause.places and thing.colours in ((), (scene.parts[0].colour,)):
        # After one cube, "make a column of five" counts that cube.
        whole = Anchor(Place(Relation.ON), Found(0, (scene.cubes,), scene.cubes))
        yield Spread(
            -0.3, (whole,), clause, replace(thing, amount=thing.amount and thing.amount - 1)
        )
    for cost, place, rest in main_places(clause, thing, scene):
        last = scene.parts[-1]
        is_said = (place.ways and any(p.ways for p in clause.places)) or clause.run
        if place.relation is Relation.AFTER and place.target and len(last.groups) > 1:
            place = replace(place, facing=1)
        is_onward = (
            place.relation in (Relation.SIDE, Relation.BESIDE, Relation.AFTER) and not is_said
        )
        if (
            is_onward
            and len(last.sides) == len(last.groups) > 1
            and (not place.target or place.target.is_pronoun)
        ):
            # What was begun on several sides goes on outwards on each of them.
            ends = zip(last.sides, last.groups, strict=True)
            anchors = tuple(Anchor(place_towards(way), Found(0, (g,), g)) for way, g in ends)
            yield Spread(cost - 0.1, anchors, rest, thing)
        listed = [p for p in rest.places if p.listed]
        for found in targets_of(place, rest, thing, scene)[:4]:
            total = cost + found.cost
            if listed:
                yield from _at_each_listed(total, Anchor(place, found), listed, rest, thing, scene)
            for more, anchors in _anchor_sets(place, found, thing, rest):
                for extra, each in _shares(thing, rest, len(anchors)):
                    yield Spread(total + more + extra + 0.8 * bool(listed), anchors, rest, each)


def _at_each_listed(
    cost: float, first: Anchor, listed: list[Place], clause: Clause, thing: Noun, scene: Scene
) -> Iterator[Spread]:
    """Yield a copy "in front of it" and another "to its right"."""
    named = [first]
    for place in listed:
        is_same = place.target is None or place.target.is_pronoun
        found = [first.found] if is_same else targets_of(place, clause, thing, scene)
        if not found:
            return
        named.append(Anchor(place, found[0]))
    anchors = [
        Anchor(place, found._replace(groups=(group,)))
        for place, found in named
        for group in (found.groups if _says_each(place.target) else (found.cubes,))
    ]
    rest = replace(clause, places=tuple(p for p in clause.places if p not in listed))
    for extra, each in _shares(thing, rest, len(anchors)):
        yield Spread(cost + extra, tuple(anchors), rest, each)


def _anchor_sets(
    place: Place, found: Found, thing: Noun, clause: Clause
) -> Iterator[tuple[float, tuple[Anchor, ...]]]:
    """Yield the ways to read a place as one anchor or as several."""

    def on_sides(ways: tuple[Way, ...], each: Found = found) -> tuple[Anchor, ...]:
        return tuple(Anchor(replace(place, relation=Relation.SIDE, ways=(w,)), each) for w in ways)

    whole = found._replace(groups=(found.cubes,))
    is_of_several = place.target and place.target.plural and len(place.target.ordinals) > 1
    if is_of_several and place.ways in ((LEFT, RIGHT), AROUND):
        each_one = [found._replace(groups=(group,)) for group in found.groups]
        yield -0.1, tuple(a for one in each_one for a in on_sides((LEFT, RIGHT), one))
    if place.facing and len(found.groups) > 1:
        yield 0, tuple(_facing(place, found, group) for group in found.groups)
        return
    if place.facing and centre(found.cubes, X) != centre(found.host, X):
        yield 0, (_facing(place, found._replace(groups=(found.host,)), found.cubes),)
        return
    if place.relation is Relation.AROUND or place.ways == AROUND:
        is_all = place.relation is Relation.AROUND or thing.number == 4 or _says_four_sides(clause)
        is_a_post = len(columns(found.cubes)) == 1
        yield (0 if is_all else 0.1 if is_a_post else 0.8), on_sides(AROUND, whole)
    if place.ways in (AROUND, (LEFT, RIGHT), (RIGHT, LEFT)):
        fewer = 0.6 * (place.ways == AROUND and _says_four_sides(clause))
        yield fewer, on_sides((LEFT, RIGHT), whole)
        yield fewer + 0.3, on_sides((BACK, FRONT), whole)
    elif len(place.ways) > 1:
        yield 0, on_sides(place.ways, whole)
    elif place.relation is Relation.BETWEEN:
        yield 0, (Anchor(place, found),)
    elif place.relation is not Relation.AROUND:
        groups, each = found.groups, clause.has("each") or _says_each(place.target)
        apart = len(groups) > 1 and len(islands(found.cubes)) > 1
        is_narrow = thing.kind == "stack" and not thing.plural and "x" not in clause.sizes
        each |= is_narrow and bool(place.target and (place.target.number or place.target.plural))
        is_wide = thing.kind in ("row", "slab", "bar") and "each" not in clause.said
        each &= not (is_wide and place.relation in (Relation.ON, Relation.OVER))
        apart &= not (is_wide and place.relation in (Relation.ON, Relation.OVER))
        if len(groups) > 1 and not (
            clause.series and len(clause.series.heights) == len(groups) and not each
        ):
            anchors = tuple(Anchor(place, found._replace(groups=(group,))) for group in groups)
            yield (0 if each or apart else 0.3), anchors
        yield (0 if len(groups) == 1 else 0.8 if each else 0.2 * apart), (Anchor(place, whole),)
        if place.relation is Relation.BESIDE and thing.number in (2, 4) and len(groups) == 1:
            pairs = [AROUND] if thing.number == 4 else [(LEFT, RIGHT), (BACK, FRONT)]
            yield from ((0.45, on_sides(ways)) for ways in pairs)


def _facing(place: Place, found: Found, group: Group) -> Anchor:
    """Return the anchor on the side of a group that faces the others, or faces away."""
    lean = [centre(group, axis) - centre(found.cubes, axis) for axis in (X, Y, Z)]
    axis = max((X, Z), key=lambda each: abs(lean[each]))
    way = FORWARDS[axis] if lean[axis] * place.facing > 0 else opposite(FORWARDS[axis])
    return Anchor(place_towards(way), found._replace(groups=(group,)))


def _says_four_sides(clause: Clause) -> bool:
    words = clause.words.replace("faces", "sides").replace("4", "four")
    return any(w in words for w in ("four sides", "all sides", "every side", "direction"))


def _says_each(noun: Noun | None) -> bool:
    return noun is not None and (noun.det == "each" or _says_each(noun.of))


def _shares(thing: Noun, clause: Clause, places: int) -> Iterator[tuple[float, Noun]]:
    """Yield how much of a counted thing goes to each of several places."""
    if places == 1 or not thing.number or thing.number == 1:
        yield 0, thing
        return
    each = clause.has("each") or any(token.text in ("each", "every") for token in clause.tokens)
    each |= any(token.text in ("either", "both") for token in clause.tokens)
    each |= clause.has("up") or clause.does("stack")
    is_bare = thing.kind in ("cube", "", "one") and not (thing.amount or thing.names)
    is_per_place = any(p.ways == AROUND or _says_each(p.target) for p in clause.places)
    is_per_place = (is_per_place or "each side" in clause.words) and thing.kind == "stack"
    is_shared = thing.number == places and not ((is_bare and each) or is_per_place)
    is_shared |= clause.has("shared")
    yield (0.5 if is_shared else 0), thing
    if thing.number % places == 0:
        yield (
            (0 if is_shared else 0.7 if each else 0.3),
            replace(thing, number=thing.number // places),
        )
