"""Draws pictures of the mouse, the keyboard and a gamepad."""

from brickparty3d.bricks.brick import Colour
from brickparty3d.scene.paints import PLASTICS, blend
from brickparty3d.ui import theme
from brickparty3d.ui.devices import KEYBOARD, Device
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.sketch import Drawing, Sketch

_FACE = (
    ("A", 0, 1, Colour.GREEN),
    ("B", 1, 0, Colour.RED),
    ("X", -1, 0, Colour.BLUE),
    ("Y", 0, -1, Colour.YELLOW),
)


def picture_of(device: Device) -> Drawing:
    return gamepad if device.is_pad else icons.keyboard if device == KEYBOARD else icons.mouse


def gamepad(pen: Sketch) -> None:
    """Draw a gamepad. A large one has letters on its four face buttons."""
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
