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


def test_a_cached_text_is_fitted_again_for_another_measure_or_text_scale():
    def sizes(measure, text_scale=1):
        page = Page(0, Rect(0, 0, 800, 600), measure, Attention(), text_scale=text_scale)
        page.text("Done", Rect(0, 0, 60, 30), 16)
        assert page.texts == ["Done"]
        return [item.size for item in page.items]

    def narrow(line, size, _):
        return len(line) * size / 2

    assert sizes(narrow) == sizes(narrow) == [16]
    assert sizes(narrow, 1.25) == [20]
    assert sizes(lambda line, size, _: len(line) * size) == [14]


@pytest.mark.parametrize("letter", ["कि", "q\u0323\u0307", "👩\u200d👩\u200d👧", "🇧🇷"])
@pytest.mark.parametrize("height", [16, 40])
def test_a_long_name_is_broken_and_cut_only_between_whole_letters(letter, height):
    for width in range(60, 100, 7):
        lines = lines_of(letter * 40, width, height)
        assert lines[-1].endswith("…")
        assert {line.replace(letter, "") for line in lines} <= {"", "…"}


def test_letters_that_are_wider_when_joined_are_wrapped_and_not_cut():
    def measure(line, size, _):
        return size * (len(line) - 0.5) / 2

    page = Page(0, Rect(0, 0, 800, 600), measure, Attention())
    page.text("م" * 40, Rect(0, 0, 100, 60), 14)
    assert "".join(item.text for item in page.items) == "م" * 40
