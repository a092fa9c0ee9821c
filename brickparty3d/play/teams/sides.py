"""Divides the screen between the architects and the builders."""

from typing import NamedTuple

from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, hbox

_ARCHITECTS_SHARE = 0.34


class Sides(NamedTuple):
    """Holds the two sides, and the line between them that a folder is taped to."""

    architects: Rect
    line: Rect
    builders: Rect

    @classmethod
    def of(cls, page: Rect, swapped: bool) -> "Sides":
        order = -1 if swapped else 1
        widths = round(page.w * _ARCHITECTS_SHARE), theme.GAP, FILL
        return cls(*hbox(page, *widths[::order], gap=0)[::order])
