"""Aiming at solids and building them, over whole decks."""

import statistics

import pytest

from brickparty3d.bench.aim import aims
from brickparty3d.bricks.cubes import at_origin
from brickparty3d.scene.camera import box_corners
from tests.support.couch import Couch, builder, column_of, until, view_of
from tests.support.practice_hands import Keys, cards_of, lay, on_the_mat, practise


@pytest.mark.parametrize(("deck", "least"), [("walls", 0.99), ("figures", 0.99), ("solids", 0.95)])
def test_an_aim_with_jitter_hits_its_column_or_is_one_nudge_from_it(tmp_path, deck, least):
    couch, hits = Couch(tmp_path), []
    for meant, reached in aims(couch.services, couch.clock, deck):
        hits.append(reached == meant)
        if reached != meant:
            assert reached, f"{meant} of {couch.ask(view_of, 0).card.name} is out of reach"
            right, near = meant[0] - reached[0], meant[1] - reached[1]
            assert abs(right) + abs(near) == 1
            couch.nudge(right, near)
            assert couch.ask(column_of) == meant
    assert len(hits) > 1000 and statistics.mean(hits) >= least


def width_on_screen(couch):
    pane = couch.ask(builder)
    corners = [corner for cube in pane.controller.built for corner in box_corners([cube])]
    across = [x for x, _ in pane.mouse.sight.camera.project(corners)]
    return max(across) - min(across)


def test_every_solid_is_built_with_the_mouse_and_no_orbit_and_is_large_on_screen(tmp_path):
    couch, widths = Couch(tmp_path), []
    couch.key = lambda *names: pytest.fail(f"the mouse was not enough for {card.name}")
    for card in cards_of("solids"):
        practise(couch, card)
        for step in on_the_mat(card):
            lay(couch, step.brick, step.cubes)
            couch.wait(1)
        assert couch.ask(view_of, 0).solved_at is not None, card.name
        widths.append(width_on_screen(couch))
        couch.nav.go_home()
    # With the whole mat in view, the median solid is 199 wide.
    assert len(widths) == 144 and statistics.median(widths) >= 2 * 199


def test_twenty_solids_are_built_with_the_keyboard_alone(tmp_path):
    couch = Couch(tmp_path)
    for card in cards_of("solids")[::7][:20]:
        practise(couch, card)
        keys = Keys(couch)
        for step in on_the_mat(card):
            keys.lay(step.brick, step.cubes)
        assert couch.ask(view_of, 0).solved_at is not None, card.name
        couch.nav.go_home()


def test_show_me_builds_a_solid_facing_as_its_card_does(tmp_path):
    couch = Couch(tmp_path)
    for card in cards_of("solids")[::12]:
        practise(couch, card)
        couch.key("W")
        until(couch, lambda: couch.sees("Now you try") or couch.wait(1))
        assert at_origin(couch.ask(builder).controller.built) == at_origin(card.cubes), card.name
        couch.nav.go_home()
