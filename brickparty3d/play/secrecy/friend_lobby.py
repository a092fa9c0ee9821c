"""The lobby in which one friend joins from a computer of their own, perhaps in another home."""

from functools import partial

from brickparty3d.net.addresses import Address
from brickparty3d.play.secrecy.invitation import draw_invitation, link
from brickparty3d.play.secrecy.lobby import Lobby
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr, trc
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, aligned, grid, hbox, span, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.buttons import Choice, button, main_button
from brickparty3d.ui.widgets.frame import menu
from brickparty3d.ui.widgets.labels import Label, labels
from brickparty3d.ui.widgets.playroom import PLUM
from brickparty3d.ui.widgets.surfaces import panel

_SIZE = 1080, 500
_INVITATION_WIDTH, _SEAT_WIDTH, _SEAT_HEIGHT = 400, 250, 380


class FriendLobby(Lobby):
    """Shows the link to send, the friend's seat, and the other addresses, such as a VPN's."""

    _copied = ""

    def draw(self, page: Page) -> None:
        [place], address = self._phones.server.roster.places, self._phones.address
        play = main_button(
            "play", trc("start a game", "Play"), self._resume if self._seated else None
        )
        is_copied = address and self._copied == link(address, self._code)
        label = tr("Copied") if is_copied else tr("Copy the link")
        copy = Choice("copy-link", label, partial(self._copy, address) if address else None)
        other_way = Choice("another-way", tr("Another way"), self._other_way)
        title = tr("Invite {name}", name=place.name)
        line = tr("Your friend needs only a browser, and a network that you share")
        body = menu(page, title, line, *_SIZE, copy, play, other_way, back=self._back, wall=PLUM)
        invitation, side = hbox(body, _INVITATION_WIDTH, FILL, gap=theme.WIDE)
        panel(page, invitation)
        room = invitation.inset(theme.WIDE, theme.EDGE)
        if address:
            draw_invitation(page, room, address, self._code)
        else:
            self._draw_trouble(page, room)
        advice, seat = hbox(side, FILL, _SEAT_WIDTH, gap=theme.WIDE)
        self._draw_advice(page, advice)
        self._draw_seat(page, place, aligned(seat, height=_SEAT_HEIGHT, down=1), tr("Not here yet"))

    def _copy(self, address: Address) -> None:
        self._copied = link(address, self._code)
        self.services.desktop.clipboard.set_clipboard_text(self._copied)

    def _draw_advice(self, page: Page, rect: Rect) -> None:
        phones = self._phones
        panel(page, rect)
        two_rows = span(theme.CONTROL, theme.CONTROL)
        near, far, foot = vbox(rect.inset(theme.EDGE), 120, FILL, two_rows)
        here = tr("Open the address on the same Wi-Fi. A firewall must let Python accept it.")
        apart = tr(
            "First join one private network, such as a VPN, and choose its address below."
            " Never open this game to the internet."
        )
        for title, words, room in (
            (tr("In one home"), here, near),
            (tr("In two homes"), apart, far),
        ):
            advice = Label(words, theme.SMALL, theme.SOFT_INK, bold=False)
            labels(page, room, Label(title, theme.LEAD), advice, align=0, down=0, gap=theme.SPACE)
        shown = phones.address.host if phones.address else None
        others = [address for address in phones.addresses if address.host != shown]
        others.sort(key=lambda address: not address.is_of_a_vpn)
        for n, (address, cell) in enumerate(zip(others, grid(foot, 2, 2), strict=False), 1):
            button(page, f"address-{n}", address.host, cell, partial(phones.move_to, address))
        if not others:
            button(
                page,
                "look-for-addresses",
                tr("Look for addresses"),
                foot.rows(2)[1],
                phones.look_for_network,
            )
