"""The end of a sprint: a medal or the standings, the chart, and the code for these cards."""

import math
from collections.abc import Callable
from typing import NamedTuple

from brickparty3d.bricks.card import Card
from brickparty3d.modes.sprint.chart import chart
from brickparty3d.modes.sprint.history import History
from brickparty3d.modes.sprint.splits import behind_ghost, behind_par
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.protocol.sprint import SEAT_COLOURS
from brickparty3d.protocol.sprint_view import SprintView
from brickparty3d.scene.items import Box, Tint
from brickparty3d.scene.paints import PLASTICS, blend
from brickparty3d.scene.rect import Rect
from brickparty3d.text import formats
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.page import Act, Page, slug
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.buttons import button
from brickparty3d.ui.widgets.confetti import confetti
from brickparty3d.ui.widgets.sketch import Sketch
from brickparty3d.ui.widgets.surfaces import badge, dusk, heading, panel

_COUNT_SECONDS = 1.1


class Medal(NamedTuple):
    name: str
    share: float  # of all the points that there were
    tint: Tint


MEDALS = (
    Medal("Gold", 0.95, theme.GOLD),
    Medal("Silver", 0.8, theme.SILVER),
    Medal("Bronze", 0.55, theme.BRONZE),
)


class Results(AppScreen):
    def __init__(
        self,
        services: Services,
        view: SprintView,
        history: History,
        code: str | None,
        try_again: Callable[[Card], object],
        restart: Act,
        set_up: Act,
    ) -> None:
        super().__init__(services)
        self._view, self._history, self._code = view, history, code
        self._try_again, self._restart, self._set_up = try_again, restart, set_up
        self._most = sum(leg.card.value + leg.bonus for leg in view.legs)
        self._medal = next((m for m in MEDALS if view.totals[0] >= m.share * self._most), None)
        solo_win = bool(self._medal) or history.is_new_best
        self._won = solo_win if view.setup.solo else 0 in view.winners
        self._cheered = False

    def draw(self, page: Page) -> None:
        view = self._view
        dusk(page, page.rect)
        heading(page, self._headline(), self._occasion())
        room = Rect.around(page.rect.at(0.5, 0.513), min(page.rect.w - 48, 1180), 512)
        side = room._replace(w=310)
        plot = Rect(side.right + 16, room.y, room.w - side.w - 16, room.h)
        chart(page, plot, view.legs, self._history.bests, self.opened, self._try_again)
        panel(page, side)
        counted = page.progress(self.opened, _COUNT_SECONDS)
        top = side.inset(20).band(0, 250)
        (self._draw_medal if view.setup.solo else self._draw_standings)(page, top, counted)
        self._draw_facts(page, side.inset(20).band(262, 126))
        if self._code:
            _draw_code(page, side.inset(16).band(side.h - 108, 76), self._code)
        bar = Rect.around((room.centre[0], room.bottom + 48), 900, 62).columns(3, 8)
        again = "Race your ghost" if view.setup.solo else "Same cards"
        button(page, slug(again), again, bar[0].inset(14, 6), self._restart, Control.RESTART)
        button(page, "new-sprint", "New sprint", bar[1], self._set_up, Control.DONE, primary=True)
        button(
            page,
            "title-screen",
            "Title screen",
            bar[2].inset(14, 6),
            self.nav.go_home,
            Control.BACK,
        )
        if self._won:
            confetti(page, self.opened + _COUNT_SECONDS, top.centre, 520)
        if counted == 1 and not self._cheered:
            self._cheered = True
            self.services.speaker.play(Sound.FANFARE if self._won else Sound.DONE)

    def _headline(self) -> str:
        view = self._view
        if not view.setup.solo:
            winner = view.setup.seats[view.winners[0]].name
            return "A shared win!" if len(view.winners) > 1 else f"{winner} wins!"
        if self._history.is_new_best:
            return "You beat your ghost!"
        if view.totals[0] == self._most:
            return "Every card before par!"
        return f"{self._medal.name} medal!" if self._medal else "Sprint finished"

    def _occasion(self) -> str:
        history, pace = self._history, f"{self._view.setup.pace.title()} pace"
        if not history.day or not self._view.setup.solo:
            return pace
        row = f" · {history.streak} days in a row" if history.streak > 1 else ""
        return f"The daily sprint of {history.day.day} {history.day:%B} · {pace}{row}"

    def _draw_medal(self, page: Page, rect: Rect, counted: float) -> None:
        total, medal = self._view.totals[0], self._medal if counted == 1 else None
        metal = medal.tint if medal else theme.SAND
        pen = Sketch(page, rect.at(0.5, 0.44), 190, theme.BUILDER)
        pen.part(-15, -34, angle=-24).box(0, 0, 24, 50, 3)
        pen.with_ink(theme.ARCHITECT).part(15, -34, angle=24).box(0, 0, 24, 50, 3)
        pen.with_ink(blend(metal, theme.SHADE, 0.28)).dot(0, 10.5, 76)
        pen.with_ink(metal).dot(0, 8, 76)
        pen.with_ink(blend(metal, theme.WHITE, 0.55)).dot(0, 8, 66, outline=2)
        pen.with_ink(theme.INK).word(str(round(total * counted)), 0, 8, 29)
        words = f"{self._medal.name}: " if self._medal else ""
        page.text(f"{words}{total} of {self._most} points", rect.band(204, 26), bold=True)
        if ahead := [m for m in MEDALS if total < m.share * self._most]:
            short = math.ceil(ahead[-1].share * self._most) - total
            words = f"{short} more for {ahead[-1].name.lower()}"
            page.text(words, rect.band(230, 22), theme.SMALL, theme.SOFT_INK, bold=True)

    def _draw_standings(self, page: Page, rect: Rect, counted: float) -> None:
        view = self._view
        seats = sorted(range(len(view.totals)), key=lambda seat: -view.totals[seat])
        for seat, row in zip(seats, rect.rows(len(SEAT_COLOURS), 6), strict=False):
            total = view.totals[seat]
            place = 1 + sum(other > total for other in view.totals)
            fill = theme.GOLD if place == 1 else theme.SAND
            badge(page, str(place), (row.x + 20, row.centre[1]), 40, fill, theme.INK)
            words = Rect(row.x + 48, row.y + 4, row.w - 42, 28)
            page.text(view.setup.seats[seat].name, words, bold=True, align=0)
            bar = words.band(32, 14)
            page.text(str(round(total * counted)), bar, theme.LEAD, bold=True, align=1)
            bar = bar._replace(w=bar.w - 40)
            page.add(Box(bar, theme.SAND, 7))
            if length := bar.w * total * counted / self._most:
                page.add(Box(bar._replace(w=max(14, length)), PLASTICS[SEAT_COLOURS[seat]], 7))

    def _draw_facts(self, page: Page, rect: Rect) -> None:
        view, ghost = self._view, self._history.ghost
        firsts = sum(bool(leg.finishes[0].bonus_points) for leg in view.legs)
        facts = [
            ("Total time", formats.tenths(view.seconds(0))),
            ("Against par", formats.signed_time(behind_par(view))),
            ("Score cards won", f"{firsts} of {len(view.legs)}"),
        ]
        if ghost:
            words = f"Against ghost ({ghost.view.totals[0]} points)"
            facts.append((words, formats.signed_time(behind_ghost(view, ghost))))
        page.add(Box(rect.band(-2, 1.5), theme.RULED))
        for (what, figure), row in zip(facts, rect.inset(0, 4).rows(len(facts)), strict=True):
            page.text(what, row._replace(w=row.w - 70), theme.SMALL, theme.SOFT_INK, True, 0)
            page.text(figure, row, theme.SMALL + 1, theme.INK, True, 1)


def _draw_code(page: Page, rect: Rect, code: str) -> None:
    page.add(Box(rect, theme.SAND, 12))
    page.text("Give a friend the same cards", rect.band(8, 20), theme.TINY, theme.SOFT_INK, True)
    page.text(code, rect.inset(10, 0).band(30, 38), theme.LEAD + 5, theme.ARCHITECT, bold=True)
