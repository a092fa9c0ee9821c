"""Parses a noun phrase, which brings in a new part or points to cubes that are there."""

from dataclasses import replace

from brickparty3d.listener.parts.numbers import measure
from brickparty3d.listener.parts.wording import name_of
from brickparty3d.listener.phrases import Noun
from brickparty3d.listener.tokens import Cursor, Token
from brickparty3d.listener.vocabulary import Tag
from brickparty3d.listener.ways import BACK, DOWN, UP, WAYS, opposite

PLAIN_KINDS = ("", "cube", "one", "piece", "part", "spot")
SIDE_NAMES = {BACK: "back", UP: "top", DOWN: "bottom"}  # These may also name a part.
_DEEPEST = 4  # This is how many phrases may hang from each other by "of".
_PICKERS = (Tag.SIDE, Tag.SPOT, Tag.ORDINAL)


def mention(words: Cursor, depth: int = 0, det: str = "") -> Noun | None:
    start = words.at
    if pronoun := words.take(Tag.PRONOUN):
        return _pronoun(pronoun)
    found = Noun(det)
    while word := words.take(Tag.DET):
        found.det = "each" if found.det == "each" else word.value
        found.of = _pronoun(word) if word.value == "its" else found.of
        if word.text.split()[0] in ("both", "either", "all"):
            found.adjectives += (word.text.split()[0],)
        if word.value in ("this", "these") or (word.value == "each" and words.sees(Tag.DET, "a")):
            break
    determined = words.at
    if found.det == "each" and words.take(Tag.PRONOUN):
        return replace(found, plural=True)
    if not _stands_alone(found, words):
        while _took_a_modifier(words, found):
            pass
        while _took_a_head(words, found):
            pass
    if words.at == determined:
        if found.det in ("this", "these"):
            return Noun("it" if found.det == "this" else "them", adjectives=("latest",))
        if found.det not in ("each", "another"):
            words.at = start
            return None
    if found == Noun("this", "one"):
        return Noun("it", adjectives=("latest",))
    return _with_its_tail(words, found, depth) if depth < _DEEPEST else found


def is_new(noun: Noun) -> bool:
    """Return whether a phrase brings something in, and does not point to what is there."""
    is_told = noun.det or noun.number or noun.amount or noun.dims or noun.sizes
    return bool(is_told) and not noun.is_definite


def _pronoun(word: Token) -> Noun:
    """Return "it" or "them". "He" and "her" are the whole figure, more than its latest part."""
    is_a_figure = word.text in ("he", "him", "his", "she", "her")
    return Noun("them" if word.value == "them" else "it", adjectives=("whole",) * is_a_figure)


def _stands_alone(found: Noun, words: Cursor) -> bool:
    """Return whether "that" or "each" is a pronoun, as in "on that a row" or "each two high"."""
    if not words.sees(Tag.NUMBER) or found.det not in ("this", "each") or found.adjectives:
        return False
    return words.peek(-1).text in ("this", "that", "each", "every")


def _took_a_modifier(words: Cursor, found: Noun) -> bool:
    token, after, start = words.peek(), words.peek(1), words.at
    is_open = bool(found.det or found.number) and not found.selects
    if sizes := measure(words):
        is_before_a_head = words.peek().tag in (Tag.NOUN, Tag.NAME, Tag.COLOUR, Tag.NUMBER)
        if sizes.role == "dims" and not found.selects:
            found.dims = sizes.numbers
            return True
        is_a_size = sizes.role not in ("series", "gap", "taller")
        if is_a_size and is_open and (is_before_a_head or found.det == "a"):
            found.sizes[sizes.role] = sizes.numbers[0]
            return True
        words.at = start
        if not (found.selects and sizes.role == "series"):
            return False
    match token.tag:
        case Tag.NUMBER if found.number is None and _may_count(found, words):
            found.number, found.plural = int(token.value), found.plural or token.plural
        case Tag.NUMBER if not found.selects and (token.plural or after.value == "cube"):
            found.amount, found.plural = int(token.value), True
        case Tag.ORDINAL:
            found.ordinals += _numbers_listed(words, Tag.ORDINAL)
            return True
        case Tag.SIDE if found.is_definite or not found.number or after.tag is Tag.SPOT:
            found.sides += (WAYS[token.value],)
            _skip_to_the_opposite(words)
        case Tag.SPOT if (
            found.det
            or not (found.dims or found.number)
            or after.tag is Tag.NOUN
            or _is_counted(token, words)
        ):
            found.spots += (token.text if token.text in _OWN_SPOTS else token.value,)
            found.plural |= token.plural
            found.adjectives += ("second",) * (token.text == "every second")
        case Tag.COLOUR if not found.colours and words.peek(-1).text not in ("side", "end", "top"):
            found.colours, found.plural = (token.value,), found.plural or token.plural
        case Tag.ADJECTIVE:
            found.adjectives += (token.value,)
        case Tag.STANCE if is_open and after.tag not in (Tag.PREP, Tag.BREAK):
            found.stances += (token.value,)
        case Tag.MARK if token.value in ("more", "same") and is_open:
            found.adjectives += (token.value,)
        case Tag.NAME if after.tag is Tag.ADJECTIVE and found.det:
            pass
        case _:
            return False
    words.step()
    return True


_OWN_SPOTS = ("edge", "outer", "outside")


def _is_counted(spot: Token, words: Cursor) -> bool:
    """Return whether a number counts a spot, as in "on one end"."""
    return spot.text not in _OWN_SPOTS[1:] and words.peek(-2).tag is Tag.PREP


def _may_count(found: Noun, words: Cursor) -> bool:
    """Return whether a number belongs to the phrase, as it does not in "on the left two cubes"."""
    if not found.selects:
        return not found.colours or words.peek(1).tag is Tag.NOUN
    before, after = words.peek(-1), words.peek(1)
    if before.value in ("end", "side", "corner") and before.text not in _OWN_SPOTS[1:]:
        return False
    is_new = after.means(Tag.MARK, "more") or after.tag is Tag.ADJECTIVE
    return not is_new and words.peek().text != "one" and found.ordinals in ((), (1,), (-1,))


def _skip_to_the_opposite(words: Cursor) -> None:
    """Step over the "and the" of "the left and the right end"."""
    ahead = 2 + words.peek(2).means(Tag.DET, "the")
    other, after = words.peek(ahead), words.peek(ahead + 1)
    is_a_pair = other.tag is Tag.SIDE and WAYS[other.value] == opposite(WAYS[words.peek().value])
    if words.peek(1).means(Tag.BREAK, "and") and is_a_pair and after.value != "be":
        words.at += ahead - 1


def _took_a_head(words: Cursor, found: Noun) -> bool:
    token = words.peek()
    if token.tag not in (Tag.NOUN, Tag.NAME, Tag.COLOUR) or words.at >= len(words.tokens):
        return False
    is_headed = bool(found.kind or found.names)
    is_a_verb = token.tag is Tag.NAME and token.plural and words.peek(1).tag is Tag.DET
    if is_a_verb and (is_headed or found.selects):
        return False
    if token.tag is Tag.COLOUR:
        if found.colours or words.peek(1).tag is not Tag.NOUN or not is_headed:
            return False
        found.colours = (token.value,)
    elif is_headed and words.peek(-1).plural:
        # An apostrophe may be missing, as in "the robots body is".
        if found.number or found.kind or not _is_told_of(words, 1):
            return False
        found.names, found.plural = (*found.names, name_of(token)), token.plural
    elif (
        token.tag is Tag.NAME
        and (found.spots or found.colours)
        and not (found.det or _is_told_of(words, 1))
    ):
        return False
    elif found.kind == "cube" and found.number and (token.tag is Tag.NOUN or found.det == "a"):
        # This is "a four cube tower".
        found.number, found.amount, found.kind = None, found.number, ""
        return True
    else:
        if token.tag is Tag.NOUN and (
            found.kind in PLAIN_KINDS or token.value not in (*PLAIN_KINDS, "whole")
        ):
            found.kind = token.value
        if token.value not in PLAIN_KINDS or token.text == "box":
            found.names += (name_of(token),)
        found.plural |= token.plural and not (
            is_headed and token.tag is Tag.NAME and found.det == "a"
        )
    words.step()
    return True


def _is_told_of(words: Cursor, ahead: int) -> bool:
    token = words.peek(ahead)
    return token.text in ("is", "are", ":") or token.tag is Tag.NUMBER


def _numbers_listed(words: Cursor, tag: Tag) -> tuple[int, ...]:
    """Parse "second and fourth" or "2 to 5"."""
    found = [int(words.step().value)]
    while True:
        ahead = 0
        while words.peek(ahead).value in ("comma", "and", "the", "to") or (
            ahead and words.peek(ahead).value in ("on", "layer", "spot")
        ):
            ahead += 1
        other, after = words.peek(ahead), words.peek(ahead + 1)
        is_a_count = tag is Tag.NUMBER and after.tag in (Tag.NOUN, Tag.DIMENSION, Tag.ADJECTIVE)
        if other.tag is not tag or is_a_count or 0 < int(other.value) <= found[-1]:
            return tuple(found)
        number = min(13, int(other.value))
        found += range(found[-1] + 1, number + 1) if words.peek().value == "to" else [number]
        words.at += ahead + 1


def numbered(words: Cursor) -> Noun | None:
    """Parse a place by its number, as in "on columns 4 and 6", "at level 3" or "at 2 and 4"."""
    start, is_at = words.at, words.peek(-1).text == "at"
    is_at &= not words.take(Tag.DET)
    unit = words.take(Tag.NOUN, "cube", "stack", "row", "layer", "spot")
    level = not unit and is_at and words.take(Tag.DIMENSION, "y")
    words.at += bool(level) and words.sees(Tag.PREP, "of")
    if words.sees(Tag.NUMBER) and (unit or level or is_at):
        sized = measure(Cursor(words.tokens[words.at :]))
        if (not sized or sized.role == "series") and words.peek(1).tag is not Tag.NOUN:
            kind = unit.value if unit else "layer" if level else "spot"
            found = Noun("the", kind, ordinals=_numbers_listed(words, Tag.NUMBER))
            return _with_its_tail(words, found, 1)
    words.at = start
    return None


def _with_its_tail(words: Cursor, found: Noun, depth: int) -> Noun:
    """Parse what follows the head: "from the left", an owned part, or "of" something."""
    start = words.at
    if found.selects and found.kind and words.sees(Tag.WAY, "up", "down"):
        found.counted_from = DOWN if words.step().value == "up" else UP
    elif found.ordinals or "alternate" in found.spots:
        words.take(Tag.VERB, "run")
        if words.step().text.endswith("from") and (side := mention(words, _DEEPEST)) and side.sides:
            found.counted_from = side.sides[0]
        else:
            words.at = start
    start = words.at
    if words.take(Tag.MARK, "owns"):
        if owned := mention(words, depth + 1, "the"):
            # In "each of the tower's corners", it is the corners that are several.
            is_each = found.det == "each" and owned.plural and not found.plural
            owner = replace(found, det="the") if is_each or not found.det else found
            return replace(owned, det="each" if is_each else "the", of=owner)
    elif words.take(Tag.PREP, "of"):
        if not found.selects and (sizes := measure(words)):
            if sizes.role == "dims":
                return replace(found, dims=sizes.numbers)
        elif other := mention(words, depth + 1):
            return _made_of(found, other)
    words.at = start
    return found


def _made_of(found: Noun, other: Noun) -> Noun:
    if found.selects and not other.number and (other.kind != "cube" or other.colours):
        return replace(found, of=replace(other, det=other.det or "the"))
    if other.is_definite and found == Noun(number=1):
        return replace(other, det="the", plural=False)
    if other.is_definite:
        return replace(found, of=other)
    if other.kind not in (*PLAIN_KINDS, "square") and found.kind != "ring":
        # In "a row of five stacks", the second noun is what is built.
        return replace(other, det=found.det, names=found.names + other.names, stances=("line",))
    return replace(
        found,
        amount=other.number or found.amount,
        colours=found.colours + other.colours,
        dims=found.dims or other.dims,
        sizes=found.sizes | other.sizes,
    )
