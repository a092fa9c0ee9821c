"""Parses sizes and lists of numbers."""

from brickparty3d.listener.phrases import Series
from brickparty3d.listener.tokens import Cursor, Token
from brickparty3d.listener.vocabulary import Tag

_AXES = {"tall": "y", "high": "y", "long": "long", "up": "y", "down": "y", "back": "z"}

_SPANS = {"left to right": "x", "front to back": "z", "back to front": "z"}


def axis_named(token: Token) -> str | None:
    if token.tag is Tag.DIMENSION:
        return token.value
    return _AXES.get(token.text) or _SPANS.get(token.text.removeprefix("from "))


def size(words: Cursor) -> dict[str, int] | None:
    """Parse "three cubes high", "height of 3" or "wide 5"."""
    start = words.at
    if (number := words.number()) is not None:
        words.at += words.sees(Tag.MARK, "more") and words.peek(2).text in ("long", "wide")
        unit = words.take(Tag.NOUN, "cube", "square", "layer", "row", "stack", "gap", "step")
        if words.peek().text == "more" and words.peek(1).text in ("high", "tall"):
            words.step()
        is_free = not unit and words.peek(-2).text != "of"
        if words.peek().text == "going" and words.peek(1).text in ("back", "across") and is_free:
            words.step()
        token, after = words.peek(), words.peek(1)
        is_a_place = token.text in ("back", "down", "up") and (
            after.tag in (Tag.NOUN, Tag.SPOT, Tag.SIDE) or (unit and token.text != "up")
        )
        is_a_place = is_a_place or (token.tag is Tag.WAY and words.peek(-2).text == "of")
        is_a_count = unit and token.text in ("up", "across") and after.tag in (Tag.PREP, Tag.DET)
        if (axis := axis_named(token)) and not is_a_place and not is_a_count:
            words.step()
            return {axis: number}
    elif rise := _rise(words):
        return {"y": rise}
    elif words.peek().text == "for" and (
        words.peek(2).tag is Tag.BREAK or words.peek(2).value == "cube"
    ):
        words.step()
        if length := words.number():
            words.take(Tag.NOUN, "cube")
            return {"long": length}
    elif words.sees(Tag.DIMENSION) or words.peek().text in ("high", "tall", "long"):
        by_name = words.sees(Tag.DIMENSION) and words.peek().text != "across"
        axis, after_a_break = axis_named(words.step()), words.peek(-2).tag is Tag.BREAK
        if by_name:
            _ = words.take(Tag.PREP, "of") or words.take(Tag.BREAK, "colon")
            words.take(Tag.VERB, "be")
        if axis and (by_name or after_a_break) and not series(words):
            number = words.number()
            if number is not None and not axis_named(words.peek()):
                words.take(Tag.NOUN, "cube")
                return {axis: number}
    words.at = start
    return None


def _rise(words: Cursor) -> int | None:
    """Parse "goes up another six" or "rises four more"."""
    start = words.at
    if words.peek().text in ("goes up", "go up", "going up", "rises", "rising", "rise"):
        words.step()
        words.take(Tag.DET, "another")
        number = None if series(words) else words.number()
        words.take(Tag.MARK, "more")
        words.take(Tag.NOUN, "cube", "layer")
        if number and number > 1 and not words.sees(Tag.DET, "each"):
            return number
    words.at = start
    return None


def dims(words: Cursor) -> tuple[int, ...] | None:
    """Parse "3 by 4" or "2x2x2"."""
    found: list[int] = []
    unit = words.peek(1).means(Tag.NOUN, "cube")
    if words.sees(Tag.NUMBER) and words.peek(1 + unit).means(Tag.MARK, "squared"):
        side = int(words.peek().value)
        words.at += 2 + unit
        return side, side
    while words.sees(Tag.NUMBER) and words.peek(1).means(Tag.MARK, "by"):
        if words.peek(2).tag is not Tag.NUMBER:
            break
        found.append(int(words.step().value))
        words.step()
    if found and not (len(found) == 2 and axis_named(words.peek(1))):
        found.append(int(words.step().value))
    return tuple(found[:3]) or None


def series(words: Cursor) -> Series | None:
    """Parse a list such as "3, 2 and then 4", "two 3s and a 1" or "cube, gap, two cubes"."""
    items: list[tuple[Series, int]] = []
    start, parted = words.at, False
    while item := _item(words, len(items) > 1):
        items.append((item, words.at))
        parted |= len(items) == 1 and words.sees(Tag.BREAK, "comma", "and", "then")
        while words.take(Tag.BREAK, "comma", "and", "then") or words.take(Tag.MARK, "again"):
            pass
        if words.peek().text == "followed by":
            words.step()
    words.at = items[-1][1] if items else start
    found = [item for item, _ in items]
    heights = tuple(height for item in found for height in item.heights)
    cubes, gaps = sum(item.counts_cubes for item in found), 0 in heights
    counted_stacks = len(found) == 2 and not parted and axis_named(words.peek(-1))
    spaced_pair = len(found) == 2 and gaps and (cubes or words.peek(-1).tag is Tag.NOUN)
    is_told = len(items) > 1 and words.tokens[items[0][1] - 1].text in ("high", "tall")
    if is_told and words.tokens[start - 1].text == "is" and words.peek(-1).tag is Tag.NUMBER:
        heights = ()  # In "it is eight tall, then a two and a three", the list begins later.
    is_of_one = (
        start > 1 and words.tokens[start - 1].text == "of" and not words.tokens[start - 2].plural
    )
    if is_of_one and len(found) == 2 and axis_named(words.peek(-1)):
        heights = ()  # This is "a wall of five, two high".
    is_all_gap = len(found) == 1 and not any(heights)
    if len(heights) < 2 or counted_stacks or spaced_pair or is_all_gap:
        words.at = start
        return None
    if cubes and not gaps and len(found) < 3:
        words.at = start
        return None
    runs = tuple(run for item in found for run in item.runs)
    return Series(heights, runs, bool(cubes and gaps))


def _item(words: Cursor, is_in_a_list: bool) -> Series | None:
    start = words.at
    words.take(Tag.DET, "a", "another")
    if words.sees(Tag.NOUN, "gap") and words.peek(1).tag is Tag.NUMBER:
        is_verb = words.peek().text in ("skip", "miss")
        if is_verb or words.peek(1).text == "of":
            words.step()
            gaps = (0,) * min(13, words.number() or 0)
            return Series(gaps, gaps)
    token = words.take(Tag.NUMBER)
    number = min(13, int(token.value)) if token else 1
    item = Series((int(token.value),), (1,) * number or (0,)) if token else None
    if words.take(Tag.NOUN, "gap"):
        if words.sees(Tag.PREP, "of") and words.peek(1).tag is Tag.NUMBER:
            words.step()
            number = min(13, words.number() or 0)
        item = Series((0,) * number, (0,) * number)
    elif token and words.sees(Tag.NUMBER) and words.peek().plural:
        item = Series((int(words.step().value),) * number, ())
    elif words.take(Tag.NOUN, "cube"):
        item = Series((number,), (1,) * number, counts_cubes=True)
    elif not token and is_in_a_list and words.peek().text.startswith("single"):
        words.step()
        words.take(Tag.NOUN, "one", "cube")
        item = Series((1,), (1,))
    if token and words.peek().text in (
        "high",
        "tall",
        *(("long", "wide", "across") * is_in_a_list),
    ):
        words.step()
    after, is_one = words.peek(), token is not None and token.text == "one"
    is_offset = after.tag is Tag.ALIGN and not (
        is_in_a_list and after.value in ("centred", "flush")
    )
    goes_on = after.tag in (Tag.COLOUR, Tag.ADJECTIVE) or is_offset or bool(axis_named(after))
    goes_on = goes_on or after.means(Tag.MARK, "by", "more", "times", "less", "greater", "apart")
    goes_on = goes_on or (after.tag is Tag.NOUN and after.value not in ("cube", "gap"))
    goes_on = goes_on or (is_one and "each" in (after.text, words.peek(1).text))
    goes_on = goes_on or after.text in ("that", "which") or after.means(Tag.MARK, "squared")
    is_a_size = any(axis_named(token) == "z" and token.tag is Tag.WAY for token in words.tokens)
    goes_on = goes_on or after.means(Tag.PREP, "of", "top", "between") or after.plural
    if (
        goes_on
        and (is_a_size or not after.means(Tag.WAY, "right", "left"))
        and after.value != "gap"
    ):
        item = None
    if not item:
        words.at = start
    return item
