import os
from functools import partial

import pytest
from fontTools.ttLib import TTCollection

from brickparty3d.typeset import faces, shaping
from brickparty3d.typeset.bitmaps import bitmap
from brickparty3d.typeset.shaping import STAND_IN, shaped
from tests.support.made_up_fonts import layered, pictured, plain, variable


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The only folder of fonts on the computer."""

    def forget():
        for cached in faces._installed, shaping._style_for, shaped:
            cached.cache_clear()

    fonts = tmp_path / "Zoë's fonts"
    fonts.mkdir()
    monkeypatch.setattr(faces, "FOLDERS", (str(fonts), str(tmp_path / "absent")))
    forget()
    yield fonts
    forget()


def drawn(letter, bold=False):
    (glyph,) = shaped(letter, bold).glyphs
    return bitmap(glyph.style, glyph.number, 40).pixels


def ink(letter, bold):
    return int(drawn(letter, bold).sum())


def test_no_folder_is_read_for_letters_that_the_game_has(folder, monkeypatch):
    monkeypatch.setattr(os, "walk", None)
    glyphs = shaped("Zoë, Αλέξης, Женя, Nguye\u0302\u0303n…", True).glyphs
    assert STAND_IN not in {glyph.number for glyph in glyphs}


@pytest.mark.parametrize("name", ["🦊", "👩\u200d👩\u200d👧", "א", "कि", "\ud800", "\0"])
def test_a_letter_that_no_font_has_is_one_stand_in(folder, name):
    (folder / "damaged.ttf").write_bytes(b"\0\1\0\0" + b"\xff" * 99)
    (folder / "empty.otf").touch()
    plain(name[0] if name == "🦊" else "?").save(folder / "LastResort.otf")
    assert [glyph.number for glyph in shaped(name, False).glyphs] == [STAND_IN]
    assert drawn(name).max() == 255


@pytest.mark.parametrize("make", [layered, partial(layered, version=1), pictured])
def test_an_emoji_is_drawn_upright_in_its_colours(folder, make):
    plain("🦊").save(folder / "a plain one.ttf")
    make("🦊").save(folder / "emoji.ttf")
    pixels = drawn("🦊", bold=True)
    assert 30 <= len(pixels) <= 42
    assert pixels[5, 15].tolist() == [255, 0, 0, 255]
    assert pixels[-5, 15].tolist() == [0, 0, 255, 255]


def test_an_emoji_is_an_outline_where_no_font_has_colours(folder):
    plain("🦊").save(folder / "symbols.ttf")
    assert shaped("🦊", False).glyphs[0].number != STAND_IN and drawn("🦊").ndim == 2


def test_the_games_own_bold_is_bold():
    assert ink("H", bold=True) > 1.2 * ink("H", bold=False)


@pytest.mark.parametrize("names", [("Bars-Regular", "Bars-Bold"), ("segoeui", "segoeuib")])
def test_bold_comes_from_the_familys_bold_file(folder, names):
    plain("א").save(folder / f"{names[0]}.ttf")
    plain("א", 300, 700).save(folder / f"{names[1]}.ttf")
    assert ink("א", True) / ink("א", False) == pytest.approx(3, abs=0.2)


def test_bold_comes_from_another_face_of_a_collection(folder):
    collection = TTCollection()
    collection.fonts = [plain("א"), plain("א", 50, 300), plain("א", 300, 700)]
    collection.save(folder / "Bars.ttc")
    assert ink("א", True) / ink("א", False) == pytest.approx(3, abs=0.2)


def test_a_variable_font_is_set_to_each_weight(folder):
    variable("א").save(folder / "Bars[wght].ttf")
    assert ink("א", True) / ink("א", False) == pytest.approx(1.9, abs=0.15)


def test_a_family_without_bold_is_made_thicker(folder):
    plain("א").save(folder / "Bars.ttf")
    assert ink("א", True) > 1.2 * ink("א", False)


def test_a_font_whose_outlines_cannot_be_drawn_is_passed_over(folder):
    hollow = plain("李")
    hollow.recalcBBoxes = False
    del hollow["glyf"], hollow["loca"]
    hollow.save(folder / "A.ttf")
    plain("李").save(folder / "B.ttf")
    assert shaped("李", False).glyphs[0].style.face.path.name == "B.ttf"
