"""How a brick behaves in the hand."""

import pytest

from brickparty3d.bricks.brick import Brick, Colour, Shape
from brickparty3d.bricks.cubes import extent, shifted
from brickparty3d.bricks.structure import Laid
from brickparty3d.play.builder import markers
from brickparty3d.ui import events
from brickparty3d.ui.sounds import Sound
from tests.support.couch import (
    builder,
    ghost_of,
    grip_of,
    pip_of,
    standing,
    table_of,
    top_of,
)

TEE, ELL = Brick(Shape.TEE, Colour.GREEN), Brick(Shape.ELL, Colour.RED)
DOT, FOUR = Brick(Shape.DOT, Colour.BLUE), Brick(Shape.FOUR, Colour.YELLOW)


def structure(couch):
    return couch.ask(table_of).structure


def test_a_dragged_brick_lands_exactly_on_its_ghost(warm_up):
    warm_up.pick_up(TEE)
    warm_up.point_at((4, 7))
    ghost = warm_up.ask(ghost_of)
    warm_up.release()
    assert ghost.cubes == standing(Shape.TEE, 3, 7)
    assert structure(warm_up) == (Laid(TEE, ghost.cubes),)
    assert warm_up.heard[-1] is Sound.LAND


def test_no_finger_points_at_the_place_of_the_brick_in_hand(warm_up, monkeypatch):
    tips = []
    monkeypatch.setattr(markers, "finger", lambda page, tip, size: tips.append(tip))
    warm_up.pick_up(TEE)
    for shape, fingers in ((Shape.TEE, 0), (Shape.ELL, 1)):
        warm_up.ask(builder).draw_finger(warm_up.nav.page, shape)
        assert len(tips) == fingers


def test_click_and_click_again_does_the_same(warm_up):
    warm_up.click_at(warm_up.ask(pip_of, TEE))
    assert warm_up.ask(table_of).held == TEE
    warm_up.click_at(warm_up.ask(top_of, (4, 7)))
    assert structure(warm_up) == (Laid(TEE, standing(Shape.TEE, 3, 7)),)


def test_the_grabbed_cube_stays_in_its_column_through_every_turn(warm_up):
    slot = warm_up.ask(builder).tray.slot(Shape.FOUR)
    warm_up.move(slot.at(0.12, 0.4))
    warm_up.press()
    warm_up.point_at((5, 5))
    assert warm_up.ask(ghost_of).cubes == standing(Shape.FOUR, 5, 5)
    for key in "OJIULK":
        warm_up.key(key)
        assert (5, 5) in {(x, z) for x, _, z in warm_up.ask(ghost_of).cubes}


def test_an_overhang_is_explained_and_the_brick_keeps_its_turn(warm_up):
    upside_down = ((3, 1, 6), (4, 0, 6), (4, 1, 6), (5, 1, 6))
    warm_up.hover(TEE, upside_down)
    assert warm_up.ask(ghost_of).at_fault == ((3, 1, 6), (5, 1, 6))
    assert warm_up.sees("Every cube needs something under it")
    warm_up.release()
    assert structure(warm_up) == () and TEE in warm_up.ask(table_of).pool
    assert warm_up.heard[-1] is Sound.REFUSE
    warm_up.pick_up(TEE)
    warm_up.point_at((4, 6))
    assert warm_up.ask(ghost_of).cubes == upside_down


def test_fit_steps_only_through_turns_that_can_rest(warm_up):
    warm_up.lay(DOT, ((5, 0, 6),))
    warm_up.pick_up(ELL)
    warm_up.point_at((4, 6))
    assert warm_up.ask(ghost_of).fault
    seen = []
    for _ in range(8):
        warm_up.key("P")
        seen.append(warm_up.ask(ghost_of))
    assert not any(ghost.fault for ghost in seen)
    assert len({ghost.cubes for ghost in seen}) > 1


def test_the_turning_buttons_work_with_the_left_button_alone(warm_up):
    warm_up.click_at(warm_up.ask(pip_of, FOUR))
    warm_up.point_at((7, 4))
    warm_up.wait(0.5)
    warm_up.point_at((1, 4))
    warm_up.click("roll")
    assert warm_up.ask(ghost_of).cubes == tuple((7, y, 4) for y in range(4))


def test_a_brick_dragged_off_the_mat_goes_to_the_pool(warm_up):
    warm_up.lay(DOT, ((4, 0, 6),))
    warm_up.point_at((4, 6))
    warm_up.press()
    warm_up.move(warm_up.ask(pip_of, ELL))
    warm_up.release()
    assert structure(warm_up) == () and DOT in warm_up.ask(table_of).pool


def test_a_laid_brick_that_is_refused_elsewhere_goes_back_to_its_place(warm_up):
    warm_up.lay(DOT, ((2, 0, 6),))
    warm_up.lay(FOUR, standing(Shape.FOUR, 6))
    before = structure(warm_up)
    warm_up.point_at((6, 6))
    warm_up.press()
    warm_up.point_at((2, 6))
    warm_up.release()
    assert structure(warm_up) == before


def test_reaching_for_a_covered_brick_offers_to_take_off_its_load(warm_up):
    warm_up.lay(FOUR, standing(Shape.FOUR, 3))
    warm_up.lay(DOT, ((3, 1, 6),))
    warm_up.click_at(warm_up.ask(top_of, (6, 6)))
    assert len(structure(warm_up)) == 2
    warm_up.click("take-off")
    table = warm_up.ask(table_of)
    assert (table.structure, table.held) == ((), FOUR) and DOT in table.pool


def test_slide_and_clear_can_be_undone_and_redone(warm_up):
    warm_up.lay(TEE, standing(Shape.TEE, 3))
    warm_up.click("slide-right")
    assert structure(warm_up) == (Laid(TEE, standing(Shape.TEE, 4)),)
    for name in ("clear", "undo", "undo"):
        warm_up.click(name)
    assert structure(warm_up) == (Laid(TEE, standing(Shape.TEE, 3)),)
    warm_up.click("redo")
    assert structure(warm_up) == (Laid(TEE, standing(Shape.TEE, 4)),)


def test_the_warm_up_can_be_built_with_keys_alone(warm_up):
    warm_up.key("Enter", "Left", "Enter")
    for steps in (1, 2, 3):
        warm_up.key(*["Right"] * (2 if steps == 3 else 1), "Enter", "O", "Right", "Enter")
    warm_up.call_done()
    warm_up.wait(5)
    assert warm_up.sees("Exactly the shape on the card")


def test_after_an_orbit_bricks_still_face_the_viewer_and_keys_go_their_way(warm_up):
    warm_up.key("M", "M", "M")
    warm_up.wait(1)
    warm_up.pick_up(FOUR)
    warm_up.point_at((5, 5))
    before = warm_up.ask(ghost_of).cubes
    assert extent(before) == (1, 1, 4)
    warm_up.key("Right")
    assert warm_up.ask(ghost_of).cubes == shifted(before, (0, 0, -1))


def test_a_drag_on_the_empty_table_orbits_and_reset_comes_back(warm_up):
    start = warm_up.ask(top_of, (0, 0))
    warm_up.point_at((6, 9))
    warm_up.press()
    warm_up.move((warm_up.pointer[0] - 120, warm_up.pointer[1]))
    warm_up.release()
    assert warm_up.ask(top_of, (0, 0)) != start
    warm_up.click("reset")
    warm_up.wait(1)
    assert warm_up.ask(top_of, (0, 0)) == start


def test_escape_cancels_then_pauses_and_never_quits(warm_up):
    warm_up.pick_up(TEE)
    warm_up.key("Esc")
    assert warm_up.ask(table_of).held is None
    warm_up.key("Esc")
    assert warm_up.sees("Paused")
    warm_up.key("Esc")
    assert not warm_up.sees("Paused") and warm_up.services.nav.running


def lose_focus(couch):
    couch.look_away()
    couch.key("Esc")


@pytest.mark.parametrize("lifted", [False, True])
@pytest.mark.parametrize(
    "interruption", [lose_focus, lambda c: c.key("Ctrl+Z"), lambda c: c.key("Esc")]
)
def test_an_interrupted_drag_puts_the_brick_back_whole(warm_up, interruption, lifted):
    warm_up.lay(TEE, standing(Shape.TEE, 3))
    before = warm_up.ask(table_of)
    if lifted:
        warm_up.point_at((4, 6))
        warm_up.press()
    else:
        warm_up.pick_up(ELL)
    warm_up.point_at((8, 3))
    interruption(warm_up)
    warm_up.point_at((8, 4))
    warm_up.release()
    assert warm_up.ask(table_of) == before and warm_up.ask(grip_of) is None
    warm_up.lay(ELL, standing(Shape.ELL, 7))
    assert len(structure(warm_up)) == 2


def test_a_right_click_in_mid_drag_turns_the_brick_and_keeps_hold_of_it(warm_up):
    warm_up.pick_up(FOUR)
    warm_up.point_at((5, 5))
    warm_up.turn_to(tuple((5, 0, z) for z in range(4, 8)))
    assert structure(warm_up) == ()
    warm_up.release()
    assert [extent(laid.cubes) for laid in structure(warm_up)] == [(1, 1, 4)]


def test_a_swipe_turns_once_and_its_momentum_does_not_zoom(warm_up):
    warm_up.pick_up(FOUR)
    warm_up.point_at((5, 5))
    for frame in range(60):
        if frame == 20:
            warm_up.release()
        warm_up.wait(1 / 60)
        warm_up.send(events.Scroll(warm_up.pointer, 2.5 * 0.93**frame))
    warm_up.wait(1)
    assert [extent(laid.cubes) for laid in structure(warm_up)] == [(1, 4, 1)]
    corner = warm_up.ask(top_of, (0, 0))
    warm_up.click("reset")
    warm_up.wait(1)
    assert warm_up.ask(top_of, (0, 0)) == corner


@pytest.mark.parametrize("by", [(1, 0, 0), (0, 0, 1), (-3, 0, -2)])
def test_a_brick_grabbed_high_on_its_face_moves_as_far_as_the_hand(warm_up, by):
    tower = tuple((5, y, 6) for y in range(4))
    warm_up.lay(FOUR, tower)
    warm_up.wait(1)
    camera, at = warm_up.ask(builder).mouse.sight
    start, end = camera.project([(5.5, 2.5, 7), (5.5 + by[0], 2.5, 7 + by[2])], at)
    warm_up.move(start)
    warm_up.press()
    warm_up.move(end)
    warm_up.release()
    assert structure(warm_up) == (Laid(FOUR, shifted(tower, by)),)


def test_the_mat_behind_a_first_brick_stays_in_reach(warm_up):
    warm_up.lay(ELL, standing(Shape.ELL, 3))
    warm_up.lay(DOT, ((7, 0, 4),))
    assert structure(warm_up)[-1].cubes == ((7, 0, 4),)
