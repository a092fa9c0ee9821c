"""The builder's camera and its three views."""

import pytest

from brickparty3d.bricks.brick import Brick, Colour, Shape
from brickparty3d.bricks.cubes import heights
from brickparty3d.scene.aim import Sight
from brickparty3d.scene.held_brick import on_page
from brickparty3d.scene.items import Material
from brickparty3d.scene.orbit_camera import View
from tests.support.couch import (
    Couch,
    builder,
    duo,
    ghost_of,
    models_on_page,
    standing,
    table_of,
    top_of,
    view_of,
    words,
)
from tests.support.practice_hands import cards_of, lay, on_the_mat, practise

FOUR, SQUARE = Brick(Shape.FOUR, Colour.YELLOW), Brick(Shape.SQUARE, Colour.RED)
DOT = Brick(Shape.DOT, Colour.BLUE)


def camera_of(couch):
    couch.wait(0)
    couch.wait(1)
    return couch.ask(builder).mouse.sight.camera


def view_in(couch):
    return couch.ask(builder).controller.view


def models(couch):
    return models_on_page(couch.services)


@pytest.fixture
def solid(tmp_path):
    couch = Couch(tmp_path)
    practise(couch, cards_of("solids")[0])
    return couch


def test_the_wall_and_the_3d_view_are_one_press_apart_and_so_is_the_top(warm_up):
    for key, view in (("V", View.SOLID), ("V", View.WALL), ("T", View.TOP)):
        warm_up.key(key)
        assert camera_of(warm_up).pitch == view.pitch
    warm_up.click("view:wall")
    assert camera_of(warm_up).pitch == View.WALL.pitch


@pytest.mark.parametrize(("deck", "view"), [("walls", View.WALL), ("solids", View.SOLID)])
def test_the_view_suits_a_card_that_is_no_secret_or_a_deck_of_one_kind(tmp_path, deck, view):
    team = duo(tmp_path / "duo", deck=deck)
    team.key("Space", "Space")
    alone = Couch(tmp_path / "alone")
    practise(alone, cards_of(deck)[0])
    assert view_in(team) is view_in(alone) is view


@pytest.mark.parametrize(("deck", "rows"), [("walls", 1), ("mixed", 2)])
def test_no_brick_drops_in_front_of_a_wall_where_the_whole_deck_is_walls(tmp_path, deck, rows):
    team = duo(tmp_path, deck=deck)
    team.key("Space", "Space")
    team.lay(FOUR, standing(Shape.FOUR, 4))
    assert team.sees("Build behind") is (deck == "mixed")
    team.pick_up(DOT)
    team.point_at((4, 9))
    team.release()
    built = team.ask(builder).controller.built
    assert len(built) == 5 and len({z for _, _, z in built}) == rows


def test_a_secret_card_never_chooses_the_view(tmp_path):
    kinds = set()
    for steps in range(8):
        couch = duo(tmp_path / str(steps), deck="mixed")
        couch.key("Space", *["Right"] * steps, "Space")
        kinds.add(couch.ask(view_of, 0).card.is_wall)
        assert view_in(couch) is View.WALL
    assert kinds == {True, False}


def test_a_brick_turned_out_of_the_row_brings_3d_but_the_camera_waits_for_the_drop(warm_up):
    warm_up.pick_up(FOUR)
    warm_up.point_at((5, 5))
    before = camera_of(warm_up)
    warm_up.key("J")
    assert view_in(warm_up) is View.SOLID and camera_of(warm_up) == before
    warm_up.key("J")
    assert view_in(warm_up) is View.WALL
    warm_up.key("J")
    warm_up.release()
    assert camera_of(warm_up).pitch == View.SOLID.pitch


def test_a_brick_laid_out_of_the_row_brings_3d_and_the_player_can_go_back(warm_up):
    warm_up.lay(FOUR, standing(Shape.FOUR, 4))
    assert view_in(warm_up) is View.WALL
    warm_up.lay(DOT, standing(Shape.DOT, 4, z=8))
    assert view_in(warm_up) is View.SOLID
    warm_up.key("V")
    assert camera_of(warm_up).pitch == View.WALL.pitch


def test_the_camera_stops_for_a_brick_that_is_taken_while_it_backs_away(warm_up):
    warm_up.key("V")
    near = camera_of(warm_up)
    warm_up.lay(FOUR, tuple((5, y, 6) for y in range(4)))
    warm_up.lay(Brick(Shape.THREE, Colour.RED), tuple((5, y, 6) for y in range(4, 7)))
    warm_up.wait(0.2)
    warm_up.pick_up(DOT)
    stopped = warm_up.ask(builder).mouse.sight.camera
    assert camera_of(warm_up) == stopped
    warm_up.key("Esc")
    assert camera_of(warm_up).zoom < stopped.zoom < near.zoom


def test_a_held_brick_stays_whole_in_the_pane_even_over_the_top_of_a_tall_solid(tmp_path):
    couch = Couch(tmp_path)
    card = next(card for card in cards_of("solids") if card.name == "Dining Chair")
    practise(couch, card)
    for step in on_the_mat(card)[:-1]:
        lay(couch, step.brick, step.cubes)
    pane = couch.ask(builder)
    couch.pick_up(pane.tray.shown(Shape.THREE))
    couch.turn_to(((5, 0, 6), (5, 1, 6), (5, 2, 6)))
    for column in heights(pane.controller.built):
        couch.point_at(column)
        camera_of(couch)
        *_, held = (model for model in models(couch) if model.clip == pane.mouse.pane)
        [piece] = held.shot.pieces
        covered = on_page(Sight(held.shot.camera, held.at), piece.cubes, piece.pose.shift)
        assert piece.finish is Material.PLASTIC and covered.within(
            pane.mouse.pane
        ) == pytest.approx(covered)


def test_the_camera_follows_a_brick_that_the_keys_walk_out_of_the_picture(solid):
    for step in on_the_mat(cards_of("solids")[0])[:-1]:
        lay(solid, step.brick, step.cubes)
    camera_of(solid)
    while not solid.ask(table_of).held:
        solid.key("Right", "Enter", *["Esc"] * bool(solid.ask(builder).controller.offer))
    solid.key(*["Down"] * 11, *["Right"] * 11)
    camera_of(solid)
    assert solid.ask(top_of, (11, 11))[1] < solid.ask(builder).tray.rect.y


def test_the_orbit_lasts_to_the_next_card_but_not_to_the_next_game(solid):
    solid.key("M")
    solid.click("next-card")
    assert solid.ask(builder).controller.camera.turned_by == 30
    solid.nav.go_home()
    practise(solid, cards_of("solids")[0])
    assert solid.ask(builder).controller.camera.turned_by == 0


@pytest.mark.parametrize(("keys", "turn"), [((), 0), (("M", "M"), 60), (("A",), 90)])
def test_the_card_and_the_table_are_seen_from_the_same_side(solid, keys, turn):
    solid.key(*keys)
    table = camera_of(solid)
    pieces = ((model.shot.camera, piece) for model in models(solid) for piece in model.shot.pieces)
    [card] = [camera for camera, piece in pieces if piece.finish is Material.PAPER]
    assert card.yaw == table.yaw == View.SOLID.yaw + turn


def test_only_a_brick_that_hides_the_ghost_turns_see_through(warm_up):
    def faint():
        pieces = (piece for model in models(warm_up) for piece in model.shot.pieces)
        return [piece.cubes for piece in pieces if piece.finish is Material.GLASS]

    warm_up.key("V")
    warm_up.lay(SQUARE, standing(Shape.SQUARE, 5))
    warm_up.lay(FOUR, standing(Shape.FOUR, 7))
    camera_of(warm_up)
    warm_up.pick_up(DOT)
    warm_up.point_at((5, 5))
    assert warm_up.ask(ghost_of).cubes == ((5, 0, 5),)
    assert faint() == [standing(Shape.SQUARE, 5)]
    warm_up.point_at((5, 7))
    assert faint() == []


def test_a_nudge_lasts_until_the_pointer_leaves_its_cell(warm_up):
    warm_up.pick_up(DOT)
    warm_up.point_at((5, 5))
    warm_up.key("Up")
    warm_up.move((warm_up.pointer[0] + 3, warm_up.pointer[1]))
    assert warm_up.ask(ghost_of).cubes == ((5, 0, 4),)
    warm_up.point_at((7, 5))
    assert warm_up.ask(ghost_of).cubes == ((7, 0, 5),)


def test_the_view_from_the_top_numbers_the_heights(warm_up):
    warm_up.lay(SQUARE, standing(Shape.SQUARE, 5))
    before = warm_up.ask(words).count("2")
    warm_up.key("T")
    assert warm_up.ask(words).count("2") == before + 2


def test_pointing_at_the_guides_last_gap_fills_it(tmp_path):
    couch = Couch(tmp_path)
    card = next(card for card in cards_of("solids") if card.name == "Amphitheatre")
    practise(couch, card)
    *first, last = on_the_mat(card)
    for step in first:
        lay(couch, step.brick, step.cubes)
    couch.key("G")
    camera_of(couch)
    couch.pick_up(couch.ask(builder).tray.shown(last.brick))
    couch.turn_to(last.cubes)
    x, y, z = max(last.cubes, key=lambda cube: cube[1])
    camera, at = couch.ask(builder).mouse.sight
    couch.move(*camera.project([(x + 0.5, y + 0.9, z + 0.5)], at))
    assert couch.ask(ghost_of).cubes == last.cubes
