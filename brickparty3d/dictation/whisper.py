"""Runs Whisper through CTranslate2. These tasks belong in a worker process."""

import json
import os
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from brickparty3d.dictation.extra import importing_the_extra
from brickparty3d.dictation.spectrogram import spectrogram
from brickparty3d.dictation.transcript import PROMPT, believed, text_of, tokens_of
from brickparty3d.dictation.utterance import RATE, Samples
from brickparty3d.errors import PlainError
from brickparty3d.jobs.job import Stop
from brickparty3d.text.catalogue import tr

_MOST_THREADS, _BEAMS = 4, 3
_TOKENS_A_SECOND, _SPARE_TOKENS = 7, 10  # Nobody speaks faster, so this cuts a loop short.
_LOUDEST = np.float32(0.7)


class DamagedModel(PlainError):
    """The installed model cannot be loaded."""


def library() -> Any:
    with importing_the_extra():
        import ctranslate2
    return ctranslate2


def load(model: Path, stop: Stop) -> None:
    """Load the model ahead of its first use."""
    _loaded(model)


def recognise(model: Path, samples: Samples, stop: Stop) -> str:
    """Return the English words in some sound, or nothing if there are none."""
    whisper, prompt = _loaded(model)
    samples = samples * (_LOUDEST / max(np.abs(samples).max(), np.float32(0.01)))
    features = library().StorageView.from_array(spectrogram(samples, whisper.n_mels))
    most = _SPARE_TOKENS + _TOKENS_A_SECOND * len(samples) // RATE
    [result] = whisper.generate(
        features,
        [prompt],
        beam_size=_BEAMS,
        # CTranslate2 gives at most half of this length to the answer.
        max_length=min(448, 2 * max(most, len(prompt))),
        return_scores=True,
        return_no_speech_prob=True,
    )
    if len(result.sequences[0]) > most:
        return ""
    return believed(text_of(result.sequences[0]), result.scores[0], result.no_speech_prob)


@lru_cache(maxsize=1)
def _loaded(model: Path) -> tuple[Any, list[str]]:
    threads = min(_MOST_THREADS, os.cpu_count() or 1)
    try:
        whisper = library().models.Whisper(str(model), compute_type="int8", intra_threads=threads)
        vocabulary = json.loads((model / "vocabulary.json").read_bytes())
    except (OSError, RuntimeError, ValueError, MemoryError) as error:
        words = tr("The speech model cannot be loaded ({cause}). Get it again.", cause=error)
        raise DamagedModel(words) from error
    before = tokens_of(PROMPT, {token: n for n, token in enumerate(vocabulary)})
    task = ["<|en|>", "<|transcribe|>"] if whisper.is_multilingual else []
    return whisper, ["<|startofprev|>", *before, "<|startoftranscript|>", *task, "<|notimestamps|>"]
