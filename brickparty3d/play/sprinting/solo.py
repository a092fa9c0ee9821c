"""Surrounds one person's table with the card, the rivals, the clock and the splits."""

import math

from brickparty3d.play.architect.card_holder import CardHolder
from brickparty3d.play.rivals.board import RivalsBoard
from brickparty3d.play.rivals.watch import Rival
from brickparty3d.play.services import Services
from brickparty3d.play.sprinting.history import SprintHistory
from brickparty3d.play.sprinting.splits import draw_splits
from brickparty3d.play.sprinting.star_clock import diamond
from brickparty3d.play.sprinting.surround import SprintSurround, draw_done, give_up_button
from brickparty3d.play.widgets.small_table import small_table
from brickparty3d.play.widgets.stars import draw_stars
from brickparty3d.protocol.seat import SeatHandle
from brickparty3d.protocol.sprint import star_deadlines
from brickparty3d.protocol.sprint_view import SprintView
from brickparty3d.protocol.views import Phase, TableView
from brickparty3d.scene.characters import Mood
from brickparty3d.scene.motion import Moment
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

_NEWS_SECONDS, _WINCE_SECONDS = 4, 2
_SIDE_SHARE, _NARROWEST_SIDE, _WIDEST_SIDE = 0.265, 308, 360
_SPLITS_WIDTH, _CLOCK_WIDTH, _GIVE_UP_WIDTH = 232, 124, 104
_BAR_HEIGHT, _RIVALS_HEIGHT, _BUTTON_HEIGHT = 84, 142, 54
_SAND_WIDTH, _SAND_HEIGHT, _STARS_WIDTH = 112, 144, 66


class SoloSurround(SprintSurround):
    """Frames the build and also the reveal, so that no button moves under the pointer."""

    def __init__(
        self,
        services: Services,
        handle: SeatHandle[SprintView],
        holder: CardHolder,
        history: SprintHistory,
        restart: Act,
    ) -> None:
        super().__init__(handle, holder)
        self._history, self._restart = history, restart
        self._board = RivalsBoard(services, handle, _rivals)

    def update(self, moment: Moment) -> None:
        view = self._handle.view
        chased = any(time is not None for time in view.done_at)
        self._board.update(moment, chased, dragging=view.tables[0].held is not None)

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
        if calls_done:
            draw_done(page, self._handle, first)
        else:
            choice_button(page, restart, first)
        choice_button(page, give_up_button(self._handle), second)
        mood = self._mood()
        draw_splits(page, splits.inset(theme.GAP, theme.MARGIN), view, self._history, mood)
        return vbox(middle, _BAR_HEIGHT, FILL, gap=0)[1]

    def draw_over(self, page: Page, room: Rect) -> None:
        view, bar = self._handle.view, bar_above(room)
        if view.card and view.par:
            page.cue("deal", Sound.DEAL)
            self._draw_track(page, bar)
            self._draw_sand(page, aligned(room.inset(0, theme.SPACE), height=_SAND_HEIGHT, down=0))
            return
        solo = view.setup.solo
        words = tr("Build the card before par") if solo else tr("Build the card, then call done")
        page.text(words, bar, theme.LEAD + 4, theme.CREAM, bold=True)
        self._draw_countdown(page, room.at(0.5, 0.38))

    def _mood(self) -> Mood | None:
        """Return how the player's character feels. It winces when a star drops."""
        view = self._handle.view
        if view.phase is Phase.CHECK:
            return None  # It is on the stage.
        if not view.par:
            return Mood.IDLE
        if any(0 <= self._seconds - time < _WINCE_SECONDS for time in star_deadlines(view.par)):
            return Mood.FUMBLE
        return Mood.WORK if view.tables[0].structure else Mood.THINK

    def _draw_track(self, page: Page, bar: Rect) -> None:
        """Draw the time so far, beside the track with its stars and the best time."""
        left, room = hbox(bar.inset(theme.TIGHT, 0), _CLOCK_WIDTH, FILL)
        stars, best = self._stars(), self._history.bests[self._handle.view.round]
        track = stars.draw_track(page, room)
        if best is not None:
            left, below = vbox(left.inset(0, theme.TIGHT), FILL, theme.WIDE, gap=0)
            mark, name = hbox(below, theme.MARGIN, FILL, gap=theme.TIGHT)
            words = tr("Best {time}", time=formats.tenths(best))
            page.text(words, name, theme.TINY, theme.MIST, bold=True, align=0)
            for centre in (mark.centre, track.at(stars.share(best), 0.5)):
                diamond(Sketch(page, centre, 18, theme.CREAM))
        self._draw_clock(page, aligned(left, height=theme.LARGE_CONTROL), align=0)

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
            self._board.draw(page, rect, seams=view.setup.shows_seams or not view.tables[0].open)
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


def _rivals(view: SprintView) -> list[Rival]:
    rivals = []
    for n, seat in list(enumerate(view.setup.seats))[1:]:
        won = view.legs[-1].finishes[n].points if view.phase is Phase.CHECK else 0
        score = f"{view.totals[n] - won}+{won}" if won else str(view.totals[n])
        rival = Rival(seat.name, seat.rival, (view.setup.characters[n],), view.tables[n])
        done = view.done_at[n] is not None
        rivals.append(rival._replace(headway=view.headways[n], done=done, score=score))
    return rivals


def _draw_stakes(page: Page, rect: Rect, view: SprintView) -> None:
    faint_panel(page, rect)
    soon, early, late = tr("Well before par"), "", ""
    if view.card and view.par:
        early, late = f"{view.card.value} + {view.bonus}", str(view.card.value)
        soon = tr("Before {time}", time=formats.whole_seconds(star_deadlines(view.par)[0]))
    stakes = (
        (3, soon, early),
        (2, tr("Before par"), early),
        (1, tr("Within {seconds} s more", seconds=view.setup.sand_seconds), late),
    )
    rows = rect.inset(theme.SPACE).rows(len(stakes))
    for (stars, when, points), row in zip(stakes, rows, strict=True):
        sign, words = hbox(row, _STARS_WIDTH, FILL)
        draw_stars(page, sign, stars)
        name = Label(when, theme.SMALL, theme.CREAM)
        label_row(page, words, name, Label(points, theme.SMALL, theme.GOLD))
