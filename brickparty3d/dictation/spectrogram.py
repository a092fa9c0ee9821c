"""Computes the log-mel spectrogram that Whisper takes in the place of sound."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from brickparty3d.dictation.utterance import RATE, Samples

_WINDOW, _HOP, _FRAMES = 400, 160, 3000
# Slaney's mel scale is linear up to this knee, and logarithmic above it.
_KNEE_HERTZ, _KNEE_MELS, _LOG_STEP = 1000, 15, np.log(6.4) / 27


def spectrogram(samples: Samples, bands: int) -> Samples:
    """Return an array of 1 by `bands` by 3,000 frames, padded with silence to thirty seconds."""
    padded = np.pad(np.pad(samples, (0, _WINDOW)), _WINDOW // 2, "reflect")
    windows = sliding_window_view(padded, _WINDOW)[::_HOP][:_FRAMES]
    power = np.abs(np.fft.rfft(windows * np.hanning(_WINDOW + 1)[:-1])) ** 2
    mels = np.zeros((1, bands, _FRAMES), np.float32)
    # A matrix product would wake BLAS's threads, which then spin while Whisper wants the cores.
    mels[0, :, : len(power)] = np.einsum("bf,tf->bt", _filters(bands), power)
    logs = np.log10(np.maximum(mels, 1e-10))
    scaled: Samples = ((np.maximum(logs, logs.max() - 8) + 4) / 4).astype(np.float32)
    return scaled


@cache
def _filters(bands: int) -> Samples:
    mels = np.linspace(0, _KNEE_MELS + np.log(RATE / 2 / _KNEE_HERTZ) / _LOG_STEP, bands + 2)
    above = np.exp(_LOG_STEP * (mels - _KNEE_MELS))
    edges = _KNEE_HERTZ * np.where(mels < _KNEE_MELS, mels / _KNEE_MELS, above)[:, None]
    low, middle, high = edges[:-2], edges[1:-1], edges[2:]
    hertz = np.fft.rfftfreq(_WINDOW, 1 / RATE)
    triangles = np.minimum((hertz - low) / (middle - low), (high - hertz) / (high - middle))
    filters: Samples = (np.maximum(0, triangles) * 2 / (high - low)).astype(np.float32)
    return filters
