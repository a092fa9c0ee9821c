"""Write the grain of the table to assets/: planks of filtered noise that tile in both directions.

    python -m tools.make_wood

The grain is stored because making it at every start would delay the title screen.
"""

import zlib

import numpy as np

from brickparty3d.resources import ASSETS

SIDE = 512
_PLANKS = 8


def grain() -> bytes:
    """Return the texture with one byte for each texel, where 128 is the wood's plain colour."""
    rng = np.random.default_rng(7)
    across, along = np.fft.fftfreq(SIDE)[:, None], np.fft.rfftfreq(SIDE)[None, :]

    def streaks(length: float, width: float) -> np.ndarray:
        spectrum = np.exp(-((along * length) ** 2) - (across * width) ** 2)
        noise = np.fft.irfft2(spectrum * np.exp(2j * np.pi * rng.random(spectrum.shape)))
        return np.asarray(noise / noise.std())

    rows = np.arange(SIDE)[:, None]
    rings = np.sin(rows * 0.75 + 3.2 * streaks(260, 42))
    wood = 7 * rings + 6 * streaks(130, 3.2) + 6 * streaks(420, 30)
    planks = wood.reshape(_PLANKS, -1, SIDE)
    for plank in planks:
        plank[:] = np.roll(plank, rng.integers(SIDE), axis=1) + rng.uniform(-12, 12)
        plank[0] -= 62  # This row is the joint, and the next is the light on its far lip.
        plank[1] += 10
    return bytes(np.clip(planks + 128, 0, 255).astype(np.uint8))


if __name__ == "__main__":
    (ASSETS / "wood.zlib").write_bytes(zlib.compress(grain(), 9))
