"""Keeps track of which person has which device, when several play at once."""

from collections.abc import Sequence
from typing import NamedTuple

from brickparty3d.scene.items import Tint
from brickparty3d.ui.devices import KEYBOARD, MOUSE, Device, Devices
from brickparty3d.ui.widgets.sketch import Drawing


class DeviceUser(NamedTuple):
    """Describes a seat for the device picker."""

    seat: int
    name: str
    job: str
    tint: Tint
    builds: bool = True
    instead: tuple[str, Drawing] | None = None  # words and a picture, if it needs no device
    character: str = ""


class Seating:
    """Gives each seat at most one device, and each device at most one seat."""

    def __init__(self, devices: Devices) -> None:
        self._devices = devices
        self._given: dict[int, Device] = {}

    def __getitem__(self, seat: int) -> Device:
        """Return a seat's device. A seat with none shares the mouse, so a game can always go on."""
        return self._given[seat] if self.has_own(seat) else MOUSE

    def has_own(self, seat: int) -> bool:
        return self._given.get(seat) in self._devices.present

    def seat_of(self, device: Device) -> int | None:
        return next((seat for seat, given in self._given.items() if given == device), None)

    def share_out(self, players: Sequence[DeviceUser]) -> None:
        """Give free devices to those who have none, with the best for building to builders."""
        self._given = {p.seat: self._given[p.seat] for p in players if self.has_own(p.seat)}
        pads = [device for device in self._devices.present if device.is_pad]
        for player in sorted(players, key=lambda player: not player.builds):
            liked = (MOUSE, *pads, KEYBOARD) if player.builds else (KEYBOARD, *pads, MOUSE)
            if free := next((device for device in liked if self.seat_of(device) is None), None):
                self._given.setdefault(player.seat, free)

    def give(self, seat: int, device: Device) -> None:
        """Give a device to a seat. Whoever had it gets that seat's old one in exchange."""
        other, old = self.seat_of(device), self._given.pop(seat, None)
        if other not in (None, seat):
            del self._given[other]
            if old:
                self._given[other] = old
        self._given[seat] = device

    def step(self, seat: int, way: int) -> None:
        """Give a seat the next or the previous of the devices that are present."""
        present = self._devices.present
        self.give(seat, present[(present.index(self[seat]) + way) % len(present)])
