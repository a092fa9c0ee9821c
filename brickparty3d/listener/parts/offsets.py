"""Parses how a part's edges lie: centred, flush, sticking out, set in or shifted."""

from dataclasses import replace

from brickparty3d.listener.parts.mentions import mention
from brickparty3d.listener.parts.numbers import measure
from brickparty3d.listener.parts.telling import Clue
from brickparty3d.listener.phrases import Noun
from brickparty3d.listener.tokens import Cursor
from brickparty3d.listener.vocabulary import Tag
from brickparty3d.listener.ways import LEFT, RIGHT, WAYS, Way

_NAMES = {"in": "inset"}
_INWARDS = (("down", "up"), ("under", "up"), ("up", "down"), ("over", "down"))
_UNITS = ("cube", "square", "row", "stack", "gap", "spot", "step")


def offset(words: Cursor) -> tuple[Clue, ...]:
    start = words.at
    if not (opening := _opening(words)):
        words.at = start
        return ()
    found = [opening]
    while more := _with_more(words, found[-1]):
        found[-1] = more
        # This is "by two on the left and one on the right".
        if words.sees(Tag.BREAK, "and") and more.ways and more.count and more.says != "flush":
            at = words.at
            words.step()
            other = _with_more(words, Clue(more.says))
            if other and other.count and (other := _with_more(words, other)) and other.ways:
                found.append(other)
            else:
                words.at = at
    return tuple(found)


def _opening(words: Cursor) -> Clue | None:
    if token := words.take(Tag.ALIGN):
        return Clue("level" if token.text == "level with" else _NAMES.get(token.value, token.value))
    is_left = words.take(Tag.VERB, "keep")
    count = 1 if is_left and words.take(Tag.DET, "a") else words.number()
    unit = words.take(Tag.NOUN, *_UNITS)
    token, after = words.step(), words.peek()
    if not count:
        return None
    if not unit or unit.value == "row":
        # This is "one down from the top", or "two above the bottom".
        words.at += token.means(Tag.WAY, "up", "down") and after.value == "from"
        edge = words.peek(words.sees(Tag.DET))
        is_inward = (token.value, edge.value) in _INWARDS and words.peek(-1).tag is Tag.PREP
        if is_inward and edge.tag is Tag.SIDE:
            return Clue("inset", count=count)
    if token.means(Tag.MARK, "free") or (is_left and token.text in ("empty", "clear")):
        return Clue("inset", count=count)
    if is_left and token.means(Tag.PREP, "at", "on"):
        return Clue("inset", count=count)
    if token.means(Tag.ALIGN, "in") or (token.text == "in" and after.tag is Tag.BREAK):
        return Clue("inset", count=count)
    if token.text in ("further", "farther") and after.tag in (Tag.SIDE, Tag.WAY, Tag.PREP):
        return Clue("shift", count=count)
    return None


def _with_more(words: Cursor, clue: Clue) -> Clue | None:
    """Return an offset with its next count, side or target, or None if none comes next."""
    start = words.at
    if not clue.count and clue.says in ("out", "shift", "inset"):
        words.take(Tag.MARK, "by")
        if not measure(Cursor(words.tokens[words.at : words.at + 5])) and (count := words.number()):
            words.take(Tag.NOUN, *_UNITS)
            return replace(clue, count=count)
    words.at = start
    if words.sees(Tag.WAY) and not clue.ways:
        way = words.step().value
        return replace(clue, ways=(WAYS[way],)) if way in WAYS else replace(clue, says=way)
    if clue.says == "out" and words.sees(Tag.PREP, "from"):
        return None
    link = words.take(Tag.PREP, "to", "on", "at", "with", "from", "of", "beside")
    if not clue.ways and (noun := mention(words)) and (noun.is_definite or noun.selects):
        ways = _ways_of(noun)
        if link and link.value == "to" and (noun.kind == "gap" or noun.spots == ("middle",)):
            return replace(clue, says="inward")
        if ways and (not noun.names or noun.kind == "row"):
            return replace(clue, ways=ways, target=noun.of or clue.target)
        is_its_own = clue.says != "out" and not (clue.says == "centred" and link)
        if not clue.target and is_its_own:
            return replace(clue, target=noun)
    words.at = start
    return None


def _ways_of(noun: Noun) -> tuple[Way, ...]:
    if noun.sides:
        return noun.sides
    is_both = noun.det == "each" or noun.plural
    return (LEFT, RIGHT) if is_both and {"end", "side", "edge"} & set(noun.spots) else ()
