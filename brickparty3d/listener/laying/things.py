"""Defines a noun phrase: a brick, or a part of one, such as "the left end of its long side"."""

from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from brickparty3d.bricks.brick import Shape
from brickparty3d.listener.laying.lexicon import STOP, Kind, Word


@dataclass(frozen=True)
class Pick:
    """The words that pick some cubes out of a larger set."""

    unit: str = ""
    limb: str = ""
    sides: tuple[str, ...] = ()
    spots: tuple[str, ...] = ()
    ordinals: tuple[int, ...] = ()
    count: int = 0

    @property
    def is_a_side(self) -> bool:
        """Return whether it is no more than "the left" or "the back edge"."""
        is_bare = not (self.limb or self.ordinals or self.count)
        return bool(self.sides) and is_bare and self.unit in ("", "side")


@dataclass(frozen=True)
class Thing:
    det: str = ""
    picks: tuple[Pick, ...] = ()  # They are applied in turn, to the brick or the owner.
    shapes: tuple[Shape, ...] = ()  # These are the bricks that it may name, the likeliest first.
    is_sure: bool = False  # The name could be nothing but a brick's.
    letter: str = ""  # The brick was called by a letter that tells which way round it is.
    owner: str = ""  # This is "it", "its", "own", "them", "whole", "frame" or "table".
    name: str = ""  # This is a word of the speaker's own, such as "seat".
    stances: tuple[str, ...] = ()
    is_coloured: bool = False
    text: str = ""
    at: int = 0  # It begins at this character of the message.

    @property
    def pick(self) -> Pick:
        return self.picks[-1] if self.picks else Pick()

    @property
    def is_owned(self) -> bool:
        """Return whether it says what its last pick is a part of."""
        return bool(self.shapes or self.owner or self.name or self.picks[1:])

    @property
    def is_a_bare_side(self) -> bool:
        return self.pick.is_a_side and not self.is_owned

    @property
    def is_a_count(self) -> bool:
        return self.pick.count > 0 and self.picks == (Pick(self.pick.unit, count=self.pick.count),)

    @property
    def is_the_next_row(self) -> bool:
        return self.picks in ((Pick("row", spots=("middle",)),), (Pick("row", ordinals=(2,)),))

    @property
    def governs(self) -> bool:
        return False

    def means(self, _kind: Kind, *_values: str) -> bool:
        return False

    def with_pick(self, pick: Pick) -> "Thing":
        return replace(self, picks=(*self.picks[:-1], pick))


Item = Word | Thing
T = TypeVar("T")


class Cursor(Generic[T]):
    """A place in a list, which reads as a full stop past either end."""

    def __init__(self, items: list[T]) -> None:
        self.items, self.at = items, 0

    @property
    def is_done(self) -> bool:
        return self.at >= len(self.items)

    def peek(self, ahead: int = 0) -> T | Word:
        at = self.at + ahead
        return self.items[at] if 0 <= at < len(self.items) else STOP

    def step(self, count: int = 1) -> T | Word:
        """Move on, and return the last item passed."""
        self.at += count
        return self.peek(-1)


def has(items: list[Item], kind: Kind, *values: str) -> bool:
    return any(item.means(kind, *values) for item in items)


def things_in(items: list[Item]) -> list[Thing]:
    return [item for item in items if isinstance(item, Thing)]
