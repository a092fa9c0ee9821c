"""Bricks are found for a described shape, and those already laid are kept where they can be."""

import pytest

from brickparty3d.bots.bricks_for import NoWay, Plan, bricks_for
from brickparty3d.bricks.brick import Brick, Colour, Shape
from brickparty3d.bricks.cubes import ordered, shifted
from brickparty3d.bricks.structure import Laid, landing, occupied, slid
from brickparty3d.bricks.support import Support
from brickparty3d.listener.meant import MeantShape, Placed

ALL = tuple(Shape)
BAR = Laid(Brick(Shape.FOUR, Colour.RED), ordered((x, 0, 0) for x in range(4)))
DOT = Laid(Brick(Shape.DOT, Colour.RED), ((3, 1, 0),))


def wall(*heights):
    return ordered((x, y, 0) for x, height in enumerate(heights) for y in range(height))


def carried_out(plan, laid):
    structure = slid(tuple(each for each in laid if each not in plan.lift), plan.slide)
    for brick, cubes in plan.lay:
        rest = landing(structure, cubes, Support.BRIX)
        assert (rest.cubes, rest.fault) == (cubes, None)
        structure += (Laid(Brick(brick, Colour.RED), cubes),)
    return ordered(occupied(structure))


def test_only_the_brick_that_is_wrong_is_lifted():
    shape = wall(4, 3, 2, 1)
    plan = bricks_for(MeantShape(shape), (BAR, DOT), ALL, Support.BRIX)
    assert plan.lift == (DOT,)
    assert carried_out(plan, (BAR, DOT)) == shape


def test_a_shape_that_has_moved_is_followed_by_a_slide():
    shape = shifted(wall(1, 1, 1, 2), (2, 0, 3))
    assert bricks_for(MeantShape(shape), (BAR, DOT), ALL, Support.BRIX) == Plan(slide=(2, 0, 3))


def test_bricks_that_were_named_are_used():
    named = Placed(Shape.THREE, wall(3)), Placed(Shape.DOT, ((0, 3, 0),))
    assert bricks_for(MeantShape(wall(4), {}, named), (), ALL, Support.BRIX).lay == named


@pytest.mark.parametrize(
    ("cubes", "available", "why"),
    [
        (wall(6, 6, 6, 6, 6), ALL, "30 cubes"),
        (((0, 0, 0), (0, 1, 0), (1, 1, 0)), ALL, "nothing under it"),
        (wall(13), ALL, "past the mat"),
        (wall(3), (Shape.SQUARE,), "can't fill"),
    ],
)
def test_it_says_why_there_is_no_way(cubes, available, why):
    found = bricks_for(MeantShape(cubes), (), available, Support.BRIX)
    assert isinstance(found, NoWay)
    assert why in found.why
