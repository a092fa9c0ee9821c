from hypothesis import given
from hypothesis import strategies as st

from brickparty3d.bricks.brix.moves import Face
from brickparty3d.bricks.cubes import Turn
from brickparty3d.scene.brix.way import WAYS

ways = st.builds(lambda way, by: way._replace(by=by), st.sampled_from(WAYS), st.integers(0, 1))


@given(ways, st.booleans())
def test_a_roll_is_a_quarter_turn_about_the_held_cube(way, clockwise):
    turn = Turn(2, -1 if clockwise else 1)
    expected = {turn.of(cube): face for cube, face in way.brick.faces.items()}
    assert way.rolled(clockwise).brick.faces == expected


@given(ways)
def test_turning_round_keeps_each_cubes_colour_and_swaps_its_symbol(way):
    expected = {
        Turn(1, 2).of(cube): Face(face.orange, not face.cross)
        for cube, face in way.brick.faces.items()
    }
    assert way.spun().brick.faces == expected
