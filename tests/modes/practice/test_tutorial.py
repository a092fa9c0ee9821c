import pytest

from brickparty3d.bricks.brick import Shape
from brickparty3d.bricks.cubes import shifted
from tests.support.couch import Couch, builder, ghost_of, standing, table_of
from tests.support.practice_hands import Keys, lay

OFFER = "New here? Learn to build"
POST = ((7, 0, 6), (7, 1, 6), (7, 2, 6))


@pytest.fixture
def couch(tmp_path):
    couch = Couch(tmp_path, size=(1024, 640))
    couch.click("tutorial")
    return couch


def at_lesson(couch, number):
    return couch.sees(f"{number} of 7") and not couch.services.nav.page.cut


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
    assert at_lesson(couch, 7) and couch.sees("Not yet. 2 cubes missing, 2 cubes too many")
    couch.key("Backspace")
    keys.lay(Shape.SQUARE, standing(Shape.SQUARE, 2, z=3, y=1))
    couch.key("Space")
    assert couch.sees("That is all there is to it") and couch.services.settings.tutored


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
