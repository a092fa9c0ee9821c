"""Parses how the edges of a new thing lie: flush, sticking out or set in."""

from brickparty3d.listener.counts import (
    UNITS,
)
from brickparty3d.listener.measures import size
from brickparty3d.listener.nouns import noun
from brickparty3d.listener.phrases import (
    Alignment,
    Noun,
)
from brickparty3d.listener.tokens import Cursor
from brickparty3d.listener.vocabulary import Tag
from brickparty3d.listener.ways import DOWN, LEFT, RIGHT, UP, WAYS, Way


def alignment_phrase(words: Cursor) -> Alignment | None:
    """Parse "flush left", "sticking out one at each end", "two in from the left" and the like."""
    words.take(Tag.PREP, "with")
    ways: tuple[Way, ...] = ()
    start, cells = words.at, None
    if (number := words.number()) is not None:
        words.take(Tag.NOUN, *UNITS)
        is_a_second = words.peek(start - words.at - 1).text == "and" and any(
            t.value == "out" and t.tag is Tag.ALIGN for t in words.tokens[max(0, start - 7) : start]
        )
        if is_a_second and words.sees(Tag.PREP, "on", "at"):
            # This is the end of "sticking out one on the left and two at the back".
            found = Alignment("out", (), number)
            _aligned_edges(words, found)
            return found if found.ways and not found.target else None
        opens = words.peek(start - words.at - 1).tag is Tag.BREAK
        if opens and words.sees(Tag.ALIGN, "out") and "ing" not in words.peek().text:
            return None  # In "one cube sticks out", the cube is a new thing.
        if not words.sees(Tag.ALIGN, "in") and not (words.sees(Tag.ALIGN, "out") and number < 3):
            return None
        cells = number
    elif words.take(Tag.MARK, "same"):
        edge = noun(words)
        if not edge or not edge.sides or not {"side", "end"} & set(edge.spots):
            return None
        return Alignment("flush", edge.sides, None, compared_with(words))
    elif (edge := noun(words)) and edge.sides and not edge.kind and not edge.of:
        words.take(Tag.VERB, "be")
        ways = edge.sides
        if words.peek().text == "equal":
            words.step()
            return Alignment("flush", ways)
        if not words.sees(Tag.ALIGN, "flush"):
            return None
    else:
        words.at = start
    if not (token := words.take(Tag.ALIGN)):
        return None
    found = Alignment(token.value, ways, cells)
    if found.kind != "flush" and found.kind != "centred" and cells is None:
        words.take(Tag.MARK, "by")
        if not size(Cursor(words.tokens[words.at : words.at + 3])):
            found.cells = words.number()
            words.take(Tag.MARK, "more")
            words.take(Tag.NOUN, *UNITS)
    _aligned_edges(words, found)
    while (
        found.kind == "flush"
        and words.sees(Tag.BREAK, "and")
        and words.peek(1).text in ("at", "on")
    ):
        words.step()
        _aligned_edges(words, found)
    if found.cells is None and words.sees(Tag.MARK, "by") and words.peek(1).tag is Tag.NUMBER:
        words.step()
        found.cells = words.number()
        words.take(Tag.NOUN, *UNITS)
    return found


def _aligned_edges(words: Cursor, found: Alignment) -> None:
    start = words.at
    if words.sees(Tag.ALIGN, "centred") or (found.kind == "out" and words.sees(Tag.MARK, "out")):
        words.step()
        start = words.at
    if words.sees(Tag.WAY, *WAYS):
        found.ways = (WAYS[words.step().value],)
        return
    preposition = words.take(Tag.PREP, "with", "on", "at", "to", "from", "over", "along", "after")
    is_placed = words.sees(Tag.PREP, "front") or (
        preposition and preposition.value in ("on", "over")
    )
    if found.kind == "centred" and is_placed:
        words.at = start
        return
    if words.take(Tag.PREP, "front"):
        found.ways = (WAYS[words.peek(-1).value],)
    elif not (edge := noun(words)) or not (edge.is_definite or edge.brick):
        words.at = start
    elif {"side", "end"} & set(edge.spots) and not edge.sides:
        found.ways, found.target = (LEFT, RIGHT) if is_both(edge) else (), edge.of
    elif edge.sides and not edge.kind and (found.kind == "flush" or not {UP, DOWN} & {*edge.sides}):
        found.ways, found.target = found.ways + edge.sides, edge.of
    else:
        found.target = edge


def is_both(found: Noun) -> bool:
    return found.det == "each" or found.plural


def compared_with(words: Cursor) -> Noun | None:
    start = words.at
    if words.take(Tag.PREP, "for", "than") and (other := noun(words)):
        return other
    words.at = start
    return None
