"""Plays the game's sounds, on a speaker that can fail without the game noticing."""

from __future__ import annotations

import atexit
import contextlib
import functools
import io
import itertools
import threading
import time
import wave
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from brickparty3d.desktop.jukebox import Jukebox, Track
from brickparty3d.desktop.quirks.xaudio2 import mend_xaudio2
from brickparty3d.resources import ASSETS
from brickparty3d.ui.sounds import Music, Sound

if TYPE_CHECKING:
    from pyglet.media import Player, Source

MAX_VOICES = 12
# How long a player outlives its sound, so that a slow device is not cut short.
LINGER_SECONDS = 0.4
# pyglet reports the end of a sound through its event loop, where the reports would pile up unless
# the game ran that loop. Silence after each sound means that the end is never reached.
PADDING_SECONDS = 2
# Steps climb the major pentatonic scale, which fits every piece of the music. These are semitones.
SCALE = 0, 2, 4, 7, 9
HIGHEST_STEP = 15
# The music ducks under these.
STINGS = Sound.DRUM_ROLL, Sound.STING_RIGHT, Sound.STING_WRONG, Sound.FANFARE, Sound.TIME_UP


def sound_files(sound: Sound) -> list[Path]:
    """Return a sound's WAV file, or its numbered variants, which are played in turn."""
    folder = ASSETS / "sounds"
    return sorted(folder.glob(f"{sound}-[0-9].wav")) or [folder / f"{sound}.wav"]


def sound_driver() -> str | None:
    """Return the name of the driver that reaches a sound device, or None. This opens it."""
    try:
        from pyglet.media import get_audio_driver

        driver = get_audio_driver()  # type: ignore[no-untyped-call]
        if type(driver).__name__ == "XAudio2Driver":
            mend_xaudio2()
    except Exception:  # pyglet.media also loads OpenGL, which may be missing
        return None
    name = type(driver).__name__.removesuffix("Driver")
    return None if name == "Silent" else name


def raised(frames: bytes, step: int) -> bytes:
    """Speed 16-bit samples up until they sound `step` notes higher, with no aliasing."""
    if not step:
        return frames
    octave, note = divmod(step, len(SCALE))
    samples = np.frombuffer(frames, "<i2")
    count = round(len(samples) / 2 ** (octave + SCALE[note] / 12))
    faster = np.fft.irfft(np.fft.rfft(samples), count) * count / len(samples)
    return faster.round().astype("<i2").tobytes()


@functools.lru_cache(maxsize=48)
def _load(path: Path, step: int) -> Source:
    from pyglet.media import StaticSource
    from pyglet.media.codecs.wave import WaveSource

    padded = io.BytesIO()
    with wave.open(str(path)) as sound, wave.open(padded, "wb") as copy:
        copy.setparams(sound.getparams())
        second = sound.getframerate() * sound.getnchannels() * sound.getsampwidth()
        frames = raised(sound.readframes(sound.getnframes()), step)
        copy.writeframes(frames + bytes(PADDING_SECONDS * second))
    padded.seek(0)
    return StaticSource(WaveSource(path.name, padded))  # type: ignore[no-untyped-call]


@functools.cache
def _quiet_player() -> type[Player]:
    """Return a player class that falls silent, with no traceback, if the sound server dies."""
    from pyglet.media import Player
    from pyglet.media.player_worker_thread import PlayerWorkerThread

    report = threading.excepthook

    def report_unless_sound(failure: threading.ExceptHookArgs) -> None:
        if not isinstance(failure.thread, PlayerWorkerThread):
            report(failure)

    threading.excepthook = report_unless_sound

    class QuietPlayer(Player):
        def delete(self) -> None:
            with contextlib.suppress(Exception):
                super().delete()

    return QuietPlayer


def _open_track(piece: Music, start: float) -> Track:
    from brickparty3d.desktop.music_track import MusicTrack

    return MusicTrack(_quiet_player()(), piece, start)


class Speaker:
    """Plays sounds over each other and over the music. Nothing is loaded until it is heard.

    It needs no event loop, but on Windows pyglet recycles voices and notices a new device only
    when `pyglet.clock.tick()` is called.
    """

    def __init__(self, muted: bool = False) -> None:
        self._muted = muted
        self._effects_volume = self._music_volume = 1.0  # amplitudes
        self._turns: dict[Sound, Iterator[Path]] = {}
        self._voices: dict[Player, threading.Timer] = {}
        self._lock = threading.Lock()
        self._sting_ends = 0.0
        self.jukebox = Jukebox(_open_track, self._lock)
        self.jukebox.give_way_to(lambda: time.monotonic() < self._sting_ends)
        self.muted = muted

    @property
    def muted(self) -> bool:
        return self._muted

    @muted.setter
    def muted(self, muted: bool) -> None:
        self._muted = muted
        self.jukebox.set_volume(0 if muted else self._music_volume)
        if muted:
            self.hush()

    def set_volumes(self, overall: float, effects: float, music: float) -> None:
        # They are squared so that half sounds like half.
        self._effects_volume, self._music_volume = (overall * effects) ** 2, (overall * music) ** 2
        self.muted = self._muted

    def play_music(self, piece: Music, lowered: bool) -> None:
        self.jukebox.play(piece, lowered)

    def play(self, sound: Sound, step: int = 0) -> None:
        if self._muted or not self._effects_volume or sound_driver() is None:
            return
        if not self._turns:
            atexit.register(self.hush)  # runs before pyglet's own hook closes the device
        if sound not in self._turns:
            self._turns[sound] = itertools.cycle(sound_files(sound))
        voices = self._voices.copy()
        if len(voices) >= MAX_VOICES:
            # The shortest gives way, so that a run of steps does not cut off a tune.
            self._release(min(voices, key=lambda player: voices[player].interval))
        # Each driver has its own exceptions for a device that has gone. The next sound tries again.
        with contextlib.suppress(Exception):
            seconds = self._start(next(self._turns[sound]), min(max(step, 0), HIGHEST_STEP))
            if sound in STINGS:
                self._sting_ends = max(self._sting_ends, time.monotonic() + seconds)

    def hush(self) -> None:
        """Stop whatever is playing."""
        for player in list(self._voices):
            self._release(player)

    def _start(self, path: Path, step: int) -> float:
        """Start a sound, and return its length in seconds."""
        source = _load(path, step)
        player = _quiet_player()()
        seconds = source.duration - PADDING_SECONDS
        timer = threading.Timer(seconds + LINGER_SECONDS, self._release, [player])
        timer.daemon = True
        with self._lock:
            self._voices[player] = timer
            timer.start()
            player.volume = self._effects_volume
            player.queue(source)
            player.play()
        return seconds

    def _release(self, player: Player) -> None:
        with self._lock:
            if timer := self._voices.pop(player, None):
                timer.cancel()
                player.delete()
