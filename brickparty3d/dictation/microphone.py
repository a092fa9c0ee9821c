"""Records one utterance from the microphone, which is open for no longer than that."""

import sys
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future
from contextlib import AbstractContextManager, contextmanager
from queue import Empty, SimpleQueue
from threading import Event, Thread
from typing import Any

import numpy as np

from brickparty3d.dictation.extra import importing_the_extra
from brickparty3d.dictation.utterance import RATE, Samples, Utterance
from brickparty3d.errors import PlainError
from brickparty3d.text.catalogue import tr

# An open microphone is a function that waits for the next sound, and gives None if none comes.
Read = Callable[[], Samples | None]
Microphone = Callable[[], AbstractContextManager[Read]]

_CHUNK_MILLISECONDS, _WAIT_SECONDS, _MOST_WAITS = 60, 0.1, 30


class Recording:
    """Listens on its own thread, and ends by itself even if no frame is drawn."""

    def __init__(self, microphone: Microphone) -> None:
        self.utterance = Utterance()
        self.closed: Future[None] = Future()  # It raises whatever went wrong.
        self._stopped = Event()
        Thread(target=self._run, args=(microphone,), name="microphone", daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()

    def _run(self, microphone: Microphone) -> None:
        try:
            with microphone() as read:
                self._record(read)
        except Exception as error:
            self.closed.set_exception(error)
        else:
            self.closed.set_result(None)

    def _record(self, read: Read) -> None:
        waits = 0
        while not (self._stopped.is_set() or self.utterance.is_over):
            if (more := read()) is not None:
                self.utterance, waits = self.utterance.extended(more), 0
            elif (waits := waits + 1) >= _MOST_WAITS:
                if not self.utterance.speech:
                    raise PlainError(tr("The microphone has stopped answering. Is it plugged in?"))
                return


@contextmanager
def open_microphone() -> Iterator[Read]:
    """Open the system's usual input."""
    miniaudio, chunks = _miniaudio(), SimpleQueue[Any]()

    def collect() -> Generator[None, Any, None]:
        while True:
            chunks.put((yield))

    def read() -> Samples | None:
        try:
            chunk = chunks.get(timeout=_WAIT_SECONDS)
        except Empty:
            return None
        return (np.frombuffer(chunk, np.int16) / 32768).astype(np.float32)

    collector = collect()
    next(collector)
    try:
        with miniaudio.CaptureDevice(
            nchannels=1,
            sample_rate=RATE,
            buffersize_msec=_CHUNK_MILLISECONDS,
            backends=_backends(miniaudio),
            app_name="Brick Party 3D",
        ) as device:
            device.start(collector)
            yield read
    except miniaudio.MiniaudioError as error:
        raise PlainError(no_microphone()) from error


def has_microphone() -> bool:
    """Say whether the system lists an input, without opening it."""
    miniaudio = _miniaudio()
    try:
        return bool(miniaudio.Devices(_backends(miniaudio)).get_captures())
    except miniaudio.MiniaudioError:
        return False


def no_microphone() -> str:
    return tr("No microphone answers. Connect one, and allow the game to use it.")


def _miniaudio() -> Any:
    with importing_the_extra():
        import miniaudio
    return miniaudio


def _backends(miniaudio: Any) -> list[Any]:
    # Left to itself, miniaudio falls back on a pretended device that records silence.
    names = {"win32": ("WASAPI", "DSOUND", "WINMM"), "darwin": ("COREAUDIO",)}
    return [miniaudio.Backend[name] for name in names.get(sys.platform, ("PULSEAUDIO", "ALSA"))]
