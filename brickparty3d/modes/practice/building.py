"""The table in practice: with a card and its helps beside it, or alone for free building."""

from collections.abc import Mapping
from functools import partial

from brickparty3d.bricks.brick import ALL_BRICKS
from brickparty3d.bricks.card import Card
from brickparty3d.modes.practice.hints import Coach, Told
from brickparty3d.modes.practice.outline import Guide
from brickparty3d.modes.practice.solution_demo import Showing
from brickparty3d.play.architect.card_holder import CardHolder
from brickparty3d.play.builder.pane import BuilderPane
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.play.widgets.medals import MEDALS
from brickparty3d.play.widgets.side_pane import side_and_table
from brickparty3d.protocol.actions import AskHint, TableAction
from brickparty3d.protocol.refusal import Reason, Refusal
from brickparty3d.protocol.views import PracticeView, TableView
from brickparty3d.referee.referee import Referee
from brickparty3d.scene.motion import ease_out
from brickparty3d.scene.rect import Rect
from brickparty3d.scene.transform2d import Placing
from brickparty3d.text.catalogue import tr
from brickparty3d.text.formats import minutes
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control, control_of
from brickparty3d.ui.events import Event, Key
from brickparty3d.ui.page import Act, Page, slug
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.buttons import button, hints
from brickparty3d.ui.widgets.confetti import confetti
from brickparty3d.ui.widgets.surfaces import banner, panel, pill


def side_title(page: Page, side: Rect, title: str, note: str) -> None:
    """It leaves room for the pause button."""
    row = Rect(side.x + 40, side.y, side.w - 40, 40)
    page.text(title, row, theme.LEAD, theme.CREAM, True, 0)
    page.text(note, row, theme.SMALL, theme.MIST, True, 1)


def say(page: Page, table: Rect, words: str) -> None:
    if words:
        banner(page, words, Rect(table.x + 110, 16, table.w - 220, 68))


class CardBuilding(AppScreen):
    def __init__(
        self,
        services: Services,
        referee: Referee[PracticeView],
        card: Card,
        ways_on: Mapping[str, Act],
    ) -> None:
        """`ways_on` lead off this card, and the first is the usual one."""
        super().__init__(services)
        self._referee, self._card, self._ways_on = referee, card, ways_on
        self._holder = CardHolder(services.nav.now)
        self.guide = Guide(card.cubes)
        self.coach = Coach(card.cubes, self._view.table.support, self.guide)
        self.builder = BuilderPane(services, self._table, self._act)
        self._wants_show = False
        self._showing: Showing | None = None
        self._cheered_at: float | None = None
        services.speaker.play(Sound.DEAL)

    @property
    def is_menu(self) -> bool:
        return self._view.solved_at is not None

    def draw(self, page: Page) -> None:
        side, table = side_and_table(page)
        self._keep_up(page)
        side_title(page, side, "Practice", self._card.grade.title())
        controls = side.band(side.h - 178, 178)
        self._holder.draw(page, self._card, side.band(54, min(controls.y - side.y - 72, 470)))
        if self.is_menu:
            self.builder.marks = ()
            self.builder.draw_table(page, table)
            self._draw_medals(page, table)
            self._draw_ways_on(page, controls)
            return
        coach, showing = self.coach, self._showing
        hinted = coach.marks
        covered = self.builder.controller.built + tuple(c for piece in hinted for c in piece.cubes)
        self.builder.marks = () if showing else self.guide.marks(covered) + hinted
        self.builder.draw(page, table, None if showing or self._view.table.held else coach.shape)
        say(page, table, showing.words if showing else coach.words)
        self._draw_helps(page, controls)

    def handle(self, event: Event) -> bool:
        if self._holder.handle(event):
            return True
        if self.is_menu and isinstance(event, Key):
            return False
        if self._showing and control_of(event) is Control.BACK:
            self._toggle_show()
            return True
        return self.builder.handle(event)

    @property
    def _view(self) -> PracticeView:
        return self._referee.view(0)

    def _table(self) -> TableView:
        return self._showing.table if self._showing else self._view.table

    def _act(self, action: TableAction) -> Refusal | None:
        if self._showing:
            return Refusal(Reason.SOLUTION_IS_SHOWN)
        return self._referee.act(0, action)

    def _keep_up(self, page: Page) -> None:
        table = self._view.table
        # A lifted brick may yet be put back, so it changes neither the guide nor the hint.
        settled = (*table.structure, table.lifted) if table.lifted else table.structure
        self.guide.follow(settled)
        self.coach.follow(settled)
        if not self.is_menu and (self.coach.told or self._wants_show):
            advice = self.coach.think(page)
            if advice and self._wants_show and not table.held:
                self._wants_show, self._showing = False, Showing(table, advice, self._referee.now)
        if self._showing:
            laid = len(self._showing.table.structure)
            self._showing.advance(page, self._referee.now)
            if change := len(self._showing.table.structure) - laid:
                self.services.speaker.play(Sound.LAND if change > 0 else Sound.RETURN)

    def _draw_helps(self, page: Page, room: Rect) -> None:
        if self._showing:
            back = "Back to my bricks"
            button(
                page, slug(back), back, room.band(0, 62), self._toggle_show, Control.SHOW_ME, True
            )
        else:
            offer = self.coach.offer
            ask = self._ask_hint if offer else None
            button(
                page,
                slug(offer or "Hint"),
                offer or "Hint",
                room.band(0, 62),
                ask,
                Control.HINT,
                True,
            )
            left, right = room.band(74, 48).columns(2, 10)
            guide = "No guide" if self.guide.on else "Guide"
            button(page, slug(guide), guide, left, self.guide.toggle, Control.GUIDE)
            button(page, "show-me", "Show me", right, self._toggle_show, Control.SHOW_ME)
        ways = list(self._ways_on.items())[:2]
        for (label, act), cell in zip(ways, room.band(138, 40).columns(len(ways), 10), strict=True):
            button(page, slug(label), label, cell, act)

    def _draw_ways_on(self, page: Page, room: Rect) -> None:
        (label, act), *others = self._ways_on.items()
        button(page, slug(label), label, room.band(0, 62), act, Control.DONE, True)
        for row, (label, act) in enumerate(others):
            button(page, slug(label), label, room.band(74 + row * 56, 48), act)

    def _draw_medals(self, page: Page, table: Rect) -> None:
        if self._cheered_at is None:
            self._cheered_at = page.now
            self.services.speaker.play(Sound.RIGHT)
        used, value = len(self._view.table.structure), self._card.value
        rows = (
            (True, f"Solved in {minutes(self._view.solved_at or 0)}"),
            (not self._view.hinted, "With a hint" if self._view.hinted else tr(MEDALS[1].title)),
            (
                used == value,
                tr(MEDALS[2].title) if used == value else f"{used} bricks; {value} will do",
            ),
        )
        sheet = Rect.around((table.centre[0], 56), 700, 76)
        x, y = sheet.centre
        drop = 1 - ease_out(page.progress(self._cheered_at, 0.3))
        with page.placed(Placing((x, y), (x, y - 110 * drop))):
            panel(page, sheet)
            cells = sheet.inset(20, 18).columns(3, 10)
            for i, (medal, (won, words), cell) in enumerate(zip(MEDALS, rows, cells, strict=True)):
                shown = bool(page.progress(self._cheered_at + 0.3 + i * 0.25, 0))
                medal.draw(page, (cell.x + 22, cell.centre[1]), 44, won and shown)
                ink = theme.INK if won else theme.SOFT_INK
                page.text(
                    words, Rect(cell.x + 54, cell.y, cell.w - 54, 40), theme.BODY, ink, won, 0
                )
        confetti(page, self._cheered_at, table.at(0.5, 0.4), table.w / 2.4)

    def _note_hint(self) -> None:
        if not self._view.hinted:
            self._referee.act(0, AskHint())

    def _ask_hint(self) -> None:
        self._note_hint()
        self.coach.ask()
        self.services.speaker.play(Sound.BUTTON)

    def _toggle_show(self) -> None:
        self.builder.put_down()
        self._note_hint()
        self.coach.told = Told.NOTHING
        self._wants_show, self._showing = not self._showing, None


class FreeBuilding(AppScreen):
    def __init__(self, services: Services, referee: Referee[PracticeView], leave: Act) -> None:
        super().__init__(services)
        self._leave = leave
        self.builder = BuilderPane(services, lambda: referee.view(0).table, partial(referee.act, 0))

    @property
    def is_menu(self) -> bool:
        return False

    def draw(self, page: Page) -> None:
        self.builder.draw(page, page.rect)
        laid = len(self.builder.controller.table.structure)
        words = f"Free building: {laid} of {len(ALL_BRICKS)} bricks"
        pill(page, words, Rect(66, 16, 420, 40), theme.BUILDER, theme.CREAM)
        corner = Rect(page.rect.right - 206, 16, 190, 40)
        button(page, "all-cards", "All cards", corner, self._leave)
        if laid:
            keys = [(Control.NEXT_LAID.key, "Choose a laid brick")]
            hints(page, corner.band(50, 30), keys, theme.INK)

    def handle(self, event: Event) -> bool:
        return self.builder.handle(event)
