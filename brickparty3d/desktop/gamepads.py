"""Turns pyglet's controllers into presses of named buttons. Nothing is polled."""

from collections.abc import Callable
from itertools import count
from typing import TYPE_CHECKING, Any

from pyglet.clock import Clock
from pyglet.math import Vec2

from brickparty3d.text.catalogue import tr
from brickparty3d.ui.devices import Device
from brickparty3d.ui.events import Event, PadPress, Plug

if TYPE_CHECKING:
    from pyglet.input import Controller

# Pushed past the first, let go below the second: a trembling thumb is one push.
PUSHED, LET_GO = 0.55, 0.35
FIRST_REPEAT, NEXT_REPEAT = 0.36, 0.12

_BUTTONS = {
    "a": "A", "b": "B", "x": "X", "y": "Y", "back": "Select", "start": "Start",
    "leftshoulder": "LB", "rightshoulder": "RB", "lefttrigger": "LT", "righttrigger": "RT",
    "leftstick": "L3", "rightstick": "R3",
}  # fmt: skip
_SHIFT = "LT"


class Gamepads:
    """Opens and numbers gamepads as they are plugged in, and sends their presses as events."""

    def __init__(
        self, send: Callable[[Event], None], warn: Callable[[str], None], clock: Clock
    ) -> None:
        self._send, self._warn, self._clock = send, warn, clock
        self._pads: dict[Controller, _Pad] = {}
        self._manager: Any = None  # kept, or it would be collected and stop reporting

    def start(self) -> None:
        """Start watching for gamepads. This is slow, so call it after the first frame."""
        try:
            from pyglet.input import ControllerManager

            manager = ControllerManager()
        except (OSError, AttributeError, ImportError):
            return  # this system has no input devices to list, or no display
        self.follow(manager)

    def follow(self, manager: Any) -> None:
        self._manager = manager
        manager.push_handlers(self)
        for controller in manager.get_controllers():
            self.on_connect(controller)

    def on_connect(self, controller: "Controller") -> None:
        from pyglet.input import DeviceException

        if controller in self._pads:
            return
        try:
            controller.open()
        except (OSError, DeviceException):
            self._warn(
                tr(
                    "{gamepad} cannot be opened. Check that you may use the device.",
                    gamepad=controller.name,
                )
            )
            return
        # The lowest free number, so that any pad can take the place of one that went flat.
        taken = {pad.device.number for pad in self._pads.values()}
        device = Device("gamepad", next(n for n in count(1) if n not in taken))
        pad = self._pads[controller] = _Pad(device, self._send, self._clock)
        controller.push_handlers(pad)
        self._send(Plug(device, connected=True))

    def on_disconnect(self, controller: "Controller") -> None:
        if pad := self._pads.pop(controller, None):
            pad.stop_repeating()
            controller.remove_handlers(pad)
            controller.close()
            self._send(Plug(pad.device, connected=False))


class _Pad:
    """Follows the buttons and sticks of one gamepad. A stick that is held repeats."""

    def __init__(self, device: Device, send: Callable[[Event], None], clock: Clock) -> None:
        self.device, self._send, self._clock = device, send, clock
        self._down: set[str] = set()
        self._directions: dict[str, str | None] = {}
        self._repeating: str | None = None  # the stick or the cross that was pushed last

    def on_button_press(self, _: "Controller", button: str) -> None:
        if (name := _BUTTONS.get(button)) and name not in self._down:
            self._down.add(name)
            if name != _SHIFT:
                self._press(name)

    def on_button_release(self, _: "Controller", button: str) -> None:
        self._down.discard(_BUTTONS.get(button, ""))

    def on_trigger_motion(self, controller: "Controller", trigger: str, value: float) -> None:
        if value > PUSHED:
            self.on_button_press(controller, trigger)
        elif value < LET_GO:
            self.on_button_release(controller, trigger)

    def on_dpad_motion(self, controller: "Controller", vector: Vec2) -> None:
        self.on_stick_motion(controller, "dpad", vector)

    def on_stick_motion(self, _: "Controller", stick: str, vector: Vec2) -> None:
        before = self._directions.get(stick)
        direction = self._directions[stick] = _direction(vector, before)
        if direction == before:
            return
        if stick == "rightstick":  # it turns things: one flick is one turn
            if direction and not before:
                self._press(f"R-{direction}")
        elif direction:
            self.stop_repeating()
            self._repeating = stick
            self._step(FIRST_REPEAT)
        elif stick == self._repeating:
            self.stop_repeating()

    def stop_repeating(self) -> None:
        self._repeating = None
        self._clock.unschedule(self._repeat)

    def _repeat(self, _: float) -> None:
        self._step(NEXT_REPEAT)

    def _step(self, again_in: float) -> None:
        if self._repeating and (direction := self._directions[self._repeating]):
            self._press(direction)
            self._clock.update_time()  # or the delay would count from its last tick
            self._clock.schedule_once(self._repeat, again_in)

    def _press(self, name: str) -> None:
        self._send(PadPress(f"{_SHIFT}+{name}" if _SHIFT in self._down else name, self.device))


def _direction(vector: Vec2, before: str | None) -> str | None:
    """Return one of four directions, or None in the dead zone. A diagonal keeps the last."""
    leans = {"Left": -vector.x, "Right": vector.x, "Up": vector.y, "Down": -vector.y}
    direction = max(leans, key=leans.__getitem__)
    if before and leans[before] > max(LET_GO, leans[direction] * 0.7):
        return before
    return direction if leans[direction] > PUSHED else None
