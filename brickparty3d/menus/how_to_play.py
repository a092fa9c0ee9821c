"""Each game in four pictures."""

from functools import partial

from brickparty3d.modes.practice.gallery import open_tutorial
from brickparty3d.modes.registry import MODES
from brickparty3d.play.art.brick_illustration import toy
from brickparty3d.play.lessons import Lesson
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, aligned, span, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.buttons import Choice, tabs
from brickparty3d.ui.widgets.frame import menu
from brickparty3d.ui.widgets.surfaces import badge, panel

_WIDTH, _CARDS_HEIGHT, _PICTURE_HEIGHT, _NUMBER = 1090, 456, 210, 36


def _building() -> Lesson:
    steps = (
        (tr("Drag"), "rr r. .. oo og",
         tr("Drag a brick from the tray. It lands on its ghost.")),
        (tr("Turn"), "....yy b...y. bbb.y.",
         tr("The wheel rolls the brick, and a right click spins it.")),
        (tr("No overhangs"), "/xx g.. g..",
         tr("Every cube needs the table or a cube under it.")),
        (tr("Fill the shape"), "?..y brry bbrr",
         tr("Any bricks and colours will do, one of each shape.")),
    )  # fmt: skip
    return Lesson(steps, tr("Learn by doing"), open_tutorial)


class HowToPlay(AppScreen):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._lessons = {
            name: (tr(mode.title), mode.screens().lesson) for name, mode in MODES.items()
        }
        self._lessons = {"building": (tr("Building"), _building())} | self._lessons
        self._shown = "building"

    def draw(self, page: Page) -> None:
        lesson = self._lessons[self._shown][1]
        trial = Choice(
            "try", lesson.trial, lambda: self.nav.show(lesson.open(self.services)), primary=True
        )
        height = span(theme.CONTROL, _CARDS_HEIGHT, gap=theme.EDGE)
        body = menu(page, tr("How to play"), "", _WIDTH, height, trial, back=self.nav.go_home)
        bar, cards = vbox(body, theme.CONTROL, FILL, gap=theme.EDGE)
        options = [(title, name) for name, (title, _) in self._lessons.items()]
        tabs(page, "lesson", bar, options, self._shown, partial(setattr, self, "_shown"))
        cells = cards.columns(len(lesson.steps), theme.MARGIN)
        for number, ((title, picture, words), card) in enumerate(
            zip(lesson.steps, cells, strict=True), 1
        ):
            panel(page, card)
            top, middle, name, text = vbox(
                card.inset(theme.SPACE), _NUMBER, _PICTURE_HEIGHT, theme.CONTROL, FILL
            )
            badge(
                page,
                str(number),
                aligned(top, _NUMBER, across=0).centre,
                _NUMBER,
                theme.ARCHITECT,
                theme.CREAM,
            )
            room = middle.inset(theme.SPACE, 0)
            if isinstance(picture, str):
                toy(page, picture, room)
            else:
                picture(page, room)
            page.text(title, name, theme.LEAD, bold=True)
            page.text(words, text, theme.SMALL + 1, theme.SOFT_INK, True)
