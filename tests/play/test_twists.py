"""The rule cards on screen. Each test plays its card for real too, where nothing may happen."""

from itertools import pairwise

import pytest

from brickparty3d.bricks.brick import Brick, Colour, Shape, upright
from brickparty3d.bricks.cubes import at_origin, extent
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.scene.items import Text
from tests.support.couch import Couch, builder, duo, ghost_of, grip_of, table_of, view_of, words

DOT, ELL = Brick(Shape.DOT, Colour.RED), Brick(Shape.ELL, Colour.RED)
both_ways = pytest.mark.parametrize("on_screen", [True, False])


def building(folder, rule, on_screen):
    couch = duo(folder, rule, on_screen=on_screen)
    couch.key("Space", "Space")
    couch.wait(1)
    return couch


def test_the_two_player_set_up_offers_the_rule_cards_on_screen(tmp_path):
    couch = Couch(tmp_path, warmed_up=True, secret="divider", names=("Ada", "Ben"))
    for name in ("duo", "options", "on-screen:true", "start"):
        couch.click(name)
    assert couch.ask(view_of, 0).setup.on_screen


@both_ways
def test_off_hand_mirrors_left_and_right_for_the_mouse_and_the_keys(tmp_path, on_screen):
    couch = building(tmp_path, Rule.OFF_HAND, on_screen)
    couch.pick_up(DOT)
    couch.point_at((2, 6))
    [(x, _, _)] = couch.ask(ghost_of).cubes
    assert x > 7 if on_screen else x == 2
    couch.key("Right")
    assert couch.ask(ghost_of).cubes[0][0] == (x - 1 if on_screen else x + 1)


@both_ways
def test_crossed_fingers_trades_the_turning_controls_anew_for_each_brick(tmp_path, on_screen):
    couch = building(tmp_path, Rule.CROSSED_FINGERS, on_screen)
    hand, turns = couch.ask(builder).controller.hand, []
    for _ in range(6):
        couch.pick_up(ELL)
        couch.scroll(-1)
        turns.append(hand.grip.turn)
        couch.key("Esc")
        couch.release()
    changes = [before != after for before, after in pairwise(turns)]
    assert changes == [on_screen] * 5
    assert all((turn.axis != 2) is on_screen for turn in turns)


@both_ways
def test_under_no_thumbs_a_brick_held_too_long_slips_and_loses_its_turn(tmp_path, on_screen):
    couch = building(tmp_path, Rule.NO_THUMBS, on_screen)
    couch.pick_up(ELL)
    couch.scroll(-1)
    couch.wait(4)
    assert couch.ask(table_of).held == ELL and couch.sees("Grip") is on_screen
    couch.wait(1)
    assert (couch.ask(table_of).held is None) is couch.sees("It slipped!") is on_screen
    couch.move((900, 30))
    couch.release()
    couch.pick_up(ELL)
    assert (at_origin(couch.ask(grip_of).cubes) == upright(Shape.ELL)) is on_screen


def test_a_brick_put_back_in_time_keeps_its_turn(tmp_path):
    couch = building(tmp_path, Rule.NO_THUMBS, True)
    couch.pick_up(ELL)
    couch.scroll(-1)
    couch.key("Esc")
    couch.release()
    couch.wait(9)
    couch.pick_up(ELL)
    assert extent(couch.ask(grip_of).cubes) != extent(upright(Shape.ELL))


@both_ways
def test_under_yes_or_no_the_architect_has_two_buttons_and_no_pointer(tmp_path, on_screen):
    couch = building(tmp_path, Rule.YES_OR_NO, on_screen)
    for key, answer in (("Q", "Yes"), ("E", "No")):
        couch.key(key)
        assert couch.ask(words).count(answer) == 2 * on_screen  # the button, and the builder's sign
        assert couch.ask(view_of, 2).teams[0].pointer is None


@pytest.mark.parametrize("rule", [Rule.UPSIDE_DOWN, Rule.NO_THUMBS])
def test_only_upside_down_hangs_the_card_upside_down(tmp_path, rule):
    couch = building(tmp_path, rule, True)
    name, items = couch.ask(view_of, 0).card.name, couch.services.nav.lay_out().items
    [angle] = [item.angle for item in items if isinstance(item, Text) and item.text == name]
    assert (170 < angle < 190) is (rule is Rule.UPSIDE_DOWN)
