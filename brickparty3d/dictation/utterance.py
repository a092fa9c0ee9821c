"""Collects sound, and tells from its loudness when somebody speaks and when they have finished."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]

RATE = 16_000
LONGEST = 25  # Whisper takes thirty seconds at most.
PATIENCE = 6  # This is how long it waits for the first word.
BREATH, PAUSE = 0.4, 1.3  # These silences end a phrase, and the whole message.
_FRAME = RATE // 50
_LEAST_SPEECH, _MARGIN = 0.16, 0.3
_FAINTEST, _OVER_THE_ROOM, _UNDER_THE_VOICE = 0.004, 3, 0.08


class Utterance(NamedTuple):
    """Holds the sound so far. It never changes, so one thread can extend what another reads."""

    samples: Samples = np.zeros(0, np.float32)
    speech: tuple[int, int] | None = None  # These are the samples at which it starts and ends.
    level: float = 0  # This is the latest loudness, from 0 to 1.

    def extended(self, more: Samples) -> "Utterance":
        samples = np.concatenate((self.samples, more))[: LONGEST * RATE]
        frames = samples[: len(samples) // _FRAME * _FRAME].reshape(-1, _FRAME)
        if not len(frames):
            return Utterance(samples)
        loudness = frames.std(axis=1)
        # A device may begin with zeros, which say nothing about the room.
        room, voice = np.percentile(loudness[np.argmax(loudness > 0) :], (10, 95))
        least = max(_FAINTEST, _OVER_THE_ROOM * room, _UNDER_THE_VOICE * voice)
        voiced = np.flatnonzero(loudness > least) * _FRAME
        is_speech = len(voiced) * _FRAME >= _LEAST_SPEECH * RATE
        speech = (int(voiced[0]), int(voiced[-1]) + _FRAME) if is_speech else None
        level = np.clip(np.log10(loudness[-3:].max() + 1e-9) / 2 + 1.3, 0, 1)
        return Utterance(samples, speech, float(level))

    @property
    def silence(self) -> float:
        """Return the seconds since the last word, or since the start."""
        return (len(self.samples) - (self.speech[1] if self.speech else 0)) / RATE

    @property
    def is_over(self) -> bool:
        is_full = len(self.samples) >= LONGEST * RATE
        return is_full or self.silence >= (PAUSE if self.speech else PATIENCE)

    @property
    def spoken(self) -> Samples:
        """Return the speech, with a margin for soft sounds at either end."""
        assert self.speech
        (start, end), margin = self.speech, int(_MARGIN * RATE)
        return self.samples[max(0, start - margin) : end + margin]
