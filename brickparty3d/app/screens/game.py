"""What every game's screen does: keep the referee going, change stage with the phase, and pause."""

from collections.abc import Hashable
from typing import Generic, TypeVar

from brickparty3d.app.bindings import CONTROLS, Control
from brickparty3d.app.events import Away, Event, Key
from brickparty3d.app.match import Match
from brickparty3d.app.page import Act, Page
from brickparty3d.app.screens.pause import Pause
from brickparty3d.app.shell import Screen, Shell
from brickparty3d.app.widgets import icons
from brickparty3d.app.widgets.buttons import icon_button
from brickparty3d.scene.rect import Point, Rect

View = TypeVar("View")


class GameScreen(Screen, Generic[View]):
    """A stage lives for one part of one round, so nothing of it can linger into the next."""

    def __init__(self, shell: Shell, match: Match[View]) -> None:
        super().__init__(shell)
        self.match, self.referee = match, match.referee
        self._stage: tuple[Hashable, Screen] | None = None

    def stage_key(self) -> Hashable:
        """Changes whenever it is time for a new stage."""
        return None

    def new_stage(self) -> Screen:
        return Screen(self.shell)

    def pause_choices(self) -> dict[str, Act]:
        """What the pause screen offers in this game, besides going on and leaving."""
        return {}

    def pause_button_at(self, page: Page) -> Point:
        return 32, 36

    @property
    def stage(self) -> Screen:
        key = self.stage_key()
        if self._stage is None or self._stage[0] != key:
            self._stage = key, self.new_stage()
            self.shell.focus(None)
        return self._stage[1]

    @property
    def is_menu(self) -> bool:
        return self.stage.is_menu

    def draw(self, page: Page) -> None:
        self.match.advance(page)
        self.stage.draw(page)
        place = Rect.around(self.pause_button_at(page), 40, 40)
        icon_button(page, "Pause", icons.pause, place, self.pause)

    def handle(self, event: Event) -> bool:
        if isinstance(event, Away):
            # A menu has no clock and no secret, so looking elsewhere does no harm.
            if not self.is_menu:
                self.pause()
            return True
        if self.stage.handle(event):
            return True
        if isinstance(event, Key) and CONTROLS.get(event.name) is Control.BACK:
            self.pause()
            return True
        return False

    def pause(self) -> None:
        self.referee.pause("menu")
        self.stage.handle(Away())
        self.shell.show(Pause(self.shell, self._resume, self.pause_choices()))

    def _resume(self) -> None:
        self.referee.resume("menu")
        self.shell.show(self)
