"""The pane of an architect who holds printed cards. It shows nothing of them, not even a number."""

from functools import partial

from brickparty3d.cards.printed_numbers import MOST_DIGITS, printed_card
from brickparty3d.errors import PlainError
from brickparty3d.match.match import Match
from brickparty3d.play.architect.pane import ArchitectPane
from brickparty3d.play.services import Services
from brickparty3d.play.widgets.shape_card import blank_card, card_back
from brickparty3d.protocol.actions import PlayPrinted, Ready
from brickparty3d.protocol.views import PartyView, Phase
from brickparty3d.scene.items import Box
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import CONTROLS, Control
from brickparty3d.ui.events import Event, Key, Typed
from brickparty3d.ui.page import Page, slug
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.buttons import button, hints
from brickparty3d.ui.widgets.surfaces import disc

_RUB_OUT = "\b"
_PAD = ("123", "456", "789", f" 0{_RUB_OUT}")


class PrintedCardPane(ArchitectPane):
    def __init__(self, services: Services, match: Match[PartyView], seat: int, deck: str) -> None:
        super().__init__(services, match, seat, peeks=lambda: False)
        self._deck = deck
        self._digits = self._complaint = ""

    @property
    def _stops_time(self) -> bool:
        """The sand waits for the number, since a card that chance picked would be in no hand."""
        return self.view.phase is Phase.ROLES and not self.team.ready

    def handle(self, event: Event) -> bool:
        if self.view.phase is not Phase.ROLES:
            return super().handle(event)
        match event:
            case Typed(text):
                self._type(text)
            case Key(name) if CONTROLS.get(name) is Control.GRAB:
                self._play_number()
            case _:
                return False
        return True

    def draw_choice(self, page: Page, room: Rect) -> None:
        face = blank_card(page, room.band(0, room.h - 112).inset(10, 0)).inset(18, 16)
        page.text("Type your card's number", face.band(0, 34), theme.BODY, bold=True)
        window = face.band(40, 52)
        page.add(Box(window, theme.WHITE, 12), Box(window, theme.RULED, 12, outline=2))
        for n in range(len(self._digits)):
            across = 26 * (n - (len(self._digits) - 1) / 2)
            disc(page, (window.centre[0] + across, window.centre[1]), 14, theme.INK)
        words = self._complaint or "Choose from your printed cards, two of each value from 5 to 8."
        ink = theme.BAD if self._complaint else theme.SOFT_INK
        page.text(words, face.band(98, 70), theme.SMALL, ink, bold=bool(self._complaint))
        for keys, row in zip(_PAD, face.band(174, face.h - 174).rows(len(_PAD), 8), strict=True):
            for key, cell in zip(keys, row.columns(3, 8), strict=True):
                if key != " ":
                    button(
                        page,
                        slug("Del" if key == _RUB_OUT else key),
                        "Del" if key == _RUB_OUT else key,
                        cell,
                        partial(self._type, key),
                    )
        place = room.band(room.h - 96, 62)
        button(
            page,
            "play-this-card",
            "Play this card",
            place,
            self._play_number,
            Control.DONE,
            primary=True,
        )
        keys_hint = [("0-9", "The number"), (Control.UNDO.key, "Rub out")]
        hints(page, room.band(room.h - 24, 24), keys_hint, theme.MIST)

    def draw_card(self, page: Page, rect: Rect) -> None:
        upside_down = self.view.effects.card_upside_down
        words = "Hold your card upside down." if upside_down else "Describe the card in your hand."
        page.text(words, card_back(page, rect), theme.BODY, theme.CREAM, bold=True)

    @property
    def _shown_card(self) -> None:
        return None

    def _type(self, text: str) -> None:
        if text == _RUB_OUT:
            self._digits = self._digits[:-1]
        elif text.isdecimal():
            self._digits = (self._digits + "".join(str(int(n)) for n in text))[:MOST_DIGITS]
        else:
            return
        self._complaint = ""

    def _play_number(self) -> None:
        digits, self._digits = self._digits, ""
        try:
            card = printed_card(self._deck, digits)
        except PlainError as error:
            self._services.nav.warn(f"{error} To go on without it, pause and change the secret.")
            return
        referee = self._match.referee
        if card is None:
            self._complaint = "No card of this deck has that number. Type all of its digits."
        elif refusal := referee.act(self._seat, PlayPrinted(card)):
            self._complaint = refusal.reason
        else:
            self._act(Ready(), Sound.DEAL)
            self.keep_time()
            self._match.skip_while(lambda: self.view.phase is Phase.ROLES)
            return
        self._services.speaker.play(Sound.REFUSE)
