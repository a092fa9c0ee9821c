"""Parses the words of a noun phrase up to its head: counts, sizes, sides, colours and names."""

from brickparty3d.bricks.brick import Shape
from brickparty3d.listener.measures import axis_named, dims, series, size
from brickparty3d.listener.phrases import Noun
from brickparty3d.listener.tokens import Cursor, Token
from brickparty3d.listener.vocabulary import Tag
from brickparty3d.listener.ways import WAYS, opposite

WEAK_KINDS = ("", "cube", "one", "piece", "part", "whole", "spot")
_ALIKE = ("matching", "identical", "equal", "similar", "twin")


def took_modifier(words: Cursor, found: Noun) -> bool:
    token, after = words.peek(), words.peek(1)
    if words.at >= len(words.tokens):
        return False
    start = words.at
    if sides := dims(words):
        found.dims = sides
        return True
    sizes = size(words)
    is_open = (found.det or found.number) and not (found.selects or found.names)
    if sizes and (is_open or words.sees(Tag.NOUN) or (found.det and words.sees(Tag.COLOUR))):
        found.sizes |= sizes
        return True
    words.at = start
    if _is_a_compound_count(words, found):
        found.amount = words.number()
    elif token.tag is Tag.NUMBER:
        closed = found.names or (found.colours and after.tag is not Tag.NOUN)
        if sizes or closed or (found.number is not None and after.tag is not Tag.NOUN):
            return False
        is_an_item = token.text == "one" and after.tag is Tag.PREP and after.value != "of"
        is_past = words.peek(-1).text in ("end", "side", "edge", "corner")
        is_past |= token.text == "one" and after.text == "cube" and found.det == "its"
        is_past |= words.peek(-3).text == "in" and after.text in ("on", "at")
        is_past |= found.det == "its" and after.tag is Tag.COLOUR and not after.plural
        is_a_count = found.det == "the" and after.tag is Tag.VERB
        if found.selects and not is_a_count and (is_an_item or is_past or series(words)):
            words.at = start
            return False
        if found.number is None:
            found.number = int(token.value)
            found.det = found.det or ("the" if found.selects else "")
        else:
            found.amount = int(token.value)
    elif token.tag is Tag.ORDINAL:
        found.ordinals += ordinals_listed(words, Tag.ORDINAL)
        return True
    elif token.tag is Tag.SIDE:
        if found.colours and after.tag not in (Tag.NOUN, Tag.SPOT, Tag.SIDE):
            return False
        is_new = found.det == "another" or (found.number is not None and not found.det)
        if is_new and after.tag not in (Tag.NOUN, Tag.SPOT):
            return False
        found.sides += (WAYS[token.value],)
        if after.means(Tag.BREAK, "and") and _pairs_with(words, token):
            words.step()
            words.at += words.peek(1).tag is Tag.DET
    elif token.tag is Tag.SPOT:
        found.spots += (token.value,)
        found.plural |= token.plural
    elif token.tag is Tag.COLOUR:
        if words.peek(-1).text in ("side", "end", "top") and after.tag is not Tag.NOUN:
            return False
        found.colours += (token.value,)
        found.plural |= token.plural
        parted = after.means(Tag.BREAK, "comma", "and") and words.peek(2).tag is Tag.COLOUR
        words.at += parted and (
            words.peek(3).tag not in (Tag.PREP, Tag.NAME) or words.peek(3).text == "in"
        )
    elif token.tag is Tag.ADJECTIVE:
        found.adjectives += (token.value,)
    elif token.tag is Tag.STANCE and after.tag in _AFTER_A_STANCE and not found.names:
        if not (found.det or found.number) or (found.colours and after.tag is Tag.NUMBER):
            return False
        found.stances += (token.value,)
    elif token.means(Tag.MARK, "more") and (found.number or found.det):
        found.more = True
    elif token.text in _ALIKE and (found.number or found.det in ("a", "another")):
        found.adjectives += ("same",)
    elif token.tag is Tag.NAME and len(found.names) < 3:
        if (found.colours or found.spots) and after.tag is not Tag.NOUN and not found.det:
            return False
        found.names += (token.value,)
        found.plural |= token.plural and len(found.names) == 1
    else:
        return False
    words.step()
    return True


def _is_a_compound_count(words: Cursor, found: Noun) -> bool:
    """Return whether a count of cubes sizes what follows, as in "a four block red tower"."""
    unit, ahead = words.peek(1), 2
    if not words.sees(Tag.NUMBER) or not unit.means(Tag.NOUN, "cube") or unit.plural:
        return False
    while words.peek(ahead).tag in (Tag.COLOUR, Tag.STANCE):
        ahead += 1
    head = words.peek(ahead)
    is_a_form = head.tag is Tag.NOUN and head.value not in (*WEAK_KINDS, "gap", "bar")
    is_named = head.tag in (Tag.NAME, Tag.LIMB) and (found.det == "a" or bool(found.number))
    return is_named or (is_a_form and (ahead > 2 or bool(found.number)))


_AFTER_A_STANCE = (Tag.NOUN, Tag.BRICK, Tag.COLOUR, Tag.NUMBER, Tag.ADJECTIVE, Tag.NAME)


def _pairs_with(words: Cursor, side: Token) -> bool:
    """Return whether "and" joins two sides, as in "the left and the right end"."""
    ahead = 3 if words.peek(2).means(Tag.DET, "the") else 2
    other = words.peek(ahead)
    paired = other.tag is Tag.SIDE and other.value != side.value
    if paired and WAYS[other.value] != opposite(WAYS[side.value]):
        return words.peek(ahead + 1).tag in (Tag.SPOT, Tag.BREAK, Tag.PREP)
    return paired


def ordinals_listed(words: Cursor, tag: Tag) -> tuple[int, ...]:
    """Parse "second and fourth" or "2 to 5"."""
    found = [int(words.step().value)]
    while True:
        ahead = 2 if words.peek(1).means(Tag.DET, "the") else 1
        link, other = words.peek(), words.peek(ahead)
        if (
            tag is Tag.NUMBER
            and link.tag is tag
            and words.peek(-len(found) - 1).plural
            and int(link.value) > found[-1]
        ):
            found.append(int(words.step().value))
            continue
        is_range = link.text in ("to", "through")
        if other.tag is not tag or not (is_range or link.means(Tag.BREAK, "and", "comma")):
            return tuple(found)
        number = int(other.value)
        if tag is Tag.NUMBER and (number <= found[-1] or is_a_measure(words.peek(ahead + 1))):
            return tuple(found)
        found += range(found[-1] + 1, min(number, 13) + 1) if is_range else [number]
        words.at += ahead + 1


def is_a_measure(token: Token) -> bool:
    return bool(axis_named(token)) or token.tag in (Tag.NOUN, Tag.COLOUR)


def took_head(words: Cursor, found: Noun) -> bool:
    token = words.peek()
    if token.tag is Tag.BRICK and not found.brick and found.kind in WEAK_KINDS:
        found.brick = Shape(token.value)
    elif token.tag is Tag.LIMB and not found.limb and not found.kind and not found.brick:
        found.limb = token.value
        found.names += (token.text.removesuffix("s"),)
    elif (token.tag is Tag.NOUN and not found.plural) or (token.tag is Tag.NOUN and not found.kind):
        if found.kind in ("cube", "square") and found.number and token.value not in WEAK_KINDS:
            found.number, found.amount = None, found.amount or found.number
        elif found.kind not in WEAK_KINDS and token.value not in (*WEAK_KINDS, "layer"):
            return False
        if found.kind in WEAK_KINDS and not (found.kind and token.value in ("one", "part")):
            found.kind = token.value
        if token.value == "piece" and found.kind in ("L", "T", "square", "row"):
            found.brick = {"L": Shape.ELL, "T": Shape.TEE, "row": Shape.FOUR}.get(
                found.kind, Shape.SQUARE
            )
        if (
            token.value not in WEAK_KINDS
            or token.text == "box"
            or (
                token.text == "cube"
                and found.det == "a"
                and (found.dims or "full" in found.adjectives)
            )
        ):
            found.names += (token.text.removesuffix("s"),)
    else:
        return False
    found.plural |= token.plural
    words.step()
    return True
