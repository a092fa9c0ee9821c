"""Two people at one screen can both see both panes, so they choose how to keep the secret."""

from functools import partial

from brickparty3d.app import theme
from brickparty3d.app.bindings import Control
from brickparty3d.app.page import Act, Page
from brickparty3d.app.secret_ways import WAYS
from brickparty3d.app.shell import Screen, Shell
from brickparty3d.app.widgets.buttons import button, spot
from brickparty3d.app.widgets.sketch import Sketch
from brickparty3d.app.widgets.surfaces import dusk, heading, panel, pill
from brickparty3d.scene.rect import Rect


class Secret(Screen):
    def __init__(self, shell: Shell, then: Act, back: Act) -> None:
        super().__init__(shell)
        self._then, self._back = then, back

    def draw(self, page: Page) -> None:
        dusk(page, page.rect)
        heading(page, "How will you keep the card secret?", "The builder must never see it")
        row = Rect.around(page.rect.at(0.5, 0.54), min(450 * len(WAYS), 1104), 500)
        for (name, way), cell in zip(WAYS.items(), row.columns(len(WAYS), 18), strict=True):
            in_use = name == self.shell.settings.secret
            lit = spot(page, way.title, cell, partial(self._choose, name), default=in_use)
            panel(page, cell, theme.WHITE if lit else theme.CREAM, lift=8 if lit else 4)
            size = min(300, cell.w * 0.84)
            way.picture(Sketch(page, (cell.centre[0], cell.y + 150), size, theme.INK))
            room = cell.inset(cell.w * 0.07, 0)
            page.text(way.title, room.band(286, 46), theme.TITLE, bold=True)
            page.text(way.best, room.band(334, 26), theme.BODY, theme.BUILDER, bold=True)
            page.text(way.words, room.band(366, 118), theme.BODY, theme.SOFT_INK)
            if in_use:
                pill(page, "In use", cell.band(-16, 32), theme.GOLD, theme.INK, 0.5, theme.SMALL)
        button(page, "Back", Rect(20, 20, 130, 44), self._back, Control.BACK)

    def _choose(self, way: str) -> None:
        self.shell.remember(secret=way)
        self._then()
