"""Measure the music's levels and joins, and draw its spectrograms and piano rolls.

python -m tools.measure_music [PICTURE.png]
"""

import sys
from contextlib import closing
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from brickparty3d.desktop.music_file import RATE, MusicFile, path_of
from tools.make_music import PIECES, performed
from tools.music_band import length_of, notes_of
from tools.music_score import Piece
from tools.synth import Samples

_WIDTH, _HEIGHT = 1600, 170
_INKS = {
    "marimba": "#e8913a",
    "music box": "#7fd4ff",
    "bass": "#e5534b",
    "reed": "#57ab5a",
    "lute": "#f2d45c",
    "flute": "#b083f0",
    "organ": "#ff9ecb",
}


class Figures(NamedTuple):
    seconds: float
    peak_db: float
    rms_db: float
    offset: float  # the mean sample
    speech_share: float  # of the power, between 1 and 4 kHz
    join_step: float  # from the last sample to the first, over the 99th percentile of all steps
    join_click_db: float  # treble at the join, over its median at the other bar lines


def samples_of(name: str) -> Samples:
    with closing(MusicFile(path_of(name))) as file:
        return np.concatenate([file.second(number) for number in range(file.seconds)]) / 32768


def decibels(amplitude: float) -> float:
    return float(20 * np.log10(amplitude))


def spectra(samples: Samples, centres: Samples, size: int) -> Samples:
    """Return the spectrum round each of some places, in a loop."""
    places = centres.astype(int)[:, None] + np.arange(size) - size // 2
    return np.abs(np.fft.rfft(samples.take(places, mode="wrap") * np.hanning(size))) / size


def measure(samples: Samples, piece: Piece) -> Figures:
    power = np.abs(np.fft.rfft(samples)) ** 2
    pitch = np.fft.rfftfreq(len(samples), 1 / RATE)
    bar_lines = np.arange(0, len(samples) - 1, piece.eighths * 30 / piece.tempo * RATE)
    # A break in the wave spreads over all pitches, and the band plays next to nothing up here.
    treble = spectra(samples, bar_lines, 128)[:, -3:].mean(axis=1)
    return Figures(
        len(samples) / RATE,
        decibels(np.abs(samples).max()),
        decibels(samples.std()),
        float(samples.mean()),
        power[(pitch > 1000) & (pitch < 4000)].sum() / power.sum(),
        abs(samples[0] - samples[-1]) / np.percentile(np.abs(np.diff(samples)), 99),
        decibels(treble[0] / np.median(treble[1:])),
    )


def spectrogram(samples: Samples) -> Image.Image:
    """Draw 60 Hz to 8 kHz over 70 dB. It starts half way through, so the join is in the middle."""
    centres = (np.arange(_WIDTH) / _WIDTH + 0.5) * len(samples)
    rows = np.geomspace(512, 4, _HEIGHT).round().astype(int)
    level = 20 * np.log10(spectra(samples, centres, 1024)[:, rows].T + 1e-9)
    heat = np.clip((level + 105) / 70, 0, 1)[..., None] ** np.array([1.2, 2.4, 4.5])
    return Image.fromarray((255 * heat).astype(np.uint8))


def piano_roll(piece: Piece) -> Image.Image:
    """Draw the notes, from half way through as the spectrogram does."""
    picture = Image.new("RGB", (_WIDTH, _HEIGHT), "#1c2128")
    pen, scale = ImageDraw.Draw(picture), _WIDTH / length_of(piece)
    for note in notes_of(piece):
        x = (note.start * scale + _WIDTH / 2) % _WIDTH
        if ink := _INKS.get(note.instrument):
            y = 3 * (88 - note.key)
            pen.rectangle((x, y, x + note.length * scale - 2, y + 2), ink)
        else:
            pen.line((x, _HEIGHT, x, _HEIGHT - 30 * note.level), "grey")
    return picture


def main(picture: str | None) -> None:
    sheet = Image.new("RGB", (_WIDTH, 2 * _HEIGHT * len(PIECES)))
    print("piece  ", *(f"{field:>14}" for field in Figures._fields))
    for row, (name, piece) in enumerate(PIECES.items()):
        samples = performed(name)  # In the file, the noise of rounding would hide a click.
        print(f"{name:7}", *(f"{figure:14.3f}" for figure in measure(samples, piece)))
        sheet.paste(piano_roll(piece), (0, 2 * row * _HEIGHT))
        sheet.paste(spectrogram(samples), (0, (2 * row + 1) * _HEIGHT))
        ImageDraw.Draw(sheet).text((4, 2 * row * _HEIGHT + 2), name)
    if picture:
        sheet.save(picture)


if __name__ == "__main__":
    main(sys.argv[1] if len(sys.argv) > 1 else None)
