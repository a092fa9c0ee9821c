"""Lets the architect speak into the message field, and shows when the microphone is open."""

import re
from collections.abc import Callable

from brickparty3d.dictation.extra import MissingExtra
from brickparty3d.dictation.take import Take
from brickparty3d.dictation.whisper import DamagedModel
from brickparty3d.errors import PlainError
from brickparty3d.play.describing.voice_setup import VoiceSetup
from brickparty3d.play.forms.message_field import MessageField
from brickparty3d.play.services import Services
from brickparty3d.play.stage.game_screen import GameScreen
from brickparty3d.scene.items import Box
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.paints import faded
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control, control_of
from brickparty3d.ui.events import Event, Key
from brickparty3d.ui.layout import FILL, aligned, hbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import button, icon_button
from brickparty3d.ui.widgets.sketch import sketched

# The field keeps these keys, even if the player has given one of them to speaking.
_TYPING_KEY = re.compile(r"(Shift\+)?(.|Space|Enter|Backspace|Del|Left|Right|Up|Down|Home|End)")
_BARS, _METER_WIDTH, _LAST_WORDS = 8, 76, 9


class PushToTalk:
    """Starts at a tap, and ends at a pause or another tap. It stops if its field is not shown."""

    is_remote = False

    def __init__(self, services: Services, field: MessageField) -> None:
        self._services, self._field = services, field
        self.trouble = ""
        self._take: Take | None = None
        self._then: Callable[[], object] | None = None
        self._fault: PlainError | None = None  # Only the set-up screen can mend this.
        self._is_shown = True
        self._listening, self._level = False, 0.0  # These hold still for a frame.

    @property
    def is_busy(self) -> bool:
        return self._take is not None

    @property
    def status(self) -> str:
        if not self._take:
            return ""
        return tr("Listening…") if self._listening else tr("Writing it down…")

    def press(self) -> None:
        if self._take:
            self._take.recording.stop()
            return
        nav, engine = self._services.nav, self._services.dictation
        self.trouble, self._then = "", None
        if self._fault or engine.installing or not engine.store.has_model:
            self._set_up()
            return
        self._take = Take(engine)
        if self not in nav.listeners:
            nav.listeners.append(self)
            nav.on_leaving.callback(self._leave)

    def finish(self, then: Callable[[], object]) -> bool:
        """If somebody is speaking, stop listening, and do something once their words are in."""
        if self._take:
            self._take.recording.stop()
            self._then = then
        return self.is_busy

    def handle(self, event: Event) -> bool:
        is_own = isinstance(event, Key) and not _TYPING_KEY.fullmatch(event.name)
        if is_pressed := is_own and control_of(event) is Control.TALK:
            self.press()
        return is_pressed

    def update(self, moment: Moment) -> None:
        self._is_shown = True
        if not (take := self._take):
            return
        self._listening, self._level = take.is_listening, take.recording.utterance.level
        try:
            if take.poll(moment):
                self._take = None
                self._write(take.words)
        except PlainError as error:
            self._cancel()
            self._services.speaker.play(Sound.REFUSE)
            self.trouble = str(error)
            if isinstance(error, MissingExtra | DamagedModel):
                self._fault = error
                self.trouble = tr("Speaking is not set up. Press Speak to see why.")

    def before_frame(self) -> None:
        self._is_shown = False

    def after_frame(self) -> None:
        if not (self._is_shown and self._services.nav.screen.stage.is_typing):
            self._cancel()

    def draw_button(self, page: Page, rect: Rect) -> None:
        """Draw a button with a label or, in a square, with an icon."""
        page.music_lowered |= self.is_busy
        listening = self.is_busy and self._listening
        act = self.press if listening or not self.is_busy else None
        if rect.w > rect.h:
            label = tr("Finish") if listening else tr("Speak")
            button(page, "speak", label, rect, act, primary=listening, key=talk_key())
        else:
            icon_button(page, "speak", icons.tick if listening else icons.microphone, rect, act)

    def draw_sign(self, page: Page, rect: Rect) -> None:
        """Draw a band with the state, the loudness, and the last words heard."""
        assert self._take
        page.add(Box(rect, theme.BAD if self._listening else faded(theme.WHITE, 0.13), rect.h / 2))
        wide = min(rect.w / 2, page.measure(self.status, theme.BODY, True) + 2)
        icon, label, meter, heard = hbox(rect.inset(theme.GAP, 2), rect.h, wide, _METER_WIDTH, FILL)
        page.add(*sketched(icons.microphone, icon.centre, icon.h, theme.WHITE))
        page.text(self.status, label, theme.BODY, theme.WHITE, bold=True, align=0)
        if self._listening and not page.calm:
            for n, bar in enumerate(hbox(meter, *[FILL] * _BARS, gap=4)):
                ink = faded(theme.WHITE, 1 if n < self._level * _BARS else 0.3)
                page.add(Box(aligned(bar, height=bar.h * (n + 2) / (_BARS + 4)), ink, 2))
        if heard.w > rect.w / 3:
            words = self._take.words.split()
            last = " ".join(["…"] * (len(words) > _LAST_WORDS) + words[-_LAST_WORDS:])
            page.text(last, heard, theme.SMALL, theme.WHITE, align=0)

    def _write(self, words: str) -> None:
        field = self._field
        is_joined = field.typed[: field.caret][-1:].strip()
        field.insert(" " + words if is_joined else words)
        if self._then and not field.overflowed:
            self._then()
        else:
            self._services.speaker.play(Sound.PICK)

    def _cancel(self) -> None:
        if self._take:
            self._take.cancel()
        self._take = None

    def _leave(self) -> None:
        self._cancel()
        self._services.nav.listeners.remove(self)

    def _set_up(self) -> None:
        game, fault = self._services.nav.screen, self._fault
        assert isinstance(game, GameScreen)
        trouble, self._fault = str(fault) if isinstance(fault, DamagedModel) else "", None
        game.step_aside(lambda resume: VoiceSetup(self._services, resume, trouble))


def talk_key() -> str:
    """Name the key for speaking, unless the field needs it."""
    return "" if _TYPING_KEY.fullmatch(Control.TALK.bound_key) else Control.TALK.key
