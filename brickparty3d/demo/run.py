"""Computers play a whole game through the real screens, and each phase is saved as a picture."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

from brickparty3d.cards.supply import MIXED, load_supply
from brickparty3d.demo.brix import play_brix
from brickparty3d.demo.party import play_party
from brickparty3d.errors import PlainError
from brickparty3d.modes.duo.game import Duo
from brickparty3d.modes.sprint.game import Sprint
from brickparty3d.modes.sprint.setup import SprintMenu
from brickparty3d.play.services import Services
from brickparty3d.play.stage.game_screen import GameScreen
from brickparty3d.protocol.brix import BrixResult
from brickparty3d.protocol.result import Result
from brickparty3d.protocol.setup import PartySetup, Seat, Strength
from brickparty3d.protocol.sprint import SprintSetup
from brickparty3d.protocol.views import PartyView, Phase
from brickparty3d.referee.clock import HandClock
from brickparty3d.referee.sprint import deal_sprint

View = TypeVar("View")

_SETTLE_SECONDS = 8  # longer than any animation


class Demo:
    def __init__(
        self, services: Services, clock: HandClock, out: Path, on_saved: Callable[[], object]
    ) -> None:
        self._services, self._clock, self._out, self._on_saved = services, clock, out, on_saved
        self._taken = 0
        services.speaker.muted = True

    def play_duo(self) -> Result | BrixResult:
        services = self._services
        services.nav.go_home()
        self._snap("title")
        seats = tuple(Seat(name, Strength.NORMAL) for name in ("Ada", "Rival 1", "Ben", "Rival 2"))
        game = Duo(services, PartySetup(seats, duo=True), load_supply(services.deck or MIXED))
        services.nav.show(game)
        referee, shown = game.referee, set()
        for view in self._moments(game):
            if (view.round, view.phase) not in shown and _is_worth_showing(view):
                shown.add((view.round, view.phase))
                referee.pause("picture")
                last = view.phase is Phase.OVER
                self._snap("standings" if last else f"round-{view.round + 1}-{view.phase}")
                referee.resume("picture")
        return referee.result()

    def play_sprint(self) -> Result | BrixResult:
        services = self._services
        services.nav.show(SprintMenu(services))
        self._snap("set-up")
        seats = tuple(Seat(name, Strength.NORMAL) for name in ("Ada", "Ben", "Cleo", "Dev"))
        deal = deal_sprint(SprintSetup(seats), services.deck or MIXED, services.seed())
        game = Sprint(services, deal, SprintMenu)
        services.nav.show(game)
        referee, shown = game.referee, set()
        for view in self._moments(game):
            begun = view.phase is not Phase.BUILD or len(view.tables[0].structure) >= 3
            if begun and (view.round, view.phase) not in shown:
                shown.add((view.round, view.phase))
                referee.pause("picture")
                name = {Phase.RULE: "ready", Phase.OVER: "results"}.get(view.phase)
                self._snap(name or f"round-{view.round + 1}-{view.phase}")
                referee.resume("picture")
        return referee.result()

    def play_party(self) -> Result | BrixResult:
        return play_party(self._services, self._clock, self._snap)

    def play_brix(self) -> Result | BrixResult:
        return play_brix(self._services, self._snap)

    def _moments(self, game: GameScreen[View]) -> Iterator[View]:
        yield game.referee.view(0)
        while (due := game.referee.next_due()) is not None:
            self._clock.seconds += max(0.001, due - game.referee.now)
            game.referee.advance()
            yield game.referee.view(0)

    def _snap(self, name: str, after: float = _SETTLE_SECONDS) -> None:
        for seconds in (after - 1, 1):  # in the last second, whatever has come up settles
            self._services.nav.lay_out()
            self._clock.seconds += seconds
        self._services.desktop.painter.paint(self._services.nav.lay_out().items)
        self._taken += 1
        try:
            self._out.mkdir(parents=True, exist_ok=True)
            self._services.desktop.painter.save(self._out / f"{self._taken:02}-{name}.png")
        except OSError as error:
            raise PlainError(
                f"The pictures cannot be saved in {self._out}: {error.strerror}. "
                "Choose another folder with --out."
            ) from error
        self._on_saved()


def _is_worth_showing(view: PartyView) -> bool:
    """A build is shown once there is something on a table."""
    built = max((len(team.table.structure) for team in view.teams if team.table), default=3)
    return view.phase is not Phase.BUILD or built >= 3
