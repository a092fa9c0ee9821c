"""Joins the phones' server to the game, on the game's own thread."""

from collections.abc import Sequence
from functools import partial

from brickparty3d.bricks.cubes import Cubes
from brickparty3d.bricks.structure import Landing
from brickparty3d.errors import PlainError
from brickparty3d.net.addresses import Address, addresses
from brickparty3d.net.browser_tables import BrowserTables
from brickparty3d.net.messages import Play
from brickparty3d.net.phone_pages import Halt, SeatPage, seat_page
from brickparty3d.net.server import PhoneServer
from brickparty3d.play.secrecy.card_display import CardDisplay, SecretGame
from brickparty3d.play.secrecy.lobby import Lobby
from brickparty3d.play.secrecy.phone_files import phone_files
from brickparty3d.play.services import Services
from brickparty3d.protocol import actions
from brickparty3d.protocol.refusal import Reason, Refusal
from brickparty3d.protocol.requests import UseOwnScreen
from brickparty3d.protocol.secrecy import Secrecy
from brickparty3d.protocol.views import PublicView, TableView
from brickparty3d.text.catalogue import tr
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.buttons import Choice

_SOUNDS = {
    actions.Done: Sound.DONE,
    actions.NotDone: Sound.RETURN,
    actions.Ready: Sound.DEAL,
    actions.Point: Sound.TOUCH,
}


class Phones(CardDisplay):
    """Shows each seat's cards on its phone, and passes the phones' taps to the game."""

    def __init__(self, services: Services, only: Sequence[Address] = ()) -> None:
        """It listens at the likeliest of this computer's addresses, or of `only` these."""
        super().__init__(services, Secrecy.PHONE)
        self.server = PhoneServer(phone_files(), lambda: services.desktop.wake())
        self.addresses: Sequence[Address] = ()
        self.address: Address | None = None  # the one on show
        self.trouble = ""
        self._only = only
        self._game: SecretGame | None = None
        self._shown: tuple[PublicView, Halt | None, dict[int, SeatPage]] | None = None
        self._tables = BrowserTables({})
        self.look_for_network()

    def look_for_network(self) -> None:
        self.address = None
        self.trouble = tr("This computer is on no network. Join the phones' Wi-Fi.")
        try:
            self.addresses = self._only or addresses()
        except PlainError as error:
            self.trouble = str(error)
        if self.addresses:
            self.move_to(self.addresses[0])

    def move_to(self, address: Address) -> None:
        """Phones that came in by another address stay connected."""
        try:
            self.address, self.trouble = self.server.listen(address), ""
        except PlainError as error:
            self.address, self.trouble = None, str(error)

    def hand_over(self, seat: int) -> None:
        self.server.roster.free(seat)
        self.server.refresh()

    def follow(self, game: SecretGame) -> None:
        """A new game waits for every phone to be offered a seat, and any game for the first."""
        roster, names = self.server.roster, game.public.view.names
        is_new = game is not self._game
        if is_new:
            self._game = game
            builders = game.seats if game.public.view.setup.browsers else {}
            self._tables = BrowserTables(builders, game.builds_solids)
            roster.seat_players({seat: names[seat] for seat in game.seats})
            self.server.refresh()
        self._note_own_screens(game)
        taken = [place.taken for place in roster.places]
        if not (all(taken) if is_new else any(taken)):
            self._open_lobby(game)

    def news(self, seat: int | None) -> str:
        view = self._game and self._game.public.view
        if not view or seat is None or seat not in view.own_screens or seat in self.server.online:
            return ""
        name = view.names[seat]
        return tr("{name}'s phone is away. Wake it, or pause and choose Phones", name=name)

    def hover(self, seat: int, cubes: Cubes) -> None:
        self._tables.hover(seat, cubes)

    def ghost(self, seat: int | None, table: TableView | None) -> Landing | None:
        return self._tables.ghost(seat, table)

    def pause_choices(self) -> list[Choice]:
        if not self._game:
            return []
        return [Choice("phones", tr("Phones"), partial(self._open_lobby, self._game))]

    def before_frame(self) -> None:
        if game := self._game:
            self._note_own_screens(game)
            self._tables.take_in(self.server.builds())
            halted, now = self._halt(game) is not None, self.services.nav.clock()
            self.due_in = self._tables.free_bricks(self.server.online, now, halted)
            for seat, play in self.server.plays():
                if refusal := self._play(game, seat, play):
                    self.server.refuse(seat, refusal.reason)

    def after_frame(self) -> None:
        game = self._game
        if not game:
            return
        self._note_own_screens(game)
        public, halt = game.public, self._halt(game)
        if self.server.roster.is_open and halt is not Halt.LOBBY:
            self.server.roster.stop_inviting()
            self.server.refresh()
        # A view is the same object until the game changes, and most frames change nothing.
        if not self._shown or self._shown[0] is not public.view or self._shown[1] is not halt:
            pages = {number: seat_page(seat.view, halt) for number, seat in game.seats.items()}
            self._shown = public.view, halt, pages
        self.server.show_tables(self._tables.messages(halted=halt is not None))
        self.server.show(self._shown[2], public.now, not public.paused)

    def close(self) -> None:
        if self.secrecy:
            super().close()
            self.server.close()

    def _note_own_screens(self, game: SecretGame) -> None:
        for place in self.server.roster.places:
            if place.taken != (place.seat in game.public.view.own_screens):
                game.seats[place.seat].act(UseOwnScreen(place.taken))

    def _halt(self, game: SecretGame) -> Halt | None:
        screen: object = self.services.nav.screen
        if screen is game:
            return Halt.CLOCKS if game.public.view.waits_for else None
        return Halt.LOBBY if isinstance(screen, Lobby) else Halt.PAUSE

    def _open_lobby(self, game: SecretGame) -> None:
        cast = game.public.view.setup.characters
        game.step_aside(lambda resume: Lobby(self, cast, resume, game.choose_secrecy, game.pause))

    def _play(self, game: SecretGame, seat: int, play: Play) -> Refusal | None:
        if play.round != game.public.view.round:
            return Refusal(Reason.ROUND_IS_OVER)
        refusal = game.seats[seat].act(play.action)
        sound = _SOUNDS.get(type(play.action))
        if sound and not refusal:
            self.services.speaker.play(sound)
        return refusal
