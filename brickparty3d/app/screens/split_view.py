"""One round for two people at one screen: the architect's pane beside the builder's."""

from functools import partial

from msgspec.structs import replace

from brickparty3d.app import theme
from brickparty3d.app.events import Away, Event
from brickparty3d.app.match import Match
from brickparty3d.app.page import Page
from brickparty3d.app.panes.architect import ArchitectPane
from brickparty3d.app.panes.builder import BuilderPane
from brickparty3d.app.shell import Screen, Shell
from brickparty3d.app.sound import Sound
from brickparty3d.app.widgets import icons
from brickparty3d.app.widgets.rule_card import rule_chip
from brickparty3d.app.widgets.rule_pictures import RULE_PICTURES
from brickparty3d.app.widgets.sandtimer import SandtimerWidget
from brickparty3d.app.widgets.sketch import Sketch
from brickparty3d.app.widgets.small_table import small_table
from brickparty3d.app.widgets.surfaces import banner, disc, dusk, pill
from brickparty3d.protocol.actions import TableAction
from brickparty3d.protocol.refusal import Refusal
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.protocol.views import PartyView, Phase, TableView, TeamView
from brickparty3d.scene.items import Box
from brickparty3d.scene.placing import Placing
from brickparty3d.scene.rect import Rect

_ARCHITECT_SHARE = 0.34
_DIVIDER = 8
_NEWS_SECONDS = 4


class SplitView(Screen):
    def __init__(self, shell: Shell, match: Match[PartyView], team: TeamView) -> None:
        super().__init__(shell)
        assert team.architect is not None and team.builder is not None
        self._match, self._builder_seat = match, team.builder
        names = self._builder_view.names
        self._architect_name, self._builder_name = names[team.architect], names[team.builder]
        self.architect = ArchitectPane(shell, match, team.architect, self.peeks)
        self.builder = BuilderPane(shell, self._table, self._build)
        self._sandtimer = SandtimerWidget(shell.speaker)
        self._rivals_were_done = False

    @property
    def is_menu(self) -> bool:
        return False

    def peeks(self) -> bool:
        return self.shell.settings.secret == "peek"

    def titles(self) -> tuple[str, str, str]:
        """Over the architect, beside that, and over the builder."""
        view = self._builder_view
        rounds = f"Round {view.round + 1} of {view.rounds}"
        return f"{self._architect_name} describes", rounds, f"{self._builder_name} builds"

    def news(self, page: Page) -> str:
        """One line for the builder, over the table."""
        view, team, rule = self._builder_view, self._team, self._builder_view.rule
        if self.architect.peeking:
            tip = (
                ""
                if view.phase is Phase.ROLES
                else " The clocks have stopped. A photo of the card helps."
            )
            return f"Look away, {self._builder_name}!{tip}"
        if view.phase is Phase.ROLES:
            return f"{self._architect_name} is choosing a card"
        if team.done_at is not None or team.gave_up:
            return "Hands off! The rivals are still building"
        if (
            view.sand
            and (fresh := view.sand.turned_at + _NEWS_SECONDS - self._match.referee.now) > 0
        ):
            page.wake_in(fresh)
            return f"The rivals are done! {view.sand.seconds:.0f} seconds to finish"
        if self.peeks() and rule is Rule.EYES_CLOSED:
            return f"Keep your eyes shut, {self._builder_name}"
        if self.peeks() and rule is Rule.BACKS_TURNED:
            return f"Turn your back to the screen, {self._architect_name}"
        return ""

    def panes(self, page: Rect) -> tuple[Rect, Rect]:
        narrow = round(page.w * _ARCHITECT_SHARE)
        wide = page.w - narrow - _DIVIDER
        if self.shell.settings.swap_sides:
            return Rect(page.w - narrow, 0, narrow, page.h), Rect(0, 0, wide, page.h)
        return Rect(0, 0, narrow, page.h), Rect(page.w - wide, 0, wide, page.h)

    def handle(self, event: Event) -> bool:
        if isinstance(event, Away):
            self.builder.put_down()
            self.architect.cover()
            return False
        if self.architect.handle(event):
            return True
        return self._builder_view.phase is not Phase.ROLES and self.builder.handle(event)

    def draw(self, page: Page) -> None:
        self.architect.keep_time()
        if self.architect.peeking:
            self.builder.put_down()
        architect, builder = self.panes(page.rect)
        self._draw_builder(page, builder)
        self._draw_architect(page, architect, builder)
        line = Rect(min(architect.right, builder.right), 0, _DIVIDER, page.rect.h)
        page.add(Box(line, theme.CREAM))

    @property
    def _builder_view(self) -> PartyView:
        return self._match.referee.view(self._builder_seat)

    @property
    def _team(self) -> TeamView:
        view = self._builder_view
        assert view.team is not None
        return view.teams[view.team]

    @property
    def _in_the_dark(self) -> bool:
        view = self._builder_view
        return view.rule is Rule.EYES_CLOSED and view.phase is not Phase.ROLES and not self.peeks()

    def _table(self) -> TableView:
        table = self._team.table or TableView()
        if self.architect.peeking:
            return replace(table, open=False, can_undo=False, can_redo=False)
        return table

    def _build(self, action: TableAction) -> Refusal | None:
        # With the clocks stopped, building would be free.
        if self.architect.peeking and not self._table().held:
            return Refusal("Wait until the card is covered")
        return self._match.referee.act(self._builder_seat, action)

    def _draw_builder(self, page: Page, rect: Rect) -> None:
        view, referee = self._builder_view, self._match.referee
        self.builder.mouse.by_touch = view.rule is Rule.EYES_CLOSED
        if self._in_the_dark:
            page.add(Box(rect, theme.DARK))
            RULE_PICTURES[Rule.EYES_CLOSED](Sketch(page, rect.at(0.5, 0.44), 150, theme.INK))
            words = f"{self._architect_name} can see your hand. Listen, and feel for the bricks."
            page.text(words, rect.inset(150, 0).band(rect.h * 0.58, 60), theme.BODY, theme.MIST)
        else:
            self.builder.draw(page, rect, self._team.pointer)
        top = rect.inset(12, 16)
        pill(
            page,
            self.titles()[2],
            Rect(top.x + 48, top.y, top.w - 330, 40),
            theme.BUILDER,
            theme.CREAM,
        )
        if view.rule:
            rule_chip(page, view.rule, Rect(top.right - 264, top.y, 264, 58))
        if len(view.teams) > 1:
            centre = rect.right - 62, rect.y + 156
            self._sandtimer.draw(page, centre, view.sand, referee.now, not referee.paused)
        rivals_done = view.fastest not in (None, view.team)
        if rivals_done and not self._rivals_were_done:
            self.shell.speaker.play(Sound.DONE)
        self._rivals_were_done = rivals_done
        if news := self.news(page):
            banner(page, news, rect.inset(116, 0).band(88, 64))

    def _draw_architect(self, page: Page, rect: Rect, builders: Rect) -> None:
        dusk(page, rect)
        room = rect.inset(20, 16)
        title, aside, _ = self.titles()
        pill(page, title, Rect(room.x, room.y, room.w - 108, 40), theme.CREAM, theme.ARCHITECT)
        page.text(aside, Rect(room.right - 104, room.y, 104, 40), theme.SMALL, theme.MIST, True, 1)
        body = room.band(56, room.h - 52)
        if self.architect.view.phase is Phase.ROLES:
            self.architect.draw_choice(page, body)
            return
        tall = body.w * builders.h / builders.w * 0.86 if self._in_the_dark else body.h * 0.19
        tables = body.band(body.h - 108 - tall, tall)
        self.architect.draw_card(page, body.band(0, tables.y - body.y - 16).inset(10, 0))
        if self._in_the_dark:
            self._draw_hand(page, tables, builders)
        else:
            self._draw_tables(page, tables)
        skip = partial(self._match.skip_while, self._others_are_building)
        self.architect.draw_controls(page, body.band(body.h - 96, 96), skip)

    def _others_are_building(self) -> bool:
        return self._builder_view.phase in (Phase.BUILD, Phase.LAST_SECONDS)

    def _draw_tables(self, page: Page, room: Rect) -> None:
        view, bench = self.architect.view, self.builder.bench
        blind = view.rule is Rule.BACKS_TURNED
        for team, cell in zip(view.teams, room.columns(len(view.teams), 10), strict=True):
            table, blank = None if blind else team.table, "Your back is turned"
            if team == self.architect.team:
                yaw = 90 * bench.rig.facing.quarters
                title = self._builder_name if view.rounds > 1 else "What is being built"
                small_table(page, cell, title, table, bench.hand.landing, blank=blank, yaw=yaw)
            else:
                done = team.done_at is not None
                title = "Rivals: done!" if done else "Rivals: gave up" if team.gave_up else "Rivals"
                small_table(page, cell, title, table, urgent=done, blank=blank)

    def _draw_hand(self, page: Page, room: Rect, builders: Rect) -> None:
        """With the builder's eyes closed, the architect watches the whole pane and the pointer."""
        placing = Placing(builders.centre, room.centre, scale=room.h / builders.h)
        with page.placed(placing):
            self.builder.draw_table(page, builders)
            self.builder.draw_hands(page, builders, self._team.pointer)
        if builders.has(pointer := self.builder.mouse.pointer):
            disc(page, placing.point(pointer), 17, theme.WHITE)
            icons.plus(Sketch(page, placing.point(pointer), 20, theme.BUILDER))
