"""One team at the screen: the builder's pane, and a narrower one for whoever describes."""

from abc import ABC, abstractmethod

from brickparty3d.match.match import Match
from brickparty3d.play.builder.grip_meter import GripMeter
from brickparty3d.play.builder.handicap import Handicap
from brickparty3d.play.builder.pane import BuilderPane
from brickparty3d.play.secrecy.card_display import Annex
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.play.widgets.rule_card import rule_chip
from brickparty3d.play.widgets.sandtimer import SandtimerWidget
from brickparty3d.play.widgets.small_table import small_table
from brickparty3d.protocol.actions import TableAction
from brickparty3d.protocol.refusal import Refusal
from brickparty3d.protocol.views import PartyView, Phase, TableView, TeamView
from brickparty3d.scene.items import Box
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.rect import Rect
from brickparty3d.text.formats import minutes
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.events import Away, Event
from brickparty3d.ui.page import Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.buttons import button
from brickparty3d.ui.widgets.surfaces import banner, dusk, panel, pill

_ARCHITECT_SHARE = 0.34
_DIVIDER = 8
_WIDEST = 600  # of the architect's pane
_NEWS_SECONDS = 4


def sides(page: Rect, swapped: bool) -> tuple[Rect, Rect]:
    """The architects' and the builders', with the dividing line between them."""
    narrow = round(page.w * _ARCHITECT_SHARE)
    wide = page.w - narrow - _DIVIDER
    if swapped:
        return Rect(page.w - narrow, 0, narrow, page.h), Rect(0, 0, wide, page.h)
    return Rect(0, 0, narrow, page.h), Rect(page.w - wide, 0, wide, page.h)


def dividing_line(page: Rect, swapped: bool) -> Rect:
    return Rect(min(side.right for side in sides(page, swapped)), 0, _DIVIDER, page.h)


class BuildView(AppScreen, ABC):
    def __init__(self, services: Services, match: Match[PartyView], team: TeamView) -> None:
        super().__init__(services)
        assert team.architect is not None and team.builder is not None
        self._match, self._builder_seat = match, team.builder
        names = self._builder_view.names
        self._architect_name, self._builder_name = names[team.architect], names[team.builder]
        self.builder = BuilderPane(services, self._table, self._build)
        self.builder.controller.handicap = Handicap.of(self._builder_view)
        self._grip = GripMeter(self.builder.controller)
        self._sandtimer = SandtimerWidget()
        self._was_chased = False

    def update(self, moment: Moment) -> None:
        self.builder.update(moment)
        self._grip.update(self._team.grip, self._match.referee.now)

    @property
    def is_menu(self) -> bool:
        return False

    @property
    def fills_window(self) -> bool:
        """The architect's pane is somewhere else."""
        return False

    @property
    def window(self) -> Annex | None:
        """The architect's own window."""
        return None

    def titles(self) -> tuple[str, str, str]:
        """Over the architect, beside that, and over the builder."""
        view = self._builder_view
        rounds = f"Round {view.round + 1} of {view.rounds}"
        return f"{self._architect_name} describes", rounds, f"{self._builder_name} builds"

    def news(self, page: Page) -> str:
        """One line for the builder, over the table."""
        view, team = self._builder_view, self._team
        if team.done_at is not None or team.gave_up:
            return "Hands off! The rivals are still building"
        if self._chased and view.sand:
            fresh = view.sand.turned_at + _NEWS_SECONDS - self._match.referee.now
            if fresh > 0:
                page.wake_in(fresh)
                what = "That was the time to beat!" if view.in_turns else "The rivals are done!"
                return f"{what} {view.sand.seconds:.0f} seconds to finish"
        return ""

    def panes(self, page: Rect) -> tuple[Rect, Rect]:
        if self.fills_window or self.window:
            return Rect(0, 0, 0, page.h), page
        return sides(page, self.services.settings.swap_sides)

    def handle(self, event: Event) -> bool:
        if isinstance(event, Away):
            self.builder.put_down()
            return False
        return self._builder_view.phase is not Phase.ROLES and self.builder.handle(event)

    def draw(self, page: Page) -> None:
        architect, builder = self.panes(page.rect)
        self._draw_builder(page, builder)
        self._draw_signs(page, builder)
        if self.fills_window:
            if self._team.done_at is not None or self._team.gave_up:
                place = Rect.around(builder.at(0.5, 0.28), 290, 62)
                button(
                    page, "skip-the-wait", "Skip the wait", place, self._skip_the_wait, Control.DONE
                )
            return
        if self.window:
            self.window.draw(page, lambda rect: self._draw_describer(page, rect, builder))
            return
        self._draw_describer(page, architect, builder)
        page.add(Box(dividing_line(page.rect, self.services.settings.swap_sides), theme.CREAM))

    def _draw_describer(self, page: Page, rect: Rect, builder: Rect) -> None:
        dusk(page, rect)
        room = Rect.around(rect.centre, min(rect.w, _WIDEST), rect.h).inset(20, 16)
        title, aside, _ = self.titles()
        pill(page, title, Rect(room.x, room.y, room.w - 108, 40), theme.CREAM, theme.ARCHITECT)
        page.text(aside, Rect(room.right - 104, room.y, 104, 40), theme.SMALL, theme.MIST, True, 1)
        self._draw_architect(page, room.band(56, room.h - 52), builder)

    @property
    def _builder_view(self) -> PartyView:
        return self._match.referee.view(self._builder_seat)

    @property
    def _team(self) -> TeamView:
        return self._builder_view.own_team

    @property
    def _chased(self) -> bool:
        """Another team has turned the sand."""
        view = self._builder_view
        return view.phase is Phase.LAST_SECONDS and view.fastest != view.team

    def _table(self) -> TableView:
        return (
            self._match.referee.public_view().teams[self._builder_view.team or 0].table
            or TableView()
        )

    def _build(self, action: TableAction) -> Refusal | None:
        return self._match.referee.act(self._builder_seat, action)

    def _skip_the_wait(self) -> None:
        self._match.skip_while(
            lambda: self._builder_view.phase in (Phase.BUILD, Phase.LAST_SECONDS)
        )

    @abstractmethod
    def _draw_architect(self, page: Page, body: Rect, builders: Rect) -> None:
        """Whoever describes: a person, or a computer."""

    def _draw_builder(self, page: Page, rect: Rect) -> None:
        self.builder.tray.suggest(self._team.pointer, self._team.pointed_colour)
        self.builder.draw(page, rect, self._team.pointer)

    def _draw_signs(self, page: Page, rect: Rect) -> None:
        """What lies over the builder's table: a name, the rule card, the timers and news."""
        view, referee = self._builder_view, self._match.referee
        top = rect.inset(12, 16)
        name = Rect(top.x + 48, top.y, top.w - 330, 40)
        pill(page, self.titles()[2], name, theme.BUILDER, theme.CREAM)
        rule_chip(page, view, Rect(top.right - 264, top.y, 264, 58))
        if view.sand or len(view.teams) > 1:
            centre = rect.right - 62, rect.y + 156
            self._sandtimer.draw(page, centre, view.sand, referee)
        if view.phase is Phase.BUILD and len(view.teams) > 1:
            under = Rect(rect.right - 114, rect.y + 228, 104, 92)
            if view.in_turns:
                self._draw_stopwatch(page, under)
            else:
                note = under.band(0, 48)
                panel(page, note, radius=12, lift=2)
                page.text("First done turns the sand", note.inset(4), theme.TINY, bold=True)
        self._grip.draw(page, (rect.centre[0], rect.y + 166), self._team.grip, referee.now)
        if self._chased and not self._was_chased:
            self.services.speaker.play(Sound.DONE)
        self._was_chased = self._chased
        if news := self.news(page):
            banner(page, news, self._news_room(rect))

    def _news_room(self, pane: Rect) -> Rect:
        return pane.inset(116, 0).band(88, 64)

    def _draw_stopwatch(self, page: Page, rect: Rect) -> None:
        view, referee = self._builder_view, self._match.referee
        seconds = referee.now - (view.build_started or 0)
        if not referee.paused:
            page.wake_in(1 - seconds % 1)
        panel(page, rect, lift=2)
        room, beat = rect.inset(6), view.time_to_beat
        page.text(minutes(int(seconds)), room.band(2, 34), theme.LEAD + 4, bold=True)
        lines = ("To beat", "Nobody") if beat is None else ("To beat", minutes(beat))
        page.text(lines[0], room.band(38, 18), theme.TINY, theme.SOFT_INK, True)
        page.text(lines[1], room.band(56, 24), theme.BODY, theme.BUILDER, True)

    def _draw_rival(self, page: Page, cell: Rect, team: TeamView, blank: str = "") -> None:
        """With `blank`, that is shown in place of their table."""
        done = team.done_at is not None
        state = "done!" if done else "gave up" if team.gave_up else ""
        title = f"Rivals: {state}" if cell.w > 150 else state.capitalize()
        table = None if blank else team.table
        title, empty = (title, "Nothing") if state else ("Rivals", "Thinking…")
        small_table(page, cell, title, table, urgent=done, blank=blank, empty=empty)
