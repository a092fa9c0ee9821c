"""Synthesise the game's music, into assets/music unless another folder is given.

python -m tools.make_music [FOLDER]
"""

import sys
from pathlib import Path

import numpy as np

from tools.music_band import length_of, play_round
from tools.music_score import PIECES
from tools.synth import write_wave

# Only WAV can be read on every system. A low rate buys length, and mallets have little treble.
MUSIC_RATE = 16_000
LOUDNESS = {"calm": -30, "race": -28, "urgent": -26.5, "podium": -26}  # RMS, in dB below full scale


def write_music(folder: Path) -> None:
    for name, piece in PIECES.items():
        samples = play_round(piece, length_of(piece), MUSIC_RATE)
        gain = 10 ** (LOUDNESS[name] / 20) / np.sqrt(np.mean(samples**2))
        write_wave(folder / f"{name}.wav", gain * samples, MUSIC_RATE)


if __name__ == "__main__":
    bundled = Path(__file__).resolve().parent.parent / "assets" / "music"
    write_music(Path(sys.argv[1]) if len(sys.argv) > 1 else bundled)
