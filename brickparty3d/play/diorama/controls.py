"""Turns and zooms a diorama with the mouse, the keys or a gamepad, and tells a tap from a drag."""

import math
from collections.abc import Callable

from brickparty3d.play.diorama.view import DioramaView
from brickparty3d.scene.camera import Vec3
from brickparty3d.scene.rect import Point
from brickparty3d.ui.bindings import Control, control_of
from brickparty3d.ui.events import Away, Event, Move, Press, Release, Scroll

_SLIP = 7  # A press that moves further than this is a drag.
_DEGREES_A_UNIT = 0.3, 0.18
_NOTCH = 1.2
_TURNS = {
    Control.ORBIT_LEFT: (-45, 0),
    Control.ORBIT_RIGHT: (45, 0),
    Control.ORBIT_UP: (0, 12),
    Control.ORBIT_DOWN: (0, -12),
}
_ZOOMS = {Control.ZOOM_IN: _NOTCH**2, Control.ZOOM_OUT: _NOTCH**-2}


class DioramaControls:
    def __init__(self, view: DioramaView, on_tap: Callable[[str | None], object]) -> None:
        """`on_tap` is given the name of the card that was tapped, or None for anywhere else."""
        self._view, self._on_tap = view, on_tap
        self.hovered: str | None = None
        self._held_at: Point | None = None
        self._pressed: str | None = None  # A boat may have sailed on by the release.

    def handle(self, event: Event, now: float) -> bool:
        view, control = self._view, control_of(event)
        if not isinstance(event, Away):
            view.wake(now)
        match event:
            case Press(at):
                self._held_at, self._pressed = at, view.card_at(at)
            case Move(at) if self._held_at:
                self._drag(self._held_at, at)
            case Move(at):
                self.hovered = view.card_at(at)
            case Release() | Away():
                is_tap = self._held_at and not view.is_held and isinstance(event, Release)
                self._held_at, view.is_held = None, False
                if is_tap:
                    self._on_tap(self._pressed)
            case Scroll(at, amount):
                self._zoom(_NOTCH ** max(-3, min(amount, 3)), self._ground_under(at))
            case _ if control in _TURNS:
                view.turntable.turn(*_TURNS[control])
            case _ if control in _ZOOMS:
                self._zoom(_ZOOMS[control], None)
            case _ if control is Control.RESET_VIEW:
                view.watch(None)
                view.turntable.reset()
            case _:
                return False
        return True

    def _drag(self, start: Point, to: Point) -> None:
        if self._view.is_held or math.dist(start, to) > _SLIP:
            self._view.is_held, self._held_at, self.hovered = True, to, None
            yaw, pitch = _DEGREES_A_UNIT
            self._view.turntable.turn((start[0] - to[0]) * yaw, (to[1] - start[1]) * pitch, True)

    def _zoom(self, by: float, towards: Vec3 | None) -> None:
        self._view.watched = None
        self._view.turntable.zoom(by, towards)

    def _ground_under(self, point: Point) -> Vec3 | None:
        """Return the place that a point is over, from the diorama's middle, unless it is sky."""
        sight, whole = self._view.sight, self._view.whole
        if not sight or not whole:
            return None
        x, y, z = whole.target
        place = sight.camera.ray(point, sight.at).crossing(1, y)
        if place and (math.floor(place[0]), math.floor(place[2])) in self._view.layout.levels:
            return place[0] - x, 0, place[2] - z
        return None
