"""Surrounds one person's table with the card, the rivals, the clock and the splits."""

import math

from brickparty3d.modes.sprint.history import SprintHistory
from brickparty3d.modes.sprint.splits import diamond, draw_splits
from brickparty3d.modes.sprint.surround import SprintSurround, done_button, give_up_button
from brickparty3d.play.architect.card_holder import CardHolder
from brickparty3d.play.widgets.small_table import small_table
from brickparty3d.protocol.seat import SeatHandle
from brickparty3d.protocol.sprint_view import SprintView
from brickparty3d.protocol.views import Phase, TableView
from brickparty3d.scene.items import Box
from brickparty3d.scene.paints import faded
from brickparty3d.scene.rect import Rect
from brickparty3d.text import formats
from brickparty3d.text.catalogue import tr, trn
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.layout import FILL, aligned, hbox, vbox
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.buttons import Choice, choice_button
from brickparty3d.ui.widgets.labels import Label, label_row
from brickparty3d.ui.widgets.sketch import Sketch
from brickparty3d.ui.widgets.surfaces import banner, dusk, faint_panel

_NEWS_SECONDS = 4
_SIDE_SHARE, _NARROWEST_SIDE, _WIDEST_SIDE = 0.265, 308, 360
_SPLITS_WIDTH, _CLOCK_WIDTH, _GIVE_UP_WIDTH = 232, 124, 104
_BAR_HEIGHT, _RIVALS_HEIGHT, _BUTTON_HEIGHT, _TRACK_HEIGHT = 84, 142, 54, 14
_SAND_WIDTH, _SAND_HEIGHT = 112, 144


class SoloSurround(SprintSurround):
    """Frames the build and also the reveal, so that no button moves under the pointer."""

    def __init__(
        self,
        handle: SeatHandle[SprintView],
        holder: CardHolder,
        history: SprintHistory,
        restart: Act,
    ) -> None:
        super().__init__(handle, holder)
        self._history, self._restart = history, restart

    def draw_behind(self, page: Page) -> Rect:
        view = self._handle.view
        width = min(_WIDEST_SIDE, max(_NARROWEST_SIDE, page.rect.w * _SIDE_SHARE))
        side, middle, splits = hbox(page.rect, round(width), FILL, _SPLITS_WIDTH, gap=0)
        dusk(page, page.rect)
        rivals, buttons = self._draw_card(page, side, _RIVALS_HEIGHT, _BUTTON_HEIGHT)
        self._draw_rivals(page, rivals)
        first, second = hbox(buttons, FILL, _GIVE_UP_WIDTH)
        restart = Choice("restart", tr("Restart"), self._restart, Control.RESTART)
        calls_done = not view.setup.solo and view.phase is not Phase.CHECK
        choice_button(page, done_button(self._handle) if calls_done else restart, first)
        choice_button(page, give_up_button(self._handle), second)
        draw_splits(page, splits.inset(theme.GAP, theme.MARGIN), view, self._history)
        return vbox(middle, _BAR_HEIGHT, FILL, gap=0)[1]

    def draw_over(self, page: Page, room: Rect) -> None:
        view, bar = self._handle.view, bar_above(room)
        if view.card and view.par:
            page.cue("deal", Sound.DEAL)
            self._draw_track(page, bar, view.par)
            self._draw_sand(page, aligned(room.inset(0, theme.SPACE), height=_SAND_HEIGHT, down=0))
            return
        solo = view.setup.solo
        words = tr("Build the card before par") if solo else tr("Build the card, then call done")
        page.text(words, bar, theme.LEAD + 4, theme.CREAM, bold=True)
        self._draw_countdown(page, room.at(0.5, 0.38))

    def _draw_track(self, page: Page, bar: Rect, par: float) -> None:
        """Draw the time so far, running along a track past the best time towards par."""
        view = self._handle.view
        clock, room = hbox(bar.inset(theme.TIGHT, 0), _CLOCK_WIDTH, FILL)
        heights = FILL, _TRACK_HEIGHT, page.line_height(theme.TINY)
        above, track, below = vbox(room, *heights, gap=theme.TIGHT)
        seconds = self._draw_clock(page, clock.inset(0, theme.SPACE), align=0)

        def up_to(time: float) -> Rect:
            share = time / (par + view.setup.sand_seconds)
            return aligned(track, max(track.h, track.w * share), across=0)

        page.add(
            Box(track, faded(theme.SHADE, 0.4), track.h / 2),
            Box(up_to(par), faded(theme.WHITE, 0.24), track.h / 2),
            Box(up_to(seconds), theme.BUILDER if seconds >= par else theme.GOLD, track.h / 2),
        )
        _flag(Sketch(page, up_to(par).at(1, 0), 44, theme.CREAM).part(20, -18))
        label = aligned(above, up_to(par).w - theme.GAP, theme.SMALL_CONTROL, across=0, down=1)
        words = tr("Par {time}", time=formats.round_tenths(par))
        page.text(words, label, theme.BODY, theme.CREAM, bold=True, align=1)
        best = self._history.bests[view.round]
        if best is not None:
            diamond(Sketch(page, up_to(best).at(1, 0.5), 22, theme.CREAM))
            words = tr("Best {time}", time=formats.tenths(best))
            width = page.measure(words, theme.TINY, True) + theme.GAP
            across = min(1, max(0, (up_to(best).w - width / 2) / (below.w - width)))
            label = aligned(below, width, across=across)
            page.text(words, label, theme.TINY, theme.MIST, bold=True)

    def _draw_sand(self, page: Page, room: Rect) -> None:
        view, now = self._handle.view, self._handle.now
        sand = view.sand if view.sand and now >= view.sand.turned_at else None
        _, news, timer = hbox(room, _SAND_WIDTH, FILL, _SAND_WIDTH, gap=0)
        self._sandtimer.draw(page, timer.centre, sand, self._handle)
        if not sand or now >= sand.turned_at + _NEWS_SECONDS:
            return
        left = round(sand.seconds)
        words = trn("Past par! {n} second to finish", "Past par! {n} seconds to finish", left)
        if done := [(at, seat) for seat, at in enumerate(view.done_at) if at is not None]:
            words = trn(
                "{name} is done! {n} second to finish",
                "{name} is done! {n} seconds to finish",
                left,
                name=view.names[min(done)[1]],
            )
        banner(page, words, aligned(news, height=theme.LARGE_CONTROL, down=0))

    def _draw_rivals(self, page: Page, rect: Rect) -> None:
        """Draw the computers' tables, or else the ghost's, or else what the clock offers."""
        view, ghost = self._handle.view, self._history.ghost
        if not view.setup.solo:
            for seat, cell in enumerate(rect.columns(len(view.tables) - 1, theme.GAP), start=1):
                _draw_computer(page, cell, view, seat)
        elif ghost:
            seconds = math.inf if view.phase is Phase.CHECK else self._seconds
            time = ghost.view.legs[view.round].finishes[0].time
            title, done = tr("Your ghost"), False
            if time is not None and seconds >= time:
                title, done = tr("Your ghost: done in {time}", time=formats.tenths(time)), True
            table = TableView(ghost.structure(view.round, seconds))
            small_table(page, rect, title, table, urgent=done, pale=True)
        else:
            _draw_stakes(page, rect, view)


def bar_above(table: Rect) -> Rect:
    """Return the strip over the table, which holds the clock or a headline."""
    return table.band(-_BAR_HEIGHT, _BAR_HEIGHT)


def _draw_computer(page: Page, cell: Rect, view: SprintView, seat: int) -> None:
    done, total = view.done_at[seat] is not None, view.totals[seat]
    seams = view.setup.shows_seams or not view.tables[0].open
    table, line = vbox(cell, FILL, theme.WIDE, gap=0)
    small_table(page, table, view.names[seat], view.tables[seat], urgent=done, seams=seams)
    words, ink = trn("{n} point", "{n} points", total), theme.MIST
    if view.phase is Phase.CHECK:
        words = f"{total} (+{view.legs[-1].finishes[seat].points})"
    elif done:
        words, ink = tr("Done!"), theme.GOLD
    page.text(words, line, theme.SMALL, ink, bold=True)


def _draw_stakes(page: Page, rect: Rect, view: SprintView) -> None:
    faint_panel(page, rect)
    early, late = tr("Card + bonus"), tr("Card")
    if view.card:
        early, late = f"{view.card.value} + {view.bonus}", str(view.card.value)
    stakes = (
        (tr("Before par"), early, theme.GOLD),
        (tr("Within {seconds} s more", seconds=view.setup.sand_seconds), late, theme.CREAM),
        (tr("Any later"), "0", theme.MIST),
    )
    rows = rect.inset(theme.MARGIN, theme.SPACE).rows(len(stakes))
    for (when, points, ink), row in zip(stakes, rows, strict=True):
        label_row(page, row, Label(when, theme.SMALL, ink), Label(points, theme.BODY, ink))


def _flag(pen: Sketch) -> None:
    pen.line((-20, -44), (-20, 52), width=7)
    for x in range(3):
        for y in range(2):
            ink = pen.ink if (x + y) % 2 == 0 else theme.INK
            pen.with_ink(ink).box(-8 + 18 * x, -36 + 18 * y, 18, 18)
