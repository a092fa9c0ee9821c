"""How seldom the builder's camera moves, over the solver's plans."""

from statistics import mean

import pytest

from brickparty3d.bricks.cubes import shifted
from brickparty3d.scene.held_brick import on_page
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.orbit_camera import SMALL_PICTURE, SMALL_ROOMS, OrbitCamera, View
from brickparty3d.scene.rect import Rect
from tests.support.practice_hands import cards_of, on_the_mat

# These are the builder's stage at 1280x720, and the part of the pane above the tray.
STAGE, PICTURE = Rect(20, 30, 890, 522), Rect(0, 0, 910, 566)


def moves_and_cropped_ghosts(card, camera, off=(0, 0, 0), stage=STAGE, picture=PICTURE):
    moment, built, moves, cropped = Moment(0, calm=True), (), 0, 0
    sight = camera.sight(moment, stage, built)
    for step in on_the_mat(card):
        ghost = on_page(sight, cubes := shifted(step.cubes, off))
        cropped += not (picture.has(ghost.at(0, 0)) and picture.has(ghost.at(1, 1)))
        built += cubes
        before, sight = sight, camera.sight(moment, stage, built)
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


@pytest.mark.parametrize(("deck", "view"), [("solids", View.SOLID), ("walls", View.WALL)])
def test_on_a_phone_it_hardly_moves_and_keeps_the_cubes_large(deck, view):
    # This is the least that a phone of 360x640 has, between an architect's words and the buttons.
    stage, picture, results, sizes = Rect(0, 0, 360, 244), Rect(0, 0, 360, 270), [], []
    for card in cards_of(deck)[::3]:
        camera = OrbitCamera()
        camera.room, camera.rooms = SMALL_PICTURE, SMALL_ROOMS
        camera.choose(view)
        results.append(moves_and_cropped_ghosts(card, camera, stage=stage, picture=picture))
        built = sum((step.cubes for step in on_the_mat(card)), ())
        sizes.append(camera.sight(Moment(0, calm=True), stage, built).camera.zoom)
    moves, cropped = zip(*results, strict=True)
    assert mean(moves) <= 0.2 and sum(cropped) <= 6 and mean(sizes) >= 25
