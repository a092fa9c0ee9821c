"""The builder's buttons, in a full and a compact size."""

from collections.abc import Mapping
from functools import lru_cache

from brickparty3d.bricks.support import Support
from brickparty3d.protocol.views import TableView
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.layout import FILL, aligned, hbox, vbox
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import button, icon_button
from brickparty3d.ui.widgets.sketch import Drawing
from brickparty3d.ui.widgets.surfaces import panel, pill

SIZE, COMPACT_SIZE = (86, 236), (68, 128)
_CAPTION, _ROW, _LAST_ROW = 22, 36, 30
_HISTORY_WIDTH, _COMPACT_HISTORY_WIDTH = 222, 180

Commands = Mapping[Control, Act]

_ICONS: dict[Control, Drawing] = {
    Control.ROLL_BACK: icons.turned(icons.roll, flip=-1),
    Control.ROLL: icons.roll,
    Control.SPIN: icons.spin,
    Control.SPIN_BACK: icons.turned(icons.spin, flip=-1),
    Control.TIP: icons.turned(icons.spin, 90),
    Control.TIP_BACK: icons.turned(icons.spin, 90, flip=-1),
    Control.SLIDE_LEFT: icons.turned(icons.chevron, 180),
    Control.SLIDE_RIGHT: icons.chevron,
    Control.SLIDE_AWAY: icons.turned(icons.chevron, -90),
    Control.SLIDE_NEAR: icons.turned(icons.chevron, 90),
    Control.ZOOM_OUT: icons.minus,
    Control.ZOOM_IN: icons.plus,
}
_ZOOMS = Control.ZOOM_OUT, Control.ZOOM_IN
# Each row is a caption and the two controls under it.
_HOLDING_ROWS = (
    (Phrase("Roll"), (Control.ROLL_BACK, Control.ROLL)),
    (Phrase("Spin"), (Control.SPIN, Control.SPIN_BACK)),
    (Phrase("Tip"), (Control.TIP, Control.TIP_BACK)),
)
_EMPTY_HAND_ROWS = (
    (Phrase("Slide"), (Control.SLIDE_LEFT, Control.SLIDE_RIGHT)),
    (None, (Control.SLIDE_AWAY, Control.SLIDE_NEAR)),
    (Phrase("View"), _ZOOMS),
)


def tools(page: Page, rect: Rect, commands: Commands, table: TableView, compact: bool) -> None:
    """Draw the buttons that turn a held brick, or else those that slide and zoom."""
    panel(page, rect, radius=11 if compact else 14, lift=2 if compact else 3)
    *places, last = _rows(rect, compact)
    rows = _HOLDING_ROWS if table.held else _EMPTY_HAND_ROWS
    for (caption, controls), place in zip(rows, places, strict=True):
        if not compact:
            if caption:
                page.text(tr(caption), place.band(0, _CAPTION), theme.TINY, theme.SOFT_INK, True)
            place = aligned(place, height=_ROW, down=1 if caption else 0)
        usable = table.held or controls is _ZOOMS or (table.open and table.structure)
        cells = place.columns(2, 2 if compact else theme.TIGHT)
        for control, cell in zip(controls, cells, strict=True):
            act = commands[control] if usable else None
            icon_button(page, control.id, _ICONS[control], cell, act)
    if table.held:
        button(page, "fit", tr("Fit"), last, commands[Control.FIT])
    else:
        button(page, "reset", tr("Reset"), last, commands[Control.RESET_VIEW])


@lru_cache(maxsize=8)
def _rows(rect: Rect, compact: bool) -> list[Rect]:
    """Return the places of the toolbar's three rows and of the button under them."""
    if compact:
        return rect.inset(theme.TIGHT).rows(4, 2)
    rows, last = vbox(rect.inset(theme.GAP - 1), FILL, _LAST_ROW, gap=theme.GAP)
    return [*vbox(rows, *[_CAPTION + _ROW] * 3, gap=theme.TIGHT, align=0), last]


def support_rule(page: Page, room: Rect, support: Support) -> None:
    """Name the support rule, in gold if it is the unusual one."""
    studs = support is Support.STUDS
    tint, ink = (theme.GOLD, theme.INK) if studs else (theme.CREAM, theme.SOFT_INK)
    pill(page, support.in_words, room, tint, ink, size=theme.TINY)


def history(page: Page, rect: Rect, commands: Commands, table: TableView, compact: bool) -> Rect:
    """Draw Undo, Redo and Clear at the right end of a row, and return the room that is left."""
    usable = {
        Control.UNDO: table.can_undo,
        Control.REDO: table.can_redo,
        Control.CLEAR: table.open and bool(table.structure or table.held),
    }
    longest = max(page.measure(control.title, theme.TINY, True) for control in usable)
    usual = _COMPACT_HISTORY_WIDTH if compact else _HISTORY_WIDTH
    rest, *cells = _history_cells(rect, max(usual, len(usable) * (longest + theme.MARGIN)))
    for (control, on), cell in zip(usable.items(), cells, strict=True):
        button(page, control.id, control.title, cell, commands[control] if on else None)
    return rest


@lru_cache(maxsize=8)
def _history_cells(rect: Rect, width: float) -> list[Rect]:
    rest, buttons = hbox(rect, FILL, width, gap=0)
    return [rest.inset(theme.TIGHT, 0), *buttons.columns(3, 6)]
