"""Which column the pointer means."""

from itertools import groupby, product

from hypothesis import given
from hypothesis import strategies as st

from brickparty3d.scene.aim import Sight, aim
from brickparty3d.scene.camera import Camera
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.orbit_camera import OrbitCamera
from brickparty3d.scene.rect import Rect

FRONT = Sight(Camera((6, 1, 6), 10, 30, 44), (400, 300))
WALL = [(x, y, 6) for x in range(4, 8) for y in range(3)]
cells = st.integers(0, 11)
sights = st.builds(
    lambda yaw, pitch: Sight(Camera((6, 1, 6), yaw, pitch, 44), (400, 300)),
    st.floats(-180, 180),
    st.floats(16, 85),
)


def seen(sight, *point):
    return sight.camera.project([point], sight.at)[0]


@given(sights, cells, cells, st.floats(0.02, 0.98), st.floats(0.02, 0.98))
def test_pointing_at_the_mat_means_that_cell_from_any_side(sight, x, z, dx, dz):
    assert aim(sight, seen(sight, x + dx, 0, z + dz), []) == (x, z)


def test_every_face_of_a_cube_means_its_column():
    for face in ((2.5, 1, 3.5), (2.5, 0.5, 4), (3, 0.5, 3.5)):
        assert aim(FRONT, seen(FRONT, *face), [(2, 0, 3), (9, 0, 9)]) == (2, 3)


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
    tower, stage, rig = tuple((x, y, z) for y in range(height)), Rect(0, 0, 800, 500), OrbitCamera()
    rig.orbit(yaw, pitch)
    rig.zoom(zoom, ())
    sight = rig.sight(Moment(0), stage, tower)
    corners = product((x, x + 1), (0, height), (z, z + 1))
    assert all(stage.inset(-1).has(seen(sight, *corner)) for corner in corners)
