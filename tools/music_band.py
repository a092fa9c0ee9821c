"""Plays the pieces of `music_score.py` with a toy band, in a small room."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from tools.music_score import CHORDS, Part, Piece
from tools.synth import RATE, SEED, Samples, ease_in, mix, noise, ring, seconds

_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_VOICES = "RF123"
_STROKES = {"X": 1.0, "x": 0.55}
_ROOM_SECONDS, _ROOM_LEVEL = 1.1, 0.28
# Consonants lie round this pitch, so the band is turned down there.
_SPEECH_HERTZ, _SPEECH_DIP = 2200, 0.25


class Note(NamedTuple):
    instrument: str
    start: float  # in seconds, as is the length
    length: float
    key: int  # as in MIDI. A drum has 1 for a hard stroke and 0 for a soft one.
    level: float


def damped(tone: Samples, length: float, release: float) -> Samples:
    """Let a tone sound for `length` seconds at most, and then die away smoothly."""
    tone = tone[: round((length + release) * RATE)]
    return tone * ease_in(seconds(len(tone) / RATE)[::-1], release)


def hertz(key: int) -> float:
    return 440 * 2 ** ((key - 69) / 12)


def marimba(key: int, length: float) -> Samples:
    """Strike a wooden bar, tuned to the fourth and tenth harmonics. Low bars ring longer."""
    pitch = hertz(key)
    decay = 0.2 * (440 / pitch) ** 0.5
    bar = ring(pitch, decay, {1: 1, 2: 0.06}, attack=0.003)
    overtones = ring(pitch, 0.7 * decay, {3.98: 0.5, 9.9: 0.14}, attack=0.002)
    mallet = damped(noise(0.012, 900, 0.8) * ease_in(seconds(0.012), 0.002), 0, 0.012)
    return damped(mix((0, bar), (0, overtones), (0, 0.1 * mallet)), length + 0.5, 0.2)


def music_box(key: int, length: float) -> Samples:
    """Pluck two steel teeth that are tuned almost alike, so that the note shimmers."""
    pitch = hertz(key)
    tooth = ring(pitch, 0.55, {1: 0.75, 1.003: 0.25, 2: 0.22, 3: 0.08}, attack=0.003)
    ping = ring(pitch, 0.25, {6.27: 0.16}, attack=0.002)
    return damped(mix((0, tooth), (0, ping)), length + 0.1, 0.5)


def bass(key: int, length: float) -> Samples:
    # The overtones carry it on laptop speakers, which have no bass.
    string = ring(hertz(key), 0.5, {1: 0.5, 2: 0.42, 3: 0.25, 4: 0.13, 5: 0.06}, attack=0.006)
    return damped(string, 0.8 * length, 0.08)


def lute(key: int, length: float) -> Samples:
    partials: dict[float, float] = {1: 0.8, 2: 0.4, 3: 0.2, 4: 0.08, 5: 0.05, 7: 0.02}
    return damped(ring(hertz(key), 0.3, partials, attack=0.003), length + 0.15, 0.15)


def blown(key: int, length: float, harmonics: tuple[float, ...], swell: float) -> Samples:
    """Blow a note that takes up to `swell` seconds to speak, and whose vibrato grows."""
    time = seconds(length + 0.15)
    vibrato = 0.005 * np.sin(2 * np.pi * 5.2 * time) * ease_in(time, 0.5)
    phase = 2 * np.pi * hertz(key) * np.cumsum(1 + vibrato) / RATE
    tone = sum(level * np.sin(n * phase) for n, level in enumerate(harmonics, 1))
    return damped(tone * ease_in(time, min(swell, length / 6)), 0.85 * length, 0.15)


def reed(key: int, length: float) -> Samples:
    return blown(key, length, (1, 0.4, 0.3, 0.1, 0.07), swell=0.25)


def flute(key: int, length: float) -> Samples:
    return blown(key, length, (1, 0.1, 0.08), swell=0.4)


def organ(key: int, length: float) -> Samples:
    """Sound a pipe with another an octave below it, as a fairground organ does."""
    return blown(key - 12, length, (0.5, 1, 0.15, 0.2, 0, 0.12), swell=0.02)


def drum(_key: int, _length: float) -> Samples:
    time = seconds(0.22)
    phase = 2 * np.pi * np.cumsum(62 + 110 * np.exp(-time / 0.025)) / RATE
    return damped(np.sin(phase) * np.exp(-time / 0.06) * ease_in(time, 0.003), 0.15, 0.07)


def block(hard: int, _length: float) -> Samples:
    return ring(hertz(81 if hard else 76), 0.018, {1: 1, 1.58: 0.4, 2.4: 0.2}, attack=0.001)


def shaker(hard: int, _length: float) -> Samples:
    time = seconds(0.1)
    beads = noise(0.1, 5600 + 300 * hard, 0.3)
    return damped(beads * ease_in(time, 0.012) * np.exp(-time / 0.022), 0.07, 0.03)


def snare(hard: int, _length: float) -> Samples:
    time = seconds(0.16)
    wires = noise(0.16, 3600 + 200 * hard, 0.9) * ease_in(time, 0.002) * np.exp(-time / 0.035)
    skin = ring(196, 0.025, {1: 1, 1.6: 0.5}, attack=0.002)
    return damped(mix((0, 0.5 * wires), (0, skin)), 0.12, 0.04)


INSTRUMENTS: dict[str, Callable[[int, float], Samples]] = {
    each.__name__.replace("_", " "): cache(each)
    for each in (marimba, music_box, lute, bass, reed, flute, organ, drum, block, shaker, snare)
}


def key_of(name: str) -> int:
    return 12 * (int(name[-1]) + 1) + _SEMITONES[name[0]] + name.count("#")


def _keys(token: str, chord: str) -> list[int]:
    if token in _STROKES:
        return [token == "X"]
    if re.fullmatch(r"[A-G]#?\d", token):
        return [key_of(token)]
    return [key_of(CHORDS[chord].split()[_VOICES.index(voice)]) for voice in token]


def _tokens(part: Part, bars: int, eighths: int) -> list[str]:
    """Return a part's token for every eighth of a section."""
    written = [bar.split() for bar in part.notes.split("|")]
    if bars % len(written) or any(len(bar) != eighths for bar in written):
        raise ValueError(f"This part does not fill {bars} bars of {eighths} eighths: {part.notes}")
    return [token for bar in written for token in bar] * (bars // len(written))


def length_of(piece: Piece) -> float:
    bars = sum(len(section.chords.split()) for section in piece.sections)
    return bars * piece.eighths * 30 / piece.tempo


def notes_of(piece: Piece) -> Iterator[Note]:
    """Read a piece as a player would: leaning on the beat, and never twice quite alike."""
    eighth, first, chance = 30 / piece.tempo, 0, np.random.default_rng(SEED)
    for section in piece.sections:
        chords = section.chords.split()
        for part in section.parts:
            tokens = _tokens(part, len(chords), piece.eighths)
            for index, token in enumerate(tokens):
                if token in ".-":
                    continue
                held = next(n for n, later in enumerate([*tokens[index + 1 :], ""]) if later != "-")
                bar, place = divmod(index, piece.eighths)
                stress = _STROKES.get(token) or (0.8 if place % 2 else 0.9 if place else 1)
                for key in _keys(token, chords[bar]):
                    start = (first + index + piece.swing * (place % 2)) * eighth
                    start += chance.uniform(0, 0.006)
                    level = part.level * stress * chance.uniform(0.9, 1)
                    yield Note(part.instrument, start, (1 + held) * eighth, key, level)
        first += len(chords) * piece.eighths


def _room() -> Samples:
    """Return the room's answer to a click. Its treble dies first, and it has no boom."""
    time = seconds(_ROOM_SECONDS)
    echoes = sum(
        level * noise(_ROOM_SECONDS, pitch, 1.1) * np.exp(-time / decay)
        for pitch, level, decay in ((450, 1, 0.17), (1400, 1, 0.13), (4000, 0.8, 0.07))
    ) * ease_in(time, 0.03)
    # This makes the echoes as strong as the sound itself where the tunes lie.
    strength = np.abs(np.fft.rfft(echoes, RATE)[300:900])
    response = _ROOM_LEVEL * echoes / np.sqrt(np.mean(strength**2))
    response[0] = 1
    return np.asarray(response)


def play_round(piece: Piece, length: float, rate: int) -> Samples:
    """Play a piece on a circle of `length` seconds: what rings past the end is heard at the start.

    The room and the filters work on that circle too, so the result loops with no seam.
    """
    dry = np.zeros(round(length * RATE))
    for note in notes_of(piece):
        tone = note.level * INSTRUMENTS[note.instrument](note.key, note.length)
        start = round(note.start * RATE)
        inside, beyond = np.split(tone, [len(dry) - start])
        dry[start : start + len(inside)] += inside
        dry[: len(beyond)] += beyond
    count = round(length * rate)
    kept = slice(count // 2 + 1)
    pitch = np.arange(kept.stop, dtype=np.float64) / length
    spectrum = np.fft.rfft(dry)[kept] * np.fft.rfft(_room(), len(dry))[kept]
    spectrum *= 1 - _SPEECH_DIP * np.exp(-(np.log2(np.maximum(pitch, 1) / _SPEECH_HERTZ) ** 2))
    spectrum *= ease_in(pitch, 60) * ease_in(rate / 2 - pitch, 1500)
    return np.fft.irfft(spectrum, count)


def play_once(piece: Piece) -> Samples:
    length = length_of(piece)
    return damped(play_round(piece, length + 2, RATE), length - 0.15, 0.3)
