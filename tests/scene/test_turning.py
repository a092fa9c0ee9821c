from itertools import product

import pytest

from brickparty3d.bricks.brick import Colour, Shape, orientations, upright
from brickparty3d.bricks.cubes import at_origin, turned
from brickparty3d.scene.camera import Camera
from brickparty3d.scene.paints import plastic
from brickparty3d.scene.turning import Twist, facing, turn_for
from brickparty3d.ui.wheel import Wheel


@pytest.mark.parametrize("shape", Shape)
def test_any_orientation_is_at_most_three_inputs_away(shape):
    reached = {upright(shape)}
    for _ in range(3):
        reached |= {
            at_origin(turned(cubes, turn_for(twist, way, facing(0))))
            for cubes, twist, way in product(reached, Twist, (1, -1))
        }
    assert reached == set(orientations(shape))


@pytest.mark.parametrize("yaw", [0, 80, 190, -100])
def test_a_roll_is_clockwise_on_screen_from_every_side(yaw):
    top = turn_for(Twist.ROLL, 1, facing(yaw)).of((0, 1, 0))
    [(x, _)] = Camera((0, 0, 0), yaw, 30, 40).project([top])
    assert x > 30


def steps(events):
    wheel = Wheel()
    return [step for at, amount in events if (step := wheel.step(at, amount))]


def swipe(start, way=1):
    return [(start + i / 60, way * 3 * min(0.2 + i / 4, 0.92 ** (i - 4))) for i in range(70)]


def test_each_notch_is_one_step():
    assert steps([(0, 1), (0.08, 1), (0.16, 1), (0.3, -1)]) == [1, 1, 1, -1]


def test_a_swipe_with_momentum_is_one_step():
    assert steps(swipe(0)) == [1]
    assert steps([(0.01 * i * 1.1**i, -1) for i in range(18)]) == [-1]


def test_a_second_swipe_counts_while_the_first_is_still_coasting():
    assert steps(swipe(0) + swipe(70 / 60)) == [1, 1]
    assert steps(swipe(0) + swipe(70 / 60, -1)) == [1, -1]


def test_the_nine_bricks_of_a_colour_have_nine_shades_however_they_are_turned():
    shades = [{plastic(Colour.RED, way).tint for way in orientations(shape)} for shape in Shape]
    assert {len(each) for each in shades} == {1} and len(set.union(*shades)) == len(Shape)
