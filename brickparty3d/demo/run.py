"""Saves numbered pictures of the screens while one of the demo's games is played."""

import math
from collections.abc import Callable
from pathlib import Path
from typing import Any

from brickparty3d.cards.supply import MIXED
from brickparty3d.errors import PlainError
from brickparty3d.match.match import Match
from brickparty3d.play.services import Services
from brickparty3d.play.stage.game_screen import GameScreen
from brickparty3d.protocol.brix import BrixResult
from brickparty3d.protocol.result import Result
from brickparty3d.protocol.views import Phase
from brickparty3d.referee.clock import HandClock
from brickparty3d.storage.output import write_output
from brickparty3d.text.catalogue import tr
from brickparty3d.ui.screen import Screen

_SETTLE_SECONDS = 8  # longer than any animation
BRICKS_WORTH_SHOWING = 3


class Demo:
    """Moves the clock by hand and takes the pictures. `on_saved` is called after each."""

    def __init__(
        self, services: Services, clock: HandClock, out: Path, on_saved: Callable[[], object]
    ) -> None:
        self.services, self.clock, self._out, self._on_saved = services, clock, out, on_saved
        self.deck = services.deck or MIXED
        self._saved = 0
        self.backups = 0  # This counts the files that were in the way of a picture.
        self._seen: set[tuple[str, object]] = set()
        services.speaker.muted = True

    def show(self, screen: Screen, name: str) -> None:
        self.services.nav.show(screen)
        self.snap(name)

    def snap(self, name: str, after: float = _SETTLE_SECONDS) -> None:
        """Save a picture of the screen as it is some seconds later."""
        nav, painter = self.services.nav, self.services.desktop.painter
        for seconds in (after - 1, 1):  # in the last second, whatever has come up settles
            nav.lay_out()
            self.clock.seconds += seconds
        painter.paint(nav.lay_out().items)
        self._saved += 1
        try:
            if write_output(self._out / f"{self._saved:02}-{name}.png", painter.png()):
                self.backups += 1
        except PlainError as error:
            words = tr("{trouble} To choose another folder, run: demo --out DIR", trouble=error)
            raise PlainError(words) from None
        self._on_saved()

    def snap_once(
        self, match: Match[Any], name: str, after: float = _SETTLE_SECONDS, kind: object = None
    ) -> None:
        """Save a picture with the clocks stopped, unless there is one of this name and kind."""
        if (name, kind) not in self._seen:
            self._seen.add((name, kind))
            match.pause("picture")
            self.snap(name, after)
            match.resume("picture")

    def watch(
        self, game: GameScreen[Any], built: Callable[[], int], **names: str
    ) -> Result | BrixResult:
        """Let computers play. `names` name the pictures of phases outside rounds."""
        self.services.nav.show(game)
        while True:
            wait = game.match.tick()
            view = game.view
            if view.phase is not Phase.BUILD or built() >= BRICKS_WORTH_SHOWING:
                name = names.get(view.phase, f"round-{view.round + 1}-{view.phase}")
                self.snap_once(game.match, name)
            if wait == math.inf:
                return game.match.result()
            self.clock.seconds += max(0.001, wait)
