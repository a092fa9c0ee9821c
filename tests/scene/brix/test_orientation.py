from hypothesis import given
from hypothesis import strategies as st

from brickparty3d.bricks.brix.moves import Face
from brickparty3d.bricks.cubes import Turn
from brickparty3d.scene.brix.orientation import ORIENTATIONS

orientations = st.builds(
    lambda orientation, by: orientation._replace(by=by),
    st.sampled_from(ORIENTATIONS),
    st.integers(0, 1),
)


@given(orientations, st.booleans())
def test_a_roll_is_a_quarter_turn_about_the_held_cube(orientation, clockwise):
    turn = Turn(2, -1 if clockwise else 1)
    expected = {turn.of(cube): face for cube, face in orientation.brick.faces.items()}
    assert orientation.rolled(clockwise).brick.faces == expected


@given(orientations)
def test_turning_round_keeps_each_cubes_colour_and_swaps_its_symbol(orientation):
    expected = {
        Turn(1, 2).of(cube): Face(face.orange, not face.cross)
        for cube, face in orientation.brick.faces.items()
    }
    assert orientation.spun().brick.faces == expected
