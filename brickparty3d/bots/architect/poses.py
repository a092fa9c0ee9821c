"""How each of the nine shapes is turned, for a builder who sits at the front."""

from collections import Counter

from brickparty3d.bricks.brick import Shape
from brickparty3d.bricks.cubes import FACES, Cube, Cubes, extent

_POINTING = dict(
    zip(FACES, ("right", "left", "up", "down", "towards you", "away from you"), strict=True)
)
_RUNNING = {0: "left to right", 2: "front to back"}


def pose(shape: Shape, cubes: Cubes, name: str) -> str:
    """An order to turn the brick called `name` this way, with no full stop."""
    size = extent(cubes)
    _, height, depth = size
    along = size.index(max(size))
    if shape is Shape.DOT:
        return f"Put the {name}"
    if shape in (Shape.TWO, Shape.THREE, Shape.FOUR):
        return f"Stand the {name} on end" if height > 1 else f"Lay the {name} {_RUNNING[along]}"
    if shape is Shape.ZIGZAG:
        return _zigzag(cubes, name, along)
    start = f"Lay the {name} flat" if height == 1 else f"Stand the {name} up"
    if height > 1 and shape in (Shape.SQUARE, Shape.TEE):
        start = f"Stand the {name} {'facing you' if depth == 1 else 'edge-on to you'}"
    if shape is Shape.SQUARE:
        return start
    arms = _arms(cubes)
    if shape is Shape.TEE:
        stem = next(arm for arm in arms if (-arm[0], -arm[1], -arm[2]) not in arms)
        return f"{start}, stem pointing {_POINTING[stem]}"
    first, second = (_POINTING[arm] for arm in arms)
    if shape is Shape.ELL:
        return f"{start}, long arm pointing {first}, short arm {second}"
    return f"{start}, arms pointing {first} and {second}"


def _arms(cubes: Cubes) -> list[Cube]:
    """The directions from the joint of a corner, T or L: the longest first, then up or down."""

    def arms_from(joint: Cube) -> Counter[Cube]:
        x, y, z = joint
        return Counter(
            (dx, dy, dz)
            for dx, dy, dz in FACES
            for n in (1, 2)
            if (x + n * dx, y + n * dy, z + n * dz) in cubes
        )

    arms = max(map(arms_from, cubes), key=Counter.total)
    return sorted(arms, key=lambda arm: (-arms[arm], -abs(arm[1])))


def _zigzag(cubes: Cubes, name: str, along: int) -> str:
    """A zigzag is two halves, one shifted from the other."""
    width, height, _ = extent(cubes)
    if height == 1:
        start, half = f"Lay the {name} flat, running {_RUNNING[along]}", "far"
        levels, across = [(-z, x) for x, _, z in cubes], 0
    else:
        start, half = f"Stand the {name} {'on end' if along == 1 else 'on its side'}", "top"
        across = 0 if width > 1 else 2
        levels = [(cube[1], cube[across]) for cube in cubes]
    sides = ("to the left", "to the right") if across == 0 else ("away from you", "towards you")
    shift = max(levels)[1] - max(levels, key=lambda cube: (-cube[0], cube[1]))[1]
    return f"{start}, {half} half {sides[shift > 0]}"
