"""Owns the server that browsers join, and chooses the addresses at which it listens."""

from collections.abc import Callable, Mapping, Sequence

from brickparty3d.errors import PlainError
from brickparty3d.journey.rewards import locked_figures
from brickparty3d.net.addresses import Address, addresses
from brickparty3d.net.messages import Decor
from brickparty3d.net.server import PhoneServer
from brickparty3d.play.decor import finish_named
from brickparty3d.play.secrecy.card_display import PHONES_NOTE, CardDisplay
from brickparty3d.play.secrecy.phone_files import phone_files
from brickparty3d.play.secrecy.phone_note import PhoneNote
from brickparty3d.play.services import Services
from brickparty3d.protocol.secrecy import Secrecy
from brickparty3d.scene.items import MatPrint
from brickparty3d.text.catalogue import tr


class PhoneHost(CardDisplay):
    """Defines the base of every display that serves a game to browsers."""

    is_remote = True

    def __init__(
        self,
        services: Services,
        only: Sequence[Address] = (),
        notes: Mapping[str, str] = {},
        secrecy: Secrecy = Secrecy.PHONE,
    ) -> None:
        """It listens at the likeliest of this computer's addresses, or of `only` these.

        The `notes` of a continued game say where its phones will look for it.
        """
        super().__init__(services, secrecy)
        self.server = PhoneServer(phone_files, lambda: services.desktop.wake())
        stars = services.library.journeys.all_stars()
        self.server.roster.locked_characters = tuple(locked_figures(stars))
        self.addresses: Sequence[Address] = ()
        self.address: Address | None = None  # the one on show
        self.trouble = ""
        self._only = only
        self._note = PhoneNote.among(notes)
        self.look_for_network()

    def look_for_network(self) -> None:
        self.address = None
        self.trouble = tr("This computer is on no network. Join the phones' Wi-Fi.")
        try:
            self.addresses = self._only or addresses()
        except PlainError as error:
            self.trouble = str(error)
        for address in self._note.known_among(self.addresses) or self.addresses[:1]:
            self.move_to(address)

    def move_to(self, address: Address) -> None:
        """Phones that came in by another address stay connected."""
        try:
            self.address, self.trouble = self.server.listen(address), ""
        except PlainError as error:
            self.address, self.trouble = None, str(error)

    def hand_over(self, seat: int) -> None:
        self.server.roster.free(seat)
        self.server.refresh()

    def close(self) -> None:
        if self.secrecy:
            super().close()
            self.server.close()

    def _show_decor(self, mat: MatPrint | None) -> None:
        """Have the browsers draw this mat, and the brick finish that the game has."""
        finish = finish_named(self.services.settings.finish)
        self.server.show_decor(Decor(finish, mat.uniforms if mat else None))

    def _note_seats(self, notes: Mapping[str, str], keep: Callable[[str, str], None]) -> None:
        """Have a game save what it needs to know its phones again."""
        note = PhoneNote(self.server.roster.seat_hashes, self.server.ports)
        if note != self._note or PHONES_NOTE not in notes:
            self._note = note
            keep(PHONES_NOTE, str(note))
