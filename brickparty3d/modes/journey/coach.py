"""Leads a builder through a plot with golden marks, for one traveller or for a pair."""

import math

from brickparty3d.bricks.brick import Shape, upright
from brickparty3d.bricks.card import Card, Step, best_fit
from brickparty3d.bricks.cubes import Cube, Cubes, at_origin, bounds, extent, heights, onto_mat
from brickparty3d.bricks.structure import Structure
from brickparty3d.cards.hints import NO_SLIDE
from brickparty3d.modes.journey import tutorial_steps as steps
from brickparty3d.modes.journey.tutorial_steps import LESSONS, Course, TutorialStep
from brickparty3d.play.builder.pane import BuilderPane
from brickparty3d.play.practising.hints import CardOutline, HintGiver, golden_mark
from brickparty3d.play.practising.magnet import Magnet
from brickparty3d.scene.hand import Row
from brickparty3d.scene.items import Piece
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.paints import crossed
from brickparty3d.text.catalogue import tr
from brickparty3d.ui.sounds import Sound

_ORBIT_DEGREES = 20
# Once the lessons are over, a mark comes only when no brick has been laid for this many seconds.
_PATIENCE = {Course.FIRST_MARK: 8, Course.LATE_MARKS: 20}


class Coach:
    """Says which brick is next and marks its place, wherever the card is built. That is free."""

    def __init__(
        self, course: Course, card: Card, builder: BuilderPane, outline: CardOutline,
        hints: HintGiver,
    ) -> None:  # fmt: skip
        self._course, self._card, self._outline, self._hints = course, card, outline, hints
        self._controller, self._magnet = builder.controller, Magnet(builder)
        self._angles = builder.controller.camera.angles
        self._has_looked = course is not Course.LOOKING
        self._built: Structure | None = None
        self._due = math.inf
        self._wrong: Shape | None = None
        self.step = steps.DRAG
        self.shape: Shape | None = None  # This is None while the coach holds back.
        self.marks: tuple[Piece, ...] = ()
        self.ringed: Cube | None = None  # Its cell is ringed on the card's plan of heights.

    @property
    def words(self) -> str:
        if not self.shape:
            return ""
        height = self.ringed[1] + 1 if self.ringed else 0
        wrong = (self._wrong or self.shape).in_words
        return tr(self.step.task, brick=self.shape.in_words, wrong=wrong, height=height)

    def hurry(self) -> None:
        """Show the next mark now."""
        self._due = -math.inf

    def update(self, moment: Moment) -> None:
        table, before = self._controller.table, (self.step, self.shape)
        if not table.held:  # A lifted brick may yet be put back, so nothing is judged until then.
            self._follow(moment, table.structure)
        if moment.now < self._due:
            moment.wake_in(self._due - moment.now)
        elif not table.held or not (self.shape or table.lifted):
            self._lead(moment, table.structure)
        self._magnet.update(moment)
        if before[1] and self.shape and before != (self.step, self.shape):
            self._controller.speaker.play(Sound.DEAL)

    def _follow(self, moment: Moment, built: Structure) -> None:
        self._outline.follow(built)
        self._outline.fit()
        self._hints.follow(built)
        if built != self._built:
            is_prompt = self._course is Course.FIRST_MARK and not built
            self._due = moment.now + (0 if is_prompt else _PATIENCE.get(self._course, 0))
            self._built, self._magnet.target = built, None
            self.shape, self.marks = None, ()
        rows = {z for _, _, z in self._outline.cubes + self._controller.built}
        self._controller.lesson_row = Row(2, rows.pop()) if len(rows) == 1 else None
        angles = zip(self._controller.camera.angles, self._angles, strict=True)
        self._has_looked |= max(abs(now - then) for now, then in angles) >= _ORBIT_DEGREES

    def _lead(self, moment: Moment, built: Structure) -> None:
        """Ask for the card's next brick or, if the player has gone their own way, for a hint's."""
        fit, self.ringed = best_fit(self._card.cubes, self._outline.cubes), None
        plan = [Step(step.brick, fit.onto_card(step.cubes)) for step in self._card.plan]
        laid = [Step(each.brick.shape, each.cubes) for each in built]
        if all(step in plan for step in laid) and onto_mat(self._outline.cubes) == NO_SLIDE:
            if left := [step for step in plan if step not in laid]:
                step = _next_of(left)
                self._ask_for(step, self._card.plan[plan.index(step)].cubes, len(left) == 1)
        elif not (advice := self._hints.search(moment)):
            return
        elif advice.take_back or advice.slide != NO_SLIDE:
            top, buried = (advice.take_back or built)[-1], advice.buried
            self.step, self.shape = steps.TAKE_OFF if buried else steps.TAKE_BACK, top.brick.shape
            self._wrong = (buried or top).brick.shape
            self.marks = crossed((buried or top).cubes)
        elif advice.steps:
            self._ask_for(advice.steps[0])

    def _ask_for(self, step: Step, on_card: Cubes = (), is_last: bool = False) -> None:
        if self._course is Course.DRAGGING:
            self._controller.hand.keep_turn(step.brick, step.cubes)
        looks = is_last and not self._has_looked
        self.step = steps.ORBIT if looks else self._lesson_for(step, on_card)
        self.shape, self.marks = step.brick, (golden_mark(step.cubes),)
        self._magnet.target = step

    def _lesson_for(self, step: Step, on_card: Cubes) -> TutorialStep:
        is_solid = self._course is Course.SOLIDS
        tops, built = heights(self._card.cubes), self._controller.built
        summits = [(x, y, z) for x, y, z in on_card if y and tops[x, z] == y + 1]
        if is_solid and 2 * sum((x, y, z + 1) in built for x, y, z in step.cubes) > len(step.cubes):
            return steps.BEHIND
        if is_solid and extent(step.cubes)[2] > 1:
            return steps.LAY_FLAT
        if is_solid and summits:
            self.ringed = max(summits, key=lambda cube: cube[1])
            return steps.HEIGHTS
        if self._course not in LESSONS:
            return steps.DRAG
        if self._course is not Course.DRAGGING and at_origin(step.cubes) != upright(step.brick):
            return steps.TURN_IN_A_SOLID if is_solid else steps.TURN
        return steps.STACK if bounds(step.cubes)[0][1] else steps.DRAG


def _next_of(left: list[Step]) -> Step:
    """Choose the frontmost step that needs no other under it, so that a later one goes behind."""

    def is_over(upper: Step, lower: Step) -> bool:
        return any(a[::2] == b[::2] and a[1] > b[1] for a in upper.cubes for b in lower.cubes)

    ready = (a for a in left if not any(is_over(a, b) for b in left if b is not a))
    return max(ready, key=lambda step: bounds(step.cubes)[1][2])
