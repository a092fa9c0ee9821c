from itertools import combinations, product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from brickparty3d.bricks.brick import Brick, Colour, Shape, orientations, upright
from brickparty3d.bricks.card import best_fit
from brickparty3d.bricks.cubes import Turn, at_origin, off_grid, ordered, shifted, turned
from brickparty3d.bricks.structure import Laid, carried_by, landing, occupied, slid
from brickparty3d.bricks.support import Support
from brickparty3d.cards.cover_problem import CoverProblem
from brickparty3d.cards.hints import NO_SLIDE, advise, in_the_middle
from brickparty3d.cards.reader import read_deck
from brickparty3d.cards.solver import fewest_bricks
from brickparty3d.cards.starters import starters

STAIRS = ordered((x, y, 0) for x in range(4) for y in range(x + 1))
ARCH = ordered([(0, 0, 0), (0, 1, 0), (2, 0, 0), (2, 1, 0), (0, 2, 0), (1, 2, 0), (2, 2, 0)])
CARDS = [
    *((entry.cubes, Support.BRIX) for entry in starters().entries),
    *((entry.cubes, Support.BRIX) for entry in read_deck("solids").entries[:12]),
    (ARCH, Support.STUDS),
]


def advice_for(card, structure=(), support=Support.BRIX, near=None):
    steps = advise(card, support, tuple(structure), near or in_the_middle(card))
    while True:
        try:
            next(steps)
        except StopIteration as end:
            return end.value


def red(shape, cubes):
    return Laid(Brick(shape, Colour.RED), ordered(cubes))


def muddle(card, support, luck):
    """Bricks laid by a player who mostly keeps within the card, at any place and facing."""
    outline = at_origin(turned(card, Turn(1, luck.randrange(4))))
    outline = shifted(outline, (luck.randrange(-1, 9), 0, luck.randrange(-1, 9)))
    structure = ()
    for shape in luck.sample(list(Shape), luck.randrange(7)):
        careful = luck.random() < 0.85
        for _ in range(40):
            x, _, z = luck.choice(outline)
            rest = landing(structure, shifted(luck.choice(orientations(shape)), (x, 0, z)), support)
            if not rest.fault and (not careful or set(rest.cubes) <= set(outline)):
                structure += (red(shape, rest.cubes),)
                break
    return structure


def can_be_finished(card, support, kept):
    """The slow way: a problem of its own for every place where the card could stand."""
    built = occupied(kept)
    left = set(Shape) - {laid.brick.shape for laid in kept}
    x, _, z = min(built, default=(0, 0, 0))
    for quarters, cube in product(range(4), card):
        cx, _, cz = Turn(1, quarters).of(cube)
        there = shifted(turned(card, Turn(1, quarters)), (x - cx, 0, z - cz))
        if (
            built <= set(there)
            and fewest_bricks(CoverProblem(there, support, built, left)) is not None
        ):
            return True
    return False


@settings(max_examples=150)
@given(st.sampled_from(CARDS), st.integers(0, 10**6))
def test_following_the_advice_builds_the_card_and_no_fewer_bricks_could_go(dealt, seed):
    card, support = dealt
    structure = muddle(card, support, Random(seed))
    advice = advice_for(card, structure, support)

    table = structure
    for gone in reversed(advice.take_back):
        assert not carried_by(table, gone)
        table = tuple(laid for laid in table if laid != gone)
    table = slid(table, advice.slide)
    for step in advice.steps:
        rest = landing(table, step.cubes, support)
        assert (rest.cubes, rest.fault) == (step.cubes, None)
        assert at_origin(step.cubes) in orientations(step.brick)
        table += (red(step.brick, step.cubes),)
    assert len({laid.brick for laid in table}) == len(table)
    assert ordered(occupied(table)) == advice.outline
    assert best_fit(advice.outline, card).exact
    assert not off_grid(advice.outline)

    for count in range(len(advice.take_back)):
        for gone in combinations(structure, count):
            if all(set(carried_by(structure, laid)) <= set(gone) for laid in gone):
                assert not can_be_finished(card, support, [b for b in structure if b not in gone])


@pytest.mark.parametrize("quarters", range(4))
def test_an_empty_table_gets_the_fewest_bricks_where_the_card_was_last_seen(quarters):
    near = in_the_middle(turned(STAIRS, Turn(1, quarters)))
    advice = advice_for(STAIRS, near=near)
    assert (advice.outline, len(advice.steps), advice.take_back) == (near, 3, ())


def test_a_stray_brick_goes_alone_though_it_was_laid_first():
    stray = red(Shape.DOT, [(0, 0, 0)])
    four = red(Shape.FOUR, shifted(upright(Shape.FOUR), (4, 0, 6)))
    three = red(Shape.THREE, shifted(upright(Shape.THREE), (5, 1, 6)))
    assert advice_for(STAIRS, [stray, four, three]).take_back == (stray,)


def test_a_good_start_at_the_edge_is_slid_and_not_taken_back():
    wall = ordered((x, y, 0) for x in range(6) for y in range(1 + (x == 3)))
    tee = red(Shape.TEE, shifted(upright(Shape.TEE), (0, 0, 6)))
    advice = advice_for(wall, [tee])
    assert (advice.take_back, advice.slide) == ((), (1, 0, 0))


def test_the_card_is_turned_rather_than_slid():
    three = red(Shape.THREE, [(11, y, 6) for y in range(3)])
    advice = advice_for(STAIRS, [three])
    assert (advice.take_back, advice.slide) == ((), NO_SLIDE)


def test_a_roof_over_a_hole_has_to_come_off():
    block = ordered((x, y, 0) for x in range(3) for y in range(2))
    post = red(Shape.DOT, [(4, 0, 4)])
    roof = red(Shape.THREE, shifted(upright(Shape.THREE), (4, 1, 4)))
    assert advice_for(block, [post, roof], Support.STUDS).take_back == (roof,)
