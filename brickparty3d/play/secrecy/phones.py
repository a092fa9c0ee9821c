"""Joins the phones' server to the game, on the game's own thread."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Protocol

from brickparty3d.bricks.cubes import Cubes
from brickparty3d.bricks.structure import Landing
from brickparty3d.errors import PlainError
from brickparty3d.net.addresses import Address
from brickparty3d.net.browser_tables import BrowserTables
from brickparty3d.net.building_pages import KnownShapes
from brickparty3d.net.messages import Play
from brickparty3d.net.page_parts import PlayNumber, SeatPage
from brickparty3d.net.phone_pages import Halt
from brickparty3d.play.architect.printed_card import play_number
from brickparty3d.play.secrecy.card_display import SecretGame
from brickparty3d.play.secrecy.friend_lobby import FriendLobby
from brickparty3d.play.secrecy.invitation import draw_corners
from brickparty3d.play.secrecy.lobby import Lobby
from brickparty3d.play.secrecy.phone_host import PhoneHost
from brickparty3d.play.secrecy.phone_note import PhoneNote
from brickparty3d.play.secrecy.remote_control import RemoteControl
from brickparty3d.play.services import Services
from brickparty3d.protocol import actions
from brickparty3d.protocol.refusal import Reason, Refusal
from brickparty3d.protocol.requests import UseOwnScreen
from brickparty3d.protocol.secrecy import Secrecy
from brickparty3d.protocol.sprint_view import SprintView
from brickparty3d.protocol.views import PartyView, Phase, TableView, Wait
from brickparty3d.text.catalogue import tr
from brickparty3d.ui.page import Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.buttons import Choice

_BETWEEN_ROUNDS = Phase.RULE, Phase.TEAMS
_SOUNDS = {
    actions.Done: Sound.DONE,
    actions.NotDone: Sound.RETURN,
    actions.Ready: Sound.DEAL,
    actions.Point: Sound.TOUCH,
}


class PressedPages(Protocol):
    """An open lobby makes the phones' pages before there is a game."""

    def pages(self) -> Mapping[int, SeatPage]: ...

    def press(self, number: int, id: str) -> bool: ...


class Phones(PhoneHost):
    """Shows each seat's cards on its phone, and passes the phones' taps to the game."""

    def __init__(
        self,
        services: Services,
        only: Sequence[Address] = (),
        notes: Mapping[str, str] = {},
        secrecy: Secrecy = Secrecy.PHONE,
    ) -> None:
        super().__init__(services, only, notes, secrecy)
        self._game: SecretGame | None = None
        self._tables = BrowserTables({})
        self._remote: RemoteControl | None = None
        self._gathering: PressedPages | None = None
        self._is_hosted = False  # Everyone came through an open lobby, with or without a phone.
        self._is_new = False  # The game has yet to be shown.
        self._is_laid_out = False  # The navigator's page is that of this very moment.
        self._late_code = ""

    @property
    def _is_for_a_friend(self) -> bool:
        return self.secrecy is Secrecy.FRIEND

    def gather(self, lobby: PressedPages) -> None:
        """Serve an open lobby, to which the people of the last game return."""
        self._game, self._remote, self._gathering, self._is_hosted = None, None, lobby, True
        self.server.roster.stand_up()

    def seat_guests(self, game: SecretGame, seats: Mapping[int, int]) -> None:
        """Go from an open lobby to its game, with each of these guests in a seat."""
        self.adopt(game)
        for guest, seat in seats.items():
            self.server.roster.sit_down(guest, seat)
        self.server.refresh()

    def adopt(self, game: SecretGame) -> None:
        self._game, self._gathering, self._is_new = game, None, True
        view = game.public.view
        builders = game.seats if isinstance(view, SprintView) or view.setup.browsers else {}
        self._tables = BrowserTables(builders, _known_shapes(game), self.server.roster.language_of)
        to_lobby = partial(self.services.host, self.services, self)
        self._remote = RemoteControl(game, self.server, None if self._is_for_a_friend else to_lobby)
        self._seat_players(game)
        self.server.roster.expect(PhoneNote.among(game.notes).hashes)

    def follow(self, game: SecretGame) -> None:
        """A new game waits for every phone to be offered a seat, and any game for the first."""
        if game is not self._game:
            self.adopt(game)
        roster, view = self.server.roster, game.public.view
        is_new, self._is_new = self._is_new, False
        self._note_own_screens(game)
        between = view.phase in _BETWEEN_ROUNDS or view.waits_for is Wait.TEAMS
        taken = [place.taken for place in roster.places]
        if not (all(taken) if is_new and not self._is_hosted else any(taken)):
            self._open_lobby(game)
        elif self.address and between and not self._is_for_a_friend:
            self._late_code, _ = roster.invite(offers_seats=False)
        else:
            self._late_code = ""

    def draw_over(self, page: Page) -> None:
        if self._game and self._remote and self.services.nav.screen.is_menu:
            in_the_reveal = self._game.public.view.phase is Phase.CHECK
            draw_corners(page, self._remote.awaited, self.address, self._late_code, in_the_reveal)

    def news(self, seat: int | None) -> str:
        view = self._game and self._game.public.view
        if not view or seat is None or seat not in view.own_screens or seat in self.server.online:
            return ""
        name = view.names[seat]
        if self._is_for_a_friend:
            return tr("{name} is away, and keeps the seat", name=name)
        return tr("{name}'s phone is away. Wake it, or pause and choose Phones", name=name)

    def hover(self, seat: int, cubes: Cubes) -> None:
        self._tables.hover(seat, cubes)

    def ghost(self, seat: int | None, table: TableView | None) -> Landing | None:
        return self._tables.ghost(seat, table)

    def pause_choices(self) -> list[Choice]:
        if not self._game:
            return []
        label = tr("Invite again") if self._is_for_a_friend else tr("Phones")
        return [Choice("phones", label, partial(self._open_lobby, self._game))]

    def before_frame(self) -> None:
        self._is_laid_out = True
        if game := self._game:
            self._note_own_screens(game)
            self._tables.take_in(self.server.builds())
            halted, now = self._halt(game) is not None, self.services.nav.clock()
            self.due_in = self._tables.free_bricks(self.server.online, now, halted)
            for seat, play in self.server.plays():
                if refusal := self._play(game, seat, play):
                    with self.server.speaking_to(seat):
                        self.server.refuse(seat, refusal.reason)

    def after_frame(self) -> None:
        # Presses wait until now, so that they meet the buttons that are really on the screen.
        is_laid_out, self._is_laid_out = self._is_laid_out, False
        if is_laid_out:
            self._show_decor(self.services.nav.page.mat)  # A world of the Journey lays its own.
        roster = self.server.roster
        screen: object = self.services.nav.screen
        shows_code = isinstance(screen, Lobby) or (screen is self._game and self._late_code)
        if roster.is_open and not shows_code:
            roster.stop_inviting()
            self.server.refresh()
        if self._game and self._remote:
            self._serve_game(self._game, self._remote, is_laid_out)
        elif lobby := self._gathering:
            if screen is lobby and any(lobby.press(*each) for each in self.server.presses()):
                self.services.desktop.wake()
            else:
                self.server.show(lobby.pages(), 0, False)

    def _serve_game(self, game: SecretGame, remote: RemoteControl, is_laid_out: bool) -> None:
        self._note_own_screens(game)
        nav, halt, awaited = self.services.nav, self._halt(game), remote.awaited
        if is_laid_out:
            remote.see(nav.page, nav.screen.is_menu, halt)
        pages = remote.pages(halt)
        if is_laid_out and (remote.press_one(self.server.presses()) or remote.move_on()):
            if self._game is game:
                self._seat_players(game)
            self.services.desktop.wake()  # The next frame tells the phones what came of it.
            return
        if awaited != remote.awaited:
            self.services.desktop.wake()
        self.server.show_tables(self._tables.messages(halted=halt is not None))
        self.server.show(pages, game.public.now, not game.public.paused)
        self._note_seats(game.notes, game.keep_note)

    def _seat_players(self, game: SecretGame) -> None:
        view = game.public.view
        cast = tuple(zip(view.names, view.setup.characters, strict=True))
        seats = [max(game.seats)] if self._is_for_a_friend else game.seats
        self.server.roster.seat_players({seat: view.names[seat] for seat in seats}, cast)
        self.server.refresh()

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
        lobby = FriendLobby if self._is_for_a_friend else Lobby
        game.step_aside(lambda resume: lobby(self, resume, game.choose_secrecy, game.pause))

    def _play_number(self, game: SecretGame, seat: int, digits: str) -> Refusal | None:
        handle = game.seats[seat]
        if not (isinstance(handle.view, PartyView) and handle.view.hand):
            return Refusal(Reason.NOT_NOW)
        try:
            refusal = play_number(handle.act, self.printed_deck, digits)
        except PlainError:  # The deck's file has gone. The dealt hand is still on the phone.
            return Refusal(Reason.NO_SUCH_NUMBER)
        if not refusal:
            self.services.speaker.play(Sound.DEAL)
        return refusal

    def _play(self, game: SecretGame, seat: int, play: Play) -> Refusal | None:
        if play.round != game.public.view.round:
            return Refusal(Reason.ROUND_IS_OVER)
        if isinstance(play.action, PlayNumber):
            return self._play_number(game, seat, play.action.digits)
        refusal = game.seats[seat].act(play.action)
        sound = _SOUNDS.get(type(play.action))
        if sound and not refusal:
            self.services.speaker.play(sound)
        return refusal


def _known_shapes(game: SecretGame) -> KnownShapes:
    if game.builds_solids:
        return KnownShapes.SOLIDS
    return KnownShapes.WALLS if game.builds_walls else KnownShapes.ANY
