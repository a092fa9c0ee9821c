"""Two small questions: a deck's name, and a card's code."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from brickparty3d.cards.codes import LONGEST_TEXT, CardCode
from brickparty3d.cards.deck import LONGEST_NAME
from brickparty3d.desktop.clipboard import pasted
from brickparty3d.errors import PlainError
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.events import Event
from brickparty3d.ui.page import Page, slug
from brickparty3d.ui.widgets.buttons import back_button, button
from brickparty3d.ui.widgets.surfaces import dusk, heading, panel
from brickparty3d.ui.widgets.text_field import NameField


class Prompt(AppScreen):
    """`answer` may raise PlainError, which is shown under the field."""

    def __init__(
        self,
        services: Services,
        title: str,
        field: NameField,
        verb: str,
        answer: Callable[[str], object],
    ) -> None:
        super().__init__(services)
        self._title, self._field, self._verb, self._answer = title, field, verb, answer
        self._back = partial(services.nav.show, services.nav.screen)
        self._fault = ""

    def open(self) -> None:
        self.nav.show(self)
        self._field.focus()

    def draw(self, page: Page) -> None:
        dusk(page, page.rect)
        heading(page, self._title)
        sheet = Rect.around(page.rect.at(0.5, 0.45), 820, 260)
        panel(page, sheet)
        room = sheet.inset(36, 28)
        self._field.draw(page, room.band(0, 80))
        page.text(self._fault, room.band(88, 52), theme.BODY, theme.BAD, True, 0)
        paste, _, done = room.band(room.h - 56, 56).columns(3, 16)
        button(page, "paste", "Paste", paste, self._paste, Control.PASTE)
        enter = Control.GRAB if self._field.focused else None
        button(
            page,
            slug(self._verb),
            self._verb,
            done,
            self._done if self._field.name else None,
            enter,
            True,
        )
        back_button(page, self._back)

    def handle(self, event: Event) -> bool:
        if used := self._field.handle(event):
            self._fault = ""
        return used

    def _paste(self) -> None:
        self._field.put(" ".join(pasted(self.services.desktop.clipboard)[:LONGEST_TEXT].split()))
        self._fault = ""
        self._field.focus()

    def _done(self) -> None:
        self._back()
        try:
            self._answer(self._field.name)
        except PlainError as error:
            self._fault = str(error)
            self.open()


def ask_deck_name(services: Services, name: str, answer: Callable[[str], object]) -> None:
    field = NameField(services.nav, "name", "Name", "Type a name", name, LONGEST_NAME)
    title, verb = ("Rename the deck", "Rename") if name else ("A new deck", "Make it")
    Prompt(services, title, field, verb, answer).open()


def ask_code(services: Services, answer: Callable[[CardCode], object]) -> None:
    """A code that is on the clipboard is filled in."""
    field = NameField(services.nav, "code", "Code", "It starts with BP1", "", LONGEST_TEXT)
    with suppress(PlainError):
        field.put(str(CardCode.read(pasted(services.desktop.clipboard))))
    Prompt(
        services, "A friend's card", field, "Open", lambda text: answer(CardCode.read(text))
    ).open()
