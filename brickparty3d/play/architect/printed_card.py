"""Lets an architect play with cards on paper."""

from collections.abc import Callable

from brickparty3d.cards.printed_numbers import printed_card
from brickparty3d.errors import PlainError
from brickparty3d.play.architect.card_choice import choosing_layout
from brickparty3d.play.architect.person import PersonArchitect
from brickparty3d.play.forms.number_pad import NumberPad
from brickparty3d.play.widgets.shape_card import blank_card, card_back
from brickparty3d.protocol.actions import Action, PlayPrinted, Ready
from brickparty3d.protocol.refusal import Reason, Refusal
from brickparty3d.protocol.seat import SeatHandle
from brickparty3d.protocol.views import PartyView, Phase
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control, control_of
from brickparty3d.ui.devices import KEYBOARD
from brickparty3d.ui.events import Event, device_of
from brickparty3d.ui.layout import FILL, Fill, hbox, vbox
from brickparty3d.ui.navigator import Navigator
from brickparty3d.ui.page import Page
from brickparty3d.ui.sounds import Sound, SoundPlayer
from brickparty3d.ui.widgets.buttons import choice_button, hints, main_button
from brickparty3d.ui.widgets.surfaces import panel

_ADVICE_HEIGHT, _TALLEST_KEYS = 70, 240


def play_number(act: Callable[[Action], Refusal | None], deck: str, digits: str) -> Refusal | None:
    """Play a printed card by its number. Raise `PlainError` if the deck cannot be read."""
    card = printed_card(deck, digits)
    if card is None:
        return Refusal(Reason.NO_SUCH_NUMBER)
    return act(PlayPrinted(card)) or act(Ready())


class PrintedArchitect(PersonArchitect):
    """Asks for a printed card's number, and shows neither that number nor the card."""

    def __init__(
        self, handle: SeatHandle[PartyView], nav: Navigator, speaker: SoundPlayer, deck: str
    ) -> None:
        super().__init__(handle, nav, speaker)
        self._deck = deck
        self._pad = NumberPad(secret=True)
        self._complaint = ""

    def handle(self, event: Event) -> bool:
        if self.view.phase is not Phase.ROLES:
            return control_of(event) is not Control.PEEK and super().handle(event)
        if self.view.own_team.ready:
            return False
        if control_of(event) is Control.GRAB and device_of(event) == KEYBOARD:
            self.play()
            return True
        return self._pad.handle(event)

    def draw_choice(self, page: Page, room: Rect) -> None:
        above, main, foot = choosing_layout(room)
        face = blank_card(page, above.inset(theme.GAP, 0)).inset(theme.MARGIN)
        window = theme.CONTROL + theme.GAP
        title, typed, advice, keypad = vbox(face, theme.SMALL_CONTROL, window, _ADVICE_HEIGHT, FILL)
        page.text(tr("Type your card's number"), title, theme.BODY, bold=True)
        self._pad.draw_window(page, typed)
        words = tr("Choose from your printed cards, two of each value from 5 to 8.")
        self._draw_advice(page, advice, words)
        self._pad.draw_keys(page, keypad)
        choice_button(page, main_button("play-card", tr("Play this card"), self.play), main)
        hints(page, foot, self._pad.hints(page), theme.MIST)

    def draw_small_choice(self, page: Page, room: Rect) -> None:
        """Draw the keypad in one of several architects' panes."""
        row, gap = theme.SMALL_CONTROL, theme.TIGHT
        face, foot, main = vbox(room, FILL, theme.WIDE, row, gap=gap)
        panel(page, face, radius=12, lift=2)
        face = face.inset(theme.GAP)
        if face.w > 1.3 * face.h:
            words, keypad = hbox(face, FILL, FILL)
        else:
            words, keypad = vbox(face, Fill(2), Fill(3, most=_TALLEST_KEYS), gap=gap)
        advice, typed = vbox(words, FILL, row, gap=gap)
        self._draw_advice(page, advice, tr("Type your card's number"))
        self._pad.draw_window(page, typed)
        self._pad.draw_keys(page, keypad)
        hints(page, foot, self._pad.hints(page), theme.MIST)
        choice_button(page, main_button("play-card", tr("Play it"), self.play), main)

    def _draw_advice(self, page: Page, room: Rect, usual: str) -> None:
        if self._complaint and not self._pad.digits:
            page.text(self._complaint, room, theme.SMALL, theme.BAD, bold=True)
        else:
            page.text(usual, room, theme.SMALL, theme.SOFT_INK)

    def draw_card(self, page: Page, rect: Rect) -> None:
        if self.view.effects.card_upside_down:
            words = tr("Hold your card upside down.")
        else:
            words = tr("Describe the card in your hand.")
        page.text(words, card_back(page, rect), theme.BODY, theme.CREAM, bold=True)

    def play(self) -> None:
        self.device = self._nav.devices.last
        try:
            refusal = play_number(self._handle.act, self._deck, self._pad.take())
        except PlainError as error:
            words = tr("{cause} To go on without it, pause and change the secret.", cause=error)
            self._nav.warn(words)
            return
        self._complaint = refusal.reason if refusal else ""
        self._speaker.play(Sound.REFUSE if refusal else Sound.DEAL)
