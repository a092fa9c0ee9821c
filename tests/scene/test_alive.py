import numpy as np
import pytest

from brickparty3d.bricks.card import Card, Grade, Look
from brickparty3d.bricks.cubes import Turn, shifted, turned
from brickparty3d.cards.motions import motions
from brickparty3d.cards.reader import BUILT_IN, read_deck
from brickparty3d.scene.aim import Sight
from brickparty3d.scene.alive import alive_pieces, loop_seconds, painted
from brickparty3d.scene.awakening import Awakening
from brickparty3d.scene.camera import Camera, box_corners
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.rect import Rect

CARDS = {
    (deck, entry.name): Card(entry.name, 5, entry.cubes, Grade.EASY, (), entry.look)
    for deck in BUILT_IN
    for entry in read_deck(deck).entries
}
CORNERS = np.array(box_corners([(0, 0, 0)]))


def corners(pieces):
    matrices = {pose: pose.matrix for pose in {piece.pose for piece in pieces}}
    each = np.array([matrices[piece.pose] for piece in pieces])
    points = np.array([piece.cubes for piece in pieces]) + CORNERS
    return points @ each[:, :3, :3] + each[:, 3:, :3]


@pytest.mark.parametrize("motion", motions())
def test_a_motion_eases_from_rest_to_rest_and_stays_near_and_above_the_floor(motion):
    cards = [card for card in CARDS.values() if card.look.motion == motion]
    for card in sorted(cards, key=lambda card: -len(card.look.part))[:3]:
        loop, still = loop_seconds(card), alive_pieces(card, 0)
        rest, furthest = corners(still), 0
        assert {piece.cubes[0]: piece.tint for piece in still} == painted(card)
        assert sorted(painted(card)) == list(card.cubes)
        for seconds in (0.004, loop - 0.004, loop + 0.004):
            assert np.abs(corners(alive_pieces(card, seconds)) - rest).max() < 0.015, card.name
        for seconds in np.linspace(0, loop, 24):
            pieces = alive_pieces(card, seconds)
            assert [(p.cubes, p.tint) for p in pieces] == [(p.cubes, p.tint) for p in still]
            assert len({piece.pose for piece in pieces}) <= 5
            now = corners(pieces)
            assert now[..., 1].min() > -1e-6, card.name
            assert np.abs((now - rest).mean(axis=(0, 1))).max() < 1.8, card.name
            furthest = max(furthest, np.abs(now - rest).max())
        assert furthest > 0.4, card.name
    assert cards


@pytest.mark.parametrize("look", [Look(), Look("unheard of", "?Z" * 40, "no such", (-1, 0, 99))])
def test_a_card_with_no_look_or_a_senseless_one_still_comes_alive(look):
    card = Card("Old", 5, CARDS["walls", "Castle"].cubes, Grade.EASY, (), look)
    assert len(set(painted(card).values())) > 2
    assert alive_pieces(card, 0.4) != alive_pieces(card, 0)


@pytest.mark.parametrize("quarters", range(4))
def test_a_card_wakes_where_it_was_built_whichever_way_it_faces(quarters):
    card = CARDS["solids", "Tugboat"]
    built = shifted(turned(card.cubes, Turn(1, quarters)), (6, 0, 5))
    sight = Sight(Camera((0, 0, 0), 0, 20), (0, 0))
    *_, model = Awakening(card, built, 0).over([], Moment(60), sight, Rect(0, 0, 9, 9))
    middles = corners(model.shot.pieces).mean(axis=1)
    assert sorted(map(tuple, np.floor(middles).astype(int).tolist())) == list(built)
