import math

import pytest

from brickparty3d.scene.alive import painted
from tests.support.couch import Couch, models_on_page
from tests.support.practice_hands import build, card_of


def painted_models(couch, card):
    wanted = {((cube,), tint) for cube, tint in painted(card).items()}
    models = models_on_page(couch.services)
    return [m for m in models if {(p.cubes, p.tint) for p in m.shot.pieces} == wanted]


@pytest.mark.parametrize("calm", [False, True])
def test_a_solved_card_comes_alive_then_rests_and_stays_painted_in_the_gallery(tmp_path, calm):
    couch = Couch(tmp_path, calm=calm)
    couch.click("practice")
    couch.click("all-cards")
    couch.click("next-card")
    card = card_of(couch)
    assert not painted_models(couch, card)
    couch.click("all-cards")
    couch.wait(1)
    assert not painted_models(couch, card)
    couch.click("next-card")
    build(couch, card)
    couch.wait(1)
    [early] = painted_models(couch, card)
    couch.wait(0.2)
    assert (painted_models(couch, card) == [early]) is calm
    couch.wait(7)
    assert painted_models(couch, card) and couch.nav.lay_out().next_frame_in == math.inf
    couch.click("all-cards")
    couch.wait(1)
    assert painted_models(couch, card)
    couch.services.library.close()
