"""Implements the builder's camera.

It has three views, closes in by itself, and lets the player orbit.
"""

import math
from dataclasses import dataclass
from enum import Enum

from brickparty3d.bricks.cubes import Cubes, Turn, turned
from brickparty3d.cards.hints import in_the_middle
from brickparty3d.scene.aim import Sight, is_in_a_row
from brickparty3d.scene.camera import Camera
from brickparty3d.scene.framing import (
    WHOLE_MAT,
    Framing,
    Room,
    between,
    closest_that_shows,
    corners,
    framed,
    laid_over,
)
from brickparty3d.scene.motion import Glide, Moment, ease, ease_out
from brickparty3d.scene.rect import Rect
from brickparty3d.scene.turning import facing

_LOWEST, _HIGHEST = 16.0, 85.0
_FURTHEST, _CLOSEST = 0.7, 2.8
# For the whole mat, this many cubes fit across and down, with room for a wall and a hand.
_ROOM = 17.2, 12.2
_STEP = 30
_CENTRED_AT = 0.25  # Zoomed in by this share, it looks straight at the structure.
_ASKED_SECONDS, _DRIFT_SECONDS = 0.32, 0.55


class View(Enum):
    """Holds a view's yaw and pitch in degrees, and the room that it keeps round the structure."""

    WALL = 10, 30, Room(beside=1, above=1.8, at_first=1, closest=1.5)
    # From these angles the tops of different columns seldom hide each other's middles.
    SOLID = 24, 48, Room(beside=0.5, above=0.7, at_first=1.55, closest=2.4)
    TOP = 0, _HIGHEST, Room(beside=1.5, above=0, at_first=1, closest=1.8)

    def __init__(self, yaw: float, pitch: float, room: Room) -> None:
        self.yaw, self.pitch, self.room = yaw, pitch, room


# A phone's picture crops the mat, so that its cubes suit a finger. It has no room to spare, so it
# looks from the start at where a secret shape will stand, and moves only if that outgrows it.
SMALL_PICTURE = 10.8, 9.6
SMALL_ROOMS = {
    View.WALL: Room(beside=0, above=0.7, at_first=1, closest=1, height=3.2),
    View.SOLID: Room(beside=0, above=0, at_first=1.25, closest=1.25, height=1.8),
    View.TOP: Room(beside=0.4, above=0, at_first=1, closest=1),
}


@dataclass
class Orbit:
    """Holds the degrees by which a player has turned away from the view. It outlasts a card."""

    yaw: float = 0
    pitch: float = 0


class OrbitCamera:
    """It moves by itself only while the hand is empty. What the player asks for happens at once."""

    def __init__(self, orbit: Orbit | None = None, closes_in: bool = True) -> None:
        self.room, self.closes_in = _ROOM, closes_in
        self.rooms = {view: view.room for view in View}  # These are for a shape that is a secret.
        self.row_axis: int | None = None  # If set, left and right run along a row thin on it.
        self._orbit = orbit or Orbit()
        self._view = View.WALL
        self._framing = WHOLE_MAT
        self._card: Cubes = ()  # where it seems to be going up
        self._site: Cubes = ()
        self._middle: Framing | None = None
        self._framed_for: tuple[Cubes, Rect] | None = None
        self._zoom, self._limit = 1.0, _CLOSEST
        self._glide = Glide(_ASKED_SECONDS)
        self._shown: tuple[float, ...] = ()
        self._asked = self._dragged = False

    @property
    def view(self) -> View:
        return self._view

    @property
    def facing(self) -> Turn:
        yaw = self._orbit.yaw + View.WALL.yaw
        if self.row_axis is None:
            return facing(yaw)
        front = 0 if self.row_axis else 90
        return facing(front + 180 * round((yaw - front) / 180))

    @property
    def angles(self) -> tuple[float, float]:
        """Return the yaw and the pitch that the camera has, or is on its way to."""
        pitch = min(max(self._view.pitch + self._orbit.pitch, _LOWEST), _HIGHEST)
        return self._view.yaw + self._orbit.yaw, pitch

    @property
    def turned_by(self) -> int:
        """Return the yaw from the usual view, in steps, so that dependent views seldom redraw."""
        return _STEP * round(self._orbit.yaw / _STEP)

    @property
    def knows_a_solid(self) -> bool:
        return bool(self._site)

    @property
    def frames_a_card(self) -> bool:
        """Say whether the finished shape is known, and so kept in view from the start."""
        return bool(self._card)

    @property
    def site(self) -> Cubes:
        """Say where a solid that is no secret should stand, while the builder agrees."""
        return self._card if self._card == self._site else ()

    def choose(self, view: View) -> None:
        """Change the view, and stay on the same side of the table."""
        if view is not self._view:
            self._view, self._framed_for = view, None
            if view is View.TOP:  # It lies square, as the card's plan of heights does.
                self._orbit.yaw = 90 * math.floor(self._orbit.yaw / 90 + 0.5)
            self._ask()

    def suit(self, shape: Cubes) -> None:
        """Choose the view for a shape that is no secret, and frame all of it from the start."""
        is_wall = is_in_a_row(shape)
        self._card = in_the_middle(turned(shape, self.facing) if is_wall else shape)
        self._site = () if is_wall else self._card
        self._view, self._framed_for = View.WALL if is_wall else View.SOLID, None
        self._ask()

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
        self._middle = None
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
            # A move that nobody asked for sets off gently.
            pace = (_ASKED_SECONDS, ease_out) if self._asked else (_DRIFT_SECONDS, ease)
            self._glide.pace = pace
            self._shown = self._glide.towards(moment, *goal)
            self._asked, self._dragged = self._asked and self._shown != goal, False
        else:
            self._glide.jump(*self._shown)
        yaw, pitch, closeness, x, y, z = self._shown
        return Sight(Camera((x, y, z), yaw, pitch, zoom * closeness), stage.centre)

    def _ask(self, dragged: bool = False) -> None:
        self._asked, self._dragged, self._limit = True, dragged, _CLOSEST

    def _reframe(self, usual: Camera, stage: Rect, built: Cubes) -> None:
        room = self._view.room if self._card else self.rooms[self._view]
        at_first = None if self._card or not self.closes_in else room.opening
        before = self._framing if self._framed_for else at_first
        self._card = laid_over(self._card if built else self._site or self._card, built)
        best = framed(built, self._card, room, usual, stage, before)
        if best != before:
            self._middle, self._limit = None, _CLOSEST
        self._framing = best if self.closes_in else best._replace(closeness=1)
        self._framed_for = built, stage

    def _goal(self, usual: Camera, stage: Rect, built: Cubes) -> Framing:
        # An orbit keeps the framing, so that the table turns about one point.
        if not self._framed_for or (self.closes_in and (built, stage) != self._framed_for):
            self._reframe(usual, stage, built)
        closeness = min(max(self._framing.closeness * self._zoom, _FURTHEST), _CLOSEST)
        # Zooming out leads back to the middle of the mat.
        near = self._framing.closeness if self.closes_in else 1.4
        share = 1 if closeness >= near else max(0, (closeness - 1) / max(near - 1, 0.1))
        target = between(WHOLE_MAT, self._framing, share).target
        if self._zoom > 1:  # Zooming in leads to the middle of the structure.
            middle = self._middle or framed(built, self._card, self._view.room, usual, stage, None)
            self._middle, share = middle, min(1, (self._zoom - 1) / _CENTRED_AT)
            target = between(Framing(target, 1), middle, share).target
        if built:
            shows_all = closest_that_shows(corners(built), target, usual, stage)
            self._limit = min(self._limit, shows_all)  # An orbit only ever backs away.
        return Framing(target, min(closeness, self._limit))
