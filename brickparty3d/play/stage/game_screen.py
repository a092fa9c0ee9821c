"""Every game's screen derives from this one."""

from collections.abc import Callable, Hashable, Mapping
from functools import partial
from typing import Generic, TypeVar

from brickparty3d.match.autosave import Autosave
from brickparty3d.match.events import keep_progress
from brickparty3d.match.match import Match
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.play.stage.build_stage import BuildStage
from brickparty3d.play.stage.computers_finish import FalseAlarm, Side
from brickparty3d.play.stage.legend import KeyGroup, architect_keys, builder_keys
from brickparty3d.play.stage.pause import Pause
from brickparty3d.protocol.actions import Proceed
from brickparty3d.protocol.requests import GoOn, SkipWait
from brickparty3d.scene.motion import Moment
from brickparty3d.storage.games import SavedGame
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control, control_of
from brickparty3d.ui.devices import Device
from brickparty3d.ui.events import Away, Event, Plug
from brickparty3d.ui.layout import aligned
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.screen import Screen
from brickparty3d.ui.sounds import Music
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import Choice, icon_button

View = TypeVar("View")

PAUSE_BUTTON = 40


class GameScreen(AppScreen, Generic[View]):
    """Ticks a match, shows the stage that suits its phase, saves it and pauses it.

    A stage lives for one part of one round, so nothing of it can linger into the next.
    """

    pause_line = Phrase("The clocks have stopped and the cards are covered")
    saves_before_first_action = True

    def __init__(self, services: Services, match: Match[View], saved: bool = True) -> None:
        super().__init__(services)
        self.match, self.public = match, match.public
        self._stage: tuple[Hashable, Screen] | None = None
        self._autosave = Autosave(match, services.library) if saved else None
        match.subscribe(partial(keep_progress, services.library))
        self.nav.on_leaving.callback(services.library.games.leave)
        self.nav.on_leaving.callback(match.close)
        self.nav.on_leaving.callback(services.orbits.clear)

    @property
    def view(self) -> View:
        """Return the public view."""
        return self.public.view

    @property
    def needs_focus(self) -> bool:
        """Say whether the game pauses when its window loses the focus."""
        return True

    @property
    def notes(self) -> Mapping[str, str]:
        return self.match.notes

    def keep_note(self, key: str, note: str) -> None:
        """Save something with the game that is no part of its record."""
        self.match.notes[key] = note
        self._save()

    def stage_key(self) -> Hashable:
        """Return something that changes whenever it is time for a new stage."""
        return None

    def new_stage(self) -> Screen:
        return AppScreen(self.services)

    def false_alarm_sides(self) -> list[Side]:
        """Return those whose done was wrong, and then all who are let finish."""
        return []

    def chase(self) -> Screen:
        """Return the stage on which computers race the sand that people have turned."""
        return self.new_stage()

    def pause_choices(self) -> list[Choice]:
        """Return what the pause offers in this game, besides going on and leaving."""
        return []

    def confirmed_choices(self) -> list[Choice]:
        """Return further choices that cannot be taken back, so that the pause asks again."""
        return []

    def legend(self) -> list[KeyGroup]:
        return [architect_keys(), *builder_keys()]

    def cast(self) -> list[str]:
        """Return the characters of the people who play, to show in the pause."""
        return []

    def music(self) -> Music:
        """Return the piece for this moment, from the public view. A stage may ask for another."""
        return Music.CALM

    @property
    def stage(self) -> Screen:
        match = self.match
        watching = self._false_alarm if match.false_alarm else self.chase if match.chase else None
        key = watching or self.stage_key()
        if self._stage is None or self._stage[0] != key:
            self._stage = key, (watching or self.new_stage)()
            self.nav.focus(None)
        return self._stage[1]

    @property
    def is_menu(self) -> bool:
        return self.stage.is_menu

    def update(self, moment: Moment) -> None:
        moment.wake_in(self.match.tick())
        if self._autosave and not self._autosave.saved:
            self._save()
        stage = None
        while stage is not self.stage:  # what a stage does may make it time for the next
            stage = self.stage
            stage.update(moment)

    def draw(self, page: Page) -> None:
        stage = self.stage
        page.music(self.music())
        stage.draw(page)
        corner = page.rect
        if isinstance(stage, BuildStage):
            corner = stage.surround.pause_corner(page.rect)
        room = corner.inset(theme.SPACE, theme.MARGIN)
        place = aligned(room, PAUSE_BUTTON, PAUSE_BUTTON, across=0, down=0)
        icon_button(page, "pause", icons.pause, place, self.pause)

    def handle(self, event: Event) -> bool:
        if isinstance(event, Away):
            # A menu has no clock and no secret, so looking elsewhere does no harm.
            if not self.is_menu and (event.stops or self.needs_focus):
                self.pause()
            elif not self.is_menu:
                self.stage.handle(event)
        elif isinstance(event, Plug) and not event.connected and not self.is_menu:
            if self.nav.devices.was_used(event.device):
                self.pause(missing=event.device)
        elif not self.stage.handle(event):
            if control_of(event) is not Control.BACK:
                return False
            self.pause()
        return True

    def heartbeat(self) -> None:
        # This keeps the sand's place. In a menu no time counts.
        saved = self._autosave and self._autosave.saved
        if saved and saved.clock != self.public.now and not self.is_menu:
            self._save()

    def carry_on(self, game: SavedGame) -> None:
        """Become this saved game, from whose record the match was made, and show it paused."""
        assert self._autosave
        self._autosave.take_over(game)
        self.pause()

    def pause(self, missing: Device | None = None) -> None:
        line = tr(self.pause_line)
        confirmed = self.confirmed_choices()
        choices = self.pause_choices() + confirmed
        ids = [choice.id for choice in confirmed]
        services, piece, reword = self.services, self.music(), partial(self._reword, missing)
        self.step_aside(
            lambda resume: Pause(
                services,
                line,
                resume,
                reword,
                choices,
                self.legend,
                missing,
                ids,
                piece,
                self.cast(),
            )
        )

    def _reword(self, missing: Device | None) -> None:
        """Make the stage and the pause again, since both hold words of the last language."""
        self._stage = None
        self.pause(missing)

    def step_aside(self, screen: Callable[[Act], Screen]) -> None:
        """Stop the clocks, and show a screen that is told how to come back."""
        self.stage.handle(Away())
        self.match.pause("menu")
        self._save()
        self.nav.show(screen(self.resume))

    def resume(self) -> None:
        self.match.resume("menu")
        self.nav.show(self)

    def proceed(self) -> None:
        self.public.act(Proceed())

    def go_on(self) -> None:
        self.public.act(GoOn())

    def _false_alarm(self) -> Screen:
        skip = partial(self.public.act, SkipWait())
        return FalseAlarm(self.services, self.false_alarm_sides, skip)

    def _save(self) -> None:
        if self._autosave and (self._autosave.saved or self.saves_before_first_action):
            self._autosave.save()
