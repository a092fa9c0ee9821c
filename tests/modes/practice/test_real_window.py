from brickparty3d.bricks.cubes import shifted
from tests.support.practice_hands import Keys, build, card_of
from tests.support.real_couch import RealCouch


def test_the_mouse_finishes_a_practice_card(display, tmp_path):
    with RealCouch(display, tmp_path, "practice") as couch:
        couch.click("next-card")
        build(couch, card_of(couch))
        assert couch.sees("Solved in")


def test_the_keyboard_alone_finishes_a_practice_card(display, tmp_path):
    with RealCouch(display, tmp_path, "practice") as couch:
        couch.key("Enter")
        keys = Keys(couch)
        for step in card_of(couch).plan:
            keys.lay(step.brick, shifted(step.cubes, (3, 0, 6)))
        assert couch.sees("Solved in")
