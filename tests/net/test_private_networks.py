"""A VPN's addresses can be chosen, and pass the guards. Nothing listens or connects."""

import asyncio
import socket
from types import SimpleNamespace
from unittest.mock import AsyncMock

import psutil
import pytest
from aiohttp.test_utils import make_mocked_request

from brickparty3d.net.addresses import VARIABLE, Address, addresses
from brickparty3d.net.http import HttpServer
from brickparty3d.net.server import PhoneServer
from brickparty3d.net.shared_state import SharedState
from tests.support.couch import display_of, duo

VPN = "100.101.102.103"
OWN = f"{VPN}:8436"


@pytest.fixture
def network_cards(monkeypatch):
    cards = {"tailscale0": VPN, "wg0": "10.8.0.2", "Wi-Fi": "192.168.1.20"}
    cards |= {f"br-{n}": f"172.{17 + n}.0.1" for n in range(5)}
    entries = {n: [SimpleNamespace(family=socket.AF_INET, address=a)] for n, a in cards.items()}
    monkeypatch.delenv(VARIABLE, raising=False)
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(
        psutil, "net_if_stats", lambda: dict.fromkeys(cards, SimpleNamespace(isup=True))
    )


def test_the_lobby_offers_the_vpn_first_but_listens_there_only_when_asked(
    network_cards, monkeypatch, tmp_path
):
    asked = []
    monkeypatch.setattr(PhoneServer, "listen", lambda _, address: asked.append(address) or address)
    couch = duo(tmp_path, secret="friend")
    assert couch.sees("10.8.0.2") and asked == [Address("192.168.1.20")]
    couch.click("address-1")
    assert couch.sees(OWN) and display_of(couch.services).address == asked[-1] == Address(VPN)
    couch.nav.leave_game()


def test_it_can_be_named(monkeypatch):
    monkeypatch.setenv(VARIABLE, VPN)
    assert addresses() == [Address(VPN)]


@pytest.mark.parametrize(
    ("path", "host", "origin", "is_served"),
    [
        ("/", OWN, None, True),
        ("/line", OWN, f"http://{OWN}", True),
        ("/line", OWN, None, False),
        ("/line", OWN, "http://100.101.102.104:8436", False),
        ("/", "100.101.102.104:8436", None, False),
        ("/", "laptop.example:8436", None, False),
    ],
)
def test_only_the_address_itself_passes_the_guards(path, host, origin, is_served):
    upgrade = {"Upgrade": "websocket", "Connection": "upgrade", "Sec-WebSocket-Version": "13"}
    headers = {"Host": host, "Sec-WebSocket-Key": "A" * 22 + "==", **upgrade}

    async def answer():
        phones = SimpleNamespace(serve=AsyncMock(return_value=SimpleNamespace(status=101)))
        server = HttpServer(
            SharedState(lambda: 0, lambda: None), phones, lambda: {"index.html": b""}
        )
        server.hosts.add(str(Address(VPN)))
        request = make_mocked_request("GET", path, headers | ({"Origin": origin} if origin else {}))
        return await server.request_handler(request)

    assert asyncio.run(answer()).status in ((200, 101) if is_served else (403,))
