import time

import pytest

from brickparty3d.bricks.brick import Shape
from brickparty3d.bricks.cubes import at_origin, shifted
from brickparty3d.journey.worlds import world_named
from brickparty3d.play.practising import hints
from brickparty3d.protocol.plot import Star
from brickparty3d.scene.items import Box, Material, Text
from brickparty3d.scene.orbit_camera import View
from brickparty3d.ui import theme
from tests.support import journey_hands as hands
from tests.support.couch import (
    RIGHT,
    Couch,
    builder,
    column_of,
    ghost_of,
    grip_of,
    ring_place_of,
    standing,
    table_of,
    until,
)
from tests.support.practice_hands import Keys, lay, marked

OFFER = "New here? Learn to build"
HARBOUR, TOWN = world_named("harbour"), world_named("town")


@pytest.fixture
def couch(tmp_path):
    return Couch(tmp_path, size=(1024, 640))


def test_the_first_plot_takes_two_drags_with_no_turning_and_no_key(couch):
    couch.click("tutorial")
    couch.key = couch.turn_to = lambda *_: None
    for title in ("Drag", "Stack"):
        assert couch.sees(title)
        hands.follow_the_mark(couch)
    hands.see_it_solved(couch)
    assert couch.sees("It's the Tugboat!") and couch.ask(hands.progress_of).total == 3
    couch.nav.go_home()
    couch.click("tutorial")
    assert couch.sees("Beach Hut")


def test_the_marks_follow_keys_that_build_elsewhere(couch):
    couch.click("tutorial")
    first, second = couch.ask(hands.deal_of).plan
    Keys(couch).lay(first.brick, shifted(first.cubes, (0, 0, 6)))
    assert couch.ask(marked, Material.GHOST) == sorted(shifted(second.cubes, (0, 0, 6)))


def test_a_wrong_brick_is_named_until_it_is_taken_back(couch, monkeypatch):
    start = hints._worker.start  # On a slow computer the search outlasts several frames.
    monkeypatch.setattr(
        hints._worker, "start", lambda task: start(lambda stop: time.sleep(0.05) or task(stop))
    )
    couch.click("tutorial")
    lay(couch, Shape.ELL, ((3, 0, 6), (3, 1, 6), (3, 2, 6), (4, 0, 6)))
    lay(couch, Shape.SQUARE, standing(Shape.SQUARE, 7))
    until(couch, lambda: couch.sees("The square does not belong there"))
    couch.key("Shift+Del")
    assert couch.sees("Lay the long bar")


def test_the_third_plot_begins_with_building_invites_a_look_round_and_ends_the_offer(couch):
    hands.visit(couch, HARBOUR, HARBOUR.plots[2])
    hands.follow_the_mark(couch)
    hands.follow_the_mark(couch)
    assert couch.sees("Look from another side")
    couch.key("N", "H")
    couch.wait(1)
    assert not couch.sees("Look from another side")
    hands.follow_the_mark(couch)
    hands.see_it_solved(couch)
    assert couch.sees("All three stars")
    couch.nav.go_home()
    assert not couch.sees(OFFER)


def test_skipping_keeps_the_bricks_brings_the_hints_and_ends_the_offer(couch):
    couch.click("tutorial")
    hands.follow_the_mark(couch)
    couch.click("skip-the-tutorial")
    assert couch.offers("hint") and len(couch.ask(table_of).structure) == 1
    assert couch.services.settings.tutored


def test_it_names_the_keys_that_are_bound_now(couch):
    couch.click("tutorial")
    assert couch.sees("Arrows choose and move it. Enter takes")
    couch.services.remember(keys={"left": "F1", "grab": "F2"})
    assert couch.sees("F1 / Right / Up / Down choose and move it. F2 takes")
    couch.services.remember(keys={})


def ringed_height(couch):
    items = couch.nav.lay_out().items
    boxes = [item for item in items if isinstance(item, Box) and item.outline]
    [ring] = [
        box.rect
        for box in boxes
        if box.tint == theme.ARCHITECT and not box.rect.meets(couch.ask(builder).tray.rect)
    ]
    [text] = [item for item in items if isinstance(item, Text) and ring.has(item.at)]
    return text.text


def test_the_first_solid_teaches_depth_the_plan_of_heights_and_building_behind(couch):
    couch.services.remember(tutored=True)
    hands.visit(couch, TOWN, TOWN.plots[0])
    titles, taught = ("Into the depth", "Read the heights", "Build behind"), set()
    for _ in TOWN.plots[0].card.plan:
        taught |= set(filter(couch.sees, titles))
        if couch.sees(titles[1]):
            assert couch.sees(f"plan says {ringed_height(couch)}")
        hands.follow_the_mark(couch)
    hands.see_it_solved(couch)
    assert taught == set(titles) and couch.sees("All three stars")


def mark_of(couch):
    return tuple(couch.ask(marked, Material.GHOST))


def point_at_the_mark(couch):
    camera, at = couch.ask(builder).mouse.sight
    couch.move(camera.project([tuple(n + 0.5 for n in mark_of(couch)[-1])], at)[0])


def drag_to_the_mark(couch):
    couch.move(couch.ask(builder).tray.slot(couch.ask(hands.pointed_at)).centre)
    couch.press()
    point_at_the_mark(couch)


def fits(couch):
    return at_origin(couch.ask(grip_of).cubes) == at_origin(mark_of(couch))


def by_letting_go(couch):
    drag_to_the_mark(couch)
    couch.release()


def by_waiting(couch):
    drag_to_the_mark(couch)
    couch.wait(1.5)
    assert sorted(couch.ask(ghost_of).cubes) == list(mark_of(couch))
    couch.release()


def by_the_wheel(couch):
    drag_to_the_mark(couch)
    assert fits(couch) or any(couch.scroll(-1) or fits(couch) for _ in range(7))
    couch.release()


def by_the_ring(couch):
    drag_to_the_mark(couch)
    if not fits(couch):
        couch.press(RIGHT)
        couch.move(couch.ask(ring_place_of, mark_of(couch)))
        assert couch.ask(builder).mouse.ring.lit.fits
        couch.release(RIGHT)
    assert sorted(couch.ask(ghost_of).cubes) == list(mark_of(couch))
    couch.release()


def by_keys(couch):
    while couch.ask(builder).keys.shape is not couch.ask(hands.pointed_at):
        couch.key("Right")
    couch.key("Enter")
    (x, _, z), column = mark_of(couch)[0], couch.ask(column_of)
    couch.nudge(x - column[0], z - column[1])
    if couch.sees("flips it"):
        assert fits(couch) or any(couch.key(key) or fits(couch) for key in "OOOJOOO")
    couch.key("Enter")


WAYS = by_letting_go, by_waiting, by_the_ring, by_keys


@pytest.mark.parametrize(
    ("world", "number", "ways"),
    [*((HARBOUR, number, (*WAYS, by_the_wheel)) for number in range(3)), (TOWN, 0, WAYS)],
    ids=["dragging", "turning", "looking", "solids"],
)
def test_every_step_works_in_each_way_that_it_names(couch, world, number, ways):
    hands.visit(couch, world, world.plots[number])
    plan = world.plots[number].card.plan
    for step in range(len(plan)):
        mark, shape = mark_of(couch), couch.ask(hands.pointed_at)
        for way in ways:
            # The last brick would end the plot, so it is put back as it is about to land.
            hand, landed = couch.ask(builder).controller.hand, []
            hand.drop = lambda: landed.append(hand.landing) or hand.cancel()  # noqa: B023
            way(couch)
            del hand.drop
            assert tuple(sorted(landed[0].cubes)) == mark and not landed[0].fault, (way, step)
            hand.forget_turn(shape)
            couch.wait(0)
        by_letting_go(couch)
        couch.wait(1)
    assert couch.ask(hands.progress_of).stars(world.plots[number]) == tuple(Star)


def test_in_a_wall_lesson_no_brick_leaves_the_row(couch):
    hands.visit(couch, HARBOUR, HARBOUR.plots[1])
    row = mark_of(couch)[0][2]
    Keys(couch).take(Shape.ELL)
    for key in ("Up", "J", "F", "I", "N", "N", "O", "Down", "Down"):
        couch.key(key)
        assert {z for _, _, z in couch.ask(ghost_of).cubes} == {row}
    couch.key("Esc")
    by_letting_go(couch)
    assert couch.ask(builder).controller.view is View.WALL


@pytest.mark.parametrize("is_pair", [False, True])
def test_the_wall_view_keeps_every_brick_in_the_row_until_3d_is_pressed(couch, is_pair):
    couch.services.remember(tutored=True, travels_as_pair=is_pair, secret="divider")
    hands.visit(couch, HARBOUR, HARBOUR.plots[6])
    if is_pair:
        couch.click("ready")
        couch.wait(1)
    pane = couch.ask(builder)
    [row] = {z for _, _, z in pane.controller.built}

    def rows_reached():
        couch.move(pane.tray.slot(Shape.ELL).centre)
        couch.press()
        x, rows = pane.controller.built[0][0], set()
        for z in range(0, 12, 2):
            couch.point_at((x, z))
            couch.key("J")
            rows |= {z for _, _, z in ghost.cubes} if (ghost := couch.ask(ghost_of)) else set()
        couch.key("Esc")
        couch.release()
        return rows

    assert rows_reached() == {row} and pane.controller.view is View.WALL
    couch.key("V")
    assert len(rows_reached()) > 3
    couch.key("V")
    assert rows_reached() == {row}


def test_the_brick_that_is_out_of_place_is_blamed_and_not_its_neighbour(couch):
    hands.visit(couch, HARBOUR, HARBOUR.plots[3])
    plan = {step.brick: shifted(step.cubes, (3, 0, 6)) for step in HARBOUR.plots[3].card.plan}
    lay(couch, Shape.FOUR, plan[Shape.FOUR])
    lay(couch, Shape.ELL, shifted(plan[Shape.ELL], (-1, 0, 0)))
    lay(couch, Shape.ZIGZAG, plan[Shape.ZIGZAG])
    couch.wait(9)
    until(couch, lambda: couch.sees("does not belong there"))
    assert couch.sees("The big L does not belong there. Take it back")


def test_a_brick_that_only_lies_on_a_wrong_one_must_come_off_first(couch):
    couch.click("tutorial")
    lay(couch, Shape.FOUR, standing(Shape.FOUR, 4))
    lay(couch, Shape.THREE, standing(Shape.THREE, 5, y=1))
    lay(couch, Shape.DOT, standing(Shape.DOT, 5, y=2))
    until(couch, lambda: couch.sees("must come off first"))
    assert couch.sees(f"The {Shape.THREE.in_words} does not belong there. The {Shape.DOT.in_words}")
    crossed = {cube for piece in couch.ask(builder).marks for cube in piece.cubes}
    assert crossed == set(standing(Shape.THREE, 5, y=1))


@pytest.mark.parametrize(("world", "number"), [(world_named("farm"), 0), (TOWN, 1)])
def test_a_world_that_brings_something_new_begins_with_marks(couch, world, number):
    couch.services.remember(tutored=True)
    hands.visit(couch, world, plot := world.plots[number])
    for _ in plot.card.plan:
        assert mark_of(couch)
        hands.follow_the_mark(couch)
        couch.wait(9)
    assert couch.ask(hands.progress_of).stars(plot) == tuple(Star)


@pytest.mark.parametrize("is_own_choice", [False, True])
def test_an_undo_brings_back_the_wall_view_only_if_the_game_left_it(couch, is_own_choice):
    hands.visit(couch, HARBOUR, HARBOUR.plots[7])
    controller = couch.ask(builder).controller
    camera, controller.builds_a_wall = controller.camera, False  # as where the card is a secret
    lay(couch, Shape.SQUARE, standing(Shape.SQUARE, 4))
    if is_own_choice:
        camera.choose(View.SOLID)
    lay(couch, Shape.DOT, standing(Shape.DOT, 4, z=8))
    assert camera.view is View.SOLID
    couch.key("Backspace")
    assert camera.view is (View.SOLID if is_own_choice else View.WALL)


def test_the_marks_fade_over_the_next_plots_and_cost_no_star(couch):
    hands.visit(couch, HARBOUR, HARBOUR.plots[3])
    by_letting_go(couch)
    assert not mark_of(couch)
    couch.wait(9)
    by_letting_go(couch)
    couch.click("hint")
    by_letting_go(couch)
    assert couch.ask(hands.progress_of).stars(HARBOUR.plots[3]) == tuple(Star)
    for number, marks_in_the_end in ((4, True), (5, False)):
        hands.visit(couch, HARBOUR, HARBOUR.plots[number])
        couch.wait(9)
        assert not mark_of(couch)
        couch.wait(12)
        assert bool(mark_of(couch)) == marks_in_the_end


def test_a_new_pair_is_taught_too_and_has_no_colours_to_choose(couch):
    couch.services.remember(tutored=True, travels_as_pair=True, secret="divider")
    hands.visit(couch, HARBOUR, HARBOUR.plots[2])
    couch.click("ready")
    couch.wait(1)
    assert couch.sees("say what it looks like") and not couch.ask(builder).tray.has_pips
    for _ in HARBOUR.plots[2].card.plan:
        by_letting_go(couch)
    assert couch.ask(hands.progress_of).stars(HARBOUR.plots[2]) == tuple(Star)
