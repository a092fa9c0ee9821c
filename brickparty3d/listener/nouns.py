"""Parses noun phrases."""

from dataclasses import replace

from brickparty3d.bricks.brick import Shape
from brickparty3d.listener.measures import axis_named, series, size
from brickparty3d.listener.modifiers import (
    WEAK_KINDS,
    is_a_measure,
    ordinals_listed,
    took_head,
    took_modifier,
)
from brickparty3d.listener.phrases import Noun
from brickparty3d.listener.tokens import Cursor
from brickparty3d.listener.vocabulary import Tag
from brickparty3d.listener.ways import DOWN, WAYS, opposite

_BARS = {1: Shape.DOT, 2: Shape.TWO, 3: Shape.THREE, 4: Shape.FOUR}
_NUMBERED = ("stack", "row", "layer", "step", "spot", "cube")
_DEEPEST = 4  # This is how many phrases may hang from each other by "of".


def noun(words: Cursor, depth: int = 0) -> Noun | None:
    """Parse a noun phrase, with its owner or what it is part of."""
    start = words.at
    if words.take(Tag.PRONOUN):
        words.take(Tag.DET, "each") if words.peek().text in ("all", "both") else None
        return Noun("them" if words.peek(start - words.at).value == "them" else "it")
    found = Noun()
    while det := words.take(Tag.DET):
        found.det = "each" if found.det == "each" else det.value
        if det.text.split()[0] in ("both", "either", "all"):
            found.adjectives += ("all" if det.text.startswith("all") else "both",)
        if det.value == "its":
            found.of = Noun("it")
        if det.value == "each" and (words.sees(Tag.PRONOUN) or words.sees(Tag.DET, "these")):
            words.step()
            found.of = Noun("them")
            break
        if det.value in ("this", "these") or det.text in ("each", "either"):
            break
    determined = words.at
    if (
        found.det in ("this", "each")
        and not found.of
        and (
            _is_a_bare_size(words)
            or (
                found.det == "this"
                and words.sees(Tag.NUMBER)
                and words.peek(1).tag is not Tag.BREAK
                and words.peek(1).tag is not Tag.MARK
            )
        )
    ):
        if found.det == "this":
            return Noun("it")
        words.at = start
        return None
    while took_modifier(words, found):
        pass
    while took_head(words, found):
        pass
    if words.at == determined:
        if found.det in ("this", "these"):
            return Noun("it" if found.det == "this" else "them")
        if found.det == "each" and words.peek(start - words.at - 1).tag is Tag.PREP:
            found.of = Noun("them")
        if found.det != "another" and not found.of:
            words.at = start
            return None
    elif found.names and not (found.det or found.kind or found.number or found.brick):
        is_a_title = words.sees(Tag.BREAK, "colon") or words.peek().text in ("is", "are")
        is_a_title |= _is_a_bare_size(words)
        is_a_title |= words.sees(Tag.MARK, "owns") or _is_said_to_act(words)
        if is_a_title and words.peek(start - words.at - 1).tag is Tag.BREAK:
            found.det = "the"
        elif not found.selects and not found.colours and not found.limb:
            words.at = start
            return None
    is_each_of = found.det == "each" and found.number and not (found.of or found.adjectives)
    if is_each_of and words.peek(start - words.at - 1).tag is not Tag.PREP and found.kind == "cube":
        words.at = start  # In "two legs, each two cubes", the cubes are no things of their own.
        return None
    is_a_limb = found.limb and not (found.det or found.number or found.plural)
    if is_a_limb and _is_said_to_act(words) and words.peek(start - words.at - 1).tag is Tag.BREAK:
        found.det = "the"
    if found == Noun("each", number=found.number, adjectives=("all",)) and found.number:
        is_a_place = words.peek(start - words.at - 1).tag is Tag.PREP
        return Noun("each", "cube", plural=True) if is_a_place else Noun(number=found.number)
    if found.kind == "half" and not found.det and words.peek(1).tag is Tag.PRONOUN:
        found.det = "the"
    if found.kind == "whole" and not found.det and not found.is_sized:
        found.det = "the"
    if found == Noun("this", "one"):
        return Noun("it")
    if depth < _DEEPEST:
        found = _tail(words, found, depth)
    if not found.det and found.plural and {"corner", "end", "middle"} & set(found.spots):
        found.det = "the"
    is_counted = found.det in ("a", "another") or (found.number and not found.det)
    if is_counted and found.colours and not (found.kind or found.names or found.brick):
        found.kind = "cube"
    if is_counted and found.limb and not found.of:
        found.limb = ""
    if (
        found.det == "a"
        and found.number
        and not (found.kind or found.ordinals or found.more or found.plural or found.sizes)
    ):
        found.kind, found.number, found.amount = "stack", None, found.amount or found.number
    if (
        found.det in ("a", "another")
        and found.kind == "stack"
        and found.number
        and not found.plural
    ):
        found.number, found.amount = None, found.amount or found.number
    if found.kind == "one" and found.amount and not found.is_definite:
        found.kind = "stack"
    return _with_brick(found)


def _is_said_to_act(words: Cursor) -> bool:
    return words.sees(Tag.ALIGN, "out") or words.sees(Tag.VERB, "be", "run")


def _is_a_bare_size(words: Cursor) -> bool:
    start = words.at
    is_bare = bool(size(words)) and not words.sees(Tag.NOUN)
    words.at = start
    return is_bare


def _tail(words: Cursor, found: Noun, depth: int) -> Noun:
    """Parse what follows the head: a number, "from the left", an owned part, or "of" something."""
    if found.kind == "bar" and words.sees(Tag.NUMBER, "2", "3", "4") and not found.number:
        found.amount = None if is_a_measure(words.peek(1)) else words.number()
    is_counted = found.colours and found.number and found.kind in ("cube", "") and not depth
    if is_counted and words.peek().text in ("high", "tall", "long", "wide"):
        axis = axis_named(words.step()) or ""
        return replace(found, kind="cube", number=None, sizes={axis: found.number or 1})
    if _is_numbered(words, found):
        found.ordinals = ordinals_listed(words, Tag.NUMBER)
    is_level = found.kind in ("row", "layer") and found.selects
    if (is_level or found.ordinals) and words.sees(Tag.WAY, "up"):
        found.counted_from = DOWN
        words.step()
    elif found.ordinals and words.peek().text == "down":
        found.counted_from = opposite(DOWN)
        words.step()
    start = words.at
    if found.ordinals and words.peek().text in ("from", "in from"):
        words.step()
        words.take(Tag.DET, "the")
        if side := words.take(Tag.SIDE):
            found.counted_from = WAYS[side.value]
            words.take(Tag.SPOT, "end", "side")
        else:
            words.at = start
    elif words.sees(Tag.SIDE) and words.peek().text.endswith(("you", "away")) and found.det:
        found.sides = (WAYS[words.step().value],)
    start = words.at
    drops_the_mark = found.det == "the" and words.peek(-1).plural and words.peek(1).tag is Tag.NOUN
    if words.take(Tag.MARK, "owns") or (
        drops_the_mark and words.peek().tag in (Tag.ORDINAL, Tag.SIDE)
    ):
        found.plural = found.plural and not drops_the_mark
        owned = not words.sees(Tag.NUMBER) and not words.sees(Tag.DET) and noun(words, depth + 1)
        if owned:
            return replace(owned, det="the", of=found)
        if name := words.take(Tag.NAME):
            return Noun("the", names=(name.value,), plural=name.plural, of=found)
    elif words.take(Tag.PREP, "of") or (_may_have_with(found) and words.take(Tag.PREP, "with")):
        is_of = words.peek(-1).value == "of"
        if found.is_definite and words.peek(-1).text not in ("of", "with"):
            words.at = start
            return found
        if series(words):
            words.at = start + 1
            return found
        if sizes := size(words):
            return replace(found, sizes=found.sizes | sizes)
        other = noun(words, depth + 1)
        is_an_addition = other and not is_of and other.det == "a" and found.kind == "one"
        if other and not is_an_addition and (merged := _made_of(found, other, is_of)):
            return merged
    words.at = start
    return found


def _is_numbered(words: Cursor, found: Noun) -> bool:
    """Return whether a number names the noun, as in "row 2", and does not measure it."""
    if (
        found.kind not in _NUMBERED
        or found.det not in ("", "its")
        or found.selects
        or found.number is not None
    ):
        return False
    if not words.sees(Tag.NUMBER) or axis_named(words.peek(1)) or found.adjectives or found.colours:
        return False
    start, after = words.at, words.peek(1)
    ordinals_listed(words, Tag.NUMBER)
    stated = words.sees(Tag.VERB) or words.sees(Tag.BREAK, "colon")
    words.at = start
    governed = words.peek(-2).tag in (Tag.PREP, Tag.ALIGN) or words.peek(-2).value == "remove"
    is_a_pair = words.peek(1).text == "and" and words.peek(3).tag is not Tag.NUMBER
    is_a_pair = (
        is_a_pair and words.peek(-2).tag is Tag.BREAK and words.peek(4).tag is not Tag.NUMBER
    )
    is_a_range = after.text in ("to", "through") and words.peek(2).tag is Tag.NUMBER
    return (
        stated
        or is_a_range
        or bool(found.det)
        or found.kind == "spot"
        or governed
        or is_a_pair
        or not (found.plural or after.tag is Tag.NOUN or found.kind == "cube")
    )


def _may_have_with(found: Noun) -> bool:
    kinds = ("one", "piece", "bar", *(() if found.is_definite else ("stack", "row")))
    return found.kind in kinds and found.amount is None


def _made_of(found: Noun, other: Noun, is_of: bool) -> Noun | None:
    if other.is_definite or other.brick:
        return replace(found, of=other) if is_of else None
    if found.selects and not found.kind and other.kind and other.number is None:
        return replace(found, of=other)
    if found.kind == "ring" and other.kind in ("square", "rectangle") and not other.plural:
        return replace(other, kind="ring", det="a", colours=found.colours + other.colours)
    if other.kind not in (*WEAK_KINDS, "square"):
        if not is_of:
            return None
        # In "a row of five stacks" and "a layer of two rows", the second noun is what is built.
        return replace(other, det=found.det, sides=found.sides, stances=("line",))
    if other.names and other.plural and other.number and not other.kind:
        found = replace(found, names=found.names + other.names)
    amount = other.number if other.number is not None else found.amount
    return replace(
        found,
        amount=amount,
        colours=found.colours + other.colours,
        dims=found.dims or other.dims,
        sizes=found.sizes | other.sizes,
        stances=found.stances + other.stances,
    )


def _with_brick(found: Noun) -> Noun:
    """Name the brick that a phrase such as "the bar of three" or "the 2 one" means."""
    length = found.amount or found.sizes.get("long") or (None if found.plural else found.number)
    if found.brick or found.plural:
        return found
    is_bar = found.kind in ("bar", "piece")
    is_one_bar = found.kind == "bar" and found.number == 1
    if (
        is_bar
        and not is_one_bar
        and length in _BARS
        and (found.det != "a" or found.kind == "piece")
    ):
        return replace(found, brick=_BARS[length], number=None, amount=None, sizes={})
    if is_bar and "corner" in found.spots:
        return replace(found, brick=Shape.CORNER, spots=())
    return found
