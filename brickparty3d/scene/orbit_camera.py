"""The builder's camera. It has three views, closes in by itself, and lets the player orbit."""

from dataclasses import dataclass
from enum import Enum
from itertools import product

from brickparty3d.bricks.cubes import Cubes, Turn, heights
from brickparty3d.scene.aim import Sight, is_in_a_row
from brickparty3d.scene.camera import Camera, Vec3
from brickparty3d.scene.framing import WHOLE_MAT, Framing, Room, closest_that_shows, framed
from brickparty3d.scene.motion import Glide, Moment, mix
from brickparty3d.scene.rect import Rect
from brickparty3d.scene.turning import facing

_LOWEST, _HIGHEST = 16.0, 85.0
_FURTHEST, _CLOSEST = 0.7, 2.8
# For the whole mat, this many cubes fit across and down, with room for a wall and a hand.
_ROOM = 17.2, 12.2
_STUD = 0.2
_STEP = 30


class View(Enum):
    """A view's yaw and pitch in degrees, and the room that it keeps round the structure."""

    WALL = 10, 30, Room(beside=2.5, above=2, closest=1.5)
    # From these angles the tops of different columns seldom hide each other's middles.
    SOLID = 24, 48, Room(beside=0.5, above=0.7, closest=2.4)
    TOP = 0, _HIGHEST, Room(beside=1.5, above=0, closest=1.8)

    def __init__(self, yaw: float, pitch: float, room: Room) -> None:
        self.yaw, self.pitch, self.room = yaw, pitch, room


@dataclass
class Orbit:
    """The degrees by which a player has turned away from the view. It outlasts a card."""

    yaw: float = 0
    pitch: float = 0


class OrbitCamera:
    """It moves by itself only while the hand is empty. What the player asks for happens at once."""

    def __init__(self, orbit: Orbit | None = None, closes_in: bool = True) -> None:
        self.room, self.closes_in = _ROOM, closes_in
        self._orbit = orbit or Orbit()
        self._view = View.WALL
        self._framing = WHOLE_MAT
        self._framed_for: tuple[Cubes, Rect] | None = None
        self._zoom, self._limit = 1.0, _CLOSEST
        self._glide = Glide(0.32)
        self._shown: tuple[float, ...] = ()
        self._asked = self._dragged = False

    @property
    def view(self) -> View:
        return self._view

    @property
    def facing(self) -> Turn:
        return facing(self._orbit.yaw + View.WALL.yaw)

    @property
    def angles(self) -> tuple[float, float]:
        """The yaw and the pitch that the camera has, or is on its way to."""
        pitch = min(max(self._view.pitch + self._orbit.pitch, _LOWEST), _HIGHEST)
        return self._view.yaw + self._orbit.yaw, pitch

    @property
    def turned_by(self) -> int:
        """The yaw from the usual view, in steps, so that dependent views seldom redraw."""
        return _STEP * round(self._orbit.yaw / _STEP)

    def choose(self, view: View) -> None:
        """Change the view, and stay on the same side of the table."""
        if view is not self._view:
            self._view, self._framed_for = view, None
            self._ask()

    def suit(self, shape: Cubes) -> None:
        """Choose the view for a shape that is no secret."""
        self.choose(View.WALL if is_in_a_row(shape) else View.SOLID)

    def reset(self) -> None:
        self._orbit.yaw, self._orbit.pitch = 360 * round(self._orbit.yaw / 360), 0
        self._zoom, self._framed_for = 1, None
        self._ask()

    def orbit(self, yaw: float, pitch: float, dragged: bool = False) -> None:
        """Turn the camera by some degrees. It follows a drag at once, and otherwise glides."""
        self._orbit.yaw += yaw
        self._orbit.pitch = min(max(self.angles[1] + pitch, _LOWEST), _HIGHEST) - self._view.pitch
        self._ask(dragged)

    def zoom(self, steps: float) -> None:
        closeness = min(self._framing.closeness * self._zoom, self._limit) * 1.12**steps
        self._zoom = min(max(closeness, _FURTHEST), _CLOSEST) / self._framing.closeness
        if not self.closes_in:
            self._framed_for = None
        self._ask()

    def sight(self, moment: Moment, stage: Rect, built: Cubes, still: bool = False) -> Sight:
        """Return this frame's camera. With `still`, it moves only as the player has asked."""
        zoom = min(stage.w / self.room[0], stage.h / self.room[1])
        if not still or self._asked or not self._shown:
            usual = Camera(WHOLE_MAT.target, *self.angles, zoom)
            target, closeness = self._goal(usual, stage, built)
            goal = *self.angles, closeness, *target
            if self._dragged:
                self._glide.jump(*goal)
            self._shown = self._glide.towards(moment, *goal)
            self._asked, self._dragged = self._asked and self._shown != goal, False
        else:
            self._glide.jump(*self._shown)
        yaw, pitch, closeness, x, y, z = self._shown
        return Sight(Camera((x, y, z), yaw, pitch, zoom * closeness), stage.centre)

    def _ask(self, dragged: bool = False) -> None:
        self._asked, self._dragged, self._limit = True, dragged, _CLOSEST

    def _goal(self, usual: Camera, stage: Rect, built: Cubes) -> Framing:
        # An orbit keeps the framing, so that the table turns about one point.
        if not self._framed_for or (self.closes_in and (built, stage) != self._framed_for):
            before = self._framing if self._framed_for else Framing(WHOLE_MAT.target, _CLOSEST)
            best = framed(built, self._view.room, usual, stage, before)
            self._framing = best if self.closes_in else best._replace(closeness=1)
            self._framed_for, self._limit = (built, stage), _CLOSEST
        closeness = min(max(self._framing.closeness * self._zoom, _FURTHEST), _CLOSEST)
        # Zooming out leads back to the middle of the mat.
        near = self._framing.closeness if self.closes_in else 1.4
        share = 1 if closeness >= near else max(0, (closeness - 1) / max(near - 1, 0.1))
        pairs = zip(WHOLE_MAT.target, self._framing.target, strict=True)
        x, y, z = (mix(a, b, share) for a, b in pairs)
        if built:
            shows_all = closest_that_shows(_corners(built), (x, y, z), usual, stage)
            self._limit = min(self._limit, shows_all)  # An orbit only ever backs away.
        return Framing((x, y, z), min(closeness, self._limit))


def _corners(built: Cubes) -> list[Vec3]:
    return [
        corner
        for (x, z), top in heights(built).items()
        for corner in product((x, x + 1), (0, top + _STUD), (z, z + 1))
    ]
