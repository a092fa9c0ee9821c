"""The stage on which moves are made."""

from typing import NamedTuple

from brickparty3d.bricks.brix.moves import FatalPull, Move, Relocation
from brickparty3d.bricks.brix.position import Position
from brickparty3d.bricks.brix.wall import WIDEST, filled, load_on
from brickparty3d.modes.brix import marks
from brickparty3d.modes.brix.coach import Advice, Coach
from brickparty3d.modes.brix.context import Layout, Sitting
from brickparty3d.modes.brix.controls import Controls
from brickparty3d.modes.brix.hand import Hand
from brickparty3d.modes.brix.prompt_bar import Choice, sheet
from brickparty3d.modes.brix.tray import draw_tray
from brickparty3d.play.services import AppScreen
from brickparty3d.protocol.actions import PlayMove
from brickparty3d.scene.aim import Sight
from brickparty3d.scene.brix.carrying import WallCarrying, ghost
from brickparty3d.scene.brix.way import Way
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control, key_names
from brickparty3d.ui.events import Away, Event, Key, Press
from brickparty3d.ui.page import Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.buttons import hints
from brickparty3d.ui.widgets.surfaces import pill

_REMARK_SECONDS = 1.8


class Question(NamedTuple):
    """A move that loses, waiting for the player to insist."""

    move: Move
    words: str
    reply: Move | None = None  # with which the opponent would then win


class Playing(AppScreen):
    def __init__(self, sitting: Sitting, coach: Coach) -> None:
        super().__init__(sitting.services)
        self._sitting, self._coach = sitting, coach
        self._hand = Hand(self.services, sitting.position, self._consider)
        self._question: Question | None = None
        self._carrying: WallCarrying | None = None
        self.controls = Controls(sitting, lambda: self.hand if self._is_active else None)

    @property
    def hand(self) -> Hand:
        if (position := self._sitting.position) is not self._hand.position:
            self._hand = Hand(self.services, position, self._consider, self._hand.way)
            self._carrying = None
            self._withdraw()
        return self._hand

    @property
    def is_menu(self) -> bool:
        return self._question is not None

    @property
    def _is_active(self) -> bool:
        sitting = self._sitting
        return sitting.person_to_move is not None and not sitting.past and not self._question

    def handle(self, event: Event) -> bool:
        sitting = self._sitting
        if isinstance(event, Away):
            self.controls.let_go()
            self._withdraw()
            return False
        if sitting.handle(event):
            return True
        if sitting.past and isinstance(event, Press | Key):
            sitting.look_at_now()
            return True
        return self.controls.handle(event)

    def draw(self, page: Page) -> None:
        sitting, hand, layout = self._sitting, self.hand, Layout.of(page.rect)
        if sitting.past:
            self._withdraw()
        question, shown, lifted = self._question, sitting.shown, hand.lifted
        if question and question.reply:
            after = shown.after(question.move)
            shown, lifted = (after, None) if isinstance(after, Position) else (shown, lifted)
        sight = sitting.table.draw(page, layout.table, layout.stage, shown, lifted)
        self.controls.seen = layout, sight
        advice = self._coach.advice(page) if self._is_active else None
        if question:
            move = question.reply or question.move
            marks.show_move(page, sight, layout.table, shown.wall, move, theme.BAD)
            self._draw_question(page, layout, question)
        else:
            if self._is_active:
                self._draw_on_wall(page, sight, layout, advice)
            draw_tray(page, layout.tray, hand, self._is_active, _way_of(advice))
            self._draw_footer(page, layout.footer)
            pill(page, self._prompt(advice), layout.prompt, theme.NIGHT, theme.CREAM, 0.5)
        sitting.draw_side(page, layout)
        self._coach.draw_tools(page, layout.tools, self._is_active)
        self._draw_hand(page, sight, layout)

    def _consider(self, move: Move) -> None:
        sitting = self._sitting
        other = sitting.setup.name_of(sitting.position.mover.other)
        if isinstance(move, FatalPull):
            words = "That brick carries others. Pull it, and the wall falls and you lose."
            self._question = Question(move, words)
        elif danger := self._coach.danger(move):
            words = f"Careful: {other} could then win with the see-through brick."
            if danger.reply is None:
                words = f"Careful: that move wins the game for {other}."
            self._question = Question(move, words, danger.reply)
        else:
            self._play(move)
            return
        self.controls.let_go()
        self.nav.focus(None)
        self.services.speaker.play(Sound.TOUCH)

    def _play(self, move: Move) -> None:
        if (seat := self._sitting.person_to_move) is not None:
            self._sitting.referee.act(seat, PlayMove(str(move)))

    def _withdraw(self) -> None:
        if self._question:
            self.nav.focus(None)
        self._question = None
        self.hand.put_back()

    def _draw_question(self, page: Page, layout: Layout, question: Question) -> None:
        insist = "Pull it anyway" if isinstance(question.move, FatalPull) else "Play it anyway"
        think = Choice("Think again", self._withdraw, Control.BACK)
        sheet(
            page, layout, question.words, think, Choice(insist, lambda: self._play(question.move))
        )

    def _prompt(self, advice: Advice | None) -> str:
        sitting = self._sitting
        name = sitting.setup.name_of(sitting.position.mover)
        if sitting.past:
            return f"Looking back at move {len(sitting.past.moves)}. Click the table to play on"
        if sitting.person_to_move is None:
            return f"{name} is thinking…"
        if advice or self._coach.goal:
            return advice.words if advice else self._coach.goal
        if sitting.position.spare:
            return f"{name}, lay a brick"
        return (
            f"{name}, {'lay it somewhere new' if self.hand.holding else 'move a brick of the wall'}"
        )

    def _draw_on_wall(
        self, page: Page, sight: Sight, layout: Layout, advice: Advice | None
    ) -> None:
        hand = self.hand
        if advice and advice.move:
            marks.show_move(page, sight, layout.table, hand.position.wall, advice.move, theme.GOLD)
        if (brick := self.controls.reached(hand)) and brick != hand.position.protected:
            tint = theme.BAD if load_on(hand.wall, brick) else theme.GOLD
            marks.outline(page, sight, brick.cubes, tint)
        if aim := hand.aim:
            fault = None if aim.brick == hand.lifted else aim.fault
            page.add(*ghost(sight, layout.table, aim.brick, hand.wall, fault))
        threats, mover = self._coach.threats, hand.position.mover
        for threat in threats:
            x, y = marks.middle_of(sight, (threat.cube,))
            own = threat.player is mover
            shared = sum(other.cube == threat.cube for other in threats) > 1
            marks.threat_sign(page, (x + shared * (-12 if own else 12), y), 24, own)
        for row, player in enumerate(dict.fromkeys(threat.player for threat in threats)):
            room = Rect(layout.stage.x + 38, layout.stage.y + 8 + 34 * row, 330, 28)
            marks.threat_sign(page, (room.x - 18, room.centre[1]), 24, player is mover)
            words = f"A line for {self._sitting.setup.name_of(player)}"
            pill(page, words, room, theme.CREAM, theme.INK, size=theme.TINY)

    def _draw_hand(self, page: Page, sight: Sight, layout: Layout) -> None:
        hand = self.hand
        aim, words = hand.aim, ""
        if hand.holding and self._is_active:
            self._carrying = self._carrying or WallCarrying(hand.way, hand.lifted)
            pointer, landing = self.controls.pointer, aim.brick if aim else None
            # Over the tray, the ringed way stands for it, and the other seven stay in view.
            if aim or not layout.tray.has(pointer):
                page.add(*self._carrying.items(page, sight, page.rect, pointer, hand.way, landing))
            if aim and aim.fault and aim.brick != hand.lifted:
                words = aim.fault.reason
        else:
            self._carrying = None
        if hand.refusal and (left := hand.refusal[1] + _REMARK_SECONDS - page.now) > 0:
            page.wake_in(left)
            words = hand.refusal[0].reason
            marks.at_fault(page, sight, layout.table, hand.refusal[0].cubes)
        if words:
            pill(page, words, layout.tray.band(-38, 32), theme.INK, theme.CREAM, 0.5, theme.SMALL)

    def _draw_footer(self, page: Page, rect: Rect) -> None:
        position, c = self._sitting.shown, Control
        width = len({x for x, _, _ in filled(position.wall)})
        spare = f"{position.spare or 'No'} {'brick' if position.spare == 1 else 'bricks'} left"
        count = Rect(rect.right - 250, rect.y, 250, rect.h)
        page.text(f"{spare} · {width} of {WIDEST} wide", count, theme.SMALL, theme.DARK, True, 1)
        if not self._is_active:
            return
        if not self.hand.holding:
            pairs = [("Drag", "A brick to its place")] * (not page.device.is_pad)
            pairs.append((c.GRAB.key, "Take a brick"))
            if not position.spare:
                pairs.append((key_names(c.LEFT, c.RIGHT), "Choose"))
        elif self.controls.by_keys:
            pairs = [
                (c.GRAB.key, "Lay"),
                (key_names(c.LEFT, c.RIGHT), "Move"),
                (key_names(c.UP, c.DOWN), "Turn"),
                (c.BACK.key, "Put back"),
            ]
        else:
            pairs = [("Wheel", "Roll"), ("Right click", "Turn round"), (c.BACK.key, "Put back")]
        hints(page, rect._replace(w=rect.w - count.w), pairs, theme.INK)


def _way_of(advice: Advice | None) -> Way | None:
    move = advice.move if advice else None
    if move is None or isinstance(move, FatalPull):
        return None
    placement = move.placement if isinstance(move, Relocation) else move
    return Way(placement.upright, placement.face)
