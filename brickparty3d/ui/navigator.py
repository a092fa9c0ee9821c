"""Shows one screen at a time, and hands it input. It needs no window."""

import math
import re
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Protocol
from weakref import ref

from brickparty3d.scene.items import MatPrint
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.rect import Point, Rect
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import CONTROLS, PAD, Control, control_of
from brickparty3d.ui.devices import MOUSE, Devices
from brickparty3d.ui.events import (
    Away,
    Button,
    Dropped,
    Event,
    Key,
    Move,
    PadPress,
    Plug,
    Press,
    Release,
    Scroll,
    Typed,
    device_of,
)
from brickparty3d.ui.page import Act, Attention, Page, Spot
from brickparty3d.ui.press_guard import PressGuard
from brickparty3d.ui.screen import Screen
from brickparty3d.ui.sounds import Sound, SoundPlayer
from brickparty3d.ui.widgets.notice import notice

# For each arrow key, the axis along which it moves the focus, and the sign.
_ARROWS = {"Left": (0, -1), "Right": (0, 1), "Up": (1, -1), "Down": (1, 1)}
_TYPING_PAUSE = 0.8  # Typing is over after this many seconds without a key.
_LOOKING_DOWN = 6  # Someone may begin to type this long after the field has gone.
_NEVER_TYPED = re.compile(r"Esc|(Shift\+)?F\d+|Ctrl\+.+")


class Canvas(Protocol):
    """Declares the part of a painter that layout needs."""

    def measure(self, text: str, size: float, bold: bool, /) -> float: ...

    def resize(self, size: tuple[int, int], scale: float) -> object: ...


class FrameListener(Protocol):
    """Something beside the screens that keeps in step with them, such as the phones."""

    is_remote: bool  # If set, screens are laid out even while the window is minimised.

    def before_frame(self) -> None: ...

    def after_frame(self) -> None:
        """Show how things stand now. It is also called while the window is minimised."""


class Navigator:
    """Holds the current screen, the focus and the notices, and routes each event."""

    def __init__(self, canvas: Canvas, clock: Callable[[], float], speaker: SoundPlayer) -> None:
        self.clock, self._canvas, self._speaker = clock, canvas, speaker
        self.screen = Screen(clock())
        self.home: Callable[[], Screen] = lambda: self.screen
        self.running = True
        self.devices = Devices()
        self.guard = PressGuard(clock)
        self.on_leaving = ExitStack()  # what a game must close when its players leave it
        self.listeners: list[FrameListener] = []
        self.shortcuts: dict[Control, Act] = {}  # they work on every screen
        self.on_drop: Callable[[tuple[Path, ...]], None] = lambda paths: None
        self.calm, self.text_scale = False, 1.0
        self.mat: MatPrint | None = None
        self.size = (0, 0)  # in pixels
        self._typing_until = -math.inf
        self._had_a_field, self._field_went_at = False, -math.inf
        self._keyed_stage = ref(self.screen)  # The last key was pressed on this stage.
        self._notices: list[str] = []
        self._rect = Rect(0, 0, *theme.LEAST_PAGE)
        self._attention = Attention()
        self._page: Page | None = None

    @property
    def now(self) -> float:
        return self.clock()

    def show(self, screen: Screen) -> None:
        self.screen, self._page = screen, None
        self._had_a_field, self._field_went_at = False, -math.inf
        self.focus(None)

    def leave_game(self) -> None:
        self.on_leaving.close()

    def go_home(self) -> None:
        self.leave_game()
        self.show(self.home())

    def quit(self) -> None:
        self.running = False

    def warn(self, message: str) -> None:
        """Show a notice until it is dismissed. Any thread may call this."""
        self._notices.append(message)

    def heartbeat(self) -> bool:
        """Do what is due twice a second, and say whether a frame is needed."""
        changed = self.screen.heartbeat()
        for listener in self.listeners:
            listener.after_frame()
        return bool(changed or self._notices)

    @property
    def focused(self) -> str | None:
        return self._attention.focus

    def focus(self, id: str | None) -> None:
        self._attention = self._attention._replace(focus=id)

    def resize(self, width: int, height: int) -> float:
        """Take a size in pixels, and say how many of them make a layout unit."""
        scale = min(width / theme.LEAST_PAGE[0], height / theme.LEAST_PAGE[1])
        self.size = width, height
        self._canvas.resize(self.size, scale)
        self._rect, self._page = Rect(0, 0, width / scale, height / scale), None
        return scale

    @property
    def page(self) -> Page:
        """Return the page as it is now. Input is never matched against one that is out of date."""
        return self._page or self.lay_out()

    def lay_out(self) -> Page:
        """Bring the screen up to date, draw it, and play the sounds that it asks for."""
        for listener in self.listeners:
            listener.before_frame()
        moment, screen = Moment(self.now, self.calm), None
        while screen is not self.screen:  # a screen may find that it is time for another
            screen = self.screen
            screen.update(moment)
        page = self._page = self.draw()
        page.wake_in(moment.next_frame_in)
        stage = screen.stage
        self.guard.see(stage, page.spots)
        if self._had_a_field and not stage.is_typing:
            self._field_went_at = self.guard.clock()
        self._had_a_field = stage.is_typing
        for occasion, (sound, step) in page.cues.items():
            if occasion not in stage.cues_played:
                stage.cues_played.add(occasion)
                self._speaker.play(sound, step)
        self._speaker.play_music(page.piece, page.music_lowered)
        for listener in self.listeners:
            listener.after_frame()
        return page

    def draw(self) -> Page:
        """Draw the screen as it stands, which changes nothing."""
        measure = self._canvas.measure
        page = Page(self.now, self._rect, measure, self._attention, self.calm, self.text_scale)
        page.mat = self.mat
        with page.shown_for(self.devices.last):
            self.screen.draw(page)
        page.add(*page.uppermost)
        if self._notices:
            notice(page, self._notices[0], lambda: self._notices.pop(0))
        return page

    def handle(self, event: Event) -> None:
        if isinstance(event, Dropped):
            self.on_drop(event.paths)
        if isinstance(event, Move | Press | Release | Scroll):
            self._attention = self._attention._replace(pointer=event.at)
        if isinstance(event, Plug):
            self.devices.plug(event.device, event.connected)
        elif not isinstance(event, Move) and (device := device_of(event)):
            self.devices.use(device)
        if isinstance(event, Key | Press | PadPress) and self._is_stray(event):
            return
        if isinstance(event, Key):
            self._keyed_stage = ref(self.screen.stage)
            if self._is_late_typing(event.name):
                return
        if isinstance(event, Typed) and event.by_key and self._key_has_led_on():
            return
        if isinstance(event, PadPress):
            self._press_pad(event)
        elif isinstance(event, Key) and self.keeps_key(event.name):
            self.screen.handle(event)
        elif (control := control_of(event)) in self.shortcuts:
            self.shortcuts[control]()
        elif not self._offer(event) and isinstance(event, Key):
            self._steer(event.name)
        if not isinstance(event, Move):
            self._page = None

    def keeps_key(self, name: str) -> bool:
        """Say whether a key goes straight to the screen, whatever it is bound to."""
        is_typed = self.screen.stage.is_typing and not _NEVER_TYPED.fullmatch(name)
        return is_typed or self.screen.takes_any_key

    def _key_has_led_on(self) -> bool:
        """Say whether the stage of the last key has gone. That key's letter is not for the next."""
        if self._page is None:
            self.lay_out()
        return self._keyed_stage() is not self.screen.stage

    def _is_late_typing(self, key: str) -> bool:
        """Say whether a key belongs to a message whose field has just gone, as when time is up."""
        now, is_typing = self.guard.clock(), self.screen.stage.is_typing
        if not is_typing and self._begins_a_message(key, now):
            self._typing_until = now + 2 * _TYPING_PAUSE
            return True
        if _NEVER_TYPED.fullmatch(key) or not (is_typing or now < self._typing_until):
            return False
        # Someone who presses only these two wants to go on.
        if is_typing or key not in ("Space", "Enter"):
            self._typing_until = now + _TYPING_PAUSE
        return not is_typing

    def _begins_a_message(self, key: str, now: float) -> bool:
        """Say whether a key is a letter for a field that a game's result has just replaced."""
        letter = key.removeprefix("Shift+")
        if now > self._field_went_at + _LOOKING_DOWN or len(letter) > 1 or not letter.isalpha():
            return False
        controls = {spot.control for spot in self.page.spots if spot.control}
        return self.screen.is_menu and CONTROLS.get(key) not in controls

    def _is_stray(self, press: Key | Press | PadPress) -> bool:
        if self._page is None:
            self.lay_out()
        return self.guard.is_repeat(press)

    def _press_pad(self, press: PadPress) -> None:
        if self.screen.takes_any_key:
            self.screen.handle(press)
        elif press.button == "Start" and not self.screen.is_menu:
            self.screen.handle(Away(stops=True))  # which pauses any game
        else:
            controls = PAD.get(press.button, ())
            if any(self._offer(Key(control.pad_key, press.device)) for control in controls):
                return
            if press.button in ("A", "Start") or {Control.GRAB, Control.DONE} & {*controls}:
                self._steer("Enter")
            elif press.button in _ARROWS:
                self._steer(press.button)

    def _offer(self, event: Event) -> bool:
        """Give an event to the spots and then to the screen, and say whether it was used."""
        return self._spot_takes(event) or self.screen.handle(event)

    def _spot_at(self, point: Point) -> Spot | None:
        spots = (spot for spot in reversed(self.page.spots) if spot.answers(MOUSE))
        return next((spot for spot in spots if spot.rect.has(point)), None)

    def _spot_takes(self, event: Event) -> bool:
        pressed = self._attention.pressed
        match event:
            case Press(at, Button.LEFT) if spot := self._spot_at(at):
                self._attention = Attention(at, spot.id if self.guard.was_seen(spot, at) else None)
                return True
            case Release(at, Button.LEFT) if pressed:
                self._attention = self._attention._replace(pressed=None)
                if (spot := self._spot_at(at)) and spot.id == pressed:
                    self.guard.expect_change()
                    self._activate(spot)
                return True
            case Key(name, device) if name in CONTROLS:
                for spot in reversed(self.page.spots):
                    if spot.control is CONTROLS[name] and spot.answers(device):
                        self._choose(spot)
                        return True
            case Away():
                self._attention = self._attention._replace(pressed=None)
        return False

    def _steer(self, key: str) -> None:
        """In a menu, move the focus with this key, or choose the spot that has it."""
        spots = self.page.spots
        if not self.screen.is_menu or not spots:
            return
        named = (spot for spot in spots if spot.id == self._attention.focus)
        current = next(named, None) or next((spot for spot in spots if spot.default), spots[0])
        if key in ("Enter", "Space") or CONTROLS.get(key) in (Control.GRAB, Control.DONE):
            self._choose(current)
        elif spot := _moved_focus(spots, current, key):
            self.focus(spot.id)

    def _choose(self, spot: Spot) -> None:
        if self.guard.was_seen(spot):
            if spot.control is Control.BACK:
                self.guard.expect_change()
            self._activate(spot)

    def _activate(self, spot: Spot) -> None:
        if self.screen.is_menu:
            self._speaker.play(Sound.BUTTON)
        spot.act()


def _moved_focus(spots: list[Spot], current: Spot, key: str) -> Spot | None:
    """Return the spot that a key leads to: the next for Tab, the nearest that way for an arrow."""
    if key in ("Tab", "Shift+Tab"):
        return spots[(spots.index(current) + (1 if key == "Tab" else -1)) % len(spots)]
    if key not in _ARROWS:
        return None
    axis, way = _ARROWS[key]
    here = current.rect

    def ahead(spot: Spot) -> float:
        return (spot.rect.centre[axis] - here.centre[axis]) * way

    def effort(spot: Spot) -> float:
        """Rate a spot by its distance. One that is not in line with this one rates much worse."""
        side = 1 - axis
        apart = abs(spot.rect.centre[side] - here.centre[side])
        clear = max(0, apart - (spot.rect[2 + side] + here[2 + side]) / 2)
        return ahead(spot) + 4 * clear + apart / 100

    return min((s for s in spots if ahead(s) > here[2 + axis] / 2), key=effort, default=current)
