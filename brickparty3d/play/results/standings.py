"""The final count: every tower grows a point at a time, and one after another they stop."""

from bisect import bisect_right
from functools import partial
from itertools import accumulate

from brickparty3d.play.art.portraits import portrait
from brickparty3d.play.art.round_table import crown
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.play.widgets.towers import Pile, tower_row
from brickparty3d.protocol.sprint_view import SprintView
from brickparty3d.protocol.views import PartyView
from brickparty3d.scene.motion import FRAME
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.buttons import button
from brickparty3d.ui.widgets.confetti import confetti
from brickparty3d.ui.widgets.sketch import Sketch
from brickparty3d.ui.widgets.surfaces import disc, heading

_WAIT, _RUSH, _DRUM_ROLL, _FAREWELL = 0.8, 3.0, 0.45, 0.7  # seconds
_SLOW_POINTS = 3


def winners_line(view: PartyView | SprintView) -> str:
    names = [view.names[seat] for seat in view.winners]
    if len(names) == 1:
        return f"{names[0]} wins!"
    return f"{' & '.join(names)} win!" if len(names) == 2 else f"{len(names)} share the win!"


def count_times(totals: tuple[int, ...]) -> list[float]:
    """When each point is counted, and last when the count is over.

    It stops for a moment where a tower does, and slows down as the runner-up's total nears.
    """
    best = max(totals)
    second = max((total for total in totals if total < best), default=best)

    def wait_before(point: int) -> float:
        slow = second - _SLOW_POINTS < point <= second + 1
        return (_DRUM_ROLL if slow else min(0.14, _RUSH / max(best, 1))) + _FAREWELL * (
            point - 1 in totals
        )

    return list(accumulate(map(wait_before, range(1, best + 2))))


def draw_count(page: Page, view: PartyView | SprintView, count: int) -> None:
    """Everyone stands on their tower, which has been counted up to this many points."""
    piles = [_pile(view, seat, count) for seat in range(len(view.names))]
    # Rounded up, so that the scale does not give the winning total away.
    tops = tower_row(page, piles, max(view.totals) // 10 * 10 + 10)
    computers = view.computers if isinstance(view, PartyView) else ()
    for seat, (pile, (x, y)) in enumerate(zip(piles, tops, strict=True)):
        disc(page, (x, y - 36), 66, pile.tint)
        portrait(page, (x, y - 36), 60, pile.tint, seat in computers)
        if pile.note and seat in view.winners:
            crown(Sketch(page, (x, y - 80), 52, theme.GOLD))


def _pile(view: PartyView | SprintView, seat: int, count: int) -> Pile:
    total = view.totals[seat]
    if count <= total:
        return Pile(view.names[seat], theme.ARCHITECT, count, "")
    place = 1 + sum(other > total for other in view.totals)
    note = {1: "Winner", 2: "2nd", 3: "3rd"}.get(place, f"{place}th")
    return Pile(view.names[seat], theme.BUILDER if place == 1 else theme.SOFT_INK, total, note)


class FinalCount(AppScreen):
    def __init__(self, services: Services, view: PartyView | SprintView, again: Act) -> None:
        super().__init__(services)
        self._view, self._again = view, again
        self._times = count_times(view.totals)
        self._heard = 0

    def draw(self, page: Page) -> None:
        view, start = self._view, self.opened + _WAIT
        count = bisect_right(self._times, page.now - start)
        over, end = count == len(self._times), start + self._times[-1]
        if count > self._heard:
            self._heard = count
            self.services.speaker.play(Sound.FANFARE if over else Sound.LAND)
        draw_count(page, view, count)
        bar = Rect.around((page.rect.centre[0], page.rect.centre[1] + 314), 900, 62).columns(3, 8)
        if not over:
            page.wake_in(start + self._times[count] - page.now)
            left = sum(total >= count for total in view.totals)
            line = f"{left} still in the running" if left > 1 else "And the winner is..."
            heading(page, "The final count", line, theme.INK)
            button(
                page,
                "skip-ahead",
                "Skip ahead",
                bar[1],
                partial(self._hurry, end),
                Control.DONE,
                primary=True,
            )
            return
        heading(page, winners_line(view), f"With {max(view.totals)} points", theme.INK)
        confetti(page, end, page.rect.at(0.5, 0.3), 520)
        button(page, "play-again", "Play again", bar[1], self._again, Control.DONE, primary=True)
        button(
            page,
            "title-screen",
            "Title screen",
            bar[2].inset(30, 6),
            self.services.nav.go_home,
            Control.BACK,
        )

    def _hurry(self, end: float) -> None:
        self.opened -= end - self.services.nav.now + FRAME
