"""Uses the title's idle time to make ready whatever the first frame of each mode needs."""

import math
import tempfile
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from pathlib import Path

from brickparty3d.jobs.garbage import loading_for_good
from brickparty3d.menus.title import Title, open_tutorial
from brickparty3d.modes.registry import MODES
from brickparty3d.play.services import Services
from brickparty3d.storage.error_log import log_error
from brickparty3d.ui.screen import Screen

# A generator of this kind does a little work for each `next`, and input is handled in between.
Steps = Generator[None, None, None]
_KEPT_SECONDS = 0.5


class Preloader:
    """Imports the modes, reads the decks, and draws each mode's first screen out of sight.

    Those screens are thrown away. What stays is modules, cards, and the painter's strokes.
    `stand_in` makes services that store in a given folder, so the player's data is never changed.
    """

    is_remote = False

    def __init__(self, services: Services, stand_in: Callable[[Path], Services]) -> None:
        self._services, self._stand_in = services, stand_in
        self._imports = _import_modes()
        self._showing: tuple[Screen, tuple[int, int]] | None = None
        self._steps: Steps | None = None
        self._left_at = math.inf
        services.nav.listeners.append(self)

    def step(self) -> bool:
        """Do a little of the work if the title is showing, and return whether there is more."""
        nav = self._services.nav
        # A game pushes pictures out of the caches, and another size needs others.
        if (showing := (nav.screen, nav.size)) != self._showing:
            self.close()
            if isinstance(nav.screen, Title):
                self._showing, self._steps = showing, self._preload()
        try:
            return self._steps is not None and next(self._steps, False) is None
        except Exception as error:
            # The title goes on. The player is told of the error on opening the mode that has it.
            log_error(self._services.folder, error)
            return False

    def before_frame(self) -> None:
        """Drop it all soon after the title is left. A screen that moves is never idle to do so."""
        nav = self._services.nav
        if not self._showing or nav.screen is self._showing[0]:
            self._left_at = math.inf
        else:
            self._left_at = min(self._left_at, nav.now)
            if nav.now > self._left_at + _KEPT_SECONDS:
                self.close()

    def after_frame(self) -> None:
        pass

    def close(self) -> None:
        """Drop the work that is left, the stand-in's folder and the prepared strokes."""
        if self._steps:
            self._steps.close()
            self._services.desktop.painter.drop_prepared()
        self._showing = self._steps = None

    def _preload(self) -> Steps:
        for _ in self._imports:  # `yield from` would close them with this visit to the title
            yield
        yield from _read_cards(self._services)
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            services = self._stand_in(Path(folder))
            with closing(services.library), services.nav.on_leaving:
                for open_screen in (*(mode.start for mode in MODES.values()), open_tutorial):
                    yield
                    services.nav.show(open_screen(services))
                    for item in services.nav.lay_out().items:
                        yield
                        services.desktop.painter.prepare(item)


def _import_modes() -> Steps:
    imports = _import_shared_code()
    while True:
        with loading_for_good():
            if next(imports, False) is False:
                return
        yield


def _import_shared_code() -> Iterator[None]:
    """Import the modes. What they share comes first, in parts that take about a frame each."""
    import brickparty3d.cards.supply

    yield
    import brickparty3d.referee.party

    yield
    import brickparty3d.match.party

    yield
    import brickparty3d.play.stage.game_screen

    yield
    import brickparty3d.play.teams.game_screen

    yield
    import brickparty3d.play.forms.setup_screen  # noqa: F401

    for mode in MODES.values():
        yield
        mode.screens()


def _read_cards(services: Services) -> Steps:
    """Read the built-in decks, and find the player's next card, which no stand-in knows."""
    from brickparty3d.cards.reader import BUILT_IN, read_deck
    from brickparty3d.cards.solver import solved_card
    from brickparty3d.cards.supply import MIXED
    from brickparty3d.modes.practice.game import next_to_build
    from brickparty3d.play.decks.deck_list import DeckFile

    for name in BUILT_IN:
        read_deck(name)
        yield
        DeckFile(name).refresh()
        yield
    next_to_build(services)
    yield
    if any(mode.rematch(services.settings) for mode in MODES.values()):
        # That game is dealt at the press, and dealing solves each card.
        deck = read_deck(MIXED)
        for entry in deck.entries:
            solved_card(entry.name, entry.cubes, deck.support, entry.look)
            yield
