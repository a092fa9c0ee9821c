"""The pause. It replaces the whole picture, so every secret is covered."""

from dataclasses import dataclass
from functools import partial

from brickparty3d.play.services import AppScreen, Services
from brickparty3d.play.settings.screen import SettingsScreen
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control, key_names
from brickparty3d.ui.devices import Device
from brickparty3d.ui.events import Event, Plug
from brickparty3d.ui.page import Act, Page, slug
from brickparty3d.ui.widgets.buttons import button, hint_line
from brickparty3d.ui.widgets.gamepad_chart import pad_chart
from brickparty3d.ui.widgets.surfaces import dusk, heading, panel

# A title and its keys, shown where the architect's are in a game that has no architect.
Keys = tuple[str, list[tuple[str, str]]]
# All three groups of the sheet, for a game that has no builder either.
Legend = list[Keys]


@dataclass
class NoWayBack:
    """A choice that cannot be taken back, so the pause asks again."""

    act: Act

    def __call__(self) -> object:
        return self.act()


class Pause(AppScreen):
    def __init__(
        self,
        services: Services,
        line: str,
        resume: Act,
        choices: dict[str, Act],
        keys: Keys | Legend | None = None,
        missing: Device | None = None,
    ) -> None:
        """A pause for a `missing` gamepad ends when it is back."""
        super().__init__(services)
        self._resume, self._choices, self._keys = resume, choices, keys
        self._line = line
        self._asked: str | None = None
        self._missing = {missing} if missing else set()

    def handle(self, event: Event) -> bool:
        if not (isinstance(event, Plug) and self._missing):
            return False
        if event.connected:
            self._missing.discard(event.device)
        elif self.services.nav.devices.was_used(event.device):
            self._missing.add(event.device)
        if not self._missing:
            self._resume()
        return True

    def draw(self, page: Page) -> None:
        dusk(page, page.rect)
        if self._missing:
            title = f"{min(self._missing).title} is unplugged"
            heading(page, title, "Plug it in, or any other, to go on")
        else:
            heading(page, "Paused", self._line)
        body = Rect.around(page.rect.at(0.5, 0.56), 1040, 540)
        services = self.services
        entries: dict[str, Act] = {
            **{
                label: partial(self._resume_and, label, act) for label, act in self._choices.items()
            },
            "Settings": lambda: services.nav.show(
                SettingsScreen(services, partial(services.nav.show, self))
            ),
            "Leave the game": services.nav.go_home,
        }
        menu = Rect(body.x, body.y, 330, body.h)
        button(page, "go-on", "Go on", menu.band(0, 66), self._resume, Control.BACK, primary=True)
        pitch = min(62, (menu.h - 76) / len(entries))
        for row, (label, act) in enumerate(entries.items()):
            words = "Sure? Choose it again" if label == self._asked else label
            button(page, slug(label), words, menu.band(84 + row * pitch, pitch * 0.84), act)
        sheet = Rect(menu.right + 36, body.y, body.w - menu.w - 36, body.h)
        if (page.device.is_pad or self._missing) and not isinstance(self._keys, list):
            pad_chart(page, sheet)
        else:
            _draw_keys(page, sheet, self._keys)

    def _resume_and(self, label: str, act: Act) -> None:
        if isinstance(act, NoWayBack) and self._asked != label:
            self._asked = label
            return
        self._resume()
        act()


def _draw_keys(page: Page, rect: Rect, own: Keys | Legend | None) -> None:
    c = Control
    architect = [
        (c.DONE.key, "Call done"),
        (c.SEAMS.key, "Show the seams"),
        (key_names(c.CARD_LEFT, c.CARD_RIGHT), "Turn a solid card"),
        (key_names(c.POINT_LEFT, c.POINT_RIGHT), "Point at a brick"),
        (c.PEEK.key, "Peek at a covered card"),
    ]
    mouse = [
        ("Drag", "Move a brick"),
        ("Click / Click", "The same"),
        ("Wheel", "Roll the brick, or zoom"),
        ("Right click", "Spin the brick"),
        ("Drag the table", "Look round"),
        (c.BACK.key, "Put the brick back"),
    ]
    keys = [
        ("Arrows", "Choose a brick, or move it"),
        (c.GRAB.key, "Take it, or lay it"),
        (key_names(c.ROLL_BACK, c.ROLL), "Roll"),
        (key_names(c.SPIN, c.SPIN_BACK), "Spin"),
        (key_names(c.TIP, c.TIP_BACK), "Tip"),
        (c.FIT.key, "Next way that fits"),
        (c.TO_TRAY.key, "Back to the tray"),
        (c.UNDO.key, "Undo"),
        (c.REDO.key, "Redo"),
        (c.CLEAR.key, "Clear"),
        ("Shift+Arrows", "Slide everything"),
        (key_names(c.ORBIT_LEFT, c.ORBIT_RIGHT), "Look round"),
        (key_names(c.ORBIT_UP, c.ORBIT_DOWN), "Look over"),
        (key_names(c.ZOOM_IN, c.ZOOM_OUT, c.RESET_VIEW), "Zoom, reset"),
    ]
    panel(page, rect)
    left, right = rect.inset(24, 20).columns(2, 10)
    builder = [("Builder, with the mouse", mouse), ("Builder, with keys", keys)]
    legend = own if isinstance(own, list) else [own or ("Architect", architect), *builder]
    inks, rooms = (theme.ARCHITECT, theme.BUILDER, theme.BUILDER), (left, left.moved(0, 262), right)
    for (title, pairs), ink, room in zip(legend, inks, rooms, strict=True):
        page.text(title, room.band(0, 32), theme.BODY, ink, True, 0)
        for row, pair in enumerate(pairs):
            hint_line(page, room.band(36 + row * 33, 30), *pair, theme.INK)
