import gc
import subprocess
import sys
import threading
import wave
import weakref

import numpy as np
import pyglet
import pytest
from pyglet.media import Player

from brickparty3d.desktop import sound
from brickparty3d.desktop.sound import MAX_VOICES, Speaker, raised, sound_files
from brickparty3d.resources import ASSETS
from brickparty3d.ui.sounds import Sound


@pytest.fixture
def heard(monkeypatch):
    """A weak reference to the player, and the length, of each sound that reaches the driver."""
    started = []
    play = Player.play

    def listen(player):
        player.volume = 0  # for those who run the tests with speakers on
        play(player)
        started.append((weakref.ref(player), player.source.duration))

    monkeypatch.setattr(sound, "sound_driver", lambda: "Test")
    monkeypatch.setattr(Player, "play", listen)
    return started


@pytest.fixture
def speaker():
    speaker = Speaker()
    yield speaker
    speaker.hush()


def wait_for_silence():
    for thread in threading.enumerate():
        if isinstance(thread, threading.Timer):
            thread.join()


def players_alive(heard):
    gc.collect()
    return sum(player() is not None for player, _ in heard)


def test_every_file_belongs_to_a_sound():
    files = {path for each in Sound for path in sound_files(each)}
    assert files == set((ASSETS / "sounds").iterdir())


def test_every_sound_reaches_the_driver(speaker, heard):
    for each in Sound:
        speaker.play(each)
    assert len(heard) == len(Sound)


def test_landings_take_turns_among_three_variants(speaker, heard):
    for _ in range(6):
        speaker.play(Sound.LAND)
    lengths = [length for _, length in heard]
    assert len(set(lengths)) == 3 and lengths[:3] == lengths[3:]


@pytest.mark.parametrize(("step", "hertz"), [(0, 262), (1, 294), (3, 392), (5, 523), (14, 1760)])
def test_steps_climb_the_pentatonic_scale_from_middle_c(step, hertz):
    with wave.open(str(*sound_files(Sound.NOTE))) as file:
        frames, rate = file.readframes(file.getnframes()), file.getframerate()
    samples = np.frombuffer(raised(frames, step), "<i2")
    assert np.abs(np.fft.rfft(samples, rate)).argmax() == pytest.approx(hertz, rel=0.004)


def test_nothing_is_left_after_a_sound_with_no_event_loop(speaker, heard):
    speaker.play(Sound.STEP)
    wait_for_silence()
    assert (len(heard), players_alive(heard)) == (1, 0)
    assert not pyglet.media.get_audio_driver().worker.players


def test_a_flood_of_sounds_keeps_few_voices_and_the_tune(speaker, heard, monkeypatch):
    monkeypatch.setattr(sound, "LINGER_SECONDS", 60)
    speaker.play(Sound.FANFARE)
    for _ in range(5 * MAX_VOICES):
        speaker.play(Sound.STEP)
    voices = pyglet.media.get_audio_driver().worker.players
    assert len(voices) == MAX_VOICES
    fanfare, _ = heard[0]
    assert fanfare()._audio_player in voices


def test_muting_stops_what_plays_and_starts_nothing(speaker, heard):
    speaker.play(Sound.FANFARE)
    speaker.muted = True
    speaker.play(Sound.PICK)
    assert len(heard) == 1
    assert not pyglet.media.get_audio_driver().worker.players


def test_sound_returns_after_a_device_has_vanished(speaker, heard, monkeypatch):
    def vanished(*_):
        raise OSError("no such device")

    with monkeypatch.context() as patch:
        patch.setattr(pyglet.media.get_audio_driver(), "create_audio_player", vanished)
        speaker.play(Sound.PICK)
    assert not heard
    speaker.play(Sound.PICK)
    assert len(heard) == 1


def test_a_speaker_loads_nothing_until_it_is_heard():
    code = (
        "import sys; from brickparty3d.desktop.sound import Sound, Speaker;"
        "Speaker(); Speaker(muted=True).play(Sound.PICK); print('pyglet.media' in sys.modules)"
    )
    said = subprocess.check_output([sys.executable, "-c", code], cwd=ASSETS.parent, text=True)
    assert said == "False\n"


def test_a_sound_server_that_dies_in_mid_sound_prints_nothing():
    code = """
import pyglet
from brickparty3d.desktop import opengl
from brickparty3d.desktop import sound
opengl.configure_pyglet(offscreen=True)
pyglet.options.audio = ("silent",)
sound.sound_driver = lambda: "Test"
speaker = sound.Speaker()
sound.LINGER_SECONDS = 60
speaker.play(sound.Sound.FANFARE)
worker = pyglet.media.get_audio_driver().worker
[voice] = worker.players
voice.work = voice.delete = lambda: 1 / 0
worker.join()
speaker.play(sound.Sound.PICK)
"""
    run = subprocess.run([sys.executable, "-c", code], cwd=ASSETS.parent, capture_output=True)
    assert (run.returncode, run.stderr) == (0, b"")
