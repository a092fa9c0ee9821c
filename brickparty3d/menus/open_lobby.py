"""In the open lobby people join by phone under their own names, and start a game."""

from collections.abc import Mapping
from functools import partial

from brickparty3d.errors import PlainError
from brickparty3d.menus.gathering import Gathering
from brickparty3d.net.page_parts import SeatPage
from brickparty3d.net.roster import Guest
from brickparty3d.play.art.portraits import name_plate, standing
from brickparty3d.play.art.theatre import chorus_line, spotlight
from brickparty3d.play.cast import person
from brickparty3d.play.forms.text_field import TextField
from brickparty3d.play.secrecy.invitation import link
from brickparty3d.play.secrecy.lobby import Lobby
from brickparty3d.play.secrecy.phones import Phones
from brickparty3d.play.services import Services
from brickparty3d.protocol.cast import CAST, shared_out
from brickparty3d.protocol.setup import Seat
from brickparty3d.scene.characters import Mood, character
from brickparty3d.scene.motion import Moment, ease_out
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr, trc
from brickparty3d.ui import theme
from brickparty3d.ui.events import Event
from brickparty3d.ui.layout import FILL, aligned, hbox, vbox
from brickparty3d.ui.navigator import FrameListener
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import Choice, button, icon_button, main_button, spot
from brickparty3d.ui.widgets.surfaces import panel, pill

_PLATE, _FRONT = 44, 118
_SWITCH = 170
_DROP, _DROP_SECONDS, _HELLO_SECONDS = 70, 0.4, 2.0


class OpenLobby(Lobby):
    """Shows everyone arrive on a stage. Someone at the computer can join them there."""

    offers_seats = False

    def __init__(self, services: Services, display: FrameListener | None = None) -> None:
        """The `display` of a game that is over brings its people along."""
        phones = display if isinstance(display, Phones) else Phones(services)
        phones.gather(self)
        self.gathering = Gathering(services, phones)
        nav = services.nav
        super().__init__(phones, self.gathering.start, nav.go_home, nav.go_home)
        self._field = TextField(nav, "name", tr("Your name"), "", on_enter=self._add_local)
        self._typing = False
        self._arrived: dict[str, float] = {}  # by character

    def pages(self) -> Mapping[int, SeatPage]:
        return self.gathering.pages()

    def press(self, number: int, id: str) -> bool:
        return self.gathering.press(number, id)

    def update(self, moment: Moment) -> None:
        super().update(moment)
        self.gathering.set_up.read_deck(moment)
        cast = (seat.character for seat in self.gathering.seats)
        self._arrived = {id: self._arrived.get(id, moment.now) for id in cast}

    def handle(self, event: Event) -> bool:
        return self._typing and self._field.handle(event)

    @property
    def _joined(self) -> int:
        return len(self.gathering.players)

    def _buttons(self) -> tuple[Choice, Choice]:
        start = self.gathering.start if self.gathering.can_start else None
        label = tr("Never mind") if self._typing else tr("Play at this computer")
        here = Choice("play-here", label, self._toggle_typing)
        return main_button("play", trc("start a game", "Play"), start), here

    def _toggle_typing(self) -> None:
        self._typing, self._wants_help = not self._typing, False
        self._field.put("")
        self._field.focus()

    def _add_local(self) -> None:
        roster, name = self._phones.server.roster, self._field.text
        wishes = [*roster.taken_characters(), person(self.services.settings, name).character]
        id = shared_out(wishes, [False] * len(wishes))[-1]
        if refusal := roster.add_guest_without_phone(name, id):
            self.nav.warn(refusal)
        else:
            self._typing = False

    def _next_character(self, guest: Guest) -> None:
        roster = self._phones.server.roster
        free = [id for id in CAST if id not in roster.taken_characters(guest.number)]
        following = free[(free.index(guest.character) + 1) % len(free)]
        roster.name_guest(guest.number, guest.name, following)

    def _draw_seats(self, page: Page, rect: Rect) -> None:
        seats, players = self.gathering.seats, self.gathering.players
        places, front = chorus_line(page, rect, len(seats), _FRONT)
        for n, (seat, place) in enumerate(zip(seats, places, strict=True)):
            self._draw_figure(page, place, seat, players[n] if n < len(players) else None)
        if not seats:
            spotlight(page, aligned(rect, 240, 270, down=0.4))
            sign = aligned(rect, height=theme.AIRY, down=0.12)
            pill(page, tr("Who is first on stage?"), sign, theme.CREAM, theme.INK, 0.5, theme.LEAD)
        self._draw_front(page, front.inset(theme.EDGE, theme.GAP).band(theme.MARGIN, 84))

    def _draw_figure(self, page: Page, place: Rect, seat: Seat, guest: Guest | None) -> None:
        figure, plate = vbox(place, FILL, _PLATE, gap=0)
        came = self._arrived.get(seat.character, self.opened)
        greeting = page.progress(came + _HELLO_SECONDS, 0) < 1 and not page.calm
        above = _DROP * (1 - ease_out(page.progress(came, _DROP_SECONDS)))
        mood, since = (Mood.CHEER, came) if greeting else (Mood.IDLE, None)
        standing(page, figure.inset(-theme.GAP, 0).moved(0, -above), seat.character, mood, since)
        name_plate(page, seat.name, plate, character(seat.character).deep_tint)
        top = aligned(figure, height=min(figure.h, 1.25 * figure.w + theme.WIDE), down=1)
        if note := self.gathering.note_on(guest):
            tag = aligned(figure, height=theme.WIDE - 2, down=1).moved(0, 2)
            pill(page, note, tag, theme.CREAM, theme.INK, 0.5, theme.TINY)
        if guest and not guest.has_phone:
            spot(page, f"character-{seat.character}", figure, partial(self._next_character, guest))
        if guest:
            corner = aligned(top, 28, 28, across=1, down=0)
            send_away = partial(self._phones.hand_over, guest.number)
            icon_button(page, f"remove-{seat.character}", icons.cross, corner, send_away)

    def _draw_front(self, page: Page, room: Rect) -> None:
        if self._typing:
            panel(page, room)
            field, side = hbox(room.inset(theme.SPACE, theme.GAP), FILL, 160)
            self._field.draw(page, field)
            place = aligned(side, height=theme.CONTROL, down=1)
            button(page, "join", tr("Join"), place, self._add_local)
            return
        if self.gathering.can_sprint:
            room, side = hbox(room, FILL, _SWITCH)
            label = tr("Teams instead") if self.gathering.is_sprint else tr("Sprint instead")
            place = aligned(side, height=theme.CONTROL)
            button(page, "sprint", label, place, self.gathering.toggle_sprint)
        upper, lower = vbox(room, FILL, theme.SMALL_CONTROL, gap=0)
        page.text(self.gathering.awaited(), upper, theme.LEAD, theme.GOLD, bold=True)
        page.text(self.gathering.plan, lower, theme.SMALL, theme.MIST, bold=True)


def open_for_command(services: Services) -> str:
    """Show the lobby, and return the address to join, with its code."""
    phones = Phones(services)
    if phones.address is None:
        services.nav.leave_game()
        raise PlainError(phones.trouble)
    services.nav.show(OpenLobby(services, phones))
    return link(phones.address, phones.server.roster.invite(offers_seats=False)[0])
