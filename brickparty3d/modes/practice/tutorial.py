"""Teaches the controls in seven steps, which together build one small card."""

from collections.abc import Callable
from typing import NamedTuple

from brickparty3d.bricks.brick import Brick, Colour, Shape, upright
from brickparty3d.bricks.card import Card, Grade, Step, best_fit
from brickparty3d.bricks.cubes import at_origin, bounds, ordered, shifted
from brickparty3d.bricks.structure import Laid
from brickparty3d.match.practice import PracticeMatch
from brickparty3d.modes.practice.building import PracticeSurround
from brickparty3d.modes.practice.game import PracticeScreen
from brickparty3d.modes.practice.hints import CardOutline, golden_mark
from brickparty3d.play.builder.pane import BuilderPane
from brickparty3d.play.results.verdict_pane import shape_reason
from brickparty3d.play.services import Services
from brickparty3d.play.stage.game_screen import GameScreen
from brickparty3d.play.stage.legend import KeyGroup, builder_keys
from brickparty3d.play.widgets.shape_card import shape_card
from brickparty3d.protocol.actions import Lay, Take
from brickparty3d.protocol.practice import PracticeDeal
from brickparty3d.protocol.refusal import Reason, Refusal
from brickparty3d.protocol.seat import SeatHandle
from brickparty3d.protocol.views import PracticeView
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control, KeyHint, arrows, hints_for, key_names
from brickparty3d.ui.layout import FILL, aligned, hbox, vbox
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.screen import Screen
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import Choice, button, choice_button, main_button
from brickparty3d.ui.widgets.sketch import Sketch
from brickparty3d.ui.widgets.surfaces import badge, disc, faint_panel

_PLAN = (
    Step(Shape.FOUR, upright(Shape.FOUR)),
    Step(Shape.THREE, ((4, 0, 0), (4, 1, 0), (4, 2, 0))),
    Step(Shape.SQUARE, shifted(upright(Shape.SQUARE), (1, 1, 0))),
)
_CARD = Card("Steamer", 3, ordered(c for step in _PLAN for c in step.cubes), Grade.EASY, _PLAN)
_STRAY = Brick(Shape.DOT, Colour.BLUE)
_ORBIT_DEGREES = 20
_CARD_HEIGHT, _STEP_SIZE, _INSTRUCTION_HEIGHT, _ICON_SIZE = 250, 32, 90, 52


class _Changes(NamedTuple):
    """These are the things that the player has done since a step began."""

    laid: list[Laid]
    took_back: bool
    refused: Reason | None
    orbited: float  # degrees


class TutorialStep(NamedTuple):
    """A step is one task, with how to do it and a test of whether it is done."""

    title: Phrase
    task: Phrase
    by_mouse: Phrase
    by_keys: Phrase
    keys: tuple[Control, ...]  # `by_keys` names them as {keys}
    is_done: Callable[[_Changes], object]
    brick: Shape | None = None  # is pointed at, and its place on the card is marked


_STEPS = (
    TutorialStep(Phrase("Drag"), Phrase("Lay the {brick} on the golden mark"),
        Phrase("Drag it from the tray. It lands on its ghost"),
        Phrase("{arrows} choose and move it. {keys} takes and lays it"), (Control.GRAB,),
        lambda changes: changes.laid, Shape.FOUR),
    TutorialStep(Phrase("Turn"), Phrase("Stand this brick on its end, on the golden mark"),
        Phrase("While you hold it, turn the wheel or use the Roll buttons"),
        Phrase("While you hold it, {keys} rolls it"), (Control.ROLL_BACK, Control.ROLL),
        lambda changes: any(at_origin(b.cubes) != upright(b.brick.shape) for b in changes.laid),
        Shape.THREE),
    TutorialStep(Phrase("Stack"), Phrase("Put the {brick} on top. Gravity finds the height"),
        Phrase("Drag it, and point at the brick that will carry it"),
        Phrase("Move it over the {first_brick}, then {keys}"), (Control.GRAB,),
        lambda changes: any(bounds(b.cubes)[0][1] > 0 for b in changes.laid), Shape.SQUARE),
    TutorialStep(Phrase("Overhang"), Phrase("Try to lay the {brick} on the mat, just as it is"),
        Phrase("Drop it anyway. The crossed cube is the one that hovers"),
        Phrase("Press {keys} anyway. The crossed cube hovers"), (Control.GRAB,),
        lambda changes: changes.refused is Reason.OVERHANG, Shape.ZIGZAG),
    TutorialStep(Phrase("Take back"),
        Phrase("No part of a brick may hover. And now a stray cube has landed: take it back"),
        Phrase("Drag it back to the tray, or click Undo"),
        Phrase("{keys} undoes the last move"), (Control.UNDO,),
        lambda changes: changes.took_back, _STRAY.shape),
    TutorialStep(Phrase("Orbit"), Phrase("Look at it from another side"),
        Phrase("Drag the empty table. Reset brings you back"),
        Phrase("{keys} looks round. {reset} resets"), (Control.ORBIT_LEFT, Control.ORBIT_RIGHT),
        lambda changes: changes.orbited >= _ORBIT_DEGREES),
    TutorialStep(Phrase("Done"), Phrase("Same shape as the card? Then call done"),
        Phrase("Click Done"), Phrase("Press {keys}"), (Control.DONE,),
        lambda changes: False),  # only the player's call ends it
)  # fmt: skip


class Tutorial(GameScreen[PracticeView]):
    """Runs the tutorial as a practice game that is not saved, and then opens `then`."""

    pause_line = PracticeScreen.pause_line

    def __init__(self, services: Services, then: Callable[[Services], Screen]) -> None:
        # The match is told of no card, so that it is the player who calls done.
        deal = PracticeDeal(services.player, None, colour=_STRAY.colour)
        super().__init__(services, PracticeMatch(services.nav.clock, deal), saved=False)
        self._then = then

    def new_stage(self) -> Screen:
        return TutorialSurround(self.services, self.match.seat(0), self._leave).stage

    def pause_choices(self) -> list[Choice]:
        return [Choice("skip-the-tutorial", tr("Skip the tutorial"), self._leave)]

    def legend(self) -> list[KeyGroup]:
        done = KeyHint((Control.DONE,), Phrase("Call done, in the last lesson"))
        return [KeyGroup(tr("Tutorial"), [done]), *builder_keys()]

    def _leave(self) -> None:
        self.services.remember(tutored=True)
        self.nav.show(self._then(self.services))


class TutorialSurround(PracticeSurround):
    """Explains each step beside the table, and goes on once the player has done it."""

    def __init__(self, services: Services, seat: SeatHandle[PracticeView], leave: Act) -> None:
        super().__init__(services, BuilderPane(services, lambda: seat.view.table, seat.act), None)
        self._seat, self._leave = seat, leave
        self._outline = CardOutline(_CARD.cubes)
        self._begin_step(0)

    def update(self, moment: Moment) -> None:
        if self.is_menu:
            return
        if not self._seat.view.table.held:
            self._outline.follow(self._seat.view.table.structure)
            self._outline.fit()
            if self._step.is_done(self._changes()):
                self.services.speaker.play(Sound.DEAL)
                self._begin_step(self._number + 1)
        shape, built = self._step.brick, self.builder.controller.built
        fit = best_fit(_CARD.cubes, self._outline.cubes)
        places = (fit.onto_card(step.cubes) for step in _PLAN if step.brick is shape)
        marks = tuple(golden_mark(cubes) for cubes in places if set(cubes).isdisjoint(built))
        self.builder.marks = self._outline.marks(built) if self._step is _STEPS[-1] else marks
        self._words = tr(self._step.task, brick=shape.in_words if shape else "")

    def _begin_step(self, number: int) -> None:
        controller = self.builder.controller
        self._number, self._step = number, _STEPS[number]
        self._pointed_at = self._step.brick
        # If the player has laid the stray cube already, it is there to be taken back.
        if self._step.brick is _STRAY.shape and self._seat.act(Take(_STRAY)) is None:
            x, _, z = self._outline.cubes[0]
            self._seat.act(Lay(((x, 0, z),)))
            controller.hand.cancel()  # in case it could not be laid there
        self._laid_before, self._angles_before = (
            controller.table.structure,
            controller.camera.angles,
        )

    def _changes(self) -> _Changes:
        controller, before = self.builder.controller, self._laid_before
        angles = zip(controller.camera.angles, self._angles_before, strict=True)
        return _Changes(
            laid=[laid for laid in controller.table.structure if laid not in before],
            took_back=not before or any(laid.brick in controller.table.pool for laid in before),
            refused=controller.last_refusal.refusal.code if controller.last_refusal else None,
            orbited=max(abs(now - then) for now, then in angles),
        )

    def _heading(self) -> tuple[str, str]:
        return tr("Tutorial"), tr("{done} of {total}", done=self._number + 1, total=len(_STEPS))

    def _draw_side(self, page: Page, room: Rect) -> None:
        heights = _CARD_HEIGHT, theme.CONTROL, _STEP_SIZE, FILL, theme.LARGE_CONTROL
        card, progress, title, instructions, foot = vbox(room, *heights)
        shape_card(page, _CARD, card, seams=True)
        for i, cell in enumerate(progress.moved(0, theme.GAP).columns(len(_STEPS))):
            if i < self._number or self.is_menu:
                disc(page, cell.centre, _STEP_SIZE, theme.GOOD)
                icons.tick(Sketch(page, cell.centre, _STEP_SIZE - theme.TIGHT, theme.CREAM))
            elif i == self._number:
                badge(page, str(i + 1), cell.centre, _STEP_SIZE * 1.2, theme.GOLD, theme.INK)
            else:
                badge(page, str(i + 1), cell.centre, _STEP_SIZE, theme.NIGHT, theme.MIST)
        if self.is_menu:
            start = main_button("start-building", tr("Start building"), self._leave)
            choice_button(page, start, foot)
            return
        page.text(tr(self._step.title), title, theme.LEAD, theme.CREAM, bold=True)
        self._draw_instructions(page, instructions)
        if self._step is _STEPS[-1]:
            choice_button(page, main_button("done", tr("Done!"), self._call_done), foot)
        else:
            low = aligned(foot, height=theme.CONTROL, down=1)
            button(page, "skip-the-tutorial", tr("Skip the tutorial"), low, self._leave)

    @hints_for(pad=False)
    def _draw_instructions(self, page: Page, room: Rect) -> None:
        step, first = self._step, _PLAN[0].brick.in_words
        keys, reset = key_names(*step.keys), Control.RESET_VIEW.key
        by_keys = tr(step.by_keys, keys=keys, reset=reset, arrows=arrows(), first_brick=first)
        ways = (icons.mouse, tr(step.by_mouse)), (icons.keyboard, by_keys)
        for (icon, words), row in zip(ways, vbox(room, *[_INSTRUCTION_HEIGHT] * 2), strict=True):
            faint_panel(page, row)
            picture, text = hbox(row.inset(theme.GAP), _ICON_SIZE + theme.SPACE, FILL)
            icon(Sketch(page, picture.centre, _ICON_SIZE, theme.MIST))
            page.text(words, text, theme.SMALL + 1, theme.CREAM, bold=True, align=0)

    def _call_done(self) -> None:
        self.builder.put_down()
        reason = shape_reason(_CARD, self._seat.view.table.structure)
        if reason.good:
            self.services.remember(tutored=True)
            self._finish(tr("That is all there is to it"))
        else:
            self.builder.controller.refuse(Refusal(Reason.NOT_THE_SHAPE_YET, cause=reason.words))
