"""Portraits and name plates of people and computers."""

from brickparty3d.play.art.rule_pictures import person
from brickparty3d.scene.items import Tint
from brickparty3d.scene.rect import Point, Rect
from brickparty3d.ui import theme
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.sketch import Sketch, arc
from brickparty3d.ui.widgets.surfaces import disc, panel


def robot(pen: Sketch) -> None:
    """Draw a computer's head and shoulders, in the pen's ink."""
    pen.box(0, 37, 70, 26, 8)
    pen.box(0, -6, 64, 52, 14)
    pen.box(0, -6, 78, 18, 5)
    pen.line((0, -30), (0, -42), width=5)
    pen.with_ink(theme.DEEP_GOLD).dot(0, -44, 13)
    face = pen.with_ink(theme.CREAM)
    for x in (-13, 13):
        face.box(x, -12, 11, 13, 4)
    face.line(*arc(0, 0, 13, 9, 25, 155), width=4)


def portrait(page: Page, centre: Point, size: float, tint: Tint, computer: bool) -> None:
    disc(page, centre, size, theme.CREAM)
    draw = robot if computer else person
    draw(Sketch(page, (centre[0], centre[1] - size / 42), size * 0.7, tint))


def name_plate(page: Page, words: str, rect: Rect, tint: Tint, ink: Tint = theme.CREAM) -> None:
    """Draw a name on a plate of fixed width. A long name takes two lines."""
    panel(page, rect, tint, 12, lift=2)
    page.text(words, rect.inset(7, 1), theme.BODY, ink, bold=True)
