"""Gives a phone's messages to the server's own handling, with no socket, and checks the roster."""

from pathlib import Path
from typing import Any, cast

import msgspec

from brickparty3d.errors import PlainError
from brickparty3d.net.connections import PhoneConnection, PhoneConnections
from brickparty3d.net.shared_state import SharedState
from brickparty3d.protocol.cast import CAST
from brickparty3d.text.names import LONGEST_NAME, folded

JOINING = """\
{"is": "hello", "token": "", "code": "CODE"}
{"is": "watch"}
{"is": "name", "name": "Zoë 李", "character": "duck"}
{"is": "name", "name": "Ada B", "character": "owl"}
{"is": "press", "id": "take-seat-1"}
{"is": "claim", "seat": 0}
{"is": "play", "round": 0, "action": {"do": "call-foul", "team": 0, "foul": true}}"""


def join_with(path: Path) -> None:
    """Take each line as a message. Closing the connection counts as a refusal."""
    shared = SharedState(lambda: 0.0, lambda: None)
    roster, connections = shared.roster, PhoneConnections(shared)
    roster.seat_players({0: "Ada"}, [("Ada", "fox"), ("Bolt", "robot")])
    adas_token = roster.invite() and roster.claim(0)
    phone = PhoneConnection(cast(Any, None), "nowhere")
    for line in path.read_bytes().replace(b"CODE", roster.invite()[0].encode()).split(b"\n"):
        connections.take_in(phone, line)
        assert roster.seat_of(adas_token or "") == 0 and roster.seat_of(phone.token) is None
        for guest in (guest for guest in roster.guests if guest.name):
            assert len(guest.name) <= LONGEST_NAME and folded(guest.name) not in ("", "ada", "bolt")
            assert guest.character in CAST.keys() - {"fox", "robot"}
        msgspec.json.encode([roster.guests, phone.refusal])  # All of it can be sent on.
        if phone.goodbye:
            raise PlainError(phone.goodbye.name)
