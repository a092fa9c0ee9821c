"""Says what speaking still needs, and gets the model from Hugging Face or from a folder."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from brickparty3d.dictation.microphone import no_microphone
from brickparty3d.errors import PlainError
from brickparty3d.play.forms.cells import Cell, Column, Custom, Note, Row, Sheet
from brickparty3d.play.forms.message_field import MessageField
from brickparty3d.play.forms.screen import FormScreen
from brickparty3d.play.services import Services
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.events import Event, Key
from brickparty3d.ui.layout import FILL
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.widgets.buttons import Choice
from brickparty3d.ui.widgets.surfaces import progress_bar

_MEGABYTE, _LONGEST_PATH = 1_000_000, 1000
_BAR, _FIELD, _PROGRESS_SECONDS = 22, 72, 0.2


class VoiceSetup(FormScreen):
    """Shows one step at a time. A download goes on after the player has gone back."""

    title = Phrase("Speak to the builder")
    line = Phrase("It listens only when you ask, and no sound leaves this computer")
    width = 860

    def __init__(self, services: Services, back: Act, trouble: str = "") -> None:
        """With some `trouble`, the model is offered even if there is one."""
        super().__init__(services, back)
        self._engine, self._trouble = services.dictation, trouble
        # It would have to wait behind an install, which has shown that the libraries are there.
        self._examining = None if self._engine.installing else self._engine.examine()
        self._missing, self._has_microphone = "", True
        self._has_model, self._fetched = False, 0
        self._folder: MessageField | None = None

    @property
    def is_typing(self) -> bool:
        return self._folder is not None

    def handle(self, event: Event) -> bool:
        if self._folder and isinstance(event, Key) and event.name == "Enter":
            self._use_folder()
            return True
        return bool(self._folder and self._folder.handle(event))

    def update(self, moment: Moment) -> None:
        engine = self._engine
        if self._examining and self._examining.poll(moment):
            job, self._examining = self._examining, None
            try:
                self._missing, self._has_microphone = job.result()
            except PlainError as error:
                self._missing = str(error)
        if engine.installing and engine.installing.done:
            try:
                engine.installing.result()
                self._folder = None
            except PlainError as error:
                self._trouble = str(error)
            finally:
                engine.end_install()
        elif engine.installing:
            moment.wake_in(_PROGRESS_SECONDS)
        self._has_model, self._fetched = engine.store.has_model, engine.store.fetched

    def form(self) -> Cell:
        if self._examining:
            return _step(tr("Looking for what speaking needs…"), "")
        if self._missing:
            return _step(tr("Speaking is an optional extra"), self._missing, _typing_works())
        if self._engine.installing:
            return self._progress()
        if self._folder:
            words = tr(
                "It needs config.json, tokenizer.json and model.safetensors of a Whisper model "
                "from OpenAI. The game keeps its own copy."
            )
            field = Custom(self._folder.draw, _FIELD)
            return _step(tr("Which folder has the model?"), self._trouble or words, field)
        if self._is_ready:
            words = tr(
                "Tap {key} and say it. A pause, or another tap, puts your words in the field, "
                "ready to send.",
                key=Control.TALK.key,
            )
            if self._has_microphone:
                return _step(tr("Ready to listen"), words)
            return _step(tr("The model is ready"), no_microphone(), _typing_works())
        words = tr(
            "The builder hears with Whisper, a model by OpenAI. It is one download of {size} MB "
            "from Hugging Face, of which a copy of about 80 MB is kept.",
            size=self._megabytes,
        )
        aside = _typing_works() if self._has_microphone else Note(no_microphone())
        return _step(tr("Speaking needs a speech model"), self._trouble or words, aside)

    def buttons(self) -> Sequence[Choice]:
        go_on = Choice("go-on", tr("Back to the game"), self.back, primary=True)
        if self._examining or self._missing:
            return [go_on]
        if self._engine.installing:
            return [Choice("stop", tr("Stop"), self._engine.end_install), go_on]
        if self._folder:
            use = self._use_folder if self._folder.text else None
            return [
                Choice("cancel", tr("Cancel"), partial(self._ask_for_folder, False)),
                Choice("use-folder", tr("Use it"), use, primary=True, key="Enter"),
            ]
        folder = Choice("folder", tr("From a folder"), partial(self._ask_for_folder, True))
        if self._is_ready:
            return [go_on]
        left = max(1, self._megabytes - self._fetched // _MEGABYTE)
        label = tr("Download {size} MB", size=left)
        return [folder, Choice("download", label, partial(self._install, None), primary=True)]

    @property
    def _is_ready(self) -> bool:
        return self._has_model and not self._trouble

    @property
    def _megabytes(self) -> int:
        return round(self._engine.store.release.size / _MEGABYTE)

    def _progress(self) -> Cell:
        share = 1 if self._engine.source else self._fetched / self._engine.store.release.size
        done = self._fetched // _MEGABYTE
        count = tr("{done} of {size} MB", done=done, size=self._megabytes)

        def bar(page: Page, rect: Rect) -> None:
            progress_bar(page, rect, share, theme.SAND, theme.ARCHITECT)

        return _step(
            tr("Downloading the model") if share < 1 else tr("Checking and preparing the model"),
            tr("This goes on if you return to the game. Stop keeps what has arrived."),
            Row(Custom(bar), widths=[FILL], height=_BAR),
            Note(count if share < 1 else ""),
        )

    def _ask_for_folder(self, asks: bool) -> None:
        blank = tr("Type or paste the folder's path")
        self._folder = MessageField(self.services, "path", blank, _LONGEST_PATH) if asks else None
        self._trouble = ""

    def _use_folder(self) -> None:
        if self._folder and self._folder.text and not self._engine.installing:
            self._install(Path(self._folder.text.strip("\"'")))

    def _install(self, source: Path | None) -> None:
        self._trouble = ""
        self._engine.install(source)


def _step(title: str, words: str, *more: Cell) -> Sheet:
    body = Note(words, theme.BODY, theme.INK, bold=False, lines=3)
    return Sheet(Note(title, theme.TITLE, theme.INK), Column(body, *more), padding=theme.AIRY)


def _typing_works() -> Note:
    return Note(tr("Typing works without it."))
