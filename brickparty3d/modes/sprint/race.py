"""One round of a sprint, and the count before the first."""

from functools import partial

from brickparty3d.match.match import Match
from brickparty3d.modes.sprint.countdown import Countdown
from brickparty3d.modes.sprint.frame import Board, board, others
from brickparty3d.modes.sprint.history import History
from brickparty3d.modes.sprint.splits import splits
from brickparty3d.modes.sprint.track import TICK, track
from brickparty3d.play.architect.card_holder import CardHolder
from brickparty3d.play.builder.pane import BuilderPane
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.play.widgets.sandtimer import SandtimerWidget
from brickparty3d.play.widgets.shape_card import card_back
from brickparty3d.protocol.actions import Done, GiveUp, Proceed
from brickparty3d.protocol.sprint_view import SprintView
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.events import Event
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.buttons import button
from brickparty3d.ui.widgets.surfaces import banner

_NEWS_SECONDS = 4


class Race(AppScreen):
    def __init__(
        self, services: Services, match: Match[SprintView], history: History, restart: Act
    ) -> None:
        super().__init__(services)
        self._match, self._referee = match, match.referee
        self._history, self._restart = history, restart
        act = partial(self._referee.act, 0)
        self.builder = BuilderPane(services, lambda: self._view.tables[0], act)
        self._holder = CardHolder(services.nav.now, self._view.setup.shows_seams)
        self._sandtimer = SandtimerWidget()
        self._countdown = Countdown(services.speaker)
        if self._view.card:
            services.speaker.play(Sound.DEAL)

    @property
    def is_menu(self) -> bool:
        return False

    @property
    def _view(self) -> SprintView:
        return self._referee.view(0)

    def handle(self, event: Event) -> bool:
        return self._holder.handle(event) or self.builder.handle(event)

    def draw(self, page: Page) -> None:
        view, now = self._view, self._referee.now
        places = board(page, view)
        seconds = 0 if view.started_at is None else now - view.started_at
        self.builder.draw(page, places.table)
        others(page, places.others, view, self._history.ghost, seconds)
        splits(page, places.splits, view, self._history)
        self._draw_buttons(page, places)
        if not (view.card and view.par):
            self._count_down(page, places)
            return
        self._holder.draw(page, view.card, places.card)
        best = self._history.bests[view.round]
        track(page, places.bar, seconds, view.par, view.setup.sand_seconds, best)
        self._draw_sand(page, places, now)
        if not self._referee.paused:
            page.wake_in(TICK - seconds % TICK)
        if not view.tables[0].open and not view.setup.seats[0].computer:
            self._match.skip_while(self._only_computers_build)
            page.wake_in()

    def _only_computers_build(self) -> bool:
        view = self._view
        seats = zip(view.setup.seats, view.tables, strict=True)
        return view.building and all(seat.computer for seat, table in seats if table.open)

    def _count_down(self, page: Page, places: Board) -> None:
        card_back(page, places.card)
        solo, now = self._view.setup.solo, self._referee.now
        words = "Build the card before par" if solo else "Build the card, then call done"
        page.text(words, places.bar, theme.LEAD + 4, theme.CREAM, bold=True)
        go = partial(self._referee.act, 0, Proceed())
        self._countdown.draw(page, places.table.at(0.5, 0.38), now, go)

    def _draw_sand(self, page: Page, places: Board, now: float) -> None:
        view, table = self._view, places.table
        sand = view.sand if view.sand and now >= view.sand.turned_at else None
        centre = table.right - 58, table.y + 84
        self._sandtimer.draw(page, centre, sand, self._referee)
        if sand and now < sand.turned_at + _NEWS_SECONDS:
            done = [(at, seat) for seat, at in enumerate(view.done_at) if at is not None]
            what = f"{view.setup.seats[min(done)[1]].name} is done!" if done else "Past par!"
            room = table.inset(112, 0).band(14, 64)
            banner(page, f"{what} {sand.seconds:.0f} seconds to finish", room)

    def _draw_buttons(self, page: Page, places: Board) -> None:
        view, room = self._view, places.buttons
        table = view.tables[0]
        give_up = partial(self._referee.act, 0, GiveUp()) if table.open else None
        wide = room._replace(w=room.w - 112)
        if view.setup.solo:
            button(page, "restart", "Restart", wide, self._restart, Control.RESTART)
        else:
            done = partial(self._referee.act, 0, Done()) if table.open and table.structure else None
            button(page, "done", "Done!", wide, done, Control.DONE, primary=True)
        button(page, "give-up", "Give up", room._replace(x=room.right - 104, w=104), give_up)
