"""What all the stages of one game share: its referee, its table, the thinker and the layout."""

from functools import cached_property
from typing import NamedTuple

from brickparty3d.bricks.brix.position import Position, played
from brickparty3d.jobs.process import ProcessWorker
from brickparty3d.modes.brix import sidebar
from brickparty3d.modes.brix.table import WallTable
from brickparty3d.play.services import Services
from brickparty3d.protocol.actions import TakeBack
from brickparty3d.protocol.brix import BrixView
from brickparty3d.referee.referee import Referee
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control, control_of
from brickparty3d.ui.events import Event
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.widgets.buttons import button
from brickparty3d.ui.widgets.surfaces import dusk

POLL_SECONDS = 0.05
_STEPS = {Control.SLIDE_LEFT: -1, Control.SLIDE_RIGHT: 1}


class Layout(NamedTuple):
    side: Rect
    table: Rect
    prompt: Rect
    stage: Rect
    tray: Rect  # also where a question or the result goes
    footer: Rect
    tools: Rect  # two buttons of the stage's own, at the foot of the side

    @classmethod
    def of(cls, page: Rect) -> "Layout":
        side = page._replace(w=sidebar.WIDTH)
        table = Rect(side.right, 0, page.w - side.w, page.h)
        tray = Rect.around((table.centre[0], page.h - 98), min(table.w - 24, 936), 116)
        stage = Rect(table.x + 12, 58, table.w - 24, tray.y - 62)
        footer = tray.band(tray.h + 4, 32)
        tools = side.inset(16, 0).band(page.h - 56, 40)
        return cls(side, table, table.inset(16, 0).band(12, 44), stage, tray, footer, tools)


class Sitting:
    def __init__(self, services: Services, referee: Referee[BrixView], title: str) -> None:
        self.services, self.referee, self._title = services, referee, title
        self.setup = referee.view(0).setup
        self.table = WallTable()
        self.past: Position | None = None  # an earlier position that is being looked at
        people = [n for n, seat in enumerate(self.setup.seats) if seat.level is None]
        self._person = people[0] if people else 0
        referee.subscribe(lambda _: self.look_at_now())

    @cached_property
    def thinker(self) -> ProcessWorker:
        """Two people who ask for no advice never start its process."""
        thinker = ProcessWorker()
        self.services.nav.on_leaving.callback(thinker.close)
        return thinker

    @property
    def position(self) -> Position:
        return self.referee.view(0).position

    @property
    def shown(self) -> Position:
        return self.past or self.position

    @property
    def person_to_move(self) -> int | None:
        seat = self.referee.view(0).to_move
        return None if seat is None or self.setup.seats[seat].level else seat

    @property
    def take_back(self) -> Act | None:
        if not self.referee.view(self._person).can_take_back:
            return None
        return lambda: self.referee.act(self._person, TakeBack())

    def look(self, moves: int) -> None:
        now = self.position
        self.past = played(now.variant, now.moves[:moves]) if 0 <= moves < len(now.moves) else None

    def look_at_now(self) -> None:
        self.past = None

    def handle(self, event: Event) -> bool:
        """The keys that step through the move list."""
        control = control_of(event)
        if control in _STEPS:
            self.look(max(0, len(self.shown.moves) + _STEPS[control]))
        elif control is Control.BACK and self.past:
            self.look_at_now()
        else:
            return False
        return True

    def draw_side(self, page: Page, layout: Layout, fixed: Position | None = None) -> None:
        """A `fixed` position is shown in place of the game's, and nothing can be clicked."""
        dusk(page, layout.side)
        room, shown = layout.side.inset(16, 0), fixed or self.shown
        page.text(self._title, Rect(64, 20, room.right - 64, 32), theme.BODY, theme.CREAM, True, 0)
        sidebar.players(page, room.band(70, sidebar.PLAYERS_HEIGHT), self.setup, shown)
        top = 84 + sidebar.PLAYERS_HEIGHT
        listing = room.band(top, layout.tools.y - 58 - top)
        look = None if fixed else self.look
        sidebar.move_list(page, listing, self.position.moves, len(shown.moves), look)
        if not fixed:
            button(
                page,
                "take-back",
                "Take back",
                layout.tools.moved(0, -48),
                self.take_back,
                Control.UNDO,
            )
