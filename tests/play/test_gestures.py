"""Pointer gestures, and the words that the builder's widgets show in another language."""

from brickparty3d.play.art.rule_pictures import RULE_PICTURES
from brickparty3d.scene.items import Text
from brickparty3d.text.catalogue import language
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control, key_label
from brickparty3d.ui.events import Button
from brickparty3d.ui.gestures import Gestures
from brickparty3d.ui.widgets.sketch import sketched
from tests.support.pseudo_language import PseudoLanguage


def test_a_press_orbits_only_once_it_is_more_than_a_click():
    turns = []
    gestures = Gestures(lambda *turn: turns.append(turn), (1, 2))
    gestures.move((100, 100))
    gestures.press(Button.LEFT, orbits=True)
    gestures.move((104, 100))
    assert gestures.may_be_click and not turns
    gestures.move((114, 103))
    assert gestures.orbiting and turns == [(-10, 6, True)]
    assert gestures.release(Button.LEFT).dragged
    assert not gestures.orbiting and gestures.release(Button.LEFT) is None


def test_a_key_is_shown_translated_and_stored_as_it_is():
    assert Control.DONE.key == "Space"
    with language(PseudoLanguage()):
        assert Control.DONE.key != "Space" and Control.DONE.bound_key == "Space"
        assert [key_label(name) for name in ("A", "F11", "+")] == ["A", "F11", "+"]
        assert key_label("Shift+=") == f"{key_label('Shift')}+="


def test_every_control_has_a_title():
    assert all(control.title for control in Control)


def test_the_words_in_a_picture_follow_the_language():
    def words():
        items = sketched(RULE_PICTURES["yes-or-no"], (0, 0), 100, theme.INK)
        return {item.text for item in items if isinstance(item, Text)}

    assert words() == {"Yes", "No"}
    with language(PseudoLanguage()):
        assert words().isdisjoint({"Yes", "No"})
