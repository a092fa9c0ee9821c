"""Printing a deck, as a player does it."""

from collections import Counter

from pypdf import PdfReader

from brickparty3d.cards.printed_numbers import numbered
from brickparty3d.cards.reader import read_deck
from tests.support.couch import until
from tests.support.workbench import TYPED, click, in_workshop, settle


def test_a_starter_set_opens_with_a_hand_for_two_and_the_whole_decks_numbers(tmp_path):
    couch, opened = in_workshop(tmp_path), []
    couch.services.desktop.open_document = lambda path: not opened.append(path)
    click(couch, "print")
    assert couch.sees("Cards print in one colour")
    click(couch, "open-pdf")
    until(couch, lambda: couch.sees("The PDF is saved"))
    [pages] = (PdfReader(path).pages for path in opened)
    words = " ".join(page.extract_text() for page in pages).split()
    cards = [card for n, card in numbered(read_deck("walls").entries).items() if n in words]
    assert len(pages) == 4 and len(cards) == 18
    assert all(Counter(card.value for card in cards)[value] >= 4 for value in (5, 6, 7, 8))


def test_with_no_viewer_it_says_where_the_file_is_and_a_bad_card_is_named(tmp_path):
    (tmp_path / "decks").mkdir()
    deck = tmp_path / "decks" / "family.toml"
    deck.write_text(TYPED)
    couch = in_workshop(tmp_path)
    click(couch, "print", "backs:false", "open-pdf")
    until(couch, lambda: couch.sees("No program here opens a PDF"))
    [pdf] = (tmp_path / "printouts").iterdir()
    assert len(PdfReader(pdf).pages) == 1
    deck.write_text(TYPED.replace("value = 2", "value = 7"))
    settle(couch)
    click(couch, "open-pdf")
    until(couch, lambda: couch.sees("its value is given as 7"))
