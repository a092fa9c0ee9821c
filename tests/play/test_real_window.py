"""The real window under Xvfb, with real mouse and key events."""

import subprocess

import pytest

from brickparty3d.bricks.brick import Brick, Colour, Shape
from brickparty3d.protocol.rule_cards import Rule
from tests.support import pads
from tests.support.couch import break_the_screen, ghost_of, standing, table_of, view_of
from tests.support.real_couch import RealCouch, fills_the_screen, rows_that_the_display_lacks

TEE = Brick(Shape.TEE, Colour.GREEN)


def test_a_round_is_played_and_scored(display, tmp_path):
    with RealCouch(display, tmp_path, mode=None) as couch:
        couch.click("duo")
        couch.click("skip-the-warm-up")
        couch.click("divider")
        couch.type("Ada")
        couch.click("options")
        couch.click("deck:walls")
        couch.click("start")
        couch.key("Space", "Right", "Right", "Space")
        view = couch.ask(view_of, 0)
        assert view.names[0] == "Ada" and view.card.value == 6
        colours = list(Colour)[: 3 if view.rule is Rule.NOT_ALL_COLOURS else 4]
        couch.build(view.card, colours)
        couch.call_done()
        while not couch.ask(view_of, 0).won:
            couch.key("Space")
        assert couch.ask(view_of, 0).won == (6 + view.rule.card.points,)
        assert couch.sees("Round 2 of 4")


@pytest.mark.parametrize("size", [(1024, 640), (1900, 1150)])
def test_clicks_land_where_they_look_after_a_resize(display, tmp_path, size):
    with RealCouch(display, tmp_path) as couch:
        couch.resize(*size)
        couch.lay(TEE, standing(Shape.TEE, 8, 2))
        assert [laid.cubes for laid in couch.ask(table_of).structure] == [standing(Shape.TEE, 8, 2)]


def test_the_display_shows_the_canvas_though_only_parts_of_it_are_sent(display, tmp_path):
    with RealCouch(display, tmp_path) as couch:
        couch.lay(TEE, standing(Shape.TEE, 8, 2))
        couch.hover(Brick(Shape.ELL, Colour.RED), standing(Shape.ELL, 3))
        assert couch.ask(rows_that_the_display_lacks) == 0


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
    with RealCouch(display, tmp_path) as couch, couch.window_manager():
        couch.xdotool("windowminimize", "--sync", couch.window)
        assert couch.sees("Paused")
        couch.xdotool("windowactivate", "--sync", couch.window)
        couch.key("Esc")
        assert not couch.sees("Paused")
        couch.key("alt+F4")
        assert couch.game.wait(30) == 0


def test_every_tap_of_the_full_screen_key_switches(display, tmp_path):
    with RealCouch(display, tmp_path) as couch, couch.window_manager():
        couch.xdotool("windowactivate", "--sync", couch.window)
        for expected in (True, False, True, False):
            couch.key("F11")
            couch.wait(1)
            assert couch.ask(fills_the_screen) is expected


def test_an_unexpected_error_is_logged_and_the_game_can_be_continued(display, tmp_path):
    (tmp_path / "settings.toml").write_text('warmed_up = true\nsecret = "divider"\n')
    with RealCouch(display, tmp_path) as couch:
        couch.click("start")
        couch.key("Space", "Space")
        couch.lay(TEE, standing(Shape.TEE, 3))
        couch.ask(break_the_screen)
        couch.wait(0)
        assert couch.sees("ran into an error") and couch.sees("errors.log")
        assert "ZeroDivisionError" in (tmp_path / "errors.log").read_text()
        couch.click("continue")
        couch.click("go-on")
        assert len(couch.ask(table_of).structure) == 1


def test_a_window_of_one_pixel_costs_no_brick(display, tmp_path):
    with RealCouch(display, tmp_path) as couch:
        couch.lay(TEE, standing(Shape.TEE, 3))
        couch.resize(1, 1)
        couch.resize(1280, 720)
        assert len(couch.ask(table_of).structure) == 1 and not couch.sees("error")


def test_a_key_held_while_the_focus_leaves_does_nothing_afterwards(display, tmp_path):
    with RealCouch(display, tmp_path) as couch:
        couch.xdotool("keydown", "Shift_L", "keydown", "Right")
        couch.look_away()
        couch.xdotool("keyup", "Right", "keyup", "Shift_L")
        couch.xdotool("windowfocus", "--sync", couch.window)
        couch.key("Esc", "Right", "Enter", "Enter")
        assert [laid.brick.shape for laid in couch.ask(table_of).structure] == [Shape.TWO]


def test_a_key_works_again_after_shift_came_up_before_it(display, tmp_path):
    (tmp_path / "settings.toml").write_text('[keys]\nright = "+"\n')
    with RealCouch(display, tmp_path) as couch:
        for _ in range(2):
            couch.xdotool("keydown", "Shift_L", "keydown", 21, "keyup", "Shift_L", "keyup", 21)
        couch.key("Enter", "Enter")
        assert [laid.brick.shape for laid in couch.ask(table_of).structure] == [Shape.THREE]


@pytest.mark.parametrize("layout", ["fr", "ru"])
def test_letter_keys_work_on_azerty_and_cyrillic_keyboards(display, tmp_path, layout):
    def set_layout(name):
        subprocess.run(["setxkbmap", "-display", display, name], check=True)

    set_layout(layout)
    try:
        with RealCouch(display, tmp_path) as couch:
            couch.key("Right", "Enter")
            couch.xdotool("key", 32)  # by its place: the key that has O printed on it
            couch.key("Enter")
            assert [laid.cubes for laid in couch.ask(table_of).structure] == [
                ((5, 0, 6), (5, 1, 6))
            ]
    finally:
        set_layout("us")


def test_a_held_stick_repeats_and_a_pad_is_not_heard_in_the_background(display, tmp_path):
    with RealCouch(display, tmp_path, mode=None) as couch:
        couch.click("duo")
        couch.ask(pads.plug_into_window)
        couch.ask(pads.work, "press", "A")
        couch.ask(pads.work, "lean", 1, 0)
        for _ in range(200):
            if couch.ask(ghost_of).cubes[0][0] == 11:
                break
            couch.wait(0.1)
        assert couch.ask(ghost_of).cubes == ((11, 0, 6),)
        couch.ask(pads.work, "lean", 0, 0)
        couch.look_away()
        couch.wait(0.2)
        couch.ask(pads.work, "press", "A")
        assert couch.sees("Paused")
