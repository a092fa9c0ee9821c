"""Bounds a search by counting its steps, so that a reply is both quick and repeatable.

A step is about a millisecond of work. Allowances nest, and an inner one spends the outer's.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from math import inf
from typing import TypeVar

_T = TypeVar("_T")
_left: ContextVar[float] = ContextVar("effort", default=inf)
_until_late: ContextVar[float] = ContextVar("until_late", default=inf)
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
        _left.set(outer - (granted - _left.get()) if granted < inf else outer)


@contextmanager
def for_a_reply(steps: float, at_most: float) -> Iterator[None]:
    """Allow what is within some steps, whatever was spent before. Past `at_most`, it is late."""
    left, until_late = _left.set(steps), _until_late.set(at_most)
    try:
        yield
    finally:
        _left.reset(left)
        _until_late.reset(until_late)


def share_of(rounds: int) -> float:
    """Return the steps for the next of some rounds. It may borrow, as most need few."""
    return max(0, _left.get()) * min(1, 2 / (rounds + 1))


def spend(steps: float = 1) -> bool:
    """Count a step, and return whether it may be taken."""
    _left.set(_left.get() - steps)
    _until_late.set(_until_late.get() - steps)
    return _left.get() > -_OVERDRAFT


def is_spent() -> bool:
    """Return whether only what cannot be done without should still be tried."""
    return _left.get() <= 0 or is_late()


def is_late() -> bool:
    """Return whether the whole reply is overdue, so that a search must take its first result."""
    return _until_late.get() <= 0


def fewest_tries() -> int:
    """Return how many of its likeliest options a search tries, even when its effort is spent."""
    return 1 if is_late() else 2


def within_effort(results: Iterable[_T]) -> Iterator[_T]:
    """Yield the results of one try, but no more once it has gone far past its allowance."""
    for result in results:
        yield result
        if not spend(0) or is_late():
            return
