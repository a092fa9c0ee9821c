"""Takes a preposition and what follows it as a clue to a place, a name, a form or a new part."""

from brickparty3d.listener.parts.cutting import Cutter
from brickparty3d.listener.parts.mentions import is_new, mention, numbered
from brickparty3d.listener.parts.telling import Clue
from brickparty3d.listener.phrases import Noun
from brickparty3d.listener.tokens import Token
from brickparty3d.listener.vocabulary import Tag
from brickparty3d.listener.ways import WAYS, Way, Y, opposite

_NEED_A_TARGET = ("on", "in", "at", "along", "from", "of", "to", "nook")
_NEED_NO_TARGET = ("on top", "in front", "further out", "underneath", "above", "below")
# In "it rests on two legs", the legs are new, and are under it.
_INVERSES = {"on": "under", "top": "under", "over": "under", "under": "top", "between": "flanks"}


def take_a_preposition(words: Cutter, token: Token) -> None:
    says, start = token.value, words.at
    if says == "with":
        words.cut("with", start - 1)
    elif says in ("for", "than"):
        _take_a_purpose(words, token)
    elif (target := _target(words, token)) and target == Noun(colours=target.colours):
        words.now.names += target.colours
        words.now.mark("colour")
    elif target and _is_between_new_ends(words, target, start):
        words.at = start + words.words_to("a", start) - 1
        words.cut("with", words.at)
        take_a_place(words, "between", None)
    elif target and is_new(target) and not target.spots and not (target.sides and target.number):
        _take_a_new_target(words, token, target, start)
    elif target or says not in _NEED_A_TARGET:
        take_a_place(words, says, target)


def _take_a_purpose(words: Cutter, token: Token) -> None:
    """Take "for the roof" as a name, and "for three cubes" as a length."""
    start, now = words.at, words.now
    if not (noun := mention(words)):
        return
    if token.text == "for" and noun.number and not (noun.det or noun.names or noun.colours):
        now.sizes["long"] = noun.number
    elif is_new(noun) and noun.is_sized:
        words.at = start
    elif token.value == "for" and not now.has("same"):
        now.names += noun.names


def _target(words: Cutter, token: Token) -> Noun | None:
    is_complete = token.text in _NEED_NO_TARGET[:3] and words.sees(Tag.DET)
    if is_complete and words.peek(1).tag not in (Tag.SIDE, Tag.SPOT):
        return None
    target = numbered(words) or (None if words.sees_a_measure() else mention(words))
    if target and target.plural and target.names and not target.det:
        # This is "on legs that are two tall".
        target.det = "a" if words.sees_a_measure(2 * words.peek(1).means(Tag.VERB, "be")) else ""
    return target


def _is_between_new_ends(words: Cutter, target: Noun, start: int) -> bool:
    """Return whether the words are like "posts at the ends of a wall", where the wall is new."""
    has_a_subject = bool(words.now.body) or words.now.opener == "comma"
    is_ends = bool(target.of) and target.plural and "end" in target.spots
    return has_a_subject and is_ends and words.words_to("a", start) > 0


def _take_a_new_target(words: Cutter, token: Token, target: Noun, start: int) -> None:
    says, now = token.value, words.now
    if says == "in" and not (target.number or target.amount):
        now.names, now.dims = now.names + target.names, target.dims or now.dims
        now.mark("line" if target.kind == "row" else f"in a {target.kind}", *target.stances)
        return
    goes_on = says == "on" or token.text == "on top of" or now.is_sized or now.opener == "comma"
    is_a_thing = target.is_sized or target.plural or target.names
    if says in _INVERSES and token.text not in _NEED_NO_TARGET and goes_on and is_a_thing:
        words.cut("with", start - 1)
        says = _INVERSES[says]
    words.at = start
    if says == "between":
        now.mark("flanking")  # This is "between two towers is a wall", with the towers first.
    elif says not in _NEED_A_TARGET:
        take_a_place(words, says, None)


def take_a_place(words: Cutter, says: str, target: Noun | None) -> None:
    now = words.now
    if target and target.kind == "ground" and target.det != "this" and says != "over":
        now.clues += (Clue("ground"),)
    elif target and "mat" in (target.kind, target.of and target.of.kind):
        return
    elif target and (way := _way_told(words, says, target)):
        now.runs += (way,)
        now.mark(*["counted"] * (says == "from"))
        if says == "from" and now.has("until"):
            now.clues += (Clue("to", target),)  # This is "steps lead up to it from the left".
    else:
        is_bare = now.is_only_a_place or now.body in (Noun(number=1), Noun("another"))
        is_next = now.opener in ("and", "comma") and bool(words.relation) and not now.clues
        is_a_pick = says in WAYS or bool(target and target.selects)
        now.clues += (Clue(says, target, is_listed=is_bare and is_next and is_a_pick),)
        words.relation = says


def _way_told(words: Cutter, says: str, target: Noun) -> Way | None:
    """Return the way of "from the left" or "running to the right"."""
    if not target.sides or target != Noun("the", sides=target.sides[:1]):
        return None
    side, now = target.sides[0], words.now
    is_led = now.has("run", "point", "rising", "falling", "out") or now.says("from") or side[Y]
    return (
        opposite(side)
        if says == "from" and not side[Y]
        else side
        if says == "to" and is_led
        else None
    )
