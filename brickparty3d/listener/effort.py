"""Bounds a search by counting its steps, so that a reply is both quick and repeatable."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_left: ContextVar[float] = ContextVar("effort", default=float("inf"))
_OVERDRAFT = 12  # The likeliest reading may go this far past its allowance.


@contextmanager
def allowed(steps: int) -> Iterator[None]:
    """Allow the searches within to take about this many steps. A step takes about a millisecond."""
    token = _left.set(steps)
    try:
        yield
    finally:
        _left.reset(token)


def spend(steps: float = 1) -> bool:
    """Count a step, and return whether it may be taken."""
    _left.set(_left.get() - steps)
    return _left.get() > -_OVERDRAFT


def is_spent() -> bool:
    """Return whether only what cannot be done without should still be tried."""
    return _left.get() <= 0
