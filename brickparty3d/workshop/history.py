"""Provides undo and redo for any value that is never changed in place."""

from collections.abc import Iterable
from typing import Generic, TypeVar

T = TypeVar("T")

STEPS = 1000


class History(Generic[T]):
    def __init__(self, now: T, past: Iterable[T] = ()) -> None:
        self.now, self.past = now, list(past)
        self.future: list[T] = []

    def do(self, new: T) -> None:
        if new != self.now:
            self.past = [*self.past, self.now][-STEPS:]
            self.now, self.future = new, []

    def undo(self) -> None:
        if self.past:
            self.future.append(self.now)
            self.now = self.past.pop()

    def redo(self) -> None:
        if self.future:
            self.past.append(self.now)
            self.now = self.future.pop()
