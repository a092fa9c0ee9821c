"""A few words and some buttons, in the place of the tray."""

from typing import NamedTuple

from brickparty3d.app import theme
from brickparty3d.app.bindings import Control
from brickparty3d.app.page import Act, Page
from brickparty3d.app.screens.brix.sitting import Layout
from brickparty3d.app.widgets.buttons import button
from brickparty3d.app.widgets.surfaces import panel
from brickparty3d.scene.rect import Rect


class Choice(NamedTuple):
    label: str
    act: Act | None
    control: Control | None = None


def sheet(page: Page, layout: Layout, words: str, *choices: Choice) -> None:
    """The first choice is the one that Enter makes."""
    rect = layout.tray._replace(h=layout.tray.h + 26)
    panel(page, rect, lift=6)
    page.text(words, rect.inset(24, 0).band(8, 62), theme.BODY + 2, bold=True)
    row = Rect.around((rect.centre[0], rect.bottom - 40), min(rect.w - 32, 250 * len(choices)), 52)
    for choice, cell in zip(choices, row.columns(len(choices), 10), strict=True):
        button(page, choice.label, cell, choice.act, choice.control, primary=choice is choices[0])
