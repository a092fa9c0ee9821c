"""The score after a round, and the final count."""

from functools import partial

from brickparty3d.play.services import AppScreen, Services
from brickparty3d.play.widgets.towers import Pile, towers
from brickparty3d.protocol.views import PartyView
from brickparty3d.scene.motion import FRAME
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.page import Act, Page, slug
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.buttons import button
from brickparty3d.ui.widgets.confetti import confetti
from brickparty3d.ui.widgets.surfaces import heading

_MOST_A_ROUND = 11
_WAIT = 0.4


class _Count(AppScreen):
    """Counts points up one at a time, with a click for each."""

    def __init__(self, services: Services, view: PartyView, teams: list[str]) -> None:
        super().__init__(services)
        self._view, self._teams = view, teams
        self._heard = -1

    def _counted(self, page: Page, first: int, last: int, seconds: float) -> int:
        count = first + int((last - first) * page.progress(self.opened + _WAIT, seconds))
        if count > max(self._heard, first):
            self._heard = count
            self.services.speaker.play(Sound.LAND)
        return count

    def _draw_towers(
        self, page: Page, ours: tuple[int, str], theirs: tuple[int | None, str]
    ) -> None:
        piles = [
            Pile(self._teams[0], theme.TEAMS[0], *ours),
            Pile(self._teams[1], theme.INK, *theirs),
        ]
        towers(page, piles, _MOST_A_ROUND * self._view.rounds)


class Scores(_Count):
    def __init__(self, services: Services, view: PartyView, teams: list[str], proceed: Act) -> None:
        super().__init__(services, view, teams)
        self._proceed = proceed

    def draw(self, page: Page) -> None:
        view, won = self._view, self._view.won
        total = self._counted(page, sum(won[:-1]), sum(won), 0.11 * won[-1])
        top = view.top_cards[1]
        secret = "No card won yet" if top is None else f"Their top card is a {top}"
        self._draw_towers(page, (total, f"{won[-1]} this round"), (None, secret))
        line = "The rivals' total stays secret until the end"
        heading(page, f"After round {view.round + 1} of {view.rounds}", line, theme.INK)
        label = "Final count" if view.round + 1 == view.rounds else "Next round"
        button(page, slug(label), label, _bar(page)[1], self._proceed, Control.DONE, primary=True)


class Standings(_Count):
    def __init__(
        self, services: Services, view: PartyView, teams: list[str], note: str, again: Act
    ) -> None:
        super().__init__(services, view, teams)
        self._note, self._again = note, again
        self._seconds = min(3.5, 0.13 * max(view.totals))
        self._cheered = False

    def draw(self, page: Page) -> None:
        ours, theirs = self._view.totals[:2]
        count = self._counted(page, 0, max(ours, theirs), self._seconds)
        end = self.opened + _WAIT + self._seconds
        over = page.progress(end, 0)
        sums = " + ".join(map(str, self._view.won))
        self._draw_towers(page, (min(count, ours), sums), (min(count, theirs), "The computer"))
        bar = _bar(page)
        if not over:
            heading(page, "The final count", ink=theme.INK)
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
        winner = f"{self._teams[0]} win!" if ours > theirs else "The rivals win"
        heading(page, "A shared win!" if ours == theirs else winner, self._note, theme.INK)
        if ours >= theirs:
            confetti(page, end, page.rect.at(0.5, 0.3), 520)
        if not self._cheered:
            self._cheered = True
            self.services.speaker.play(Sound.FANFARE if ours >= theirs else Sound.DONE)
        button(page, "play-again", "Play again", bar[1], self._again, Control.DONE, primary=True)
        button(
            page,
            "title-screen",
            "Title screen",
            bar[2].inset(30, 6),
            self.nav.go_home,
            Control.BACK,
        )

    def _hurry(self, end: float) -> None:
        self.opened -= end - self.nav.now + FRAME


def _bar(page: Page) -> list[Rect]:
    return Rect.around((page.rect.centre[0], page.rect.centre[1] + 308), 900, 62).columns(3, 8)
