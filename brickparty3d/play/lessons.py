"""A lesson shows a game in four pictures. The pictures that lessons share are drawn here."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from brickparty3d.play.art.brick_illustration import toy
from brickparty3d.play.art.portraits import standing
from brickparty3d.play.art.rule_pictures import RULE_PICTURES
from brickparty3d.play.services import Services
from brickparty3d.scene.characters import Mood
from brickparty3d.scene.items import Hourglass
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, aligned, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.screen import Screen
from brickparty3d.ui.widgets.sketch import Sketch
from brickparty3d.ui.widgets.surfaces import badge, panel

Picture = Callable[[Page, Rect], None]

_PICTURE_HEIGHT, _BADGE = 210, 36
_PLAYER, _PARTNER, _HOURGLASS = 120, 140, (112, 180)


class Lesson(NamedTuple):
    """How to play shows one lesson on each of its tabs."""

    # Each step has a title, a picture or a drawing for `toy`, and a sentence.
    steps: Sequence[tuple[str, Picture | str, str]]
    trial: str  # the label of the button that tries the game
    open: Callable[[Services], Screen]


def draw_steps(page: Page, room: Rect, steps: Sequence[tuple[str, Picture | str, str]]) -> None:
    for index, card in enumerate(room.columns(len(steps), theme.MARGIN)):
        _draw_step(page, card, index + 1, *steps[index])


def _draw_step(
    page: Page, card: Rect, number: int, title: str, picture: Picture | str, words: str
) -> None:
    panel(page, card)
    heights = _BADGE, _PICTURE_HEIGHT, theme.CONTROL, FILL
    top, middle, name, text = vbox(card.inset(theme.SPACE), *heights)
    corner = aligned(top, _BADGE, across=0).centre
    badge(page, str(number), corner, _BADGE, theme.ARCHITECT, theme.CREAM)
    room = middle.inset(theme.SPACE, 0)
    if isinstance(picture, str):
        toy(page, picture, room)
    else:
        picture(page, room)
    page.text(title, name, theme.LEAD, bold=True)
    page.text(words, text, theme.SMALL + 1, theme.SOFT_INK, bold=True)


def rule_picture(name: str) -> Picture:
    return lambda page, rect: RULE_PICTURES[name](
        Sketch(page, rect.centre, rect.w * 0.8, theme.INK)
    )


def player_with(id: str, mood: Mood, drawing: str) -> Picture:
    def picture(page: Page, rect: Rect) -> None:
        bricks, player = vbox(rect, FILL, _PLAYER, gap=0)
        toy(page, drawing, bricks, 30)
        standing(page, player, id, mood)

    return picture


def partners(page: Page, rect: Rect) -> None:
    for across, id in ((0.26, "robot"), (0.74, "frog")):
        standing(page, Rect.around(rect.at(across, 0.46), _PARTNER, _PARTNER), id, Mood.CHEER)


def hourglass(page: Page, rect: Rect) -> None:
    page.add(Hourglass(aligned(rect, *_HOURGLASS), 0.6, 1))
