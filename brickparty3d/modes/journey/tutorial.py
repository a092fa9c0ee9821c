"""Teaches the controls on the first plots, by marking where each brick goes and saying how."""

from brickparty3d.bricks.brick import Brick, Shape, upright
from brickparty3d.bricks.card import Step, best_fit
from brickparty3d.bricks.cubes import Cube, Cubes, at_origin, bounds, extent, heights
from brickparty3d.bricks.structure import Structure
from brickparty3d.cards.hints import NO_SLIDE, onto_mat
from brickparty3d.modes.journey import tutorial_steps as steps
from brickparty3d.modes.journey.building import PlotSurround
from brickparty3d.modes.journey.tutorial_steps import Course, TutorialStep
from brickparty3d.modes.journey.visit import Visit
from brickparty3d.play.practising.hints import Adviser, golden_mark
from brickparty3d.play.stage.game_screen import PAUSE_BUTTON
from brickparty3d.play.widgets.shape_card import plan_and_cell
from brickparty3d.protocol.actions import Lay, Take
from brickparty3d.protocol.refusal import Reason
from brickparty3d.protocol.seat import SeatHandle
from brickparty3d.protocol.views import PracticeView, TableView
from brickparty3d.scene.items import Box
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.paints import crossed
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control, arrows, hints_for, key_names
from brickparty3d.ui.layout import FILL, hbox, span, vbox
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import button
from brickparty3d.ui.widgets.sketch import Sketch
from brickparty3d.ui.widgets.surfaces import faint_panel

_INSTRUCTION_HEIGHT, _ICON_SIZE, _RING_WIDTH = 84, 52, 3
_ORBIT_DEGREES = 20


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
        super().__init__(visit, seat, adviser)
        self._course, self._skip = course, skip
        self._holder.seams = True
        # These come before the building, or in the case of the orbit before its last brick.
        self._drills = [steps.OVERHANG, steps.STRAY, steps.ORBIT] * (course is Course.MENDING)
        self._step = steps.DRAG
        self._ringed: Cube | None = None  # Its cell is ringed on the card's plan of heights.
        self._angles = self.builder.controller.camera.angles

    def _update_help(self, moment: Moment, table: TableView) -> None:
        if table.held:  # A lifted brick may yet be put back, so nothing is judged until then.
            return
        before, self._ringed = (self._step, self._pointed_at), None
        self._outline.follow(table.structure)
        self._outline.fit()
        self.hints.follow(table.structure)
        if not self._drill(table):
            self._lead(moment, table.structure)
        if before[1] and before != (self._step, self._pointed_at):
            self.services.speaker.play(Sound.DEAL)

    def _drill(self, table: TableView) -> bool:
        """Set the exercise that is due, if any. One who builds on instead is let off it."""
        controller, drills = self.builder.controller, self._drills
        refused = controller.last_refusal and controller.last_refusal.refusal.code
        if steps.OVERHANG in drills and refused is Reason.OVERHANG:
            drills.remove(steps.OVERHANG)
            self._drop_a_stray_cube()
            table = self._seat.view.table
        shapes = [laid.brick.shape for laid in table.structure]
        if steps.OVERHANG in drills and not shapes:
            return self._set(steps.OVERHANG, Shape.ZIGZAG)
        if steps.STRAY in drills and steps.OVERHANG not in drills and shapes == [Shape.DOT]:
            self._set(steps.STRAY, Shape.DOT)
            self.builder.marks = crossed(table.structure[0].cubes)
            return True
        drills[:] = [drill for drill in drills if drill is steps.ORBIT]
        angles = zip(controller.camera.angles, self._angles, strict=True)
        if max(abs(now - then) for now, then in angles) >= _ORBIT_DEGREES:
            drills.clear()
        return bool(drills) and len(shapes) == len(self._card.plan) - 1 and self._set(steps.ORBIT)

    def _drop_a_stray_cube(self) -> None:
        x, _, z = self._outline.cubes[0]
        if self._seat.act(Take(Brick(Shape.DOT, self._visit.deal.colour))) is None:
            self._seat.act(Lay(((x, 0, z),)))
            self.builder.controller.hand.cancel()  # in case it could not be laid there

    def _lead(self, moment: Moment, built: Structure) -> None:
        """Ask for the card's next brick or, if the player has gone their own way, for a hint's."""
        fit = best_fit(self._card.cubes, self._outline.cubes)
        plan = [Step(step.brick, fit.onto_card(step.cubes)) for step in self._card.plan]
        laid = [Step(each.brick.shape, each.cubes) for each in built]
        if all(step in plan for step in laid) and onto_mat(self._outline.cubes) == NO_SLIDE:
            step = _next_of([step for step in plan if step not in laid])
            self._ask_for(step, self._card.plan[plan.index(step)].cubes)
        elif not (advice := self.hints.search(moment)):
            return
        elif advice.take_back or advice.slide != NO_SLIDE:
            wrong = (advice.take_back or built)[-1]
            self._set(steps.TAKE_BACK, wrong.brick.shape)
            self.builder.marks = crossed(wrong.cubes)
        else:
            self._ask_for(advice.steps[0])

    def _ask_for(self, step: Step, on_card: Cubes = ()) -> None:
        tops, built = heights(self._card.cubes), self.builder.controller.built
        summits = [(x, y, z) for x, y, z in on_card if y and tops[x, z] == y + 1]
        is_hidden = 2 * sum((x, y, z + 1) in built for x, y, z in step.cubes) > len(step.cubes)
        lesson = steps.STACK if bounds(step.cubes)[0][1] else steps.DRAG
        if self._course is Course.DRAGGING:
            self.builder.controller.hand.keep_turn(step.brick, step.cubes)
        elif self._course is Course.SOLIDS and is_hidden:
            lesson = steps.BEHIND
        elif self._course is Course.SOLIDS and extent(step.cubes)[2] > 1:
            lesson = steps.LAY_FLAT
        elif self._course is Course.SOLIDS and summits:
            lesson, self._ringed = steps.HEIGHTS, max(summits, key=lambda cube: cube[1])
        elif at_origin(step.cubes) != upright(step.brick):
            lesson = steps.TURN
        self._set(lesson, step.brick)
        self.builder.marks = (golden_mark(step.cubes),)

    def _set(self, step: TutorialStep, shape: Shape | None = None) -> bool:
        self._step, self._pointed_at, self.builder.marks = step, shape, ()
        height = self._ringed[1] + 1 if self._ringed else 0
        self._words = tr(step.task, brick=shape.in_words if shape else "", height=height)
        return True

    def _speech(self) -> tuple[str, str]:
        return self._words, "" if self._seat.view.table.structure else self._visit.line

    def _draw_side(self, page: Page, room: Rect) -> None:
        both_ways = span(_INSTRUCTION_HEIGHT, _INSTRUCTION_HEIGHT, gap=theme.GAP)
        card, title, instructions, foot = vbox(room, FILL, theme.CONTROL, both_ways, PAUSE_BUTTON)
        self._draw_card(page, card)
        if self._ringed:
            self._highlight_plan(page, card, self._ringed)
        page.text(tr(self._step.title), title, theme.LEAD, theme.CREAM, bold=True)
        self._draw_instructions(page, instructions)
        button(page, "skip-the-tutorial", tr("Skip the tutorial"), foot, self._skip)

    def _highlight_plan(self, page: Page, card: Rect, cube: Cube) -> None:
        yaw = self.builder.controller.camera.turned_by
        rects = plan_and_cell(self._card, card, cube, yaw)
        for rect, colour in zip(rects, (theme.DEEP_GOLD, theme.ARCHITECT), strict=True):
            page.add(Box(rect.inset(-_RING_WIDTH), colour, theme.TIGHT, outline=_RING_WIDTH))

    @hints_for(pad=False)
    def _draw_instructions(self, page: Page, room: Rect) -> None:
        step = self._step
        by_keys = tr(
            step.by_keys,
            keys=key_names(*step.keys),
            arrows=arrows(),
            reset=Control.RESET_VIEW.key,
            top=Control.TOP_VIEW.key,
            spin=key_names(Control.SPIN, Control.SPIN_BACK),
        )
        ways = (icons.mouse, tr(step.by_mouse)), (icons.keyboard, by_keys)
        for (icon, words), row in zip(ways, vbox(room, FILL, FILL), strict=True):
            faint_panel(page, row)
            picture, text = hbox(row.inset(theme.GAP), _ICON_SIZE + theme.SPACE, FILL)
            icon(Sketch(page, picture.centre, _ICON_SIZE, theme.MIST))
            page.text(words, text, theme.SMALL + 1, theme.CREAM, bold=True, align=0)


def _next_of(left: list[Step]) -> Step:
    """Choose the frontmost step that needs no other under it, so that a later one goes behind."""

    def is_over(upper: Step, lower: Step) -> bool:
        return any(a[::2] == b[::2] and a[1] > b[1] for a in upper.cubes for b in lower.cubes)

    ready = (a for a in left if not any(is_over(a, b) for b in left if b is not a))
    return max(ready, key=lambda step: bounds(step.cubes)[1][2])
