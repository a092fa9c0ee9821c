"""Finds the cubes that "it", "the last one" or "those two" may mean, by what was built last."""

from collections.abc import Iterator
from typing import NamedTuple

from brickparty3d.bricks.cubes import extent
from brickparty3d.listener.phrases import Noun
from brickparty3d.listener.scene import Part, Scene
from brickparty3d.listener.ways import (
    UP,
    Group,
    Way,
    columns,
    islands,
    joined,
    outermost,
)

PLAIN_NAMES = frozenset(("stack", "tower", "column", "pile", "row", "line", "tall", "short"))


class Found(NamedTuple):
    """Cubes that a noun may mean, and the `host` that they were picked from."""

    cost: float
    groups: tuple[Group, ...]
    host: Group
    way: Way | None = None

    @property
    def cubes(self) -> Group:
        return joined(self.groups)


def by_recency(noun: Noun, scene: Scene) -> Iterator[Found]:
    """Yield what "the last one", "that line" or "those two" may be among the latest parts."""
    last = scene.parts[-1]
    is_the_last = noun.ordinals == (-1,) and not (noun.number or noun.counted_from or noun.colours)
    if is_the_last and noun.kind in ("", "one", "stack", "cube") and len(columns(last.cubes)) == 1:
        yield of_part(last, -0.1 if noun.det == "this" else 0.15)
    first, is_the_first = (
        scene.parts[0],
        noun.ordinals == (1,) and not (noun.number or noun.counted_from),
    )
    if (
        is_the_first
        and noun.kind in ("one", "cube")
        and len(columns(first.cubes)) == 1 < len(scene.parts)
    ):
        yield of_part(first, -0.15 + bool(noun.colours))
    if noun.selects or noun.colours or noun.brick or noun.det not in ("this", "these", "the"):
        return
    run: Group = frozenset()
    for part in scene.parts[::-1][:5]:
        run |= part.cubes
        stacks = tuple(columns(run))
        is_a_line = noun.kind in ("row", "wall") and min(extent(run)[::2]) == 1 < len(stacks)
        is_a_line = is_a_line and part.kind in ("stack", "series") and len(islands(run)) == 1
        is_counted = noun.det == "these" or noun.plural
        if is_counted and noun.number and noun.number in (len(stacks), len(run)):
            yield Found(-0.1, stacks if len(stacks) == noun.number else (run,), run, scene.run)
            return
        if is_a_line and noun.det == "this":
            yield Found(0.2 - 0.02 * len(stacks), (run,), run)


def with_sequels(part: Part, scene: Scene) -> Group:
    """Return a named part with the unnamed ones that were told straight after it."""
    cubes = part.cubes
    for later in scene.parts[scene.parts.index(part) + 1 :]:
        is_on_it = later.went == UP or (later.went is None and len(later.groups) > 1)
        if later.message != part.message or (set(later.names) - PLAIN_NAMES and not is_on_it):
            break
        cubes |= later.cubes
    return cubes


def latest(scene: Scene, plural: bool = False) -> list[Found]:
    """Return what "it" or "them" may mean, or what an instruction with no target is about."""
    last, whole = scene.parts[-1], scene.cubes
    found = [of_part(last, 0)]
    if plural and len(last.groups) == 1:
        stacks = tuple(columns(last.cubes))
        found = [
            Found(0.7 * (len(stacks) == 1 < len(columns(whole))), stacks, last.cubes, last.way)
        ]
    elif last.kind == "series":
        found.append(Found(0.3, (outermost(last.cubes, last.way),), last.cubes, last.way))
    if scene.pointed:
        found.insert(0, Found(-0.4, (scene.pointed,), whole))
    told = [part.cubes for part in scene.parts if part.message == last.message]
    if len(told) > 1:
        is_short = plural and len(scene.parts) == len(told) + 1 and len(scene.parts[0].cubes) == 1
        found.append(Found(0.45 if is_short or not plural else 0.1, (joined(told),), joined(told)))
    if scene.focus:
        found.append(Found(0.45, (scene.focus,), scene.focus))
    if (host := scene.host & whole) and host != scene.focus:
        found.append(Found(0.5, (host,), host))
    if len(scene.parts) > 1:
        found.append(Found(0.4 if plural else 0.6, (whole,), whole))
    return found


def of_part(part: Part, cost: float) -> Found:
    return Found(cost, part.groups, part.cubes, part.way)
