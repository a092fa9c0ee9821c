"""Rewrites an earlier clause by what is said later: "I meant three", "flat", "on the left"."""

from collections.abc import Iterator
from dataclasses import replace

from brickparty3d.listener.clauses import clauses_of
from brickparty3d.listener.merging import merged_things
from brickparty3d.listener.phrases import Clause, Noun, Place, Relation
from brickparty3d.listener.tokens import Token
from brickparty3d.listener.vocabulary import Tag

_SWAPPABLE = (Tag.NUMBER, Tag.SIDE, Tag.ORDINAL, Tag.COLOUR, Tag.BRICK, Tag.WAY, Tag.SPOT)
_PADDING = (Tag.FIX, Tag.BREAK, Tag.DET, Tag.PRONOUN, Tag.NAME)
_POSES = ("upright", "end", "side", "flat", "lying", "line", "facing", "edge")


def respoken(old: Clause, fix: Clause) -> Iterator[tuple[float, Clause]]:
    """Yield an earlier clause with a word or two swapped, as a short correction asks."""
    wrong, right = _contrast(fix.tokens)
    words = [token for token in right if not _is_padding(token)]
    swapped = [token for token in words if token.tag in _SWAPPABLE]
    kinds = {token.tag for token in swapped} - {Tag.SPOT}
    if len(kinds) != 1 or len(words) > len(swapped) + 2:
        return
    (kind,) = kinds
    swapped = [token for token in swapped if token.tag is kind]
    unit = next((t for t in words if t.tag in (Tag.DIMENSION, Tag.ADJECTIVE)), None)
    denied = [token.value for token in wrong if token.tag is kind]
    spots = [at for at, token in enumerate(old.tokens) if token.tag is kind]
    if denied:
        spots = [at for at in spots if old.tokens[at].value in denied]
    elif unit and kind is Tag.NUMBER:
        spots = [at for at in spots if _measures(old.tokens[at + 1 : at + 3], unit)]
    for rank, last in enumerate(range(len(spots), len(swapped) - 1, -1)):
        tokens = list(old.tokens)
        for at, token in zip(spots[last - len(swapped) : last], swapped, strict=True):
            tokens[at] = token
        if rank < 2 and len(clauses := clauses_of(tokens)) == 1:
            yield 0.7 * rank + 1.0 * (tokens == old.tokens), clauses[0]


def _is_padding(token: Token) -> bool:
    is_quiet = token.tag is Tag.VERB and token.value in ("be", "make")
    return token.tag in _PADDING or is_quiet or token.value in ("cube", "one", "to", "of", "side")


def _measures(after: list[Token], unit: Token) -> bool:
    same = {"tall": "y"}
    return any(same.get(t.value, t.value) == same.get(unit.value, unit.value) for t in after)


def _contrast(tokens: list[Token]) -> tuple[list[Token], list[Token]]:
    """Split "three, not four" or "not right, left" into what was wrong and what is right."""
    start = next((at for at, t in enumerate(tokens) if t.means(Tag.MARK, "not")), None)
    if start is None:
        return [], tokens
    end = next((at for at in range(start, len(tokens)) if tokens[at].tag is Tag.BREAK), len(tokens))
    return tokens[start:end], tokens[:start] + tokens[end:]


def is_about(old: Clause, new: Clause) -> bool:
    """Return whether a clause's subject is the thing that an earlier clause brought in."""
    subject = new.subject
    if subject is None or subject.is_pronoun:
        return True
    for head in (old.thing, old.subject):
        if head and not subject.selects:
            same_kind = subject.kind == head.kind and subject.kind not in ("", "cube", "one")
            same_colour = bool(subject.colours) and subject.colours == head.colours
            if set(subject.names) & set(head.names) or same_kind or same_colour:
                return True
    return bool(subject.of and old.thing and subject.of.kind == old.thing.kind != "")


def amended(old: Clause, new: Clause) -> Clause:
    """Return an earlier clause with all that a later one adds to it or changes in it."""
    corrects = new.has("fix")
    thing, sizes = old.thing, old.sizes | new.sizes
    if new.thing:
        thing = merged_things(thing, new.thing) if thing else new.thing
        is_each = new.has("each") or (new.subject and new.subject.det == "each")
        if is_each and old.thing and old.thing.plural:
            thing = replace(thing, plural=True, number=old.thing.number)
    poses = set(new.stances) & set(_POSES) or new.does("stand", "lay")
    stances = tuple(s for s in old.stances if not (poses and s in _POSES)) + new.stances
    verbs = tuple(v for v in old.verbs if not (poses and v in ("stand", "lay", "stack")))
    if poses and thing:
        thing = replace(thing, stances=())
    places = old.places
    if corrects and new.places:
        kept = [p for p in old.places if p.target]
        first = new.places[0]
        if kept and (first.target is None or first.target.is_pronoun):
            new = replace(new, places=(replace(first, target=kept[0].target), *new.places[1:]))
        is_a_detail = first.loose or first.relation is Relation.AT
        places = tuple(p for p in old.places if is_a_detail and p.relation is Relation.ON)
    return replace(
        old,
        tokens=old.tokens + new.tokens,
        verbs=verbs + tuple(verb for verb in new.verbs if verb in ("stand", "lay", "stack")),
        thing=thing,
        series=new.series or old.series,
        sizes=sizes,
        dims=new.dims or old.dims,
        stances=stances,
        run=new.run or old.run,
        places=places + new.places,
        alignments=(() if corrects and new.alignments else old.alignments) + new.alignments,
        pointings=(() if corrects and new.pointings else old.pointings) + new.pointings,
        marks=(old.marks - {"future", "up"} if poses or new.sizes or new.thing else old.marks)
        | new.marks - {"fix", "ask"},
        gap=old.gap if new.gap is None else new.gap,
        gaps=old.gaps | new.gaps,
        until=old.until if new.until is None else new.until,
        spared=old.spared + new.spared,
        likeness=new.likeness or old.likeness,
    )


def has_details(clause: Clause) -> bool:
    """Return whether a clause says anything that could be true of an earlier thing."""
    placed = (
        clause.places
        or clause.alignments
        or clause.pointings
        or clause.run
        or clause.gap
        or clause.gaps
    )
    sized = clause.sizes or clause.dims or clause.thing or clause.series or clause.until
    posed = (
        clause.stances
        or clause.does("stand", "lay")
        or clause.has("up", "each", "total", "through")
    )
    return bool(placed or sized or posed or clause.spared or clause.likeness)


def carried_on(old: Clause, new: Clause) -> Clause | None:
    """Return a clause such as "and two off the fourth" as the removal that it carries on."""
    is_a_hole = any(noun and noun.kind == "notch" for noun in (old.thing, old.subject))
    if not (old.does("remove", "take") or is_a_hole):
        return None
    if (new.has("same", "again") or new.does("repeat", "mirror")) and not new.thing:
        places = new.places or ((Place(Relation.AT, new.subject),) if new.subject else ())
        return replace(
            old,
            verbs=("remove",),
            places=places,
            marks=old.marks | {"same"},
            tokens=new.tokens,
            alignments=(),
        )
    course = old.subject.of if old.subject else None
    if new.picks and new.subject:
        return replace(
            new, verbs=("remove",), subject=replace(new.picks[0], of=new.subject), picks=()
        )
    if course and "next" in course.spots and new.subject and new.subject.selects and not new.verbs:
        return replace(new, verbs=("remove",), subject=replace(new.subject, of=course))
    if new.has("owns") or (new.subject and new.subject.names and not new.subject.selects):
        return None
    is_from = any(place.relation is Relation.FROM for place in new.places) or new.has("out")
    follows = (
        not old.has("stop")
        and not new.has("then")
        and (new.thing or new.subject or (new.sizes and new.places))
    )
    if (is_from or follows) and not (set(new.verbs) - {"take", "be"}) and not new.has("fix", "not"):
        if not new.thing and not new.subject:
            new = replace(new, thing=Noun(kind="notch") if new.sizes else old.thing)
        loose = () if any(p.loose for p in new.places) else tuple(p for p in old.places if p.loose)
        is_apart = (
            new.has("then")
            or old.has("stop")
            or not any(p.relation is Relation.FROM and p.target for p in old.places)
        )
        return replace(new, verbs=("remove",), places=(() if is_apart else loose) + new.places)
    return None


def with_less_said(clause: Clause) -> Iterator[Clause]:
    """Yield a clause that builds something, with one of its doubtful details left out."""
    thing = clause.thing
    is_sized = clause.sizes or clause.dims or clause.series or (thing and thing.is_sized)
    if not is_sized or clause.has("future", "not", "fix") or (thing and thing.kind == "notch"):
        return
    if clause.does("remove", "take"):
        return
    if set(clause.verbs) - {"be", "add"}:
        yield replace(clause, verbs=(), marks=frozenset())
    if clause.subject:
        yield replace(clause, subject=None)
    if clause.alignments or clause.gap:
        yield replace(clause, alignments=(), gap=None)
    for place in clause.places[:3] if len(clause.places) > 1 else ():
        yield replace(clause, places=tuple(each for each in clause.places if each is not place))
