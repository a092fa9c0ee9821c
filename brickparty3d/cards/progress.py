"""A progress bar for long work on a deck."""

import shutil
import sys
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

QUIET_S = 1.0


def with_progress(cards: Sequence[T], doing: str, unit: str = "card") -> Iterable[T]:
    """Shows a bar on standard error, if that is a terminal and the work is not over quickly."""
    if sys.stderr is None or not sys.stderr.isatty():
        return cards
    from tqdm import tqdm  # slow to import, and most runs never draw a bar

    # Left to itself, tqdm draws nothing on a terminal that reports no size.
    columns, rows = shutil.get_terminal_size()
    return tqdm(cards, doing, unit=unit, delay=QUIET_S, leave=False, ncols=columns - 1, nrows=rows)
