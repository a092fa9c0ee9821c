"""Pictures of the devices, and the chart of a gamepad's buttons."""

from brickparty3d.bricks.brick import Colour
from brickparty3d.scene.paints import PLASTICS, blend
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control, arrows, hints_for, key_names
from brickparty3d.ui.devices import KEYBOARD, Device
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import hints
from brickparty3d.ui.widgets.sketch import Drawing, Sketch
from brickparty3d.ui.widgets.surfaces import panel

_FACE = (
    ("A", 0, 1, Colour.GREEN),
    ("B", 1, 0, Colour.RED),
    ("X", -1, 0, Colour.BLUE),
    ("Y", 0, -1, Colour.YELLOW),
)


def picture_of(device: Device) -> Drawing:
    return gamepad if device.is_pad else icons.keyboard if device == KEYBOARD else icons.mouse


def gamepad(pen: Sketch) -> None:
    pen.box(0, -6, 84, 42, 18)
    light = pen.with_ink(theme.CREAM)
    for side in (-1, 1):
        pen.line((side * 29, -10), (side * 36, 18), width=27)
        pen.box(side * 26, -28, 20, 7, 3)
        light.dot(side * 11, 5, 11, outline=2)
        light.box(side * 6, -14, 6, 3, 1.5)
    light.box(-26, -9, 19, 6.5, 1.5)
    light.box(-26, -9, 6.5, 19, 1.5)
    for letter, x, y, colour in _FACE:
        paint = blend(PLASTICS[colour], theme.SHADE, 0 if colour is Colour.YELLOW else 0.24)
        pen.with_ink(paint).dot(26 + 7.5 * x, -9 + 7.5 * y, 9)
        if pen.size > 180:
            ink = theme.INK if colour is Colour.YELLOW else theme.WHITE
            pen.with_ink(ink).word(letter, 26 + 7.5 * x, -9 + 7.5 * y, 5.5)


def pad_chart(page: Page, rect: Rect) -> None:
    c = Control
    with hints_for(pad=True):
        architect = [
            (c.DONE.key, "Call done"),
            (key_names(c.CARD_LEFT, c.CARD_RIGHT), "Turn a solid card"),
            (arrows(), "Point at a brick"),
            (c.SEAMS.key, "Show the seams"),
            (c.PEEK.key, "Peek at a covered card"),
            ("Start", "Pause"),
        ]
        builder = [
            (arrows(), "Choose a brick, or move it"),
            (c.GRAB.key, "Take it, or lay it"),
            (c.BACK.key, "Put it back"),
            (key_names(c.ROLL_BACK, c.ROLL), "Roll"),
            ("Right stick", "Spin and tip, or look"),
            (c.FIT.key, "Next way that fits, or undo"),
            (c.TO_TRAY.key, "To the tray, or next laid brick"),
            (c.REDO.key, "Redo"),
            (c.CLEAR.key, "Clear"),
            ("LT+Stick", "Slide everything"),
            (key_names(c.ZOOM_OUT, c.ZOOM_IN), "Zoom"),
            (c.RESET_VIEW.key, "Reset the view"),
        ]
    panel(page, rect)
    left, right = rect.inset(28, 20).columns(2, 16)
    gamepad(Sketch(page, (left.centre[0] - 20, left.y + 112), 240, theme.INK))
    for title, ink, room, pairs in (
        ("Architect", theme.ARCHITECT, left.moved(0, 245), architect),
        ("Builder", theme.BUILDER, right, builder),
    ):
        page.text(title, room.band(0, 32), theme.BODY, ink, True, 0)
        for row, pair in enumerate(pairs):
            hints(page, room.band(38 + row * 35, 30), [pair], theme.INK)
