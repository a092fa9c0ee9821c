"""Surrounds the table of one person who has the card, and may ask for help with it."""

from abc import ABC, abstractmethod
from functools import partial

from brickparty3d.bricks.brick import Shape
from brickparty3d.bricks.card import Card, Step
from brickparty3d.bricks.cubes import Turn, turned
from brickparty3d.cards.hints import advise
from brickparty3d.play.architect.card_holder import CardHolder
from brickparty3d.play.builder.pane import BuilderPane
from brickparty3d.play.practising.hints import (
    Adviser,
    CardOutline,
    HintGiver,
    HintLevel,
    SolutionDemo,
)
from brickparty3d.play.practising.magnet import Magnet
from brickparty3d.play.practising.side_pane import titled_side_and_table
from brickparty3d.play.services import Services
from brickparty3d.play.stage.build_stage import BuildStage, Surround
from brickparty3d.play.stage.station import Station
from brickparty3d.protocol.actions import AskHint, TableAction
from brickparty3d.protocol.refusal import Reason, Refusal
from brickparty3d.protocol.seat import SeatHandle
from brickparty3d.protocol.views import PracticeView, TableView
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui.bindings import Control, KeyHint, control_of
from brickparty3d.ui.events import Button, Event, Press
from brickparty3d.ui.page import Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.buttons import Choice

LAID_BRICK_KEY = KeyHint((Control.NEXT_LAID,), Phrase("Choose a laid brick"))
CARD_KEYS = (
    KeyHint((Control.HINT,), Phrase("Hint")),
    KeyHint((Control.GUIDE,), Phrase("Guide")),
    KeyHint((Control.SHOW_ME,), Phrase("Show me")),
    KeyHint((Control.CARD_LEFT, Control.CARD_RIGHT), Phrase("Turn a solid card")),
    LAID_BRICK_KEY,
)


class CardSurround(Surround, ABC):
    """Offers one card in a side pane, with its guide, its hints and "Show me"."""

    def __init__(
        self,
        services: Services,
        seat: SeatHandle[PracticeView],
        card: Card,
        adviser: Adviser | None = None,
    ) -> None:
        """Without an `adviser`, a hint may use any of the nine bricks."""
        self.services, self._seat, self._card = services, seat, card
        self._holder = CardHolder(services.nav.now)
        self._shows_guide = self._wants_demo = False
        self._demo: SolutionDemo | None = None
        self._words = ""  # what the help says now
        self._pointed_at: Shape | None = None
        self.builder = BuilderPane(
            services, lambda: (self._demo or seat.view).table, self._act, seat=0, colourful=True
        )
        camera = self._holder.camera = self.builder.controller.camera
        camera.suit(card.cubes)
        self.builder.controller.builds_a_wall = card.is_wall
        # A wall's card never turns, so its guide faces whichever side the player has orbited to.
        turn = camera.facing if card.is_wall else Turn(1, 0)
        facing = turned(card.cubes, turn)
        plan = [Step(step.brick, turned(step.cubes, turn)) for step in card.plan]
        self._outline = CardOutline(facing)
        adviser = adviser or partial(advise, facing, seat.view.table.support, plan=plan)
        self.hints = HintGiver(facing, adviser, self._outline)
        self._magnet = Magnet(self.builder)
        self.stage = BuildStage(services, [Station(0, self.builder, self._holder)], self)
        services.speaker.play(Sound.DEAL)

    @abstractmethod
    def _heading(self) -> tuple[str, str]:
        """Return the side pane's title, and the note beside it."""

    @abstractmethod
    def _draw_side(self, page: Page, room: Rect) -> None:
        """Draw the card and the buttons."""

    def handle(self, event: Event) -> bool:
        if self._demo and control_of(event) is Control.BACK:
            self._toggle_demo()
            return True
        if self._demo and self._reaches_for_a_brick(event):
            self._toggle_demo()  # The builder's pane then gets the same event, and its own bricks.
        return False

    def _reaches_for_a_brick(self, event: Event) -> bool:
        if isinstance(event, Press):
            return event.button is Button.LEFT and self.builder.mouse.pane.has(event.at)
        return control_of(event) is Control.GRAB

    def update(self, moment: Moment) -> None:
        if self._seat.view.solved_at is None:
            self._update_help(moment, self._seat.view.table)
        else:
            self._words, self._pointed_at, self.builder.marks = "", None, ()

    def draw_behind(self, page: Page) -> Rect:
        body, table = titled_side_and_table(page, *self._heading())
        self._draw_side(page, body)
        return table

    def draw_station(self, page: Page, station: Station, cell: Rect) -> None:
        is_holding = self.builder.controller.table.held
        self.builder.draw(page, cell, None if is_holding else self._pointed_at)

    def _update_help(self, moment: Moment, table: TableView) -> None:
        self._outline.follow(table.with_lifted)
        self.hints.follow(table.with_lifted)
        advice = self.hints.search(moment) if self.hints.level or self._wants_demo else None
        if advice and self._wants_demo and not table.held:
            self._demo = SolutionDemo(table, advice, self._seat.now)
            self._wants_demo = False
        gained = self._demo.advance(moment, self._seat.now) if self._demo else 0
        if gained:
            self.services.speaker.play(Sound.LAND if gained > 0 else Sound.RETURN)
        self._magnet.target = self.hints.step
        self._magnet.update(moment)
        marks = self.hints.marks
        covered = self.builder.controller.built + tuple(c for piece in marks for c in piece.cubes)
        guide = self._outline.marks(covered) if self._shows_guide else ()
        self.builder.marks = () if self._demo else guide + marks
        self._pointed_at = None if self._demo else self.hints.shape
        self._words = (self._demo or self.hints).words

    def _help_choices(self) -> list[Choice]:
        """Return the buttons that ask for help, the usual one first."""
        if self._demo:
            label = tr("Back to my bricks")
            return [Choice("back-to-my-bricks", label, self._toggle_demo, Control.SHOW_ME)]
        question = self.hints.next_question
        ask = self._ask_for_hint if question else None
        guide = tr("No guide") if self._shows_guide else tr("Guide")
        return [
            Choice("hint", question or tr("Hint"), ask, Control.HINT),
            Choice("guide", guide, self._toggle_guide, Control.GUIDE),
            Choice("show-me", tr("Show me"), self._toggle_demo, Control.SHOW_ME),
        ]

    def _act(self, action: TableAction) -> Refusal | None:
        return Refusal(Reason.SOLUTION_IS_SHOWN) if self._demo else self._seat.act(action)

    def _note_hint(self) -> None:
        if not self._seat.view.hinted:
            self._seat.act(AskHint())

    def _ask_for_hint(self) -> None:
        self._note_hint()
        self.hints.ask()
        self.services.speaker.play(Sound.BUTTON)

    def _toggle_guide(self) -> None:
        self._shows_guide = not self._shows_guide
        if self._shows_guide:
            self._outline.fit()

    def _toggle_demo(self) -> None:
        self.builder.put_down()
        self._note_hint()
        self.hints.level = HintLevel.NONE
        self._wants_demo = self._demo is None
        self._demo = None
