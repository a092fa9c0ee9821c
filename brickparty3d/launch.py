"""Puts the game together, in a window or off screen."""

import math
from functools import partial
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from brickparty3d.bricks.card import Card
from brickparty3d.bricks.support import Support
from brickparty3d.desktop.facilities import Desktop
from brickparty3d.desktop.monitors import USUAL_SIZE
from brickparty3d.desktop.opengl import Opened, open_placed
from brickparty3d.desktop.placement import Placement
from brickparty3d.desktop.sound import Speaker
from brickparty3d.desktop.steady_clock import SteadyClock
from brickparty3d.desktop.typed_keys import ENTRY_READERS
from brickparty3d.errors import PlainError
from brickparty3d.menus.preloader import Preloader
from brickparty3d.menus.title import Title
from brickparty3d.modes.registry import MODES
from brickparty3d.play.services import Services
from brickparty3d.protocol.secrecy import Secrecy
from brickparty3d.referee.clock import Clock
from brickparty3d.storage.decks import DeckFolder
from brickparty3d.storage.error_log import log_error
from brickparty3d.storage.folder import CannotSave, data_folder
from brickparty3d.storage.library import Library
from brickparty3d.storage.settings import SettingsFile
from brickparty3d.storage.window_place import Place, read_place, write_place
from brickparty3d.text.catalogue import tr
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.navigator import FrameListener, Navigator

if TYPE_CHECKING:
    from pyglet.window import BaseWindow

    from brickparty3d.desktop.window import Window
    from brickparty3d.render.painter import Painter

# A second error this soon means that the title screen itself cannot be shown.
_ERROR_LOOP_SECONDS = 1


class Launch(NamedTuple):
    """Holds the options from the command line with which the game starts."""

    seed: int
    size: tuple[int, int] | None = None  # without one, the window opens as it was left
    fullscreen: bool = False
    data_dir: Path | None = None
    deck: str | None = None
    language: str | None = None  # The command line has set this one, whatever is remembered.


def make_services(painter: "Painter", clock: Clock, launch: Launch) -> Services:
    """Make the navigator, the storage and the speaker, and connect them. It needs no window."""
    folder, speaker = data_folder(launch.data_dir), Speaker()
    nav = Navigator(painter, clock, speaker)
    cannot_save = CannotSave(folder, nav.warn)
    services = Services(
        nav,
        Desktop(painter),
        speaker,
        SettingsFile(folder, nav.warn, cannot_save, ENTRY_READERS),
        Library(folder, nav.warn, cannot_save),
        DeckFolder(folder),
        folder,
        seed=partial(next, count(launch.seed)),
        deck=launch.deck,
        practise=_practise,
        host=_host,
    )
    services.remember()
    if services.settings.language and not launch.language:
        services.use_remembered_language()
    nav.home = partial(Title, services)
    nav.shortcuts[Control.MUTE] = lambda: services.remember(muted=not services.settings.muted)
    nav.on_drop = partial(_import_decks, services)
    nav.resize(*(launch.size or USUAL_SIZE))
    return services


def _import_decks(services: Services, paths: tuple[Path, ...]) -> None:
    from brickparty3d.play.decks.deck_list import import_decks  # the title does not wait for it

    import_decks(services.decks, paths, tell=services.nav.warn)


def _practise(services: Services, card: Card, support: Support, way_back: str = "") -> None:
    from brickparty3d.modes.practice.game import try_again  # the title does not wait for it

    try_again(services, card, support, way_back)


def _host(services: Services, phones: FrameListener | None) -> None:
    from brickparty3d.menus.open_lobby import OpenLobby  # a web server is slow to import

    services.nav.show(OpenLobby(services, phones))


def open_services(launch: Launch, clock: Clock, offscreen: bool) -> "tuple[BaseWindow, Services]":
    """Open a window that remembers nothing, and make services that paint into it."""
    opened = open_placed(launch.size or USUAL_SIZE, launch.fullscreen, offscreen)
    return opened.window, _services_in(opened, clock, launch)


def _services_in(opened: Opened, clock: Clock, launch: Launch) -> Services:
    # This loads pyglet's OpenGL, which has to wait until the window has chosen its kind.
    from brickparty3d.render.painter import Painter

    return make_services(Painter(opened.gl), clock, launch)


def join_window(
    native: "BaseWindow",
    services: Services,
    clock: SteadyClock,
    place: Place | None = None,
    keep_place: bool = False,
) -> "Window":
    """Connect a window to the services, so that it shows their screens and takes input.

    Without `keep_place`, its place is stored only if the player has resized it.
    """
    from brickparty3d.desktop.window import Window, WindowHooks

    preloader = Preloader(services, partial(stand_in, services))
    placement = Placement(native, place)
    first = placement.place

    def close() -> None:
        preloader.close()
        services.settings_file.flush()
        services.library.close()
        last = placement.place
        if keep_place or replace(last, x=first.x, y=first.y) != first:
            write_place(services.folder, last)

    hooks = WindowHooks(
        lambda: services.settings.quality,
        Recovery(services),
        close,
        preloader.step,
        services.speaker.jukebox,
    )
    return Window(native, services.nav, services.desktop, clock, hooks, placement)


def stand_in(services: Services, folder: Path) -> Services:
    """Make silent services that draw as the given ones do, but store in another folder."""
    from brickparty3d.cards.reader import BUILT_IN  # the title does not wait for these
    from brickparty3d.cards.supply import MIXED

    deck = services.deck or services.settings.deck
    # A player's own deck may be large, so it is not read before it is wanted.
    given = services.deck if deck in (MIXED, *BUILT_IN) else MIXED
    launch = Launch(0, services.nav.size, data_dir=folder, deck=given)
    other = make_services(services.desktop.painter, services.nav.clock, launch)
    # A game on a stand-in must open no server and no second window.
    harmless = Secrecy.PEEK if services.secrecy.shares_screen else Secrecy.DIVIDER
    secret = services.settings.secret and harmless
    other.settings_file.settings = replace(services.settings, muted=True, secret=secret)
    other.remember()
    return other


def open_game(launch: Launch, mode: str | None) -> "tuple[Window, Services]":
    """Open a window at the title screen or in a mode, ready to run."""
    clock = SteadyClock()
    last = read_place(data_folder(launch.data_dir))
    opened = open_placed(launch.size, launch.fullscreen, offscreen=False, last=last)
    services = _services_in(opened, clock, launch)
    services.nav.show(MODES[mode].open(services) if mode else services.nav.home())
    keep_place = not (launch.size or launch.fullscreen)  # an option is for one start only
    return join_window(opened.window, services, clock, opened.place, keep_place), services


class Recovery:
    """Handles an unexpected error: logs it, tells the player, and returns to the title."""

    def __init__(self, services: Services) -> None:
        self._nav, self._folder = services.nav, services.folder
        self._recovered_at = -math.inf

    def __call__(self, error: Exception) -> None:
        if path := log_error(self._folder, error):
            where = tr("The details are in {path}.", path=path)
        else:
            where = tr("It was {error}.", error=repr(error))
        if self._nav.now - self._recovered_at < _ERROR_LOOP_SECONDS:
            words = tr("The game ran into an error and has to close. {where}", where=where)
            raise PlainError(words) from error
        self._recovered_at = self._nav.now
        self._nav.warn(
            tr("Sorry, the game ran into an error. What you played is saved. {where}", where=where)
        )
        self._nav.go_home()
