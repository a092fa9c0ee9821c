"""The title screen."""

from collections.abc import Callable
from functools import partial

from brickparty3d.app import theme
from brickparty3d.app.page import Page
from brickparty3d.app.screens.duo_setup import open_duo
from brickparty3d.app.screens.modes import MODES
from brickparty3d.app.screens.warm_up import WarmUp
from brickparty3d.app.shell import Screen, Shell
from brickparty3d.app.widgets import logo
from brickparty3d.app.widgets.buttons import button
from brickparty3d.scene.aim import Sight
from brickparty3d.scene.camera import Camera
from brickparty3d.scene.items import Tabletop
from brickparty3d.scene.rect import Rect


class Title(Screen):
    def draw(self, page: Page) -> None:
        room = Rect.around(page.rect.centre, *theme.LEAST_PAGE)
        camera = Camera((logo.WIDTH / 2 + 1, 6.6, 2.5), 10, 15, 26.5, 80)
        sight = Sight(camera, room.at(0.335, 0.46))
        page.add(Tabletop(page.rect, *sight, (logo.WIDTH + 2, 6)))
        logo.logo(page, sight, self.opened)
        words = "One of you sees the shape. The other has the bricks."
        page.text(words, Rect(room.x + 40, room.y + 610, 700, 34), theme.LEAD, bold=True)
        menu = Rect(room.right - 350, room.centre[1] - 32 * (len(MODES) + 2), 300, 0)
        for row, mode in enumerate(MODES.values()):
            opened = partial(self._open, mode.open)
            button(page, mode.title, menu.band(row * 64, 56), opened, primary=row == 0)
        warm_up = partial(self._open, partial(WarmUp, then=open_duo))
        button(page, "Warm-up", menu.band(len(MODES) * 64, 56), warm_up)
        button(page, "Quit", menu.band(len(MODES) * 64 + 64, 56), self.shell.quit)

    def _open(self, screen: Callable[[Shell], Screen]) -> None:
        self.shell.show(screen(self.shell))
