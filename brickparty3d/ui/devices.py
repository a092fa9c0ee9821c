"""Defines the mouse, the keyboard and the gamepads, and knows which of them are there."""

from typing import Literal, NamedTuple

from brickparty3d.text.catalogue import tr


class Device(NamedTuple):
    """Describes one input device that a player can hold."""

    kind: Literal["mouse", "keyboard", "gamepad"]
    number: int = 0  # gamepads count from 1

    @property
    def is_pad(self) -> bool:
        return self.kind == "gamepad"

    @property
    def title(self) -> str:
        if self.is_pad:
            return tr("Gamepad {number}", number=self.number)
        return tr("Mouse") if self == MOUSE else tr("Keyboard")


MOUSE, KEYBOARD = Device("mouse"), Device("keyboard")


class Devices:
    """Keeps track of which devices are plugged in and which have been used."""

    def __init__(self) -> None:
        self.last = MOUSE  # the one that was used last, whose buttons the hints show
        self._pads: set[Device] = set()
        self._used: set[Device] = set()

    @property
    def present(self) -> list[Device]:
        return [MOUSE, KEYBOARD, *sorted(self._pads)]

    def use(self, device: Device) -> None:
        self.last = device
        self._used.add(device)

    def was_used(self, device: Device) -> bool:
        """Say whether anyone has used a device. One that is only charging is not missed."""
        return device in self._used

    def plug(self, pad: Device, connected: bool) -> None:
        (self._pads.add if connected else self._pads.discard)(pad)
        if self.last not in self.present:
            self.last = KEYBOARD
