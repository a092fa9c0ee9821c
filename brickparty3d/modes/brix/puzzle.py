"""One puzzle as a screen, and the marks that puzzles earn."""

from collections.abc import Sequence
from enum import IntEnum
from functools import partial
from typing import Any

from brickparty3d.bots.brix.puzzles import Puzzle, solutions, toughest_defence
from brickparty3d.jobs.job import Task
from brickparty3d.modes.brix.coach import Advice, Coach
from brickparty3d.modes.brix.context import Sitting
from brickparty3d.modes.brix.ending import Ending
from brickparty3d.modes.brix.game import Brix, Menu, explanation
from brickparty3d.modes.brix.prompt_bar import Choice
from brickparty3d.modes.brix.tokens import VARIANT_NAMES
from brickparty3d.play.services import Services
from brickparty3d.protocol.brix import LEVELS, BrixSeat, BrixSetup
from brickparty3d.protocol.record import Entry
from brickparty3d.referee.brix import Opponent
from brickparty3d.scene.rect import Rect
from brickparty3d.storage.progress import Best
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.screen import Screen
from brickparty3d.ui.widgets.buttons import button

GOALS = {1: "Win with this move", 2: "Win in two", 3: "Win in three"}


class Solved(IntEnum):
    """Stored as the points of a best."""

    NOT_YET = 0
    WITH_A_HINT = 1
    UNAIDED = 2


def _contest(puzzle: Puzzle) -> str:
    """By its position, so that a mark outlives a renumbering."""
    return f"brix puzzle {puzzle.variant} {puzzle.moves}"


def mark_of(services: Services, puzzle: Puzzle) -> int:
    best = services.library.best(services.player, _contest(puzzle))
    return best.points if best else Solved.NOT_YET


class PuzzleCoach(Coach):
    """It gives nothing away until it is asked."""

    def __init__(self, sitting: Sitting, puzzle: Puzzle, restart: Act) -> None:
        super().__init__(sitting)
        self._puzzle, self._restart = puzzle, restart
        self.hinted = False

    @property
    def is_on(self) -> bool:
        return False

    @property
    def goal(self) -> str:
        position = self._sitting.position
        goal = GOALS[self._puzzle.moves_left(position)]
        return goal if position.spare else f"{goal}, by moving bricks of the wall"

    def ask(self) -> None:
        self.hinted = True
        super().ask()

    def draw_tools(self, page: Page, rect: Rect, can_ask: bool) -> None:
        button(
            page,
            "restart",
            "Restart",
            rect._replace(w=rect.w - 122),
            self._restart,
            Control.RESTART,
        )
        self._draw_hint_button(page, rect, can_ask)

    def _job(self) -> Task[Any]:
        position = self._sitting.position
        return partial(solutions, position, self._puzzle.moves_left(position))

    def _read(self, found: Any) -> Advice:
        if found:
            return Advice("Hint: this move leads to a win", found[0])
        return Advice("There is no win in time from here. Take a move back")


class PuzzleGame(Brix):
    is_saved = False  # it is three moves at most; its mark is what is kept

    def __init__(
        self, services: Services, puzzles: Sequence[Puzzle], menu: Menu, hinted: bool = False
    ) -> None:
        """Plays the first of the puzzles. The others come next."""
        puzzle = self._puzzle = puzzles[0]
        seats = BrixSeat(services.player), BrixSeat("Computer", LEVELS[-1])
        setup = BrixSetup(seats, puzzle.variant, len(puzzle.opening) % 2, puzzle.opening)
        super().__init__(services, setup, menu, f"{puzzle.name} · {VARIANT_NAMES[puzzle.variant]}")
        self._puzzles = puzzles
        self._coach = self._helper = PuzzleCoach(self.sitting, puzzle, self._restart)
        self._helper.hinted = hinted

    @property
    def is_over(self) -> bool:
        return super().is_over or self._puzzle.moves_left(self.sitting.position) < 1

    def pause_choices(self) -> dict[str, Act]:
        return {"All puzzles": self._to_menu}

    def _new_opponent(self) -> Opponent:
        return Opponent(self.referee, self.sitting.thinker, 0, toughest_defence)

    def _ending(self) -> Screen:
        sitting, later = self.sitting, self._puzzles[1:]
        words, gallery = explanation(sitting.setup, sitting.position), self._to_menu
        if not self._person_won:
            words = words or f"That was move {self._puzzle.within}, and there is no line yet."
            again = Choice("Try again", self._restart, Control.RESTART)
            return Ending(sitting, "Not yet", words, False, again, Choice("All puzzles", gallery))
        onward = partial(self._go_to, partial(PuzzleGame, puzzles=later, menu=self._menu))
        choices = [Choice("Next puzzle", onward)] * bool(later) + [Choice("All puzzles", gallery)]
        title = "Solved, with a hint" if self._helper.hinted else "Solved!"
        return Ending(sitting, title, words, True, *choices)

    def _restart(self) -> None:
        hinted = self._helper.hinted
        self._go_to(lambda services: PuzzleGame(services, self._puzzles, self._menu, hinted))

    def _hear(self, entry: Entry) -> None:
        super()._hear(entry)
        if self._person_won:
            mark = Solved.WITH_A_HINT if self._helper.hinted else Solved.UNAIDED
            best = Best(int(mark), self.referee.now, self.referee.record())
            self.services.library.offer_best(self.services.player, _contest(self._puzzle), best)
