"""Draws the builder's buttons, in a full and a compact size."""

from collections.abc import Mapping
from functools import lru_cache

from brickparty3d.bricks.cubes import Cubes, Turn
from brickparty3d.bricks.support import Support
from brickparty3d.play.builder.controller import BuildController
from brickparty3d.play.builder.keys import TURNS
from brickparty3d.play.builder.thumbnail import brick_thumbnail
from brickparty3d.protocol.views import TableView
from brickparty3d.scene.hand import Grip, Row, turned_in
from brickparty3d.scene.orbit_camera import View
from brickparty3d.scene.rect import Rect
from brickparty3d.scene.turning import is_flat, turn_for
from brickparty3d.text.catalogue import tr, trc
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.layout import FILL, aligned, hbox, vbox
from brickparty3d.ui.page import Act, Page, cached_drawing
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import button, icon_button, tabs
from brickparty3d.ui.widgets.sketch import Drawing, sketched
from brickparty3d.ui.widgets.surfaces import panel, pill

SIZE, COMPACT_SIZE = (100, 292), (68, 150)
_CAPTION, _ROW, _LAST_ROW = 22, 44, 30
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


def tools(
    page: Page, rect: Rect, commands: Commands, controller: BuildController, compact: bool
) -> Cubes | None:
    """Draw the buttons that turn a held brick, or else those that slide and zoom.

    Return the held brick as the button under the pointer would leave it, if that is a turn.
    """
    table, grip = controller.table, controller.hand.grip
    captions, cells, last = _places(rect, compact, grip is not None)
    used = Rect.holding([rect.at(0, 0), (rect.right, last[-1].bottom + last[-1].x - rect.x)])
    panel(page, used, radius=11 if compact else 14, lift=2 if compact else 3)
    for caption, place in captions.items():
        page.text(tr(caption), place, theme.TINY, theme.SOFT_INK, bold=True)
    if grip:
        words = tr("Stand") if is_flat(grip.cubes) else trc("lay a brick flat", "Flat")
        button(page, "flat", words, last[0], commands[Control.FLAT])
        button(page, "fit", tr("Fit"), last[1], commands[Control.FIT])
        return _turn_buttons(page, cells, commands, controller, grip)
    for control, cell in cells.items():
        usable = control in _ZOOMS or (table.open and table.structure)
        icon_button(page, control.id, _ICONS[control], cell, commands[control] if usable else None)
    button(page, "reset", tr("Reset"), last[0], commands[Control.RESET_VIEW])
    return None


def _turn_buttons(
    page: Page,
    cells: dict[Control, Rect],
    commands: Commands,
    controller: BuildController,
    grip: Grip,
) -> Cubes | None:
    """Draw each turn as the brick that it is meant to give. A shuffled turn gives another."""
    for control, cell in cells.items():
        button(page, control.id, "", cell, commands[control])
    camera, places = controller.camera, tuple(cells.items())
    row, colourful = controller.hand.row, controller.colourful
    results = _turn_pictures(page, places, grip, row, colourful, camera.facing, camera.angles)
    return next((result for cell, result in results if cell.has(page.attention.pointer)), None)


@cached_drawing
def _turn_pictures(
    page: Page,
    cells: tuple[tuple[Control, Rect], ...],
    grip: Grip,
    row: Row | None,
    colourful: bool,
    facing: Turn,
    angles: tuple[float, float],
) -> list[tuple[Rect, Cubes]]:
    results = []
    for control, cell in cells:
        result = turned_in(row, grip.cubes, turn_for(*TURNS[control], facing))
        page.add(brick_thumbnail(grip.brick, result, colourful, angles, cell.inset(2, 3)))
        page.add(*sketched(_ICONS[control], cell.at(0.2, 0.18), cell.w * 0.4, theme.INK))
        results.append((cell, result))
    return results


def view_tabs(page: Page, rect: Rect, controller: BuildController) -> None:
    views = (trc("view", "Wall"), "wall"), (trc("view", "3D"), "solid"), (trc("view", "Top"), "top")

    def choose(name: str) -> None:
        controller.camera.choose(View[name.upper()])

    tabs(page, "view", rect, views, controller.view.name.lower(), choose)


@lru_cache(maxsize=8)
def _places(
    rect: Rect, compact: bool, holding: bool
) -> tuple[dict[Phrase, Rect], dict[Control, Rect], list[Rect]]:
    """Return the places of the captions, of the paired buttons and of the buttons under them."""
    if compact:
        rows = rect.inset(theme.TIGHT).rows(5, 2)
    else:
        heights = *[_CAPTION + _ROW] * 3, _LAST_ROW, _LAST_ROW
        rows = vbox(rect.inset(theme.GAP - 1), *heights, gap=theme.TIGHT)
    captions: dict[Phrase, Rect] = {}
    cells: dict[Control, Rect] = {}
    contents = _HOLDING_ROWS if holding else _EMPTY_HAND_ROWS
    for (caption, controls), row in zip(contents, rows, strict=False):
        if caption and not compact:
            captions[caption], row = vbox(row, _CAPTION, FILL, gap=0)
        pair = aligned(row, height=_ROW, down=0).columns(2, 2 if compact else theme.TIGHT)
        cells.update(zip(controls, pair, strict=True))
    return captions, cells, rows[3:] if holding else rows[3:4]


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
