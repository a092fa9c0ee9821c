"""In this lobby one friend joins from a computer of their own, perhaps in another home."""

from functools import partial

from brickparty3d.net.addresses import Address
from brickparty3d.play.secrecy.invitation import link
from brickparty3d.play.secrecy.lobby import Lobby
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, aligned, grid, hbox, span, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.buttons import Choice, button
from brickparty3d.ui.widgets.labels import Label, labels
from brickparty3d.ui.widgets.surfaces import panel

_SEAT_WIDTH, _SEAT_HEIGHT = 250, 380


class FriendLobby(Lobby):
    """Shows the link to send, the friend's seat, and the other addresses, such as a VPN's."""

    _copied = ""

    def draw(self, page: Page) -> None:
        [place], address = self._phones.server.roster.places, self._phones.address
        is_copied = address and self._copied == link(address, self._code)
        label = tr("Copied") if is_copied else tr("Copy the link")
        copy = Choice("copy-link", label, partial(self._copy, address) if address else None)
        title = tr("Invite {name}", name=place.name)
        line = tr("Your friend needs only a browser, and a network that you share")
        side = self._draw_frame(page, title, line, copy, *self._buttons())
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
        others = sorted(self._other_addresses, key=lambda address: not address.is_of_a_vpn)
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
