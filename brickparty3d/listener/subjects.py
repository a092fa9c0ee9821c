"""Works out what is meant by a clause about something, as "the mast is seven high"."""

from collections.abc import Iterator
from dataclasses import replace

from brickparty3d.listener.adding import added
from brickparty3d.listener.anchors import place_towards
from brickparty3d.listener.boxes import is_stacking
from brickparty3d.listener.courses import (
    COUNTED,
    course_built,
    dearer,
    names_a_course,
)
from brickparty3d.listener.gathering import is_a_course
from brickparty3d.listener.heights import (
    regraded,
)
from brickparty3d.listener.merging import merged_things
from brickparty3d.listener.phrases import Alignment, Clause, Noun, Place, Relation
from brickparty3d.listener.references import resolve
from brickparty3d.listener.reshaping import repeated, thickened
from brickparty3d.listener.restating import names_the_middle
from brickparty3d.listener.scene import Outcome, Scene
from brickparty3d.listener.vocabulary import Tag
from brickparty3d.listener.ways import (
    AROUND,
    BACK,
    FRONT,
    LEFT,
    RIGHT,
    UP,
    WAYS,
)

_GIVING = (
    "has",
    "have",
    "gets",
    "get",
    "got",
    "give",
    "needs",
    "carries",
    "with",
    "ends with",
    "finishes with",
)
PUTTING = ("add", "stand", "lay", "stack")


def is_a_repeat(clause: Clause) -> bool:
    return clause.does("repeat") or clause.has("same", "again") or clause.times is not None


def with_subject_settled(clause: Clause, scene: Scene) -> Clause:
    """Make a place of a subject that tells where, and a subject of a place that is a layer."""
    subject = clause.subject
    if (
        subject is None
        and clause.thing
        and clause.words.startswith(("each ha", "each get", "both ha"))
    ):
        return replace(clause, subject=Noun("each", of=Noun("them")))
    if subject is None or subject.is_pronoun:
        if clause.does("join") and not any(p.relation is Relation.BETWEEN for p in clause.places):
            return replace(clause, places=(Place(Relation.BETWEEN, subject), *clause.places))
        for place in clause.places:
            target, rest = place.target, tuple(p for p in clause.places if p is not place)
            is_next = target and is_a_course(target) and UP not in target.sides
            if (
                target
                and is_next
                and not resolve(replace(target, spots=()), scene)[: bool(target.ordinals)]
            ):
                return replace(clause, subject=target, places=rest)
        return clause
    where = next((p for p in clause.places if (p.loose and not p.target) or _is_a_spot(p)), None)
    if (
        where
        and subject.kind in ("one", "stack")
        and not subject.selects
        and clause.does("be", "make")
        and scene.parts
    ):
        # "The one on the right" is the right one.
        picked = where.target or Noun(sides=where.ways)
        subject = replace(subject, sides=picked.sides, spots=picked.spots)
        return replace(clause, subject=subject, places=())
    if clause.does("join") and (clause.thing or clause.sizes):
        return replace(
            clause, subject=None, places=(Place(Relation.BETWEEN, subject), *clause.places)
        )
    if subject.of and subject.of.is_pronoun and not subject.selects:
        return replace(clause, subject=replace(subject, of=None))
    is_an_order = clause.thing and clause.does(*PUTTING, "run") and not clause.does("be")
    if is_an_order and subject.det == "each" and "end" in subject.spots and not clause.places:
        return replace(clause, subject=None, places=(Place(Relation.AT, subject),))
    is_an_order = is_an_order and "s with" not in clause.words
    is_free = not (subject.brick or names_a_course(subject, clause) or "next" in subject.spots)
    if (
        is_an_order
        and is_free
        and (
            (subject.kind in ("stack", "row") and not subject.selects and bool(scene.parts))
            or any(found.cost < 0.5 for found in resolve(subject, scene))
        )
    ):
        # In "finish the tower with a cube" and "continue the row with two", the subject is where.
        is_onward = clause.does("run") and subject.kind != "stack"
        place = Place(Relation.AFTER if is_onward else Relation.ON, subject)
        return replace(clause, subject=None, places=clause.places or (place,))
    return clause


def told_of(subject: Noun, clause: Clause, scene: Scene) -> Iterator[Outcome]:
    """Yield what is done by "the mast is seven high", "row 2: six" or "the last two are fives"."""
    subject, clause = _with_height_apart(subject, clause)
    is_another = _is_another_stack(clause)
    if clause.thing and (is_another or _is_an_extra(clause)):
        clause = replace(clause, thing=replace(clause.thing, more=not is_another))
    if is_another and subject.spots == ("middle",):
        subject = replace(subject, kind="")
    told = clause.thing or Noun()
    is_told = _is_told(subject, clause)
    is_a_copy = is_a_repeat(clause) and not (is_told or subject.selects or clause.does("repeat"))
    if is_a_copy and clause.places and scene.parts:
        yield from repeated(replace(clause, subject=None), scene)
    elif names_a_course(subject, clause) and (is_told or is_a_repeat(clause) or clause.change):
        yield from course_built(subject, _as_a_thing(subject, told), clause, scene)
        if scene.parts and not clause.series and clause.sizes.keys() == {"y"}:
            yield from dearer(0.2, regraded(clause, scene))
    else:
        yield from _told_of_a_part(subject, clause, scene, is_another)


def _with_height_apart(subject: Noun, clause: Clause) -> tuple[Noun, Clause]:
    """Take the number of "outermost 4" or "the next 2 is the middle" as a height."""
    if not subject.number or not subject.selects or subject.kind or subject.plural:
        return subject, clause
    height = Noun(number=subject.number)
    if "next" in subject.spots and names_the_middle(clause):
        subject = Noun("the", spots=("next", "middle"))
    elif clause.thing or clause.sizes or clause.series or clause.places or clause.verbs:
        return subject, clause
    subject = replace(subject, number=None)
    return subject, replace(clause, subject=subject, thing=height)


def _is_another_stack(clause: Clause) -> bool:
    """Return whether a clause is like "then a one, which is the middle"."""
    told = clause.thing or Noun()
    order = [token.value if token.tag is Tag.SPOT else token.tag for token in clause.tokens]
    is_named_after = "middle" in order and Tag.NUMBER in order[: order.index("middle")]
    return told.kind == "stack" and (told.more or told.det == "another" or is_named_after)


def _is_an_extra(clause: Clause) -> bool:
    """Return whether a clause is like "the middle one gets another two"."""
    told = clause.thing or Noun()
    return told.det == "another" and not told.kind and _is_given_to(clause)


def _is_told(subject: Noun, clause: Clause) -> bool:
    is_sized = subject.is_sized and not subject.selects
    return bool(clause.thing or clause.sizes or clause.dims or clause.series or is_sized)


def _as_a_thing(subject: Noun, told: Noun) -> Noun:
    return merged_things(replace(subject, det="a", number=None, ordinals=(), of=None), told)


def _told_of_a_part(
    subject: Noun, clause: Clause, scene: Scene, is_another: bool
) -> Iterator[Outcome]:
    """Yield the subject as something that is added to, that is changed, or that is new."""
    told = clause.thing or Noun()
    exists = any(found.cost < 1 for found in resolve(subject, scene))
    is_lying = {"line", "lying"} & {*clause.stances, *told.stances} and told.kind != "stack"
    is_a_column = subject.kind in ("", "one", "stack", "step", "spot") or bool(scene.usual)
    is_a_column &= bool(subject.selects or subject.kind) and not is_lying
    is_a_gift = _is_given_to(clause) and bool(told.more or (told.names and not told.kind))
    is_a_gift |= any(token.text in ("gets", "get") for token in clause.tokens)
    if exists and (clause.thing or clause.series) and _is_given_to(clause):
        cost = 0 if clause.places or clause.run or is_a_gift or clause.alignments else 0.7
        yield from dearer(cost, added(_set_by(subject, clause), told, scene))
    is_between = any(place.relation is Relation.BETWEEN for place in clause.places)
    is_announced = bool(scene.usual.keys() - {"y"}) and not clause.does("make")
    if (not clause.places or is_a_column or is_between) and not is_announced:
        is_aimed = clause.run is not None and clause.has("towards")
        cost = 0.6 * bool(clause.places or is_another) + 0.8 * (is_aimed or is_a_gift)
        yield from dearer(cost, regraded(clause, scene))
    if exists and not clause.places:
        yield from thickened(clause, scene)
    is_told = _is_told(subject, clause)
    if clause.does("repeat") or (is_a_repeat(clause) and not is_a_column and not is_told):
        yield from repeated(clause, scene)
        return
    if is_told or any(each.kind == "out" and each.cells for each in clause.alignments):
        cost = 1.0 if exists and not subject.selects else 0.3 * subject.selects
        yield from dearer(cost, _new_part(subject, clause, scene))


def _names(subject: Noun, thing: Noun) -> tuple[str, ...]:
    sides = (name for name in ("left", "right") if WAYS[name] in subject.sides)
    return (*thing.names, *{"middle"}.intersection(subject.spots), *sides)


def _new_part(subject: Noun, clause: Clause, scene: Scene) -> Iterator[Outcome]:
    told = clause.thing or Noun()
    thing = _as_a_thing(subject, told)
    thing = replace(thing, names=_names(subject, thing))
    if subject.plural or (told.plural and told.kind not in COUNTED):
        thing = replace(thing, number=subject.number if told.kind in COUNTED else told.number)
    if subject.plural and clause.gap and not (thing.number or clause.thing):
        thing = replace(thing, number=2, plural=True)
    if not clause.thing and subject.number and not subject.plural:
        kind = thing.kind or ("stack" if is_stacking(scene) else "")
        thing = replace(thing, kind=kind, amount=subject.amount or subject.number)
    if subject.sides and not clause.places and scene.parts:
        side = subject.sides[0]
        clause = replace(clause, places=(replace(place_towards(side), loose=side in AROUND),))
    if clause.run in (FRONT, BACK) and subject.sides in ((LEFT,), (RIGHT,)):
        clause = replace(clause, alignments=(*clause.alignments, Alignment("flush", subject.sides)))
    return added(clause, replace(thing, number=None) if clause.series else thing, scene)


def _is_given_to(clause: Clause) -> bool:
    """Return whether a thing is added to the subject, as in "each tower gets a flag"."""
    return clause.has("colon") or any(token.text in _GIVING for token in clause.tokens)


def _set_by(subject: Noun, clause: Clause) -> Clause:
    """Return a clause whose places go by its subject, wherever they name nothing else."""

    def owned(noun: Noun | None) -> Noun:
        if noun is None or noun.is_pronoun:
            return subject
        return replace(noun, of=owned(noun.of)) if noun.of else noun

    sides = [place for place in clause.places if place.ways and not place.target]
    told_twice = [place for place in sides if place.ways == AROUND and len(sides) > 1]
    places = tuple(replace(p, target=owned(p.target)) for p in clause.places if p not in told_twice)
    is_level = clause.run or any(each.kind == "out" for each in clause.alignments)
    unsaid = Place(Relation.FROM if is_level else Relation.ON, subject)
    if any(token.text.endswith(" with") for token in clause.tokens):
        unsaid = Place(Relation.AFTER)
    return replace(clause, subject=None, places=places or (unsaid,))


def _is_a_spot(place: Place) -> bool:
    target = place.target
    is_bare = target is not None and target.selects and not (target.of or target.kind)
    return is_bare and place.relation in (Relation.AT, Relation.ON)
