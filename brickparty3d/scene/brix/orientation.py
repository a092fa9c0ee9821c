"""Defines the eight orientations of a held Brix brick, and the turns between them."""

from typing import NamedTuple

from brickparty3d.bricks.brix.moves import FACES, Face, Move, Placement, Relocation
from brickparty3d.bricks.brix.wall import WallBrick
from brickparty3d.bricks.cubes import shifted


def placement_of(move: Move | None) -> Placement | None:
    """Return how a move lays its brick, or None if it lays none."""
    if isinstance(move, Relocation):
        return move.placement
    return move if isinstance(move, Placement) else None


class Orientation(NamedTuple):
    """Says how a brick lies, which faces it shows, and by which cube it is held."""

    upright: bool
    face: Face  # This is the face of the left or bottom cube.
    by: int = 0  # The held cube is the left or bottom one if this is 0, and the other if it is 1.

    @property
    def number(self) -> int:
        """Return the index of this orientation in ORIENTATIONS."""
        return ORIENTATIONS.index(Orientation(self.upright, self.face))

    @property
    def brick(self) -> WallBrick:
        """Return the brick in this orientation, with the held cube at the origin."""
        back = (0, -self.by, 0) if self.upright else (-self.by, 0, 0)
        return WallBrick(shifted(Placement(0, self.upright, self.face).cubes, back), self.face)

    def over(self, column: int) -> Placement:
        """Return the placement that puts the held cube in this column."""
        return Placement(column + self.brick.cubes[0][0], self.upright, self.face)

    def rolled(self, clockwise: bool) -> "Orientation":
        if clockwise == self.upright:
            return Orientation(not self.upright, self.face, self.by)
        return Orientation(not self.upright, self.face.opposite, 1 - self.by)

    def spun(self) -> "Orientation":
        """Return the brick turned round to show its back, where each cube has the other symbol."""
        if self.upright:
            return Orientation(True, Face(self.face.orange, not self.face.cross), self.by)
        return Orientation(False, Face(not self.face.orange, self.face.cross), 1 - self.by)


ORIENTATIONS = tuple(Orientation(upright, face) for upright in (False, True) for face in FACES)
