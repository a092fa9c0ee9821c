"""Finds the empty cells that "the gap" may mean."""

from collections.abc import Iterator

from brickparty3d.bricks.cubes import bounds
from brickparty3d.listener.recency import Found
from brickparty3d.listener.scene import Scene
from brickparty3d.listener.ways import (
    X,
    Y,
    Z,
    islands,
    joined,
)


def gaps_in(scene: Scene) -> Iterator[Found]:
    """Yield the empty cells that "the gap" may mean."""
    cubes = scene.cubes
    if hole := scene.hole - cubes:
        yield Found(0, (hole,), hole)
    low, high = bounds(cubes)
    empty = [
        (x, y, z)
        for x in range(low[X], high[X] + 1)
        for y in range(low[Y], high[Y] + 1)
        for z in range(low[Z], high[Z] + 1)
        if (x, y, z) not in cubes
    ]

    def is_walled(x: int, y: int, z: int) -> bool:
        across = [cx for cx in range(low[X], high[X] + 1) if (cx, y, z) in cubes] or [x]
        deep = [cz for cz in range(low[Z], high[Z] + 1) if (x, y, cz) in cubes] or [z]
        return across[0] < x < across[-1] or deep[0] < z < deep[-1]

    walled = islands(cell for cell in empty if is_walled(*cell))
    yield from (Found(0.1 + 0.1 * at, (gap,), gap) for at, gap in enumerate(walled[::-1]))
    if len(walled) > 1:
        yield Found(0.3, tuple(walled), joined(walled))
    yield from (Found(0.7, (gap,), gap) for gap in islands(empty)[:2])
