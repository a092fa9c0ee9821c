"""Shows progress bars for long work in a terminal."""

import shutil
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import count
from typing import TypeVar

from brickparty3d.text.catalogue import trc

T = TypeVar("T")

QUIET_S = 1.0


def with_progress(cards: Iterable[T], doing: str, unit: str | None = None) -> Iterable[T]:
    """Iterate with a bar on standard error, if that is a terminal and the work takes a while."""
    if sys.stderr is None or not sys.stderr.isatty():
        return cards
    from tqdm import tqdm  # It is slow to import, and most runs never draw a bar.

    # Left to itself, tqdm draws nothing on a terminal that reports no size.
    columns, rows = shutil.get_terminal_size()
    unit = unit or trc("progress bar unit", "card")
    return tqdm(cards, doing, unit=unit, delay=QUIET_S, leave=False, ncols=columns - 1, nrows=rows)


@contextmanager
def tally(doing: str, unit: str) -> Iterator[Callable[[], object]]:
    """Show a counter for work of unknown length. Call the yielded function after each step."""
    with closing(step for step in with_progress(count(), doing, f" {unit}")) as steps:
        next(steps)
        yield lambda: next(steps)
