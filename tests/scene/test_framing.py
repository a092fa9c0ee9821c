"""How seldom the builder's camera moves, over the solver's plans."""

from statistics import mean

import pytest

from brickparty3d.bricks.cubes import shifted
from brickparty3d.scene.held_brick import on_page
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.orbit_camera import OrbitCamera, View
from brickparty3d.scene.rect import Rect
from tests.support.practice_hands import cards_of, on_the_mat

# These are the builder's stage at 1280x720, and the part of the pane above the tray.
STAGE, PICTURE = Rect(20, 30, 890, 522), Rect(0, 0, 910, 566)


def moves_and_cropped_ghosts(card, camera, off=(0, 0, 0)):
    moment, built, moves, cropped = Moment(0, calm=True), (), 0, 0
    sight = camera.sight(moment, STAGE, built)
    for step in on_the_mat(card):
        ghost = on_page(sight, cubes := shifted(step.cubes, off))
        cropped += not (PICTURE.has(ghost.at(0, 0)) and PICTURE.has(ghost.at(1, 1)))
        built += cubes
        before, sight = sight, camera.sight(moment, STAGE, built)
        moves += sight != before
    return moves, cropped


def suited(card):
    camera = OrbitCamera()
    camera.suit(card.cubes)
    return camera


@pytest.mark.parametrize("deck", ["solids", "walls"])
def test_for_a_card_in_the_open_it_never_moves_and_crops_no_ghost(deck):
    for card in cards_of(deck):
        assert moves_and_cropped_ghosts(card, suited(card)) == (0, 0), card.name


def test_it_follows_a_solid_that_goes_up_beside_its_marked_site():
    cards = cards_of("solids")[::4]
    moves = [moves_and_cropped_ghosts(card, suited(card), (1, 0, -2))[0] for card in cards]
    assert min(moves) >= 1 and mean(moves) <= 1.6


@pytest.mark.parametrize(
    ("deck", "view", "most"), [("solids", View.SOLID, 0.6), ("walls", View.WALL, 1.7)]
)
def test_for_a_secret_card_it_moves_seldom_and_leaves_room_for_the_next_brick(deck, view, most):
    results = []
    for card in cards_of(deck):
        camera = OrbitCamera()
        camera.choose(view)
        results.append(moves_and_cropped_ghosts(card, camera))
    moves, cropped = zip(*results, strict=True)
    # Of some 930 bricks, a few stand on end on top of the structure, and reach past the edge.
    assert mean(moves) <= most and sum(cropped) <= 4
