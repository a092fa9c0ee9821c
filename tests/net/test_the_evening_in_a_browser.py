"""Joining, the sheets and coming back, in real Chromium."""

import gzip
import http.client

import pytest
from playwright.sync_api import expect

from brickparty3d.play.secrecy.phone_files import phone_files
from tests.net.test_in_a_browser import photograph, reads, tap
from tests.support.evening import Evening
from tests.support.phones import HOST, browser, code_of, real_phone

pytestmark = pytest.mark.usefixtures("patient")


@pytest.mark.long
def test_a_phone_joins_starts_the_game_and_returns_when_it_is_continued(tmp_path):
    evening = Evening(tmp_path)
    couch, name = evening.couch, "<img src=x>李"
    with browser() as chrome, real_phone(chrome) as phone:
        phone.emulate_media(reduced_motion="reduce")
        phone.goto(f"http://{HOST}:{evening.port}/#{couch.ask(code_of)}")
        reads(phone, "Who are you?", couch)
        phone.locator("#name").press_sequentially(f"{name} 1")
        phone.keyboard.press("Backspace")
        phone.keyboard.press("Backspace")
        expect(phone.locator("#name")).to_have_value(name)
        tap(phone, "pick-owl", "Owl")
        ben = evening.join("Ben")  # Another's arrival leaves what is typed alone.
        expect(phone.locator("#pick-frog")).to_be_disabled()
        tap(phone, "thats-me", "That's me!")
        reads(phone, "Waiting for Ben to start", couch)
        expect(phone.locator(".plate.is-owl")).to_have_text(name)
        photograph(phone, "lobby")
        evening.tap("start", ben)
        evening.tap("ready", ben)
        tap(phone, "ready", "Ready")
        reads(phone, "Ben is choosing a card", couch)
        couch.nav.go_home()
        reads(phone, "The game has ended")
        couch.click("continue")
        reads(phone, "The cards are covered", couch)
        expect(phone.locator("#go-on")).to_be_visible()
        couch.nav.leave_game()


def test_everything_that_the_page_can_load_is_under_500_kb(tmp_path):
    evening, sent = Evening(tmp_path), 0
    for name, content in phone_files().items():
        client = http.client.HTTPConnection(HOST, evening.port)
        client.request("GET", f"/{name}", headers={"Accept-Encoding": "gzip, deflate"})
        response = client.getresponse()
        body = response.read()
        assert (gzip.decompress(body) if response.headers["Content-Encoding"] else body) == content
        sent += len(body)
    evening.couch.nav.leave_game()
    assert sent < 500_000
