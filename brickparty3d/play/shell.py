"""Runs the screens: hands them input, and has their pages painted. It needs no window."""

import math
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

from brickparty3d.desktop.clipboard import Clipboard, OwnClipboard
from brickparty3d.desktop.sound import Sound, Speaker
from brickparty3d.desktop.speech import Voice
from brickparty3d.errors import PlainError
from brickparty3d.play.decks.deck_list import import_decks
from brickparty3d.play.secrecy.card_display import Annex
from brickparty3d.render.painter import Painter
from brickparty3d.scene.rect import Point, Rect
from brickparty3d.storage.decks import DeckFolder
from brickparty3d.storage.error_log import log_error
from brickparty3d.storage.folder import CannotSave
from brickparty3d.storage.library import Library
from brickparty3d.storage.settings import Settings, SettingsFile
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import CONTROLS, PAD, Control, control_of, rebind
from brickparty3d.ui.devices import MOUSE, Devices
from brickparty3d.ui.events import (
    Away,
    Button,
    Dropped,
    Event,
    Key,
    Move,
    PadPress,
    Plug,
    Press,
    Release,
    Scroll,
    device_of,
)
from brickparty3d.ui.focus import moved_focus
from brickparty3d.ui.page import Attention, Page, Spot
from brickparty3d.ui.widgets.notice import notice

if TYPE_CHECKING:
    from brickparty3d.desktop.side_window import SideWindow

# A second error this soon means that the title screen itself cannot be shown.
_ERROR_LOOP_SECONDS = 1


class Screen:
    def __init__(self, shell: "Shell") -> None:
        self.shell = shell
        self.opened = shell.now

    @property
    def is_menu(self) -> bool:
        """In a menu the arrow keys and Tab move a focus, and Enter or Space chooses."""
        return True

    @property
    def takes_any_key(self) -> bool:
        """True while every key goes to `handle`, whatever it usually does."""
        return False

    def draw(self, page: Page) -> None:
        """Called for every frame. A screen keeps no widgets: it says again what is there."""

    def handle(self, event: Event) -> bool:
        """Input that no spot took. True if it was used."""
        return False

    def heartbeat(self) -> bool | None:
        """Called twice a second, with or without frames. True asks for one."""


class Shell:
    def __init__(
        self,
        painter: Painter,
        clock: Callable[[], float],
        folder: Path,
        home: Callable[["Shell"], Screen],
        seed: int,
        deck: str | None = None,
    ) -> None:
        self.painter, self.clock, self.folder, self._home = painter, clock, folder, home
        self._notices: list[str] = []
        cannot_save = CannotSave(folder, self.warn)
        self._settings = SettingsFile(folder, self.warn, cannot_save)
        self.library = Library(folder, self.warn, cannot_save)
        self.decks = DeckFolder(folder)
        self.clipboard: Clipboard = OwnClipboard()
        self.speaker = Speaker()
        self.voice = Voice(None)  # a window gives it the system's
        self.devices = Devices()
        self._apply_settings()
        self.running = True
        self.on_leaving = ExitStack()  # what a game must close when its players leave it
        self.annex: Annex | None = None
        self.wake: Callable[[], None] = lambda: None  # asks for a frame, from any thread
        self.open_side_window: Callable[[], SideWindow | None] = lambda: None  # none off screen
        self.deck = deck  # from the command line; it comes before the remembered one
        self._next_seed = seed
        self._rect = Rect(0, 0, *theme.LEAST_PAGE)
        self._attention = Attention()
        self._page: Page | None = None
        self._recovered_at = -math.inf
        self.screen = Screen(self)

    @property
    def now(self) -> float:
        return self.clock()

    @property
    def settings(self) -> Settings:
        return self._settings.settings

    @property
    def player(self) -> str:
        """Whose progress a game for one counts towards. Change it with `remember(player=...)`."""
        return self.settings.player.strip() or "Player 1"

    def remember(self, **settings: object) -> None:
        if settings.get("secret", self.settings.secret) != self.settings.secret:
            self.close_annex()
        self._settings.change(**settings)
        self._apply_settings()

    def _apply_settings(self) -> None:
        self.speaker.muted, self.speaker.volume = self.settings.muted, self.settings.volume
        rebind(self.settings.keys)

    def recover_from(self, error: Exception) -> None:
        """After an unexpected error: log it, say where, and start again from the title."""
        path = log_error(self.folder, error)
        where = f"The details are in {path}." if path else f"It was {error!r}."
        if self.now - self._recovered_at < _ERROR_LOOP_SECONDS:
            raise PlainError(f"The game ran into an error and has to close. {where}") from error
        self._recovered_at = self.now
        self.warn(f"Sorry, the game ran into an error. What you played is saved. {where}")
        self.go_home()

    def warn(self, message: str) -> None:
        self._notices.append(message)

    def seed(self) -> int:
        """A new seed for each game. The first is the one that the player gave."""
        self._next_seed += 1
        return self._next_seed - 1

    def show(self, screen: Screen) -> None:
        self.screen, self._page = screen, None
        self.focus(None)

    def leave_game(self) -> None:
        self.close_annex()
        self.on_leaving.close()
        self.library.games.leave()

    def go_home(self) -> None:
        self.leave_game()
        self.show(self._home(self))

    def close_annex(self) -> None:
        annex, self.annex = self.annex, None
        if annex:
            annex.close()

    def heartbeat(self) -> bool:
        """True if a frame is needed: the library's writer may have left a warning."""
        changed = self.screen.heartbeat()
        if self.annex:
            self.annex.after_frame()
        return bool(changed or self._notices)

    def quit(self) -> None:
        self.running = False

    @property
    def focused(self) -> str | None:
        return self._attention.focus

    def focus(self, name: str | None) -> None:
        self._attention = self._attention._replace(focus=name)

    def resize(self, width: int, height: int) -> float:
        """Take a size in pixels, and say how many of them make a layout unit."""
        scale = min(width / theme.LEAST_PAGE[0], height / theme.LEAST_PAGE[1])
        self.painter.resize((width, height), scale)
        self._rect, self._page = Rect(0, 0, width / scale, height / scale), None
        return scale

    @property
    def page(self) -> Page:
        """The page as it is now. Input is never matched against one that is out of date."""
        return self._page or self.lay_out()

    def lay_out(self) -> Page:
        if self.annex:
            self.annex.before_frame()
        screen = None
        while screen is not self.screen:  # drawing may find that it is time for another screen
            screen = self.screen
            calm, text_scale = self.settings.calm, self.settings.text_scale
            page = Page(
                self.now, self._rect, self.painter.measure, self._attention, calm, text_scale
            )
            with page.shown_for(self.devices.last):
                screen.draw(page)
        page.add(*page.uppermost)
        if self._notices:
            notice(page, self._notices[0], lambda: self._notices.pop(0))
        if self.annex:
            self.annex.after_frame()
        self._page = page
        return page

    def handle(self, event: Event) -> None:
        if isinstance(event, Dropped):
            import_decks(self.decks, event.paths, self.warn)
        if isinstance(event, Move | Press | Release | Scroll):
            self._attention = self._attention._replace(pointer=event.at)
        if isinstance(event, Plug):
            self.devices.plug(event.device, event.connected)
        elif not isinstance(event, Move) and (device := device_of(event)):
            self.devices.use(device)
        if isinstance(event, PadPress):
            self._press_pad(event)
        elif isinstance(event, Key) and self.screen.takes_any_key:
            self.screen.handle(event)
        elif control_of(event) is Control.MUTE:
            self.remember(muted=not self.settings.muted)
        elif not (self._spot_takes(event) or self.screen.handle(event)) and isinstance(event, Key):
            self._steer(event.name)
        if not isinstance(event, Move):
            self._page = None

    def _press_pad(self, press: PadPress) -> None:
        if self.screen.takes_any_key:
            self.screen.handle(Key(Control.BACK.value[0], press.device))
        elif press.button == "Start" and not self.screen.is_menu:
            self.screen.handle(Away())  # which pauses any game
        else:
            for control in PAD.get(press.button, ()):
                key = Key(control.pad_key, press.device)
                if self._spot_takes(key) or self.screen.handle(key):
                    return
            if press.button in ("A", "Y", "Start"):
                self._steer("Enter")
            elif press.button in ("Left", "Right", "Up", "Down"):
                self._steer(press.button)

    def _spot_at(self, point: Point) -> Spot | None:
        spots = (spot for spot in reversed(self.page.spots) if spot.answers(MOUSE))
        return next((spot for spot in spots if spot.rect.has(point)), None)

    def _spot_takes(self, event: Event) -> bool:
        pressed = self._attention.pressed
        match event:
            case Press(at, Button.LEFT) if spot := self._spot_at(at):
                self._attention = Attention(at, spot.name)
                return True
            case Release(at, Button.LEFT) if pressed:
                self._attention = self._attention._replace(pressed=None)
                if (spot := self._spot_at(at)) and spot.name == pressed:
                    self._choose(spot)
                return True
            case Key(name, device) if name in CONTROLS:
                for spot in reversed(self.page.spots):
                    if spot.control is CONTROLS[name] and spot.answers(device):
                        self._choose(spot)
                        return True
            case Away():
                self._attention = self._attention._replace(pressed=None)
        return False

    def _steer(self, key: str) -> None:
        spots = self.page.spots
        if not self.screen.is_menu or not spots:
            return
        named = (spot for spot in spots if spot.name == self._attention.focus)
        current = next(named, None) or next((spot for spot in spots if spot.default), spots[0])
        if key in ("Enter", "Space") or CONTROLS.get(key) in (Control.GRAB, Control.DONE):
            self._choose(current)
        elif spot := moved_focus(spots, current, key):
            self.focus(spot.name)

    def _choose(self, spot: Spot) -> None:
        if self.screen.is_menu:
            self.speaker.play(Sound.BUTTON)
        spot.act()
