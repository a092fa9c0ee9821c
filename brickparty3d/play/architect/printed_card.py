"""Lets an architect play with cards on paper."""

from functools import partial

from brickparty3d.cards.printed_numbers import MOST_DIGITS, printed_card
from brickparty3d.errors import PlainError
from brickparty3d.play.architect.card_choice import choosing_layout
from brickparty3d.play.architect.person import PersonArchitect
from brickparty3d.play.widgets.shape_card import blank_card, card_back
from brickparty3d.protocol.actions import PlayPrinted, Ready
from brickparty3d.protocol.seat import SeatHandle
from brickparty3d.protocol.views import PartyView, Phase
from brickparty3d.scene.items import Box
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control, control_of
from brickparty3d.ui.events import Event, Typed
from brickparty3d.ui.layout import FILL, grid, hbox, vbox
from brickparty3d.ui.navigator import Navigator
from brickparty3d.ui.page import Page
from brickparty3d.ui.sounds import Sound, SoundPlayer
from brickparty3d.ui.widgets.buttons import button, choice_button, hints, main_button
from brickparty3d.ui.widgets.surfaces import disc

_RUB_OUT = "\b"
_KEYPAD = f"123456789 0{_RUB_OUT}"
_DOT, _ADVICE_HEIGHT = 14, 70


class PrintedArchitect(PersonArchitect):
    """Asks for a printed card's number, and shows neither that number nor the card."""

    def __init__(
        self, handle: SeatHandle[PartyView], nav: Navigator, speaker: SoundPlayer, deck: str
    ) -> None:
        super().__init__(handle, nav, speaker)
        self._deck = deck
        self._digits = self._complaint = ""

    def handle(self, event: Event) -> bool:
        if self.view.phase is not Phase.ROLES:
            return control_of(event) is not Control.PEEK and super().handle(event)
        if isinstance(event, Typed):
            self._type(event.text)
        elif control_of(event) is Control.GRAB:
            self.play()
        else:
            return False
        return True

    def draw_choice(self, page: Page, room: Rect) -> None:
        above, main, foot = choosing_layout(room)
        face = blank_card(page, above.inset(theme.GAP, 0)).inset(theme.MARGIN)
        window = theme.CONTROL + theme.GAP
        title, typed, advice, keypad = vbox(face, theme.SMALL_CONTROL, window, _ADVICE_HEIGHT, FILL)
        page.text(tr("Type your card's number"), title, theme.BODY, bold=True)
        page.add(Box(typed, theme.WHITE, 12), Box(typed, theme.RULED, 12, outline=2))
        for cell in hbox(typed, *[_DOT] * len(self._digits), gap=theme.SPACE):
            disc(page, cell.centre, _DOT, theme.INK)
        if self._complaint:
            page.text(self._complaint, advice, theme.SMALL, theme.BAD, bold=True)
        else:
            words = tr("Choose from your printed cards, two of each value from 5 to 8.")
            page.text(words, advice, theme.SMALL, theme.SOFT_INK)
        for key, cell in zip(_KEYPAD, grid(keypad, 3, 4), strict=True):
            id, label = ("rub-out", tr("Del")) if key == _RUB_OUT else (key, key)
            if key != " ":
                button(page, id, label, cell, partial(self._type, key))
        choice_button(page, main_button("play-card", tr("Play this card"), self.play), main)
        # A text field rubs out with Backspace, whichever key undoes.
        hints(page, foot, [("0-9", tr("The number")), (tr("Backspace"), tr("Rub out"))], theme.MIST)

    def draw_card(self, page: Page, rect: Rect) -> None:
        if self.view.effects.card_upside_down:
            words = tr("Hold your card upside down.")
        else:
            words = tr("Describe the card in your hand.")
        page.text(words, card_back(page, rect), theme.BODY, theme.CREAM, bold=True)

    def play(self) -> None:
        digits, self._digits = self._digits, ""
        try:
            card = printed_card(self._deck, digits)
        except PlainError as error:
            words = tr("{cause} To go on without it, pause and change the secret.", cause=error)
            self._nav.warn(words)
            return
        if card is None:
            self._complaint = tr("No card of this deck has that number. Type all of its digits.")
            self._speaker.play(Sound.REFUSE)
        elif refusal := self.act(PlayPrinted(card), Sound.DEAL):
            self._complaint, self._refusal = refusal.reason, None
        else:
            self._handle.act(Ready())

    def _type(self, text: str) -> None:
        if text == _RUB_OUT:
            self._digits, self._complaint = self._digits[:-1], ""
        elif text.isdecimal():
            digits = self._digits + "".join(str(int(digit)) for digit in text)
            self._digits, self._complaint = digits[:MOST_DIGITS], ""
