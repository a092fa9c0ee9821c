"""Phones and the real screens, off screen."""

import subprocess
import sys
import threading
from functools import partial
from random import Random

import numpy as np
import pytest
import segno
from msgspec.structs import replace

from brickparty3d.cards.supply import load_supply
from brickparty3d.net.addresses import VARIABLE
from brickparty3d.net.messages import Goodbye
from brickparty3d.net.server import PhoneServer
from brickparty3d.play.teams.duo_screen import DuoScreen
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.protocol.views import Phase
from brickparty3d.referee.clock import HandClock
from brickparty3d.scene.items import Box
from brickparty3d.storage.settings import Guest
from brickparty3d.ui.events import Away
from tests.support.couch import Couch, builder, display_of, duo, painter, standing
from tests.support.party_table import DOT, party, view
from tests.support.phones import HOST, BarePhone, code_of, connect, port_of, until
from tests.support.proofreader import faults

pytestmark = pytest.mark.usefixtures("patient")


def seat(couch, number):
    phone = BarePhone.seated(couch.ask(port_of), couch.ask(code_of), number)
    until(lambda: number in display_of(couch.services).server.online)
    couch.wait(0)
    return phone


def tap(couch, phone, do, **fields):
    """The game is woken, and draws the frame that it was asked for."""
    woken = threading.Event()
    couch.services.desktop.wake = woken.set
    phone.play(do, **fields)
    until(woken.is_set)
    couch.wait(0)


@pytest.fixture
def lobby(tmp_path):
    couch = duo(tmp_path, Rule.NO_TALKING, secret="phone")
    couch.wait(0)
    yield couch
    couch.services.nav.go_home()


@pytest.fixture
def building(lobby):
    """Ada describes her first card to Ben, and both have a phone."""
    ada, ben = seat(lobby, 0), seat(lobby, 2)
    lobby.key("Space", "Space")
    tap(lobby, ada, "pick-card", index=0)
    tap(lobby, ada, "ready")
    assert view(lobby).phase is Phase.BUILD
    return lobby, ada, ben


def test_no_web_server_is_imported_until_phone_is_chosen(tmp_path):
    script = (
        "import sys, pathlib; from tests.support.couch import duo;"
        f"duo(pathlib.Path({str(tmp_path)!r})).key('Space', 'Esc');"
        "print([name for name in sys.modules if 'aiohttp' in name or '.phone' in name])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"


def test_the_qr_code_on_the_screen_holds_the_address_and_the_code(lobby):
    address = f"{HOST}:{lobby.ask(port_of)}"
    assert lobby.sees(address) and lobby.sees(" ".join(lobby.ask(code_of)))
    qr = segno.make_qr(f"http://{address}/#{lobby.ask(code_of)}", error="m")
    wanted = np.array(list(qr.matrix_iter(border=4)), bool)
    boxes = (item for item in lobby.services.nav.page.items if isinstance(item, Box))
    square = next(box.rect for box in boxes if box.tint == (1, 1, 1, 1))
    middles = (np.arange(len(wanted)) + 0.5) * square.w / len(wanted)
    pixels = np.frombuffer(b"".join(lobby.pixels()), np.uint8).reshape(720, 1280, 3)
    seen = pixels[np.ix_((square.y + middles).astype(int), (square.x + middles).astype(int))]
    assert np.array_equal(seen[..., 1] < 128, wanted)


def test_the_builder_has_the_whole_window_and_no_key_uncovers_the_card(building):
    couch, ada, _ = building
    page = couch.services.nav.lay_out()
    pane = couch.ask(builder).mouse.pane  # Only the rivals' strip lies above it.
    assert (pane.w, pane.bottom) == (page.rect.w, page.rect.bottom) and pane.y < 100
    name = ada.hear("show", title="Ben builds")["page"]["card"]["name"]
    couch.key("Tab")
    assert name == view(couch).card.name and not couch.sees(name)
    assert not couch.services.nav.screen.match._referee.paused and not faults(couch.services)


def test_a_phone_cannot_do_another_seats_job_or_act_in_another_round(building):
    couch, ada, ben = building
    couch.lay(DOT, standing(DOT.shape, 4))
    tap(couch, ben, "done")
    assert ben.hear("refused")["reason"] == "Only the architect calls done"
    tap(couch, ada, "done", round=1)
    assert ada.hear("refused")["reason"] == "That round is over"
    assert view(couch).teams[0].done_at is None
    tap(couch, ada, "done")
    couch.wait(2)
    couch.click("skip-wait")
    assert view(couch).phase is Phase.CHECK


@pytest.mark.parametrize(
    "pause", [lambda couch: couch.key("Esc"), lambda couch: couch.send(Away(True))]
)
def test_a_pause_takes_the_cards_off_the_phones_and_refuses_their_taps(building, pause):
    couch, ada, _ = building
    ada.hear("show", title="Ben builds")
    pause(couch)
    ada.hear("show", covered=True, card=None, hand=[])
    tap(couch, ada, "point", shape="tee")
    assert ada.hear("refused")["reason"] == "The game is paused"
    couch.click("go-on")
    assert ada.hear("show", covered=False, pointer=None)["page"]["card"]


def test_a_lost_phones_seat_is_handed_to_another_with_its_card(building):
    couch, lost, _ = building
    lost.socket.close()
    until(lambda: couch.sees("Ada's phone is away"))
    couch.key("Esc")
    couch.click("phones")
    assert couch.sees("Asleep or away") and not faults(couch.services)
    couch.click("hand-over-seat-1")
    spare = seat(couch, 0)
    couch.click("play")
    assert spare.hear("show", covered=False)["page"]["card"]["name"] == view(couch).card.name


def test_phones_join_only_while_the_lobby_shows(lobby):
    code = lobby.ask(code_of)
    seat(lobby, 0)
    lobby.click("play")
    late = BarePhone(lobby.ask(port_of))
    late.say("hello", code=code)
    assert late.goodbye() == Goodbye.WRONG_CODE


def test_an_architect_without_a_phone_peeks(lobby):
    ben = seat(lobby, 2)
    lobby.key("Space", "Space")
    assert lobby.sees("Uncover my cards")
    lobby.look_away()
    lobby.click("go-on")
    tap(lobby, ben, "name-architect", seat=2)
    assert len(ben.hear("show", title="Pick a card")["page"]["hand"]) == 8
    assert lobby.sees("Ben is choosing a card") and not lobby.sees("Uncover my cards")


def test_the_pause_switches_to_phones_and_back_and_then_nothing_listens(tmp_path):
    couch = duo(tmp_path)
    couch.key("Space", "Space", "Esc")
    couch.click("secret")
    couch.click("phone")
    ada = seat(couch, 0)
    couch.click("play")
    name = ada.hear("show", covered=False)["page"]["card"]["name"]
    assert not couch.sees(name)
    couch.key("Esc")
    couch.click("secret")
    couch.click("divider")
    assert couch.sees(name) and ada.goodbye() == Goodbye.GAME_LEFT
    with pytest.raises(ConnectionRefusedError):
        connect(ada.port)


def test_when_no_phone_comes_the_causes_and_the_other_ways_are_offered(lobby):
    assert not lobby.sees("Guest Wi-Fi")
    lobby.wait(30)
    assert all(map(lobby.sees, ("Another network", "Guest Wi-Fi", "A firewall")))
    assert not faults(lobby.services)
    lobby.click("another-way")
    lobby.click("peek")
    assert lobby.sees("take the keyboard")


def test_the_other_addresses_are_offered(tmp_path, monkeypatch):
    monkeypatch.setenv(VARIABLE, f"{HOST}:0, 192.0.2.7")  # the second is only ever drawn
    couch = duo(tmp_path, secret="phone")
    couch.click("help")
    assert couch.offers("address-1") and not couch.offers("address-2")
    assert couch.sees("192.0.2.7")
    couch.services.nav.go_home()


def test_a_phone_takes_done_back_but_not_by_a_double_tap(building):
    couch, ada, _ = building
    couch.lay(DOT, standing(DOT.shape, 4))
    tap(couch, ada, "done")
    [button] = ada.hear("show", title="Done!")["page"]["choices"]
    assert button["id"] == "not-done" and button["lasts"]["seconds"] == 2
    tap(couch, ada, "not-done")
    assert view(couch).teams[0].done_at is not None
    couch.wait(1)
    tap(couch, ada, "not-done")
    assert view(couch).teams[0].table.open and view(couch).sand is None


def test_the_game_goes_on_while_phones_misbehave(building):
    couch, ada, ben = building
    ben.socket.send("x" * 5000)
    stranger = BarePhone(ada.port)
    stranger.socket.send_binary(b"\xff\x00")
    couch.build(view(couch).card)  # Ada's phone reads nothing all the while
    tap(couch, ada, "done")
    couch.wait(2)
    couch.click("skip-wait")
    assert view(couch).verdicts[0].matches
    assert stranger.goodbye() == Goodbye.MISBEHAVED


def test_a_wrong_address_is_named_and_the_lobby_can_look_again(tmp_path, monkeypatch):
    with monkeypatch.context() as wrong:
        wrong.setenv(VARIABLE, "laptop")
        couch = duo(tmp_path, secret="phone")
        assert couch.sees("It is laptop") and not faults(couch.services)
    couch.click("look-again")
    seat(couch, 0)
    couch.key("Esc")
    couch.click("leave-the-game")


def test_nine_phones_each_hold_their_own_seat(tmp_path):
    names = [f"Wolfeschlegelstein {n}" for n in range(9)]
    couch = party(tmp_path, "p" * 9, names=names)
    couch.change_secret("phone")
    phones = [seat(couch, number) for number in range(9)]
    assert not faults(couch.services)
    couch.click("play")
    for phone, name in zip(phones, names, strict=True):
        phone.hear("show", name=name, covered=False, rule=None)
    couch.services.nav.go_home()


def test_four_people_with_phones_build_at_once_with_a_mouse_and_a_keyboard(tmp_path):
    couch = Couch(tmp_path, secret="phone", party_guests=(Guest(),) * 4)
    couch.click("party")
    assert couch.sees("all build at once") and not couch.sees("gamepad")
    couch.click("start")
    phones = [seat(couch, number) for number in range(4)]
    couch.key("Space", "Space")
    tap(couch, phones[0], "pick-partner", seat=2)
    couch.key("Space")
    for number in (2, 3):
        tap(couch, phones[number], "name-architect", seat=number)
    assert phones[2].hear("show", title="You describe")["page"]["hand"] == []
    couch.click("ready")
    for number in (2, 3):
        tap(couch, phones[number], "pick-card", index=0)
        tap(couch, phones[number], "ready")
    assert view(couch).phase is Phase.BUILD and not view(couch).in_turns
    for number in (2, 3):
        name = view(couch, number).card.name
        page = phones[number].hear("show", title=f"{view(couch).names[number - 2]} builds")["page"]
        assert page["card"]["name"] == name and not couch.sees(name)
    phones[3].socket.close()
    until(lambda: couch.sees("phone is away"))
    assert not faults(couch.services)
    couch.key("Esc")
    assert not faults(couch.services)
    couch.click("leave-the-game")


def overheard(folder, shuffle):
    """Every byte that reaches the builder, and a phone without a seat, up to the check."""
    couch = duo(folder, Rule.NO_TALKING, secret="phone")
    record = couch.services.nav.screen.match._referee.record()
    deal, supply, chance = record.setup, load_supply("solids"), Random(shuffle)
    cards = [card for value in (5, 6, 7, 8) for card in supply.draw(value, 4, chance)]
    # The rivals keep their cards, because when they finish is no secret.
    hands = tuple(cards[::2]), deal.hands[1], tuple(cards[1::2]), deal.hands[3]
    couch.nav.go_home()
    record = replace(record, setup=replace(deal, hands=hands))
    game = DuoScreen.resumed(couch.services, record, {"secret": "phone"})
    couch.services.nav.show(game)
    ada, ben = seat(couch, 0), seat(couch, 2)
    ben.hear("show")
    stranger = BarePhone(ada.port)
    stranger.say("hello", code=couch.ask(code_of))
    stranger.hear("seats")
    for title in ("Get ready", "You build"):
        couch.key("Space")
        ben.hear("show", title=title)
    tap(couch, ada, "pick-card", index=shuffle)
    tap(couch, ada, "ready")
    ben.hear("show", sand=None)
    card = view(couch).card
    couch.lay(DOT, standing(DOT.shape, 4))
    tap(couch, ada, "done")
    ben.hear("show", title="Hands off!")
    couch.services.nav.go_home()
    assert (ben.goodbye(), stranger.goodbye()) == (Goodbye.GAME_LEFT, Goodbye.NO_SEAT)
    return card, [data.replace(ben.token.encode(), b"") for data in ben.heard], stranger.heard


def test_no_byte_to_a_builder_or_a_stranger_depends_on_a_card(tmp_path, monkeypatch):
    timeless = partial(PhoneServer, clock=HandClock())
    painter()  # the screens cannot be imported before there is a context
    monkeypatch.setattr("brickparty3d.play.secrecy.phone_host.PhoneServer", timeless)
    (card, *heard), (other, *heard_again) = (overheard(tmp_path / f"{n}", n) for n in (0, 7))
    assert card.value != other.value and card.cubes != other.cubes
    assert heard == heard_again
