"""The real window on Windows Python, with real mouse and key events."""

import pytest

from brickparty3d.protocol.rule_cards import BOX_RULES, Rule
from tests.support.couch import side_words, until, view_of
from tests.support.sprinters import card_on_the_table
from tests.support.wine_couch import WineCouch

pytestmark = pytest.mark.long

SIZE = 1024, 640


def settle(folder, secret):
    left_out = [str(rule) for rule in BOX_RULES if rule is not Rule.NO_THUMBS]
    (folder / "settings.toml").write_text(
        f'warmed_up = true\nsecret = "{secret}"\ndeck = "walls"\ntimer_scale = 2.0\n'
        f"left_out = {left_out}\n"
    )


def test_a_round_of_the_two_player_game_is_played_and_scored(wine_display, home):
    settle(home, "divider")
    with WineCouch(wine_display, home, size=SIZE) as couch:
        couch.click("start")
        couch.key("Space", "Space")
        couch.build(couch.ask(view_of, 0).card)
        couch.call_done()
        assert couch.ask(view_of, 0).verdicts[0].matches
        until(couch, lambda: couch.ask(view_of, 0).won or couch.key("Space"))
        assert couch.ask(view_of, 0).won[0] >= 5 and couch.sees("Round 2 of 4")


def test_a_sprint_card_is_built(wine_display, home):
    settle(home, "divider")
    with WineCouch(wine_display, home, "sprint", SIZE) as couch:
        couch.click("start")
        until(couch, lambda: couch.ask(view_of, 0).card is not None)
        couch.build(couch.ask(card_on_the_table))
        assert couch.ask(view_of, 0).totals[0] > 0
        couch.click("next-card")
        assert couch.sees("Round 2 of")


def test_the_second_window_has_the_card_and_takes_the_architects_keys(wine_display, home):
    settle(home, "window")
    with WineCouch(wine_display, home, size=SIZE) as couch:
        couch.click("start")
        couch.wait(0)
        side = couch.find_window("the architect")
        couch.xdotool("windowmove", couch.window, 0, 40, "windowmove", side, 1100, 40)
        couch.xdotool("windowfocus", "--sync", couch.window)
        couch.key("Space", "Space")
        card = couch.ask(view_of, 0).card
        assert card.name in couch.ask(side_words) and not couch.sees(card.name)
        couch.build(card)
        couch.xdotool("windowfocus", "--sync", side)
        couch.wait(0.6)
        assert not couch.sees("Paused")
        couch.call_done()
        assert couch.ask(view_of, 0).verdicts[0].matches
