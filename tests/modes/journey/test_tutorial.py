import pytest

from brickparty3d.bricks.brick import Shape
from brickparty3d.bricks.cubes import shifted
from brickparty3d.journey.worlds import world_named
from brickparty3d.scene.items import Box, Material, Text
from brickparty3d.ui import theme
from tests.support import journey_hands as hands
from tests.support.couch import Couch, standing, table_of, until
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
    Keys(couch).lay(first.brick, shifted(first.cubes, (1, 0, 3)))
    assert couch.ask(marked, Material.GHOST) == sorted(shifted(second.cubes, (1, 0, 3)))


def test_a_wrong_brick_is_named_until_it_is_taken_back(couch):
    couch.click("tutorial")
    lay(couch, Shape.ELL, ((3, 0, 6), (3, 1, 6), (3, 2, 6), (4, 0, 6)))
    lay(couch, Shape.SQUARE, standing(Shape.SQUARE, 7))
    until(couch, lambda: couch.sees("The square does not belong there"))
    couch.key("Shift+Del")
    assert couch.sees("Lay the long bar")


def test_the_third_plot_teaches_overhang_taking_back_and_orbit_and_ends_the_offer(couch):
    hands.visit(couch, HARBOUR, HARBOUR.plots[2])
    lay(couch, Shape.ZIGZAG, standing(Shape.ZIGZAG, 4, z=9))
    assert couch.sees("a stray cube has landed") and len(couch.ask(table_of).structure) == 1
    couch.key("Backspace")
    hands.follow_the_mark(couch)
    hands.follow_the_mark(couch)
    assert couch.sees("Look at it from another side")
    couch.key("N", "H")
    couch.wait(1)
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
    [ring] = [box.rect for box in boxes if box.tint == theme.ARCHITECT]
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
