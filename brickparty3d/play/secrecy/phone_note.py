"""Keeps a saved game's note of its phones. It is never part of a record, and holds no token."""

from collections.abc import Mapping, Sequence

import msgspec

from brickparty3d.net.addresses import Address
from brickparty3d.play.secrecy.card_display import PHONES_NOTE


class PhoneNote(msgspec.Struct, frozen=True):
    hashes: dict[int, str] = {}  # of each seat's token
    ports: dict[str, int] = {}  # at each address that was listened at

    @classmethod
    def among(cls, notes: Mapping[str, str]) -> "PhoneNote":
        try:
            return msgspec.json.decode(notes.get(PHONES_NOTE, "{}"), type=cls)
        except msgspec.DecodeError:  # The phones can still join again.
            return cls()

    def known_among(self, addresses: Sequence[Address]) -> list[Address]:
        """Return where the phones look for the game, if this computer still has that address."""
        hosts = {address.host for address in addresses}
        return [
            Address(h, port) for h, port in self.ports.items() if h in hosts and 0 < port < 2**16
        ]

    def __str__(self) -> str:
        return msgspec.json.encode(self).decode()
