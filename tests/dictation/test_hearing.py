import numpy as np
import pytest

from brickparty3d.dictation.conversion import read_weights
from brickparty3d.dictation.spectrogram import spectrogram
from brickparty3d.dictation.transcript import PROMPT, believed, text_of, tokens_of
from brickparty3d.dictation.utterance import LONGEST, PATIENCE, RATE, Utterance
from tests.support.speaking import quiet, voice


def taken(*sounds):
    sound, utterance = np.concatenate(sounds), Utterance()
    while not utterance.is_over:
        assert len(utterance.samples) < len(sound), "it is still listening"
        utterance = utterance.extended(sound[len(utterance.samples) :][: RATE // 10])
    return utterance


@pytest.mark.parametrize(("room", "loudness"), [(0, 0.02), (0.001, 0.9), (0.03, 0.3)])
def test_a_breath_does_not_end_a_message_and_a_pause_does(room, loudness):
    word = voice(1, loudness)
    heard = taken(quiet(1, room), word, quiet(0.8, room), word, quiet(2, room), word)
    assert np.divide(heard.speech, RATE) == pytest.approx((1, 3.8), abs=0.05)
    assert len(heard.spoken) / RATE == pytest.approx(3.4, abs=0.05)


@pytest.mark.parametrize(
    "sounds", [[quiet(9, 0)], [quiet(1, 0), quiet(9, 0.05)], [quiet(1), voice(0.05), quiet(9)]]
)
def test_silence_a_fan_and_a_click_are_not_speech(sounds):
    heard = taken(*sounds)
    assert heard.speech is None and heard.silence == pytest.approx(PATIENCE)


def test_endless_talk_is_cut_off():
    assert len(taken(*[voice(0.7), quiet(0.3)] * 30).samples) == LONGEST * RATE


@pytest.mark.parametrize(
    "text",
    ["", " Thank you.", "Thanks for watching!", "you", "[BLANK_AUDIO]", "(music) ♪", "...",
     "Please subscribe.", PROMPT[:70], "a row, " * 20],
)  # fmt: skip
def test_what_whisper_makes_up_is_dropped(text):
    assert believed(text, -0.1, 0) == ""


@pytest.mark.parametrize("text", ["No.", "Two high.", "On top", "Thanks, now 2, 2, 2, 2, 2, 2."])
def test_short_answers_are_kept_unless_whisper_doubts_them(text):
    assert believed(text, -0.7, 0.1) == text
    assert believed(text, -0.7, 0.9) == believed(text, -1, 0.1) == ""


def test_tokens_join_in_the_order_of_their_ids_and_read_back():
    tokens = tokens_of("row é", {"ow": 0, "ro": 1, "Ġr": 2})
    assert tokens == ["Ġr", "ow", "Ġ", "Ã", "©"]
    assert text_of([*tokens, "<|endoftext|>"]) == "row é"


def test_a_tone_lights_its_band_for_as_long_as_it_lasts():
    tone = np.sin(2 * np.pi * 1000 * np.arange(RATE) / RATE).astype(np.float32)
    [mels] = spectrogram(tone, 80)
    assert mels.shape == (80, 3000) and mels[:, 50].argmax() == 26
    assert mels[26, 110:] == pytest.approx(mels.max() - 2, abs=1e-5)


def test_weights_are_read_and_a_cut_file_is_refused(tmp_path):
    header = b'{"__metadata__":{},"w":{"dtype":"F16","shape":[1,2],"data_offsets":[0,4]}}'
    data = len(header).to_bytes(8, "little") + header + np.array([1, 2], "<f2").tobytes()
    (path := tmp_path / "model").write_bytes(data)
    assert read_weights(path)["w"].tolist() == [[1, 2]]
    for length in (3, 20, len(data) - 2):
        path.write_bytes(data[:length])
        with pytest.raises(ValueError):
            read_weights(path)
