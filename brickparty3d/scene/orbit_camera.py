"""Moves the builder's orbit camera, but only when asked or to keep the structure in view."""

from msgspec.structs import replace

from brickparty3d.bricks.cubes import GRID, Cubes, Turn
from brickparty3d.scene.aim import Sight
from brickparty3d.scene.camera import Camera, box_corners
from brickparty3d.scene.motion import Glide, Moment, mix
from brickparty3d.scene.rect import Rect
from brickparty3d.scene.turning import facing

_YAW, _PITCH = 10.0, 30.0
_LOWEST, _HIGHEST = 16.0, 85.0
_FURTHEST, _CLOSEST = 0.7, 1.8
_MIDDLE = (GRID / 2, 1.3, GRID / 2)
# At the usual zoom, this many cubes fit across and down: the mat, and room for a wall and a hand.
_ROOM = 17.2, 12.2
_HEADROOM = 0.8
_STEP = 30


class OrbitCamera:
    def __init__(self) -> None:
        self.room, self.headroom = _ROOM, _HEADROOM
        self._glide = Glide(0.28)
        self._yaw = _YAW
        self.reset()

    @property
    def facing(self) -> Turn:
        return facing(self._yaw)

    @property
    def angles(self) -> tuple[float, float]:
        return self._yaw, self._pitch

    @property
    def turned_by(self) -> int:
        """Return the yaw from the usual view, in steps, so that dependent views seldom redraw."""
        return _STEP * round((self._yaw - _YAW) / _STEP)

    def reset(self) -> None:
        self._yaw = _YAW + 360 * round((self._yaw - _YAW) / 360)
        self._pitch = _PITCH
        self._closeness = 1.0
        self._target = _MIDDLE
        self._dragged = False
        self._limit = _CLOSEST

    def orbit(self, yaw: float, pitch: float, dragged: bool = False) -> None:
        """Turn the camera by some degrees. It follows a drag at once, and otherwise glides."""
        self._yaw += yaw
        self._pitch = min(max(self._pitch + pitch, _LOWEST), _HIGHEST)
        self._dragged, self._limit = dragged, _CLOSEST

    def zoom(self, steps: float, built: Cubes) -> None:
        closeness = min(self._closeness, self._limit) * 1.12**steps
        self._closeness = min(max(closeness, _FURTHEST), _CLOSEST)
        self._limit = _CLOSEST
        # Zooming in also moves the target towards the structure.
        goal = Camera(_MIDDLE, 0, 0).framing(built, 1, 1, 1).target if built else _MIDDLE
        share = min(max(self._closeness - 1, 0) * 2.5, 1)
        x, y, z = (mix(a, b, share) for a, b in zip(_MIDDLE, goal, strict=True))
        self._target = x, y, z

    def sight(self, moment: Moment, stage: Rect, built: Cubes) -> Sight:
        usual = min(stage.w / self.room[0], stage.h / self.room[1])
        camera = Camera(self._target, self._yaw, self._pitch, usual)
        if built:
            # The limit only ever backs away, so lifting a brick does not move the table under the
            # hand.
            points = camera.project(box_corners(built, self.headroom))
            overflow = max(max(abs(x) * 2 / stage.w, abs(y) * 2 / stage.h) for x, y in points)
            self._limit = min(self._limit, 1 / overflow)
        goal = (self._yaw, self._pitch, min(self._closeness, self._limit), *self._target)
        if self._dragged:
            self._glide.jump(*goal)
            self._dragged = False
        yaw, pitch, closeness, x, y, z = self._glide.towards(moment, *goal)
        camera = replace(camera, target=(x, y, z), yaw=yaw, pitch=pitch, zoom=usual * closeness)
        return Sight(camera, stage.centre)
