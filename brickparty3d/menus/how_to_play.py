"""How to play explains each game in four pictures."""

from functools import partial

from brickparty3d.modes.journey.entrance import open_tutorial
from brickparty3d.modes.registry import MODES
from brickparty3d.play.lessons import Lesson, draw_steps, horizon_of_steps
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, span, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.buttons import Choice, tabs
from brickparty3d.ui.widgets.frame import frame, menu

_WIDTH, _CARDS_HEIGHT = 1090, 456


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
        horizon, home = horizon_of_steps(frame(page, _WIDTH, height).body), self.nav.go_home
        body = menu(page, tr("How to play"), "", _WIDTH, height, trial, back=home, horizon=horizon)
        bar, cards = vbox(body, theme.CONTROL, FILL, gap=theme.EDGE)
        modes = [(tr(mode.title), name) for name, mode in MODES.items()]
        options = [(tr("Building"), "building"), *modes]
        tabs(page, "lesson", bar, options, self._shown, partial(setattr, self, "_shown"))
        draw_steps(page, cards, lesson.steps)

    def _try(self, lesson: Lesson) -> None:
        self.nav.show(lesson.open(self.services))
