import numpy as np
import pytest

from brickparty3d.desktop.music_file import RATE, STEP, MusicFile, path_of, write_piece
from brickparty3d.resources import ASSETS
from brickparty3d.ui.sounds import Music
from tools.make_music import PIECES, performed
from tools.measure_music import measure, samples_of
from tools.music_band import length_of, notes_of, play_round
from tools.music_score import Part, Piece, section


def test_every_piece_has_a_score_and_a_file():
    assert {path.stem for path in (ASSETS / "music").iterdir()} == set(PIECES) == set(Music)


def test_the_loudest_noise_survives_packing(tmp_path):
    steps = np.random.default_rng(1).integers(-2048, 2048, RATE + 7)
    write_piece(path_of("noise", tmp_path), steps * STEP / 32768)
    file = MusicFile(path_of("noise", tmp_path))
    assert [*file.second(0), *file.second(1)] == list(steps * STEP) and file.frames == len(steps)
    file.close()


def test_music_and_effects_together_are_under_six_megabytes():
    files = [*(ASSETS / "music").iterdir(), *(ASSETS / "sounds").iterdir()]
    assert sum(path.stat().st_size for path in files) < 6_000_000


@pytest.mark.parametrize("name", Music)
def test_a_piece_is_as_the_script_makes_it_and_quiet_with_room_for_speech_and_no_seam(name):
    samples = performed(name)
    assert np.abs(samples - samples_of(name)).max() * 32768 <= STEP / 2 + 1
    figures = measure(samples, PIECES[name])
    assert figures.peak_db < -8 and -31 < figures.rms_db < -25
    assert abs(figures.offset) < 1e-5 and figures.speech_share < 0.05
    assert figures.join_step < 1 and figures.join_click_db < 10


@pytest.mark.parametrize("name", list(Music)[:4])
def test_the_measure_finds_the_seam_in_a_piece_whose_tails_are_cut_off(name):
    piece = PIECES[name]
    first = piece._replace(sections=piece.sections[:1])
    cut = play_round(first, length_of(first) + 2, RATE)[: -2 * RATE]
    assert measure(cut, first).join_click_db > 10


def test_a_note_is_played_in_tune_and_on_time():
    piece = Piece(120, 4, (section("C", Part("marimba", 1, ". . A4 -")),))
    samples = play_round(piece, 4, RATE)
    assert np.abs(np.fft.rfft(samples)).argmax() / 4 == pytest.approx(440, abs=1)
    onset = (np.abs(samples) > 0.1 * samples.max()).argmax() / RATE
    assert onset == pytest.approx(0.5, abs=0.01)


def test_a_bar_with_a_note_missing_is_refused():
    with pytest.raises(ValueError, match="1 bars of 4 eighths: C5 - E5"):
        list(notes_of(Piece(120, 4, (section("C", Part("marimba", 1, "C5 - E5")),))))
