"""The cast's drawings, and how the characters are shared out."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from brickparty3d.protocol.cast import CAST
from brickparty3d.protocol.setup import Seat, Strength, characters_of
from brickparty3d.scene.camera import box_corners
from brickparty3d.scene.characters import Mood, character
from brickparty3d.scene.items import Material, Pose


def corners(pieces):
    placed = ((box_corners(piece.cubes), piece.pose.matrix) for piece in pieces)
    return np.vstack([box @ matrix[:3, :3] + matrix[3, :3] for box, matrix in placed])


@pytest.mark.parametrize("id", CAST)
def test_a_character_stands_where_it_is_placed(id):
    figure = character(id)
    points = corners(figure.pieces(Mood.IDLE, 0, Pose(shift=(20, 3, 0))))
    assert points[:, 1].min() == pytest.approx(3)
    assert points[:, 1].max() == pytest.approx(3 + figure.height)
    assert 9 <= figure.height <= 11 and np.abs(points[:, 0] - 20).max() <= 5.5


@pytest.mark.parametrize("id", CAST)
def test_every_mood_moves_the_same_meshes_in_few_poses_and_has_its_own_face(id):
    faces = set()
    for mood in Mood:
        early, late = (character(id).pieces(mood, seconds) for seconds in (0.05, 0.2))
        assert early != late and [p.cubes for p in early] == [p.cubes for p in late]
        assert len({(piece.finish, piece.pose) for piece in late}) <= 4
        faces.add(frozenset(p.cubes for p in late if p.finish is Material.PRINT))
    assert len(faces) >= len(Mood) - 1  # A bird has no tongue to show at work.


def test_each_character_has_a_colour_of_its_own_that_can_carry_a_name():
    assert len({character(id).tint for id in CAST}) == len(CAST)
    for id in CAST:
        light = np.array(character(id).deep_tint[:3]) ** 2.2 @ (0.2126, 0.7152, 0.0722)
        assert (0.94 + 0.05) / (light + 0.05) >= 4.5


SEATS = st.builds(
    Seat,
    st.just("Ada"),
    st.sampled_from([None, Strength.EASY]),
    st.sampled_from(["", "unicorn", "fox", "frog", "robot"]),
)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(SEATS, min_size=1, max_size=9))
def test_no_two_seats_share_a_character_and_people_get_their_wish_first(seats):
    cast = characters_of(seats)
    assert len(set(cast)) == len(seats) and set(cast) <= set(CAST)
    people = [(seat, id) for seat, id in zip(seats, cast, strict=True) if not seat.computer]
    assert {seat.character for seat, _ in people} & set(CAST) <= {id for _, id in people}
