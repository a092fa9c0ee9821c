"""Draws what every sprint has on its build stage: a card, a clock and a countdown."""

from functools import partial

from brickparty3d.bricks.card import Card
from brickparty3d.match.sprint import COUNTDOWN_SECONDS
from brickparty3d.play.architect.card_holder import CardHolder
from brickparty3d.play.builder.pane import BuilderPane
from brickparty3d.play.services import Services
from brickparty3d.play.sprinting.star_clock import StarClock
from brickparty3d.play.stage.build_stage import Surround
from brickparty3d.play.stage.game_screen import PAUSE_BUTTON
from brickparty3d.play.stage.station import Station
from brickparty3d.play.widgets.not_done import not_done_button
from brickparty3d.play.widgets.sandtimer import SandtimerWidget
from brickparty3d.play.widgets.shape_card import card_back
from brickparty3d.protocol.actions import Done, GiveUp, NotDone
from brickparty3d.protocol.seat import SeatHandle
from brickparty3d.protocol.sprint_view import SprintView
from brickparty3d.protocol.views import Phase
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.rect import Point, Rect
from brickparty3d.text import formats
from brickparty3d.text.catalogue import tr
from brickparty3d.text.scores import round_of
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, Fill, hbox, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.buttons import Choice, choice_button, main_button
from brickparty3d.ui.widgets.surfaces import badge

_COUNT_FROM = 3
_TICK = 0.25  # seconds between repaints of a running clock
_CARD_SHAPE = 1.45  # the card's greatest height, in widths
_BONUS, _COUNTDOWN = 42, 150  # the sizes of their discs


class SprintStation(Station):
    """A sprinter sees the card, so the card's holder takes the architect's place."""

    def __init__(
        self, services: Services, handle: SeatHandle[SprintView], holder: CardHolder
    ) -> None:
        seat, self._handle = handle.view.seat, handle
        pane = BuilderPane(
            services,
            lambda: handle.view.tables[seat],
            handle.act,
            seat,
            colourful=handle.view.setup.solo,
        )
        super().__init__(seat, pane, holder)
        self._card: Card | None = None

    def update(self, moment: Moment) -> None:
        if (card := self._handle.view.card) and card != self._card:
            self._card = card
            self.builder.controller.camera.suit(card.cubes)
            self.builder.controller.builds_a_wall = card.is_wall
        super().update(moment)


class SprintSurround(Surround):
    """Draws the parts that are the same for one person and for friends."""

    def __init__(self, handle: SeatHandle[SprintView], holder: CardHolder) -> None:
        self._handle, self.holder = handle, holder
        self._sandtimer = SandtimerWidget()

    @property
    def _seconds(self) -> float:
        """Return the time since the card was turned up."""
        started_at = self._handle.view.started_at
        return 0 if started_at is None else self._handle.now - started_at

    def _draw_card(self, page: Page, column: Rect, below: float, foot: float) -> tuple[Rect, Rect]:
        """Draw the round and its card. Return a room right below it, and one at the foot."""
        view = self._handle.view
        upper, lowest = vbox(column.inset(theme.MARGIN), FILL, foot, gap=theme.SPACE)
        heights = PAUSE_BUTTON, Fill(most=upper.w * _CARD_SHAPE), below
        head, place, under = vbox(upper, *heights, gap=theme.MARGIN)
        _, title, bonus = hbox(head, PAUSE_BUTTON + theme.TIGHT, FILL, _BONUS)
        page.text(
            round_of(view.round + 1, view.setup.rounds), title, tint=theme.CREAM, bold=True, align=0
        )
        card = view.legs[-1].card if view.phase is Phase.CHECK else view.card
        if card:
            badge(page, f"+{view.bonus}", bonus.centre, _BONUS, theme.GOLD, theme.INK)
            self.holder.draw(page, card, place)
        else:
            card_back(page, place)
        return under, lowest

    def _stars(self) -> StarClock:
        running = self._handle.view.building and not self._handle.paused
        return StarClock(self._handle.view, self._seconds, running)

    def _draw_clock(self, page: Page, rect: Rect, align: float = 0.5) -> None:
        time = formats.whole_seconds(self._seconds)
        page.text(time, rect, theme.TITLE + 10, theme.CREAM, bold=True, align=align)
        if self._handle.view.building and not self._handle.paused:
            page.wake_in(_TICK - self._seconds % _TICK)

    def _draw_countdown(self, page: Page, centre: Point) -> None:
        """Count down to the first card in game time, so that a pause stops the count."""
        if self._handle.view.phase is Phase.RULE:
            beat = COUNTDOWN_SECONDS / _COUNT_FROM
            beats, rest = divmod(self._handle.now, beat)
            left = max(1, _COUNT_FROM - int(beats))
            badge(page, str(left), centre, _COUNTDOWN, theme.GOLD, theme.INK)
            page.cue(("count", left), Sound.TICK)
            page.wake_in(beat - rest)


def draw_done(page: Page, seat: SeatHandle[SprintView], rect: Rect) -> None:
    """Draw the button that calls done or, for a moment afterwards, the one that takes it back."""
    view = seat.view
    if grace := view.graces[view.seat]:
        not_done_button(page, rect, grace, seat, partial(seat.act, NotDone()))
        return
    table = view.tables[view.seat]
    done = partial(seat.act, Done()) if table.open and table.structure else None
    choice_button(page, main_button("done", tr("Done!"), done), rect)


def give_up_button(seat: SeatHandle[SprintView]) -> Choice:
    is_open = seat.view.tables[seat.view.seat].open
    return Choice("give-up", tr("Give up"), partial(seat.act, GiveUp()) if is_open else None)
