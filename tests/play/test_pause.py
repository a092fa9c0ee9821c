"""The pause's choices and its sheet of controls."""

import pytest

from brickparty3d.play.stage.legend import KeyGroup, architect_keys, builder_keys
from brickparty3d.play.stage.pause import Pause
from brickparty3d.ui import events
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.widgets.buttons import Choice
from tests.support.couch import Couch, place_of, words


@pytest.fixture
def paused(tmp_path):
    couch = Couch(tmp_path)
    couch.done = []
    choices = [Choice("give-up", "Give up", lambda: couch.done.append("gave up"))]

    def legend():
        return [architect_keys(), *builder_keys()]

    def resume():
        couch.done.append("resumed")

    couch.nav.show(Pause(couch.services, "", resume, resume, choices, legend, None, {"give-up"}))
    return couch


def test_a_double_click_does_not_confirm(paused):
    at = paused.ask(place_of, "give-up")
    paused.hurriedly(*[events.Press(at), events.Release(at)] * 2, apart=0.05)
    assert paused.sees("Sure?") and not paused.done
    paused.click("confirm")
    assert paused.done == ["resumed", "gave up"]


def test_the_focus_stays_on_the_choice_that_asks_again(paused):
    paused.key("Down", "Enter", "Enter")
    assert paused.done == ["resumed", "gave up"]


def test_the_legend_follows_a_key_that_is_changed_during_the_pause(paused):
    assert "F5" not in paused.ask(words)
    paused.services.remember(keys={"fit": "F5"})
    assert "F5" in paused.ask(words)
    paused.services.remember(keys={})


@pytest.mark.parametrize(("control", "usual"), [("left", "Arrows"), ("slide_near", "Shift+Arrows")])
def test_the_legend_lists_four_keys_once_they_are_not_the_arrows(paused, control, usual):
    assert usual in paused.ask(words)
    paused.services.remember(keys={control: "F5"})
    assert "F5" in paused.ask(words) and usual not in paused.ask(words)
    assert not paused.nav.page.cut
    paused.services.remember(keys={})


def test_a_legend_of_finished_words_follows_a_change_of_keys_too(tmp_path):
    couch = Couch(tmp_path)
    couch.click("practice")
    couch.click("next-card")
    couch.nav.screen.legend = lambda: [KeyGroup("Ours", [(Control.HINT.key, "Hint")])]
    couch.click("pause")
    couch.services.remember(keys={"hint": "F5"})
    assert "F5" in couch.ask(words)
    couch.services.remember(keys={})
    couch.services.library.close()
