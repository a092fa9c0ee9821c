"""No press acts on a screen or a button that was not there to be seen."""

import pytest

from brickparty3d.protocol.views import Phase
from brickparty3d.ui.devices import Device
from brickparty3d.ui.events import Key, PadPress, Press, Release
from brickparty3d.ui.press_guard import REACTION_SECONDS
from tests.support.couch import LEFT, Couch, duo, ids, place_of, view_of
from tests.support.pads import plug_in

SPACE = Key("Space")


@pytest.mark.parametrize("secret", ["peek", "divider"])
def test_a_double_tap_on_ready_only_starts_the_round(tmp_path, secret):
    couch = duo(tmp_path, secret=secret)
    couch.hurriedly(SPACE, SPACE)
    view = couch.nav.screen.view
    assert view.phase is Phase.ROLES and not view.looking and not view.teams[0].ready
    couch.wait(REACTION_SECONDS)
    couch.nav.handle(SPACE)
    view = couch.nav.screen.view
    assert view.looking if secret == "peek" else view.teams[0].ready


def test_a_double_tap_on_uncover_does_not_play_a_card(tmp_path):
    couch = duo(tmp_path, secret="peek")
    couch.key("Space")
    couch.hurriedly(SPACE, SPACE)
    couch.wait(2)
    assert couch.nav.screen.view.peeking and couch.ask(view_of, 0).card is None


def test_a_double_press_on_a_gamepad_only_starts_the_round(tmp_path):
    couch = duo(tmp_path)
    plug_in(couch)
    press = PadPress("Y", Device("gamepad", 1))
    couch.hurriedly(press, press)
    assert couch.nav.screen.view.phase is Phase.ROLES and not couch.nav.screen.view.teams[0].ready


def test_a_double_click_on_any_button_of_the_title_opens_one_screen_and_does_no_more(tmp_path):
    couch = Couch(tmp_path, warmed_up=True, secret="divider")
    before = couch.services.settings
    for id in couch.ask(ids):
        pages = []
        for clicks in (1, 2):
            couch.services.title_submenu = None
            couch.nav.go_home()
            at = couch.ask(place_of, id)
            couch.hurriedly(*(Press(at), Release(at)) * clicks, apart=0.05)
            pages.append((type(couch.nav.screen), couch.nav.focused))
        assert pages[0] == pages[1] and couch.services.settings == before, id


def test_a_button_that_stays_in_place_takes_quick_presses(tmp_path):
    couch = Couch(tmp_path)
    couch.click("settings")
    couch.click("tab:rules")
    at = couch.ask(place_of, next(id for id in couch.ask(ids) if id.startswith("rule:")))
    couch.hurriedly(*(Press(at), Release(at)) * 3, apart=0.05)
    assert len(couch.services.settings.left_out) == 1


@pytest.mark.parametrize("apart", [0.05, 0.22])
def test_a_double_click_cannot_confirm_giving_up(tmp_path, apart):
    couch = duo(tmp_path)
    couch.key("Space", "Space", "Esc")
    at = couch.ask(place_of, "give-up")
    couch.hurriedly(*(Press(at), Release(at)) * 2, apart=apart)
    assert couch.offers("go-on")
    couch.click_at(at)
    assert couch.nav.screen.view.teams[0].gave_up


@pytest.mark.parametrize(("after", "taken"), [(0.05, False), (0.15, True)])
def test_a_click_elsewhere_on_a_screen_that_a_click_opened_needs_only_a_glance(
    tmp_path, after, taken
):
    couch = Couch(tmp_path)
    couch.click("settings")
    at = couch.ask(place_of, "tab:keys")
    couch.wait(after)
    for event in (Press(at, LEFT), Release(at, LEFT)):
        couch.nav.handle(event)
    assert couch.offers("key:undo") == taken


def test_a_click_just_after_going_back_is_taken(tmp_path):
    couch = Couch(tmp_path)
    at = couch.ask(place_of, "settings")
    couch.click("sprint")
    couch.key("Esc")
    couch.wait(0.15)
    for event in (Press(at, LEFT), Release(at, LEFT)):
        couch.nav.handle(event)
    assert couch.offers("tab:keys")
