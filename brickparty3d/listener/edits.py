"""Decides which kinds of edit a clause may be, and yields the result of each."""

from collections.abc import Iterator
from dataclasses import replace

from brickparty3d.bricks.cubes import extent
from brickparty3d.listener.adding import added
from brickparty3d.listener.carving import carved, filled
from brickparty3d.listener.courses import (
    COUNTED,
    dearer,
)
from brickparty3d.listener.heights import (
    at_cells,
    latest_height,
    regraded,
    stated_height,
)
from brickparty3d.listener.merging import merged_things
from brickparty3d.listener.phrases import LETTERS, Clause, Noun, Place, Relation
from brickparty3d.listener.reshaping import repeated, shifted_part, thickened, turned_part
from brickparty3d.listener.scene import Outcome, Scene
from brickparty3d.listener.selection import selections
from brickparty3d.listener.subjects import PUTTING, is_a_repeat, told_of, with_subject_settled
from brickparty3d.listener.ways import (
    AROUND,
    Y,
    columns,
    joined,
)


def edits(clause: Clause, scene: Scene) -> Iterator[Outcome]:
    """Yield every likely result of a clause. There are none if it makes no sense."""
    head = clause.thing or clause.subject
    is_a_hole = head and (
        head.kind == "notch" or (head.kind == "gap" and (head.sizes or clause.sizes))
    )
    is_told = clause.thing and clause.thing.amount
    if clause.cells:
        yield from at_cells(clause, scene)
    elif clause.until is not None and clause.does("remove", "take"):
        cut = replace(clause, thing=None, sizes={"y": clause.until}, verbs=("make",))
        yield from regraded(cut, scene)
    elif _removes(clause, scene) or (is_a_hole and not clause.does("fill")):
        yield from carved(clause, scene)
    elif not scene.parts and clause.does("mirror", "repeat"):
        yield from _built(clause, scene)
    elif clause.does("mirror"):
        return  # The words that can be followed as a mirror never get this far.
    elif clause.does("turn", "flip") and not is_told:
        yield from turned_part(clause, scene)
    elif clause.does("move"):
        yield from shifted_part(clause, scene)
    elif not scene.parts and _encircles(clause) and head and head.number == 8:
        yield from added(
            Clause(clause.tokens), replace(head, kind="ring", amount=8, number=None), scene
        )
    elif (scene.parts and _encircles(clause)) or (
        clause.does("fill")
        and not (head and (head.brick or head.is_sized or clause.sizes or clause.dims))
    ):
        yield from filled(clause, scene)
    else:
        yield from (_sparing(clause, scene, each) for each in _built(clause, scene))


def _is_named_again(clause: Clause, scene: Scene) -> bool:
    """Return whether a thing has no size, and the name of a part that is there."""
    thing = clause.thing
    if not thing or thing.is_sized or thing.kind or clause.sizes or clause.dims or clause.series:
        return False
    return any(set(thing.names) & set(part.names) for part in scene.parts)


def _sparing(clause: Clause, before: Scene, outcome: Outcome) -> Outcome:
    """Leave out of something new what was excepted, as in "a square with no corners"."""
    cost, scene = outcome
    new = scene.cubes - before.cubes
    for noun in () if clause.has("free") else clause.spared:
        for one in (replace(noun, also=()), *noun.also):
            picks = selections(one, new, scene) if new and one.selects else []
            if picks and joined(picks[0].groups) != new:
                scene = scene.without(joined(picks[0].groups))
    return Outcome(cost, scene)


def _removes(clause: Clause, scene: Scene) -> bool:
    if clause.does("take") and not clause.does("remove"):
        is_from = any(place.relation is Relation.FROM for place in clause.places)
        return is_from or (bool(scene.parts) and clause.has("out", "away", "down"))
    return clause.does("remove") and not clause.has("not")


def _encircles(clause: Clause) -> bool:
    """Return whether cubes go all round something, at its corners too."""
    head = clause.thing or clause.subject or Noun()
    is_whole = (
        head.number == 8
        or "diagonal" in clause.stances
        or clause.does("fill")
        or head.kind == "ring"
    )
    return is_whole and any(place.relation is Relation.AROUND for place in clause.places)


def _built(clause: Clause, scene: Scene) -> Iterator[Outcome]:
    subject, thing = clause.subject, clause.thing
    if clause.does("fill", "cover") and subject and thing:
        place = Place(Relation.ON if clause.does("cover") else Relation.AT, subject)
        clause, subject = replace(clause, subject=None, places=(place, *clause.places)), None
    clause = with_subject_settled(clause, scene)
    subject = clause.subject
    named = subject if subject and not subject.is_pronoun else None
    if (thing and thing.brick and thing.brick != "dot") or (named and named.brick):
        return
    if clause.until is not None and scene.parts and clause.does(*PUTTING, "make", "run"):
        # This is "build it up until it is six high".
        wish = replace(clause, subject=subject or Noun("it"), thing=None, sizes={"y": clause.until})
        yield from dearer(-0.3, regraded(replace(wish, marks=wish.marks | {"total"}), scene))
    if named:
        yield from told_of(named, clause, scene)
    elif clause.series:
        yield from added(clause, replace(thing or Noun(), number=None), scene)
    elif thing and (thing.is_sized or clause.sizes or clause.dims or not is_a_repeat(clause)):
        yield from _things(clause, thing, scene)
    elif is_a_repeat(clause) and not (clause.times and "y" in clause.sizes):
        yield from repeated(clause, scene)
    else:
        yield from _headless(clause, scene)


def _things(clause: Clause, thing: Noun, scene: Scene) -> Iterator[Outcome]:
    if thing.of and (count := thing.number or thing.amount) and thing.of.det in ("these", "them"):
        # In "three of those", the one that is there already may be counted or not.
        copies = replace(clause, subject=None, thing=None, model=replace(thing.of, plural=False))
        yield from dearer(0.5 * thing.more, repeated(replace(copies, times=-count), scene))
        yield from dearer(0.5 * (not thing.more), repeated(replace(copies, times=count), scene))
    if thing == Noun(number=1) and clause.places and not clause.sizes:
        last = scene.parts[-1] if scene.parts else None
        if last and last.kind == "stack" and last.message == scene.message and last.went in AROUND:
            # After "two piles of three", "one" is one such pile.
            pile = Noun(kind="stack", amount=extent(last.cubes)[Y])
            yield from dearer(
                -0.1 if len(columns(last.cubes)) > 1 else 0.5, added(clause, pile, scene)
            )
        yield from dearer(0.5, repeated(clause, scene))
    if thing.brick:
        thing = replace(thing, brick=None, kind="cube", adjectives=("single",))
    if clause.likeness and not scene.parts and thing.kind in COUNTED and thing.number:
        form = replace(clause.likeness, number=None)
        if form.kind in (*LETTERS, "square", "row", "stack", "rectangle", "wall", "slab"):
            yield from dearer(-0.2, added(clause, merged_things(thing, form), scene))
    is_sized = thing.is_sized or clause.sizes or clause.dims
    if clause.times and thing.kind in ("", "stack") and (height := stated_height(clause, scene)):
        thing = replace(thing, kind="stack", number=abs(clause.times), amount=height)
    if (
        clause.change is not None
        and not is_sized
        and scene.parts
        and thing.kind in ("stack", "one", "")
    ):
        is_upon = any(p.relation in (Relation.ON, Relation.AT) for p in clause.places)
        if is_upon and clause.change > 0:
            yield from added(clause, replace(thing, kind="stack", amount=clause.change), scene)
        is_by_each = any(p.target and p.target.det == "each" for p in clause.places)
        height = None if is_by_each else latest_height(scene) + clause.change
        thing = replace(thing, kind="stack", amount=height)
    elif not is_sized and scene.parts and (thing.kind != "cube" or thing.more):
        is_like = (
            thing.det == "another"
            or thing.more
            or "same" in thing.adjectives
            or thing.kind in ("one", "layer")
        )
        is_like |= clause.change is not None or _is_named_again(clause, scene)
        is_like &= "single" not in thing.adjectives
        is_like |= thing.kind in LETTERS and thing.kind == scene.parts[-1].kind
        if is_like and (thing.kind != "cube" or not thing.is_sized):
            is_a_cap = thing.kind == "one" and thing.colours and "top" in clause.said
            is_a_cap = is_a_cap and scene.parts[-1].kind not in LETTERS
            yield from dearer(
                0.4 if thing.kind == "cube" or is_a_cap else 0, repeated(clause, scene)
            )
    if (
        thing.kind == "stack"
        and thing.plural
        and not (thing.amount or "y" in scene.usual or (scene.parts and clause.places))
        and "y" not in thing.sizes | clause.sizes
    ):
        return
    if thing.det == "another" and thing.kind == "" and not is_sized and not thing.colours:
        return
    if "same" in thing.adjectives and thing.number and thing.kind in ("one", ""):
        yield from dearer(-0.1, repeated(clause, scene))
        return
    if (
        thing.more
        and thing.number
        and thing.kind in ("", "one")
        and scene.parts
        and not thing.colours
    ):
        yield from dearer(0.6, repeated(clause, scene))
    yield from added(clause, thing, scene)
    if clause.subject and clause.does("make"):
        yield from dearer(-0.2, regraded(clause, scene))


def _headless(clause: Clause, scene: Scene) -> Iterator[Outcome]:
    """Yield what a clause with no noun may do, such as "four high" or "one further left"."""
    if any(each.kind == "shift" and each.ways for each in clause.alignments):
        yield from shifted_part(clause, scene)
    elif clause.places and not clause.subject and not clause.sizes and clause.has("and"):
        yield from dearer(0.4, repeated(clause, scene))
    if clause.dims or clause.sizes.keys() - {"thick"} or (clause.sizes and scene.parts):
        is_an_order = clause.does(*PUTTING, "run") or clause.places or clause.has("then", "and")
        is_next = scene.parts and scene.parts[-1].kind in ("stack", "series") and not clause.subject
        is_next = is_next or not (scene.parts or clause.verbs)
        cost = 0.1 if is_an_order and not clause.subject else 0.4 if is_next else 0.9
        kind = "stack" if clause.sizes.keys() == {"y"} and not clause.has("up") else ""
        yield from dearer(cost, added(clause, Noun(kind=kind, number=clause.times), scene))
        yield from thickened(clause, scene)
    if scene.parts and clause.change is not None and not clause.subject and not clause.has("fix"):
        height = latest_height(scene) + clause.change
        yield from dearer(0.2, added(clause, Noun(kind="stack", amount=height), scene))
    if scene.parts and ("y" in clause.sizes or clause.change is not None) and not clause.places:
        yield from dearer(
            0.1 if clause.subject or clause.does("make") else 0.6, regraded(clause, scene)
        )
