"""Draws a figure that opens a description by its name alone, such as "stairs, four steps"."""

import re
from collections.abc import Sequence
from itertools import pairwise

from brickparty3d.bricks.cubes import GRID
from brickparty3d.listener.letters import drawn
from brickparty3d.listener.short_talk import numbers_in
from brickparty3d.listener.ways import Group

_NAMES = {
    "stairs": r"stair(?:s|case|way)?|steps",
    "pyramid": r"pyramid|triangle",
    "ring": r"(?:hollow|empty|open) (?:\d (?:by|x) \d )?(?:square|rectangle)|square outline|frame",
    "arch": r"arch(?:way)?",
    "plus": r"plus|cross",
    "T": r"t(?= (?:shape|\d))",
}
_PLAIN = re.compile(
    r"(?:(?:\d|an?|the|of|with|and|then|all|to|from|on|in|by|x|build|make|some|set|flight|shape|"
    r"sign|steps?|stepped|stairs|going|goes|up|upwards?|down|downwards?|rising|climbing|falling|"
    r"ascending|descending|towards?|left|right|high|tall|wide|long|across|cent(?:re|er)e?d|lying|"
    r"flat|table|standing|upright|rows?|base|bottom|top|at)(?: |$))*"
)


def figure_in(gist: str) -> tuple[str, Group] | None:
    """Return a figure's kind and cubes, if the words give no more than its name, size and pose."""
    kind = next((kind for kind, name in _NAMES.items() if re.search(rf"\b(?:{name})\b", gist)), "")
    rest = " ".join(re.sub(rf"\b(?:{_NAMES.get(kind)})\b", "", gist, count=1).split())
    sizes = numbers_in(gist) or [3] * (kind == "plus")
    if not (kind and sizes and _PLAIN.fullmatch(rest) and 0 < min(sizes) <= max(sizes) <= GRID):
        return None
    if kind == "pyramid" and len(sizes) > 1:
        narrows = all(a > b and (a - b) % 2 == 0 for a, b in pairwise(sizes))
        is_a_list = narrows and not re.search("high|tall|wide|by|x", gist)
        return (kind, in_rows(sizes, centred=True)) if is_a_list else None
    if len(sizes) > 2 or (kind == "stairs" and len(set(sizes)) > 1):
        return None
    width, height = sizes[0], sizes[-1]
    if re.search(r"\d (?:high|tall) .*\d", gist):
        width, height = height, width
    if kind == "pyramid":
        width = 2 * height - 1 if re.search("high|tall|steps|rows", gist) else width
        height = (width + 1) // 2
    way = -1 if kind == "stairs" and _rises_leftwards(gist) else 1
    is_flat = re.search("flat|lying", gist) or (
        kind == "ring" and not re.search("high|tall|standing|upright", gist)
    )
    cells = drawn(kind, width, height)
    return kind, frozenset((way * x, 0, -y) if is_flat else (way * x, y, 0) for x, y in cells)


def _rises_leftwards(gist: str) -> bool:
    goes_left = re.search(r"(?:to|towards?|on|at|up|down) (?:the )?left|from (?:the )?right", gist)
    return bool(goes_left) != bool(re.search("down|falling|descending", gist))


def in_rows(lengths: Sequence[int], centred: bool) -> Group:
    """Return a wall with rows of these lengths, the lowest first."""
    return frozenset(
        (x + centred * (max(lengths) - length) // 2, y, 0)
        for y, length in enumerate(lengths)
        for x in range(length)
    )


def in_columns(heights: Sequence[int]) -> Group:
    return frozenset((x, y, 0) for x, height in enumerate(heights) for y in range(height))
