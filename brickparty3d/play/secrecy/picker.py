"""Lets the players choose how to keep the card secret, on a screen or in a row of a set-up."""

import math
from collections.abc import Callable
from functools import partial

from brickparty3d.play.art.secrecy_pictures import draw_secrecy
from brickparty3d.play.cast import pair_characters
from brickparty3d.play.forms.cells import Cell, Custom, Options
from brickparty3d.play.forms.rows import setting_row
from brickparty3d.play.forms.screen import FormScreen
from brickparty3d.play.secrecy.methods import METHODS
from brickparty3d.play.services import Services
from brickparty3d.protocol.secrecy import Secrecy
from brickparty3d.scene.items import Box
from brickparty3d.scene.paints import blend
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, aligned, grid, vbox
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.widgets.buttons import spot
from brickparty3d.ui.widgets.labels import Label, labels
from brickparty3d.ui.widgets.surfaces import panel, pill

_ROWS = 2
_CARDS_HEIGHT, _PICTURE = 590, 156
_TABLE = 30  # the height of the table in a picture


class SecrecyPicker(FormScreen):
    """Offers each way on a large card. The choice is also remembered for the next game."""

    title = Phrase("How will you keep the card secret?")
    line = Phrase("The builder must never see it")
    width = 1104

    def __init__(
        self,
        services: Services,
        in_use: Secrecy | None,
        then: Callable[[Secrecy], object],
        back: Act,
    ) -> None:
        super().__init__(services, back)
        self._in_use, self._then = in_use, then

    def form(self) -> Cell:
        return Custom(self._draw_cards, _CARDS_HEIGHT)

    def _draw_cards(self, page: Page, room: Rect) -> None:
        across = math.ceil(len(METHODS) / _ROWS)
        cells = grid(room, across, _ROWS, theme.MARGIN, centred=len(METHODS))
        pair = pair_characters(self.services.settings)
        for (name, way), cell in zip(METHODS.items(), cells, strict=True):
            in_use = name is self._in_use
            lit = spot(page, f"{name}", cell, partial(self._choose, name), default=in_use)
            panel(page, cell, theme.WHITE if lit else theme.CREAM, lift=8 if lit else 4)
            picture, words = vbox(cell.inset(theme.GAP), _PICTURE, FILL, gap=theme.TIGHT)
            _draw_room(page, picture, lit)
            draw_secrecy(page, picture.inset(theme.TIGHT), name, pair)
            title = Label(tr(way.title), theme.LEAD + 2)
            best_for = Label(tr(way.best_for), theme.SMALL, theme.BUILDER)
            explanation = Label(tr(way.explanation), theme.SMALL, theme.SOFT_INK, bold=False)
            labels(page, words.inset(theme.TIGHT, 0), title, best_for, explanation, down=0)
            if in_use:
                corner = aligned(
                    picture.inset(theme.TIGHT), height=theme.SMALL_CONTROL - theme.TIGHT, down=0
                )
                pill(page, tr("In use"), corner, theme.GOLD, theme.INK, size=theme.TINY)

    def _choose(self, way: Secrecy) -> None:
        self.services.remember(secret=way)
        self._then(way)


def _draw_room(page: Page, rect: Rect, lit: bool) -> None:
    """Draw the wall and the table of a picture. The lamp is brighter under the pointer."""
    wall = blend(theme.DUSK, theme.WHITE, 0.16 * lit)
    page.add(Box(rect, theme.NIGHT, theme.GAP + 2, fade_to=wall))
    table = aligned(rect, height=_TABLE, down=1)
    page.add(Box(table, theme.WOOD, theme.GAP + 2))
    page.add(Box(table.band(0, _TABLE / 2), theme.DARK_WOOD, fade_to=theme.WOOD))


def secrecy_row(services: Services, on_paper: str = "") -> Options:
    """`on_paper` explains Printed where it does not work as in a team game."""
    titles = {name: tr(way.title) for name, way in METHODS.items()}
    explanations = {name: tr(way.explanation) for name, way in METHODS.items()}
    if on_paper:
        explanations[Secrecy.PRINTED] = on_paper
    return setting_row(services, "secret", tr("Secret"), titles, explanations)
