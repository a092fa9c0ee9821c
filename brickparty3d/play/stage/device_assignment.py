"""Which person has which device, when several play at once."""

from collections.abc import Sequence
from typing import NamedTuple

from brickparty3d.scene.items import Tint
from brickparty3d.ui.devices import KEYBOARD, MOUSE, Device, Devices
from brickparty3d.ui.widgets.sketch import Drawing


class Player(NamedTuple):
    seat: int
    name: str
    job: str
    tint: Tint
    builds: bool = True
    instead: tuple[str, Drawing] | None = None  # shown for one who needs no device here


class Seating:
    def __init__(self, devices: Devices) -> None:
        self._devices = devices
        self._given: dict[int, Device] = {}

    def __getitem__(self, seat: int) -> Device:
        """Whoever is left without a device shares the mouse, so a game can always be finished."""
        return self._given[seat] if self.has_own(seat) else MOUSE

    def has_own(self, seat: int) -> bool:
        return self._given.get(seat) in self._devices.present

    def seat_of(self, device: Device) -> int | None:
        return next((seat for seat, given in self._given.items() if given == device), None)

    def share_out(self, players: Sequence[Player]) -> None:
        """People keep what they hold. Of the rest, builders get the devices that build best."""
        self._given = {p.seat: self._given[p.seat] for p in players if self.has_own(p.seat)}
        pads = [device for device in self._devices.present if device.is_pad]
        for player in sorted(players, key=lambda player: not player.builds):
            liked = (MOUSE, *pads, KEYBOARD) if player.builds else (KEYBOARD, *pads, MOUSE)
            if free := next((device for device in liked if self.seat_of(device) is None), None):
                self._given.setdefault(player.seat, free)

    def give(self, seat: int, device: Device) -> None:
        """Whoever had it gets this seat's in exchange."""
        other, old = self.seat_of(device), self._given.pop(seat, None)
        if other not in (None, seat):
            del self._given[other]
            if old:
                self._given[other] = old
        self._given[seat] = device

    def step(self, seat: int, way: int) -> None:
        present = self._devices.present
        self.give(seat, present[(present.index(self[seat]) + way) % len(present)])
