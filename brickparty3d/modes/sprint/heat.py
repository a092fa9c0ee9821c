"""A round that everyone builds at once, and the count before it."""

from functools import partial

from brickparty3d.modes.sprint.countdown import Countdown
from brickparty3d.modes.sprint.sidebar import Side, tint_of
from brickparty3d.play.builder.pane import BuilderPane
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.play.stage.device_assignment import Seating
from brickparty3d.play.stage.team_grid import Builders, name_tag, shared
from brickparty3d.protocol.actions import Done, Proceed
from brickparty3d.protocol.sprint_view import SprintView
from brickparty3d.protocol.views import TableView
from brickparty3d.referee.referee import Referee
from brickparty3d.scene.items import Box
from brickparty3d.scene.rect import Rect
from brickparty3d.text import formats
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.events import Event
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.buttons import button
from brickparty3d.ui.widgets.surfaces import pill


class Heat(AppScreen):
    def __init__(self, services: Services, referee: Referee[SprintView], seating: Seating) -> None:
        super().__init__(services)
        self._referee, self._side = referee, Side(services, referee)
        self._countdown = Countdown(services.speaker)
        panes = {
            seat: BuilderPane(services, partial(self._table, seat), partial(referee.act, seat))
            for seat in referee.view(0).setup.people
        }
        self.builders = Builders(seating, panes)

    @property
    def is_menu(self) -> bool:
        return False

    def handle(self, event: Event) -> bool:
        return self._side.holder.handle(event) or self.builders.handle(event)

    def draw(self, page: Page) -> None:
        room, seats = self._side.draw(page), self.builders.panes
        page.add(Box(room, theme.CREAM))
        for seat, cell in zip(seats, shared(room, len(seats)), strict=True):
            with self.builders.drawing(page, seat) as pane:
                pane.draw(page, cell)
                self._draw_head(page, cell.inset(6).band(0, 32), seat)
        if not self._referee.view(0).card:
            go = partial(self._referee.act, 0, Proceed())
            self._countdown.draw(page, room.centre, self._referee.now, go)

    def _table(self, seat: int) -> TableView:
        return self._referee.view(seat).tables[seat]

    def _draw_head(self, page: Page, head: Rect, seat: int) -> None:
        view, table = self._referee.view(seat), self._table(seat)
        name_tag(page, head._replace(w=head.w - 146), view.setup.seats[seat].name, tint_of(seat))
        place = Rect(head.right - 140, head.y, 140, head.h)
        if table.open:
            done = partial(self._referee.act, seat, Done()) if table.structure else None
            button(page, "done", "Done!", place, done, Control.DONE, primary=True)
        elif view.card:
            time = view.done_at[seat]
            words = "Gave up" if time is None else f"Done: {formats.tenths(time)}"
            pill(page, words, place, theme.NIGHT, theme.CREAM, 1, theme.SMALL)
