"""Puts brick characters on a stage, where they act in stop motion."""

from typing import NamedTuple

from brickparty3d.scene.camera import Camera, Vec3
from brickparty3d.scene.characters import Mood, character
from brickparty3d.scene.items import Box, Item, Model, Pose, Shot
from brickparty3d.scene.rect import Point, Rect

_FRAMES_A_SECOND = 15  # Between two of these a character's picture is kept, which saves a render.
_SHADOW = (0.03, 0.02, 0.1, 0.4)


class Actor(NamedTuple):
    """Describes a character at its place in a scene. Lengths are in the scene's cubes."""

    character: str
    feet: Vec3
    height: float
    facing: float = 0  # This is in degrees to the viewer's right.

    @property
    def corners(self) -> list[Vec3]:
        """Return two opposite corners of the room that the character needs."""
        (x, y, z), reach = self.feet, 0.52 * self.height
        return [(x - reach, y, z), (x + reach, y + self.height, z)]

    def items(self, camera: Camera, at: Point, mood: Mood, seconds: float) -> list[Item]:
        """Return the character with its shadow, this long after it got into the mood."""
        figure = character(self.character)
        placed = Pose(self.feet, degrees=self.facing, scale=self.height / figure.height)
        frame = int(seconds * _FRAMES_A_SECOND) / _FRAMES_A_SECOND
        [feet] = camera.project([self.feet], at)
        size = self.height * camera.zoom
        shadow = Box(Rect.around(feet, 0.62 * size, 0.1 * size), _SHADOW, size, blur=0.04 * size)
        return [shadow, Model(Shot(camera, figure.pieces(mood, frame, placed)), at)]
