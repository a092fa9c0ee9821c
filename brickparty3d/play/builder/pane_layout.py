"""Lays out the builder's pane. Layouts are needed in every frame, so they are cached."""

from functools import lru_cache
from typing import NamedTuple

from brickparty3d.play.builder import toolbar
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, aligned, hbox, vbox

_HEAD, _COMPACT_HEAD = 72, theme.CONTROL  # kept free for the builder's name
_TRAY, _COMPACT_TRAY, _LOW_TRAY = 108, 84, 54
_WIDEST_COMPACT_TRAY = 530
_FOOTER, _COMPACT_FOOTER = 46, 32
_LABEL = 26
_VIEWS = 176, 32
_CRAMPED = 280  # a lower pane has no footer and smaller pips, unless a mouse has to hit them
_NOWHERE = Rect(0, 0, 0, 0)


class PaneLayout(NamedTuple):
    """Holds the rectangles of the parts of a builder's pane."""

    stage: Rect  # what the camera fits the mat into
    tray: Rect
    tools: Rect
    footer: Rect | None

    @property
    def support_label(self) -> Rect:
        return self.tray.band(-theme.SMALL_CONTROL, _LABEL)

    @property
    def colours(self) -> Rect:
        """Return the room between the support rule's label and the tabs of the views."""
        row = self.views._replace(x=self.tray.x, w=self.tray.w)
        return row.inset(_VIEWS[0] + theme.GAP, 0)

    @property
    def views(self) -> Rect:
        return aligned(self.tray.band(-_VIEWS[1] - theme.TIGHT, _VIEWS[1]), *_VIEWS, across=1)


@lru_cache(maxsize=8)
def full_layout(pane: Rect) -> PaneLayout:
    """Lay out a pane that has the screen, or most of it, to itself."""
    table, tray, footer = vbox(pane.inset(theme.SPACE, 0), FILL, _TRAY, _FOOTER, gap=0)
    _, stage = hbox(pane._replace(h=table.h), theme.MARGIN, FILL, gap=0)
    _, stage, _ = vbox(stage, 30, FILL, 14, gap=0)
    tools = Rect(table.x, table.y + _HEAD, *toolbar.SIZE)
    return PaneLayout(stage, tray, tools, aligned(footer, height=theme.SMALL_CONTROL))


@lru_cache(maxsize=16)
def compact_layout(pane: Rect, by_mouse: bool, has_pips: bool) -> PaneLayout:
    """Lay out a pane that shares the screen. Only a mouse gets a toolbar."""
    cramped = pane.h < _CRAMPED and not by_mouse
    high = _COMPACT_TRAY if has_pips and not cramped else _LOW_TRAY
    table, tray, foot = vbox(pane, FILL, high, theme.TIGHT if cramped else _COMPACT_FOOTER, gap=0)
    tray = aligned(tray.inset(6, 0), _WIDEST_COMPACT_TRAY)
    # The mat lies low on its stage, so a stage that is only just high enough is moved up.
    stage = aligned(table, table.w - theme.GAP, across=1).moved(0, -0.07 * table.h)
    footer = None if cramped else aligned(foot.inset(theme.GAP, 0), height=_LABEL)
    if not by_mouse:
        return PaneLayout(stage, tray, _NOWHERE, footer)
    tools = Rect(pane.x + 6, pane.y + _COMPACT_HEAD, *toolbar.COMPACT_SIZE)
    return PaneLayout(stage.moved(14, 0) if pane.w > pane.h else stage, tray, tools, footer)
