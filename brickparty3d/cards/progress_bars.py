"""Progress bars for long work."""

import shutil
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import count
from typing import TypeVar

T = TypeVar("T")

QUIET_S = 1.0


def with_progress(cards: Iterable[T], doing: str, unit: str = "card") -> Iterable[T]:
    """Shows a bar on standard error, if that is a terminal and the work is not over quickly."""
    if sys.stderr is None or not sys.stderr.isatty():
        return cards
    from tqdm import tqdm  # slow to import, and most runs never draw a bar

    # Left to itself, tqdm draws nothing on a terminal that reports no size.
    columns, rows = shutil.get_terminal_size()
    return tqdm(cards, doing, unit=unit, delay=QUIET_S, leave=False, ncols=columns - 1, nrows=rows)


@contextmanager
def tally(doing: str, unit: str) -> Iterator[Callable[[], object]]:
    """For work of unknown length: call what this gives after each step."""
    with closing(step for step in with_progress(count(), doing, unit)) as steps:
        next(steps)
        yield lambda: next(steps)
