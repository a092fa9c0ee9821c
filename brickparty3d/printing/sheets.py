"""Lays out nine cards to a sheet, with cut marks, and their backs on the next page."""

import logging
from collections.abc import Collection, Sequence
from typing import NamedTuple

from fpdf import ViewerPreferences
from fpdf.enums import Duplex

from brickparty3d.cards.deck import Deck, DeckEntry
from brickparty3d.cards.printed_numbers import numbered
from brickparty3d.cards.progress_bars import with_progress
from brickparty3d.printing import card
from brickparty3d.printing.lettering import CardPdf
from brickparty3d.printing.picture import Point
from brickparty3d.text.catalogue import tr_name, trc
from brickparty3d.text.formats import listed

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
_ACROSS = _DOWN = 3
_MARK_GAP, _MARK_LENGTH = 1.5, 5

# These libraries warn about the insides of fonts, which a player could not act on.
for _library in ("fpdf", "fontTools"):
    logging.getLogger(_library).setLevel(logging.ERROR)


class Printout(NamedTuple):
    pdf: bytes
    sheets: int
    lacking: frozenset[str]  # No font has these characters, so they print as question marks.


def printout(
    decks: Sequence[Deck], paper: str, backs: bool = True, only: Collection[DeckEntry] | None = None
) -> Printout:
    """Render decks, or `only` some of their cards, as a PDF.

    They must have been checked, so that every card has its value.
    """
    pdf = _document(listed([tr_name(deck.name) for deck in decks]), paper, backs)
    pdf.find_fonts("".join(map(card.words_on_cards, decks)))
    cards = [(deck, *each) for deck in decks for each in numbered(deck.entries).items()]
    cards = [each for each in cards if only is None or each[2] in only]
    a_sheet = _ACROSS * _DOWN
    starts = range(0, len(cards), a_sheet)
    for start in with_progress(
        starts, trc("progress bar", "Drawing"), trc("progress bar unit", "sheet")
    ):
        sheet = cards[start : start + a_sheet]
        pdf.add_page()
        _cut_marks(pdf)
        for place, (deck, number, entry) in enumerate(sheet):
            card.face(pdf, _corner(pdf, *divmod(place, _ACROSS)), entry, number, deck.support)
        if backs:
            pdf.add_page()
            for place, (deck, _, _) in enumerate(sheet):
                row, column = divmod(place, _ACROSS)
                # Turning the sheet over on its long edge swaps left and right.
                corner = _corner(pdf, row, _ACROSS - 1 - column)
                card.back(pdf, corner, deck.name)
    return Printout(bytes(pdf.output()), len(starts), pdf.lacking)


def _document(title: str, paper: str, two_sided: bool) -> CardPdf:
    pdf = CardPdf(unit="mm", format=PAPERS[paper])
    pdf.set_title(title)
    pdf.set_auto_page_break(False)
    pdf.alias_nb_pages("")  # Otherwise "{nb}" in a name would become the number of pages.
    pdf.c_margin = 0
    pdf.viewer_preferences = ViewerPreferences(
        duplex=Duplex.DUPLEX_FLIP_LONG_EDGE if two_sided else Duplex.SIMPLEX, print_scaling="None"
    )
    return pdf


def _corner(pdf: CardPdf, row: int, column: int) -> Point:
    """Return a card's top left corner. The grid is centred, so that the two sides line up."""
    return (
        pdf.w / 2 + (column - _ACROSS / 2) * card.WIDTH,
        pdf.h / 2 + (row - _DOWN / 2) * card.HEIGHT,
    )


def _cut_marks(pdf: CardPdf) -> None:
    pdf.set_draw_color(0)
    pdf.set_line_width(0.15)
    (left, top), (right, bottom) = _corner(pdf, 0, 0), _corner(pdf, _DOWN, _ACROSS)
    near, far = _MARK_GAP, _MARK_GAP + _MARK_LENGTH
    for column in range(_ACROSS + 1):
        x, _ = _corner(pdf, 0, column)
        pdf.line(x, top - far, x, top - near)
        pdf.line(x, bottom + near, x, bottom + far)
    for row in range(_DOWN + 1):
        _, y = _corner(pdf, row, 0)
        pdf.line(left - far, y, left - near, y)
        pdf.line(right + near, y, right + far, y)
    # The first cuts take the margins away, so every corner has a small cross as well.
    for row in range(_DOWN + 1):
        for column in range(_ACROSS + 1):
            x, y = _corner(pdf, row, column)
            pdf.line(x - 1, y, x + 1, y)
            pdf.line(x, y - 1, x, y + 1)
