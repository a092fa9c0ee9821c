"""Follows one spoken message from the press of the key to its words."""

from brickparty3d.dictation.engine import Engine
from brickparty3d.dictation.microphone import Recording
from brickparty3d.dictation.utterance import BREATH, RATE
from brickparty3d.errors import PlainError
from brickparty3d.jobs.job import Job, Waker
from brickparty3d.text.catalogue import tr

_METER_SECONDS = 0.06
_SAME_END = RATE // 10  # The end of speech wavers by this much as the room is measured.


class Take:
    """Recognises at each breath, so that words show early and the closing pause is not wasted."""

    def __init__(self, engine: Engine) -> None:
        self.words = ""  # These are the words so far, which may yet change.
        self.recording = Recording(engine.open_microphone)
        self._engine, self._loading = engine, engine.load()
        self._recognising: Job[str] | None = None
        self._recognised_to = 0

    @property
    def is_listening(self) -> bool:
        return not self.recording.closed.done()

    def cancel(self) -> None:
        self.recording.stop()
        if self._recognising:
            self._recognising.cancel()

    def poll(self, waker: Waker) -> bool:
        """Return whether `words` is final. Raise `PlainError` if there are none, or for a fault."""
        waker.wake_in(_METER_SECONDS)
        is_closed = not self.is_listening
        utterance = self.recording.utterance
        if is_closed:
            self.recording.closed.result()
        if self._loading.done:
            self._loading.result()
        if self._recognising:
            if not self._recognising.poll(waker):
                return False
            self.words, self._recognising = self._recognising.result(), None
        if utterance.speech and utterance.speech[1] > self._recognised_to + _SAME_END:
            if is_closed or utterance.silence >= BREATH:
                self._recognised_to = utterance.speech[1]
                self._recognising = self._engine.recognise(utterance.spoken)
            return False
        if is_closed and not self.words:
            if len(utterance.samples) > RATE and not utterance.samples.any():
                raise PlainError(tr("The microphone is silent. Is it muted, or not allowed?"))
            raise PlainError(tr("No words were heard. Try again, nearer the microphone."))
        return is_closed
