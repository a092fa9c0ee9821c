"""Makes the struck bodies and bands of noise of the effects and the music, and mixes them."""

import wave
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float64]

RATE = 32_000
SEED = 1


def seconds(length: float) -> Samples:
    return np.arange(round(length * RATE), dtype=np.float64) / RATE


def ease_in(time: Samples, attack: float) -> Samples:
    return np.sin(np.minimum(time / attack, 1) * np.pi / 2) ** 2


def ring(pitch: float, decay: float, partials: dict[float, float], attack: float) -> Samples:
    """Synthesise a struck body. `partials` maps a multiple of the pitch to its level.

    High partials die sooner, and those that would alias are left out.
    """
    time = seconds(7 * decay)
    tone = np.zeros_like(time)
    for ratio, level in partials.items():
        if pitch * ratio < RATE / 2:
            swing = level * np.sin(2 * np.pi * pitch * ratio * time)
            tone += swing * np.exp(-time * ratio**0.6 / decay)
    return tone * ease_in(time, attack)


def noise(length: float, pitch: float, octaves: float) -> Samples:
    """Synthesise noise in a smooth band around a pitch, at unit strength."""
    count = len(seconds(length))
    spectrum = np.fft.rfft(np.random.default_rng([SEED, round(pitch)]).standard_normal(count))
    distance = np.log2(np.maximum(np.fft.rfftfreq(count, 1 / RATE), 1) / pitch) / octaves
    band = np.fft.irfft(spectrum * np.exp(-(distance**2)), count)
    return np.asarray(band / band.std())


def mix(*parts: tuple[float, Samples]) -> Samples:
    """Lay sounds over each other, each from its own starting second."""
    placed = [np.pad(samples, (round(start * RATE), 0)) for start, samples in parts]
    total = np.zeros(max(map(len, placed)))
    for samples in placed:
        total[: len(samples)] += samples
    return total


def write_wave(path: Path, samples: Samples, rate: int) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(rate)
        file.writeframes(np.round(samples * 32767).astype("<i2").tobytes())
