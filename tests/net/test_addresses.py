"""These only list made-up addresses. Nothing listens or connects."""

import socket
from types import SimpleNamespace

import psutil
import pytest

from brickparty3d.errors import PlainError
from brickparty3d.net.addresses import VARIABLE, Address, addresses


def test_the_home_network_comes_first_and_what_no_phone_can_reach_is_left_out(monkeypatch):
    cards = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "vEthernet (WSL)": "192.168.80.1",
        "eth1": "169.254.3.4",
        "eth0": "10.0.0.7",
        "unplugged": "192.168.9.9",
        "Wi-Fi": "192.168.1.20",
    }
    ipv6 = SimpleNamespace(family=socket.AF_INET6, address="fe80::1")
    entries = {
        name: [ipv6, SimpleNamespace(family=socket.AF_INET, address=address)]
        for name, address in cards.items()
    }
    stats = {name: SimpleNamespace(isup=name != "unplugged") for name in cards}
    monkeypatch.delenv(VARIABLE, raising=False)
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: stats)
    hosts = [address.host for address in addresses()]
    assert hosts == ["192.168.1.20", "10.0.0.7", "169.254.3.4", "192.168.80.1", "172.17.0.1"]


def test_a_player_can_name_the_addresses(monkeypatch):
    monkeypatch.setenv(VARIABLE, " 192.168.1.20, 10.0.0.7:9000")
    assert addresses() == [Address("192.168.1.20", 8436), Address("10.0.0.7", 9000)]


@pytest.mark.parametrize("text", ["laptop", "0.0.0.0", "10.0.0.7:http", "10.0.0.7:70000", "::1"])
def test_a_wrong_address_is_named(monkeypatch, text):
    monkeypatch.setenv(VARIABLE, text)
    with pytest.raises(PlainError, match=f"{VARIABLE} must be .* It is {text}"):
        addresses()
