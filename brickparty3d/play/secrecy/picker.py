"""Two people at one screen can both see both panes, so they choose how to keep the secret."""

from functools import partial

from brickparty3d.play.secrecy.methods import WAYS
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.layout import grid
from brickparty3d.ui.page import Act, Page, slug
from brickparty3d.ui.widgets.buttons import back_button, spot
from brickparty3d.ui.widgets.sketch import Sketch
from brickparty3d.ui.widgets.surfaces import dusk, heading, panel, pill

_ACROSS = 3


class Secret(AppScreen):
    def __init__(self, services: Services, then: Act, back: Act) -> None:
        super().__init__(services)
        self._then, self._back = then, back

    def draw(self, page: Page) -> None:
        dusk(page, page.rect)
        heading(page, "How will you keep the card secret?", "The builder must never see it")
        room = Rect.around(page.rect.at(0.5, 0.57), 1104, 576)
        cells = grid(room, _ACROSS, 2, 18, centred=len(WAYS))
        for (name, way), cell in zip(WAYS.items(), cells, strict=True):
            in_use = name == self.services.settings.secret
            lit = spot(page, slug(way.title), cell, partial(self._choose, name), default=in_use)
            panel(page, cell, theme.WHITE if lit else theme.CREAM, lift=8 if lit else 4)
            way.picture(Sketch(page, (cell.centre[0], cell.y + 76), 136, theme.INK))
            words = cell.inset(14, 0)
            page.text(way.title, words.band(142, 34), theme.LEAD + 2, bold=True)
            page.text(way.best, words.band(176, 22), theme.SMALL, theme.BUILDER, bold=True)
            page.text(way.words, words.band(200, 68), theme.SMALL, theme.SOFT_INK)
            if in_use:
                pill(page, "In use", words.band(12, 28), theme.GOLD, theme.INK, 0, theme.TINY)
        back_button(page, self._back)

    def _choose(self, way: str) -> None:
        self.services.remember(secret=way)
        self._then()
