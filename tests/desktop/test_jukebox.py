import queue
import random
import threading

import pyglet
import pytest

from brickparty3d.desktop import jukebox as jukebox_module
from brickparty3d.desktop import sound
from brickparty3d.desktop.jukebox import DUCKED, IN_BACKGROUND, LOWERED, Jukebox
from brickparty3d.desktop.music_file import RATE
from brickparty3d.desktop.music_track import EndlessSource, MusicTrack
from brickparty3d.ui.sounds import Music, Sound
from tools.measure_music import samples_of

TICK = 0.015


class Room:
    """A jukebox whose time moves only when told, and the level of each piece that it plays."""

    def __init__(self, jukebox=None):
        self.levels, self.starts = {}, []
        self.jukebox = jukebox or Jukebox(None, threading.Lock())
        self.jukebox._open_track = self._open

    def _open(self, piece, start):
        levels = self.levels

        class Track:
            def set_level(self, level):
                levels[piece] = level

            def stop(self):
                del levels[piece]
                return start + 7

        assert piece not in levels
        levels[piece] = 0
        self.starts.append((piece, start))
        return Track()

    def after(self, seconds):
        for _ in range(round(seconds / TICK)):
            self.jukebox.advance(TICK)
        return dict(self.levels)


@pytest.fixture
def room():
    room = Room()
    assert room.after(1) == {Music.CALM: 1}
    return room


def test_one_piece_fades_into_the_next_and_then_all_is_still(room):
    room.jukebox.play(Music.RACE)
    midway = room.after(0.2)
    assert 0.3 < midway[Music.CALM] < 0.8 and 0.3 < midway[Music.RACE] < 0.8
    assert room.after(0.5) == {Music.RACE: 1}
    assert not room.jukebox.advance(TICK)


def test_calm_goes_on_from_where_it_was_and_the_race_starts_afresh(room):
    for piece in (Music.RACE, Music.CALM, Music.RACE):
        room.jukebox.play(piece)
        room.after(1)
    assert room.starts == [(Music.CALM, 0), (Music.RACE, 0), (Music.CALM, 7), (Music.RACE, 0)]


def test_a_pause_and_the_background_quieten_it_and_minimising_stops_it(room):
    room.jukebox.play(Music.CALM, lowered=True)
    assert room.after(1) == {Music.CALM: LOWERED}
    room.jukebox.play(Music.CALM)
    room.jukebox.set_presence(in_front=False, hidden=False)
    assert room.after(1) == {Music.CALM: IN_BACKGROUND}
    room.jukebox.set_presence(in_front=False, hidden=True)
    assert room.after(1) == {}
    room.jukebox.set_presence(in_front=True, hidden=False)
    assert room.after(1) == {Music.CALM: 1}


def test_it_ducks_quickly_under_a_voice_and_comes_back_slowly(room):
    voices = ["One further back."]
    room.jukebox.give_way_to(lambda: bool(voices))
    assert room.after(0.15) == {Music.CALM: DUCKED}
    voices.clear()
    assert room.after(0.15)[Music.CALM] < 0.5 and room.after(1) == {Music.CALM: 1}


def test_a_sting_ducks_the_music_and_a_brick_does_not(monkeypatch):
    monkeypatch.setattr(sound, "sound_driver", lambda: "Test")
    speaker = sound.Speaker()
    monkeypatch.setattr(speaker, "_start", lambda path, step: 1000)
    room = Room(speaker.jukebox)
    speaker.play(Sound.LAND)
    assert room.after(1) == {Music.CALM: 1}
    speaker.play(Sound.STING_RIGHT)
    assert room.after(1) == {Music.CALM: DUCKED}


@pytest.mark.parametrize("seed", range(5))
def test_whatever_is_asked_no_level_jumps_and_the_last_piece_remains(room, seed):
    chance, before = random.Random(seed), dict(room.levels)
    for _ in range(2000):
        if chance.random() < 0.05:
            room.jukebox.play(chance.choice(list(Music)), chance.random() < 0.3)
            room.jukebox.set_volume(chance.choice([0, 0.25, 1, 1]))
        now = room.after(TICK)
        assert all(abs(now.get(each, 0) - before.get(each, 0)) < 0.15 for each in Music)
        before = now
    room.jukebox.play(Music.PODIUM)
    room.jukebox.set_volume(0.5)
    assert room.after(2) == {Music.PODIUM: 0.5}


def test_the_music_returns_after_a_device_has_vanished(monkeypatch):
    monkeypatch.setattr(jukebox_module, "_RETRY_SECONDS", 0)
    room, tries, troubles = Room(), queue.SimpleQueue(), [OSError("no such device")]

    def open_track(piece, start):
        if troubles:
            raise troubles.pop()
        tries.put(piece)
        return room._open(piece, start)

    jukebox = Jukebox(open_track, threading.Lock())
    jukebox.start()
    assert tries.get(timeout=30) is Music.CALM
    jukebox.close()
    jukebox._thread.join()
    assert room.levels == {}


def test_the_stream_runs_over_the_join_sample_for_sample():
    whole, second = (samples_of("podium") * 32768).astype("<i2").tobytes(), 2 * RATE
    source = EndlessSource(Music.PODIUM, start=len(whole) / second + 1)
    streamed = b"".join(source.get_audio_data(9998).data for _ in range(120))
    source.close()
    assert streamed == (3 * whole)[second:][: 120 * 9998]


def test_a_track_is_not_cut_to_keep_in_step_with_the_clock_and_leaves_nothing():
    player = pyglet.media.Player()
    track = MusicTrack(player, Music.RACE, 0)
    for _ in range(10):
        assert player._audio_player.get_audio_time_diff(1000) == (0, False)
    track.stop()
    assert not pyglet.media.get_audio_driver().worker.players
