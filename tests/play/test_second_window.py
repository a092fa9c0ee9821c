"""The architect's own window, beside the builder's, under Xvfb."""

import os
import subprocess

import pytest

from brickparty3d.bricks.brick import Brick, Colour, Shape
from tests.support.couch import place_of, side_words, standing, table_of, view_of
from tests.support.real_couch import RealCouch, titles_without_an_icon

DOT = Brick(Shape.DOT, Colour.BLUE)


@pytest.fixture
def both(display, tmp_path):
    """The pair at their first card, and the id of the architect's window."""
    out = '"eyes-closed", "upside-down", "not-all-colours"'
    (tmp_path / "settings.toml").write_text(
        f'warmed_up = true\nsecret = "window"\ndeck = "walls"\nleft_out = [{out}]\n'
    )
    with RealCouch(display, tmp_path) as couch:
        couch.click("start")
        couch.wait(0)
        search = ["xdotool", "search", "--sync", "--name", "the architect"]
        side = subprocess.check_output(search, env={**os.environ, "DISPLAY": display}, timeout=60)
        side = side.decode().strip()
        couch.xdotool("windowmove", "--sync", couch.window, 0, 0)
        couch.xdotool("windowmove", side, 1300, 0)
        couch.key("Space", "Space")
        yield couch, side


def test_a_round_is_played_across_both_windows(both):
    couch, side = both
    card = couch.ask(view_of, 0).card
    assert card.name in couch.ask(side_words) and not couch.sees(card.name)
    assert not any("architect" in title for title in couch.ask(titles_without_an_icon))
    couch.build(card)
    couch.xdotool("windowfocus", "--sync", side)
    couch.wait(0.6)
    assert not couch.sees("Paused")
    couch.call_done()
    assert couch.ask(view_of, 0).verdicts[0].matches


def test_keys_and_clicks_reach_the_right_player_from_either_window(both):
    couch, side = both
    couch.xdotool("windowfocus", "--sync", side)
    couch.key("Enter", "Enter")
    assert len(couch.ask(table_of).structure) == 1
    x, y = couch.ask(place_of, "done")
    couch.xdotool("mousemove", "--window", side, round(x % 1_000_000), round(y), "click", 1)
    assert couch.ask(view_of, 0).teams[0].done_at is not None


def test_a_key_let_go_in_the_other_window_works_again(both):
    couch, side = both
    couch.xdotool("windowfocus", "--sync", side, "keydown", "Return")
    couch.xdotool("windowfocus", "--sync", couch.window, "keyup", "Return")
    couch.xdotool("windowfocus", "--sync", side)
    couch.key("Enter")
    assert len(couch.ask(table_of).structure) == 1


def test_leaving_both_windows_pauses_and_covers_the_card(both):
    couch, _ = both
    name = couch.ask(view_of, 0).card.name
    couch.xdotool("mousemove", 1900, 1190)  # X would hand the keys to a window under the pointer
    couch.look_away()
    couch.wait(0.6)
    assert couch.sees("Paused") and name not in couch.ask(side_words)


def test_closing_it_covers_the_card_and_offers_another_way(both):
    couch, side = both
    name = couch.ask(view_of, 0).card.name
    with couch.window_manager():
        if couch.sees("Paused"):  # the manager takes over the windows as it starts
            couch.click("go-on")
        couch.xdotool("windowactivate", "--sync", side)
        couch.key("alt+F4")
        couch.wait(1)
        if couch.sees("Paused"):  # the manager's own use of the keyboard can take the focus
            couch.click("go-on")
        assert couch.sees("How will you keep the card secret?") and not couch.sees(name)
        couch.click("divider")
        assert couch.sees(name)
        couch.lay(DOT, standing(Shape.DOT, 4))
        assert len(couch.ask(table_of).structure) == 1
