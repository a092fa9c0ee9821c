from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from brickparty3d.bricks.brick import Shape, orientations
from brickparty3d.bricks.card import Grade
from brickparty3d.bricks.cubes import heights, ordered
from brickparty3d.bricks.support import Support
from brickparty3d.cards.cover_problem import CoverProblem
from brickparty3d.cards.drawings import from_front, from_heights
from brickparty3d.cards.novice import chance_to_finish, dead_ends
from brickparty3d.cards.solver import count_ways, fewest_bricks, grade, solved_card
from tests.cards import reference

BRIX, STUDS = Support.BRIX, Support.STUDS
ARCH = from_front("#####\n##.##\n##.##").cubes()
MUSHROOM = from_front("#####\n.###.\n..#..\n.###.").cubes()


def top_view(rows):
    return from_heights(rows.replace("/", "\n")).cubes()


def flat(*widths):
    """One cube high, with each row centred."""
    return top_view("/".join(("1" * width).center(max(widths), ".") for width in widths))


@pytest.mark.parametrize(
    ("cubes", "support", "value", "ways"),
    [
        # These three counts are also published by the Polyform Puzzler project.
        (flat(1, 1, 3, 5, 9, 5, 3, 1, 1), BRIX, 9, 144),
        (flat(1, 1, 7, 11, 7, 1, 1), BRIX, 9, 68),
        (flat(1, 5, 5, 7, 5, 5, 1), BRIX, 9, 4504),
        (top_view("1"), BRIX, 1, 1),
        (top_view("10 ."), BRIX, 4, 24),
        (top_view("4221426"), BRIX, 6, 174),
        (top_view("5432365"), BRIX, 8, 500),
        (top_view("44463"), BRIX, 6, 9433),
        (top_view("232/323/311"), BRIX, 6, 688),
        (top_view("2133/2331"), BRIX, 5, 1431),
        (ARCH, STUDS, 4, 206),
        (MUSHROOM, STUDS, 4, 8),
    ],
)
def test_known_shapes_have_their_value_and_ways(cubes, support, value, ways):
    problem = CoverProblem(cubes, support)
    plan = fewest_bricks(problem)
    assert (len(plan), count_ways(problem)) == (value, ways)
    assert reference.builds(plan, cubes, support)


@pytest.mark.parametrize(
    ("cubes", "support"),
    [
        (top_view("333/333/333"), BRIX),
        (top_view("555555"), BRIX),
        (top_view("11 ."), BRIX),
        (ARCH, BRIX),
        (from_front("##\n..").cubes(), STUDS),
        (from_front("##\n..\n##").cubes(), STUDS),
    ],
)
def test_a_shape_that_cannot_be_built_has_no_plan_no_ways_and_no_card(cubes, support):
    problem = CoverProblem(cubes, support)
    assert (fewest_bricks(problem), count_ways(problem)) == (None, 0)
    assert solved_card("Oops", cubes, support) is None


@st.composite
def small_shapes(draw):
    """Columns on the table, with a few cubes knocked out to make overhangs and gaps."""
    width, depth = draw(st.sampled_from([(4, 1), (2, 2), (3, 2)]))
    cubes = [
        (x, y, z)
        for x, z in product(range(width), range(depth))
        for y in range(draw(st.sampled_from([2, 3, 1, 4, 0])))
    ][:13] or [(0, 0, 0)]
    holes = draw(st.lists(st.sampled_from(cubes), max_size=3))
    return ordered(set(cubes) - set(holes)) or ((0, 0, 0),)


def assert_agrees_with_brute_force(cubes, support, filled=frozenset(), shapes=tuple(Shape)):
    ways = reference.ways(cubes, support, filled, shapes)
    problem = CoverProblem(cubes, support, filled, shapes)
    plan = fewest_bricks(problem)
    assert count_ways(problem) == len(ways)
    if ways:
        assert len(plan) == min(map(len, ways))
        assert reference.builds(plan, cubes, support, filled)
        assert {step.brick for step in plan} <= set(shapes)
    else:
        assert plan is None


@settings(max_examples=80)
@given(small_shapes(), st.sampled_from(Support))
def test_the_search_agrees_with_brute_force_on_the_support_rule(cubes, support):
    assert_agrees_with_brute_force(cubes, support)


@settings(max_examples=100)
@given(
    small_shapes(), st.sampled_from(Support), st.sets(st.sampled_from(Shape), max_size=3), st.data()
)
def test_the_search_agrees_with_brute_force_from_half_built(cubes, support, used, data):
    filled = data.draw(st.sets(st.sampled_from(cubes), max_size=3))
    assert_agrees_with_brute_force(cubes, support, filled, [s for s in Shape if s not in used])


def test_the_nine_bricks_cannot_lie_on_one_another_in_a_ring():
    def climb(cubes):
        """How far one column's bottom cube can be above another's top cube."""
        tops = heights(cubes)
        bottoms = [min(y for x, y, z in cubes if (x, z) == column) for column in tops]
        return max(0, max(bottoms) - (min(tops.values()) - 1))

    # A ring has two bricks or more and loses a layer at each, so it must climb at least two.
    assert sum(max(map(climb, orientations(shape))) for shape in Shape) < 2


def test_a_finished_card_needs_no_more_bricks():
    problem = CoverProblem(ARCH, STUDS, filled=ARCH, shapes=())
    assert (fewest_bricks(problem), count_ways(problem)) == ((), 1)


def test_a_stray_cube_cannot_be_finished_from():
    assert fewest_bricks(CoverProblem(top_view("22"), BRIX, filled=[(5, 0, 0)])) is None


def test_counting_stops_at_the_limit():
    problem = CoverProblem(top_view("4221426"), BRIX)
    assert [count_ways(problem, limit) for limit in (1, 25, 174, 175)] == [1, 25, 174, 174]


def test_the_novice_never_fails_where_the_biggest_brick_always_works():
    problem = CoverProblem(top_view("5"), BRIX)
    assert (dead_ends(problem), grade(problem)) == (0, Grade.EASY)


def test_the_novice_always_fails_where_the_biggest_brick_is_a_trap():
    # The square fits, but leaves a cube on either side of it and there is only one dot.
    shapes = [Shape.SQUARE, Shape.THREE, Shape.TWO, Shape.DOT]
    problem = CoverProblem(top_view("1221"), BRIX, shapes=shapes)
    assert len(fewest_bricks(problem)) == 3
    assert (dead_ends(problem), grade(problem)) == (100, Grade.HARD)


def test_a_shape_always_gets_the_same_card():
    cubes = top_view("232/323/311")
    assert solved_card("A", cubes, BRIX) == solved_card("A", cubes, BRIX)
    assert dead_ends(CoverProblem(cubes, BRIX)) == dead_ends(CoverProblem(cubes[::-1], BRIX))


@pytest.mark.parametrize("tall", [(2, 2), (1, 2, 3, 4), (3, 1, 4, 2, 3)])
def test_the_novices_exact_chance_is_the_share_of_its_tries_that_finish(tall):
    problem = CoverProblem([(x, y, 0) for x, top in enumerate(tall) for y in range(top)], BRIX)
    assert chance_to_finish(problem) == pytest.approx(1 - dead_ends(problem, 2000) / 2000, abs=0.03)
