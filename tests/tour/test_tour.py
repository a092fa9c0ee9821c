import pytest

from brickparty3d.scene.items import Text
from brickparty3d.ui.bindings import FIXED, Control
from tests.support.couch import Couch, words
from tests.support.proofreader import faults
from tests.tour.legs import LEGS
from tests.tour.walk import LARGEST_TEXT, every_screen, showing, stops

# Only their subclasses are ever shown.
BASES = {"AppScreen", "GameScreen", "PairScreen", "TeamGame", "BuildView", "_Count", "_Lanes"}


def test_every_screen_can_be_read_with_the_longest_names_and_the_largest_text(tmp_path):
    found, seen = [], set()
    for leg in LEGS:
        for stop, services in stops(leg, tmp_path / leg.__name__):
            found += [f"{leg.__name__}, {stop}: {fault}" for fault in faults(services)]
            seen |= showing(services)
    assert found == []
    assert {screen.__name__ for screen in every_screen() - seen} == BASES


@pytest.mark.parametrize(
    ("fault", "texts"),
    [
        ("off the page", [Text("Edge", (2, 300), 20, (1, 1, 1, 1))]),
        ("contrast", [Text("Faint", (900, 600), 20, (0.3, 0.3, 0.5, 1))]),
        ("overlap", [Text(word, (900, 600), 20, (1, 1, 1, 1)) for word in ("One", "Two")]),
    ],
)
def test_the_proofreader_finds_a_planted_fault(tmp_path, fault, texts):
    couch = Couch(tmp_path)
    couch.click("past-games")
    draw = couch.services.nav.screen.draw
    couch.services.nav.screen.draw = lambda page: (draw(page), page.add(*texts))
    assert [found.startswith(fault) for found in faults(couch.services)] == [True]


def test_every_mode_has_a_lesson(tmp_path):
    couch = Couch(tmp_path)
    from brickparty3d.modes.registry import MODES

    couch.click("how-to-play")
    assert {mode.title for mode in MODES.values()} <= set(couch.ask(words))


def test_every_key_that_can_change_is_in_the_settings(tmp_path):
    couch = Couch(tmp_path)
    couch.click("settings")
    couch.click("keys")
    offered = {spot.id for spot in couch.services.nav.page.spots}
    assert {control.title for control in Control if control not in FIXED} <= offered


def test_the_pause_lists_as_many_keys_in_the_largest_text(tmp_path):
    couch = Couch(tmp_path)
    couch.click("duo")
    couch.click("pause")
    usual = " ".join(couch.ask(words))
    couch.services.remember(text_scale=LARGEST_TEXT)
    assert " ".join(couch.ask(words)) == usual
