from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from brickparty3d.bricks.cubes import off_grid, ordered
from brickparty3d.bricks.support import Support
from brickparty3d.cards.check import value_of
from brickparty3d.cards.cover_problem import CoverProblem
from brickparty3d.cards.drawings import from_front
from brickparty3d.cards.solver import count_ways
from brickparty3d.workshop.verdict import Repair, SolutionCount, count, obstacle, suggest_repair

BRIX = Support.BRIX
BLOCK = from_front("####\n####\n####").cubes()
LONG = 1000  # seconds, so that a slow machine finds the same


def never():
    return False


def test_ways_are_counted_exactly_if_there_is_time():
    assert count(BLOCK, BRIX, never, LONG) == SolutionCount(
        count_ways(CoverProblem(BLOCK, BRIX)), exact=True
    )


def test_a_count_that_is_cut_short_is_a_lower_bound():
    ways = count(BLOCK, BRIX, never, seconds=0)
    assert not ways.exact and 0 < ways.number < count_ways(CoverProblem(BLOCK, BRIX))


@pytest.mark.parametrize(
    ("cubes", "cause", "cure"),
    [
        (from_front("##\n#.").cubes(), "nothing under it", "add 1 cube"),
        (from_front("#.#").cubes(), "do not fit", "add 1 cube"),
        (from_front("######\n" * 5).cubes(), "30 cubes", "remove 1 cube"),
        (((0, 1, 0),), "floats", "add 1 cube"),
    ],
)
def test_each_obstacle_is_named_and_mended_with_one_cube(cubes, cause, cure):
    assert cause in obstacle(cubes, BRIX)
    assert suggest_repair(cubes, BRIX, never, LONG).in_words == cure


def test_a_mend_says_what_it_adds_and_removes():
    assert Repair(BLOCK[:2], BLOCK[2:3]).in_words == "add 2 cubes, remove 1 cube"


@settings(max_examples=40)
@given(
    st.sets(st.tuples(*[st.sampled_from((0, 1, 2, 11))] * 3), min_size=1).map(ordered),
    st.sampled_from(Support),
    st.sampled_from((0, 0.05)),
)
def test_any_shape_is_mended_into_one_that_can_be_built(cubes, support, seconds):
    mended = suggest_repair(cubes, support, never, seconds).of(cubes)
    assert value_of(mended, support) and not off_grid(mended)


def test_even_a_full_grid_is_mended():
    cubes = ordered(product(range(12), repeat=3))
    assert value_of(suggest_repair(cubes, BRIX, never, 0).of(cubes), BRIX)
