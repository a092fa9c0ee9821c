import pytest

from brickparty3d.bricks.brick import Shape
from brickparty3d.bricks.cubes import shifted
from brickparty3d.scene.held_brick import hiding
from brickparty3d.scene.items import Box, Material, Text
from brickparty3d.scene.orbit_camera import View
from brickparty3d.ui import theme
from tests.support.couch import Couch, builder, ghost_of, standing, table_of
from tests.support.practice_hands import Keys, lay, marked
from tests.support.tutorial_hands import POST, RAFT, build_the_wall

OFFER = "New here? Learn to build"


@pytest.fixture
def couch(tmp_path):
    couch = Couch(tmp_path, size=(1024, 640))
    couch.click("tutorial")
    return couch


@pytest.fixture
def solid(couch):
    list(build_the_wall(couch))
    couch.click("done")
    couch.click("learn-a-solid")
    couch.wait(1)
    return couch


def at_lesson(couch, number, of=7):
    return couch.sees(f"{number} of {of}") and not couch.services.nav.page.cut


def drag(couch, to):
    couch.press()
    couch.move(to)
    couch.release()


def test_the_mouse_alone_does_each_lesson_in_turn(couch):
    for number, (shape, cubes) in enumerate(
        (
            (Shape.FOUR, standing(Shape.FOUR, 3)),
            (Shape.THREE, POST),
            (Shape.SQUARE, standing(Shape.SQUARE, 4, y=1)),
            (Shape.ZIGZAG, standing(Shape.ZIGZAG, 4, z=9)),
        ),
        start=1,
    ):
        assert at_lesson(couch, number)
        lay(couch, shape, cubes)
    assert at_lesson(couch, 5) and couch.sees("Every cube needs something under it")
    couch.point_at((3, 6))
    drag(couch, (800, 640))
    assert at_lesson(couch, 6)
    couch.move((1000, 200))
    drag(couch, (850, 200))
    assert at_lesson(couch, 7)
    couch.click("done")
    couch.click("start-building")
    assert couch.sees("Your path")
    couch.key("Esc")
    assert not couch.sees(OFFER)


def test_keys_alone_do_it_too_wherever_it_is_built_and_a_wrong_call_is_explained(couch):
    keys = Keys(couch)
    keys.lay(Shape.FOUR, standing(Shape.FOUR, 1, z=3))
    keys.lay(Shape.THREE, shifted(POST, (-2, 0, -3)))
    keys.lay(Shape.SQUARE, standing(Shape.SQUARE, 1, z=3, y=1))
    keys.lay(Shape.ZIGZAG, standing(Shape.ZIGZAG, 4, z=9))
    couch.key("Backspace", "N", "H", "Space")
    assert at_lesson(couch, 7) and couch.sees("Not yet. 2 cubes in the wrong place")
    couch.key("Backspace")
    keys.lay(Shape.SQUARE, standing(Shape.SQUARE, 2, z=3, y=1))
    couch.key("Space")
    assert couch.sees("That is a wall") and couch.services.settings.tutored
    couch.key("Space")
    keys = Keys(couch)
    for number, (shape, turns, moves) in enumerate(
        ((Shape.TEE, "F", ["Down"]), (Shape.TWO, "F", ["Up"]), (Shape.THREE, "", ["Up"])), start=1
    ):
        assert at_lesson(couch, number, of=4)
        keys.take(shape)
        couch.key(*turns, *moves, "Enter")
    couch.key("Space")
    assert couch.sees("That is all there is to it")
    couch.key("Space")
    assert couch.sees("Your path")


def test_a_brick_that_is_not_turned_does_not_pass_for_turning(couch):
    lay(couch, Shape.FOUR, standing(Shape.FOUR, 3))
    lay(couch, Shape.THREE, standing(Shape.THREE, 7))
    assert len(couch.ask(table_of).structure) == 2 and at_lesson(couch, 2)


def test_a_brick_that_is_turned_over_its_mark_goes_onto_it(couch):
    lay(couch, Shape.FOUR, standing(Shape.FOUR, 3))
    couch.pick_up(next(brick for brick in couch.ask(table_of).pool if brick.shape is Shape.THREE))
    camera, at = couch.ask(builder).mouse.sight
    couch.move(camera.project([(7.5, 2.5, 7)], at)[0])
    assert couch.ask(ghost_of).cubes[0][2] < 6  # lying down, it is over the mat behind
    couch.scroll(-1)
    assert couch.ask(ghost_of).cubes == POST


def test_skipping_it_ends_the_offer(couch):
    couch.click("skip-the-tutorial")
    couch.key("Esc")
    assert couch.sees("Play together") and not couch.sees(OFFER)


def test_it_names_the_keys_that_are_bound_now(couch):
    assert couch.sees("Arrows choose and move it. Enter takes")
    couch.services.remember(keys={"left": "F1", "grab": "F2"})
    assert couch.sees("F1 / Right / Up / Down choose and move it. F2 takes")
    lay(couch, Shape.FOUR, standing(Shape.FOUR, 3))
    lay(couch, Shape.THREE, POST)
    lay(couch, Shape.SQUARE, standing(Shape.SQUARE, 4, y=1))
    lay(couch, Shape.ZIGZAG, standing(Shape.ZIGZAG, 4, z=9))
    couch.services.remember(keys={"undo": "F5"})
    assert couch.sees("F5 undoes the last move") and not couch.sees("Backspace")
    couch.services.remember(keys={})
    assert couch.sees("Backspace undoes the last move")


def ringed_height(couch):
    items = couch.nav.lay_out().items
    boxes = [item for item in items if isinstance(item, Box) and item.outline]
    [ring] = [box.rect for box in boxes if box.tint == theme.ARCHITECT]
    [text] = [item for item in items if isinstance(item, Text) and ring.has(item.at)]
    return text.text, ring


def test_a_bar_that_is_only_spun_does_not_pass_for_standing(couch):
    lay(couch, Shape.FOUR, standing(Shape.FOUR, 3))
    lay(couch, Shape.THREE, ((7, 0, 5), (7, 0, 6), (7, 0, 7)))
    assert len(couch.ask(table_of).structure) == 2 and at_lesson(couch, 2)


def test_the_solid_starts_in_3d_on_a_table_that_undo_leaves_empty(solid):
    solid.key("Backspace")
    assert not solid.ask(table_of).structure and solid.sees("Heights from above")
    assert solid.ask(builder).controller.view is View.SOLID


def test_the_mouse_alone_builds_the_solid_on_its_marks(solid):
    solid.key = None  # not even a nudge
    for number, (shape, cubes) in enumerate(RAFT, start=1):
        assert at_lesson(solid, number, of=4) and not solid.offers("done")
        assert solid.ask(marked, Material.GHOST) == sorted(cubes)
        lay(solid, shape, cubes)
        solid.wait(1)
    assert len({laid.brick.colour for laid in solid.ask(table_of).structure}) == 3
    solid.click("done")
    solid.click("start-building")
    assert solid.sees("Your path")


def test_the_plan_rings_the_cell_that_is_meant_as_the_card_turns(solid):
    lay(solid, *RAFT[0])
    assert ringed_height(solid)[0] == "3"
    lay(solid, *RAFT[1])
    rings = set()
    for _ in range(4):
        height, ring = ringed_height(solid)
        assert height == "1"
        rings.add(ring)
        solid.click("card-left")
        solid.wait(1)
    assert len(rings) == 4


def test_the_last_mark_is_hidden_by_the_tall_brick_and_is_reached_through_it(solid):
    for shape, cubes in RAFT[:2]:
        lay(solid, shape, cubes)
        solid.wait(1)
    table, (shape, cubes) = solid.ask(table_of), RAFT[2]
    solid.pick_up(next(brick for brick in table.pool if brick.shape is shape))
    solid.point_at(cubes[1][::2])
    assert solid.ask(ghost_of).cubes == cubes
    assert table.structure[1] in hiding(
        solid.ask(builder).mouse.sight.camera, table.structure, cubes
    )


def test_a_wrong_brick_in_the_solid_is_named_and_can_be_put_right(solid):
    lay(solid, Shape.TEE, standing(Shape.TEE, 4))
    assert at_lesson(solid, 1, of=4) and solid.sees("Not quite. Lift the T")
    solid.key("Backspace")
    lay(solid, *RAFT[0])
    lay(solid, Shape.DOT, RAFT[1][1][:1])
    assert at_lesson(solid, 2, of=4) and solid.sees("Take back the single cube first")
    solid.key("Backspace")
    lay(solid, *RAFT[1])
    lay(solid, Shape.THREE, shifted(RAFT[2][1], (0, 0, 3)))
    assert at_lesson(solid, 3, of=4) and solid.sees("Lift the medium bar")
    solid.key("Shift+Del")
    assert at_lesson(solid, 1, of=4) and solid.sees("Lay the T flat")
    for shape, cubes in RAFT:
        lay(solid, shape, cubes)
    assert at_lesson(solid, 4, of=4)
