"""The music follows the game, and the bricks climb a scale."""

import pytest

from brickparty3d.bricks.brick import Brick, Colour, Shape
from brickparty3d.play.settings.screen import SettingsScreen
from brickparty3d.play.stage.race_music import race_music
from brickparty3d.protocol.views import Phase, Sandtimer
from brickparty3d.ui.sounds import Music, Sound
from tests.support.brix_games import TOWER
from tests.support.brix_hands import game, play
from tests.support.couch import Couch, duo, standing, view_of


@pytest.mark.parametrize(
    ("phase", "now", "piece"),
    [
        (Phase.ROLES, 150, Music.CALM),
        (Phase.BUILD, 99, Music.RACE),
        (Phase.LAST_SECONDS, 129, Music.RACE),
        (Phase.LAST_SECONDS, 130, Music.URGENT),
        (Phase.CHECK, 150, Music.CALM),
        (Phase.OVER, 150, Music.PODIUM),
    ],
)
def test_only_the_last_thirty_seconds_of_building_are_urgent(phase, now, piece):
    assert race_music(phase, Sandtimer(100, 60), now) is piece


def test_sand_that_is_set_for_later_is_not_urgent_yet():
    assert race_music(Phase.BUILD, Sandtimer(100, 30), 99) is Music.RACE


def test_a_round_goes_from_calm_through_the_race_to_urgent(tmp_path):
    couch = duo(tmp_path)
    couch.wait(0)
    assert couch.music == (Music.CALM, False)
    couch.key("Space", "Space")
    assert couch.music == (Music.RACE, False)
    couch.click("pause")
    assert couch.music == (Music.RACE, True)
    couch.key("Esc")
    while couch.ask(view_of, 0).phase is Phase.BUILD:
        assert couch.music == (Music.RACE, False)
        couch.wait(10)
    assert couch.music == (Music.URGENT, False)


def test_a_sprint_has_the_pulse_of_a_race(tmp_path):
    couch = Couch(tmp_path)
    couch.click("sprint")
    couch.click("start")
    couch.wait(4)
    assert couch.music == (Music.RACE, False)


def test_brix_is_calm_until_it_is_won(tmp_path):
    couch = game(tmp_path, TOWER[:-1])
    couch.wait(0)
    assert couch.music == (Music.CALM, False)
    play(couch, TOWER[-1])
    assert couch.music == (Music.PODIUM, False)


def test_each_brick_lands_a_note_higher_and_undo_goes_back_down(warm_up):
    for x, shape in ((1, Shape.DOT), (3, Shape.ELL), (7, Shape.TEE)):
        warm_up.lay(Brick(shape, Colour.RED), standing(shape, x))
    warm_up.click("undo")
    warm_up.click("redo")
    assert [step for sound, step in warm_up.steps if sound is Sound.NOTE] == [0, 1, 2, 2]


def test_music_and_effects_have_their_own_volumes_under_the_overall_one(tmp_path):
    def amplitudes(couch):
        speaker = couch.services.speaker
        return speaker.jukebox.volume, speaker._effects_volume

    couch = Couch(tmp_path)
    couch.nav.show(SettingsScreen(couch.services))
    couch.click("music-volume:0.5")
    assert amplitudes(couch) == (1 / 4, 1)
    couch.click("effects-volume:0.0")
    couch.click("volume:0.5")
    assert amplitudes(Couch(tmp_path)) == (1 / 16, 0)
    couch.key("F8")
    assert amplitudes(couch) == (0, 0)
