"""Keeps the open columns and the top of the wall in view, and finds what is pointed at."""

import math
from typing import NamedTuple

from brickparty3d.bricks.brix.wall import Wall, filled, open_columns
from brickparty3d.bricks.cubes import Cube
from brickparty3d.scene.aim import Sight
from brickparty3d.scene.camera import Camera
from brickparty3d.scene.motion import Glide, Moment
from brickparty3d.scene.rect import Point, Rect

_YAW, _PITCH, _FALLEN_PITCH = 7.0, 18.0, 42.0
_WIDEST_YAW, _LOWEST, _HIGHEST = 50.0, 14.0, 50.0
# This is zoom times distance. It is fixed, so that backing away never shows the table's horizon.
_FOCUS = 2600
_CLOSEST = 66
_NARROWEST = 12.5  # Lifting a brick can open two more columns on either side.
_HEADROOM, _FOOTROOM = 3.2, 1.2
_STEADY = 3.5  # The pointer must go this many layout units past a column's edge to leave it.


class _Framing(NamedTuple):
    middle: float
    width: float
    height: float


def _framing(wall: Wall, fallen: bool) -> _Framing:
    columns = open_columns(wall)
    middle = (columns.start + columns.stop) / 2
    if fallen:
        return _Framing(middle, 17, 4)
    top = max((y + 1 for _, y, _ in filled(wall)), default=0)
    return _Framing(middle, max(len(columns) + 2, _NARROWEST), max(top, 3) + _HEADROOM)


class WallCamera:
    """Glides to frame the wall, from the angle that the player has chosen."""

    def __init__(self) -> None:
        self._glide = Glide(0.4)
        self.reset()

    def reset(self) -> None:
        self._yaw, self._pitch, self._dragged = _YAW, _PITCH, False

    def orbit(self, yaw: float, pitch: float, dragged: bool = False) -> None:
        """Turn the camera, but never behind the wall, whose back shows the other symbols."""
        self._yaw = min(max(self._yaw + yaw, -_WIDEST_YAW), _WIDEST_YAW)
        self._pitch = min(max(self._pitch + pitch, _LOWEST), _HIGHEST)
        self._dragged = dragged

    def sight(self, moment: Moment, stage: Rect, wall: Wall, fallen: bool = False) -> Sight:
        middle, width, height = _framing(wall, fallen)
        zoom = min(_CLOSEST, stage.w / width, stage.h / (height + _FOOTROOM))
        # Room to spare goes mostly above the wall, which grows that way.
        level = (height - _FOOTROOM) / 2 + 0.25 * (stage.h / zoom - height - _FOOTROOM)
        goal = (middle, level, self._yaw, self._pitch, zoom)
        if fallen:
            goal = (middle, 0, self._yaw, max(self._pitch, _FALLEN_PITCH), zoom)
        if self._dragged:
            self._glide.jump(*goal)
            self._dragged = False
        x, y, yaw, pitch, zoom = self._glide.towards(moment, *goal)
        return Sight(Camera((x, y, 0.5), yaw, pitch, zoom, _FOCUS / zoom), stage.centre)


def column_at(sight: Sight, pointer: Point, wall: Wall, current: int | None) -> int | None:
    """Return the column that is pointed at, favouring the current one to avoid flicker."""
    x, y = pointer
    columns = [_column(sight, (x + dx, y), wall) for dx in (0, -_STEADY, _STEADY)]
    return current if current is not None and current in columns else columns[0]


def cube_at(sight: Sight, pointer: Point, wall: Wall) -> Cube | None:
    return sight.ray(pointer).first_of(filled(wall))


def _column(sight: Sight, pointer: Point, wall: Wall) -> int | None:
    if cube := cube_at(sight, pointer, wall):
        return cube[0]
    front = sight.ray(pointer).crossing(2, 1)
    return math.floor(front[0]) if front else None
