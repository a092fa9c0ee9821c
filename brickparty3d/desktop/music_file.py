"""Packs music to about a third of the size of a WAV file, and reads it back a second at a time.

pyglet reads no compressed format on every system. So a piece is a ZIP file with a member for each
second, which holds the second differences of its samples: small numbers, which deflate well.
"""

import zipfile
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from brickparty3d.resources import ASSETS

RATE = 16_000  # A low rate buys length, and mallets have little treble.
# Samples are rounded to this many of 32,768. The noise lies about 47 dB under the music.
STEP = 16

Pcm = NDArray[np.int16]


def path_of(piece: str, folder: Path = ASSETS / "music") -> Path:
    return folder / f"{piece}.zip"


def write_piece(path: Path, samples: NDArray[np.float64]) -> None:
    """Write samples that lie between -1 and 1."""
    steps = np.round(samples * 32768 / STEP).astype("<i2")
    with zipfile.ZipFile(path, "w") as file:
        for second, start in enumerate(range(0, len(steps), RATE)):
            bends = np.diff(np.pad(steps[start : start + RATE], (2, 0)), 2)
            # With the sign in the lowest bit, and the high bytes apart, nearly all of those are 0.
            planes = ((bends << 1) ^ (bends >> 15)).view(np.uint8).reshape(-1, 2).T
            file.writestr(zipfile.ZipInfo(str(second)), planes.tobytes(), zipfile.ZIP_DEFLATED)


class MusicFile:
    """Reads one piece from its open file."""

    def __init__(self, path: Path) -> None:
        self._file = zipfile.ZipFile(path)
        members = self._file.infolist()
        self.seconds = len(members)  # The last may be short.
        self.frames = sum(member.file_size for member in members) // 2

    def second(self, number: int) -> Pcm:
        planes = np.frombuffer(self._file.read(str(number)), np.uint8).reshape(2, -1)
        folded = planes.T.copy().view("<i2").ravel()
        bends = (folded >> 1) ^ -(folded & 1)
        return np.asarray(STEP * bends.cumsum().cumsum(), "<i2")

    def close(self) -> None:
        self._file.close()
