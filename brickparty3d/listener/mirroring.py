"""Completes a shape by its symmetry: in a mirror, or all round its middle."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from brickparty3d.bricks.cubes import GRID, bounds, extent
from brickparty3d.listener.phrases import Clause, Noun, Relation
from brickparty3d.listener.references import resolve
from brickparty3d.listener.scene import Outcome, Part, Scene
from brickparty3d.listener.tokens import Token
from brickparty3d.listener.vocabulary import Tag
from brickparty3d.listener.ways import (
    AROUND,
    BACK,
    FRONT,
    LEFT,
    RIGHT,
    UP,
    Group,
    Way,
    X,
    Z,
    axis_of,
    centre,
    is_symmetric,
    mirror_plane,
    opposite,
    outermost,
    reflected,
    sliced,
)

_ORDERS = ("add", "make", "repeat", "flip")
_SHARED = frozenset(("not", "do not", "without", "once", "shared", "except", "only once"))
_DOUBLED = frozenset(
    {
        "side by side",
        "touch",
        "touching",
        "against",
        "up against",
        "twice",
        "next to each other",
        "starting with",
    }
    | {"beginning again", "starting again", "again with", "double", "doubled"}
)


def _nouns(clause: Clause) -> list[Noun]:
    nouns = [
        clause.subject,
        clause.model,
        clause.likeness,
        *(place.target for place in clause.places),
    ]
    return [each for noun in nouns if noun for each in (noun, noun.of) if each]


def says_other_side(clause: Clause) -> bool:
    is_stated = set(clause.verbs) == {"be"} and not clause.thing
    ways = {w for place in clause.places if is_stated or not place.target for w in place.ways}
    is_on_both = any(opposite(way) in ways for way in ways)
    is_an_end = clause.subject and clause.subject.det and not clause.thing
    is_on_both |= clause.subject in (Noun("the", sides=(LEFT,)), Noun("the", sides=(RIGHT,)))
    is_on_both |= bool(is_an_end and clause.subject and {"side", "end"} & set(clause.subject.spots))
    return is_on_both or any(
        n.kind == "half"
        or "other" in n.spots
        or (n.det == "each" and {"side", "end"} & set(n.spots))
        for n in _nouns(clause)
    )


def _ways_named(clause: Clause) -> list[Way]:
    """Return the level directions that a clause names. That of the new side comes first."""
    nouns = _nouns(clause)
    is_the_new_side = clause.subject and not _copies_its_subject(clause)
    ways = list(clause.subject.sides) if clause.subject and is_the_new_side else []
    ways += [*(p.ways[0] for p in clause.places[::-1] if len(p.ways) == 1)]
    if clause.run:
        is_a_start = "from" in clause.said and clause.has("same")
        ways += [opposite(clause.run) if is_a_start else clause.run]
    ways += [s for noun in nouns for s in noun.sides if noun is not clause.subject]
    ways += [opposite(side) for side in (clause.subject.sides if clause.subject else ())]
    return [way for way in ways if way in AROUND]


def _copies_its_subject(clause: Clause) -> bool:
    """Return whether a clause is like "mirror the left half", and not "the right mirrors it"."""
    verb = next((t for t in clause.tokens if t.tag in (Tag.VERB, Tag.SIDE)), None)
    return bool(verb and verb.means(Tag.VERB, "mirror", "repeat", "flip"))


def may_mirror(clause: Clause) -> bool:
    """Return whether a clause with nothing of its own to build speaks of matching a side."""
    thing = clause.thing or Noun()
    is_told = thing.is_sized and not (thing.number == 1 and thing.kind in ("", "one"))
    is_told = is_told or thing.kind == "layer" or clause.does("cover", "fill")
    if is_told or clause.series or clause.sizes or clause.change or clause.does("remove"):
        return False
    is_alike = clause.does("repeat", "flip", "turn") or clause.has(
        "same", "again", "about", "another"
    )
    if any(each.kind != "shift" for each in clause.alignments):
        return False
    is_alike |= "reversed" in clause.stances or thing.det == "another"
    words = clause.said
    is_alike |= bool(clause.subject and clause.subject.is_pronoun and words & {"do", "both"})
    is_alike |= {"both", "like"} <= words
    subject = clause.subject or Noun()
    is_asked_for = clause.does("add", "make") and not clause.thing and not clause.places
    is_alike |= is_asked_for and ("other" in subject.spots or subject.sides in ((LEFT,), (RIGHT,)))
    is_alike |= clause.words == "both sides"
    return is_alike and (says_other_side(clause) or bool(_ways_named(clause) or thing.sides))


def mirrored(clause: Clause, scene: Scene) -> Iterator[Outcome]:
    """Yield the scene with its mirror image added, for each likely place of the mirror."""
    if not scene.parts:
        return
    named = {axis_of(way) for way in _ways_named(clause)}
    if named == {Z} and scene.size[Z] == 1 and "far" in clause.said:
        named = set()  # The "far side" of a line is only its other side.
    last = scene.parts[-1]
    if last.is_an_image and last.message == scene.message and Z not in named:
        yield Outcome(-0.3, scene)  # It has only been said twice.
        return
    for axis in sorted(named or {X, Z}):
        is_deep = scene.size[X] == 1 < scene.size[Z]
        stretch = 0 if named or axis == X else 0.2 if is_deep else 1.0
        best: dict[int, float] = {}
        for cost, twice in _mirrors(clause, scene, axis):
            best[twice] = min(cost, best.get(twice, cost))
        for twice, cost in best.items():
            if (after := _with_image(scene, axis, twice)) is not scene:
                yield Outcome(cost + stretch + _is_lopsided(scene, axis, twice), after)
    if is_symmetric(scene.cubes, X):
        is_an_order = clause.does(*_ORDERS) or len(_ways_named(clause)) > 0
        is_an_order |= scene.size[X] == 1 and not clause.does("be")
        is_an_order |= "mirror" in clause.words and not clause.does("be")
        # It may only be a remark that the shape is symmetrical.
        mood = scene.mood if is_an_order else scene.mood | {"mirror"}
        yield Outcome(1.1 if is_an_order else -0.1, replace(scene, mood=mood))


def evened(clause: Clause, scene: Scene, outcomes: list[Outcome]) -> Iterator[Outcome]:
    """Yield what was added to one side of a symmetrical shape on both, if it was for both."""
    nouns = [noun for noun in (*_nouns(clause), clause.thing) if noun]
    is_several = any(noun.det == "each" for noun in nouns) or "both" in clause.said
    is_several |= any(len(place.ways) > 1 for place in clause.places)
    if not (is_several and scene.parts and is_symmetric(scene.cubes, X)):
        return
    twice = mirror_plane(scene.cubes, X)
    for cost, after in sorted(outcomes, key=lambda each: each.cost)[:3]:
        if not after.cubes > scene.cubes or _is_lopsided(after, X, twice):
            continue
        part = after.parts[-1]
        if image := reflected(after.cubes, X, twice) - after.cubes:
            sides = (part.went, opposite(part.went)) if part.went in (LEFT, RIGHT) else ()
            sides = (part.went,) * 2 if part.went in (FRONT, BACK) else sides
            both = replace(part, groups=(part.cubes, image), sides=sides)
            yield Outcome(cost + 0.15, replace(after, parts=(*after.parts[:-1], both)))


def twinned(clause: Clause, scene: Scene, outcomes: list[Outcome]) -> Iterator[Outcome]:
    """Yield a first thing twice over, if it was told as "each wing" or for both sides."""
    ways = {way for place in clause.places for way in place.ways}
    is_each = clause.subject and clause.subject.det == "each" and clause.subject.names
    is_one = not (clause.thing and clause.thing.number == 2 and not is_each) and not clause.gap
    if (
        scene.parts
        or not is_one
        or not (is_each or (ways == {LEFT, RIGHT} and len(clause.places) > 1))
    ):
        yield from outcomes
        return
    for cost, after in outcomes:
        yield Outcome(cost + 0.3, after)
        if len(after.parts) == 1:
            (part,), twice = after.parts, 2 * bounds(after.cubes)[1][X] + 1
            pair = replace(part, groups=(part.cubes, reflected(part.cubes, X, twice)))
            yield Outcome(cost, replace(after, parts=(pair,)))


def completed(scene: Scene) -> Scene:
    """Return a scene with its other half, if it was said to be symmetrical and is not yet."""
    if "mirror" not in scene.mood or "mirrored" in scene.mood or not scene.parts:
        return scene
    if is_symmetric(scene.cubes, X) or scene.size[X] >= scene.declared.get(X, GRID):
        return scene
    said = Clause([Token(Tag.SPOT, word) for word in scene.mood])
    outcomes = [each for each in mirrored(said, scene) if each.scene.fits_the_mat]
    return min(outcomes, key=lambda o: o.cost + o.scene.oddness, default=Outcome(0, scene)).scene


def _with_image(scene: Scene, axis: int, twice: int) -> Scene:
    after = scene
    for part in scene.parts:
        image = [reflected(group, axis, twice) - scene.cubes for group in part.groups]
        if groups := tuple(group for group in image if group):
            way = opposite(part.way) if axis_of(part.way) == axis else part.way
            names = tuple(name for name in part.names if name not in ("left", "right", "middle"))
            copy = Part(groups, part.kind, names, part.colour, way=way, is_an_image=True)
            after = after.with_part(copy)
    if after is scene:
        return scene
    return replace(after, heading=None, mood=scene.mood | {"mirrored"})


def _is_lopsided(scene: Scene, axis: int, twice: int) -> bool:
    """Return whether each side of a mirror has cubes that the other lacks."""
    unmatched = scene.cubes - reflected(scene.cubes, axis, twice)
    return len({2 * cube[axis] > twice for cube in unmatched}) > 1


def says_all_round(clause: Clause) -> bool:
    """Return whether a copy goes on three or four sides, like the arms of a cross."""
    ways = {way for place in clause.places if place.ways != AROUND for way in place.ways}
    values = {token.value for token in clause.tokens}
    is_counted = "side" in values and bool(values & {"3", "4"})
    is_every = any(
        token.text in ("every", "all", "all round", "all around") for token in clause.tokens
    )
    return len(ways) > 2 or is_counted or (is_every and bool(values & {"side", "around"}))


def spun(clause: Clause, scene: Scene) -> Iterator[Outcome]:
    """Yield the scene with all its quarter turns about its middle part added."""
    hub = next((part for part in scene.parts if "middle" in part.names), scene.parts[0])
    low, high = bounds(hub.cubes)
    total, lean = low[X] + high[X] + low[Z] + high[Z], low[X] + high[X] - low[Z] - high[Z]
    after, cubes = scene, scene.cubes
    for _ in range(3):
        cubes = frozenset((total // 2 - z, y, x - lean // 2) for x, y, z in cubes)
        if new := cubes - after.cubes:
            after = after.with_part(Part((new,)))
    yield Outcome(0 if after is not scene else 0.5, after)


def _mirrors(clause: Clause, scene: Scene, axis: int) -> Iterator[tuple[float, int]]:
    """Yield each place of the mirror, as twice its coordinate, since it may lie between cubes."""
    words = {token.text for token in clause.tokens}
    is_doubled = bool(words & _DOUBLED) or bool(clause.likeness and clause.likeness.number == 2)
    is_doubled |= any(a.value == "2" and b.plural for a, b in pairwise(clause.tokens)) and (
        "middle" in clause.words
    )
    is_doubled |= any(said in clause.words for said in ("no middle", "no cent", "hold "))
    is_doubled |= any(place.relation is Relation.BESIDE for place in clause.places)
    is_doubled |= bool(clause.thing and clause.thing.number == scene.size[axis])
    is_doubled &= not words & _SHARED
    is_shared = any(token.value == "middle" for token in clause.tokens) or bool(words & _SHARED)
    is_shared &= not is_doubled
    for noun in _nouns(clause):
        is_a_side = noun.kind == "half" or noun.is_pronoun or bool(noun.sides)
        is_a_side |= not {"side", "end", "middle"}.isdisjoint(noun.spots)
        is_a_side |= any(p.target is noun and p.ways for p in clause.places)
        for found in [] if is_a_side or is_doubled else resolve(noun, scene, whole_first=True)[:2]:
            is_copied = noun is clause.subject or noun is clause.model or _is_copied(noun, clause)
            if not is_copied:
                yield found.cost + 0.1, mirror_plane(found.cubes, axis)
            elif (rest := scene.cubes - found.cubes) and is_symmetric(rest, axis):
                yield found.cost + 0.1, mirror_plane(rest, axis)
    if scene.hub and not is_doubled:
        yield -0.2, mirror_plane(scene.hub, axis)
    for part in scene.parts:
        if "middle" in part.names:
            is_a_line = extent(part.cubes)[axis] == 1 or is_symmetric(part.cubes, axis)
            yield -0.1 if is_a_line else 0.7, mirror_plane(part.cubes, axis)
    in_halves = "half" in scene.mood or "half" in words
    towards = next((way for way in _ways_named(clause) if axis_of(way) == axis), None)
    is_shared |= "middle" in scene.mood and "outward" not in scene.mood and not is_doubled
    is_a_side = not {"left", "right"}.isdisjoint(scene.parts[0].names)
    is_shared |= is_a_side and not in_halves and not is_doubled and not clause.gap
    stretch = 0.5 * (in_halves and not is_shared) + is_doubled + 0.5 * is_a_side
    for cost, twice in _hubs(scene, axis, stretch):
        lean = 2 * centre(scene.cubes, axis) - twice
        yield cost + 0.7 * bool(towards and lean * towards[axis] > 0), twice
    onward = scene.last_way(axis) or scene.run
    rightwards = (towards or onward)[axis] >= 0
    low, high = (corner[axis] for corner in bounds(scene.cubes))
    for edge, step in ((high, 1), (low, -1)):
        cost = 0.0 if (step > 0) == rightwards else 1.0
        end = sliced(scene.cubes, axis, [edge])
        is_a_peak = outermost(scene.cubes, UP) <= end
        is_a_peak |= scene.parts[-1].cubes == end and scene.parts[0].kind == "series"
        shared = 1.3 if is_doubled else 0.2 if is_shared else 0.5 if is_a_peak else 0.8
        yield cost + shared, 2 * edge
        apart = 0 if is_doubled or clause.gap else 1.0 if is_shared else 0.2 if in_halves else 0.6
        yield cost + apart, 2 * edge + step * (1 + (clause.gap or scene.gap))
        if stated := clause.sizes.get("x") or scene.declared.get(axis):
            yield cost + 0.2, 2 * (low if step > 0 else high) + step * (stated - 1)


def _is_copied(noun: Noun, clause: Clause) -> bool:
    """Return whether a noun is that of "the reflection of the mountain"."""
    return any(p.target is noun and p.relation is Relation.FROM for p in clause.places)


def _hubs(scene: Scene, axis: int, stretch: float) -> Iterator[tuple[float, int]]:
    """Yield the middle of the first few parts, if they are symmetrical and the rest is not."""
    hub: Group = frozenset()
    cost = 0.25 + stretch
    for part in scene.parts[:-1]:
        hub |= part.cubes
        if is_symmetric(hub, axis):
            twice = mirror_plane(hub, axis)
            is_a_base = bounds(hub)[0][axis] == bounds(scene.cubes)[0][axis] and (
                twice == mirror_plane(scene.cubes, axis)
            )
            yield 0.05 if is_a_base and extent(hub)[axis] > 2 else cost, twice
            cost += 0.1
    if len(scene.parts) > 1:
        yield 1.0, mirror_plane(scene.parts[-1].cubes, axis)
        if scene.focus:
            yield 0.8, mirror_plane(scene.focus, axis)
