"""Teaches the controls step by step, first on a small wall and then on a small solid."""

from abc import abstractmethod
from collections.abc import Callable
from typing import ClassVar

from brickparty3d.bricks.card import Card, best_fit
from brickparty3d.bricks.cubes import Cube, Cubes
from brickparty3d.match.practice import PracticeMatch
from brickparty3d.modes.practice.game import PracticeScreen
from brickparty3d.modes.practice.tutorial_steps import (
    DONE,
    SOLID,
    SOLID_STEPS,
    STRAY,
    WALL,
    WALL_STEPS,
    Changes,
    TutorialStep,
)
from brickparty3d.play.architect.card_holder import CardHolder
from brickparty3d.play.builder.pane import BuilderPane
from brickparty3d.play.practising.hints import CardOutline, golden_mark
from brickparty3d.play.practising.surround import PracticeSurround
from brickparty3d.play.results.entry import cubes_off, difference
from brickparty3d.play.services import Services
from brickparty3d.play.stage.game_screen import GameScreen
from brickparty3d.play.stage.legend import KeyGroup, builder_keys
from brickparty3d.play.widgets.shape_card import plan_and_cell
from brickparty3d.protocol.actions import Lay, Take
from brickparty3d.protocol.practice import PracticeDeal
from brickparty3d.protocol.refusal import Reason, Refusal
from brickparty3d.protocol.seat import SeatHandle
from brickparty3d.protocol.views import PracticeView
from brickparty3d.scene.items import Box
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control, KeyHint, arrows, hints_for, key_names
from brickparty3d.ui.layout import FILL, aligned, hbox, span, vbox
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.screen import Screen
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import (
    Choice,
    button,
    button_column,
    choice_button,
    main_button,
)
from brickparty3d.ui.widgets.sketch import Sketch
from brickparty3d.ui.widgets.surfaces import badge, disc, faint_panel

_STEP_SIZE, _INSTRUCTION_HEIGHT, _ICON_SIZE, _RING_WIDTH = 32, 84, 52, 3


class Tutorial(GameScreen[PracticeView]):
    """Runs one card of the tutorial as a practice game that is not saved. `then` follows it."""

    pause_line = PracticeScreen.pause_line

    def __init__(
        self, services: Services, then: Callable[[Services], Screen], solid: bool = False
    ) -> None:
        # The match is told of no card, so that it is the player who calls done.
        deal = PracticeDeal(services.player, None, colour=STRAY.colour)
        super().__init__(services, PracticeMatch(services.nav.clock, deal), saved=False)
        self._then, self._solid = then, solid

    def new_stage(self) -> Screen:
        seat = self.match.seat(0)
        if self._solid:
            return SolidTutorial(self.services, seat, self._leave).stage
        return WallTutorial(self.services, seat, self._leave, self._open_solid).stage

    def pause_choices(self) -> list[Choice]:
        return [Choice("skip-the-tutorial", tr("Skip the tutorial"), self._leave)]

    def legend(self) -> list[KeyGroup]:
        done = KeyHint((Control.DONE,), Phrase("Call done, in the last lesson"))
        return [KeyGroup(tr("Tutorial"), [done]), *builder_keys()]

    def _open_solid(self) -> None:
        # In a game of its own, Undo cannot bring the wall back.
        self.nav.show(Tutorial(self.services, self._then, solid=True))

    def _leave(self) -> None:
        self.services.remember(tutored=True)
        self.nav.show(self._then(self.services))


class TutorialSurround(PracticeSurround):
    """Explains each step of one card beside the table, and marks where its brick belongs."""

    card: ClassVar[Card]
    steps: ClassVar[tuple[TutorialStep, ...]]
    praise: ClassVar[Phrase]

    def __init__(self, services: Services, seat: SeatHandle[PracticeView], leave: Act) -> None:
        builder = BuilderPane(services, lambda: seat.view.table, seat.act, colourful=True)
        self._holder = CardHolder(services.nav.now, seams=True)
        self._holder.camera = builder.controller.camera
        builder.controller.camera.suit(self.card.cubes)
        super().__init__(services, builder, self._holder)
        self._seat, self._leave = seat, leave
        self._outline = CardOutline(self.card.cubes)
        self._begin_step(0)

    def update(self, moment: Moment) -> None:
        if self.is_menu:
            return
        # A lifted brick may yet be put back, so nothing is judged until the hand is empty.
        if not self._seat.view.table.held and (due := self._step_due()) != self._number:
            if due > self._number:
                self.services.speaker.play(Sound.DEAL)
            self._begin_step(due)
        shape, built = self._step.brick, self.builder.controller.built
        places = (self._place(step.cubes) for step in self.card.plan if step.brick is shape)
        marks = tuple(golden_mark(cubes) for cubes in places if not set(cubes) <= set(built))
        self.builder.marks = self._outline.marks(built) if self._step is DONE else marks
        self._pointed_at = shape
        self._words = tr(self._step.task, brick=shape.in_words if shape else "")

    @abstractmethod
    def _step_due(self) -> int:
        """Look at the table, and return the number of the step that the player should be on."""

    def _exits(self) -> list[Choice]:
        """Return the buttons that lead on from the finished card."""
        return [main_button("start-building", tr("Start building"), self._leave)]

    def _begin_step(self, number: int) -> None:
        self._number, self._step = number, self.steps[number]
        if self._step.brick:  # The instructions start from the brick as it first lay in the tray.
            self.builder.controller.hand.forget_turn(self._step.brick)

    def _place(self, cubes: Cubes) -> Cubes:
        """Return where some of the card's cubes belong on the mat."""
        return best_fit(self.card.cubes, self._outline.cubes).onto_card(cubes)

    def _heading(self) -> tuple[str, str]:
        return tr("Tutorial"), tr("{done} of {total}", done=self._number + 1, total=len(self.steps))

    def _draw_side(self, page: Page, room: Rect) -> None:
        both_ways = span(_INSTRUCTION_HEIGHT, _INSTRUCTION_HEIGHT, gap=theme.GAP)
        heights = FILL, theme.CONTROL, _STEP_SIZE, both_ways, theme.LARGE_CONTROL
        card, progress, title, instructions, foot = vbox(room, *heights)
        self._holder.draw(page, self.card, card)
        self._draw_progress(page, progress.moved(0, theme.GAP))
        if self.is_menu:
            button_column(page, room, *self._exits(), align=1)
            return
        if self._step.on_plan:
            self._highlight_plan(page, card, self._step.on_plan)
        page.text(tr(self._step.title), title, theme.LEAD, theme.CREAM, bold=True)
        self._draw_instructions(page, instructions)
        if self._step is DONE:
            choice_button(page, main_button("done", tr("Done!"), self._call_done), foot)
        else:
            low = aligned(foot, height=theme.CONTROL, down=1)
            button(page, "skip-the-tutorial", tr("Skip the tutorial"), low, self._leave)

    def _draw_progress(self, page: Page, row: Rect) -> None:
        for i, cell in enumerate(row.columns(len(self.steps))):
            if i < self._number or self.is_menu:
                disc(page, cell.centre, _STEP_SIZE, theme.GOOD)
                icons.tick(Sketch(page, cell.centre, _STEP_SIZE - theme.TIGHT, theme.CREAM))
            elif i == self._number:
                badge(page, str(i + 1), cell.centre, _STEP_SIZE * 1.2, theme.GOLD, theme.INK)
            else:
                badge(page, str(i + 1), cell.centre, _STEP_SIZE, theme.NIGHT, theme.MIST)

    def _highlight_plan(self, page: Page, card: Rect, cube: Cube) -> None:
        yaw = self.builder.controller.camera.turned_by
        rects = plan_and_cell(self.card, card, cube, yaw)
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
            first_brick=self.card.plan[0].brick.in_words,
        )
        ways = (icons.mouse, tr(step.by_mouse)), (icons.keyboard, by_keys)
        for (icon, words), row in zip(ways, vbox(room, FILL, FILL), strict=True):
            faint_panel(page, row)
            picture, text = hbox(row.inset(theme.GAP), _ICON_SIZE + theme.SPACE, FILL)
            icon(Sketch(page, picture.centre, _ICON_SIZE, theme.MIST))
            page.text(words, text, theme.SMALL + 1, theme.CREAM, bold=True, align=0)

    def _call_done(self) -> None:
        self.builder.put_down()
        built = self._seat.view.table.structure
        if not cubes_off(self.card, built):
            self.services.remember(tutored=True)
            self._finish(tr(self.praise))
        else:
            self.builder.controller.refuse(
                Refusal(Reason.NOT_THE_SHAPE_YET, cause=difference(self.card, built))
            )


class WallTutorial(TutorialSurround):
    """Goes on once the player has done what a step teaches. The marks follow what is built."""

    card, steps = WALL, WALL_STEPS
    praise = Phrase("That is a wall. Some cards are solids: try one next")

    def __init__(
        self, services: Services, seat: SeatHandle[PracticeView], leave: Act, open_solid: Act
    ) -> None:
        super().__init__(services, seat, leave)
        self._open_solid = open_solid

    def _step_due(self) -> int:
        self._outline.follow(self._seat.view.table.structure)
        self._outline.fit()
        is_done = self._step.is_done and self._step.is_done(self._changes())
        return self._number + 1 if is_done else self._number

    def _exits(self) -> list[Choice]:
        return [
            main_button("learn-a-solid", tr("Learn a solid"), self._open_solid),
            Choice("start-building", tr("Start building"), self._leave),
        ]

    def _begin_step(self, number: int) -> None:
        super()._begin_step(number)
        controller = self.builder.controller
        # If the player has laid the stray cube already, it is there to be taken back.
        if self._step.brick is STRAY.shape and self._seat.act(Take(STRAY)) is None:
            x, _, z = self._outline.cubes[0]
            self._seat.act(Lay(((x, 0, z),)))
            controller.hand.cancel()  # in case it could not be laid there
        self._laid_before = controller.table.structure
        self._angles_before = controller.camera.angles

    def _changes(self) -> Changes:
        controller, before = self.builder.controller, self._laid_before
        angles = zip(controller.camera.angles, self._angles_before, strict=True)
        return Changes(
            laid=[laid for laid in controller.table.structure if laid not in before],
            took_back=not before or any(laid.brick in controller.table.pool for laid in before),
            refused=controller.last_refusal.refusal.code if controller.last_refusal else None,
            orbited=max(abs(now - then) for now, then in angles),
        )


class SolidTutorial(TutorialSurround):
    """Asks for the first brick that is not on its mark, and says what to do with a wrong one.

    The marks stay still, so that the table matches the plan and "behind" stays behind.
    """

    card, steps = SOLID, SOLID_STEPS
    praise = Phrase("That is all there is to it")

    def update(self, moment: Moment) -> None:
        super().update(moment)
        table = self._seat.view.table
        if self.is_menu or table.held or len(table.structure) == self._number:
            return
        finished = [step.brick for step in self.steps[: self._number]]
        # The latest brick carries no other, so it can always be lifted.
        wrong = [laid.brick.shape for laid in table.structure if laid.brick.shape not in finished]
        self._pointed_at = shape = wrong[-1]
        if shape is self._step.brick:
            words = Phrase("Not quite. Lift the {brick}, and turn or move it to fill the mark")
        else:
            words = Phrase("Take back the {brick} first")
        self._words = tr(words, brick=shape.in_words)

    def _step_due(self) -> int:
        places = {laid.brick.shape: set(laid.cubes) for laid in self._seat.view.table.structure}
        for number, step in enumerate(self.card.plan):
            if places.get(step.brick) != set(self._place(step.cubes)):
                return number
        return self.steps.index(DONE)
