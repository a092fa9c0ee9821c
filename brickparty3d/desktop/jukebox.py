"""Plays the music from a thread of its own, so that no fade needs a frame."""

from __future__ import annotations

import atexit
import contextlib
import threading
import time
from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

from brickparty3d.ui.sounds import Music

if TYPE_CHECKING:
    from contextlib import AbstractContextManager

# Levels are amplitudes, which multiply.
LOWERED, DUCKED, IN_BACKGROUND = 0.35, 0.3, 0.3
# The seconds that a piece takes to come in and to go. A new tune must not lose its first bar.
FADE_IN, FADE_OUT = 0.35, 0.6
# The seconds that the level takes to fall and to rise through its whole range.
DIP, RECOVER = 0.15, 0.9
_FADING_TICK, _STEADY_TICK = 0.015, 0.06
_RETRY_SECONDS = 5
# These open with their tune. The others are heard for long, so they go on from where they were.
_FROM_THE_TOP = Music.RACE, Music.URGENT, Music.PODIUM


class Track(Protocol):
    """Defines a piece that is playing."""

    def set_level(self, level: float) -> None: ...

    def stop(self) -> float:
        """Stop for good, and return how many seconds into the piece that was."""


def _towards(value: float, goal: float, down: float, up: float) -> float:
    return min(max(goal, value - down), value + up)


class Jukebox:
    """Fades towards whatever is wanted. Until `start`, it only notes what that is."""

    def __init__(
        self, open_track: Callable[[Music, float], Track], lock: AbstractContextManager[object]
    ) -> None:
        """`open_track` starts a piece silently at some second. The `lock` guards the driver."""
        self._open_track, self._lock = open_track, lock
        self.piece, self.lowered = Music.CALM, False
        self.volume = 1.0  # an amplitude
        self.presence = 1.0  # less while the window is not in front
        self._gives_way: Callable[[], bool] = lambda: False
        self._tracks: dict[Music, Track] = {}
        self._fades: dict[Music, float] = {}
        self._level = 0.0
        self._left_at: dict[Music, float] = {}
        self._changed, self._closed = threading.Event(), threading.Event()
        self._thread: threading.Thread | None = None

    def play(self, piece: Music, lowered: bool = False) -> None:
        if (piece, lowered) != (self.piece, self.lowered):
            self.piece, self.lowered = piece, lowered
            self._changed.set()

    def set_volume(self, volume: float) -> None:
        self.volume = volume
        self._changed.set()

    def set_presence(self, in_front: bool, hidden: bool) -> None:
        presence = 0 if hidden else 1 if in_front else IN_BACKGROUND
        if presence != self.presence:
            self.presence = presence
            self._changed.set()

    def give_way_to(self, is_heard: Callable[[], bool]) -> None:
        """Duck for as long as this says that something more important is heard."""
        earlier = self._gives_way
        self._gives_way = lambda: earlier() or is_heard()

    def start(self) -> None:
        """Begin to play. The sound device must be open."""
        self._thread = threading.Thread(target=self._run, name="music", daemon=True)
        self._thread.start()
        atexit.register(self.close)  # runs before pyglet's own hook closes the device

    def close(self) -> None:
        self._closed.set()
        self._changed.set()
        if self._thread:
            self._thread.join(timeout=1)

    def advance(self, seconds: float) -> bool:
        """Move every fade on by some seconds, and return whether anything changed."""
        piece, goal = self.piece, self.volume * self.presence
        goal *= min(LOWERED if self.lowered else 1, DUCKED if self._gives_way() else 1)
        before = self._level, dict(self._fades)
        # A fade takes as long at a low volume as at a high one.
        stride = seconds * max(self.volume, self._level, 0.05)
        self._level = _towards(self._level, goal, stride / DIP, stride / RECOVER)
        if goal and piece not in self._tracks:
            self._tracks[piece] = self._open_track(piece, self._left_at.get(piece, 0))
            self._fades[piece] = 0
        for each, fade in list(self._fades.items()):
            fade = _towards(fade, each is piece, seconds / FADE_OUT, seconds / FADE_IN)
            self._fades[each] = fade
            if not (goal or self._level) or not (fade or each is piece):
                self._stop(each)
            elif (self._level, fade) != (before[0], before[1].get(each)):
                self._tracks[each].set_level(self._level * fade)
        return (self._level, self._fades) != before

    def _stop(self, piece: Music) -> None:
        del self._fades[piece]
        position = self._tracks.pop(piece).stop()
        if piece not in _FROM_THE_TOP:
            self._left_at[piece] = position

    def _stop_all(self) -> None:
        for piece in list(self._tracks):
            with contextlib.suppress(Exception), self._lock:
                self._stop(piece)

    def _run(self) -> None:
        last = time.monotonic()
        while not self._closed.is_set():
            self._changed.clear()
            now = time.monotonic()
            try:
                with self._lock:
                    fading = self.advance(min(max(now - last, 0.001), 2 * _FADING_TICK))
            except Exception:  # Each driver has its own exceptions for a device that has gone.
                self._stop_all()
                self._closed.wait(_RETRY_SECONDS)
                continue
            last = now
            if not self._closed.is_set():
                steady = _STEADY_TICK if self._tracks else None
                self._changed.wait(_FADING_TICK if fading else steady)
        self._stop_all()
