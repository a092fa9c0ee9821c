import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from brickparty3d.text.catalogue import tr
from brickparty3d.text.direction import CONTROLS
from brickparty3d.text.formats import listed
from brickparty3d.text.graphemes import cut_to, graphemes
from brickparty3d.text.scores import winners_line
from brickparty3d.typeset.bitmaps import bitmap
from brickparty3d.typeset.shaping import STAND_IN, shaped

# In these tests a capital stands for a Hebrew letter, so that editors leave the order alone.
HEBREW = str.maketrans("ABCD", "אבגד")
LATIN = {letter: capital for capital, letter in HEBREW.items()}


def hebrew(text):
    return text.translate(HEBREW)


def seen(text):
    """Return the characters from left to right."""
    sources = (text[glyph.source :].lstrip(CONTROLS) for glyph in shaped(text, False).glyphs)
    return "".join(source[0] for source in sources).translate(LATIN)


def numbers(text):
    return [glyph.number for glyph in shaped(text, False).glyphs]


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("AB CD", "DC BA"),
        ("AB 12!", "!12 BA"),
        ("x AB CD y", "x DC BA y"),
        ("AB xy CD", "DC xy BA"),
        ("x AB(CD) y", "x )DC(BA y"),
    ],
)
def test_mixed_directions_are_put_in_order(typed, shown):
    assert seen(hebrew(typed)) == shown


def test_brackets_face_what_they_hold():
    line = numbers(hebrew("A (B)"))
    assert (line[0], line[2]) == (*numbers("("), *numbers(")"))


def test_a_name_leaves_its_sentence_in_order():
    one, other = hebrew("AB 2!"), hebrew("CD")
    assert seen(tr("{name} builds", name=one)) == "!2 BA builds"
    assert seen(tr("{name}: 3", name=other)) == "DC: 3"
    assert seen(winners_line([one, other])) == "!2 BA & DC win!"
    assert seen(listed([one, other, "x"])) == "!2 BA, DC and x"
    assert seen(tr("{name} builds", name="\u202exy")) == "yx builds"
    assert tr("{name} builds", name="Zoë 李") == "Zoë 李 builds"


def test_a_line_that_starts_in_the_middle_of_a_name_stays_in_order():
    _, rest = tr("{name} builds", name=hebrew("AB CD")).split(" ", 1)
    assert seen(rest) == "DC builds"


def test_arabic_letters_join():
    assert len({*numbers("ببب"), *numbers("ب")} - {STAND_IN}) == 4


def test_indic_and_thai_marks_take_their_places():
    assert numbers("कि")[1:] == numbers("क")  # The vowel is typed after, and stands before.
    assert len(numbers("क्ष")) == 1
    assert shaped("ผึ้", False).width == shaped("ผ", False).width
    assert shaped("q\u0323\u0307", False).width == shaped("q", False).width


@pytest.mark.parametrize("name", ["\u200b", "\u3164\u3164", "\u2800", "\xad", "\u200f", "\ufe0f"])
def test_a_name_with_nothing_to_see_is_a_stand_in(name):
    assert numbers(name) == [STAND_IN]
    for sentence in "{name} builds", "Over to {name}!", "{name}'s turn", "“{name}”":
        assert numbers(tr(sentence, name=name)).count(STAND_IN) == 1


def test_joiners_inside_a_name_are_not_shown():
    assert STAND_IN not in numbers("می\u200cخواهم a\u200bb")


TRICKY = st.sampled_from([*"aא1ب( \n\u200d\u0301\u202e\u2067\u2068\u2069\ufe0f\ud800क्🦊"])
TEXTS = st.lists(TRICKY | st.characters(), min_size=1, max_size=8).map("".join)


@settings(max_examples=100)
@given(TEXTS)
def test_no_text_is_blank(text):
    glyphs = shaped(text, True).glyphs
    assert text.isspace() or any(bitmap(g.style, g.number, 24).pixels.any() for g in glyphs)


@given(TEXTS, st.integers(0, 8))
def test_cutting_keeps_graphemes_whole(text, longest):
    whole, cut = graphemes(text), cut_to(text, longest)
    assert "".join(whole) == text and len(cut) <= longest
    assert cut in ["".join(whole[:n]) for n in range(len(whole) + 1)]
