"""Who is playing alone: marks and bests are kept under this name."""

from functools import partial

from brickparty3d.play.services import AppScreen, Services
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.events import Event
from brickparty3d.ui.page import Page, slug
from brickparty3d.ui.screen import Screen
from brickparty3d.ui.widgets.buttons import back_button, button, captioned
from brickparty3d.ui.widgets.surfaces import dusk, heading, panel
from brickparty3d.ui.widgets.text_field import NameField

_ACROSS, _DOWN = 3, 4


def player_button(page: Page, services: Services, rect: Rect) -> None:
    """Shows who is playing. It leads to the choice, and from there back to this screen."""
    label = f"Playing as {services.player}"
    button(
        page,
        slug(label),
        label,
        rect,
        lambda: services.nav.show(WhoIsPlaying(services, services.nav.screen)),
    )


class WhoIsPlaying(AppScreen):
    def __init__(self, services: Services, back: Screen) -> None:
        super().__init__(services)
        self._back = partial(services.nav.show, back)
        self._field = NameField(services.nav, "someone-new", "Someone new", "Type a name")
        known = dict.fromkeys((services.player, *services.library.players()))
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
            "thats-me",
            "That's me",
            Rect(room.right - 240, room.y + 25, 240, 56),
            partial(self._choose, name) if name else None,
            Control.GRAB if self._field.focused else None,
            primary=True,
        )
        known = captioned(page, "Played here before", room.band(108, room.h - 108))
        for i, name in enumerate(self._known):
            cell = known.band(i // _ACROSS * 64, 52).columns(_ACROSS, theme.MARGIN)[i % _ACROSS]
            button(page, slug(name), name, cell, partial(self._choose, name))
        back_button(page, self._back)

    def handle(self, event: Event) -> bool:
        return self._field.handle(event)

    def _choose(self, name: str) -> None:
        self.services.remember(player=name)
        self.services.library.meet(name)
        self._back()
