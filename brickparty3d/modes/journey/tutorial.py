"""Teaches the controls on the first plots, by marking where each brick goes and saying how."""

from brickparty3d.bricks.cubes import Cube
from brickparty3d.modes.journey.building import PlotSurround
from brickparty3d.modes.journey.tutorial_steps import Course
from brickparty3d.modes.journey.visit import Visit
from brickparty3d.play.practising.hints import Adviser
from brickparty3d.play.stage.game_screen import PAUSE_BUTTON
from brickparty3d.play.widgets.shape_card import plan_and_cell
from brickparty3d.protocol.seat import SeatHandle
from brickparty3d.protocol.views import PracticeView
from brickparty3d.scene.items import Box
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import hints_for
from brickparty3d.ui.layout import FILL, hbox, span, vbox
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import button
from brickparty3d.ui.widgets.sketch import Sketch
from brickparty3d.ui.widgets.surfaces import faint_panel

_INSTRUCTION_HEIGHT, _ICON_SIZE, _RING_WIDTH = 84, 52, 3


class TutorialSurround(PlotSurround):
    """Leads through a plot brick by brick, wherever it is built. That costs no star."""

    def __init__(
        self,
        visit: Visit,
        seat: SeatHandle[PracticeView],
        adviser: Adviser,
        course: Course,
        skip: Act,
    ) -> None:
        super().__init__(visit, seat, adviser, course)
        assert self.coach
        self._teacher, self._skip = self.coach, skip

    def _draw_side(self, page: Page, room: Rect) -> None:
        both_ways = span(_INSTRUCTION_HEIGHT, _INSTRUCTION_HEIGHT, gap=theme.GAP)
        card, title, instructions, foot = vbox(room, FILL, theme.CONTROL, both_ways, PAUSE_BUTTON)
        self._draw_card(page, card)
        if ringed := self._teacher.ringed:
            self._highlight_plan(page, card, ringed)
        page.text(tr(self._teacher.step.title), title, theme.LEAD, theme.CREAM, bold=True)
        self._draw_instructions(page, instructions)
        button(page, "skip-the-tutorial", tr("Skip the tutorial"), foot, self._skip)

    def _highlight_plan(self, page: Page, card: Rect, cube: Cube) -> None:
        yaw = self.builder.controller.camera.turned_by
        rects = plan_and_cell(self._card, card, cube, yaw)
        for rect, colour in zip(rects, (theme.DEEP_GOLD, theme.ARCHITECT), strict=True):
            page.add(Box(rect.inset(-_RING_WIDTH), colour, theme.TIGHT, outline=_RING_WIDTH))

    @hints_for(pad=False)
    def _draw_instructions(self, page: Page, room: Rect) -> None:
        step = self._teacher.step
        ways = (icons.mouse, tr(step.by_mouse)), (icons.keyboard, step.with_keys())
        for (icon, words), row in zip(ways, vbox(room, FILL, FILL), strict=True):
            faint_panel(page, row)
            picture, text = hbox(row.inset(theme.GAP), _ICON_SIZE + theme.SPACE, FILL)
            icon(Sketch(page, picture.centre, _ICON_SIZE, theme.MIST))
            page.text(words, text, theme.SMALL + 1, theme.CREAM, bold=True, align=0)
