"""Turns text into the rectangles of a QR code."""

from functools import lru_cache
from itertools import groupby

import segno

DarkRun = tuple[int, int, int]  # The parts are the column, the row and the length.


@lru_cache(maxsize=4)
def dark_runs(text: str) -> tuple[int, tuple[DarkRun, ...]]:
    """Return the code's width in modules, with its blank border, and its runs of dark modules."""
    rows = [list(row) for row in segno.make_qr(text, error="m").matrix_iter(border=4)]
    runs = []
    for y, row in enumerate(rows):
        x = 0
        for dark, modules in groupby(row):
            length = len(list(modules))
            if dark:
                runs.append((x, y, length))
            x += length
    return len(rows), tuple(runs)
