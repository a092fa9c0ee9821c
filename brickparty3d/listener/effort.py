"""Bounds a search by counting its steps, so that a reply is both quick and repeatable.

A step is about a millisecond of work. Allowances nest, and an inner one spends the outer's.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_left: ContextVar[float] = ContextVar("effort", default=1e6)
_OVERDRAFT = 8  # The likeliest reading may go this far past its allowance.


@contextmanager
def allowed(steps: float) -> Iterator[None]:
    """Allow the searches within this many steps, or as few as half if the reply is running late."""
    outer = _left.get()
    granted = min(steps, max(outer, steps / 2))
    _left.set(granted)
    try:
        yield
    finally:
        _left.set(outer - (granted - _left.get()))


def share_of(rounds: int) -> float:
    """Return the steps for the next of some rounds. It may borrow, as most need few."""
    return max(0, _left.get()) * min(1, 2 / (rounds + 1))


def spend(steps: float = 1) -> bool:
    """Count a step, and return whether it may be taken."""
    _left.set(_left.get() - steps)
    return _left.get() > -_OVERDRAFT


def is_spent() -> bool:
    """Return whether only what cannot be done without should still be tried."""
    return _left.get() <= 0
