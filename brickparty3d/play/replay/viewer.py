"""Puts play, pause, speed and a scrub bar around a mode's replay scene."""

from functools import partial
from itertools import pairwise
from typing import Any

from brickparty3d.errors import PlainError
from brickparty3d.play.replay.playhead import SPEEDS, Playhead
from brickparty3d.play.replay.scene import ReplayScene
from brickparty3d.play.replay.scrub_bar import ScrubBar
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.scene.items import Box
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.paints import faded
from brickparty3d.scene.rect import Rect
from brickparty3d.storage.records import export_record
from brickparty3d.text.catalogue import tr
from brickparty3d.text.formats import grouped, minutes
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control, control_of, key_names
from brickparty3d.ui.events import Away, Event, Key, Move, Press, Release
from brickparty3d.ui.gestures import Gestures, view_commands
from brickparty3d.ui.layout import FILL, aligned, hbox, vbox
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import button, hints, icon_button, spot
from brickparty3d.ui.widgets.sketch import Sketch
from brickparty3d.ui.widgets.surfaces import bare_table

_TOP_BAR, _BOTTOM_BAR = 60, 112  # heights
_BACK, _EXPORT, _PLAY, _CLOCK, _SPEEDS = 130, 180, 60, 132, 288  # widths
_JUMP = 5  # seconds
_LAST_STEP = 2.0  # seconds
_DEGREES_A_UNIT, _DEGREES_A_KEY = (0.4, 0.3), (45, 15)  # each is a yaw and a pitch
_FRAMES_A_SECOND = 30
_FOLLOWED = 4  # after a jump of more steps than this, bricks are simply there


class ReplayViewer(AppScreen):
    """Plays a recorded game, lets the player look round it, and exports it."""

    def __init__(self, services: Services, scene: ReplayScene[Any], title: str, back: Act) -> None:
        super().__init__(services)
        self._scene, self._title, self._back = scene, title, back
        self._gaps = [later - time for time, later in pairwise(scene.timeline.times)]
        lengths = [scene.length(step, gap) for step, gap in enumerate(self._gaps)]
        lengths.append(max(_LAST_STEP, scene.length(len(lengths), _LAST_STEP)))
        self.playhead = Playhead(services.nav.clock, lengths)
        self._marks = [self.playhead.starts[step] for step in scene.marks()]
        self.bar = ScrubBar(self.playhead, self._marks)
        self._step, self._seconds = 0, 0.0  # what is shown, and its game time
        self._gestures = Gestures(scene.camera.orbit, _DEGREES_A_UNIT)
        self._commands: dict[Control, Act] = {
            Control.DONE: self._toggle,
            Control.GRAB: self._toggle,
            Control.LEFT: partial(self._jump, -_JUMP),
            Control.RIGHT: partial(self._jump, _JUMP),
            Control.SLIDE_LEFT: self._skip_back,
            Control.SLIDE_RIGHT: self._skip_on,
            Control.UP: partial(self._shift_speed, 1),
            Control.DOWN: partial(self._shift_speed, -1),
            **view_commands(scene.camera, degrees=_DEGREES_A_KEY),
        }

    @property
    def is_menu(self) -> bool:
        return False

    def handle(self, event: Event) -> bool:
        if self.bar.handle(event):
            return True
        control, gestures = control_of(event), self._gestures
        match event:
            case Key() if control in self._commands:
                self._commands[control]()
            case Press(at, pressed) if _TOP_BAR < at[1] < self.nav.page.rect.h - _BOTTOM_BAR:
                gestures.move(at)
                # A click means nothing here, so the view turns from the first movement.
                gestures.press(pressed, orbits=True).dragged = True
            case Move(at) if gestures.orbiting:
                gestures.move(at)
            case Release():
                gestures.cancel()
            case Away():
                gestures.cancel()
                self.bar.let_go()
                self.playhead.pause()
            case _:
                return False
        return True

    def update(self, moment: Moment) -> None:
        step, into = self.playhead.step()
        if not 0 <= step - self._step <= _FOLLOWED:
            self._scene.lanes.skip_animation()
        gap = self._gaps[step] if step < len(self._gaps) else 0
        self._step = step
        self._seconds = self._scene.timeline.times[step] + min(into, gap)
        if self.playhead.playing:
            moment.wake_in(1 / _FRAMES_A_SECOND)

    def draw(self, page: Page) -> None:
        head, body, foot = vbox(page.rect, _TOP_BAR, FILL, _BOTTOM_BAR, gap=0)
        bare_table(page)
        self._scene.draw(page, body, self._step, self._seconds)
        page.add(Box(head, theme.NIGHT), Box(foot, theme.NIGHT))
        back, title, export = hbox(head.inset(theme.MARGIN, theme.GAP), _EXPORT, FILL, _EXPORT)
        button(page, "back", tr("Back"), aligned(back, _BACK, across=0), self._back, Control.BACK)
        page.text(self._title, title, theme.LEAD, theme.CREAM, bold=True)
        button(page, "export", tr("Export"), export, self._export, Control.EXPORT)
        self._draw_controls(page, foot.inset(theme.MARGIN, theme.SPACE))

    def _draw_controls(self, page: Page, room: Rect) -> None:
        playhead = self.playhead
        upper, lower = vbox(room, FILL, theme.SMALL_CONTROL, gap=theme.TIGHT)
        back, play, on, track = hbox(upper, theme.CONTROL, _PLAY, theme.CONTROL, FILL)
        id, icon = ("pause", icons.pause) if playhead.playing else ("play", _play)
        icon_button(page, id, icon, play, self._toggle)
        to_start = icons.turned(_to_end, flip=-1)
        icon_button(page, "skip-back", to_start, aligned(back, height=back.w), self._skip_back)
        icon_button(page, "skip-on", _to_end, aligned(on, height=on.w), self._skip_on)
        track = aligned(track.indented(theme.MARGIN), height=theme.SMALL_CONTROL, down=1)
        bar, clock = hbox(track, FILL, _CLOCK, gap=theme.EDGE)
        self.bar.draw(page, bar)
        words = f"{minutes(playhead.place)} / {minutes(playhead.length)}"
        page.text(words, clock, theme.BODY, theme.CREAM, bold=True, align=1)
        keys, speeds = hbox(lower, FILL, _SPEEDS, gap=0)
        hints(page, keys, _hints(), theme.MIST)
        page.add(Box(speeds, faded(theme.WHITE, 0.12), 10))
        for speed, cell in zip(SPEEDS, speeds.columns(len(SPEEDS)), strict=True):
            lit = spot(page, f"speed:{speed}", cell, partial(playhead.set_speed, speed), radius=10)
            chosen = speed == playhead.speed
            if chosen or lit:
                page.add(Box(cell, theme.GOLD if chosen else faded(theme.WHITE, 0.15), 10))
            ink = theme.INK if chosen else theme.MIST
            page.text(f"{grouped(speed)}×", cell, theme.SMALL, ink, bold=True)

    def _toggle(self) -> None:
        if self.playhead.playing:
            self.playhead.pause()
        else:
            self.playhead.play()

    def _jump(self, seconds: float) -> None:
        self.playhead.seek(self.playhead.place + seconds)

    def _skip_back(self) -> None:
        """Go to the start of this round, or from just after it to the round before."""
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
        timeline = self._scene.timeline
        try:
            path = export_record(timeline.record, timeline.mode, self.services.folder)
        except PlainError as error:
            self.nav.warn(str(error))
        else:
            self.nav.warn(tr("Saved as {path}. Open it with: brickparty3d replay FILE", path=path))


def _hints() -> list[tuple[str, str]]:
    c = Control
    return [
        (c.DONE.key, tr("Play or pause")),
        (key_names(c.LEFT, c.RIGHT), tr("{seconds} s", seconds=_JUMP)),
        (key_names(c.SLIDE_LEFT, c.SLIDE_RIGHT), tr("Skip")),
        (key_names(c.DOWN, c.UP), tr("Speed")),
        (key_names(c.ORBIT_LEFT, c.ORBIT_RIGHT, c.RESET_VIEW), tr("Look round, or drag")),
    ]


def _play(pen: Sketch) -> None:
    pen.line((-12, -19), (20, 0), (-12, 19), (-12, -19), (2, 0), (-12, 12), width=15)


def _to_end(pen: Sketch) -> None:
    icons.chevron(pen.part(-10, 0, 0.9))
    pen.line((22, -22), (22, 22), width=11)
