"""Lets a friend play the second seat of Brix in a browser."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Protocol

from brickparty3d.match.brix import BrixMatch
from brickparty3d.modes.brix.players import characters_in
from brickparty3d.net.brix_pages import REMATCH, TAKE_BACK, brix_page, brix_watcher_page
from brickparty3d.net.messages import Play
from brickparty3d.net.phone_pages import Halt
from brickparty3d.play.secrecy.friend_lobby import FriendLobby
from brickparty3d.play.secrecy.phone_host import PhoneHost
from brickparty3d.play.services import Services
from brickparty3d.protocol.actions import PlayMove, TakeBack
from brickparty3d.protocol.refusal import Reason, Refusal
from brickparty3d.protocol.secrecy import Secrecy
from brickparty3d.text.catalogue import tr
from brickparty3d.ui.page import Act
from brickparty3d.ui.screen import Screen

SEAT = 1


class HostedGame(Protocol):
    """Lists what is needed of the game's screen."""

    match: BrixMatch

    def keep_note(self, key: str, note: str) -> None: ...

    def step_aside(self, screen: Callable[[Act], Screen]) -> None: ...

    def pause(self) -> None: ...

    def rematch(self) -> None: ...

    def play_at_one_screen(self) -> None: ...


class BrixFriend(PhoneHost):
    """Serves the wall, and makes the friend's moves. It lasts from one game to its rematch."""

    def __init__(self, services: Services, game: HostedGame, notes: Mapping[str, str]) -> None:
        super().__init__(services, notes=notes, secrecy=Secrecy.PHONE)
        self.game = game
        names = [seat.name for seat in game.match.public.view.setup.seats]
        self._characters = characters_in(services.settings, game.match.public.view.setup)
        cast = tuple(zip(names, self._characters, strict=True))
        self.server.roster.seat_players({SEAT: names[SEAT]}, cast)
        self.server.roster.expect(self._note.hashes)

    @property
    def has_joined(self) -> bool:
        return self.server.roster.places[0].taken

    def open_lobby(self) -> None:
        game = self.game
        game.step_aside(
            lambda resume: FriendLobby(self, resume, game.play_at_one_screen, game.pause)
        )

    def prompt(self) -> str:
        """Say what the game waits for while it is the friend's move."""
        name = self.server.roster.places[0].name
        if SEAT in self.server.online:
            return tr("{name} is thinking…", name=name)
        return tr("{name} is away, and keeps the seat", name=name)

    def before_frame(self) -> None:
        for _, play in self.server.plays():
            if refusal := self._play(play):
                with self.server.speaking_to(SEAT):
                    self.server.refuse(SEAT, refusal.reason)
        for number, id in self.server.presses():
            if number == SEAT and (act := self._presses().get(id)):
                act()

    def after_frame(self) -> None:
        roster, match, halt = self.server.roster, self.game.match, self._halt
        if roster.is_open and halt is not Halt.LOBBY:
            roster.stop_inviting()
            self.server.refresh()
        self._show_decor(self.services.nav.mat)
        pages = {}
        for number in (SEAT, *(guest.number for guest in roster.guests)):
            with self.server.speaking_to(number):
                page = brix_page(match.seat(SEAT).view, halt, self._characters[SEAT])
                pages[number] = page if number == SEAT else brix_watcher_page(page)
        self.server.show(pages, 0, False)
        self._note_seats(match.notes, self.game.keep_note)

    @property
    def _halt(self) -> Halt | None:
        screen: object = self.services.nav.screen
        if screen is self.game:
            return None
        return Halt.LOBBY if isinstance(screen, FriendLobby) else Halt.PAUSE

    def _presses(self) -> dict[str, Callable[[], object]]:
        """Return what the buttons do that are on the friend's page now."""
        seat = self.game.match.seat(SEAT)
        acts: dict[str, Callable[[], object]] = {
            TAKE_BACK: partial(seat.act, TakeBack()),
            REMATCH: self.game.rematch,
        }
        page = brix_page(seat.view, self._halt, self._characters[SEAT])
        return {button.id: acts[button.id] for button in page.choices}

    def _play(self, play: Play) -> Refusal | None:
        seat = self.game.match.seat(SEAT)
        if not isinstance(play.action, PlayMove):
            return Refusal(Reason.NOT_IN_BRIX)
        if self._halt or play.round != len(seat.view.position.moves):
            return Refusal(Reason.NOT_NOW)
        return seat.act(play.action)
