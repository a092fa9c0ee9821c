"""Shows the stars that can still be won on a card, and drops each one when its time is up."""

import math

from brickparty3d.play.widgets.stars import draw_star
from brickparty3d.protocol.sprint import MOST_STARS, star_deadlines
from brickparty3d.protocol.sprint_view import SprintView
from brickparty3d.scene.items import Box
from brickparty3d.scene.paints import faded
from brickparty3d.scene.rect import Point, Rect
from brickparty3d.text import formats
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, aligned, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.sketch import Sketch
from brickparty3d.ui.widgets.surfaces import badge

_WARNING, _FALL_SECONDS = 5, 0.9
_TREMBLES_A_SECOND = 12
_FALL, _HOP = 150, 26
_PLACES = (0.36, 0.68, 1.0)  # along the track, so that the stars stand still from card to card
_TRACK_HEIGHT, _NEXT_STAR, _LATER_STAR, _COUNTER = 14, 50, 36, 26


class StarClock:
    """Draws the stars of the card in play at one moment. All its motion is in game time."""

    def __init__(self, view: SprintView, seconds: float, running: bool) -> None:
        assert view.par
        self._seconds, self._running = seconds, running
        # In a race, the sand is turned by whoever is done first.
        end = view.sand.ends_at - (view.started_at or 0) if view.sand else math.inf
        self._deadlines = (*star_deadlines(view.par), end)
        self._length = view.par + view.setup.sand_seconds
        self.left = MOST_STARS - sum(seconds >= time for time in self._deadlines[:-1])

    def draw_track(self, page: Page, room: Rect) -> Rect:
        """Draw time running along a track, on which each star stands at its deadline."""
        line = page.line_height(theme.TINY)
        _, middle, below = vbox(room, theme.GAP, FILL, line + theme.TIGHT, gap=0)
        track = aligned(middle, middle.w - _NEXT_STAR * 0.6, _TRACK_HEIGHT, across=0)
        run = track._replace(w=max(track.h, round(track.w * self.share(self._seconds))))
        page.add(
            Box(track, faded(theme.SHADE, 0.4), track.h / 2),
            Box(run, theme.BUILDER if self.left == 1 else theme.GOLD, track.h / 2),
        )
        third, par, end = (formats.round_tenths(min(t, 1e6)) for t in self._deadlines)
        known = self._deadlines[1] < self._deadlines[2] < math.inf
        names = third, tr("Par {time}", time=par), end if known else ""
        for n, (share, name) in enumerate(zip(_PLACES, names, strict=True)):
            x, y = track.at(share, 0.5)
            is_next = n == MOST_STARS - self.left
            self._draw_star(page, n, (x, y), _NEXT_STAR if is_next else _LATER_STAR)
            width = min(track.w * 0.3, 2 * (room.right - x))
            label = Rect.around((x, below.centre[1] - 2), width, below.h)
            page.text(name, label, theme.TINY, theme.GOLD if is_next else theme.MIST, bold=True)
        return track

    def draw_row(self, page: Page, row: Rect) -> None:
        """Draw the three stars side by side. They are lost from the right."""
        for n, cell in enumerate(reversed(row.columns(MOST_STARS))):
            is_next = n == MOST_STARS - self.left
            self._draw_star(page, n, cell.centre, row.h * (1 if is_next else 0.8))

    def share(self, seconds: float) -> float:
        """Return how far along the track a time lies."""
        start, passed = 0.0, 0.0
        for end, place in zip((*self._deadlines[:-1], self._length), _PLACES, strict=True):
            if seconds < end:
                return passed + (place - passed) * (seconds - start) / (end - start)
            start, passed = end, place
        return 1

    def _draw_star(self, page: Page, n: int, centre: Point, size: float) -> None:
        to_go, is_last = self._deadlines[n] - self._seconds, n == MOST_STARS - 1
        moving = self._running and not page.calm
        if to_go <= 0:
            draw_star(page, centre, size, won=False)
            if -to_go < _FALL_SECONDS and self._running and not is_last:
                page.cue(("star-lost", n), Sound.FUMBLE)
                if moving:
                    _draw_falling(page, centre, -to_go / _FALL_SECONDS)
            return
        angle = 0.0
        if to_go <= _WARNING and moving:
            swing = (0, 1, 0, -1)[int(to_go * _TREMBLES_A_SECOND) % 4]
            angle = swing * (6 + 2 * (_WARNING - int(to_go)))
            page.wake_in(1 / _TREMBLES_A_SECOND)
        draw_star(page, centre, size, angle=angle)
        # The sandtimer counts down for the last star.
        if to_go <= _WARNING and not is_last:
            count = math.ceil(to_go)
            corner = centre[0] + size * 0.46, centre[1] - size * 0.24
            badge(page, str(count), corner, _COUNTER, theme.BUILDER, theme.CREAM)
            if self._running:
                page.cue(("star-going", n, count), Sound.NOTE, step=count - 1)


def diamond(pen: Sketch) -> None:
    """Draw the mark of a personal best."""
    pen.with_ink(theme.INK).part(0, 0, angle=45).box(0, 0, 74, 74, 12)
    pen.part(0, 0, angle=45).box(0, 0, 54, 54, 6)


def _draw_falling(page: Page, start: Point, gone: float) -> None:
    """Draw a star that hops off its place, tumbles and shrinks away."""
    down = (_FALL + 4 * _HOP) * gone**2 - 4 * _HOP * gone
    size = _NEXT_STAR * min(1, 3 * (1 - gone))
    with page.on_top():
        draw_star(page, (start[0] + 40 * gone, start[1] + down), size, angle=260 * gone)
    page.wake_in()
