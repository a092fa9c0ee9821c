"""Joins the phones' server to the game, on the game's own thread."""

from collections.abc import Sequence
from functools import partial

from brickparty3d.errors import PlainError
from brickparty3d.net.addresses import Address, addresses
from brickparty3d.net.messages import Play
from brickparty3d.net.phone_pages import Halt, SeatPage, seat_page
from brickparty3d.net.server import PhoneServer
from brickparty3d.play.art.portraits import only_computers_choose
from brickparty3d.play.secrecy.card_display import Annex
from brickparty3d.play.secrecy.lobby import Lobby
from brickparty3d.play.secrecy.phone_files import phone_files
from brickparty3d.play.services import Services
from brickparty3d.play.stage.game_screen import GameScreen
from brickparty3d.protocol import actions
from brickparty3d.protocol.views import PartyView
from brickparty3d.ui.page import Act
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.sketch import Drawing

_SOUNDS = {actions.Done: Sound.DONE, actions.Ready: Sound.DEAL, actions.Point: Sound.TOUCH}


class Phones(Annex):
    def __init__(self, services: Services, only: Sequence[Address] = ()) -> None:
        """It listens at the likeliest of this computer's addresses, or of `only` these."""
        super().__init__(services)
        self.server = PhoneServer(phone_files(), lambda: services.desktop.wake())
        self.addresses: Sequence[Address] = ()
        self.address: Address | None = None  # the one on show
        self.trouble = ""
        self._only = only
        self._game: GameScreen[PartyView] | None = None
        self._shown: tuple[PartyView, Halt | None, dict[int, SeatPage]] | None = None
        self.look_for_network()

    def look_for_network(self) -> None:
        self.address, self.trouble = None, "This computer is on no network. Join the phones' Wi-Fi."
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

    def follow(self, game: GameScreen[PartyView]) -> None:
        """A new game waits for every phone to be offered a seat, and any game for the first."""
        roster = self.server.roster
        if is_new := game is not self._game:
            self._game, view = game, game.referee.view(0)
            roster.seat_players(
                {n: name for n, name in enumerate(view.names) if n not in view.computers}
            )
            self.server.refresh()
        if not (all if is_new else any)(place.taken for place in roster.places):
            self._open_lobby(game)

    def shows(self, seat: int) -> bool:
        return any(place.taken for place in self.server.roster.places if place.seat == seat)

    def device(self) -> tuple[Drawing, str]:
        return icons.phone, "Architect: take your phone"

    def news(self, seat: int) -> str:
        if not self._game or not self.shows(seat) or seat in self.server.online:
            return ""
        name = self._game.referee.view(seat).names[seat]
        return f"{name}'s phone is away. Wake it, or pause and choose Phones"

    def pause_choices(self) -> dict[str, Act]:
        return {"Phones": partial(self._open_lobby, self._game)} if self._game else {}

    def before_frame(self) -> None:
        for seat, play in self.server.plays():
            if reason := self._play(seat, play):
                self.server.refuse(seat, reason)

    def after_frame(self) -> None:
        if not self._game:
            return
        referee, roster = self._game.referee, self.server.roster
        halt = self._halt(self._game)
        if roster.is_open and halt is not Halt.LOBBY:
            roster.stop_inviting()
            self.server.refresh()
        # A view is the same object until the game changes, and most frames change nothing.
        view = referee.view(0)
        if not self._shown or self._shown[0] is not view or self._shown[1] is not halt:
            pages = {p.seat: seat_page(referee.view(p.seat), halt) for p in roster.places}
            self._shown = view, halt, pages
        self.server.show(self._shown[2], referee.now, not referee.paused)

    def close(self) -> None:
        self.server.close()

    def _halt(self, game: GameScreen[PartyView]) -> Halt | None:
        if self.services.nav.screen is game:
            return Halt.CLOCKS if game.referee.paused else None
        return Halt.LOBBY if isinstance(self.services.nav.screen, Lobby) else Halt.PAUSE

    def _open_lobby(self, game: GameScreen[PartyView]) -> None:
        game.step_aside(lambda resume: Lobby(self, resume, game.choose_way, game.pause))

    def _play(self, seat: int, play: Play) -> str | None:
        """The reason, if it is refused."""
        game = self._game
        if not game or self.services.nav.screen is not game:
            return "The game is paused"
        # Roles are settled while people change places, when no sand runs.
        if game.referee.paused and not isinstance(play.action, actions.NameArchitect):
            return "The clocks have stopped"
        if play.round != game.referee.view(seat).round:
            return "That round is over"
        if refusal := game.referee.act(seat, play.action):
            return refusal.reason
        if sound := _SOUNDS.get(type(play.action)):
            self.services.speaker.play(sound)
        game.match.skip_while(lambda: only_computers_choose(game.referee.view(seat)))
        return None
