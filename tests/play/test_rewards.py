from itertools import combinations

import numpy as np

from brickparty3d.journey.rewards import locked_figures, newly_opened, rewards
from brickparty3d.journey.worlds import worlds
from brickparty3d.play.cast import person
from brickparty3d.play.decor import mat_named
from brickparty3d.play.forms.character_picker import pick_character
from brickparty3d.play.rewards.screen import open_rewards
from brickparty3d.protocol.cast import CAST, shared_out
from brickparty3d.protocol.setup import Seat
from brickparty3d.scene.items import BrickFinish, Tabletop
from tests.support.couch import Couch


def earn(couch, stars):
    for n in range(stars):
        couch.services.library.journeys.award("Somebody", f"world/{n}", ["built"])


def test_every_reward_exists_and_opens_by_itself_within_the_stars_of_six_worlds():
    assert {each.id for each in rewards().finishes} == set(BrickFinish) - {BrickFinish.PLASTIC}
    assert all(mat_named(world.mat) for world in worlds()[1:])
    assert list(locked_figures(0)) == list(CAST)[16:]
    assert set(shared_out([""] * 16, [False, True] * 8)) == set(list(CAST)[:16])
    opened = [newly_opened(stars, stars + 1) for stars in range(6 * 12 * 3)]
    assert [each for step in opened for each in step[:1]] == rewards().in_order


def test_only_what_stars_have_opened_can_be_picked_and_the_next_is_shown(tmp_path):
    couch = Couch(tmp_path)
    earn(couch, 18)
    open_rewards(couch.services, "Ada")
    assert couch.sees("8 more stars open it") and couch.sees("Wood")
    assert not any(map(couch.offers, ("finish:wood", "mat:farm", "figure:knight")))
    for id in ("finish:pastel", "mat:harbour", "figure:sheep"):
        couch.click(id)
    settings = couch.services.settings
    assert (settings.finish, settings.mat) == ("pastel", "harbour")
    assert person(settings, "Ada").character == "sheep"
    couch.key("Esc")
    pick_character(couch.services, [Seat("Ben")], 0)
    assert couch.offers("character:sheep") and not couch.offers("character:knight")


def test_each_finish_and_mat_changes_the_picture_of_a_game_in_play(warm_up):
    table = warm_up
    table.wait(2)
    pictures = []
    looks = [{"finish": finish.value} for finish in BrickFinish] + [{"mat": "moon"}]
    for look in looks:
        table.services.remember(**look)
        table.look()
        pictures.append(np.array(table.pixels()))
    assert not any(np.array_equal(*pair) for pair in combinations(pictures, 2))
    table.services.remember(finish="cheese", mat="cheese")
    table.look()
    assert np.array_equal(table.pixels(), pictures[0])
    assert not any(item.printed for item in table.nav.page.items if isinstance(item, Tabletop))
