import time

import pytest

from brickparty3d.journey.worlds import worlds
from tests.support import journey_hands as hands
from tests.support.couch import display_of, side_words, table_of
from tests.support.real_couch import RealCouch
from tests.support.sizes import short_and_long

HARBOUR = worlds()[0]


def wait_for(couch, id):
    give_up = time.monotonic() + 60
    while not couch.offers(id):
        assert time.monotonic() < give_up
        couch.wait(0.1)


def finish_the_plot(couch):
    hands.build(couch)
    wait_for(couch, "place-it")
    couch.click("place-it")


@short_and_long("plots", 1, len(HARBOUR.plots))
def test_a_world_is_built_in_the_real_window_with_a_kill_on_the_way(display, tmp_path, plots):
    before = plots // 2
    with RealCouch(display, tmp_path, "journey") as couch:
        for _ in range(before):
            couch.click("build")
            finish_the_plot(couch)
        couch.click("build")
        hands.build(couch, stop=1)
        laid = couch.ask(table_of).structure
        couch.wait(1)  # Leaving this block kills the game, which may lose its last second.
    with RealCouch(display, tmp_path, None) as couch:
        couch.click("continue")
        couch.click("go-on")
        assert couch.ask(table_of).structure == laid
        finish_the_plot(couch)
        for _ in range(before + 1, plots):
            couch.click("build")
            finish_the_plot(couch)
        assert couch.ask(hands.progress_of).total == 3 * plots
        if plots == len(HARBOUR.plots):
            couch.click("race")
            couch.click("start-race")
            hands.give_up_the_race(couch)
            couch.click("to-the-world")
            assert couch.sees("Next: The Farm")


def side_window_of(services):
    return id(display_of(services).window)


@pytest.mark.long
def test_a_pairs_second_window_shows_each_card_and_stays_open_between_plots(display, tmp_path):
    (tmp_path / "settings.toml").write_text('travels_as_pair = true\nsecret = "window"\n')
    windows = set()
    with RealCouch(display, tmp_path, "journey", size=(1024, 640)) as couch:
        for plot in HARBOUR.plots[:2]:
            couch.click("build")
            wait_for(couch, "ready")
            couch.xdotool("windowraise", couch.window, "windowfocus", "--sync", couch.window)
            couch.click("ready")
            assert plot.card.name in couch.ask(side_words) and not couch.sees(plot.card.name)
            windows.add(couch.ask(side_window_of))
            finish_the_plot(couch)
    assert len(windows) == 1
