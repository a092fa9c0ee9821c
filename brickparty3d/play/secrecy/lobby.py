"""Where phones join: the QR code, the seats, and what to try when none gets through."""

from functools import lru_cache, partial
from typing import TYPE_CHECKING

from brickparty3d.bricks.brick import Colour
from brickparty3d.net.messages import LobbySeat
from brickparty3d.net.qr import dark_runs
from brickparty3d.play.art import secrecy_pictures
from brickparty3d.play.art.rule_pictures import person
from brickparty3d.play.services import AppScreen
from brickparty3d.scene.items import Box
from brickparty3d.scene.paints import PLASTICS, blend, faded
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.page import Act, Page, slug
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import back_button, button
from brickparty3d.ui.widgets.sketch import Sketch
from brickparty3d.ui.widgets.surfaces import badge, disc, dusk, heading, panel

if TYPE_CHECKING:
    from brickparty3d.play.secrecy.phones import Phones

_HELP_AFTER_SECONDS = 30
_CAUSES = (
    ("Another network", "Put the phone on this computer's Wi-Fi, with no VPN."),
    ("Guest Wi-Fi", "It keeps devices apart. Use the main one, or a hotspot."),
    ("A firewall", "Allow Python to accept connections on private networks."),
)


class Lobby(AppScreen):
    """Phones can join only while this is shown."""

    def __init__(self, phones: "Phones", resume: Act, other_way: Act, back: Act) -> None:
        super().__init__(phones.services)
        self._phones, self._resume, self._other_way, self._back = phones, resume, other_way, back
        self._wants_help: bool | None = None  # until the player has said
        self._seated = sum(place.taken for place in phones.server.roster.places)

    def draw(self, page: Page) -> None:
        places = self._phones.server.roster.places
        seated = sum(place.taken for place in places)
        if seated > self._seated:
            self.services.speaker.play(Sound.DEAL)
            self._wants_help = False
        self._seated = seated
        dusk(page, page.rect)
        heading(page, "Take out your phones", "No app and no internet: only the same Wi-Fi")
        body = Rect.around(page.rect.at(0.5, 0.505), 1080, 500)
        self._draw_invitation(page, Rect(body.x, body.y, 400, body.h))
        side = Rect(body.x + 424, body.y, body.w - 424, body.h)
        if helping := self._is_helping(page):
            self._draw_help(page, side)
        else:
            self._draw_seats(page, side, places)
        left, middle, right = Rect(body.x, body.bottom + 22, body.w, 64).columns(3, 24)
        label = "Show the seats" if helping else "It won't connect"
        button(page, "help", label, left.inset(30, 6), partial(self._help, not helping))
        button(
            page,
            "play",
            "Play",
            middle,
            self._resume if seated else None,
            Control.DONE,
            primary=True,
        )
        button(page, "another-way", "Another way", right.inset(30, 6), self._other_way)
        back_button(page, self._back)

    def _is_helping(self, page: Page) -> bool:
        if self._wants_help is not None:
            return self._wants_help
        if self._phones.server.visited:
            return False
        if (left := self.opened + _HELP_AFTER_SECONDS - page.now) > 0:
            page.wake_in(left)
        return left <= 0 or self._phones.address is None

    def _help(self, wanted: bool) -> None:
        self._wants_help = wanted

    def _draw_invitation(self, page: Page, rect: Rect) -> None:
        phones, room = self._phones, rect.inset(24, 20)
        panel(page, rect)
        if phones.address is None:
            secrecy_pictures.phone(Sketch(page, room.at(0.5, 0.25), 230, theme.INK))
            page.text(phones.trouble, room.band(240, 140), theme.BODY, theme.BAD, bold=True)
            button(
                page,
                "look-again",
                "Look again",
                room.band(400, 52).inset(60, 0),
                phones.look_for_network,
            )
            return
        code, seconds = phones.server.roster.invite()
        page.wake_in(seconds)
        square = Rect.around((room.centre[0], room.y + 152), 304, 304)
        page.add(*_qr_code(f"http://{phones.address}/#{code}", square))
        words = "Scan it, or open this and type the code"
        page.text(words, room.band(312, 24), theme.SMALL, theme.SOFT_INK, bold=True)
        page.text(str(phones.address), room.band(338, 36), theme.LEAD + 4, theme.ARCHITECT, True)
        cells = room.band(394, 64).inset(36, 0).columns(len(code), 8)
        for letter, colour, cell in zip(code, Colour, cells, strict=True):
            _letter_brick(page, letter, colour, cell)

    def _draw_seats(self, page: Page, rect: Rect, places: tuple[LobbySeat, ...]) -> None:
        across = 2 if len(places) in (2, 4) else 3
        down = -(-len(places) // across)
        tall = min(330, (rect.h - 54) / down)
        rows = rect.band((rect.h - 54 - tall * down) / 2, tall * down + 14).rows(down, 14)
        cells = (cell for row in rows for cell in row.columns(across, 14))
        for place, cell in zip(places, cells, strict=False):
            self._draw_seat(page, place, cell)
        words = "Whoever has no phone peeks at the card on this screen"
        page.text(words, rect.band(rect.h - 26, 26), theme.SMALL, theme.MIST, bold=True)

    def _draw_seat(self, page: Page, place: LobbySeat, rect: Rect) -> None:
        if place.taken:
            panel(page, rect)
        else:
            page.add(Box(rect, faded(theme.NIGHT, 0.45), theme.RADIUS))
            page.add(Box(rect, faded(theme.MIST, 0.5), theme.RADIUS, outline=2))
        size = min(150, rect.h - 104)
        x, y = rect.centre[0], rect.y + (rect.h - 94) / 2 + 2
        plastic = PLASTICS[list(Colour)[place.seat % len(Colour)]]
        person(Sketch(page, (x, y), size * 0.94, plastic if place.taken else theme.DUSK))
        foot = rect.band(rect.h - 92, 84).inset(12, 0)
        ink = theme.INK if place.taken else theme.CREAM
        page.text(place.name, foot.band(0, 28), theme.LEAD if size > 90 else theme.BODY, ink, True)
        if not place.taken:
            page.text("No phone yet", foot.band(34, 30), theme.SMALL, theme.MIST)
            return
        online = place.seat in self._phones.server.online
        state, tint = ("Connected", theme.GOOD) if online else ("Asleep or away", theme.BAD)
        page.text(state, foot.band(27, 20), theme.TINY, tint, bold=True)
        corner = rect.right - 26, rect.y + 26
        disc(page, corner, 30, tint)
        (icons.tick if online else icons.minus)(Sketch(page, corner, 24, theme.CREAM))
        free = partial(self._phones.hand_over, place.seat)
        where = Rect.around(foot.band(50, 32).centre, 150, 32)
        button(page, f"hand-over-seat-{place.seat + 1}", "Hand over", where, free)

    def _draw_help(self, page: Page, rect: Rect) -> None:
        phones, room = self._phones, rect.inset(32, 22)
        panel(page, rect)
        page.text("No phone gets through?", room.band(0, 40), theme.LEAD + 4, bold=True, align=0)
        for n, (cause, fix) in enumerate(_CAUSES):
            row = room.band(54 + 84 * n, 76)
            badge(page, str(n + 1), (row.x + 22, row.y + 26), 44, theme.ARCHITECT, theme.CREAM)
            words = Rect(row.x + 60, row.y, row.w - 60, row.h)
            page.text(cause, words.band(0, 28), theme.BODY, bold=True, align=0)
            page.text(fix, words.band(26, 46), theme.SMALL, theme.SOFT_INK, align=0)
        others = [
            a for a in phones.addresses if not phones.address or a.host != phones.address.host
        ]
        title = (
            "Or try another of its addresses" if others else "This computer has no other address"
        )
        page.text(title, room.band(316, 28), theme.BODY, bold=True, align=0)
        cells = (cell for row in room.band(354, 98).rows(2, 10) for cell in row.columns(3, 10))
        for address, cell in zip(others, cells, strict=False):
            button(page, slug(address.host), address.host, cell, partial(phones.move_to, address))


def _letter_brick(page: Page, letter: str, colour: Colour, rect: Rect) -> None:
    plastic = PLASTICS[colour]
    stud = Rect.around((rect.centre[0], rect.y - 2), rect.w / 2, 16)
    page.add(Box(stud, blend(plastic, theme.SHADE, 0.18), 4))
    page.add(Box(rect, blend(plastic, theme.WHITE, 0.12), 9, blend(plastic, theme.SHADE, 0.15)))
    page.add(Box(rect.inset(9, 8), theme.CREAM, 7))
    page.text(letter, rect, theme.TITLE, bold=True)


@lru_cache(maxsize=2)
def _qr_code(text: str, square: Rect) -> tuple[Box, ...]:
    across, runs = dark_runs(text)
    unit = square.w / across
    # They overlap a little, or smoothing would leave pale seams between the rows.
    dark = (Rect(x, y, n, 1).scaled(unit).moved(*square[:2]).inset(-0.4) for x, y, n in runs)
    return Box(square, theme.WHITE, 12), *(Box(rect, theme.DARK) for rect in dark)
