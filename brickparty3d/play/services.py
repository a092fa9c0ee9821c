"""Defines the collaborators that screens share, and the base class of those screens."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from brickparty3d.bricks.card import Card
from brickparty3d.bricks.support import Support
from brickparty3d.desktop.facilities import Desktop
from brickparty3d.desktop.sound import Speaker
from brickparty3d.play.decor import finish_named, mat_named
from brickparty3d.protocol.rivals import Occasion
from brickparty3d.protocol.secrecy import Secrecy
from brickparty3d.scene.orbit_camera import Orbit
from brickparty3d.storage.decks import DeckFolder
from brickparty3d.storage.library import Library
from brickparty3d.storage.progress import solo_player
from brickparty3d.storage.settings import Settings, SettingsFile
from brickparty3d.text.catalogue import set_language
from brickparty3d.text.languages import language_for, usual_language
from brickparty3d.ui.bindings import rebind, rebind_pad
from brickparty3d.ui.navigator import FrameListener, Navigator
from brickparty3d.ui.screen import Screen

if TYPE_CHECKING:
    from brickparty3d.dictation.engine import Engine


class Practise(Protocol):
    """Opens Practice from another mode, which may not import it."""

    def __call__(
        self, services: "Services", card: Card, support: Support, way_back: str = ""
    ) -> None:
        """Practise one card. A button labelled `way_back` returns to the screen showing now."""


@dataclass
class Services:
    """Holds the collaborators. Panes and widgets are given only the ones that they use."""

    nav: Navigator
    desktop: Desktop
    speaker: Speaker
    settings_file: SettingsFile
    library: Library
    decks: DeckFolder
    folder: Path
    seed: Callable[[], int]  # gives a new one for each game; the first is the player's own
    deck: str | None  # from the command line; it comes before the remembered one
    practise: Practise  # the one way from other modes into Practice
    # This shows the open lobby, which starts either team game. It can be given a game's phones.
    host: Callable[["Services", FrameListener | None], None]
    # Each seat's camera keeps its orbit from card to card, until the game is left.
    orbits: defaultdict[int, Orbit] = field(default_factory=lambda: defaultdict(Orbit))
    # The title comes back as it was left: None on its first page, or else on its second, with the
    # id of the entry that had the focus, if any.
    title_submenu: str | None = None
    # This counts each rival team's remarks, so that the next game goes on with others.
    remarks_made: dict[tuple[str, Occasion], int] = field(default_factory=dict)

    @cached_property
    def dictation(self) -> "Engine":
        from brickparty3d.dictation.engine import Engine  # The title does not wait for these.
        from brickparty3d.dictation.model_store import ModelStore

        return Engine(ModelStore(self.folder))

    @property
    def settings(self) -> Settings:
        return self.settings_file.settings

    @property
    def player(self) -> str:
        """Whose progress a game for one counts towards."""
        return solo_player(self.settings)

    @property
    def secrecy(self) -> Secrecy:
        """Return how the next game keeps its secret. A game that has begun has its own way."""
        return self.settings.secret or Secrecy.DIVIDER

    def remember(self, **changes: object) -> None:
        """Change and save some settings, and put them into effect."""
        if changes:
            self.settings_file.change(**changes)
        settings = self.settings
        self.speaker.muted = settings.muted
        self.speaker.set_volumes(settings.volume, settings.effects_volume, settings.music_volume)
        self.nav.calm, self.nav.text_scale = settings.calm, settings.text_scale
        self.nav.mat = mat_named(settings.mat)
        self.desktop.painter.use_finish(finish_named(settings.finish))
        rebind(settings.keys)
        rebind_pad(settings.buttons)
        if "language" in changes:  # Until then, that of the command line holds.
            self.use_remembered_language()

    def use_remembered_language(self) -> None:
        set_language(language_for([self.settings.language]) or usual_language())


class AppScreen(Screen):
    """A screen of this game has the services at hand."""

    def __init__(self, services: Services) -> None:
        super().__init__(services.nav.now)
        self.services, self.nav = services, services.nav
