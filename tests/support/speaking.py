"""Stands in for the microphone, the model and the worker process, so that no extra is needed."""

from contextlib import contextmanager
from queue import Empty, SimpleQueue

import numpy as np

from brickparty3d.dictation.engine import Engine
from brickparty3d.dictation.extra import how_to_get_it
from brickparty3d.dictation.model_store import ModelStore
from brickparty3d.dictation.utterance import RATE
from brickparty3d.jobs.job import Job, ThreadWorker
from tests.support.couch import until


def quiet(seconds, loudness=0.001):
    return np.random.default_rng(0).normal(0, loudness, int(seconds * RATE)).astype(np.float32)


def voice(seconds, loudness=0.2):
    return loudness * np.sin(np.arange(int(seconds * RATE), dtype=np.float32) / 10)


def finished(result=None, error=None):
    job = Job()
    job.future.set_exception(error) if error else job.future.set_result(result)
    return job


def copy_weights(source, target):
    (target / "model.bin").write_bytes((source / "model.safetensors").read_bytes())


class FakeEngine(Engine):
    def __init__(self, folder, has_model=True, **store):
        super().__init__(ModelStore(folder, convert=copy_weights, **store))
        self.sounds, self.recognised, self.words = SimpleQueue(), [], "columns 1, 2"
        self.is_open, self.findings = False, ("", True)
        self.microphone_fault = self.model_fault = None
        if has_model:
            self.store.model.mkdir(parents=True, exist_ok=True)
            (self.store.model / "model.bin").touch()

    @contextmanager
    def open_microphone(self):
        if self.microphone_fault:
            raise self.microphone_fault
        self.is_open = True
        try:
            yield self._read
        finally:
            self.is_open = False

    def _read(self):
        try:
            return self.sounds.get(timeout=0.02)
        except Empty:
            return quiet(0)

    def play(self, *sounds):
        self.sounds.put(np.concatenate(sounds))

    def examine(self):
        return finished(self.findings)

    def load(self):
        return finished(error=self.model_fault)

    def recognise(self, samples):
        self.recognised.append(len(samples) / RATE)
        return finished(self.words)

    def _start(self, task):
        return ThreadWorker("fake-voice").start(task)


def equip(couch, **options):
    engine = couch.services.dictation = FakeEngine(couch.services.folder, **options)
    return engine


def start_speaking(couch, words="1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1"):
    """Say some words, and take a breath."""
    engine = equip(couch)
    engine.words = words
    engine.play(quiet(0.3), voice(1), quiet(0.5, 0.01))
    couch.key("F2")
    until(couch, lambda: engine.recognised)
    couch.wait(0)
    return engine


def tour(couch):
    engine = equip(couch, has_model=False)
    engine.findings = how_to_get_it(), False
    couch.key("F2")
    yield "speaking without the extra"
    couch.click("go-on")
    engine.findings = "", True
    couch.key("F2")
    yield "the offer of the speech model"
    couch.click("folder")
    yield "the speech model's folder"
    couch.click("cancel")
    engine.installing = Job()
    yield "downloading the speech model"
    couch.click("stop")
    couch.click("back")
    start_speaking(couch)
    yield "speaking"
    couch.key("Esc", "Esc")
