"""Brix between the game's window and a browser."""

import json

import pytest
from playwright.sync_api import expect

from brickparty3d.bricks.brix.lines import Variant
from brickparty3d.net.brix_pages import brix_page
from brickparty3d.protocol.brix import BrixSeat, BrixSetup, BrixView
from brickparty3d.scene.camera import Camera
from tests.net.test_in_a_browser import reads
from tests.support import brix_hands
from tests.support.brix_games import long_game, moves_of
from tests.support.browser_table import Hands
from tests.support.couch import Couch
from tests.support.phones import (
    HOST,
    BarePhone,
    browser,
    code_of,
    keep_picture,
    port_of,
    real_phone,
    until,
)

pytestmark = pytest.mark.usefixtures("patient")


def moves(couch):
    return couch.ask(brix_hands.moves_of)


def say(couch, friend, kind, **fields):
    friend.say(kind, **fields)
    friend.catch_up()
    couch.wait(0)


def move(couch, friend, number, text):
    say(couch, friend, "play", round=number, action={"do": "play-move", "move": text})


def test_the_page_is_given_exactly_the_legal_moves():
    setup = BrixSetup((BrixSeat("Ada"), BrixSeat("Ben")))
    for position in list(long_game(Variant.SYMBOLS, 1))[:-1:3]:
        seat = setup.seat_of(position.mover)
        wall = brix_page(BrixView(seat, setup, position, seat, False), None, "fox").wall
        offered = [each for grip in wall.grips for spot in grip.spots for each in spot.moves]
        assert sorted(offered) == sorted(map(str, position.legal_moves()))
        assert all(position.after(brick.pull).outcome for brick in wall.bricks if brick.pull)
    assert not position.spare


def test_a_friend_keeps_the_seat_through_continue_and_a_rematch(tmp_path):
    couch = Couch(tmp_path, names=("Ada", "Ben"))
    for id in ("brix", "brix-level:0", "brix-browser:true", "start", "copy-link"):
        couch.click(id)
    port, code = couch.ask(port_of), couch.ask(code_of)
    assert couch.services.desktop.clipboard.get_clipboard_text() == f"http://{HOST}:{port}/#{code}"
    friend = BarePhone.seated(port, code, 1)
    couch.wait(0)
    keep_picture(couch, "brix-lobby")
    couch.click("play")
    move(couch, friend, 0, "0hoX")
    assert moves(couch) == [], "it is not the friend's turn"
    brix_hands.play(couch, "0voX 1voX")
    assert moves(couch) == ["0voX"], "the window cannot move for the friend"
    say(couch, friend, "press", id="take-back")
    move(couch, friend, 0, "1voX")
    move(couch, friend, 1, "5voX")
    assert moves(couch) == ["0voX"]
    move(couch, friend, 1, "1vbO")
    assert moves(couch) == ["0voX", "1vbO"] and not couch.offers("take-back")
    say(couch, friend, "press", id="take-back")
    move(couch, friend, 1, "1voX")

    couch.nav.go_home()
    couch.click("continue")
    token, friend = friend.token, BarePhone(couch.ask(port_of))
    assert friend.port == port
    friend.say("hello", token=token)
    friend.hear("show", title="Paused")
    couch.click("go-on")
    brix_hands.play(couch, "2voX")
    say(couch, friend, "press", id="rematch")
    move(couch, friend, 3, "3voX")
    assert couch.nav.screen.match.is_over
    say(couch, friend, "press", id="rematch")
    move(couch, friend, 0, "0hoX")
    assert moves(couch) == ["0hoX"], "the other player starts"
    couch.nav.leave_game()


class WallHands(Hands):
    def settle(self):
        # A change of layout reaches the wall's picture only a frame later.
        self.page.evaluate("new Promise((go) => requestAnimationFrame(() => setTimeout(go)))")
        self.page.wait_for_selector('.wall[aria-busy="false"]')

    def front_of(self, x, y):
        self.settle()
        sight = json.loads(self.page.get_attribute(".wall", "data-sight"))
        box = self.page.locator(".wall").bounding_box()
        camera = Camera(tuple(sight["target"]), sight["yaw"], sight["pitch"], sight["zoom"])
        at = sight["at"][0] + box["x"], sight["at"][1] + box["y"]
        return camera.project([(x + 0.5, y + 0.5, 1)], at)[0]


def invited(tmp_path, page, opening):
    couch = brix_hands.game(tmp_path, opening)
    couch.nav.screen.invite()
    couch.wait(0)
    page.emulate_media(reduced_motion="reduce")
    page.goto(f"http://{HOST}:{couch.ask(port_of)}/#{couch.ask(code_of)}")
    page.locator("#seat-1").click()
    reads(page, "You're in!", couch)
    couch.click("play")
    return couch, WallHands(page)


def test_a_finger_lays_and_moves_bricks_and_is_warned_before_the_wall_falls(tmp_path):
    game = moves_of("symbols", 25)
    with browser() as chrome, real_phone(chrome) as page:
        couch, hands = invited(tmp_path, page, game[:21])
        reads(page, "Lay a brick", couch)
        corners = [hands.front_of(-3, 0), hands.front_of(4, 5)]
        hands.drag(hands.middle_of("#way-5"), hands.front_of(3, 2), let_go=False)
        hands.photograph("brix-drag")
        hands.fingers("touchEnd")
        until(lambda: moves(couch) == game[:22])
        reads(page, "Ada is thinking…", couch)
        assert [hands.front_of(-3, 0), hands.front_of(4, 5)] == corners
        brix_hands.play(couch, game[22])
        reads(page, "Move a brick", couch)
        assert [hands.front_of(-3, 0), hands.front_of(4, 5)] == corners
        assert page.locator(".wall-marks text").all_text_contents() == list("EFGHIJKL")
        hands.tap(hands.front_of(4, 1))
        expect(page.locator("#put-back")).to_be_visible()
        page.locator("#way-4").tap()
        expect(page.locator("#way-4")).to_have_attribute("aria-pressed", "true")
        hands.tap(hands.front_of(3, 1))
        expect(page.locator(".brix-reason")).to_have_text("At K")
        hands.photograph("brix-relocation")
        page.locator("#confirm").tap()
        until(lambda: moves(couch) == game[:24])
        brix_hands.play(couch, game[24])
        page.reload()
        reads(page, "Move a brick", couch)
        hands.tap(hands.front_of(2, 0))
        expect(page.locator(".brix-warning")).to_be_visible()
        hands.photograph("brix-warning")
        assert moves(couch) == game
        page.locator("#pull-it-anyway").tap()
        reads(page, "Ben made the wall fall", couch)
        hands.photograph("brix-fallen")
        couch.nav.leave_game()


@pytest.mark.long
def test_the_mouse_and_the_keys_play_too(tmp_path):
    with browser() as chrome, real_phone(chrome, desktop=True) as page:
        couch, hands = invited(tmp_path, page, ["0vbO"])
        reads(page, "Lay a brick", couch)
        page.locator("#way-5").click()
        page.mouse.move(*hands.front_of(2, 0))
        expect(page.locator(".brix-reason")).to_have_text("The brick must touch the wall")
        hands.photograph("brix-desktop")
        page.mouse.click(*(place := hands.front_of(1, 0)))
        until(lambda: moves(couch) == ["0vbO", "1voO"])
        brix_hands.play(couch, "2vbO")
        keep_picture(couch, "brix-window")
        reads(page, "Lay a brick", couch)
        assert hands.front_of(1, 0) == place
        for key in ("6", "ArrowRight", "ArrowRight", "Enter"):
            page.keyboard.press(key)
        reads(page, "You win!", couch)
        hands.photograph("brix-won")
        couch.nav.leave_game()


@pytest.mark.long
def test_the_view_backs_away_from_a_tower_only_once_the_mouse_has_left(tmp_path):
    with browser() as chrome, real_phone(chrome, desktop=True) as page:
        couch, hands = invited(tmp_path, page, ["0voX"] * 3)
        reads(page, "Lay a brick", couch)
        page.locator("#way-5").click()
        aside = hands.front_of(5, 0)
        page.mouse.click(*hands.front_of(0, 7))
        until(lambda: len(moves(couch)) == 4)
        brix_hands.play(couch, "0voX")
        reads(page, "Lay a brick", couch)
        assert hands.front_of(5, 0) == aside
        page.locator("#way-5").hover()
        assert hands.front_of(5, 0)[0] < aside[0] - 10
        couch.nav.leave_game()


@pytest.mark.long
def test_a_browser_shows_an_unnamed_player_in_its_own_language(tmp_path):
    with browser() as chrome, real_phone(chrome) as page:
        couch = brix_hands.game(tmp_path, names=("Player 1", "Player 2"))
        couch.nav.screen.invite()
        couch.wait(0)
        address = f"http://{HOST}:{couch.ask(port_of)}/"
        page.context.add_cookies([{"name": "language", "value": "de", "url": address}])
        page.goto(f"{address}#{couch.ask(code_of)}")
        expect(page.locator("#seat-1")).to_have_text("Spieler 2")
        assert couch.sees("Player 2")
        couch.nav.leave_game()
