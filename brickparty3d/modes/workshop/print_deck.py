"""The screen behind Print writes a deck as a PDF, and opens it."""

from functools import partial
from typing import NamedTuple

from brickparty3d.cards.check import checked, first_fault
from brickparty3d.cards.reader import read_deck
from brickparty3d.errors import PlainError
from brickparty3d.jobs.job import Job, Stop, ThreadWorker
from brickparty3d.play.decks.deck_list import DeckFile
from brickparty3d.play.decks.deck_picture import deck_fan
from brickparty3d.play.forms.cells import Cell, Column, Custom, Note, Options, Row, Sheet
from brickparty3d.play.forms.screen import FormScreen
from brickparty3d.play.services import Services
from brickparty3d.printing import starter_set
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.rect import Rect
from brickparty3d.storage.export_paths import new_printout_file
from brickparty3d.text.catalogue import tr, trn
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui import theme
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.buttons import Choice, main_button
from brickparty3d.ui.widgets.playroom import CLAY

_PICTURES, _PICTURE_HEIGHT = 7, 190
_printer = ThreadWorker("print")


class _Order(NamedTuple):
    """Says what is to be printed, and on which paper."""

    starter: bool = True
    backs: bool = True
    paper: str = "a4"


class PrintDeck(FormScreen):
    wall = CLAY
    title = Phrase("Print cards")
    line = Phrase("Choose Printed as the secret of a team game, or open them by number in Practice")

    def __init__(self, services: Services, deck: DeckFile) -> None:
        super().__init__(services, partial(services.nav.show, services.nav.screen))
        self._deck = deck
        self._order = _Order()
        self._job: Job[str] | None = None
        self._outcome = ""

    def update(self, moment: Moment) -> None:
        if self._job and self._job.poll(moment):
            self._outcome, self._job = self._job.result(), None

    def form(self) -> Cell:
        count, order = len(self._deck.cards), self._order
        amounts = {
            True: tr("A starter set of {n}", n=starter_set.CARDS),
            False: trn("All {n:,} card", "All {n:,} cards", count),
        }
        name = self._deck.name
        amount = Options("starter", name, amounts, order.starter, self._choose_starter)
        sides = {True: tr("With backs"), False: tr("Faces only")}
        papers = {"a4": tr("A4"), "letter": tr("US Letter")}
        advice = (
            tr("Print at actual size, on both sides, flipping on the long edge.")
            if order.backs
            else tr("Print at actual size.")
        )
        sheet = Sheet(
            amount if count > starter_set.CARDS else Note(name, theme.LEAD, theme.INK),
            Row(
                Options("backs", tr("Sides"), sides, order.backs, self._choose_backs),
                Options("paper", tr("Paper"), papers, order.paper, self._choose_paper),
            ),
            Note(tr("Cards print in one colour, as they show in a game.")),
            Note(advice),
            Note(self._outcome, ink=theme.INK, lines=2),
            gap=theme.GAP,
        )
        return Column(Custom(self._draw_cards, _PICTURE_HEIGHT), sheet, gap=theme.GAP)

    def buttons(self) -> list[Choice]:
        if self._job:
            return [Choice("drawing", tr("Drawing the cards…"), None)]
        return [main_button("open-pdf", tr("Open the PDF"), self._print)]

    def _draw_cards(self, page: Page, rect: Rect) -> None:
        deck_fan(page, rect, self._deck.samples(_PICTURES))

    def _choose_starter(self, starter: bool) -> None:
        self._change(self._order._replace(starter=starter))

    def _choose_backs(self, backs: bool) -> None:
        self._change(self._order._replace(backs=backs))

    def _choose_paper(self, paper: str) -> None:
        self._change(self._order._replace(paper=paper))

    def _change(self, order: _Order) -> None:
        self._order, self._outcome = order, ""

    def _print(self) -> None:
        self._job = _printer.start(partial(self._write, self._order))

    def _write(self, order: _Order, stop: Stop) -> str:
        """Write and open the PDF, on the printer's thread, and say what came of it."""
        from brickparty3d.printing.sheets import printout  # fpdf2 is slow to import.

        try:
            deck = checked(read_deck(str(self._deck.path)), self._deck.name)
            only = starter_set.starter_set(deck.entries) if order.starter else None
            printed = printout([deck], order.paper, order.backs, only)
            path = new_printout_file(self.services.folder)
            path.write_bytes(printed.pdf)
        except PlainError as error:
            return first_fault(error)
        except OSError as error:
            return tr("The PDF could not be saved ({cause}).", cause=error.strerror or error)
        if self.services.desktop.open_document(path):
            return tr("The PDF is saved as {path}", path=path)
        return tr("No program here opens a PDF. It is saved as {path}", path=path)
