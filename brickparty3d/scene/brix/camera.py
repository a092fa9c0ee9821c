"""Frames all the room that a wall is likely to need, and finds what is pointed at."""

import math

from brickparty3d.bricks.brix.wall import Wall, filled, open_columns
from brickparty3d.bricks.cubes import Cube
from brickparty3d.scene.aim import Sight
from brickparty3d.scene.camera import Camera
from brickparty3d.scene.motion import Glide, Moment, mix
from brickparty3d.scene.rect import Point, Rect

_YAW, _PITCH, _FALLEN_PITCH = 7.0, 18.0, 42.0
_WIDEST_YAW, _LOWEST, _HIGHEST = 50.0, 14.0, 50.0
# This is zoom times distance. From so far away columns are parallel, and a tilt moves none of them.
_FOCUS = 60_000
_CLOSEST, _FALLEN_WIDTH = 66, 17
_REACH = 2  # Lifting a brick can open this many more columns on either side.
_USUAL_ROWS, _LEAST_ROWS, _MORE_ROWS = 9, 4, 2
_HEADROOM, _FOOTROOM = 2.3, 1.2
_EASY_TILT, _STEEPEST_TILT = 46.0, 68.0  # The steeper is only for a camera that cannot back away.
_GLIDE_SECONDS = 0.4
_STEADY = 3.5  # The pointer must go this many layout units past a column's edge to leave it.


def _top(wall: Wall) -> int:
    return max((y + 1 for _, y, _ in filled(wall)), default=0)


class WallCamera:
    """Keeps every column in its place for as long as a pointer aims at the wall.

    It tilts for a wall that outgrows its room. Backing away from a tower, or following a wall that
    has wandered to the edge, waits until the pointer has left or the player resets the view.
    """

    def __init__(self, wall: Wall, growth: int | None = None) -> None:
        """Make room for a whole game from this wall on, or only for `growth` more rows."""
        columns, top = open_columns(wall), _top(wall)
        self._middle, self._width = (columns.start + columns.stop) / 2, len(columns) + 2 * _REACH
        rows = max(_USUAL_ROWS, top) if growth is None else max(_LEAST_ROWS, top + growth)
        self._first_rows = self._rows = rows
        # The frame is the middle column and the rows that the zoom allows for. It places columns.
        self._frame: tuple[float, ...] = self._middle, rows
        self._framing, self._turning = Glide(_GLIDE_SECONDS), Glide(_GLIDE_SECONDS)
        self.is_behind = False  # The wall has outgrown a frame that is being kept for the pointer.
        self.reset()

    def reset(self) -> None:
        self._yaw, self._pitch, self._dragged = _YAW, _PITCH, False
        self._is_asked_to_follow = True

    def orbit(self, yaw: float, pitch: float, dragged: bool = False) -> None:
        """Turn the camera, but never behind the wall, whose back shows the other symbols."""
        self._yaw = min(max(self._yaw + yaw, -_WIDEST_YAW), _WIDEST_YAW)
        self._pitch = min(max(self._pitch + pitch, _LOWEST), _HIGHEST)
        self._dragged = dragged

    def sight(
        self, moment: Moment, stage: Rect, wall: Wall, fallen: bool = False, aimed: bool = False
    ) -> Sight:
        """Return the view for this frame. While the wall is `aimed` at, no column moves."""
        self._make_room(wall)
        x, zoom = self._framed(moment, stage, aimed)
        goal = self._yaw, self._pitch, self._rows, float(fallen)
        if self._dragged:
            self._turning.jump(*goal)
            self._dragged = False
        yaw, own_pitch, rows, fall = self._turning.towards(moment, *goal)
        room = stage.h / zoom - _FOOTROOM
        tilt = math.degrees(math.acos(min(1, room / (rows + _HEADROOM))))
        pitch = max(own_pitch, min(tilt, _STEEPEST_TILT))
        # Room to spare goes mostly above the wall, which grows that way.
        foot = _FOOTROOM + 0.25 * max(0, room - _rise(rows, _PITCH))
        foot += math.sin(math.radians(pitch - own_pitch))  # More of the mat shows from above.
        y = (stage.h / zoom / 2 - foot) / math.cos(math.radians(pitch))
        if fall:
            columns = open_columns(wall)
            x, y = mix(x, (columns.start + columns.stop) / 2, fall), mix(y, 0, fall)
            pitch = mix(pitch, max(own_pitch, _FALLEN_PITCH), fall)
            zoom = mix(zoom, min(_CLOSEST, stage.w / _FALLEN_WIDTH), fall)
        return Sight(Camera((x, y, 0.5), yaw, pitch, zoom, _FOCUS / zoom), stage.centre)

    def _framed(self, moment: Moment, stage: Rect, aimed: bool) -> tuple[float, float]:
        """Return the middle column and the zoom. A pointer that comes back stops their glide."""
        wanted = self._middle, self._rows
        if aimed and not self._is_asked_to_follow:
            self._framing.jump(*self._frame)
        else:
            self._frame = self._framing.towards(moment, *wanted)
            self._is_asked_to_follow &= self._frame != wanted
        middle, zoom = self._frame[0], self._zoom(stage, self._frame[1])
        is_off = abs(middle - self._middle) > 1 or zoom > 1.05 * self._zoom(stage, self._rows)
        self.is_behind = is_off and aimed and not self._is_asked_to_follow
        return middle, zoom

    def _zoom(self, stage: Rect, rows: float) -> float:
        return min(
            _CLOSEST,
            stage.w / (self._width + 0.5),
            stage.h / (_rise(self._first_rows, _PITCH) + _FOOTROOM),
            stage.h / (_rise(rows, _EASY_TILT) + _FOOTROOM),
        )

    def _make_room(self, wall: Wall) -> None:
        while _top(wall) > self._rows:
            self._rows += _MORE_ROWS
        if columns := [x for x, _, _ in filled(wall)]:
            left, right = min(columns) - _REACH, max(columns) + 1 + _REACH
            if max(self._middle - left, right - self._middle) > self._width / 2:
                self._middle = (left + right) / 2


def _rise(rows: float, pitch: float) -> float:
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
