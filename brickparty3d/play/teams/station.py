"""Places one team at the build stage."""

from collections.abc import Callable
from typing import cast

from brickparty3d.play.architect.computer_architect import ComputerArchitect
from brickparty3d.play.architect.person import PersonArchitect
from brickparty3d.play.art.rule_pictures import RULE_PICTURES
from brickparty3d.play.builder.grip_meter import GripMeter
from brickparty3d.play.builder.handicap import Handicap
from brickparty3d.play.builder.pane import BuilderPane
from brickparty3d.play.describing.to_a_friend import draw_messages
from brickparty3d.play.secrecy.card_display import CardDisplay
from brickparty3d.play.services import Services
from brickparty3d.play.stage.station import Station
from brickparty3d.play.teams.look_away import LookAway
from brickparty3d.play.widgets.bubbles import latest_answer
from brickparty3d.play.widgets.name_tag import name_tag
from brickparty3d.play.widgets.small_table import small_table
from brickparty3d.protocol.colour_count import colour_count
from brickparty3d.protocol.seat import SeatHandle
from brickparty3d.protocol.views import PartyView, PublicView, TableView
from brickparty3d.scene.characters import character
from brickparty3d.scene.items import Box, Tint
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.rect import Rect
from brickparty3d.scene.transform2d import Transform2D
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, aligned, hbox, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.sketch import Sketch
from brickparty3d.ui.widgets.surfaces import disc, pill

_DARK_PANE = 420, 340  # the architect sees a small pane smaller still, so it must not be tall
_EYES_SHUT, _SMALL_EYES_SHUT = 150, 120  # the picture in a dark pane, and in a compact one
_STATE_WIDTH = 96


class TeamStation(Station):
    """Applies the rule card to a builder's pane, which is given a table and never a card."""

    def __init__(
        self,
        services: Services,
        public: SeatHandle[PublicView],
        handle: SeatHandle[PartyView],
        display: Callable[[], CardDisplay],
    ) -> None:
        """`handle` is the builder's seat. Set `describer` before the station is used."""
        seat = handle.view.seat
        super().__init__(seat, BuilderPane(services, self._table, handle.act, seat))
        self._public, self._handle, self._display = public, handle, display
        self.act = handle.act
        self._index = cast(int, handle.view.team)
        self.builder.controller.handicap = Handicap(handle.view)
        self.builder.mouse.by_touch = handle.view.effects.blinds_builder
        self._grip = GripMeter(self.builder.controller)
        self._look_away = LookAway()
        self._pane = Rect(0, 0, 1, 1)  # where the builder's pane was last drawn

    @property
    def view(self) -> PartyView:
        return self._handle.view

    @property
    def tint(self) -> Tint:
        return character(self.view.setup.characters[self.seat]).deep_tint

    @property
    def in_the_dark(self) -> bool:
        """Say whether the pane shows nothing. On a screen that both see, eyes are shut instead."""
        return self.view.own_team.table is None and not self.view.secrecy.is_overlooked

    def update(self, moment: Moment) -> None:
        count = self.builder.colours = colour_count(self.view.effects, self._table())
        self.builder.tray.avoided = count.forbidden if count else None
        super().update(moment)
        team = self.view.own_team
        self._grip.update(team.grip, self._handle.now)
        self.builder.tray.suggest(team.pointer, team.pointed_colour)
        if self.view.looking and not self._table().open:
            self.builder.put_down()
        ghost = self.builder.controller.hand.landing
        self._display().hover(self.seat, ghost.cubes if ghost else ())

    def draw(self, page: Page, cell: Rect) -> None:
        team, compact, clock = self.view.own_team, self.builder.compact, self._handle
        if compact and isinstance(self.describer, ComputerArchitect):
            cell = self.describer.draw_strip(page, cell)
        self._pane = aligned(cell, *_DARK_PANE) if compact and self.in_the_dark else cell
        # The height at which signs hang, clear of what a mode puts along the top.
        x, y = cell.centre[0], cell.y + (64 if compact else 170)
        if self.in_the_dark:
            self._draw_dark(page, cell)
        else:
            self.builder.draw(page, cell, team.pointer)
            if isinstance(self.describer, PersonArchitect):
                latest_answer(page, (x, y + theme.EDGE), team, clock.now, clock.paused)
        if team.chat and not compact:
            draw_messages(page, cell, self.view.names[team.architect or 0], team.chat.messages)
        self._grip.draw(page, (x + theme.WIDE if compact else x, y), team.grip, clock.now)
        self._look_away.draw(page, cell, self.view, team, compact)
        if compact:
            head = aligned(cell.inset(theme.GAP), height=theme.SMALL_CONTROL, down=0)
            name_tag(page, hbox(head, FILL, _STATE_WIDTH)[0], self.view.names[self.seat], self.tint)
            if team.is_finished:
                words = tr("Gave up") if team.gave_up else tr("Done!")
                pill(page, words, head, theme.NIGHT, theme.CREAM, align=1, size=theme.SMALL)

    def draw_for_architect(self, page: Page, room: Rect, title: str, blank: str) -> None:
        """Draw the table in small. `blank` is what an architect reads whose back is turned."""
        if not self.in_the_dark:
            controller = self.builder.controller
            table = None if self.view.effects.blinds_architect else self._table()
            yaw = controller.camera.turned_by
            small_table(page, room, title, table, controller.hand.landing, blank=blank, yaw=yaw)
            return
        # The architect guides the builder's hand, and so sees the whole pane and the pointer.
        pane, pointer = self._pane, self.builder.mouse.pointer
        placing = Transform2D(pane.centre, room.centre, scale=min(room.w / pane.w, room.h / pane.h))
        with page.placed(placing):
            self.builder.draw_table(page, pane)
            self.builder.draw_hands(page, pane, self.view.own_team.pointer)
        if pane.has(pointer):
            size = 10 if self.builder.compact else 17
            disc(page, placing.point(pointer), size, theme.WHITE)
            icons.plus(Sketch(page, placing.point(pointer), size + 3, theme.BUILDER))

    def _draw_dark(self, page: Page, cell: Rect) -> None:
        page.add(Box(cell, theme.DARK))
        compact, face = self.builder.compact, self.view.rule_face
        size = _SMALL_EYES_SHUT if compact else _EYES_SHUT
        picture, line = vbox(cell, size, 0 if compact else theme.LARGE_CONTROL, align=0.5)
        assert face
        RULE_PICTURES[face.picture](Sketch(page, picture.centre, size, theme.INK))
        if not compact:
            name = self.view.names[self.view.own_team.architect or 0]
            words = tr("{name} can see your hand. Listen, and feel for the bricks.", name=name)
            page.text(words, aligned(line, cell.w * 0.6), theme.BODY, theme.MIST)

    def _table(self) -> TableView:
        """A builder with closed eyes has none. Their hand moves on the one that the others see."""
        return self.view.own_team.table or self._public.view.teams[self._index].table or TableView()
