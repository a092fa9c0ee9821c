"""The lobby is where phones join a game."""

from functools import partial

from brickparty3d.net.addresses import Address
from brickparty3d.net.messages import LobbySeat
from brickparty3d.play.art.portraits import name_plate, standing
from brickparty3d.play.art.secrecy_pictures import draw_secrecy
from brickparty3d.play.art.theatre import chorus_line, spotlight
from brickparty3d.play.cast import pair_characters
from brickparty3d.play.secrecy.invitation import draw_invitation
from brickparty3d.play.secrecy.phone_host import PhoneHost
from brickparty3d.play.services import AppScreen
from brickparty3d.protocol.secrecy import Secrecy
from brickparty3d.scene.characters import Mood, character
from brickparty3d.scene.items import Tint
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr, trc
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, Fill, aligned, grid, hbox, span, vbox
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.buttons import Choice, button, main_button
from brickparty3d.ui.widgets.frame import menu
from brickparty3d.ui.widgets.labels import Label, labels
from brickparty3d.ui.widgets.playroom import PLUM
from brickparty3d.ui.widgets.surfaces import badge, ink_on, panel

_SIZE = 1080, 500
_INVITATION_WIDTH = 400
_FRONT, _PLATE, _BUTTON_WIDTH = 60, 44, 150
_LINE = 28
_HELP_AFTER_SECONDS = 30
_CAUSES = (
    (Phrase("Another network"), Phrase("Put the phone on this computer's Wi-Fi, with no VPN.")),
    (Phrase("Guest Wi-Fi"), Phrase("It keeps devices apart. Use the main one, or a hotspot.")),
    (Phrase("A firewall"), Phrase("Allow Python to accept connections on private networks.")),
)


class Lobby(AppScreen):
    """Shows the QR code, and the seats or help."""

    offers_seats = True  # Phones claim the seats of a game that was set up at the computer.

    def __init__(self, phones: PhoneHost, resume: Act, other_way: Act, back: Act) -> None:
        super().__init__(phones.services)
        self._phones, self._resume, self._other_way, self._back = phones, resume, other_way, back
        self._wants_help: bool | None = None  # until the player has said
        self._seated = self._joined
        self._code = ""

    def update(self, moment: Moment) -> None:
        roster = self._phones.server.roster
        seated = self._joined
        if seated > self._seated:
            self.services.speaker.play(Sound.DEAL)
            self._wants_help = False
        self._seated = seated
        if self._phones.address:
            self._code, seconds = roster.invite(self.offers_seats)
            moment.wake_in(seconds)

    def draw(self, page: Page) -> None:
        helping = self._is_helping(page)
        label = tr("Show the seats") if helping else tr("It won't connect")
        buttons = Choice("help", label, partial(self._show_help, not helping)), *self._buttons()
        title, line = tr("Take out your phones"), tr("No app and no internet: only the same Wi-Fi")
        side = self._draw_frame(page, title, line, *buttons)
        (self._draw_help if helping else self._draw_seats)(page, side)

    def _draw_frame(self, page: Page, title: str, line: str, *buttons: Choice) -> Rect:
        """Draw the heading, the buttons and the invitation, and return the room beside that."""
        body = menu(page, title, line, *_SIZE, *buttons, back=self._back, wall=PLUM)
        invitation, side = hbox(body, _INVITATION_WIDTH, FILL, gap=theme.WIDE)
        panel(page, invitation)
        room = invitation.inset(theme.WIDE, theme.EDGE)
        if self._phones.address:
            draw_invitation(page, room, self._phones.address, self._code)
        else:
            self._draw_trouble(page, room)
        return side

    @property
    def _other_addresses(self) -> list[Address]:
        shown = self._phones.address.host if self._phones.address else None
        return [address for address in self._phones.addresses if address.host != shown]

    @property
    def _joined(self) -> int:
        return sum(place.taken for place in self._phones.server.roster.places)

    def _buttons(self) -> tuple[Choice, Choice]:
        play = main_button(
            "play", trc("start a game", "Play"), self._resume if self._seated else None
        )
        return play, Choice("another-way", tr("Another way"), self._other_way)

    def _is_helping(self, page: Page) -> bool:
        """Say whether help is shown: if it is asked for, or if no phone has come in a while."""
        if self._wants_help is not None:
            return self._wants_help
        if self._phones.server.visited or self._seated:
            return False
        left = self.opened + _HELP_AFTER_SECONDS - page.now
        if left > 0:
            page.wake_in(left)
        return left <= 0 or self._phones.address is None

    def _show_help(self, wanted: bool) -> None:
        self._wants_help = wanted

    def _draw_trouble(self, page: Page, room: Rect) -> None:
        picture, words, foot = vbox(room, Fill(3), Fill(2), theme.CONTROL + theme.GAP)
        draw_secrecy(page, picture, Secrecy.PHONE, pair_characters(self.services.settings))
        page.text(self._phones.trouble, words, theme.BODY, theme.BAD, bold=True)
        place = foot.inset(theme.AIRY, 0)
        button(page, "look-again", tr("Look again"), place, self._phones.look_for_network)

    def _draw_seats(self, page: Page, rect: Rect) -> None:
        places = self._phones.server.roster.places
        cells, front = chorus_line(page, rect, len(places), _FRONT)
        for place, cell in zip(places, cells, strict=True):
            self._draw_seat(page, place, cell, tr("No phone yet"))
        words = tr("Whoever has no phone peeks at the card on this screen")
        room = aligned(front.inset(theme.SPACE, 0), height=front.h - theme.MARGIN, down=1)
        page.text(words, room, theme.SMALL, theme.MIST, bold=True)

    def _draw_seat(self, page: Page, place: LobbySeat, rect: Rect, absent: str) -> None:
        """Draw a seat's figure, which steps into the light once it has a phone."""
        figure, state, plate = vbox(rect, FILL, theme.SMALL_CONTROL, _PLATE, gap=2)
        figure = figure.inset(-theme.GAP, 0).band(0, figure.h + theme.SPACE)
        if place.taken:
            spotlight(page, figure)
        standing(page, figure, place.character, Mood.CHEER if place.taken else Mood.THINK)
        name_plate(page, place.name, plate, character(place.character).deep_tint)
        if not place.taken:
            _draw_state(page, absent, state, theme.CREAM)
            return
        online = place.seat in self._phones.server.online
        words = tr("Connected") if online else tr("Asleep or away")
        _draw_state(page, words, state, theme.GOOD if online else theme.BAD)
        free = partial(self._phones.hand_over, place.seat)
        where = aligned(rect, _BUTTON_WIDTH, theme.SMALL_CONTROL, down=0)
        button(page, f"hand-over-seat-{place.seat + 1}", tr("Hand over"), where, free)

    def _draw_help(self, page: Page, rect: Rect) -> None:
        phones, room = self._phones, rect.inset(theme.WIDE + theme.GAP, theme.EDGE)
        panel(page, rect)
        two_rows = span(theme.CONTROL, theme.CONTROL)
        head, causes, caption, foot = vbox(room, theme.CONTROL, FILL, _LINE, two_rows)
        rows = causes.rows(len(_CAUSES), theme.GAP)
        page.text(tr("No phone gets through?"), head, theme.LEAD + 4, bold=True, align=0)
        for n, ((cause, fix), row) in enumerate(zip(_CAUSES, rows, strict=True), 1):
            side, words = hbox(row, theme.CONTROL, FILL, gap=theme.MARGIN)
            badge(page, str(n), side.at(0.5, 0.35), side.w, theme.ARCHITECT, theme.CREAM)
            advice = Label(tr(fix), theme.SMALL, theme.SOFT_INK, bold=False)
            labels(page, words, Label(tr(cause)), advice, align=0, down=0, gap=theme.SPACE)
        others = self._other_addresses
        title = tr("Or try another of its addresses")
        if not others:
            title = tr("This computer has no other address")
        page.text(title, caption, bold=True, align=0)
        for n, (address, cell) in enumerate(zip(others, grid(foot, 3, 2), strict=False), 1):
            button(page, f"address-{n}", address.host, cell, partial(phones.move_to, address))


def _draw_state(page: Page, words: str, room: Rect, tint: Tint) -> None:
    """Draw a tag under a figure. Unlike a pill, it has room for a second line."""
    tag = aligned(room, page.measure(words, theme.TINY, True) + theme.WIDE)
    panel(page, tag, tint, theme.SPACE, lift=2)
    page.text(words, tag.inset(theme.TIGHT, 0), theme.TINY, ink_on(tint), bold=True)
