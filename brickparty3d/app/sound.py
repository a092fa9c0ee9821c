"""The game's sounds, and a speaker that can fail without the game noticing."""

from __future__ import annotations

import atexit
import contextlib
import itertools
import threading
import wave
from collections.abc import Iterator
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING

from brickparty3d.resources import ASSETS

if TYPE_CHECKING:
    from pyglet.media import Player

MAX_VOICES = 12
# How long a player outlives its sound, so that a slow device is not cut short.
LINGER_SECONDS = 0.4
# pyglet reports the end of a sound through its event loop, where the reports would pile up unless
# the game ran that loop. Silence after each sound means that the end is never reached.
PADDING_SECONDS = 2


class Sound(StrEnum):
    PICK = "pick"
    TURN = "turn"
    LAND = "land"
    REFUSE = "refuse"
    RETURN = "return"  # a brick goes back to the tray
    STEP = "step"  # the ghost moves one cell
    TOUCH = "touch"  # the hand is over a brick
    BUTTON = "button"
    DEAL = "deal"
    FLIP = "flip"  # the sandtimer
    TICK = "tick"  # the last seconds
    TIME_UP = "time-up"
    DONE = "done"
    RIGHT = "right"
    WRONG = "wrong"
    FANFARE = "fanfare"

    def files(self) -> list[Path]:
        """Its WAV file, or its numbered variants, which are played in turn."""
        folder = ASSETS / "sounds"
        return sorted(folder.glob(f"{self}-[0-9].wav")) or [folder / f"{self}.wav"]


def sound_driver() -> str | None:
    """The name of the driver that reaches a sound device, if any. The first call opens it."""
    try:
        from pyglet.media import get_audio_driver

        name = type(get_audio_driver()).__name__.removesuffix("Driver")
    except Exception:  # pyglet.media also loads OpenGL, which may be missing
        return None
    return None if name == "Silent" else name


class Speaker:
    """Plays sounds over each other. Nothing is loaded until the first, and it needs no updating."""

    def __init__(self, muted: bool = False) -> None:
        self._muted = muted
        self._turns: dict[Sound, Iterator[Path]] = {}
        self._voices: dict[Player, threading.Timer] = {}
        self._lock = threading.Lock()

    @property
    def muted(self) -> bool:
        return self._muted

    @muted.setter
    def muted(self, muted: bool) -> None:
        self._muted = muted
        if muted:
            self.hush()

    def play(self, sound: Sound) -> None:
        if self._muted or sound_driver() is None:
            return
        if not self._turns:
            atexit.register(self.hush)  # runs before pyglet's own hook closes the device
        if sound not in self._turns:
            self._turns[sound] = itertools.cycle(sound.files())
        for oldest in list(self._voices)[: 1 - MAX_VOICES]:
            self._release(oldest)
        # Each driver has its own exceptions for a device that has gone. The next sound tries again.
        with contextlib.suppress(Exception):
            self._start(next(self._turns[sound]))

    def hush(self) -> None:
        """Stop whatever is playing."""
        for player in list(self._voices):
            self._release(player)

    def _start(self, path: Path) -> None:
        from pyglet.media import Player
        from pyglet.media.codecs.base import AudioFormat, StaticMemorySource

        with wave.open(str(path)) as file:
            form = AudioFormat(file.getnchannels(), 8 * file.getsampwidth(), file.getframerate())
            samples = file.readframes(file.getnframes())
        padding = bytes(PADDING_SECONDS * form.bytes_per_second)
        player = Player()
        seconds = len(samples) / form.bytes_per_second + LINGER_SECONDS
        timer = threading.Timer(seconds, self._release, [player])
        timer.daemon = True
        with self._lock:
            self._voices[player] = timer
            timer.start()
            player.queue(StaticMemorySource(samples + padding, form))
            player.play()

    def _release(self, player: Player) -> None:
        with self._lock, contextlib.suppress(Exception):
            if timer := self._voices.pop(player, None):
                timer.cancel()
                player.delete()
