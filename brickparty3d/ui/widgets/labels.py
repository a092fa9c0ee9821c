"""Stacks texts one under another, each as high as its lines need."""

from typing import NamedTuple

from brickparty3d.scene.items import Tint
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, hbox, span, vbox
from brickparty3d.ui.page import Page

_VALUE_SHARE = 0.6  # the most of a row that a value may take from its name


class Label(NamedTuple):
    """Holds a text with its style."""

    text: str
    size: float = theme.BODY
    ink: Tint = theme.INK
    bold: bool = True


def labels(
    page: Page,
    room: Rect,
    *texts: Label,
    align: float = 0.5,
    down: float = 0.5,
    gap: float = theme.TIGHT,
) -> None:
    """Stack the texts that are not empty. `down` puts a short stack high (0) or low (1)."""
    shown = [label for label in texts if label.text]
    places = vbox(room, *(_height(page, each, room.w) for each in shown), gap=gap, align=down)
    for label, place in zip(shown, places, strict=True):
        page.text(label.text, place, label.size, label.ink, label.bold, align)


def labels_height(page: Page, width: float, *texts: Label) -> float:
    """Measure how high `labels` stacks these texts at this width."""
    return span(*(_height(page, label, width) for label in texts if label.text), gap=theme.TIGHT)


def label_row(page: Page, room: Rect, name: Label, value: Label) -> None:
    """Write a value at the right end of a row, and its name in the room that is left."""
    width = page.measure(value.text, value.size, value.bold) + 1
    left, right = hbox(room, FILL, min(width, room.w * _VALUE_SHARE))
    page.text(name.text, left, name.size, name.ink, name.bold, align=0)
    page.text(value.text, right, value.size, value.ink, value.bold, align=1)


def _height(page: Page, label: Label, width: float) -> float:
    return page.text_height(label.text, width, label.size, label.bold)
