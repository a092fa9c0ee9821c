"""How to play explains each game in four pictures."""

from functools import partial

from brickparty3d.modes.practice.gallery import open_tutorial
from brickparty3d.modes.registry import MODES
from brickparty3d.play.art.brick_illustration import toy
from brickparty3d.play.lessons import Lesson, Picture
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, aligned, span, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.buttons import Choice, tabs
from brickparty3d.ui.widgets.frame import menu
from brickparty3d.ui.widgets.surfaces import badge, panel

_WIDTH, _CARDS_HEIGHT = 1090, 456
_PICTURE_HEIGHT, _BADGE = 210, 36


def _building() -> Lesson:
    steps = (
        (tr("Drag"), "rr r. .. oo og",
         tr("Drag a brick from the tray. It lands on its ghost.")),
        (tr("Turn"), "....yy b...y. bbb.y.",
         tr("The wheel turns the brick. A right click shows every way.")),
        (tr("No overhangs"), "/xx g.. g..",
         tr("Every cube needs the table or a cube under it.")),
        (tr("Fill the shape"), "?..y brry bbrr",
         tr("Any bricks and colours will do, one of each shape.")),
    )  # fmt: skip
    return Lesson(steps, tr("Learn by doing"), open_tutorial)


class HowToPlay(AppScreen):
    """Shows one lesson at a time, with a button that tries its game."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._lessons = {"building": _building()}
        self._lessons |= {name: mode.screens().lesson for name, mode in MODES.items()}
        self._shown = "building"

    def draw(self, page: Page) -> None:
        lesson = self._lessons[self._shown]
        trial = Choice("try", lesson.trial, partial(self._try, lesson), primary=True)
        height = span(theme.CONTROL, _CARDS_HEIGHT, gap=theme.EDGE)
        body = menu(page, tr("How to play"), "", _WIDTH, height, trial, back=self.nav.go_home)
        bar, cards = vbox(body, theme.CONTROL, FILL, gap=theme.EDGE)
        modes = [(tr(mode.title), name) for name, mode in MODES.items()]
        options = [(tr("Building"), "building"), *modes]
        tabs(page, "lesson", bar, options, self._shown, partial(setattr, self, "_shown"))
        for index, card in enumerate(cards.columns(len(lesson.steps), theme.MARGIN)):
            _draw_step(page, card, index + 1, *lesson.steps[index])

    def _try(self, lesson: Lesson) -> None:
        self.nav.show(lesson.open(self.services))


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
