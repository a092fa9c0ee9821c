"""Where phones can find this computer. Listing the addresses opens no connection."""

import os
import socket
from ipaddress import IPv4Address
from typing import NamedTuple

import psutil

from brickparty3d.errors import PlainError

VARIABLE = "BRICKPARTY3D_PHONE_ADDRESS"
# The same every time, so that a firewall's rule and a typed address keep working.
USUAL_PORT = 8436
# Networks of containers, virtual machines and VPNs, which a phone in the room is not on.
_MADE_UP = (
    "docker", "br-", "bridge", "veth", "virbr", "vbox", "virtualbox", "vmnet", "vmware",
    "tun", "utun", "tap", "wg", "tailscale", "zt",
)  # fmt: skip


class Address(NamedTuple):
    host: str
    port: int = USUAL_PORT  # 0 is any that is free

    def __str__(self) -> str:
        return f"{self.host}:{self.port}"


def addresses() -> list[Address]:
    """The likeliest first. Those that the player has named come in place of all others."""
    if named := os.environ.get(VARIABLE, "").replace(",", " ").split():
        return [_parsed(text) for text in named]
    stats = psutil.net_if_stats()
    found = [
        (name.lower().startswith(_MADE_UP), ip.is_link_local, not ip.is_private, str(ip))
        for name, entries in psutil.net_if_addrs().items()
        if name in stats and stats[name].isup
        for ip in (IPv4Address(e.address) for e in entries if e.family == socket.AF_INET)
        if not ip.is_loopback
    ]
    found.sort(key=lambda entry: (*entry[:3], not entry[3].startswith("192.168.")))
    return list(dict.fromkeys(Address(entry[3]) for entry in found))


def _parsed(text: str) -> Address:
    host, _, port = text.partition(":")
    try:
        address = Address(str(IPv4Address(host)), int(port or USUAL_PORT))
    except ValueError:
        address = None
    if address is None or address.host == "0.0.0.0" or not 0 <= address.port < 2**16:
        raise PlainError(
            f"{VARIABLE} must be an address of this computer, such as 192.168.1.20 or"
            f" 192.168.1.20:{USUAL_PORT}. It is {text[:40]}"
        )
    return address
