"""Draws what lies round the table of a practice game, with a card or in free building."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from brickparty3d.bricks.brick import ALL_BRICKS, Shape
from brickparty3d.bricks.cubes import turned
from brickparty3d.play.architect.card_holder import CardHolder
from brickparty3d.play.builder.pane import BuilderPane
from brickparty3d.play.practising.hints import CardOutline, HintGiver, HintLevel, SolutionDemo
from brickparty3d.play.services import Services
from brickparty3d.play.stage.build_stage import BuildStage, Surround
from brickparty3d.play.stage.game_screen import PAUSE_BUTTON
from brickparty3d.play.stage.station import Describer, Station
from brickparty3d.play.widgets.medals import MEDALS
from brickparty3d.play.widgets.side_pane import side_and_table
from brickparty3d.protocol.actions import AskHint, TableAction
from brickparty3d.protocol.refusal import Reason, Refusal
from brickparty3d.protocol.seat import SeatHandle
from brickparty3d.protocol.views import PracticeView, TableView
from brickparty3d.scene.awakening import Awakening
from brickparty3d.scene.motion import Moment, ease_out
from brickparty3d.scene.orbit_camera import View
from brickparty3d.scene.rect import Rect
from brickparty3d.scene.transform2d import Transform2D
from brickparty3d.text.catalogue import tr, trn
from brickparty3d.text.formats import minutes
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control, KeyHint, control_of
from brickparty3d.ui.events import Event
from brickparty3d.ui.layout import FILL, aligned, hbox, span, vbox
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import Choice, button, button_column, button_row, hint_line
from brickparty3d.ui.widgets.confetti import confetti
from brickparty3d.ui.widgets.labels import Label, label_row, labels
from brickparty3d.ui.widgets.sketch import Sketch
from brickparty3d.ui.widgets.surfaces import banner, panel, pill

LAID_BRICK_KEY = KeyHint((Control.NEXT_LAID,), Phrase("Choose a laid brick"))
_BANNER_INSET, _BANNER_HEIGHT = 110, 68  # the inset keeps it clear of the toolbar
_CORNER_WIDTH, _TALLEST_CARD, _MEDAL_PANEL = 190, 470, (860, 112)
_PANEL_SECONDS, _MEDAL_SECONDS = 0.3, 0.25  # the panel slides in, and then each medal lights up
_BUTTON_ROWS = theme.LARGE_CONTROL, theme.CONTROL + theme.TIGHT, theme.CONTROL


class PracticeSurround(Surround, ABC):
    """Draws a side pane with a card, and says over the table what to do next."""

    def __init__(self, services: Services, builder: BuilderPane, holder: Describer | None) -> None:
        self.services, self.builder = services, builder
        self.stage = BuildStage(services, [Station(0, builder, holder)], self)
        self._words = ""
        self._pointed_at: Shape | None = None
        self._finished_at: float | None = None
        self._awakening: Awakening | None = None

    @property
    def is_menu(self) -> bool:
        return self._finished_at is not None

    def draw_behind(self, page: Page) -> Rect:
        side, table = side_and_table(page)
        head, body = vbox(side, PAUSE_BUTTON, FILL, gap=theme.SPACE)
        title, note = self._heading()
        texts = Label(title, theme.LEAD, theme.CREAM), Label(note, theme.SMALL, theme.MIST)
        label_row(page, head.indented(PAUSE_BUTTON), *texts)
        self._draw_side(page, body)
        return table

    def draw_station(self, page: Page, station: Station, cell: Rect) -> None:
        if self._finished_at is None:
            is_holding = self.builder.controller.table.held
            self.builder.draw(page, cell, None if is_holding else self._pointed_at)
        else:
            self.builder.draw_table(page, cell, self._awakening.over if self._awakening else None)
            with page.on_top():
                confetti(page, self._finished_at, cell.at(0.5, 0.4), cell.w / 2.4)
        if self._words:
            room = cell.inset(_BANNER_INSET, theme.MARGIN)
            banner(page, self._words, aligned(room, height=_BANNER_HEIGHT, down=0))

    @abstractmethod
    def _heading(self) -> tuple[str, str]:
        """Return the side pane's title, and the note beside it."""

    @abstractmethod
    def _draw_side(self, page: Page, room: Rect) -> None:
        """Draw the card and the buttons."""

    def _finish(self, words: str = "") -> None:
        self._finished_at = self.services.nav.now
        self._words, self.builder.marks = words, ()
        self.services.speaker.play(Sound.RIGHT)


class CardSurround(PracticeSurround):
    """Offers one card with its guide, its hints and "Show me", and medals at the end."""

    def __init__(
        self, services: Services, seat: SeatHandle[PracticeView], exits: Callable[[], list[Choice]]
    ) -> None:
        """`exits` gives the buttons that lead away from the card, the usual one first."""
        assert seat.view.card
        self._seat, self._card, self._exits = seat, seat.view.card, exits
        self._holder = CardHolder(services.nav.now)
        self._shows_guide = self._wants_demo = False
        self._demo: SolutionDemo | None = None
        builder = BuilderPane(
            services, lambda: (self._demo or seat.view).table, self._act, seat=0, colourful=True
        )
        camera = self._holder.camera = builder.controller.camera
        camera.suit(self._card.cubes)
        # A wall's card never turns, so its guide faces whichever side the player has orbited to.
        facing = turned(self._card.cubes, camera.facing) if self._card.is_wall else self._card.cubes
        self._outline = CardOutline(facing)
        self.hints = HintGiver(facing, seat.view.table.support, self._outline)
        super().__init__(services, builder, self._holder)
        services.speaker.play(Sound.DEAL)

    def handle(self, event: Event) -> bool:
        if self._demo and control_of(event) is Control.BACK:
            self._toggle_demo()
            return True
        return False

    def update(self, moment: Moment) -> None:
        if self._seat.view.solved_at is None:
            self._update_help(moment, self._seat.view.table)
        elif not self.is_menu:
            self._finish()
            if (camera := self.builder.controller.camera).view is View.TOP:
                camera.choose(View.SOLID)  # From above, nobody would see what it shows.
            self._awakening = Awakening(self._card, self.builder.controller.built, moment.now)

    def draw_over(self, page: Page, room: Rect) -> None:
        if self._finished_at is None:
            return
        view, value = self._seat.view, self._card.value
        used = len(view.table.structure)
        too_many = trn(
            "Missed: {n} brick; {value} will do",
            "Missed: {n} bricks; {value} will do",
            used,
            value=value,
        )
        # A medal that was missed keeps its own name, so that its sign cannot be read two ways.
        results = (
            (tr("Solved in {time}", time=minutes(view.solved_at or 0)), ""),
            (tr(MEDALS[1].title), tr("Missed: you took a hint") if view.hinted else ""),
            (tr(MEDALS[2].title), "" if used == value else too_many),
        )
        # It lies low, over the tray, and leaves the structure in view.
        sheet = aligned(room.inset(theme.GAP, theme.CONTROL), *_MEDAL_PANEL, down=1)
        cells = sheet.inset(theme.EDGE, theme.SMALL_CONTROL).columns(len(results), theme.GAP)
        to_go = 1 - ease_out(page.progress(self._finished_at, 0.3))
        with page.placed(Transform2D((0, 0), (0, (room.bottom - sheet.y) * to_go))):
            panel(page, sheet)
            for n, ((words, why_not), cell) in enumerate(zip(results, cells, strict=True)):
                sign, text = hbox(cell, cell.h, FILL)
                is_due = page.progress(self._finished_at + _PANEL_SECONDS + n * _MEDAL_SECONDS, 0)
                MEDALS[n].draw(page, sign.centre, sign.h, bool(is_due) and not why_not)
                if why_not:
                    icons.cross(Sketch(page, sign.centre, sign.h * 0.7, theme.BAD))
                title = Label(words, ink=theme.SOFT_INK if why_not else theme.INK)
                labels(page, text, title, Label(why_not, theme.TINY, theme.BAD), align=0, gap=0)

    def _update_help(self, moment: Moment, table: TableView) -> None:
        # A lifted brick may yet be put back, so it changes neither the guide nor the hint.
        settled = (*table.structure, table.lifted) if table.lifted else table.structure
        self._outline.follow(settled)
        self.hints.follow(settled)
        advice = self.hints.search(moment) if self.hints.level or self._wants_demo else None
        if advice and self._wants_demo and not table.held:
            self._demo = SolutionDemo(table, advice, self._seat.now)
            self._wants_demo = False
        gained = self._demo.advance(moment, self._seat.now) if self._demo else 0
        if gained:
            self.services.speaker.play(Sound.LAND if gained > 0 else Sound.RETURN)
        marks = self.hints.marks
        covered = self.builder.controller.built + tuple(c for piece in marks for c in piece.cubes)
        guide = self._outline.marks(covered) if self._shows_guide else ()
        self.builder.marks = () if self._demo else guide + marks
        self._pointed_at = None if self._demo else self.hints.shape
        self._words = (self._demo or self.hints).words

    def _heading(self) -> tuple[str, str]:
        return tr("Practice"), self._card.grade.in_words

    def _draw_side(self, page: Page, room: Rect) -> None:
        card, buttons = vbox(room, FILL, span(*_BUTTON_ROWS, gap=theme.SPACE), gap=theme.MARGIN)
        self._holder.draw(page, self._card, aligned(card, height=_TALLEST_CARD, down=0))
        usual, *others = self._exits()
        if self.is_menu:
            usual = usual._replace(control=Control.DONE, primary=True)
            button_column(page, buttons, usual, *others)
            return
        main, middle, foot = vbox(buttons, *_BUTTON_ROWS, gap=theme.SPACE)
        if self._demo:
            label, act = tr("Back to my bricks"), self._toggle_demo
            button(page, "back-to-my-bricks", label, main, act, Control.SHOW_ME, primary=True)
        else:
            label = self.hints.next_question
            ask = self._ask_for_hint if label else None
            button(page, "hint", label or tr("Hint"), main, ask, Control.HINT, primary=True)
            label = tr("No guide") if self._shows_guide else tr("Guide")
            guide = Choice("guide", label, self._toggle_guide, Control.GUIDE)
            demo = Choice("show-me", tr("Show me"), self._toggle_demo, Control.SHOW_ME)
            button_row(page, middle, guide, demo)
        button_row(page, aligned(foot, height=PAUSE_BUTTON, down=1), usual, others[0])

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


class FreeSurround(Surround):
    """Free building has the whole page for its table, with a count of bricks and a way out."""

    def __init__(self, services: Services, seat: SeatHandle[PracticeView], leave: Act) -> None:
        self._seat, self._leave = seat, leave
        builder = BuilderPane(services, lambda: seat.view.table, seat.act)
        self.stage = BuildStage(services, [Station(0, builder)], self)

    def draw_over(self, page: Page, room: Rect) -> None:
        top, below = vbox(room.inset(theme.MARGIN), PAUSE_BUTTON, theme.SMALL_CONTROL)
        _, count, corner = hbox(top, PAUSE_BUTTON, FILL, _CORNER_WIDTH)
        laid = len(self._seat.view.table.structure)
        words = tr("Free building: {laid} of {total} bricks", laid=laid, total=len(ALL_BRICKS))
        pill(page, words, count, theme.BUILDER, theme.CREAM)
        button(page, "all-cards", tr("All cards"), corner, self._leave)
        if laid:
            hint_line(page, aligned(below, corner.w, across=1), *LAID_BRICK_KEY.shown(), theme.INK)
