"""Two people at one screen can both see both panes, so they choose how to keep the secret."""

from collections.abc import Callable
from functools import partial

from brickparty3d.app import theme
from brickparty3d.app.bindings import Control
from brickparty3d.app.page import Page
from brickparty3d.app.shell import Screen, Shell
from brickparty3d.app.widgets.buttons import button, spot
from brickparty3d.app.widgets.rule_pictures import person
from brickparty3d.app.widgets.sketch import Sketch, arc
from brickparty3d.app.widgets.surfaces import dusk, heading, panel
from brickparty3d.bricks.brick import Colour
from brickparty3d.scene.paints import PLASTICS, tint
from brickparty3d.scene.rect import Rect

_WOOD, _FOLDER = tint(0xDDB077), tint(0xF0C25E)


class Secret(Screen):
    def __init__(self, shell: Shell, then: Callable[[Shell], Screen]) -> None:
        super().__init__(shell)
        self._then = then

    def draw(self, page: Page) -> None:
        dusk(page, page.rect)
        heading(page, "How will you keep the card secret?", "The builder must never see it")
        cells = Rect.around(page.rect.at(0.5, 0.54), 900, 500).columns(2, 40)
        for cell, way, picture, best, words in (
            (cells[0], "divider", _divider, "Best on a monitor",
             "Tape a folder along the white line, and sit on either side. The card stays in view."),
            (cells[1], "peek", _peek, "Best on a laptop",
             "The card lies face down. The architect peeks while the builder looks away."),
        ):  # fmt: skip
            lit = spot(page, way.title(), cell, partial(self._choose, way))
            panel(page, cell, theme.WHITE if lit else theme.CREAM, lift=8 if lit else 4)
            picture(Sketch(page, (cell.centre[0], cell.y + 150), 300, theme.INK))
            room = cell.inset(32, 0)
            page.text(way.title(), room.band(296, 46), theme.TITLE, bold=True)
            page.text(best, room.band(344, 26), theme.BODY, theme.BUILDER, bold=True)
            page.text(words, room.band(384, 84), theme.BODY, theme.SOFT_INK)
        button(page, "Back", Rect(20, 20, 130, 44), self.shell.go_home, Control.BACK)

    def _choose(self, way: str) -> None:
        self.shell.remember(secret=way)
        self.shell.show(self._then(self.shell))


def _screen(pen: Sketch, face_up: bool) -> None:
    pen.box(0, -14, 88, 52, 4)
    pen.with_ink(theme.ARCHITECT).box(-26.5, -14, 29, 46, 1)
    pen.with_ink(_WOOD).box(14.5, -14, 53, 46, 1)
    pen.with_ink(theme.CREAM).box(-27, -16, 20, 28, 2)
    if face_up:
        for step in range(3):
            pen.with_ink(theme.RULED).box(-32 + 5 * step, -11 - 2.5 * step, 5, 5 + 5 * step)
    else:
        pen.with_ink(theme.BUILDER).box(-27, -16, 17, 25, 1.5)
    for colour, box in zip(
        Colour, ((8, -7, 16, 8), (20, -11, 8, 16), (12, -15, 8, 8)), strict=False
    ):
        pen.with_ink(PLASTICS[colour]).box(*box, 1.2)


def _divider(pen: Sketch) -> None:
    pen.box(0, 16, 12, 12)
    pen.box(0, 22, 34, 3, 1.5)
    _screen(pen, face_up=True)
    pen.with_ink(_FOLDER).box(-11, -4, 7, 78, 1.5)
    pen.with_ink(theme.DEEP_GOLD).box(-8.3, -4, 1.6, 78, 0.8)
    for y in (-38, 10):
        pen.with_ink(theme.MIST).part(-11, y, angle=-8).box(0, 0, 15, 5, 0.5)
    person(pen.part(-36, 27, 0.3).with_ink(theme.ARCHITECT))
    person(pen.part(30, 27, 0.3).with_ink(theme.BUILDER))


def _peek(pen: Sketch) -> None:
    _screen(pen, face_up=False)
    pen.with_ink(theme.SOFT_INK).box(0, 14, 102, 5, 2.5)
    person(pen.part(-24, 27, 0.3).with_ink(theme.ARCHITECT))
    builder = pen.part(24, 27, 0.3).with_ink(theme.BUILDER)
    person(builder, eyes=False)
    for x in (-12, 12):
        builder.with_ink(theme.CREAM).line(*arc(x, -17, 7, 5, 10, 170), width=4)
