"""Who is playing alone: marks and bests are kept under this name."""

from functools import partial

from brickparty3d.play.shell import Screen, Shell
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.events import Event
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.buttons import back_button, button, captioned
from brickparty3d.ui.widgets.surfaces import dusk, heading, panel
from brickparty3d.ui.widgets.text_field import NameField

_ACROSS, _DOWN = 3, 4


def player_button(page: Page, shell: Shell, rect: Rect) -> None:
    """Shows who is playing. It leads to the choice, and from there back to this screen."""
    label = f"Playing as {shell.player}"
    button(page, label, rect, lambda: shell.show(WhoIsPlaying(shell, shell.screen)))


class WhoIsPlaying(Screen):
    def __init__(self, shell: Shell, back: Screen) -> None:
        super().__init__(shell)
        self._back = partial(shell.show, back)
        self._field = NameField(shell, "Someone new", "Type a name")
        known = dict.fromkeys((shell.player, *shell.library.players()))
        self._known = list(known)[: _ACROSS * _DOWN]
        self._field.wants_focus = True

    def draw(self, page: Page) -> None:
        dusk(page, page.rect)
        heading(page, "Who is playing?", "Everyone has their own marks and best times")
        rows = -(-len(self._known) // _ACROSS)
        sheet = Rect.around(page.rect.at(0.5, 0.48), 960, 190 + rows * 64)
        panel(page, sheet)
        room = sheet.inset(36, 28)
        self._field.draw(page, Rect(room.x, room.y, room.w - 260, 80))
        name = self._field.name
        button(
            page,
            "That's me",
            Rect(room.right - 240, room.y + 25, 240, 56),
            partial(self._choose, name) if name else None,
            Control.GRAB if self._field.focused else None,
            primary=True,
        )
        known = captioned(page, "Played here before", room.band(108, room.h - 108))
        for i, name in enumerate(self._known):
            cell = known.band(i // _ACROSS * 64, 52).columns(_ACROSS, theme.MARGIN)[i % _ACROSS]
            button(page, name, cell, partial(self._choose, name))
        back_button(page, self._back)

    def handle(self, event: Event) -> bool:
        return self._field.handle(event)

    def _choose(self, name: str) -> None:
        self.shell.remember(player=name)
        self.shell.library.meet(name)
        self._back()
