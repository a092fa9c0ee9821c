"""Knows the limbs of the bricks in any pose: a stem, a foot, a long side, a half or an end."""

from collections.abc import Iterator
from functools import lru_cache

from brickparty3d.bricks.cubes import Cube, extent
from brickparty3d.listener.ways import (
    DOWN,
    FRONT,
    RIGHT,
    UP,
    WAYS,
    Group,
    Way,
    X,
    Y,
    Z,
    axis_of,
    centre,
    columns,
    joined,
    moved,
    opposite,
    outermost,
    scaled,
    sliced,
)

Choice = tuple[float, Group]  # These cubes may be meant, at this cost.


@lru_cache(maxsize=2048)
def arms_of(cubes: Group) -> tuple[Cube, dict[Way, Group]] | None:
    """Return the joint of a corner, T or L, and the cubes that lie each way from it."""
    for joint in cubes if len(cubes) in (3, 4) else ():
        arms = {
            way: cubes & (moved([joint], way) | moved([joint], scaled(way, 2)))
            for way in WAYS.values()
            if moved([joint], way) <= cubes
        }
        if sum(map(len, arms.values())) == len(cubes) - 1 and len({*map(axis_of, arms)}) == 2:
            return joint, arms
    return None


def halves_of(cubes: Group) -> list[Group]:
    """Return the two pairs of a zigzag, or nothing for any other shape."""
    size = extent(cubes)
    if len(cubes) != 4 or sorted(size) != [1, 2, 3] or arms_of(cubes):
        return []
    axis = size.index(2)
    return [sliced(cubes, axis, [at]) for at in sorted({cube[axis] for cube in cubes})]


def leaning(part: Group, cubes: Group, way: Way) -> float:
    """Return how far a part's centre is from the whole's, in a direction."""
    axis = axis_of(way)
    return round((centre(part, axis) - centre(cubes, axis)) * way[axis], 3)


def limbs_of(limb: str, cubes: Group) -> Iterator[Choice]:
    stacks = columns(cubes)
    if limb == "tall" and len(stacks) == len(cubes) > 1:
        return
    if limb in ("tall", "low") and len(stacks) > 1:
        tops = [max(cube[Y] for cube in stack) for stack in stacks]
        wanted = max(tops) if limb == "tall" else min(tops)
        is_level = max(tops) == min(tops)
        is_squat = limb == "tall" and len(cubes) == 4 and extent(cubes)[Y] == 2
        if limb == "tall" and is_level:
            yield 0, joined(stack for stack in stacks if len(stack) == max(map(len, stacks)))
        elif is_level:
            yield 0.5, outermost(cubes, UP)
            yield 0.5, outermost(cubes, DOWN)
        else:
            yield (
                0.3 * is_squat,
                joined(stack for stack, top in zip(stacks, tops, strict=True) if top == wanted),
            )
        if halves := halves_of(cubes):
            yield 0.1, max(halves, key=lambda half: centre(half, Y) * (1 if limb == "tall" else -1))
    elif limb == "overhang":
        lowest = outermost(cubes, DOWN)
        yield 0, joined(stack for stack in stacks if not stack & lowest)
        yield 0.3, cubes
    elif jointed := arms_of(cubes):
        yield from _jointed_limbs(limb, *jointed, cubes)
    else:
        yield from _plain_limbs(limb, cubes)


def _jointed_limbs(
    limb: str, joint: Cube, arms: dict[Way, Group], cubes: Group
) -> Iterator[Choice]:
    heel = frozenset([joint])
    is_a_tee, is_a_corner = len(arms) == 3, len(cubes) == 3
    stems = [arm for way, arm in arms.items() if opposite(way) not in arms and len(arm) == 1]
    longs = [arm for arm in arms.values() if arm not in stems]
    if limb == "stalk":
        # The stem of an L is its long side, as in the letter.
        limb = "leg" if len(arms) == 2 else "stem"
    if is_a_corner and limb in ("long", "stem", "short") and UP in arms:
        # The upright arm of a small corner is its long side, or else its nub.
        for arm in stems:
            is_up = arm == arms[UP]
            cost = 0.3 * (is_up != (limb != "short"))
            yield from (
                (cost + 0.1 * (limb == "long"), arm),
                (cost + 0.1 * (limb != "long"), arm | heel),
            )
    elif is_a_corner and limb == "stem" and DOWN in arms:
        yield from ((0.4 * (way == DOWN), arm) for way, arm in arms.items())
    elif limb == "heel":
        yield 0, heel
    elif limb == "long" and not is_a_corner:
        yield 0, joined([heel, *longs])
    elif limb == "tip":
        for way, arm in arms.items():
            cost = 0 if way == UP else 0.1 if arm in stems else 0.3
            yield cost, outermost(arm, way)
    elif limb in ("arm", "leg", "tail", "head", "any", "long") or is_a_corner:
        # A T has arms and one leg, and the leg of an L is its long side.
        likes_stem = limb in ("any", "tail") or (is_a_tee and limb == "leg")
        for arm in arms.values():
            is_unlikely = (
                (arm in stems) != likes_stem and not is_a_corner and (is_a_tee or limb != "arm")
            )
            cost = (1.0 if is_a_tee else 0.4) * is_unlikely
            yield cost, arm
            if not is_a_tee:
                yield cost + 0.1, arm | heel
        if limb == "head":
            yield 0, outermost(cubes, UP)
    else:
        yield 0, stems[0]
        if not is_a_tee:
            yield 0.15 if limb == "short" else 0.5, stems[0] | heel
        elif limb == "short":
            yield 0.1, outermost(cubes, DOWN)


def _plain_limbs(limb: str, cubes: Group) -> Iterator[Choice]:
    halves = halves_of(cubes)
    way = {
        "head": UP,
        "tip": UP,
        "stem": UP,
        "stalk": UP,
        "tail": DOWN,
        "short": DOWN,
        "leg": DOWN,
    }.get(limb)
    if way and extent(cubes)[Y] > 1:
        yield 0.6 if limb in ("stem", "stalk") else 0.1, outermost(cubes, way)
        ends = joined(end for _, end in ends_of(cubes) if len(end) == 1) & outermost(cubes, way)
        yield (0 if limb in ("head", "tail", "tip") else 0.3), ends
        yield from ((0.1, half) for half in halves if leaning(half, cubes, way) > 0)
    if limb in ("long", "tall", "low", "any", "arm", "leg"):
        yield 0.5 if limb in ("arm", "leg") else 0.2, cubes
    if limb in ("tip", "stem", "head", "tail", "any", "short"):
        yield from ((0.5 + cost, end) for cost, end in ends_of(cubes))
    yield from ((0.4, half) for half in halves)


def long_axes(cubes: Group) -> list[tuple[float, int]]:
    size = extent(cubes)
    return [
        (0.0 if size[axis] == max(size) else 0.3 if axis != Y else 0.8, axis)
        for axis in (X, Z, Y)
        if size[axis] > 1
    ]


def ends_of(cubes: Group, count: int = 1) -> Iterator[Choice]:
    if (jointed := arms_of(cubes)) and count == 1:
        yield from ((0.1, outermost(arm, way)) for way, arm in jointed[1].items())
    for cost, axis in long_axes(cubes):
        way = (RIGHT, UP, FRONT)[axis]
        yield cost, outermost(cubes, way, count)
        yield cost + 0.1, outermost(cubes, opposite(way), count)
