"""Parses the numbers that tell of a part: its sizes, a list of heights, a gap or an offset."""

from typing import NamedTuple

from brickparty3d.listener.measures import axis_named
from brickparty3d.listener.tokens import Cursor, Token
from brickparty3d.listener.vocabulary import Tag

_UNITS = ("cube", "square", "layer", "row", "stack", "step", "spot")
_OPENERS = (Tag.NUMBER, Tag.DIMENSION, Tag.ADJECTIVE)
_LINKS = ("comma", "and", "then")


class Measure(NamedTuple):
    """Numbers with a role: an axis, "long", "thick", "dims", "series", "gap" or "taller"."""

    role: str
    numbers: tuple[int, ...]


def measure(words: Cursor) -> Measure | None:
    start, token = words.at, words.peek()
    if token.tag not in _OPENERS and token.value not in ("a", "gap"):
        return None
    for rule in (_dims, _gap, _taller, _series, size, _size_by_name):
        if found := rule(words):
            return found
        words.at = start
    return None


def _dims(words: Cursor) -> Measure | None:
    found = [words.number()]
    words.at += words.sees(Tag.NOUN, "cube") and words.peek(1).value in ("by", "squared")
    if words.take(Tag.MARK, "squared") or (
        words.peek(-1).value == "cube" and words.take(Tag.NOUN, "square")
    ):
        found *= 2
    while words.sees(Tag.MARK, "by") and words.peek(1).tag is Tag.NUMBER:
        if _axis(words, 2):
            return Measure("x", (found[0],)) if len(found) == 1 and found[0] else _of(found)
        words.step()
        found.append(words.number())
    return _of(found)


def _of(sides: list[int | None]) -> Measure | None:
    numbers = tuple(filter(None, sides))
    return Measure("dims", numbers[:3]) if len(numbers) == len(sides) > 1 else None


def _gap(words: Cursor) -> Measure | None:
    has_an_article = words.take(Tag.DET, "a")
    words.take(Tag.ADJECTIVE)
    count = words.number()
    words.take(Tag.NOUN, "cube", "square", "stack")
    words.at += words.peek().text in ("wide", "long") and words.peek(1).value == "gap"
    if count is not None and words.take(Tag.MARK, "apart"):
        return Measure("gap", (count,))
    is_between = words.peek(1).means(Tag.PREP, "between")
    if not (gap := words.take(Tag.NOUN, "gap", *["notch"] * is_between)) or words.peek(-2).means(
        Tag.DET, "the", "this"
    ):
        return None
    while words.take(Tag.NOUN, "gap") or words.take(Tag.NOUN, "cube", "square", "spot", "stack"):
        pass
    if count is None and words.peek(words.sees(Tag.PREP, "of")).tag is Tag.NUMBER:
        words.take(Tag.PREP)
        count = words.number()
        words.take(Tag.NOUN, "cube", "gap", "square")
        words.at += bool(_axis(words, 0))
    elif count is None and (gap.plural or not has_an_article):
        return None
    words.take(Tag.MARK, "apart")
    is_a_hole = gap.text.startswith("hole") and not words.sees(Tag.PREP, "between")
    return None if is_a_hole else Measure("gap", (1 if count is None else count,))


def _taller(words: Cursor) -> Measure | None:
    count = words.number()
    words.take(Tag.NOUN, *_UNITS)
    sign = {"taller": 1, "higher": 1, "shorter": -1, "lower": -1}.get(words.step().text)
    return Measure("taller", (count * sign,)) if count and sign else None


def _series(words: Cursor) -> Measure | None:
    """Parse "3, 4 and 3" or "five high and three high"."""
    found: list[int] = []
    end = words.at
    while words.peek(words.sees(Tag.DET, "a")).tag is Tag.NUMBER:
        words.take(Tag.DET)
        token = words.step()
        words.at += words.peek().text in ("high", "tall") or (
            bool(found) and words.sees(Tag.NOUN, "cube") and words.peek(1).tag is Tag.BREAK
        )
        if _goes_on(words, token, len(found)):
            break
        found.append(int(token.value))
        end = words.at
        while words.take(Tag.BREAK, *_LINKS):
            pass
    words.at = end
    is_a_size = len(found) == 2 and words.peek(-1).text in ("high", "tall")
    is_a_size &= sum(token.text in ("high", "tall") for token in words.tokens[:end][-6:]) < 2
    return Measure("series", tuple(found)) if len(found) > 1 and not is_a_size else None


def _goes_on(words: Cursor, number: Token, before: int) -> bool:
    """Return whether a number begins a phrase of its own, and so is no item of a list."""
    token = words.peek()
    if token.tag in (
        Tag.PREP,
        Tag.ALIGN,
        Tag.DET,
        Tag.VERB,
        Tag.WAY,
        Tag.STANCE,
    ) or token.value in ("rising", "falling"):
        return before < 2 or bool(_axis(words, 0)) or token.value in ("top", "on", "of", "each")
    return token.tag not in (Tag.BREAK, Tag.NUMBER, Tag.ASIDE) or number.plural or token.plural


def size(words: Cursor) -> Measure | None:
    """Parse "three cubes high"."""
    count = words.number()
    words.take(Tag.MARK, "more")
    words.take(Tag.COLOUR)
    unit = words.take(Tag.NOUN, *_UNITS)
    words.take(Tag.MARK, "more")
    axis = _axis(words, 0)
    if (
        unit
        and unit.value == "layer"
        and count
        and words.sees(Tag.BREAK)
        and words.peek(-3).text in (",", "with")
    ):
        return Measure("y", (count,))
    is_a_count = not unit and words.peek(1).plural and words.peek(-2).tag is not Tag.NUMBER
    if (
        count is None
        or not axis
        or (is_a_count and words.peek(1).tag in (Tag.NOUN, Tag.LIMB))
        or (unit and words.peek().tag in (Tag.WAY, Tag.SIDE))
    ):
        return None
    words.step()
    return Measure(axis, (count,))


def _axis(words: Cursor, ahead: int) -> str | None:
    token, after = words.peek(ahead), words.peek(ahead + 1)
    if token.text in ("back", "up", "along") and after.tag in (Tag.BREAK, Tag.NUMBER):
        return axis_named(token) or "long"
    is_a_way = token.tag in (Tag.WAY, Tag.SIDE)
    return (
        None if is_a_way and token.text.removeprefix("from ") not in _SPANS else axis_named(token)
    )


_SPANS = ("left to right", "front to back", "back to front")


def _size_by_name(words: Cursor) -> Measure | None:
    """Parse "height of 3" or "wide 5"."""
    token, before = words.step(), words.peek(-2)
    is_a_name = token.tag is Tag.DIMENSION and token.text != "across"
    is_a_name |= token.text in ("high", "tall", "long") and before.tag in (Tag.BREAK, Tag.VERB)
    if not is_a_name or before.means(Tag.PREP, "at"):
        return None
    _ = words.take(Tag.PREP, "of") or words.take(Tag.BREAK, "colon") or words.take(Tag.VERB, "be")
    start = words.at
    if _series(words) and not _axis(words, -1) and not _axis(words, 0):
        return None
    words.at = start
    count, axis = words.number(), axis_named(token)
    is_its_own = not _axis(words, 0) or words.peek(1).tag is Tag.NUMBER
    words.take(Tag.NOUN, "cube")
    return Measure(axis, (count,)) if count and axis and is_its_own else None
