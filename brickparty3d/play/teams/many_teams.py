"""Surrounds the tables of several teams that build at once."""

from functools import partial

from brickparty3d.play.architect.pane import draw_small_architect
from brickparty3d.play.architect.person import PersonArchitect
from brickparty3d.play.stage.build_stage import SEAM, owned, split_into_panes
from brickparty3d.play.teams.station import TeamStation
from brickparty3d.play.teams.surround import RULE_CHIP, TeamSurround, chance_news
from brickparty3d.play.teams.typed_station import TypedStation
from brickparty3d.play.widgets.name_tag import name_tag
from brickparty3d.play.widgets.rule_card import rule_chip
from brickparty3d.protocol.views import Phase
from brickparty3d.scene.items import Box
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.text.scores import round_of
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, aligned, hbox, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.surfaces import dusk

_BAR, _SAND_WIDTH = 52, 130
_STRIP, _ARCHITECTS_STRIP = 88, 64  # the heights of the rivals' board
_IN_A_ROW = 2  # More panes than this take two rows.
_LOW_TABLE = 120  # a table no higher than this has no room for its builder's name


class ManyTeamsSurround(TeamSurround):
    """Draws a small pane for each architect, and one bar of news over all the builders."""

    def pause_corner(self, page: Rect) -> Rect:
        return super().pause_corner(page).moved(-theme.TIGHT, -theme.GAP)

    def draw_behind(self, page: Page) -> Rect:
        view = self._public.view
        page.add(Box(page.rect, theme.CREAM))
        bar, room = vbox(self._builders_side(page.rect), _BAR, FILL, gap=SEAM)
        dusk(page, bar)
        _, words, sand, chip = hbox(
            bar.inset(theme.TIGHT, 2), theme.AIRY, FILL, _SAND_WIDTH, RULE_CHIP[0]
        )
        rule_chip(page, view, chip)
        centre = aligned(sand, sand.h, across=0).centre
        self._sandtimer.draw(page, centre, view.sand, self._public, small=True)
        news = self._news()
        line = news or round_of(view.round + 1, view.rounds)
        page.text(line, words, tint=theme.GOLD if news else theme.CREAM, bold=True, align=0)
        if view.fastest is not None:
            page.cue(("first done", view.teams[view.fastest].done_at), Sound.DONE)
        return room

    def panes(self, room: Rect, count: int) -> list[Rect]:
        return self._share(room, count, _STRIP)[0]

    def draw_over(self, page: Page, room: Rect) -> None:
        if board := self._share(room, len(self._stations), _STRIP)[1]:
            self._draw_strip(page, board, tables=not self._public.view.effects.blinds_builder)
        super().draw_over(page, room)

    def _share(
        self, room: Rect, count: int, strip: float, stacked: bool = False
    ) -> tuple[list[Rect], Rect | None]:
        """Return the panes, and the place of any rivals: the spare quarter, or else a strip."""
        if not self._board.rivals:
            return split_into_panes(room, count, stacked), None
        if count > _IN_A_ROW:
            *panes, spare = split_into_panes(room, count + 1)
            return panes, spare
        board, room = vbox(room, strip, FILL, gap=SEAM)
        return split_into_panes(room, count, stacked), board

    @property
    def _described_here(self) -> list[tuple[TeamStation, PersonArchitect]]:
        return [
            (station, station.describer)
            for station in self._stations
            if isinstance(station.describer, PersonArchitect) and station.describer.is_here
            if not isinstance(station, TypedStation)  # Its card is beside its own table.
        ]

    @property
    def _has_architects(self) -> bool:
        return bool(self._described_here)

    def _draw_architects(self, page: Page, room: Rect) -> None:
        page.add(Box(room, theme.CREAM))
        here = self._described_here
        cells, board = self._share(room, len(here), _ARCHITECTS_STRIP, stacked=room.h > room.w)
        if board:
            self._draw_strip(page, board, tables=not self._public.view.effects.blinds_architect)
        for (station, architect), cell in zip(here, cells, strict=True):
            view = architect.view
            with owned(page, self._seating, view.seat):
                dusk(page, cell)
                head, body = vbox(cell.inset(theme.GAP), theme.SMALL_CONTROL, FILL, gap=theme.TIGHT)
                name_tag(page, head, view.names[view.seat], station.tint)
                table = partial(_draw_table, page, station)
                draw_small_architect(page, architect, body, table, station.in_the_dark)

    def _news(self) -> str:
        view = self._public.view
        if view.looking and view.phase is not Phase.ROLES and self._public.paused:
            return tr("A peek has stopped the clocks")
        if view.fastest is not None:
            return tr("Done: {team}", team=view.team_name(view.teams[view.fastest]))
        if away := self._phone_news():
            return away
        if news := chance_news(view):
            return news
        if view.phase is Phase.ROLES:
            return tr("Choose your cards")
        if view.secrecy.shares_screen and view.effects.blinds_builder:
            return tr("Builders, keep your eyes shut")
        if view.secrecy.shares_screen and view.effects.blinds_architect:
            return tr("Architects, turn your backs")
        return ""


def _draw_table(page: Page, station: TeamStation, room: Rect) -> None:
    name = station.view.names[station.seat] if room.h > _LOW_TABLE else ""
    station.draw_for_architect(page, room, name, tr("Back turned"))
