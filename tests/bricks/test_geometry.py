import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from brickparty3d.bricks.brick import ALL_BRICKS, Brick, Colour, Shape, orientations, upright
from brickparty3d.bricks.card import best_fit
from brickparty3d.bricks.cubes import Turn, at_origin, extent, ordered, shifted, turned
from brickparty3d.bricks.structure import Fault, Laid, carried_by, landing, occupied
from brickparty3d.bricks.support import Support


def front(*rows):
    return ordered(
        (x, y, 0) for y, row in enumerate(reversed(rows)) for x, c in enumerate(row) if c == "#"
    )


def stack(*cubes):
    return tuple(Laid(brick, each) for brick, each in zip(ALL_BRICKS, cubes, strict=False))


TEE_ON_ITS_STEM = front("###", ".#.")
# No turn about the upright axis gives its mirror image.
SCREW = ((0, 0, 0), (1, 0, 0), (1, 0, 1), (1, 1, 1))


def test_there_are_36_bricks_and_one_colour_has_29_cubes():
    assert len(set(ALL_BRICKS)) == 36
    assert sum(len(upright(b.shape)) for b in ALL_BRICKS if b.colour is Colour.RED) == 29


def test_each_shape_has_all_its_orientations_and_comes_upright_first():
    assert [len(orientations(shape)) for shape in Shape] == [1, 3, 3, 12, 3, 3, 12, 24, 12]
    assert all(orientations(shape)[0] == upright(shape) for shape in Shape)
    assert {extent(upright(shape))[2] for shape in Shape} == {1}


def test_a_turn_is_anticlockwise_seen_from_the_plus_end_of_its_axis():
    assert Turn(0).of((0, 1, 0)) == (0, 0, 1)
    assert Turn(1).of((0, 0, 1)) == (1, 0, 0)
    assert Turn(2).of((1, 0, 0)) == (0, 1, 0)
    assert Turn(2, -1).of((0, 1, 0)) == (1, 0, 0)


@pytest.mark.parametrize("height", [-5, 0, 40])
def test_gravity_finds_the_height_wherever_the_brick_is_held(height):
    rest = landing(stack(front("#", "#")), ((0, height, 0),), Support.BRIX)
    assert (rest.cubes, rest.fault) == (((0, 2, 0),), None)


def test_a_tee_stands_on_its_stem_only_between_two_supports():
    alone = landing((), TEE_ON_ITS_STEM, Support.BRIX)
    assert (alone.fault, alone.at_fault) == (Fault.OVERHANG, front("#.#", "..."))
    assert landing(stack(front("#")), TEE_ON_ITS_STEM, Support.BRIX).at_fault == ((2, 1, 0),)
    assert landing(stack(front("#"), front("..#")), TEE_ON_ITS_STEM, Support.BRIX).fault is None


def test_with_studs_one_carried_cube_holds_the_brick():
    rest = landing(stack(front("#")), front("####"), Support.STUDS)
    assert (rest.cubes, rest.fault) == (front("####", "...."), None)


def test_a_brick_never_slips_in_under_an_arch():
    arch = stack(front("#"), front("###", "..."))
    assert landing(arch, ((2, 0, 0),), Support.STUDS).cubes == ((2, 2, 0),)


def test_the_grid_is_twelve_wide_deep_and_high():
    assert landing((), ((11, 0, 11),), Support.BRIX).fault is None
    for cube in [(12, 0, 0), (-1, 0, 0), (0, 0, 12), (0, 0, -1)]:
        assert landing((), (cube,), Support.BRIX).fault is Fault.OFF_GRID
    tower = stack(front(*"#" * 11))
    assert landing(tower, front("#"), Support.BRIX).fault is None
    too_high = landing(tower, front("#", "#"), Support.BRIX)
    assert (too_high.fault, too_high.at_fault) == (Fault.TOO_HIGH, ((0, 12, 0),))


def test_a_brick_carries_what_is_above_it_and_what_is_above_that():
    left, right, bridge, top = structure = stack(
        front("#."), front(".#"), front("##", ".."), front(".#", "..", "..")
    )
    assert carried_by(structure, left) == carried_by(structure, right) == (bridge, top)
    assert carried_by(structure, top) == ()


def test_a_brick_under_an_arch_is_trapped_though_it_is_not_touched():
    low, _, roof = structure = stack(front("..#"), front("#", "#"), front("###", "...", "..."))
    assert carried_by(structure, low) == (roof,)


def test_a_mirror_image_that_no_turn_gives_is_wrong():
    assert not best_fit([(-x, y, z) for x, y, z in SCREW], SCREW).exact


def test_a_mirrored_wall_is_right_because_half_a_turn_gives_it():
    assert best_fit(front("..#", "###"), front("#..", "###")).exact


def test_a_shape_that_lies_on_its_side_is_wrong():
    assert not best_fit(front("###"), front("#", "#", "#")).exact


def test_a_fit_names_the_missing_and_the_extra_cubes():
    card = front("#...", "##..", "####")
    fit = best_fit(shifted(front("#...", "#..#", "####"), (5, 0, 7)), card)
    assert (fit.missing, fit.extra) == (((1, 1, 0),), ((3, 1, 0),))
    assert best_fit((), card).missing == card


drops = st.lists(
    st.tuples(st.sampled_from(Shape), st.integers(0, 23), st.integers(0, 3), st.integers(0, 2)),
    min_size=1,
    max_size=25,
)


def dropped(tries, support):
    structure = ()
    for shape, turn, x, z in tries:
        cubes = shifted(orientations(shape)[turn % len(orientations(shape))], (x, 0, z))
        if not (rest := landing(structure, cubes, support)).fault:
            assert at_origin(rest.cubes) == at_origin(cubes)
            structure += (Laid(Brick(shape, Colour.RED), rest.cubes),)
    return structure


@settings(max_examples=60)
@given(drops, st.sampled_from(Support))
def test_dropped_bricks_never_overlap_and_each_is_carried(tries, support):
    structure = dropped(tries, support)
    filled = occupied(structure)
    assert len(filled) == sum(len(laid.cubes) for laid in structure)
    for laid in structure:
        feet = [(x, y - 1, z) for x, y, z in laid.cubes if (x, y - 1, z) not in laid.cubes]
        enough = all if support is Support.BRIX else any
        assert enough(cube[1] < 0 or cube in filled for cube in feet)


@settings(max_examples=60)
@given(drops, st.integers(0, 3), st.integers(-9, 9), st.integers(-9, 9))
def test_a_structure_fits_its_card_anywhere_and_facing_any_way(tries, quarters, x, z):
    card = occupied(dropped(tries, Support.STUDS))
    built = shifted(turned(card, Turn(1, quarters)), (x, 0, z))
    fit = best_fit(built, card)
    assert fit.exact
    assert fit.onto_card(built) == ordered(card)
    assert not best_fit((*built, (30, 0, 30)), card).exact
