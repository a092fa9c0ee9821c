import math

import msgspec
import pytest

from brickparty3d.journey.worlds import world_named, worlds
from brickparty3d.play.diorama.view import AWAKE_SECONDS
from brickparty3d.protocol.plot import Twist
from brickparty3d.ui.sounds import Music, Sound
from tests.support.couch import Couch, place_of
from tests.support.dioramas import diorama_of, world_with
from tests.support.journey_hands import travel_to

HARBOUR = world_named("harbour")
NAMES = [plot.entry.name for plot in HARBOUR.plots]


@pytest.fixture
def couch(tmp_path):
    return Couch(tmp_path)


def at_rest(couch):
    return couch.nav.lay_out().next_frame_in == math.inf


def tap(couch, name):
    couch.click_at(couch.nav.screen.view.place_of(name).centre)


def shapes_shown(couch):
    return {frozenset(thing.sculpture.paints) for thing in diorama_of(couch).things}


def test_one_press_builds_the_next_plot(couch):
    world_with(couch, HARBOUR, 4)
    assert couch.sees("4 of 12") and couch.sees(f"Build the {NAMES[4]}")
    couch.key("Space")
    assert couch.nav.screen.goal is HARBOUR.plots[4]


def test_a_tap_on_an_open_ghost_builds_it_and_a_closed_one_is_explained(couch):
    screen = world_with(couch, HARBOUR, 0)
    couch.wait(1)
    tap(couch, NAMES[5])
    assert couch.nav.screen is screen and couch.sees("opens later")
    tap(couch, NAMES[1])
    assert couch.nav.screen.goal is HARBOUR.plots[1]


def test_a_tap_on_a_card_plays_its_trick_close_up_and_back_steps_out_before_it_leaves(couch):
    screen = world_with(couch, HARBOUR, 12)
    couch.wait(1)
    whole = diorama_of(couch).camera
    tap(couch, "Lighthouse")
    couch.wait(1)
    assert couch.heard[-1] == screen.view.layout.tricks["Lighthouse"].sound
    assert diorama_of(couch).camera.zoom > 1.3 * whole.zoom and couch.offers("again")
    couch.key("Esc")
    couch.wait(1)
    assert diorama_of(couch).camera == whole
    couch.key("Esc")
    assert couch.offers("quit")


def test_a_drag_that_starts_on_a_ghost_turns_the_world_and_builds_nothing(couch):
    screen = world_with(couch, HARBOUR, 0)
    couch.wait(1)
    before, (x, y) = diorama_of(couch).camera, screen.view.place_of(NAMES[0]).centre
    couch.move((x, y))
    couch.press()
    couch.move((x + 200, y))
    couch.release()
    couch.wait(1)
    assert couch.nav.screen is screen and diorama_of(couch).camera.yaw < before.yaw - 30
    couch.scroll(2)
    couch.key("M", "+")
    couch.wait(1)
    assert diorama_of(couch).camera.zoom > 1.5 * before.zoom
    couch.key("Home")
    couch.wait(1)
    assert diorama_of(couch).camera.zoom == pytest.approx(before.zoom)


def test_it_comes_to_rest_and_a_touch_wakes_it_with_no_jump(couch):
    world_with(couch, HARBOUR, 12)
    couch.wait(AWAKE_SECONDS - 1)
    assert not at_rest(couch)
    couch.wait(1.1)
    resting = diorama_of(couch)
    assert at_rest(couch)
    couch.move((5, 300))
    assert diorama_of(couch) == resting and not at_rest(couch)
    couch.wait(2)
    assert diorama_of(couch).things != resting.things


def test_with_reduced_motion_nothing_moves_but_a_tap_is_heard(tmp_path):
    couch = Couch(tmp_path, calm=True)
    screen = world_with(couch, HARBOUR, 11, arriving=True)
    before = diorama_of(couch)
    couch.wait(1)
    assert at_rest(couch) and diorama_of(couch) == before
    couch.click("plot-3")
    assert couch.heard[-1] == screen.view.layout.tricks[NAMES[2]].sound and at_rest(couch)


@pytest.mark.parametrize("travellers", [("Ada",), ("Ada", "Ben")])
def test_a_secret_plot_shows_neither_its_shape_nor_its_name(couch, travellers):
    twists, seen = (Twist.MEMORY, Twist.BY_EAR, Twist.OUTLINES), 0
    for world in worlds():
        for number, plot in enumerate(world.plots):
            world_with(couch, world, number, travellers)
            is_secret = len(travellers) > 1 or plot.twist in twists
            assert (frozenset(plot.entry.cubes) in shapes_shown(couch)) != is_secret, plot.id
            texts = couch.nav.page.texts
            assert (plot.entry.name in texts) != is_secret, plot.id
            assert not is_secret or not any(f"the {plot.entry.name}" in text for text in texts)
            seen += is_secret
        world_with(couch, world, 12, travellers)
    assert seen > 12


def test_the_last_card_flies_home_and_starts_a_celebration_that_a_press_skips(couch):
    world_with(couch, HARBOUR, 12, arriving=True)
    assert couch.sees("11 of 12")
    couch.wait(1.7)
    couch.wait(1)
    assert couch.sees("12 of 12") and couch.sees("You have built it all!")
    assert Sound.LAND in couch.heard and Sound.FANFARE in couch.heard
    couch.click_at((5, 300))
    assert not couch.sees("You have built it all!")
    couch.key("Space")
    assert couch.nav.screen.goal is HARBOUR


def test_what_is_closed_says_what_opens_it(couch):
    screen = world_with(couch, HARBOUR, 2)
    couch.click("race-flag")
    assert couch.nav.screen is screen and couch.sees("Build 8 more")
    couch.click("later-world")
    assert couch.sees(f"{worlds()[1].stars - 6} more stars open this world")
    couch.click("plot-1")
    couch.click("onward")
    assert couch.nav.screen.world is HARBOUR


def test_the_title_shows_the_players_own_world_after_its_first_frame(couch):
    world_with(couch, "farm", 3, (couch.services.player,))
    farm = diorama_of(couch).land
    couch.nav.go_home()
    assert diorama_of(couch) is None
    assert diorama_of(couch).land == farm
    couch.wait(10)
    assert at_rest(couch)


def test_a_world_with_no_music_of_its_own_plays_the_calm_piece(couch, monkeypatch):
    attic = msgspec.structs.replace(HARBOUR, music="attic")
    monkeypatch.setattr("brickparty3d.modes.journey.world_screen.worlds", lambda: (attic,))
    world_with(couch, attic, 0)
    assert couch.music[0] is Music.CALM


def test_no_label_is_under_the_toy_box(tmp_path):
    couch = Couch(tmp_path, size=(1024, 640))
    travel_to(couch, "moon")
    couch.wait(3)
    for number in range(1, 13):
        couch.move(couch.ask(place_of, f"plot-{number}"))
        [toys] = (spot.rect for spot in couch.nav.page.spots if spot.id == "toy-box")
        assert not couch.nav.screen._label[0].meets(toys)


def test_close_up_the_label_hangs_at_the_foot_of_its_own_card(tmp_path):
    couch, fair = Couch(tmp_path, size=(1024, 640)), world_named("fair")
    screen = world_with(couch, fair, 12)
    for number, plot in enumerate(fair.plots, 1):
        couch.click(f"plot-{number}")
        couch.wait(1)
        label, place = screen._label[0], screen.view.place_of(plot.entry.name)
        assert place.inset(-10).has(label.at(0.5, 0)), plot.id


def test_a_question_mark_is_solid_so_that_pale_scenery_cannot_swallow_it(couch):
    screen = world_with(couch, HARBOUR, 0, ("Ada", "Ben"))
    couch.wait(1)
    assert screen.view.place_of(NAMES[1])
    assert not any(thing.veil for thing in diorama_of(couch).things)
