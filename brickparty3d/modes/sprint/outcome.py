"""After a round: every structure on its card."""

from brickparty3d.modes.sprint.run import DEAF_SECONDS
from brickparty3d.modes.sprint.sidebar import tint_of
from brickparty3d.play.results.verdict_pane import ScoreLine, VerdictPane, shape_reason
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.protocol.sprint import ROUNDS
from brickparty3d.protocol.sprint_view import Finish, SprintView
from brickparty3d.scene.rect import Rect
from brickparty3d.text import formats
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.page import Act, Page, slug
from brickparty3d.ui.widgets.buttons import button
from brickparty3d.ui.widgets.surfaces import dusk, heading, ink_on, panel

_STAGGER = 0.25


class Verdicts(AppScreen):
    def __init__(self, services: Services, view: SprintView, proceed: Act) -> None:
        super().__init__(services)
        self._view, self._finishes, self._proceed = view, view.legs[-1].finishes, proceed
        self._panes = [
            VerdictPane(services.speaker, each.card, each.structure, self.opened + n * _STAGGER)
            for n, each in enumerate(self._finishes)
        ]
        self._reasons = [_reasons(finish) for finish in self._finishes]

    def draw(self, page: Page) -> None:
        view, count = self._view, len(self._panes)
        dusk(page, page.rect)
        heading(page, f"Round {view.round + 1} of {ROUNDS}")
        room = Rect.around(page.rect.at(0.5, 0.49), min(page.rect.w - 32, 470 * count), 520)
        for seat, cell in enumerate(room.columns(count, 12)):
            finish, card = self._finishes[seat], cell.band(0, cell.h - 74)
            time = "Not done" if finish.done_at is None else formats.tenths(finish.done_at)
            self._panes[seat].draw(
                page, card, time, theme.NIGHT, self._reasons[seat], finish.points
            )
            _plate(page, cell.band(cell.h - 62, 62), view, seat)
        label = "Results" if len(view.legs) == ROUNDS else "Next card"
        place = Rect.around((room.centre[0], page.rect.h - 52), 310, 62)
        button(page, slug(label), label, place, self._go_on, Control.DONE, primary=True)

    def _go_on(self) -> None:
        if self.nav.now >= self.opened + DEAF_SECONDS:
            self._proceed()


def _reasons(finish: Finish) -> list[ScoreLine]:
    shape = shape_reason(finish.card, finish.structure, finish.card_points)
    if finish.first:
        return [
            shape,
            ScoreLine("Done first", bool(finish.card_points) or None, finish.bonus_points),
        ]
    words = "Out of sand" if finish.done_at is None else "Not first"
    return [shape, ScoreLine("Gave up" if finish.gave_up else words, None)]


def _plate(page: Page, rect: Rect, view: SprintView, seat: int) -> None:
    panel(page, rect, tint_of(seat))
    room, ink = rect.inset(14, 6), ink_on(tint_of(seat))
    page.text(view.setup.seats[seat].name, room._replace(w=room.w - 50), theme.BODY, ink, True, 0)
    page.text(str(view.totals[seat]), room, theme.TITLE, ink, True, 1)
