"""Defines the half that has been told so far.

Whichever side is told, it is kept as the left half, so outwards is towards lesser x.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from brickparty3d.listener.ways import Group

Spot = tuple[int, int]  # This is a place on the table, as x and z.
Spots = tuple[Spot, ...]
Step = tuple[int, int]
Column = frozenset[int]  # These are the levels that have a cube.
OUT, IN, AHEAD, BEHIND = (-1, 0), (1, 0), (0, 1), (0, -1)
STEPS = {"outer": OUT, "inner": IN, "front": AHEAD, "back": BEHIND}


class Sign(Enum):
    """Something that has been said about the whole."""

    MIRROR = auto()  # It has a mirror, in so many words.
    PAIRED = auto()  # Something is on both sides.
    ANNOUNCED = auto()  # The mirror was told of before there was anything to copy.
    CLOSED = auto()  # The mirror was asked for after the half.
    LOPSIDED = auto()  # Something has been put on one side since it was last made even.
    HALF = auto()
    DOUBLED = auto()  # The innermost slice is copied too.
    SHARED = auto()  # The innermost slice is not copied.
    DEPTHWISE = auto()  # The front mirrors the back.
    ACROSS = auto()  # The right mirrors the left.
    ARM_AHEAD = auto()
    ARM_BEHIND = auto()
    ALL_ROUND = auto()
    UPRIGHT = auto()  # Its rows lie one on another.
    BY_ROWS = auto()  # Each list of heights is one more row.
    UNNAMED = auto()  # What came first is taken for the middle, but was not called that.
    BY_SLICES = auto()  # Each list of heights runs from the back to the front.
    ON_TOP = auto()  # The latest cubes went on top of others.
    MIDDLE_FIRST = auto()  # The first row was called the middle one.
    MIDDLE_ROW = auto()  # A later row was called the middle one.


class Run(NamedTuple):
    """The places that one statement filled, in the order that it told them."""

    spots: Spots
    names: frozenset[str] = frozenset()
    is_rough: bool = False  # Its heights were not told, and may follow.
    is_apart: bool = False  # It had a sentence of its own.


@dataclass(frozen=True, eq=False)
class Half:
    columns: Mapping[Spot, Column] = field(default_factory=dict)
    runs: tuple[Run, ...] = ()
    hub: tuple[int, ...] = ()  # These values of x are the middle, which is not copied.
    side: str = ""  # The speaker is telling the "left" or the "right".
    heading: Step = IN  # A stack with no place of its own goes on this way.
    onward: Step = IN  # The next slice lies this way.
    across: Step = IN  # A row is told in this order.
    along: Step = AHEAD  # A slice is told in this order, and the next row lies this way.
    anchor: Spots = ()  # The latest run was put by these places.
    way: Step = IN  # It lies this way from them.
    line: Spots = ()  # These places were told one after another, most lately.
    width: int = 0  # The whole was said to be this wide.
    copied: int = 0  # This many slices were said to be copied, counted from the outside.
    usual: Mapping[str, int] = field(default_factory=dict)  # Every part has these sizes.
    signs: frozenset[Sign] = frozenset()

    @cached_property
    def cubes(self) -> Group:
        return frozenset((x, y, z) for (x, z), column in self.columns.items() for y in column)

    @cached_property
    def xs(self) -> tuple[int, ...]:
        return xs_of(self.columns)

    @cached_property
    def zs(self) -> tuple[int, ...]:
        return tuple(sorted({z for _, z in self.columns}))

    @cached_property
    def middle(self) -> Spots:
        return tuple(spot for spot in self.columns if spot[0] in self.hub)

    @cached_property
    def has_a_side(self) -> bool:
        """Return whether there is something for a mirror to copy."""
        twice = self.hub[0] + self.hub[-1] if self.hub else None
        return any(twice is None or (twice - x, y, z) not in self.cubes for x, y, z in self.cubes)

    @property
    def gist(self) -> tuple[object, ...]:
        """Return what two halves must share for either to stand for both."""
        told = (
            self.hub,
            self.side,
            self.heading,
            self.signs,
            self.width,
            self.copied,
            self.line[-1:],
        )
        return self.cubes, *told, *self.usual.items()

    def has(self, *signs: Sign) -> bool:
        return not self.signs.isdisjoint(signs)

    def with_signs(self, *signs: Sign) -> "Half":
        return self if self.signs.issuperset(signs) else replace(self, signs=self.signs | {*signs})

    def evened(self) -> "Half":
        return replace(self, signs=self.signs - {Sign.LOPSIDED})

    def echo_of(self, heights: tuple[int, ...]) -> int:
        """Return the length of some heights, if they were told before in either order."""
        told = "".join(f" {self.height(spot)}" for spot in self.columns) + " "
        again = ("".join(f" {n}" for n in each) + " " for each in (heights, heights[::-1]))
        return len(heights) if len(heights) > 1 and any(each in told for each in again) else 0

    def height(self, spot: Spot) -> int:
        return max(self.columns.get(spot, ()), default=-1) + 1


Result = tuple[float, Half]  # The cost is about 1 for a stretch of the words.


def stack(height: int, lift: int = 0) -> Column:
    return frozenset(range(lift, lift + height))


def xs_of(spots: Iterable[Spot]) -> tuple[int, ...]:
    return tuple(sorted({x for x, _ in spots}))


def stepped(spot: Spot, step: Step, times: int = 1) -> Spot:
    return spot[0] + step[0] * times, spot[1] + step[1] * times


def reverse(step: Step) -> Step:
    return -step[0], -step[1]


def foremost(spots: Spots, step: Step) -> Spots:
    """Return the places that lie furthest in a direction."""
    reach = max(x * step[0] + z * step[1] for x, z in spots)
    return tuple(spot for spot in spots if spot[0] * step[0] + spot[1] * step[1] == reach)


def sideways(side: str, half: Half) -> Step:
    """Return the step that "left" or "right" means, within the half that is being told."""
    return OUT if half.side in ("", side) else IN
