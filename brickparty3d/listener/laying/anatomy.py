"""Finds the cubes that words pick out of a brick, such as its stem or its last two cubes."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from brickparty3d.bricks.cubes import extent
from brickparty3d.listener.laying.things import Pick
from brickparty3d.listener.limbs import (
    Choice,
    arms_of,
    ends_of,
    halves_of,
    leaning,
    limbs_of,
    long_axes,
)
from brickparty3d.listener.ways import (
    BACK,
    DOWN,
    FRONT,
    LEFT,
    RIGHT,
    UP,
    WAYS,
    Group,
    Way,
    X,
    Y,
    Z,
    axis_of,
    columns,
    islands,
    joined,
    levels,
    opposite,
    outermost,
    sliced,
)

_VAGUE_SIDES = {
    "far": ((0.0, BACK), (0.1, RIGHT), (0.4, LEFT), (0.7, FRONT)),
    "near": ((0.0, FRONT), (0.2, LEFT), (0.4, RIGHT)),
}
_MOST = 5


def ways_of(side: str) -> tuple[tuple[float, Way], ...]:
    """Return the directions that a side's word may mean, each with a cost."""
    return _VAGUE_SIDES.get(side) or ((0.0, WAYS[side]),)


@lru_cache(maxsize=8192)
def picked(picks: tuple[Pick, ...], cubes: Group) -> tuple[Choice, ...]:
    """Return what some picks in turn may mean, the likeliest first. There is always one."""
    if not picks:
        return ((0.0, cubes),)
    best: dict[Group, float] = {}
    for cost, outer in picked(picks[:-1], cubes):
        for more, part in _tips(picks[-1], outer, cubes) or _picked(picks[-1], outer):
            if part:
                best[part] = min(cost + more, best.get(part, 9))
    ranked = sorted(((cost, part) for part, cost in best.items()), key=lambda each: each[0])
    return tuple(each for each in ranked[:_MOST] if each[0] < ranked[0][0] + 1.5) or ((1.5, cubes),)


def _tips(pick: Pick, limb: Group, cubes: Group) -> list[Choice]:
    """Return "the tip of" a limb, which is its cube furthest from the joint."""
    jointed = arms_of(cubes)
    if not jointed or limb == cubes or pick not in (Pick(limb="tip"), Pick("end")):
        return []
    tips = (outermost(arm, way) for way, arm in jointed[1].items())
    return [(0.0, tip) for tip in tips if tip <= limb] + [(0.6, limb)]


def _picked(pick: Pick, cubes: Group) -> Iterator[Choice]:
    if pick.limb == "arm" and pick.sides and not arms_of(cubes):
        yield from ((0.3 + cost, part) for cost, part in _by_sides(Pick(sides=pick.sides), cubes))
    if pick.limb:
        limbs = [(cost, limb) for cost, limb in limbs_of(pick.limb, cubes) if limb]
        if pick.count == 2 and pick.limb in ("arm", "leg", "tip"):
            limbs = [(0, joined(part for cost, part in limbs if not cost))]
        for cost, limb in (each for each in limbs if each[1]):
            if pick.sides or pick.spots or pick.ordinals:
                yield from _limb_at(pick, cost, limb, limbs, cubes)
            else:
                yield cost, limb
        return
    if pick.sides == ("back",) and not (pick.unit or pick.count) and arms_of(cubes):
        yield from ((0.2 + cost, limb) for cost, limb in limbs_of("long", cubes))
    if pick.unit == "corner" and not pick.sides and arms_of(cubes):
        yield from limbs_of("heel", cubes)
        return
    for cost, part in _by_place(pick, cubes):
        is_one = pick.unit in ("cube", "corner") and pick.count < 2 and len(pick.ordinals) < 2
        if is_one and 1 < len(part) <= 4:
            yield from (
                (cost + 0.15, frozenset([cube])) for cube in sorted(part, key=lambda c: -c[Y])
            )
        else:
            yield cost, part


def _limb_at(
    pick: Pick, cost: float, limb: Group, limbs: list[Choice], cubes: Group
) -> Iterator[Choice]:
    """Yield a limb if it is on the side that was said, as in "its left arm"."""
    for side in pick.sides:
        cost += min(
            more + (0 if leaning(limb, cubes, way) > 0 else 1.5) for more, way in ways_of(side)
        )
    yield cost, limb


def _by_place(pick: Pick, cubes: Group) -> Iterator[Choice]:
    if pick.ordinals:
        yield from _by_number(pick, cubes)
    elif pick.sides:
        for cost, part in _by_sides(pick, cubes):
            yield cost, _middle(part, pick.count) if "middle" in pick.spots else part
    elif "middle" in pick.spots:
        yield 0, _middle(cubes, pick.count)
        if jointed := arms_of(cubes):
            if len(jointed[1]) == 3:
                yield from limbs_of("heel", cubes)
                yield from (
                    (0.1 + 0.4 * (pick.unit != "part"), stem) for _, stem in limbs_of("stem", cubes)
                )
            else:
                yield from ((0.1, _middle(limb, 1)) for _, limb in limbs_of("long", cubes))
    elif pick.unit == "ends":
        yield from (
            (cost, cubes - sliced(cubes, axis, levels(cubes, (RIGHT, UP, FRONT)[axis])[1:-1]))
            for cost, axis in long_axes(cubes)
        )
    elif pick.unit == "end":
        yield from ends_of(cubes, max(1, pick.count))
    elif pick.unit == "tower":
        yield from limbs_of("tall", cubes)
    elif pick.unit in ("half", "part", "rest") and not pick.count:
        yield from ((0, half) for half in halves_of(cubes))
        yield from ((0.1, each) for each in _runs(cubes, 2))
        yield 0.3, cubes
    elif pick.count and pick.count < len(cubes) <= 4:
        yield from ((0.0, half) for half in halves_of(cubes) if pick.count == 2)
        yield from ((0.1, each) for each in _runs(cubes, pick.count))
    else:
        yield 0, cubes


def _runs(cubes: Group, count: int) -> list[Group]:
    """Return the sets of so many cubes that hang together, straight ones if there are any."""
    runs = (
        [frozenset(each) for each in combinations(sorted(cubes), count)] if len(cubes) <= 4 else []
    )
    runs = [run for run in runs if len(islands(run)) == 1]
    return [run for run in runs if max(extent(run)) == count] or runs


def _middle(cubes: Group, count: int) -> Group:
    size = extent(cubes)
    for axis in (X, Z) if size[X] * size[Z] > 1 else (Y,):
        along = sorted({cube[axis] for cube in cubes})
        wanted = (
            max(count, 2 - len(along) % 2)
            if size[axis] == max(size[X], size[Z])
            else 2 - len(along) % 2
        )
        first = max(0, (len(along) - wanted) // 2)
        cubes = sliced(cubes, axis, along[first : first + wanted]) or cubes
    return cubes


def _by_number(pick: Pick, cubes: Group) -> Iterator[Choice]:
    axes = {"column": [(0.0, X), (0.6, Z)], "row": [(0.0, Z), (0.2, Y)], "layer": [(0.0, Y)]}
    starts = {
        X: ((0.0, LEFT), (0.9, RIGHT)),
        Y: ((0.0, DOWN), (0.7, UP)),
        Z: ((0.0, BACK), (0.15, FRONT)),
    }
    options = [
        (cost + more, way)
        for cost, axis in axes.get(pick.unit) or long_axes(cubes)
        for more, way in starts[axis]
    ]
    if pick.sides:
        options = list(ways_of(pick.sides[0]))
    for cost, start in options:
        along = levels(cubes, opposite(start))
        ordinals = pick.ordinals
        if pick.count > 1 and ordinals in ((1,), (-1,)):
            ordinals = tuple(ordinals[0] * n for n in range(1, pick.count + 1))
        if pick.sides and ordinals[0] < 0:
            ordinals = tuple(-n for n in ordinals)
        if all(0 < abs(n) <= len(along) for n in ordinals):
            yield cost, sliced(cubes, axis_of(start), [along[n - (n > 0)] for n in ordinals])


def _by_sides(pick: Pick, cubes: Group) -> Iterator[Choice]:
    if len(pick.sides) > 1:
        ways = [ways_of(side)[0][1] for side in pick.sides]
        size = extent(cubes)
        flat = 0.4 * sum(size[axis_of(way)] == 1 for way in ways)
        corner = frozenset.intersection(*(outermost(cubes, way) for way in ways))
        if corner and pick.count < 2:
            yield flat, corner
            return
        for cost, order in ((0.2, pick.sides), (0.5, pick.sides[::-1])):
            first = outermost(cubes, ways_of(order[0])[0][1])
            rest = Pick(pick.unit, sides=order[1:], count=pick.count)
            yield from ((flat + cost + more, part) for more, part in _by_sides(rest, first))
        return
    for cost, way in ways_of(pick.sides[0]):
        length = extent(cubes)[axis_of(way)]
        if length == 1:
            is_a_face = pick.unit == "side" and way != UP
            yield cost + (0.8 if is_a_face else 0.3 if way == UP or not pick.unit else 1.2), cubes
            continue
        cost += 0.5 * (
            pick.unit == "end" and length < max(extent(cubes)) and pick.sides[0] in _VAGUE_SIDES
        )
        is_a_half = pick.unit in ("half", "part") or pick.count == 2
        is_loose = pick.unit in ("", "cubes", "row", "column", "side", "layer") and not pick.count
        for half in halves_of(cubes) if is_a_half or is_loose or pick.unit == "end" else ():
            if leaning(half, cubes, way) > 0:
                yield cost + (0 if is_a_half else 0.2), half
        if pick.count > 1:
            for depth in range(1, min(length, pick.count) + 1):
                part = outermost(cubes, way, depth)
                is_right = pick.count in (len(part), len(columns(part)) if way[Y] == 0 else 0)
                yield (
                    cost
                    + (
                        0.1 * (len(part) != pick.count)
                        if is_right
                        else 0.3
                        if depth == pick.count
                        else 1.2
                    ),
                    part,
                )
        elif is_a_half:
            yield cost + 0.1, outermost(cubes, way, length // 2)
            yield cost + 0.3, outermost(cubes, way, (length + 1) // 2)
        else:
            yield cost, outermost(cubes, way)
            if is_loose and length > 3:
                yield cost + 0.4, outermost(cubes, way, 2)
