"""Each phone is served in its own language, whatever that of the big screen."""

import re

import pytest
from playwright.sync_api import expect

from brickparty3d.net import limits
from brickparty3d.protocol.actions import GiveUp
from brickparty3d.protocol.views import Phase
from brickparty3d.text.catalogue import set_language, tr
from tests.support.evening import Evening
from tests.support.languages import GERMAN, SPANISH, only_languages
from tests.support.phones import HOST, PATIENCE, browser, code_of, keep_picture, real_phone, until
from tests.support.pseudo_language import PseudoLanguage

pytestmark = pytest.mark.usefixtures("patient")


@pytest.fixture
def evening(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES", limits.Rate(400, 400, 0.001))
    with only_languages(tmp_path, es=SPANISH, de=GERMAN):
        set_language(PseudoLanguage())
        evening = Evening(tmp_path / "data")
        yield evening
        evening.couch.nav.leave_game()


def test_no_word_of_the_big_screens_language_reaches_a_phone_that_has_another(evening):
    ada = evening.join("Ada", header=["Accept-Language: fr, es;q=0.5, en-GB;q=0.8"])
    ben = evening.join("Ben")
    watcher = evening.scan(cookie="language=es", header=["Accept-Language: en"])
    evening.say(watcher, "name", name="", character="owl")
    refused = watcher.latest.get("refused") or watcher.hear("refused")
    assert refused["reason"] == "Escribe tu nombre"
    labels = [evening.offers(phone)["leave"].label for phone in (ada, ben, watcher)]
    assert labels == ["Leave", tr("Leave"), "Salir"]
    evening.tap("start", ada)
    for architect in (ada, ben):
        evening.tap("ready", ada, ben)
        evening.play(ada, "done")
        evening.pick_card(architect)
        evening.page(ada)
        game = evening.couch.nav.screen
        for seat in game.seats.values():
            seat.act(GiveUp())
        game.match.skip_while(lambda game=game: game.view.phase is not Phase.CHECK)
        evening.frames()
        evening.wait(20)
        evening.tap("next-round", ada, ben)
    assert "refused" in ada.latest
    to_ada, to_ben = (b"".join(phone.heard).decode() for phone in (ada, ben))
    assert re.findall(r"\S*[ţñóé]\S*", to_ada) == [] != re.findall("[ţñóé]", to_ben)


@pytest.mark.long
def test_a_browser_starts_in_its_own_language_and_can_switch_and_keep_its_place(evening):
    expect.set_options(timeout=PATIENCE * 1000)

    def offers(label):
        until(lambda: evening.frames() or phone.locator("#leave").all_inner_texts() == [label])

    with browser() as chrome, real_phone(chrome, locale="es-MX") as phone:
        phone.goto(f"http://{HOST}:{evening.port}/")
        expect(phone.locator("#join")).to_have_text("Entrar")
        keep_picture(phone, "language-code")
        phone.fill("#code", evening.couch.ask(code_of))
        phone.click("#join")
        guests = until(lambda: evening.server.roster.guests)
        until(lambda: evening.frames() or phone.locator("main.sheet-naming #language").count())
        keep_picture(phone, "language-naming")
        evening.server.roster.name_guest(guests[0].number, "Ada", "fox")
        phone.reload()
        offers("Salir")
        keep_picture(phone, "language-lobby")
        phone.select_option("#language", "de")
        expect(phone.locator("html")).to_have_attribute("lang", "de")
        offers("Gehen")
        assert [guest.name for guest in evening.server.roster.guests] == ["Ada"]
