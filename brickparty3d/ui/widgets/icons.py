"""Draws small line drawings for buttons and verdicts."""

from functools import cache

from brickparty3d.scene.items import Stamp
from brickparty3d.ui import theme
from brickparty3d.ui.widgets.sketch import Drawing, Sketch, arc


@cache
def turned(icon: Drawing, angle: float = 0, flip: int = 1) -> Drawing:
    """Return a turned or mirrored icon. It is always the same object, so it can be cached."""
    return lambda pen: icon(pen.part(0, 0, angle=angle, flip=flip))


def roll(pen: Sketch) -> None:
    pen.arrow(*arc(0, 3, 30, 30, 60, 335), head=19)


def spin(pen: Sketch) -> None:
    pen.line((0, -38), (0, -4), width=7)
    pen.arrow(*arc(0, 0, 38, 20, -55, 125), head=18)
    pen.line(*arc(0, 0, 38, 20, 170, 235))


def chevron(pen: Sketch) -> None:
    pen.line((-10, -24), (14, 0), (-10, 24), width=12)


def plus(pen: Sketch) -> None:
    minus(pen)
    pen.line((0, -24), (0, 24), width=11)


def minus(pen: Sketch) -> None:
    pen.line((-24, 0), (24, 0), width=11)


def tick(pen: Sketch) -> None:
    pen.line((-26, 2), (-8, 20), (26, -18), width=13)


def cross(pen: Sketch) -> None:
    pen.line((-20, -20), (20, 20), width=13)
    pen.line((20, -20), (-20, 20), width=13)


def pause(pen: Sketch) -> None:
    for x in (-13, 13):
        pen.line((x, -22), (x, 22), width=14)


def waste_bin(pen: Sketch) -> None:
    pen.line((-28, -22), (28, -22), width=8)
    pen.line((-9, -24), (-9, -33), (9, -33), (9, -24), width=7)
    pen.line((-20, -10), (-16, 32), (16, 32), (20, -10), width=8)
    pen.line((0, -6), (0, 18), width=7)


def microphone(pen: Sketch) -> None:
    pen.box(0, -13, 24, 44, 12)
    pen.line(*arc(0, -4, 23, 24, 0, 180), width=7)
    pen.line((0, 21), (0, 34), width=7)


def mark(pen: Sketch, stamp: Stamp) -> None:
    """Draw the mark that tells a colour apart on a brick's studs."""
    if stamp is Stamp.RING:
        pen.dot(0, 0, 56, outline=13)
    elif stamp is Stamp.DIAMOND:
        pen.part(0, 0, angle=45).box(0, 0, 40, 40, 3)
    elif stamp is not Stamp.NONE:
        pen.box(0, 0, 56, 16, 3)
        if stamp is Stamp.PLUS:
            pen.box(0, 0, 16, 56, 3)


def pointing_hand(pen: Sketch) -> None:
    """Draw the architect's finger, with its tip at the middle of the bottom edge."""
    for ink, swell in ((theme.WHITE, 9), (theme.ARCHITECT, 0)):
        hand = pen.with_ink(ink)
        hand.box(6, -20, 50 + swell, 46 + swell, 16 + swell)
        hand.line((-10, -10), (-10, 40), width=18 + swell)
        hand.line((-16, -24), (-32, -6), width=16 + swell)
        for x in (8, 23):
            hand.line((x, -10), (x, 6), width=16 + swell)
    pen.with_ink(theme.MIST).box(6, -44, 44, 12, 4)


def keyboard(pen: Sketch) -> None:
    pen.box(0, 0, 100, 54, 10, outline=5)
    for row, y in enumerate((-12, 0)):
        for x in range(-35 + 5 * row, 36 - 5 * row, 10):
            pen.box(x, y, 6.5, 6.5, 1.5)
    pen.box(0, 13, 50, 6.5, 2)


def chip(pen: Sketch) -> None:
    """Draw the chip that marks a computer player."""
    for along in (-14, 14):
        pen.line((along, -38), (along, 38), width=10)
        pen.line((-38, along), (38, along), width=10)
    pen.box(0, 0, 56, 56, 10)


def phone(pen: Sketch) -> None:
    pen.box(0, 0, 48, 80, 10, outline=5)
    pen.line((-7, 28), (7, 28), width=5)


def mouse(pen: Sketch) -> None:
    pen.box(0, 0, 48, 72, 24, outline=5)
    pen.line((0, -22), (0, -10), width=7)
