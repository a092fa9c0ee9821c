"""The coach at the table: threats, a warning before a move that loses at once, and a hint."""

from functools import partial
from typing import Any, NamedTuple

from brickparty3d.bots.brix import coach
from brickparty3d.bricks.brix.moves import Move
from brickparty3d.jobs.job import Job, Task
from brickparty3d.modes.brix.context import POLL_SECONDS, Sitting
from brickparty3d.scene.rect import Rect
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.buttons import button


class Advice(NamedTuple):
    words: str
    move: Move | None = None


class Coach:
    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting
        self._thought: Job[Any] | None = None
        self._threats: tuple[coach.Threat, ...] | None = None
        sitting.referee.subscribe(lambda _: self._forget())

    @property
    def is_on(self) -> bool:
        return self._sitting.services.settings.brix_coach

    @property
    def goal(self) -> str:
        """What the mover is told in place of the usual prompt."""
        return ""

    @property
    def threats(self) -> tuple[coach.Threat, ...]:
        if not self.is_on:
            return ()
        if self._threats is None:
            self._threats = coach.threats(self._sitting.position)
        return self._threats

    def danger(self, move: Move) -> coach.Danger | None:
        return coach.danger(self._sitting.position, move) if self.is_on else None

    def ask(self) -> None:
        self._thought = self._thought or self._sitting.thinker.start(self._job())

    def advice(self, page: Page) -> Advice | None:
        if self._thought is None:
            return None
        if self._thought.done:
            return self._read(self._thought.result())
        page.wake_in(POLL_SECONDS)
        return Advice("The coach is thinking…")

    def draw_tools(self, page: Page, rect: Rect, can_ask: bool) -> None:
        switch = rect._replace(w=rect.w - 122)
        label = "Coach: on" if self.is_on else "Coach: off"
        button(page, "coach", label, switch, self._switch, Control.GUIDE)
        self._draw_hint_button(page, rect, can_ask and self.is_on)

    def _draw_hint_button(self, page: Page, rect: Rect, can_ask: bool) -> None:
        place = Rect(rect.right - 114, rect.y, 114, rect.h)
        button(page, "hint", "Hint", place, self.ask if can_ask else None, Control.HINT)

    def _job(self) -> Task[Any]:
        return partial(coach.hint, self._sitting.position)

    def _read(self, found: Any) -> Advice:
        if found.loses:
            return Advice("Hint: every move can be beaten, but try this one", found.move)
        words = "this move leads to a win" if found.wins else "try this move"
        return Advice(f"Hint: {words}", found.move)

    def _switch(self) -> None:
        self._sitting.services.remember(brix_coach=not self.is_on)
        self._forget()

    def _forget(self) -> None:
        if self._thought:
            self._thought.cancel()
        self._thought = self._threats = None
