"""Shows the standings of any mode as towers that grow a point at a time, with a click for each."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from brickparty3d.play.results.buttons import skip_ahead, title_screen
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.play.widgets.towers import TOWERS_HEIGHT, Portrait, Tower, draw_towers
from brickparty3d.protocol.sprint_view import SprintView
from brickparty3d.protocol.views import PublicView
from brickparty3d.scene.motion import FRAME
from brickparty3d.text.catalogue import tr, trn
from brickparty3d.text.phrase import Phrase
from brickparty3d.text.scores import winners_line
from brickparty3d.ui import theme
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.buttons import Choice, main_button
from brickparty3d.ui.widgets.confetti import confetti
from brickparty3d.ui.widgets.frame import foot_buttons, frame
from brickparty3d.ui.widgets.surfaces import heading

# An even count: the seconds before it, for one point, and for all points at most.
_WAIT, _POINT, _LONGEST_COUNT = 0.4, 0.13, 3.5
# The same for a count of seats, which slows down near its end.
_SEATS_WAIT, _SEATS_POINT, _SEATS_LONGEST_COUNT = 0.8, 0.14, 3.0
_SLOW_POINTS, _SLOW_POINT_SECONDS = 3, 0.45
_REST_SECONDS = 0.7  # where a seat's tower stops
_BUTTON_ROW = 900
_PLACES = {1: Phrase("Winner"), 2: Phrase("2nd"), 3: Phrase("3rd")}


class Standings(NamedTuple):
    """Says what a screen of standings shows once its count is over."""

    title: str
    line: str
    towers: Sequence[Tower]
    most: int  # the points that the scale has room for
    count_from: int = 0
    won: bool | None = None  # None between rounds; a final count holds its title back


class StandingsScreen(AppScreen):
    """Counts the points. Towers with portraits drop out one by one, and others grow evenly."""

    def __init__(self, services: Services, standings: Standings, go_on: Choice) -> None:
        super().__init__(services)
        self._standings, self._go_on = standings, go_on
        self._totals = [tower.points or 0 for tower in standings.towers]
        self._by_seat = any(tower.portrait for tower in standings.towers)
        points = max(self._totals) - standings.count_from
        self._times = _seat_times(self._totals) if self._by_seat else _even_times(points)

    def draw(self, page: Page) -> None:
        standings, best = self._standings, max(self._totals)
        ticks = bisect_right(self._times, page.now - self.opened)
        counting = ticks < len(self._times)
        if counting:
            page.wake_in(self.opened + self._times[ticks] - page.now)
        count = best if page.calm and not self._by_seat else standings.count_from + ticks
        if standings.count_from < count and ticks:
            page.cue(min(count, best), Sound.LAND)
        draw_towers(page, [_counted(tower, count) for tower in standings.towers], standings.most)
        title, line, buttons = standings.title, standings.line, [self._go_on]
        if standings.won is not None and counting:
            title, line = tr("The final count"), self._who_is_left(count)
            buttons = [skip_ahead(self._skip)]
        elif standings.won is not None:
            buttons.append(title_screen(self.nav))
            page.cue("end", Sound.FANFARE if standings.won else Sound.DONE)
            if standings.won:
                confetti(page, self.opened + self._times[-1], page.rect.at(0.5, 0.3), 520)
        heading(page, title, line, theme.INK)
        _, *cells = frame(page, _BUTTON_ROW, TOWERS_HEIGHT).foot.columns(3, theme.GAP)
        for choice, cell in zip(buttons, cells, strict=False):
            foot_buttons(page, cell, choice)

    def _who_is_left(self, count: int) -> str:
        if not self._by_seat:
            return ""
        left = sum(total >= count for total in self._totals)
        if left == 1:
            return tr("And the winner is...")
        return trn("{n} still in the running", "{n} still in the running", left)

    def _skip(self) -> None:
        self.opened = self.nav.now - self._times[-1] - FRAME


def final_count(services: Services, standings: Standings, again: Act) -> StandingsScreen:
    return StandingsScreen(services, standings, main_button("play-again", tr("Play again"), again))


def seat_standings(view: PublicView | SprintView) -> Standings:
    """Return the end of a game in which everyone scores for themselves."""
    computers = view.computers if isinstance(view, PublicView) else ()
    towers = []
    for seat, (name, total) in enumerate(zip(view.names, view.totals, strict=True)):
        place = 1 + sum(other > total for other in view.totals)
        note = tr(_PLACES[place]) if place in _PLACES else tr("{place}th", place=place)
        tint = theme.BUILDER if place == 1 else theme.SOFT_INK
        portrait = Portrait(seat in computers, crowned=seat in view.winners)
        towers.append(Tower(name, tint, total, note, portrait))
    best = max(view.totals)
    title = winners_line([view.names[seat] for seat in view.winners])
    line = trn("With {n} point", "With {n} points", best)
    # The scale is rounded up, so that it does not give the winning total away.
    return Standings(title, line, towers, most=best // 10 * 10 + 10, won=True)


def _counted(tower: Tower, count: int) -> Tower:
    """Return a tower as it stands at this count. A seat's place is hidden while it still grows."""
    if tower.points is None or count > tower.points:
        return tower
    if tower.portrait:
        return Tower(tower.name, theme.ARCHITECT, count, "", Portrait(tower.portrait.computer))
    return tower._replace(points=count)


def _even_times(points: int) -> list[float]:
    """Return when each point is counted, and last when the count is over."""
    step = min(_POINT, _LONGEST_COUNT / max(points, 1))
    return [_WAIT + step * point for point in (*range(1, points + 1), points)]


def _seat_times(totals: Sequence[int]) -> list[float]:
    """Return times that rest where a tower stops, and slow down near the runner-up's total."""
    best = max(totals)
    second = max((total for total in totals if total < best), default=best)
    usual = min(_SEATS_POINT, _SEATS_LONGEST_COUNT / max(best, 1))

    def wait_before(point: int) -> float:
        slow = second - _SLOW_POINTS < point <= second + 1
        step = _SLOW_POINT_SECONDS if slow else usual
        return step + _REST_SECONDS if point - 1 in totals else step

    return [_SEATS_WAIT + time for time in accumulate(map(wait_before, range(1, best + 2)))]
