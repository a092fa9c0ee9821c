"""Every team's table side by side: computers as they build, or runs in turns as one race."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from brickparty3d.match.match import Match
from brickparty3d.play.art.portraits import name_plate
from brickparty3d.play.builder.spectator import WatchedTable
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.play.widgets.rule_card import rule_chip
from brickparty3d.play.widgets.sandtimer import SandtimerWidget
from brickparty3d.protocol.runs import Run
from brickparty3d.protocol.views import AT_WORK, PartyView, Phase, TableView
from brickparty3d.scene.items import Box, Tint
from brickparty3d.scene.paints import cubes_of, faded
from brickparty3d.scene.rect import Rect
from brickparty3d.text.formats import minutes
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.buttons import button
from brickparty3d.ui.widgets.confetti import confetti
from brickparty3d.ui.widgets.surfaces import dusk, heading, ink_on, pill

_READY, _LONGEST_RACE, _APPLAUSE = 0.7, 8.0, 2.0  # seconds
_CLOSE_UP = 4  # steps of the zoom


class Runner(NamedTuple):
    """A team or a sprinter."""

    name: str
    tint: Tint
    done_at: float | None
    gave_up: bool
    fastest: bool


def team_runners(view: PartyView) -> list[Runner]:
    return [
        Runner(view.team_name(team), theme.TEAMS[n], team.done_at, team.gave_up, n == view.fastest)
        for n, team in enumerate(view.teams)
    ]


class _Lanes(AppScreen):
    def __init__(self, services: Services, teams: int) -> None:
        super().__init__(services)
        self._tables = [WatchedTable() for _ in range(teams)]

    def _cells(self, page: Page) -> list[Rect]:
        room, count = page.rect.inset(16, 0).band(108, page.rect.h - 196), len(self._tables)
        if count < 4:
            return room.columns(count, 10)
        return [cell for row in room.rows(2, 10) for cell in row.columns(2, 10)]

    def _draw_lane(
        self, page: Page, runner: Runner, index: int, table: TableView, news: str
    ) -> None:
        cell, watched = self._cells(page)[index], self._tables[index]
        # The mat lies low on its stage, so in a wide lane it needs a margin under it.
        watched.draw(page, cell, cell.band(0, cell.h * 0.9), table)
        wide = min(page.measure(runner.name, theme.BODY, True) + 40, 270)
        plate = Rect(cell.x + 10, cell.y + 10, wide, 48)
        name_plate(page, runner.name, plate, runner.tint, ink_on(runner.tint))
        if news:
            fill = theme.GOLD if runner.fastest else theme.CREAM
            pill(page, news, cell.inset(10, 0).band(cell.h - 50, 40), fill, theme.INK, 1)


class Watching(_Lanes):
    """The only person sits the round out."""

    def __init__(self, services: Services, match: Match[PartyView]) -> None:
        super().__init__(services, len(match.referee.view(0).teams))
        self._match = match
        self._sandtimer = SandtimerWidget()

    def draw(self, page: Page) -> None:
        referee = self._match.referee
        view = referee.view(0)
        dusk(page, page.rect)
        choosing = view.phase is Phase.ROLES
        line = "The architects choose their cards" if choosing else "The computers build"
        heading(page, f"Round {view.round + 1} of {view.rounds}", line)
        for index, team in enumerate(view.teams):
            table = referee.view(team.builder or 0).teams[index].table or TableView()
            news = "Gave up" if team.gave_up else "" if team.done_at is None else "Done!"
            self._draw_lane(page, team_runners(view)[index], index, table, news)
        bar = page.rect.inset(16, 0).band(page.rect.h - 74, 60)
        rule_chip(page, view, Rect(bar.x, bar.y, 264, 58))
        if view.sand:
            centre = page.rect.right - 70, 180
            self._sandtimer.draw(page, centre, view.sand, referee)
        button(
            page,
            "skip-the-wait",
            "Skip the wait",
            Rect.around(bar.centre, 280, 60),
            self._skip,
            Control.DONE,
            True,
        )

    def _skip(self) -> None:
        self._match.skip_while(lambda: self._match.referee.view(0).phase in AT_WORK)


class RaceReplay(_Lanes):
    """The runs start together, and are sped up so that the race is short."""

    def __init__(
        self, services: Services, runners: Sequence[Runner], runs: Sequence[Run], go_on: Act
    ) -> None:
        super().__init__(services, len(runs))
        self._runners, self._runs, self._go_on = runners, runs, go_on
        self._length = max(0.001, *(run.seconds for run in runs))
        self._speed = max(1, self._length / _LONGEST_RACE)
        self._home: set[int] = set()
        for watched, run in zip(self._tables, runs, strict=True):
            watched.rig.zoom(_CLOSE_UP, cubes_of(run.stills[-1].structure))
        services.speaker.play(Sound.FLIP)

    def draw(self, page: Page) -> None:
        start = self.opened + _READY
        # Not `page.progress`: the race is what there is to see, with reduced motion too.
        seconds = min(max(0, page.now - start) * self._speed, self._length)
        end = start + self._length / self._speed + _APPLAUSE
        page.wake_in(1 / 30 if seconds < self._length else end - page.now)
        dusk(page, page.rect)
        heading(page, f"The race   {minutes(math.floor(seconds))}")
        track = Rect.around((page.rect.centre[0], 86), 520, 10)
        run_so_far = Rect(track.x, track.y, max(10, track.w * seconds / self._length), track.h)
        page.add(Box(track, faded(theme.WHITE, 0.2), 5), Box(run_so_far, theme.GOLD, 5))
        for index, (runner, run) in enumerate(zip(self._runners, self._runs, strict=True)):
            still, home = run.still_at(seconds), seconds >= run.seconds
            table = TableView(still.structure, still.held)
            self._draw_lane(page, runner, index, table, _news(runner) if home else "")
            if home and index not in self._home:
                self._home.add(index)
                self.services.speaker.play(Sound.DONE)
            if runner.fastest:
                confetti(page, start + run.seconds / self._speed, self._cells(page)[index].centre)
        place = Rect.around((page.rect.centre[0], page.rect.h - 44), 320, 60)
        button(
            page, "show-the-cards", "Show the cards", place, self._go_on, Control.DONE, primary=True
        )
        if page.now >= end:
            self._go_on()


def _news(runner: Runner) -> str:
    if runner.done_at is None:
        return "Gave up" if runner.gave_up else "Out of time"
    return f"{'First! ' if runner.fastest else ''}Done in {minutes(runner.done_at)}"
