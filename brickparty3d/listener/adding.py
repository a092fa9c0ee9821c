"""Adds a thing to a scene: once, or once at each of several places."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from brickparty3d.bricks.cubes import bounds, extent
from brickparty3d.listener.aligning import Anchor
from brickparty3d.listener.effort import is_spent, spend
from brickparty3d.listener.form import Form, Setting
from brickparty3d.listener.forms import forms_of
from brickparty3d.listener.letters import looks_like
from brickparty3d.listener.paraphrases import paraphrases
from brickparty3d.listener.phrases import Clause, Noun, Place, Relation
from brickparty3d.listener.placing import Placement, Placer
from brickparty3d.listener.plainer import plainer
from brickparty3d.listener.scene import Outcome, Part, Scene
from brickparty3d.listener.spreads import Spread, spreads_of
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
        for cost, wish, what in paraphrases(clause, thing)
        for spread in spreads_of(wish, what, scene)
    ]
    spreads.sort(key=lambda spread: spread.cost)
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
        aligned = next((a for a in clause.alignments if clause.has("each")), scene.aligned)
        yield Outcome(
            form.cost + stretch + _unlikeness(clause, after), replace(after, aligned=aligned)
        )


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


def _way_of(place: Place, clause: Clause) -> Way | None:
    if place.relation in (Relation.ON, Relation.OVER):
        return UP
    if place.relation is Relation.UNDER:
        return DOWN
    if clause.has("up") and place.relation in (Relation.FROM, Relation.AT) and not clause.run:
        return UP
    return place.ways[0] if place.ways else clause.run


def _placements(spread: Spread, anchor: Anchor, scene: Scene, forms: FormsOf) -> list[Placement]:
    place, target = anchor.place, anchor.found.cubes
    ways = [_way_of(place, spread.clause)]
    if ways == [None] and place.relation is Relation.BETWEEN:
        ways = [RIGHT, None]
    elif ways == [None]:
        ways = [scene.heading if scene.heading in AROUND else RIGHT]
        ways += [UP] if place.relation is Relation.AT else [None]
    is_spanned = spread.clause.has("through") or "along" in spread.clause.said
    options: dict[tuple[Group, object], Form] = {}
    for way in ways:
        for form in forms(spread.clause, spread.thing, Setting(scene, target, way, is_spanned)):
            known = options.setdefault((form.cubes, form.size), form)
            options[form.cubes, form.size] = min(known, form, key=lambda each: each.cost)
    if not options or not spend():
        return []
    return Placer(scene, spread.clause, list(options.values()), anchor).best()


def _built(spread: Spread, scene: Scene, forms: FormsOf) -> Iterator[Outcome]:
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
    return Part(groups, kind, names, colour, way=along, went=way)


def _unlikeness(clause: Clause, scene: Scene) -> float:
    """Return a cost if the result is not the letter or the shape that it was said to be like."""
    if not clause.likeness:
        return 0
    kind = clause.likeness.kind
    views = (scene.cubes, scene.parts[-1].cubes, joined(part.cubes for part in scene.parts[-2:]))
    return 0 if any(looks_like(kind, view) is not False for view in views) else 1.0
