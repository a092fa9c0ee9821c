"""Draws a picture for each way to keep the card secret."""

from brickparty3d.bricks.brick import Colour
from brickparty3d.play.art.rule_pictures import eyes_closed, person
from brickparty3d.scene.paints import PLASTICS, tint
from brickparty3d.ui import theme
from brickparty3d.ui.widgets.sketch import Sketch

_FOLDER = tint(0xF0C25E)


def _card_shape(pen: Sketch) -> None:
    """Draw the three steps that stand for the shape on a card."""
    for step in range(3):
        pen.with_ink(theme.RULED).box(5 * step - 5, -2.5 * step, 5, 5 + 5 * step)


def _bricks(pen: Sketch) -> None:
    boxes = (0, 0, 16, 8), (12, -4, 8, 16), (4, -8, 8, 8)
    for colour, box in zip(Colour, boxes, strict=False):
        pen.with_ink(PLASTICS[colour]).box(*box, 1.2)


def _players(pen: Sketch, architect_x: float, builder_x: float, y: float = 27) -> None:
    person(pen.part(architect_x, y, 0.3).with_ink(theme.ARCHITECT))
    person(pen.part(builder_x, y, 0.3).with_ink(theme.BUILDER))


def _screen(pen: Sketch, face_up: bool) -> None:
    pen.box(0, -14, 88, 52, 4)
    pen.with_ink(theme.ARCHITECT).box(-26.5, -14, 29, 46, 1)
    pen.with_ink(theme.WOOD).box(14.5, -14, 53, 46, 1)
    pen.with_ink(theme.CREAM).box(-27, -16, 20, 28, 2)
    _bricks(pen.part(8, -7))
    if face_up:
        _card_shape(pen.part(-27, -11))
    else:
        pen.with_ink(theme.BUILDER).box(-27, -16, 17, 25, 1.5)
        pen.with_ink(theme.SOFT_INK).box(0, 14, 102, 5, 2.5)


def second_window(pen: Sketch) -> None:
    sides = (-27, theme.ARCHITECT, theme.ARCHITECT), (27, theme.WOOD, theme.BUILDER)
    for x, ground, player in sides:
        monitor = pen.part(x, -12, angle=x / 7)
        monitor.box(0, 22, 8, 10)
        monitor.box(0, 0, 48, 38, 3)
        monitor.with_ink(ground).box(0, 0, 43, 33, 1)
        person(pen.part(x * 1.1, 27, 0.3).with_ink(player))
    card, table = pen.part(-27, -12, angle=-27 / 7), pen.part(27, -12, angle=27 / 7)
    card.with_ink(theme.CREAM).box(0, 0, 20, 27, 2)
    _card_shape(card.part(0, 5))
    for step, colour in zip(range(3), Colour, strict=False):
        table.with_ink(PLASTICS[colour]).box(7 * step - 7, 7 - 3.5 * step, 7, 7 + 7 * step, 1)


def divider(pen: Sketch) -> None:
    pen.box(0, 16, 12, 12)
    pen.box(0, 22, 34, 3, 1.5)
    _screen(pen, face_up=True)
    pen.with_ink(_FOLDER).box(-11, -4, 7, 78, 1.5)
    pen.with_ink(theme.DEEP_GOLD).box(-8.3, -4, 1.6, 78, 0.8)
    for y in (-38, 10):
        pen.with_ink(theme.MIST).part(-11, y, angle=-8).box(0, 0, 15, 5, 0.5)
    _players(pen, -36, 30)


def peek(pen: Sketch) -> None:
    _screen(pen, face_up=False)
    person(pen.part(-24, 27, 0.3).with_ink(theme.ARCHITECT))
    eyes_closed(pen.part(24, 27, 0.3))


def phone(pen: Sketch) -> None:
    pen.box(16, -16, 66, 44, 4)
    pen.box(16, 9, 10, 10)
    pen.box(16, 14, 28, 3, 1.5)
    pen.with_ink(theme.WOOD).box(16, -16, 60, 38, 1)
    _bricks(pen.part(11, -9))
    held = pen.part(-34, -12, angle=-8)
    held.box(0, 0, 27, 50, 5)
    held.with_ink(theme.ARCHITECT).box(0, 0, 23, 46, 3)
    held.with_ink(theme.CREAM).box(0, -5, 19, 27, 2)
    held.with_ink(theme.GOLD).box(0, 16, 19, 7, 2)
    _card_shape(held)
    _players(pen, -28, 36, y=30)


def two_computers(pen: Sketch) -> None:
    sides = (-36, theme.ARCHITECT, theme.ARCHITECT), (36, theme.WOOD, theme.BUILDER)
    for x, ground, player in sides:
        laptop = pen.part(x, -12)
        laptop.box(0, 0, 46, 36, 3)
        laptop.with_ink(ground).box(0, 0, 41, 31, 1)
        laptop.with_ink(theme.SOFT_INK).box(0, 20, 54, 4, 2)
        person(pen.part(x, 29, 0.3).with_ink(player))
    pen.with_ink(theme.CREAM).box(-36, -12, 20, 26, 2)
    _card_shape(pen.part(-36, -7))
    _bricks(pen.part(32, -7))
    for x in (-7, 0, 7):
        pen.with_ink(theme.DEEP_GOLD).dot(x, -12, 4)


def printed(pen: Sketch) -> None:
    _screen(pen, face_up=False)
    _players(pen, -30, 30)
    for step in (-1, 0, 1):
        card = pen.part(-6 + 5 * step, 30 + abs(step), angle=18 * step)
        card.with_ink(theme.RULED).box(0, 0, 13, 18, 2)
        card.with_ink(theme.BUILDER).box(0, 0, 10.5, 15.5, 1.2)
