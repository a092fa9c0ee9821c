"""Defines what one reading of the words so far has built, and how likely such a shape is."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from brickparty3d.bricks.brick import Shape
from brickparty3d.bricks.cubes import GRID, Cube, at_origin, bounds, extent
from brickparty3d.bricks.support import Support
from brickparty3d.listener.phrases import Alignment
from brickparty3d.listener.ways import (
    RIGHT,
    Group,
    Way,
    X,
    Y,
    Z,
    axis_of,
    is_symmetric,
    islands,
    joined,
)

MOST_CUBES = 29  # The nine bricks have this many.
BY_PARTS = "by parts"  # This mood says that the reader of parts is sure of the shape.
AXES = {"x": X, "y": Y, "z": Z}


@dataclass(frozen=True)
class Part:
    """The cubes that one instruction added. They are in groups if it named several places."""

    groups: tuple[Group, ...]
    kind: str = ""
    names: tuple[str, ...] = ()
    colour: str = ""
    brick: Shape | None = None
    way: Way = RIGHT  # It was built in this direction, which tells its first cube from its last.
    sides: tuple[Way, ...] = ()  # Each group was put on this side of something.
    message: int = 0
    is_an_image: bool = False  # A mirror made it.
    went: Way | None = None  # It lies this way from what it was put by.

    @cached_property
    def cubes(self) -> Group:
        return joined(self.groups)


@dataclass(frozen=True)
class Scene:
    support: Support
    parts: tuple[Part, ...] = ()
    message: int = 0
    heading: Way | None = None  # The next part goes this way, unless it is given a place.
    run: Way = RIGHT  # A list of heights goes this way.
    planar: bool = False  # It was said to be one cube thick.
    from_above: bool = False  # Its rows lie one behind another, and not one on another.
    declared: Mapping[int, int] = field(default_factory=dict)  # This is its size on each axis.
    edges: tuple[Way, ...] = ()  # It began against these edges of the mat.
    focus: Group = frozenset()  # The latest part was put by these cubes.
    host: Group = frozenset()  # The focus was picked from these cubes.
    hole: Group = frozenset()  # These cells were last emptied, or left as a gap.
    pointed: Group = frozenset()  # These cubes were pointed out since the latest part.
    usual: Mapping[str, int] = field(default_factory=dict)  # Every part has these sizes.
    gap: int = 0  # The next part leaves this gap.
    outline: bool = False  # What is built may only have been an outline of what is to come.
    mood: frozenset[str] = frozenset()  # These are words that tell how it is being described.
    aligned: Alignment | None = None  # Every row was said to be set like this.
    trimmed: int = -2  # This is the latest message in which a correction took cubes away.
    corrected: bool = False  # This message has had a correction.
    origin: Cube | None = None  # This is where the speaker's own coordinates start.

    @cached_property
    def cubes(self) -> Group:
        return joined(part.cubes for part in self.parts)

    @cached_property
    def size(self) -> Cube:
        return extent(self.cubes) if self.parts else (0, 0, 0)

    @cached_property
    def floor(self) -> int:
        return bounds(self.cubes)[0][Y] if self.parts else 0

    @property
    def has_bricks(self) -> bool:
        return any(part.brick for part in self.parts)

    @property
    def is_a_wall(self) -> bool:
        return self.planar or (self.size[Z] == 1 and self.size[Y] > 1 and self.size[X] > 1)

    @property
    def fits_the_mat(self) -> bool:
        return max(self.size) <= GRID

    def last_way(self, *axes: int) -> Way | None:
        """Return the way that building last went on any of these axes."""
        ways = (part.went for part in self.parts[::-1] if part.went)
        return next((way for way in ways if axis_of(way) in axes), None)

    def with_part(self, part: Part) -> "Scene":
        """Add a part, which takes over any cubes that it shares with others."""
        parts = self.without(part.cubes).parts if part.cubes & self.cubes else self.parts
        parts = (*parts, replace(part, message=self.message))
        return replace(self, parts=parts, gap=0, pointed=frozenset())

    def without(self, cubes: Group) -> "Scene":
        parts = []
        for part in self.parts:
            if part.cubes.isdisjoint(cubes):
                parts.append(part)
            elif groups := tuple(group - cubes for group in part.groups if group - cubes):
                parts.append(replace(part, groups=groups, brick=None))
        return replace(
            self, parts=tuple(parts), focus=self.focus - cubes, pointed=self.pointed - cubes
        )

    @cached_property
    def hovering(self) -> int:
        cubes, floor = self.cubes, self.floor
        return sum(y > floor and (x, y - 1, z) not in cubes for x, y, z in cubes)

    @cached_property
    def oddness(self) -> float:
        """Return a cost for being unlike a shape that anyone would want. It may yet be mended."""
        if not self.parts:
            return 0
        cost = min(2.0, 0.8 * (len(islands(self.cubes)) - 1))
        if self.hovering:
            cost += 1.0 if self.support is Support.BRIX else 0
        if self.planar and min(self.size[X], self.size[Z]) > 1:
            cost += 2
        for axis, size in self.declared.items():
            cost += 1.0 if self.size[axis] > size else -0.3 if self.size[axis] == size else 0
        if len(self.parts) > 1 and self.size[X] > 2 and is_symmetric(self.cubes, X):
            # Five bricks seldom come out symmetric by chance.
            is_telling = "mirror" in self.mood or sum(bool(p.brick) for p in self.parts) > 4
            cost -= 0.5 if is_telling else 0.15
        if len(self.parts) > 3 and self.has_bricks and _is_diagonally_symmetric(self.cubes):
            cost -= 0.3
        return cost + (0.8 if len(self.cubes) > MOST_CUBES else 0)


def _is_diagonally_symmetric(cubes: Group) -> bool:
    width, _, depth = extent(cubes)
    own = frozenset(at_origin(cubes)) if width == depth > 1 else frozenset()
    images = (
        {(z, y, x) for x, y, z in own},
        {(depth - 1 - z, y, width - 1 - x) for x, y, z in own},
    )
    return bool(own) and own in images


class Outcome(NamedTuple):
    """One way to take a clause. Its cost grows as it gets less likely, by about 1 for a stretch."""

    cost: float
    scene: Scene
