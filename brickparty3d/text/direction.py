"""Orders text that runs both ways, by the Unicode bidirectional algorithm."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import accumulate, groupby
from typing import TypeVar

T = TypeVar("T")

_OPEN, _CLOSE = "\u2068", "\u2069"  # What lies between these has a direction of its own.
_OPENERS = "\u2066\u2067\u2068"
# These change the direction of whatever follows them.
CONTROLS = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
_LEFTWARD = {"R", "AL", "AN", "RLE", "RLO", "RLI"}


def isolated(name: str) -> str:
    """Keep a right-to-left name from drawing its neighbours in. Other names stay as they are."""
    return f"{_OPEN}{name}{_CLOSE}" if _has_leftward(name) else name


def without_isolates(text: str) -> str:
    """Undo `isolated`, for text that is counted or printed on a console."""
    return text.replace(_OPEN, "").replace(_CLOSE, "")


def levels(line: str) -> list[int]:
    """Return the embedding level of each character. Those of odd levels run to the left."""
    if not _has_leftward(line):
        return [0] * len(line)
    from bidi import get_display

    # A line that was wrapped in the middle of a name has lost the start of its isolate.
    depths = accumulate((mark in _OPENERS) - (mark == _CLOSE) for mark in line)
    lost = max(0, -min(depths))
    whole = _OPEN * lost + line
    # python-bidi gives the levels only in this report, with one for each byte of UTF-8.
    report = str(get_display(whole, debug=True)).rpartition("levels: [")[2]
    of_bytes = re.findall(r"Level\(\s*(\d+)", report)
    starts = accumulate((len(mark.encode()) for mark in whole[:-1]), initial=0)
    return [int(of_bytes[start]) for start in starts][lost:]


def left_to_right(runs: Sequence[tuple[int, T]]) -> list[tuple[int, T]]:
    """Put runs, each with its level, in the order in which they stand on the line."""
    order = list(runs)
    for least in range(max((level for level, _ in runs), default=0), 0, -1):
        spans = [(turn, list(span)) for turn, span in groupby(order, lambda r: r[0] >= least)]  # noqa: B023
        order = [run for turn, span in spans for run in (span[::-1] if turn else span)]
    return order


def _has_leftward(text: str) -> bool:
    return not text.isascii() and any(unicodedata.bidirectional(c) in _LEFTWARD for c in text)
