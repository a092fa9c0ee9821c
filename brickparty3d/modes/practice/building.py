"""Draws what lies round the table of a practice game, with a card or in free building."""

from collections.abc import Callable

from brickparty3d.bricks.brick import ALL_BRICKS
from brickparty3d.play.builder.pane import BuilderPane
from brickparty3d.play.practising.surround import LAID_BRICK_KEY, CardSurround
from brickparty3d.play.services import Services
from brickparty3d.play.stage.build_stage import BuildStage, Surround
from brickparty3d.play.stage.game_screen import PAUSE_BUTTON
from brickparty3d.play.stage.station import Station
from brickparty3d.play.widgets.medals import MEDALS
from brickparty3d.protocol.seat import SeatHandle
from brickparty3d.protocol.views import PracticeView
from brickparty3d.scene.awakening import Awakening
from brickparty3d.scene.motion import Moment, ease_out
from brickparty3d.scene.orbit_camera import View
from brickparty3d.scene.rect import Rect
from brickparty3d.scene.transform2d import Transform2D
from brickparty3d.text.catalogue import tr, trn
from brickparty3d.text.formats import minutes
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.layout import FILL, aligned, hbox, span, vbox
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import Choice, button, button_column, button_row, hint_line
from brickparty3d.ui.widgets.confetti import confetti
from brickparty3d.ui.widgets.labels import Label, labels
from brickparty3d.ui.widgets.sketch import Sketch
from brickparty3d.ui.widgets.surfaces import banner, panel, pill

_BANNER_INSET, _BANNER_HEIGHT = 110, 68  # the inset keeps it clear of the toolbar
_CORNER_WIDTH, _TALLEST_CARD, _MEDAL_PANEL = 190, 470, (860, 112)
_PANEL_SECONDS, _MEDAL_SECONDS = 0.3, 0.25  # the panel slides in, and then each medal lights up
_BUTTON_ROWS = theme.LARGE_CONTROL, theme.CONTROL + theme.TIGHT, theme.CONTROL


class PracticeSurround(CardSurround):
    """Says each hint over the table, and gives medals at the end."""

    def __init__(
        self, services: Services, seat: SeatHandle[PracticeView], exits: Callable[[], list[Choice]]
    ) -> None:
        """`exits` gives the buttons that lead away from the card, the usual one first."""
        assert seat.view.card
        super().__init__(services, seat, seat.view.card)
        self._exits = exits
        self._finished_at: float | None = None
        self._awakening: Awakening | None = None

    @property
    def is_menu(self) -> bool:
        return self._finished_at is not None

    def update(self, moment: Moment) -> None:
        super().update(moment)
        if self._seat.view.solved_at is not None and not self.is_menu:
            self._finished_at = moment.now
            self.services.speaker.play(Sound.RIGHT)
            if (camera := self.builder.controller.camera).view is View.TOP:
                camera.choose(View.SOLID)  # From above, nobody would see what it shows.
            self._awakening = Awakening(self._card, self.builder.controller.built, moment.now)

    def draw_station(self, page: Page, station: Station, cell: Rect) -> None:
        if self._finished_at is None:
            super().draw_station(page, station, cell)
        else:
            self.builder.draw_table(page, cell, self._awakening.over if self._awakening else None)
            with page.on_top():
                confetti(page, self._finished_at, cell.at(0.5, 0.4), cell.w / 2.4)
        if self._words:
            room = cell.inset(_BANNER_INSET, theme.MARGIN)
            banner(page, self._words, aligned(room, height=_BANNER_HEIGHT, down=0))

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
        first, *further = self._help_choices()
        button_row(page, main, first._replace(primary=True))
        button_row(page, middle, *further)
        button_row(page, aligned(foot, height=PAUSE_BUTTON, down=1), usual, others[0])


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
