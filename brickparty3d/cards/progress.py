"""A progress bar for long work on a deck."""

import sys
from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


def with_progress(
    cards: Iterable[T], doing: str, total: int | None = None, unit: str = "card"
) -> Iterable[T]:
    """Shows a bar on standard error, if that is a terminal, once a second has passed."""
    if sys.stderr is None or not sys.stderr.isatty():
        return cards
    from tqdm import tqdm  # slow to import, and most runs never draw a bar

    return tqdm(cards, desc=doing, total=total, unit=unit, delay=1, leave=False)
