"""Parses numbers that have a role: sizes, gaps, distances, changes and numbered cells."""

from brickparty3d.listener.measures import dims, size
from brickparty3d.listener.phrases import Cell, Cells, Count, Sizes
from brickparty3d.listener.tokens import Cursor
from brickparty3d.listener.vocabulary import Tag

UNITS = ("cube", "gap", "square", "spot", "step", "stack", "row")

_CHANGES = {"taller": 1, "longer": 1, "bigger": 1, "shorter": -1, "lower": -1, "smaller": -1}


def cell_phrase(words: Cursor) -> Cell | None:
    """Parse "(2, 3)", "x = 2, y = 3" or "column 2, row 3, level 1"."""
    if words.peek().text in ("at", "in", "on", "from"):
        words.step()
    if words.peek().text == "(" and [words.peek(n).text for n in (2, 4)] == [",", ")"]:
        x, y = words.peek(1), words.peek(3)
        words.at += 5
        both = x.tag is y.tag is Tag.NUMBER
        return Cell(int(x.value), int(y.value), None, on_a_map=True) if both else None
    found: dict[str, int] = {}
    end = words.at
    while words.peek().text in ("x", "y", "z", "column", "col", "row", "level", "layer"):
        name = words.step()
        words.take(Tag.BREAK, "colon")
        sign = -1 if words.peek().text == "minus" and words.step() else 1
        if (number := words.number()) is None:
            break
        number *= sign
        found[name.value if name.tag is Tag.NOUN else name.text], end = number, words.at
        words.take(Tag.BREAK, "comma", "and")
    words.at = end
    if "x" in found and "y" in found:
        return Cell(found["x"], found["y"], found.get("z"), on_a_map=True)
    if "stack" in found and len(found) > 1:
        return Cell(found["stack"], found.get("row"), found.get("layer"))
    return None


def level_phrase(words: Cursor) -> Cells | None:
    """Parse "level 2: columns 1 to 3, 5", which may come after the number of a row."""
    numbers: dict[str, int] = {}
    while words.sees(Tag.NOUN, "row", "layer") and words.peek(1).tag is Tag.NUMBER:
        kind = words.step().value
        numbers[kind] = int(words.step().value)
        words.take(Tag.BREAK, "comma", "colon")
    if not numbers or not words.peek().plural or words.peek().text not in ("columns", "positions"):
        return None
    words.step()
    columns: list[int] = []
    while (first := words.number()) is not None:
        last = (words.take(Tag.PREP, "to") and words.number()) or first
        columns += range(first, min(last, first + 12) + 1)
        words.take(Tag.BREAK, "comma", "and")
    row, level = (
        (numbers.get("row"), numbers["layer"]) if "layer" in numbers else (1, numbers["row"])
    )
    return (
        Cells(tuple(Cell(column, row, level, is_fixed=True) for column in columns))
        if columns
        else None
    )


def sizes_phrase(words: Cursor) -> Sizes | None:
    start = words.at
    named = size(words)
    sides = None if named else dims(words)
    ahead = 0
    while words.peek(ahead).tag in (Tag.COLOUR, Tag.ADJECTIVE):
        ahead += 1
    if words.peek(ahead).tag in (Tag.NOUN, Tag.BRICK) and not words.peek(ahead).plural:
        words.at = start
        return None
    return Sizes(named or {}, sides or ()) if named or sides else None


def count_phrase(words: Cursor) -> Count | None:
    """Parse "twice", "two more times", "one taller", "down to one" or "a gap of two"."""
    if words.take(Tag.MARK, "twice"):
        return Count("times", 2 if words.take(Tag.MARK, "more") else -2)
    is_a_goal = words.peek(-1).means(Tag.MARK, "rising", "falling") and words.take(Tag.PREP, "to")
    if is_a_goal or words.take(Tag.MARK, "until"):
        while words.peek().tag in (Tag.VERB, Tag.DET, Tag.MARK, Tag.PRONOUN, Tag.ORDINAL, Tag.NAME):
            words.step()
        words.take(Tag.PREP, "to", "at")
        number = 1 if words.peek().text.startswith("single") else words.number()
        _ = words.take(Tag.NOUN, "cube") or words.take(Tag.BRICK)
        words.at += words.peek().text in ("high", "tall")
        return None if number is None else Count("until", number)
    if words.peek().text == "for" and words.peek(1).tag is Tag.NUMBER:
        words.step()
        number = words.number()
        words.take(Tag.MARK, "more")
        return Count("times", number or 1) if words.take(Tag.NOUN, "stack") else None
    if words.take(Tag.MARK, "by"):
        number = words.number()
        words.take(Tag.NOUN, "cube")
        extends = any(token.text.startswith("extend") for token in words.tokens)
        return None if number is None or extends else Count("distance", number)
    return _gap(words) or _measured(words)


def _gap(words: Cursor) -> Count | None:
    start = words.at
    if (
        words.peek(-2).text == "across"
        and words.peek(-4).text == "of"
        and words.peek(1).text == "deep"
        and words.peek(-5).value == "gap"
    ):
        deep = words.number()
        words.step()
        return None if deep is None else Count("gap z", deep)
    leaves = words.take(Tag.VERB, "keep") or words.take(Tag.PREP, "with")
    article = words.take(Tag.DET, "a")
    number = words.number()
    words.take(Tag.NOUN, "cube", "stack", "square", "spot", "row")
    words.at += words.peek().text in ("wide", "door", "window")
    if gap := words.take(Tag.NOUN, "gap"):
        if gap.text in ("skip", "miss") and number is None:
            words.take(Tag.DET, "a")
        if number is None and (words.take(Tag.PREP, "of") or gap.text in ("skip", "miss")):
            number = words.number()
        if number is not None and words.peek().text in ("across", "deep"):
            return Count("gap " + words.step().value, number)
        if number is None and (wide := size(words)):
            number = next(iter(wide.values()))
        words.take(Tag.NOUN, *UNITS)
        is_a_distance = words.sees(Tag.MARK, "away") or words.sees(Tag.PREP, "from")
        if (leaves or article or number is not None or gap.text == "gap") and not is_a_distance:
            return Count("gap", 1 if number is None else number)
    elif number is not None and words.take(Tag.MARK, "apart"):
        return Count("gap", number)
    words.at = start
    return None


def _measured(words: Cursor) -> Count | None:
    number = words.number()
    if number is None and words.take(Tag.DET, "a") and words.sees(Tag.NOUN, *UNITS):
        number = 1
    if number is None:
        return None
    more = words.take(Tag.MARK, "more")
    if words.take(Tag.MARK, "times"):
        # A negative count includes the one that is already there.
        return Count("times", number if more or words.take(Tag.MARK, "more") else -number)
    if more and more.text == "further":
        return Count("distance", number)
    words.take(Tag.NOUN, *UNITS)
    token = words.peek()
    if token.text in _CHANGES or token.means(Tag.MARK, "less", "greater"):
        words.step()
        return Count("change", number * _CHANGES.get(token.text, 1 - 2 * (token.value == "less")))
    if token.text == "than" or (token.text == "more" and words.peek(1).text == "than"):
        words.take(Tag.MARK, "more")
        return Count("change", number)
    if token.text in ("further", "away") or (token.text in ("from", "away from") and not more):
        is_removal = words.peek(-2).value in ("take", "remove") or words.peek(-3).value == "take"
        if not is_removal and not any(each.value == "remove" for each in words.tokens[: words.at]):
            words.take(Tag.MARK)
            return Count("distance", number)
    return None
