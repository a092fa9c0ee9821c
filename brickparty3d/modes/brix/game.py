"""A game of Brix as a screen."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any

from msgspec.structs import replace

from brickparty3d.bricks.brix.lines import Player
from brickparty3d.bricks.brix.position import Position
from brickparty3d.match.brix import BrixMatch
from brickparty3d.modes.brix.coach import Coach
from brickparty3d.modes.brix.context import POLL_SECONDS, Sitting
from brickparty3d.modes.brix.controls import legend
from brickparty3d.modes.brix.ending import Ending, Review
from brickparty3d.modes.brix.playing import Playing
from brickparty3d.modes.brix.prompt_bar import Choice
from brickparty3d.modes.brix.tokens import VARIANT_NAMES
from brickparty3d.play.services import Services
from brickparty3d.play.stage.game_screen import GameScreen
from brickparty3d.protocol.actions import TakeBack
from brickparty3d.protocol.brix import BrixSetup, BrixView
from brickparty3d.protocol.record import Entry, Record
from brickparty3d.referee.brix import Opponent
from brickparty3d.scene.motion import Moment
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui.page import Act
from brickparty3d.ui.screen import Screen
from brickparty3d.ui.sounds import Sound

Menu = Callable[[Services], Screen]


def headline(setup: BrixSetup, position: Position) -> str:
    if position.outcome is None:
        return f"Move {len(position.moves) + 1}"
    winner = position.outcome.winner
    return f"{setup.name_of(winner)} wins" if winner else "A draw"


def explanation(setup: BrixSetup, position: Position) -> str:
    return position.outcome.in_words(*map(setup.name_of, Player)) if position.outcome else ""


class Brix(GameScreen[BrixView]):
    is_saved = True
    pause_line = Phrase("The wall stays as it is")

    def __init__(
        self, services: Services, game: BrixSetup | Record, menu: Menu, title: str = ""
    ) -> None:
        """A new game or a saved one. `menu` is where its players go for another."""
        match = BrixMatch(services.nav.clock, game)
        variant = match.referee.view(0).setup.variant
        self.sitting = Sitting(services, match.referee, title or f"Brix · {VARIANT_NAMES[variant]}")
        match.referee.subscribe(self._hear)  # before the game is saved
        super().__init__(services, match, self.is_saved)
        self._menu = menu
        self._coach = Coach(self.sitting)
        self._opponent: Opponent | None = None
        self._reviewing = False

    def pause_choices(self) -> dict[str, Act]:
        return {"New game": self._to_menu}

    def pause_keys(self) -> Any:
        return legend()

    @property
    def is_over(self) -> bool:
        return self.sitting.position.outcome is not None

    def stage_key(self) -> Hashable:
        return self.is_over, self._reviewing

    def new_stage(self) -> Screen:
        if self._reviewing:
            return Review(self.sitting, self._retry, partial(self.review, False))
        return self._ending() if self.is_over else Playing(self.sitting, self._coach)

    def update(self, moment: Moment) -> None:
        has_computer = any(seat.level for seat in self.sitting.setup.seats)
        if has_computer and not self.is_over and not self.referee.paused:
            self._opponent = self._opponent or self._new_opponent()
            self._opponent.poll()
            if self._opponent.thinking:
                moment.wake_in(POLL_SECONDS)
        super().update(moment)

    def review(self, wanted: bool = True) -> None:
        self.sitting.look_at_now()
        self._reviewing = wanted

    def _new_opponent(self) -> Opponent:
        return Opponent(self.referee, self.sitting.thinker, self.services.seed())

    @property
    def _person_won(self) -> bool:
        setup, outcome = self.sitting.setup, self.sitting.position.outcome
        winner = outcome.winner if outcome else None
        return winner is not None and setup.seats[setup.seat_of(winner)].level is None

    def _ending(self) -> Screen:
        setup, position = self.sitting.setup, self.sitting.position
        again = replace(setup, starter=1 - setup.starter, opening=())
        return Ending(
            self.sitting,
            headline(setup, position),
            explanation(setup, position),
            self._person_won,
            Choice("Where it turned", self.review),
            Choice("Rematch", partial(self._start, again)),
            Choice("New game", self._to_menu),
        )

    def _retry(self, position: Position) -> None:
        self._start(replace(self.sitting.setup, opening=tuple(map(str, position.moves))))

    def _start(self, setup: BrixSetup) -> None:
        self._go_to(partial(Brix, game=setup, menu=self._menu))

    def _to_menu(self) -> None:
        self._go_to(self._menu)

    def _go_to(self, screen: Menu) -> None:
        self.nav.leave_game()
        self.nav.show(screen(self.services))

    def _hear(self, entry: Entry) -> None:
        speaker = self.services.speaker
        speaker.play(Sound.RETURN if isinstance(entry.action, TakeBack) else Sound.LAND)
        if self.is_over:
            speaker.play(Sound.FANFARE if self._person_won else Sound.WRONG)
