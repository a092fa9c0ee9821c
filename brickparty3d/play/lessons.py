"""A lesson shows a game in four pictures. The pictures that lessons share are drawn here."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from brickparty3d.play.art.brick_illustration import standing_toy, toy
from brickparty3d.play.art.plinth import plinth
from brickparty3d.play.art.portraits import standing
from brickparty3d.play.art.rule_pictures import RULE_PICTURES
from brickparty3d.play.services import Services
from brickparty3d.play.widgets.shape_card import blank_card
from brickparty3d.scene.characters import Mood
from brickparty3d.scene.items import Box, Hourglass
from brickparty3d.scene.paints import faded
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, aligned, hbox, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.screen import Screen
from brickparty3d.ui.widgets.sketch import Sketch
from brickparty3d.ui.widgets.surfaces import badge, panel

Picture = Callable[[Page, Rect], None]

_PICTURE_HEIGHT, _PLINTH_HEIGHT, _LABEL_HEIGHT, _BADGE = 240, 58, 150, 34
_PLINTH_CUBE, _LARGEST_CUBE = 20, 46
_PLAYER, _PARTNER, _HOURGLASS, _RULE_CARD = 160, 170, (124, 200), (150, 200)


class Lesson(NamedTuple):
    """How to play shows one lesson on each of its tabs."""

    # Each step has a title, a picture or a drawing for `toy`, and a sentence.
    steps: Sequence[tuple[str, Picture | str, str]]
    trial: str  # the label of the button that tries the game
    open: Callable[[Services], Screen]


def draw_steps(page: Page, room: Rect, steps: Sequence[tuple[str, Picture | str, str]]) -> None:
    """Draw the steps as exhibits on plinths, each behind its label."""
    for index, place in enumerate(room.columns(len(steps), theme.MARGIN)):
        _draw_step(page, place, index, *steps[index])


def horizon_of_steps(room: Rect) -> float:
    """Return where the table must begin, so that the steps in this room stand on it."""
    return room.bottom - _LABEL_HEIGHT - _PLINTH_HEIGHT - theme.WIDE


def _draw_step(
    page: Page, place: Rect, index: int, title: str, picture: Picture | str, words: str
) -> None:
    stage, _, label = vbox(place, FILL, _PLINTH_HEIGHT, _LABEL_HEIGHT, gap=0)
    room = aligned(stage.inset(theme.WIDE, 0), height=_PICTURE_HEIGHT, down=1)
    glow = Rect.around(room.at(0.5, 0.55), room.w * 0.8, room.w * 0.8)
    page.add(Box(glow, faded(theme.CREAM, 0.3), glow.w / 2, blur=40))
    plinth(page, stage.at(0.5, 1), _PLINTH_CUBE, theme.CREAM, 16)
    if isinstance(picture, str):
        standing_toy(page, picture, room, _LARGEST_CUBE)
    else:
        picture(page, room)
    panel(page, label, radius=12, lift=3)
    head, text = vbox(label.inset(theme.SPACE, theme.GAP), theme.CONTROL, FILL, gap=0)
    number, name = hbox(head, _BADGE, FILL)
    badge(page, str(index + 1), number.centre, _BADGE, theme.ARCHITECT, theme.CREAM)
    page.text(title, name, theme.LEAD, bold=True, align=0)
    page.text(words, text, theme.SMALL + 1, theme.SOFT_INK, bold=True, align=0)


def rule_picture(name: str) -> Picture:
    def picture(page: Page, rect: Rect) -> None:
        card = blank_card(page, aligned(rect, *_RULE_CARD, down=1))
        RULE_PICTURES[name](Sketch(page, card.centre, card.w * 0.8, theme.INK))

    return picture


def player_with(id: str, mood: Mood, drawing: str) -> Picture:
    def picture(page: Page, rect: Rect) -> None:
        bricks, player = vbox(rect, FILL, _PLAYER, gap=0)
        toy(page, drawing, bricks, 30)
        standing(page, player.moved(0, theme.SPACE), id, mood)

    return picture


def partners(page: Page, rect: Rect) -> None:
    for across, id in ((0.24, "robot"), (0.76, "frog")):
        place = Rect.around(rect.at(across, 1), _PARTNER, _PARTNER).moved(0, -0.43 * _PARTNER)
        standing(page, place, id, Mood.CHEER)


def hourglass(page: Page, rect: Rect) -> None:
    page.add(Hourglass(aligned(rect, *_HOURGLASS, down=1), 0.6, 1))
