"""Adds a thing to a scene: once, or once at each of several places."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from brickparty3d.bricks.cubes import bounds, extent
from brickparty3d.listener.anchors import main_places, place_towards, targets_of
from brickparty3d.listener.effort import is_spent, spend
from brickparty3d.listener.form import Form, Setting
from brickparty3d.listener.forms import forms_of
from brickparty3d.listener.letters import looks_like
from brickparty3d.listener.paraphrases import paraphrases, plainer
from brickparty3d.listener.phrases import Clause, Noun, Place, Relation
from brickparty3d.listener.placing import Anchor, Placement, Placer
from brickparty3d.listener.references import Found
from brickparty3d.listener.scene import Outcome, Part, Scene
from brickparty3d.listener.spanning import parted
from brickparty3d.listener.vocabulary import Tag
from brickparty3d.listener.ways import (
    AROUND,
    BACK,
    DOWN,
    FORWARDS,
    FRONT,
    LEFT,
    RIGHT,
    UP,
    Group,
    Way,
    X,
    Y,
    Z,
    axis_of,
    centre,
    columns,
    islands,
    joined,
    moved,
    opposite,
    outermost,
)

FormsOf = Callable[[Clause, Noun, Setting], list[Form]]
_HABITS = ("flush", "centred")  # The next row is likely to be set in the same way.
_UNITS = ("cube", "one", "row", "layer")
_MARGIN = 1.3
_MOST_SPREADS = 4


class _Spread(NamedTuple):
    """The places of a thing, which has a copy at each."""

    cost: float
    anchors: tuple[Anchor, ...]
    clause: Clause
    thing: Noun


def added(
    clause: Clause, thing: Noun, scene: Scene, forms: FormsOf = forms_of
) -> Iterator[Outcome]:
    """Yield the likely results of adding a thing. There are none if it has no size or no place."""
    clause, thing = plainer(clause, thing, scene)
    if not scene.parts:
        yield from _first(clause, thing, scene, forms)
        return
    best = float("inf")
    spreads = [
        spread._replace(cost=spread.cost + cost)
        for cost, wish, what in paraphrases(clause, thing, scene)
        for spread in _spreads(wish, what, scene)
    ]
    spreads.sort(key=lambda spread: spread.cost)
    for cost, wider in parted(clause, thing, scene):
        yield from (
            Outcome(cost + more, after) for more, after in added(clause, thing, wider, forms)
        )
    for spread in spreads[:_MOST_SPREADS]:
        if spread.cost > best + _MARGIN - 0.6 or (is_spent() and best < _MARGIN):
            break
        for outcome in _built(spread, scene, forms):
            best = min(best, outcome.cost)
            yield outcome


def _first(clause: Clause, thing: Noun, scene: Scene, forms: FormsOf) -> Iterator[Outcome]:
    sides = [way for place in clause.places for way in _named_sides(place)] + list(thing.sides)
    on_the_mat = any(p.target and {"corner", "side"} & set(p.target.spots) for p in clause.places)
    edges = (*clause.edges, *({UP: BACK, DOWN: FRONT}.get(s, s) for s in sides if on_the_mat))
    heading = next((opposite(side) for side in sides if side in AROUND), None)
    onward = [p.ways[0] for p in clause.places if p.ways and not p.loose and not p.target]
    if clause.run and thing.kind == "stack":
        heading = clause.run
    elif onward or any(p.target and p.target.kind == "row" for p in clause.places):
        heading = onward[0] if onward and thing.kind == "stack" else None
    if thing.kind == "row" and heading and axis_of(heading) == X:
        heading = None
    is_middle = "middle" in thing.spots or any(
        p.target and "middle" in p.target.spots and p.relation is not Relation.FROM
        for p in clause.places
    )
    named = replace(thing, names=(*thing.names, "middle")) if is_middle else thing
    # A first thing has nothing to go by, so a place by something shows that this is not the first.
    follows = (
        any(_is_by_something(place) for place in clause.places)
        or thing.more
        or thing.det == "another"
    )
    is_placed = any(place.target for place in clause.places)
    stretch = 1.5 if follows else 0.8 if is_placed and scene.declared else 0.4 * clause.has("then")
    for form in forms(clause, thing, Setting(scene))[:4]:
        groups = tuple(islands(form.cubes)) if clause.gap else (form.cubes,)
        after = scene.with_part(_part(groups, clause, named, form, None))
        is_a_stack = after.parts[-1].kind == "stack"
        run = form.way or (clause.run if is_a_stack else None) or scene.run
        heading = clause.run if clause.run and is_a_stack else heading
        if heading and axis_of(heading) == X and not form.way:
            run = heading
        if clause.run and clause.has("colon"):
            heading = run = clause.run
        if form.way and heading and axis_of(form.way) == axis_of(heading):
            heading = form.way
        after = replace(after, heading=heading or form.way, run=run, edges=edges)
        if clause.series and form.way and (hub := _middle_end(clause, form.way)):
            after = replace(after, hub=outermost(form.cubes, hub))
        aligned = next((a for a in clause.alignments if clause.has("each")), scene.aligned)
        yield Outcome(
            form.cost + stretch + _unlikeness(clause, after), replace(after, aligned=aligned)
        )


def _middle_end(clause: Clause, way: Way) -> Way | None:
    """Return which end of a list of heights is the middle of the shape, if that was said."""
    order = [t.value for t in clause.tokens if t.tag is Tag.NUMBER or t.value in ("middle", "half")]
    if "middle" not in order or "half" in order or axis_of(way) != X:
        return None
    is_up_to_it = order[-1] == "middle" or any(t.text in ("to", "up to") for t in clause.tokens)
    return way if is_up_to_it else opposite(way)


def _is_by_something(place: Place) -> bool:
    target = place.target
    while target and target.of:
        target = target.of
    if place.relation is Relation.BETWEEN and not (target and target.colours):
        return False
    if target is None:
        return place.relation in (Relation.ON, Relation.OVER, Relation.AFTER)
    return bool(target.is_pronoun or target.brick or target.colours)


def _named_sides(place: Place) -> tuple[Way, ...]:
    return place.ways[:1] or (place.target.sides if place.target else ())


def _spreads(clause: Clause, thing: Noun, scene: Scene) -> Iterator[_Spread]:
    is_a_seed = len(scene.cubes) == 1 and thing.kind == "stack" and clause.does("make")
    if is_a_seed and not clause.places and thing.colours in ((), (scene.parts[0].colour,)):
        # After one cube, "make a column of five" counts that cube.
        whole = Anchor(Place(Relation.ON), Found(0, (scene.cubes,), scene.cubes))
        yield _Spread(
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
            yield _Spread(cost - 0.1, anchors, rest, thing)
        listed = [p for p in rest.places if p.listed and not p.own and not thing.brick]
        for found in targets_of(place, rest, thing, scene)[:4]:
            total = cost + found.cost
            if listed:
                yield from _at_each_listed(total, Anchor(place, found), listed, rest, thing, scene)
            for more, anchors in _anchor_sets(place, found, thing, rest):
                for extra, each in _shares(thing, rest, len(anchors)):
                    yield _Spread(total + more + extra + 0.8 * bool(listed), anchors, rest, each)


def _at_each_listed(
    cost: float, first: Anchor, listed: list[Place], clause: Clause, thing: Noun, scene: Scene
) -> Iterator[_Spread]:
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
        yield _Spread(cost + extra, tuple(anchors), rest, each)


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
        is_wide = thing.kind in ("row", "slab", "bar") and "each" not in clause.words.split()
        each &= not (is_wide and place.relation in (Relation.ON, Relation.OVER))
        apart &= not (is_wide and place.relation in (Relation.ON, Relation.OVER))
        if len(groups) > 1 and not thing.brick:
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


def _way_of(place: Place, clause: Clause) -> Way | None:
    if place.relation in (Relation.ON, Relation.OVER):
        return UP
    if place.relation is Relation.UNDER:
        return DOWN
    if clause.has("up") and place.relation in (Relation.FROM, Relation.AT) and not clause.run:
        return UP
    return place.ways[0] if place.ways else clause.run


def _placements(spread: _Spread, anchor: Anchor, scene: Scene, forms: FormsOf) -> list[Placement]:
    place, target = anchor.place, anchor.found.cubes
    ways = [_way_of(place, spread.clause)]
    if ways == [None] and place.relation is Relation.BETWEEN:
        ways = [RIGHT, None]
    elif ways == [None]:
        ways = [scene.heading if scene.heading in AROUND else RIGHT]
        ways += [UP] if place.relation is Relation.AT else [None]
    is_spanned = spread.clause.has("through") or "along" in spread.clause.words.split()
    options: dict[tuple[Group, object], Form] = {}
    for way in ways:
        for form in forms(spread.clause, spread.thing, Setting(scene, target, way, is_spanned)):
            known = options.setdefault((form.cubes, form.size), form)
            options[form.cubes, form.size] = min(known, form, key=lambda each: each.cost)
    if not options or not spend():
        return []
    return Placer(scene, spread.clause, list(options.values()), anchor).best()


def _built(spread: _Spread, scene: Scene, forms: FormsOf) -> Iterator[Outcome]:
    clause, thing, anchors = spread.clause, spread.thing, spread.anchors
    if len(anchors) == 1:
        ways = [[each] for each in _placements(spread, anchors[0], scene, forms)]
    else:
        ways, so_far = [[]], scene
        for anchor in anchors[:12]:
            if not (found := _placements(spread, anchor, so_far, forms)):
                return
            if ways[0]:
                # The copies are alike, although they may be turned.
                height = ways[0][0].form.size[Y]
                found.sort(key=lambda each: each.cost + 1.5 * (each.form.size[Y] != height))
            ways[0].append(found[0])
            so_far = so_far.with_part(Part((found[0].cubes,), scene.parts[-1].kind))
    focus = joined(anchor.found.cubes for anchor in anchors)
    for placements in ways:
        groups = tuple(each.cubes for each in placements)
        way = _direction(joined(groups), focus) if len(groups) == 1 else None
        form = placements[0].form
        sides = tuple(side for anchor in anchors for side in anchor.place.ways)
        if not sides and len(groups) > 1:
            went = [_direction(g, a.found.cubes) for g, a in zip(groups, anchors, strict=False)]
            sides = tuple(went) if set(went) <= set(AROUND) else ()
        after = scene.with_part(replace(_part(groups, clause, thing, form, way), sides=sides))
        is_a_new_row = (
            way is not None and form.way is not None and axis_of(way) != axis_of(form.way)
        )
        after = replace(
            after,
            focus=focus & after.cubes,
            host=anchors[0].found.host,
            heading=way or scene.heading,
            run=form.way or scene.run,
            from_above=scene.from_above or (is_a_new_row and way != UP),
            aligned=next(
                (a for a in clause.alignments if way == UP and a.kind in _HABITS), scene.aligned
            ),
            hole=_gap_left(anchors[0], groups[0]) or scene.hole,
        )
        cost = spread.cost + max(each.cost for each in placements)
        cost += 0.35 * _breaks_the_list(anchors[0].place, way, clause, scene)
        yield Outcome(cost + _unlikeness(clause, after), after)


def _breaks_the_list(place: Place, way: Way | None, clause: Clause, scene: Scene) -> bool:
    """Return whether a thing "at the end" goes beside it, where the one before went on top."""
    last = scene.parts[-1]
    is_listed = last.message == scene.message and not clause.verbs and not clause.has("then")
    is_vague = place.relation is Relation.AT or place.loose
    return is_listed and is_vague and last.went == UP and way not in (UP, None)


def _gap_left(anchor: Anchor, cubes: Group) -> Group:
    if not (anchor.place.gap and anchor.place.ways):
        return frozenset()
    back = opposite(anchor.place.ways[0])
    return moved(outermost(cubes, back), back)


def _direction(new: Group, old: Group) -> Way:
    """Return which way new cubes lie from those that they were put by."""
    (low, high), (old_low, old_high) = bounds(new), bounds(old)
    for axis in (Y, X, Z):
        if low[axis] > old_high[axis]:
            return FORWARDS[axis]
        if high[axis] < old_low[axis] and axis != Y:
            return opposite(FORWARDS[axis])
    return UP if centre(new, Y) >= centre(old, Y) else DOWN


def _part(
    groups: tuple[Group, ...], clause: Clause, thing: Noun, form: Form, way: Way | None
) -> Part:
    size = extent(groups[0])
    longest = max((X, Z, Y), key=size.__getitem__)
    if size[Y] > 1 and max(size[X], size[Z]) > 1:
        longest = X if size[X] >= size[Z] else Z
    along = form.way or next(
        (w for w in (clause.run, way) if w and (axis_of(w) == longest or max(size) == 1)),
        FORWARDS[longest],
    )
    kind = "series" if clause.series else thing.kind
    if kind in ("", "one") and not thing.colours and size[Y] > 1 and size[X] == size[Z] == 1:
        kind = "stack"
    is_several = thing.plural and thing.number and thing.number > 1 and len(groups) == 1
    if is_several and len(islands(groups[0])) > 1:
        groups = tuple(islands(groups[0]))
    elif is_several and thing.number == 2 and size[X] % 2 == 0 and thing.kind not in _UNITS:
        left = outermost(groups[0], LEFT, size[X] // 2)
        groups = (left, groups[0] - left) if thing.names != ("stack",) else groups
    colour = thing.colours[-1] if thing.colours else ""
    names = (*thing.names, *clause.unread, *sorted({"tall", "short"} & set(thing.adjectives)))
    names += ("corner",) * ("corner" in thing.spots)
    is_told_once = clause.has("not") and any(token.value == "repeat" for token in clause.tokens)
    names += ("middle",) * is_told_once
    return Part(groups, kind, names, colour, thing.brick, along, went=way)


def _unlikeness(clause: Clause, scene: Scene) -> float:
    """Return a cost if the result is not the letter or the shape that it was said to be like."""
    if not clause.likeness:
        return 0
    kind = clause.likeness.kind
    views = (scene.cubes, scene.parts[-1].cubes, joined(part.cubes for part in scene.parts[-2:]))
    return 0 if any(looks_like(kind, view) is not False for view in views) else 1.0
