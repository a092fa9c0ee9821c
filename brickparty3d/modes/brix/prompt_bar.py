"""A few words and some buttons, in the place of the tray."""

from typing import NamedTuple

from brickparty3d.modes.brix.context import Layout
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.page import Act, Page, slug
from brickparty3d.ui.widgets.buttons import button
from brickparty3d.ui.widgets.surfaces import panel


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
        button(
            page,
            slug(choice.label),
            choice.label,
            cell,
            choice.act,
            choice.control,
            primary=choice is choices[0],
        )
