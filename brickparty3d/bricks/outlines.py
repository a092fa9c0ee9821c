"""Finds the front, side and top outlines of a shape, and tells whether a structure has them."""

from collections.abc import Collection

from msgspec import Struct

from brickparty3d.bricks.cubes import Cube, Cubes, Turn, at_origin, extent, ordered, turned

Cells = tuple[tuple[int, int], ...]


class Outlines(Struct, frozen=True):
    """Holds the three shadows of a shape that stands at the origin.

    Each lists its cells in order.
    """

    front: Cells  # These are (x, y).
    side: Cells  # These are (z, y), as seen from the left, so the far row is at the left.
    top: Cells  # These are (x, z), so the far row comes first.

    def fit(self, built: Collection[Cube]) -> bool:
        """Return whether these cubes have the outlines, wherever they stand and face."""
        turns = (turned(built, Turn(1, quarters)) for quarters in range(4))
        return bool(built) and any(outlines_of(cubes) == self for cubes in turns)

    @property
    def hull(self) -> Cubes:
        """Return the largest shape with these outlines. Every other one is a part of it."""
        side, top = set(self.side), set(self.top)
        return ordered(
            (x, y, z) for x, y in self.front for z, h in side if h == y and (x, z) in top
        )

    @property
    def side_by_side(self) -> Cubes:
        """Join the front, the side and the top into one wall, with empty columns between them."""
        wide, _, deep = extent(self.hull)
        front = ((x, y, 0) for x, y in self.front)
        side = ((wide + 1 + z, y, 0) for z, y in self.side)
        top = ((wide + deep + 2 + x, deep - 1 - z, 0) for x, z in self.top)
        return ordered((*front, *side, *top))


def outlines_of(cubes: Collection[Cube]) -> Outlines:
    cubes = at_origin(cubes)
    return Outlines(
        front=tuple(sorted({(x, y) for x, y, _ in cubes})),
        side=tuple(sorted({(z, y) for _, y, z in cubes})),
        top=tuple(sorted({(x, z) for x, _, z in cubes})),
    )
