"""One round for two people at one screen: the architect's pane beside the builder's."""

from msgspec.structs import replace

from brickparty3d.match.match import Match
from brickparty3d.play.architect.pane import ArchitectPane
from brickparty3d.play.art.rule_pictures import RULE_PICTURES
from brickparty3d.play.secrecy.card_display import Annex
from brickparty3d.play.secrecy.methods import chosen_way, is_elsewhere, own_window
from brickparty3d.play.services import Services
from brickparty3d.play.teams.build_view import BuildView
from brickparty3d.play.widgets.bubbles import latest_answer
from brickparty3d.play.widgets.small_table import small_table
from brickparty3d.protocol.actions import TableAction
from brickparty3d.protocol.refusal import Reason, Refusal
from brickparty3d.protocol.views import PartyView, Phase, TableView, TeamView
from brickparty3d.scene.items import Box
from brickparty3d.scene.rect import Rect
from brickparty3d.scene.transform2d import Placing
from brickparty3d.ui import theme
from brickparty3d.ui.events import Away, Event, device_of
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.sketch import Sketch
from brickparty3d.ui.widgets.surfaces import disc


class SplitView(BuildView):
    def __init__(self, services: Services, match: Match[PartyView], team: TeamView) -> None:
        super().__init__(services, match, team)
        assert team.architect is not None
        self.architect = ArchitectPane(services, match, team.architect, self.peeks)

    @property
    def fills_window(self) -> bool:
        return is_elsewhere(self.services, self.architect.view.seat)

    @property
    def window(self) -> Annex | None:
        return own_window(self.services)

    def peeks(self) -> bool:
        return chosen_way(self.services).face_down

    def news(self, page: Page) -> str:
        view = self._builder_view
        if self.services.annex and (news := self.services.annex.news(self.architect.view.seat)):
            return super().news(page) or news
        if self.architect.peeking:
            tip = (
                ""
                if view.phase is Phase.ROLES
                else " The clocks have stopped. A photo of the card helps."
            )
            return f"Look away, {self._builder_name}!{tip}"
        if view.phase is Phase.ROLES:
            return f"{self._architect_name} is choosing a card"
        if news := super().news(page):
            return news
        if self.peeks() and view.effects.blinds_builder:
            return f"Keep your eyes shut, {self._builder_name}"
        if self.peeks() and view.effects.blinds_architect:
            return f"Turn your back to the screen, {self._architect_name}"
        return ""

    def handle(self, event: Event) -> bool:
        if isinstance(event, Away):
            self.architect.cover()
        elif self.fills_window:
            return super().handle(event)
        elif self.architect.answers(event) and self.architect.handle(event):
            return True
        elif self.architect.device.is_pad and device_of(event) == self.architect.device:
            return False
        return super().handle(event)

    def draw(self, page: Page) -> None:
        self.architect.keep_time()
        if self.architect.peeking:
            self.builder.put_down()
        super().draw(page)

    @property
    def _in_the_dark(self) -> bool:
        view = self._builder_view
        return view.effects.blinds_builder and view.phase is not Phase.ROLES and not self.peeks()

    def _table(self) -> TableView:
        table = super()._table()
        if self.architect.peeking:
            return replace(table, open=False, can_undo=False, can_redo=False)
        return table

    def _build(self, action: TableAction) -> Refusal | None:
        # With the clocks stopped, building would be free.
        if self.architect.peeking and not self._table().held:
            return Refusal(Reason.CARD_UNCOVERED)
        return super()._build(action)

    def _draw_builder(self, page: Page, rect: Rect) -> None:
        self.builder.mouse.by_touch = self._builder_view.effects.blinds_builder
        if self._in_the_dark:
            page.add(Box(rect, theme.DARK))
            RULE_PICTURES["eyes-closed"](Sketch(page, rect.at(0.5, 0.44), 150, theme.INK))
            words = f"{self._architect_name} can see your hand. Listen, and feel for the bricks."
            page.text(words, rect.inset(150, 0).band(rect.h * 0.58, 60), theme.BODY, theme.MIST)
        else:
            super()._draw_builder(page, rect)
            referee, centre = self._match.referee, (rect.centre[0], rect.y + 190)
            latest_answer(page, centre, self._team, referee.now, referee.paused)

    def _draw_architect(self, page: Page, body: Rect, builders: Rect) -> None:
        with self.architect.own_controls(page):
            self._draw_secrets(page, body, builders)

    def _draw_secrets(self, page: Page, body: Rect, builders: Rect) -> None:
        if self.architect.view.phase is Phase.ROLES:
            self.architect.draw_choice(page, body)
            return
        watching = min(body.w * builders.h / builders.w * 0.86, body.h * 0.45)
        tall = watching if self._in_the_dark else body.h * 0.19
        above = self.architect.draw_answers(page, body.band(0, body.h - 108))
        tables = above.band(above.h - tall, tall)
        self.architect.draw_card(page, body.band(0, tables.y - body.y - 16).inset(10, 0))
        if self._in_the_dark:
            self._draw_hand(page, tables, builders)
        else:
            self._draw_tables(page, tables)
        self.architect.draw_controls(page, body.band(body.h - 96, 96), self._skip_the_wait)

    def _draw_tables(self, page: Page, room: Rect) -> None:
        view, controller = self.architect.view, self.builder.controller
        blank = "Your back is turned" if view.effects.blinds_architect else ""
        teams = [team for team in view.teams if team.playing]
        for team, cell in zip(teams, room.columns(len(teams), 10), strict=True):
            if team == self.architect.team:
                table, yaw = None if blank else team.table, controller.rig.turned_by
                title = self._builder_name if view.rounds > 1 else "What is being built"
                title = title if len(teams) <= 2 else "Ours"
                small_table(page, cell, title, table, controller.hand.landing, blank=blank, yaw=yaw)
            else:
                self._draw_rival(page, cell, team, blank)

    def _draw_hand(self, page: Page, room: Rect, builders: Rect) -> None:
        """With the builder's eyes closed, the architect watches the whole pane and the pointer."""
        placing = Placing(builders.centre, room.centre, scale=room.h / builders.h)
        with page.placed(placing):
            self.builder.draw_table(page, builders)
            self.builder.draw_hands(page, builders, self._team.pointer)
        if builders.has(pointer := self.builder.mouse.pointer):
            disc(page, placing.point(pointer), 17, theme.WHITE)
            icons.plus(Sketch(page, placing.point(pointer), 20, theme.BUILDER))
