"""Opens a printed card in Practice by its number."""

from collections.abc import Callable, Sequence
from functools import partial

from brickparty3d.cards.deck import Deck
from brickparty3d.cards.printed_numbers import entry_numbered
from brickparty3d.play.decks.deck_card import DeckCard
from brickparty3d.play.forms.number_pad import NumberPad
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.play.widgets.shape_card import card_back, shape_card
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control, control_of
from brickparty3d.ui.events import Event
from brickparty3d.ui.layout import FILL, Fill, aligned, hbox, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.screen import Screen
from brickparty3d.ui.widgets.buttons import back_button, choice_button, hints, main_button, spot
from brickparty3d.ui.widgets.frame import frame
from brickparty3d.ui.widgets.surfaces import bare_table, heading, panel

_SIZE, _PAD_WIDTH, _CARD_WIDTH, _CARD_SHAPE = (1000, 540), 340, 330, 1.33


class ByNumber(AppScreen):
    """Turns a card up as soon as its number is whole. Two decks may each have one of a number."""

    def __init__(
        self,
        services: Services,
        decks: Sequence[Deck],
        open: Callable[[DeckCard], None],
        back: Screen,
    ) -> None:
        super().__init__(services)
        self._decks, self._open, self._back = decks, open, partial(self.nav.show, back)
        self._pad = NumberPad()
        self._looked_up = ""
        self._found: list[DeckCard] = []

    @property
    def is_menu(self) -> bool:
        return False

    def update(self, moment: Moment) -> None:
        if (digits := self._pad.digits) != self._looked_up:
            entries = ((entry_numbered(deck.entries, digits), deck) for deck in self._decks)
            self._found = [DeckCard(entry, deck.support) for entry, deck in entries if entry]
            self._looked_up = digits
            for card in self._found:
                card.solve()

    def handle(self, event: Event) -> bool:
        control = control_of(event)
        if self._pad.handle(event):
            return True
        if self._found and control is Control.GRAB:
            self._open(self._found[0])
        elif self._found and control in (Control.LEFT, Control.RIGHT, Control.CARD_RIGHT):
            self._found.append(self._found.pop(0))
        else:
            return False
        return True

    def draw(self, page: Page) -> None:
        bare_table(page)
        heading(page, tr("Printed card"), tr("Type your card's number"), theme.INK)
        body = frame(page, *_SIZE, foot=False).body
        pad, table = hbox(body, _PAD_WIDTH, FILL, gap=theme.AIRY)
        panel(page, pad)
        inner = pad.inset(theme.EDGE)
        window, keys, foot = vbox(inner, theme.LARGE_CONTROL, FILL, theme.WIDE, gap=theme.MARGIN)
        self._pad.draw_window(page, window)
        self._pad.draw_keys(page, keys)
        hints(page, foot, self._pad.hints(page), theme.INK)
        cards, main = vbox(table, FILL, theme.LARGE_CONTROL, gap=theme.EDGE)
        self._draw_cards(page, cards)
        act = partial(self._open, self._found[0]) if self._found else None
        choice_button(page, main_button("open", tr("Open"), act), aligned(main, _CARD_WIDTH))
        back_button(page, self._back)

    def _draw_cards(self, page: Page, room: Rect) -> None:
        widths = [Fill(most=_CARD_WIDTH)] * max(1, len(self._found))
        cells = [aligned(c, height=c.w * _CARD_SHAPE) for c in hbox(room, *widths, gap=theme.EDGE)]
        for number, (found, cell) in enumerate(zip(self._found, cells, strict=False), 1):
            spot(page, f"card-{number}", cell, partial(self._open, found))
            if found.card:
                shape_card(page, found.card, cell)
            else:
                card_back(page, cell)
        if not self._found:
            place = card_back(page, cells[0])
            if self._pad.digits[2:]:
                words = tr("No card has that number yet.")
                page.text(words, place, theme.BODY, theme.CREAM, bold=True)
