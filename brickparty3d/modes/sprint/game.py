"""A sprint for the person in seat 0, against the clock or against computers."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any

from brickparty3d.match.sprint import SprintMatch
from brickparty3d.modes.sprint.history import History
from brickparty3d.modes.sprint.race import Race
from brickparty3d.modes.sprint.results import Results
from brickparty3d.modes.sprint.reveal import SoloReveal
from brickparty3d.play.services import Services
from brickparty3d.play.stage.game_screen import GameScreen
from brickparty3d.protocol.actions import GiveUp, Proceed
from brickparty3d.protocol.record import Record
from brickparty3d.protocol.sprint import SprintDeal
from brickparty3d.protocol.sprint_view import SprintView
from brickparty3d.protocol.views import Phase
from brickparty3d.ui.bindings import Control, control_of, key_names
from brickparty3d.ui.events import Event
from brickparty3d.ui.page import Act
from brickparty3d.ui.screen import Screen


class Sprint(GameScreen[SprintView]):
    def __init__(
        self,
        services: Services,
        source: SprintDeal | Record,
        set_up: Callable[[Services], Screen],
        notes: dict[str, str] | None = None,
    ) -> None:
        """A new game starts from a deal, and a saved one goes on from its record and notes."""
        match = SprintMatch(services.nav.clock, source, services.seed(), notes or {})
        super().__init__(services, match)
        deal = match.deal
        self._deal, self._set_up = deal, set_up
        self._history = History(services.library, deal, self.match.notes)

    def stage_key(self) -> Hashable:
        return self.view.round, self.view.building or self.view.phase

    def new_stage(self) -> Screen:
        services, view, history = self.services, self.view, self._history
        if view.phase is Phase.CHECK:
            proceed = partial(self.referee.act, 0, Proceed())
            return SoloReveal(services, view, history, proceed, self._restart)
        if view.phase is Phase.OVER:
            code = self._deal.code
            return Results(services, view, history, code, self._restart, self._anew)
        return Race(services, self.match, history, self._restart)

    def handle(self, event: Event) -> bool:
        if control_of(event) is Control.RESTART:
            self._restart()
            return True
        return super().handle(event)

    def pause_choices(self) -> dict[str, Act]:
        choices: dict[str, Act] = {"Restart": self._restart, "New sprint": self._anew}
        if self.view.tables[0].open:
            return {"Give up this card": partial(self.referee.act, 0, GiveUp())} | choices
        return choices

    def pause_keys(self) -> Any:
        done = "Next card" if self.view.setup.solo else "Call done, or next card"
        return "Sprint", [
            (Control.DONE.key, done),
            (Control.RESTART.key, "Restart"),
            (key_names(Control.CARD_LEFT, Control.CARD_RIGHT), "Turn a solid card"),
        ]

    def _restart(self) -> None:
        self.services.library.games.leave()
        self.nav.show(Sprint(self.services, self._deal, self._set_up))

    def _anew(self) -> None:
        self.services.library.games.leave()
        self.nav.show(self._set_up(self.services))
