"""Draws what friends see while they build, at once or in turns, and between two turns."""

from functools import partial

from brickparty3d.bricks.brick import Colour
from brickparty3d.play.architect.card_holder import CardHolder
from brickparty3d.play.art.portraits import standing
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.play.sprinting.surround import (
    SprintStation,
    SprintSurround,
    draw_done,
    give_up_button,
)
from brickparty3d.play.widgets.name_tag import name_tag
from brickparty3d.play.widgets.stars import star_count
from brickparty3d.protocol.actions import Proceed
from brickparty3d.protocol.seat import SeatHandle
from brickparty3d.protocol.sprint import SEAT_COLOURS
from brickparty3d.protocol.sprint_view import SprintView
from brickparty3d.scene.characters import Mood
from brickparty3d.scene.items import Box, Tint
from brickparty3d.scene.paints import PLASTICS, blend, faded
from brickparty3d.scene.rect import Rect
from brickparty3d.text import formats
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, aligned, hbox, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.buttons import choice_button, main_button
from brickparty3d.ui.widgets.labels import Label, label_row, labels
from brickparty3d.ui.widgets.surfaces import bare_table, disc, dusk, panel, pill

_SIDE_WIDTH, _SAND_WIDTH, _TIME_HEIGHT, _POINTS_HEIGHT, _POINTS_ROW = 292, 100, 160, 148, 30
_STARS_WIDTH = 46
_DONE_SIZE, _SMALL_DONE_WIDTH, _GIVE_UP_SIZE = (200, 50), 140, (104, 38)
_SHEET_SIZE, _PORTRAIT, _START_WIDTH = (560, 470), 160, 340


def tint_of(seat: int) -> Tint:
    """Return the colour of a seat's bricks, darkened for light text unless it is yellow."""
    plastic = PLASTICS[SEAT_COLOURS[seat]]
    return plastic if SEAT_COLOURS[seat] is Colour.YELLOW else blend(plastic, theme.SHADE, 0.3)


class FriendStation(SprintStation):
    """A friend's table carries their name and their own buttons."""

    def draw(self, page: Page, cell: Rect) -> None:
        super().draw(page, cell)
        view, compact = self._handle.view, self.builder.compact
        if compact:
            head = aligned(cell.inset(theme.GAP), height=theme.SMALL_CONTROL, down=0)
            tag, done = hbox(head, FILL, _SMALL_DONE_WIDTH)
        else:
            head = aligned(cell.inset(theme.SPACE), height=_DONE_SIZE[1], down=0)
            tag, give_up, done = hbox(head, FILL, _GIVE_UP_SIZE[0], _DONE_SIZE[0], gap=theme.SPACE)
            choice_button(page, give_up_button(self._handle), aligned(give_up, *_GIVE_UP_SIZE))
        tag = aligned(tag, height=theme.CONTROL - theme.TIGHT)
        name_tag(page, tag, view.names[self.seat], tint_of(self.seat), with_device=compact)
        if view.tables[self.seat].open or view.graces[self.seat]:
            draw_done(page, self._handle, done)
        elif view.card:
            time = view.done_at[self.seat]
            words = tr("Gave up") if time is None else tr("Done: {time}", time=formats.tenths(time))
            pill(page, words, done, theme.NIGHT, theme.CREAM, align=1, size=theme.SMALL)


class FriendsSurround(SprintSurround):
    """A column beside the tables holds the card, the clock, the sand and everyone's points."""

    def __init__(self, public: SeatHandle[SprintView], holder: CardHolder) -> None:
        super().__init__(public, holder)
        self._done_before = public.view.done_at  # those who finished in earlier turns

    def draw_behind(self, page: Page) -> Rect:
        view = self._handle.view
        side, room = hbox(page.rect, _SIDE_WIDTH, FILL, gap=0)
        dusk(page, side)
        time, points = self._draw_card(page, side, _TIME_HEIGHT, _POINTS_HEIGHT)
        _draw_points(page, points, view)
        self._draw_time(page, time, view)
        if view.done_at != self._done_before:
            page.cue(view.done_at, Sound.DONE)
        return room

    def draw_over(self, page: Page, room: Rect) -> None:
        self._draw_countdown(page, room.centre)

    def _draw_time(self, page: Page, room: Rect, view: SprintView) -> None:
        words, timer = hbox(room, FILL, _SAND_WIDTH, gap=0)
        clock, stars, below = vbox(words, theme.LARGE_CONTROL, theme.CONTROL, theme.AIRY, gap=0)
        self._draw_clock(page, clock)
        if view.building:
            self._stars().draw_row(page, stars.inset(theme.SPACE, 0))
        line = tr("First done turns the sand")
        if view.sand:
            line = tr("The sand is running!")
        elif view.time_to_beat is not None:
            line = tr("To beat: {time}", time=formats.tenths(view.time_to_beat))
        page.text(line, below.inset(theme.SPACE, 0), theme.SMALL, theme.MIST, bold=True)
        with page.on_top():
            self._sandtimer.draw(page, timer.at(0.5, 0.38), view.sand, self._handle)


class HandOver(AppScreen):
    """In turns, the next sprinter takes the controls and then starts their own clock."""

    def __init__(
        self, services: Services, seat: SeatHandle[SprintView], surround: FriendsSurround
    ) -> None:
        super().__init__(services)
        self._seat, self._surround = seat, surround

    def draw(self, page: Page) -> None:
        view = self._seat.view
        room = self._surround.draw_behind(page)
        bare_table(page, room)
        sheet = aligned(room, *_SHEET_SIZE)
        panel(page, sheet)
        inside = sheet.inset(theme.WIDE, theme.AIRY - theme.GAP)
        portrait, words, foot = vbox(inside, _PORTRAIT, FILL, theme.LARGE_CONTROL)
        standing(page, portrait, view.setup.characters[view.seat], Mood.WORK, self.opened)
        line = tr("Your turn! Set the time to beat")
        if view.time_to_beat is not None:
            line = tr("Your turn! Beat {time}", time=formats.tenths(view.time_to_beat))
        name = Label(view.names[view.seat], theme.TITLE)
        labels(page, words, name, Label(line, theme.LEAD, theme.SOFT_INK), down=0.15)
        start = main_button("show-my-card", tr("Show my card"), partial(self._seat.act, Proceed()))
        choice_button(page, start, aligned(foot, _START_WIDTH))


def _draw_points(page: Page, room: Rect, view: SprintView) -> None:
    count = len(view.names)
    room = aligned(room, height=_POINTS_ROW * count + theme.GAP, down=1)
    page.add(Box(room, faded(theme.SHADE, 0.2), theme.RADIUS))
    for seat, row in enumerate(room.inset(theme.SPACE, theme.TIGHT).rows(count)):
        dot, words, stars = hbox(row, theme.SMALL, FILL, _STARS_WIDTH)
        star_count(page, stars, str(view.stars(seat)), theme.SMALL, theme.MIST)
        disc(page, dot.centre, dot.w, PLASTICS[SEAT_COLOURS[seat]])
        name = Label(view.names[seat], theme.SMALL, theme.CREAM)
        label_row(page, words, name, Label(str(view.totals[seat]), ink=theme.CREAM))
