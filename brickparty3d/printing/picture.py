"""Projects a shape to flat polygons."""

from enum import Enum
from typing import NamedTuple

from brickparty3d.bricks.cubes import Cubes, extent

Point = tuple[float, float]


class Side(Enum):
    """Lists the three sides of a cube that show.

    The value is the step to the neighbour that hides it.
    """

    TOP = (0, 1, 0)
    FRONT = (0, 0, 1)
    RIGHT = (1, 0, 0)


class Polygon(NamedTuple):
    side: Side
    corners: list[Point]


_CORNERS = {
    Side.TOP: ((0, 1, 0), (1, 1, 0), (1, 1, 1), (0, 1, 1)),
    Side.FRONT: ((0, 0, 1), (1, 0, 1), (1, 1, 1), (0, 1, 1)),
    Side.RIGHT: ((1, 0, 0), (1, 0, 1), (1, 1, 1), (1, 1, 0)),
}


def faces(cubes: Cubes, centre: Point, width: float, height: float, most: float) -> list[Polygon]:
    """Return the visible faces in painting order, with y downwards.

    They fit `width` and `height`, and no cube is bigger than `most`.
    """
    wall = extent(cubes)[2] == 1
    seen = [
        Polygon(side, [_projected(x + i, y + j, z + k, wall) for i, j, k in _CORNERS[side]])
        for x, y, z in cubes  # They are sorted, so whatever hides a cube comes after it.
        for side in Side
        if (x + side.value[0], y + side.value[1], z + side.value[2]) not in cubes
    ]
    us, vs = zip(*(corner for face in seen for corner in face.corners), strict=True)
    scale = min(most, width / (max(us) - min(us)), height / (max(vs) - min(vs)))
    left = centre[0] - scale * (min(us) + max(us)) / 2
    top = centre[1] - scale * (min(vs) + max(vs)) / 2
    return [
        Polygon(side, [(left + scale * u, top + scale * v) for u, v in corners])
        for side, corners in seen
    ]


def _projected(x: int, y: int, z: int, wall: bool) -> Point:
    """Project a corner: almost from the front for a wall, from above right for a solid."""
    if wall:
        return x - 0.22 * z, 0.22 * z - y
    return 0.9 * x - 0.44 * z, 0.25 * x + 0.52 * z - 0.82 * y
