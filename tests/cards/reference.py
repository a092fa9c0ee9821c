"""Slow, plain answers to hold the tuned searches to."""

from itertools import permutations, product

from brickparty3d.bricks.brick import Shape, orientations
from brickparty3d.bricks.cubes import FACES, shifted
from brickparty3d.bricks.support import hovering, lowered


def covers(cubes, shapes=tuple(Shape)):
    """Every set of bricks that fills the cubes, whether or not it can be laid."""
    if not cubes:
        yield []
        return
    first = min(cubes)
    for shape in shapes:
        for turned in orientations(shape):
            brick = shifted(turned, tuple(a - b for a, b in zip(first, turned[0], strict=True)))
            if cubes.issuperset(brick):
                for rest in covers(cubes - set(brick), [s for s in shapes if s != shape]):
                    yield [brick, *rest]


def rests(brick, filled, support):
    return lowered(brick, filled) == brick and not hovering(brick, filled, support)


def can_be_laid(bricks, filled, support):
    return not bricks or any(
        rests(brick, filled, support)
        and can_be_laid([b for b in bricks if b != brick], filled | set(brick), support)
        for brick in bricks
    )


def ways(cubes, support, filled=frozenset(), shapes=tuple(Shape)):
    found = covers(set(cubes) - set(filled), shapes)
    return [bricks for bricks in found if can_be_laid(bricks, set(filled), support)]


def builds(plan, cubes, support, filled=frozenset()):
    """Whether lowering the plan's bricks, each a different shape, gives exactly these cubes."""
    filled = set(filled)
    for step in plan:
        low = tuple(-min(axis) for axis in zip(*step.cubes, strict=True))
        if shifted(step.cubes, low) not in orientations(step.brick):
            return False
        if not rests(step.cubes, filled, support):
            return False
        filled |= set(step.cubes)
    return filled == set(cubes) and len({step.brick for step in plan}) == len(plan)


def poses(cubes):
    for axes in permutations(range(3)):
        for signs in product((1, -1), repeat=3):
            yield [tuple(s * c[a] for a, s in zip(axes, signs, strict=True)) for c in cubes]


def difference(one, other):
    """The fewest cubes in only one of two shapes, over every shift, turn and mirror."""
    most = 0
    for pose in poses(one):
        shifts = {}
        for (a, b, c), (x, y, z) in product(pose, other):
            shifts[x - a, y - b, z - c] = shifts.get((x - a, y - b, z - c), 0) + 1
        most = max(most, *shifts.values())
    return len(one) + len(other) - 2 * most


def is_one_piece(cubes):
    reached = [cubes[0]]
    for cube in reached:
        beside = [shifted([cube], face)[0] for face in FACES]
        reached += [other for other in beside if other in cubes and other not in reached]
    return len(reached) == len(cubes)
