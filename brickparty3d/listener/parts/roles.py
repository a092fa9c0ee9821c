"""Takes a noun phrase with no preposition as a new part, a subject, a name or a place."""

from dataclasses import replace

from brickparty3d.listener.parts.borrowing import labels_of
from brickparty3d.listener.parts.cutting import Cutter
from brickparty3d.listener.parts.mentions import PLAIN_KINDS, SIDE_NAMES, is_new
from brickparty3d.listener.parts.prepositions import take_a_place
from brickparty3d.listener.parts.telling import STRENGTHS, Clue, Telling
from brickparty3d.listener.phrases import Noun
from brickparty3d.listener.vocabulary import Tag

HAVING = ("has", "have", "gets", "got", "give")
_BY_VERB = {"cover": "top", "join": "between", "fill": "in"}


def take_a_noun(words: Cutter, noun: Noun, start: int) -> None:
    now = words.now
    is_plain = noun.kind in PLAIN_KINDS and not (noun.names or noun.colours or noun.number)
    is_only_named = noun.names and noun == Noun(noun.det, noun.kind, names=noun.names)
    if noun.kind == "whole" and not (noun.selects or is_new(noun)):
        now.mark("everything")
    elif noun.det == "each" and is_plain and not noun.selects:
        now.mark("everything" if noun.adjectives == ("all",) else "each")
        now.clues += (Clue("top", noun),) * now.has("cover")
    elif is_only_named and noun.det in ("a", "") and words.peek().text == "is":
        now.subject = replace(noun, det="the")
    elif noun.det == "the" and (noun.dims or noun.amount) and not (noun.selects or now.body):
        _bring_in(words, replace(noun, det="a"), start)
    elif is_new(noun) or (noun.kind not in ("", "whole") and not noun.is_definite):
        _bring_in(words, noun, start)
    elif noun.is_definite:
        _take_what_is_known(words, noun, start)
    else:
        _take_a_bare_word(words, noun, start)


def _take_what_is_known(words: Cutter, noun: Noun, start: int) -> None:
    now = words.now
    by_verb = next((says for verb, says in _BY_VERB.items() if now.has(verb)), "")
    if name := _side_as_a_name(words, noun):
        now.subject = Noun("the", names=(name,))
    elif noun.selects and _is_a_place(words, noun):
        is_beside = noun.of and len(noun.sides) == 1 and not (noun.det or noun.spots)
        is_listed = now.opener in ("and", "comma") and now.is_only_a_place and not now.clues
        words.own_edge = words.at
        take_a_place(
            words, "to" if is_beside else words.relation * is_listed or by_verb or "at", noun
        )
    elif by_verb:
        take_a_place(words, by_verb, noun)
    elif (now.has("is") and (now.subject or now.body)) or (now.body and noun.names):
        now.names += noun.names
    elif now.body:
        now.clues += (Clue("at", noun, weight=0.4),) * (words.tokens[start - 1].tag is Tag.VERB)
    elif not now.subject:
        now.subject = noun


def _side_as_a_name(words: Cutter, noun: Noun) -> str:
    """Return the name in "his back is nine long" or "the top is a row"."""
    is_told = words.peek().text in ("is", "are", "rises") or words.sees_a_measure()
    is_bare = len(noun.sides) == 1 and not (noun.spots or noun.kind or noun.names or noun.number)
    return SIDE_NAMES.get(noun.sides[0], "") if is_told and is_bare and not words.now.body else ""


def _is_a_place(words: Cutter, noun: Noun) -> bool:
    """Return whether a phrase such as "each end" says where, and is not what is being sized."""
    is_given = words.peek().text in HAVING
    if words.now.has("remove", "take"):
        return False
    if "alternate" in noun.spots or (noun.kind == "one" and is_given):
        return True
    is_a_subject = words.sees(Tag.VERB, "be") and not is_given
    is_a_subject |= words.sees_a_measure() or words.sees(Tag.BREAK, "colon")
    if noun.names or noun.kind == "one" or {"other", "next"} & set(noun.spots):
        return bool(words.now.body) and not is_a_subject
    is_one_of_them = not (noun.kind or noun.of) and noun.spots in ((), ("middle",))
    return not (is_a_subject and is_one_of_them)


def _take_a_bare_word(words: Cutter, noun: Noun, start: int) -> None:
    """Take a word that opens a fragment as a name, and note a colour."""
    if noun.colours:
        if words.now.has("colour") and words.now.clues and words.sees(Tag.PREP, "on", "at", "top"):
            words.cut("none", start)
        words.now.names += noun.colours
        words.now.mark("colour")
    elif noun.names and words.opens_at(start) and not _is_a_verb(words, noun):
        words.now.subject = replace(noun, det="the")
    words.now.mark(*noun.adjectives)


def _is_a_verb(words: Cutter, noun: Noun) -> bool:
    """Return whether an unknown word opens "butt the cab against it" or "rides on top"."""
    is_soon_sized = any(words.peek(ahead).tag is Tag.NUMBER for ahead in range(4))
    goes_on = STRENGTHS[words.now.opener] < STRENGTHS["then"] and noun.plural
    return words.sees(Tag.DET, "the") or (goes_on and words.sees(Tag.PREP) and not is_soon_sized)


def _bring_in(words: Cutter, noun: Noun, start: int) -> None:
    now, told = words.now, _told_by(noun)
    is_a_last_step = now.has("until") and now.kind in ("stairs", "step")
    is_a_last_step |= (
        now.has("until", "falling") and now.opener in ("and", "comma") and not now.body
    )
    if told.is_bare and now.sizes and now.rises and "y" not in now.sizes:
        now.sizes = now.sizes | {"y": told.amount}
    elif told.is_bare and is_a_last_step:
        now.sizes = now.sizes | {"until": told.amount}
    else:
        is_a_second = now.body and now.is_sized and told.is_sized and not now.has("is")
        if is_a_second or now.clashes_with(told):
            words.cut("none", start)
        words.add(told)
        if words.now.has("flanking"):
            words.cut("then", words.at)
            take_a_place(words, "between", None)


def _told_by(noun: Noun) -> Telling:
    """Return what a phrase tells of a new part. Its number counts cubes, or else copies."""
    names = (*noun.names, *noun.colours, *labels_of(noun))
    told = Telling(body=noun, names=names, kind=noun.kind, sizes=dict(noun.sizes), dims=noun.dims)
    told.amount, number = noun.amount or 0, noun.number or 0
    told.mark(*noun.stances, *noun.adjectives, *["plural"] * noun.plural)
    told.mark(*["colour"] * bool(noun.colours), *["another"] * (noun.det == "another"))
    is_one_line = noun.det == "a" or (number > 1 and noun.kind in ("stack", "row"))
    if noun.of and number and (noun.of.det in ("them", "these") or noun.of.plural):
        told.count, told.names = number, names + noun.of.names
        told.mark("same", "of them")
    elif "single" in noun.adjectives and noun.kind in PLAIN_KINDS:
        told.count, told.amount = number, 1
    elif number and is_one_line and not noun.plural:
        is_a_copy = number == 1 and "same" in noun.adjectives
        told.amount, told.kind = told.amount or number * (not is_a_copy), noun.kind or "stack"
    elif noun == Noun("a", "one"):
        told.amount, told.kind = 1, "stack"
    elif not _is_of_cubes(noun) or told.is_sized:
        told.count = number
    elif number or (not noun.plural and (noun.colours or (noun.det and noun.kind == "cube"))):
        told.amount, told.kind, told.marks = number or 1, "cube", told.marks - {"plural"}
    told.mark(*["same"] * bool(noun.ordinals or (noun.det == "another" and not told.is_sized)))
    return told


def _is_of_cubes(noun: Noun) -> bool:
    number = noun.number or 0
    if noun.kind in ("cube", "square"):
        return noun.kind == "cube" or number > 3
    is_unnamed = noun.kind in PLAIN_KINDS and not noun.names
    return is_unnamed or (not noun.kind and bool(noun.colours or (number > 1 and not noun.plural)))
