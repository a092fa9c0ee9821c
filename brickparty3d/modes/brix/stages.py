"""Shows the stages of a game: making moves, and the result."""

from functools import partial

from brickparty3d.bots.brix.hints import MoveHint
from brickparty3d.bricks.brix.lines import Player
from brickparty3d.bricks.brix.moves import FatalPull, Move
from brickparty3d.bricks.brix.position import Position
from brickparty3d.bricks.brix.wall import WIDEST, filled, load_on
from brickparty3d.modes.brix.advice import mark_hint
from brickparty3d.modes.brix.coach import BrixCoach, MoveWarning
from brickparty3d.modes.brix.controls import BrixControls, footer_hints
from brickparty3d.modes.brix.table import BrixTable
from brickparty3d.modes.brix.tray import draw_tray
from brickparty3d.modes.brix.wall_view import WallMarks
from brickparty3d.play.services import AppScreen
from brickparty3d.protocol.actions import PlayMove
from brickparty3d.protocol.brix import BrixView
from brickparty3d.scene.brix.hand import BrixHand, HandEvent
from brickparty3d.scene.brix.held_brick import HeldWallBrick, ghost
from brickparty3d.scene.brix.orientation import placement_of
from brickparty3d.scene.brix.wall_animation import pulled_from
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.rect import Point
from brickparty3d.text.catalogue import tr, trn
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.events import Away, Event, Key, Press
from brickparty3d.ui.layout import FILL, aligned, hbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.buttons import Choice, hints
from brickparty3d.ui.widgets.confetti import confetti
from brickparty3d.ui.widgets.surfaces import pill

_REFUSAL_SECONDS = 1.8
_COUNT_WIDTH = 250
_SOUNDS = {
    HandEvent.TOOK: Sound.PICK,
    HandEvent.TURNED: Sound.TURN,
    HandEvent.MOVED: Sound.STEP,
    HandEvent.PUT_BACK: Sound.RETURN,
    HandEvent.REFUSED: Sound.REFUSE,
}


class MoveStage(AppScreen):
    """Lets a person move, and asks again before a move that the coach warns of."""

    def __init__(self, table: BrixTable, coach: BrixCoach) -> None:
        super().__init__(table.services)
        self._table, self._coach = table, coach
        self.hand = BrixHand(table.position, self._consider, self._hear)
        self._heard_at = 0.0  # when the hand last did something
        self._controls = BrixControls(table)
        self._warning: MoveWarning | None = None
        self._held: HeldWallBrick | None = None

    @property
    def is_menu(self) -> bool:
        return self._warning is not None

    @property
    def _person_to_move(self) -> int | None:
        seat = self._table.match.public.view.to_move
        is_elsewhere = self._table.friend and seat != self._table.match.public.view.seat
        return None if seat is None or is_elsewhere or self._table.setup.seats[seat].level else seat

    @property
    def _is_active(self) -> bool:
        return self._person_to_move is not None and not self._table.past and not self._warning

    def update(self, moment: Moment) -> None:
        self._follow_the_table()
        self._coach.update(moment)
        self._controls.follow_hint(self._coach.hint.move if self._coach.hint else None)

    def handle(self, event: Event) -> bool:
        self._follow_the_table()  # several events may come between two frames
        if isinstance(event, Away):
            self._controls.gestures.cancel()
            self._withdraw()
            return False
        if self._table.handle(event):
            return True
        if self._table.past and isinstance(event, Press | Key):
            self._table.look_at_now()
            return True
        return self._controls.handle(event, self.hand if self._is_active else None)

    def draw(self, page: Page) -> None:
        table, active = self._table, self._is_active
        if self._warning:
            marks = self._draw_warning(page, self._warning)
        else:
            marks = table.draw_wall(
                page, table.shown, self.hand.lifted, pointer=self._pointer(page)
            )
            hinted = self._coach.hint if active else None
            if active:
                self._draw_on_wall(page, marks, hinted)
            way = placement_of(hinted.move) if hinted else None
            draw_tray(page, table.layout.tray, self.hand, active, way)
            self._draw_footer(page)
            table.draw_prompt(page, self._prompt())
            if not self.hand.holding:  # It would take the press that lays a brick.
                table.draw_fit_button(page)
        self._coach.draw_tools(page, table.draw_side(page), active)
        self._draw_hand(page, marks)

    def _pointer(self, page: Page) -> Point | None:
        return None if self._controls.by_keys else page.attention.pointer

    def _follow_the_table(self) -> None:
        """Empty the hand and drop any warning, once the wall that is shown is another."""
        moved = self._table.position is not self.hand.position
        if moved:
            self.hand.reset(self._table.position)
        if moved or self._table.past:
            self._withdraw()

    def _hear(self, event: HandEvent) -> None:
        self.services.speaker.play(_SOUNDS[event])
        self._heard_at = self.nav.now

    def _consider(self, move: Move) -> None:
        self._warning = self._coach.warning(move)
        if self._warning:
            self._controls.gestures.cancel()
            self.nav.focus(None)
            self.services.speaker.play(Sound.TOUCH)
        else:
            self._play(move)

    def _play(self, move: Move) -> None:
        if (seat := self._person_to_move) is not None:
            self._table.match.seat(seat).act(PlayMove(str(move)))

    def _withdraw(self) -> None:
        if self._warning:
            self.nav.focus(None)
        self._warning = None
        self.hand.put_back()

    def _prompt(self) -> str:
        table = self._table
        name = table.setup.name_of(table.position.mover)
        if table.past:
            number = len(table.past.moves)
            return tr("Looking back at move {n}. Click the table to play on", n=number)
        if self._person_to_move is None:
            return table.friend.prompt() if table.friend else tr("{name} is thinking…", name=name)
        if words := self._coach.prompt():
            return words
        if table.position.spare:
            return tr("{name}, lay a brick", name=name)
        if self.hand.holding:
            return tr("{name}, lay it somewhere new", name=name)
        return tr("{name}, move a brick of the wall", name=name)

    def _draw_warning(self, page: Page, warning: MoveWarning) -> WallMarks:
        """Show the bad move or, on the wall that it would make, the reply that wins."""
        table, shown, lifted = self._table, self._table.position, self.hand.lifted
        after = shown.after(warning.move) if warning.reply else None
        if isinstance(after, Position):
            shown, lifted = after, None
        marks = table.draw_wall(page, shown, lifted, pointer=self._pointer(page))
        marks.move(shown.wall, warning.reply or warning.move, theme.BAD)
        if not warning.reply:
            self._coach.draw_threats(page, marks)
        play = partial(self._play, warning.move)
        insist = Choice("play-it-anyway", tr("Play it anyway"), play)
        if isinstance(warning.move, FatalPull):
            insist = Choice("pull-it-anyway", tr("Pull it anyway"), play)
        think = Choice("think-again", tr("Think again"), self._withdraw, Control.BACK)
        table.draw_sheet(page, warning.words, think, insist)
        return marks

    def _draw_on_wall(self, page: Page, marks: WallMarks, hinted: MoveHint | None) -> None:
        hand = self.hand
        if hinted:
            mark_hint(marks, hand.position.wall, hinted)
        brick = self._controls.reached(hand)
        if brick and brick != hand.position.protected:
            marks.outline(brick.cubes, theme.BAD if load_on(hand.wall, brick) else theme.GOLD)
        if aim := hand.aim:
            page.add(*ghost(marks.sight, marks.clip, aim.brick, hand.wall, aim.fault))
        self._coach.draw_threats(page, marks)

    def _draw_hand(self, page: Page, marks: WallMarks) -> None:
        """Draw the held brick, and why it would be refused or has just been."""
        hand, tray, pointer = self.hand, self._table.layout.tray, self._controls.gestures.pointer
        aim, fault = hand.aim, None
        if hand.holding and self._is_active:
            self._held = self._held or HeldWallBrick(hand.orientation, hand.lifted)
            landing, fault = (aim.brick, aim.fault) if aim else (None, None)
            # Over the tray its ringed slot stands for it, and the other seven stay in view.
            if aim or not tray.has(pointer):
                sight, turn = marks.sight, hand.orientation
                page.add(*self._held.items(page, sight, page.rect, pointer, turn, landing))
        else:
            self._held = None
        left = self._heard_at + _REFUSAL_SECONDS - page.now
        if hand.refusal and left > 0:
            page.wake_in(left)
            fault = hand.refusal
            marks.at_fault(fault.cubes)
        if fault:
            room = aligned(self._table.layout.stage, tray.w, theme.SMALL_CONTROL, down=1)
            pill(page, fault.reason, room, theme.INK, theme.CREAM, align=0.5, size=theme.SMALL)

    def _draw_footer(self, page: Page) -> None:
        shown = self._table.shown
        width = len({x for x, _, _ in filled(shown.wall)})
        left = trn("{n} brick left", "{n} bricks left", shown.spare)
        wide = tr("{width} of {widest} wide", width=width, widest=WIDEST)
        words = " · ".join((left if shown.spare else tr("No bricks left"), wide))
        keys, count = hbox(self._table.layout.footer, FILL, _COUNT_WIDTH, gap=0)
        page.text(words, count, theme.SMALL, theme.DARK, bold=True, align=1)
        if self._is_active:
            useful = footer_hints(self.hand, self._controls.by_keys, page.device.is_pad)
            hints(page, keys, [hint.shown() for hint in useful], theme.INK)


def explanation(view: BrixView) -> str:
    """Say in a sentence how the game ended. One that goes on gives no text."""
    outcome = view.position.outcome
    return outcome.in_words(*map(view.setup.name_of, Player)) if outcome else ""


class OutcomeStage(AppScreen):
    """Announces the result over the final wall, whose moves can still be looked through."""

    def __init__(self, table: BrixTable, headline: str, words: str, *choices: Choice) -> None:
        super().__init__(table.services)
        self._table, self._headline, self._words, self._choices = table, headline, words, choices
        self._controls = BrixControls(table)

    def handle(self, event: Event) -> bool:
        return self._table.handle(event) or self._controls.handle(event, None)

    def draw(self, page: Page) -> None:
        table = self._table
        table.draw_wall(page, table.shown)
        if table.past:
            table.draw_prompt(page, tr("Looking back at move {n}", n=len(table.past.moves)))
        else:
            room = table.layout.prompt
            pill(page, self._headline, room, theme.GOLD, theme.INK, align=0.5, size=theme.LEAD)
        table.draw_sheet(page, self._words, *self._choices)
        table.draw_side(page)
        if table.match.person_won and not pulled_from(table.position):
            confetti(page, self.opened + 0.2, table.layout.stage.at(0.5, 0.4), 340)
