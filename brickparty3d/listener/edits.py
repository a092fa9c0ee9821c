"""Decides which kinds of edit a clause may be, and yields the result of each."""

from collections.abc import Iterator
from dataclasses import replace

from brickparty3d.bricks.cubes import GRID
from brickparty3d.listener.adding import added
from brickparty3d.listener.anchors import place_towards
from brickparty3d.listener.brick_parts import brick_named
from brickparty3d.listener.carving import carved, carved_opposite, filled
from brickparty3d.listener.gathering import is_a_course, merged_things
from brickparty3d.listener.heights import at_cells, latest_height, regraded, slopes, stated_height
from brickparty3d.listener.phrases import LETTERS, Clause, Noun, Place, Relation
from brickparty3d.listener.references import resolve
from brickparty3d.listener.reshaping import (
    mirrored,
    repeated,
    says_all_round,
    says_other_side,
    shifted_part,
    spun,
    thickened,
    turned_part,
)
from brickparty3d.listener.scene import Outcome, Part, Scene
from brickparty3d.listener.selection import selections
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

_COUNTED = ("", "cube", "one")
_PUTTING = ("add", "stand", "lay", "stack")


def _dearer(extra: float, outcomes: Iterator[Outcome]) -> Iterator[Outcome]:
    return (Outcome(cost + extra, scene) for cost, scene in outcomes)


def edits(clause: Clause, scene: Scene) -> Iterator[Outcome]:
    """Yield every likely result of a clause. There are none if it makes no sense."""
    head = clause.thing or clause.subject
    is_a_hole = head and (
        head.kind == "notch" or (head.kind == "gap" and (head.sizes or clause.sizes))
    )
    if clause.cells:
        yield from at_cells(clause, scene)
    elif clause.until is not None and clause.does("remove", "take"):
        cut = replace(clause, thing=None, sizes={"y": clause.until}, verbs=("make",))
        yield from regraded(cut, scene)
    elif scene.parts and (_copies(clause) or clause.does("mirror")) and says_all_round(clause):
        yield from spun(clause, scene)
    elif clause.does("remove") and clause.has("same") and says_other_side(clause):
        yield from carved_opposite(scene)
    elif _removes(clause, scene) or (is_a_hole and not clause.does("fill")):
        yield from carved(clause, scene)
    elif not scene.parts and clause.does("mirror", "repeat"):
        yield from _built(clause, scene)
    elif clause.does("mirror") or (
        (_copies(clause) or clause.does("flip")) and says_other_side(clause)
    ):
        yield from mirrored(clause, scene)
        if _copies(clause) and clause.places:
            yield from _dearer(0.4, repeated(clause, scene))
    elif _copies(clause) and ("reversed" in clause.stances or clause.does("flip")):
        yield from mirrored(clause, scene)
    elif clause.does("turn", "flip") and not _is_a_new_brick(clause, scene):
        if clause.does("flip") and (clause.does("be") or any(p.ways for p in clause.places)):
            yield from _dearer(-0.2, mirrored(clause, scene))
        yield from turned_part(clause, scene)
    elif clause.does("move") and not _is_a_new_brick(clause, scene):
        yield from shifted_part(clause, scene)
    elif clause.does("fill") and not (
        head and (head.brick or head.is_sized or clause.sizes or clause.dims)
    ):
        yield from filled(clause, scene)
    else:
        yield from (_sparing(clause, scene, each) for each in _built(clause, scene))


def _sparing(clause: Clause, before: Scene, outcome: Outcome) -> Outcome:
    """Leave out of something new what was excepted, as in "a square with no corners"."""
    cost, scene = outcome
    new = scene.cubes - before.cubes
    for noun in clause.spared:
        for one in (replace(noun, also=()), *noun.also):
            picks = selections(one, new, scene) if new and one.selects else []
            if picks and joined(picks[0].groups) != new:
                scene = scene.without(joined(picks[0].groups))
    return Outcome(cost, scene)


def _removes(clause: Clause, scene: Scene) -> bool:
    if clause.does("take") and not clause.does("remove"):
        is_from = any(place.relation is Relation.FROM for place in clause.places)
        return bool(scene.parts) and (is_from or clause.has("out", "away", "down"))
    return clause.does("remove") and not clause.has("not")


def _copies(clause: Clause) -> bool:
    return clause.does("repeat") or clause.has("same", "again") or clause.times is not None


def _is_a_new_brick(clause: Clause, scene: Scene) -> bool:
    head = clause.thing or clause.subject
    brick = head and not head.is_pronoun and brick_named(head)
    is_new = bool(brick) and all(part.brick is not brick for part in scene.parts)
    return is_new and bool(head and (head.brick or clause.does("take", *_PUTTING)))


def _built(clause: Clause, scene: Scene) -> Iterator[Outcome]:
    subject, thing = clause.subject, clause.thing
    if clause.does("fill", "cover") and subject and thing:
        place = Place(Relation.ON if clause.does("cover") else Relation.AT, subject)
        clause, subject = replace(clause, subject=None, places=(place, *clause.places)), None
    clause = _with_subject_settled(clause, scene)
    subject = clause.subject
    named = subject if subject and not subject.is_pronoun else None
    yield from _bricks(clause, scene)
    if (thing and thing.brick and thing.brick != "dot") or (named and named.brick):
        return
    is_a_slope = clause.has("rising", "falling") and not (thing and thing.amount and thing.plural)
    if clause.until is not None:
        yield from _up_to(clause.until, clause, scene)
        is_a_slope = True
    is_a_slope |= clause.change is not None and (
        clause.has("each") or bool(named and named.det == "each")
    )
    if is_a_slope and not clause.series and not (clause.has("same") and not clause.model):
        rest = replace(clause, subject=None, sizes={}, alignments=(), places=_sideways(clause))
        for cost, series in slopes(clause, scene):
            yield from _dearer(cost, added(replace(rest, series=series), Noun(), scene))
    if named:
        yield from _dearer(1.0 * is_a_slope, _about(named, clause, scene))
    elif clause.series:
        yield from _listed(clause, thing or Noun(), scene)
    elif thing and (thing.is_sized or clause.sizes or clause.dims or not _copies(clause)):
        yield from _dearer(1.0 * is_a_slope, _things(clause, thing, scene))
    elif _copies(clause):
        yield from repeated(clause, scene)
        if not subject and any(place.ways for place in clause.places):
            yield from _dearer(0.1, mirrored(clause, scene))
    else:
        yield from _dearer(1.0 * is_a_slope, _headless(clause, scene))


def _with_subject_settled(clause: Clause, scene: Scene) -> Clause:
    """Make a place of a subject that tells where, and a subject of a place that is a layer."""
    subject = clause.subject
    if subject is None or subject.is_pronoun:
        for place in clause.places:
            target, rest = place.target, tuple(p for p in clause.places if p is not place)
            is_next = target and is_a_course(target) and UP not in target.sides
            if (
                target
                and is_next
                and not resolve(replace(target, spots=()), scene)[: bool(target.ordinals)]
            ):
                return replace(clause, subject=target, places=rest)
            sides = (
                place.ways
                if place.loose and not target
                else target.sides
                if target and target.kind == "row"
                else ()
            )
            if clause.series and sides in ((FRONT,), (BACK,)):
                return replace(clause, subject=Noun("the", "row", sides=sides), places=rest)
        return clause
    if scene.unit and subject.kind in ("", "one") and (subject.ordinals or "next" in subject.spots):
        return replace(clause, subject=replace(subject, kind=scene.unit))
    if subject.of and subject.of.is_pronoun and not subject.selects:
        return replace(clause, subject=replace(subject, of=None))
    is_an_order = clause.thing and clause.does(*_PUTTING, "run") and not clause.does("be")
    is_free = not (subject.brick or _is_a_course(subject, clause) or "next" in subject.spots)
    if is_an_order and is_free and any(found.cost < 0.5 for found in resolve(subject, scene)):
        # In "finish the tower with a cube" and "continue the row with two", the subject is where.
        is_onward = clause.does("run") and subject.kind != "stack"
        place = Place(Relation.AFTER if is_onward else Relation.ON, subject)
        return replace(clause, subject=None, places=clause.places or (place,))
    return clause


def _up_to(height: int, clause: Clause, scene: Scene) -> Iterator[Outcome]:
    """Yield "build it up until it is six high", and "it drops to two" as a single column."""
    is_gradual = clause.change is not None or clause.has("each") or "slope" in scene.mood
    wish = replace(clause, thing=None, sizes={"y": height}, marks=clause.marks | {"total"})
    if scene.parts and clause.does(*_PUTTING, "make", "run") and not is_gradual:
        yield from _dearer(-0.3, regraded(replace(wish, subject=wish.subject or Noun("it")), scene))
    elif not clause.thing and clause.has("rising", "falling") and not is_gradual:
        yield from _dearer(-0.1, added(clause, Noun(kind="stack", amount=height), scene))


def _sideways(clause: Clause) -> tuple[Place, ...]:
    return tuple(place for place in clause.places if place.ways and not place.loose)


def _bricks(clause: Clause, scene: Scene) -> Iterator[Outcome]:
    """Yield the results of taking a clause's noun as one of the nine bricks."""
    heads = [n for n in (clause.thing, clause.subject) if n and not n.is_pronoun and brick_named(n)]
    if not heads or clause.series:
        return
    head = max(heads, key=lambda noun: noun.brick is not None)
    brick = brick_named(head)
    names = tuple(name for noun in (clause.thing, clause.subject) if noun for name in noun.names)
    is_used = any(part.brick is brick for part in scene.parts)
    if head.brick:
        cost = 0.0
    elif (clause.sizes or clause.dims) or (head is clause.subject and clause.thing):
        return
    elif head.is_definite:
        cost = 0.1 if scene.has_bricks or clause.does("take", *_PUTTING) or clause.stances else 1
    elif head.kind in ("L", "T", "square", "bar", "piece") and not (head.dims or head.amount):
        cost = 0.1 if scene.has_bricks or clause.pointings else 0.9
    elif scene.has_bricks or (head.kind in ("one", "") and head.adjectives and clause.stances):
        cost = 0.3
    else:
        return
    if brick == "dot" and (
        head.plural
        or (head.colours and not head.brick)
        or not (head.is_definite or scene.has_bricks)
    ):
        return
    thing = Noun(brick=brick, colours=head.colours, names=names)
    wish = replace(clause, stances=clause.stances + head.stances)
    if is_used and head.is_definite:
        # A brick that is named again is being put somewhere else.
        old = next(part for part in scene.parts[::-1] if part.brick is brick)
        if clause.places and not any(p.own for p in clause.places):
            yield from _dearer(cost + 1.2, added(wish, thing, scene.without(old.cubes)))
    yield from _dearer(cost + 1.3 * (is_used and head.is_definite), added(wish, thing, scene))


def _things(clause: Clause, thing: Noun, scene: Scene) -> Iterator[Outcome]:
    if thing.brick:
        thing = replace(thing, brick=None, kind="cube", adjectives=("single",))
    if clause.likeness and not scene.parts and thing.kind in _COUNTED and thing.number:
        form = replace(clause.likeness, number=None)
        if form.kind in (*LETTERS, "square", "row", "stack", "rectangle", "wall", "slab"):
            yield from _dearer(-0.2, added(clause, merged_things(thing, form), scene))
    is_sized = thing.is_sized or clause.sizes or clause.dims
    if (
        clause.change is not None
        and not is_sized
        and scene.parts
        and thing.kind in ("stack", "one", "")
    ):
        thing = replace(thing, kind="stack", amount=latest_height(scene) + clause.change)
    elif not is_sized and scene.parts and (thing.kind != "cube" or thing.more):
        is_like = thing.det == "another" or thing.more or thing.kind in ("one", "layer")
        is_like |= thing.kind in LETTERS and thing.kind == scene.parts[-1].kind
        if is_like and (thing.kind != "cube" or not thing.is_sized):
            yield from _dearer(0.0 if thing.kind != "cube" else 0.3, repeated(clause, scene))
    if (
        thing.kind == "stack"
        and thing.plural
        and not thing.amount
        and "y" not in thing.sizes | clause.sizes
    ):
        return
    if thing.det == "another" and thing.kind == "" and thing.number is None and not thing.colours:
        return
    if (
        thing.more
        and thing.number
        and thing.kind in ("", "one")
        and scene.parts
        and not thing.colours
    ):
        yield from _dearer(0.6, repeated(clause, scene))
    yield from added(clause, thing, scene)
    if clause.subject and clause.does("make"):
        yield from regraded(clause, scene)


def _listed(clause: Clause, thing: Noun, scene: Scene) -> Iterator[Outcome]:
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
    if in_rows:
        first = replace(clause, series=None, thing=None)
        yield from _courses(
            [first] * len(lengths), [Noun(kind="row", amount=n) for n in lengths], scene
        )
    yield from _dearer(1.0 * in_rows, added(clause, replace(thing, number=None), scene))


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


def _headless(clause: Clause, scene: Scene) -> Iterator[Outcome]:
    """Yield what a clause with no noun may do, such as "four high" or "one further left"."""
    if any(each.kind == "shift" and each.ways for each in clause.alignments):
        yield from shifted_part(clause, scene)
    elif clause.places and not clause.subject and not clause.sizes and clause.has("and"):
        yield from _dearer(0.4, repeated(clause, scene))
    if clause.sizes or clause.dims:
        is_an_order = clause.does(*_PUTTING, "run") or clause.places or clause.has("then", "and")
        is_next = scene.parts and scene.parts[-1].kind in ("stack", "series") and not clause.subject
        cost = 0.1 if is_an_order and not clause.subject else 0.4 if is_next else 0.9
        kind = "stack" if clause.sizes.keys() == {"y"} and not clause.has("up") else ""
        yield from _dearer(cost, added(clause, Noun(kind=kind), scene))
        yield from thickened(clause, scene)
    if scene.parts and clause.change is not None and not clause.subject and not clause.has("fix"):
        height = latest_height(scene) + clause.change
        yield from _dearer(0.2, added(clause, Noun(kind="stack", amount=height), scene))
    if scene.parts and ("y" in clause.sizes or clause.change is not None) and not clause.places:
        yield from _dearer(
            0.1 if clause.subject or clause.does("make") else 0.6, regraded(clause, scene)
        )


def _about(subject: Noun, clause: Clause, scene: Scene) -> Iterator[Outcome]:
    """Yield what is done by "the mast is seven high", "row 2: six" or "the last two are fives"."""
    told = clause.thing or Noun()
    thing = merged_things(replace(subject, det="a", number=None, ordinals=(), of=None), told)
    is_told = bool(
        clause.thing
        or clause.sizes
        or clause.dims
        or clause.series
        or (subject.is_sized and not subject.selects)
    )
    if clause.picks or (
        is_a_course(subject)
        and "full" in told.adjectives
        and not told.is_sized
        and not clause.sizes
    ):
        yield from _over_picks(clause, scene)
        return
    if (clause.series and scene.size[Y] == 1) or (
        clause.series and subject.kind == "row" and scene.size[Z] > 1
    ):
        yield from _dearer(
            -0.2, regraded(replace(clause, subject=replace(subject, kind="row")), scene)
        )
    is_a_copy = (
        _copies(clause) and not is_told and not subject.selects and not clause.does("repeat")
    )
    if is_a_copy and clause.places and scene.parts:
        yield from repeated(replace(clause, subject=None), scene)
        return
    if _is_a_course(subject, clause) and (is_told or _copies(clause) or clause.change):
        yield from _course(subject, thing, clause, scene)
        if scene.parts and not clause.series and clause.sizes.keys() == {"y"}:
            yield from _dearer(0.2, regraded(clause, scene))
        return
    exists = [found for found in resolve(subject, scene) if found.cost < 1]
    is_a_column = subject.kind in ("", "one", "stack", "step", "spot") and (
        subject.selects or subject.kind
    )
    if not clause.places or is_a_column:
        yield from _dearer(0.6 * bool(clause.places), regraded(clause, scene))
    if exists and not clause.places:
        yield from thickened(clause, scene)
    if clause.does("repeat") or (_copies(clause) and not is_a_column and not is_told):
        yield from repeated(clause, scene)
        if subject.sides and subject.sides[0] in AROUND:
            yield from mirrored(clause, scene)
        return
    height = stated_height(clause, scene)
    if height is None and clause.change is not None and scene.parts:
        height = latest_height(scene) + clause.change
    count = len(subject.ordinals) if len(subject.ordinals) > 1 else subject.number
    count = count or (told.number if told.kind == "stack" and told.plural else None)
    count = count or (2 if subject.plural and len(subject.sides) == 2 else None)
    names = (*thing.names, *(["middle"] if "middle" in subject.spots else []))
    if is_a_column and height is not None and not clause.series and clause.sizes.keys() <= {"y"}:
        thing = Noun(
            kind="stack",
            number=count,
            amount=height,
            names=names,
            colours=thing.colours,
            sides=subject.sides,
        )
        if height == 0:
            yield Outcome(0.3, replace(scene, gap=scene.gap + (count or 1)))
            return
        wish = replace(clause, sizes={})
        is_next = "next" in subject.spots or clause.places or not scene.parts
        is_known = exists and not subject.selects
        yield from _dearer(0 if is_next else 1.3 if is_known else 0.5, added(wish, thing, scene))
    elif is_told:
        number = told.number if told.kind not in _COUNTED else subject.number
        thing = replace(
            thing,
            names=names,
            number=number
            if subject.plural or (told.plural and told.kind not in _COUNTED)
            else thing.number,
        )
        if not clause.thing and subject.number and not subject.plural:
            thing = replace(thing, amount=subject.amount or subject.number)
        stretch = 1.0 if exists and not subject.selects else 0.3 * subject.selects
        if subject.sides and not clause.places and scene.parts:
            clause = replace(
                clause,
                places=(
                    replace(place_towards(subject.sides[0]), loose=subject.sides[0] in AROUND),
                ),
            )
        yield from _dearer(stretch, added(clause, thing, scene))


def _is_a_course(subject: Noun, clause: Clause) -> bool:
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


def _course(subject: Noun, thing: Noun, clause: Clause, scene: Scene) -> Iterator[Outcome]:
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
        yield from _listed(clause, replace(thing, plural=True), scene)
        return
    kind = thing.kind if thing.kind not in (*_COUNTED, "part") else "row"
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
        kind=kind,
        sides=(),
        spots=(),
        number=thing.number if clause.thing and clause.thing.kind not in _COUNTED else None,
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


def _over_picks(clause: Clause, scene: Scene) -> Iterator[Outcome]:
    """Yield a layer that covers only the named parts of the one below, or all of the outline."""
    if not scene.parts:
        return
    top = outermost(scene.cubes, UP)
    level = min(top)[Y] + 1
    outline = frozenset((x, level - 1, z) for x, _, z in scene.cubes)
    nouns = [one for noun in clause.picks for one in (replace(noun, also=()), *noun.also)]
    for cost, below in ((0.0, outline), (0.2, top)):
        plan = Scene(scene.support, (Part((below,)),), from_above=True)
        picks = [resolve(noun, plan)[:1] for noun in nouns]
        if all(picks):
            cubes = joined(found.cubes for (found,) in picks) or below
            layer = Part((frozenset((x, level, z) for x, _, z in cubes),), "layer")
            yield Outcome(cost, replace(scene.with_part(layer), heading=UP, unit="layer"))
