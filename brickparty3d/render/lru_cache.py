"""Caches objects that are slow to make and hold GL memory, within a budget."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


class LruCache(Generic[K, V]):
    """Makes values on demand, and drops the least recently used when it is over its budget.

    The newest always stays. moderngl frees an object once nothing refers to it.
    """

    def __init__(
        self, make: Callable[[K], V], budget: int, cost: Callable[[V], int] = lambda _: 1
    ) -> None:
        self._make, self._budget, self._cost = make, budget, cost
        self._kept: OrderedDict[K, V] = OrderedDict()
        self._spent = 0

    def __contains__(self, key: K) -> bool:
        return key in self._kept

    def clear(self) -> None:
        self._kept.clear()
        self._spent = 0

    def __getitem__(self, key: K) -> V:
        if (value := self._kept.get(key)) is not None:
            self._kept.move_to_end(key)
            return value
        value = self._kept[key] = self._make(key)
        self._spent += self._cost(value)
        while self._spent > self._budget and len(self._kept) > 1:
            self._spent -= self._cost(self._kept.popitem(last=False)[1])
        return value
