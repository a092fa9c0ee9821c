"""Typing in any script."""

import pytest

from brickparty3d.play.forms.text_field import TextField
from brickparty3d.scene.items import Text
from brickparty3d.scene.rect import Rect
from brickparty3d.typeset.shaping import shaped
from brickparty3d.ui.events import Typed
from brickparty3d.ui.page import Attention, Page


class Focus:
    focused = "name"


def typed(text):
    field = TextField(Focus(), "name", "Name", "Type a name")
    for character in text:
        field.handle(Typed(character))
    return field


def caret(text):
    """Return how far the caret is right of the text's left and right ends."""

    def measure(line, size, bold):
        return shaped(line, bold).width * size

    page = Page(0, Rect(0, 0, 800, 600), measure, Attention(focus="name"))
    typed(text).draw(page, Rect(0, 0, 300, 74))
    words = [item for item in page.items if isinstance(item, Text)][-1]
    along = page.items[-1].rect.x - words.at[0]
    return along, along - measure(words.text, words.size, True)


@pytest.mark.parametrize("letter", ["q\u0323", "कि", "ผึ้", "👩\u200d👩\u200d👧", "🇧🇷", "👍🏽"])
def test_backspace_takes_one_whole_letter(letter):
    assert typed(f"A{letter}{letter}\b").text == f"A{letter}"


def test_a_name_that_is_too_long_ends_with_a_whole_letter():
    field = typed("a" * 19 + "कि")
    assert field.text == "a" * 19 + "क"
    field.put("a" * 19 + "कि")
    assert field.text == "a" * 19


def test_a_name_cannot_turn_other_text_round():
    assert typed("\u2069\u202eAda").text == "Ada"


@pytest.mark.parametrize("text", ["Ada", "W" * 20, "किरण", "Ada "])
def test_the_caret_follows_text_that_runs_to_the_right(text):
    assert 0 < caret(text)[1] < 4


@pytest.mark.parametrize("text", ["דנה", "דָּנָה ", "ليلى!"])
def test_the_caret_leads_text_that_runs_to_the_left(text):
    assert -6 < caret(text)[0] < 0
