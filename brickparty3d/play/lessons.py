"""A lesson shows a game in four pictures. The pictures that lessons share are drawn here."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from brickparty3d.play.art.brick_illustration import toy
from brickparty3d.play.art.portraits import robot
from brickparty3d.play.art.rule_pictures import RULE_PICTURES, person
from brickparty3d.play.services import Services
from brickparty3d.scene.items import Hourglass, Tint
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, aligned, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.screen import Screen
from brickparty3d.ui.widgets.sketch import Sketch

Picture = Callable[[Page, Rect], None]

_PLAYER, _PARTNER, _HOURGLASS = 72, 112, (112, 180)


class Lesson(NamedTuple):
    """How to play shows one lesson on each of its tabs."""

    # Each step has a title, a picture or a drawing for `toy`, and a sentence.
    steps: Sequence[tuple[str, Picture | str, str]]
    trial: str  # the label of the button that tries the game
    open: Callable[[Services], Screen]


def rule_picture(name: str) -> Picture:
    return lambda page, rect: RULE_PICTURES[name](
        Sketch(page, rect.centre, rect.w * 0.8, theme.INK)
    )


def player_with(tint: Tint, drawing: str) -> Picture:
    def picture(page: Page, rect: Rect) -> None:
        bricks, player = vbox(rect, FILL, _PLAYER, gap=theme.TIGHT)
        toy(page, drawing, bricks, 30)
        person(Sketch(page, player.centre, _PLAYER, tint))

    return picture


def partners(page: Page, rect: Rect) -> None:
    robot(Sketch(page, rect.at(0.25, 0.5), _PARTNER, theme.ARCHITECT))
    person(Sketch(page, rect.at(0.75, 0.5), _PARTNER, theme.BUILDER))


def hourglass(page: Page, rect: Rect) -> None:
    page.add(Hourglass(aligned(rect, *_HOURGLASS), 0.6, 1))
