"""Draws the three medals that a card can earn. Each has a sign of its own, not only a colour."""

import math
from typing import NamedTuple

from brickparty3d.scene.items import Box, Tint
from brickparty3d.scene.paints import faded
from brickparty3d.scene.rect import Point, Rect
from brickparty3d.storage.progress import CardProgress
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, hbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.labels import Label, label_row
from brickparty3d.ui.widgets.sketch import Drawing, Sketch
from brickparty3d.ui.widgets.surfaces import disc

MEDAL_SIZE = 24


def _star(pen: Sketch) -> None:
    tips = [
        (25 * math.sin(n * 0.8 * math.pi), 2 - 25 * math.cos(n * 0.8 * math.pi)) for n in range(6)
    ]
    pen.line(*tips, width=12)
    pen.dot(0, 2, 20)


def _brick(pen: Sketch) -> None:
    pen.box(0, 7, 56, 28, 4)
    for x in (-13, 13):
        pen.box(x, -12, 17, 16, 3)


class Medal(NamedTuple):
    """Describes one kind of medal, with its colour and its sign."""

    title: Phrase
    tint: Tint
    sign: Drawing

    def draw(self, page: Page, centre: Point, size: float, won: bool = True) -> None:
        if won:
            disc(page, centre, size, self.tint)
            self.sign(Sketch(page, centre, size * 0.92, theme.CREAM))
        else:
            ring = Rect.around(centre, size, size).inset(1)
            page.add(Box(ring, faded(theme.SOFT_INK, 0.3), size, outline=1.5))

    def draw_with_title(self, page: Page, row: Rect, count: str = "") -> None:
        """Draw the medal, its title and perhaps a count in one row, on a dark ground."""
        sign, words = hbox(row, MEDAL_SIZE, FILL)
        self.draw(page, sign.centre, MEDAL_SIZE)
        title = Label(tr(self.title), theme.SMALL, theme.MIST)
        label_row(page, words, title, Label(count, ink=theme.CREAM))


MEDALS = (
    Medal(Phrase("Solved"), theme.GOOD, icons.tick),
    Medal(Phrase("Without a hint"), theme.ARCHITECT, _star),
    Medal(Phrase("Fewest bricks"), theme.BUILDER, _brick),
)
DESCRIBING_MEDALS = (
    Medal(Phrase("Described"), theme.GOOD, icons.tick),
    Medal(Phrase("Under par"), theme.ARCHITECT, _star),
    Medal(Phrase("Half of par"), theme.BUILDER, _brick),
)


def medals_won(mark: CardProgress | None) -> tuple[bool, bool, bool]:
    """Say for each of `MEDALS` whether it has been won."""
    return (mark.solved, mark.unaided, mark.fewest) if mark else (False, False, False)


def all_medals(page: Page, rect: Rect) -> None:
    """Draw the three medals as an illustration."""
    for medal, place in zip(MEDALS, ((0.5, 0.27), (0.26, 0.68), (0.74, 0.68)), strict=True):
        medal.draw(page, rect.at(*place), 88)
