"""Names the six directions, and measures sets of cubes along them."""

from collections.abc import Collection, Iterable

from brickparty3d.bricks.cubes import Cube, at_origin

Way = Cube
Group = frozenset[Cube]

X, Y, Z = 0, 1, 2
RIGHT, LEFT = (1, 0, 0), (-1, 0, 0)
UP, DOWN = (0, 1, 0), (0, -1, 0)
FRONT, BACK = (0, 0, 1), (0, 0, -1)
AROUND: tuple[Way, ...] = (RIGHT, LEFT, FRONT, BACK)
FORWARDS: tuple[Way, ...] = (RIGHT, UP, FRONT)  # These are in the order of the axes.
WAYS: dict[str, Way] = {
    "right": RIGHT, "left": LEFT, "up": UP, "down": DOWN, "front": FRONT, "back": BACK,
}  # fmt: skip


def axis_of(way: Way) -> int:
    return X if way[X] else Y if way[Y] else Z


def opposite(way: Way) -> Way:
    return -way[X], -way[Y], -way[Z]


def scaled(way: Way, by: int) -> Cube:
    return way[X] * by, way[Y] * by, way[Z] * by


def moved(cubes: Iterable[Cube], by: Cube) -> Group:
    return frozenset((x + by[X], y + by[Y], z + by[Z]) for x, y, z in cubes)


def joined(groups: Iterable[Group]) -> Group:
    return frozenset().union(*groups)


def levels(cubes: Iterable[Cube], way: Way) -> list[int]:
    """Return the coordinates that the cubes have on an axis, in the order met going that way."""
    axis = axis_of(way)
    return sorted({cube[axis] for cube in cubes}, reverse=way[axis] < 0)


def sliced(cubes: Iterable[Cube], axis: int, at: Collection[int]) -> Group:
    return frozenset(cube for cube in cubes if cube[axis] in at)


def outermost(cubes: Group, way: Way, count: int = 1) -> Group:
    """Return the slices that lie furthest in a direction."""
    return sliced(cubes, axis_of(way), levels(cubes, opposite(way))[:count])


def columns(cubes: Iterable[Cube]) -> list[Group]:
    """Split cubes into columns, from left to right."""
    found: dict[tuple[int, int], list[Cube]] = {}
    for cube in sorted(cubes):
        found.setdefault((cube[X], cube[Z]), []).append(cube)
    return list(map(frozenset, found.values()))


def islands(cubes: Iterable[Cube]) -> list[Group]:
    """Split cubes into the sets that hang together, from left to right."""
    left, found = set(cubes), []
    while left:
        island = [min(left)]
        left.remove(island[0])
        for x, y, z in island:
            for dx, dy, dz in WAYS.values():
                if (near := (x + dx, y + dy, z + dz)) in left:
                    left.remove(near)
                    island.append(near)
        found.append(frozenset(island))
    return found


def centre(cubes: Collection[Cube], axis: int) -> float:
    return sum(cube[axis] for cube in cubes) / len(cubes)


def reflected(cubes: Group, axis: int, twice: int) -> Group:
    """Reflect cubes in a plane, given as twice its coordinate since it may lie between cubes."""
    return frozenset(
        (twice - x if axis == X else x, y, twice - z if axis == Z else z) for x, y, z in cubes
    )


def mirror_plane(cubes: Iterable[Cube], axis: int) -> int:
    """Return twice the coordinate of the plane that halves the cubes' span."""
    span = [cube[axis] for cube in cubes]
    return min(span) + max(span)


def are_alike(one: Group, other: Group) -> bool:
    return len(one) == len(other) and (not one or at_origin(one) == at_origin(other))


def is_symmetric(cubes: Group, axis: int) -> bool:
    return reflected(cubes, axis, mirror_plane(cubes, axis)) == cubes
