import numpy as np
import pytest

from brickparty3d.resources import ASSETS
from brickparty3d.ui.sounds import Music
from tools.make_music import MUSIC_RATE, write_music
from tools.measure_music import measure, samples_of
from tools.music_band import length_of, notes_of, play_round
from tools.music_score import PIECES, Part, Piece, section


def recorded(name):
    return samples_of(ASSETS / "music" / f"{name}.wav")


def test_the_music_is_what_the_script_makes(tmp_path):
    write_music(tmp_path)
    assert {path.stem for path in tmp_path.iterdir()} == set(Music)
    for name in Music:
        assert np.abs(samples_of(tmp_path / f"{name}.wav") - recorded(name)).max() < 1e-4


def test_music_and_effects_together_are_under_six_megabytes():
    assert sum(path.stat().st_size for path in ASSETS.glob("*/*.wav")) < 6_000_000


@pytest.mark.parametrize("name", Music)
def test_a_piece_is_quiet_leaves_room_for_speech_and_has_no_seam(name):
    figures = measure(recorded(name), PIECES[name])
    assert figures.peak_db < -8 and -31 < figures.rms_db < -25
    assert abs(figures.offset) < 1e-5 and figures.speech_share < 0.05
    assert figures.join_step < 1 and figures.join_click_db < 10


@pytest.mark.parametrize("name", Music)
def test_the_measure_finds_the_seam_in_a_piece_whose_tails_are_cut_off(name):
    piece = PIECES[name]
    first = piece._replace(sections=piece.sections[:1])
    cut = play_round(first, length_of(first) + 2, MUSIC_RATE)[: -2 * MUSIC_RATE]
    assert measure(cut, first).join_click_db > 10


def test_a_note_is_played_in_tune_and_on_time():
    piece = Piece(120, 4, (section("C", Part("marimba", 1, ". . A4 -")),))
    samples = play_round(piece, 4, MUSIC_RATE)
    assert np.abs(np.fft.rfft(samples)).argmax() / 4 == pytest.approx(440, abs=1)
    onset = (np.abs(samples) > 0.1 * samples.max()).argmax() / MUSIC_RATE
    assert onset == pytest.approx(0.5, abs=0.01)


def test_a_bar_with_a_note_missing_is_refused():
    with pytest.raises(ValueError, match="1 bars of 4 eighths: C5 - E5"):
        list(notes_of(Piece(120, 4, (section("C", Part("marimba", 1, "C5 - E5")),))))
