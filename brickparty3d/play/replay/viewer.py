"""The replay viewer: play, pause, speed and a scrub bar, round whatever a mode's reel draws."""

from functools import partial
from itertools import pairwise
from typing import Any

from brickparty3d.errors import PlainError
from brickparty3d.play.replay.playhead import SPEEDS, Playhead
from brickparty3d.play.replay.scene import Reel
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.scene.items import Box
from brickparty3d.scene.paints import faded
from brickparty3d.scene.rect import Point, Rect
from brickparty3d.storage.records import export_record
from brickparty3d.text.formats import minutes
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import CONTROLS, Control, key_names
from brickparty3d.ui.events import Away, Event, Key, Move, Press, Release
from brickparty3d.ui.page import Act, Page, slug
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import button, hints, icon_button, spot
from brickparty3d.ui.widgets.scrub_bar import ScrubBar
from brickparty3d.ui.widgets.sketch import Sketch
from brickparty3d.ui.widgets.surfaces import bare_table

_HEAD, _DECK = 60, 112
_JUMP = 5  # seconds
_LAST_STEP = 2.0  # seconds
_FRAMES_A_SECOND = 30
_FOLLOWED = 4  # after a jump of more steps than this, bricks are simply there


class Viewer(AppScreen):
    def __init__(self, services: Services, reel: Reel[Any], title: str, back: Act) -> None:
        super().__init__(services)
        self._reel, self._title, self._back = reel, title, back
        self._gaps = [later - time for time, later in pairwise(reel.timeline.times)]
        lengths = [reel.length(step, gap) for step, gap in enumerate(self._gaps)]
        lengths.append(max(_LAST_STEP, reel.length(len(lengths), _LAST_STEP)))
        self.playhead = Playhead(services.nav.clock, lengths)
        self._marks = [self.playhead.starts[step] for step in reel.marks()]
        self.bar = ScrubBar(self.playhead, self._marks)
        self._step = 0
        self._dragged_from: Point | None = None
        self._commands: dict[Control, Act] = {
            Control.DONE: self._toggle,
            Control.GRAB: self._toggle,
            Control.LEFT: partial(self._jump, -_JUMP),
            Control.RIGHT: partial(self._jump, _JUMP),
            Control.SLIDE_LEFT: self._skip_back,
            Control.SLIDE_RIGHT: self._skip_on,
            Control.UP: partial(self._shift_speed, 1),
            Control.DOWN: partial(self._shift_speed, -1),
            Control.ORBIT_LEFT: partial(reel.orbit, -45, 0),
            Control.ORBIT_RIGHT: partial(reel.orbit, 45, 0),
            Control.ORBIT_UP: partial(reel.orbit, 0, 15),
            Control.ORBIT_DOWN: partial(reel.orbit, 0, -15),
            Control.RESET_VIEW: reel.reset_view,
        }

    @property
    def is_menu(self) -> bool:
        return False

    def handle(self, event: Event) -> bool:
        if self.bar.handle(event):
            return True
        match event:
            case Key(name) if name in CONTROLS and CONTROLS[name] in self._commands:
                self._commands[CONTROLS[name]]()
            case Press(at) if _HEAD < at[1] < self.services.nav.page.rect.h - _DECK:
                self._dragged_from = at
            case Move((x, y)) if self._dragged_from:
                (from_x, from_y), self._dragged_from = self._dragged_from, (x, y)
                self._reel.orbit((from_x - x) * 0.4, (y - from_y) * 0.3, dragged=True)
            case Release():
                self._dragged_from = None
            case Away():
                self._dragged_from = None
                self.bar.let_go()
                self.playhead.pause()
            case _:
                return False
        return True

    def draw(self, page: Page) -> None:
        rect, (step, into) = page.rect, self.playhead.step()
        if not 0 <= step - self._step <= _FOLLOWED:
            for table in self._reel.tables.values():
                table.cut()
        self._step = step
        seconds = self._reel.timeline.times[step]
        if step < len(self._gaps):
            seconds += min(into, self._gaps[step])
        bare_table(page)
        self._reel.draw(page, rect.band(_HEAD, rect.h - _HEAD - _DECK), step, seconds)
        self._draw_head(page, rect.band(0, _HEAD))
        self._draw_deck(page, rect.band(rect.h - _DECK, _DECK))
        if self.playhead.playing:
            page.wake_in(1 / _FRAMES_A_SECOND)

    def _draw_head(self, page: Page, rect: Rect) -> None:
        page.add(Box(rect, theme.NIGHT))
        row = rect.inset(16, 9)
        button(page, "back", "Back", row._replace(w=130), self._back, Control.BACK)
        page.text(self._title, row.inset(200, 4), theme.LEAD, theme.CREAM, bold=True)
        place = Rect(row.right - 180, row.y, 180, row.h)
        button(page, "export", "Export", place, self._export, Control.EXPORT)

    def _draw_deck(self, page: Page, rect: Rect) -> None:
        playhead, room = self.playhead, rect.inset(16, 0)
        page.add(Box(rect, theme.NIGHT))
        y = rect.y + 42
        name, icon = ("Pause", icons.pause) if playhead.playing else ("Play", _play)
        icon_button(page, slug(name), icon, Rect.around((room.x + 80, y), 60, 56), self._toggle)
        for x, label, arrow, act in (
            (21, "Skip back", _TO_START, self._skip_back),
            (139, "Skip on", _to_end, self._skip_on),
        ):
            icon_button(page, slug(label), arrow, Rect.around((room.x + x, y), 42, 42), act)
        self.bar.draw(page, Rect(room.x + 190, y - 10, room.w - 190 - 152, 30))
        words = f"{minutes(playhead.place)} / {minutes(playhead.length)}"
        clock = Rect(room.right - 132, y - 10, 132, 30)
        page.text(words, clock, theme.BODY, theme.CREAM, True, 1)
        speeds = Rect(room.right - 288, rect.bottom - 40, 288, 30)
        self._draw_speeds(page, speeds)
        hints(page, Rect(room.x, speeds.y, room.w - speeds.w, speeds.h), _hints(), theme.MIST)

    def _draw_speeds(self, page: Page, rect: Rect) -> None:
        page.add(Box(rect, faded(theme.WHITE, 0.12), 10))
        for speed, cell in zip(SPEEDS, rect.columns(len(SPEEDS)), strict=True):
            label, chosen = f"{speed:g}×", speed == self.playhead.speed
            lit = spot(page, slug(label), cell, partial(self.playhead.set_speed, speed), radius=10)
            if chosen or lit:
                page.add(Box(cell, theme.GOLD if chosen else faded(theme.WHITE, 0.15), 10))
            page.text(label, cell, theme.SMALL, theme.INK if chosen else theme.MIST, bold=True)

    def _toggle(self) -> None:
        (self.playhead.pause if self.playhead.playing else self.playhead.play)()

    def _jump(self, seconds: float) -> None:
        self.playhead.seek(self.playhead.place + seconds)

    def _skip_back(self) -> None:
        """To the start of this round, or from just after that to the round before."""
        playhead = self.playhead
        before = playhead.place - (playhead.speed if playhead.playing else 0)
        playhead.seek(max((mark for mark in self._marks if mark < before), default=0))

    def _skip_on(self) -> None:
        later = (mark for mark in self._marks if mark > self.playhead.place)
        self.playhead.seek(min(later, default=self.playhead.length))

    def _shift_speed(self, by: int) -> None:
        index = SPEEDS.index(self.playhead.speed) + by
        self.playhead.set_speed(SPEEDS[min(max(index, 0), len(SPEEDS) - 1)])

    def _export(self) -> None:
        self.playhead.pause()
        timeline = self._reel.timeline
        try:
            path = export_record(timeline.record, timeline.mode, self.services.folder)
        except PlainError as error:
            self.services.nav.warn(str(error))
        else:
            self.services.nav.warn(f"Saved as {path}. Open it with: brickparty3d replay FILE")


def _hints() -> list[tuple[str, str]]:
    c = Control
    return [
        (c.DONE.key, "Play or pause"),
        (key_names(c.LEFT, c.RIGHT), f"{_JUMP} s"),
        (key_names(c.SLIDE_LEFT, c.SLIDE_RIGHT), "Skip"),
        (key_names(c.DOWN, c.UP), "Speed"),
        (key_names(c.ORBIT_LEFT, c.ORBIT_RIGHT, c.RESET_VIEW), "Look round, or drag"),
    ]


def _play(pen: Sketch) -> None:
    pen.line((-12, -19), (20, 0), (-12, 19), (-12, -19), (2, 0), (-12, 12), width=15)


def _to_end(pen: Sketch) -> None:
    icons.chevron(pen.part(-10, 0, 0.9))
    pen.line((22, -22), (22, 22), width=11)


_TO_START = icons.turned(_to_end, flip=-1)
