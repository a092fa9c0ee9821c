"""These records describe a form. A screen makes them afresh for each frame."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from brickparty3d.play.forms.text_field import TextField
from brickparty3d.scene.items import Tint
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.layout import Size
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.buttons import Choice
from brickparty3d.ui.widgets.labels import Label

Explanation = str | Mapping[Any, str]  # for a whole row, or for each of its values


class Options(NamedTuple):
    """Describes a row of options, of which one is chosen. Each has the id `id:value`."""

    id: str
    title: str  # may be empty
    labels: Mapping[Any, str]  # by value
    chosen: object
    choose: Callable[[Any], object]
    explanation: Explanation = ""  # shown while the row is under the pointer or has the focus
    aside: Label | None = None  # shown to the right of the title

    @property
    def chosen_label(self) -> str:
        return self.aside.text if self.aside else self.labels.get(self.chosen, "")


class Note(NamedTuple):
    """Holds a text with a fixed number of lines, so that nothing moves when it changes."""

    text: str
    size: float = theme.SMALL
    ink: Tint = theme.SOFT_INK
    bold: bool = True
    align: float = 0.5
    lines: int = 1


class Custom(NamedTuple):
    """Describes a cell that a function draws. It grows beyond its height if there is room."""

    draw: Callable[[Page, Rect], object]
    height: float = 0
    title: str = ""


class Row:
    """Cells side by side. Without `widths`, they are equally wide if their labels allow."""

    def __init__(
        self,
        *cells: "Cell",
        widths: Sequence[Size] = (),
        height: float = 0,
        gap: float = theme.WIDE,
    ):
        self.cells, self.widths, self.gap = cells, widths, gap
        self.height = height  # or else that of the highest cell


class Column:
    """Cells one under another. An empty column is a space that grows."""

    def __init__(self, *cells: "Cell", gap: float = theme.MARGIN):
        self.cells, self.gap = cells, gap


class Sheet(Column):
    """Puts a column on a panel."""

    def __init__(self, *cells: "Cell", gap: float = theme.MARGIN, padding: float = theme.EDGE):
        super().__init__(*cells, gap=gap)
        self.padding = padding


# A `Choice` is a button, such as a link to another page.
Cell = Options | TextField | Choice | Note | Custom | Row | Column
