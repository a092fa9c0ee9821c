"""Turning a held brick: the ring, the wheel, one press for flat, and the toolbar."""

import math
from itertools import combinations

import pytest

from brickparty3d.bricks.brick import Brick, Colour, Shape, orientations, upright
from brickparty3d.bricks.cubes import at_origin, extent
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.scene.items import Material
from brickparty3d.ui.events import Button
from tests.support.couch import (
    LEFT,
    RIGHT,
    Couch,
    builder,
    column_of,
    duo,
    ghost_of,
    grip_of,
    models_on_page,
    pip_of,
    place_of,
    ring_place_of,
    shapes_in_sight,
    view_of,
)
from tests.support.practice_hands import cards_of, lay, on_the_mat, practise

ELL = Brick(Shape.ELL, Colour.RED)


def hold(couch, brick=ELL):
    couch.click_at(couch.ask(pip_of, brick))
    couch.point_at((5, 5))


def held(couch):
    return at_origin(couch.ask(grip_of).cubes)


@pytest.mark.parametrize("shape", list(Shape)[1:])
def test_two_clicks_give_any_orientation_and_leave_the_brick_in_its_place(warm_up, shape):
    hold(warm_up, Brick(shape, Colour.RED))
    for way in orientations(shape):
        warm_up.point_at((5, 5))
        warm_up.click_at(warm_up.pointer, RIGHT)
        warm_up.click_at(warm_up.ask(ring_place_of, way), LEFT)
        assert held(warm_up) == way and warm_up.ask(column_of) == (5, 5)


def test_the_ring_shows_what_fits_and_tries_it_out(warm_up):
    hold(warm_up)
    warm_up.click_at(warm_up.pointer, RIGHT)
    choices = warm_up.ask(builder).mouse.ring.choices
    assert sorted(choice.fits for choice in choices) == [False] * 8 + [True] * 16
    for choice in choices:
        warm_up.move(choice.at)
        assert (warm_up.ask(ghost_of).fault is None) == choice.fits


def test_escape_closes_the_ring_and_keeps_the_brick_as_it_was(warm_up):
    hold(warm_up)
    warm_up.click_at(warm_up.pointer, RIGHT)
    warm_up.move(warm_up.ask(builder).mouse.ring.choices[-1].at)
    warm_up.key("Esc")
    assert held(warm_up) == upright(Shape.ELL) and not warm_up.ask(builder).mouse.ring


def test_the_ring_stays_inside_the_pane_and_chooses_nothing_until_the_pointer_moves(warm_up):
    hold(warm_up)
    mouse = warm_up.ask(builder).mouse
    warm_up.click_at(mouse.pane.at(0.97, 0.3), RIGHT)
    assert all(mouse.pane.has(choice.at) for choice in mouse.ring.choices)
    assert held(warm_up) == upright(Shape.ELL)


@pytest.mark.parametrize("shape", list(Shape)[1:])
def test_one_press_lays_a_brick_flat_or_stands_it_up(warm_up, shape):
    hold(warm_up, Brick(shape, Colour.RED))
    presses = (
        lambda: warm_up.key("F"),
        lambda: warm_up.click_at(warm_up.pointer, Button.MIDDLE),
        lambda: warm_up.click("flat"),
    )
    for press in presses:
        was_flat = extent(held(warm_up))[1] == 1
        press()
        assert (extent(held(warm_up))[1] == 1) != was_flat


def test_the_wheel_turns_a_flat_brick_and_keeps_it_flat(warm_up):
    hold(warm_up)
    warm_up.key("F")
    ways = set()
    for _ in range(4):
        warm_up.scroll(-1)
        ways.add(held(warm_up))
    assert len(ways) == 4 and {extent(way)[1] for way in ways} == {1}


@pytest.mark.parametrize("way", [1, -1])
def test_the_wheel_reaches_every_pose_in_a_wall_and_goes_back_the_same_way(warm_up, way):
    hold(warm_up)
    poses = [held(warm_up)]
    for _ in range(7):
        warm_up.scroll(way)
        poses.append(held(warm_up))
    assert len(set(poses)) == 8 and {extent(pose)[2] for pose in poses} == {1}
    for pose in reversed(poses[:-1]):
        warm_up.scroll(-way)
        assert held(warm_up) == pose


@pytest.mark.parametrize("button", ["roll", "roll-back", "spin", "spin-back", "tip", "tip-back"])
def test_a_turning_button_shows_its_result_on_itself_and_on_the_brick(warm_up, button):
    hold(warm_up)
    warm_up.move(place := warm_up.ask(place_of, button))
    models = models_on_page(warm_up.services)
    [picture] = [model.shot.pieces[0] for model in models if model.at == pytest.approx(place)]
    [outline] = [p for model in models for p in model.shot.pieces if p.finish is Material.HOLLOW]
    warm_up.click(button)
    assert held(warm_up) == picture.cubes == at_origin(outline.cubes)


def test_crossed_fingers_allow_no_short_cut(tmp_path):
    couch = duo(tmp_path, Rule.CROSSED_FINGERS, on_screen=True)
    couch.key("Space", "Space")
    hold(couch)
    couch.key("F")
    assert held(couch) == upright(Shape.ELL) and couch.sees("turn it yourself")
    couch.click_at(couch.pointer, RIGHT)
    assert held(couch) != upright(Shape.ELL) and not couch.ask(builder).mouse.ring


def test_one_person_sees_each_brick_in_a_colour_of_its_own_and_the_game_keeps_one(tmp_path):
    couch, card = Couch(tmp_path), cards_of("solids")[0]
    practise(couch, card)

    def paints():
        pieces = (piece for piece in couch.ask(shapes_in_sight) if piece.finish is Material.PLASTIC)
        return {(shape_of(piece.cubes), piece.tint) for piece in pieces}

    def shape_of(cubes):
        return next(shape for shape in Shape if at_origin(cubes) in orientations(shape))

    in_the_tray = paints()
    assert len(in_the_tray) == len(Shape)
    assert all(math.dist(a, b) > 0.3 for (_, a), (_, b) in combinations(in_the_tray, 2))
    *first, last = on_the_mat(card)
    for step in first:
        lay(couch, step.brick, step.cubes)
    couch.hover(couch.ask(builder).tray.shown(last.brick), last.cubes)
    couch.wait(1)
    assert paints() == in_the_tray, "on the table, in the hand and on the buttons"
    assert len({laid.brick.colour for laid in couch.ask(view_of, 0).table.structure}) == 1
