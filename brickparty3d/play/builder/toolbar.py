"""The builder's buttons and hints. They show what applies now."""

from collections.abc import Mapping

from brickparty3d.bricks.support import Support
from brickparty3d.protocol.views import TableView
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control, arrows, key_names
from brickparty3d.ui.page import Act, Page, slug
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import button, hints, icon_button
from brickparty3d.ui.widgets.sketch import Drawing
from brickparty3d.ui.widgets.surfaces import panel, pill

TOOLS_SIZE = 86, 236

Commands = Mapping[Control, Act]
_Pair = tuple[tuple[Control, Drawing], tuple[Control, Drawing]]

_TWISTS: dict[str, _Pair] = {
    "Roll": ((Control.ROLL_BACK, icons.turned(icons.roll, flip=-1)), (Control.ROLL, icons.roll)),
    "Spin": ((Control.SPIN, icons.spin), (Control.SPIN_BACK, icons.turned(icons.spin, flip=-1))),
    "Tip": (
        (Control.TIP, icons.turned(icons.spin, 90)),
        (Control.TIP_BACK, icons.turned(icons.spin, 90, flip=-1)),
    ),
}
_LEFT, _RIGHT = icons.turned(icons.chevron, 180), icons.chevron
_UP, _DOWN = icons.turned(icons.chevron, -90), icons.turned(icons.chevron, 90)
_SLIDES: list[_Pair] = [
    ((Control.SLIDE_LEFT, _LEFT), (Control.SLIDE_RIGHT, _RIGHT)),
    ((Control.SLIDE_AWAY, _UP), (Control.SLIDE_NEAR, _DOWN)),
]
_ZOOMS: _Pair = ((Control.ZOOM_OUT, icons.minus), (Control.ZOOM_IN, icons.plus))


def tools(page: Page, rect: Rect, commands: Commands, table: TableView) -> None:
    """Turning while a brick is held; otherwise sliding and the view."""
    panel(page, rect, radius=14, lift=3)
    column = rect.inset(7, 4)
    last = column.band(column.h - 34, 30)

    def caption(text: str, down: float) -> None:
        page.text(text, column.band(down, 22), theme.TINY, theme.SOFT_INK, bold=True)

    def pair(both: _Pair, down: float, usable: bool = True) -> None:
        for (control, icon), cell in zip(both, column.band(down, 36).columns(2, 4), strict=True):
            icon_button(page, slug(control.name), icon, cell, commands[control] if usable else None)

    if table.held:
        for row, (title, both) in enumerate(_TWISTS.items()):
            caption(title, row * 62)
            pair(both, row * 62 + 22)
        button(page, "fit", "Fit", last, commands[Control.FIT])
        return
    caption("Slide", 0)
    for row, both in enumerate(_SLIDES):
        pair(both, 22 + row * 40, table.open and bool(table.structure))
    caption("View", 124)
    pair(_ZOOMS, 146)
    button(page, "reset", "Reset", last, commands[Control.RESET_VIEW])


def small_tools(page: Page, rect: Rect, commands: Commands, table: TableView) -> None:
    """The same buttons without their captions, for a pane that shares the screen."""
    panel(page, rect, radius=11, lift=2)
    *rows, last = rect.inset(4).rows(4, 2)
    for both, row in zip(_TWISTS.values() if table.held else (*_SLIDES, _ZOOMS), rows, strict=True):
        usable = table.held or table.structure or both is _ZOOMS
        for (control, icon), cell in zip(both, row.columns(2, 2), strict=True):
            icon_button(page, slug(control.name), icon, cell, commands[control] if usable else None)
    label, control = ("Fit", Control.FIT) if table.held else ("Reset", Control.RESET_VIEW)
    button(page, slug(label), label, last, commands[control])


def support_rule(page: Page, room: Rect, support: Support) -> None:
    tint, ink = (
        (theme.GOLD, theme.INK) if support is Support.STUDS else (theme.CREAM, theme.SOFT_INK)
    )
    pill(page, support.in_words, room, tint, ink, size=theme.TINY)


def footer(page: Page, rect: Rect, commands: Commands, table: TableView, by_keys: bool) -> None:
    room = history(page, rect, commands, table, 222)
    if table.open:
        hints(page, room, hints_now(page, bool(table.held), by_keys), theme.INK)


def history(page: Page, rect: Rect, commands: Commands, table: TableView, width: float) -> Rect:
    """Undo, redo and clear at the right end. Returns the room that is left."""
    cells = Rect(rect.right - width, rect.y, width, rect.h).columns(3, 6)
    usable = table.can_undo, table.can_redo, table.open and bool(table.structure or table.held)
    controls = Control.UNDO, Control.REDO, Control.CLEAR
    for control, cell, on in zip(controls, cells, usable, strict=True):
        button(
            page,
            slug(control.name.title()),
            control.name.title(),
            cell,
            commands[control] if on else None,
        )
    return Rect(rect.x + 4, rect.y, cells[0].x - rect.x - 8, rect.h)


def hints_now(page: Page, holding: bool, by_keys: bool) -> list[tuple[str, str]]:
    if page.device.is_pad and holding:
        return [
            (Control.GRAB.key, "Lay"),
            (key_names(Control.ROLL_BACK, Control.ROLL), "Roll"),
            (Control.FIT.key, "Fit"),
            ("Right stick", "Spin, tip"),
            (Control.BACK.key, "Put back"),
        ]
    if page.device.is_pad:
        return [
            (arrows(), "Choose"),
            (Control.GRAB.key, "Take"),
            (Control.UNDO.key, "Undo"),
            ("Right stick", "Look"),
        ]
    if by_keys and holding:
        return [
            (Control.GRAB.key, "Lay"),
            (key_names(Control.ROLL_BACK, Control.ROLL), "Roll"),
            (key_names(Control.SPIN, Control.SPIN_BACK), "Spin"),
            (key_names(Control.TIP, Control.TIP_BACK), "Tip"),
            (Control.FIT.key, "Fit"),
        ]
    if by_keys:
        return [
            (arrows(), "Choose"),
            (Control.GRAB.key, "Take"),
            (Control.UNDO.key, "Undo"),
            (key_names(Control.ORBIT_LEFT, Control.ORBIT_RIGHT), "Look"),
        ]
    if holding:
        return [("Wheel", "Roll"), ("Right click", "Spin"), (Control.BACK.key, "Put back")]
    return [("Drag a brick", "Build"), ("Drag the table", "Look round"), ("Wheel", "Zoom")]
