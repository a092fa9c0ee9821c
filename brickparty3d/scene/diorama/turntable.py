"""Moves a diorama's camera as the player turns it, zooms it and looks closely at one thing."""

import math

from msgspec.structs import replace

from brickparty3d.scene.camera import Camera, Vec3
from brickparty3d.scene.diorama.framing import PITCH, YAW
from brickparty3d.scene.motion import Glide, Moment

_PITCHES, _ZOOMS = (12, 65), (1, 3.2)
_GLIDE_SECONDS, _DRAG_SECONDS = 0.55, 0.08


class Turntable:
    def __init__(self) -> None:
        self.yaw, self.pitch = YAW, PITCH
        self._zoom = 1.0  # This is a multiple of the zoom that shows the whole diorama.
        self._aside: Vec3 = (0, 0, 0)  # The target is this far from the diorama's middle.
        self._turn, self._reach = Glide(_GLIDE_SECONDS), Glide(_GLIDE_SECONDS)
        self._turn.jump(YAW, PITCH)

    @property
    def is_close(self) -> bool:
        return self._zoom > 1

    def turn(self, yaw: float, pitch: float, dragged: bool = False) -> None:
        self.yaw += yaw
        self.pitch = min(max(self.pitch + pitch, _PITCHES[0]), _PITCHES[1])
        self._turn.pace = _DRAG_SECONDS if dragged else _GLIDE_SECONDS, self._turn.pace[1]

    def swing_in(self, degrees: float) -> None:
        """Start this far round, and glide to the front."""
        self._turn.jump(self.yaw + degrees, self.pitch)

    def zoom(self, by: float, towards: Vec3 | None = None) -> None:
        """Zoom in on a point, which is given from the middle, or out towards the whole view."""
        before, self._zoom = self._zoom, min(max(self._zoom * by, _ZOOMS[0]), _ZOOMS[1])
        if self._zoom < before:
            fixed, kept = (0.0, 0.0, 0.0), (self._zoom - 1) / (before - 1)
        else:
            fixed, kept = towards or self._aside, before / self._zoom
        x, y, z = (a + (b - a) * kept for a, b in zip(fixed, self._aside, strict=True))
        self._aside = x, y, z

    def aim(self, whole: Camera, close: Camera) -> None:
        """Head for the target and the zoom of a close view."""
        x, y, z = (b - a for a, b in zip(whole.target, close.target, strict=True))
        self._aside, self._zoom = (x, y, z), close.zoom / whole.zoom

    def step_back(self) -> None:
        self._aside, self._zoom = (0, 0, 0), 1

    def reset(self) -> None:
        self.step_back()
        self.turn((YAW - self.yaw + 180) % 360 - 180, PITCH - self.pitch)

    def camera(self, moment: Moment, whole: Camera) -> tuple[Camera, bool]:
        """Return the camera for this moment, and whether it is still on its way."""
        turn, reach = (self.yaw, self.pitch), (*self._aside, self._zoom)
        turned, reached = self._turn.towards(moment, *turn), self._reach.towards(moment, *reach)
        x, y, z = (a + b for a, b in zip(whole.target, reached, strict=False))
        # Seen end on, a long diorama takes more of the height.
        zoom = whole.zoom * reached[3] * (1 - 0.16 * math.sin(math.radians(turned[0] - YAW)) ** 2)
        camera = replace(whole, target=(x, y, z), yaw=turned[0], pitch=turned[1], zoom=zoom)
        return camera, (turned, reached) != (turn, reach)
