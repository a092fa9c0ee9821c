"""Between rounds: the structure on its card, the split, and one way to build it."""

import math

from brickparty3d.modes.sprint.frame import board, others
from brickparty3d.modes.sprint.history import History
from brickparty3d.modes.sprint.splits import splits
from brickparty3d.play.architect.card_holder import CardHolder
from brickparty3d.play.results.verdict_pane import ScoreLine, VerdictPane, shape_reason
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.protocol.sprint import ROUNDS
from brickparty3d.protocol.sprint_view import Leg, SprintView
from brickparty3d.scene.rect import Rect
from brickparty3d.text import formats
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control, control_of
from brickparty3d.ui.events import Event
from brickparty3d.ui.page import Act, Page, slug
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.buttons import button
from brickparty3d.ui.widgets.surfaces import bare_table

_HEAD_START = 0.7  # into the verdict's animation: a sprinter knows already how it went
# A key meant for the last brick must not turn up the next card.
_DEAF_SECONDS = 0.6


class Reveal(AppScreen):
    def __init__(
        self,
        services: Services,
        view: SprintView,
        history: History,
        proceed: Act,
        try_again: Act,
        restart: Act,
    ) -> None:
        super().__init__(services)
        self._view, self._history, self._leg = view, history, view.legs[-1]
        self._proceed, self._try_again, self._restart = proceed, try_again, restart
        finish = self._leg.finishes[0]
        start = self.opened - _HEAD_START
        self._pane = VerdictPane(services.speaker, self._leg.card, finish.structure, start)
        self._holder = CardHolder(-math.inf, seams=True)
        self._reasons = _reasons(view, self._leg, history.bests[view.round])
        timed_out = finish.done_at is None and not finish.gave_up
        services.speaker.play(Sound.TIME_UP if timed_out else Sound.DONE)

    def handle(self, event: Event) -> bool:
        if control_of(event) is Control.GRAB:
            return self.nav.now < self.opened + _DEAF_SECONDS
        return self._holder.handle(event)

    def draw(self, page: Page) -> None:
        view, leg, finish = self._view, self._leg, self._leg.finishes[0]
        places = board(page, view)
        bare_table(page, places.table)
        words = _headline(view, leg, self._history.bests[view.round])
        ink = theme.GOLD if finish.bonus_points else theme.CREAM
        page.text(words, places.bar.inset(8, 18), theme.TITLE, ink, bold=True)
        room = places.table.inset(24, 20)
        room = Rect.around(room.centre, min(room.w, 620), min(room.h, 680))
        name = view.setup.seats[0].name
        self._pane.draw(
            page, room.band(0, room.h - 80), name, theme.BUILDER, self._reasons, finish.points
        )
        again, go = room.band(room.h - 62, 62).columns(2, 16)
        label = "Results" if len(view.legs) == ROUNDS else "Next card"
        button(page, slug(label), label, go, self._proceed, Control.DONE, primary=True)
        button(
            page, "try-that-card-again", "Try that card again", again.inset(0, 5), self._try_again
        )
        self._holder.draw(page, leg.card, places.card)
        others(page, places.others, view, self._history.ghost, math.inf)
        button(page, "restart", "Restart", places.buttons, self._restart, Control.RESTART)
        splits(page, places.splits, view, self._history)


def _headline(view: SprintView, leg: Leg, best: float | None) -> str:
    finish = leg.finishes[0]
    if not finish.card_points:
        wrong = "The sand ran out" if finish.done_at is None else "Not the shape"
        return "On to the next" if finish.gave_up else wrong
    if finish.time is not None and best is not None and finish.time < best:
        return "Your best on this card!"
    if not view.setup.solo:
        return "First, and right!" if finish.first else "Right, but not first"
    return (
        f"{formats.time_apart(leg.seconds - leg.par)} under par!"
        if finish.first
        else "Built in time"
    )


def _reasons(view: SprintView, leg: Leg, best: float | None) -> list[ScoreLine]:
    finish = leg.finishes[0]
    if finish.gave_up:
        return [ScoreLine("Gave up", False), ScoreLine("The card shows one way to build it", None)]
    reasons = [shape_reason(leg.card, finish.structure, finish.card_points)]
    if not finish.card_points:
        return [*reasons, ScoreLine("The card shows one way to build it", None)]
    if finish.time is None:
        return [*reasons, ScoreLine("Built as the sand ran out", None)]
    time = formats.tenths(finish.time)
    if view.setup.solo:
        words = (
            f"{time}, {'before' if finish.first else 'past'} par of {formats.round_tenths(leg.par)}"
        )
    else:
        first = next(n for n, each in enumerate(leg.finishes) if each.first)
        words = (
            f"First, in {time}" if finish.first else f"{time}, after {view.setup.seats[first].name}"
        )
    reasons.append(ScoreLine(words, finish.first or None, finish.bonus_points))
    if best is not None:
        faster = finish.time < best
        apart = formats.time_apart(finish.time - best)
        words = f"{apart} {'faster than' if faster else 'off'} your best"
        reasons.append(ScoreLine(words, faster or None))
    return reasons
