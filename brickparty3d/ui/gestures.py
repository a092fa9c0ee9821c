"""Reads gestures over a 3D view: a click or a drag, orbiting, zooming, and the view's keys."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from brickparty3d.scene.rect import Point
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.events import Button
from brickparty3d.ui.page import Act

_CLICK = 7  # a press that wanders no further than this is a click


class Orbiting(Protocol):
    """Defines a camera that the player can turn round a table."""

    def orbit(self, yaw: float, pitch: float, dragged: bool = False) -> None: ...

    def reset(self) -> None: ...


@dataclass
class ButtonDrag:
    """Holds the state of one mouse button, from its press to its release."""

    start: Point
    orbits: bool  # whether dragging it turns the view
    dragged: bool = False


class Gestures:
    """Follows the pointer and its buttons. `orbit` is usually a `OrbitCamera.orbit`."""

    def __init__(
        self, orbit: Callable[[float, float, bool], object], degrees_a_unit: Point = (0.35, 0.35)
    ) -> None:
        self._orbit, self._degrees = orbit, degrees_a_unit
        self.pointer: Point = (-1, -1)
        self.strokes: dict[Button, ButtonDrag] = {}  # the buttons that are down

    @property
    def orbiting(self) -> bool:
        return any(stroke.orbits and stroke.dragged for stroke in self.strokes.values())

    @property
    def may_be_click(self) -> bool:
        """Say whether a button is down that has not been dragged yet."""
        return not all(stroke.dragged for stroke in self.strokes.values())

    def move(self, to: Point) -> None:
        """Move the pointer, and turn the view if a stroke that orbits is being dragged."""
        (x, y), self.pointer = self.pointer, to
        for stroke in self.strokes.values():
            stroke.dragged |= math.dist(stroke.start, to) > _CLICK
        if self.orbiting:
            self._orbit((x - to[0]) * self._degrees[0], (to[1] - y) * self._degrees[1], True)

    def press(self, button: Button, orbits: bool) -> ButtonDrag:
        """Start a stroke where the pointer is."""
        stroke = self.strokes[button] = ButtonDrag(self.pointer, orbits)
        return stroke

    def release(self, button: Button) -> ButtonDrag | None:
        """End a button's stroke, and return it if there was one."""
        return self.strokes.pop(button, None)

    def cancel(self) -> None:
        """Forget the buttons, for when their release may never be reported."""
        self.strokes.clear()


def zoom_steps(scrolled: float) -> float:
    """Limit a turn of the wheel to one step of zoom, since a trackpad reports large amounts."""
    return max(-1, min(scrolled, 1))


def view_commands(
    camera: Orbiting, zoom: Callable[[float], object] | None = None, degrees: Point = (30, 15)
) -> dict[Control, Act]:
    """Return what the keys that orbit, reset and, if the view can, zoom it do."""
    yaw, pitch = degrees
    commands: dict[Control, Act] = {
        Control.ORBIT_LEFT: partial(camera.orbit, -yaw, 0),
        Control.ORBIT_RIGHT: partial(camera.orbit, yaw, 0),
        Control.ORBIT_UP: partial(camera.orbit, 0, pitch),
        Control.ORBIT_DOWN: partial(camera.orbit, 0, -pitch),
        Control.RESET_VIEW: camera.reset,
    }
    if zoom:
        commands |= {Control.ZOOM_IN: partial(zoom, 1), Control.ZOOM_OUT: partial(zoom, -1)}
    return commands
