"""The pause screen replaces the whole picture, so every secret is covered."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from brickparty3d.play.art.portraits import standing
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.play.settings.screen import SettingsScreen
from brickparty3d.play.stage.legend import KeyGroup, draw_legend
from brickparty3d.scene.characters import Mood
from brickparty3d.text.catalogue import current_language, tr
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.devices import Device
from brickparty3d.ui.events import Event, Plug
from brickparty3d.ui.layout import FILL, hbox, vbox
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.sounds import Music
from brickparty3d.ui.widgets.buttons import Choice, button_column
from brickparty3d.ui.widgets.frame import menu

_SIZE = 1040, 540
_MENU_WIDTH = 330
_MOST_WAITING, _FIGURES_HEIGHT = 3, 140


class Pause(AppScreen):
    """Offers a game's own choices, each of which resumes the game first, beside its controls.

    A choice whose id is in `confirmed` must be chosen twice. A pause for a `missing` gamepad
    ends when the gamepad is back. The `legend` is asked at each frame, since keys can be changed
    from here. So can the language, and then `reword` replaces this pause. The characters of
    the `cast` wait on the table.
    """

    def __init__(
        self,
        services: Services,
        line: str,
        resume: Act,
        reword: Act,
        choices: Sequence[Choice],
        legend: Callable[[], Sequence[KeyGroup]],
        missing: Device | None = None,
        confirmed: Collection[str] = (),
        music: Music = Music.CALM,
        cast: Sequence[str] = (),
    ) -> None:
        super().__init__(services)
        self._line, self._resume, self._legend = line, resume, legend
        self._choices, self._confirmed = choices, confirmed
        self._asking: str | None = None  # the id of the choice that waits to be confirmed
        self._music, self._reword, self._language = music, reword, current_language()
        self._cast = cast[:_MOST_WAITING]
        self._missing = {missing} if missing else set()

    def handle(self, event: Event) -> bool:
        if not (isinstance(event, Plug) and self._missing):
            return False
        if event.connected:
            self._missing.discard(event.device)
        elif self.nav.devices.was_used(event.device):
            self._missing.add(event.device)
        if not self._missing:
            self._resume()
        return True

    def draw(self, page: Page) -> None:
        page.music(self._music, lowered=True)
        device = min(self._missing, default=page.device)
        title, line = tr("Paused"), self._line
        if self._missing:
            title = tr("{device} is unplugged", device=device.title)
            line = tr("Plug it in, or any other, to go on")
        body = menu(page, title, line, *_SIZE)
        column, sheet = hbox(body, _MENU_WIDTH, FILL, gap=theme.WIDE + theme.SPACE)
        if self._cast:
            column, floor = vbox(column, FILL, _FIGURES_HEIGHT, gap=0)
            places = floor.moved(0, theme.WIDE).band(-theme.MARGIN, floor.h + theme.MARGIN)
            for id, place in zip(self._cast, places.columns(len(self._cast)), strict=True):
                standing(page, place, id, Mood.THINK)
        button_column(
            page,
            column,
            Choice("go-on", tr("Go on"), self._resume, Control.BACK, primary=True),
            *map(self._button_for, self._choices),
            Choice("settings", tr("Settings"), self._open_settings),
            Choice("leave-the-game", tr("Leave the game"), self.nav.go_home),
        )
        draw_legend(page, sheet, self._legend(), device if device.is_pad else None)

    def _button_for(self, choice: Choice) -> Choice:
        if choice.act is None:
            return choice
        act = partial(self._resume_and, choice.act)
        if choice.id == self._asking:
            # The id is new, so the press guard ignores the second half of a double click.
            return Choice("confirm", tr("Sure? Choose it again"), act)
        asks = choice.id in self._confirmed
        return choice._replace(act=partial(self._ask, choice.id) if asks else act)

    def _ask(self, id: str) -> None:
        self._asking = id
        if self.nav.focused:
            self.nav.focus("confirm")

    def _resume_and(self, act: Act) -> None:
        self._resume()
        act()

    def _open_settings(self) -> None:
        self.nav.show(SettingsScreen(self.services, self._leave_settings))

    def _leave_settings(self) -> None:
        if current_language() is self._language:
            self.nav.show(self)
        else:
            self._reword()
