"""The real window under Xvfb, with real mouse and key events."""

import os
import subprocess

import pytest

from brickparty3d.bricks.brick import Brick, Colour, Shape
from brickparty3d.protocol.rule_cards import RULE_CARDS, Rule
from tests.couch import standing, table_of, view_of
from tests.real_couch import RealCouch

TEE = Brick(Shape.TEE, Colour.GREEN)


def test_a_round_is_played_and_scored(display, tmp_path):
    with RealCouch(display, tmp_path, mode=None) as couch:
        couch.click("Play together")
        couch.click("Skip the warm-up")
        couch.click("Divider")
        couch.type("Ada")
        couch.click("Cards: Walls")
        couch.click("Start")
        couch.key("Space", "Right", "Right", "Space")
        view = couch.ask(view_of, 0)
        assert view.names[0] == "Ada" and view.card.value == 6
        colours = list(Colour)[: 3 if view.rule is Rule.NOT_ALL_COLOURS else 4]
        couch.build(view.card, colours)
        couch.key("Space", "Space", "Space", "Space")
        assert couch.ask(view_of, 0).won == (6 + RULE_CARDS[view.rule].points,)
        assert couch.sees("After round 1 of 4")


@pytest.mark.parametrize("size", [(1024, 640), (1900, 1150)])
def test_clicks_land_where_they_look_after_a_resize(display, tmp_path, size):
    with RealCouch(display, tmp_path) as couch:
        couch.resize(*size)
        couch.lay(TEE, standing(Shape.TEE, 8, 2))
        assert [laid.cubes for laid in couch.ask(table_of).structure] == [standing(Shape.TEE, 8, 2)]


def test_losing_the_focus_in_mid_drag_pauses_and_returns_the_brick(display, tmp_path):
    with RealCouch(display, tmp_path) as couch:
        couch.hover(TEE, standing(Shape.TEE, 3))
        couch.look_away()
        couch.release()
        assert couch.sees("Paused")
        couch.xdotool("windowfocus", "--sync", couch.window)
        couch.key("Esc")
        table = couch.ask(table_of)
        assert (table.held, table.structure) == (None, ()) and TEE in table.pool


def test_minimising_pauses_and_closing_ends_the_game_quietly(display, tmp_path):
    with RealCouch(display, tmp_path) as couch:
        manager = subprocess.Popen(["openbox"], env={**os.environ, "DISPLAY": display})
        try:
            couch.wait(1.5)
            couch.xdotool("windowminimize", "--sync", couch.window)
            assert couch.sees("Paused")
            couch.xdotool("windowactivate", "--sync", couch.window)
            couch.key("Esc")
            assert not couch.sees("Paused")
            couch.key("alt+F4")
            assert couch.game.wait(30) == 0
        finally:
            manager.terminate()
            manager.wait()
