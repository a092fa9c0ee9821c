"""The pause's choices and its sheet of controls."""

import pytest

from brickparty3d.play.stage.legend import architect_keys, builder_keys
from brickparty3d.play.stage.pause import Pause
from brickparty3d.ui import events
from brickparty3d.ui.widgets.buttons import Choice
from tests.support.couch import Couch, place_of, words


@pytest.fixture
def paused(tmp_path):
    couch = Couch(tmp_path)
    couch.done = []
    choices = [Choice("give-up", "Give up", lambda: couch.done.append("gave up"))]
    legend = [architect_keys(), *builder_keys()]

    def resume():
        couch.done.append("resumed")

    couch.nav.show(Pause(couch.services, "", resume, choices, legend, None, {"give-up"}))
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
