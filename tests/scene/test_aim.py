"""Which column the pointer means."""

from itertools import groupby, product
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from brickparty3d.bricks.brick import Brick, Colour, Shape
from brickparty3d.bricks.cubes import heights
from brickparty3d.bricks.structure import Laid
from brickparty3d.bricks.support import Support
from brickparty3d.cards.hints import in_the_middle
from brickparty3d.cards.reader import read_deck
from brickparty3d.protocol.views import TableView
from brickparty3d.scene.aim import Sight, aim
from brickparty3d.scene.camera import Camera
from brickparty3d.scene.hand import Hand, Row
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.orbit_camera import OrbitCamera, View
from brickparty3d.scene.rect import Rect

FRONT = Sight(Camera((6, 1, 6), 10, 30, 44), (400, 300))
SOLID = Sight(Camera((6, 1, 6), View.SOLID.yaw, View.SOLID.pitch, 70), (400, 300))
WALL = [(x, y, 6) for x in range(4, 8) for y in range(3)]
cells = st.integers(0, 11)
sights = st.builds(
    lambda yaw, pitch: Sight(Camera((6, 1, 6), yaw, pitch, 44), (400, 300)),
    st.floats(-180, 180),
    st.floats(16, 85),
)


def seen(sight, *point):
    return sight.camera.project([point], sight.at)[0]


def only(fits):
    return SimpleNamespace(fits=fits, row=None, rest_at=lambda column: ())


def short_bar_over(built, support=Support.STUDS, row=None):
    """A hand that has the short bar by its left cube."""
    brick = Brick(Shape.TWO, Colour.RED)
    table = TableView((Laid(brick, tuple(built)),), held=brick, support=support)
    hand = Hand(lambda: table, lambda action: None)
    hand.lift(Laid(brick, ((0, 0, 0), (1, 0, 0))), (0, 0, 0))
    hand.row = row
    return hand


@given(sights, cells, cells, st.floats(0.02, 0.98), st.floats(0.02, 0.98))
def test_pointing_at_the_mat_means_that_cell_from_any_side(sight, x, z, dx, dz):
    assert aim(sight, seen(sight, x + dx, 0, z + dz), []) == (x, z)


def test_every_face_of_a_wall_means_its_column():
    for face in ((7.5, 3, 6.5), (7.5, 0.5, 7), (7.5, 2.9, 7)):
        assert aim(FRONT, seen(FRONT, *face), WALL) == (7, 6)


def test_the_pointer_reaches_into_a_gap_of_one_cell():
    gapped = [cube for cube in WALL if cube[0] != 6]
    for height in (0, 1, 2.5):
        assert aim(FRONT, seen(FRONT, 6.5, height, 6.5), gapped) == (6, 6)


def test_in_3d_the_pointer_gets_behind_a_wall_and_is_never_pulled_onto_it():
    for x, z in product(range(3, 9), (5, 7)):
        assert aim(SOLID, seen(SOLID, x + 0.5, 0, z + 0.5), WALL, wall=False) == (x, z)


@pytest.mark.parametrize(("x", "column"), [(5.5, 5), (5.6, 6), (5.3, 5)])
def test_a_refused_brick_goes_to_a_place_that_fits_within_half_a_cell(x, column):
    pointer = seen(SOLID, x, 0, 5.5)
    assert aim(SOLID, pointer, [], hand=only(lambda each: each == (6, 5))) == (column, 5)


def test_a_brick_that_a_wall_refuses_never_snaps_in_front_of_it():
    assert aim(FRONT, seen(FRONT, 5.5, 3, 6.95), WALL, hand=only(lambda each: each[1] != 6)) == (
        5,
        6,
    )


def test_the_air_above_and_beside_a_wall_means_the_wall():
    assert aim(FRONT, seen(FRONT, 5.5, 4.5, 7), WALL) == (5, 6)
    assert aim(FRONT, seen(FRONT, 8.6, 2, 7), WALL) == (8, 6)


def test_falling_just_short_of_a_wall_does_not_drop_a_brick_in_front_of_it():
    assert aim(FRONT, seen(FRONT, 5.5, 0, 7.5), WALL) == (5, 6)


def test_every_row_in_front_of_a_wall_can_still_be_reached():
    rows = [aim(FRONT, seen(FRONT, 5.5, 0, z / 10), WALL)[1] for z in range(70, 120)]
    widths = {row: len(list(run)) for row, run in groupby(rows)}
    assert list(widths) == [6, 7, 8, 9, 10, 11] and min(widths.values()) >= 6


def test_a_trembling_hand_on_a_line_does_not_flicker_the_ghost():
    x, y = seen(FRONT, 5, 0, 5.5)
    column = aim(FRONT, (x - 10, y), [])
    for dx, dy in product((-2, 2), repeat=2):
        assert aim(FRONT, (x + dx, y + dy), [], column) == column
    assert aim(FRONT, (x + 10, y), [], column) == (5, 5)


def test_far_from_the_mat_is_no_column():
    assert aim(FRONT, seen(FRONT, 16, 0, 6), []) is None
    assert aim(FRONT, (400, -5000), WALL) is None


@given(
    cells, cells, st.integers(1, 12), st.floats(-180, 180), st.floats(-40, 60), st.integers(-4, 9)
)
def test_the_camera_keeps_the_whole_structure_in_view(x, z, height, yaw, pitch, zoom):
    tower, stage, camera = (
        tuple((x, y, z) for y in range(height)),
        Rect(0, 0, 800, 500),
        OrbitCamera(),
    )
    camera.orbit(yaw, pitch)
    camera.zoom(zoom)
    sight = camera.sight(Moment(0), stage, tower)
    corners = product((x, x + 1), (0, height), (z, z + 1))
    assert all(stage.inset(-1).has(seen(sight, *corner)) for corner in corners)


def test_every_column_in_or_next_to_a_solid_is_in_view_and_can_be_pointed_at():
    stage = Rect(0, 0, 890, 520)
    for entry in read_deck("solids").entries:
        built, camera = in_the_middle(entry.cubes), OrbitCamera()
        camera.suit(built)
        sight, tops = camera.sight(Moment(0), stage, built), heights(built)
        around = product(tops, (-1, 0, 1), (-1, 0, 1))
        for x, z in {(x + dx, z + dz) for (x, z), dx, dz in around}:
            pointer = seen(sight, x + 0.5, tops.get((x, z), 0), z + 0.5)
            assert stage.inset(-1).has(pointer), entry.name
            assert aim(sight, pointer, built, wall=False) == (x, z), entry.name


def test_a_refused_brick_does_not_snap_off_a_high_edge():
    pointer = seen(SOLID, 5.5, 3, 6.7)
    assert aim(SOLID, pointer, WALL, wall=False, hand=only(lambda each: each == (5, 7))) == (5, 6)


SQUARE = list(product((3, 4), (0, 1), [6]))
LEDGE_AND_TOWER = [(x, y, 6) for x, high in ((6, 2), (7, 5)) for y in range(high)]


@pytest.mark.parametrize("row", [None, Row(2, 6)])
@pytest.mark.parametrize("height", [2.8, 3.5, 4.4])
def test_the_air_above_a_first_brick_means_the_column_under_it(row, height):
    hand = short_bar_over(SQUARE, row=row)
    assert aim(FRONT, seen(FRONT, 3.2, height, 7), SQUARE, hand=hand) == (3, 6)


@pytest.mark.parametrize(("length", "beside"), [(2, 1), (4, 1), (5, 3)])
def test_no_height_above_a_flat_row_or_just_past_its_ends_means_the_mat_behind(length, beside):
    row = [(3 + x, 0, 6) for x in range(length)]
    for x, halves in product(range(3 - beside, 3 + length + beside), range(4, 20)):
        assert aim(FRONT, seen(FRONT, x + 0.5, halves / 2, 7), row) == (x, 6)


def test_a_brick_that_is_kept_to_a_row_stays_under_the_pointer():
    hand = short_bar_over(SQUARE, row=Row(2, 6))
    for x, height in product((0, 1, 5, 8, 10), (-1.5, 1, 2.5)):
        assert aim(FRONT, seen(FRONT, x + 0.5, height, 7), SQUARE, hand=hand) == (x, 6)


def test_a_brick_brought_up_to_a_ledge_stays_on_it_until_it_is_raised_to_the_tower():
    hand, column, columns = short_bar_over(LEDGE_AND_TOWER), None, []
    for tenths in range(5, 56):
        pointer = seen(FRONT, 6.5, tenths / 10, 7)
        columns.append(column := aim(FRONT, pointer, LEDGE_AND_TOWER, column, hand=hand))
    assert [each for each, _ in groupby(columns)] == [(5, 6), (6, 6)]
    assert 3.5 < (5 + columns.index((6, 6))) / 10 < 4.5


def test_in_3d_a_brick_leaps_onto_a_tower_only_from_the_near_side_of_the_ledge():
    hand, column, columns = short_bar_over(LEDGE_AND_TOWER), None, []
    for x in (6.1, 6.5, 6.7, 6.95):
        pointer = seen(FRONT, x, 2, 6.5)
        columns.append(column := aim(FRONT, pointer, LEDGE_AND_TOWER, column, False, hand))
    assert [x for x, _ in columns] == [5, 5, 5, 6]


def test_a_brick_that_a_tower_would_refuse_lies_at_its_foot():
    tower = [(7, y, 6) for y in range(3)]
    hand = short_bar_over(tower, Support.BRIX)
    assert aim(FRONT, seen(FRONT, 6.7, 0, 6.5), tower, hand=hand) == (5, 6)


POST = [(6, y, 6) for y in range(6)]
HOOK = (0, -1, 0), (0, 0, 0), (0, 1, 0), (0, 1, -1)


def hook_over(built, support=Support.STUDS):
    """A hand that has the big L by the middle of its leg, with its short arm on top."""
    brick = Brick(Shape.ELL, Colour.RED)
    table = TableView((Laid(brick, tuple(built)),), held=brick, support=support)
    hand = Hand(lambda: table, lambda action: None)
    hand.lift(Laid(brick, HOOK), (0, 0, 0))
    return hand


@pytest.mark.parametrize("height", [3, 4, 5, 5.8])
def test_a_hook_held_against_a_post_hangs_over_its_top(height):
    pointer = seen(SOLID, 6.5, height, 7)
    assert aim(SOLID, pointer, POST, wall=False, hand=hook_over(POST)) == (6, 7)
    assert aim(SOLID, pointer, POST, wall=False, hand=hook_over(POST, Support.BRIX)) != (6, 7)


@pytest.mark.parametrize("height", [4, 5.5, 6.8, 8])
def test_a_post_and_the_air_just_above_it_are_never_off_the_mat(height):
    post = [(6, y, 1) for y in range(6)]
    assert aim(SOLID, seen(SOLID, 6.5, height, 1.9), post, wall=False) == (6, 1)
