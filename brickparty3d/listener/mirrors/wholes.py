"""Completes a half: finds where its mirror may stand, and costs each shape that results."""

from collections.abc import Iterator

from brickparty3d.bricks.cubes import GRID, extent
from brickparty3d.bricks.support import Support
from brickparty3d.listener.mirrors.half import Half, Sign, xs_of
from brickparty3d.listener.scene import MOST_CUBES
from brickparty3d.listener.ways import (
    Group,
    X,
    Z,
    centre,
    is_symmetric,
    islands,
    mirror_plane,
    reflected,
)

Whole = tuple[float, Group]
_WIDEST = 9  # The bricks seldom stretch further.
_FEW_CUBES = 14  # Few shapes that are worth describing are smaller.


def wholes(half: Half, support: Support) -> Iterator[Whole]:
    """Yield each whole shape that a half may stand for, with its cost."""
    is_across = half.has(Sign.ACROSS, Sign.PAIRED)
    for cost, twice in _mirrors(half) if is_across else [(0.0, 2 * half.runs[0].spots[0][0])]:
        across = half.cubes | reflected(half.cubes, X, twice) if is_across else half.cubes
        for more, whole in _in_depth(half, across, twice):
            if max(extent(whole)) <= GRID:
                is_as_wide = half.width == extent(whole)[X]
                more += min(cost, 0.05) if is_as_wide else cost + 0.7 * bool(half.width)
                yield more + oddness(whole, support), whole


def _mirrors(half: Half) -> Iterator[tuple[float, int]]:
    """Yield each place of the mirror, as twice its x, since it may lie between two slices."""
    inmost, is_doubled = half.xs[-1], half.has(Sign.DOUBLED)
    if half.hub:
        is_idle = not half.has_a_side and len(half.runs) == 1
        yield 0.5 * is_idle, half.hub[0] + half.hub[-1]
        yield -0.05 if is_doubled and not half.has(Sign.SHARED) else 0.6, 2 * inmost + 1
        return
    if half.copied:
        yield -0.1, half.xs[0] + half.copied + inmost
    is_shared = half.has(Sign.SHARED) and not is_doubled
    yield 0.5 if is_shared else 0 if is_doubled or half.has(Sign.HALF) else 0.1, 2 * inmost + 1
    # A last stack that has a sentence or a name of its own is likely to be the middle.
    is_singled_out = len(half.runs) > 1 and len(half.runs[-1].spots) == 1 and len(half.zs) == 1
    is_singled_out &= bool(half.runs[-1].names) or half.runs[-1].is_apart
    is_singled_out &= half.runs[-1].spots[0][0] == inmost
    is_shared |= is_singled_out and not is_doubled and not half.has(Sign.HALF)
    yield -0.02 if is_shared else 0.25 + 0.4 * is_doubled + 0.1 * half.has(Sign.HALF), 2 * inmost
    last = half.runs[-1].spots
    if len(half.runs) > 1 and len(last) > 1 and last[-1][0] == inmost and len(half.zs) == 1:
        is_level = len(set(map(half.height, last))) == 1
        yield from [
            (0.3 + 0.4 * (is_doubled or half.has(Sign.HALF)), last[0][0] + inmost)
        ] * is_level
    if is_symmetric(half.cubes, X):
        yield 0.4, mirror_plane(half.cubes, X)


def _in_depth(half: Half, across: Group, twice: int) -> Iterator[Whole]:
    """Yield the shape with its copies to the front and the back, if any were asked for."""
    if half.has(Sign.ALL_ROUND, Sign.ARM_AHEAD, Sign.ARM_BEHIND):
        yield _spun(half, across, twice)
    elif half.has(Sign.DEPTHWISE):
        yield from ((cost, across | reflected(across, Z, z)) for cost, z in _mirrors_in_depth(half))
    else:
        yield 0, across


def _mirrors_in_depth(half: Half) -> Iterator[tuple[float, int]]:
    """Yield each place of a mirror between the back and the front, as twice its z."""
    last, onward = half.zs[:: half.along[1]][-1], half.along[1]
    first = {z for _, z in half.runs[0].spots}
    is_deep = len(half.zs) > 1
    if is_deep and len(first) == 1 and not half.has(Sign.MIDDLE_ROW):
        yield 0 if half.has(Sign.MIDDLE_FIRST) else 0.3, 2 * min(first)
    is_shared = half.has(Sign.MIDDLE_ROW, Sign.SHARED) or len(half.hub) % 2 == 1
    doubt = 0.3 * half.has(Sign.MIDDLE_FIRST)
    if is_deep:
        yield doubt + 0.2 * (not is_shared), 2 * last
    yield doubt + 0.2 * (is_shared and is_deep), 2 * last + onward


def _spun(half: Half, across: Group, twice: int) -> Whole:
    """Return the shape with quarter turns of its arm. What was told of a place outranks them."""
    rows = [z for _, z in half.runs[0].spots]
    depth = min(rows) + max(rows)
    if len(xs_of(half.runs[0].spots)) > len(set(rows)) or not (half.hub or len(half.runs) > 1):
        depth = 2 * half.zs[0] + twice - 2 * half.xs[0]  # It began with one side of a square.
    if (twice + depth) % 2:
        return 1.0, across
    arm = frozenset(c for c in half.cubes if half.has(Sign.ALL_ROUND) or c[Z] in rows)
    turns = [arm]
    for _ in range(3):
        turns.append(
            frozenset(
                ((twice + depth) // 2 - z, y, x - (twice - depth) // 2) for x, y, z in turns[-1]
            )
        )
    if half.has(Sign.ALL_ROUND):
        copies = turns[1] | turns[2] | turns[3]
    else:
        behind, ahead = sorted(turns[1::2], key=lambda cubes: centre(cubes, Z))
        copies = across.union(
            behind if half.has(Sign.ARM_BEHIND) else (), ahead if half.has(Sign.ARM_AHEAD) else ()
        )
    first = half.runs[0].spots
    is_off_centre = len(half.runs) > 1 and min(first)[0] + max(first)[0] != twice
    return 0.5 * is_off_centre, half.cubes | {
        (x, y, z) for x, y, z in copies if (x, z) not in half.columns
    }


def oddness(cubes: Group, support: Support) -> float:
    """Return a cost for being unlike a finished shape."""
    floor = min(y for _, y, _ in cubes)
    hovers = any(y > floor and (x, y - 1, z) not in cubes for x, y, z in cubes)
    cost = 1.0 * (hovers and support is Support.BRIX) + 1.0 * (len(islands(cubes)) > 1)
    cost += 0.25 * (max(extent(cubes)) > _WIDEST)
    return cost + 0.9 * (len(cubes) > MOST_CUBES) + 0.1 * (len(cubes) < _FEW_CUBES)
