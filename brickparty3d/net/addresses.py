"""Lists the addresses at which phones can find this computer, without opening a connection."""

import os
import socket
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

import psutil

from brickparty3d.errors import PlainError
from brickparty3d.text.catalogue import tr

VARIABLE = "BRICKPARTY3D_PHONE_ADDRESS"
# The port is the same every time, so that a firewall's rule and a typed address keep working.
USUAL_PORT = 8436
# These are networks of containers, virtual machines and VPNs, which no phone in the room is on.
_VIRTUAL_NETWORKS = (
    "docker", "br-", "bridge", "veth", "virbr", "vbox", "virtualbox", "vmnet", "vmware",
    "tun", "utun", "tap", "wg", "tailscale", "zt",
)  # fmt: skip
_SHARED_RANGE = IPv4Network("100.64.0.0/10")


class Address(NamedTuple):
    """Holds an IPv4 address and a port."""

    host: str
    port: int = USUAL_PORT  # Port 0 means any free port.

    def __str__(self) -> str:
        return f"{self.host}:{self.port}"

    @property
    def is_of_a_vpn(self) -> bool:
        """Return whether it is in the range that mesh VPNs give out. Others use any private one."""
        return IPv4Address(self.host) in _SHARED_RANGE


def addresses() -> list[Address]:
    """Return the addresses that the player has named, or else this computer's, likeliest first."""
    if named := os.environ.get(VARIABLE, "").replace(",", " ").split():
        return [_parsed(text) for text in named]
    stats = psutil.net_if_stats()
    found = [
        (name.lower().startswith(_VIRTUAL_NETWORKS), ip.is_link_local, not ip.is_private, str(ip))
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
            tr(
                "{variable} must be an address of this computer, such as 192.168.1.20 or"
                " 192.168.1.20:{port}. It is {value}",
                variable=VARIABLE,
                port=USUAL_PORT,
                value=text[:40],
            )
        )
    return address
