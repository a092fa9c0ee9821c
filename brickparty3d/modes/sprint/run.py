"""In turns: handing over to the next sprinter, and their run."""

from functools import partial

from brickparty3d.modes.sprint.sidebar import Side, tint_of
from brickparty3d.play.art.rule_pictures import person
from brickparty3d.play.builder.pane import BuilderPane
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.play.stage.team_grid import name_tag
from brickparty3d.protocol.actions import Done, GiveUp, Proceed
from brickparty3d.protocol.sprint_view import SprintView
from brickparty3d.referee.referee import Referee
from brickparty3d.scene.rect import Rect
from brickparty3d.text import formats
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.events import Event
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.buttons import button
from brickparty3d.ui.widgets.sketch import Sketch
from brickparty3d.ui.widgets.surfaces import bare_table, panel

# The last sprinter's second press on done must not start the next one's clock.
DEAF_SECONDS = 0.6


class HandOver(AppScreen):
    def __init__(self, services: Services, referee: Referee[SprintView], seat: int) -> None:
        super().__init__(services)
        self._referee, self._seat, self._side = referee, seat, Side(services, referee)

    def draw(self, page: Page) -> None:
        view, room = self._referee.view(0), self._side.draw(page)
        bare_table(page, room)
        panel(page, sheet := Rect.around(room.centre, 560, 470))
        person(Sketch(page, sheet.at(0.5, 0.25), 160, tint_of(self._seat)))
        words = sheet.inset(24, 0)
        page.text(view.setup.seats[self._seat].name, words.band(214, 50), theme.TITLE, bold=True)
        beat = view.time_to_beat
        line = "Set the time to beat" if beat is None else f"Beat {formats.tenths(beat)}"
        page.text(f"Your turn! {line}", words.band(268, 34), theme.LEAD, theme.SOFT_INK, True)
        place = Rect.around(sheet.at(0.5, 0.82), 340, 66)
        button(page, "show-my-card", "Show my card", place, self._start, Control.DONE, primary=True)

    def _start(self) -> None:
        if self.nav.now >= self.opened + DEAF_SECONDS:
            self._referee.act(self._seat, Proceed())


class Run(AppScreen):
    def __init__(self, services: Services, referee: Referee[SprintView], seat: int) -> None:
        super().__init__(services)
        self._referee, self._seat, self._side = referee, seat, Side(services, referee)
        self._act = partial(referee.act, seat)
        self.builder = BuilderPane(services, lambda: referee.view(seat).tables[seat], self._act)

    @property
    def is_menu(self) -> bool:
        return False

    def handle(self, event: Event) -> bool:
        return self._side.holder.handle(event) or self.builder.handle(event)

    def draw(self, page: Page) -> None:
        room, name = self._side.draw(page), self._referee.view(0).setup.seats[self._seat].name
        self.builder.draw(page, room)
        head = room.inset(12).band(0, 50)
        tag = head.inset(0, 5)._replace(w=head.w - 340)
        name_tag(page, tag, name, tint_of(self._seat), with_device=False)
        done = partial(self._act, Done()) if self.builder.controller.table.structure else None
        place = Rect(head.right - 200, head.y, 200, head.h)
        button(page, "done", "Done!", place, done, Control.DONE, primary=True)
        give_up = partial(self._act, GiveUp())
        button(page, "give-up", "Give up", Rect(place.x - 116, head.y + 6, 104, 38), give_up)
