"""`cards print`, with the PDF read back by another library."""

import json
import re

import pytest
from click.testing import CliRunner
from pypdf import PdfReader

from brickparty3d.cards.printed_numbers import numbered
from brickparty3d.cards.reader import read_deck
from brickparty3d.cli.cards import cards
from brickparty3d.errors import PlainError

MM = 72 / 25.4


@pytest.fixture
def printed(tmp_path):
    def run(deck, *options):
        if not isinstance(deck, str):
            names = (json.dumps(name, ensure_ascii=False) for name in deck)
            text = "".join(f'[[card]]\nname = {name}\nheights = "21\\n1"\n' for name in names)
            (deck := tmp_path / "ours.toml").write_text(text, encoding="utf-8")
        words = ["print", str(deck), "--out", str(tmp_path / "cards.pdf"), *options]
        run.result = CliRunner().invoke(cards, words, catch_exceptions=False)
        return PdfReader(tmp_path / "cards.pdf").pages

    return run


def frames(page):
    """The ends of all curves. The outermost belong to the rounded borders of the cards."""
    curves = page.get_contents().operations
    points = [(float(a[-2]), float(a[-1])) for a, op in curves if op == b"c"]
    return [x for x, _ in points], [y for _, y in points]


def test_every_card_has_its_name_value_and_number_and_nothing_is_a_bitmap(printed):
    pages = printed("figures")
    assert len(pages) == 20
    for place, (number, entry) in enumerate(numbered(read_deck("figures").entries).items()):
        if place % 9 == 0:
            text = " ".join(pages[place // 9 * 2].extract_text().split())
        assert re.search(rf"{entry.value} ?\D*{entry.name} ?Overhangs allowed ?No. {number}", text)
    assert not any(page.images for page in pages)


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("Letter", (612, 792))])
@pytest.mark.parametrize("count", [1, 2, 9])
def test_backs_lie_behind_their_faces_when_the_sheet_is_turned_over(printed, paper, size, count):
    front, back = printed(["A"] * count, "--paper", paper)
    wide, high = float(front.mediabox.width), float(front.mediabox.height)
    assert (round(wide), round(high)) == size
    (xs, ys), (back_xs, back_ys) = frames(front), frames(back)
    turned = wide - max(back_xs), wide - min(back_xs), min(back_ys), max(back_ys)
    assert (min(xs), max(xs), min(ys), max(ys)) == pytest.approx(turned, abs=0.05)
    assert min(*xs, *ys) > 15 * MM


def test_backs_can_be_left_out(printed):
    assert len(printed(["A"] * 10, "--no-backs")) == 2


@pytest.mark.parametrize("name", ["<b>", "../x", "CON", '"a" (b \\', "{nb}", "**a**", "Ёж Ώρα"])
def test_a_name_stays_text(printed, name):
    assert name in printed([name])[0].extract_text()


def test_the_longest_name_is_printed_whole(printed):
    assert printed(["W" * 80])[0].extract_text().count("W") == 80


def test_a_character_that_no_font_has_is_reported_and_can_still_be_searched_for(printed):
    page = printed(["a\U0010fffdb"])[0]
    assert "a?b" in page.extract_text()
    spans = [args[1] for args, operator in page.get_contents().operations if operator == b"BDC"]
    assert spans == [{"/ActualText": "a\U0010fffdb"}]
    assert "U+10FFFD" in printed.result.stderr


def test_a_file_of_that_name_is_kept(printed, tmp_path):
    (tmp_path / "cards.pdf").write_text("ours")
    printed(["A"])
    assert (tmp_path / "cards.pdf.1.bak").read_text() == "ours"


def test_a_deck_with_a_bad_card_is_not_printed(printed, tmp_path):
    (tmp_path / "bad.toml").write_text('[[card]]\nfront = "##\\n#."')
    with pytest.raises(PlainError, match="overhang"):
        printed(str(tmp_path / "bad.toml"))
    assert not (tmp_path / "cards.pdf").exists()
