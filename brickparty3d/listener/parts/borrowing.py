"""Fills in what a new part leaves unsaid, from the parts that were told before it or after."""

from dataclasses import replace
from itertools import pairwise

from brickparty3d.listener.parts.belonging import is_one_place
from brickparty3d.listener.parts.telling import IT, POSES, WAY_NAMES, Clue, Telling
from brickparty3d.listener.phrases import Noun


def completed(told: Telling, last: Telling | None, is_fresh: bool, is_earlier: bool) -> Telling:
    """Complete a telling by the part last spoken of, which `is_earlier` than the last one built."""
    told = _with_its_reach(told)
    if last and last.is_sized:
        told = _as_another(told, last)
        told.marks -= {"future"}
    if told.subject and not told.removes:
        told = _with_its_subject(told, told.subject)
    if last and is_earlier and told.opener == "with" and last.names:
        owner = Noun("each" if last.count > 1 else "the", names=last.names[:1])
        told = told.about(owner) if told.clues else replace(told, clues=(Clue("has", owner),))
    if last and not is_fresh and told.opener in ("comma", "and") and not last.removes:
        told = _like_its_sibling(told, last)
    if last and _speaks_of_it(told) and _speaks_of_it(last):
        told.mark("it again")
    return told


def _speaks_of_it(told: Telling) -> bool:
    return any(IT in (target, target.of) for target in told.targets)


def _with_its_reach(told: Telling) -> Telling:
    """Take "the arm sticks out two" as the arm's length, if it has no other size."""
    out = next((clue for clue in told.clues if clue.says == "out" and clue.count), None)
    if not out or told.is_sized:
        return told
    side = Clue("to", Noun("the", sides=out.ways, of=out.target)) if out.ways else Clue("beside")
    clues = tuple(side if clue is out else clue for clue in told.clues)
    return replace(told, amount=out.count, kind="row", clues=clues)


def _as_another(told: Telling, last: Telling) -> Telling:
    """Take "build two" as two of the last part, and give its sizes to "another, going left"."""
    is_a_count = told.body in (Noun(number=2), Noun(number=3)) and told.has("make", "add")
    if is_a_count and not (told.is_placed or told.subject):
        marks = told.marks | {"same", "of them"}
        return replace(told, count=told.amount, amount=0, kind="", marks=marks)
    is_alike = told.has("another") and not (told.kind or told.amount)
    if is_alike and set(told.names) <= set(last.names) and (told.is_sized or told.runs):
        model = Telling(told.opener, kind=last.kind, amount=last.amount, sizes=last.sizes)
        return model.joined(told)
    return told


def _with_its_subject(told: Telling, subject: Noun) -> Telling:
    is_several = subject.det == "each" or (subject.plural and not (told.body and told.body.det))
    return replace(
        told,
        names=(*subject.names, *subject.colours, *labels_of(subject), *told.names),
        kind=told.kind or subject.kind,
        count=told.count or (subject.number or 0) * subject.plural,
        marks=told.marks | {"plural"} if is_several else told.marks,
    )


def labels_of(noun: Noun) -> tuple[str, ...]:
    """Return the names that tell a part from others of its kind, such as "corner tower"."""
    places = (*noun.spots, *(WAY_NAMES[way] for way in noun.sides))
    return tuple(f"{place} {name}" for place in places for name in noun.names[-1:])


def _like_its_sibling(told: Telling, last: Telling) -> Telling:
    """Give "three in the middle" the form and the wider place of the part before it in a list."""
    is_bare = told.kind in ("", "cube", "one") and not told.names
    is_alike = (
        is_bare or (told.kind == last.kind and told.kind not in ("", "cube")) or not told.subject
    )
    told.mark("sibling", *["alike"] * is_alike)
    if is_bare and told.body in (Noun(number=told.amount), None):
        told.kind = last.kind or told.kind
        told.marks |= last.marks & POSES
    told.names += last.names * (told.kind == "one" and not told.names)
    unit = next((target.kind for target in last.targets if target.ordinals), "")
    told.clues = tuple(_counted_in(unit, clue) for clue in told.clues)
    if is_bare and told.runs and last.runs and not told.clues:
        told.clues = last.clues
    is_a_pick = len(told.clues) == 1 and told.says("on", "at", "in", "from", "to")
    if is_a_pick and not told.subject and _picks(told.clues[0]) and last.clues:
        shared = [clue for clue in last.clues[:-1] if not (clue.target and clue.target.is_pronoun)]
        if _picks(last.clues[-1]):
            told.clues = (*shared, replace(told.clues[0], is_listed=False))
    return told


def _picks(clue: Clue) -> bool:
    return bool(clue.target and clue.target.selects)


def _counted_in(unit: str, clue: Clue) -> Clue:
    """Make "the fourth" a level, after "the second level"."""
    if clue.target and clue.target.ordinals and not clue.target.kind:
        return replace(clue, target=replace(clue.target, kind=unit))
    return clue


def one_of_several(told: Telling, tellings: list[Telling], is_known: bool) -> Telling:
    """Give "the left one" what was said of them all, and mark that as only their pattern."""
    at = len(tellings) - 1
    while at and tellings[at].has("one of several"):
        at -= 1
    several, subject = tellings[at], told.subject
    if subject and subject.selects and not subject.of:
        is_one = several.count > 1 and (is_known or subject.kind == "one" or not subject.names)
        is_one &= not (several.is_sized and told.body)
    else:
        # This is "on legs two tall: one under the left end, and two legs under the right".
        is_one = several.has("plural") and not any(target.selects for target in several.targets)
        is_one &= [*several.sizes] == ["y"] and not several.count and is_one_place(told)
        is_one &= set(told.names) <= set(several.names)
    if not is_one or several.clashes_with(told):
        return told
    tellings[at] = replace(several, marks=several.marks | {"pattern"})
    marks = several.marks & POSES | {"one of several"}
    return replace(several, opener=told.opener, subject=None, count=0, marks=marks).joined(told)


def with_its_heading(told: Telling) -> Telling:
    """Take "to the right" as the way that a part runs, if it is known where it runs from."""
    sides = [c for c in told.clues if c.says == "to" and c.target and not c.is_listed]
    bare = [c for c in sides if c.target and c.target == Noun("the", sides=c.target.sides[:1])]
    if len(bare) != 1 or not told.says("from") or not bare[0].target:
        return told
    clues = tuple(clue for clue in told.clues if clue is not bare[0])
    return replace(told, clues=clues, runs=told.runs + bare[0].target.sides)


def by_their_colours(tellings: list[Telling]) -> list[Telling]:
    """Count the cubes of "a tower: red, blue, red". What came before any colour was only talk."""
    first = next((at for at, told in enumerate(tellings) if told.colours and told.is_sized), 0)
    if first and any(not target.selects for target in tellings[first].targets):
        first = 0  # It is put by something, which must then have been built.
    for at, told in enumerate(tellings):
        if len(told.colours) > 1 and (not told.is_sized or told.has("by colours")):
            marks = told.marks | {"by colours"}
            named = [each.kind for each in tellings[:at][-1:] if each.kind and not each.is_sized]
            kind = told.kind or next(iter(named), "cube")
            tellings[at] = replace(told, amount=len(told.colours), kind=kind, marks=marks)
        elif at < first and not (told.colours or told.is_an_order):
            tellings[at] = replace(told, marks=told.marks | {"pattern"})
    return tellings


def with_room(tellings: list[Telling]) -> list[Telling]:
    """Set two things as far apart as what is later said to go between them is long."""
    sized = [at for at, told in enumerate(tellings) if told.is_sized or told.has("same")]
    for rank, (at, then) in enumerate(pairwise(sized)):
        if rank and tellings[at].opener == "with" and tellings[at].count < 2:
            at, rank = sized[rank - 1], rank - 1
        pair, told = tellings[at], tellings[then]
        length = (
            told.sizes.get("long")
            or told.sizes.get("x")
            or len(told.series)
            or max(told.dims[:1], default=0)
        )
        length = length or (1 if told.kind == "stack" else told.amount) * (told.count or 1)
        is_second = rank == 1 and not pair.says("over", "top")
        is_a_pair = pair.count > 1 or pair.has("plural") or is_second
        is_free = pair.gap is None or pair.has("roomy")
        is_spread = any(target.det == "each" or target.plural for target in pair.targets)
        is_a_pair |= is_spread
        is_free &= not rank or not any(
            target.det == "each" or target.plural for target in pair.targets
        )
        if told.says("between") and length and is_a_pair and is_free:
            tellings[at] = replace(
                pair, gap=length, marks=pair.marks | {"roomy", *["plural"] * is_spread}
            )
    return tellings
