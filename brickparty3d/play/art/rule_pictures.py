"""Draws a picture for each rule card. The architect is blue and the builder red."""

from brickparty3d.bricks.brick import Colour
from brickparty3d.scene.paints import MARKS, PLASTICS, blend
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.sketch import Drawing, Sketch, arc


def _person(pen: Sketch, eyes: bool = True, smile: bool = True) -> None:
    """Draw a head and shoulders, in the pen's ink."""
    pen.box(0, 37, 70, 26, 13)
    pen.dot(0, -11, 64)
    face = pen.with_ink(theme.CREAM)
    if eyes:
        face.dot(-11, -13, 8)
        face.dot(11, -13, 8)
    if smile:
        face.line(*arc(0, -3, 12, 9, 25, 155), width=4)


def _hand(pen: Sketch, thumb: bool = True, crossed: bool = False) -> None:
    pen = pen.with_ink(theme.BUILDER)
    pen.box(0, 20, 50, 48, 18)
    for finger in (((6, 10), (9, -31)), ((19, 10), (25, -19))):
        pen.line(*finger, width=12)
    pen.line((-19, 10), (-4, -38) if crossed else (-23, -28), width=12)
    middle = (-6, 4), (-23, -40) if crossed else (-7, -38)
    if crossed:
        pen.with_ink(theme.CREAM).line((-10, -8), middle[1], width=17)
    pen.line(*middle, width=12)
    if thumb:
        pen.line((-16, 30), (-40, 8), width=13)


def _forbidden(pen: Sketch) -> None:
    pen.with_ink(theme.CREAM).dot(0, 0, 116)
    pen.with_ink(theme.INK).dot(0, 0, 100)
    icons.cross(pen.with_ink(theme.CREAM))


def _bricks(pen: Sketch, colours: list[Colour]) -> None:
    for colour, (x, y) in zip(colours, ((-22, -22), (22, -22), (-22, 26), (22, 26)), strict=False):
        brick = pen.part(x, y, 0.4)
        brick.with_ink(blend(PLASTICS[colour], theme.SHADE, 0.15)).box(0, -48, 52, 30, 7)
        brick.with_ink(PLASTICS[colour]).box(0, 2, 100, 88, 12)
        icons.mark(brick.with_ink(theme.CREAM), MARKS[colour])


def _all_colours(pen: Sketch) -> None:
    _bricks(pen, list(Colour))


def _not_all_colours(pen: Sketch) -> None:
    _bricks(pen, list(Colour)[:3])
    _forbidden(pen.part(22, 26, 0.32))


def _off_hand(pen: Sketch) -> None:
    _hand(pen.part(-31, 8, 0.62, -8, flip=-1))
    _hand(pen.part(31, 8, 0.62, 8))
    _forbidden(pen.part(40, 27, 0.26))
    pen.with_ink(theme.INK).arrow(*arc(0, -22, 26, 20, -25, -155), width=4, head=9)


def _crossed_fingers(pen: Sketch) -> None:
    _hand(pen.part(5, 0), crossed=True)


def _eyes_closed(pen: Sketch) -> None:
    _person(pen.with_ink(theme.BUILDER), eyes=False)
    for x in (-12, 12):
        pen.with_ink(theme.CREAM).line(*arc(x, -17, 7, 5, 10, 170), width=3.5)


def _no_talking(pen: Sketch) -> None:
    _person(pen.with_ink(theme.ARCHITECT), smile=False)
    zipped = pen.with_ink(theme.CREAM)
    zipped.line((-14, 5), (14, 5), width=3)
    for x in (-8, 0, 8):
        zipped.line((x, 1), (x, 9), width=2.5)


def _backs_turned(pen: Sketch) -> None:
    _person(pen.part(-27, 10, 0.72).with_ink(theme.ARCHITECT), eyes=False, smile=False)
    _person(pen.part(27, 10, 0.72).with_ink(theme.BUILDER))
    icons.spin(pen.part(-27, -36, 0.34).with_ink(theme.INK))


def _no_thumbs(pen: Sketch) -> None:
    _hand(pen.part(8, 0), thumb=False)
    _forbidden(pen.part(-30, 18, 0.3))


def _upside_down(pen: Sketch) -> None:
    card = pen.part(0, 0, angle=172).with_ink(theme.ARCHITECT)
    card.box(0, 0, 66, 88, 9, outline=4)
    card.dot(-17, -28, 15)
    for row in range(3):
        card.box(-7 * (2 - row), 13 * row - 2, 14 * (row + 1), 13.5, 1)
    pen.with_ink(theme.INK).arrow(*arc(20, 0, 32, 40, -45, 45), width=4, head=9)


def _yes_or_no(pen: Sketch) -> None:
    _person(pen.part(0, 18, 0.62).with_ink(theme.ARCHITECT))
    for x, ink, word in ((-29, theme.GOOD, tr("Yes")), (29, theme.BAD, tr("No"))):
        bubble = pen.with_ink(ink)
        bubble.box(x, -32, 46, 28, 12)
        bubble.line((x * 0.8, -22), (x * 0.6, -13), width=5)
        pen.with_ink(theme.CREAM).word(word, x, -32, min(16, 60 / len(word)))


def _your_rule(pen: Sketch) -> None:
    for y, end in ((4, 0), (22, 30), (40, 16)):
        pen.with_ink(theme.ARCHITECT).line((-38, y), (end, y), width=5)
    pencil = pen.part(24, -22, angle=38)
    pencil.with_ink(theme.INK).line((0, 14), (0, 29), width=4)
    pencil.with_ink(theme.WOOD).part(0, 14, angle=45).box(0, 0, 12, 12, 1)
    pencil.with_ink(theme.BUILDER).box(0, -27, 17, 16, 5)
    pencil.with_ink(theme.DEEP_GOLD).box(0, -5, 17, 38)


RULE_PICTURES: dict[str, Drawing] = {
    "all-colours": _all_colours,
    "not-all-colours": _not_all_colours,
    "off-hand": _off_hand,
    "crossed-fingers": _crossed_fingers,
    "eyes-closed": _eyes_closed,
    "no-talking": _no_talking,
    "backs-turned": _backs_turned,
    "no-thumbs": _no_thumbs,
    "upside-down": _upside_down,
    "yes-or-no": _yes_or_no,
    "your-rule": _your_rule,
}
