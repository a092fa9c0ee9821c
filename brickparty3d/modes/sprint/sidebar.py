"""The column beside the tables: the round, the card, the sand and the points."""

from brickparty3d.bricks.brick import Colour
from brickparty3d.modes.sprint.track import TICK
from brickparty3d.play.architect.card_holder import CardHolder
from brickparty3d.play.services import Services
from brickparty3d.play.widgets.sandtimer import ClockReading, SandtimerWidget
from brickparty3d.play.widgets.shape_card import card_back
from brickparty3d.protocol.sprint import ROUNDS, SEAT_COLOURS
from brickparty3d.protocol.sprint_view import SprintView
from brickparty3d.referee.referee import Referee
from brickparty3d.scene.items import Box, Tint
from brickparty3d.scene.paints import PLASTICS, blend, faded
from brickparty3d.scene.rect import Rect
from brickparty3d.text import formats
from brickparty3d.ui import theme
from brickparty3d.ui.page import Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.surfaces import badge, disc, dusk

WIDTH = 292


def tint_of(seat: int) -> Tint:
    """The seat's plastic, dark enough to write on unless it is light."""
    plastic = PLASTICS[SEAT_COLOURS[seat]]
    return plastic if SEAT_COLOURS[seat] is Colour.YELLOW else blend(plastic, theme.SHADE, 0.3)


class Side:
    def __init__(self, services: Services, referee: Referee[SprintView]) -> None:
        self._services, self._referee = services, referee
        self.holder = CardHolder(services.nav.now, referee.view(0).setup.shows_seams)
        self._sandtimer = SandtimerWidget()
        self._dones = referee.view(0).done_at

    def draw(self, page: Page) -> Rect:
        """Returns the rest of the page."""
        view, column = self._referee.view(0), page.rect._replace(w=WIDTH)
        dusk(page, column)
        room = column.inset(14, 16)
        head = Rect(room.x + 52, room.y, room.w - 52, 40)
        page.text(f"Round {view.round + 1} of {ROUNDS}", head, theme.BODY, theme.CREAM, True, 0)
        card = room.band(54, min(380, room.h - 372))
        if view.card:
            badge(page, f"+{view.bonus}", head.at(0.9, 0.5), 42, theme.GOLD, theme.INK)
            self.holder.draw(page, view.card, card)
        else:
            card_back(page, card)
        self._draw_time(page, card.band(card.h + 18, 132), view)
        _draw_points(page, room.band(room.h - 148, 148), view)
        if view.done_at != self._dones:
            self._dones = view.done_at
            self._services.speaker.play(Sound.DONE)
        return Rect(WIDTH, 0, page.rect.w - WIDTH, page.rect.h)

    def _draw_time(self, page: Page, room: Rect, view: SprintView) -> None:
        now, running = self._referee.now, not self._referee.paused
        seconds = 0 if view.started_at is None else now - view.started_at
        words = Rect(room.x, room.y + 4, room.w - 96, 52)
        page.text(formats.whole_seconds(seconds), words, theme.TITLE + 10, theme.CREAM, bold=True)
        beat = view.time_to_beat
        line = "First done turns the sand" if beat is None else f"To beat: {formats.tenths(beat)}"
        if view.sand:
            line = "The sand is running!"
        page.text(line, words.band(58, 48).inset(14, 0), theme.SMALL, theme.MIST, bold=True)
        centre = room.right - 52, room.y + 52
        with page.on_top():
            self._sandtimer.draw(page, centre, view.sand, ClockReading(now, not running))
        if running and view.building:
            page.wake_in(TICK - seconds % TICK)


def _draw_points(page: Page, room: Rect, view: SprintView) -> None:
    seats = view.setup.seats
    room = room.band(room.h - 30 * len(seats) - 8, 30 * len(seats) + 8)
    page.add(Box(room, faded(theme.SHADE, 0.2), 14))
    for n, row in enumerate(room.inset(12, 4).rows(len(seats))):
        disc(page, (row.x + 7, row.centre[1]), 14, PLASTICS[SEAT_COLOURS[n]])
        name = Rect(row.x + 22, row.y, row.w - 54, row.h)
        page.text(seats[n].name, name, theme.SMALL, theme.CREAM, True, 0)
        page.text(str(view.totals[n]), row, theme.BODY, theme.CREAM, True, 1)
