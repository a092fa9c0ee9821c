"""Gathers the phrases of one instruction into the slots of a clause."""

from dataclasses import replace

from brickparty3d.listener.chunks import Chunk
from brickparty3d.listener.merging import VAGUE, merged_things
from brickparty3d.listener.phrases import (
    Alignment,
    Cell,
    Cells,
    Clause,
    Count,
    Heading,
    Noun,
    Place,
    Relation,
    Role,
    Series,
    Sizes,
)
from brickparty3d.listener.scene import AXES
from brickparty3d.listener.tokens import Token
from brickparty3d.listener.vocabulary import Tag
from brickparty3d.listener.ways import BACK, DOWN, FRONT, LEFT, RIGHT, UP, Way

_PLANS = ("square", "row", "slab", "rectangle")
_ON_A_MAP = {UP: BACK, DOWN: FRONT}


def is_a_course(noun: Noun) -> bool:
    """Return whether a noun is like "the third layer" or "row 2"."""
    is_next = bool(noun.ordinals) or "next" in noun.spots or UP in noun.sides
    return noun.kind in ("row", "layer") and is_next and not noun.of


def gathered(chunks: list[Chunk]) -> Clause:
    clause = Clause()
    for at, chunk in enumerate(chunks):
        clause.tokens += chunk.tokens
        before = chunks[at - 1].phrase if at else None
        phrase = chunk.phrase
        if chunk.tone == "aside":
            if isinstance(phrase, Noun) and not clause.likeness:
                clause.likeness = phrase
            elif isinstance(phrase, Sizes):
                like = clause.likeness or Noun()
                clause.likeness = replace(like, sizes=like.sizes | phrase.named, dims=phrase.dims)
            elif isinstance(phrase, Place) and clause.likeness and _is_a_head(clause.likeness):
                _place(clause, phrase)
            continue
        match phrase:
            case Noun():
                has_head = bool(clause.thing or clause.subject) or clause.tokens[0].tag is Tag.BREAK
                if clause.subject and phrase.selects and _is_and(before) and not clause.picks:
                    clause.subject = replace(clause.subject, also=(*clause.subject.also, phrase))
                elif _is_defined(phrase, _next(chunks, at)) and not has_head:
                    clause.subject = replace(phrase, det="the")
                else:
                    _noun(clause, phrase)
            case Place(Relation.SIDE, None, (way,), loose=False) if _is_a_slope(before):
                _heading(clause, way, False, chunk.tokens)
            case Place():
                is_listed = _is_and(before) and chunk.tokens[0].text != "against"
                _place(clause, replace(phrase, listed=is_listed))
            case Heading(way):
                points = isinstance(before, Token) and before.means(Tag.VERB, "point")
                _heading(clause, way, points, chunk.tokens)
            case Alignment():
                clause.alignments += (phrase,)
            case Series():
                clause.series = phrase
            case Cells(cells):
                clause.cells += cells
            case Cell():
                clause.cells += (phrase,)
            case Sizes(named, dims):
                clause.marks |= {"up"} if chunk.tokens[0].value == "rising" else set()
                clause.sizes, clause.dims = clause.sizes | named, dims or clause.dims
            case Count():
                _count(clause, phrase)
            case Role():
                _role(clause, phrase)
            case Token():
                if phrase.text == "by" and _is_a_verb(_next(chunks, at)):
                    # In "make a plus by adding four", the plus is only the result.
                    clause.likeness, clause.thing, clause.subject = clause.thing, None, None
                    clause.verbs = ()
                is_denied = isinstance(before, Token) and before.means(Tag.MARK, "not")
                if not (is_denied and phrase.means(Tag.VERB, "repeat")):
                    _word(clause, phrase)
    _settle_places(clause)
    _settle_a_count(clause)
    return clause


def _settle_a_count(clause: Clause) -> None:
    """Take the number of "next to that 3" as what to build, if nothing else is."""
    is_told = clause.thing or clause.subject or clause.sizes or clause.series or clause.verbs
    target = clause.places[-1].target if clause.places else None
    if not is_told and target and target == Noun("this", number=target.number):
        clause.thing = Noun(number=target.number)
        clause.places = (*clause.places[:-1], replace(clause.places[-1], target=Noun("it")))


def _is_a_head(noun: Noun) -> bool:
    return bool(noun.brick or noun.kind in ("L", "T"))


def _next(chunks: list[Chunk], at: int) -> object:
    return chunks[at + 1].phrase if at + 1 < len(chunks) else None


def _noun(clause: Clause, noun: Noun) -> None:
    clause.marks |= {"same"} & set(noun.adjectives)
    if noun.kind in ("mat", "ground") or (
        noun.det == "each" and noun.kind == "one" and clause.thing
    ):
        clause.marks |= {"each"} if noun.det == "each" else set()
    elif noun.is_pronoun:
        clause.subject = clause.subject or (None if clause.thing else noun)
    elif (
        clause.thing
        and clause.thing.kind == "stack"
        and clause.thing.plural
        and noun.kind in _PLANS
    ):
        clause.likeness = noun
    elif noun.kind == "gap" and clause.thing and clause.thing.is_sized and not noun.is_definite:
        pass  # It is a distance, as in "a few spaces from the edge".
    elif not noun.is_definite:
        clause.thing = merged_things(clause.thing, noun) if clause.thing else noun
    elif clause.subject is None or clause.subject.is_pronoun:
        clause.subject = noun
    elif clause.does("remove", "take"):
        # In "the middle column loses its top four", the second noun picks from the first.
        clause.subject = replace(noun, of=clause.subject) if noun.selects else clause.subject
    elif clause.does("repeat") and is_a_course(clause.subject) and is_a_course(noun):
        clause.model = noun
    elif is_a_course(clause.subject) and not noun.selects and noun.number:
        clause.thing = replace(noun, det="")
    elif is_a_course(clause.subject) and noun.selects:
        clause.picks += (noun,)
    elif noun.sides and clause.subject.sides and clause.does("be"):
        clause.model = noun
        clause.marks |= {"same"}
    elif noun.brick:
        clause.subject = replace(noun, names=noun.names + clause.subject.names)
    elif clause.does("mirror", "repeat") and noun.selects:
        clause.places += (Place(Relation.AT, noun),)
    else:
        clause.subject = replace(clause.subject, names=clause.subject.names + noun.names)


def _place(clause: Clause, place: Place) -> None:
    owner = place.target
    while owner and owner.of:
        owner = owner.of
    if owner and place.target and (owner.kind in ("mat", "ground") or "grid" in owner.names):
        if owner is place.target and owner.kind == "ground" and not owner.selects:
            clause.stances += ("floating" if place.relation is Relation.FROM else "ground",)
        if len(place.ways) == 1 and not place.loose and not (clause.run or clause.subject):
            clause.run, clause.marks = place.ways[0], clause.marks | {"towards"}
        sides = (*place.ways, *place.target.sides)
        clause.edges += tuple(_ON_A_MAP.get(side, side) for side in sides)
        clause.marks |= {"on the mat"} if sides or place.target.selects else set()
    else:
        last = clause.places[-1] if clause.places else None
        if (
            place.listed
            and last
            and last.target
            and place.target
            and last.relation is place.relation is Relation.FROM
        ):
            both = replace(last.target, also=(*last.target.also, place.target))
            clause.places = (*clause.places[:-1], replace(last, target=both))
            return
        if place.listed and last and last.ways and place.ways and last.target is None:
            # "To the left and to the right of it" are both of the same thing.
            clause.places = (*clause.places[:-1], replace(last, target=place.target, loose=False))
            place = replace(place, loose=False)
        clause.places += (place,)


def _heading(clause: Clause, way: Way, points: bool, words: list[Token]) -> None:
    spans = " to " in words[0].text and "you" not in words[0].text
    if points:
        clause.pointings += (way,)
    elif clause.alignments and _is_aimed(clause.alignments[-1], way):
        last = clause.alignments[-1]
        clause.alignments = (*clause.alignments[:-1], replace(last, ways=(*last.ways, way)))
    elif way == UP:
        clause.marks |= {"up"}
    elif way == DOWN:
        clause.marks |= {"down"}
    else:
        clause.run = way
        is_an_order = spans or words[0].tag is Tag.PREP
        clause.marks |= {"in order"} if is_an_order else {"towards"}


def _is_aimed(alignment: Alignment, way: Way) -> bool:
    is_level = way not in (UP, DOWN) or not alignment.ways
    return alignment.kind in ("centred", "shift", "out") and is_level


def _count(clause: Clause, count: Count) -> None:
    match count.role:
        case "gap":
            clause.gap = count.number
        case "gap x" | "gap z":
            axis = AXES[count.role[-1]]
            clause.gaps = {**clause.gaps, axis: count.number}
        case "change":
            clause.change = count.number
        case "until":
            clause.until = count.number
        case "times":
            clause.times = count.number
        case _:
            clause.alignments += (Alignment("shift", (), count.number),)


def _role(clause: Clause, role: Role) -> None:
    if role.role == "model":
        clause.model = role.noun
        clause.marks |= {"same"}
    elif role.role == "side" and "other" in role.noun.spots:
        clause.places += (Place(Relation.AT, role.noun),)
    elif role.role == "side":
        ways = role.noun.sides[:1] or (LEFT, RIGHT)
        clause.places += (Place(Relation.SIDE, None, ways, loose=True),)
    elif role.role == "included":
        clause.marks |= {"total"}
    elif role.role == "spared":
        clause.spared += (role.noun,)
    elif role.role == "form" and clause.thing:
        form = replace(role.noun, number=None)
        if clause.thing.kind in VAGUE and not clause.thing.names:
            clause.thing = merged_things(clause.thing, form)
        else:
            clause.stances += ("line",) if form.kind == "row" else ()
            clause.likeness = form
    elif role.role == "form":
        stance = {"row": ("line",), "stack": ("upright",)}.get(role.noun.kind, ())
        clause.stances += role.noun.stances or stance
    elif role.noun.kind in ("row", "layer") and role.noun.ordinals:
        clause.places += (Place(Relation.ON),)
    elif (
        not clause.thing
        and role.noun.colours
        and any(p.relation is Relation.AROUND for p in clause.places)
    ):
        clause.thing = replace(role.noun, plural=False)
    elif clause.thing and role.noun.kind in ("", "stack"):
        names = (*role.noun.names, *{"middle"}.intersection(role.noun.spots))
        clause.thing = replace(clause.thing, names=clause.thing.names + names)


def _word(clause: Clause, word: Token) -> None:
    if word.tag is Tag.VERB:
        clause.verbs += (word.value,)
        clause.marks |= {"up"} if word.text.endswith(" up") and word.value == "make" else set()
    elif word.text == "each way":
        clause.places += (Place(Relation.SIDE, None, (LEFT, RIGHT)),)
    elif word.tag is Tag.STANCE:
        clause.stances += (word.value,)
    elif word.means(Tag.WAY, "inward", "outward"):
        clause.stances += ("inline",)
    elif word.tag in (Tag.MARK, Tag.FIX, Tag.DET, Tag.WAY, Tag.BREAK):
        clause.marks |= {word.value}
        clause.marks |= {"up"} if word.text in ("going up", "goes up", "go up") else set()
    elif word.text in ("off", "from"):
        clause.marks |= {"out"}
    elif word.tag in (Tag.NAME, Tag.NUMBER):
        clause.unread += (word.text,)


def _settle_places(clause: Clause) -> None:
    """Give a distance to the place or the direction that it was said with."""
    for alignment in clause.alignments:
        if alignment.kind != "shift" or alignment.ways:
            continue
        rest = tuple(each for each in clause.alignments if each is not alignment)
        sides = [p for p in clause.places if p.relation in (Relation.SIDE, Relation.FROM)]
        head = clause.thing or clause.subject
        is_unsized = head and head.names and not (head.is_sized or head.brick or head.ordinals)
        if clause.run and is_unsized and clause.does("be", "run"):
            # "A wall comes forward two from the end" is two long.
            length = {"long": alignment.cells} if alignment.cells else {}
            clause.alignments, clause.sizes = rest, length | clause.sizes
        elif clause.has("on the mat") and not sides:
            clause.alignments = rest
        elif sides and not sides[-1].target:
            clause.alignments = (*rest, replace(alignment, ways=sides[-1].ways))
            clause.places = tuple(p for p in clause.places if p is not sides[-1])
        elif sides:
            clause.alignments, clause.gap = rest, alignment.cells
        elif clause.run:
            clause.alignments, clause.run = (*rest, replace(alignment, ways=(clause.run,))), None


def _is_defined(noun: Noun, after: object) -> bool:
    """Return whether a noun is like that of "a pawn is a single cube"."""
    is_a_name = noun.det == "a" and bool(noun.names) and not (noun.kind or noun.is_sized)
    return is_a_name and isinstance(after, Token) and after.text == "is"


def _is_a_slope(phrase: object) -> bool:
    return isinstance(phrase, Token) and phrase.means(Tag.MARK, "rising", "falling")


def _is_a_verb(phrase: object) -> bool:
    return isinstance(phrase, Token) and phrase.tag is Tag.VERB


def _is_and(phrase: object) -> bool:
    return isinstance(phrase, Token) and phrase.means(Tag.BREAK, "and")
