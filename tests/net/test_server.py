"""The server by itself, on loopback, with a clock that moves only when told."""

import http.client
import socket
from contextlib import suppress

import pytest
import websocket
from msgspec.structs import replace

from brickparty3d.net import limits
from brickparty3d.net.addresses import Address
from brickparty3d.net.messages import Goodbye
from brickparty3d.net.page_parts import SeatPage
from brickparty3d.net.server import PhoneServer
from brickparty3d.protocol.actions import Done
from brickparty3d.referee.clock import HandClock
from tests.support.phones import HOST, BarePhone, connect, until

PAGES = {0: SeatPage("Ada", 0, 4, 0), 2: SeatPage("Ben", 0, 4, 0)}


class Room:
    def __init__(self):
        self.clock = HandClock()
        self.server = PhoneServer(lambda: {"index.html": b"<p>Hello"}, lambda: None, self.clock)
        self.port = self.server.listen(Address(HOST, 0)).port
        self.server.roster.seat_players({0: "Ada", 2: "Ben"})
        self.server.show(PAGES, 0, True)
        self.code, _ = self.server.roster.invite()

    def seated(self, seat):
        return BarePhone.seated(self.port, self.code, seat)

    def greeting(self, **fields):
        phone = BarePhone(self.port)
        phone.say("hello", **fields)
        return phone

    def fetch(self, path="/", method="GET", **headers):
        client = http.client.HTTPConnection(HOST, self.port)
        client.request(method, path, headers=headers)
        response = client.getresponse()
        return response.status, response.read()

    def plays(self):
        return [(seat, play.action) for seat, play in self.server.plays()]


@pytest.fixture
def room(caplog, patient):
    room = Room()
    yield room
    room.server.close()
    assert not caplog.get_records("call")


def is_closed(connection):
    with suppress(ConnectionError):
        return connection.recv(1) == b""
    return True


def test_a_phone_with_the_code_claims_a_seat_and_plays_as_that_seat(room):
    phone = BarePhone.seated(room.port, room.code.lower(), 2)
    phone.hear("show", name="Ben")
    phone.play("done")
    assert until(room.plays) == [(2, Done())]


def test_a_seat_is_claimed_once_and_a_phone_claims_one_seat(room):
    ada, late = room.seated(0), room.greeting(code=room.code)
    ada.say("claim", seat=2)
    ada.play("done")
    assert until(room.plays) == [(0, Done())]
    for seat in (0, 1, -1, 2):  # taken, a computer's, none at all, and free
        late.say("claim", seat=seat)
    late.hear("show", name="Ben")
    assert late.token != ada.token and len(late.token) >= 32


def test_a_token_brings_a_phone_back_after_the_code_has_gone(room):
    phone = room.seated(0)
    phone.socket.close()
    until(lambda: not room.server.online)
    room.server.roster.stop_inviting()
    room.greeting(token=phone.token).hear("show", name="Ada")
    assert room.server.online == {0}


def test_a_second_tab_takes_over_from_the_first(room):
    first = room.seated(0)
    room.greeting(token=first.token).hear("show", name="Ada")
    assert first.goodbye() == Goodbye.OPENED_ELSEWHERE


def test_a_seat_that_is_handed_over_is_lost_to_the_old_phone(room):
    old = room.seated(0)
    old.play("done")
    room.server.roster.free(0)
    room.server.refresh()
    assert old.goodbye() == Goodbye.NO_SEAT
    room.seated(0).hear("show", name="Ada")
    assert room.greeting(token=old.token).goodbye() == Goodbye.NO_SEAT
    assert room.plays() == []


def test_in_the_next_game_only_those_in_the_same_seats_keep_them(room):
    ada, ben = room.seated(0), room.seated(2)
    room.server.roster.seat_players({0: "Ada", 2: "Cy"})
    room.server.refresh()
    assert ben.goodbye() == Goodbye.NO_SEAT
    assert room.server.roster.seat_of(ada.token) == 0


@pytest.mark.parametrize("token", ["", "x" * 32, "é"])
def test_a_wrong_token_is_told_nothing(room, token):
    room.seated(0)
    phone = room.greeting(token=token)
    assert (phone.goodbye(), phone.heard) == (Goodbye.NO_SEAT, [])


def test_a_code_ends_after_five_minutes_and_with_the_lobby(room):
    room.clock.seconds += 300
    assert room.greeting(code=room.code).goodbye() == Goodbye.WRONG_CODE
    code, seconds = room.server.roster.invite()
    assert seconds == 300
    waiting = room.greeting(code=code)
    waiting.hear("seats")
    room.server.roster.stop_inviting()
    room.server.refresh()
    assert waiting.goodbye() == Goodbye.NO_SEAT
    assert room.greeting(code=code).goodbye() == Goodbye.WRONG_CODE


def test_five_wrong_codes_shut_the_door_for_a_minute_but_not_on_a_seated_phone(room):
    ada = room.seated(0)
    for _ in range(5):
        assert room.greeting(code="AAAA").goodbye() == Goodbye.WRONG_CODE
    assert room.greeting(code=room.code).goodbye() == Goodbye.TOO_MANY_CODES
    room.greeting(token=ada.token).hear("show", name="Ada")
    room.clock.seconds += 60
    room.seated(2)


def test_wrong_codes_are_also_counted_over_all_addresses(room):
    check_code = room.server.roster.check_code
    assert {check_code("AAAA", f"phone {n}") for n in range(20)} == {Goodbye.WRONG_CODE}
    assert check_code(room.code, "one more") == Goodbye.TOO_MANY_CODES


@pytest.mark.parametrize(
    "text",
    [
        "",
        "done",
        "[" * 1000,
        '{"is": "play"}',
        '{"is": "hello"}',
        '{"is": "play", "round": 0, "action": {"do": "pick-card", "index": "1"}}',
        '{"is": "play", "round": 0, "seat": 2, "action": {"do": "done"}}',
        '{"is": "play", "round": 0, "action": {"do": "clear"}}',
        '{"is": "play", "round": 0, "action": {"do": "proceed"}}',
    ],
)
def test_a_malformed_message_ends_the_line_and_keeps_the_seat(room, text):
    phone = room.seated(0)
    phone.socket.send(text)
    assert phone.goodbye() == Goodbye.MISBEHAVED
    assert room.plays() == []
    room.greeting(token=phone.token).hear("show", name="Ada")


def test_a_phone_without_a_seat_cannot_play_or_claim_without_the_code(room):
    inside, outside = room.greeting(code=room.code), BarePhone(room.port)
    inside.play("done")
    outside.say("claim", seat=0)
    assert inside.goodbye() == outside.goodbye() == Goodbye.MISBEHAVED
    assert room.plays() == [] and not any(place.taken for place in room.server.roster.places)


def test_an_oversized_message_ends_the_line(room):
    phone = room.seated(0)
    phone.socket.send('{"is": "play", "round": 0, "action": {"do": "done"}}' + " " * 1024)
    assert phone.goodbye() == websocket.STATUS_MESSAGE_TOO_BIG
    assert room.plays() == []


def test_too_many_messages_end_that_line_and_no_other(room):
    ada, ben = room.seated(0), room.seated(2)
    for _ in range(31):
        ada.play("done")
    assert ada.goodbye() in (Goodbye.MISBEHAVED, None)
    assert len(room.plays()) <= 30
    ben.play("done")
    assert until(room.plays) == [(2, Done())]


def test_a_phone_that_stops_answering_is_dropped(room, monkeypatch):
    monkeypatch.setattr(limits, "BEAT_SECONDS", 0.05)
    with suppress(ConnectionError):
        bare = room.greeting(token=room.server.roster.claim(0)).socket.sock
        until(lambda: not bare.recv(4096))  # it takes the bytes, and answers no ping
    until(lambda: not room.server.online)
    assert room.server.roster.places[0].taken


def test_a_phone_that_stops_reading_holds_up_nobody_and_is_dropped(room, monkeypatch):
    _, ben = room.seated(0), room.seated(2)
    monkeypatch.setattr(limits, "PATIENCE_SECONDS", 0.5)
    total = 0
    while 0 in room.server.online:
        total += 1
        assert total < 100_000
        huge = replace(PAGES[0], total=total, line="x" * 200_000)
        room.server.show({0: huge, 2: replace(PAGES[2], total=total)}, 0, True)
        ben.hear("show", total=total)


def test_whoever_connects_and_says_nothing_is_dropped(room, monkeypatch):
    monkeypatch.setattr(limits, "BEAT_SECONDS", 0.01)
    silent = BarePhone(room.port)
    assert (silent.goodbye(), silent.heard) == (None, [])
    monkeypatch.setattr(limits, "PATIENCE_SECONDS", 0.01)
    assert is_closed(connect(room.port))


def test_one_address_has_32_connections_at_most(room):
    ada = room.seated(0)
    idle = [connect(room.port) for _ in range(31)]
    assert is_closed(connect(room.port))
    ada.play("done")
    assert until(room.plays) == [(0, Done())]
    idle[-1].sendall(f"GET / HTTP/1.1\r\nHost: {HOST}:{room.port}\r\n\r\n".encode())
    assert idle[-1].recv(12) == b"HTTP/1.1 200"


def test_only_the_games_own_files_are_served_and_only_under_its_own_name(room):
    assert room.fetch(Host=f"elsewhere.test:{room.port}")[0] == 403
    assert room.fetch(Origin="http://elsewhere.test")[0] == 403
    assert room.fetch("/../pyproject.toml")[0] == 404
    assert room.fetch(method="POST")[0] == 405
    assert room.fetch("/line", Origin=f"http://{HOST}:{room.port}")[0] == 400
    assert not room.server.visited
    assert room.fetch() == (200, b"<p>Hello")
    assert room.server.visited


@pytest.mark.parametrize(
    "headers",
    [
        {"origin": "http://elsewhere.test"},
        {"suppress_origin": True},
        {"host": "elsewhere.test", "origin": "http://elsewhere.test"},
    ],
)
def test_another_site_cannot_open_a_line(room, headers):
    with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
        BarePhone(room.port, **headers)


def test_a_taken_port_gives_way_to_another(room):
    with socket.create_server((HOST, 0)) as taken:
        wanted = Address(*taken.getsockname())
        room.port = room.server.listen(wanted).port
    assert room.port != wanted.port and room.fetch()[0] == 200


def test_closing_says_goodbye_and_frees_the_port(patient):
    room = Room()
    phone = room.seated(0)
    room.server.close()
    assert phone.goodbye() == Goodbye.GAME_LEFT
    socket.create_server((HOST, room.port)).close()


def test_a_phone_that_returns_is_told_the_time_now(room):
    token = room.seated(0).token
    room.clock.seconds += 12
    assert room.greeting(token=token).hear("time") == {"is": "time", "now": 12, "running": True}
