"""How text is fitted into its box."""

import pytest

from brickparty3d.scene.rect import Rect
from brickparty3d.ui.page import Attention, Page


def lines_of(text, width, height):
    page = Page(0, Rect(0, 0, 800, 600), lambda line, size, _: len(line) * size / 2, Attention())
    page.text(text, Rect(0, 0, width, height), 14)
    return [item.text for item in page.items]


@pytest.mark.parametrize("width", range(96, 200, 8))
def test_a_text_is_made_smaller_before_any_word_is_broken(width):
    name = "A very long name for a little card"
    assert " ".join(lines_of(name, width, 30)) == name


def test_a_word_that_fits_no_line_is_broken_and_kept_whole():
    lines = lines_of("W" * 30, 100, 40)
    assert len(lines) == 2 and "".join(lines) == "W" * 30
