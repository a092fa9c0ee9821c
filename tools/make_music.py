"""Synthesise the game's music, into assets/music unless another folder is given.

python -m tools.make_music [FOLDER]
"""

import sys
from pathlib import Path

import numpy as np

from brickparty3d.desktop import music_file
from brickparty3d.resources import ASSETS
from tools import music_score, music_worlds
from tools.music_band import length_of, play_round
from tools.synth import Samples

PIECES = music_score.PIECES | music_worlds.PIECES
# These are RMS, in dB below full scale. What plays while people think is the quietest.
_QUIET, _LOUDER = -30, {"race": -28, "urgent": -26.5, "podium": -26}


def performed(name: str) -> Samples:
    """Return a piece at its loudness, in 16 bits."""
    samples = play_round(PIECES[name], length_of(PIECES[name]), music_file.RATE)
    gain = 10 ** (_LOUDER.get(name, _QUIET) / 20) / np.sqrt(np.mean(samples**2))
    return np.asarray(np.round(gain * samples * 32767) / 32768)


def write_music(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name in PIECES:
        music_file.write_piece(music_file.path_of(name, folder), performed(name))


if __name__ == "__main__":
    write_music(Path(sys.argv[1]) if len(sys.argv) > 1 else ASSETS / "music")
