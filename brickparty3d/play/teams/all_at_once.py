"""Several teams of people at one screen: the architects on one side, the builders on the other."""

from functools import partial

from brickparty3d.match.match import Match
from brickparty3d.play.secrecy.methods import chosen_way, own_window
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.play.stage.device_assignment import Seating
from brickparty3d.play.stage.team_grid import SEAM, Builders, is_pads_back, shared
from brickparty3d.play.teams.build_view import sides
from brickparty3d.play.teams.station import Crew
from brickparty3d.play.widgets.rule_card import rule_chip
from brickparty3d.play.widgets.sandtimer import SandtimerWidget
from brickparty3d.protocol.views import PartyView, Phase, TeamView
from brickparty3d.scene.items import Box
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.rect import Point, Rect
from brickparty3d.ui import theme
from brickparty3d.ui.events import Away, Event, device_of
from brickparty3d.ui.page import Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.surfaces import dusk

_BAR = 56


class AllAtOnce(AppScreen):
    def __init__(
        self, services: Services, match: Match[PartyView], teams: list[TeamView], seating: Seating
    ) -> None:
        super().__init__(services)
        self._match, self._seating = match, seating
        self.crews = [Crew(services, match, team, self._peeking) for team in teams]
        self.builders = Builders(seating, {crew.builder_seat: crew.builder for crew in self.crews})
        self._sandtimer = SandtimerWidget()
        self._fastest = self._view.fastest

    @property
    def is_menu(self) -> bool:
        return False

    def pause_button_at(self, page: Rect) -> Point:
        return self._sides(page)[1].x + 28, _BAR / 2

    def handle(self, event: Event) -> bool:
        if isinstance(event, Away):
            self.builders.put_down()
            for crew in self.crews:
                crew.cover()
            return False
        device, seating = device_of(event), self._seating
        for crew in self.crews:
            for seat, pane in (
                (crew.architect_seat, crew.architect),
                (crew.builder_seat, crew.teammate),
            ):
                if pane and seating[seat] == device and pane.handle(event):
                    return True
        if self._view.phase is Phase.ROLES:
            return is_pads_back(event)
        return self.builders.handle(event)

    def update(self, moment: Moment) -> None:
        for crew in self.crews:
            crew.update(moment)

    def draw(self, page: Page) -> None:
        for crew in self.crews:
            crew.keep_time()
        if self._peeking():
            self.builders.put_down()
        architects, builders = self._sides(page.rect)
        room = builders.band(_BAR, builders.h - _BAR)
        page.add(Box(page.rect, theme.CREAM))
        self._draw_bar(page, builders.band(0, _BAR - SEAM))
        # A third table is the widest, and so the best for a computer's words.
        crews = sorted(self.crews, key=lambda crew: crew.teammate is not None)
        cells = shared(room, len(crews))
        for crew, cell in zip(crews, cells, strict=True):
            with self.builders.drawing(page, crew.builder_seat):
                crew.draw_builder(page, cell)
        if self._described_here and (window := own_window(self.services)):
            window.draw(page, partial(self._draw_architects, page))
        elif self._described_here:
            self._draw_architects(page, architects)
        if self._only_computers_build() and not self._match.referee.paused:
            self._match.skip_while(self._only_computers_build)
            page.wake_in()

    def _draw_architects(self, page: Page, room: Rect) -> None:
        here = self._described_here
        page.add(Box(room, theme.CREAM))
        for crew, cell in zip(here, shared(room, len(here), stacked=room.h > room.w), strict=True):
            seat = crew.architect_seat
            with page.owned_by(self._seating[seat], f"seat-{seat + 1}"):
                crew.draw_architect(page, cell)

    @property
    def _view(self) -> PartyView:
        return self._match.referee.view(self.crews[0].builder_seat)

    @property
    def _described_here(self) -> list[Crew]:
        return [crew for crew in self.crews if crew.architect_is_here]

    def _sides(self, page: Rect) -> tuple[Rect, Rect]:
        """The dividing line is where it is for one team, so a folder can stay taped to it."""
        if self._described_here and not own_window(self.services):
            return sides(page, self.services.settings.swap_sides)
        return Rect(0, 0, 0, 0), page

    def _peeking(self) -> bool:
        """Every builder can see every card, so one architect's peek stops them all."""
        return any(crew.architect and crew.architect.peeking for crew in self.crews)

    def _only_computers_build(self) -> bool:
        building = self._view.phase in (Phase.BUILD, Phase.LAST_SECONDS)
        return building and all(crew.is_finished for crew in self.crews)

    def _draw_bar(self, page: Page, bar: Rect) -> None:
        view, referee = self._view, self._match.referee
        dusk(page, bar)
        rule_chip(page, view, Rect(bar.right - 254, bar.y + 2, 250, bar.h - 4))
        centre = bar.right - 364, bar.centre[1]
        self._sandtimer.draw(page, centre, view.sand, referee, small=True)
        words = Rect(bar.x + 58, bar.y + 2, bar.w - 448, bar.h - 4)
        rounds, news = f"Round {view.round + 1} of {view.rounds}", self._news()
        page.text(news or rounds, words, theme.BODY, theme.GOLD if news else theme.CREAM, True, 0)
        if view.fastest != self._fastest:
            self._fastest = view.fastest
            self.services.speaker.play(Sound.DONE)

    def _news(self) -> str:
        view, in_view = self._view, chosen_way(self.services).face_down
        if self._peeking():
            return "Builders, look away!"
        if (annex := self.services.annex) and view.fastest is None:
            for crew in self.crews:
                if news := annex.news(crew.architect_seat):
                    return news
        if view.phase is Phase.ROLES:
            return "Choose your cards"
        if view.fastest is not None:
            return f"Done: {view.team_name(view.teams[view.fastest])}"
        if in_view and view.effects.blinds_builder:
            return "Builders, keep your eyes shut"
        if in_view and view.effects.blinds_architect:
            return "Architects, turn your backs"
        return ""
