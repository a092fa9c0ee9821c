"""Starts the slow parts of dictation away from the frame. One engine serves the whole game."""

from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path

from brickparty3d.dictation import microphone, whisper
from brickparty3d.dictation.extra import MissingExtra
from brickparty3d.dictation.model_store import ModelStore
from brickparty3d.dictation.utterance import Samples
from brickparty3d.jobs.job import Job, Stop, T, Task
from brickparty3d.jobs.process import ProcessWorker


class Engine:
    """Has one process, which starts at the first need and keeps the model loaded."""

    def __init__(self, store: ModelStore) -> None:
        self.store = store
        self.installing: Job[None] | None = None  # It goes on while the player types.
        self.source: Path | None = None  # This is the folder that it is from, if any.
        self._worker: ProcessWorker | None = None

    def open_microphone(self) -> AbstractContextManager[microphone.Read]:
        return microphone.open_microphone()

    def examine(self) -> Job[tuple[str, bool]]:
        return self._start(examine)

    def load(self) -> Job[None]:
        return self._start(partial(whisper.load, self.store.model))

    def recognise(self, samples: Samples) -> Job[str]:
        return self._start(partial(whisper.recognise, self.store.model, samples))

    def install(self, source: Path | None) -> None:
        self.end_install()
        self.source = source
        self.installing = self._start(partial(self.store.install, source))

    def end_install(self) -> None:
        """End the process too, which frees its memory and any connection that has stalled."""
        if self.installing:
            self.installing.cancel()
        if self._worker:
            self._worker.close()
        self.installing = self._worker = None

    def _start(self, task: Task[T]) -> Job[T]:
        self._worker = self._worker or ProcessWorker()
        return self._worker.start(task)


def examine(stop: Stop) -> tuple[str, bool]:
    """Return what is wrong with the libraries, if anything, and whether there is a microphone."""
    try:
        whisper.library()
        return "", microphone.has_microphone()
    except MissingExtra as error:
        return str(error), False
