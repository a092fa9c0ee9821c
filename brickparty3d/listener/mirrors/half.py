"""Defines the half that has been told so far, and the whole shape that it stands for.

Whichever side is told, it is kept as the left half, so outwards is towards lesser x.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from brickparty3d.listener.ways import Group, X, Z, reflected

Spot = tuple[int, int]  # This is a place on the table, as x and z.
Step = tuple[int, int]
Column = frozenset[int]  # These are the levels that have a cube.
OUT, IN, AHEAD, BEHIND = (-1, 0), (1, 0), (0, 1), (0, -1)


class Run(NamedTuple):
    """The places that one statement filled, in the order that it told them."""

    spots: tuple[Spot, ...]
    names: frozenset[str] = frozenset()


@dataclass(frozen=True, eq=False)
class Half:
    columns: Mapping[Spot, Column] = field(default_factory=dict)
    runs: tuple[Run, ...] = ()
    hub: tuple[int, ...] = ()  # These values of x are the middle, which is not copied.
    side: str = ""  # The speaker is telling the "left" or the "right".
    heading: Step = IN  # A stack with no place of its own goes on this way.
    onward: Step = IN  # The next slice lies this way.
    way: Step = IN  # The latest run lies this way from its anchor.
    anchor: tuple[Spot, ...] = ()  # The latest run was put by these places.
    line: tuple[Spot, ...] = ()  # These places were told one after another, most lately.
    width: int = 0  # The whole was said to be this wide.
    says: frozenset[str] = frozenset()  # These are words about the whole, such as "mirror".
    arms: frozenset[Step] = frozenset()  # The half is copied in these directions too.

    @cached_property
    def cubes(self) -> Group:
        return frozenset((x, y, z) for (x, z), column in self.columns.items() for y in column)

    @property
    def gist(self) -> tuple[object, ...]:
        """Return what two halves must share for either to stand for both."""
        return self.cubes, self.hub, self.heading, self.says, self.width, self.arms, self.line

    @property
    def is_finished(self) -> bool:
        """Return whether the half and its middle were told, and then the mirror."""
        return "closed" in self.says and bool(self.hub or self.says & {"doubled", "allround"})

    def saying(self, *words: str) -> "Half":
        return replace(self, says=self.says | set(words))

    def height(self, spot: Spot) -> int:
        return max(self.columns.get(spot, ()), default=-1) + 1

    def wholes(self) -> Iterator[tuple[float, Group]]:
        """Yield the whole shape for each likely place of the mirror, with its cost."""
        if not self.cubes:
            return
        if "allround" in self.says and (spun := self._spun()):
            yield 0, spun
            return
        if "depthwise" in self.says:
            front = max(z for _, z in self.columns)
            yield from (
                (0.2 * n, self.cubes | reflected(self.cubes, Z, 2 * front + n)) for n in (0, 1)
            )
            return
        xs = [x for x, _ in self.columns]
        mirrors = [(0.0, min(self.hub) + max(self.hub))] if self.hub else []
        is_a_half = bool(self.says & {"half", "doubled"})
        if not self.hub or "doubled" in self.says:
            cost = 0.6 if "once" in self.says else 0 if is_a_half or self.side else 0.2
            mirrors += [(cost + 0.1 * bool(self.hub), 2 * max(xs) + 1)]
        if not self.hub:
            mirrors += [(0 if "once" in self.says else 0.3 + 0.4 * is_a_half, 2 * max(xs))]
            mirrors += [(0.6, min(xs) + max(xs))] * self._is_even(min(xs) + max(xs))
        for cost, twice in mirrors:
            cost += 1.0 * (bool(self.hub) and min(xs) >= min(self.hub))  # There is no half to copy.
            whole = self.cubes | reflected(self.cubes, X, twice)
            width = twice - 2 * min(xs) + 1
            yield cost + 0.8 * (self.width not in (0, width)), self._with_arms(whole, twice)

    def _spun(self) -> Group:
        """Return the cubes with their quarter turns about the first run, if that is a square."""
        xs, zs = zip(*self.runs[0].spots, strict=True)
        if max(xs) - min(xs) != max(zs) - min(zs) or len(self.runs) == 1:
            return frozenset()
        whole = cubes = self.cubes
        for _ in range(3):
            cubes = frozenset(
                (min(xs) + max(zs) - z, y, x - min(xs) + min(zs)) for x, y, z in cubes
            )
            whole |= cubes
        return whole

    def _is_even(self, twice: int) -> bool:
        return reflected(self.cubes, X, twice) == self.cubes

    def _with_arms(self, whole: Group, twice: int) -> Group:
        if not self.arms:
            return whole
        rows = [z for _, z in self.runs[0].spots]
        if twice % 2 or not self.hub:
            return whole | reflected(
                whole, Z, 2 * max(z for _, _, z in whole) + 1 - (twice + 1) % 2
            )
        x0, z0 = twice // 2, (min(rows) + max(rows)) // 2
        turned = (
            (x0 + z - z0, y, z0 + (x0 - x) * way) for x, y, z in self.cubes for _, way in self.arms
        )
        return whole | frozenset(turned)


Result = tuple[float, Half]  # The cost is about 1 for a stretch of the words.


def xs_of(spots: Iterable[Spot]) -> tuple[int, ...]:
    return tuple(sorted({x for x, _ in spots}))


def stepped(spot: Spot, step: Step, times: int = 1) -> Spot:
    return spot[0] + step[0] * times, spot[1] + step[1] * times


def foremost(spots: tuple[Spot, ...], step: Step) -> tuple[Spot, ...]:
    """Return the places that lie furthest in a direction."""
    reach = max(x * step[0] + z * step[1] for x, z in spots)
    return tuple(spot for spot in spots if spot[0] * step[0] + spot[1] * step[1] == reach)
