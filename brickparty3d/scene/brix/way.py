"""The eight orientations of a held Brix brick, and the turns between them."""

from typing import NamedTuple

from brickparty3d.bricks.brix.moves import FACES, Face, Placement
from brickparty3d.bricks.brix.wall import WallBrick
from brickparty3d.bricks.cubes import shifted


class Way(NamedTuple):
    upright: bool
    face: Face  # of the left or bottom cube
    by: int = 0  # the cube that is held: 0 for that one, 1 for the other

    @property
    def number(self) -> int:
        """Return the index of this orientation in WAYS."""
        return WAYS.index(Way(self.upright, self.face))

    @property
    def brick(self) -> WallBrick:
        """Return the brick in this orientation, with the held cube at the origin."""
        back = (0, -self.by, 0) if self.upright else (-self.by, 0, 0)
        return WallBrick(shifted(Placement(0, self.upright, self.face).cubes, back), self.face)

    def over(self, column: int) -> Placement:
        """Return the placement that puts the held cube in this column."""
        return Placement(column + self.brick.cubes[0][0], self.upright, self.face)

    def rolled(self, clockwise: bool) -> "Way":
        if clockwise == self.upright:
            return Way(not self.upright, self.face, self.by)
        return Way(not self.upright, self.face.opposite, 1 - self.by)

    def spun(self) -> "Way":
        """Return the brick turned round to show its back, where each cube has the other symbol."""
        if self.upright:
            return Way(True, Face(self.face.orange, not self.face.cross), self.by)
        return Way(False, Face(not self.face.orange, self.face.cross), 1 - self.by)


WAYS = tuple(Way(upright, face) for upright in (False, True) for face in FACES)
