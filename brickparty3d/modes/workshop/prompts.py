"""Asks the workshop's two small questions, for a deck's name and for a card's code."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from brickparty3d.cards.codes import LONGEST_TEXT, CardCode
from brickparty3d.cards.deck import LONGEST_NAME
from brickparty3d.desktop.facilities import pasted
from brickparty3d.errors import PlainError
from brickparty3d.play.forms.cells import Cell, Column, Note, Row, Sheet
from brickparty3d.play.forms.screen import FormScreen, submit_button
from brickparty3d.play.forms.text_field import TextField
from brickparty3d.play.services import Services
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.layout import FILL
from brickparty3d.ui.widgets.buttons import Choice
from brickparty3d.ui.widgets.playroom import CLAY

_BUTTON_WIDTH = 240


class Prompt(FormScreen):
    """Asks for one text. If `answer` raises PlainError, the message is shown under the field."""

    wall = CLAY
    width = 820

    def __init__(
        self,
        services: Services,
        title: Phrase,
        field: TextField,
        verb: str,
        answer: Callable[[str], object],
    ) -> None:
        super().__init__(services, partial(services.nav.show, services.nav.screen))
        self.title, self._field, self._verb, self._answer = title, field, verb, answer
        self._fault = ""
        field.on_typing = self._edit

    def open(self) -> None:
        self.nav.show(self)
        self._field.focus()

    def form(self) -> Cell:
        paste = Choice("paste", tr("Paste"), self._paste, Control.PASTE)
        act = self._submit if self._field.text else None
        submit = submit_button("submit", self._verb, act, self._field)
        return Sheet(
            self._field,
            Note(self._fault, theme.BODY, theme.BAD, align=0, lines=2),
            Row(paste, Column(), submit, widths=(_BUTTON_WIDTH, FILL, _BUTTON_WIDTH)),
            gap=theme.GAP,
            padding=theme.WIDE + theme.GAP,
        )

    def _edit(self) -> None:
        self._fault = ""
        self._field.focus()

    def _paste(self) -> None:
        self._field.put(" ".join(pasted(self.services.desktop.clipboard)[:LONGEST_TEXT].split()))
        self._edit()

    def _submit(self) -> None:
        self.back()
        try:
            self._answer(self._field.text)
        except PlainError as error:
            self._fault = str(error)
            self.open()


def ask_deck_name(services: Services, name: str, answer: Callable[[str], object]) -> None:
    """Ask for a deck's new name, or for the name of a new deck if `name` is empty."""
    field = TextField(services.nav, "name", tr("Name"), tr("Type a name"), name, LONGEST_NAME)
    title = Phrase("Rename the deck") if name else Phrase("A new deck")
    Prompt(services, title, field, tr("Rename") if name else tr("Make it"), answer).open()


def ask_code(services: Services, answer: Callable[[CardCode], object]) -> None:
    """Ask for a card's code. One that is on the clipboard is filled in."""
    field = TextField(services.nav, "code", tr("Code"), tr("It starts with BP1"), "", LONGEST_TEXT)
    with suppress(PlainError):
        field.put(str(CardCode.read(pasted(services.desktop.clipboard))))
    title = Phrase("A friend's card")
    Prompt(services, title, field, tr("Open"), lambda text: answer(CardCode.read(text))).open()
