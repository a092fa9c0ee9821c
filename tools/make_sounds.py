"""Synthesise the game's sounds, into assets/sounds unless another folder is given.

    python -m tools.make_sounds [FOLDER]

There are three instruments: a knock on hollow plastic, a wooden chime bar, and a brush of air.
Tunes keep to one pentatonic scale, so sounds that overlap never clash. The two stings are played by
the band that plays the music.
"""

import sys
from pathlib import Path

import numpy as np

from tools.music_band import play_once
from tools.music_score import STING_RIGHT, STING_WRONG
from tools.synth import RATE, Samples, ease_in, mix, noise, ring, seconds, write_wave

FILE_RATE = 20_000  # `finish` leaves nothing that needs more
PEAK = 0.7
C4, E4, G4, A4 = 261.63, 329.63, 392.00, 440.00
C5, D5, E5, G5, C6 = 523.25, 587.33, 659.26, 783.99, 1046.50

# Loudness is in dB below full scale. What is heard most often is quietest.
HINT, HANDLING, EVENT = -33.0, -26.0, -21.0


def knock(pitch: float, decay: float = 0.011) -> Samples:
    """Synthesise hollow plastic: partials out of tune with each other, and a very short scuff."""
    body = ring(pitch, decay, {1: 1, 1.58: 0.6, 2.31: 0.4, 3.17: 0.18}, attack=0.0007)
    time = seconds(0.02)
    scuff = noise(0.02, 2.2 * pitch, 0.7) * np.exp(-time / 0.0022) * ease_in(time, 0.0005)
    return mix((0, body), (0, 0.3 * scuff))


def thud(pitch: float, decay: float = 0.022) -> Samples:
    # The overtones carry it on laptop speakers, which have no bass.
    return ring(pitch, decay, {1: 1, 2: 0.5, 3: 0.2}, attack=0.003)


def chime(pitch: float, decay: float = 0.09) -> Samples:
    return ring(pitch, decay, {1: 1, 2: 0.16, 4: 0.1}, attack=0.004)


def brush(length: float, pitch: float) -> Samples:
    swell: Samples = np.sin(np.pi * seconds(length) / length) ** 2
    return noise(length, pitch, 0.8) * swell


def pop(start: float, end: float, length: float) -> Samples:
    """Synthesise a bubble that glides from one pitch to another."""
    time = seconds(length)
    phase = 2 * np.pi * np.cumsum(start * (end / start) ** (time / length)) / RATE
    return np.asarray(np.sin(phase) * ease_in(time, 0.004) * (1 - time / length) ** 2)


def tune(notes: list[float], gap: float, last_decay: float) -> Samples:
    opening = [(index * gap, 0.8 * chime(note)) for index, note in enumerate(notes[:-1])]
    return mix(*opening, (len(opening) * gap, chime(notes[-1], last_decay)))


def land(pitch: float, gap: float) -> Samples:
    """Synthesise a landing brick: the studs meet, and a moment later it snaps home."""
    return mix((0, 0.35 * knock(1.35 * pitch, 0.006)), (gap, knock(pitch)), (gap, 0.55 * thud(205)))


def drum_roll() -> Samples:
    """Synthesise two sticks on a toy snare, which grow louder and quicker for 1.2 seconds."""
    time = seconds(0.12)
    strokes = []
    for index, share in enumerate(np.linspace(0, 1, 27)):
        wires = noise(0.12, 1500 + 7 * index, 0.9) * np.exp(-time / 0.03) * ease_in(time, 0.001)
        stroke = mix((0, 0.5 * wires), (0, thud(190 + 12 * (index % 2), 0.016)))
        strokes.append((1.08 * share**0.88, (0.25 + 0.75 * share**2) * stroke))
    return mix(*strokes)


def reed(start: float, end: float, length: float, flutter: float = 0) -> Samples:
    """Synthesise a toy's squeaker, which glides between two pitches and can flutter at a rate."""
    time = seconds(length)
    phase = 2 * np.pi * np.cumsum(start * (end / start) ** (time / length)) / RATE
    voice = sum(np.sin(n * phase) / n for n in range(1, 1 + min(9, int(2600 / max(start, end)))))
    swell = ease_in(time, 0.02) * ease_in(time[::-1], 0.06)
    return np.asarray(voice * swell * (0.7 + 0.3 * np.cos(2 * np.pi * flutter * time)))


def tricks() -> dict[str, Samples]:
    """List the sounds that the cards of a diorama make when they are tapped."""
    toot, toooot = (mix((0, reed(G4 / 2, G4 / 2, n)), (0, reed(C4, C4, n))) for n in (0.16, 0.42))
    drops = [(0.1 + 0.07 * n, 0.5 * pop(420 + 130 * (n * 3 % 5), 1100, 0.06)) for n in range(5)]
    bell = ring(G5, 0.15, {1: 1, 2: 0.4, 2.76: 0.3}, attack=0.002)
    return {
        "boing": mix(*((0.13 * n, 0.6**n * pop(190 + 40 * n, 560, 0.2)) for n in range(3))),
        "horn": mix((0, toot), (0.22, toooot)),
        "bell": mix((0, bell), (0.2, 0.8 * bell)),
        "quack": mix((0, reed(330, 240, 0.14, 70)), (0.19, reed(310, 210, 0.18, 70))),
        "whoosh": mix((0, brush(0.4, 500)), (0.15, 0.7 * brush(0.45, 1100))),
        "splash": mix((0, pop(300, 130, 0.12)), (0.02, 0.3 * brush(0.3, 1500)), *drops),
        "chirp": mix(*((at, pop(1100, 1900, 0.08)) for at in (0, 0.11, 0.3, 0.39))),
        "growl": reed(150, 98, 0.6, 27),
        "beep": mix(*((0.1 * n, reed(note, note, 0.09)) for n, note in enumerate((G5, C5, C6)))),
        "sparkle": tune([G5, C6, 2 * D5, 2 * E5, 2 * G5], 0.055, 0.12),
    }


def sounds() -> dict[str, tuple[Samples, float]]:
    """List each file's name, samples and loudness. A number after a name marks a variant."""
    chord = [(0.66, 0.5 * chime(note, 0.22)) for note in (C4, G4, E5, C6)]
    return {
        **{name: (samples, EVENT - 2) for name, samples in tricks().items()},
        "pick": (mix((0, 0.4 * knock(1150, 0.006)), (0.004, pop(380, 720, 0.09))), HANDLING),
        "turn": (mix((0, 0.6 * knock(760, 0.007)), (0.042, knock(930, 0.008))), HANDLING - 2),
        "land-1": (land(980, 0.022), EVENT),
        "land-2": (land(1070, 0.018), EVENT),
        "land-3": (land(900, 0.026), EVENT),
        "refuse": (mix((0, thud(247, 0.028)), (0.105, thud(208, 0.038))), HANDLING + 2),
        "return": (mix((0, pop(640, 340, 0.11)), (0.085, 0.6 * knock(620))), HANDLING),
        "step": (knock(1300, 0.005), HINT - 2),
        "touch": (chime(A4, 0.022), HINT),
        "button": (mix((0, 0.35 * knock(900, 0.005)), (0, chime(D5, 0.025))), HANDLING),
        "deal": (mix((0, 0.3 * brush(0.15, 1500)), (0.115, 0.7 * knock(480))), HANDLING),
        "flip": (
            mix((0, 0.2 * brush(0.22, 700)), (0.18, knock(560)), (0.2, 0.07 * brush(0.5, 2400))),
            HANDLING,
        ),
        "tick": (ring(G5, 0.018, {1: 1, 2.4: 0.25}, attack=0.0015), HANDLING),
        "time-up": (mix((0, tune([G5, E5, C5], 0.15, 0.16)), (0.3, 0.6 * chime(C4, 0.16))), EVENT),
        "done": (tune([G4, G5], 0.07, 0.12), EVENT),
        "right": (tune([C5, E5, G5, C6], 0.075, 0.14), EVENT),
        "wrong": (tune([E4, C4], 0.19, 0.13), EVENT - 1),
        "fanfare": (mix((0, tune([G4, C5, E5, G5, E5, G5], 0.11, 0.09)), *chord), EVENT + 1),
        "note": (ring(C4, 0.14, {1: 1, 2: 0.3, 4: 0.2}, attack=0.003), EVENT - 2),
        "drum-roll": (drum_roll(), EVENT),
        "sting-right": (play_once(STING_RIGHT), EVENT + 1),
        "sting-wrong": (play_once(STING_WRONG), EVENT),
        "point": (mix((0, 0.5 * chime(C4, 0.05)), (0, chime(C5, 0.07))), HANDLING + 2),
        "star": (mix((0, 0.6 * chime(C5, 0.06)), (0.06, chime(C6, 0.16))), EVENT - 2),
        "fumble": (
            mix(*((at, (1 - 2 * at) * knock(820 - 900 * at)) for at in (0, 0.13, 0.22, 0.28))),
            HANDLING - 3,
        ),
        "shutter": (
            mix(
                (0, knock(1400, 0.004)), (0.01, 0.2 * brush(0.07, 1900)), (0.085, knock(950, 0.007))
            ),
            HANDLING,
        ),
    }


def finish(samples: Samples, loudness: float) -> Samples:
    """Round off the treble, bring both ends to silence, and set the loudest 50 ms to `loudness`."""
    kernel = np.hanning(7)
    samples = np.convolve(samples, kernel / kernel.sum())
    count = round(len(samples) * FILE_RATE / RATE)
    samples = np.fft.irfft(np.fft.rfft(samples), count)
    time = np.arange(count, dtype=np.float64) / FILE_RATE
    samples = samples * ease_in(time, 0.0005) * ease_in(time[::-1], 0.015)
    window = round(0.05 * FILE_RATE)
    strength = np.sqrt(np.convolve(samples**2, np.ones(window) / window).max())
    gain = min(10 ** (loudness / 20) / strength, PEAK / np.abs(samples).max())
    return np.asarray(samples * gain)


def write_sounds(folder: Path) -> None:
    for name, (samples, loudness) in sounds().items():
        write_wave(folder / f"{name}.wav", finish(samples, loudness), FILE_RATE)


if __name__ == "__main__":
    bundled = Path(__file__).resolve().parent.parent / "assets" / "sounds"
    write_sounds(Path(sys.argv[1]) if len(sys.argv) > 1 else bundled)
