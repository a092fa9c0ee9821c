"""The surrounds of one team and of several derive from this one."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial

from brickparty3d.play.rivals.board import RivalsBoard
from brickparty3d.play.rivals.watch import Rival
from brickparty3d.play.secrecy.card_display import CardDisplay
from brickparty3d.play.services import Services
from brickparty3d.play.stage.build_stage import Surround
from brickparty3d.play.stage.device_assignment import Seating
from brickparty3d.play.teams.rivals import computer_teams, team_to_beat
from brickparty3d.play.teams.sides import Sides
from brickparty3d.play.teams.station import TeamStation
from brickparty3d.play.widgets.sandtimer import SandtimerWidget
from brickparty3d.protocol.seat import SeatHandle
from brickparty3d.protocol.views import BUILDING, PublicView
from brickparty3d.scene.items import Box
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.page import Page

RULE_CHIP = 264, 58


class TeamSurround(Surround, ABC):
    """Puts the architects beside the tables, or in a second window if the game has one."""

    def __init__(
        self,
        services: Services,
        public: SeatHandle[PublicView],
        stations: Sequence[TeamStation],
        display: Callable[[], CardDisplay],
        seating: Seating,
    ) -> None:
        self._services, self._public, self._stations = services, public, stations
        self._display, self._seating = display, seating
        self._sandtimer = SandtimerWidget()
        view = public.view
        # In turns, the race is against the best of the teams that have had theirs.
        ahead = view.fastest if view.in_turns else None
        read: Callable[[PublicView], list[Rival]] = computer_teams
        if ahead is not None and not view.teams[ahead].playing:
            read = partial(team_to_beat, ahead)
        self._board = RivalsBoard(services, public, read)

    @property
    @abstractmethod
    def _has_architects(self) -> bool:
        """Say whether anyone describes from a pane on this machine."""

    @abstractmethod
    def _draw_architects(self, page: Page, room: Rect) -> None: ...

    def update(self, moment: Moment) -> None:
        view = self._public.view
        chased = view.fastest is not None and not view.in_turns
        dragging = any(station.builder.controller.hand.grip for station in self._stations)
        self._board.update(moment, chased, dragging)

    def _draw_strip(self, page: Page, strip: Rect, tables: bool) -> None:
        """Draw the rivals in a place of their own, so that they cover nobody's table."""
        page.add(Box(strip, theme.NIGHT))
        self._board.draw(page, strip.inset(theme.TIGHT), tables)

    def pause_corner(self, page: Rect) -> Rect:
        return self._builders_side(page)

    def draw_over(self, page: Page, room: Rect) -> None:
        self._draw_architects_side(page)

    def _draw_architects_side(self, page: Page) -> None:
        if self._has_architects and self._display().has_window:
            self._display().draw(page, partial(self._draw_architects, page))
        elif self._has_architects:
            sides = Sides.of(page.rect, self._services.settings.swap_sides)
            self._draw_architects(page, sides.architects)
            page.add(Box(sides.line, theme.CREAM))

    def _builders_side(self, page: Rect) -> Rect:
        if self._has_architects and not self._display().has_window:
            return Sides.of(page, self._services.settings.swap_sides).builders
        return page

    def _phone_news(self) -> str:
        """Return a warning if the phone of an architect at work is away."""
        architects = (team.architect for team in self._public.view.teams_up)
        return next(filter(None, map(self._display().news, architects)), "")


def chance_news(view: PublicView) -> str:
    """Say whose card chance has picked, until that team starts to build."""
    names = [
        view.names[team.architect or 0]
        for team in view.teams_up
        if team.by_chance
        and not team.is_finished
        and not (team.table and (team.table.structure or team.table.held))
    ]
    if not names or view.phase not in BUILDING:
        return ""
    if len(names) > 1:
        return tr("Time's up! Chance picked the cards of those who had none")
    return tr("Time's up! Chance picked {name}'s card", name=names[0])
