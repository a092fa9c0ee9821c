import wave

import numpy as np
import pytest

from brickparty3d.resources import ASSETS
from tools.make_sounds import FILE_RATE, write_sounds

FILES = sorted((ASSETS / "sounds").glob("*.wav"))


def samples_of(path):
    with wave.open(str(path)) as file:
        return np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768


def test_the_sounds_are_what_the_script_makes(tmp_path):
    write_sounds(tmp_path)
    assert sorted(path.name for path in tmp_path.iterdir()) == [path.name for path in FILES]
    for path in FILES:
        np.testing.assert_allclose(samples_of(tmp_path / path.name), samples_of(path), atol=1e-4)


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_a_sound_is_audible_soft_and_silent_at_both_ends(path):
    samples = samples_of(path)
    assert 0.05 < np.abs(samples).max() < 0.5  # two at once do not clip
    assert np.abs(samples[[0, 1, -2, -1]]).max() < 0.001
    power = np.abs(np.fft.rfft(samples)) ** 2
    assert power[np.fft.rfftfreq(len(samples), 1 / FILE_RATE) > 5000].sum() < 0.01 * power.sum()
