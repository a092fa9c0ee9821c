"""Keeps Python's garbage collector from searching what lives as long as the program."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def loading_for_good() -> Iterator[None]:
    """Pause the collector for a block that loads code, and exempt all that exists after it.

    Imports make many objects and next to no garbage. Searching them would take a twelfth of the
    time to start, and later a whole frame for each full collection. What is exempt is still freed
    when nothing refers to it, but not if it is part of a cycle.
    """
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
