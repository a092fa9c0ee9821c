"""Frames all the room that a wall is likely to need, and finds what is pointed at."""

import math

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
_CLOSEST, _FALLEN_WIDTH = 66, 17
_REACH = 2  # Lifting a brick can open this many more columns on either side.
_USUAL_ROWS, _LEAST_ROWS, _MORE_ROWS = 9, 4, 2
_HEADROOM, _FOOTROOM = 2.3, 1.2
_STEEPEST_TILT = 46.0
_STEADY = 3.5  # The pointer must go this many layout units past a column's edge to leave it.


def _top(wall: Wall) -> int:
    return max((y + 1 for _, y, _ in filled(wall)), default=0)


class WallCamera:
    """Stands still between moves, at the angle that the player has chosen.

    It tilts for a wall that outgrows its room, which leaves each column in its place. Only a tower
    makes it back away, and only a wall that has wandered to the edge makes it follow.
    """

    def __init__(self, wall: Wall, growth: int | None = None) -> None:
        """Make room for a whole game from this wall on, or only for `growth` more rows."""
        columns, top = open_columns(wall), _top(wall)
        self._middle, self._width = (columns.start + columns.stop) / 2, len(columns) + 2 * _REACH
        rows = max(_USUAL_ROWS, top) if growth is None else max(_LEAST_ROWS, top + growth)
        self._first_rows = self._rows = rows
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
        self._make_room(wall)
        rise = _rise(self._rows, _PITCH)
        zoom = min(
            _CLOSEST,
            stage.w / (self._width + 0.5),
            stage.h / (_rise(self._first_rows, _PITCH) + _FOOTROOM),
            stage.h / (_rise(self._rows, _STEEPEST_TILT) + _FOOTROOM),
        )
        room = stage.h / zoom - _FOOTROOM
        tilt = math.degrees(math.acos(room / (self._rows + _HEADROOM))) if rise > room else 0
        # Room to spare goes mostly above the wall, which grows that way.
        foot = _FOOTROOM + 0.25 * max(0, room - _rise(self._first_rows, _PITCH))
        pitch = max(self._pitch, tilt)
        foot += math.sin(math.radians(pitch - self._pitch))  # More of the mat shows from above.
        level = (stage.h / zoom / 2 - foot) / math.cos(math.radians(pitch))
        goal = (self._middle, level, self._yaw, pitch, zoom)
        if fallen:
            columns = open_columns(wall)
            middle, zoom = (
                (columns.start + columns.stop) / 2,
                min(_CLOSEST, stage.w / _FALLEN_WIDTH),
            )
            goal = (middle, 0, self._yaw, max(self._pitch, _FALLEN_PITCH), zoom)
        if self._dragged:
            self._glide.jump(*goal)
            self._dragged = False
        x, y, yaw, pitch, zoom = self._glide.towards(moment, *goal)
        return Sight(Camera((x, y, 0.5), yaw, pitch, zoom, _FOCUS / zoom), stage.centre)

    def _make_room(self, wall: Wall) -> None:
        while _top(wall) > self._rows:
            self._rows += _MORE_ROWS
        if columns := [x for x, _, _ in filled(wall)]:
            left, right = min(columns) - _REACH, max(columns) + 1 + _REACH
            if max(self._middle - left, right - self._middle) > self._width / 2:
                self._middle = (left + right) / 2


def _rise(rows: int, pitch: float) -> float:
    """Return how many cubes high a wall looks from this pitch, with a brick held over it."""
    return (rows + _HEADROOM) * math.cos(math.radians(pitch))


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
