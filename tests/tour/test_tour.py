import pytest

from brickparty3d.scene.items import Text
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import set_language, tr
from brickparty3d.text.languages import languages
from brickparty3d.ui.bindings import FIXED, Control
from tests.support.couch import Couch, words
from tests.support.party_table import NAMES
from tests.support.proofreader import faults, untranslated
from tests.tour.legs import LEGS
from tests.tour.walk import LARGEST_TEXT, every_screen, showing, stops


def test_every_screen_can_be_read_with_the_longest_names_and_the_largest_text(tmp_path):
    found, seen = [], set()
    for leg in LEGS:
        for stop, services in stops(leg, tmp_path / leg.__name__):
            found += [f"{leg.__name__}, {stop}: {fault}" for fault in faults(services)]
            seen |= showing(services)
    assert found == []
    assert [screen for screen in every_screen() - seen if not screen.__subclasses__()] == []


@pytest.mark.parametrize(
    "leg", [LEGS[0], *(pytest.param(leg, marks=pytest.mark.long) for leg in LEGS[1:])]
)
def test_every_screen_can_be_read_in_every_language(tmp_path, leg):
    found = []
    for each in languages()[1:]:
        set_language(each)
        for stop, services in stops(leg, tmp_path / each.code):
            found += [f"{each.code}, {stop}: {fault}" for fault in faults(services)]
    assert found == []


@pytest.mark.usefixtures("pseudo_language")
@pytest.mark.parametrize("leg", LEGS)
def test_every_text_comes_from_the_catalogue_and_fits_when_it_is_longer(tmp_path, leg):
    found = []
    for stop, services in stops(leg, tmp_path, names=NAMES, text_scale=1.0):
        found += [f"{stop}: {fault}" for fault in faults(services) + untranslated(services, NAMES)]
    assert found == []


@pytest.mark.usefixtures("pseudo_language")
def test_the_proofreader_finds_text_that_bypasses_the_catalogue(tmp_path):
    couch = Couch(tmp_path)
    draw = couch.nav.screen.draw

    def draw_more(page):
        draw(page)
        page.text(f"Hello, {NAMES[0]}", Rect(0, 0, 300, 30))
        page.add(Text("Raw", (900, 600), 20, (1, 1, 1, 1)))

    couch.nav.screen.draw = draw_more
    assert untranslated(couch.services, NAMES) == ["untranslated: Hello, Ada", "untranslated: Raw"]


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
    assert {tr(mode.title) for mode in MODES.values()} <= set(couch.ask(words))


def test_every_key_that_can_change_is_in_the_settings(tmp_path):
    couch = Couch(tmp_path)
    couch.click("settings")
    couch.click("tab:keys")
    offered = {spot.id for spot in couch.services.nav.page.spots}
    assert {f"key:{control.id}" for control in Control if control not in FIXED} <= offered


def test_the_pause_lists_as_many_keys_in_the_largest_text(tmp_path):
    couch = Couch(tmp_path)
    couch.click("duo")
    couch.click("pause")
    usual = " ".join(couch.ask(words))
    couch.services.remember(text_scale=LARGEST_TEXT)
    assert " ".join(couch.ask(words)) == usual
