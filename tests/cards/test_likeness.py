from itertools import product

from hypothesis import given
from hypothesis import strategies as st

from brickparty3d.bricks.cubes import ordered
from brickparty3d.cards.likeness import ShapeSignature
from tests.cards import reference

cubes = st.sampled_from(list(product(range(4), range(3), range(2))))


@given(st.sets(cubes, min_size=6, max_size=12), st.sets(cubes, max_size=4), st.integers(0, 47))
def test_shapes_resemble_each_other_when_some_pose_differs_in_under_three_cubes(one, changes, pose):
    other = list(reference.poses(one ^ changes))[pose]
    alike = reference.difference(one, other) < 3
    assert ShapeSignature(ordered(one)).resembles(ShapeSignature(ordered(other))) == alike
