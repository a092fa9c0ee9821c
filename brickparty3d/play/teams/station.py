"""One of several teams at the screen: its builder's pane, and its architect's."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from brickparty3d.match.match import Match
from brickparty3d.play.architect.computer_architect import TeammatePane
from brickparty3d.play.architect.small_pane import SmallArchitectPane
from brickparty3d.play.art.rule_pictures import RULE_PICTURES
from brickparty3d.play.builder.grip_meter import GripMeter
from brickparty3d.play.builder.handicap import Handicap
from brickparty3d.play.builder.pane import BuilderPane
from brickparty3d.play.secrecy.methods import chosen_way, is_elsewhere
from brickparty3d.play.services import Services
from brickparty3d.play.stage.team_grid import name_tag
from brickparty3d.play.widgets.bubbles import latest_answer
from brickparty3d.play.widgets.small_table import small_table
from brickparty3d.protocol.actions import TableAction
from brickparty3d.protocol.refusal import Reason, Refusal
from brickparty3d.protocol.views import PartyView, Phase, TableView, TeamView
from brickparty3d.scene.items import Box
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.rect import Rect
from brickparty3d.scene.transform2d import Placing
from brickparty3d.ui import theme
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.sketch import Sketch
from brickparty3d.ui.widgets.surfaces import disc, dusk, pill


class Crew:
    def __init__(
        self,
        services: Services,
        match: Match[PartyView],
        team: TeamView,
        frozen: Callable[[], bool],
    ) -> None:
        """Nothing can be built while it is `frozen`, because the clocks have stopped."""
        assert team.architect is not None and team.builder is not None
        self._services, self._referee, self._frozen = services, match.referee, frozen
        self.architect_seat, self.builder_seat = team.architect, team.builder
        self.builder = BuilderPane(services, self._table, self._build)
        self.builder.compact = True
        self.builder.controller.handicap = Handicap.of(self._view)
        self.builder.mouse.by_touch = self._view.effects.blinds_builder
        self._grip = GripMeter(self.builder.controller)
        self._pane = Rect(0, 0, 1, 1)
        self.architect: SmallArchitectPane | None = None
        self.teammate: TeammatePane | None = None
        if team.architect in self._view.computers:
            self.teammate = TeammatePane(services, match, team.builder, self.builder.controller)
        else:
            self.architect = SmallArchitectPane(services, match, team.architect, self._peeks)

    @property
    def architect_is_here(self) -> bool:
        return bool(self.architect) and not is_elsewhere(self._services, self.architect_seat)

    @property
    def is_finished(self) -> bool:
        return self._team.done_at is not None or self._team.gave_up

    def cover(self) -> None:
        if self.architect:
            self.architect.cover()

    def keep_time(self) -> None:
        if self.architect:
            self.architect.keep_time()

    def update(self, moment: Moment) -> None:
        self.builder.update(moment)
        self._grip.update(self._team.grip, self._referee.now)

    def draw_builder(self, page: Page, cell: Rect) -> None:
        team = self._team
        pane = self._pane = self.teammate.draw_in_small(page, cell) if self.teammate else cell
        if self._in_the_dark:
            page.add(Box(pane, theme.DARK))
            # The architect sees it in small, where a tall pane would waste the room.
            self._pane = Rect.around(pane.centre, min(pane.w, 420), min(pane.h, 340))
            RULE_PICTURES["eyes-closed"](Sketch(page, pane.centre, 120, theme.INK))
        else:
            self.builder.tray.suggest(team.pointer, team.pointed_colour)
            self.builder.draw(page, pane, team.pointer)
            if self.architect:
                latest_answer(
                    page,
                    (pane.centre[0], pane.y + 80),
                    team,
                    self._referee.now,
                    self._referee.paused,
                )
        head = pane.inset(6).band(0, 32)
        self._draw_name(page, head._replace(w=head.w - 96), self.builder_seat)
        if self.is_finished:
            words = "Gave up" if team.gave_up else "Done!"
            pill(page, words, head, theme.NIGHT, theme.CREAM, 1, theme.SMALL)
        self._grip.draw(page, (pane.centre[0] + 30, pane.y + 60), team.grip, self._referee.now)

    def draw_architect(self, page: Page, cell: Rect) -> None:
        assert self.architect
        dusk(page, cell)
        room = cell.inset(7)
        self._draw_name(page, room.band(0, 30), self.architect_seat)
        body = room.band(36, room.h - 36)
        self.architect.draw(page, body, partial(self._draw_table, page), self._in_the_dark)

    @property
    def _view(self) -> PartyView:
        return self._referee.view(self.builder_seat)

    @property
    def _team(self) -> TeamView:
        return self._view.own_team

    @property
    def _in_the_dark(self) -> bool:
        view = self._view
        hidden = view.effects.blinds_builder and view.phase is not Phase.ROLES
        return hidden and self.architect_is_here and not self._peeks()

    def _peeks(self) -> bool:
        return chosen_way(self._services).face_down and self.architect_is_here

    def _table(self) -> TableView:
        table = self._referee.public_view().teams[self._view.team or 0].table or TableView()
        return (
            replace(table, open=False, can_undo=False, can_redo=False) if self._frozen() else table
        )

    def _build(self, action: TableAction) -> Refusal | None:
        if self._frozen() and not self._table().held:
            return Refusal(Reason.CARDS_UNCOVERED)
        return self._referee.act(self.builder_seat, action)

    def _draw_name(self, page: Page, room: Rect, seat: int) -> None:
        """In the team's colour, which pairs an architect with a builder."""
        assert self._view.team is not None
        name_tag(page, room, self._view.names[seat], theme.TEAMS[self._view.team])

    def _draw_table(self, page: Page, room: Rect) -> None:
        """For the architect, who sits behind the divider."""
        if self._in_the_dark:
            self._draw_hand(page, room)
            return
        view, controller = self._view, self.builder.controller
        table = None if view.effects.blinds_architect else self._team.table
        yaw = controller.rig.turned_by
        name = view.names[self.builder_seat] if room.h > 120 else ""
        small_table(page, room, name, table, controller.hand.landing, blank="Back turned", yaw=yaw)

    def _draw_hand(self, page: Page, room: Rect) -> None:
        pane = self._pane
        placing = Placing(pane.centre, room.centre, scale=min(room.w / pane.w, room.h / pane.h))
        with page.placed(placing):
            self.builder.draw_table(page, pane)
            self.builder.draw_hands(page, pane, self._team.pointer)
        if pane.has(pointer := self.builder.mouse.pointer):
            disc(page, placing.point(pointer), 10, theme.WHITE)
            disc(page, placing.point(pointer), 6, theme.BUILDER)
