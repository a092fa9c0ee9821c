"""A sprint among friends, chosen in the open lobby and run from bare phones."""

import pytest

from brickparty3d.bricks.brick import Colour
from brickparty3d.net import limits
from brickparty3d.protocol.actions import Done, GiveUp
from brickparty3d.protocol.views import Phase
from tests.support.browsers import Browser
from tests.support.evening import Evening
from tests.support.proofreader import faults

pytestmark = pytest.mark.usefixtures("patient")


def test_friends_sprint_in_their_browsers_and_the_big_screen_shows_no_card(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES", limits.Rate(999, 9999, 1))
    evening = Evening(tmp_path, sprint_quick=True, sprint_seams=True)
    couch, phones = evening.couch, [evening.join(name) for name in ("Ada", "Ben")]
    evening.tap("sprint", phones[0])
    assert couch.sees("A sprint") and not faults(couch.services)
    evening.tap("start", phones[0])
    evening.tap("ready", *phones)
    evening.wait(2)
    ada, ben = (Browser.on(phone, couch) for phone in phones)
    card = evening.view.card
    assert ada.table_page()["scene"]["card"]["name"] == card.name and not couch.sees(card.name)
    ada.build(card.plan[:2], Colour.RED)
    assert ben.build(card.plan[:1], Colour.RED)["notice"]  # Each sprinter has one colour.
    ada.build(card.plan[2:], Colour.RED)
    assert [each["id"] for each in ada.do(Done())["page"]["choices"]] == ["not-done"]
    couch.wait(1)
    assert couch.sees("Done: ") and not faults(couch.services)
    ben.do(GiveUp())
    evening.wait(3)
    assert evening.page(ada).title == f"+{card.value + evening.view.bonus} this round"
    assert evening.page(ada).total == card.value + evening.view.bonus
    while evening.view.phase is not Phase.OVER:
        evening.tap("next-card", ada, ben)
        for each in (ada, ben):
            each.next_stint().do(GiveUp())
        evening.wait(1)
        if "results" in evening.offers(ada):
            evening.tap("results", ada, ben)
    evening.wait(30)
    assert evening.page(ada).title == "You win!"
    evening.tap("play-again", ada, ben)
    assert not evening.view.legs and evening.view.browser_builders == (0, 1)
    couch.key("Esc")
    couch.click("phones")
    couch.click("another-way")
    assert couch.sees("Who takes what?") and not evening.view.browser_builders
    couch.nav.go_home()
