"""Explains describing in pictures, before the first card: one page for walls and one for solids."""

from brickparty3d.play.art.portraits import standing
from brickparty3d.play.describing.thought_bubble import cloud, draw_thought
from brickparty3d.play.lessons import Picture, draw_steps, horizon_of_steps, player_with
from brickparty3d.play.practising.describing import BUILDER, STAIRS
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.protocol.chat import Thought
from brickparty3d.scene.characters import Mood
from brickparty3d.scene.items import Box
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import is_english, tr
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, aligned, vbox
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.widgets.buttons import Choice, main_button
from brickparty3d.ui.widgets.frame import frame, menu

_SIZE = 1080, 440
_BASE = tuple((x, 0, z) for x in range(3) for z in range(3))
_TOWER = (*_BASE, (0, 1, 0), (0, 2, 0))
_RIDGE = (*_TOWER, (2, 1, 0), (2, 1, 1), (2, 1, 2))

_Steps = tuple[tuple[str, Picture, str], ...]


class DescribingLesson(AppScreen):
    def __init__(self, services: Services, go_on: Act, back: Act) -> None:
        super().__init__(services)
        self._go_on, self._back = go_on, back
        self._shows_solids = False

    def draw(self, page: Page) -> None:
        other = Choice("turn", tr("Walls") if self._shows_solids else tr("Solids"), self._turn)
        start = main_button("start", tr("Start"), self._start)
        line = tr("You see the card, and the computer builds what you say")
        if not is_english():
            line = tr("You see the card, and the computer builds what you say in English")
        horizon = horizon_of_steps(frame(page, *_SIZE).body)
        title = tr("Describe it")
        body = menu(page, title, line, *_SIZE, other, start, back=self._back, horizon=horizon)
        draw_steps(page, body, _solids() if self._shows_solids else _walls())

    def _turn(self) -> None:
        self._shows_solids = not self._shows_solids

    def _start(self) -> None:
        self.services.remember(describing_taught=True)
        self._go_on()


def _walls() -> _Steps:
    return (
        (tr("Type it"), player_with("owl", Mood.THINK, "..# .## ###"),
         tr("“Stairs, three steps.” Or go by rows, by parts or brick by brick.")),
        (tr("Watch it think"), _thinking(Thought(tuple(c for c in STAIRS if c[0] < 3))),
         tr("The builder never sees the card. Its bubble shows what it understood.")),
        (tr("Put it right"), player_with(BUILDER, Mood.WORK, "..? .rr bbb"),
         tr("“One more on the right.” “Take that off.” “Start again.”")),
        (tr("Beat par"), player_with(BUILDER, Mood.CHEER, "..y .rr bbb"),
         tr("Every word counts. Lists cost more: “2 4 2” is 9 words.")),
    )  # fmt: skip


def _solids() -> _Steps:
    return (
        (tr("Floor first"), _thinking(Thought(_BASE)),
         tr("“A base three by three.” The front is the side nearest you.")),
        (tr("Say where"), _thinking(Thought(_TOWER)),
         tr("“A tower of two on the back left corner.”")),
        (tr("Say which way"), _thinking(Thought(_RIDGE)),
         tr("“A ridge along the right, from front to back.”")),
    )  # fmt: skip


def _thinking(thought: Thought) -> Picture:
    def picture(page: Page, rect: Rect) -> None:
        bubble, figure = vbox(rect, FILL, FILL, gap=0)
        standing(page, figure, BUILDER, Mood.THINK)
        bubble = aligned(bubble, bubble.h * 1.25, across=0.9).moved(0, -theme.SPACE)
        page.add(Box(bubble.inset(-theme.GAP), theme.MIST, theme.RADIUS))
        draw_thought(page, cloud(page, bubble, figure.at(0.5, 0.1)), thought, 0)

    return picture
