"""Shows the runs that were built in turns side by side, as one race."""

from collections.abc import Sequence
from typing import NamedTuple

from brickparty3d.play.replay.lanes import Lanes, LaneStyle, WatchedLane
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.protocol.runs import Run
from brickparty3d.protocol.views import PublicView, TableView
from brickparty3d.scene.items import Tint
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.paints import cubes_of, faded
from brickparty3d.text.catalogue import tr
from brickparty3d.text.formats import minutes, whole_seconds
from brickparty3d.ui import theme
from brickparty3d.ui.layout import aligned
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.buttons import main_button
from brickparty3d.ui.widgets.confetti import confetti
from brickparty3d.ui.widgets.frame import foot_buttons, frame
from brickparty3d.ui.widgets.surfaces import dusk, heading, progress_bar

_READY, _LONGEST_RACE, _APPLAUSE = 0.7, 8.0, 2.0  # seconds
_TRACK = 520, 10
# The mat lies low in its room, so in a wide lane it needs a margin under it.
_STYLE = LaneStyle(mat=(0, 0.9), most_in_a_row=3, gap=theme.GAP, news_align=1)


class Runner(NamedTuple):
    """A runner is a team or a sprinter in a race."""

    name: str
    tint: Tint
    done_at: float | None
    gave_up: bool
    fastest: bool

    def lane(self, table: TableView, news: str) -> WatchedLane:
        news_tint = theme.GOLD if self.fastest else theme.CREAM
        return WatchedLane(table, self.name, self.tint, news, news_tint)

    @property
    def outcome(self) -> str:
        if self.done_at is None:
            return tr("Gave up") if self.gave_up else tr("Out of time")
        if self.fastest:
            return tr("First! Done in {time}", time=minutes(self.done_at))
        return tr("Done in {time}", time=minutes(self.done_at))


def team_runners(view: PublicView) -> list[Runner]:
    return [
        Runner(view.team_name(team), theme.TEAMS[n], team.done_at, team.gave_up, n == view.fastest)
        for n, team in enumerate(view.teams)
    ]


class RaceReplay(AppScreen):
    """Shows turns as if they had started together, sped up so that the race is short."""

    def __init__(
        self, services: Services, runners: Sequence[Runner], runs: Sequence[Run], go_on: Act
    ) -> None:
        super().__init__(services)
        self._runners, self._runs, self._go_on = runners, runs, go_on
        self._lanes = Lanes()
        self._length = max(0.001, *(run.seconds for run in runs))
        self._start = self.opened + _READY
        self._speed = max(1, self._length / _LONGEST_RACE)
        for n, run in enumerate(runs):
            self._lanes.close_up(n, cubes_of(run.stills[-1].structure))

    def update(self, moment: Moment) -> None:
        if moment.progress(self._start + self._length / self._speed + _APPLAUSE, 0):
            self._go_on()

    def draw(self, page: Page) -> None:
        # The race is all that there is to see, so it runs with reduced motion too.
        seconds = min(max(0, page.now - self._start) * self._speed, self._length)
        if seconds < self._length:
            page.wake_in(1 / 30)
        page.cue("opening", Sound.FLIP)
        dusk(page, page.rect)
        heading(page, tr("The race   {time}", time=whole_seconds(seconds)))
        body, foot = frame(page)
        track = aligned(body.moved(0, -theme.WIDE), *_TRACK, down=0)
        progress_bar(page, track, seconds / self._length, faded(theme.WHITE, 0.2))
        lanes = []
        for n, (runner, run) in enumerate(zip(self._runners, self._runs, strict=True)):
            still, news = run.still_at(seconds), ""
            if seconds >= run.seconds:
                news = runner.outcome
                page.cue(n, Sound.DONE)
            lanes.append(runner.lane(TableView(still.structure, still.held), news))
        cells = self._lanes.draw(page, body, lanes, _STYLE)
        for runner, run, cell in zip(self._runners, self._runs, cells, strict=False):
            if runner.fastest:
                confetti(page, self._start + run.seconds / self._speed, cell.centre)
        foot_buttons(page, foot, main_button("show-the-cards", tr("Show the cards"), self._go_on))
