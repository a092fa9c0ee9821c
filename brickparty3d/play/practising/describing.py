"""Lets the player describe a card to the computer, in as few words as they can."""

from collections.abc import Callable

from brickparty3d.match.practice import describing_contest
from brickparty3d.play.architect.card_holder import CardHolder
from brickparty3d.play.describing.bench import Bench
from brickparty3d.play.describing.conversation import DOCK_HEIGHT, Conversation
from brickparty3d.play.describing.examples import EXERCISE, examples_for
from brickparty3d.play.describing_par import par_for
from brickparty3d.play.practising.side_pane import titled_side_and_table
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.play.stage.game_screen import PAUSE_BUTTON
from brickparty3d.protocol.chat import count_words
from brickparty3d.protocol.seat import SeatHandle
from brickparty3d.protocol.views import PracticeView
from brickparty3d.scene.awakening import Awakening
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.paints import cubes_of
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr, trn
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.events import Event
from brickparty3d.ui.layout import FILL, Fill, aligned, hbox, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.buttons import Choice, button_column, button_row
from brickparty3d.ui.widgets.confetti import confetti
from brickparty3d.ui.widgets.surfaces import dusk, panel

BUILDER = "panda"
STAIRS = tuple((x, y, 0) for x in range(4) for y in range(x + 1))  # This is the first card.
_CARD_HEIGHT, _COUNTS = 380, (330, 60)
_EXERCISE = Phrase("Try it! Send “Stairs, three steps”. Then put that right: “No, four steps”.")


class DescribingStage(AppScreen):
    """Shows the card and the conversation beside the builder's bench, and counts the words."""

    def __init__(
        self, services: Services, seat: SeatHandle[PracticeView], player: str,
        exits: Callable[[], list[Choice]], builder: str = BUILDER,
    ) -> None:  # fmt: skip
        """`exits` gives the buttons that lead away from the card, the usual one first."""
        super().__init__(services)
        assert seat.view.card
        self._seat, self._card, self._exits = seat, seat.view.card, exits
        self.conversation = Conversation(services, lambda: seat.view.chat, seat.act)
        self._bench, self._holder = Bench(services.speaker, builder), CardHolder(self.opened)
        self._par = par_for(self._card.cubes)
        best = services.library.best(player, describing_contest(self._card.cubes))
        self._best = -best.points if best else None
        self.conversation.examples = examples_for(self._card)
        if self._card.cubes == STAIRS and best is None:
            self.conversation.examples, self.conversation.advice = EXERCISE, _EXERCISE
        self._finished_at: float | None = None
        services.speaker.play(Sound.DEAL)

    @property
    def is_menu(self) -> bool:
        return self._finished_at is not None

    @property
    def is_typing(self) -> bool:
        return not self.is_menu

    def handle(self, event: Event) -> bool:
        return self.is_typing and self.conversation.handle(event)

    def update(self, moment: Moment) -> None:
        view = self._seat.view
        if view.solved_at is not None and not self.is_menu:
            self._finished_at = moment.now
            built = cubes_of(view.table.structure)
            self._bench.awakening = Awakening(self._card, built, moment.now + 0.2)
            self._bench.is_impressed = view.chat.words <= self._par
            self.services.speaker.play(Sound.RIGHT)
        self.conversation.update(moment)
        self._bench.follow(moment, view.table, view.chat)

    def draw(self, page: Page) -> None:
        side, pane = titled_side_and_table(page, *self._heading())
        table, dock = vbox(pane, FILL, DOCK_HEIGHT, gap=0)
        self._draw_side(page, side)
        self._bench.draw(page, table)
        self._draw_counts(page, aligned(table.inset(theme.MARGIN), *_COUNTS, across=1, down=0))
        if self._finished_at is None:
            self.conversation.draw_dock(page, dock)
            return
        dusk(page, dock)
        verdict, par = vbox(dock.inset(theme.EDGE, theme.SPACE), FILL, Fill(1.3), gap=0)
        page.text(self._verdict(), verdict, theme.LEAD, theme.GOLD, bold=True)
        tip = tr("Par is the cost of reciting the numbers. Name the shapes to beat it.")
        page.text(tip, par, theme.SMALL, theme.MIST)
        confetti(page, self._finished_at, table.at(0.6, 0.45), table.w / 2.6)

    def _heading(self) -> tuple[str, str]:
        return tr("Describe it"), self._card.grade.in_words

    def _draw_side(self, page: Page, side: Rect) -> None:
        card, below = vbox(side, _CARD_HEIGHT, FILL, gap=theme.SPACE)
        self._holder.draw(page, self._card, card)
        usual, *others = self._exits()
        if self.is_menu:
            usual = usual._replace(control=Control.DONE, primary=True)
            button_column(page, below, usual, *others, align=1)
            return
        log, foot = vbox(below, FILL, PAUSE_BUTTON, gap=theme.SPACE)
        self.conversation.draw_log(page, log)
        button_row(page, foot, usual, others[0])

    def _draw_counts(self, page: Page, rect: Rect) -> None:
        draft = "" if self.is_menu else self.conversation.field.typed
        words = count_words(*self._seat.view.chat.messages, draft)
        if not self.is_menu:
            note = aligned(rect, rect.w, theme.WIDE, down=1).moved(0, theme.WIDE + theme.TIGHT)
            rule = tr("Lists cost more: “2 4 2” is 9 words")
            if words > self._par:
                rule = tr("“Start again” sets the count back to 0")
            page.text(rule, note, theme.TINY, theme.INK, bold=True, align=1)
        counts = [(tr("Your words"), words), (tr("Par"), self._par)]
        counts += [] if self._best is None else [(tr("Your best"), self._best)]
        rect = aligned(rect, rect.w * len(counts) / 3, across=1)
        panel(page, rect, lift=2)
        cells = hbox(rect.inset(theme.GAP, theme.TIGHT), *[FILL] * len(counts))
        for n, ((title, count), cell) in enumerate(zip(counts, cells, strict=True)):
            number, name = vbox(cell, Fill(1.7), FILL, gap=0)
            page.text(str(count), number, theme.LEAD, theme.INK if n else theme.ARCHITECT, True)
            page.text(title, name, theme.TINY, theme.SOFT_INK, bold=True)

    def _verdict(self) -> str:
        words = self._seat.view.chat.words
        said = trn("Built from {n} word", "Built from {n} words", words)
        if words == self._par:
            result = tr("{said}: exactly par.", said=said)
        elif words < self._par:
            result = tr("{said}: {count} under par!", said=said, count=self._par - words)
        else:
            result = tr("{said}: {count} over par.", said=said, count=words - self._par)
        is_best = self._best is not None and words < self._best
        return tr("{result} A new best!", result=result) if is_best else result
